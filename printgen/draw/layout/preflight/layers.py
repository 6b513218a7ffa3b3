"""What each element lays on a face: where, and in what colour. A text is judged by those under it and over it."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from PIL import Image

from printgen.base.colors import WHITE, Color, Gradient, Paint
from printgen.base.geometry import IDENTITY, Box, Point, Transform
from printgen.base.memo import lazy
from printgen.draw.art.tones import thumbnail
from printgen.draw.faces.ink import gray
from printgen.draw.faces.marks import Face
from printgen.draw.layout.paint.shapes import stroke_of
from printgen.draw.layout.place.image import PlacedArt
from printgen.draw.layout.preflight.effort import GLANCES_PER_STEP, exert
from printgen.draw.layout.preflight.surroundings import OPEN, Area, Surroundings, area_of
from printgen.draw.layout.tree import AnyPlaced, PlacedFace
from printgen.draw.text.runs import Edges
from printgen.spec import elements as e

# Letters can't be read through anything more opaque.
OPAQUE = 0.95
# Colours closer than this are one to the eye, even over a large area.
SAME = 0.03
CLEAR = Color(0, 0, 0, 0)
# In millimetres. A thinner line neither hides a letter nor carries one.
_WIDE_LINE = 0.8


class Layer:
    """As such, it is something of unknown colour that hides nothing."""

    # Whether its colour changes from place to place, so that a single letter says little.
    is_mottled = False
    # Whether it changes gradually, so that no one colour stands for it.
    is_shaded = False

    def __init__(self, placed: AnyPlaced, bounds: Box, around: Surroundings) -> None:
        self.placed, self.around = placed, around
        # What stands for it in the quick tests, whose results other faces can then share.
        self.likeness: Layer = self
        self.bounds = around.clipped(bounds) or Box(math.inf, math.inf, 0, 0)
        self.edges: Edges = self.bounds.x, self.bounds.y, self.bounds.right, self.bounds.bottom
        self.opacity: float = around.opacity * placed.element.opacity

    @property
    def name(self) -> str:
        kind, location = self.placed.element.type, self.placed.location
        return f"{kind} at {location}" if location.line else str(kind)

    def reaches(self, point: Point) -> bool:
        left, top, right, bottom = self.edges
        return left <= point[0] <= right and top <= point[1] <= bottom and self.around.shows(point)

    def covers(self, point: Point) -> bool:
        """Whether nothing under it can be read there."""
        return self.reaches(point) and self._hides(point)

    def color_at(self, point: Point) -> Color | None:
        """None if that isn't known. This and `_hides` are for a point that it reaches."""
        return None

    def _hides(self, point: Point) -> bool:
        return False

    def may_hide(self, box: Box) -> bool:
        """A quick test, which errs towards yes."""
        return False

    def plain_color(self, box: Box) -> Color | None:
        """Its one colour, if it has no other within the box."""
        return None

    def fills(self, box: Box) -> bool:
        """Whether nothing under it shows within the box. A quick test, which errs towards no."""
        return False


class Stock(Layer):
    """What lies under a whole face: paper, or the colour that its kind gives it, if that is known."""

    def __init__(self, color: Color | None) -> None:
        self.edges = -math.inf, -math.inf, math.inf, math.inf
        self.around = OPEN
        self.likeness = self
        self._color = color

    @property
    def name(self) -> str:
        return "bare paper" if self.is_bare else "component's `color`"

    @property
    def is_bare(self) -> bool:
        return self._color == WHITE

    def color_at(self, point: Point) -> Color | None:
        return self._color

    def plain_color(self, box: Box) -> Color | None:
        return self._color


class _Paint(Layer):
    """A layer of one colour, or of a gradient."""

    def __init__(self, placed: AnyPlaced, bounds: Box, around: Surroundings, paint: Paint) -> None:
        super().__init__(placed, bounds, around)
        colors = paint.colors if isinstance(paint, Gradient) else (paint or WHITE,)
        self.opacity *= min(color.a for color in colors)
        self._color = paint._replace(a=self.opacity) if isinstance(paint, Color) else None

    def _holds(self, point: Point) -> bool:
        raise NotImplementedError

    def color_at(self, point: Point) -> Color | None:
        return self._color if self._holds(point) else CLEAR

    def _hides(self, point: Point) -> bool:
        return self.opacity >= OPAQUE and self._holds(point)

    def plain_color(self, box: Box) -> Color | None:
        return self._color


