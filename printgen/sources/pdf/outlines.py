"""The shapes of pieces: telling which one an outline has, and what lies inside it."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from printgen.base import paths
from printgen.base.geometry import Box, Point, Transform
from printgen.sources.pdf.reading import PATH_VIEW, Cut

# The corner of a box lies this many radii, across and down together, from the arc that rounds it.
_CORNER_DEPTH = 2 - math.sqrt(2)
_SMALLEST_RADIUS = 0.8
# A box's longer side, for its shorter one.
PROPORTIONS = {"circle": 1.0, "hex": 2 / math.sqrt(3)}
# Of its box. An outline that covers less is a figure or a letter, not a piece.
_LEAST_COVER = 0.45
_MOST_CORNERS = 120
_OPERATORS = {"m": "M", "l": "L", "c": "C", "h": "Z"}


def plain_cut(points: Sequence[Point], within: float) -> Cut | None:
    """The rectangle, circle or hexagon that those points of an outline lie on."""
    box = Box.around(points)
    depth = min(x - box.x + y - box.y for x, y in points)
    radius = min(depth / _CORNER_DEPTH, min(box.size) / 2)
    guesses = [Cut(box, radius=round(radius, 1) if radius >= _SMALLEST_RADIUS else 0)]
    if abs(box.width - box.height) <= 2 * within:
        guesses.insert(0, Cut(box, "circle"))
    if abs(max(box.size) - PROPORTIONS["hex"] * min(box.size)) <= 0.04 * max(box.size):
        guesses.append(Cut(box, "hex"))
    for guess in guesses:
        if all(abs(distance(guess, point)) <= within for point in points):
            return guess
    return None


def traced_cut(points: Sequence[Point], within: float) -> Cut | None:
    """For a closed outline of any shape that a knife could follow."""
    middles = [((ax + bx) / 2, (ay + by) / 2) for (ax, ay), (bx, by) in pairwise([*points, points[0]])]
    box = Box.around(points)
    cover = abs(paths.signed_area(points)) / (box.width * box.height)
    if cover < _LEAST_COVER:
        return None
    if cover > 0.7 and (plain := plain_cut([*points, *middles], within)):
        return plain
    if len(points) > _MOST_CORNERS or cover > 1:
        return None
    return Cut(box, "path", path=path_data(paths.line_path(dict.fromkeys(points), closed=True), box))


def path_data(path: paths.Path, box: Box) -> str:
    """As a cut's `path`, for an outline that lies in that box."""
    to_view = Transform.onto((PATH_VIEW, PATH_VIEW), box).inverse()
    steps = []
    for operator, points in paths.transformed(path, to_view):
        numbers = (f"{abs(round(number, 2)):g}" for point in points for number in point)
        steps.append(_OPERATORS[operator] + " ".join(numbers))
    return "".join(steps)


def outline(cut: Cut) -> paths.Path:
    if cut.shape == "path":
        return paths.transformed(paths.parse_path(cut.path), Transform.onto((PATH_VIEW, PATH_VIEW), cut.box))
    if cut.shape == "rect":
        return paths.rect_path(cut.box, cut.radius)
    return paths.shape_path(cut.shape, cut.box)


def polygon(cut: Cut) -> list[Point]:
    return paths.flattened(outline(cut))[0]


def distance(cut: Cut, point: Point) -> float:
    """From the outline; negative inside it."""
    x, y = point
    if cut.shape in ("rect", "circle"):
        box = cut.box
        radius = cut.radius if cut.shape == "rect" else min(box.size) / 2
        across = abs(x - box.x - box.width / 2) - box.width / 2 + radius
        down = abs(y - box.y - box.height / 2) - box.height / 2 + radius
        return math.hypot(max(across, 0), max(down, 0)) + min(max(across, down), 0) - radius
    corners = paths.hex_points(cut.box) if cut.shape == "hex" else polygon(cut)
    nearest = min(_distance_to_side(point, *side) for side in pairwise([*corners, corners[0]]))
    return -nearest if paths.encloses([corners], point) else nearest


def overlap(first: Cut, second: Cut, by: float) -> bool:
    """Whether one reaches further than that into the other."""
    if not first.box.grown(-by).overlaps(second.box):
        return False
    if first.shape == second.shape == "rect":
        return True
    for cut, other in ((first, second), (second, first)):
        if any(distance(other, point) < -by for point in (cut.box.center, *polygon(cut))):
            return True
    return False


def grown(cut: Cut, by: float) -> Cut:
    box = cut.box.grown(by)
    if cut.shape == "hex":
        scale = 1 + 2 * by / min(cut.box.size)
        box = cut.box.centered((cut.box.width * scale, cut.box.height * scale))
    return replace(cut, box=box, radius=max(cut.radius + by, 0) if cut.radius else 0)


def _distance_to_side(point: Point, start: Point, end: Point) -> float:
    dx, dy = end[0] - start[0], end[1] - start[1]
    along = ((point[0] - start[0]) * dx + (point[1] - start[1]) * dy) / (dx * dx + dy * dy or 1)
    share = min(max(along, 0), 1)
    return math.dist(point, (start[0] + share * dx, start[1] + share * dy))
