"""Telling a slip of the fingers from another word."""

from collections import Counter

# In a shorter word, another letter makes another word.
_SHORTEST_WITH_A_WRONG_LETTER = 5


def is_slip(typed: str, meant: str, shortest: int = 4) -> bool:
    """The same letters in another order, one letter more or less, or one wrong letter."""
    if len(meant) < shortest or typed[:1] != meant[:1] or abs(len(typed) - len(meant)) > 1:
        return False
    # Far quicker than counting letters, and enough to tell most words apart.
    if len(set(typed) ^ set(meant)) > 2:
        return False
    differing = (Counter(typed) - Counter(meant)) + (Counter(meant) - Counter(typed))
    # Names are often numbered: cost2 is no slip for cost.
    if any(map(str.isdigit, differing)):
        return False
    if len(typed) == len(meant) >= _SHORTEST_WITH_A_WRONG_LETTER and sum(map(str.__ne__, typed, meant)) == 1:
        # So are slot_a and slot_b.
        return "_" not in (typed[-2], meant[-2])
    return differing.total() <= 1
