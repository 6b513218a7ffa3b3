"""The ringed numbers at the ends of a sheet's first cuts."""

from collections.abc import Sequence

from printgen.base.colors import BLACK, WHITE, Color
from printgen.base.geometry import Box, Segment
from printgen.base.paths import ellipse_path
from printgen.draw.faces import linework
from printgen.draw.faces.marks import Mark, Shape, Stroke
from printgen.draw.text.typesetter import Typesetter
from printgen.paper.sheets.cut_marks import Span, free_spans
from printgen.paper.sheets.cut_order import FirstCut
from printgen.paper.sheets.guides import Guides, room_of_line
from printgen.paper.sheets.notes import CLEAR_OF_CUTS
from printgen.paper.sheets.paper import Setup
from printgen.paper.sheets.sheet import Sheet, transposed

_RADIUS = 1.7
_POINTS = 7.5
# It shows on light art and dark, without the white edge that a stray cut would leave on a piece.
_LINE = Color(0.5, 0.5, 0.5)


def numbered_cuts(setter: Typesetter, cuts: Sequence[FirstCut], sheet: Sheet) -> Guides:
    """Each number lies on its cut's line, which is drawn from there to the pieces."""
    marks: list[Mark] = []
    taken: list[Box] = []
    blocks = [grid.bounds for grid in sheet.grids]
    number = 0
    for cut in cuts:
        rings, lines = _places(cut, blocks, taken, sheet.front_area, sheet.setup)
        number += bool(rings)
        marks.append(linework.lines(lines, color=_LINE))
        for ring in rings:
            marks.append(Shape(ellipse_path(ring), WHITE, Stroke(BLACK, 0.3)))
            marks += linework.label(setter, str(number), ring, _POINTS, bold=True)
        taken += [*rings, *map(room_of_line, lines)]
    return Guides(tuple(marks), tuple(taken))


def _places(
    cut: FirstCut, blocks: list[Box], taken: list[Box], page: Box, setup: Setup
) -> tuple[list[Box], list[Segment]]:
    if cut.is_level:
        upright = FirstCut(cut.area.transposed(), cut.at, is_level=False)
        rings, lines = _places(upright, transposed(blocks), transposed(taken), page.transposed(), setup)
        return transposed(rings), [(start[::-1], end[::-1]) for start, end in lines]
    x, whole = cut.at, (cut.area.y, cut.area.bottom)
    waste = free_spans(whole, _near(x, blocks, 0.01))
    centres = _ring_centres(cut, blocks, taken, page, setup)
    spans = [span for span in waste if any(span[0] < y < span[1] for y in centres)]
    if not any(page.y + setup.margin < y < page.bottom - setup.margin for y in centres):
        # Where no number is sure to print, the whole line shows that this cut comes before those that meet it.
        spans = [whole]
    rings = [Box(x, y, 0, 0).grown(_RADIUS) for y in centres]
    return rings, [((x, top), (x, bottom)) for top, bottom in spans]


def _ring_centres(cut: FirstCut, blocks: list[Box], taken: list[Box], page: Box, setup: Setup) -> list[float]:
    """Just before the pieces and just after them. Where it can, a ring keeps out of the margin and the bleed."""
    clear_of_bleed = max(setup.reach, CLEAR_OF_CUTS)
    for margin, clearance in ((setup.margin, clear_of_bleed), (1.0, clear_of_bleed), (0.0, CLEAR_OF_CUTS)):
        top = max(cut.area.y, page.y + margin) + _RADIUS
        bottom = min(cut.area.bottom, page.bottom - margin) - _RADIUS
        blocked = _near(cut.at, blocks, clearance + _RADIUS + 0.2) + _near(cut.at, taken, _RADIUS + 0.5)
        spans = free_spans((top, bottom), blocked)
        before = [end for _, end in spans[:1] if end < bottom]
        after = [start for start, _ in spans[-1:] if start > top and not (before and len(spans) == 1)]
        if before or after:
            return before + after
    return []


def _near(x: float, boxes: list[Box], distance: float) -> list[Span]:
    """The stretches of an upright line that come that close to the boxes."""
    return [
        (top - distance, top + height + distance)
        for left, top, width, height in boxes
        if left - distance < x < left + width + distance
    ]
