"""Moving, sizing and turning elements. Each stays visible, where it was dropped."""

from collections.abc import Iterator, Sequence
from typing import Literal

from printgen.base.geometry import Box, Point
from printgen.base.problems import Fault
from printgen.spec import elements as e
from printgen.spec.values import as_number
from printgen.web.studio.editing.draft import Address, Draft
from printgen.web.studio.intents import boxes
from printgen.web.studio.intents.base import Intent, Place, Way
from printgen.web.studio.intents.boxes import Room
from printgen.web.studio.intents.freeing import freeing
from printgen.web.studio.intents.stand_ins import with_stand_ins
from printgen.web.studio.intents.underlaying import MayCoverText
from printgen.web.studio.lengths import written
from printgen.web.studio.promises import Promise, Trial, arrival, stays_visible
from printgen.web.studio.scene import Scene
from printgen.web.studio.spots import Spot


class Move(MayCoverText):
    """Also those that only other items show. One that stands in line in a stack is taken out of its order."""

    op: Literal["move"]
    # For each element, in millimetres on the face.
    by: list[Point]

    def ways_for(self, scene: Scene, addresses: list[Address]) -> Iterator[Way]:
        by_address = dict(zip(self.elements, self.by, strict=False))
        yield from _moving(scene, [(spot, by_address[spot.address]) for spot in _movable(scene, addresses)])


class Align(MayCoverText):
    """Several elements line up with each other, or with any that are locked, and one with what it stands in."""

    op: Literal["align"]
    # 0 is across.
    axis: Literal[0, 1]
    # 0, 1 or 2 for the start, the middle or the end.
    mark: Literal[0, 1, 2]

    def ways_for(self, scene: Scene, addresses: list[Address]) -> Iterator[Way]:
        spots = _movable(scene, self.elements)
        if not spots:
            return
        if len(spots) > 1:
            guides = [spot for spot in spots if spot.address not in addresses] or spots
            line = self._mark_of(Box.around(corner for spot in guides for corner in spot.bounds.corners))
        else:
            carrier = spots[0].carrier or spots[0]
            line = self._mark_of(carrier.parent_to_face.box(carrier.room))
        gaps = [(spot, round(line - self._mark_of(spot.bounds), 4)) for spot in spots if spot.address in addresses]
        yield from _moving(scene, [(spot, (0, gap) if self.axis else (gap, 0)) for spot, gap in gaps])

    def _mark_of(self, box: Box) -> float:
        return box[self.axis] + box.size[self.axis] * self.mark / 2


def _movable(scene: Scene, addresses: Sequence[Address]) -> list[Spot]:
    """Without backgrounds, and without any that moves because another of them does."""
    spots = [scene.spot(address) for address in addresses]
    outermost = [spot for spot in spots if not any(holder.address in addresses for holder in spot.above)]
    return [spot for spot in outermost if isinstance(spot.placed.element, e.Boxed)]


def _moving(scene: Scene, wanted: Sequence[tuple[Spot, Point]]) -> Iterator[Way]:
    moves = [(spot, by) for spot, by in wanted if any(by)]
    carried = [(spot.carrier, by) for spot, by in moves if spot.carrier]
    if len(carried) < len(moves):
        if len(moves) > 1:
            raise Fault("a stack sets out some of those", "select the stack in their place, or move them one by one")
        yield from freeing(scene, *moves[0])
        return
    promises = [each for spot, by in moves for each in arrival(scene, spot, spot.address, by)]
    yield Way(_shifted(scene, carried), promises)
    if len(carried) == 1:
        yield from _brought_forward(scene, *carried[0])


def _shifted(scene: Scene, moves: Sequence[tuple[Spot, Point]]) -> Draft:
    draft = scene.draft()
    for spot, by in moves:
        boxes.shift(draft, spot.address, spot, boxes.in_parent(spot, by))
    return draft


def _brought_forward(scene: Scene, spot: Spot, by: Point) -> Iterator[Way]:
    """To the front of its own list, and then of its whole layout."""
    note = "It was brought to the front, where it can be seen."
    draft = _shifted(scene, [(spot, by)])
    address = draft.move(spot.address, draft.end_of(spot.address[:-1]))
    yield Way(draft, arrival(scene, spot, address, by), [address], note=note)
    holders = spot.written_inside
    if holders and not any(isinstance(holder.placed.element, e.Repeat) for holder in holders):
        draft, top = scene.draft(), holders[-1]
        boxes.rehome(draft, spot.address, spot, Room.around(top))
        boxes.leave_holders(draft, spot.address, spot, top.address[:-1])
        boxes.shift(draft, spot.address, top, boxes.in_parent(top, by))
        address = draft.move(spot.address, draft.end_of(top.address[:-1]))
        yield Way(draft, arrival(scene, spot, address, by), [address], note=note)


