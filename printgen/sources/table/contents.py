"""The cells of a table file's worksheets, as columns under their headings."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from printgen.base.frozen import frozen
from printgen.base.problems import Fault, quoted, suggest
from printgen.sources.table import vocabulary
from printgen.sources.table.headings import KNOWN, is_a_note, near_width, stacked_tables, with_groups
from printgen.spec.game import EMBLEM_COLUMN
from printgen.spec.tables import Table, TableSpec, make_table, read_cells
from printgen.spec.tables.grid import HEAD_ROWS, Cells, Row, column_letter
from printgen.spec.tables.header import COUNT_COLUMNS, column_name, find_header, name_columns
from printgen.spec.tables.options import EVERY_SHEET
from printgen.spec.validation import validate
from printgen.spec.values import Map

WIDE = re.compile("[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7a3]")
# No worksheet can have a colon in its name.
_OF_A_PART = ": "
# Rows of remarks, above the headings.
_LONGEST_PREAMBLE = 6
# The layout needs these names for itself.
_RESERVED = ("data", "accent", "tint", EMBLEM_COLUMN, "parent_height")
_LAYOUT_NAMES = (*_RESERVED, "item", "label", "value", "each", "height", "fill", "letters")


@frozen(eq=False)
class Column:
    name: str
    # Blank in a table that has no headings.
    heading: str
    position: int
    cells: Sequence[str]
    # The row of each cell.
    lines: Sequence[int]
    # Past so many empty columns with no headings that it may be no part of the table.
    is_far_off: bool = False

    @cached_property
    def term(self) -> str:
        """Its heading, as the vocabulary would spell it."""
        return vocabulary.term_of(self.heading)

    @cached_property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @cached_property
    def distinct(self) -> list[str]:
        """In lower case."""
        return list(dict.fromkeys(cell.lower() for cell in self.filled))

    @cached_property
    def fillers(self) -> list[str]:
        """Those of `distinct` that stand in for a blank. A rare None is an answer, or a card's name."""
        usual = Counter(cell.lower() for cell in self.filled)
        words = vocabulary.NOTHING if "true" in usual else (*vocabulary.NOTHING, "false")
        found = [cell for cell in usual if cell in words and 12 * usual[cell] > len(self.cells) and usual[cell] > 1]
        if 2 * usual["no"] > len(self.cells) and "yes" not in usual:
            found.append("no")
        # Among other signs, a dash is a minus.
        are_signs = not usual.keys().isdisjoint("+=")
        return found + [cell for cell in usual if cell in vocabulary.BLANKS and not are_signs]

    @cached_property
    def meant(self) -> list[str]:
        """The filled cells that aren't fillers."""
        return [cell for cell in self.filled if cell.lower() not in self.fillers]

    @cached_property
    def longest(self) -> int:
        return max(map(_length, self.filled), default=0)

    @cached_property
    def mean_length(self) -> float:
        return sum(map(_length, self.filled)) / max(1, len(self.filled))

    @property
    def share_filled(self) -> float:
        return len(self.filled) / len(self.cells)

    @property
    def letter(self) -> str:
        return column_letter(self.position)

    def __str__(self) -> str:
        return self.heading or f"column {self.letter}"


def _length(cell: str) -> int:
    """A character of Chinese, Japanese or Korean takes the room of two, and says more."""
    return len(cell) if cell.isascii() else len(cell) + len(WIDE.findall(cell))


def joined(columns: Sequence[Column]) -> Column:
    """One column of several worksheets."""
    cells = [cell for column in columns for cell in column.cells]
    return replace(columns[0], cells=cells, lines=[line for column in columns for line in column.lines])


@frozen
class Contents:
    """One worksheet."""

    cells: Cells
    table: Table
    # Only those that hold something.
    columns: list[Column]
    # The table keys that make a game file read it the same way.
    keys: dict[str, Any]

    @property
    def lies_above_its_headings(self) -> bool:
        """Whether most of it does, and wouldn't print."""
        above = [row for row in self.cells.rows if row.number < self.table.headings.location.line]
        return len(above) >= max(_LONGEST_PREAMBLE, len(self.table.rows))


def _is_a_workbook(path: Path) -> bool:
    return path.suffix.lower() not in (".csv", ".tsv", ".tab", ".txt")


def _read_worksheets(path: Path, encoding: str, names: Sequence[str]) -> list[Cells]:
    spec = _spec(path, sheet=list(names) or EVERY_SHEET, encoding=encoding)
    try:
        # With no names wanted, every filled worksheet is given.
        return read_cells(path, spec, frozenset() if _is_a_workbook(path) else KNOWN)
    except Fault as fault:
        raise type(fault)(fault.message, _with_options(fault.hint), fault.location) from None


def _with_options(hint: str) -> str:
    """Somebody who has no game file can't add a key to it."""
    hint = re.sub(r"\{file: .*, encoding: (.*)\}$", r"--encoding \1", hint)
    return (
        hint.replace("`encoding`", "--encoding").replace("with `sheet`", "with --sheet").replace("`sheet`", "--sheet")
    )


def _spec(path: Path, **keys: Any) -> TableSpec:
    return validate(TableSpec, Map(file=path.name, **keys))


