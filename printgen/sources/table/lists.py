"""Whether a table's columns are separate lists, as in party games, where a row means nothing."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Literal

from printgen.sources.table import vocabulary
from printgen.sources.table.contents import Column
from printgen.sources.table.pictures import names_files

# Each of these says something about the rest of its row.
_OF_ONE_CARD = frozenset(
    {
        *vocabulary.TITLES,
        *vocabulary.RULES,
        *vocabulary.DESCRIPTIONS,
        *vocabulary.FLAVOR,
        *vocabulary.LANGUAGES,
        *vocabulary.NOTES,
        *vocabulary.PICTURES,
        *vocabulary.SERIALS,
    }
).difference(vocabulary.KINDS_OF_ENTRY, ("question", "prompt"))
# In entries: of a list, and of one whose order can't be chance.
_SHORTEST, _SHORTEST_SORTED = 3, 15
# With fewer entries, little paper is at stake.
_SHORTEST_UNKNOWN = 5
_SIDES = ("left", "right", "top", "bottom")
_MOSTLY = 0.8
# Entries that are this many times longer than the first column's may describe them.
_LONGER = 2.5


def are_lists(columns: Sequence[Column]) -> Literal["yes", "maybe", "no"]:
    if len(columns) < 2 or not all(map(_is_a_list, columns)) or any(map(_belongs_to_a_row, columns)):
        return "no"
    first, *others = columns
    lengths = [len(column.filled) for column in columns]
    are_of_kinds = 2 * sum(vocabulary.names_a_list(column.heading) for column in columns) > len(columns)
    may_describe = any(column.mean_length > _LONGER * first.mean_length for column in others)
    # One card's line would be called Animal.
    are_plurals = are_of_kinds and not may_describe and all(column.term.endswith("s") for column in columns)
    if are_plurals or all(map(_names_a_deck, columns)) or _are_sorted_apart(columns):
        return "yes"
    if max(lengths) - min(lengths) < 2:
        return "maybe" if (are_of_kinds and not may_describe) or _are_of_one_sort(columns) else "no"
    # Rows with no first cell can't be about it.
    if max(lengths) > lengths[0] + 1:
        return "maybe" if may_describe and not are_of_kinds else "yes"
    if may_describe or any(column.term in vocabulary.BACKS for column in others):
        return "no"
    if are_of_kinds or (len(set(lengths)) > 2 and lengths != sorted(lengths, reverse=True)):
        return "yes"
    # Such as a word and its clues, of which a few rows have one more.
    return "no" if lengths[0] == lengths[1] else "maybe"


def _are_of_one_sort(columns: Sequence[Column]) -> bool:
    """Entries of a like length, under headings that don't say how they belong together, as Side A and Side B do."""
    words = [set(column.term.split("_")) for column in columns]
    if not all(column.heading for column in columns) or set.intersection(*words):
        return False
    if any(not own.isdisjoint(vocabulary.KNOWN.difference(vocabulary.KINDS_OF_ENTRY).union(_SIDES)) for own in words):
        return False
    lengths = [column.mean_length for column in columns]
    return max(lengths) <= _LONGER * min(lengths) and len(columns[0].filled) >= _SHORTEST_UNKNOWN


def _is_a_list(column: Column) -> bool:
    """Different words, one under another from the top."""
    count = len(column.filled)
    if count < _SHORTEST or not all(column.cells[:count]) or len(column.distinct) < _MOSTLY * count:
        return False
    return sum(any(map(str.isalpha, cell)) for cell in column.filled) >= _MOSTLY * count and not names_files(column)


def _belongs_to_a_row(column: Column) -> bool:
    """Such as Hero Name and Clue 2."""
    is_numbered = bool(re.search(r"\d", column.heading)) and not column.term.startswith(("level", "round", "deck"))
    return is_numbered or column.term in _OF_ONE_CARD or column.term.endswith("_name")


def _names_a_deck(column: Column) -> bool:
    return column.term.endswith(("_cards", "_deck")) or column.term.removesuffix("s") in vocabulary.DECKS


def _are_sorted_apart(columns: Sequence[Column]) -> bool:
    """Rows can keep only one column in alphabetical order, unless they are a card for each letter."""
    in_order = []
    for column in columns:
        initials = [re.sub(r"^(?:an?|the) ", "", cell.lower())[0] for cell in column.filled]
        rises = sum(before < after for before, after in pairwise(initials))
        falls = sum(before > after for before, after in pairwise(initials))
        if len(initials) >= _SHORTEST_SORTED and rises > 3 * (falls + 1):
            in_order.append(initials)
    return len(in_order) > 1 and 2 * sum(map(str.__eq__, *in_order[:2])) < min(map(len, in_order))