class Resize(MayCoverText):
    op: Literal["resize"]
    # Added to x, y, width and height, in the units of each one's parent.
    by: tuple[float, float, float, float]

    def ways_for(self, scene: Scene, addresses: list[Address]) -> Iterator[Way]:
        spots = [scene.spot(address) for address in addresses]
        spots = [spot for spot in spots if isinstance(spot.placed.element, e.Boxed)]
        if any(spot.box[2 + axis] + self.by[2 + axis] <= 0 and self.by[2 + axis] for spot in spots for axis in (0, 1)):
            return
        promises = [promise for spot in spots for promise in (stays_visible(spot.address), _contents_follow(spot))]
        yield Way(self._resized(scene, spots, is_scaled=False), promises)
        if any(isinstance(spot.placed.element, e.Container) for spot in spots):
            yield Way(self._resized(scene, spots, is_scaled=True), promises)

    def _resized(self, scene: Scene, spots: Sequence[Spot], is_scaled: bool) -> Draft:
        """`is_scaled` shrinks or enlarges a container as a picture, with its texts and lines."""
        draft = scene.draft()
        for spot in spots:
            size = spot.box.size
            if spot.flows:
                _size_in_stack(draft, spot, self.by[2:])
            else:
                boxes.change_box(draft, spot.address, spot, self.by)
            if is_scaled and isinstance(spot.placed.element, e.Container):
                if "view" not in draft.mapping(spot.address):
                    draft.set((*spot.address, "view"), [written(side) for side in size])
            elif all(size):
                boxes.scale_contents(draft, spot.address, size, (1 + self.by[2] / size[0], 1 + self.by[3] / size[1]))
        return draft


def _size_in_stack(draft: Draft, spot: Spot, by: Sequence[float]) -> None:
    element = draft.mapping(spot.address)
    along = int(spot.stack.placed.element.direction == "column")
    if isinstance(spot.placed.element, e.Repeat) and not spot.placed.element.has_cells:
        raise Fault("a repeat in a stack is as large as what it repeats", "resize one of those")
    for axis, key in enumerate(("width", "height")):
        if not round(by[axis], 2):
            continue
        start = written(round(spot.box.size[axis] * 2) / 2)
        if axis == along and "grow" in element:
            # While it grows, its size is whatever room is left.
            draft.remove_keys(spot.address, ("grow", key))
        boxes.adjust(draft, (*spot.address, key), round(by[axis], 2), spot.room.size, start, axis)


def _contents_follow(spot: Spot) -> Promise:
    def check(trial: Trial) -> str:
        if not (isinstance(spot.placed.element, e.Container) and spot.children):
            return ""
        sizes = [_sizes_inside(scene, spot.address) for scene in (trial.before, trial.after)]
        return "only its outline would change" if sizes[0] == sizes[1] and sizes[0] else ""

    return check


def _sizes_inside(scene: Scene, address: Address) -> list[tuple[float, float]]:
    children = [child for spot in scene.in_hand(address) for child in spot.children if child.is_drawn]
    return [(round(child.bounds.width, 2), round(child.bounds.height, 2)) for child in children]


class Rotate(Intent):
    op: Literal["rotate"]
    at: Place
    # Degrees clockwise.
    by: float

    def ways(self, scene: Scene) -> Iterator[Way]:
        draft, address = scene.draft(), (*self.at, "rotate")
        boxes.adjust(draft, address, self.by, (0, 0))
        if as_number(draft.get(address)) == 0:
            draft.remove(address)
        yield with_stand_ins(scene, self.at, Way(draft, [stays_visible(self.at)]))


class MovePoint(Intent):
    """Of a line or a polygon."""

    op: Literal["move-a-point"]
    at: Place
    index: int
    # In the element's own units.
    by: Point

    def ways(self, scene: Scene) -> Iterator[Way]:
        draft = scene.draft()
        boxes.adjust(draft, (*self.at, "points", self.index), list(self.by), scene.spot(self.at).box.size)
        yield Way(draft, [stays_visible(self.at)])


class Flow(Intent):
    """Lets a stack place its child, or stops it."""

    op: Literal["change-its-placing"]
    at: Place
    flows: bool

    def ways(self, scene: Scene) -> Iterator[Way]:
        spot = scene.spot(self.at)
        if not self.flows:
            ways = freeing(scene, spot, (0, 0)) if spot.flows else ()
            yield from (with_stand_ins(scene, self.at, way) for way in ways)
            return
        draft = scene.draft()
        draft.remove((*self.at, "box"))
        if not isinstance(spot.placed.element, e.Text | e.Stack | e.Line):
            draft.set((*self.at, "height"), written(spot.box.height, 2))
        yield with_stand_ins(scene, self.at, Way(draft, [stays_visible(self.at)]))
