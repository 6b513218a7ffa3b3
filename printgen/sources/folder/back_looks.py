"""Backs whose names don't give them away, such as 0.png, known by how they look beside the other pictures."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter, ImageOps, ImageStat

from printgen.sources.folder import names
from printgen.sources.folder.measures import Measure, thumbnail
from printgen.sources.folder.names import Name
from printgen.sources.folder.packs import is_a_joker
from printgen.sources.folder.sizes import differ_a_little, misfit, upright

_LEAST_IN_A_DECK = 8
# The cards in usual packs. With one picture more, less of a difference raises a doubt.
_PACKS = (32, 36, 40, 48, 52, 54, 78, 108)
# So many pictures are compared at first, and so many before one is doubted. Decoding them all would be slow.
_FEW, _MANY = 6, 40
# Every picture is looked at in a deck that has at most so many, and so many pixels in all.
_MOST_SMALL, _SMALL_DECK = 120, 10_000_000
# With more pictures whose names or sizes stand apart, none does.
_MOST_APART = 3
# Pixels across a picture, for its detail and for its layout.
_FINE, _COARSE = 48, 16
# Levels, of 255: by which a picture may differ from itself turned, and by which its colours must from all others.
_SYMMETRIC, _NEARLY_SYMMETRIC, _UNLIKE = 7, 12, 20
# Levels by which the colours of two pictures of one design may differ.
_ALIKE = 12
# The share by which a back's proportions may miss those of its fronts, and a scaled picture's its own.
_OTHER_SHAPE, _SAME_SHAPE = 0.25, 0.005
# How many times further from the others its colours are than any of those is from the rest.
_TIMES_AS_UNLIKE = 2.3
# The share of a picture's middle that has detail, and the levels that count as detail.
_ALL_OVER, _DETAIL = 0.85, 2
# Letters. A shorter name is a code, as b1fv is.
_SHORTEST_WORD = 3


class _Look(NamedTuple):
    # Its levels of red, green and blue, each in order.
    colors: Image.Image
    # How far it is from itself upside down, and mirrored. A court card or a joker is only the same upside down.
    turned: float
    mirrored: float
    is_patterned: bool

    @property
    def is_an_ornament(self) -> bool:
        return self.is_patterned and max(self.turned, self.mirrored) <= _SYMMETRIC


def backs_by_look(folder: Path, deck: Mapping[Name, Measure]) -> dict[Name, bool]:
    """Those that may be the back of a deck that has none, each with whether that is sure."""
    pictures = list(deck)
    if len(pictures) < _LEAST_IN_A_DECK:
        return {}
    ends = ends_of_numbering(pictures)
    apart = {*ends, *_standing_apart(deck)}
    is_small = len(deck) <= _MOST_SMALL and sum(measure.area for measure in deck.values()) <= _SMALL_DECK
    suspects = [each for each in pictures if (is_small or each in apart) and _may_be_a_back(each, deck)]
    looks: dict[Name, _Look] = {}
    for count in (_FEW, _MANY):
        if not suspects:
            return {}
        # Two jokers at one end are like each other.
        compared = {*suspects, pictures[1], pictures[-2], *pictures[2 :: 1 + len(pictures) // count]} - looks.keys()
        looks |= {each: look for each in sorted(compared) if (look := _look_at(folder / each))}
        unlike, ornaments = _unlike_the_rest(looks, _UNLIKE, _TIMES_AS_UNLIKE), _lone_ornaments(looks)
        found = {each for each in unlike if each in ends or _is_nearly_an_ornament(looks[each])}
        found |= {each for each in ends if _was_made_apart(each, deck) and not _has_a_fellow(each, deck, looks)}
        if len(deck) - 1 in _PACKS:
            found |= _unlike_the_rest(looks, _ALIKE, 1).intersection(ends)
        if not ornaments.isdisjoint(apart):
            found |= ornaments
        suspects = [each for each in pictures if each in found and _may_be_a_back(each, deck)]
    sure = unlike & ornaments & apart if len(suspects) == 1 else set()
    return {each: each in sure and (each in ends or _says_nothing(each)) for each in suspects}


def _may_be_a_back(picture: Name, deck: Mapping[Name, Measure]) -> bool:
    if is_a_joker(picture) or names.is_called_a_board(picture):
        return False
    shape = upright(deck[picture].size)
    return 2 * sum(misfit(shape, upright(other.size)) <= _OTHER_SHAPE for other in deck.values()) > len(deck)


def ends_of_numbering(pictures: Sequence[Name]) -> list[Name]:
    """The first and the last of a series that is nearly the whole deck."""
    if len(pictures) < _LEAST_IN_A_DECK:
        return []
    ((series, count),) = Counter(map(names.series_of, pictures)).most_common(1)
    if not series or count < len(pictures) - _MOST_APART:
        return []
    numbered = [picture for picture in pictures if names.series_of(picture) == series]
    return [min(numbered, key=_numbers_in), max(numbered, key=_numbers_in)]


def _numbers_in(picture: Name) -> list[int]:
    return [int(word) for word in names.words_of(picture) if word.isdecimal()]


def _standing_apart(deck: Mapping[Name, Measure]) -> set[Name]:
    """The few that have pixels of their own, or no number, or a name that says nothing."""
    counts = Counter(measure.size for measure in deck.values())
    kinds = (
        {picture for picture, measure in deck.items() if counts[measure.size] == 1},
        {picture for picture in deck if not names.series_of(picture)},
        set(filter(_says_nothing, deck)),
    )
    return {picture for kind in kinds if len(kind) <= _MOST_APART for picture in kind}


def _says_nothing(picture: Name) -> bool:
    words = set(names.telling(names.words_of(picture))) - {"image", "img", "untitled", "scan", "download"}
    return all(word.isdigit() or len(word) < _SHORTEST_WORD for word in words)


def _was_made_apart(picture: Name, deck: Mapping[Name, Measure]) -> bool:
    """The others all have the same pixels, and it has its own."""
    others = {measure.size for other, measure in deck.items() if other != picture}
    return len(others) == 1 and not differ_a_little(deck[picture].size, *others)


def _has_a_fellow(picture: Name, deck: Mapping[Name, Measure], looks: Mapping[Name, _Look]) -> bool:
    """Another has its shape and colours, so it is a front that was saved at another resolution."""
    if picture not in looks:
        return False
    shaped_alike = (each for each in looks if misfit(deck[picture].size, deck[each].size) <= _SAME_SHAPE)
    return any(_apart(looks[picture].colors, looks[each].colors) <= _ALIKE for each in shaped_alike if each != picture)


def _is_nearly_an_ornament(look: _Look) -> bool:
    return max(look.turned, look.mirrored) <= _NEARLY_SYMMETRIC


def _lone_ornaments(looks: Mapping[Name, _Look]) -> set[Name]:
    """Among many ornaments, one more tells nothing. Nor does one in the others' colours, such as a double nine."""
    ornaments = {each for each, look in looks.items() if look.is_an_ornament}
    if len(ornaments) > min(_MOST_APART, len(looks) // 4):
        return set()
    plain = [look.colors for each, look in looks.items() if each not in ornaments]
    return {each for each in ornaments if all(_apart(looks[each].colors, colors) > _ALIKE for colors in plain)}


def _unlike_the_rest(looks: Mapping[Name, _Look], levels: float, times: float) -> set[Name]:
    """The one whose colours are that far from all the others', and so many times as far as any other's are."""
    if len(looks) < _FEW:
        return set()
    nearest = dict.fromkeys(looks, 255.0)
    for pair in combinations(looks, 2):
        distance = _apart(looks[pair[0]].colors, looks[pair[1]].colors)
        nearest |= {each: min(nearest[each], distance) for each in pair}
    furthest, second, *_ = sorted(nearest, key=nearest.__getitem__, reverse=True)
    return {furthest} if nearest[furthest] >= max(levels, times * nearest[second]) else set()


def _look_at(path: Path) -> _Look | None:
    if not (image := thumbnail(path, (_FINE, _FINE))):
        return None
    coarse = image.convert("RGB").resize((_COARSE, _COARSE), Image.Resampling.BOX)
    bands = [Image.frombytes("L", coarse.size, bytes(sorted(band.tobytes()))) for band in coarse.split()]
    middle = ImageOps.crop(image.convert("L"), _FINE // 8)
    detail = ImageChops.difference(middle, middle.filter(ImageFilter.BoxBlur(1))).reduce(_FINE // 8).tobytes()
    is_patterned = sum(level > _DETAIL for level in detail) >= _ALL_OVER * len(detail)
    turned, mirrored = _apart(coarse, coarse.rotate(180)), _apart(coarse, ImageOps.mirror(coarse))
    return _Look(Image.merge("RGB", bands), turned, mirrored, is_patterned)


def _apart(one: Image.Image, other: Image.Image) -> float:
    return ImageStat.Stat(ImageChops.difference(one, other).convert("L")).mean[0]
