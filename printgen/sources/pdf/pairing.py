"""The pieces that a reading stands for, each front with its back. It needs nothing but the reading."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from printgen.base.geometry import Box, Point, Size
from printgen.sources.pdf.cuts import SAME, around, is_same_but_for_margin, is_same_piece, is_same_size
from printgen.sources.pdf.reading import Cut, Flip, Page, PdfReading, Place, Question

NO_BACK = "some pieces on {pages} have no back behind them, though others of their size do"
NO_FRONT = "some backs on {pages} lie behind no front"
NO_FOLD = "the pieces on {pages} don't meet when it is folded"
# Pieces that were placed by hand may miss their partners by this much.
_ASKEW = 3.0
_MOST_OFFSETS = 9
# Of a piece. A back that is so near its front's size is fitted to it, so that no paper shows along the cut.
_STRETCH = 0.04


class Side(NamedTuple):
    place: Place
    # A back's has about the size of its front.
    box: Box
    bleed: float
    # Clockwise, to stand it as it prints.
    turn: int

    @property
    def upright_size(self) -> Size:
        return self.box.size[::-1] if self.turn % 180 else self.box.size


class Pair(NamedTuple):
    front: Side
    back: Side | None = None


class Pairing(NamedTuple):
    # In the order of their fronts.
    pairs: list[Pair]
    questions: list[Question]


class Match(NamedTuple):
    # For each front that has one, the cut behind it.
    backs: dict[int, int]
    # How far the backs lie from where the flip alone would put them.
    offset: float


def pair(reading: PdfReading) -> Pairing:
    pages = reading.pages
    pairs, questions = [], []
    used: set[Place] = set()
    for index, page in enumerate(pages):
        if not page.has_fronts:
            continue
        behind = _places_behind(pages, index)
        used.update(behind.values())
        unmatched = []
        for number, cut in enumerate(page.cuts):
            is_back = page.role == "fold" and (index, number) in used
            if not cut.is_on or is_back:
                continue
            front = Side((index, number), cut.box, cut.bleed, cut.turn or 0)
            place = behind.get(number)
            pairs.append(Pair(front, place and _back(front, page, pages[place[0]].cuts[place[1]], place)))
            if not place and _should_have_back(cut, page, pages):
                unmatched.append(cut.box)
        if unmatched:
            message = NO_FOLD if page.role == "fold" else NO_BACK
            questions.append(Question("backs", (index,), message, spots=tuple(unmatched)))
    for index, page in enumerate(pages):
        spare = [cut.box for number, cut in enumerate(page.cuts) if cut.is_on and (index, number) not in used]
        if spare and page.role == "backs":
            questions.append(Question("backs", (index,), NO_FRONT, spots=tuple(spare)))
    # A cut that is another's own back is no piece itself.
    return Pairing([each for each in pairs if each.front.place not in used], questions)


def match(fronts: Page, reverse: Page, flip: Flip) -> Match:
    """The most fronts that can have a back behind them, with the grid of backs moved as little as possible."""
    wanted = {number: mirrored(cut.box, fronts.size, flip) for number, cut in enumerate(fronts.cuts)}
    filled = [number for number, cut in enumerate(fronts.cuts) if cut.is_on]
    if not filled or not reverse.cuts:
        return Match({}, 0)
    anchor = wanted[filled[0]]
    steps = [_step(anchor, cut.box) for cut in reverse.cuts if is_same_but_for_margin(anchor.size, cut.box.size)]
    best, most = Match({}, 0), 0
    for dx, dy in [(0.0, 0.0), *sorted(steps, key=lambda step: math.hypot(*step))[:_MOST_OFFSETS]]:
        backs = _nearest({number: box.moved(dx, dy) for number, box in wanted.items()}, reverse.cuts)
        if (count := sum(number in backs for number in filled)) > most:
            best, most = Match(backs, math.hypot(dx, dy)), count
        if most == len(filled):
            break
    return best


def across_the_fold(page: Page, flip: Flip) -> dict[int, int]:
    """Each cut of the left or upper half, and the one that it meets."""
    if not page.cuts:
        return {}
    x, y = around(cut.box for cut in page.cuts).center
    first_half = {}
    for number, cut in enumerate(page.cuts):
        if (cut.box.bottom < y + SAME) if flip == "down" else (cut.box.right < x + SAME):
            first_half[number] = mirrored(cut.box, (2 * x, 2 * y), "down" if flip == "down" else "across")
    return _nearest(first_half, page.cuts)


def mirrored(box: Box, page: Size, flip: Flip) -> Box:
    if flip == "across":
        return box._replace(x=page[0] - box.right)
    if flip == "down":
        return box._replace(y=page[1] - box.bottom)
    return box


def _places_behind(pages: Sequence[Page], index: int) -> dict[int, Place]:
    page = pages[index]
    behind: dict[int, Place] = {}
    if page.role == "fold":
        halves = across_the_fold(page, page.flip).items()
        behind = {b: (index, a) for a, b in halves} if page.is_swapped else {a: (index, b) for a, b in halves}
    elif page.back_page is not None and pages[page.back_page].role == "backs":
        reverse = pages[page.back_page]
        behind = {front: (page.back_page, back) for front, back in _backs_on(page, reverse).items()}
    return behind | {number: cut.back for number, cut in enumerate(page.cuts) if cut.back}


def _backs_on(page: Page, reverse: Page) -> dict[int, int]:
    """A page with just one back gives it to every front of its size, unless it too has just one."""
    on = [number for number, cut in enumerate(reverse.cuts) if cut.is_on]
    by_place = match(page, reverse, page.flip).backs
    if len(on) != 1:
        return by_place
    size = reverse.cuts[on[0]].box.size
    fitting = (number for number, cut in enumerate(page.cuts) if _can_share(cut.box.size, size))
    return by_place | dict.fromkeys(fitting, on[0])


def _back(front: Side, page: Page, cut: Cut, place: Place) -> Side | None:
    if not cut.is_on:
        return None
    # Seen from behind, a piece turns the other way.
    turn = {"across": -front.turn, "down": 180 - front.turn, "same": front.turn}[page.flip] % 360
    size = front.box.size
    if not is_same_but_for_margin(size, cut.box.size) and is_same_but_for_margin(size[::-1], cut.box.size):
        size, turn = size[::-1], (turn + 90) % 360
    if cut.turn is not None and ((cut.turn - turn) % 180 == 0 or is_same_size(size, size[::-1])):
        turn = cut.turn
    if not is_same_but_for_margin(size, cut.box.size):
        # Somebody chose this back for it, so it is stretched to fit.
        return Side(place, cut.box, 0, turn)
    if not cut.bleed and is_same_size(size, cut.box.size, _STRETCH * min(size)):
        return Side(place, cut.box, 0, turn)
    spare = min(cut.box.width - size[0], cut.box.height - size[1]) / 2
    bleed = cut.bleed + spare if abs(spare) > SAME else cut.bleed
    return Side(place, cut.box.centered(size), max(bleed, 0), turn)


def _should_have_back(cut: Cut, page: Page, pages: Sequence[Page]) -> bool:
    if page.role == "fold":
        return True
    if page.back_page is None or pages[page.back_page].role != "backs":
        return False
    return any(is_same_piece(cut.box.size, other.box.size) for other in pages[page.back_page].pieces)


def _nearest(wanted: dict[int, Box], cuts: Sequence[Cut]) -> dict[int, int]:
    centers = [cut.box.center for cut in cuts]
    found = {}
    for number, box in wanted.items():
        center = box.center
        distances = [math.dist(center, other) for other in centers]
        nearest = distances.index(min(distances))
        if distances[nearest] <= _ASKEW and is_same_but_for_margin(box.size, cuts[nearest].box.size):
            found[number] = nearest
    return found


def _can_share(front: Size, back: Size) -> bool:
    return is_same_but_for_margin(front, back) or is_same_but_for_margin(front[::-1], back)


def _step(start: Box, end: Box) -> Point:
    return end.center[0] - start.center[0], end.center[1] - start.center[1]
