"""Pieces with an outline of their own, as thin models. A Custom_Token would trace the shape, but has no back."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from printgen.base import paths
from printgen.base.geometry import Point, Segment, Size
from printgen.kinds.distinct import DistinctPiece
from printgen.publish.exports.tts.assets import Assets
from printgen.publish.exports.tts.labels import Labels
from printgen.publish.exports.tts.meshes import Corner, Wall, wavefront
from printgen.publish.exports.tts.objects import UNITS_PER_MM, Thing, make_model
from printgen.spec import Component

_GENERIC = 0
_THICKNESS = 0.06
_CHORDS = 6


def make_models(component: Component, pieces: Sequence[DistinctPiece], assets: Assets, labels: Labels) -> list[Thing]:
    mesh = assets.mesh(component.name, _slab(pieces[0].sides["front"].outline, component.size))
    things = []
    for distinct in pieces:
        picture = assets.picture(component.name, distinct.both_sides, columns=2)
        state = make_model(labels.name(component, distinct), mesh, picture, _GENERIC)
        state |= {"Description": labels.description(distinct), "HideWhenFaceDown": True}
        things += [Thing(state, component.size)] * distinct.count
    return things


def _slab(outline: paths.Path, size: Size) -> str:
    """The piece's foot lies towards z. The picture holds the front, then the back."""
    width, height = size
    loops = paths.flattened(outline, _CHORDS)
    edges = [(start, end) for loop in loops for start, end in pairwise([*loop, loop[0]]) if start != end]

    def corner(point: Point, on_top: bool, from_front: bool = True) -> Corner:
        x, y = point
        place = (x - width / 2) * UNITS_PER_MM, _THICKNESS * (on_top - 0.5), (y - height / 2) * UNITS_PER_MM
        across = x / width / 2
        return place, (across if from_front else 1 - across, 1 - y / height)

    walls: list[Wall] = []
    for strip in _strips(edges):
        walls.append(([corner(point, True) for point in strip], (0, 1, 0)))
        walls.append(([corner(point, False, from_front=False) for point in reversed(strip)], (0, -1, 0)))
    is_clockwise = sum(map(paths.signed_area, loops)) > 0
    for edge in edges:
        start, end = edge if is_clockwise else edge[::-1]
        length = math.dist(start, end)
        outwards = (end[1] - start[1]) / length, 0, (start[0] - end[0]) / length
        walls.append(([corner(start, True), corner(end, True), corner(end, False), corner(start, False)], outwards))
    return wavefront(walls)


def _strips(edges: Sequence[Segment]) -> Iterator[list[Point]]:
    """Trapezoids that fill the outline, between the heights of its corners. Each runs anticlockwise from above."""
    heights = sorted({y for (_, y), _ in edges})
    for top, bottom in pairwise(heights):
        spanning = [edge for edge in edges if min(edge[0][1], edge[1][1]) <= top < max(edge[0][1], edge[1][1])]
        sides = sorted(((_x_at(edge, top), _x_at(edge, bottom)) for edge in spanning), key=sum)
        for left, right in zip(sides[::2], sides[1::2], strict=True):
            yield [(left[0], top), (left[1], bottom), (right[1], bottom), (right[0], top)]


def _x_at(edge: Segment, y: float) -> float:
    (x0, y0), (x1, y1) = edge
    return x0 + (x1 - x0) * (y - y0) / (y1 - y0)
