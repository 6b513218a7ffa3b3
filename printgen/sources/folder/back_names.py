"""Whether a picture's name makes it a back, given the names beside it."""

from collections import Counter
from collections.abc import Sequence, Set

from printgen.sources.folder import names
from printgen.sources.folder.names import Name, telling, words_of
from printgen.sources.folder.packs import is_a_joker
from printgen.spec.items.pictures import read_picture_name

# Each is a back in one game, and a card in the next. It is a card beside any of the words that follow it.
_DOUBTFUL_WORDS = {
    "dos": {"uno", "tres"},
    "reverse": {"skip", "draw", "wild", "block", "stop"},
    **{word: set[str]() for word in ("retro", "rear", "revers", "facedown", "rubashka", "hátlap", "tył", "costas")},
}
# Beside a pack of playing cards or a numbered series, these are backs too.
_WORDS_BESIDE_A_PACK = frozenset(
    {"cover", "hidden", "down", "shirt", "behind", "closed", "rub", "arka", "dietro"} | {"flipped", "secret"}
)
# With one of these, or a number, Back is one of several designs and no card's name.
_DESIGN_WORDS = frozenset(
    {"red", "blue", "green", "yellow", "purple", "black", "white", "gray", "grey", "orange", "pink", "brown", "gold"}
    | {"dark", "light", "new", "old", "final", "v", "alt", "default", "design", "image", "img", "print", "bleed"}
    | {"empty", "blank", "plain", "logo", "pattern", "texture", "classic", "simple", "standard", "normal", "generic"}
)
# As in main_back.png: it is for the cards that have no back of their own kind.
_WORDS_FOR_THE_REST = frozenset({"main", "playable", "general", "other", "others", "all"})
_RANKS = frozenset("ajqkx")
# The share of the fronts whose names must follow a pattern, for another name to stand apart.
_MOST_NAMES = 0.8
_LEAST_IN_A_PATTERN = 6
# With more pictures beside a pack, they are cards of its own.
_MOST_BESIDE_A_PACK = 3


def has_a_back_word(picture: Name) -> bool:
    return not names.BACKS.isdisjoint(words_of(picture))


def is_a_design(back: Name) -> bool:
    words = words_of(back)
    says_card_back = words[:2] == ("card", "back") or words[:1] == ("cardback",)
    return says_card_back or only_word(back) in _WORDS_FOR_THE_REST or names_only_a_look(back)


def names_only_a_look(back: Name) -> bool:
    return all(word in _DESIGN_WORDS or word.isdigit() for word in telling(words_of(back)))


def is_nearly_all(pack: Set[Name], fronts: Sequence[Name]) -> bool:
    return bool(pack) and sum(front not in pack for front in fronts) <= _MOST_BESIDE_A_PACK


def only_word(picture: Name) -> str:
    return "".join(telling(words_of(picture)))


def is_a_back_among(picture: Name, fronts: Sequence[Name], pack: Set[Name]) -> bool:
    """For a word that only the names beside it can explain."""
    word = only_word(picture)
    if word in _WORDS_BESIDE_A_PACK:
        return is_nearly_all(pack, fronts) or picture == _odd_one_out(fronts)
    if word not in _DOUBTFUL_WORDS or _has_companions(word, fronts):
        return False
    return word == "dos" or is_nearly_all(pack, fronts) or follow_a_pattern(fronts)


def _odd_one_out(fronts: Sequence[Name]) -> Name | None:
    """The only one with no number, beside a deck that is one numbered series."""
    unnumbered = [front for front in fronts if not is_numbered(front)]
    if len(unnumbered) != 1 or unnumbered[0].stem.lower() in _RANKS or len(fronts) <= _LEAST_IN_A_PATTERN:
        return None
    series = {names.series_of(front) for front in fronts if front not in unnumbered}
    return unnumbered[0] if len(series) == 1 else None


def _has_companions(word: str, fronts: Sequence[Name]) -> bool:
    return any(not _DOUBTFUL_WORDS[word].isdisjoint(words_of(front)) for front in fronts)


def follow_a_pattern(fronts: Sequence[Name]) -> bool:
    """Whether most have a number, or a word that several share. The others then stand apart."""
    words = [telling(words_of(front)) for front in fronts]
    uses = Counter(word for own in words for word in set(own))
    patterned = sum(any(word.isdigit() or uses[word] > 2 for word in own) for own in words)
    return patterned >= max(_LEAST_IN_A_PATTERN, _MOST_NAMES * len(fronts))


def possible_backs(bare: Sequence[Name], pack: Set[Name]) -> list[Name]:
    """Among the fronts that have no back."""
    if not pack.isdisjoint(bare) and is_nearly_all(pack, bare):
        return [front for front in bare if front not in pack and not names.is_called_a_board(front)]
    possible = [front for front in bare if only_word(front) in _DOUBTFUL_WORDS]
    if (odd := _odd_one_out(bare)) and not (is_a_joker(odd) or names.is_called_a_board(odd)):
        return [odd]
    worded = [front for front in bare if has_a_back_word(front) and not is_numbered(front)]
    if worded and not _are_numbered(bare):
        # People put spaces in a card's name, as in Back Alley, and none in a file's, as in back_castle.
        worded = [front for front in worded if " " not in front.stem and len(telling(words_of(front))) == 1]
    return possible + worded


def is_numbered(picture: Name) -> bool:
    return any(map(str.isdigit, words_of(picture)))


def _are_numbered(fronts: Sequence[Name]) -> bool:
    return sum(map(is_numbered, fronts)) >= max(_LEAST_IN_A_PATTERN, _MOST_NAMES * len(fronts))


def is_named_as_a_back(picture: Name) -> bool:
    return read_picture_name(picture).is_back or names.is_filed_as_a_back(picture)


def is_for_all(back: Name) -> bool:
    word = only_word(back)
    is_general = not word or word in _DOUBTFUL_WORDS or word in _WORDS_BESIDE_A_PACK or word in _WORDS_FOR_THE_REST
    return is_general and not names.is_a_second_side(back)
