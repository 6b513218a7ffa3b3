"""`where`: the items that a component keeps."""

from collections.abc import Iterator, Sequence, Set
from typing import Any

from printgen.base.problems import Fault, Location, Problem, located, nearest, quoted, suggest
from printgen.spec.expressions import Scope, compile_value, holds_expression, unbroken
from printgen.spec.items.formulas import evaluate_for, find_key
from printgen.spec.keys import read_one_or_more
from printgen.spec.records import Record
from printgen.spec.tables.grid import MOST_PROBLEMS, normalized
from printgen.spec.tables.header import column_name
from printgen.spec.values import Map, as_number, as_text, is_true


def columns_read(where: Any) -> Set[str]:
    if where is None:
        return set()
    if isinstance(where, Map) and not holds_expression(where):
        return {*where, *map(column_name, where)}
    if isinstance(where, str) and _is_one_expression(where.strip()):
        return compile_value(where.strip()).names
    raise Fault(
        "`where` takes columns with their values, or one condition",
        'write {type: spell}, or "{{ cost > 2 and cost < 5 }}"',
    )


def _is_one_expression(text: str) -> bool:
    return text.startswith("{{") and text.endswith("}}") and text.count("{{") == 1


def select_rows(
    rows: list[Record], where: Any, location: Location, scope: Scope, problems: list[Problem]
) -> list[Record]:
    if not rows:
        return rows
    if isinstance(where, Map):
        kept = _with_values(rows, where, problems)
    else:
        kept = [row for row in rows if is_true(evaluate_for(row, where.strip(), scope, "`where`", location))]
    if kept:
        return kept
    if rows[0].headings:
        raise Fault(f"`where` keeps none of the rows of {quoted(rows[0].location.file.name)}", "check it")
    raise Fault("`where` keeps none of the items", "check it")


def _with_values(rows: list[Record], where: Map, problems: list[Problem]) -> list[Record]:
    kept = rows
    for heading, value in where.items():
        with located(where.at(heading)):
            column = find_key(heading, rows[0], "`where`")
        texts = read_one_or_more(value)
        wanted = set(map(_comparable, texts))
        cells = [as_text(row[column]) for row in rows]
        kept = [row for row in kept if _comparable(as_text(unbroken(row[column]))) in wanted]
        problems += _absent_values(texts, cells, column, where.at(heading), bool(kept))
    return kept


def _absent_values(
    texts: Sequence[str], cells: Sequence[str], column: str, location: Location, keeps_any: bool
) -> Iterator[Problem]:
    """A value that no row has is misspelt if it is like one that is left out. Otherwise its rows may be to come."""
    choices = {_comparable(cell): cell for cell in cells}
    listed = set(map(_comparable, texts))
    left_out = [cell for key, cell in choices.items() if key not in listed and isinstance(key, str)]
    for text in [text for text in texts if _comparable(text) not in choices][:MOST_PROBLEMS]:
        message = f"`where`: no row has {quoted(text)} as its {column}"
        if not keeps_any:
            raise Fault(message, suggest(text, choices.values()), location)
        if meant := nearest(text, left_out):
            yield Problem.error(location, message, f"did you mean {quoted(meant)}? If not, remove it")
        else:
            yield Problem.warning(location, message, "remove it, or add such a row")


def _comparable(text: str) -> str | float:
    return normalized(text).strip().casefold() if (number := as_number(text)) is None else number
