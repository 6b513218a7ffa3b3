"""Jinja, cut down to expressions that can't reach Python or grow without limit."""

import math
import re
from collections.abc import Callable, Iterator
from contextvars import ContextVar
from functools import cache, lru_cache, wraps
from typing import Any

from jinja2 import StrictUndefined, Template, TemplateError, TemplateSyntaxError, Undefined, UndefinedError, nodes
from jinja2.filters import FILTERS
from jinja2.parser import Parser
from jinja2.runtime import Context
from jinja2.sandbox import SandboxedEnvironment
from jinja2.utils import consume

from printgen import limits
from printgen.problems import Fault, LimitFault, quoted, suggest
from printgen.spec import effort
from printgen.spec.cells import from_cells, number, tidy, to_cells
from printgen.spec.expressions import Dynamic, Scope, UnknownName, result_too_large, unbroken
from printgen.spec.values import as_number, as_text

_PLAIN_FILTERS = (
    "upper lower title capitalize trim length count first last list reverse sort unique min max "
    "select reject selectattr rejectattr map"
)
_TEXT_METHODS = frozenset({"upper", "lower", "title", "strip", "split", "startswith", "endswith"})
_LARGEST_EXPONENT = 64
# Jinja lets through whatever Python raises.
_UNSUITED_OPERANDS = (
    *(ArithmeticError, AssertionError, AttributeError, LookupError, RecursionError),
    *(SyntaxError, TemplateError, TypeError, ValueError),
)
# What one evaluation may still produce, over all its steps.
_ROOM, _VALUES_PER_ELEMENT = 5 * limits.RESULT_SIZE, 50
_room: ContextVar[int] = ContextVar("room")


def _spend(size: int) -> None:
    _room.set(_room.get() - size - 1)
    if size > limits.RESULT_SIZE or _room.get() < 0:
        raise result_too_large()


