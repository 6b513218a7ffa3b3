"""Which row holds the headings, and what the columns are called."""

import re
from collections import Counter
from collections.abc import Sequence, Set
from itertools import count

from printgen.base import limits
from printgen.base.problems import Fault, quoted, suggest
from printgen.spec.tables.grid import HEAD_ROWS, Row, column_letter, normalized, too_large
from printgen.spec.values import as_number

COUNT_COLUMNS = ("count", "qty", "quantity", "copies")
_LONGEST_NAME = 200
_SEARCHED_CELLS, _LONGEST_SEARCHED = 100, 50
# Python counts these as parts of a word, but they only choose how an emoji looks.
_EMOJI_STYLES = re.compile("[\ufe0e\ufe0f]")
_FILE_NAME = re.compile(r"\w\.(png|jpe?g|svg|webp)$", re.IGNORECASE)


def column_name(heading: str) -> str:
    """`Rules Text` is rules_text. A heading that is all signs, such as # or ⚔️, stays as it is."""
    heading = normalized(heading[:_LONGEST_NAME].lower()).strip()
    if heading.isidentifier():
        return heading
    letters = _EMOJI_STYLES.sub(" ", re.sub("['’]", "", heading))
    words = "".join(char if f"a{char}".isidentifier() else " " for char in letters)
    return "_".join(words.split()) or heading


def evidence(row: Row, wanted: Set[str]) -> int:
    """How many of the row's cells name a column that the game reads."""
    short = [cell for cell in row.cells[:_SEARCHED_CELLS] if len(cell) <= _LONGEST_SEARCHED]
    return len(set(map(column_name, short)) & wanted)


def find_header(rows: Sequence[Row], wanted: Set[str], stated: int) -> int:
    """The index of the first row with most evidence. A title fills at most half the usual cells."""
    if stated:
        return _stated_header(rows, wanted, stated)
    head = rows[:HEAD_ROWS]
    filled = [len(row.cells) - row.cells.count("") for row in head]
    later = sorted(filled[len(filled) // 2 :])
    usual = later[(len(later) - 1) // 2]
    return max(range(len(head)), key=lambda index: (evidence(head[index], wanted), 2 * filled[index] > usual))


def _stated_header(rows: Sequence[Row], wanted: Set[str], stated: int) -> int:
    """Under a cell with line breaks, the number may count lines. In doubt it does, as the row would lose an item."""
    meant = [index for index, row in enumerate(rows) if stated in (row.number, row.line)]
    if not meant:
        raise Fault(f"`header_row`: row {stated} of the table is blank", "give the row of the headings")
    filled = {index: len(rows[index].cells) - rows[index].cells.count("") for index in meant}

    def likelihood(index: int) -> tuple[int, ...]:
        row, is_full = rows[index], 2 * filled[index] > max(filled.values())
        is_an_item = signs_of_an_item(row, rows[index + 1 : index + 1 + HEAD_ROWS]) > 0
        return evidence(row, wanted), is_full, not is_an_item, row.line == stated

    return max(meant, key=likelihood)


def signs_of_an_item(header: Row, body: Sequence[Row]) -> int:
    """How many headings are of a kind with the cells under them, as in a table that has no headings."""
    signs = 0
    for index, heading in enumerate(header.cells[:_SEARCHED_CELLS]):
        column = [row.cells[index] for row in body[:HEAD_ROWS] if index < len(row.cells) and row.cells[index]]
        if heading and column:
            are_numbers = as_number(heading) is not None and all(as_number(cell) is not None for cell in column)
            is_sentence = heading.endswith((".", "!")) and len(heading.split()) > 2
            recurs = heading in column and len(header.cells) > 1
            signs += bool(are_numbers or is_sentence or recurs or _FILE_NAME.search(heading))
    return signs


def name_columns(header: Row, wanted: Set[str] = frozenset()) -> list[str]:
    """Blank for a column with no heading; none for those after the last heading.

    Columns that share a heading are numbered, as notes_1 and notes_2, unless the game reads that heading.
    """
    width = max(index for index, cell in enumerate(header.cells) if cell) + 1
    if width > limits.TABLE_COLUMNS:
        raise too_large(limits.TABLE_COLUMNS, "columns")
    names = [column_name(cell) for cell in header.cells[:width]]
    taken = set(names)
    for name, times in Counter(filter(None, names)).items():
        if times == 1:
            continue
        twins = [index for index, other in enumerate(names) if other == name]
        if name in wanted:
            columns = f"columns {column_letter(twins[0])} and {column_letter(twins[1])}"
            raise Fault(
                f"row {header.number}: the heading {quoted(name)} stands twice, in {columns}",
                "rename one; letter case, spaces and punctuation don't tell headings apart",
            )
        numbered = (f"{name}_{number}" for number in count(1))
        for index in twins:
            names[index] = next(each for each in numbered if each not in taken)
    return names


def find_column(typed: str, names: Sequence[str]) -> int:
    """The index of the column that has this heading, or else this letter."""
    if (name := column_name(typed)) and name in names:
        return names.index(name)
    letters = [column_letter(index) for index in range(limits.TABLE_COLUMNS)]
    # Past the headings, only capitals count: `tag` is more likely a heading than a letter.
    if typed in letters or typed.upper() in letters[: len(names)]:
        return letters.index(typed.upper())
    raise Fault(f"there is no column {quoted(typed)}", suggest(name, filter(None, names)))
