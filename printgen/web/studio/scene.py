"""What an edit is decided on: the game as it is, and the piece that the user is looking at."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from pydantic import BaseModel

from printgen.base.problems import Fault
from printgen.kinds import kind_of
from printgen.spec import Component, Game, Item
from printgen.spec.items.options import as_mapping, table_specs
from printgen.spec.tables import TableSpec
from printgen.spec.values import Map
from printgen.web.studio.editing.draft import Address, Draft
from printgen.web.studio.editing.dropped import Dropped
from printgen.web.studio.extent import layouts_of, sample_of
from printgen.web.studio.forms import side_routes
from printgen.web.studio.outline import GameOutline, Named
from printgen.web.studio.proof import DrawnSide, Proof
from printgen.web.studio.spots import Spot, all_spots

# How many items are looked at, to learn how an element differs between them.
_SURVEYED_ITEMS = 60


class Focus(BaseModel, frozen=True):
    """What the page shows. Whatever isn't there gives way to the first of its kind."""

    game: str = ""
    component: str = ""
    item: int = 0
    side: str = "front"
    tab: str = "design"
    # The translation that is being written.
    lang: str = ""


class Scene:
    def __init__(self, proof: Proof, focus: Focus, dropped: Dropped, trail: str = "") -> None:
        """Where an element is drawn several times, `trail` leads to the one that was pointed at."""
        self.proof, self.folder, self.dropped, self._trail = proof, proof.folder, dropped, trail
        self.found_outline = proof.outlines.get(focus.game) or next(iter(proof.outline.games), None)
        self.found_game = proof.games.get(self.found_outline.key) if self.found_outline else None
        self.focus = self._settled(focus)
        self.found_component = self.found_game.components.get(self.focus.component) if self.found_game else None

    def after(self, proof: Proof, **focus: Any) -> "Scene":
        return Scene(proof, self.focus.model_copy(update=focus), self.dropped, self._trail)

    @property
    def tables(self) -> list[TableSpec]:
        """Those that the component in hand reads."""
        source = self.named_component.value
        if not (isinstance(source, Map) and source.get("items")):
            return []
        return [spec for spec, _ in table_specs(as_mapping(source["items"], source.at("items")))]

    @property
    def names(self) -> frozenset[str]:
        """Those that the game's layouts read, by which a table's headings are found."""
        return self.found_game.names if self.found_game else frozenset()

    def draft(self) -> Draft:
        return Draft(self.folder)

    @property
    def outline(self) -> GameOutline:
        if self.found_outline is None:
            raise Fault("the game file can't be read", "mend it first")
        return self.found_outline

    @property
    def game(self) -> Game:
        if self.found_game is None:
            raise Fault("the game can't be read", "mend its errors first")
        return self.found_game

    @property
    def component(self) -> Component:
        if not (self.found_component and self.found_component.items):
            raise Fault("there is no piece to work on", "add a component, or mend its errors first")
        return self.found_component

    @property
    def item(self) -> Item:
        return next(item for item in self.component.items if item.number == self.focus.item)

    @property
    def named_component(self) -> Named:
        if self.focus.component not in self.outline.sections["components"]:
            raise Fault("the box is empty", "add a component first")
        return self.outline.sections["components"][self.focus.component]

    @property
    def layout(self) -> Address:
        """That of the side in hand."""
        value = self.named_component.value
        for step in side_routes(self.component.kind).get(self.focus.side, ()):
            value = value.get(step) if isinstance(value, dict) else None
        layouts = self.outline.sections["layouts"]
        if isinstance(value, str) and value in layouts:
            return layouts[value].address
        if self.spots:
            # An expression chose it.
            return self.spots[0].address[:-1]
        raise Fault("this side has no layout yet", "choose one for it on the right")

    @cached_property
    def drawn(self) -> DrawnSide | None:
        """None too for a face past a limit. The list of problems says why."""
        try:
            return self.proof.side(self.game, self.component, self.item, self.focus.side)
        except Fault:
            return None

    @property
    def spots(self) -> list[Spot]:
        return self.drawn.spots if self.drawn else []

    def in_hand(self, address: Address) -> list[Spot]:
        """Wherever the element is on the face in hand, drawn or not, with the one that was pointed at first."""
        found = [spot for spot in all_spots(self.spots) if spot.address == address]
        return sorted(found, key=lambda spot: (not spot.is_drawn, not self._trail.startswith(spot.trail)))

    def everywhere(self, address: Address) -> Iterator[Spot]:
        """Where the element is drawn, for the item in hand and then for others."""
        yield from (spot for spot in self.in_hand(address) if spot.is_drawn)
        for _, spots in self.survey:
            yield from (spot for spot in spots if spot.address == address and spot.is_drawn)

    def find(self, address: Address) -> Spot | None:
        """Where the element is drawn or, if it never is, where it would be."""
        return next(self.everywhere(address), None) or next(iter(self.in_hand(address)), None)

    def spot(self, address: Address) -> Spot:
        spot = self.find(address)
        if spot is None:
            raise Fault("that element isn't on this piece", "go to a piece that shows it, or mend its error")
        return spot

    @cached_property
    def survey(self) -> list[tuple[Item, list[Spot]]]:
        """All the spots on this side of the other items, or of a fair sample of them."""
        if self.drawn is None:
            return []
        others = [item for item in sample_of(self.component, _SURVEYED_ITEMS) if item is not self.item]
        return [(item, self.spots_on(item)) for item in others]

    @property
    def partial_columns(self) -> list[str]:
        """Those of the item in hand that some other item lacks, which may be drawn with the same layout."""
        if not (self.found_component and self.found_component.items):
            return []
        others = [item.values for component in self.game.components.values() for item in component.items]
        return [column for column in self.item.values if any(column not in values for values in others)]

    def users_of(self, address: Address) -> list[Component]:
        """The components that may be drawn with the layout which that address is in."""
        return [each for each in self.game.components.values() if address[3] in layouts_of(self.outline, [each])]

    def spots_on(self, item: Item) -> list[Spot]:
        return list(all_spots(self.proof.spots(self.game, self.component, item, self.focus.side)))

    def new_address(self, section: str, name: str) -> Address:
        """Where a new name goes: with the last of its section, or else in the main file."""
        addresses = [self.outline.address, *(named.address for named in self.outline.sections[section].values())]
        return (*addresses[-1][:2], section, name)

    def data_address(self, name: str) -> Address:
        """Where that entry of `data` is, or would go."""
        known = self.outline.sections["data"].get(name)
        return known.address if known else self.new_address("data", name)

    def free_name(self, section: str, wanted: str, joint: str = "-") -> str:
        name, number = wanted, 1
        while name in self.outline.sections[section]:
            number += 1
            name = f"{wanted}{joint}{number}"
        return name

    def _settled(self, focus: Focus) -> Focus:
        if self.found_outline is None:
            return focus
        written = self.found_outline.sections["components"]
        components = self.found_game.components if self.found_game else {}
        decks = [name for name, each in components.items() if kind_of(each).makes_a_deck]
        name = focus.component if focus.component in written else next(iter(decks or written), "")
        settled: dict[str, Any] = {"game": self.found_outline.key, "component": name}
        if (component := components.get(name)) and component.items:
            settled["item"] = min((item.number for item in component.items), key=lambda each: abs(each - focus.item))
            if focus.side not in kind_of(component).trims(component):
                settled["side"] = "front"
        return focus.model_copy(update=settled)
