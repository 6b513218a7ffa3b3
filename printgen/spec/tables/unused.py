"""Filled rows that are no items: totals, and tick boxes that run on below the last item."""

import math
import re
from collections.abc import Mapping, Sequence

from printgen.spec.records import Record
from printgen.spec.values import as_number

# As spreadsheets and scripts save it. In another letter case, it may be a word on a card.
_UNTICKED = frozenset({"FALSE", "false", "FALSCH", "FAUX", "FALSO", "ONWAAR", "FAŁSZ", "ЛОЖЬ", "☐"})
_TOTAL_WORDS = (
    r"(?:sub-? ?|grand )?totals?|sum|summe|gesamt|insgesamt|zwischensumme|totale|totaal|totalt|suma|somme|soma|razem"
    r"|итого|всего|合計|合计|总计|σ"
)
_THINGS = r"(?:of |# ?|no\.? |number of )?(?:cards?|count|qty|quantity|copies|deck|karten|cartes|cartas)"
# These are slow to compile, and few tables need them.
_TOTAL = rf"(?i)(?:{_THINGS} )?(?:{_TOTAL_WORDS})(?: {_THINGS})? ?[:=]?"
_LIKE_A_TOTAL = rf"(?i).*\b(?:{_TOTAL_WORDS})\b"
_LONGEST_LABEL = 40
# With fewer rows above it, a bare number may equal their sum by chance.
_LEAST_SUMMED = 3


def is_blank(cell: object) -> bool:
    """An unticked box is as good as blank."""
    return cell == "" or (isinstance(cell, str) and cell in _UNTICKED)


def unticked_rows(rows: Sequence[Record], count_column: str | None) -> list[Record]:
    """Those with only unticked boxes, and the zeros of any formulas beside them."""
    found = []
    for row in rows:
        if _UNTICKED.isdisjoint(row.values()):
            continue
        is_empty = all(is_blank(cell) or cell == "0" for cell in row.values())
        # A deck of TRUE and FALSE cards lacks nothing in such a row.
        if is_empty and any(not cell for name, cell in row.items() if name != count_column):
            found.append(row)
    return found


def total_rows(rows: Sequence[Record], count_column: str | None) -> tuple[list[Record], list[Record]]:
    """Those that are labelled as totals and add up the rows above them, and those that show only one of the two."""
    sure, doubtful = [], []
    whole, section = _Sums(count_column), _Sums(count_column)
    for row in rows:
        words = _words_in(row, most=2)
        if whole.rows and len(words) < 2:
            label = "".join(words)
            if not label and row is rows[-1] and _is_bare_total(row, whole, rows[0]):
                sure.append(row)
                continue
            if re.match(_LIKE_A_TOTAL, label[:_LONGEST_LABEL]):
                is_named = bool(re.fullmatch(_TOTAL, label))
                adds_up = whole.are_in(row) or section.are_in(row)
                if is_named and adds_up:
                    sure.append(row)
                    section = _Sums(count_column)
                    continue
                if adds_up or (is_named and any(as_number(cell) is not None for cell in row.values())):
                    doubtful.append(row)
                    continue
        whole.add(row)
        section.add(row)
    return sure, doubtful


def _words_in(row: Record, most: int) -> list[str]:
    words = []
    for cell in row.values():
        is_wordy = cell[:1].isalpha() or (
            not cell.isdigit() and as_number(cell) is None and any(map(str.isalpha, cell))
        )
        if is_wordy and cell not in _UNTICKED:
            words.append(cell)
            if len(words) == most:
                break
    return words


def _is_bare_total(row: Record, sums: "_Sums", first: Record) -> bool:
    """A last row of numbers alone, where the items have names."""
    return sums.rows >= _LEAST_SUMMED and bool(_words_in(first, most=1)) and sums.are_in(row)


class _Sums:
    """What the columns of some rows add up to. They are added only when asked for, as few tables have totals."""

    def __init__(self, count_column: str | None) -> None:
        self._count_column = count_column
        self._waiting: list[Record] = []
        self._sums: dict[str, float] = {}
        self._blank_counts = 0
        self.rows = 0

    def add(self, row: Record) -> None:
        self._waiting.append(row)
        self.rows += 1

    def are_in(self, row: Mapping[str, str]) -> bool:
        """Whether some cell of the row is the sum of its column, or the number of the rows."""
        self._catch_up()
        for name, cell in row.items():
            if number := as_number(cell):
                total = self._sums.get(name)
                if total is None and number == self.rows:
                    return True
                # A blank count is one copy.
                blanks = self._blank_counts if name == self._count_column else 0
                if total is not None and (math.isclose(number, total) or number == total + blanks):
                    return True
        return False

    def _catch_up(self) -> None:
        for row in self._waiting:
            self._blank_counts += row.get(self._count_column or "") == ""
            for name, cell in row.items():
                if (number := as_number(cell)) is not None:
                    self._sums[name] = self._sums.get(name, 0) + number
        self._waiting.clear()
