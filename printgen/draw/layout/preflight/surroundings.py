"""What the containers around an element do to it: they fade it, clip it and repeat it."""

from functools import lru_cache

from printgen.base import paths
from printgen.base.frozen import frozen
from printgen.base.geometry import Box, Point, Transform
from printgen.draw.layout.preflight.effort import GLANCES_PER_STEP, exert
from printgen.draw.layout.tree import AnyPlaced
from printgen.spec import elements as e

# Anything fainter is a watermark or a texture, which may well run off the piece.
FAINT = 0.5
# A clip may take this many millimetres off what it holds.
_HAIR = 0.1


class Area:
    """What a path encloses, on the face."""

    def __init__(self, path: paths.Path, to_face: Transform) -> None:
        self.polygons = paths.flattened(paths.transformed(path, to_face))
        self._points = [point for polygon in self.polygons for point in polygon]
        self.bounds = Box.around(self._points or [(0, 0)])

    def holds(self, point: Point) -> bool:
        exert(1 + len(self._points) // GLANCES_PER_STEP)
        return paths.encloses(self.polygons, point)

    def holds_all(self, box: Box) -> bool:
        inner = box.grown(-_HAIR)
        if not self.bounds.contains(inner):
            return False
        exert(1 + len(self._points) // GLANCES_PER_STEP)
        left, top, right, bottom = inner.x, inner.y, inner.right, inner.bottom
        has_dent = any(left < x < right and top < y < bottom for x, y in self._points)
        return not has_dent and all(map(self.holds, inner.corners))


# Most faces of a deck have their shapes in the same places.
area_of = lru_cache(maxsize=4096)(Area)


@frozen(eq=False)
class Surroundings:
    """Equal ones are mostly one object, so that they are cheap cache keys."""

    opacity: float = 1.0
    clips: tuple[Area, ...] = ()
    is_repeated: bool = False
    # The containers that may not be there for another item or ink. By id, so that the cache keeps no game alive.
    optional: frozenset[int] = frozenset()

    def inside(self, container: AnyPlaced) -> "Surroundings":
        element = container.element
        is_repeat, may_go = type(element) is e.Repeat, is_optional(container)
        if element.opacity == 1 and not (container.clip or is_repeat or may_go):
            return self
        clips = self.clips
        if container.clip:
            clips += (area_of(container.clip, container.frame.to_face),)
        optional = self.optional | {id(container.source)} if may_go else self.optional
        return _shared(self.opacity * element.opacity, clips, self.is_repeated or is_repeat, optional)

    def shows(self, point: Point) -> bool:
        return all(clip.holds(point) for clip in self.clips)

    def shows_all(self, box: Box) -> bool:
        return all(clip.holds_all(box) for clip in self.clips)

    def clipped(self, box: Box) -> Box | None:
        """The part of the box that can show."""
        shown: Box | None = box
        for clip in self.clips:
            shown = shown and shown.shared_with(clip.bounds)
        return shown


def is_optional(placed: AnyPlaced) -> bool:
    """Whether an expression or the ink decides if it shows, where, or what."""
    return bool(placed.source.pending) or placed.element.low_ink == "hide"


_shared = lru_cache(maxsize=4096)(Surroundings)
OPEN = Surroundings()
