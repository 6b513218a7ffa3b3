"""Pieces that are outlines, filled shapes or placed pictures: the outermost shapes on a page, of any sizes."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import median

from printgen.base import limits
from printgen.base.geometry import Box
from printgen.sources.pdf import outlines
from printgen.sources.pdf.cuts import (
    BY_FRAMES,
    BY_MARKS,
    BY_PICTURES,
    SAME,
    SMALLEST_CARD,
    WIDEST_BLEED,
    Guess,
    area_of,
    around,
    by_size,
    could_be_card,
    gap_between,
    in_reading_order,
    is_at,
    is_named_size,
    is_same_size,
    margin_around,
    room_around,
)
from printgen.sources.pdf.drawing import Line, Panel
from printgen.sources.pdf.likeness import some
from printgen.sources.pdf.reading import Cut
from printgen.sources.pdf.surveying import Survey

# Thick frames that share a side overlap by as much.
_OVERLAP = 1.5
# Of the page. A shape that covers more is its ground.
_GROUND = 0.8
# A lone shape with a shorter side than this is a logo or a heading, unless it lies among the pieces.
_SMALLEST_LONE = 30.0
_TINY = 9.0
_TALLEST_TAB = 15.0
_FEWEST_OVERLAPPING = 4
_MOST_PANELS = 3_000


def by_panels(page: Survey) -> Iterator[Guess]:
    largest = sorted(page.panels, key=lambda panel: -area_of(panel.box))[:_MOST_PANELS]
    shapes = [panel for panel in largest if area_of(panel.box) < _GROUND * area_of(page.whole)]
    visible = [panel for panel in shapes if panel.kind != "blank"]
    # A white shape is a piece's own ground, or only the box that some text was set in.
    if trimmed := _without_shared_bleed(visible):
        yield _guess(page, _outermost(trimmed))
    for panels in [shapes, visible] if len(visible) < len(shapes) else [shapes]:
        outer = _outermost(panels)
        opened = [inner for panel in outer for inner in _cards_on(panel, panels) or [panel]]
        for choice in [opened, outer] if opened != outer else [outer]:
            pieces = _without_strays(page, choice)
            if 0 < len(pieces) <= limits.PDF_CARDS_PER_PAGE:
                yield _guess(page, pieces)


def with_outlines(page: Survey, guess: Guess) -> Guess:
    """Marks and lines give boxes. A circle, a hexagon or a rounded frame that fills one is the piece's shape."""
    shaped = [panel.cut for panel in page.panels if panel.cut.radius or panel.cut.shape in ("circle", "hex")]
    cuts = []
    for cut in guess.cuts:
        filling = next((other for other in shaped if is_at(other.box, cut.box, SAME)), None)
        if filling and _has_bare_corners(page, cut.box):
            cut = replace(filling, box=cut.box)
        cuts.append(cut)
    return guess._replace(cuts=tuple(cuts))


def with_tabs(page: Survey, guess: Guess) -> Guess:
    """A divider's label stands on its edge, outside the lines that rule the rest of it."""
    shapes = [panel.box for panel in page.panels if panel.kind != "blank" and min(panel.box.size) < _TALLEST_TAB]
    labels = [shape for shape in shapes if not any(map(shape.grown(-SAME).overlaps, guess.boxes))]
    tabs = [(box, label) for box in guess.boxes for label in labels if _stands_on(label, box)]
    # A cut with two tabs is two dividers.
    if not tabs or len(dict(tabs)) < len(tabs):
        return guess
    near = [label.grown(_OVERLAP) for _, label in tabs]
    rims = [line.box for line in page.lines if any(box.contains(line.box) for box in near)]
    # With no outline of their own, they are headings.
    rises = [box.y - rim.y for box, label in tabs for rim in rims if abs(rim.y - label.y) < _OVERLAP]
    if not rises:
        return guess
    rise = max(rises)
    return Guess.of((box._replace(y=box.y - rise, height=box.height + rise) for box in guess.boxes), guess.found_by)


def _stands_on(label: Box, piece: Box) -> bool:
    is_above = piece.x - _OVERLAP < label.x and label.right < piece.right + _OVERLAP
    return is_above and abs(label.bottom - piece.y) < _OVERLAP


def bleed_around(page: Survey, boxes: Sequence[Box], most: float) -> float:
    """How far a fill or a picture runs on past every one of those pieces, up to `most`."""
    grounds = [panel.box for panel in page.panels if panel.is_filled and panel.kind != "blank"]
    bleed = most
    for box in boxes:
        # One behind several pieces is the page's own ground, and says nothing of theirs.
        own = [ground for ground in grounds if ground.contains(box) and sum(map(ground.contains, boxes)) == 1]
        bleed = min(bleed, max((margin_around(box, ground) for ground in own), default=0))
        if bleed <= SAME:
            return 0
    return bleed


def _without_shared_bleed(panels: Sequence[Panel]) -> list[Panel]:
    """Hexagons and discs that all run equally far into their neighbours are cut where they would just touch."""
    shaped = [panel for panel in panels if panel.cut.shape in ("hex", "circle") and min(panel.box.size) > _TINY]
    if not shaped:
        return []
    alike = [panel for panel in shaped if is_same_size(panel.box.size, shaped[0].box.size)]
    centers = list({(round(x, 1), round(y, 1)) for x, y in (panel.box.center for panel in alike)})
    if not _FEWEST_OVERLAPPING <= len(centers) <= limits.PDF_CARDS_PER_PAGE:
        return []
    steps = sorted(min(math.dist(one, other) for other in centers if other != one) for one in some(centers))
    width = min(shaped[0].box.size)
    bleed = (width - steps[0]) / 2
    if not _OVERLAP / 2 < bleed < min(WIDEST_BLEED, width / 6) or median(steps) > steps[0] + SAME:
        return []
    return [panel._replace(cut=replace(outlines.grown(panel.cut, -bleed), bleed=bleed)) for panel in alike]


