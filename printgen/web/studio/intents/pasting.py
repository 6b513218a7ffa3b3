"""Pasting elements that were copied or cut, on the same face or on another."""

from collections.abc import Iterator, Sequence
from itertools import starmap
from typing import Literal, Self

from printgen.base.geometry import Box
from printgen.base.problems import Fault
from printgen.spec import elements as e
from printgen.web.studio.editing.draft import Address, Draft, neighbour
from printgen.web.studio.editing.saving import Conflict
from printgen.web.studio.editing.seen import Seen
from printgen.web.studio.intents import boxes
from printgen.web.studio.intents.arranging import Duplicate, gather
from printgen.web.studio.intents.base import OnElements, Way, as_written
from printgen.web.studio.intents.boxes import Room
from printgen.web.studio.intents.needed_columns import NeededColumns, columns_read_by
from printgen.web.studio.scene import Focus, Scene
from printgen.web.studio.spots import Spot, all_spots

# The most of a smaller piece that they cover, across or down.
_LARGEST_SHARE = 0.8


class PasteElements(OnElements):
    """On another face, each lies where it did on its own. If that is off the face, they go to its middle."""

    op: Literal["paste-elements"]
    # What was shown when they were copied.
    source: Focus
    # Whether they were cut, and so are only in the files as the page saw them then.
    are_cut: bool = False
    # Whether columns that they read, and that this component lacks, are added to it.
    adds_columns: bool = False
    _then: Draft | None = None

    def followed(self, seen: Seen) -> Self:
        try:
            if self.are_cut:
                seen.check_known(seen.now.yaml(self.elements[0]).path)
                self._then = seen.then
                return self
            return super().followed(seen)
        except Conflict:
            raise Fault("what you copied has been changed or deleted since", "copy it again") from None

    def ways(self, scene: Scene) -> Iterator[Way]:
        addresses, layout = self.outermost()[::-1], scene.layout
        if not self.are_cut and all(address[: len(layout)] == layout for address in addresses):
            yield from Duplicate(op="duplicate", elements=addresses).ways(scene)
            return
        originals, restored = self._then or scene.draft(), scene.draft()
        for address in addresses:
            restored.keep(originals.yaml(address))
        source = scene.after(scene.proof.changed(restored), **self.source.model_dump())
        spots = [source.spot(address) for address in addresses]
        boxed = [spot for spot in spots if isinstance(spot.placed.element, e.Boxed)]
        needed = NeededColumns(scene, source.item, columns_read_by(all_spots(spots)))

        def pasted(draft: Draft, note: str = "") -> Way:
            grounds = _paste_grounds(draft, originals, scene, [spot for spot in spots if spot not in boxed])
            return Way(draft, select=[*grounds, *_paste_figures(draft, originals, scene, boxed)], note=note)

        if self.adds_columns:
            yield from starmap(pasted, needed.filled_in("as on the one you copied"))
            return
        way = pasted(scene.draft())
        needed.ask_if_missed(way.draft, "what you copied")
        yield way


def _paste_grounds(draft: Draft, originals: Draft, scene: Scene, spots: Sequence[Spot]) -> list[Address]:
    """Just over the face's own backgrounds, and so under everything else."""
    own = [spot for spot in scene.spots if isinstance(spot.placed.element, e.Fill)]
    first = neighbour(own[-1].address, 1) if own else (*scene.layout, 0)
    places = [neighbour(first, step) for step in range(len(spots))]
    for spot, place in zip(spots, places, strict=True):
        _copy(draft, originals, spot, place)
    return places


def _paste_figures(draft: Draft, originals: Draft, scene: Scene, spots: Sequence[Spot]) -> list[Address]:
    if not spots:
        return []
    face = Box(0, 0, *(scene.drawn.face.size if scene.drawn else scene.component.size))
    around = Box.around(corner for spot in spots for corner in spot.bounds.corners)
    # What runs into the bleed of one card does so on the next.
    stays = face.contains(around) or face.size == spots[0].placed.frame.trim.size
    places = []
    for spot in spots:
        places.append(draft.end_of(scene.layout))
        _copy(draft, originals, spot, places[-1])
        boxes.rehome(draft, places[-1], spot, Room(face if stays else around))
    return places if stays else [gather(draft, places[::-1], places[0], _group_amid(face, around))]


def _copy(draft: Draft, originals: Draft, spot: Spot, place: Address) -> None:
    draft.duplicate(spot.address, place, originals)
    boxes.leave_holders(draft, place, spot, place[:-1])


def _group_amid(face: Box, around: Box) -> dict[str, object]:
    # A level line has no height, and a view needs one.
    view = max(around.width, 1), max(around.height, 1)
    scale = min(1, _LARGEST_SHARE * face.width / view[0], _LARGEST_SHARE * face.height / view[1])
    box = face.centered((view[0] * scale, view[1] * scale))
    return {"type": "group", **as_written({"box": box, "view": view if scale < 1 else None})}
