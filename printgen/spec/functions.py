"""The operators, functions and filters of expressions. None reaches a Python object or grows without limit."""

import hashlib
import math
import re
from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from functools import wraps
from typing import Any

from jinja2 import StrictUndefined, Undefined
from jinja2.filters import FILTERS, make_attrgetter, make_multi_attrgetter
from jinja2.runtime import Context
from jinja2.sandbox import SandboxedEnvironment
from jinja2.tests import TESTS

from printgen.base import limits
from printgen.base.problems import Fault, LimitFault, quoted, suggest
from printgen.spec import budget
from printgen.spec.cells import Keyed, number, tidy, to_cells
from printgen.spec.expressions import result_too_large, unbroken
from printgen.spec.literals import readable
from printgen.spec.values import as_number, as_text

_PLAIN_FILTERS = (
    "upper lower title capitalize trim length count first last list reverse unique "
    "select reject selectattr rejectattr map"
)
_COMPARING_TESTS = "in equalto eq ne gt ge lt le == != > >= < <="
_TEXT_METHODS = frozenset({"upper", "lower", "title", "strip", "split", "startswith", "endswith"})
_LARGEST_EXPONENT = 64
# How many values each one that is shuffled counts as.
_SHUFFLE_COST = 10
# What one evaluation may still produce, over all its steps.
_ROOM, _VALUES_PER_ELEMENT = 5 * limits.RESULT_SIZE, 50
_room: ContextVar[int] = ContextVar("room")


def start_metering() -> None:
    _room.set(_ROOM)


