"""Taking an element out of its stack's order, so that it lies where it was dropped."""

import math
from collections.abc import Iterator, Sequence
from itertools import product, takewhile
from typing import Any, NamedTuple

from printgen.base.geometry import Box, Point, Size
from printgen.draw.layout.preflight.letters import line_boxes
from printgen.spec import elements as e
from printgen.web.studio.editing.draft import Address, Draft, neighbour, shifted
from printgen.web.studio.editing.yaml_spelling import Block
from printgen.web.studio.intents import boxes
from printgen.web.studio.intents.base import Way, as_written
from printgen.web.studio.intents.boxes import Room
from printgen.web.studio.intents.stand_ins import sharing_a_place
from printgen.web.studio.promises import arrival, no_picture_slides_under, no_text_slides_under
from printgen.web.studio.scene import Scene
from printgen.web.studio.spots import Spot

# So that rounding never leaves a text a hair too little room.
_SLACK = 0.01


class _Home(NamedTuple):
    """The place in a list that the element goes to, and what its box is measured in there."""

    ahead_of: Address
    room: Room
    note: str = ""


def freeing(scene: Scene, spot: Spot, by: Point) -> Iterator[Way]:
    """The stack closes up behind it. Where that would spoil something, a spacer keeps the others where they are."""
    while spot.parent and _is_repeat(spot.parent):
        spot = spot.parent
    homes = list(_homes(scene, spot))
    # With one box for all, art that takes what room is left would run under the words of fuller pieces.
    keeps_growing = _is_growing_art(scene, spot) and _differs_in_size(scene, spot)
    if any(by) and keeps_growing:
        yield _beside_its_place(scene, spot, by, ("100%", "100%"))
    yield from _moved_to(homes, scene, spot, by)
    if any(by) and not (_is_repeat(spot) or _differs_in_size(scene, spot)):
        yield _beside_its_place(scene, spot, by, (spot.box.width, spot.box.height + _SLACK))
    if not isinstance(spot.placed.element, e.Text):
        on_top = homes[0]
        behind = on_top._replace(ahead_of=(*on_top.ahead_of[:-1], 0), note="It was put behind, so as to hide no text.")
        yield from _moved_to([behind], scene, spot, by)


def _moved_to(homes: Sequence[_Home], scene: Scene, spot: Spot, by: Point) -> Iterator[Way]:
    # Without a move, it is a box of its own that was asked for.
    is_fitted = any(by) and _is_fitted(scene, spot)
    sizes = [_room_to_grow(scene, spot)] if is_fitted else _boxes_for(scene, spot)
    for home, room, box in product(homes, _rooms_to_keep(scene, spot), sizes):
        draft = scene.draft()
        boxes.leave_holders(draft, spot.address, spot, home.ahead_of[:-1])
        stack = _panel_stack(scene, spot) if is_fitted else _repeat_stack(spot, box)
        address = _taken_out(draft, spot, home.ahead_of, _spacer_for(scene, spot, room), stack)
        boxes.set_box(draft, address, boxes.box_in(home.room, spot, box.moved(*boxes.in_parent(spot, by))))
        corner_by = by[0] + (box.x - spot.box.x) * spot.parent_to_face.magnification, by[1]
        if is_fitted:
            address = (*address, "children", 0)
        promises = arrival(scene, spot, address, corner_by)
        promises.append(no_picture_slides_under(spot.address, address))
        if room is None:
            promises.append(no_text_slides_under(spot.address, address))
        yield Way(draft, promises, [address], note=home.note)


def _is_growing_art(scene: Scene, spot: Spot) -> bool:
    is_art = isinstance(spot.placed.element, e.Image) or len(sharing_a_place(scene.draft(), spot.address)) > 1
    return is_art and "grow" in spot.placed.written


def _differs_in_size(scene: Scene, spot: Spot) -> bool:
    together = sharing_a_place(scene.draft(), spot.address)
    sizes = (each.box.size for address in together for each in scene.everywhere(address))
    return any(math.dist(size, spot.box.size) > _SLACK for size in sizes)


def _beside_its_place(scene: Scene, spot: Spot, by: Point, size: Sequence[float | str]) -> Way:
    """For one whose place differs from item to item: a group keeps that place, and holds it."""
    draft, place = scene.draft(), spot.address
    draft.insert(place, Block({**_spacer_for(scene, spot, spot.box.size), "type": "group", "children": []}))
    address = draft.move(neighbour(place, 1), (*place, "children", 0))
    draft.set((*address, "box"), as_written([*boxes.in_parent(spot, by), *size]))
    draft.remove_keys(address, boxes.FLOW_KEYS)
    note = "It keeps that distance from its place in the stack, so that it makes way on fuller pieces."
    return Way(draft, arrival(scene, spot, address, by), [address], note=note)


def _is_repeat(spot: Spot) -> bool:
    return isinstance(spot.placed.element, e.Repeat)


def _is_fitted(scene: Scene, spot: Spot) -> bool:
    """Whether it is a panel that is as high as its contents, which differ from item to item."""
    is_in_column = spot.stack.placed.element.direction == "column"
    if not (isinstance(spot.placed.element, e.Stack) and is_in_column) or "grow" in spot.placed.written:
        return False
    return any(abs(each.box.height - spot.box.height) > _SLACK for each in scene.everywhere(spot.address))


