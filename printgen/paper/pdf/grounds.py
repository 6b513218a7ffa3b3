"""What each thing in vector art stands on.

The art is painted in order on a small canvas, which holds the number of the topmost thing at each place.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, cast

from PIL import Image, ImageDraw

from printgen.base.colors import BLACK, Color
from printgen.base.geometry import Box, Point, Transform
from printgen.base.paths import signed_area
from printgen.paper.pdf.brushwork import Brushwork, Painting, Place, resource
from printgen.paper.pdf.objects import Stream
from printgen.paper.pdf.vector_colors import from_parts, keys_of, mean_color

_CANVAS_SIDE = 600
_PIXELS_PER_STEP = 10_000
_PROBES, _FEW_LOOPS = 12, 30
# In the canvas's pixels.
_FINEST_GROUND = 3
# Colours stand out against each other if their red, green or blue lie this far apart.
_CONTRAST = 0.25
# A fainter shape is a shadow or a gleam.
_SOLID = 0.5
# Nobody draws anything whiter for white paper.
_WHITE = 0.97
PLAIN_COLORS = ("g", "rg", "G", "RG")
_FILLS, _STROKES = "fFbB", "sSbB"


@dataclass(eq=False, repr=False)
class ArtMark:
    """One fill, stroke, text or picture. A colour of None is unknown, and stands out against any."""

    painting: Painting | None
    color: Color | None
    role: str
    # In millimetres.
    thickness: float = math.inf
    # What it stands on, at each of a few places.
    grounds: list["ArtMark"] = field(default_factory=list)
    # Whether something stands out against it, and so needs it pale.
    is_ground: bool = False
    is_dark: bool = False

    def differs_from(self, other: "ArtMark") -> bool:
        if other.role == "unknown ground" and self.color and min(self.color[:3]) > _WHITE:
            # It was drawn for a dark ground, which is pale now.
            return True
        if not (self.color and other.color):
            return True
        return any(abs(one - two) > _CONTRAST for one, two in zip(self.color[:3], other.color[:3], strict=True))

    @property
    def stands_out(self) -> bool:
        return 4 * sum(map(self.differs_from, self.grounds)) > len(self.grounds)

    @property
    def is_on_dark(self) -> bool:
        return 2 * sum(ground.is_dark for ground in self.grounds) > len(self.grounds)


class Canvas:
    def __init__(self, brushwork: Brushwork, page: Box, scale: float, outside: ArtMark) -> None:
        self._brushwork, self._page, self._scale = brushwork, page, scale
        zoom = _CANVAS_SIDE / max(page.size)
        self._to_pixels = Transform.move(-page.x, -page.y).then(Transform.scale(zoom, zoom))
        self._image = Image.new("I", (_CANVAS_SIDE + 1, _CANVAS_SIDE + 1))
        self._marks = [outside]
        # The widest that each prints, in millimetres.
        self.image_widths: dict[Stream, float] = {}
        self._pattern_colors: dict[int, Color | None] = {}

    @property
    def is_full(self) -> bool:
        """Whether the art has reached all four corners, as that of a whole piece does."""
        corners = self._to_pixels.box(self._page).grown(-2).corners
        return all(self._at(corner).painting for corner in corners)

    def _at(self, point: Point) -> ArtMark:
        x, y = (round(min(max(part, 0), _CANVAS_SIDE)) for part in point)
        return self._marks[cast(int, self._image.getpixel((x, y)))]

    def paint(self, painting: Painting) -> Iterator[ArtMark]:
        pen = painting.pen
        if painting.drawn:
            width = math.hypot(pen.to_page.a, pen.to_page.b) * self._scale
            self.image_widths[painting.drawn] = max(self.image_widths.get(painting.drawn, 0), width)
        if painting.kind == "image" and (not painting.drawn or painting.drawn.keys.get("ImageMask")):
            # A stencil is nearly always scanned lettering.
            yield ArtMark(painting, self._color(pen.fill), "text", 0)
        elif painting.kind == "text":
            text = ArtMark(painting, self._color(pen.fill), "text", 0)
            first_letter = painting.line_to_page.point((pen.font_size / 4, pen.font_size / 3))
            self._find_grounds(text, [self._to_pixels.point(first_letter)])
            yield text
        elif painting.kind == "path":
            yield from self._paint_path(painting)
        elif painting.kind in ("image", "shading") and painting.bounds and pen.opacity >= _SOLID:
            color = None
            if painting.kind == "shading":
                name = self._brushwork.at((painting.form, painting.last)).name
                color = self._mean(resource(painting.form, "Shading", name))
            self._marks.append(ArtMark(painting, color, "picture"))
            self._fill([list(self._to_pixels.box(painting.bounds).corners)], painting)

    def _paint_path(self, path: Painting) -> Iterator[ArtMark]:
        pen, operator = path.pen, self._brushwork.at((path.form, path.last)).operator
        to_pixels = pen.to_page.then(self._to_pixels)
        loops = [list(map(to_pixels.point, loop)) for loop in path.loops or ()]
        points = [point for loop in loops for point in loop]
        probes = points[:: math.ceil(len(points) / _PROBES)]
        millimetres = pen.to_page.magnification * self._scale
        marks = []
        if operator[0] in _FILLS and pen.opacity >= _SOLID:
            marks.append(ArtMark(path, self._color(pen.fill), "fill", _thickness(path.loops or []) * millimetres))
        if operator[0] in _STROKES and pen.stroke_opacity >= _SOLID:
            marks.append(ArtMark(path, self._color(pen.stroke), "stroke", pen.line_width * millimetres))
        for mark in marks:
            self._find_grounds(mark, probes)
        if len(marks) == 2 and marks[0].thickness and marks[0].differs_from(marks[1]):
            # A shape with a contrasting outline is read by the darker of the two, and the lighter stays pale.
            darker, lighter = sorted(marks, key=lambda mark: mark.color.luminance if mark.color else _SOLID)
            darker.grounds, lighter.grounds = [lighter], []
        for mark in marks:
            self._marks.append(mark)
            if mark.role == "fill":
                self._fill(loops, path)
            elif (width := round(pen.line_width * to_pixels.magnification)) > _FINEST_GROUND:
                for loop in loops:
                    ImageDraw.Draw(self._image).line(_bounded(loop), len(self._marks) - 1, min(width, _CANVAS_SIDE))
        yield from marks

    def _find_grounds(self, mark: ArtMark, probes: list[Point]) -> None:
        mark.grounds = list(map(self._at, probes))
        for ground in set(mark.grounds):
            # A mere neighbour is met at a few places only.
            if 2 * mark.grounds.count(ground) > len(probes) and mark.differs_from(ground):
                ground.is_ground |= mark.thickness < ground.thickness

    def _fill(self, loops: list[list[Point]], painting: Painting) -> None:
        """With the number of the newest mark. A loop inside another is taken for a hole."""
        assert painting.bounds
        box = self._to_pixels.box(painting.bounds)
        left, top = int(box.x), int(box.y)
        mask = Image.new("1", (int(box.width) + 2, int(box.height) + 2))
        self._brushwork.steps.spend(mask.width * mask.height // _PIXELS_PER_STEP)
        # Going back to the start after each loop makes one polygon of them all.
        joined = [(x - left, y - top) for loop in loops for x, y in (*loop, loop[0], loops[0][0])]
        ImageDraw.Draw(mask).polygon(_bounded(joined), 1)
        self._image.paste(len(self._marks) - 1, (left, top), mask)

    def _color(self, setting: Place | None) -> Color | None:
        if setting is None:
            return BLACK
        operation = self._brushwork.at(setting)
        if operation.operator in PLAIN_COLORS:
            return from_parts(operation.operands)
        pattern = resource(setting[0], "Pattern", operation.name)
        return self._mean(keys_of(pattern or {}).get("Shading"))

    def _mean(self, shading: Any) -> Color | None:
        if id(shading) not in self._pattern_colors:
            self._pattern_colors[id(shading)] = shading and mean_color(keys_of(shading))
        return self._pattern_colors[id(shading)]


def _thickness(loops: list[list[Point]]) -> float:
    """Twice its area over its perimeter, which for a letter or a line is the width of its strokes."""
    areas, perimeter = [], 0.0
    for loop in loops:
        areas.append(signed_area(loop))
        perimeter += sum(map(math.dist, loop, [*loop[1:], loop[0]]))
    if 1 < len(loops) <= _FEW_LOOPS:
        # Which way a loop runs needn't tell whether it is a hole.
        boxes = list(map(Box.around, loops))
        depths = [sum(outer.contains(box) and outer != box for outer in boxes) for box in boxes]
        areas = [abs(area) * (-1) ** depth for area, depth in zip(areas, depths, strict=True)]
    return 2 * abs(sum(areas)) / (perimeter or 1)


def _bounded(points: list[Point]) -> list[Point]:
    """Pillow draws in whole numbers of limited size."""
    limit = 100 * _CANVAS_SIDE
    return [(min(max(x, -limit), limit), min(max(y, -limit), limit)) for x, y in points]
