"""Whether a pasted block starts with headings, and which column each of them means."""

from collections.abc import Sequence

from printgen.sources.table.headings import KNOWN, find_headings
from printgen.spec.tables.grid import HEAD_ROWS, Row
from printgen.spec.tables.header import COUNT_COLUMNS, column_name, evidence
from printgen.spec.values import as_number

Block = Sequence[Sequence[str]]


def are_own_headings(texts: Sequence[str], names: Sequence[str], start: int) -> bool:
    """One such word may be a card's name, unless it would go under that very heading."""
    pasted = [column_name(text) for text in texts]
    is_in_place = any(name and name == own for name, own in zip(pasted, names[start:], strict=False))
    return is_in_place or sum(name in names for name in pasted if name) > 1


def may_be_headings(block: Block, brings_columns: bool) -> bool:
    """A block that fits a table in use is taken for cards, unless it starts with nothing but usual headings."""
    rows = [Row(number, [text.strip() for text in texts]) for number, texts in enumerate(block[:HEAD_ROWS], 1)]
    filled = sum(map(bool, rows[0].cells))
    if filled > 1 and evidence(rows[0], KNOWN) == filled:
        return True
    return brings_columns and filled > 0 and (find_headings(rows).number == 1 or _is_a_word_over_phrases(rows))


def _is_a_word_over_phrases(rows: Sequence[Row]) -> bool:
    """As Dare is over a list of dares."""
    first, *rest = (len(" ".join(row.cells).split()) for row in rows)
    return first == 1 and all(words > 2 for words in rest)


def naming_column(block: Block, names: Sequence[str]) -> int | None:
    """If the block lacks the table's column of names, its Title or else its first new column of words stands in."""
    pasted = [column_name(heading) for heading in block[0]]
    if "name" not in names or "name" in pasted:
        return None
    new = [index for index, name in enumerate(pasted) if name and name not in (*names, *COUNT_COLUMNS)]
    worded = [index for index in new if _has_words(block[1:], index)]
    return min(worded, key=lambda index: pasted[index] not in ("title", "card_name"), default=None)


def _has_words(rows: Block, column: int) -> bool:
    return any(text.strip() and as_number(text) is None for texts in rows for text in texts[column : column + 1])
