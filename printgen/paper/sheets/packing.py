"""Guillotine packing: every split of free space runs edge to edge, so straight cuts free every piece."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

from printgen.base.geometry import TOLERANCE, Box, Size, fits


class Batch(NamedTuple):
    size: Size
    number: int
    # Kept free between its blocks and those before them.
    gutter: float = 0.0

    @property
    def area(self) -> float:
        return self.size[0] * self.size[1]


class Block(NamedTuple):
    """A full grid of cells from one batch."""

    batch: int
    first: Box
    columns: int
    rows: int
    turned: bool

    @property
    def number(self) -> int:
        return self.columns * self.rows

    @property
    def rotation(self) -> int:
        return 90 if self.turned else 0


class Cost(NamedTuple):
    """Lower is better: sheets, then tidiness."""

    sheets: int
    is_mixed: bool
    # The blocks that share their sheet with another batch. Each brings another pattern of cuts.
    crowded: int
    turned: int


class Packing(NamedTuple):
    cost: Cost
    sheets: list[list[Block]]


class _Strategy(NamedTuple):
    # Whether one batch may lie both ways on a sheet.
    mixed: bool
    rows_first: bool
    # The batches, in the order in which they are placed.
    order: tuple[int, ...]
    # Whether a sheet that one batch fills is closed to the others.
    keeps_apart: bool


class _Option(NamedTuple):
    """A block for a space's corner, and the number that the whole space would then hold."""

    held: int
    columns: int
    rows: int
    turned: bool


# What goes first: the batch that covers most paper, the largest piece, or the longest.
_PRIORITIES: tuple[Callable[[Batch], float], ...] = (
    lambda batch: batch.area * batch.number,
    lambda batch: batch.area,
    lambda batch: max(batch.size),
)
# With more sizes than this, some piece fits most gaps, and the plainest way to fill a sheet does as well as any.
MANY_SIZES = 40


@dataclass(eq=False, repr=False)
class _Bin:
    free: list[Box]
    blocks: list[Block] = field(default_factory=list)
    # The largest of the free spaces' shorter sides. Most bins are too full for a piece, and this says so at once.
    opening: float = 0.0


def fits_either_way(size: Size, room: Size) -> bool:
    return fits(size, room) or fits(size[::-1], room)


def pack(batches: Sequence[Batch], room: Size) -> Packing:
    """The best of a few strategies. Every batch must fit the room one way or the other."""
    packings = (_pack(batches, room, strategy) for strategy in _strategies(batches))
    return min(packings, key=lambda packing: packing.cost)


def _strategies(batches: Sequence[Batch]) -> Iterator[_Strategy]:
    orders = []
    for priority in _PRIORITIES:
        ranks = [priority(batch) for batch in batches]
        order = tuple(sorted(range(len(batches)), key=ranks.__getitem__, reverse=True))
        if order not in orders:
            orders.append(order)
    ways = list(product((False, True), (True, False)))
    if len(batches) > MANY_SIZES:
        ways = ways[:1]
    for (mixed, rows_first), order in product(ways, orders):
        yield _Strategy(mixed, rows_first, order, keeps_apart=False)
        if 1 < len(batches) <= MANY_SIZES:
            yield _Strategy(mixed, rows_first, order, keeps_apart=True)