def _outermost(panels: Sequence[Panel]) -> list[Panel]:
    """`panels` come largest first. One that overlaps a larger is part of it, as a badge or a shadow is."""
    outer: list[Panel] = []
    for panel in panels:
        for index, other in enumerate(outer):
            if outlines.overlap(panel.cut, other.cut, _OVERLAP):
                if _is_better_outline(panel, other):
                    outer[index] = panel
                break
        else:
            outer.append(panel)
            if len(outer) > limits.PDF_CARDS_PER_PAGE:
                break
    return outer


def _is_better_outline(inner: Panel, outer: Panel) -> bool:
    """Whether it is the maker's own line to cut along, drawn over the art."""
    if inner.kind == "blank" or outer.kind == "frame":
        return False
    if is_at(inner.box, outer.box, SAME):
        return inner.kind == "frame" or outer.kind == "blank"
    if inner.kind != "frame" or inner.is_filled or inner.border:
        return False
    margin = margin_around(inner.box, outer.box)
    is_bleed = margin < WIDEST_BLEED and is_at(inner.box.grown(margin), outer.box, SAME)
    return is_bleed and is_named_size(inner.box.size, 0.2) and not is_named_size(outer.box.size, 0.2)


def _cards_on(ground: Panel, panels: Sequence[Panel]) -> list[Panel]:
    """The cards that lie on a shape too large to be one itself."""
    if could_be_card(ground.box.size):
        return []
    smaller = [panel for panel in panels if area_of(panel.box) < 0.6 * area_of(ground.box)]
    inside = _outermost([panel for panel in smaller if ground.box.grown(SAME).contains(panel.box)])
    are_cards = len(by_size(panel.cut for panel in inside)) == 1 and min(inside[0].box.size) >= SMALLEST_CARD
    return inside if are_cards and len(inside) > 1 else []


def _without_strays(page: Survey, panels: Sequence[Panel]) -> list[Panel]:
    """What this leaves out, the audit finds and asks about."""
    repeated = {cut for group in by_size(panel.cut for panel in panels) if _is_a_set(group) for cut in group}
    among = around(cut.box for cut in repeated).grown(SAME) if repeated else None
    kept = []
    for panel in panels:
        if panel.cut in repeated:
            kept.append(panel)
        elif panel.kind == "blank":
            continue
        elif _could_stand_alone(page, panel.box) or (among and _is_in_line(panel.box, among)):
            kept.append(panel)
    return kept


def _is_a_set(cuts: Sequence[Cut]) -> bool:
    """A few tiny shapes are a key or a diagram."""
    return len(cuts) > (4 if min(cuts[0].box.size) < _TINY else 1)


def _could_stand_alone(page: Survey, box: Box) -> bool:
    if min(box.size) >= 2 * _SMALLEST_LONE or is_named_size(box.size):
        return True
    beside = (word for word in page.words if _is_in_line(word.box, box) and 0 < gap_between(word.box, box) < 15)
    return min(box.size) >= _SMALLEST_LONE and not any(beside)


def _is_in_line(box: Box, block: Box) -> bool:
    return block.y <= box.center[1] <= block.bottom


def _guess(page: Survey, panels: Sequence[Panel]) -> Guess:
    marks = [line for line in page.lines if not line.is_edge]
    marked = [_trimmed_by_marks(panel.cut, marks) for panel in panels]
    if all(marked):
        return Guess(in_reading_order(filter(None, marked)), BY_MARKS)
    cuts = [panel.cut for panel in panels]
    # A thin frame is a line to cut along, but a thick one is the card's own border, and its outer half too.
    if border := min(panel.border for panel in panels):
        outer_half = min(border / 2, room_around([cut.box for cut in cuts], page.whole))
        cuts = [outlines.grown(cut, outer_half) for cut in cuts]
    has_frames = any(panel.kind != "picture" for panel in panels)
    return Guess(in_reading_order(cuts), BY_FRAMES if has_frames else BY_PICTURES)


def _trimmed_by_marks(cut: Cut, marks: Sequence[Line]) -> Cut | None:
    """Where marks point into a shape from all sides, equally far from its edges, the rest of it is bleed."""
    insets = []
    for is_upright in (True, False):
        box = cut.box if is_upright else cut.box.transposed()
        reaching_out = [
            line.place
            for line in marks
            if line.is_upright == is_upright and (line.start < box.y - 0.3 or line.end > box.bottom + 0.3)
        ]
        insets.append([place - box.x for place in reaching_out])
        insets.append([box.right - place for place in reaching_out])
    for bleed in sorted(inset for inset in insets[0] if SAME < inset <= min(WIDEST_BLEED, min(cut.box.size) / 4)):
        if all(any(abs(inset - bleed) < 0.2 for inset in side) for side in insets):
            return replace(outlines.grown(cut, -bleed), bleed=bleed)
    return None


def _has_bare_corners(page: Survey, box: Box) -> bool:
    """Otherwise the shape is only drawn on a square piece."""
    return not any(
        panel.cut.shape == "rect" and not panel.cut.radius and panel.kind != "blank"
        for panel in page.panels
        if panel.box.grown(SAME).contains(box) and box.grown(WIDEST_BLEED).contains(panel.box)
    )