def read_contents(cells: Cells, path: Path, header_row: int, given: Sequence[str] = (), **choices: Any) -> Contents:
    """`given` are headings for a table that has none, and `choices` are table keys that leave rows or columns out."""
    header = next((row for row in cells.rows if row.number == header_row), None)
    if header_row and not header:
        raise Fault(f"row {header_row} is blank", "give the row of the headings with --header-row")
    body = [row for row in cells.rows if row.number > header_row]
    typed = header.cells if header else []
    has_headings = header is not None and not is_a_note(header, body)
    own_names = name_columns(header) if header and has_headings else []
    is_csv = not _is_a_workbook(path) and has_headings
    names = _names_for(own_names or _names_given(given), body, is_csv, width=len(typed))
    keys: dict[str, Any] = {}
    # Headings that stand twice are numbered only while no layout reads them, and another deck's may.
    has_twins = any(name != column_name(heading) for name, heading in zip(own_names, typed, strict=False))
    if names != own_names or has_twins:
        keys["headings"] = names
    if header and (keys or cells.rows[find_header(cells.rows, _names_read(names), 0)] != header):
        keys["header_row"] = header_row
    stated = keys | choices | ({"header_row": header_row} if header else {})
    counts = [name for name in names if name in COUNT_COLUMNS and name not in choices.get("ignore_columns", ())]
    # Reading the game finds its problems again.
    table = make_table(cells, path, _spec(path, count_column=next(iter(counts), "none"), **stated), frozenset(), [])
    lines = [row.location.line for row in table.rows]
    above = next((row for row in cells.rows[:HEAD_ROWS] if row.number == header_row - 1), None)
    headings = with_groups(header, above) if header and has_headings else []
    width = near_width([position for position, _ in table.headings.columns.values()])
    columns = []
    for name, (position, _) in table.headings.columns.items():
        heading = headings[position] if position < len(headings) else ""
        columns.append(Column(name, heading, position, [row[name] for row in table.rows], lines, position >= width))
    return Contents(cells, table, [column for column in columns if column.filled], keys | choices)


def _names_given(headings: Sequence[str]) -> list[str]:
    """Blank for one that stands twice, or that would mean something to the layout."""
    names = [column_name(heading) for heading in headings]
    taken = {*_LAYOUT_NAMES, *COUNT_COLUMNS}
    return [name if can_be_named(name) and names.count(name) == 1 and name not in taken else "" for name in names]


def _names_for(own_names: list[str], body: Sequence[Row], is_csv: bool, width: int) -> list[str]:
    """A name for each filled column that has no heading, and another for one whose heading the layout needs."""
    filled = {index for row in body for index, cell in enumerate(row.cells) if cell}
    # In a CSV file, a few cells past the headings have been pushed there by a stray separator.
    if is_csv and any(len(row.cells) <= width for row in body):
        filled = {index for index in filled if index < width}
    taken = set(_RESERVED)
    # The layout reads such columns through `item`.
    if any(name and (not can_be_named(name) or any(map(str.isdigit, name))) for name in own_names):
        taken.add("item")
    names = [f"{name}_column" if name in taken else name for name in own_names]
    names += [""] * (max(filled, default=0) + 1 - len(names))
    for index in filled:
        names[index] = names[index] or f"column_{column_letter(index).lower()}"
    return names


def _names_read(names: Sequence[str]) -> set[str]:
    return {*filter(can_be_named, names), *_LAYOUT_NAMES, *COUNT_COLUMNS}


def can_be_named(name: str) -> bool:
    """Whether an expression can read the column as {{ name }}."""
    keywords = ("and", "or", "not", "in", "is", "if", "else", "true", "false", "none")
    return name.isidentifier() and name not in keywords


def own_name(name: str) -> str:
    """Of a part, without its worksheet's."""
    return name.rpartition(_OF_A_PART)[2]


class TableFile:
    """Reads each worksheet once, however often it is asked for."""

    def __init__(self, path: Path, encoding: str) -> None:
        self.path, self._encoding = path, encoding
        self._cells: dict[str, Cells] = {}
        self.part_numbers: dict[str, int] = {}
        self._contents: dict[tuple[str, int], Contents] = {}

    def worksheets(self, names: Sequence[str] = ()) -> list[Cells]:
        """Those that are named, or else all that are filled and shown. A CSV file's has a blank name."""
        if names and self._cells.keys() >= set(names):
            return [self._cells[name] for name in names]
        wholes = dict.fromkeys(map(self.worksheet_of, names))
        found = _read_worksheets(self.path, self._encoding, list(filter(None, wholes)))
        self._cells |= {cells.sheet: cells for cells in found}
        if not any(_OF_A_PART in name for name in names):
            return found
        for cells in found:
            self.parted(cells)
        if unknown := [name for name in names if name not in self._cells]:
            raise Fault(f"there is no worksheet {quoted(unknown[0])}", suggest(unknown[0], self._cells))
        return [self._cells[name] for name in names]

    def parted(self, cells: Cells) -> list[Cells]:
        """Tables that stand one below another, each as a worksheet with a name such as "Cards: Heroes"."""
        if _OF_A_PART in cells.sheet or not (tables := stacked_tables(cells.rows)):
            return [cells]
        parts = []
        for number, (title, rows) in enumerate(tables.items(), 1):
            name = f"{cells.sheet or self.path.name}{_OF_A_PART}{title}"
            self._cells[name], self.part_numbers[name] = cells._replace(rows=rows, sheet=name), number
            parts.append(self._cells[name])
        return parts

    def worksheet_of(self, name: str) -> str:
        """The file's own name for it, or for the worksheet that it is a part of."""
        whole = name.partition(_OF_A_PART)[0]
        return "" if whole == self.path.name and whole != name else whole

    def contents(self, cells: Cells, header_row: int) -> Contents:
        key = cells.sheet, header_row
        if key not in self._contents:
            self._contents[key] = read_contents(cells, self.path, header_row)
        return self._contents[key]
