"""Rewriting where an element lies. Lengths keep their units, percentages and expressions wherever they can."""

import math
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from printgen.base.geometry import IDENTITY, Box, Point, Size, Transform
from printgen.base.problems import Fault
from printgen.spec import elements as e
from printgen.spec.quantities import read_place
from printgen.web.studio.editing.draft import Address, Draft
from printgen.web.studio.in_effect import WHOLE_BOX, box_of
from printgen.web.studio.intents import expressions
from printgen.web.studio.lengths import adjusted, scaled, written
from printgen.web.studio.spots import Spot

# What sizes a stack's child, in place of a box.
FLOW_KEYS = ("width", "height", "grow", "align_self")
_FOLLOWS_PARENT = re.compile(r"%|\b(?:width|height)\b")


class Room(NamedTuple):
    """What the boxes of a list of elements are measured in."""

    box: Box
    to_face: Transform = IDENTITY

    @classmethod
    def around(cls, spot: Spot) -> "Room":
        return cls(spot.room, spot.parent_to_face)

    @classmethod
    def inside(cls, spot: Spot) -> "Room":
        if isinstance(spot.placed.element, e.Repeat) and spot.children:
            return cls.around(spot.children[0])
        return cls(spot.placed.frame.box, spot.placed.frame.to_face)


def follows_parent(value: Any) -> bool:
    """Whether a length, or any of a list, depends on the size of what it is measured in."""
    return bool(_FOLLOWS_PARENT.search(str(value)))


def flow_of(stack: Spot) -> dict[str, Any]:
    """The keys with which another stack would set its children out as this one does."""
    keys = stack.placed.written
    return {key: keys[key] for key in ("direction", "gap", "align") if key in keys}


def in_parent(spot: Spot, move: Point) -> Point:
    """A move on the face, in the units of the element's box."""
    to_parent = spot.parent_to_face.inverse()
    (x, y), (left, top) = to_parent.point(move), to_parent.point((0, 0))
    return round(x - left, 2), round(y - top, 2)


def adjust(draft: Draft, address: Address, by: Any, whole: Size, start: Any = "0", axis: int = 0) -> None:
    """Adds to a length, or to each in a list. `start` is what it counts as while the key isn't there."""
    value = draft.get(address)
    draft.set(address, adjusted(start if value in (None, "", "auto") else value, by, whole, axis))


def shift(draft: Draft, address: Address, spot: Spot, by: Point) -> None:
    """For an element that no stack places."""
    element = draft.mapping(address)
    if "box" not in element and isinstance(points := element.get("points"), list):
        adjust(draft, (*address, "points"), [list(by)] * len(points), spot.box.size)
    else:
        change_box(draft, address, spot, [*by, 0, 0])


def give_box(draft: Draft, address: Address, spot: Spot | None) -> None:
    """Writes out the box that an element has without one."""
    element = draft.mapping(address)
    if not element.get("box"):
        x, y, width, height = box_of(spot) if spot else WHOLE_BOX
        draft.set((*address, "box"), [x, y, element.get("width", width), element.get("height", height)])
    draft.remove_keys(address, FLOW_KEYS)


def change_box(draft: Draft, address: Address, spot: Spot, by: Sequence[float]) -> None:
    """`by` is added to x, y, width and height."""
    give_box(draft, address, spot)
    adjust(draft, (*address, "box"), [round(length, 2) for length in by], spot.room.size)


def set_box(draft: Draft, address: Address, box: Box) -> None:
    draft.set((*address, "box"), [written(length) for length in box])
    draft.remove_keys(address, FLOW_KEYS)


def box_in(room: Room, spot: Spot, box: Box) -> Box:
    """A box in the units of the spot's parent, as it must be written in that room to lie in the same place."""
    to_room = spot.parent_to_face.then(room.to_face.inverse())
    x, y = to_room.point(box.center)
    size = box.width * to_room.magnification, box.height * to_room.magnification
    return Box(x - room.box.x, y - room.box.y, 0, 0).centered(size)


