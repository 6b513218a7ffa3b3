"""The keys that every component has, and what reading and drawing ask of its kind.

The kinds themselves are in `printgen.kinds`, which hands their models to the loader.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, NamedTuple

from printgen.base import limits
from printgen.base.geometry import Size
from printgen.base.problems import Fault, LimitFault, quoted
from printgen.spec import keys as k
from printgen.spec.models import Field, Model
from printgen.spec.products import named_product
from printgen.spec.quantities import read_sides, read_whole
from printgen.spec.schema import read_slug
from printgen.spec.stock import OwnPrint, Stock, StockKey
from printgen.spec.values import Map, as_text

if TYPE_CHECKING:
    from printgen.spec.game import Component, Item

_RESERVED_FILES = ("rules", "guide")


def _read_file_name(value: Any) -> str:
    stem = read_slug(re.sub(r"(?i)\.pdf$", "", as_text(value)))
    if stem.lower() in _RESERVED_FILES or stem.lower().endswith(("-fronts", "-backs")):
        raise Fault(f"printgen keeps the name {quoted(stem)} for its own files", "choose another")
    return stem


def size_key(form: str, counts: tuple[int, ...], named: Mapping[str, Size], also: str = "") -> k.Read:
    """Reads one of the names, a product, or one of those `counts` of lengths. `form` shows a person what to write.

    `also` is a further name, which gives no lengths.
    """

    def read(value: Any) -> tuple[float, ...]:
        if also and isinstance(value, str) and value.strip().lower() == also:
            return ()
        product = named_product(value)
        sides = product.size if product else read_sides(value, named)
        if len(sides) not in counts:
            raise Fault(f"expected {form}, found {quoted(as_text(value))}", "decimals take a point, not a comma")
        if min(sides) < limits.SMALLEST_PIECE:
            raise Fault(f"a side is under {limits.SMALLEST_PIECE:g} mm", "bare numbers are millimetres; write 2.5in")
        if max(sides) > limits.BOARD_SIDE:
            raise LimitFault(f"a side is over the limit of {limits.BOARD_SIDE:,.0f} mm")
        return sides

    forms = [k.LENGTH, k.list_of(k.LENGTH)]
    names = [{"enum": list(filter(None, (*named, also)))}] if named else []
    return k.Read(read, k.any_of(*names, *forms))


_Items = Annotated[Any, k.as_is(k.any_of(k.list_of({"type": "object"}), {"type": "string"}, {"$ref": "items"}))]


class Outline(NamedTuple):
    """The edge of a component's front. `shape` is rect, rounded, circle, hex or path."""

    shape: str = "rect"
    radius: float = 0.0
    # Its `view` is always given.
    path: k.DrawnPath | None = None


class ComponentSpec(Model, ABC):
    # The PDF that it goes in, unless `file` names another.
    usual_file: ClassVar[str]
    # What it prints on, unless `stock` names another.
    usual_stock: ClassVar[Stock]
    # The keys that name a layout.
    side_keys: ClassVar[tuple[str, ...]]
    # Whether a long text may go on to its back and to further pieces.
    continues_text: ClassVar[bool]

    kind: k.Text = Field("card", description="What sort of piece it is.")
    front: k.Text = Field(description="The layout of the front.")
    items: _Items = Field(None, description="A list of items, a table, or how to make them. The default is one.")
    defaults: k.Keyed = Field(Map(), description="Values for items that leave them out or blank.")
    count: k.Whole = Field(1, description="Copies of each item that has no count of its own.")
    expect: Annotated[int | None, k.Read(read_whole, {"type": "integer"})] = Field(
        None, description="The number of pieces that there must be."
    )
    file: Annotated[str, k.Read(_read_file_name, {"type": "string"})] = Field("", description="The PDF to print it in.")
    stock: StockKey = Field(None, description="What it prints on: paper, card, board, sticker or a sheet of labels.")
    print: OwnPrint = Field(OwnPrint(), description="Its own gap and bleed.")
    optional: k.Flag = Field(False, description="The guide says that the game can be played without it.")
    goes_online: k.Flag = Field(True, alias="online", description="Put it on the online tables.")

    @property
    def own_stock(self) -> Stock:
        return self.stock or self.usual_stock

    @classmethod
    def named_sides(cls, source: Map) -> dict[str, Map]:
        """For each side that the component names a layout for, the mapping in which it does."""
        return {side: source for side in cls.side_keys if side in source}

    @abstractmethod
    def dimensions(self) -> tuple[Size, float]:
        """The component's size and depth."""

    @abstractmethod
    def outline(self) -> Outline: ...

    def piece_count(self, items: Sequence["Item"]) -> int:
        return sum(item.count for item in items)

    def depends_on(self) -> tuple[str, ...]:
        """The names of the components that `completed` needs."""
        return ()

    def completed(self, component: "Component", others: Mapping[str, "Component"]) -> "Component":
        """The component with whatever follows from its items or from other components."""
        return component

    def stand_in(self, side: str) -> str:
        """The side that is shown in place of one that has no layout."""
        return side


# The models of the kinds, by name.
Kinds = Mapping[str, type[ComponentSpec]]
