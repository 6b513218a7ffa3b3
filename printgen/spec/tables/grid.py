"""Rows of cells, as each format's reader gives them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence, Set
from typing import NamedTuple

from printgen.base import limits
from printgen.base.problems import Fault, LimitFault

# How many filled rows are searched for the headings.
HEAD_ROWS = 30
MOST_ROWS = limits.PIECES + HEAD_ROWS
# One mistake, such as the wrong column for counts, can spoil every row.
MOST_PROBLEMS = 20
_MOST_MARKS = 100


class Row(NamedTuple):
    """A row that isn't blank. `number` is a spreadsheet's, to which a cell's line breaks add nothing."""

    number: int
    cells: list[str]
    # On which it starts in a text file.
    line: int = 0


class Cells(NamedTuple):
    """What a CSV file or one worksheet holds."""

    rows: list[Row]
    sheet: str = ""
    # The part of the workbook that holds each picture, by the text of its cells.
    pictures: Mapping[str, str] = {}
    # How many pictures lie in no row, or over a cell's text.
    loose_pictures: int = 0
    # Rows by their numbers, and columns by their indexes.
    hidden_rows: Set[int] = frozenset()
    hidden_columns: Set[int] = frozenset()


class Overlay(NamedTuple):
    """A picture that lies over a worksheet, with the cell in which it starts."""

    row: int
    column: int
    text: str


class Unprintable(str):
    """A workbook's cell that has no text to print."""

    reason: str
    hint: str


def unprintable(text: str, reason: str, hint: str) -> Unprintable:
    cell = Unprintable(text)
    cell.reason, cell.hint = reason, hint
    return cell


def error_value(text: str) -> Unprintable:
    return unprintable(text, f"holds the error {text[:20]}", "mend its formula in the spreadsheet")


def unsaved_formula() -> Unprintable:
    hint = "open the workbook in a spreadsheet program, recalculate it and save it"
    return unprintable("=?", "is a formula with no saved value", hint)


def normalized(text: str) -> str:
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if text.isascii():
        return text
    # Composing takes time by the square of a run of accents.
    if len(text) > _MOST_MARKS:
        marks = "".join(c for c in set(text) if unicodedata.combining(unicodedata.normalize("NFD", c)[0]))
        if marks and re.search(f"(?<![{marks}])[{marks}]{{{_MOST_MARKS}}}", text):
            raise Fault(f"a letter in the table has {_MOST_MARKS} accents or more", "remove them")
    return unicodedata.normalize("NFC", text)


def column_letter(index: int) -> str:
    return (column_letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def too_large(limit: int, what: str) -> LimitFault:
    return LimitFault(
        f"the table is over the limit of {limit:,} {what}", "delete what the game doesn't use, or split it"
    )


class Grid:
    """Gathers a worksheet's cells, and refuses a range that would expand past the limits."""

    def __init__(self) -> None:
        self._rows: dict[int, list[str]] = {}
        self._cells = self._characters = self._taken = 0

    def put(self, row: int, column: int, text: str, down: int = 1, across: int = 1) -> None:
        if not text:
            return
        end = column + across
        if end > limits.TABLE_COLUMNS:
            raise too_large(limits.TABLE_COLUMNS, "columns")
        if down > MOST_ROWS:
            raise too_large(limits.PIECES, "rows")
        self._characters += len(text) * down * across
        if self._characters > limits.TABLE_BYTES:
            raise too_large(limits.TABLE_BYTES, "characters")
        for number in range(row, row + down):
            cells = self._rows.setdefault(number, [])
            self._cells += max(across, end - len(cells))
            if self._cells > limits.TABLE_CELLS:
                raise too_large(limits.TABLE_CELLS, "cells")
            cells += [""] * (column - len(cells))
            cells[column:end] = [text] * across
        if self._taken + len(self._rows) > MOST_ROWS:
            raise too_large(limits.PIECES, "rows")

    def merge_down(self, row: int, column: int, last_row: int) -> None:
        """A cell that is merged over several rows belongs to each that has other cells."""
        if last_row > row and column < len(cells := self._rows.get(row, [])):
            self._cells += last_row - row
            if self._cells > limits.TABLE_CELLS:
                raise too_large(limits.TABLE_CELLS, "cells")
            for number in filter(self._rows.__contains__, range(row + 1, last_row + 1)):
                self.put(number, column, cells[column])

    def put_overlays(self, overlays: Sequence[Overlay]) -> int:
        """Each picture fills the blank cell that it lies over. Gives the number of those that fill none."""
        first_row = min(self._rows, default=0)
        typed = Counter(column for cells in self._rows.values() for column, text in enumerate(cells) if text)
        in_cell = Counter((overlay.row, overlay.column) for overlay in set(overlays))
        loose = 0
        for row, column, text in sorted(set(overlays)):
            cells = self._rows.get(row, [])
            is_filled = column < len(cells) and cells[column]
            # A picture alone makes a row only under a heading of its own: otherwise it is a logo or a chart.
            is_in_a_row = cells or (typed[column] == 1 and row - 1 in self._rows)
            if row <= first_row or is_filled or not is_in_a_row:
                loose += 1
            elif in_cell[row, column] > 1:
                self.put(row, column, unprintable("(pictures)", "holds several pictures", "give each its own cell"))
            else:
                self.put(row, column, text)
        return loose

    def take_rows(self) -> list[Row]:
        """Leaves the grid empty for the next worksheet, which shares the limits."""
        rows, self._rows = self._rows, {}
        self._taken += len(rows)
        return [Row(*row) for row in sorted(rows.items())]