def rehome(draft: Draft, address: Address, spot: Spot, room: Room, needs_box: bool = False) -> None:
    """Makes the element lie where it does now, once it is measured in that room."""
    if not isinstance(spot.placed.element, e.Boxed):
        return
    element = draft.mapping(address)
    to_room = spot.parent_to_face.then(room.to_face.inverse())
    angle = round(math.degrees(math.atan2(to_room[1], to_room[0])), 3)
    box, old_room = box_in(room, spot, spot.box), box_in(room, spot, spot.room)
    is_moved_only = not (angle or spot.flows) and math.isclose(to_room.magnification, 1)
    has_same_size = math.dist(old_room.size, room.box.size) < 1e-3
    points = element.get("points")
    if is_moved_only and isinstance(lengths := element.get("box"), list):
        moved = adjusted(lengths, [old_room.x, old_room.y, 0, 0], room.box.size)
        for index, length in enumerate(lengths):
            if follows_parent(length) and not has_same_size:
                moved[index] = written(box[index])
        draft.set((*address, "box"), moved)
    elif is_moved_only and isinstance(points, list) and not (needs_box or follows_parent(points)):
        shift(draft, address, spot, (box.x, box.y))
    elif not is_moved_only or math.dist(box, (0, 0, *room.box.size)) > 1e-3:
        set_box(draft, address, box)
    elif needs_box:
        draft.set((*address, "box"), WHOLE_BOX)
        draft.remove_keys(address, FLOW_KEYS)
    if angle:
        adjust(draft, (*address, "rotate"), angle, (0, 0))


def leave_holders(draft: Draft, address: Address, spot: Spot, listed: Address) -> None:
    """For the spot's element, which is at that address and is bound for that list."""
    for holder in spot.written_inside:
        if listed[: len(holder.address)] != holder.address:
            inherit(draft, address, holder.placed.written)


def inherit(draft: Draft, address: Address, holder: dict[str, Any]) -> None:
    """Gives an element what it had from the container that it leaves."""
    element = draft.mapping(address)
    if "when" in holder:
        draft.set((*address, "when"), expressions.both(holder["when"], element.get("when", "true")))
    for key in ("opacity", "low_ink", "preflight"):
        if key in holder and key not in element:
            draft.set((*address, key), holder[key])


def scale_contents(draft: Draft, address: Address, size: Size, factors: Point) -> None:
    """Stretches what is drawn in an element whose box, of that size, has been stretched so."""
    element = draft.mapping(address)
    if "view" in element:
        return
    if isinstance(element.get("points"), list):
        draft.set((*address, "points"), [_scaled_all(point, factors) for point in element["points"]])
    elif "d" in element and all(size):
        draft.set((*address, "view"), [written(side) for side in size])
    elif str(element.get("type")).lower() == "group":
        for index, child in enumerate(element.get("children") or ()):
            if isinstance(child, dict):
                _scale_child(draft, (*address, "children", index), size, factors)


def _scale_child(draft: Draft, address: Address, room: Size, factors: Point) -> None:
    child = draft.mapping(address)
    size = room
    if isinstance(box := child.get("box"), list):
        size = _size_of(box, room)
        draft.set((*address, "box"), _scaled_all(box, factors))
    for key, factor in zip(("width", "height"), factors, strict=True):
        if isinstance(child.get(key), str) and not follows_parent(child[key]):
            draft.set((*address, key), scaled(child[key], factor))
    scale_contents(draft, address, size, factors)


def _size_of(box: list[Any], room: Size) -> Size:
    """Nothing, if it differs from item to item."""
    try:
        return read_place(box).within(Box(0, 0, *room)).size
    except Fault:
        return 0, 0


def _scaled_all(lengths: Any, factors: Point) -> Any:
    """Lists run across, down, across, down."""
    if not isinstance(lengths, list):
        return lengths
    return [each if follows_parent(each) else scaled(each, factors[index % 2]) for index, each in enumerate(lengths)]
