"""Outlines, as tuples of PDF's four path operators with their coordinates."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any

from printgen.base import limits
from printgen.base.geometry import Box, Point, Size, Transform
from printgen.base.problems import Fault, quoted

# "m" and "l" take one point, "c" three and "h" none.
Step = tuple[str, tuple[Point, ...]]
Path = tuple[Step, ...]

CLOSE: Step = ("h", ())
# How far along the tangents a Bézier curve's handles go to make a quarter circle.
_KAPPA = 0.5522847498
_SVG_COMMANDS = {"m": "M", "l": "L", "c": "C", "h": "Z"}


def line_path(points: Iterable[Point], closed: bool = False) -> Path:
    steps = tuple(("l" if index else "m", (point,)) for index, point in enumerate(points))
    return (*steps, CLOSE) if closed else steps


def curve(start: Point, corner: Point, end: Point) -> Step:
    """A quarter ellipse from `start` to `end` that rounds off `corner`."""
    first, second = ((x + (corner[0] - x) * _KAPPA, y + (corner[1] - y) * _KAPPA) for x, y in (start, end))
    return "c", (first, second, end)


def rect_path(box: Box, radius: float = 0) -> Path:
    if radius <= 0:
        return line_path(box.corners, closed=True)
    radius = min(radius, box.width / 2, box.height / 2)
    return _rounded(box, radius, radius)


def ellipse_path(box: Box) -> Path:
    return _rounded(box, box.width / 2, box.height / 2)


def _rounded(box: Box, rx: float, ry: float) -> Path:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    turns = (
        ((right - rx, top), (right, top), (right, top + ry)),
        ((right, bottom - ry), (right, bottom), (right - rx, bottom)),
        ((left + rx, bottom), (left, bottom), (left, bottom - ry)),
        ((left, top + ry), (left, top), (left + rx, top)),
    )
    steps: list[Step] = [("m", (turns[-1][2],))]
    for start, corner, end in turns:
        if math.dist(steps[-1][1][-1], start) > 1e-9:
            steps.append(("l", (start,)))
        steps.append(curve(start, corner, end))
    return (*steps, CLOSE)


def star_points(box: Box, sides: int, inner: float) -> list[Point]:
    radii = [1.0, inner] * sides if inner else [1.0] * sides
    (x, y), turn = box.center, math.tau / len(radii)
    return [
        (
            x + radius * box.width / 2 * math.sin(index * turn),
            y - radius * box.height / 2 * math.cos(index * turn),
        )
        for index, radius in enumerate(radii)
    ]


def hex_points(box: Box) -> list[Point]:
    """Flat on top if the box is wider than tall, else point up."""
    shares = [(0.5, 0), (1, 0.25), (1, 0.75), (0.5, 1), (0, 0.75), (0, 0.25)]
    if box.width > box.height:
        shares = [(y, x) for x, y in reversed(shares)]
    return [(box.x + x * box.width, box.y + y * box.height) for x, y in shares]


def shape_path(shape: str, box: Box, bleed: float = 0) -> Path:
    """The outline of a piece of that shape, moved outwards by `bleed`."""
    if shape == "circle":
        return ellipse_path(box.grown(bleed))
    if shape == "hex":
        return line_path(_moved_outwards(hex_points(box), bleed, box.grown(bleed)), closed=True)
    return rect_path(box.grown(bleed))


def _moved_outwards(points: list[Point], by: float, bounds: Box) -> list[Point]:
    """Each edge of a clockwise outline moves by `by`; tips are cut off so that they stay within `bounds`."""
    if not by:
        return points
    moved = []
    for start, end in zip(points, [*points[1:], points[0]], strict=True):
        length = math.dist(start, end)
        dx, dy = (end[1] - start[1]) / length * by, (start[0] - end[0]) / length * by
        moved += [(x + dx, y + dy) for x, y in (start, end)]
    return [(min(max(x, bounds.x), bounds.right), min(max(y, bounds.y), bounds.bottom)) for x, y in moved]


def transformed(path: Path, transform: Transform) -> Path:
    return tuple((operator, tuple(map(transform.point, points))) for operator, points in path)


def drawn_in(path: Path, view: Size, box: Box) -> Path:
    """From the box's corner, and stretched to the box if it has a `view` of its own."""
    return transformed(path, Transform.onto(view, box) if any(view) else Transform.move(box.x, box.y))


