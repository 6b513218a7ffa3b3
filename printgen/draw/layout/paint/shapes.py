"""Fills, shapes, lines and QR codes as marks."""

from printgen.base import paths
from printgen.base.colors import BLACK, WHITE, Gradient
from printgen.base.geometry import Box
from printgen.base.paths import Path
from printgen.draw.faces.ink import gray, shape_colors
from printgen.draw.faces.marks import Mark, Shape, Stroke
from printgen.draw.layout.paint.ground import Ground
from printgen.draw.layout.place.arrows import with_heads
from printgen.draw.layout.place.qr import SQUARE
from printgen.draw.layout.tree import Placed
from printgen.spec import elements as e

# An arrowhead's usual length: millimetres, and widths of its line.
_LEAST_ARROW, _ARROW_PER_WIDTH = 1.2, 3.0


def paint_fill(placed: Placed[e.Fill, Path], ground: Ground) -> list[Mark]:
    fill, _ = shape_colors(placed.element.color, None, ground.ink, outlined=False)
    return [Shape(placed.content, fill, span=placed.frame.trim_box)] if fill else []


def paint_shape(placed: Placed[e.Stroked, Path], ground: Ground) -> list[Mark]:
    """A filled rectangle that touches the trim runs on into the bleed."""
    element, path, box = placed.element, placed.content, placed.frame.box
    fill = element.fill if isinstance(element, e.Filled) else None
    bled = box
    if isinstance(element, e.Rect) and fill:
        bled = placed.frame.with_bleed(box)
    fill, stroke = shape_colors(fill, stroke_of(element, box), ground.ink, outlined=bled == box)
    if not (fill or stroke):
        return []
    if stroke and isinstance(element, e.Arrowed) and element.arrow != "none":
        length = element.arrow_size or _LEAST_ARROW + _ARROW_PER_WIDTH * stroke.width
        line, heads = with_heads(path, element.arrow, length)
        return [Shape(line, fill, stroke), Shape(heads, stroke.color)]
    if bled == box:
        return [Shape(path, fill, stroke)]
    area = paths.rect_path(bled)
    if isinstance(element, e.Rect) and any(element.radius):
        # The bleed, with a hole in which the rounded shape stands.
        area += paths.line_path(reversed(box.corners), closed=True) + path
    span = box if isinstance(fill, Gradient) else None
    marks: list[Mark] = [Shape(area, fill, span=span)]
    if stroke:
        marks.append(Shape(path, None, stroke))
    return marks


def paint_qr(placed: Placed[e.Qr, Path], ground: Ground) -> list[Mark]:
    """Low ink doesn't wash it out, since it then wouldn't scan."""
    color, fill = placed.element.color, placed.element.fill
    if ground.ink == "low":
        color, fill = BLACK, fill and WHITE
    elif ground.ink == "gray":
        color, fill = color and gray(color), fill and gray(fill)
    square = paths.rect_path(placed.frame.box.fitted(SQUARE))
    return [Shape(path, paint) for path, paint in ((square, fill), (placed.content, color)) if paint]


def stroke_of(element: e.Stroked, box: Box) -> Stroke | None:
    """A shape with neither `fill` nor `stroke` has a black line."""
    color = element.stroke
    if not element.model_fields_set & {"fill", "stroke"}:
        color = BLACK
    width = element.stroke_width.of(min(box.size))
    if not (color and width):
        return None
    return Stroke(color, width, element.dash, element.cap, element.join)
