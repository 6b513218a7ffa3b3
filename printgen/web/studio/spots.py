"""Where each element of a layout lies on one face, and where it is written."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from printgen.base import paths
from printgen.base.geometry import IDENTITY, Box, Transform
from printgen.draw.layout.place.grids import repeat_cells
from printgen.draw.layout.scope import GAME_NAMES
from printgen.draw.layout.tree import AnyPlaced, PlacedFace
from printgen.spec import Game
from printgen.spec import elements as e
from printgen.spec.layouts import Layout, Node
from printgen.spec.values import Map
from printgen.web.studio.editing.draft import Address
from printgen.web.studio.outline import GameOutline

# The keys under which an element holds others, in the order in which they are drawn.
ELEMENT_LISTS = ("background", "children", "overlay")
Addresses = Mapping[Node, Address]
_ASKING = re.compile(r"""\bitem(?:\.get\(|\[)\s*['"]([^'"]+)['"](?=\s*[]),])""")
_ITEM = re.compile(r"\bitem\b")


@dataclass(eq=False)
class Spot:
    placed: AnyPlaced
    holder: AnyPlaced
    address: Address
    # None for an element at the top of the side's layout.
    parent: "Spot | None"
    # Which pass of a repeat it is, from 0.
    turn: int
    # Whether a stack places it.
    flows: bool
    children: list["Spot"] = field(default_factory=list)

    @property
    def key(self) -> str:
        """Tells it from its neighbours."""
        return f"{'/'.join(map(str, self.address[2:]))}#{self.turn}"

    @property
    def trail(self) -> str:
        """Tells it from every other spot of the face, where one element is drawn several times."""
        return f"{self.parent.trail} {self.key}" if self.parent else self.key

    @property
    def above(self) -> list["Spot"]:
        """The elements around it, innermost first."""
        return [self.parent, *self.parent.above] if self.parent else []

    @property
    def written_inside(self) -> list["Spot"]:
        """Those of the elements around it that stand in its own layout."""
        return [holder for holder in self.above if self.address[: len(holder.address)] == holder.address]

    @property
    def stack(self) -> "Spot":
        """The one that places it, if it `flows`."""
        return next(holder for holder in self.above if isinstance(holder.placed.element, e.Stack))

    @property
    def carrier(self) -> "Spot | None":
        """The element whose box moves it: itself, or a stack that holds nothing else. None if it stands in line."""
        if not self.flows:
            return self
        stack = self.stack
        held = sum(len(stack.placed.written.get(key) or ()) for key in ELEMENT_LISTS)
        return stack.carrier if stack is self.parent and held == 1 else None

    @property
    def is_drawn(self) -> bool:
        """One that has a fault stands there as a placeholder."""
        return self.placed.is_shown or self.placed.fault is not None

    @property
    def named_columns(self) -> frozenset[str]:
        """Those that it reads. An element that asks `item` for one would otherwise count as reading them all."""
        node = self.placed.source
        # Any other name was bound by a layout, and may stand for a column.
        if set(node.names) - self.placed.columns - GAME_NAMES != {"item"}:
            return self.placed.columns
        written = " ".join(str(node.source.get(key)) for key in node.pending)
        asked = _ASKING.findall(written)
        # It may also go through all of them, or work out which it wants.
        is_exact = asked and not _ITEM.search(_ASKING.sub("", written))
        return self.placed.columns & {*asked, *node.names} if is_exact else self.placed.columns

    @property
    def box(self) -> Box:
        """In its parent's units. A `view` gives its own frame other ones."""
        frame, element = self.placed.frame, self.placed.element
        if isinstance(element, e.Fill):
            return Box(0, 0, *frame.trim.size)
        box = frame.box
        if self._has_view:
            if element.box and not isinstance(self.holder.element, e.Repeat):
                return Box(*element.box.within(self.holder.frame.box))
            scale = self.placed.transform.magnification
            box = Box(*self.placed.transform.point(box.center), 0, 0).centered((box.width * scale, box.height * scale))
        return box.centered((box.height, box.width)) if self._is_turned and element.is_sideways else box

    @property
    def to_face(self) -> Transform:
        """Takes its box to the face."""
        if isinstance(self.placed.element, e.Fill):
            return IDENTITY
        if self._has_view or self._is_turned:
            return Transform.turn(self.placed.element.rotate, self.box.center).then(self.parent_to_face)
        return self.placed.frame.to_face

    @property
    def parent_to_face(self) -> Transform:
        return self.placed.transform.inverse().then(self.placed.frame.to_face)

    @property
    def room(self) -> Box:
        """What its box is measured in: its parent's box, or one cell of a repeat."""
        holder, box = self.holder, self.box
        if self.placed.is_shown and self.placed.frame.cells and (cell := getattr(self.placed.element, "cell", None)):
            return self.placed.frame.cell_box(cell)
        if self.flows or not isinstance(holder.element, e.Repeat) or self.address[-2] != "children":
            return holder.frame.box
        place = getattr(self.placed.element, "box", None) if self.placed.is_shown else None
        if place is None:
            return box
        passes = sum(each.source is self.placed.source for each in holder.children)
        width, height = next(iter(repeat_cells(holder.element, passes, holder.frame.box))).size
        return Box(box.x - place.x.of(width), box.y - place.y.of(height), width, height)

    @property
    def stroke_bounds(self) -> Box | None:
        """The box around what a line or a path draws."""
        content: Any = self.placed.content
        is_stroke = isinstance(self.placed.element, e.Line | e.Polygon | e.Path)
        return paths.bounds(content) if is_stroke and content else None

    @property
    def bounds(self) -> Box:
        """The upright box around it, on the face."""
        has_points = bool(getattr(self.placed.element, "points", None))
        own = self.stroke_bounds if has_points or self.box == self.room else None
        return self.to_face.box(own or self.box)

    @property
    def _is_turned(self) -> bool:
        return self.placed.is_shown and bool(getattr(self.placed.element, "turn", 0))

    @property
    def _has_view(self) -> bool:
        element = self.placed.element
        return self.placed.is_shown and isinstance(element, e.Container) and any(element.view)


