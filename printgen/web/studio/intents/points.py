"""Placing and turning a line or a polygon by its points, whatever box they are measured in."""

from collections.abc import Iterator
from typing import Literal

from printgen.base.geometry import IDENTITY, Box
from printgen.base.problems import Fault
from printgen.web.studio.editing.draft import Draft
from printgen.web.studio.in_effect import is_turned_by_item, points_box
from printgen.web.studio.intents import boxes
from printgen.web.studio.intents.base import Intent, Place, Way
from printgen.web.studio.intents.meanings import millimetres
from printgen.web.studio.lengths import written
from printgen.web.studio.promises import stays_visible
from printgen.web.studio.scene import Scene
from printgen.web.studio.spots import Spot
from printgen.web.studio.true_lengths import scales_on


class PlacePoints(Intent):
    op: Literal["place-its-points"]
    at: Place
    # Of the box around the points: x, y, width or height.
    side: Literal[0, 1, 2, 3]
    value: str = ""

    def ways(self, scene: Scene) -> Iterator[Way]:
        draft, spot, axis = scene.draft(), scene.spot(self.at), self.side % 2
        box = points_box(spot)
        if box is None:
            raise Fault("it has no list of points", "correct its coordinates")
        typed = self.value or "0"
        if (scale := scales_on(scene).get(self.at)) and not scale.is_plain:
            whole = scale.room[axis] + 2 * scale.margins[axis]
            typed = scale.to_write(("box", self.side), written(millimetres(typed, whole)))
        wanted, places = millimetres(typed, spot.room.size[axis]), _places(spot, axis)
        is_turned = spot.placed.transform != IDENTITY and not is_turned_by_item(spot)
        if is_turned:
            enclose(draft, spot, box._replace(**{box._fields[self.side]: wanted}))
        else:
            moves = [wanted - box[axis]] * len(places) if self.side < 2 else _stretching(places, wanted)
            by = [[0, move] if axis else [move, 0] for move in moves]
            boxes.adjust(draft, (*self.at, "points"), by, spot.box.size)
        yield Way(draft, [stays_visible(self.at)])


def prepare_turning(draft: Draft, spot: Spot) -> None:
    """An element turns about the middle of its box, so that becomes the box around its points."""
    if (box := points_box(spot)) and not is_turned_by_item(spot):
        enclose(draft, spot, box)


def enclose(draft: Draft, spot: Spot, box: Box) -> None:
    """Gives it that box, and stretches its points to fill it."""
    axes = []
    for axis, size in enumerate(box.size):
        places = _places(spot, axis)
        moves = _stretching(places, size)
        axes.append([written(place + move - min(places)) for place, move in zip(places, moves, strict=True)])
    draft.set((*spot.address, "points"), [list(point) for point in zip(*axes, strict=True)])
    boxes.set_box(draft, spot.address, box)


def _places(spot: Spot, axis: int) -> list[float]:
    return [point[axis].of(spot.box.size[axis]) for point in spot.placed.element.points]


def _stretching(places: list[float], size: float) -> list[float]:
    """How far each moves, for them to span that size from the same start. A level line becomes a slope."""
    if size < 0:
        raise Fault("a size can't be less than 0", "drag one of its points past the other")
    start, span = min(places), max(places) - min(places)
    shares = [(place - start) / span if span else index / (len(places) - 1) for index, place in enumerate(places)]
    return [share * (size - span) for share in shares]