class _Patch(_Paint):
    """With no paint, it is opaque and of unknown colour."""

    def __init__(self, placed: AnyPlaced, area: Area, around: Surroundings, paint: Paint) -> None:
        super().__init__(placed, area.bounds, around, paint)
        self._area = area
        self._filled: dict[Box, bool] = {}

    def _holds(self, point: Point) -> bool:
        return self._area.holds(point)

    def may_hide(self, box: Box) -> bool:
        return self.opacity >= OPAQUE and self.bounds.overlaps(box)

    def fills(self, box: Box) -> bool:
        if box not in self._filled:
            self._filled[box] = self.opacity >= OPAQUE and self._area.holds_all(box) and self.around.shows_all(box)
        return self._filled[box]


class _Shading(_Patch):
    """A gradient, which runs across `span` in its element's own coordinates."""

    is_shaded = True

    def __init__(self, placed: AnyPlaced, area: Area, around: Surroundings, gradient: Gradient, span: Box) -> None:
        super().__init__(placed, area, around, gradient)
        self._gradient, self._span = gradient, span

    def color_at(self, point: Point) -> Color | None:
        if not self._holds(point) or min(self._span.size) <= 0:
            return CLEAR
        color = self._gradient.at(self._share(self.placed.frame.to_face.inverse().point(point)))
        return color._replace(a=color.a * self.around.opacity * self.placed.element.opacity)

    def _share(self, point: Point) -> float:
        span = self._span
        across, down = point[0] - span.center[0], point[1] - span.center[1]
        if self._gradient.radial:
            return 2 * math.hypot(across / span.width, down / span.height)
        angle = math.radians(self._gradient.angle)
        cos, sin = math.cos(angle), math.sin(angle)
        length = abs(span.width * cos) + abs(span.height * sin)
        return 0.5 + (across * cos + down * sin) / length


