"""Which column tells the rows apart, where none is headed as their names and the first only sorts them into kinds."""

import re
from collections.abc import Collection, Sequence

from printgen.spec.game import NAME_COLUMNS, is_own_column
from printgen.spec.records import Record
from printgen.spec.values import as_number

# Among fewer rows, a repeated first value may be no more than a copied card.
_LEAST_ROWS = 6
# Different values for each row: at most so many in a column of kinds, and at least so many in one of names.
_MOST_KINDS, _LEAST_NAMES = 2 / 3, 0.8
_FILE_OR_COLOR = re.compile(r".*\.[a-z]{3,4}|icon:\S+|#[0-9a-f]{3,8}", re.IGNORECASE)


def name_rows(rows: Sequence[Record], computed: Collection[str]) -> None:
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


def _different(rows: Sequence[Record], column: str) -> set[str]:
    return {cell for row in rows if isinstance(cell := row.get(column), str) and cell}


def _is_words(cell: str) -> bool:
    return as_number(cell) is None and not _FILE_OR_COLOR.fullmatch(cell)
