"""Filling in CSS's variables."""

from collections.abc import Iterator, Mapping
from typing import Any

import tinycss2

from printgen.base import limits
from printgen.base.problems import LimitFault
from printgen.draw.art.steps import Steps

# Parsing a variable's value takes about as long as this many other steps.
_STEPS_TO_PARSE = 20


def filled_in(value: str, variables: Mapping[str, str], steps: Steps, defines: str = "") -> str | None:
    """With each var() replaced. None if one has no value, as the variable that this value `defines` has not."""
    if "var(" not in value:
        return value
    parts, length = [], 0
    try:
        for part in _Filler(variables, steps).parts_of(value, frozenset([defines])):
            parts.append(part)
            length += len(part)
            if length > limits.SVG_VALUE_LENGTH:
                raise LimitFault(f"a CSS variable is over the limit of {limits.SVG_VALUE_LENGTH:,} characters")
    except KeyError:
        return None
    return "".join(parts).strip()


class _Filler:
    """`within` holds the variables that are being filled in, as one may name itself."""

    def __init__(self, variables: Mapping[str, str], steps: Steps) -> None:
        self._variables, self._steps = variables, steps

    def parts_of(self, value: str, within: frozenset[str]) -> Iterator[str]:
        self._steps.spend(_STEPS_TO_PARSE + len(value))
        return self._parts(tinycss2.parse_component_value_list(value), within)

    def _parts(self, tokens: list[Any], within: frozenset[str]) -> Iterator[str]:
        for token in tokens:
            if token.type != "function":
                yield token.serialize()
            elif token.lower_name == "var":
                yield from self._variable(token.arguments, within)
            else:
                yield f"{token.name}("
                yield from self._parts(token.arguments, within)
                yield ")"

    def _variable(self, arguments: list[Any], within: frozenset[str]) -> Iterator[str]:
        comma = next((index for index, token in enumerate(arguments) if token == ","), len(arguments))
        name = tinycss2.serialize(arguments[:comma]).strip()
        if name in self._variables and name not in within:
            return self.parts_of(self._variables[name], within | {name})
        if comma == len(arguments):
            raise KeyError(name)
        return self._parts(_without_outer_spaces(arguments[comma + 1 :]), within)


def _without_outer_spaces(tokens: list[Any]) -> list[Any]:
    filled = [index for index, token in enumerate(tokens) if token.type != "whitespace"]
    return tokens[filled[0] : filled[-1] + 1] if filled else []
