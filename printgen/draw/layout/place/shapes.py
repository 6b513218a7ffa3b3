"""The paths of fills, shapes and lines."""

from collections.abc import Callable
from typing import Any

from printgen.base import paths
from printgen.base.geometry import Box, Point
from printgen.base.paths import Path
from printgen.base.problems import Fault
from printgen.draw.layout.assets import Assets
from printgen.draw.layout.frame import Frame
from printgen.draw.layout.tree import Placed
from printgen.spec import elements as e
from printgen.spec.budget import STEPS_PER_ELEMENT

_MOST_SIDES = 360


def place_fill(placed: Placed[e.Fill, Path], assets: Assets) -> None:
    placed.content = paths.rect_path(placed.frame.whole_face())


def place_shape(placed: Placed[e.Stroked, Path], assets: Assets) -> None:
    dash = placed.element.dash
    if dash and not any(dash):
        raise Fault("`dash` needs a length above 0", "write [2, 1], or [0, 1] with cap: round for dots")
    path_of = _PATHS[type(placed.element)]
    placed.content = path_of(placed.element, placed.frame)
    placed.cost = len(placed.content) // STEPS_PER_ELEMENT
    placed.bulk = placed.cost // 2
    if isinstance(placed.element, e.Arrowed) and placed.element.arrow != "none":
        # Each part of the path gets heads.
        placed.bulk += sum(operator == "m" for operator, _ in placed.content)


def _rect(rect: e.Rect, frame: Frame) -> Path:
    return paths.rect_path(frame.box, rect.radius.of(min(frame.box.size)))


def _ellipse(ellipse: e.Ellipse, frame: Frame) -> Path:
    return paths.ellipse_path(frame.box)


def _drawn_path(element: e.Path, frame: Frame) -> Path:
    path = paths.parse_path(element.d)
    if element.arrow != "none" and paths.CLOSE in path:
        raise Fault("a closed path has no end for an `arrow`", "remove its Z")
    return paths.drawn_in(path, element.view, frame.box)


def _line(line: e.Line, frame: Frame) -> Path:
    points = _points(line, frame.box) or [frame.cell_box(cell).center for cell in line.cells]
    if len(points) < 2:
        raise Fault("a line needs two or more `points` or `cells`", "write points: [[0, 0], [10, 5]]")
    return paths.line_path(points)


def _polygon(polygon: e.Polygon, frame: Frame) -> Path:
    if not polygon.points and 3 <= polygon.sides <= _MOST_SIDES:
        return paths.line_path(paths.star_points(frame.box, polygon.sides, polygon.inner), closed=True)
    if len(polygon.points) < 3 or polygon.sides:
        raise Fault(f"a polygon needs either three or more `points`, or 3 to {_MOST_SIDES} `sides`")
    return paths.line_path(_points(polygon, frame.box), closed=True)


def _points(element: e.Line | e.Polygon, box: Box) -> list[Point]:
    return [(box.x + x.of(box.width), box.y + y.of(box.height)) for x, y in element.points]


_PATHS: dict[type[e.Element], Callable[[Any, Frame], Path]] = {
    e.Rect: _rect,
    e.Ellipse: _ellipse,
    e.Line: _line,
    e.Polygon: _polygon,
    e.Path: _drawn_path,
}
SHAPES = tuple(_PATHS)
