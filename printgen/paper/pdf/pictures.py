"""Pictures as PDF operators."""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import cached_property, partial
from typing import TYPE_CHECKING

from printgen.base.geometry import Box, Transform
from printgen.draw.art.ahead import Ahead
from printgen.draw.faces.marks import Picture
from printgen.paper.pdf.objects import Deferred, Form, Stream
from printgen.paper.pdf.rasters import StoredRaster
from printgen.paper.pdf.resources import Resources
from printgen.paper.pdf.showing import SLIGHT_CROP, USUAL_BLEED
from printgen.paper.pdf.syntax import matrix, rectangle

if TYPE_CHECKING:
    from printgen.paper.pdf.stored_vectors import StoredVectors

# By EXIF orientation: from the unit square of a stored image, y up, to that of the upright one, y down.
_ORIENTATIONS = {
    1: Transform(1, 0, 0, -1, 0, 1),
    2: Transform(-1, 0, 0, -1, 1, 1),
    3: Transform(-1, 0, 0, 1, 1, 0),
    4: Transform(1, 0, 0, 1, 0, 0),
    5: Transform(0, 1, -1, 0, 1, 0),
    6: Transform(0, 1, 1, 0, 0, 0),
    7: Transform(0, -1, 1, 0, 0, 1),
    8: Transform(0, -1, -1, 0, 1, 1),
}


class PictureWriter:
    def __init__(self, resources: Resources, max_dpi: int, keeps_hidden: bool) -> None:
        self._resources, self._max_dpi, self._keeps_hidden = resources, max_dpi, keeps_hidden
        self._rasters: dict[Hashable, StoredRaster] = {}
        self._ahead = Ahead(StoredRaster.make)
        # Those that are drawn, in order, each with the object that stands for it.
        self._drawn: dict[StoredRaster, Deferred] = {}
        self._to_notify: dict[StoredRaster, list[Callable[[], None]]] = {}
        self._has_vectors = False

    @cached_property
    def _vectors(self) -> "StoredVectors":
        from printgen.paper.pdf.stored_vectors import StoredVectors

        self._has_vectors = True
        return StoredVectors(self._resources, self._max_dpi, self._keeps_hidden)

    def add_use(self, picture: Picture, shown: Box, scale: float) -> None:
        """Notes that this part of its box shows somewhere, magnified so much. Only such parts are stored."""
        if picture.art.is_vector:
            self._vectors.add_use(picture, shown, scale)
            return
        place = _place(picture)
        size = math.hypot(place.a, place.b) * scale, math.hypot(place.c, place.d) * scale
        is_cropped = not picture.window.grown(SLIGHT_CROP / scale).contains(picture.box)
        part = place.inverse().box(picture.box if self._keeps_hidden else shown)
        self._raster(picture).showing.add(part, size, 0 if is_cropped else USUAL_BLEED)

    def draw(self, picture: Picture) -> str:
        clip = "" if picture.window == picture.box else f"{rectangle(picture.window)} W n "
        if picture.art.is_vector:
            return f"q {clip}{self._vectors.draw(picture)} Q"
        name = self._resources.name("X", _key(picture), lambda: self._deferred(self._raster(picture)))
        # A vector's painter sees to its own tint.
        opacity = self._resources.alpha(picture.tint.a, picture.tint.a) if picture.tint else ""
        return f"q {clip}{opacity}{matrix(_place(picture))} cm {name} Do Q"

    def when_stored(self, notify: Callable[[], None]) -> None:
        """Calls it once the rasters that have been drawn so far are stored, which is the slow part."""
        if self._drawn:
            self._to_notify.setdefault(next(reversed(self._drawn)), []).append(notify)
        else:
            notify()

    @contextmanager
    def storing(self) -> Iterator[list[Deferred]]:
        """For while the file is written. Gives the rasters, in the order in which they will be ready."""
        if self._has_vectors:
            self._vectors.finish()
        with Ahead(StoredRaster.make, self._drawn, are_large=True) as self._ahead:
            yield list(self._drawn.values())

    def _raster(self, picture: Picture) -> StoredRaster:
        key = _key(picture)
        if key not in self._rasters:
            self._rasters[key] = StoredRaster(picture, self._max_dpi)
        return self._rasters[key]

    def _deferred(self, raster: StoredRaster) -> Deferred:
        self._drawn[raster] = Deferred(partial(self._stored, raster))
        return self._drawn[raster]

    def _stored(self, raster: StoredRaster) -> Stream | Form:
        stored = self._ahead.take(raster)
        for notify in self._to_notify.get(raster, ()):
            notify()
        return stored


def _key(picture: Picture) -> Hashable:
    return picture.art.digest, picture.ink, picture.tint, picture.solid


def _place(picture: Picture) -> Transform:
    return _ORIENTATIONS[picture.art.orientation].then(Transform.onto((1, 1), picture.box))
