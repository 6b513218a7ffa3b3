"""Set text as marks: letters, icons, and the bands, lines and shadows that go with them."""

import math
from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from printgen.base.colors import BLACK, Color
from printgen.base.geometry import Box, Point, Transform
from printgen.base.paths import Path, line_path, rect_path
from printgen.draw.faces.ink import gray, picture_ink, text_colors, washed
from printgen.draw.faces.marks import Group, Mark, Picture, Shape, Stroke, Text
from printgen.draw.text.arcs import Bend
from printgen.draw.text.blocks import InlineIcon, Line, Stretch, TextBlock, by_appearance
from printgen.draw.text.outlines import EMBOLDENING, letter_outlines
from printgen.draw.text.pens import NO_COLOR
from printgen.draw.text.runs import PLAIN, Appearance, width_of

# Each band's top, in ems below the baseline, and its height.
_HIGHLIGHT, _UNDERLINE, _STRIKE = (-0.92, 1.16), (0.11, 0.06), (-0.32, 0.06)
# How far a highlight reaches past its letters, in ems.
_HIGHLIGHT_MARGIN = 0.08
# In low ink a highlight keeps more than a panel does: it is small, and it means something.
_HIGHLIGHT_WASH = 0.35
# On an arc, a band is made of straight pieces this long, in millimetres.
_BAND_STEP = 0.5


class Shadow(NamedTuple):
    color: Color
    offset: Point


class TextPaint(NamedTuple):
    """The colours as the layout gives them, and the ink mode that may change them."""

    color: Color | None
    outline: Stroke | None = None
    shadow: Shadow | None = None
    ink: str = "color"
    # For low ink: the width of a white line around letters that turn dark.
    halo: float = 0.0


def lettering(block: TextBlock, paint: TextPaint) -> list[Mark]:
    """A text without styles is one Text, and then its icons."""
    if block.appearances or paint.shadow or len(block.stretches) > 1:
        marks = _styled(block, paint)
    else:
        color, outline = text_colors(paint.color, paint.outline, paint.ink, paint.halo)
        marks = [Text(tuple(block.stretches[0].lines), block.size, color, outline, block.bend)]
    for icon in block.icons:
        if not icon.label:
            marks.append(_icon(icon, paint, block.bend))
    return marks


class _Colors(NamedTuple):
    fill: Color | None
    outline: Stroke | None


class _Palette(NamedTuple):
    """How the appearances of one text are painted."""

    colors: Mapping[Appearance, _Colors]
    # Whether any letters have an outline or a shadow.
    has_edges: bool
    # Those that have more to paint than their letters.
    decorated: Collection[Appearance]
    # As in Text. None unless every colour is solid.
    span_colors: tuple[tuple[Color, Color], ...] | None


@lru_cache(maxsize=1024)
def _palette(paint: TextPaint, *appearances: Appearance) -> _Palette:
    colors = {appearance: _letter_colors(appearance, paint) for appearance in (PLAIN, *appearances)}
    has_edges = _has_shadow(paint) or any(outline for _, outline in colors.values())
    decorated = [each for each in colors if has_edges or each.highlight or each.underline or each.strike]
    span_colors = {each.color: fill for each, (fill, _) in colors.items() if each.color and fill}
    is_solid = all(fill and fill.a == 1 and not each.keeps_color for each, (fill, _) in colors.items())
    return _Palette(colors, has_edges, decorated, tuple(span_colors.items()) if is_solid else None)


def _has_shadow(paint: TextPaint) -> bool:
    """A shadow is the first thing that low ink can spare."""
    return paint.shadow is not None and paint.ink != "low"


def _styled(block: TextBlock, paint: TextPaint) -> list[Mark]:
    """In layers, so that no word's highlight, shadow or outline covers its neighbour's letters."""
    palette = _palette(paint, *block.appearances)
    highlights: list[Mark] = []
    shadows: list[Mark] = []
    outlines: list[Mark] = []
    rules: list[Mark] = []
    for appearance, part in _parts(block, palette.decorated):
        if part.is_label:
            continue
        fill, outline = palette.colors[appearance]
        if appearance.highlight:
            band = _bands(part, appearance, _HIGHLIGHT, block.bend)
            highlights.append(Shape(band, _highlight(appearance.highlight, paint.ink)))
        lines = _rules(part, appearance, block.bend)
        if lines and fill:
            rules.append(Shape(lines, fill))
        if palette.has_edges and (shapes := letter_outlines(part.lines, part.size, block.bend) + lines):
            if outline:
                outlines.append(Shape(shapes, None, _thickened(outline.color, outline.width, part)))
            if _has_shadow(paint):
                shadows.append(_shadow(shapes, part, fill, outline, paint))

    labelled = [_icon(icon, paint, block.bend) for icon in block.icons if icon.label]
    return [*highlights, *shadows, *outlines, *labelled, *_letters(block, paint, palette), *rules]


def _parts(block: TextBlock, wanted: Collection[Appearance]) -> Iterator[tuple[Appearance, Stretch]]:
    if wanted:
        for stretch in block.stretches:
            yield from by_appearance(stretch, wanted)


