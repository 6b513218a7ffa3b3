"""Putting an element behind the texts that it has come to lie on."""

from collections.abc import Iterator, Mapping
from functools import reduce
from typing import Any

from printgen.base.problems import Fault
from printgen.spec import elements as e
from printgen.web.studio.editing.draft import Address, index_of
from printgen.web.studio.intents.base import Way
from printgen.web.studio.intents.locks import OnUnlocked
from printgen.web.studio.intents.stand_ins import with_stand_ins
from printgen.web.studio.promises import Trial, inks, stays_visible
from printgen.web.studio.scene import Scene
from printgen.web.studio.spots import all_spots

_HIDING = "text is hidden by"
# Of what could be seen of it before. It may have gone behind a panel too.
_LEAST_SHARE = 0.3


class MayCoverText(OnUnlocked):
    """A change of place or size. If it would hide a text, the user is offered to put the element behind that."""

    behind: bool = False

    def ways(self, scene: Scene) -> Iterator[Way]:
        ways = super().ways(scene)
        for way in self._behind(scene, ways) if self.behind else ways:
            yield reduce(lambda each, address: with_stand_ins(scene, address, each), self.elements, way)

    def remedies(self, scene: Scene, fault: Fault) -> Mapping[str, Mapping[str, Any]]:
        if self.behind or _HIDING not in fault.message:
            return {}
        for way in self._behind(scene, super().ways(scene)):
            trial = Trial(scene, scene.after(scene.proof.changed(way.draft)), are_layouts_only=True)
            if not any(promise(trial) for promise in way.promises):
                return {"Put it behind the text": {"behind": True}}
        return {}

    def _behind(self, scene: Scene, ways: Iterator[Way]) -> Iterator[Way]:
        """The first of those ways, with the element moved back in its own list."""
        way = next(ways, None)
        if way is None or way.select is not None or len(self.elements) > 1 or scene.spot(self.elements[0]).flows:
            return
        old = self.elements[0]
        if covered := _covered_neighbours(scene.after(scene.proof.changed(way.draft)), old):
            new = way.draft.move(old, min(covered, key=index_of))
            yield Way(way.draft, [stays_visible(old, new, _LEAST_SHARE)], [new])


def _covered_neighbours(scene: Scene, address: Address) -> list[Address]:
    """The earlier entries of its list that are or hold a text which it touches, on any item."""
    found = []
    for face in (list(all_spots(scene.spots)), *(spots for _, spots in scene.survey)):
        marks = inks(spot for spot in face if spot.address == address)
        for text in (spot for spot in face if isinstance(spot.placed.element, e.Text)):
            if any(ink.overlaps(mark) for ink in inks([text]) for mark in marks):
                found += [each.address for each in (text, *text.above) if each.address[:-1] == address[:-1]]
    return [each for each in found if index_of(each) < index_of(address)]
