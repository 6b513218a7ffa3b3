"""A reading's pieces, sorted into the components of a game file."""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from printgen.base import paths
from printgen.base.geometry import Box, Size, Transform
from printgen.sources.pdf import outlines
from printgen.sources.pdf.cuts import LONGEST_TILE, ONE_DECK, SAME, is_same_size, turned_like
from printgen.sources.pdf.grids import has_proportions
from printgen.sources.pdf.pairing import Pair
from printgen.sources.pdf.reading import Cut, PdfReading, Shape
from printgen.spec.quantities import PIECE_SIZES

# A piece with a shorter side than this is a token.
_SMALLEST_CARD = 35.0


class Deck(NamedTuple):
    """Pieces of one size and shape, which all have backs or all have none."""

    pairs: list[Pair]
    shape: Shape
    radius: float
    path: str
    # Upright: on the page, and as they print.
    found_size: Size
    size: Size

    @property
    def kind(self) -> str:
        if min(self.size) < _SMALLEST_CARD:
            return "counter"
        if self.shape != "rect":
            return "tile"
        return "board" if max(self.size) > LONGEST_TILE and not self.radius else "card"


def in_decks(reading: PdfReading, pairs: Sequence[Pair]) -> list[Deck]:
    groups: list[list[tuple[Pair, Cut]]] = []
    for each in pairs:
        cut = _upright(reading, each)
        group = next((group for group in groups if _belongs(each, cut, *group[0])), None)
        if group is None:
            groups.append(group := [])
        group.append((each, cut))
    decks = [_deck(group) for group in groups]
    return _scaled(decks, reading.size) if reading.size else decks


def _upright(reading: PdfReading, each: Pair) -> Cut:
    """Its outline as it prints, at the origin."""
    index, number = each.front.place
    cut = reading.pages[index].cuts[number]
    box = Box(0, 0, *each.front.upright_size)
    path = ""
    if cut.shape == "path":
        to_upright = Transform.move(-cut.box.x, -cut.box.y).then(Transform.placing(box, each.front.turn))
        path = outlines.path_data(paths.transformed(outlines.outline(cut), to_upright), box)
    return Cut(box, cut.shape, cut.radius, path)


def _belongs(each: Pair, cut: Cut, other_pair: Pair, other: Cut) -> bool:
    if bool(each.back) != bool(other_pair.back) or cut.shape != other.shape:
        return False
    if not is_same_size(cut.box.size, other.box.size, ONE_DECK):
        return False
    return cut.path == other.path or all(abs(outlines.distance(other, point)) < SAME for point in outlines.polygon(cut))


def _deck(group: Sequence[tuple[Pair, Cut]]) -> Deck:
    cuts = [cut for _, cut in group]
    size = _exact((median(cut.box.width for cut in cuts), median(cut.box.height for cut in cuts)))
    if cuts[0].shape == "circle":
        size = (max(size), max(size))
    # The roundest would trim the corners of the others.
    radius = round(min(cut.radius for cut in cuts), 1)
    return Deck([each for each, _ in group], cuts[0].shape, min(radius, min(size) / 2), cuts[0].path, size, size)


def _exact(size: Size) -> Size:
    """A PDF's lengths are rounded, so a named size is a hair off."""
    for sides in PIECE_SIZES.values():
        if is_same_size(turned_like(sides, size), size, within=0.1):
            return turned_like(sides, size)
    return round(size[0], 2), round(size[1], 2)


def _scaled(decks: list[Deck], size: Size) -> list[Deck]:
    """Those of its proportions, unless some already have that size. With none such, the only deck is stretched."""
    if any(is_same_size(deck.size, turned_like(size, deck.size), 0.1) for deck in decks):
        return decks
    is_one_size = len({tuple(sorted(deck.size)) for deck in decks}) == 1
    scaled = []
    for deck in decks:
        if is_one_size or has_proportions(deck.size, size):
            wanted = turned_like(size, deck.size)
            deck = deck._replace(size=wanted, radius=round(deck.radius * min(wanted) / min(deck.size), 1))
        scaled.append(deck)
    return scaled