def _metered(function: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(function)
    def call(*args: Any, **kwargs: Any) -> Any:
        result = function(*args, **kwargs)
        if isinstance(result, Iterator):
            result = list(result)
        _spend(len(result) if isinstance(result, str | list) else 0)
        # What is cut from a value computes as the value would.
        return list(map(to_cells, result)) if type(result) is list else to_cells(result)

    return call


def _numeric(function: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *values: tidy(function(*map(number, values)))


def _extreme(function: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *values: function(map(number, values[0] if len(values) == 1 else values))


def _range(*bounds: Any) -> list[int]:
    span = range(*(int(number(bound)) for bound in bounds))
    _spend(len(span))
    return list(span)


def _round(value: Any, precision: int = 0, method: str = "common") -> int | float:
    """Halves round away from zero, as at school and in spreadsheets."""
    scale = 10 ** max(-15, min(15, int(number(precision))))
    scaled = round(number(value) * scale, 9)
    whole = {"ceil": math.ceil, "floor": math.floor}.get(method)
    return tidy((whole(scaled) if whole else math.copysign(math.floor(abs(scaled) + 0.5), scaled)) / scale)


def _converter(convert: Callable[[Any], Any]) -> Callable[..., Any]:
    return lambda value, default=None: (
        default if default is not None and as_number(value) is None else tidy(convert(number(value)))
    )


def _default(value: Any, fallback: Any = "", if_false: bool = False) -> Any:
    missing = isinstance(value, Undefined) or value == "" or (if_false and not value)
    return fallback if missing else value


def _replace(value: Any, old: Any, new: Any) -> str:
    text, old, new = as_text(value), as_text(old), as_text(new)
    _spend(text.count(old) * len(new))
    return text.replace(old, new)


def _join(values: Any, separator: Any = "", attribute: str | None = None) -> str:
    texts = []
    for value in values:
        texts.append(as_text(_SANDBOX.getitem(value, attribute) if attribute else value))
        _spend(len(texts[-1]) + len(separator))
    return as_text(separator).join(texts)


def _sum(values: Any, attribute: str | None = None) -> int | float:
    return tidy(sum(number(_SANDBOX.getitem(value, attribute) if attribute else value) for value in values))


def _format(pattern: Any, *values: Any) -> str:
    if re.search(r"%[^a-zA-Z%]*(\*|\d{3})|%\(", pattern):
        raise result_too_large()
    kinds = [kind for kind in re.findall(r"%[^a-zA-Z%]*([a-zA-Z%])", pattern) if kind != "%"]
    return str(pattern) % tuple(as_text(v) if kind == "s" else number(v) for kind, v in zip(kinds, values, strict=True))


class _Sandbox(SandboxedEnvironment):
    intercepted_binops = frozenset({"+", "-", "*", "/", "//", "%", "**"})
    intercepted_unops = frozenset({"+", "-"})

    def call_binop(self, context: Any, operator: str, left: Any, right: Any) -> Any:
        if operator == "+" and isinstance(left, list) and isinstance(right, list):
            _spend(len(left) + len(right))
            return left + right
        if operator == "**" and abs(number(right)) > _LARGEST_EXPONENT:
            raise LimitFault(f"an exponent is over the limit of {_LARGEST_EXPONENT}")
        return tidy(self.binop_table[operator](number(left), number(right)))

    def call_unop(self, context: Any, operator: str, arg: Any) -> Any:
        return self.unop_table[operator](number(arg))

    def getattr(self, obj: Any, attribute: str) -> Any:
        if isinstance(obj, str) and attribute in _TEXT_METHODS:
            return _metered(getattr(str(obj), attribute))
        if isinstance(obj, dict) and attribute == "get" and attribute not in obj:
            return lambda key, default="": unbroken(obj.get(as_text(key), default))
        return self.getitem(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        """Keys and positions only: no attribute of a Python object is ever read."""
        if isinstance(obj, StrictUndefined):
            obj._fail_with_undefined_error()
        if isinstance(obj, dict):
            for key in (as_text(argument), as_number(argument)):
                if key is not None and key in obj:
                    return unbroken(obj[key])
            hint = suggest(as_text(argument), map(str, obj))
            return self.undefined(f"unknown key {quoted(argument)}; {hint}")
        position = as_number(argument)
        if isinstance(obj, list | tuple | str) and isinstance(position, int) and -len(obj) <= position < len(obj):
            return to_cells(obj[position])
        return self.undefined(f"there is no {quoted(argument)} in that value")


_SANDBOX = _Sandbox(undefined=StrictUndefined, optimized=False)
_SANDBOX.globals = {
    "range": _range,
    "min": _extreme(min),
    "max": _extreme(max),
    "abs": _numeric(abs),
    "sqrt": _numeric(math.sqrt),
    "sin": _numeric(lambda degrees: math.sin(math.radians(degrees))),
    "cos": _numeric(lambda degrees: math.cos(math.radians(degrees))),
}
_SANDBOX.filters = {
    name: _metered(function)
    for name, function in {
        **{name: FILTERS[name] for name in _PLAIN_FILTERS.split()},
        "abs": _numeric(abs),
        "default": _default,
        "d": _default,
        "round": _round,
        "int": _converter(int),
        "float": _converter(float),
        "string": as_text,
        "replace": _replace,
        "join": _join,
        "sum": _sum,
        "format": _format,
    }.items()
}
_SANDBOX.tests |= {
    "number": lambda value: as_number(value) is not None,
    "odd": lambda value: number(value) % 2 == 1,
    "even": lambda value: number(value) % 2 == 0,
    "divisibleby": lambda value, divisor: number(value) % number(divisor) == 0,
}
FUNCTIONS, FILTER_NAMES = tuple(_SANDBOX.globals), tuple(_SANDBOX.filters)


def compile_expression(source: str) -> Dynamic:
    tree, names = _parse(source)

    @cache
    def compiled() -> Template:
        assignment = nodes.Assign(nodes.Name("result", "store"), tree, lineno=1)
        return _SANDBOX.from_string(nodes.Template([assignment], lineno=1))

    @lru_cache(maxsize=64, typed=True)
    def result_for(*values: Any) -> Any:
        given = {name: to_cells(value) for name, value in zip(names, values, strict=True) if value is not None}
        # What Environment.compile_expression does, without copying the globals three times over.
        context = Context(_SANDBOX, _SANDBOX.globals | given, None, {})
        _room.set(_ROOM)
        consume(compiled().root_render_func(context))
        effort.spend((_ROOM - _room.get()) // _VALUES_PER_ELEMENT)
        return from_cells(context.vars["result"])

    def evaluate(scope: Scope) -> Any:
        try:
            return result_for(*[unbroken(scope.get(name)) for name in names])
        except Fault:
            raise
        except UndefinedError as error:
            for name in names:
                if name not in scope and repr(name) in str(error):
                    raise UnknownName.among(name, scope) from None
            raise Fault(f"in {{{{ {source} }}}}: {error}") from None
        except _UNSUITED_OPERANDS as error:
            raise Fault(f"can't work out {{{{ {source} }}}}: {error}", "check the values that it reads") from None

    return Dynamic(frozenset(names), evaluate)


def _parse(source: str) -> tuple[nodes.Expr, list[str]]:
    """The expression, and the names that it reads."""
    try:
        parser = Parser(_SANDBOX, source, state="variable")
        tree = parser.parse_expression()
        if not parser.stream.eos:
            raise TemplateSyntaxError(f"unexpected {quoted(parser.stream.current.value)}", 1)
        parts = [tree, *tree.find_all((nodes.Name, nodes.Filter))]
        names = sorted({node.name for node in parts if isinstance(node, nodes.Name)})
        if "self" in names:
            raise TemplateSyntaxError("`self` is reserved; write item.self", 1)
    except TemplateSyntaxError as error:
        hint = "a column named with spaces is written with underscores"
        raise Fault(f"can't read the expression {quoted(source)}: {error.message}", hint) from None
    except RecursionError:
        raise LimitFault(f"the expression {quoted(source)} is nested past the limit") from None
    for node in parts:
        if isinstance(node, nodes.Filter) and node.name not in FILTER_NAMES:
            raise Fault(f"unknown filter {quoted(node.name)}", suggest(node.name, FILTER_NAMES))
    return tree, names
