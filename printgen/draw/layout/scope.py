"""The names that expressions can read."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from printgen.base.geometry import Size
from printgen.base.problems import Fault, counted, quoted, suggest
from printgen.spec import Component, Game, Item
from printgen.spec.layouts import SIZE_NAMES
from printgen.spec.values import Map, Seq, as_text

GAME_NAMES = frozenset({"data", "game", "components", "supplies", "ink", *SIZE_NAMES})
Names = Mapping[str, Any]
# Names that are being bound, each with the names that its value reads.
Reads = tuple[tuple[str, frozenset[str]], ...]


class Origins:
    """Which of the item's columns each name stands for. Equal ones are one object, and so a cheap cache key."""

    def __init__(self, columns: Mapping[str, frozenset[str]], own_names: frozenset[str]) -> None:
        # Those that the item or the layout gives, which hide the built-in ones.
        self.own_names = own_names
        self._columns = columns
        self._behind: dict[Collection[str], frozenset[str]] = {}
        self._derived: dict[Reads, Origins] = {}
        self._of_items: dict[tuple[str, ...], Origins] = {}

    def columns_behind(self, names: tuple[str, ...] | frozenset[str]) -> frozenset[str]:
        if names not in self._behind:
            self._behind[names] = frozenset(column for name in names for column in self._columns.get(name, ()))
        return self._behind[names]

    def adding(self, reads: Reads) -> "Origins":
        if reads not in self._derived:
            added = {name: self.columns_behind(names) for name, names in reads}
            self._derived[reads] = Origins({**self._columns, **added}, self.own_names.union(added))
        return self._derived[reads]

    def of_item(self, keys: tuple[str, ...]) -> "Origins":
        if keys not in self._of_items:
            columns = {key: frozenset({key}) for key in keys}
            self._of_items[keys] = Origins({"item": frozenset(keys)} | columns, frozenset(keys))
        return self._of_items[keys]


class Scope(NamedTuple):
    values: dict[str, Any]
    origins: Origins

    def adding(self, values: dict[str, Any], reads: Reads) -> "Scope":
        if not values:
            return self
        return Scope(self.values | values, self.origins.adding(reads))

    def within(self, size: Size) -> "Scope":
        """With the parent's size, unless the item or the layout has given those names itself."""
        values, own = self.values.copy(), self.origins.own_names
        if "width" not in own:
            values["width"] = size[0]
        if "height" not in own:
            values["height"] = size[1]
        if "parent_width" not in own:
            values["parent_width"] = size[0]
        if "parent_height" not in own:
            values["parent_height"] = size[1]
        return Scope(values, self.origins)


def game_scope(game: Game, ink: str) -> Scope:
    values = {"data": game.data, "game": Map(id=game.id, title=game.title, version=game.version), "ink": ink}
    values["supplies"] = Seq(
        Map(name=supply.name, count=supply.count, die=supply.die, color=supply.color) for supply in game.supplies
    )
    # This copies every item, so it is made only for a game that may read it.
    if "components" in game.names or game.books:
        values["components"] = Map((name, _summary(game.components.get(name))) for name in game.vocabulary.components)
    return Scope(values, Origins({}, frozenset()))


def _summary(component: Component | None) -> Map:
    if component is None:
        # It couldn't be read, which has been reported.
        return Map(count=0, items=Seq(), size=Seq((0, 0)))
    items = Seq(Map(item.values, count=item.count) for item in component.items)
    return Map(count=component.count, items=items, size=Seq(component.size))


def item_scope(scope: Scope, item: Item, side: str, copy: int) -> Scope:
    """An item's own keys win over the built-in names."""
    values = {
        **scope.values,
        "item": item.values,
        "number": item.number,
        "count": item.count,
        "copy": copy,
        "side": side,
        "item_place": item.place,
        "item_total": item.total,
        "part": 1,
        "parts": 1,
        **item.values,
    }
    return Scope(values, scope.origins.of_item(tuple(item.values)))


def find_item(component: Component, number: int, where: Mapping[str, Any]) -> Item:
    items = component.items
    if not where and (same := [item for item in items if item.number == number]):
        return same[0]
    for key, value in where.items():
        if items and key not in items[0].values:
            raise Fault(f"{component.name} has no column {quoted(key)}", suggest(key, items[0].values))
        wanted, choices = as_text(value), [str(item.values[key]) for item in items]
        items = tuple(item for item, choice in zip(items, choices, strict=True) if choice == wanted)
        if not items:
            raise Fault(
                f"no item of {component.name} has {key} {quoted(wanted)}",
                suggest(wanted, dict.fromkeys(choices)),
            )
    if not (where and 1 <= number <= len(items)):
        raise Fault(
            f"there is no item {number} of {component.name}",
            f"count from 1; it has {counted(len(items), 'item')}",
        )
    return items[number - 1]