def subpaths(path: Path) -> list[Path]:
    starts = [index for index, (operator, _) in enumerate(path) if operator == "m"]
    return [path[start:end] for start, end in pairwise([*starts, len(path)])]


def backwards(path: Path) -> Path:
    """One open subpath, from its end to its start."""
    steps: list[Step] = [("m", path[-1][1][-1:])]
    for (operator, points), (_, before) in pairwise(reversed(path)):
        steps.append((operator, (*points[-2::-1], before[-1])))
    return tuple(steps)


def bounds(path: Path) -> Box:
    return Box.around(point for _, points in path for point in points)


def flattened(path: Path, steps: int = 8) -> list[list[Point]]:
    """Each part of the path as a polygon, with that many straight lines for a curve."""
    polygons: list[list[Point]] = []
    for operator, points in path:
        if operator == "m":
            polygons.append([points[0]])
        elif operator == "l":
            polygons[-1].append(points[0])
        elif operator == "c":
            start = polygons[-1][-1]
            polygons[-1] += [_on_curve(start, *points, share=step / steps) for step in range(1, steps + 1)]
    return polygons


def _on_curve(*points: Point, share: float) -> Point:
    rest = 1 - share
    weights = rest**3, 3 * rest**2 * share, 3 * rest * share**2, share**3
    x = sum(weight * point[0] for weight, point in zip(weights, points, strict=True))
    y = sum(weight * point[1] for weight, point in zip(weights, points, strict=True))
    return x, y


def signed_area(polygon: Sequence[Point]) -> float:
    """Positive if it runs clockwise, where y runs down."""
    edges = pairwise([*polygon, *polygon[:1]])
    return sum(x * next_y - next_x * y for (x, y), (next_x, next_y) in edges) / 2


def encloses(polygons: Iterable[list[Point]], point: Point) -> bool:
    """By the nonzero rule, as shapes are filled."""
    x, y = point
    winding = 0
    for polygon in polygons:
        for (ax, ay), (bx, by) in pairwise([*polygon, polygon[0]]):
            if (ay <= y) != (by <= y) and x < ax + (y - ay) * (bx - ax) / (by - ay):
                winding += 1 if by > ay else -1
    return winding != 0


@lru_cache(maxsize=1024)
def parse_path(data: str) -> Path:
    from fontTools.pens.recordingPen import RecordingPen
    from fontTools.svgLib.path.parser import parse_path as parse

    pen = RecordingPen()
    hint = "write it as in SVG, such as M0 0 L10 0 L5 8 Z"
    if data.strip()[:1] not in ("M", "m") or set(data.lower()) - set("mzlhvcsqtae0123456789+-., \t\n\r"):
        raise Fault(f"{quoted(data)} isn't path data", hint)
    try:
        parse(data, pen)
    except (ValueError, LookupError, ArithmeticError, TypeError, AssertionError):
        raise Fault(f"can't read the path {quoted(data)}", hint) from None
    steps: list[Step] = []
    for operator, points in pen.value:
        if not all(abs(part) <= 100 * limits.LENGTH for point in points for part in point):
            raise Fault(f"the path {quoted(data)} reaches past the limit of {100 * limits.LENGTH:,.0f} units")
        if operator == "qCurveTo":
            steps.append(_cubic(_current_point(steps), *points))
        elif operator != "endPath":
            steps.append(({"moveTo": "m", "lineTo": "l", "curveTo": "c", "closePath": "h"}[operator], points))
    return tuple(steps)


def _current_point(steps: list[Step]) -> Point:
    return next(points[-1] for _, points in reversed(steps) if points)


def _cubic(start: Point, control: Point, end: Any) -> Step:
    first, second = (((x + 2 * control[0]) / 3, (y + 2 * control[1]) / 3) for x, y in (start, end))
    return "c", (first, second, end)


def path_data(path: Path) -> str:
    """As SVG writes it."""
    return " ".join(
        _SVG_COMMANDS[operator] + " ".join(f"{round(part, 3) + 0.0:.10g}" for point in points for part in point)
        for operator, points in path
    )
