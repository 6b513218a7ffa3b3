"""`where`: the rows that a component takes from its table."""

from collections.abc import Sequence, Set
from typing import Any

from printgen.problems import Fault, Location, Problem, quoted, suggest
from printgen.spec.expressions import UnknownName, compile_value, holds_expression, unbroken
from printgen.spec.keys import read_one_or_more
from printgen.spec.tables.grid import normalized
from printgen.spec.tables.header import column_name
from printgen.spec.values import Map, as_number, is_true


def columns_read(where: Any) -> Set[str]:
    if where is None:
        return set()
    if isinstance(where, Map) and not holds_expression(where):
        return set(map(column_name, where))
    if isinstance(where, str) and (text := where.strip())[:2] + text[-2:] == "{{}}" and text.count("{{") == 1:
        return compile_value(text).names
    raise Fault(
        "`where` takes columns with their values, or one condition",
        'write {type: spell}, or "{{ cost > 2 and cost < 5 }}"',
    )


def select_rows(rows: list[Map], where: Any, location: Location, problems: list[Problem]) -> list[Map]:
    if isinstance(where, Map):
        kept = _with_values(rows, where, problems)
    else:
        kept = [row for row in rows if _passes(row, where.strip(), location)]
    if not kept:
        raise Fault(f"`where` keeps none of the rows of {quoted(rows[0].location.file.name)}", "check it")
    return kept


def _passes(row: Map, condition: str, location: Location) -> bool:
    try:
        return is_true(compile_value(condition).evaluate({"item": row} | row))
    except UnknownName as fault:
        raise Fault(f"`where`: {fault.message}", fault.hint) from None
    except Fault as fault:
        message = f"{fault.message} (in `where` at {location})"
        raise type(fault)(message, fault.hint, fault.location or row.location) from None


def _with_values(rows: list[Map], where: Map, problems: list[Problem]) -> list[Map]:
    kept = rows
    for heading, value in where.items():
        if (column := column_name(heading)) not in rows[0]:
            raise Fault(f"`where`: unknown column {quoted(heading)}", suggest(column, rows[0]), where.at(heading))
        texts = read_one_or_more(value)
        wanted = set(map(_comparable, texts))
        kept = [row for row in kept if _comparable(unbroken(row[column])) in wanted]
        if absent := _first_absent(texts, [row[column] for row in rows], column):
            if not kept:
                raise Fault(absent.message, absent.hint, where.at(heading))
            problems.append(Problem.warning(where.at(heading), absent.message, absent.hint))
    return kept


def _first_absent(texts: Sequence[str], cells: Sequence[str], column: str) -> Fault | None:
    """A value that no row has is probably misspelt."""
    choices = dict.fromkeys(cells)
    present = set(map(_comparable, choices))
    for text in texts:
        if _comparable(text) not in present:
            return Fault(f"`where`: no row has {quoted(text)} as its {column}", suggest(text, list(choices)[:500]))
    return None


def _comparable(text: str) -> str | float:
    return normalized(text).strip().casefold() if (number := as_number(text)) is None else number
