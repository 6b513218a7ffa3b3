"""The outline of a piece that has a shape of its own, checked so that a knife can follow it."""

from functools import lru_cache

from printgen.base import limits, paths
from printgen.base.geometry import Box, Size, Transform, describe_size
from printgen.base.problems import Fault, LimitFault
from printgen.draw.faces import regions
from printgen.draw.faces.contours import Contour

# The limit on the lines and curves of one outline.
MOST_STEPS = 500
# How far a path may stray outside its piece, as drawing programs round their numbers.
_SLACK = 0.05
# Square millimetres, of what a knife could cut.
_LEAST_AREA = 1.0


@lru_cache(maxsize=2 * limits.COMPONENTS)
def path_contour(data: str, view: Size | None, size: Size, is_back: bool) -> Contour:
    """From SVG path data, in millimetres or else in the units of `view`. A back's is the mirror image."""
    trim = Box(0, 0, *size)
    if is_back:
        return path_contour(data, view, size, False).transformed(Transform.scale(-1, 1, trim.center))
    path = paths.parse_path(data)
    if len(path) > MOST_STEPS:
        raise LimitFault(f"the path has {len(path):,} steps, over the limit of {MOST_STEPS:,}", "simplify it")
    if view:
        path = paths.transformed(path, Transform.onto(view, trim))
    loops = [_closed(loop) for loop in paths.subpaths(path) if len(loop) > 1]
    _check_extent(loops, size)
    edge, *holes = sorted(loops, key=lambda loop: -abs(_area(loop)))
    _check_loops(edge, holes)
    for hole in holes:
        if (_area(hole) > 0) == (_area(edge) > 0):
            hole = _closed(paths.backwards(hole[:-1]))
        edge += hole
    return Contour(edge)


def _closed(loop: paths.Path) -> paths.Path:
    steps = [step for step in loop if step != paths.CLOSE]
    # Closing draws that line anyway.
    if steps[-1] == ("l", steps[0][1]):
        steps.pop()
    return *steps, paths.CLOSE


def _area(loop: paths.Path) -> float:
    return regions.area(regions.region_of(loop))


def _check_extent(loops: list[paths.Path], size: Size) -> None:
    points = [point for loop in loops for point in regions.region_of(loop)[0]]
    extent = Box.around(points or [(0, 0)])
    hint = "its numbers are millimetres from the top left; for other units, add view: [width, height]"
    if not Box(0, 0, *size).grown(_SLACK).contains(extent):
        span = f"from {extent.x:.4g}, {extent.y:.4g} to {extent.right:.4g}, {extent.bottom:.4g}"
        raise Fault(f"the path runs {span}, outside the piece's {describe_size(size)}", hint)
    if extent.width < size[0] / 2 and extent.height < size[1] / 2:
        raise Fault(f"the path covers only {describe_size(extent.size)} of the piece's {describe_size(size)}", hint)


def _check_loops(edge: paths.Path, holes: list[paths.Path]) -> None:
    """A knife must be able to follow them, and leave one piece."""
    for loop in (edge, *holes):
        if regions.crosses_itself(regions.region_of(loop)[0]):
            raise Fault("the path crosses itself", "draw only the edge of the piece, and any holes")
        if abs(_area(loop)) < _LEAST_AREA:
            raise Fault("a part of the path encloses nothing", "give it three corners or more")
    piece = regions.region_of(edge)
    for hole in map(regions.region_of, holes):
        if regions.difference(hole, piece):
            hint = "a further part must be a hole that lies wholly inside the first, and clear of other holes"
            raise Fault("the path's parts don't make one piece", hint)
        piece = regions.difference(piece, hole)
