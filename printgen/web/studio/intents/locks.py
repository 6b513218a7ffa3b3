"""A locked element stays where it is, whatever is done to a selection that it is in."""

from collections.abc import Iterator
from dataclasses import replace

from printgen.base.problems import Fault, counted
from printgen.spec.values import is_true
from printgen.web.studio.editing.draft import Address, Draft
from printgen.web.studio.intents.base import OnElements, Way
from printgen.web.studio.scene import Scene


class OnUnlocked(OnElements):
    def ways(self, scene: Scene) -> Iterator[Way]:
        draft, chosen = scene.draft(), self.outermost()
        free = [address for address in chosen if not _is_locked(draft, address)]
        if not free:
            subject = "that layer is" if len(chosen) == 1 else "those layers are"
            raise Fault(f"{subject} locked", "press the lock in the list of layers to free it")
        spared = len(chosen) - len(free)
        note = f"That left out {counted(spared, 'locked layer')}." if spared else ""
        for way in self.ways_for(scene, free):
            yield replace(way, note=f"{way.note} {note}".strip())

    def ways_for(self, scene: Scene, addresses: list[Address]) -> Iterator[Way]:
        """For those of the elements, which run from the last in the file to the first."""
        raise NotImplementedError


def _is_locked(draft: Draft, address: Address) -> bool:
    """The lock of a group holds for what is written inside it."""
    return any(is_true(draft.mapping(address[:depth]).get("locked")) for depth in range(5, len(address) + 1, 2))
