"""Tables that stand one below another, each under its own headings."""

from collections.abc import Sequence
from itertools import pairwise

from printgen.base.problems import Fault, counted
from printgen.spec.tables.grid import Row
from printgen.spec.tables.header import find_header
from printgen.spec.values import as_number


def find_parts(rows: Sequence[Row]) -> list[list[Row]]:
    """Each starts at a row of words that begins as the first headings do, or at a title above that."""
    first = find_header(rows, frozenset(), 0)
    place, heading = next((index, cell) for index, cell in enumerate(rows[first].cells) if cell)
    starts = [0]
    for index in range(first + 2, len(rows)):
        cells = rows[index].cells
        if cells[place : place + 1] == [heading] and all(as_number(cell) is None for cell in cells):
            starts.append(index - is_a_title(rows[index - 1]))
    return [list(rows[start:end]) for start, end in pairwise([*starts, len(rows)]) if start < end]


def is_a_title(row: Row) -> bool:
    return len(row.cells) - row.cells.count("") == 1


def rows_of_part(rows: list[Row], part: int) -> list[Row]:
    """All of them for part 0."""
    if not part or not rows:
        return rows
    parts = find_parts(rows)
    if part > len(parts):
        hint = "start the headings of each table with the same word, such as Name"
        raise Fault(f"`part`: there is no table {part}, only {counted(len(parts), 'table')}", hint)
    return parts[part - 1]
