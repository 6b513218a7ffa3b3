"""The column of a bare table that says how many copies each row makes."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import median_low
from typing import NamedTuple

from printgen.sources.table import vocabulary
from printgen.sources.table.contents import Column
from printgen.sources.table.counting import meaning_of
from printgen.spec.tables.header import COUNT_COLUMNS
from printgen.spec.values import BrokenCell, as_number

# A column with more is unlikely to be of copies.
_MOST_GUESSED = 60
_MOST_FIGURES = 3
# Copies of one card: the most in a usual deck, and what its middling card has at most.
_MOST_USUAL, _MIDDLING = 8, 4
# The rows that can show a habit.
_LEAST_ROWS = 8
_HOW_MANY = ("#", "nb", "nbre", "nombre")
_AMOUNTS = ("am", "menge")


class Copies(NamedTuple):
    column: Column | None = None
    # Those that may set the copies, where the table doesn't say.
    doubtful: Sequence[Column] = ()


def find_copies(columns: Sequence[Column]) -> Copies:
    """The heading says how likely a column is to be the copies, and its cells must bear that out."""
    named = [column for column in columns if column.name in COUNT_COLUMNS]
    if named:
        return Copies(named[0], named[:1] if len(named) > 1 else ())
    whole = [column for column in columns if _holds_small_wholes(column)]
    called_so = [column for column in columns if meaning_of(column.heading) == "copies" and _is_mostly_wholes(column)]
    likely = [column for column in whole if meaning_of(column.heading) == "likely" and not _is_mostly_zero(column)]
    sure = [column for column in called_so if column in whole and not _may_be_an_effects(column)]
    if not called_so:
        sure = [column for column in likely if _are_usual_copies(column, columns)]
    if not called_so and not likely:
        sure = [column for column in whole if column.name in _HOW_MANY and _is_mostly_one_number(column, columns)]
    if len(sure) == 1:
        return Copies(sure[0])
    counting = [column for column in whole if meaning_of(column.heading) == "counts"]
    counting = [column for column in counting if _may_count_cards(column, len(counting))]
    return Copies(None, [*called_so, *likely, *counting] or _unexplained(whole, columns))


def _unexplained(whole: Sequence[Column], columns: Sequence[Column]) -> list[Column]:
    """Small numbers under a heading such as No., or under none at either end of the table."""
    numeric = sum(as_number(column.filled[0]) is not None for column in columns)
    # The last of a row of figures is one more figure.
    ends = (*columns[:1], *(columns[-1:] if numeric <= _MOST_FIGURES else ())) if len(columns) > 1 else ()
    # Beside E, S and W, or beside Y, an N or an X is one more of those.
    initials = [column for column in columns if len(column.name) == 1 and column.name.isalpha()]
    vague = [column for column in whole if meaning_of(column.heading) == "number"]
    vague = [column for column in vague if column not in initials or len(initials) == 1]
    # Card Number is an ID or a rank, unless it keeps to a few small numbers.
    vague = [column for column in vague if "_" not in column.term or _is_mostly_one_number(column, columns)]
    unexplained = [column for column in whole if column in vague or (not column.heading and column in ends)]
    return [column for column in unexplained if _could_count(column, columns)]


def _is_mostly_zero(column: Column) -> bool:
    return 2 * column.cells.count("0") > len(column.cells)


def _may_be_an_effects(column: Column) -> bool:
    """A Card Amount that few rows have may be how many they draw."""
    return "amount" in column.term and (column.share_filled <= 0.5 or _is_mostly_zero(column))


def _are_usual_copies(column: Column, columns: Sequence[Column]) -> bool:
    """Ten repeats may be an exercise's, and an amount may be that of the effect before it."""
    numbers = [as_number(cell) or 0 for cell in column.filled]
    if column.share_filled <= 0.8 or 4 * numbers.count(0) > len(numbers):
        return False
    if column.term.startswith(_AMOUNTS):
        before = columns[: columns.index(column)]
        stands_by_itself = all(each.term in (*vocabulary.TITLES, *vocabulary.SERIALS) for each in before)
        if len(numbers) < _LEAST_ROWS or not (stands_by_itself or _has_rules_with_numbers(columns)):
            return False
    says_cards = "_" in column.term
    return says_cards or (median_low(numbers) <= _MIDDLING and not _is_rising(numbers[:_LEAST_ROWS], _LEAST_ROWS))


def _has_rules_with_numbers(columns: Sequence[Column]) -> bool:
    """Such rules need no column for their amounts."""
    rules = [column for column in columns if column.term in (*vocabulary.RULES, *vocabulary.DESCRIPTIONS)]
    worded = ([cell for cell in column.filled if " " in cell and any(map(str.isdigit, cell))] for column in rules)
    is_sorted_by_effect = any(column.mean_length < _MOST_USUAL * 2 for column in rules)
    return not is_sorted_by_effect and any(4 * len(cells) > len(columns[0].cells) for cells in worded)


def _is_mostly_one_number(column: Column, columns: Sequence[Column]) -> bool:
    """As no IDs and no ranks are."""
    usual = max(map(column.cells.count, column.distinct))
    is_small = all(1 <= (as_number(cell) or 0) <= _MOST_USUAL for cell in column.cells)
    return is_small and 2 * usual > len(column.cells) >= _LEAST_ROWS and _could_count(column, columns)


def _may_count_cards(column: Column, such_columns: int) -> bool:
    """Unit Count may be the copies. Several such columns count what is on the card."""
    if 4 * column.cells.count("0") > len(column.cells) or column.share_filled < 0.5:
        return False
    return such_columns <= _MOST_FIGURES or "count" not in column.term.split("_")


def _holds_small_wholes(column: Column) -> bool:
    cells = [cell for cell in dict.fromkeys(column.filled) if not isinstance(cell, BrokenCell)]
    return bool(cells) and all(as_number(cell) in range(_MOST_GUESSED + 1) and cell[0] != "+" for cell in cells)


def _is_mostly_wholes(column: Column) -> bool:
    return _holds_small_wholes(column) or 2 * sum(map(str.isdecimal, column.filled)) > len(column.filled)


def _is_rising(numbers: list[float], least: int = 2) -> bool:
    return len(numbers) >= least and numbers == sorted(set(numbers))


def _runs_through_suits(numbers: list[float]) -> bool:
    """As 1, 2, 3, 1, 2, 3 does."""
    steps = [after == before + 1 for before, after in pairwise(numbers)]
    return len(numbers) >= _LEAST_ROWS and 3 * sum(steps) > 2 * len(steps)


def _could_count(column: Column, columns: Sequence[Column]) -> bool:
    """IDs rise. Ranks are all that tells their cards apart."""
    numbers = [as_number(cell) or 0 for cell in column.filled]
    has_names = any(2 * len(other.distinct) > len(other.cells) for other in columns if other is not column)
    return (
        has_names
        and not _is_rising(numbers)
        and not _runs_through_suits(numbers)
        and column.share_filled > 0.8
        and set(numbers) != {1}
    )
