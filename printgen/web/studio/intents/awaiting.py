"""Items whose picture is yet to come. A list under `data` names them, and the element is left off those."""

import re
from collections.abc import Collection, Iterator
from typing import Literal

from printgen.base.problems import Fault
from printgen.spec import Item
from printgen.spec.icon_sets import ICON_PREFIX
from printgen.web.studio.editing.draft import Address, Draft
from printgen.web.studio.intents import expressions
from printgen.web.studio.intents.base import Intent, Way
from printgen.web.studio.scene import Scene
from printgen.web.studio.spots import Spot

# As a first design writes it.
_CONDITION = re.compile(r"(\w+) not in data\.((?:\w+_)?missing_\w+)")


def has_list(spot: Spot) -> bool:
    return bool(_CONDITION.search(str(spot.placed.written.get("when", ""))))


def pictures_by_cell(scene: Scene, item: Item) -> Iterator[tuple[Spot, str]]:
    """The elements that find a file by one of the item's cells, each with that cell's column."""
    for spot in scene.spots_on(item):
        src = str(spot.placed.written.get("src", ""))
        if spot.is_drawn and spot.placed.written.get("type") == "image" and not src.startswith(ICON_PREFIX):
            read = re.findall(r"\w+", " ".join(expressions.pieces(src)[1::2]))
            if column := next((name for name in read if item.values.get(name)), ""):
                yield spot, column


class AwaitPictures(Intent):
    """Those items print without the files that they name, until they are given pictures."""

    op: Literal["leave-out-missing-pictures"]
    items: list[int]

    def ways(self, scene: Scene) -> Iterator[Way]:
        draft = scene.draft()
        for item in scene.component.items:
            for spot, column in pictures_by_cell(scene, item) if item.number in self.items else ():
                if spot.placed.fault:
                    start_awaiting(draft, scene, spot.address, column, str(item.values[column]))
        if not draft.changes():
            raise Fault("that picture is the same for every item", "select it in Design, and choose another")
        yield Way(draft)


def start_awaiting(draft: Draft, scene: Scene, element: Address, column: str, cell: str) -> None:
    found = _CONDITION.search(str(draft.mapping(element).get("when", "")))
    name = found[2] if found and found[1] == column else _add_list(draft, scene, element, column)
    at = scene.data_address(name)
    draft.set(at, list(dict.fromkeys([*(draft.get(at) or ()), cell])))


def stop_awaiting(draft: Draft, scene: Scene, spot: Spot, items: Collection[Item]) -> bool:
    """Gives whether all of them were in the element's list."""
    found = _CONDITION.search(str(spot.placed.written.get("when", "")))
    if found is None:
        return False
    at = scene.data_address(found[2])
    listed, cells = draft.get(at) or [], [item.values.get(found[1]) for item in items]
    if not all(cell in listed for cell in cells):
        return False
    draft.set(at, [cell for cell in listed if cell not in cells])
    return True


def _add_list(draft: Draft, scene: Scene, element: Address, column: str) -> str:
    """A stand-in beside the element, which shows whenever that doesn't, goes on doing so."""
    name = scene.free_name("data", f"missing_{column}", "_")
    old = str(draft.mapping(element).get("when", "true"))
    new = expressions.both(old, expressions.braced(f"{column} not in data.{name}"))
    draft.set((*element, "when"), new)
    for index, neighbour in enumerate(draft.get(element[:-1])):
        if expressions.sole(neighbour.get("when")) == f"not ({expressions.sole(old)})":
            draft.set((*element[:-1], index, "when"), expressions.braced(f"not ({expressions.sole(new)})"))
    return name
