"""What has been painted on a face so far, so that low ink can tell what each text and icon stands on."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from printgen.base import paths
from printgen.base.colors import Color, Gradient
from printgen.base.geometry import Box, Point
from printgen.draw.faces.marks import Group, Mark, Picture, Shape, Text
from printgen.draw.layout.frame import Frame
from printgen.draw.layout.tree import AnyPlaced, PlacedFace, walk
from printgen.draw.text.outlines import glyph_ink, placed_glyphs, word_corners
from printgen.spec import elements as e

# Looking under every one of thousands of elements would take their number squared.
_DEEPEST = 300
_DARK = 0.5
_SOLID = 0.5
_FAIR_SHARE = 0.3
# Thinner lines don't hide what crosses them.
_WIDE_LINE = 1.2
# Where a box is looked under, as shares of its width and height.
_PROBES = tuple(product((0.02, 0.25, 0.5, 0.75, 0.98), (0.05, 0.5, 0.95)))


class Under(NamedTuple):
    """What lies under a text or an icon."""

    # Whether any of it has kept its colours, and whether all of it has.
    is_partly_kept: bool = False
    is_kept: bool = False
    # Whether it was dark, or a picture that may have been, and is now pale.
    was_dark: bool = False


class _Layer(NamedTuple):
    bounds: Box
    # On the face. None where it isn't known which part of the bounds is covered.
    area: list[list[Point]] | None
    is_kept: bool
    is_dark: bool

    def covers(self, point: Point) -> bool:
        return self.area is not None and self.bounds.contains(Box(*point, 0, 0)) and paths.encloses(self.area, point)


Layers = dict[tuple[AnyPlaced, bool], list[_Layer]]


class Underlay:
    def __init__(self, tree: PlacedFace, known: Layers) -> None:
        """`known` is shared between faces, as their nodes are."""
        self._layers: list[_Layer] = []
        self._known = known
        # Those that are still to be painted, the next one last.
        self._texts = [placed for placed in walk(tree.children) if _is_text(placed)][::-1]

    def is_written_on(self, placed: AnyPlaced) -> bool:
        """Whether a text that is still to come lies on it."""
        box = placed.bounds
        for text in self._texts[-_DEEPEST:]:
            shared = _within(text.bounds, box)
            if shared.width * shared.height > _FAIR_SHARE * min(math.prod(box.size), math.prod(text.bounds.size)):
                return True
        return False

    def add(self, placed: AnyPlaced, marks: Iterable[Mark], is_kept: bool) -> None:
        """`marks` are in the node's own coordinates."""
        if _is_text(placed):
            self._texts.pop()
        if (placed, is_kept) not in self._known:
            is_solid = placed.element.opacity >= _SOLID
            self._known[placed, is_kept] = list(_layers(placed, marks, is_kept)) if is_solid else []
        self._layers += self._known[placed, is_kept]

    def under(self, marks: Iterable[Mark], frame: Frame) -> Under:
        own = _around([box for mark in marks for box in _inked(mark)])
        if own is None:
            return Under()
        box = frame.to_face.box(own)
        probes = [frame.to_face.point((own.x + x * own.width, own.y + y * own.height)) for x, y in _PROBES]
        showing = []
        for layer in reversed(self._layers[-_DEEPEST:]):
            if probes and layer.bounds.overlaps(box):
                uncovered = [point for point in probes if not layer.covers(point)]
                if layer.area is None or len(uncovered) < len(probes) or box.contains(layer.bounds):
                    showing.append(layer)
                probes = uncovered
        if probes:
            showing += self._layers[:-_DEEPEST][:_DEEPEST]
        kept = [layer.is_kept for layer in showing]
        was_dark = any(layer.is_dark and not layer.is_kept for layer in showing)
        return Under(any(kept), all(kept) and not probes, was_dark)


def _is_text(placed: AnyPlaced) -> bool:
    return placed.is_shown and isinstance(placed.element, e.Text) and placed.content is not None


def _layers(placed: AnyPlaced, marks: Iterable[Mark], is_kept: bool) -> Iterator[_Layer]:
    frame = placed.frame
    for mark in marks:
        area = None
        if isinstance(mark, Shape) and _is_solid(mark):
            area = paths.flattened(paths.transformed(mark.path, frame.to_face))
        elif isinstance(mark, Picture) and _fills_its_box(placed.element):
            area = [list(map(frame.to_face.point, mark.window.corners))]
        elif not (is_kept or isinstance(mark, Picture)):
            continue
        if own := _around(_inked(mark)):
            yield _Layer(_within(frame.to_face.box(own), frame.window), area, is_kept, _is_dark(placed.element))


def _around(boxes: Sequence[Box]) -> Box | None:
    return Box.around([corner for box in boxes for corner in box.corners]) if boxes else None


def _inked(mark: Mark) -> list[Box]:
    if isinstance(mark, Text) and not mark.bend:
        corners = word_corners(mark.lines, mark.size)
        return [Box.around(corners)] if corners else []
    if isinstance(mark, Text):
        glyphs = placed_glyphs(mark.lines, mark.size, mark.bend)
        return [glyph_ink(typeface, glyph, mark.size).moved(*place.point((0, 0))) for typeface, glyph, place in glyphs]
    if isinstance(mark, Group):
        return [mark.transform.box(box) for inner in mark.marks for box in _inked(inner)]
    if isinstance(mark, Picture):
        return [mark.window]
    if isinstance(mark, Shape) and mark.path:
        width = mark.stroke.width if mark.stroke else 0.0
        if mark.fill or width > _WIDE_LINE:
            return [paths.bounds(mark.path).grown(width / 2)]
    return []


def _within(box: Box, window: Box | None) -> Box:
    if window is None:
        return box
    x, y = max(box.x, window.x), max(box.y, window.y)
    return Box(x, y, max(min(box.right, window.right) - x, 0), max(min(box.bottom, window.bottom) - y, 0))


def _colors(paint: Color | Gradient | None) -> tuple[Color, ...]:
    if isinstance(paint, Gradient):
        return paint.colors
    return (paint,) if paint else ()


def _is_solid(shape: Shape) -> bool:
    return bool(shape.fill) and all(color.a >= _SOLID for color in _colors(shape.fill))


def _fills_its_box(element: e.Element) -> bool:
    """A picture that is contained is likelier to be a figure on a clear ground."""
    return isinstance(element, e.Image) and element.fit != "contain"


def _is_dark(element: e.Element) -> bool:
    """In its own colours."""
    if isinstance(element, e.Fill):
        return any(color.luminance < _DARK for color in _colors(element.color))
    if isinstance(element, e.Filled):
        return any(color.luminance < _DARK for color in _colors(element.fill))
    return isinstance(element, e.Image)
