"""The placed tree: where each element lies on a piece, and what made it.

Nodes never change once made, and items whose values agree share them. They compare by identity.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Any, Generic, NamedTuple, TypeVar

from printgen.base.frozen import frozen
from printgen.base.geometry import IDENTITY, Box, Transform
from printgen.base.paths import Path
from printgen.base.problems import Fault, Location
from printgen.draw.layout.frame import Frame, Trim
from printgen.spec import Component, Item
from printgen.spec.elements import Element
from printgen.spec.layouts import Node
from printgen.spec.translations import Phrase
from printgen.spec.values import Map, Span

AnyElement = TypeVar("AnyElement", bound=Element)
Content = TypeVar("Content")
_COST = attrgetter("cost")


@dataclass(eq=False, repr=False, slots=True)
class Placed(Generic[AnyElement, Content]):
    """One element, for one item.

    The children of a repeat stand once for each pass, with its overlay last, and a stack's background first.
    Those of a table are the shapes and texts that it is made of, and share its `source`.
    """

    source: Node
    # The item's columns that its keys read, also by way of `let`, `with` and `as`.
    columns: frozenset[str]
    # With its expressions worked out, if it is shown.
    element: AnyElement
    frame: Frame
    # What it draws: lines of text, a picture, a path, or another piece's PlacedFace.
    content: Content
    # From its own coordinates to its parent's.
    transform: Transform = IDENTITY
    children: tuple["AnyPlaced", ...] = ()
    clip: Path | None = None
    # False if its `when` is, or if a fault keeps it from being drawn.
    is_shown: bool = True
    fault: Fault | None = None
    # Of a text in a translated game: what its table was asked for.
    phrases: tuple[Phrase, ...] = ()
    # Whether a stack gave it too little room to be seen.
    is_starved: bool = False
    # How many elements more than one it counts as, with all that it holds, against the limits.
    cost: int = 0
    # How many more it counts as among those that differ from piece to piece, for the work of making it.
    bulk: int = 0

    @property
    def written(self) -> Map:
        """Its keys as they stand in the YAML, before any expression is worked out."""
        return self.source.source

    @property
    def location(self) -> Location:
        return self.written.location

    @property
    def span(self) -> Span:
        """The YAML that made it."""
        return self.written.span

    @property
    def bounds(self) -> Box:
        """The upright box around it, in millimetres from the corner of the piece."""
        return self.frame.to_face.box(self.frame.box)


AnyPlaced = Placed[Any, Any]


class Subject(NamedTuple):
    """What messages call a face: an item of a component, or else a figure by its name."""

    owner: Component | str
    item: Item | None = None

    @property
    def name(self) -> str:
        if isinstance(self.owner, str):
            return self.owner
        assert self.item
        return self.owner.describe(self.item)

    @property
    def origin(self) -> Location | None:
        """Where its item's values stand, if it has any."""
        return self.item.location if self.item and self.item.values else None


@frozen(eq=False, slots=True)
class PlacedFace:
    subject: Subject
    trim: Trim
    children: tuple[AnyPlaced, ...]

    def reads(self, name: str) -> bool:
        return any(name in placed.source.names for placed in walk(self.children))


class PlacedCard(NamedTuple):
    # By the name of the side.
    trees: dict[str, PlacedFace]
    continues_on_back: bool = False


def cost_of(nodes: Sequence[AnyPlaced]) -> int:
    return len(nodes) + sum(map(_COST, nodes))


def walk(nodes: Iterable[AnyPlaced]) -> Iterator[AnyPlaced]:
    """Every node, in the order of painting. It doesn't go into the faces that `piece` elements show."""
    for placed in nodes:
        yield placed
        if placed.children:
            yield from walk(placed.children)
