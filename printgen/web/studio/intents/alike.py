"""A picture that goes by the value of a column, as a crest does by the faction."""

from typing import NamedTuple

from printgen.base.geometry import Box, Point
from printgen.base.problems import quoted
from printgen.spec import Item
from printgen.spec import elements as e
from printgen.spec.items.lookups import Lookup
from printgen.web.studio.editing.draft import Address
from printgen.web.studio.grids import heading_for
from printgen.web.studio.intents.frames import Naming, art_spot
from printgen.web.studio.scene import Scene
from printgen.web.studio.spots import Spot


class Alike(NamedTuple):
    """The items that share their picture there with the item in hand."""

    spot: Spot
    column: str
    items: list[Item]
    # Where `data` names that picture, or would. None if the value itself is part of a file's name.
    entry: Address | None

    @property
    def label(self) -> str:
        return label_for_alike(self.items[0], self.column)


def label_for_alike(item: Item, column: str) -> str:
    return f"Every one whose {heading_for(item, column)} is {quoted(item.values[column])}"


def alike_at(scene: Scene, at: Address | None, point: Point | None) -> Alike | None:
    """For the uppermost picture under the point, or else the one that would be the item's own."""
    shown = (spot for spot in scene.spots_on(scene.item) if spot.placed.is_shown)
    images = (spot for spot in shown if isinstance(spot.placed.element, e.Image))
    under = [spot for spot in images if point and spot.bounds.contains(Box(*point, 0, 0))]
    candidates = (*under[-1:], art_spot(scene, scene.item, at, point, ""))
    return next(filter(None, (_alike(scene, spot) for spot in candidates if spot)), None)


def _alike(scene: Scene, spot: Spot) -> Alike | None:
    lookups = (each for each in Lookup.read_by(spot.placed.written.get("src", "")) if each.is_of_pictures_by_value)
    listed, naming = next(lookups, None), Naming.of(spot)
    is_named = naming and not naming.is_only(naming.column)
    lookup = listed or (Lookup("", [naming.column]) if naming and is_named else None)
    if lookup is None or lookup.columns[1:] or not (key := lookup.key_of(scene.item.values)):
        return None
    items = [item for item in scene.component.items if lookup.key_of(item.values) == key]
    entry = (*scene.data_address(lookup.name), key) if listed else None
    return Alike(spot, lookup.columns[0], items, entry) if entry or items[1:] else None
