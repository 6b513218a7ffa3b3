"""Pieces in grids on sheets, before they are centred on the paper."""

from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from printgen.base.geometry import Size
from printgen.paper.sheets.packing import Batch, Block, Cost, fits_either_way, pack
from printgen.paper.sheets.sheet import Grid

# The `cuts_with` of a piece whose reverse ends up out of sight, so that it can go without a gutter.
HIDDEN_REVERSE = "hidden"


class Need(NamedTuple):
    """What one piece needs of its place."""

    size: Size
    # The least distance between its trim and another.
    spacing: float
    # Neighbours with the same value may share a cut.
    cuts_with: Hashable


class Arrangement(NamedTuple):
    """One sheet. `filling` has each piece's place in the list given, and its rotation, in the order of the grids."""

    grids: tuple[Grid, ...]
    filling: tuple[tuple[int, int], ...]


class Arranged(NamedTuple):
    cost: Cost
    sheets: list[Arrangement]


def arrange(needs: Sequence[Need], room: Size, gutter: float = 0.0, parts_backs: bool = False) -> Arranged:
    """On the fewest sheets found. Blocks of pieces lie at least `gutter` apart.

    A block holds pieces of one size, and if it `parts_backs`, only those that may share a cut.
    """
    groups: dict[Need, list[int]] = {}
    for index, need in enumerate(needs):
        if not parts_backs and need.cuts_with not in (None, HIDDEN_REVERSE):
            need = Need(need.size, need.spacing, None)
        groups.setdefault(need, []).append(index)
    least = min(need.spacing for need in groups)
    # Each cell has its spacing to its right and below, which the last may leave outside the room.
    wide_room = _grown(room, least)
    batches = [_batch(need, len(indexes), least, gutter, wide_room) for need, indexes in groups.items()]
    packing = pack(batches, wide_room)
    sizes = [need.size for need in groups]
    queues = [iter(indexes) for indexes in groups.values()]
    return Arranged(packing.cost, [_filled(blocks, sizes, queues) for blocks in packing.sheets])


def _batch(need: Need, number: int, least_spacing: float, gutter: float, room: Size) -> Batch:
    cell = _grown(need.size, need.spacing)
    if not fits_either_way(cell, room):
        cell = _grown(need.size, least_spacing)
    if need.cuts_with == HIDDEN_REVERSE:
        gutter = 0.0
    return Batch(cell, number, max(need.spacing, gutter) - least_spacing)


def _grown(size: Size, by: float) -> Size:
    return size[0] + by, size[1] + by


def _filled(blocks: list[Block], sizes: list[Size], queues: list[Iterator[int]]) -> Arrangement:
    grids = tuple(_grid(block, sizes[block.batch]) for block in blocks)
    filling = [(next(queues[block.batch]), block.rotation) for block in blocks for _ in range(block.number)]
    return Arrangement(grids, tuple(filling))


def _grid(block: Block, size: Size) -> Grid:
    cell = block.first
    lefts = tuple(cell.x + column * cell.width for column in range(block.columns))
    tops = tuple(cell.y + row * cell.height for row in range(block.rows))
    if block.turned:
        size = size[::-1]
    return Grid(lefts, tops, size)
