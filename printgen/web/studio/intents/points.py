"""Placing a line or a polygon that has points and no box, by typing where it starts and how large it is."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Literal

from printgen.base.problems import Fault
from printgen.spec.quantities import read_length
from printgen.web.studio.intents import boxes
from printgen.web.studio.intents.base import Intent, Place, Way
from printgen.web.studio.intents.values import meanings
from printgen.web.studio.promises import stays_visible
from printgen.web.studio.scene import Scene


class PlacePoints(Intent):
    op: Literal["place-its-points"]
    at: Place
    # Of the box around the points: x, y, width or height.
    side: Literal[0, 1, 2, 3]
    value: str = ""

    def ways(self, scene: Scene) -> Iterator[Way]:
        draft, address, axis = scene.draft(), (*self.at, "points"), self.side % 2
        room, points = scene.spot(self.at).box.size, draft.get(address)
        if not (isinstance(points, list) and len(points) > 1 and all(len(point) == 2 for point in points)):
            raise Fault("it has no list of points", "correct its coordinates")
        places = [read_length(point[axis]).of(room[axis]) for point in points]
        wanted = self._millimetres(room[axis])
        moves = [wanted - min(places)] * len(places) if self.side < 2 else _stretching(places, wanted)
        boxes.adjust(draft, address, [[0, move] if axis else [move, 0] for move in moves], room)
        yield Way(draft, [stays_visible(self.at)])

    def _millimetres(self, whole: float) -> float:
        for meant in meanings(self.value or "0"):
            with suppress(Fault):
                return read_length(meant).of(whole)
        return read_length(self.value).of(whole)


def _stretching(places: list[float], size: float) -> list[float]:
    """How far each moves, for them to span that size from the same start. A level line becomes a slope."""
    if size < 0:
        raise Fault("a size can't be less than 0", "drag one of its points past the other")
    start, span = min(places), max(places) - min(places)
    shares = [(place - start) / span if span else index / (len(places) - 1) for index, place in enumerate(places)]
    return [share * (size - span) for share in shares]
