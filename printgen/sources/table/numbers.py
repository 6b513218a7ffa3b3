"""Which of a card's numbers matter, where it has too many to take in at a glance."""

from collections.abc import Sequence

from printgen.sources.table import vocabulary
from printgen.sources.table.colors import colors_meant
from printgen.sources.table.contents import Column

# Columns: that a card shows in one row, and that make a set.
_FEW, _LEAST_SET = 4, 3
# On one card. More boxes than this would fill it.
_MOST_BOXES = 9
_WORTH = frozenset({"value", "points", "vp"})
# Such a number only says which cards belong together.
_GROUPINGS = frozenset({"suit", "set", "deck", "tier", "color", "type"})


def mostly_zero(stats: Sequence[Column]) -> list[Column]:
    """Such as a price in each of five goods, of which a card asks for two. Their zeros needn't print."""
    found = [
        column for column in stats if column.heading and "0" in column.distinct and _is_often_nothing(column, 1 / 3)
    ]
    return found if len(stats) > _FEW and len(found) >= _LEAST_SET else []


def color_coded(stats: Sequence[Column]) -> dict[Column, str]:
    """A set such as Price Red, Price Blue and Price Green, or Wood, Brick and Ore, each with its colour."""
    amounts = [column for column in stats if column.heading and column.term not in vocabulary.KNOWN]
    codes = colors_meant([word for column in amounts for word in column.term.split("_")])
    found = {column: codes[word] for column in amounts for word in column.term.split("_") if word in codes}
    is_a_set = len(set(found.values())) >= _LEAST_SET and all(_is_often_nothing(column, 1 / 6) for column in found)
    return found if is_a_set else {}


def main_number(stats: Sequence[Column]) -> Column | None:
    """For a card that has nothing else to show."""
    colored = color_coded(stats)
    own = [column for column in stats if column not in colored]
    scores = [column for term in vocabulary.SCORES for column in own if column.term == term]
    scores += (column for column in own if not _WORTH.isdisjoint(column.term.split("_")))
    scores += (column for column in own if _GROUPINGS.isdisjoint(column.term.split("_")))
    return next(iter([*scores, *own]), None)


def are_too_many(stats: Sequence[Column]) -> bool:
    """Whether the usual card has too many for each to have a box."""
    if not stats or not all(column.heading for column in stats):
        return False
    sparse = mostly_zero(stats)
    shown = sum(cell != "0" or column not in sparse for column in stats for cell in column.meant)
    return shown > _MOST_BOXES * len(stats[0].cells)


def _is_often_nothing(column: Column, share: float) -> bool:
    return sum(cell != "0" for cell in column.meant) <= (1 - share) * len(column.cells)