def _grows_upwards(scene: Scene, spot: Spot) -> bool:
    return all(abs(each.box.bottom - spot.box.bottom) < _SLACK for each in scene.everywhere(spot.address))


def _room_to_grow(scene: Scene, spot: Spot) -> Box:
    own = spot.box
    height = max(each.box.height for each in scene.everywhere(spot.address)) + _SLACK
    return Box(own.x, own.bottom - height if _grows_upwards(scene, spot) else own.y, own.width, height)


def _panel_stack(scene: Scene, spot: Spot) -> dict[str, Any]:
    """This takes the box, with which the panel itself would be equally high on every item."""
    return {"type": "stack", **({"justify": "end"} if _grows_upwards(scene, spot) else {})}


def _homes(scene: Scene, spot: Spot) -> Iterator[_Home]:
    """On top of its stacks, of its layout or of its own stack."""
    draft = scene.draft()
    # It may read the names that a repeat gives, and so can't leave one.
    holders = list(takewhile(lambda holder: not _is_repeat(holder), spot.written_inside))
    own, top = holders[0], holders[-1]
    outermost = next((holder for holder in holders if not holder.flows), top)
    yield _Home(draft.end_of((*outermost.address, "children")), Room.inside(outermost))
    if top is spot.written_inside[-1]:
        yield _Home(draft.end_of(top.address[:-1]), Room.around(top))
    yield _Home(draft.end_of((*own.address, "children")), Room.inside(own))


def _boxes_for(scene: Scene, spot: Spot) -> list[Box]:
    """As large as it is, and as large as it is for any item. A text would shrink in less, so it takes that."""
    own = spot.box
    everywhere = [each.box for each in scene.everywhere(spot.address)] or [own]
    width = max(box.width for box in everywhere) + _SLACK
    if isinstance(spot.placed.element, e.Text) and _longest_line(scene, spot) <= own.width + _SLACK:
        # Where another item gives it more room, that may be a neighbour's on this one.
        width = own.width + _SLACK
    height = max(box.height for box in everywhere) + _SLACK
    # A row of icons at the right edge gets longer towards the left.
    grows_left = _is_repeat(spot) and all(abs(box.right - own.right) < _SLACK for box in everywhere)
    x = own.right - width if grows_left and width > own.width + 2 * _SLACK else own.x
    largest = Box(x, own.y, width, height)
    return [largest] if isinstance(spot.placed.element, e.Text | e.Repeat) else [own, largest]


def _longest_line(scene: Scene, text: Spot) -> float:
    """On any item, in the units of its box."""
    texts = (each.placed for each in scene.everywhere(text.address) if each.placed.is_shown and each.placed.content)
    blocks = filter(None, map(line_boxes, texts))
    widths = (max(line.right for line in lines) - min(line.x for line in lines) for lines in blocks)
    return max(widths, default=0) / text.to_face.magnification


def _rooms_to_keep(scene: Scene, spot: Spot) -> list[Size | None]:
    """None, what it takes on this item, and what a text takes on the item that gives it most lines."""
    if not isinstance(spot.placed.element, e.Text):
        return [None, spot.box.size]
    height = max((each.box.height for each in scene.everywhere(spot.address)), default=spot.box.height)
    return [None, spot.box.size, (spot.box.width, height)]


def _spacer_for(scene: Scene, spot: Spot, room: Size | None) -> dict[str, Any]:
    """What grew always leaves one, so that its neighbours stay at their ends of the stack."""
    written = spot.placed.written
    keys = {"grow": written["grow"]} if "grow" in written else {}
    if room:
        sizes: dict[str, Any] = {"width": room[0], "height": room[1]}
        if "grow" in written:
            along = "width" if spot.stack.placed.element.direction == "row" else "height"
            sizes[along] = written.get(along)
        is_alone = len(sharing_a_place(scene.draft(), spot.address)) == 1
        keys |= as_written({**sizes, "when": written.get("when") if is_alone else None})
    return keys and {"type": "stack", **keys}


def _repeat_stack(spot: Spot, box: Box) -> dict[str, Any]:
    """Without a stack, a repeat's passes would lie on top of one another."""
    if not _is_repeat(spot) or spot.placed.element.has_cells:
        return {}
    return {"type": "stack", **boxes.flow_of(spot.stack), **({"justify": "end"} if box.x < spot.box.x else {})}


def _taken_out(draft: Draft, spot: Spot, ahead_of: Address, spacer: dict[str, Any], stack: dict[str, Any]) -> Address:
    address = spot.address
    if spacer:
        draft.insert(address, spacer)
        address, ahead_of = neighbour(address, 1), shifted(ahead_of, neighbour(address, 1), 1)
    if not stack:
        return draft.move(address, ahead_of)
    draft.insert(ahead_of, Block({**stack, "children": []}))
    return draft.move(shifted(address, ahead_of, 1), (*ahead_of, "children", 0))[:-2]
