"""A book's pages on sheets of the printer's paper: as a booklet to fold, or as loose leaves to cut out.

A leaf is one piece of paper in the finished book. In a booklet it has two pages on each side.
"""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from printgen.base.colors import BLACK
from printgen.base.frozen import frozen
from printgen.base.geometry import TOLERANCE, Box, Segment, Size, Transform, fits
from printgen.base.paths import rect_path
from printgen.draw.faces import linework
from printgen.draw.faces.marks import Face, Group, Mark, Stroke
from printgen.paper.sheets.guides import room_of_line
from printgen.paper.sheets.imposition import flips_sideways
from printgen.paper.sheets.notes import CLEAR_OF_CUTS, Note, Occupied, place_notes
from printgen.paper.sheets.sheet import bounds_of
from printgen.spec.settings import PrintSettings

# How far a page's ground runs past a cut, where there is room.
BLEED = 1.5
# Leaves that together are this near to the paper's size fill it. More than a few would be mostly margin.
_NEARLY, _MOST_FILLING = 2.0, 4
# Inside the printer's margin, for cut marks.
_MARK_ROOM = 3.0
_MARK_GAP, _MARK_LENGTH = 0.7, 6.0

# The pages on one side of a leaf, from left to right.
Side = Sequence[Face]


class Leaf(NamedTuple):
    front: Side
    back: Side


def cutting_room(settings: PrintSettings) -> Size:
    """The largest leaf that can be cut from an upright sheet, wherever the back offset puts its back."""
    across, down = (settings.margin + _MARK_ROOM + abs(shift) for shift in settings.back_offset)
    return settings.paper[0] - 2 * across, settings.paper[1] - 2 * down


