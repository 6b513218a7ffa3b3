"""Which row holds the headings, and what the columns are called."""

import re
from collections.abc import Sequence, Set
from statistics import median_low

from printgen import limits
from printgen.problems import Fault, quoted
from printgen.spec.tables.grid import HEAD_ROWS, Row, column_letter, normalized, too_large

COUNT_COLUMNS = ("count", "qty", "quantity", "copies")
_LONGEST_NAME = 200
_SEARCHED_CELLS, _LONGEST_SEARCHED = 100, 50


def column_name(heading: str) -> str:
    """`Rules Text` is rules_text. A heading that is all signs, such as #, stays as it is."""
    heading = normalized(heading[:_LONGEST_NAME].lower()).strip()
    if heading.isidentifier():
        return heading
    words = "".join(char if f"a{char}".isidentifier() else " " for char in re.sub("['’]", "", heading))
    return "_".join(words.split()) or heading


def evidence(row: Row, wanted: Set[str]) -> int:
    """How many of the row's cells name a column that the game reads."""
    short = [cell for cell in row.cells[:_SEARCHED_CELLS] if len(cell) <= _LONGEST_SEARCHED]
    return len(set(map(column_name, short)) & wanted)


def find_header(rows: Sequence[Row], wanted: Set[str], stated: int) -> int:
    """The index of the first row with most evidence. A title fills at most half the usual cells."""
    if stated:
        for index, row in enumerate(rows):
            if row.number == stated:
                return index
        raise Fault(f"`header_row`: row {stated} of the table is blank", "give the row of the headings")
    head = rows[:HEAD_ROWS]
    filled = [len(row.cells) - row.cells.count("") for row in head]
    usual = median_low(filled[len(filled) // 2 :])
    return max(range(len(head)), key=lambda index: (evidence(head[index], wanted), 2 * filled[index] > usual))


def name_columns(header: Row) -> list[str]:
    """Blank for a column with no heading; none for those after the last heading."""
    width = max(index for index, cell in enumerate(header.cells) if cell) + 1
    if width > limits.TABLE_COLUMNS:
        raise too_large(limits.TABLE_COLUMNS, "columns")
    names = [column_name(cell) for cell in header.cells[:width]]
    for index, name in enumerate(names):
        if name and (first := names.index(name)) < index:
            columns = f"columns {column_letter(first)} and {column_letter(index)}"
            raise Fault(
                f"row {header.number}: the heading {quoted(name)} stands twice, in {columns}",
                "rename one; letter case, spaces and punctuation don't tell headings apart",
            )
    return names
