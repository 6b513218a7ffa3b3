"""The geometry of elements that turn, scale, clip or repeat others."""

from printgen.base import limits, paths
from printgen.base.geometry import IDENTITY, Box, Transform
from printgen.base.problems import Fault, LimitFault
from printgen.draw.layout.frame import Frame
from printgen.spec import elements as e
from printgen.spec.quantities import Length, Place

_WHOLE = Length(0, 1)
# The keys that `enter` reads.
FRAME_KEYS = frozenset({"box", "width", "height", "flip", "rotate", "turn", "cell", "view", "preflight"})
_FLIPS = {"horizontal": (-1, 1), "vertical": (1, -1), "both": (-1, -1)}


def enter(element: e.Element, parent: Frame, is_sized: bool = False) -> tuple[Frame, Transform]:
    """The element's own frame, and the transform from that to its parent's.

    `is_sized` means that a stack has already made the parent's box the element's own.
    """
    box, transform, cells = parent.box, IDENTITY, parent.cells
    if isinstance(element, e.Boxed):
        box = _own_box(element, parent, is_sized)
        if max(map(abs, box)) > 100 * limits.LENGTH:
            raise LimitFault(f"a box is over the limit of {100 * limits.LENGTH:,.0f} mm")
        if element.is_sideways:
            box = box.centered((box.height, box.width))
        if element.flip != "none":
            transform = Transform.scale(*_FLIPS[element.flip], box.center)
        if degrees := element.rotate + element.turn:
            transform = transform.then(Transform.turn(degrees, box.center))
        if isinstance(element, e.Container) and any(element.view):
            transform = Transform.onto(element.view, box.fitted(element.view)).then(transform)
            box, cells = Box(0, 0, *element.view), None
    to_face = parent.to_face
    if transform is not IDENTITY:
        to_face = transform.then(to_face)
        if not 1e-4 < to_face.magnification < 1e4:
            raise Fault("`view` scales this to nothing, or past all bounds", "check it against the box")
    preflight = parent.preflight and element.preflight
    return Frame(box, parent.trim, to_face, preflight, parent.window, parent.shrink, cells), transform


def _own_box(element: e.Boxed, parent: Frame, is_sized: bool) -> Box:
    """In a cell, one that has only a `width` or a `height` stands in the middle."""
    room = parent.cell_box(element.cell) if element.cell else parent.box
    if element.box:
        return element.box.within(room)
    if is_sized or not (element.width or element.height):
        return room
    size = (element.width or _WHOLE).of(room.width), (element.height or _WHOLE).of(room.height)
    return room.centered(size) if element.cell else Box(room.x, room.y, *size)


def written_frame(element: e.Element, parent: Frame) -> Frame:
    """Where an element that isn't shown would lie, as far as that is known without its expressions."""
    box = getattr(element, "box", None)
    return parent.with_box(box.within(parent.box)) if isinstance(box, Place) else parent


def clip_path(group: e.Group, frame: Frame) -> paths.Path | None:
    box, radius = frame.box, group.radius.of(min(frame.box.size))
    if group.clip == "ellipse":
        return paths.ellipse_path(box)
    if group.clip not in ("", "rect"):
        return paths.transformed(paths.parse_path(group.clip), Transform.move(box.x, box.y))
    if radius:
        return paths.rect_path(box, radius)
    return paths.rect_path(frame.with_bleed(box)) if group.clip else None
