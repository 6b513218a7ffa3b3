"""What a sheet says about itself in its waste area."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache, partial
from typing import NamedTuple

from printgen.base.colors import WHITE
from printgen.base.geometry import MM_PER_INCH, Box, Segment, Size, Transform
from printgen.base.paths import rect_path
from printgen.base.wording import Wording
from printgen.draw.faces import linework
from printgen.draw.faces.marks import Group, Mark, Shape
from printgen.draw.text.typesetter import Typesetter
from printgen.paper.sheets.boards import Part
from printgen.paper.sheets.seams import assembly_diagram, diagram_size
from printgen.paper.sheets.waste import Waste, with_separation

# A cut that strays this far meets no note.
CLEAR_OF_CUTS = 2.0
# A note that finds no room inside the margin tries these narrower ones, which many printers still reach.
_NARROWER_MARGINS = (5.5, 4.4, 3.3)
_LEAST_MARGIN = 0.2
_POINTS = 6.5
_THICKNESS = 2.8
# How far from its piece a caption may end: room for one strip, past any usual bleed.
_CAPTION_REACH = 6.3
_RULER_LABEL = 10.0
_DIAGRAM_CELLS = (8.0, 6.0, 4.0, _THICKNESS)
# Lengths are rounded up to this, so that sheets whose labels differ in a digit share one search.
_LENGTH_STEP = 4
# An essential note shrinks to these shares of its length before it is left out.
_SHRINKING = (1.0, 0.8, 0.6)


class Note(NamedTuple):
    """The first of `sizes` for which there is room is drawn. An essential note may go in the margin."""

    sizes: tuple[Size, ...]
    draw: Callable[[Box], list[Mark]]
    essential: bool = False
    # The piece that it names, and must lie next to.
    beside: Box | None = None


class Occupied(NamedTuple):
    """What notes must keep clear of on one page."""

    page: Size
    margin: float
    # With all their bleed.
    pieces: tuple[Box, ...]
    # The same, less the bleed that a note may cover if it has nowhere else to go.
    trims: tuple[Box, ...]
    marks: tuple[Box, ...]


class _Want(NamedTuple):
    sizes: tuple[Size, ...]
    essential: bool
    beside: Box | None


class _Place(NamedTuple):
    size: Size
    transform: Transform
    covers_bleed: bool


def text_note(setter: Typesetter, text: str, essential: bool = False) -> Note:
    length = math.ceil(linework.label_width(setter, text, _POINTS) / _LENGTH_STEP) * _LENGTH_STEP
    shares = _SHRINKING if essential else _SHRINKING[:1]
    sizes = tuple((length * share, _THICKNESS) for share in shares)
    # Advice is the same on every sheet.
    return Note(sizes, lru_cache(maxsize=1)(partial(_lettering, setter, text)), essential)


def caption_note(setter: Typesetter, text: str, piece: Box) -> Note:
    return text_note(setter, text, essential=True)._replace(beside=piece)


def _lettering(setter: Typesetter, text: str, box: Box) -> list[Mark]:
    return linework.label(setter, text, box, _POINTS, "left", linework.DARK_GRAY)


def metric_ruler(setter: Typesetter, wording: Wording) -> Note:
    """A shorter one, if the sheet has no room for 50 mm."""
    rulers = [_ruler(setter, wording.say("ruler.metric", length=mm), mm, steps=mm, major=5) for mm in (50, 20)]
    by_size = {ruler.sizes[0]: ruler for ruler in rulers}
    return Note(tuple(by_size), lambda box: by_size[box.size].draw(box), essential=True)


def inch_ruler(setter: Typesetter, wording: Wording) -> Note:
    return _ruler(setter, wording.say("ruler.inches"), 2 * MM_PER_INCH, steps=16, major=4)


def _ruler(setter: Typesetter, text: str, length: float, steps: int, major: int) -> Note:
    label_length = max(_RULER_LABEL, linework.label_width(setter, text, _POINTS))

    @lru_cache(maxsize=1)
    def draw(box: Box) -> list[Mark]:
        lines: list[Segment] = [((0, box.height), (length, box.height))]
        for step in range(steps + 1):
            x = length * step / steps
            lines.append(((x, box.height), (x, box.height * (1 - _tick_height(step, major)))))
        beside = Box(length + 1, 0, label_length, box.height)
        return [linework.lines(lines, 0.15, linework.DARK_GRAY), *_lettering(setter, text, beside)]

    return Note(((length + 1 + label_length, _THICKNESS),), draw)


def _tick_height(step: int, major: int) -> float:
    if step % (2 * major) == 0:
        return 1.0
    if step % major == 0:
        return 0.6
    return 0.3


def diagram_note(setter: Typesetter, parts: list[Part]) -> Note:
    """Left out where it would be too small to read. The guide has it too."""
    first = parts[0]
    numbers = [part.number for part in parts]
    cell_side = min(diagram_size(first, 1)[0] / first.columns, 1 / first.rows)
    sizes = tuple(diagram_size(first, side / cell_side) for side in _DIAGRAM_CELLS)
    return Note(sizes, lambda box: assembly_diagram(setter, first, box.grown(-0.1), numbers))


def place_notes(notes: Sequence[Note], occupied: Occupied) -> list[Mark]:
    """Those for which there is room, the first ones first."""
    wants = tuple(_Want(note.sizes, note.essential, note.beside) for note in notes)
    placed: list[Mark] = []
    for note, place in zip(notes, _places(wants, occupied), strict=True):
        if place:
            box = Box(0, 0, *place.size)
            marks = note.draw(box)
            if place.covers_bleed:
                marks = [Shape(rect_path(box.grown(0.1)), WHITE), *marks]
            placed.append(Group(tuple(marks), place.transform))
    return placed


class _Attempt(NamedTuple):
    margin: float
    covers_bleed: bool = False
    covers_marks: bool = False


def _attempts(want: _Want, occupied: Occupied) -> Iterator[tuple[_Attempt, Size]]:
    """The best places first."""
    narrower = (margin for margin in _NARROWER_MARGINS if margin < occupied.margin)
    attempts = [_Attempt(margin) for margin in (occupied.margin, *narrower)]
    if want.essential:
        least = min(_LEAST_MARGIN, occupied.margin)
        attempts.append(_Attempt(least))
        attempts.append(_Attempt(least, covers_marks=True))
        attempts.append(_Attempt(0, covers_bleed=True, covers_marks=True))
    return ((attempt, size) for attempt in attempts for size in want.sizes)


@lru_cache(maxsize=64)
def _places(wants: tuple[_Want, ...], occupied: Occupied) -> list[_Place | None]:
    @cache
    def waste_for(covers_bleed: bool, covers_marks: bool) -> Waste:
        pieces = occupied.trims if covers_bleed else occupied.pieces
        return Waste(occupied.page, pieces, () if covers_marks else occupied.marks)

    taken: list[Box] = []
    places: list[_Place | None] = []
    for want in wants:
        place = None
        for attempt, size in _attempts(want, occupied):
            area = Box(0, 0, *occupied.page).grown(-attempt.margin)
            if want.beside:
                area = area.shared_with(want.beside.grown(_CAPTION_REACH)) or area
            if found := waste_for(attempt.covers_bleed, attempt.covers_marks).find_room(size, area, taken):
                taken.append(with_separation(*found))
                place = _Place(size, Transform.placing(*found), attempt.covers_bleed)
                break
        places.append(place)
    return places
