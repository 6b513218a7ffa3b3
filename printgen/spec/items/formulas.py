"""`compute` and `sort`: expressions that are worked out for each item as it is read."""

import re
import unicodedata
from collections.abc import Mapping, Sequence, Set
from typing import Any

from printgen.base.problems import Fault, Location, located, quoted, suggest
from printgen.spec.budget import spend
from printgen.spec.expressions import Scope, UnknownName, compile_value, holds_expression, unbroken
from printgen.spec.records import Origin, Record
from printgen.spec.tables.header import column_name
from printgen.spec.values import Figure, Map, as_number, as_text, measure

_DIGITS = re.compile(r"([0-9]{1,15})")
_LONGEST_COMPARED = 200
# Unicode's combining marks.
_WITHOUT_ACCENTS = dict.fromkeys(range(0x300, 0x370))


def evaluate_for(row: Record, formula: Any, scope: Scope, subject: str, location: Location) -> Any:
    """A fault in the formula is placed at `location`, and one in the row's values at the row."""
    try:
        result = compile_value(formula).evaluate({**scope, "item": row, **row})
        spend(measure(result)[0])
        return result
    except UnknownName as fault:
        raise Fault(f"{subject}: {fault.message}", fault.hint, location) from None
    except Fault as fault:
        message = f"{fault.message} (in {subject} at {location})"
        raise type(fault)(message, fault.hint, fault.location or row.location) from None


def find_key(heading: str, row: Mapping[str, Any], subject: str) -> str:
    """The key that the heading means, whether it is written as in the table or as in a layout."""
    for key in (heading, column_name(heading)):
        if key in row:
            return key
    raise Fault(f"{subject}: unknown column {quoted(heading)}", suggest(column_name(heading), row))


def compute_columns(rows: Sequence[Record], formulas: Map, scope: Scope) -> None:
    """Each formula sees those before it, and may replace a column that is there."""
    for name, formula in formulas.items():
        location = formulas.at(name)
        origin = Origin(*location)
        for row in rows:
            row.add(name, _as_cell(evaluate_for(row, formula, scope, f"`{name}`", location)), origin)


def _as_cell(result: Any) -> Any:
    """Every value of an item is text, but a third must still be a third."""
    if isinstance(result, float) and as_number(as_text(result)) != result:
        return Figure.of(as_text(result), result)
    if isinstance(result, int | float):
        return as_text(result)
    return result


def sort_names(keys: Sequence[str]) -> Set[str]:
    names: set[str] = set()
    for key in keys:
        text = key.removeprefix("-").strip()
        names |= compile_value(text).names if holds_expression(text) else {text, column_name(text)}
    return names


def sort_rows(rows: list[Record], keys: Sequence[str], scope: Scope, location: Location) -> list[Record]:
    """Rows that tie stay in their order."""
    for key in reversed(keys if rows else ()):
        text = key.removeprefix("-").strip()
        if holds_expression(text):
            values = [evaluate_for(row, text, scope, "`sort`", location) for row in rows]
        else:
            with located(location):
                column = find_key(text, rows[0], "`sort`")
            values = [unbroken(row[column]) for row in rows]
        spend(len(rows))
        ranks = list(map(natural_order, values))
        order = sorted(range(len(rows)), key=ranks.__getitem__, reverse=key.startswith("-"))
        rows = [rows[index] for index in order]
    return rows


def natural_order(value: Any) -> tuple[Any, ...]:
    """As people sort: blanks, numbers, then words in any letter case and with any accents, and 2 before 10."""
    if (number := as_number(value)) is not None:
        return 1, number
    text = as_text(value).strip()
    if not text:
        return (0,)
    letters = unicodedata.normalize("NFKD", text[:_LONGEST_COMPARED].casefold())
    parts = _DIGITS.split(letters.translate(_WITHOUT_ACCENTS))
    return 2, [int(part) if index % 2 else part for index, part in enumerate(parts)]
