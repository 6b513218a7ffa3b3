"""Items whose picture is yet to come. The element is left off those that a list names, or whose cell is blank."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, Literal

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
_FILLED = re.compile(r"\w+(?: ~ \w+)* != ''")


def has_list(spot: Spot) -> bool:
    return bool(_CONDITION.search(str(spot.placed.written.get("when", ""))))


def pictures_by_cell(scene: Scene, item: Item) -> Iterator[tuple[Spot, str]]:
    """The elements that find a file by one of the item's cells, each with that cell's column."""
    for spot, columns in _pictures_by_columns(scene, item):
        if column := next((name for name in columns if item.values[name]), ""):
            yield spot, column


def pictures_without_cell(scene: Scene, item: Item) -> Iterator[tuple[Spot, list[str]]]:
    """The elements that find no file, as the item is blank in all the columns that they read. Each with those."""
    for spot, columns in _pictures_by_columns(scene, item):
        if spot.placed.fault and columns and all(item.values[name] == "" for name in columns):
            yield spot, columns


def _pictures_by_columns(scene: Scene, item: Item) -> Iterator[tuple[Spot, list[str]]]:
    for spot in scene.spots_on(item):
        src = str(spot.placed.written.get("src", ""))
        if spot.is_drawn and spot.placed.written.get("type") == "image" and not src.startswith(ICON_PREFIX):
            read = re.findall(r"\w+", " ".join(expressions.pieces(src)[1::2]))
            yield spot, [name for name in dict.fromkeys(read) if name in item.values]


class AwaitPictures(Intent):
    """Those items print without the files that they name, until they are given pictures."""

    op: Literal["leave-out-missing-pictures"]
    items: list[int]

    def ways(self, scene: Scene) -> Iterator[Way]:
        draft = scene.draft()
        for item in (item for item in scene.component.items if item.number in self.items):
            for spot, column in pictures_by_cell(scene, item):
                if spot.placed.fault:
                    start_awaiting(draft, scene, spot.address, column, str(item.values[column]))
            for spot, columns in pictures_without_cell(scene, item):
                await_cell(draft, spot.address, columns)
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


def await_cell(draft: Draft, element: Address, columns: Sequence[str]) -> None:
    """The element is left off the items that are blank in all of those columns."""
    old, is_filled = _condition(draft, element), f"{' ~ '.join(columns)} != ''"
    if is_filled not in old:
        _set_condition(draft, element, expressions.both(old, expressions.braced(is_filled)))


def awaits_cell(spot: Spot) -> bool:
    """Whether it is left off the items that are blank in a column which it reads."""
    return _awaited_cells(spot.placed.written) is not None


def also_await(draft: Draft, element: Address, reading: str) -> None:
    """An element that `awaits_cell` is content with that value too."""
    if found := _awaited_cells(draft.mapping(element)):
        _set_condition(draft, element, found.string.replace(found[0], f"{reading} ~ {found[0]}"))


def _awaited_cells(keys: Mapping[str, Any]) -> re.Match[str] | None:
    read = set(re.findall(r"\w+", str(keys.get("src", ""))))
    conditions = _FILLED.finditer(str(keys.get("when", "")))
    return next((found for found in conditions if set(re.findall(r"\w+", found[0])) <= read), None)


def _add_list(draft: Draft, scene: Scene, element: Address, column: str) -> str:
    name = scene.free_name("data", f"missing_{column}", "_")
    is_unlisted = expressions.braced(f"{column} not in data.{name}")
    _set_condition(draft, element, expressions.both(_condition(draft, element), is_unlisted))
    return name


def _condition(draft: Draft, element: Address) -> str:
    return str(draft.mapping(element).get("when", "true"))


def _set_condition(draft: Draft, element: Address, new: str) -> None:
    """A stand-in beside the element, which shows whenever that doesn't, goes on doing so."""
    was_off, is_off = (f"not ({expressions.sole(each)})" for each in (_condition(draft, element), new))
    draft.set((*element, "when"), new)
    for index, neighbour in enumerate(draft.get(element[:-1])):
        if was_off in (when := str(neighbour.get("when"))):
            draft.set((*element[:-1], index, "when"), when.replace(was_off, is_off))