def _letters(block: TextBlock, paint: TextPaint, palette: _Palette) -> Iterator[Text]:
    """A Text for each stretch if all its colours are solid, since few marks are quicker. Else one for each colour."""
    colors = palette.colors
    if palette.span_colors is not None and not block.bend:
        for lines, size, *_ in block.stretches:
            yield Text(tuple(lines), size, colors[PLAIN].fill, span_colors=palette.span_colors)
        return
    for appearance, part in _parts(block, colors):
        if appearance.keeps_color and not part.is_label and paint.ink == "gray":
            yield from _hatched(part, gray(paint.color or BLACK), block.bend)
        else:
            yield Text(tuple(part.lines), part.size, colors[appearance].fill, None, block.bend)


@lru_cache(maxsize=1024)
def _letter_colors(appearance: Appearance, paint: TextPaint) -> _Colors:
    color = appearance.color or paint.color
    if appearance.keeps_color and paint.ink == "low":
        return _Colors(color, None)
    if color == NO_COLOR:
        color = None
    return _Colors(*text_colors(color, paint.outline, paint.ink, paint.halo))


def _hatched(stretch: Stretch, color: Color, bend: Bend | None) -> Iterator[Text]:
    """A red square and a blue one would be the same gray, so each gets the pattern that stands for its colour."""
    for x, baseline, runs in stretch.lines:
        for run in runs:
            width = run.width * stretch.size
            if run.hatched:
                yield Text((Line(x, baseline, [run.hatched]),), width / run.hatched.width, color, None, bend)
            x += width


def _rules(stretch: Stretch, appearance: Appearance, bend: Bend | None) -> Path:
    path: Path = ()
    if appearance.underline:
        path += _bands(stretch, appearance, _UNDERLINE, bend)
    if appearance.strike:
        path += _bands(stretch, appearance, _STRIKE, bend)
    return path


def _highlight(color: Color, ink: str) -> Color:
    if ink == "low":
        return washed(color, _HIGHLIGHT_WASH)
    return _in_ink(color, ink)


def _in_ink(color: Color, ink: str) -> Color:
    return gray(color) if ink == "gray" else color


def _thickened(color: Color, width: float, stretch: Stretch) -> Stroke | None:
    """A line around the letters, which also makes up for a bold that is only imitated."""
    if any(run.typeface and run.typeface.embolden for line in stretch.lines for run in line.runs):
        width += EMBOLDENING * stretch.size
    return Stroke(color, width, join="round") if width else None


def _shadow(shapes: Path, stretch: Stretch, fill: Color | None, outline: Stroke | None, paint: TextPaint) -> Mark:
    assert paint.shadow
    color = _in_ink(paint.shadow.color, paint.ink)
    edge = _thickened(color, outline.width if outline else 0, stretch)
    return Group((Shape(shapes, color if fill else None, edge),), Transform.move(*paint.shadow.offset))


def _bands(stretch: Stretch, appearance: Appearance, band: tuple[float, float], bend: Bend | None) -> Path:
    """A rectangle along each of its lines. It runs straight on past raised and lowered letters."""
    text_size = stretch.size / appearance.scale
    size = text_size * appearance.line_scale
    top, height = band
    margin = _HIGHLIGHT_MARGIN * size if band is _HIGHLIGHT else 0
    path: Path = ()
    for x, baseline, runs in stretch.lines:
        width = width_of(runs) * text_size
        y = baseline + appearance.rise * text_size + top * size
        box = Box(x - margin, y, width + 2 * margin, height * size)
        path += line_path(_bent_corners(box, bend), closed=True) if bend else rect_path(box)
    return path


def _bent_corners(box: Box, bend: Bend) -> Iterator[Point]:
    steps = min(math.ceil(box.width / _BAND_STEP), 360) or 1
    places = [box.x + box.width * step / steps for step in range(steps + 1)]
    middle = box.center[1]
    for edge, along in ((box.y, places), (box.bottom, places[::-1])):
        for x in along:
            yield bend.at(x, middle).point((x, edge))


def _icon(icon: InlineIcon, paint: TextPaint, bend: Bend | None) -> Mark:
    tint = _icon_tint(icon, paint)
    ink = picture_ink(paint.ink, icon.height)
    if paint.ink == "low" and icon.label and icon.label.keeps_color:
        # Its label keeps its colour, and must still stand out.
        ink = "color"
    elif paint.ink == "low" and tint:
        # In one colour it is as good as a letter, and is treated as one.
        tint, _ = text_colors(tint, None, "low")
        ink = "color"
    picture = Picture(icon.art, icon.box, icon.box, ink, tint=tint)
    if bend:
        return Group((picture,), bend.at(*icon.box.center))
    return picture


def _icon_tint(icon: InlineIcon, paint: TextPaint) -> Color | None:
    if icon.appearance.icon_color or not icon.takes_text_color:
        return icon.appearance.icon_color
    # Under a label, the span's colour is the label's.
    if icon.appearance.color and not icon.label:
        return icon.appearance.color
    return paint.color
