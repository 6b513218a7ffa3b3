"""The size of each front: from the options, from its own file, or from the pictures beside it."""

import math
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Mapping, Sequence, Set
from typing import NamedTuple

from printgen.base import limits
from printgen.base.geometry import MM_PER_INCH, Size
from printgen.sources.folder import names, sizes
from printgen.sources.folder.measures import Measure
from printgen.sources.folder.names import Name
from printgen.sources.folder.small_pieces import LEAST_TO_PRINT, USUAL_SIDES, size_small_pieces
from printgen.sources.options import SourceOptions
from printgen.spec.quantities import PIECE_SIZES

# So many pictures of one shape are a deck, and no stray.
_LEAST_IN_A_DECK = 3
# And so many, if they are narrower or wider than most cards. Width over height.
_LEAST_IN_AN_ODD_DECK = 8
_NARROWEST, _WIDEST = 0.4, 0.9
# Shares by which a picture's proportions may miss its deck's: if several have them, if it is an odd one, and if its
# pixels are like the deck's too.
_SAME_SHAPE, _ODD_SHAPE, _CROPPED_SHAPE = 0.08, 0.12, 0.24
_ALIKE_PIXELS = 0.2
_MOST_COMPARED = 200
_PRINT_DPIS = (150, 200, 300, 350, 400, 600, 1200)
# The share by which a picture's proportions may miss those of --size, and still be what it is for.
_ROUGHLY = 0.15
_SCAN_SLIP = 0.03
# Millimetres along a card: the least of any, and the range of those that are usual.
_SHORTEST_CARD, _SHORTEST_USUAL, _LONGEST_USUAL = 40, 60, 130
_LARGEST_TOKEN, _WIDEST_USUAL = 80, 72
# A picture for a screen often has a multiple of one of these each way.
_PIXEL_STEPS = (50, 64)


class Sized(NamedTuple):
    size: Size
    is_sure: bool = True


def size_fronts(
    measures: Mapping[Name, Measure], meant: set[float], options: SourceOptions, called: Mapping[Name, str] = {}
) -> dict[Name, Sized]:
    """`meant` holds the dpi that this folder's pictures mean, and `called` the kind of piece that names suggest."""
    sized = {}
    if options.size:
        alike = [front for front, measure in measures.items() if _is_roughly(measure, options.size)]
        sized = dict.fromkeys(alike or measures, Sized(options.size))
    pieces = {}
    doubted = []
    printers = {*_PRINT_DPIS, *map(round, meant)}
    has_oblongs = any(sizes.is_card_shaped(measure.size) for measure in measures.values())
    for front, measure in measures.items():
        if front in sized:
            continue
        if called.get(front) == "board":
            whole = stated_size(measure, meant)
            is_large = whole is not None and max(whole) > sizes.LARGEST_CARD
            sized[front] = Sized(whole or sizes.within_poker(measure.size), is_large)
        elif whole := stated_size(measure, meant, is_large=True):
            sized[front] = Sized(whole, names.is_called_a_board(front))
        elif called.get(front) != "token" and measure.dpi not in meant and _is_large_by_chance(measure, options):
            pieces[front] = measure._replace(physical=None, dpi=0)
            if called.get(front) != "card":
                doubted.append(front)
        else:
            pieces[front] = _without_stale_dpi(measure, called.get(front, ""), printers, has_oblongs)
    by_folder: dict[Name, list[Name]] = {}
    for front in pieces:
        by_folder.setdefault(names.deck_of(front), []).append(front)
    earlier: list[Size] = []
    for fronts in sorted(by_folder.values(), key=len, reverse=True):
        pieces |= _without_odd_dpis({front: pieces[front] for front in fronts}, printers)
        cards = {pieces[front] for front in fronts if called.get(front) == "card"}
        found = _Folder([pieces[front] for front in fronts], meant, options.art_bleed).sized(cards, earlier)
        sized |= {front: found[pieces[front]] for front in fronts}
        earlier += dict.fromkeys(size for size, is_sure in found.values() if is_sure and size not in earlier)
    sized |= _by_their_series({front: sized[front] for front in pieces if called.get(front) == "card"})
    sized |= _by_their_names(pieces, sized, called, meant, options.art_bleed)
    # Only a deck of a usual shape, or other pictures in it, can overrule a dpi with no question.
    settled = {sized[front].size for front in pieces.keys() - doubted} | {*PIECE_SIZES.values()}
    return sized | {front: Sized(sized[front].size, False) for front in doubted if sized[front].size not in settled}


