"""How a picture lies on a card: its size, whether it is turned, and how much of it is bleed."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from printgen.base import limits
from printgen.base.geometry import MM_PER_INCH, Box, Size
from printgen.sources.folder.measures import Measure
from printgen.spec.quantities import PAPERS, PIECE_SIZES, USUAL_BLEEDS

POKER = PIECE_SIZES["poker"]
# After poker, these are common enough for their proportions alone to suggest them.
_KNOWN_BY_SHAPE = (PIECE_SIZES["japanese"], PIECE_SIZES["tarot"], PIECE_SIZES["bridge"])
# The bleeds and sizes of other pieces that print services make: squares, and business, domino and jumbo cards.
_TEMPLATES = (
    *product(USUAL_BLEEDS[:2], [(63.5, 63.5), (88.9, 88.9), (50.8, 88.9), (44.45, 88.9), (88.9, 139.7)]),
    (USUAL_BLEEDS[0], (50.8, 50.8)),
)
# Width over height.
_NARROWEST_CARD, _WIDEST_CARD = 0.55, 0.8
_PAGE_DPIS = (150, 200, 300, 600)
_USUAL_DPIS = (300, 600, 900, 1200)
# Millimetres by which a stated size may miss, through rounding to pixels.
_SAME_SIZE, _SAME_PAPER = 0.15, 0.6
# Shares by which proportions may miss, and the excess be cropped. At the last, that is 0.5 mm of a poker card's edge.
_CLOSE, _CLOSE_WITH_BLEED, _CLOSE_WITHOUT_BLEED = 0.004, 0.006, 0.011
# The same, for the pictures of one deck that differ a little, as scans do.
_CLOSE_ENOUGH = 0.035
_SCAN_SLIP = 0.04
# Millimetres. Outside these, a stated size is a page's or a photograph's.
_SMALLEST_CARD, LARGEST_CARD = 12.0, 155.0
# A wider margin around a PDF's TrimBox holds printer's marks, and may hold no bleed.
_WIDEST_BARE_BLEED = 3.5


class Lie(NamedTuple):
    """How one picture lies on its piece."""

    is_turned: bool = False
    bleed: float = 0.0
    # The part of a PDF's page to use, in shares of it.
    crop: Box | None = None
    # If not, it is shown whole, with paper around it.
    fits: bool = True


class Suggestion(NamedTuple):
    # Upright.
    size: Size
    # Whether it comes from a length that the picture has, and not only from its proportions.
    is_measured: bool


@lru_cache(maxsize=1024)
def paper_of(measure: Measure) -> Size | None:
    """The paper that it is a whole page of, at its own dpi or a usual one."""
    dpis = () if measure.is_vector else _PAGE_DPIS
    sizes = [_at_dpi(measure, dpi) for dpi in (measure.dpi, *dpis) if dpi]
    for size in filter(None, (measure.physical, *sizes)):
        for paper in PAPERS.values():
            if _miss(upright(size), paper) <= _SAME_PAPER:
                return paper if size[0] < size[1] else (paper[1], paper[0])
    return None


def meant_dpis(measures: Iterable[Measure], art_bleed: float | None) -> set[float]:
    """Those at which some picture is just a usual card or a page, and which are therefore no program's default."""
    meant = set()
    for measure in set(measures):
        if measure.dpi:
            size = upright(_at_dpi(measure, measure.dpi))
            if usual_size(size, art_bleed) or any(_miss(size, paper) <= _SAME_PAPER for paper in PAPERS.values()):
                meant.add(measure.dpi)
    return meant


@lru_cache(maxsize=1024)
def print_dpi(measure: Measure, art_bleed: float | None) -> float:
    """The usual dpi at which a raster is just a usual card, or 0."""
    dpis = () if measure.is_vector else _USUAL_DPIS
    return next((dpi for dpi in dpis if usual_size(upright(_at_dpi(measure, dpi)), art_bleed)), 0)