def spots_of(tree: PlacedFace, addresses: Addresses) -> list[Spot]:
    """A side is one `use` element, which stands in no layout. These are what it holds."""
    return [spot for side in tree.children for spot in _held(side, None, addresses)]


def all_spots(spots: list[Spot]) -> Iterator[Spot]:
    """In the order of painting."""
    for spot in spots:
        yield spot
        yield from all_spots(spot.children)


def _held(holder: AnyPlaced, parent: Spot | None, addresses: Addresses) -> list[Spot]:
    spots = []
    turns: dict[Node, int] = {}
    passes_flow = isinstance(holder.element, e.Repeat) and bool(parent and parent.flows) and not _has_cells(holder)
    for placed in holder.children:
        # The parts of a table are written nowhere.
        if placed.source not in addresses or placed.source is holder.source:
            continue
        address = addresses[placed.source]
        turn = turns[placed.source] = turns.get(placed.source, -1) + 1
        is_in_flow = (isinstance(holder.element, e.Stack) or passes_flow) and address[-2] == "children"
        flows = is_in_flow and isinstance(placed.element, e.Boxed) and "box" not in placed.written
        spot = Spot(placed, holder, address, parent, turn, flows)
        spot.children = _held(placed, spot, addresses)
        spots.append(spot)
    return spots


def _has_cells(repeat: AnyPlaced) -> bool:
    return repeat.is_shown and bool(repeat.element.has_cells)


def find_addresses(game: Game, outline: GameOutline) -> Addresses:
    addresses: dict[Node, Address] = {}
    for name, named in outline.sections["layouts"].items():
        addresses.update(_addresses_in(game.layouts.get(name, ()), named.value, named.address))
    return addresses


def _addresses_in(layout: Layout, written: Any, address: Address) -> Iterator[tuple[Node, Address]]:
    """The layout lacks any elements that couldn't be read, so its own are found by where they are written."""
    entries = iter(enumerate(written if isinstance(written, list) else ()))
    for node in layout:
        for index, entry in entries:
            if isinstance(entry, Map) and entry.span[1:] == node.source.span[1:]:
                yield node, (*address, index)
                for key in ELEMENT_LISTS:
                    yield from _addresses_in(getattr(node, key, ()), entry.get(key), (*address, index, key))
                break


def written_elements(written: Any, address: Address) -> Iterator[tuple[Address, Map]]:
    """Every element of a list as the YAML has it, and every one inside those."""
    for index, entry in enumerate(written if isinstance(written, list) else ()):
        if isinstance(entry, Map):
            yield (*address, index), entry
            for key in ELEMENT_LISTS:
                yield from written_elements(entry.get(key), (*address, index, key))