def _is_large_by_chance(measure: Measure, options: SourceOptions) -> bool:
    """Wider than a tarot card by its dpi, at a size that nobody would choose, though they might choose its pixels."""
    if not measure.physical or measure.is_vector or min(measure.physical) <= _WIDEST_USUAL:
        return False
    if max(measure.physical) > sizes.LARGEST_CARD or sizes.usual_size(
        sizes.upright(measure.physical), options.art_bleed
    ):
        return False
    pixel = MM_PER_INCH / measure.dpi
    if any(_are_multiples(measure.physical, step, pixel) for step in (1, MM_PER_INCH / 8, MM_PER_INCH / 10)):
        return False
    return round(measure.dpi) not in _PRINT_DPIS or any(_are_multiples(measure.size, step, 0) for step in _PIXEL_STEPS)


def _are_multiples(size: Size, step: float, within: float) -> bool:
    return all(abs(math.remainder(side, step)) <= within for side in size)


def _without_stale_dpi(measure: Measure, called: str, printers: Set[int], has_oblongs: bool) -> Measure:
    """A picture that was resized often keeps the dpi that it had. Beside oblong cards, a small square is a token."""
    if not measure.physical or measure.is_vector:
        return measure
    length = max(measure.physical)
    if called in USUAL_SIDES:
        is_stale = called == "token" and length > _LARGEST_TOKEN and not sizes.is_card_shaped(measure.size)
    elif round(measure.dpi) in printers:
        is_a_card = called == "card" and (sizes.is_card_shaped(measure.size) or not has_oblongs)
        is_stale = is_a_card and length < _SHORTEST_CARD
    elif called == "card":
        is_stale = not _SHORTEST_USUAL <= length <= _LONGEST_USUAL
    else:
        is_stale = length < _SHORTEST_CARD
    return measure._replace(physical=None, dpi=0) if is_stale else measure


def _without_odd_dpis(measures: Mapping[Name, Measure], printers: Set[int]) -> dict[Name, Measure]:
    """A few pictures of a deck may keep a dpi from wherever they were found, which the others lack."""
    commonest = Counter(measures.values()).most_common(_MOST_COMPARED)
    odd = set()
    for measure in {each for each in measures.values() if each.physical and not each.is_vector}:
        alike = [(other.dpi, count) for other, count in commonest if _are_of_one_deck(measure, other, printers)]
        if 2 * sum(count for dpi, count in alike if dpi == measure.dpi) < sum(count for _, count in alike):
            odd.add(measure)
    return {front: each._replace(physical=None, dpi=0) for front, each in measures.items() if each in odd}


def _are_of_one_deck(one: Measure, other: Measure, printers: Set[int]) -> bool:
    may_be_as_large = _have_alike_pixels(one, other) or round(one.dpi) not in printers
    return may_be_as_large and sizes.misfit(one.size, other.size) <= _ODD_SHAPE


def _have_alike_pixels(one: Measure, other: Measure) -> bool:
    return abs(max(one.size) / max(other.size) - 1) <= _ALIKE_PIXELS


def _is_too_small(measure: Measure, size: Size) -> bool:
    return sizes.is_card_shaped(measure.size) and not measure.is_vector and max(size) < _SHORTEST_CARD


