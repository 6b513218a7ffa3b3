"""The column that says how many copies each row makes."""

import re
from collections.abc import Sequence
from functools import lru_cache

from printgen.problems import Fault, Location, Problem, quoted, suggest
from printgen.spec.expressions import unbroken
from printgen.spec.tables.header import COUNT_COLUMNS, column_name
from printgen.spec.values import Map

# 3.000 and 3,000 are three in one country and three thousand in the next.
_WHOLE = re.compile(r"\+?(\d{1,15})(?:[.,](?!000$)0*)?")
_LEAST_SUMMED = 3


def find_count_column(names: Sequence[str], stated: str, header: Location) -> str | None:
    if stated := column_name(stated):
        if stated not in (*names, "none"):
            raise Fault(f"`count_column`: unknown column {quoted(stated)}", suggest(stated, filter(None, names)))
        return stated if stated in names else None
    found = [name for name in names if name in COUNT_COLUMNS]
    if len(found) > 1:
        raise Fault(
            f"the columns {quoted(found[0])} and {quoted(found[1])} could both set the number of copies",
            f"say which, as in items: {{file: {header.file.name}, count_column: {found[0]}}}",
            header,
        )
    return found[0] if found else None


def read_counts(rows: Sequence[Map], column: str, problems: list[Problem]) -> list[int | None]:
    """None for a blank, and 0 for a count that is reported as wrong."""
    counts: list[int | None] = []
    for row in rows:
        try:
            counts.append(_count(unbroken(row[column])))
        except Fault as fault:
            counts.append(0)
            subject = "" if fault.location else f"row {row.location.line}, column {quoted(column)}"
            problems.append(fault.at(row.location, subject))
    if len(rows) > _LEAST_SUMMED and _is_total(rows[-1], column, counts):
        message = f"row {rows[-1].location.line} looks like a total, and prints {counts[-1]:,} more pieces"
        problems.append(Problem.warning(rows[-1].location, message, "delete it, or leave it out with `where`"))
    return counts


@lru_cache(maxsize=256)
def _count(text: str) -> int | None:
    if text and not (match := _WHOLE.fullmatch(text)):
        raise Fault(f"the count {quoted(text)} isn't a whole number", "write it as 3; 0 leaves the row out")
    return int(match[1]) if text and match else None


def _is_total(last: Map, column: str, counts: Sequence[int | None]) -> bool:
    words = [text.lower() for name, text in last.items() if name != column and any(map(str.isalpha, text))]
    labelled = not words or (len(words) == 1 and words[0].startswith(("total", "sum", "grand total")))
    return labelled and len(last) > 1 and counts[-1] == sum(filter(None, counts[:-1])) > 1
