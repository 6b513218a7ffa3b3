"""Placed trees to Faces."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from printgen.base import paths
from printgen.base.colors import WHITE
from printgen.base.geometry import IDENTITY, Box, Transform
from printgen.base.memo import Memo
from printgen.draw.faces.ink import gray
from printgen.draw.faces.marks import Face, Group, Mark, Shape, Stroke
from printgen.draw.layout.paint.ground import Ground, ground_for
from printgen.draw.layout.paint.image import paint_image
from printgen.draw.layout.paint.light_icons import with_dark_icons
from printgen.draw.layout.paint.shapes import paint_fill, paint_qr, paint_shape
from printgen.draw.layout.paint.text import paint_text
from printgen.draw.layout.paint.underlay import Layers, Underlay
from printgen.draw.layout.place.shapes import SHAPES
from printgen.draw.layout.tree import AnyPlaced, Placed, PlacedFace
from printgen.draw.text.typesetter import Typesetter
from printgen.spec import elements as e

_PAINTERS: dict[type[e.Element], Callable[[AnyPlaced, Ground], list[Mark]]] = {
    e.Fill: paint_fill,
    e.Text: paint_text,
    e.Image: paint_image,
    e.Qr: paint_qr,
    **dict.fromkeys(SHAPES, paint_shape),
}
_OUTLINE_WIDTH = 0.25
# Of a piece's shorter side.
_SHADOW_OFFSET = 0.04
# By ink mode.
_BARE = Memo(Ground)


class _Painted(NamedTuple):
    """A node's marks, in its own coordinates and in its parent's."""

    own: list[Mark]
    in_parent: list[Mark]


class FacePainter:
    """A node that items share is painted once, and faces that look alike are one object."""

    def __init__(self, ink: str, draft_setter: Typesetter | None = None) -> None:
        """With `draft_setter`, to set their words, faults get placeholders and flags."""
        self._draft_setter = draft_setter
        self._ink = ink
        self._marks: dict[AnyPlaced, list[Mark]] = {}
        # These two are for low ink.
        self._on_grounds: dict[tuple[AnyPlaced, Ground], _Painted] = {}
        self._layers: Layers = {}
        self._faces: dict[str, Face] = {}
        self._pictured: dict[PlacedFace, Face] = {}

    def face(self, tree: PlacedFace) -> Face:
        underlay = Underlay(tree, self._layers) if self._ink == "low" else None
        marks = self._level(tree.children, self._ink, underlay)
        if self._draft_setter:
            from printgen.draw.layout.paint.draft import flags

            marks += flags(tree, self._draft_setter, self._ink)
        return self.shared(Face(tree.trim.size, tuple(marks), tree.trim.shape, contour=tree.trim.contour))

    def shared(self, face: Face) -> Face:
        """The first face that looked like this one."""
        return self._faces.setdefault(face.fingerprint, face)

    def _level(self, nodes: Iterable[AnyPlaced], ink: str, underlay: Underlay | None) -> list[Mark]:
        marks: list[Mark] = []
        for placed in nodes:
            # In low ink, a node's marks also depend on what it stands on.
            own = None if underlay else self._marks.get(placed)
            if own is None:
                own = self._marks[placed] = self._node(placed, ink, underlay)
            marks += own
        return marks

    def _node(self, placed: AnyPlaced, ink: str, underlay: Underlay | None) -> list[Mark]:
        """Its marks, in its parent's coordinates."""
        if not placed.is_shown:
            return self._placeholder(placed, ink)
        if ink == "low" and placed.element.low_ink == "keep":
            ink = "color"
        if placed.content is None:
            return _grouped(self._level(placed.children, ink, underlay), placed)
        if isinstance(placed.content, PlacedFace):
            return _grouped(self._piece(placed, ink), placed)
        if underlay:
            return self._in_low_ink(placed, ink, underlay)
        return _grouped(_PAINTERS[type(placed.element)](placed, _BARE[ink]), placed)

    def _placeholder(self, placed: AnyPlaced, ink: str) -> list[Mark]:
        if not (placed.fault and self._draft_setter):
            return []
        from printgen.draw.layout.paint.draft import placeholder

        return placeholder(placed, self._draft_setter, ink)

    def _in_low_ink(self, placed: AnyPlaced, ink: str, underlay: Underlay) -> list[Mark]:
        painted = self._painted(placed, _BARE[ink])
        if isinstance(placed.element, e.Text | e.Image):
            under = underlay.under(painted.own, placed.frame)
            is_written_on = isinstance(placed.element, e.Image) and underlay.is_written_on(placed)
            painted = self._painted(placed, ground_for(placed.element, ink, under, is_written_on))
        underlay.add(placed, painted.own, is_kept=ink == "color")
        return painted.in_parent

    def _painted(self, placed: AnyPlaced, ground: Ground) -> _Painted:
        painted = self._on_grounds.get((placed, ground))
        if painted is None:
            marks = _PAINTERS[type(placed.element)](placed, ground)
            if ground.was_dark:
                marks = with_dark_icons(marks, placed.frame.to_face.magnification)
            painted = self._on_grounds[placed, ground] = _Painted(marks, _grouped(marks, placed))
        return painted

    def _piece(self, placed: Placed[e.Piece, PlacedFace], ink: str) -> list[Mark]:
        element, tree, box = placed.element, placed.content, placed.frame.box
        if min(box.size) <= 0:
            return []
        if tree not in self._pictured:
            self._pictured[tree] = self.face(tree)
        edge = None
        if element.outline:
            color = gray(element.outline) if ink == "gray" else element.outline
            edge = Stroke(color, _OUTLINE_WIDTH)
        face = self._pictured[tree]
        return [*_shadow(placed, face, ink), *pictured(face, box, edge, element.radius)]


def pictured(face: Face, box: Box, edge: Stroke | None, radius: float = 0) -> list[Mark]:
    """The face as it is once cut out, scaled evenly into the box."""
    outline, transform = _cut_out(face, box, radius)
    marks: list[Mark] = [Group((Shape(outline, WHITE), face), transform, outline)]
    if edge:
        marks.append(Shape(paths.transformed(outline, transform), None, edge))
    return marks


def _cut_out(face: Face, box: Box, radius: float) -> tuple[paths.Path, Transform]:
    """The face's edge, and what takes that into the box."""
    transform = Transform.onto(face.size, box.fitted(face.size))
    if radius > 0 and face.shape == "rect":
        return paths.rect_path(face.trim, radius / transform.a), transform
    return face.outline, transform


def _shadow(placed: Placed[e.Piece, PlacedFace], face: Face, ink: str) -> list[Mark]:
    """It falls the same way on the page however the piece is turned. Low ink leaves it out."""
    element, frame = placed.element, placed.frame
    if not element.shadow or ink == "low":
        return []
    distance = _SHADOW_OFFSET * min(frame.box.fitted(face.size).size)
    right, down = element.shadow_offset or (distance, distance)
    scale = frame.to_face.magnification
    on_page = frame.to_face.then(Transform.move(right * scale, down * scale)).then(frame.to_face.inverse())
    outline, transform = _cut_out(face, frame.box, element.radius)
    color = gray(element.shadow) if ink == "gray" else element.shadow
    return [Shape(paths.transformed(outline, transform.then(on_page)), color)]


def _grouped(marks: list[Mark], placed: AnyPlaced) -> list[Mark]:
    """In a Group only where the node turns, clips or fades them."""
    opacity = placed.element.opacity
    if not marks or (placed.transform is IDENTITY and placed.clip is None and opacity == 1):
        return marks
    return [Group(tuple(marks), placed.transform, placed.clip, opacity)]
