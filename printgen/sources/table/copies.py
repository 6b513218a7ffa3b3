"""The column of a bare table that says how many copies each row makes."""

from collections.abc import Sequence
from typing import NamedTuple

from printgen.sources.table import vocabulary
from printgen.sources.table.contents import Column
from printgen.spec.tables.counts import means_copies
from printgen.spec.tables.header import COUNT_COLUMNS
from printgen.spec.values import BrokenCell, as_number

# Each means copies in one table, and money, a rank or an ID in the next.
_AMOUNTS = frozenset({"amount", "amt", "menge", "cantidad"})
_NUMBERS = frozenset({"#", "n", "x", "num", "number", "no", "nb", "nr", "times", "total"})
_REPEATS = frozenset(
    {"freq", "frequency", "occurrences", "occurences", "instances", "iterations", "duplicates", "multiplicity"}
    | {"repetitions", "repeats", "frequenz", "häufigkeit", "fréquence", "frecuencia", "repeticiones"}
    | {"數量", "张数", "張數", "매수", "수량"}
)
_UNSPACED_AMOUNTS = ("数量", "數量", "枚数", "张数", "張數")
# A column with more is unlikely to be of copies.
_MOST_GUESSED = 60
_MOST_FIGURES = 3
# Copies of one card in a usual deck, and the rows that can show a habit.
_MOST_USUAL, _LEAST_ROWS = 8, 8
_OF_CARDS = frozenset(
    {"card", "cards", "item", "deck", "of", "no", "num", "number", "in", "per", "print", "to", "total"}
)
_OTHER_THINGS = frozenset({"player", "word", "letter", "dice", "die", "turn", "round", "hit", "target", "draw", "pick"})
_OF_LIMITS = frozenset({"max", "maximum", "min", "minimum", "limit"})


class Copies(NamedTuple):
    column: Column | None = None
    # Those that may set the copies, where the table doesn't say.
    doubtful: Sequence[Column] = ()


def find_copies(columns: Sequence[Column]) -> Copies:
    named = [column for column in columns if column.name in COUNT_COLUMNS]
    if named:
        return Copies(named[0], named[:1] if len(named) > 1 else ())
    whole = [column for column in columns if _holds_small_wholes(column)]
    alike = [column for column in whole if means_copies(column.term) and column.name not in vocabulary.COSTS]
    plain = [column for column in alike if _is_plain(column.term)]
    plain += (column for column in whole if column.term in _REPEATS and _could_count(column, columns))
    plain += (column for column in whole if column.name == "#" and _is_mostly_one_number(column, columns))
    if len(plain) == 1:
        return Copies(plain[0])
    # Several such columns count what is on the card.
    counting = [column for column in alike if _counts_a_thing(column.term)]
    alike = [column for column in alike if column not in counting or _may_count_cards(column, len(counting))]
    numeric = sum(as_number(column.filled[0]) is not None for column in columns)
    # The last of a row of figures is one more figure.
    ends = (*columns[:1], *(columns[-1:] if numeric <= _MOST_FIGURES else ())) if len(columns) > 1 else ()
    # Beside E, S and W, or beside Y, an N or an X is one more of those.
    initials = [column for column in columns if len(column.name) == 1 and column.name.isalpha()]
    vague = [column for column in whole if column.name in _NUMBERS and (column not in initials or len(initials) == 1)]
    vague += (column for column in whole if column.term.endswith(_UNSPACED_AMOUNTS))
    unexplained = [column for column in whole if column in vague or (not column.heading and column in ends)]
    return Copies(None, alike or [column for column in unexplained if _could_count(column, columns)])


def _is_plain(term: str) -> bool:
    """Card Count can only be copies."""
    return term not in _AMOUNTS and not _counts_a_thing(term)


def _is_mostly_one_number(column: Column, columns: Sequence[Column]) -> bool:
    """As no IDs and no ranks are."""
    usual = max(map(column.cells.count, column.distinct))
    is_small = all(1 <= (as_number(cell) or 0) <= _MOST_USUAL for cell in column.cells)
    return is_small and 2 * usual > len(column.cells) >= _LEAST_ROWS and _could_count(column, columns)


def _counts_a_thing(term: str) -> bool:
    words = set(term.split("_"))
    return not words.isdisjoint(COUNT_COLUMNS) and not words <= {*COUNT_COLUMNS, *_OF_CARDS}


def _may_count_cards(column: Column, such_columns: int) -> bool:
    """Unit Count may be the copies, but Player Count is none."""
    if 4 * column.cells.count("0") > len(column.cells) or column.share_filled < 0.5:
        return False
    words = {word.removesuffix("s") for word in column.term.split("_")}
    return words.isdisjoint(_OTHER_THINGS | _OF_LIMITS) and (such_columns <= _MOST_FIGURES or "count" not in words)


def _holds_small_wholes(column: Column) -> bool:
    cells = [cell for cell in dict.fromkeys(column.filled) if not isinstance(cell, BrokenCell)]
    return bool(cells) and all(as_number(cell) in range(_MOST_GUESSED + 1) and cell[0] != "+" for cell in cells)


def _could_count(column: Column, columns: Sequence[Column]) -> bool:
    """IDs rise. Ranks are all that tells their cards apart."""
    numbers = [as_number(cell) or 0 for cell in column.filled]
    is_rising = len(numbers) > 1 and numbers == sorted(set(numbers))
    has_names = any(2 * len(other.distinct) > len(other.cells) for other in columns if other is not column)
    return has_names and not is_rising and column.share_filled > 0.8 and set(numbers) != {1}
