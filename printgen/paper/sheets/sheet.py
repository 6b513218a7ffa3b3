"""A sheet of paper, and the places on it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from printgen.base.frozen import frozen
from printgen.base.geometry import Box, Size
from printgen.paper.sheets.paper import Setup


class Slot(NamedTuple):
    """The trim box of the blank at `blank` in the list given, turned clockwise by `rotation`."""

    blank: int
    box: Box
    rotation: int


class Grid(NamedTuple):
    """Trim boxes of one size in rows and columns. No other piece lies among them."""

    lefts: tuple[float, ...]
    tops: tuple[float, ...]
    size: Size

    @property
    def number(self) -> int:
        return len(self.lefts) * len(self.tops)

    @property
    def bounds(self) -> Box:
        width = self.lefts[-1] - self.lefts[0] + self.size[0]
        height = self.tops[-1] - self.tops[0] + self.size[1]
        return Box(self.lefts[0], self.tops[0], width, height)

    def boxes(self) -> list[Box]:
        """Row by row."""
        return [Box(left, top, *self.size) for top in self.tops for left in self.lefts]

    def moved(self, dx: float, dy: float) -> "Grid":
        lefts = tuple(left + dx for left in self.lefts)
        tops = tuple(top + dy for top in self.tops)
        return Grid(lefts, tops, self.size)

    def transposed(self) -> "Grid":
        return Grid(self.tops, self.lefts, self.size[::-1])


@frozen
class Sheet:
    """`fronts` fill the `grids` in order. With a `fold`, at that x, fronts and backs share one side."""

    size: Size
    setup: Setup
    grids: tuple[Grid, ...]
    fronts: tuple[Slot, ...]
    backs: tuple[Slot, ...] = ()
    fold: float | None = None
    # On a sheet of labels: the bounds of them all, and the blanks that must still be cut out of theirs.
    labels: Box | None = None
    outlined: frozenset[int] = frozenset()

    @property
    def is_cut_already(self) -> bool:
        """As labels are, and a page that is the whole sheet."""
        return bool(self.labels) or (self.setup.is_untrimmed and self.setup.marks == "none")

    @property
    def front_area(self) -> Box:
        return Box(0, 0, self.fold or self.size[0], self.size[1])


def bounds_of(boxes: Iterable[Box]) -> Box:
    return Box.around([corner for x, y, width, height in boxes for corner in ((x, y), (x + width, y + height))])


def transposed(boxes: Iterable[Box]) -> list[Box]:
    return [box.transposed() for box in boxes]


def slices_of(grids: Sequence[Grid]) -> list[slice]:
    """Which of a sheet's fronts lie in each grid."""
    slices = []
    start = 0
    for grid in grids:
        slices.append(slice(start, start + grid.number))
        start += grid.number
    return slices
