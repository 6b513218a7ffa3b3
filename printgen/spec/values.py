"""Values as users typed them: text, or lists and mappings that remember their lines."""

import json
import re
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple, Self

from printgen.base.problems import Fault, Location

NOWHERE = Location(Path(), 0)
CHARACTERS_PER_VALUE = 50
_NUMBER = re.compile(r"[+-]?(?:[0-9]{1,15}(\.[0-9]{0,30})?|(\.[0-9]{1,30}))")
_FALSE = frozenset({"", "no", "false"})


class Span(NamedTuple):
    """A stretch of a file. Lines count from 1 and columns from 0, and the end is just past it."""

    file: Path
    line: int
    column: int
    end_line: int
    end_column: int


class Located:
    location: Location = NOWHERE
    lines: dict[Any, int] | None = None
    # For keys that were written in another file, such as a variant's.
    places: dict[Any, Location] | None = None
    # Its first column, then the line and column where it ends.
    reach: tuple[int, int, int] | None = None
    # The form in which expressions see this value, made on first use.
    cells: Any = None
    measured: tuple[int, int] | None = None

    @property
    def span(self) -> Span:
        """Empty, at the start of its line, for a value that wasn't read from YAML."""
        column, end_line, end_column = self.reach or (0, self.location.line, 0)
        return Span(*self.location, column, end_line, end_column)

    def at(self, key: str | int) -> Location:
        if self.places and key in self.places:
            return self.places[key]
        line = self.lines.get(key) if self.lines else None
        return Location(self.location.file, line) if line else self.location


class Map(Located, dict[str, Any]):
    # Hashed by identity, so that a value can be part of a cache key.
    __hash__ = object.__hash__  # type: ignore[assignment]

    @classmethod
    def of(cls, pairs: Iterable[tuple[str, Any]], location: Location) -> Self:
        mapping = cls(pairs)
        mapping.location = location
        return mapping


class Seq(Located, list[Any]):
    __hash__ = object.__hash__  # type: ignore[assignment]


class BrokenCell(str):
    """A spreadsheet error such as #REF!, which is a fault only once something reads it."""

    fault: Fault


class Figure(str):
    """A number that isn't spelt plainly, such as 2,5 or $2. It prints as it is spelt, and computes as `number`."""

    number: float
    __hash__ = str.__hash__

    @classmethod
    def of(cls, text: str, number: float) -> Self:
        figure = cls(text)
        figure.number = int(number) if number == int(number) else number
        return figure

    def __eq__(self, other: object) -> bool:
        # Values are cache keys, and two that are spelt alike may have been rounded from different numbers.
        return str.__eq__(self, other) is True and (not isinstance(other, Figure) or self.number == other.number)


def long_form(value: Any, key: str, location: Location) -> Map:
    """For a part that may be written as just the value of its main key, as in `rules: rules.md`."""
    return value if isinstance(value, Map) else Map.of([(key, value)], location)


def measure(value: object) -> tuple[int, int]:
    """How many values it holds, counting long text as several, and how deep they nest."""
    if not isinstance(value, Map | Seq):
        return 1 + (len(value) // CHARACTERS_PER_VALUE if isinstance(value, str) else 0), 0
    if value.measured is None:
        parts = list(map(measure, value.values() if isinstance(value, Map) else value))
        value.measured = 1 + sum(size for size, _ in parts), 1 + max((depth for _, depth in parts), default=0)
    return value.measured


def as_number(value: object) -> int | float | None:
    if not isinstance(value, str):
        # Python callers can pass NaN and infinity, which no file can spell.
        return value if isinstance(value, (int, float)) and abs(value) <= sys.float_info.max else None
    if isinstance(value, Figure):
        return value.number
    if match := _NUMBER.fullmatch(value.strip()):
        return float(match[0]) if match.lastindex else int(match[0])
    return None


def is_true(value: object) -> bool:
    if isinstance(value, str):
        return str.lower(value).strip() not in _FALSE and as_number(value) != 0
    return bool(value)


def as_text(value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, float):
        return f"{round(value, 10) + 0.0:.10f}".rstrip("0").rstrip(".")
    if isinstance(value, list | tuple):
        return ", ".join(map(as_text, value))
    if isinstance(value, dict):
        raise Fault("expected text, found a mapping", "pick one of its keys, or put the text in quotes")
    return "" if value is None else str(value)


def flattened(value: object) -> str:
    """Any value as one string, for the manifest."""
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