def _by_their_series(cards: Mapping[Name, Sized]) -> dict[Name, Sized]:
    """Between card_8.png and card_10.png, card_9.png is one of the deck, whatever its shape."""
    by_series: dict[object, list[Name]] = {}
    for front in cards:
        if series := names.series_of(front):
            by_series.setdefault(series, []).append(front)
    found: dict[Name, Sized] = {}
    for fronts in by_series.values():
        ((usual, count),) = Counter(cards[front] for front in fronts).most_common(1)
        if usual.is_sure and count >= _LEAST_IN_A_DECK and 2 * count > len(fronts):
            found |= {front: usual for front in fronts if not cards[front].is_sure}
    return found


def _by_their_names(
    pieces: Mapping[Name, Measure],
    sized: Mapping[Name, Sized],
    called: Mapping[Name, str],
    meant: set[float],
    art_bleed: float | None,
) -> dict[Name, Sized]:
    """Tokens and tiles that state no size have the dpi of the cards beside them, or else a usual size."""
    dpis = {sizes.print_dpi(measure, art_bleed) for front, measure in pieces.items() if called.get(front) == "card"}
    dpi = next(iter(dpis)) if len(dpis) == 1 else 0
    stated = {
        sized[front].size
        for front, measure in pieces.items()
        if measure.dpi in meant or measure.physical or sizes.print_dpi(measure, art_bleed)
    }
    found: dict[Name, Sized] = {}
    for kind in USUAL_SIDES:
        unsized = {
            front: measure.size
            for front, measure in pieces.items()
            if called.get(front) == kind and not (sized[front].is_sure and sized[front].size in stated)
        }
        found |= {front: Sized(size) for front, size in size_small_pieces(unsized, kind, dpi).items()}
    return found


def stated_size(measure: Measure, meant: set[float], is_large: bool = False) -> Size | None:
    """With `is_large`, only that of a page or a board, which no card's proportions explain."""
    if paper := sizes.paper_of(measure):
        return paper
    size = (measure.at_its_dpi() if measure.dpi in meant else measure).physical
    if not size or not limits.SMALLEST_PIECE <= min(size) <= max(size) <= limits.BOARD_SIDE:
        return None
    if is_large and (max(size) <= sizes.LARGEST_CARD or sizes.is_card_shaped(size)):
        return None
    return round(size[0], 1), round(size[1], 1)


def _is_roughly(measure: Measure, size: Size) -> bool:
    return sizes.misfit(sizes.upright((measure.trim or measure).size), sizes.upright(size)) <= _ROUGHLY