@frozen
class Binding:
    """Where leaves lie on a sheet. They are centred, so a sheet that is turned over has them in the same places."""

    page: Size
    is_booklet: bool
    # The paper, upright or on its side.
    sheet: Size
    columns: int = 1
    rows: int = 1
    # Below 1 where a leaf is too large for the paper.
    scale: float = 1.0
    gap: float = 0.0
    # Whether the leaves cover the whole sheet, so that the printer can't reach their outer edges.
    fills_sheet: bool = False

    @property
    def is_cut(self) -> bool:
        return not self.fills_sheet or self.columns * self.rows > 1

    @classmethod
    def plan(cls, page: Size, is_booklet: bool, has_ground: bool, settings: PrintSettings) -> "Binding":
        """Small leaves that have a ground don't fill a sheet, as only some of their edges would then be white."""
        leaf = page[0] * (2 if is_booklet else 1), page[1]
        paper, room = settings.paper, cutting_room(settings)
        for sheet in (paper, paper[::-1]):
            columns, rows = (round(side / own) for side, own in zip(sheet, leaf, strict=True))
            misfit = max(abs(columns * leaf[0] - sheet[0]), abs(rows * leaf[1] - sheet[1]))
            if misfit <= _NEARLY and columns * rows <= (1 if has_ground else _MOST_FILLING):
                return cls(page, is_booklet, sheet, columns, rows, fills_sheet=True)
        ways = [
            cls._cut_from(sheet, space, page, leaf, is_booklet)
            for sheet, space in ((paper, room), (paper[::-1], room[::-1]))
        ]
        return max(ways, key=lambda way: (way.scale, way.columns * way.rows))

    @classmethod
    def _cut_from(cls, sheet: Size, room: Size, page: Size, leaf: Size, is_booklet: bool) -> "Binding":
        scale = min(1.0, room[0] / leaf[0], room[1] / leaf[1])
        columns, rows = (max(math.floor(space / side + TOLERANCE), 1) for space, side in zip(room, leaf, strict=True))
        parted = columns * (leaf[0] * scale + 2 * BLEED), rows * (leaf[1] * scale + 2 * BLEED)
        has_room_to_bleed = fits(parted, (room[0] + 2 * BLEED, room[1] + 2 * BLEED))
        return cls(page, is_booklet, sheet, columns, rows, scale, 2 * BLEED if has_room_to_bleed else 0.0)

    def sheets(self, pages: Sequence[Face], settings: PrintSettings, notes: Sequence[Note]) -> list[Face]:
        """Each front is followed by its back, unless the printer does only one side. Any waste gets the `notes`."""
        is_two_sided = has_two_sides(settings) and len(pages) > 1
        leaves = list(self._leaves(pages, is_two_sided))
        per_sheet = self.columns * self.rows
        faces = []
        for start in range(0, len(leaves), per_sheet):
            share = list(zip(leaves[start : start + per_sheet], self._boxes(), strict=False))
            front = [mark for leaf, box in share for mark in self._side(leaf.front, box)]
            front += self._marks_around([box for _, box in share], settings.margin, notes)
            faces.append(self._fed(front, settings, is_back=False))
            if is_two_sided:
                back = [mark for leaf, box in share for mark in self._side(leaf.back, self._behind(box))]
                faces.append(self._fed(back, settings, is_back=True))
        return faces

    def steps(self, settings: PrintSettings) -> list[str]:
        """The wording's keys."""
        steps = []
        if self.is_cut:
            steps.append("book.cut-pairs" if self.is_booklet else "book.cut")
        if self.is_booklet:
            steps.append("book.staple" if has_two_sides(settings) else "book.staple-one-sided")
        return steps

    def _leaves(self, pages: Sequence[Face], is_two_sided: bool) -> Iterator[Leaf]:
        """A booklet's pages are a multiple of four."""
        if not is_two_sided:
            per_side = 2 if self.is_booklet else 1
            for index in range(0, len(pages), per_side):
                yield Leaf(pages[index : index + per_side], ())
        elif self.is_booklet:
            # From the outermost leaf inwards.
            for index in range(0, len(pages) // 2, 2):
                yield Leaf((pages[-1 - index], pages[index]), (pages[index + 1], pages[-2 - index]))
        else:
            for index in range(0, len(pages), 2):
                yield Leaf(pages[index : index + 1], pages[index + 1 : index + 2])

    def _boxes(self) -> list[Box]:
        """Row by row."""
        width = self.page[0] * self.scale * (2 if self.is_booklet else 1)
        height = self.page[1] * self.scale
        across, down = width + self.gap, height + self.gap
        grid = Box(0, 0, *self.sheet).centered((self.columns * across - self.gap, self.rows * down - self.gap))
        return [
            Box(grid.x + column * across, grid.y + row * down, width, height)
            for row in range(self.rows)
            for column in range(self.columns)
        ]

    def _behind(self, box: Box) -> Box:
        """On a sheet that has been turned over like a page."""
        return box._replace(x=self.sheet[0] - box.right)

    def _side(self, pages: Side, box: Box) -> Iterator[Mark]:
        """Each page bleeds past the leaf's edges, but not across the fold."""
        bleed = self.gap / 2 if self.is_cut else _NEARLY / 2
        for index, page in enumerate(pages):
            width = box.width / len(pages)
            own = Box(box.x + index * width, box.y, width, box.height)
            left = own.x - (bleed if index == 0 else 0)
            right = own.right + (bleed if index == len(pages) - 1 else 0)
            window = Box(left, own.y - bleed, right - left, own.height + 2 * bleed)
            to_sheet = Transform.onto(self.page, own)
            yield Group((page,), to_sheet, rect_path(to_sheet.inverse().box(window)))

    def _marks_around(self, boxes: Sequence[Box], margin: float, notes: Sequence[Note]) -> list[Mark]:
        ticks = self._ticks(boxes, margin)
        marks = linework.haloed(linework.segments_path(ticks), Stroke(BLACK, linework.LINE_WIDTH))
        if self.fills_sheet:
            return marks
        leaves = (bounds_of(boxes).grown(CLEAR_OF_CUTS),)
        return marks + place_notes(notes, Occupied(self.sheet, margin, leaves, leaves, tuple(map(room_of_line, ticks))))

    def _ticks(self, boxes: Sequence[Box], margin: float) -> list[Segment]:
        """At both ends of each cut, so that a ruler can span it. Where leaves fill the sheet, they lie on the cuts."""
        xs = {round(x, 4) for box in boxes for x in (box.x, box.right)}
        ys = {round(y, 4) for box in boxes for y in (box.y, box.bottom)}
        if self.fills_sheet:
            far = Box(0, 0, *self.sheet).grown(-margin)
            near = far.grown(-_MARK_ROOM)
            xs = {x for x in xs if far.x + _NEARLY < x < far.right - _NEARLY}
            ys = {y for y in ys if far.y + _NEARLY < y < far.bottom - _NEARLY}
        else:
            around = bounds_of(boxes)
            near, far = around.grown(_MARK_GAP), around.grown(_MARK_LENGTH)
        ticks: list[Segment] = []
        for x in sorted(xs):
            ticks += [((x, far.y), (x, near.y)), ((x, near.bottom), (x, far.bottom))]
        for y in sorted(ys):
            ticks += [((far.x, y), (near.x, y)), ((near.right, y), (far.right, y))]
        return ticks

    def _fed(self, marks: Sequence[Mark], settings: PrintSettings, is_back: bool) -> Face:
        """One side of a sheet, turned as the printer will turn the paper."""
        size = self.sheet
        is_upright = size[0] <= size[1]
        transform = Transform()
        if is_back and not flips_sideways(size, settings.backs):
            transform = Transform.placing(Box(0, 0, *size), 180)
        if any(settings.back_offset) and has_two_sides(settings) and not is_upright:
            # An offset is measured on an upright sheet, and drivers turn a wide page either way.
            size = settings.paper
            transform = transform.then(Transform.placing(Box(0, 0, *size), 90))
        if is_back:
            transform = transform.then(Transform.move(*settings.back_offset))
        return Face(size, (Group(tuple(marks), transform),))


def has_two_sides(settings: PrintSettings) -> bool:
    return settings.backs not in ("fold", "none")
