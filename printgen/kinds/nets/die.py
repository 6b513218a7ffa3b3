"""A die unfolded: its faces hinged together, with a tab on one side of each seam."""

import math
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from printgen.base import paths
from printgen.base.geometry import IDENTITY, Box, Point, Segment, Transform
from printgen.draw.faces.marks import Face, Group, Net
from printgen.kinds.nets.solids import edges_of, facets

# By the number of faces: runs of faces, each of which hinges on the one before it.
_HINGES = {
    4: ((1, 2), (1, 3), (1, 4)),
    6: ((1, 2, 6, 5), (3, 2, 4)),
    8: ((2, 4, 3, 7, 5, 6), (1, 3), (8, 7)),
    10: ((3, 1, 2, 4, 6, 8, 10, 9, 7, 5),),
    12: ((3, 1, 2, 7, 12, 8), (4, 1, 5), (1, 6), (9, 12, 10), (12, 11)),
    20: (
        (4, 8, 6, 12, 11, 17, 13, 15, 9, 10),
        *((4, 1), (6, 2), (11, 5), (13, 7), (9, 3)),
        *((8, 14), (12, 18), (17, 20), (15, 19), (10, 16)),
    ),
}
# In degrees. A tab must fit the gap beside its edge, which between pentagons is only 36.
_TAB_SLANT, _PENTAGON_TAB_SLANT = 45, 30
_DEEPEST_TAB = 7.0
# How much of its edge each slanted end of a tab may take.
_SLANT_SHARE = 0.35


class _Edge(NamedTuple):
    """A face's edge on the net, and the face that it meets on the die."""

    segment: Segment
    number: int
    neighbour: int


def unfolded(faces: Sequence[Face], corners: Sequence[Point]) -> Face:
    """The net of a die with those faces. `corners` are those of each, clockwise from its top."""
    turn = _level(_Unfolding(len(faces), corners).places, corners)
    unfolding = _Unfolding(len(faces), corners, turn)
    points, folds = unfolding.outline_and_folds()
    bounds = Box.around(points)
    move = Transform.move(-bounds.x, -bounds.y)
    clip = paths.line_path(corners, closed=True)
    marks = tuple(Group((faces[number - 1],), place.then(move), clip) for number, place in unfolding.places.items())
    outline = paths.line_path(map(move.point, points), closed=True)
    moved_folds = tuple((move.point(start), move.point(end)) for start, end in folds)
    return Face(bounds.size, marks, "net", Net(outline, moved_folds))


class _Unfolding:
    """`places` take each face, by its number, onto the net. Each comes after the face that it hinges on."""

    def __init__(self, count: int, corners: Sequence[Point], first_place: Transform = IDENTITY) -> None:
        self._sides = list(pairwise([*corners, corners[0]]))
        self._neighbours = _neighbours(count)
        self._hinges = {frozenset(pair) for run in _HINGES[count] for pair in pairwise(run)}
        self.places = {1: first_place}
        self._folds: list[Segment] = []
        self._seams = list(self._around(1, range(len(corners))))

    def _around(self, number: int, sides: range) -> Iterator[_Edge]:
        """Goes along those sides of a face, and round whatever hinges on them. Gives the edges that are cut."""
        place, count = self.places[number], len(self._sides)
        for side in sides:
            start, end = map(place.point, self._sides[side % count])
            neighbour = self._neighbours[number][side % count]
            if frozenset((number, neighbour)) not in self._hinges:
                yield _Edge((start, end), number, neighbour)
                continue
            hinge = self._neighbours[neighbour].index(number)
            self.places[neighbour] = _laying(self._sides[hinge], (end, start))
            self._folds.append((start, end))
            yield from self._around(neighbour, range(hinge + 1, hinge + count))

    def outline_and_folds(self) -> tuple[list[Point], list[Segment]]:
        """The tab of a seam goes on the earlier face, so that the last face has none, and closes the die as a lid."""
        order = list(self.places)
        slant = _PENTAGON_TAB_SLANT if len(self._sides) == 5 else _TAB_SLANT
        points, folds = [], list(self._folds)
        for segment, number, neighbour in self._seams:
            points.append(segment[0])
            if order.index(number) < order.index(neighbour):
                points += _tab(segment, slant)
                folds.append(segment)
        return points, folds


def _neighbours(count: int) -> dict[int, list[int]]:
    """For each face, the one across each of its sides."""
    numbered = dict(enumerate(facets(count), 1))
    owners = {edge: number for number, facet in numbered.items() for edge in edges_of(facet)}
    return {number: [owners[end, start] for start, end in edges_of(facet)] for number, facet in numbered.items()}


def _level(places: dict[int, Transform], corners: Sequence[Point]) -> Transform:
    """The turn, of those that lay a face's edge or diagonal level, after which the net takes least paper."""
    outlines = [[place.point(corner) for corner in corners] for place in places.values()]
    points = [point for outline in outlines for point in outline]
    turns = [Transform.turn(-_direction(side)) for outline in outlines for side in combinations(outline, 2)]

    def area(turn: Transform) -> float:
        return round(math.prod(Box.around(map(turn.point, points)).size), 3)

    return min(dict.fromkeys(turns), key=area)


def _laying(side: Segment, onto: Segment) -> Transform:
    (x, y), (to_x, to_y) = side[0], onto[0]
    turn = Transform.turn(_direction(onto) - _direction(side), side[0])
    return turn.then(Transform.move(to_x - x, to_y - y))


def _direction(segment: Segment) -> float:
    (x, y), (end_x, end_y) = segment
    return math.degrees(math.atan2(end_y - y, end_x - x))


def _tab(edge: Segment, slant: float) -> list[Point]:
    """Its two outer corners."""
    length, slope = math.dist(*edge), math.tan(math.radians(slant))
    depth = min(_DEEPEST_TAB, length * _SLANT_SHARE * slope)
    run = depth / slope
    place = _laying(((0, 0), (length, 0)), edge)
    return [place.point((run, -depth)), place.point((length - run, -depth))]