class _Folder:
    """Sorts one folder's pictures into decks, the most typical first, so that those which differ a little join them."""

    def __init__(self, measures: Sequence[Measure], meant: set[float], art_bleed: float | None) -> None:
        self._art_bleed = art_bleed
        self._counts = Counter(measures)
        self._shapes = sorted(measure.size[0] / measure.size[1] for measure in measures)
        self._were_cropped_singly = 2 * max(self._counts.values()) < len(measures)
        suggestions = {each: sizes.suggested_size(each, art_bleed, each.dpi in meant) for each in self._counts}
        commonest = Counter(dict(self._counts.most_common(_MOST_COMPARED)))
        by_chance = [each for each in self._counts if _is_by_chance(each, commonest, suggestions)]
        self._suggestions = suggestions | dict.fromkeys(by_chance)
        # The size of each deck, by its first picture.
        self._decks: dict[Measure, Size] = {}

    def sized(self, cards: Set[Measure], earlier: Sequence[Size]) -> dict[Measure, Sized]:
        """`cards` are called so. `earlier` holds the sizes of other folders, which may be suits of the same deck."""
        found = {}
        for measure in sorted(self._counts, key=self._oddness):
            if size := self._size_of_its_deck(measure):
                found[measure] = Sized(size)
                continue
            found[measure] = self._as_a_new_deck(measure, measure in cards, earlier)
            if found[measure].is_sure:
                self._decks[measure] = found[measure].size
        return found

    def _oddness(self, measure: Measure) -> tuple[int, int, bool]:
        return -self._count_kin(measure, _SCAN_SLIP), -self._counts[measure], not self._suggestions[measure]

    def _count_kin(self, measure: Measure, within: float) -> int:
        """How many pictures have its proportions, within that share."""
        shape = measure.size[0] / measure.size[1]
        return bisect_right(self._shapes, shape / (1 - within)) - bisect_left(self._shapes, shape / (1 + within))

    def _size_of_its_deck(self, measure: Measure) -> Size | None:
        for model in sorted(self._decks, key=lambda model: sizes.misfit(measure.size, model.size)):
            slip = _SAME_SHAPE if self._were_cropped_singly else _SCAN_SLIP
            if not _differs(self._suggestions[measure], self._decks[model], slip) and self._belongs(measure, model):
                return self._decks[model]
        return None

    def _belongs(self, measure: Measure, model: Measure) -> bool:
        if sizes.is_card_shaped(measure.size) and sizes.lie_of(measure, self._decks[model], self._art_bleed).fits:
            return True
        allowed = _ODD_SHAPE
        if self._counts[measure] >= _LEAST_IN_A_DECK:
            allowed = _SAME_SHAPE
        elif self._were_cropped_singly or _have_alike_pixels(measure, model):
            allowed = _CROPPED_SHAPE
        return sizes.misfit(measure.size, model.size) <= allowed

    def _as_a_new_deck(self, measure: Measure, is_called_a_card: bool, earlier: Sequence[Size]) -> Sized:
        suggested = self._suggestions[measure]
        if size := next((size for size in earlier if _takes(measure, suggested, size)), None):
            return Sized(size)
        size = suggested.size if suggested else sizes.within_poker(measure.size)
        if not self._decks and _is_too_small(measure, size):
            return Sized(size, is_sure=False)
        is_stated = bool(suggested and (suggested.is_measured or size == sizes.POKER))
        return Sized(size, is_stated or self._is_a_deck(measure, is_called_a_card))

    def _is_a_deck(self, measure: Measure, is_called_a_card: bool) -> bool:
        """Of pictures that state no size."""
        if sizes.is_card_shaped(measure.size):
            return not self._decks or self._count_kin(measure, _SCAN_SLIP) >= _LEAST_IN_A_DECK
        if self._decks or min(measure.size) < LEAST_TO_PRINT:
            return False
        kin = self._count_kin(measure, _ODD_SHAPE)
        if is_called_a_card and min(measure.size) / max(measure.size) >= _NARROWEST:
            return kin >= _LEAST_IN_A_DECK
        return _NARROWEST <= measure.size[0] / measure.size[1] <= _WIDEST and kin >= _LEAST_IN_AN_ODD_DECK


def _takes(measure: Measure, suggested: sizes.Suggestion | None, size: Size) -> bool:
    """Whether a picture with no length of its own can have the size of another folder's cards."""
    is_free = sizes.is_card_shaped(measure.size) and not (suggested and suggested.is_measured)
    return is_free and sizes.misfit(sizes.upright(measure.size), size) <= _SCAN_SLIP


def _is_by_chance(
    measure: Measure, counts: Counter[Measure], suggestions: Mapping[Measure, sizes.Suggestion | None]
) -> bool:
    """Among pictures that were cropped one by one, a few have a usual card's proportions, though most don't."""
    if not (suggested := suggestions[measure]) or suggested.is_measured:
        return False
    twins = [other for other in counts if sizes.differ_a_little(measure.size, other.size)]
    agreeing = sum(counts[twin] for twin in twins if suggestions[twin] == suggested)
    return 2 * agreeing < sum(counts[twin] for twin in twins)


def _differs(suggested: sizes.Suggestion | None, size: Size, slip: float) -> bool:
    """Whether the picture has a length of its own, which is more than that share away from that size."""
    return bool(suggested and suggested.is_measured and abs(suggested.size[1] / size[1] - 1) > slip)