def is_card_shaped(size: Size) -> bool:
    return _NARROWEST_CARD <= min(size) / max(size) <= _WIDEST_CARD


def differ_a_little(first: Size, second: Size) -> bool:
    """As pictures do that were scanned or cropped one by one."""
    return math.dist(first, second) <= _SCAN_SLIP * max(first)


def squared(pixels: Size) -> Size:
    """A square that was cropped by hand misses by a few pixels."""
    return (min(pixels), min(pixels)) if misfit(upright(pixels), (1, 1)) <= _CLOSE_ENOUGH else pixels


def within_poker(size: Size) -> Size:
    """The largest card of those proportions that a poker card's sleeve holds."""
    width, height = Box(0, 0, *POKER).fitted(upright(squared(size))).size
    return max(limits.SMALLEST_PIECE, round(width, 1)), round(height, 1)


def lie_of(measure: Measure, size: Size, art_bleed: float | None) -> Lie:
    """`art_bleed` is what the user says that the pictures have."""
    width, height = (measure.trim or measure).size
    is_turned = (width - height) * (size[0] - size[1]) < 0 and misfit((width, height), size) > 2 * _CLOSE_WITHOUT_BLEED
    if is_turned:
        size = size[1], size[0]
    if measure.trim:
        return _read_trimmed(measure, measure.trim, size, art_bleed)._replace(is_turned=is_turned)
    bleed = _exact_bleed(measure, size, art_bleed)
    if bleed is None:
        bleed = _likely_bleed(measure.size, size, art_bleed)
    if bleed is None:
        bleed = art_bleed or 0
        return Lie(is_turned, bleed, fits=misfit(measure.size, _bled(size, bleed)) <= _CLOSE_ENOUGH)
    return Lie(is_turned, bleed)


def has_bleed_by_length(measure: Measure, size: Size) -> bool:
    """Whether a length that it has shows its bleed on that piece, and not its proportions alone."""
    if size[0] == size[1] and not measure.is_vector and not print_dpi(measure, None):
        # At some dpi or other, many a square would have it.
        lengths = filter(None, (measure.physical, _at_dpi(measure, 300)))
        return any(_miss(each, _bled(size, bleed)) <= _SAME_SIZE for each, bleed in product(lengths, USUAL_BLEEDS))
    return bool(measure.trim) or any(_exact_bleed(measure, each, None) for each in (size, size[::-1]))


def _read_trimmed(measure: Measure, trim: Box, size: Size, art_bleed: float | None) -> Lie:
    width, height = measure.size
    margin = min(trim.x, trim.y, width - trim.right, height - trim.bottom)
    if art_bleed is None:
        art_bleed = margin if margin <= _WIDEST_BARE_BLEED else 0
    bleed = min(margin, art_bleed)
    part = trim.grown(bleed)
    crop = None
    if not part.grown(0.01).contains(Box(0, 0, width, height)):
        crop = Box(part.x / width, part.y / height, part.width / width, part.height / height)
    printed_bleed = round(bleed * size[0] / trim.width, 3)
    return Lie(False, printed_bleed, crop, fits=misfit(trim.size, size) <= _CLOSE_WITHOUT_BLEED)


def suggested_size(measure: Measure, art_bleed: float | None, is_dpi_meant: bool = False) -> Suggestion | None:
    if measure.trim:
        return Suggestion(_named(upright(measure.trim.size)), True)
    if is_dpi_meant:
        measure = measure.at_its_dpi()
    stated = measure.physical and upright(measure.physical)
    measure = measure._replace(size=upright(measure.size), physical=stated)
    if stated and (usual := usual_size(stated, art_bleed)):
        return Suggestion(usual, True)
    own = None
    if stated and stated[0] - 2 * (art_bleed or 0) >= _SMALLEST_CARD and stated[1] <= LARGEST_CARD:
        own = Suggestion(_named(Box(0, 0, *stated).grown(-(art_bleed or 0)).size), True)
    # A drawing's size is meant. A raster's dpi is often left over from another use.
    if own and (measure.is_vector or is_dpi_meant):
        return own
    as_poker = _likely_bleed(measure.size, POKER, art_bleed)
    if as_poker is not None and _is_close(measure.size, POKER, as_poker):
        return Suggestion(POKER, False)
    for physical in _physical_sizes(measure):
        if usual := usual_size(physical, art_bleed):
            return Suggestion(usual, True)
    if as_poker is not None:
        return Suggestion(POKER, False)
    alike = (size for size in _KNOWN_BY_SHAPE if _likely_bleed(measure.size, size, art_bleed or 0) is not None)
    return own or next((Suggestion(size, False) for size in alike), None)


