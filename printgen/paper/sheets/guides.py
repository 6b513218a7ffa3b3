"""The lines that guide the knife: marks for a sheet's straight cuts, and the outlines and folds of its pieces."""

import math
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from printgen.base import paths
from printgen.base.colors import BLACK
from printgen.base.geometry import Box, Segment
from printgen.draw.faces import linework
from printgen.draw.faces.marks import Face, Mark, Stroke
from printgen.paper.sheets.cut_marks import BY_HAND, Cutting, cut_marks

_CUT = Stroke(BLACK, linework.LINE_WIDTH)
_FOLD = Stroke(BLACK, 0.35, (0.01, 1.2), "round")
# Notes keep this far from a line.
_LINE_ROOM = 0.2
# From where to where, past the edge of a board.
_CREASE_TICK = (0.8, 5.8)


class Guides(NamedTuple):
    marks: tuple[Mark, ...]
    # The room that they take.
    boxes: tuple[Box, ...]


NO_GUIDES = Guides((), ())


@lru_cache(maxsize=64)
def sheet_guides(cutting: Cutting, style: str, fold: float | None, creases: tuple[Segment, ...]) -> Guides:
    """The cut marks, the line on which the whole sheet folds, and ticks past the ends of boards' creases."""
    cuts = cut_marks(cutting, style)
    folds = [tick for crease in creases for tick in _ticks_past(crease) if cutting.is_waste(Box.around(tick))]
    if fold:
        folds.append(((fold, 0.0), (fold, cutting.page.height)))
    marks = linework.haloed(linework.segments_path(cuts), _CUT) + linework.haloed(linework.segments_path(folds), _FOLD)
    return Guides(tuple(marks), tuple(map(room_of_line, cuts + folds)))


def room_of_line(line: Segment) -> Box:
    (x, y), (other_x, other_y) = line
    width, height = abs(x - other_x) + 2 * _LINE_ROOM, abs(y - other_y) + 2 * _LINE_ROOM
    return Box(min(x, other_x) - _LINE_ROOM, min(y, other_y) - _LINE_ROOM, width, height)


def _ticks_past(crease: Segment) -> list[Segment]:
    ticks = []
    for (x, y), other_end in (crease, crease[::-1]):
        length = math.dist((x, y), other_end)
        dx, dy = (x - other_end[0]) / length, (y - other_end[1]) / length
        near, far = ((x + dx * distance, y + dy * distance) for distance in _CREASE_TICK)
        ticks.append((near, far))
    return ticks


def piece_guides(face: Face, style: str) -> tuple[Mark, ...]:
    """What straight cuts can't show, in the face's own coordinates."""
    if face.net:
        cuts: paths.Path = ()
        # Flaps are often blank, so a person needs a net's outline even with no marks.
        if style != "silhouette":
            cuts = face.outline + linework.segments_path(face.net.slits)
        folds = linework.segments_path(face.net.folds)
        return (*linework.haloed(folds, _FOLD), *linework.haloed(cuts, _CUT))
    if face.shape == "rect" or style not in BY_HAND:
        return ()
    if face.shape == "rounded":
        return tuple(linework.haloed(_curves(face.outline), _CUT))
    return outline_guide(face)


def outline_guide(face: Face) -> tuple[Mark, ...]:
    return tuple(linework.haloed(face.outline, _CUT))


def _curves(outline: paths.Path) -> paths.Path:
    steps: list[paths.Step] = []
    for (_, before), step in pairwise(outline):
        if step[0] == "c":
            steps += [("m", before[-1:]), step]
    return tuple(steps)
