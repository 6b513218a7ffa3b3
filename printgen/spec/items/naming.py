"""Which columns tell the rows apart, where they have no names or share them."""

import re
from collections.abc import Collection, Sequence

from printgen.spec.game import NAME_COLUMNS, is_own_column, name_from
from printgen.spec.records import Record
from printgen.spec.values import as_number

# Among fewer rows, a repeated first value may be no more than a copied card.
_LEAST_ROWS = 6
# Different values for each row: at most so many in a column of kinds, and at least so many in one of names.
_MOST_KINDS, _LEAST_NAMES = 2 / 3, 0.8
# What is added to a shared name has to fit under a thumbnail.
_MOST_MARKS, _LONGEST_MARK = 2, 20
_FILE_OR_COLOR = re.compile(r".*\.[a-z]{3,4}|icon:\S+|#[0-9a-f]{3,8}", re.IGNORECASE)


def name_rows(rows: Sequence[Record], computed: Collection[str]) -> None:
    _choose_naming_column(rows, computed)
    namesakes: dict[str, list[Record]] = {}
    for row in rows:
        namesakes.setdefault(name_from(row), []).append(row)
    for name, alike in namesakes.items():
        if name and len(alike) > 1:
            _tell_apart(alike, computed)


def _choose_naming_column(rows: Sequence[Record], computed: Collection[str]) -> None:
    """So a quiz's cards go by their questions, although its table starts with their categories."""
    if len(rows) < _LEAST_ROWS or any(row.get(column) for row in rows for column in NAME_COLUMNS):
        return
    columns = [column for column in rows[0] if column not in computed and not is_own_column(column)]
    if not columns or len(_different(rows, columns[0])) > _MOST_KINDS * len(rows):
        return
    for column in columns[1:]:
        if sum(map(_is_words, _different(rows, column))) >= _LEAST_NAMES * len(rows):
            for row in rows:
                row.named_by = column
            return


def _tell_apart(rows: Sequence[Record], computed: Collection[str]) -> None:
    """So the cards of a suit also go by their ranks."""
    columns: list[str] = []
    told = 1
    for column in rows[0]:
        if column in computed or is_own_column(column) or not all(_is_a_mark(row.get(column, "")) for row in rows):
            continue
        different = len({tuple(row.get(each, "") for each in (*columns, column)) for row in rows})
        if different > told and len(columns) < _MOST_MARKS:
            columns.append(column)
            told = different
    for row in rows:
        row.told_by = columns


def _is_a_mark(cell: object) -> bool:
    return isinstance(cell, str) and len(cell) <= _LONGEST_MARK and not _FILE_OR_COLOR.fullmatch(cell)


def _different(rows: Sequence[Record], column: str) -> set[str]:
    return {cell for row in rows if isinstance(cell := row.get(column), str) and cell}


def _is_words(cell: str) -> bool:
    return as_number(cell) is None and not _FILE_OR_COLOR.fullmatch(cell)
