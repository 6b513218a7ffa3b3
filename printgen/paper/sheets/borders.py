"""Backs with a plain border. Those of one colour may share a cut, as a drift brings nothing new onto either."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from printgen.base import paths
from printgen.base.colors import WHITE, Color
from printgen.base.geometry import IDENTITY, Box, Transform
from printgen.draw.faces.marks import Face, Group, Mark, Picture, Shape, Text
from printgen.draw.text.runs import width_of

# As far as a home printer's backs drift.
_LEAST_WIDTH = 2.0
# In ems: how far letters may reach above their baseline, below it, and past the ends of their line.
_ASCENT, _DESCENT, _OVERHANG = 1.0, 0.3, 0.1


@lru_cache(maxsize=1024)
def border_color(face: Face) -> Color | None:
    """The one flat colour that is sure to lie all along its edges, if any."""
    inside = face.trim.grown(-_LEAST_WIDTH)
    for mark in reversed(list(_ungrouped(face.marks))):
        if color := _ground_color(mark, face.trim):
            return color
        if not _stays_inside(mark, IDENTITY, inside):
            return None
    return WHITE


def is_rectangle(path: paths.Path) -> bool:
    """An upright one, and nothing else."""
    if [operator for operator, _ in path] != ["m", "l", "l", "l", "h"]:
        return False
    first, second, third, fourth = (points[0] for _, points in path[:-1])
    return {second, fourth} == {(first[0], third[1]), (third[0], first[1])}


def _ungrouped(marks: Iterable[Mark]) -> Iterator[Mark]:
    for mark in marks:
        if isinstance(mark, Group) and mark.transform == IDENTITY and not mark.clip and mark.opacity == 1:
            yield from _ungrouped(mark.marks)
        else:
            yield mark


def _ground_color(mark: Mark, trim: Box) -> Color | None:
    """If it hides all below it with one colour."""
    if not (isinstance(mark, Shape) and mark.path and isinstance(mark.fill, Color)) or mark.fill.a < 1 or mark.stroke:
        return None
    bounds = paths.bounds(mark.path)
    return mark.fill if bounds.contains(trim) and is_rectangle(mark.path) else None


def _stays_inside(mark: Mark, to_face: Transform, inside: Box) -> bool:
    def holds(box: Box) -> bool:
        return inside.contains(to_face.box(box))

    if isinstance(mark, Shape):
        return not mark.path or holds(paths.bounds(mark.path).grown(mark.stroke.width if mark.stroke else 0))
    if isinstance(mark, Picture):
        return holds(mark.window)
    if isinstance(mark, Text):
        return not mark.bend and all(map(holds, _line_boxes(mark)))
    if isinstance(mark, Group):
        to_face = mark.transform.then(to_face)
        if mark.clip and holds(paths.bounds(mark.clip)):
            return True
    return all(_stays_inside(inner, to_face, inside) for inner in mark.marks)


def _line_boxes(text: Text) -> Iterator[Box]:
    size = text.size
    reach = _OVERHANG * size + (text.outline.width if text.outline else 0)
    for x, baseline, runs in text.lines:
        box = Box(x, baseline - _ASCENT * size, width_of(runs) * size, (_ASCENT + _DESCENT) * size)
        yield box.grown(reach)
