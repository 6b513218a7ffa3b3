"""Where each glyph of some lines lies, and its shape."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

import uharfbuzz as hb

from printgen.base.geometry import Box, Point, Transform
from printgen.base.paths import CLOSE, Path, Step, transformed
from printgen.draw.text.arcs import Bend
from printgen.draw.text.blocks import Line, TextBlock
from printgen.draw.text.fonts import Font, Glyph
from printgen.draw.text.runs import Typeface

# For a family with no bold: the line around its letters, in ems.
EMBOLDENING = 0.035
# In ems above the baseline: about the middle of the letters.
_MIDDLE = 0.35


def placed_glyphs(
    lines: Iterable[Line], size: float, bend: Bend | None = None
) -> Iterator[tuple[Typeface, Glyph, Transform]]:
    """Each glyph, with what takes its origin to the page. That turns it if it is on an arc, and never scales it."""
    for x, baseline, runs in lines:
        for run in runs:
            pen = x
            turn = None
            for glyph in run.glyphs:
                assert run.typeface
                place = Transform.move(pen + glyph.shift * size, baseline - glyph.rise * size)
                if bend:
                    # An accent turns with its letter.
                    if glyph.advance or turn is None:
                        turn = bend.at(pen + glyph.advance * size / 2, baseline - _MIDDLE * size)
                    place = place.then(turn)
                yield run.typeface, glyph, place
                pen += glyph.advance * size
            x += run.width * size


def glyph_ink(typeface: Typeface, glyph: Glyph, size: float) -> Box:
    """Its bounds, from its origin."""
    left, top, width, height = typeface.font.ink(glyph.id)
    return Box(left * size, top * size, width * size, height * size)


def ink_boxes(block: TextBlock) -> list[Box]:
    """The bounds of each glyph and icon."""
    boxes = []
    for icon in block.icons:
        box = icon.box
        if block.bend:
            box = block.bend.at(*box.center).box(box)
        boxes.append(box)
    for lines, size, *_ in block.stretches:
        for typeface, glyph, place in placed_glyphs(lines, size, block.bend):
            ink = glyph_ink(typeface, glyph, size)
            if ink.width:
                boxes.append(place.box(ink))
    return boxes


def ink_bounds(block: TextBlock) -> Box | None:
    """Around all its glyphs and icons, if it has any. It goes by whole words, and so is quicker than `ink_boxes`."""
    if block.bend:
        corners = [corner for box in ink_boxes(block) for corner in box.corners]
    else:
        corners = [corner for icon in block.icons for corner in icon.box.corners]
        for lines, size, *_ in block.stretches:
            corners += word_corners(lines, size)
    return Box.around(corners) if corners else None


def word_corners(lines: Iterable[Line], size: float) -> list[Point]:
    """The top left and bottom right of each run's glyphs, in straight lines."""
    corners = []
    for x, baseline, runs in lines:
        for run in runs:
            if run.glyphs:
                left, top, right, bottom = run.edges
                corners += [(x + left * size, baseline + top * size), (x + right * size, baseline + bottom * size)]
            x += run.width * size
    return corners


def letter_outlines(lines: Iterable[Line], size: float, bend: Bend | None = None) -> Path:
    """As a path, an outline or shadow doesn't double the text that a reader copies or searches."""
    steps: list[Step] = []
    for typeface, glyph, place in placed_glyphs(lines, size, bend):
        scale = size / typeface.font.units
        upright = Transform(scale, 0, scale * typeface.skew, -scale, 0, 0)
        steps += transformed(_glyph_outline(typeface.font, glyph.id), upright.then(place))
    return tuple(steps)


@lru_cache(maxsize=1024)
def _glyph_outline(font: Font, glyph: int) -> Path:
    steps: list[Step] = []
    # HarfBuzz turns quadratic curves into cubic ones for a pen that takes only those.
    pen = hb.DrawFuncs()
    pen.set_move_to_func(lambda x, y, _: steps.append(("m", ((x, y),))))
    pen.set_line_to_func(lambda x, y, _: steps.append(("l", ((x, y),))))
    pen.set_cubic_to_func(lambda a, b, c, d, x, y, _: steps.append(("c", ((a, b), (c, d), (x, y)))))
    pen.set_close_path_func(lambda _: steps.append(CLOSE))
    font.shaper.draw_glyph(glyph, pen, None)
    return tuple(steps)
