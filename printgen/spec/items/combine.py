"""`combine`: an item for each combination of some lists."""

import math
import re
from itertools import product
from typing import Any

from printgen.base import limits
from printgen.base.problems import Fault, LimitFault, Location, located, quoted
from printgen.spec.expressions import Scope, compile_value, holds_expression
from printgen.spec.records import Origin, Record
from printgen.spec.values import Map, Seq, as_text

_NUMBERS = re.compile(r"([+-]?[0-9]{1,15}) *\.\. *([+-]?[0-9]{1,15})(?: +by +([0-9]{1,15}))?")
_LETTERS = re.compile(r"([A-Z]) *\.\. *([A-Z])|([a-z]) *\.\. *([a-z])")
# Meant as a range, since nobody would print it.
_BROKEN_RANGE = re.compile(r"[+-]?[0-9.]*[0-9] *\.{2,3} *[+-]?\w[\w. -]*|\w *\.\. *\w+")
_RANGE_HINT = "write 1..13, 0..100 by 10 or A..F"

Choice = tuple[Any, Origin]


def combinations(value: Any, location: Location, scope: Scope) -> list[Record]:
    """The first key changes slowest. A list of mappings gives the combinations of each in turn."""
    rows: list[Record] = []
    for lists in value if isinstance(value, Seq) and value else [value]:
        if not isinstance(lists, Map) or not lists:
            raise Fault("`combine` takes keys with their lists", "write {suit: [cups, coins], rank: 1..13}", location)
        choices = {}
        for key, part in lists.items():
            with located(lists.at(key)):
                choices[key] = _choices(key, part, lists.at(key), scope)
            _check_size(len(rows) + math.prod(map(len, choices.values())), len(lists))
        for combination in product(*choices.values()):
            values, origins = zip(*combination, strict=True)
            row = Record.of(zip(choices, values, strict=True), lists.location)
            row.origins = dict(zip(choices, origins, strict=True))
            rows.append(row)
    return rows


def _check_size(count: int, keys: int = 1) -> None:
    if count > limits.PIECES:
        raise LimitFault(f"`combine` is over the limit of {limits.PIECES:,} combinations", "shorten its lists")
    if count * keys > limits.TABLE_CELLS:
        raise LimitFault(f"`combine` is over the limit of {limits.TABLE_CELLS:,} values", "shorten its lists")


def _choices(key: str, value: Any, location: Location, scope: Scope) -> list[Choice]:
    if isinstance(value, str) and holds_expression(value):
        value = compile_value(value).evaluate(scope)
    if value == "" or value == []:
        raise Fault(f"`combine`: {quoted(key)} has no values, so there would be no items", "list them, or remove it")
    choices: list[Choice] = []
    for index, entry in enumerate(value if isinstance(value, Seq) else [value]):
        is_written = isinstance(value, Seq) and bool(value.lines)
        place: Location = value.at(index) if is_written else location
        if not isinstance(entry, Map | Seq):
            entry = as_text(entry)
        origin = Origin(*place)
        if isinstance(entry, str) and (steps := _range(entry.strip())):
            choices += [(step, origin) for step in steps]
        else:
            choices.append((entry, origin))
        _check_size(len(choices))
    return choices


def _range(text: str) -> list[str] | None:
    """Both ends count, and a range may fall. 01..12 keeps its zeros."""
    if match := _LETTERS.fullmatch(text):
        first, last = map(ord, filter(None, match.groups()))
        return list(map(chr, _span(first, last, 1)))
    if (match := _NUMBERS.fullmatch(text)) and (step := int(match[3] or 1)):
        span = _span(int(match[1]), int(match[2]), step)
        _check_size(len(span))
        width = len(match[1]) if match[1].startswith("0") else 0
        return [str(number).zfill(width) for number in span]
    if len(text) < 100 and _BROKEN_RANGE.fullmatch(text):
        raise Fault(f"can't read the range {quoted(text)}", _RANGE_HINT)
    return None


def _span(first: int, last: int, step: int) -> range:
    if last < first:
        return range(first, last - 1, -step)
    return range(first, last + 1, step)
