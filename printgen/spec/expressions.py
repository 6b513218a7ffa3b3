"""Values that hold {{ expressions }}."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from printgen.base import limits
from printgen.base.frozen import frozen
from printgen.base.problems import Fault, LimitFault, quoted, suggest
from printgen.spec.records import Record
from printgen.spec.values import BrokenCell, Map, Seq, as_text, measure

Scope = Mapping[str, Any]

EXPRESSION = re.compile(r"""\{\{((?:'[^']*'|"[^"]*"|[^'"])*?)\}\}(?!\})""")
_STATEMENT = re.compile(r"\{%-?\s*(?:if|for|set|macro|include|import|extends|raw|with|block|call|filter)\b")
_CONSTANTS = frozenset({"true", "false", "none"})


class UnknownName(Fault):
    @classmethod
    def among(cls, name: str, scope: Scope) -> "UnknownName":
        item, hint = scope.get("item"), ""
        if isinstance(item, Record) and item.headings:
            hint = item.headings.explain_unknown(name, scope)
        return cls(f"unknown column or name {quoted(name)}", hint or suggest(name, scope))


@frozen
class Dynamic:
    """A value to be worked out in a scope, of which it reads only `names`."""

    names: frozenset[str]
    evaluate: Callable[[Scope], Any]


def holds_expression(value: object) -> bool:
    if isinstance(value, str):
        return "{{" in value or bool(_STATEMENT.search(value))
    if isinstance(value, dict):
        return any(map(holds_expression, value.values()))
    return isinstance(value, list) and any(map(holds_expression, value))


def compile_value(value: Any) -> Dynamic:
    if not holds_expression(value):
        return Dynamic(frozenset(), lambda scope: value)
    if isinstance(value, str):
        return _compile_text(value)
    if isinstance(value, list):
        parts = [compile_value(part) for part in value]
        return Dynamic(_names(parts), lambda scope: bounded(Seq(part.evaluate(scope) for part in parts)))
    keyed = {key: compile_value(part) for key, part in value.items()}
    return Dynamic(
        _names(list(keyed.values())),
        lambda scope: bounded(Map((key, part.evaluate(scope)) for key, part in keyed.items())),
    )


def hidden(template: str) -> str:
    """With a null for each character of its expressions, so that its own words can be searched."""
    return EXPRESSION.sub(lambda match: "\0" * len(match[0]), template)


def _names(parts: list[Dynamic]) -> frozenset[str]:
    return frozenset().union(*(part.names for part in parts))


@lru_cache(maxsize=4096)
def _compile_text(text: str) -> Dynamic:
    if _STATEMENT.search(text):
        raise Fault("{% statements %} aren't part of the language", "use `when:`, a repeat, or {{ a if b else c }}")
    parts, position = [], 0
    while (start := text.find("{{", position)) >= 0:
        match = EXPRESSION.match(text, start)
        if not match:
            raise Fault(f"the expression in {quoted(text[start:])} isn't closed", "check its quotes and its }}")
        if start > position:
            parts.append(compile_value(text[position:start]))
        parts.append(_compile_expression(match[1].strip()))
        position = match.end()
    if position < len(text):
        parts.append(compile_value(text[position:]))
    return parts[0] if len(parts) == 1 else joined(parts)


def joined(parts: list[Dynamic]) -> Dynamic:
    """One text, made of what each of them gives."""

    def join(scope: Scope) -> str:
        texts = [as_text(part.evaluate(scope)) for part in parts]
        if sum(map(len, texts)) > limits.RESULT_SIZE:
            raise result_too_large()
        return "".join(texts)

    return Dynamic(_names(parts), join)


@lru_cache(maxsize=4096)
def _compile_expression(source: str) -> Dynamic:
    if len(source) > limits.EXPRESSION_LENGTH:
        raise LimitFault(f"an expression is over the limit of {limits.EXPRESSION_LENGTH:,} characters")
    if not source.isidentifier() or source.lower() in _CONSTANTS:
        from printgen.spec.sandbox import compile_expression

        return compile_expression(source)

    # Most expressions are one name, and need no template engine.
    def look_up(scope: Scope) -> Any:
        if source not in scope:
            raise UnknownName.among(source, scope)
        return unbroken(scope[source])

    return Dynamic(frozenset({source}), look_up)


def bounded(value: Map | Seq) -> Map | Seq:
    """Without this, a few `let`s could double a list again and again."""
    size, depth = measure(value)
    if size > limits.RESULT_SIZE or depth > limits.YAML_DEPTH:
        raise result_too_large()
    return value


def unbroken(value: Any) -> Any:
    if isinstance(value, BrokenCell):
        raise value.fault
    return value


def result_too_large() -> LimitFault:
    return LimitFault(f"an expression's result is over the limit of {limits.RESULT_SIZE:,} characters or values")
