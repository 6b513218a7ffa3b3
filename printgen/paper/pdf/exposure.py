"""How much of each picture a page shows: so which parts need storing, and which edges need bleed."""

import math
from dataclasses import replace
from functools import lru_cache
from itertools import product

from printgen.base import paths
from printgen.base.geometry import Box, Transform
from printgen.base.memo import Memo
from printgen.draw.faces.marks import Face, Group, Mark, Picture, Shape, Text
from printgen.paper.pdf.pictures import PictureWriter

# A mirrored copy reaches this far under the picture, so that no hairline of paper shows between them.
_SEAM = 0.1
# Millimetres of bleed too slight to draw.
_SLIGHT = 0.02
# Most marks are these, which can hold no picture.
_PLAIN = frozenset((Shape, Text))


class Exposure:
    """Tells `pictures` of each use. With `mirrors`, it carries pictures on past the trim, wherever that shows.

    Viewers and printers decode a picture again for each copy, even one that a clip hides. So a card in the middle of
    a sheet gets no mirrored copy, and one at its edge only one.
    """

    def __init__(self, pictures: PictureWriter, mirrors: bool) -> None:
        self._pictures, self._mirrors = pictures, mirrors
        self._holds_picture_deeper = Memo(self._look_deeper)
        self._faces_seen = Memo(self._see_face)
        self._pictures_seen = Memo(self._see_picture)

    def expose(self, page: Face) -> tuple[Mark, ...]:
        """The page's marks, with the mirrored copies among them."""
        return self._marks(page.marks, page.trim, 1)

    def _marks(self, marks: tuple[Mark, ...], view: Box, scale: float) -> tuple[Mark, ...]:
        """Only what lies in `view` can show, and it is magnified by `scale`."""
        exposed: list[Mark] = []
        for mark in marks:
            if type(mark) in _PLAIN:
                exposed.append(mark)
            elif isinstance(mark, Picture):
                exposed += self._pictures_seen[mark, view, scale]
            elif isinstance(mark, Group):
                exposed.append(self._group(mark, view, scale))
            elif isinstance(mark, Face):
                exposed.append(self._face(mark, view, scale))
        return tuple(exposed)

    def _holds_picture(self, holder: Group | Face) -> bool:
        return Picture in map(type, holder.marks) or self._holds_picture_deeper[holder]

    def _look_deeper(self, holder: Group | Face) -> bool:
        return any(self._holds_picture(mark) for mark in holder.marks if isinstance(mark, (Group, Face)))

    def _group(self, group: Group, view: Box, scale: float) -> Group:
        if not self._holds_picture(group):
            return group
        inner, stretch = _view_inside(group.transform, group.clip, view)
        if not inner:
            return group
        marks = self._marks(group.marks, inner, scale * stretch)
        return group if marks == group.marks else replace(group, marks=marks)

    def _face(self, face: Face, view: Box, scale: float) -> Face:
        if not self._holds_picture(face):
            return face
        # Rounded, since most copies of a face are seen alike.
        return self._faces_seen[face, Box(*(round(part, 4) for part in view)), round(scale, 6)]

    def _see_face(self, sight: tuple[Face, Box, float]) -> Face:
        face, view, scale = sight
        marks = self._marks(face.marks, view, scale)
        return face if marks == face.marks else replace(face, marks=marks)

    def _see_picture(self, sight: tuple[Picture, Box, float]) -> list[Mark]:
        picture, view, scale = sight
        mirrors = _mirrors(picture, view) if self._mirrors and picture.bleeds else []
        for part in [view, *(mirror.box(view) for mirror in mirrors)]:
            if shown := part.shared_with(picture.window):
                self._pictures.add_use(picture, shown, scale)
        return [*(Group((picture,), mirror) for mirror in mirrors), picture]


# Most sheets of a deck have their pieces in the same places.
@lru_cache(maxsize=1024)
def _view_inside(transform: Transform, clip: paths.Path | None, view: Box) -> tuple[Box | None, float]:
    """What shows of a group, in its own coordinates, and the most that it is stretched."""
    if not transform.magnification:
        return None, 0
    inner = transform.inverse().box(view)
    stretch = max(math.hypot(transform.a, transform.b), math.hypot(transform.c, transform.d))
    return inner.shared_with(paths.bounds(clip)) if clip else inner, stretch


def _mirrors(picture: Picture, view: Box) -> list[Transform]:
    """Reflections that carry a picture on into as much of the bleed as is in view."""
    window, hinges = picture.window, picture.window.grown(-_SEAM / 2)
    left, top, right, bottom = picture.bleeds
    across, down = [(1, 0.0)], [(1, 0.0)]
    if left and view.x < window.x - _SLIGHT:
        across.append((-1, 2 * hinges.x))
    if right and view.right > window.right + _SLIGHT:
        across.append((-1, 2 * hinges.right))
    if top and view.y < window.y - _SLIGHT:
        down.append((-1, 2 * hinges.y))
    if bottom and view.bottom > window.bottom + _SLIGHT:
        down.append((-1, 2 * hinges.bottom))
    _, *mirrors = (Transform(sx, 0, 0, sy, dx, dy) for (sx, dx), (sy, dy) in product(across, down))
    return mirrors