def usual_size(physical: Size, art_bleed: float | None) -> Size | None:
    """The usual size that it is, with or without bleed."""
    templates = [(bleed, size) for bleed, size in _TEMPLATES if art_bleed in (None, bleed)]
    for bleed, size in (*product(_bleeds(art_bleed), PIECE_SIZES.values()), *templates):
        if _miss(physical, _bled(size, bleed)) <= _SAME_SIZE:
            return size
    return None


def _is_close(picture: Size, size: Size, bleed: float) -> bool:
    return misfit(picture, _bled(size, bleed)) <= _CLOSE


def _exact_bleed(measure: Measure, size: Size, art_bleed: float | None) -> float | None:
    """The bleed with which the picture has that very size, at its own dpi or a usual one."""
    for physical in _physical_sizes(measure):
        misses = {bleed: _miss(physical, _bled(size, bleed)) for bleed in _bleeds(art_bleed)}
        best = min(misses, key=misses.__getitem__)
        if misses[best] <= _SAME_SIZE:
            return best
    return None


def _likely_bleed(picture: Size, size: Size, art_bleed: float | None) -> float | None:
    """The bleed with which the picture has that size's proportions."""
    misfits = {bleed: misfit(picture, _bled(size, bleed)) for bleed in _bleeds(art_bleed)}
    # With a square's proportions, which bleed doesn't change, the first is taken: none.
    best = min(misfits, key=lambda bleed: round(misfits[bleed], 5))
    allowed = _CLOSE_WITH_BLEED if best and art_bleed is None else _CLOSE_WITHOUT_BLEED
    if misfits[best] > allowed:
        return None
    # 816 x 1110 is 63 x 88 mm with 36 pixels of bleed, though its proportions are nearer to an eighth of an inch.
    if art_bleed is None and size in (POKER, POKER[::-1]) and misfit(upright(picture), (816, 1110)) < 0.0005:
        return USUAL_BLEEDS[1]
    return best


def _physical_sizes(measure: Measure) -> Iterator[Size]:
    if measure.physical:
        yield measure.physical
    if not measure.is_vector:
        for dpi in _USUAL_DPIS:
            yield _at_dpi(measure, dpi)


def _at_dpi(measure: Measure, dpi: float) -> Size:
    return measure.size[0] / dpi * MM_PER_INCH, measure.size[1] / dpi * MM_PER_INCH


def _bleeds(art_bleed: float | None) -> tuple[float, ...]:
    return (0.0, *USUAL_BLEEDS) if art_bleed is None else (art_bleed,)


def _bled(size: Size, bleed: float) -> Size:
    return size[0] + 2 * bleed, size[1] + 2 * bleed


def _miss(first: Size, second: Size) -> float:
    return max(abs(first[0] - second[0]), abs(first[1] - second[1]))


def misfit(first: Size, second: Size) -> float:
    """The share by which their proportions differ."""
    return abs(first[0] / first[1] / (second[0] / second[1]) - 1)


def upright(size: Size) -> Size:
    return min(size), max(size)


def _named(size: Size) -> Size:
    """A usual size, if it is one but for rounding."""
    for usual in PIECE_SIZES.values():
        if _miss(size, usual) <= _SAME_SIZE:
            return usual
    return round(size[0], 1), round(size[1], 1)
