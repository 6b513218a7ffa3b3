"""Guillotine packing: every split of free space runs edge to edge, so straight cuts free every piece."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

from printgen.geometry import TOLERANCE, Box, Size, fits


class Batch(NamedTuple):
    size: Size
    number: int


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

    def cells(self) -> Iterator[Box]:
        for row, column in product(range(self.rows), range(self.columns)):
            yield self.first.moved(column * self.first.width, row * self.first.height)


class _Strategy(NamedTuple):
    # Whether one batch may lie both ways on a sheet.
    mixed: bool
    rows_first: bool
    order: Callable[[Batch], float]


# What goes first: the batch that covers most paper, the largest piece, or the longest.
_ORDERS: tuple[Callable[[Batch], float], ...] = (
    lambda batch: batch.size[0] * batch.size[1] * batch.number,
    lambda batch: batch.size[0] * batch.size[1],
    lambda batch: max(batch.size),
)


@dataclass
class _Bin:
    free: list[Box]
    blocks: list[Block] = field(default_factory=list)


class Packing(NamedTuple):
    # Lower is better: sheets, then tidiness.
    cost: tuple[int, bool, int]
    sheets: list[list[Block]]


def fits_either_way(size: Size, room: Size) -> bool:
    return fits(size, room) or fits(size[::-1], room)


def pack(batches: Sequence[Batch], room: Size) -> Packing:
    """The best of a few strategies. Every batch must fit the room one way or the other."""
    orders = _ORDERS if len(batches) > 1 else _ORDERS[:1]
    strategies = (_Strategy(*choice) for choice in product((False, True), (True, False), orders))
    return min((_pack(batches, room, strategy) for strategy in strategies), key=lambda packing: packing.cost)


def _pack(batches: Sequence[Batch], room: Size, strategy: _Strategy) -> Packing:
    bins: list[_Bin] = []
    for index in sorted(range(len(batches)), key=lambda index: strategy.order(batches[index]), reverse=True):
        size, left = batches[index]
        usual = _capacity(size[::-1], room) > _capacity(size, room)
        for sheet in bins:
            if left:
                left -= _fill(sheet, index, size, left, usual, strategy)
        while left:
            sheet = _Bin([Box(0, 0, *room)])
            placed = _fill(sheet, index, size, left, usual, strategy)
            bins += [_Bin(list(sheet.free), list(sheet.blocks)) for _ in range(left // placed)]
            left %= placed
    turned = sum(block.number for sheet in bins for block in sheet.blocks if block.turned)
    return Packing((len(bins), strategy.mixed, turned), [sheet.blocks for sheet in bins])


def _grid(size: Size, room: Size) -> tuple[int, int]:
    return int((room[0] + TOLERANCE) / size[0]), int((room[1] + TOLERANCE) / size[1])


def _capacity(size: Size, room: Size) -> int:
    columns, rows = _grid(size, room)
    return columns * rows


def _fill(sheet: _Bin, batch: int, size: Size, wanted: int, usual: bool, strategy: _Strategy) -> int:
    """Puts as many as it can into the sheet's free space, the smallest spaces first."""
    placed = 0
    ways: tuple[bool, ...] = (usual, not usual)
    while placed < wanted:
        spaces = [space for space in sheet.free if any(fits(_lying(size, way), space.size) for way in ways)]
        if not spaces:
            break
        space = min(spaces, key=lambda space: space.width * space.height)
        options = (option for way in ways for option in _options(size, way, space, wanted - placed, strategy))
        _, columns, rows, turned = max(options, key=lambda option: option[0])
        block = Block(batch, Box(space.x, space.y, *_lying(size, turned)), columns, rows, turned)
        sheet.blocks.append(block)
        sheet.free.remove(space)
        sheet.free += _leftovers(space, columns * block.first.width, rows * block.first.height, strategy)
        placed += block.number
        ways = ways if strategy.mixed else (turned,)
    return placed


def _lying(size: Size, turned: bool) -> Size:
    return size[::-1] if turned else size


def _options(
    size: Size, turned: bool, space: Box, wanted: int, strategy: _Strategy
) -> Iterator[tuple[int, int, int, bool]]:
    """Blocks that could go in the space's corner, each with the number that the space would then hold."""
    cell = _lying(size, turned)
    most_columns, most_rows = _grid(cell, space.size)
    if not (most_columns and most_rows):
        return
    shapes = [(most_columns, most_rows)]
    if strategy.mixed and strategy.rows_first:
        shapes += [(most_columns, rows) for rows in range(most_rows - 1, 0, -1)]
    elif strategy.mixed:
        shapes += [(columns, most_rows) for columns in range(most_columns - 1, 0, -1)]
    for columns, rows in shapes:
        total = columns * rows
        if strategy.mixed:
            rest = _leftovers(space, columns * cell[0], rows * cell[1], strategy)
            total += sum(_capacity(cell[::-1], part.size) for part in rest)
        columns = min(columns, wanted)
        yield min(total, wanted), columns, min(rows, wanted // columns), turned


def _leftovers(space: Box, width: float, height: float, strategy: _Strategy) -> list[Box]:
    beside = Box(space.x + width, space.y, space.width - width, height if strategy.rows_first else space.height)
    below = Box(space.x, space.y + height, space.width if strategy.rows_first else width, space.height - height)
    return [part for part in (beside, below) if min(part.size) > 1]
