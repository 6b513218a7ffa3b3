"""A guess at where a page is to be cut, and the measures by which guesses are compared."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from printgen.base.geometry import Box, Size
from printgen.sources.pdf.reading import Cut
from printgen.spec.quantities import PIECE_SIZES

# Lengths that differ by less are one length: browsers and word processors round to their own pixels.
SAME = 0.6
# The cards of one deck may differ by this much, as the rows of a table do.
ONE_DECK = 1.0
# A little over 5 x 7 inches.
LARGEST_CARD = (135.0, 185.0)
WIDEST_BLEED = 7.0
# Smaller shapes that repeat may be the spaces of a board, or parts of cards.
SMALLEST_CARD = 30.0
# A piece with a longer side may not fit the paper.
LONGEST_TILE = 266.0
MOST_IN_A_ROW = 12

BY_MARKS, BY_LINES, BY_FRAMES, BY_PICTURES = "their cut marks", "the ruled lines", "their outlines", "their pictures"
BY_TRIM_BOX, BY_PAGE, BY_OPTIONS = "the TrimBox", "the size of the page", "the options"
BY_OTHER_PAGES, BY_EDGES, BY_SPACING = "the cuts of other pages", "their edges", "their even spacing"
BY_STATEMENT, BY_PAPER, BY_HAND = "printgen's own record of them", "how they divide the paper", "hand"
# The maker stated the trim. A frame or a picture may be a little smaller or larger than it.
EXACT = (BY_MARKS, BY_TRIM_BOX, BY_STATEMENT)


class Guess(NamedTuple):
    # In reading order.
    cuts: tuple[Cut, ...]
    found_by: str
    # It may fit the page, and still be too little to go on.
    is_doubtful: bool = False

    @classmethod
    def of(cls, boxes: Iterable[Box], found_by: str, is_doubtful: bool = False) -> "Guess":
        return cls(in_reading_order(map(Cut, boxes)), found_by, is_doubtful)

    @property
    def boxes(self) -> list[Box]:
        return [cut.box for cut in self.cuts]

    @property
    def area(self) -> float:
        return sum(map(area_of, self.boxes))

    @property
    def is_exact(self) -> bool:
        return self.found_by in EXACT

    @property
    def commonest(self) -> list[Cut]:
        """Those of the size that covers the most."""
        return max(by_size(self.cuts), key=lambda group: len(group) * area_of(group[0].box))


def area_of(box: Box) -> float:
    return box.width * box.height


def in_reading_order(cuts: Iterable[Cut]) -> tuple[Cut, ...]:
    rows: list[list[Cut]] = []
    for cut in sorted(cuts, key=lambda cut: cut.box.y):
        if not rows or cut.box.y > rows[-1][0].box.y + rows[-1][0].box.height / 3:
            rows.append([])
        rows[-1].append(cut)
    return tuple(cut for row in rows for cut in sorted(row, key=lambda cut: cut.box))


def by_size(cuts: Iterable[Cut]) -> list[list[Cut]]:
    """Those that lie on their sides go with those that stand."""
    groups: list[list[Cut]] = []
    for cut in cuts:
        group = next((group for group in groups if is_same_piece(cut.box.size, group[0].box.size)), None)
        if group is None:
            groups.append(group := [])
        group.append(cut)
    return groups


def is_same_size(first: Size, second: Size, within: float = SAME) -> bool:
    return abs(first[0] - second[0]) <= within and abs(first[1] - second[1]) <= within


def is_same_piece(first: Size, second: Size, within: float = ONE_DECK) -> bool:
    """The same size, upright or on its side."""
    return is_same_size(first, second, within) or is_same_size(first, second[::-1], within)


def is_at(shape: Box, cut: Box, within: float) -> bool:
    return is_same_size(shape.center, cut.center, within) and is_same_size(shape.size, cut.size, 2 * within)


def is_same_but_for_margin(piece: Size, shape: Size) -> bool:
    """Whether the shape may be that piece with its bleed, or only a frame inside its margin."""
    across, down = shape[0] - piece[0], shape[1] - piece[1]
    return abs(across - down) <= 2 and abs(across) <= min(2 * WIDEST_BLEED, min(piece) / 4)


def is_named_size(size: Size, within: float = SAME) -> bool:
    """Such as poker."""
    return any(is_same_piece(sides, size, within) for sides in PIECE_SIZES.values())


def could_be_card(size: Size) -> bool:
    return min(size) <= LARGEST_CARD[0] and max(size) <= LARGEST_CARD[1]


def turned_like(size: Size, other: Size) -> Size:
    """Cards may lie on their sides."""
    if (size[0] > size[1]) == (other[0] > other[1]):
        return size
    return size[1], size[0]


def around(boxes: Iterable[Box]) -> Box:
    return Box.around(corner for box in boxes for corner in box.corners)


def gap_between(first: Box, second: Box) -> float:
    """Negative if they overlap."""
    return max(first.x - second.right, second.x - first.right, first.y - second.bottom, second.y - first.bottom)


def margin_around(inner: Box, outer: Box) -> float:
    """On the side that has least."""
    return min(inner.x - outer.x, inner.y - outer.y, outer.right - inner.right, outer.bottom - inner.bottom)


def clusters(values: Iterable[float], within: float) -> list[list[float]]:
    """In rising order. None spans more than `within`."""
    found: list[list[float]] = []
    for value in sorted(values):
        if not found or value - found[-1][0] > within:
            found.append([])
        found[-1].append(value)
    return found


def step_between(starts: Sequence[float], length: float) -> float:
    """From one column or row to the next."""
    places = [cluster[0] for cluster in clusters(starts, length / 2)]
    return places[1] - places[0] if len(places) > 1 else length


def grid_of(cuts: Sequence[Cut]) -> tuple[int, int]:
    """Their columns and rows."""
    width, height = cuts[0].box.size
    columns = clusters((cut.box.x for cut in cuts), width / 3)
    rows = clusters((cut.box.y for cut in cuts), height / 3)
    return len(columns), len(rows)


def room_around(boxes: Sequence[Box], page: Box) -> float:
    """How far every box can grow before it meets the page's edge, or another that grows as much."""
    room = margin_around(around(boxes), page)
    for index, box in enumerate(boxes):
        for other in boxes[:index]:
            room = min(room, gap_between(box, other) / 2)
        if room <= 0:
            return 0
    return room