class _Line(_Paint):
    def __init__(self, placed: AnyPlaced, area: Area, around: Surroundings, color: Color, width: float) -> None:
        super().__init__(placed, area.bounds.grown(width / 2), around, color)
        self._reach = width / 2
        is_closed = placed.content[-1][0] == "h"
        lines = [[*polygon, polygon[0]] if is_closed else polygon for polygon in area.polygons]
        # Each with the box that it may colour.
        self._segments = [(Box.around(ends).grown(self._reach), ends) for line in lines for ends in pairwise(line)]
        self._crossed: dict[Box, bool] = {}

    def _holds(self, point: Point) -> bool:
        exert(1 + len(self._segments) // GLANCES_PER_STEP)
        x, y = point
        for (left, top, width, height), ends in self._segments:
            if 0 <= y - top <= height and 0 <= x - left <= width and _distance(point, *ends) <= self._reach:
                return True
        return False

    def _crosses(self, box: Box) -> bool:
        if box not in self._crossed:
            exert(1 + len(self._segments) // GLANCES_PER_STEP)
            self._crossed[box] = any(box.overlaps(near) for near, _ in self._segments)
        return self._crossed[box]

    def may_hide(self, box: Box) -> bool:
        return self.opacity >= OPAQUE and self._crosses(box)

    def plain_color(self, box: Box) -> Color | None:
        return self._color if self._crosses(box) else CLEAR


class _Picture(Layer):
    """Its pixels are looked at only if a text lies on it or under it."""

    is_mottled = True

    def __init__(self, placed: AnyPlaced, around: Surroundings) -> None:
        self._picture: PlacedArt = placed.content
        super().__init__(placed, placed.frame.to_face.box(self._picture.window), around)
        if tint := placed.element.color:
            self.opacity *= tint.a

    @property
    def _pixels(self) -> Image.Image:
        return thumbnail(self._picture.art)

    @lazy
    def _to_pixels(self) -> Transform:
        return Transform.onto(self._pixels.size, self._picture.box).then(self.placed.frame.to_face).inverse()

    def _own_color(self, point: Point) -> Color:
        own = self.placed.frame.to_face.inverse().point(point)
        if not self._picture.window.contains(Box(*own, 0, 0)):
            return CLEAR
        pixels = self._pixels
        x, y = self._to_pixels.point(point)
        column = min(max(int(x), 0), pixels.width - 1)
        row = min(max(int(y), 0), pixels.height - 1)
        red, green, blue, alpha = pixels.getpixel((column, row))  # type: ignore[misc]
        return Color(red / 255, green / 255, blue / 255, alpha / 255 * self.opacity)

    def color_at(self, point: Point) -> Color | None:
        color, element = self._own_color(point), self.placed.element
        is_changed = element.solid or (color.a and (element.color or self._picture.swaps))
        return None if is_changed else color

    def _hides(self, point: Point) -> bool:
        return self._own_color(point).a >= OPAQUE

    def may_hide(self, box: Box) -> bool:
        if self.opacity < OPAQUE or not self.bounds.overlaps(box):
            return False
        part = self._to_pixels.box(box).grown(1)
        alpha = self._pixels.crop((part.x, part.y, part.right, part.bottom)).getchannel("A")
        return any(alpha.histogram()[round(255 * OPAQUE) :])


def layers_of(placed: AnyPlaced, around: Surroundings) -> Iterator[Layer]:
    """For a node that has content, other than a text."""
    element, content = placed.element, placed.content
    if isinstance(content, PlacedArt):
        yield _Picture(placed, around)
    elif isinstance(content, PlacedFace):
        yield from _piece_layers(placed, around)
    elif isinstance(element, e.Fill):
        if element.color:
            yield _filling(placed, around, element.color)
    elif isinstance(element, e.Stroked) and content:
        yield from _shape_layers(placed, around)
    else:
        yield Layer(placed, placed.bounds, around)


def _filling(placed: AnyPlaced, around: Surroundings, paint: Paint) -> Layer:
    frame = placed.frame
    area = area_of(placed.content, frame.to_face)
    if not isinstance(paint, Gradient):
        return _Patch(placed, area, around, paint)
    span = frame.trim_box if isinstance(placed.element, e.Fill) else area_of(placed.content, IDENTITY).bounds
    return _Shading(placed, area, around, paint, span)


def _piece_layers(placed: AnyPlaced, around: Surroundings) -> Iterator[Layer]:
    trim, frame = placed.content.trim, placed.frame
    if min(frame.box.size) > 0:
        outline = Face(trim.size, (), trim.shape, contour=trim.contour).outline
        to_face = Transform.onto(trim.size, frame.box.fitted(trim.size)).then(frame.to_face)
        yield _Patch(placed, area_of(outline, to_face), around, None)


def _shape_layers(placed: AnyPlaced, around: Surroundings) -> Iterator[Layer]:
    element, frame = placed.element, placed.frame
    if isinstance(element, e.Filled) and element.fill:
        yield _filling(placed, around, element.fill)
    stroke = stroke_of(element, frame.box)
    if stroke and (width := stroke.width * frame.to_face.magnification) >= _WIDE_LINE:
        area = area_of(placed.content, frame.to_face)
        if element.dash:
            yield Layer(placed, area.bounds.grown(width / 2), around)
        else:
            yield _Line(placed, area, around, stroke.color, width)


def ground_at(point: Point, layers: Sequence[Layer]) -> tuple[Color | None, Layer]:
    """The colour that those layers give the face there, if that is known, and the topmost one that shows."""
    showing: list[tuple[Color, Layer]] = []
    x, y = point
    exert(1 + len(layers) // GLANCES_PER_STEP)
    for layer in reversed(layers):
        left, top, right, bottom = layer.edges
        if not (top <= y <= bottom and left <= x <= right):
            continue
        color = layer.color_at(point) if layer.around.shows(point) else CLEAR
        if color is None:
            return None, layer
        if color.a:
            showing.append((color, layer))
        if color.a == 1:
            break
    ground = WHITE
    for color, _ in reversed(showing):
        ground = _laid_over(ground, color)
    return ground, showing[0][1] if showing else layers[0]


def _laid_over(ground: Color, color: Color) -> Color:
    red, green, blue, alpha = color
    rest = 1 - alpha
    return Color(red * alpha + ground.r * rest, green * alpha + ground.g * rest, blue * alpha + ground.b * rest)


@lru_cache(maxsize=1024)
def are_alike(first: Color, second: Color, ink: str, tolerance: float) -> bool:
    """Whether their red, green and blue all lie that close; or, in gray, their lightness half as close."""
    if ink == "gray":
        return abs(gray(first).r - gray(second).r) <= tolerance / 2
    return all(abs(one - other) <= tolerance for one, other in zip(first[:3], second[:3], strict=True))


def _distance(point: Point, start: Point, end: Point) -> float:
    """From a point to a segment."""
    across, down = end[0] - start[0], end[1] - start[1]
    along = ((point[0] - start[0]) * across + (point[1] - start[1]) * down) / (across**2 + down**2 or 1)
    along = min(max(along, 0), 1)
    return math.dist(point, (start[0] + along * across, start[1] + along * down))