def _pack(batches: Sequence[Batch], room: Size, strategy: _Strategy) -> Packing:
    bins: list[_Bin] = []
    narrowest = min(min(batch.size) for batch in batches) - TOLERANCE
    for index in strategy.order:
        size, left, gutter = batches[index]
        usually_turned = _capacity(size[::-1], room) > _capacity(size, room)
        filler = _Filler(index, size, gutter, usually_turned, narrowest, strategy)
        if strategy.keeps_apart:
            full = _Bin([Box(0, 0, *room)])
            capacity = filler.fill(full, left + 1)
            bins += [_Bin([], full.blocks) for _ in range(left // capacity)]
            left %= capacity
        shorter_side = min(size) - TOLERANCE
        for sheet in bins:
            if left and sheet.opening >= shorter_side:
                left -= filler.fill(sheet, left)
        while left:
            sheet = _Bin([Box(0, 0, *room)])
            placed = filler.fill(sheet, left)
            bins += [_Bin(list(sheet.free), list(sheet.blocks), sheet.opening) for _ in range(left // placed)]
            left %= placed
    sheets = [sheet.blocks for sheet in bins]
    return Packing(_cost(sheets, strategy), sheets)


def _cost(sheets: list[list[Block]], strategy: _Strategy) -> Cost:
    crowded = turned = 0
    for blocks in sheets:
        if any(block.batch != blocks[0].batch for block in blocks):
            crowded += len(blocks)
        turned += sum(block.number for block in blocks if block.turned)
    return Cost(len(sheets), strategy.mixed, crowded, turned)


def _counts(size: Size, room: Size) -> tuple[int, int]:
    """The columns and rows that fit."""
    return int((room[0] + TOLERANCE) / size[0]), int((room[1] + TOLERANCE) / size[1])


def _capacity(size: Size, room: Size) -> int:
    columns, rows = _counts(size, room)
    return columns * rows


class _Filler(NamedTuple):
    """Puts one batch's pieces into bins."""

    batch: int
    size: Size
    gutter: float
    usually_turned: bool
    # A space narrower than this can take no piece of any batch.
    narrowest: float
    strategy: _Strategy

    def fill(self, sheet: _Bin, wanted: int) -> int:
        """Puts as many as it can into the free spaces, the smallest first, and returns their number."""
        placed = 0
        ways: tuple[bool, ...] = (self.usually_turned, not self.usually_turned)
        while placed < wanted and (space := self._smallest_space(sheet, ways)):
            sheet.free.remove(space)
            space = self._inside_gutter(space)
            options = (option for turned in ways for option in self._options(turned, space, wanted - placed))
            best = max(options, key=lambda option: option.held)
            cell = Box(space.x, space.y, *self._lying(best.turned))
            sheet.blocks.append(Block(self.batch, cell, best.columns, best.rows, best.turned))
            sheet.free += self._leftovers(space, best.columns * cell.width, best.rows * cell.height)
            placed += best.columns * best.rows
            if not self.strategy.mixed:
                ways = (best.turned,)
        if placed:
            sheet.opening = max([min(width, height) for _, _, width, height in sheet.free], default=0.0)
        return placed

    def _smallest_space(self, sheet: _Bin, ways: tuple[bool, ...]) -> Box | None:
        needs = [self._lying(turned) for turned in ways]
        spaces = []
        for space in sheet.free:
            _, _, across, down = self._inside_gutter(space)
            for width, height in needs:
                if width <= across + TOLERANCE and height <= down + TOLERANCE:
                    spaces.append(space)
        return min(spaces, key=lambda space: space.width * space.height, default=None)

    def _inside_gutter(self, space: Box) -> Box:
        """A space that doesn't start at the room's edge has some block before it."""
        if not self.gutter:
            return space
        dx = self.gutter if space.x else 0.0
        dy = self.gutter if space.y else 0.0
        return Box(space.x + dx, space.y + dy, space.width - dx, space.height - dy)

    def _lying(self, turned: bool) -> Size:
        if turned:
            return self.size[::-1]
        return self.size

    def _options(self, turned: bool, space: Box, wanted: int) -> Iterator[_Option]:
        width, height = self._lying(turned)
        for columns, rows in self._block_shapes(*_counts((width, height), space.size)):
            held = columns * rows
            if self.strategy.mixed and held < wanted:
                rest = self._leftovers(space, columns * width, rows * height)
                held += sum(_capacity((height, width), part.size) for part in rest)
            columns = min(columns, wanted)
            yield _Option(min(held, wanted), columns, min(rows, wanted // columns), turned)
            if held >= wanted:
                return

    def _block_shapes(self, columns: int, rows: int) -> list[tuple[int, int]]:
        """The largest block, then any that leave a strip for pieces lying the other way."""
        if not (columns and rows):
            return []
        if not self.strategy.mixed:
            return [(columns, rows)]
        if self.strategy.rows_first:
            return [(columns, fewer) for fewer in range(rows, 0, -1)]
        return [(fewer, rows) for fewer in range(columns, 0, -1)]

    def _leftovers(self, space: Box, width: float, height: float) -> list[Box]:
        """The spaces beside and below a block of that size."""
        if self.strategy.rows_first:
            beside = Box(space.x + width, space.y, space.width - width, height)
            below = Box(space.x, space.y + height, space.width, space.height - height)
        else:
            beside = Box(space.x + width, space.y, space.width - width, space.height)
            below = Box(space.x, space.y + height, width, space.height - height)
        return [part for part in (beside, below) if min(part.width, part.height) >= self.narrowest]
