"""A physical piece, and what each kind of component decides about it."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import field
from enum import Enum, auto
from typing import Annotated, Any, ClassVar, NamedTuple

from printgen.base import paths
from printgen.base.colors import WHITE, Color
from printgen.base.frozen import frozen
from printgen.base.geometry import Box, Segment, Size, Transform
from printgen.draw.faces.marks import Face, Group, Mark
from printgen.draw.layout.frame import Trim
from printgen.draw.layout.tree import PlacedFace
from printgen.spec import Component, Item
from printgen.spec.kinds import ComponentSpec, size_key
from printgen.spec.quantities import PAGE_SIZES, PIECE_SIZES

# The usual width of the tabs that join the parts of what is larger than a sheet.
GLUE_OVERLAP = 10.0
# By the name of the side or panel.
Faces = Mapping[str, Face]
SizeKey = Annotated[tuple[float, ...], size_key("[width, height]", (1, 2), PIECE_SIZES | PAGE_SIZES)]


class Sides(NamedTuple):
    """What goes on the paper. The `front` of a piece that folds is its whole net, made of its `panels`."""

    front: Face
    back: Face | None
    panels: Faces


class Section(NamedTuple):
    """One of several nets that make a piece, and where it lies on the piece's `front`. They count from 1."""

    number: int
    region: Box
    face: Face
    # The key of the wording that says which net it is, if they differ.
    name: str = ""


@frozen(eq=False)
class Piece:
    """One copy of one item, with its Sides."""

    component: Component
    item: Item
    copy: int
    front: Face
    back: Face | None = None
    panels: Faces = field(default_factory=dict)
    # What each side or panel was painted from.
    trees: Mapping[str, PlacedFace] = field(default_factory=dict)
    # Which of its item's cards it is, where a long text takes several.
    card: int = 1
    # Whether its back holds the rest of the front's text.
    continues_on_back: bool = False

    @property
    def fingerprint(self) -> str:
        return self.front.fingerprint + (self.back.fingerprint if self.back else "")

    def printed_fingerprint(self, backs: str) -> str:
        return self.front.fingerprint if backs == "none" else self.fingerprint


class Form(Enum):
    """What a piece becomes on an online table."""

    CARD = auto()
    TILE = auto()
    BOARD = auto()
    FIGURE = auto()
    DIE = auto()
    SCREEN = auto()
    SHEET = auto()


class Online(NamedTuple):
    """How a kind behaves on an online table."""

    form: Form
    # A piece lies on top of those of lower layers.
    layer: int
    # Whether the way that it points is part of play.
    turns: bool = False


class Thicknesses(NamedTuple):
    """Of one piece, as the box that holds it states them."""

    card: float
    tile: float

    def of_stock(self, component: Component) -> float:
        """For a piece that is as thin as a card, unless it is mounted on board."""
        return self.tile if component.stock.material == "board" else self.card


class Stowed(NamedTuple):
    """The room that one piece takes in a box, lying flat."""

    footprint: Size
    thickness: float
    # Whether it lies over the stacks of other pieces, as a folded board does, rather than beside them.
    lies_on_top: bool = False


class Making(NamedTuple):
    """What the guide says of a kind, as keys of its wording."""

    tools: tuple[str, ...] = ()
    steps: tuple[str, ...] = ()
    # Whether the guide tells how to thicken it with cardboard, if one wants to.
    may_be_mounted: bool = False


class Kind(ComponentSpec):
    """A component's keys, and all that follows from its kind.

    No class variable has a value here, and no abstract method a body: a kind that leaves one out fails a test.
    """

    # The keys of a new one in the studio, as they are written, apart from its layouts.
    starts_as: ClassVar[Mapping[str, Any]]
    # None leaves it off the table.
    online: ClassVar[Online | None]
    # Whether its `front` is a net of panels.
    is_folded: ClassVar[bool]
    takes_bleed: ClassVar[bool]
    # Whether its pieces stand in a tuck box as cards do.
    is_sleeved: ClassVar[bool]
    # Whether it holds the game, rather than being played with.
    is_packaging: ClassVar[bool]
    # Whether it may be as large as the sheet, or an exact share of it, and so have no margin.
    may_fill_sheet: ClassVar[bool]

    @property
    def is_flat(self) -> bool:
        return not self.is_folded

    @property
    def is_on_table(self) -> bool:
        return self.goes_online and self.online is not None

    @property
    def makes_a_deck(self) -> bool:
        return self.online is not None and self.online.form is Form.CARD

    @abstractmethod
    def trims(self, component: Component) -> dict[str, Trim]:
        """The faces to draw. One that has no layout comes out blank."""

    @abstractmethod
    def assemble(self, component: Component, faces: Faces, palette: Mapping[str, Color], ink: str) -> Sides:
        """Puts the faces that `trims` asked for together."""

    @abstractmethod
    def stowed(self, component: Component, thicknesses: Thicknesses) -> Stowed: ...

    @abstractmethod
    def making(self, component: Component) -> Making: ...

    def ground(self, component: Component, palette: Mapping[str, Color]) -> Color:
        """What lies under its layouts: bare paper, unless the kind paints it."""
        return WHITE

    def on_paper(self, component: Component, printable: Size) -> Component:
        """The component as it is on sheets with that much room."""
        return component

    def joined(self, component: Component, drawn: Iterable[Piece]) -> Iterable[Piece]:
        """The physical pieces, from what was drawn for each copy of each item."""
        return drawn

    def items_on(self, piece: Piece) -> Sequence[Item]:
        """Those of its component's items that one of the joined pieces shows."""
        return (piece.item,)

    def sections(self, piece: Piece) -> list[Section]:
        """Empty for a piece that is cut out in one."""
        return []

    def visible_sides(self, piece: Piece) -> dict[str, Face]:
        """The faces to show or export."""
        if piece.back:
            return {"front": piece.front, "back": piece.back}
        return {"front": piece.front}

    def stated_size(self, component: Component) -> tuple[float, ...]:
        """The lengths that describe it to a person."""
        return component.size

    def glue_overlap(self, component: Component) -> float | None:
        """The width of its glue tabs if it may be split over sheets, or else None."""
        return None

    def creases(self, component: Component) -> list[Segment]:
        """Where a finished piece folds to be put away. They aren't printed on it."""
        return []


def both_sides(size: Sequence[float]) -> Size:
    """A `size` of one length is a square."""
    return size[0], size[-1]


def front_and_back(component: Component) -> dict[str, Trim]:
    """The trims of the front, and of the back if it has a layout."""
    sides = ("front", "back") if "back" in component.sides else ("front",)
    return {side: Trim.of(component, side) for side in sides}


def net_panel(face: Face, box: Box, rotation: int, reach: Box) -> Mark:
    """The face laid in a box of a net, and showing only as far as `reach`."""
    transform = Transform.placing(box, rotation)
    return Group((face,), transform, paths.rect_path(transform.inverse().box(reach)))