def finish_metering() -> None:
    budget.spend((_ROOM - _room.get()) // _VALUES_PER_ELEMENT)


def _spend(size: int) -> None:
    room = _room.get() - size - 1
    _room.set(room)
    if size > limits.RESULT_SIZE or room < 0:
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


def _filled(values: Iterable[Any], attribute: str | None = None) -> list[Any]:
    """Without the blanks, which a spreadsheet's MIN, MAX and SUM pass over too."""
    read = make_attrgetter(ENVIRONMENT, attribute)
    return [value for value in values if not _is_blank(read(value))]


def _is_blank(value: Any) -> bool:
    return isinstance(value, str) and not value.strip()


def _extreme(function: Callable[..., Any]) -> Callable[..., Any]:
    def extreme(*values: Any) -> Any:
        return function(map(number, _filled(values[0] if len(values) == 1 else values)), default="")

    return extreme


def _extreme_filter(name: str) -> Callable[..., Any]:
    def extreme(values: Any, case_sensitive: bool = False, attribute: str | None = None) -> Any:
        values = list(values)
        return FILTERS[name](ENVIRONMENT, _filled(values, attribute) or values, case_sensitive, attribute)

    return extreme


def _sort(values: Any, reverse: bool = False, case_sensitive: bool = False, attribute: str | None = None) -> list[Any]:
    """Blanks, then numbers, then text."""

    def rank(value: Any) -> tuple[Any, ...]:
        if isinstance(value, list):
            return 3, list(map(rank, value))
        if (amount := as_number(value)) is not None:
            return 1, amount
        text = str(as_text(unbroken(value))).strip()
        return (2, text if case_sensitive else text.lower()) if text else (0,)

    return sorted(values, key=make_multi_attrgetter(ENVIRONMENT, attribute, postprocess=rank), reverse=bool(reverse))


def _range(*bounds: Any) -> list[int]:
    span = range(*(int(number(bound)) for bound in bounds))
    _spend(len(span))
    return list(span)


def _shuffle(values: Any, seed: Any = None) -> list[Any]:
    """Ordered by a hash of the seed and each place, so that no machine or version of Python gives another order."""
    if not isinstance(values, list | tuple | str | dict):
        raise Fault(f"shuffle needs a list, found {quoted(as_text(values))}", "write shuffle([1, 2, 3], seed)")
    if seed is None:
        raise Fault("shuffle needs a seed, so that every build is the same", "write shuffle(list, number)")
    _spend(len(values) * _SHUFFLE_COST)
    stem = hashlib.sha256(as_text(seed).encode(errors="replace")).digest()

    def rank(entry: tuple[int, Any]) -> bytes:
        return hashlib.sha256(stem + str(entry[0]).encode()).digest()

    return [value for _, value in sorted(enumerate(values), key=rank)]


def _round(value: Any, precision: int = 0, method: str = "common") -> int | float:
    """Halves round away from zero, as at school and in spreadsheets."""
    scale = 10 ** max(-15, min(15, int(number(precision))))
    scaled = round(number(value) * scale, 9)
    to_whole = {"ceil": math.ceil, "floor": math.floor}.get(method, _nearest_whole)
    return tidy(to_whole(scaled) / scale)


def _nearest_whole(value: float) -> float:
    return math.copysign(math.floor(abs(value) + 0.5), value)


def _converter(convert: Callable[[Any], Any]) -> Callable[..., Any]:
    def converted(value: Any, default: Any = None) -> Any:
        if default is not None and as_number(value) is None:
            return default
        return tidy(convert(number(value)))

    return converted


def _default(value: Any, fallback: Any = "", if_false: bool = False) -> Any:
    missing = isinstance(value, Undefined) or value == "" or (if_false and not value)
    return fallback if missing else value


def _replace(value: Any, old: Any, new: Any) -> str:
    text, old, new = as_text(value), as_text(old), as_text(new)
    _spend(text.count(old) * len(new))
    return text.replace(old, new)


def join(values: Any, separator: Any = "", attribute: str | None = None) -> str:
    texts = []
    for value in values:
        texts.append(as_text(ENVIRONMENT.getitem(value, attribute) if attribute else value))
        _spend(len(texts[-1]) + len(separator))
    return as_text(separator).join(texts)


def _sum(values: Any, attribute: str | None = None) -> int | float:
    terms = [ENVIRONMENT.getitem(value, attribute) if attribute else value for value in values]
    return tidy(sum(map(number, _filled(terms))))


def _format(pattern: Any, *values: Any) -> str:
    if re.search(r"%[^a-zA-Z%]*(\*|\d{3})|%\(", pattern):
        raise result_too_large()
    kinds = [kind for kind in re.findall(r"%[^a-zA-Z%]*([a-zA-Z%])", pattern) if kind != "%"]
    typed = [as_text(value) if kind == "s" else number(value) for kind, value in zip(kinds, values, strict=True)]
    return str(pattern) % tuple(typed)


def calculate(operator: str, left: Any, right: Any) -> Any:
    if operator == "+" and isinstance(left, list) and isinstance(right, list):
        _spend(len(left) + len(right))
        return left + right
    if operator == "**" and abs(number(right)) > _LARGEST_EXPONENT:
        raise LimitFault(f"an exponent is over the limit of {_LARGEST_EXPONENT}")
    return tidy(ENVIRONMENT.binop_table[operator](number(left), number(right)))


class _Sandbox(SandboxedEnvironment):
    def getattr(self, obj: Any, attribute: str) -> Any:
        if isinstance(obj, str) and attribute in _TEXT_METHODS:
            return _metered(getattr(str(obj), attribute))
        if isinstance(obj, Keyed) and attribute == "get" and attribute not in obj:
            return lambda key, default="": unbroken(obj.get(obj.own_key(key), default))
        return self.getitem(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        """Keys and positions only: no attribute of a Python object is ever read."""
        if isinstance(obj, StrictUndefined):
            obj._fail_with_undefined_error()
        if isinstance(obj, Keyed):
            if (key := obj.own_key(argument)) is not None:
                return unbroken(obj[key])
            hint = suggest(as_text(argument), map(str, obj))
            return self.undefined(f"unknown key {quoted(argument)}; {hint}")
        position = as_number(argument)
        if isinstance(obj, list | tuple | str) and isinstance(position, int) and -len(obj) <= position < len(obj):
            return to_cells(obj[position])
        return self.undefined(f"there is no {quoted(argument)} in that value")


ENVIRONMENT = _Sandbox(undefined=StrictUndefined)
ENVIRONMENT.globals = {
    "range": _range,
    "shuffle": _metered(_shuffle),
    "min": _extreme(min),
    "max": _extreme(max),
    "abs": _numeric(abs),
    "sqrt": _numeric(math.sqrt),
    "sin": _numeric(lambda degrees: math.sin(math.radians(degrees))),
    "cos": _numeric(lambda degrees: math.cos(math.radians(degrees))),
}
ENVIRONMENT.filters = {
    name: _metered(function)
    for name, function in {
        **{name: FILTERS[name] for name in _PLAIN_FILTERS.split()},
        "abs": _numeric(abs),
        "min": _extreme_filter("min"),
        "max": _extreme_filter("max"),
        "sort": _sort,
        "default": _default,
        "d": _default,
        "round": _round,
        "int": _converter(int),
        "float": _converter(float),
        "string": as_text,
        "replace": _replace,
        "readable": lambda value: readable(as_text(value)),
        "join": join,
        "sum": _sum,
        "format": _format,
    }.items()
}
ENVIRONMENT.tests = {
    "defined": lambda value: not isinstance(value, Undefined),
    "number": lambda value: as_number(as_text(value)) is not None,
    "odd": lambda value: number(value) % 2 == 1,
    "even": lambda value: number(value) % 2 == 0,
    "divisibleby": lambda value, divisor: number(value) % number(divisor) == 0,
    # Jinja's tests of type are left out: every value of an item is text to them.
    **{name: TESTS[name] for name in _COMPARING_TESTS.split()},
}
# Filters such as `map` find the others through this.
CONTEXT = Context(ENVIRONMENT, {}, None, {})
FUNCTIONS, FILTER_NAMES = tuple(ENVIRONMENT.globals), tuple(ENVIRONMENT.filters)
