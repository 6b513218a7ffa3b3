"""Expressions, parsed by Jinja and evaluated from its tree.

Each node becomes a function, once. No Python is generated, so an expression can do only what is listed here.
"""

import operator
import re
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

from jinja2 import TemplateError, TemplateSyntaxError, Undefined, UndefinedError, nodes
from jinja2.parser import Parser

from printgen.base.problems import Fault, LimitFault, quoted, suggest
from printgen.spec.cells import Keyed, from_cells, number, to_cells
from printgen.spec.expressions import Dynamic, Scope, UnknownName, unbroken
from printgen.spec.functions import CONTEXT, ENVIRONMENT, FILTER_NAMES, calculate, finish_metering, join, start_metering

_COMPARISONS: dict[str, Callable[[Any, Any], Any]] = {
    "eq": operator.eq,
    "ne": operator.ne,
    "gt": operator.gt,
    "gteq": operator.ge,
    "lt": operator.lt,
    "lteq": operator.le,
    "in": lambda part, whole: part in whole,
    "notin": lambda part, whole: part not in whole,
}
# A node of the tree, ready to run: it takes the values of the names.
_Step = Callable[[Scope], Any]
# Jinja's filters and tests let through whatever Python raises.
_MISUSE = (ArithmeticError, AttributeError, LookupError, RecursionError, TemplateError, TypeError, ValueError)
# As a message about wrong arguments starts. It would mean nothing to a designer.
_PYTHON_NAME = r"^[\w.<>]+\(\) "


def compile_expression(source: str) -> Dynamic:
    run, names = _parse(source)

    @lru_cache(maxsize=64, typed=True)
    def result_for(*values: Any) -> Any:
        given = {name: to_cells(value) for name, value in zip(names, values, strict=True) if value is not None}
        start_metering()
        result = from_cells(run(given))
        finish_metering()
        return result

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
        except _MISUSE as error:
            reason = re.sub(_PYTHON_NAME, "a function or filter ", str(error))
            raise Fault(f"can't work out {{{{ {source} }}}}: {reason}", "check the values that it reads") from None

    return Dynamic(frozenset(names), evaluate)


def _step(node: nodes.Node | None) -> _Step:
    match node:
        case nodes.Name(name=name):
            return lambda given: given[name] if name in given else ENVIRONMENT.undefined(name=name)
        case nodes.Const(value=value):
            return lambda given: value
        case nodes.Getattr(attr=key):
            return _calling(lambda holder: ENVIRONMENT.getattr(holder, key), node.node)
        case nodes.Getitem(arg=nodes.Slice() as span):
            return _slicing(node.node, span)
        case nodes.Getitem():
            return _calling(ENVIRONMENT.getitem, node.node, node.arg)
        case nodes.CondExpr():
            test, if_true, if_false = _step(node.test), _step(node.expr1), _step(node.expr2)
            return lambda given: if_true(given) if test(given) else if_false(given)
        case nodes.And():
            left, right = _step(node.left), _step(node.right)
            return lambda given: left(given) and right(given)
        case nodes.Or():
            left, right = _step(node.left), _step(node.right)
            return lambda given: left(given) or right(given)
        case nodes.Not():
            return _calling(operator.not_, node.node)
        case nodes.BinExpr():
            return _calling(partial(calculate, node.operator), node.left, node.right)
        case nodes.UnaryExpr():
            return _calling(partial(calculate, node.operator, 0), node.node)
        case nodes.Compare():
            return _comparing(node)
        case nodes.Concat():
            parts = list(map(_step, node.nodes))
            return lambda given: join(part(given) for part in parts)
        case nodes.List() | nodes.Tuple():
            return _calling(lambda *values: list(values), *node.items)
        case nodes.Dict():
            pairs = [(_step(pair.key), _step(pair.value)) for pair in node.items]
            return lambda given: Keyed((key(given), value(given)) for key, value in pairs)
        case nodes.Filter():
            return _applying(ENVIRONMENT.call_filter, node)
        case nodes.Test():
            return _applying(ENVIRONMENT.call_test, node)
        case nodes.Call():
            return _function_call(node)
    # An `if` with no `else`.
    return lambda given: Undefined()


def _calling(function: Callable[..., Any], *operands: nodes.Node) -> _Step:
    steps = list(map(_step, operands))
    if len(steps) == 2:
        # The usual case, spared a list.
        left, right = steps
        return lambda given: function(left(given), right(given))
    return lambda given: function(*[step(given) for step in steps])


def _slicing(whole: nodes.Node, span: nodes.Slice) -> _Step:
    sliced = _step(whole)
    bounds = [part and _step(part) for part in (span.start, span.stop, span.step)]
    return lambda given: to_cells(sliced(given)[slice(*(bound and int(number(bound(given))) for bound in bounds))])


def _comparing(node: nodes.Compare) -> _Step:
    """As in Python, `a < b < c` compares each neighbouring pair."""
    tests = [_COMPARISONS[each.op] for each in node.ops]
    sides = [node.expr, *(each.expr for each in node.ops)]
    if len(tests) == 1:
        return _calling(tests[0], *sides)
    return _calling(lambda *values: all(map(operator.call, tests, values, values[1:])), *sides)


def _applying(apply: Callable[..., Any], node: nodes.Filter | nodes.Test) -> _Step:
    name, subject, arguments = node.name, _step(node.node), _arguments(node)
    return lambda given: apply(name, subject(given), *arguments(given), CONTEXT)


def _function_call(node: nodes.Call) -> _Step:
    """A function's name means that function, even where a column has the name too."""
    built_in: Any = ENVIRONMENT.globals.get(node.node.name) if isinstance(node.node, nodes.Name) else None
    method, arguments = _step(node.node), _arguments(node)

    def call(given: Scope) -> Any:
        positional, keywords = arguments(given)
        return (built_in or method(given))(*positional, **keywords)

    return call


def _arguments(call: nodes.Call | nodes.Filter | nodes.Test) -> Callable[[Scope], tuple[list[Any], dict[str, Any]]]:
    positional = list(map(_step, call.args))
    keywords = {str(keyword.key): _step(keyword.value) for keyword in call.kwargs}
    if not (positional or keywords):
        return lambda given: ([], {})
    return lambda given: ([step(given) for step in positional], {key: step(given) for key, step in keywords.items()})


def _parse(source: str) -> tuple[_Step, list[str]]:
    """The expression, and the names that it reads."""
    try:
        parser = Parser(ENVIRONMENT, source, state="variable")
        tree = parser.parse_expression()
        if not parser.stream.eos:
            raise TemplateSyntaxError(f"unexpected {quoted(parser.stream.current.value)}", 1)
        parts = [tree, *tree.find_all((nodes.Name, nodes.Filter, nodes.Test, nodes.Call))]
        run = _step(tree)
    except TemplateSyntaxError as error:
        hint = "a column named with spaces is written with underscores"
        raise Fault(f"can't read the expression {quoted(source)}: {error.message}", hint) from None
    except RecursionError:
        raise LimitFault(f"the expression {quoted(source)} is nested past the limit") from None
    for node in parts:
        if isinstance(node, nodes.Filter) and node.name not in FILTER_NAMES:
            raise Fault(f"unknown filter {quoted(node.name)}", suggest(node.name, FILTER_NAMES))
        if getattr(node, "dyn_args", None) or getattr(node, "dyn_kwargs", None):
            raise Fault(f"in {quoted(source)}: arguments can't be unpacked with *", "list them")
    return run, sorted({node.name for node in parts if isinstance(node, nodes.Name)})
