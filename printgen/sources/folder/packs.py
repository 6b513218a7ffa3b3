"""Whole packs of playing cards, known by their names. Whatever lies beside one is plainly no card of it."""

import re
from collections.abc import Iterable, Sequence

from printgen.sources.folder import names
from printgen.sources.folder.names import Name

_SUITS, _LEAST_RANKS = 4, 4
_TRUMPS = range(1, 22)
# Every pack has these as numbers, if it has them at all.
_NUMBERED = re.compile(r"(\D*)0?([2-9]|10)(\D*)")
_RANK_WORDS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_SPELLED = re.compile("|".join(_RANK_WORDS))
_JOKER = re.compile(r"jok|jolly|джок|comod|wild|jr|jb|rj|bj|j\d", re.IGNORECASE)
# In letters: of a rank beside a suit's initial, as in KH; and beside its name, as in cavallo_coppe.
_LONGEST_INITIALS, _LONGEST_RANK = 2, 12

# What stands before and after the rank, in the names of one suit's cards.
_Suit = tuple[str, str]


def in_packs(pictures: Iterable[Name]) -> set[Name]:
    """Those that are cards of a pack with four suits, with its jokers."""
    by_folder: dict[Name, list[Name]] = {}
    for picture in pictures:
        by_folder.setdefault(picture.parent, []).append(picture)
    members = set()
    for inner in by_folder.values():
        if suits := _suits(inner):
            members |= {picture for picture in inner if _is_a_member(picture, suits)}
    return members


def is_a_joker(picture: Name) -> bool:
    return bool(_JOKER.search(picture.stem))


def _in_figures(picture: Name) -> str:
    return _SPELLED.sub(lambda match: str(_RANK_WORDS.index(match[0]) + 2), picture.stem.lower(), count=1)


def _suits(pictures: Sequence[Name]) -> list[_Suit]:
    ranks: dict[_Suit, set[str]] = {}
    for picture in pictures:
        if match := _NUMBERED.fullmatch(_in_figures(picture)):
            ranks.setdefault((match[1], match[3]), set()).add(match[2])
    suits = [suit for suit, own in ranks.items() if len(own) >= _LEAST_RANKS and any(suit)]
    is_whole = len(suits) == _SUITS and all(ranks[suit] == ranks[suits[0]] for suit in suits)
    return suits if is_whole else []


def _is_a_member(picture: Name, suits: Sequence[_Suit]) -> bool:
    if not names.BACKS.isdisjoint(names.words_in(picture.stem)):
        return False
    # A second design of a card has a number after its name.
    spellings = {_in_figures(picture), _in_figures(picture).rstrip("0123456789")}
    is_a_trump = picture.stem.isdecimal() and int(picture.stem) in _TRUMPS
    return is_a_trump or is_a_joker(picture) or any(_is_of(name, suit) for name in spellings for suit in suits)


def _is_of(name: str, suit: _Suit) -> bool:
    before, after = suit
    longest = _LONGEST_INITIALS if len(before + after) <= 1 else _LONGEST_RANK
    return name.startswith(before) and name.endswith(after) and 0 < len(name) - len(before + after) <= longest
