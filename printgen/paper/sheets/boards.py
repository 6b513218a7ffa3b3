"""Splitting a board, or a large net, over sheets."""

import math
from collections.abc import Sequence
from itertools import pairwise, product

from printgen.base import limits
from printgen.base.frozen import frozen
from printgen.base.geometry import TOLERANCE, Box, Segment, Size
from printgen.base.problems import Fault, LimitFault
from printgen.paper.sheets.packing import fits_either_way

# Between a fold and the edge of a glued overlap, which would peel if it were bent.
_CLEAR_OF_FOLD = 3.0


@frozen
class Part:
    """`region` is the part of the board that it spans, glue tabs included. Parts count from 1, by rows."""

    number: int
    region: Box
    row: int
    column: int
    rows: int
    columns: int
    overlap: float
    # What shows of every part, once all are glued.
    cells: tuple[Box, ...]

    @property
    def board_size(self) -> Size:
        return self.cells[-1].right, self.cells[-1].bottom

    @property
    def is_whole_board(self) -> bool:
        return self.rows == self.columns == 1

    def from_behind(self, board_width: float) -> Box:
        """The region of the board's back that lies behind it."""
        return self.region._replace(x=board_width - self.region.right)

    @property
    def has_right_tab(self) -> bool:
        return self.column < self.columns - 1

    @property
    def has_bottom_tab(self) -> bool:
        return self.row < self.rows - 1


def split_board(size: Size, rooms: Sequence[Size], overlap: float, folds: Sequence[Segment] = ()) -> list[Part]:
    """The fewest parts for any of the rooms. Each lies over the tabs of the parts to its left and above it.

    They are equal, unless that would put a seam along one of the `folds`.
    """
    usable = [room for room in rooms if overlap * 2 < min(room) or fits_either_way(size, room)]
    if not usable:
        raise Fault("the board's `overlap` leaves no room on the paper", "make it, the margin or the bleed smaller")
    overlap = min(overlap, *(min(room) / 2 for room in usable))
    ways = [way for room in usable for way in (room, room[::-1])]
    room = min(ways, key=lambda way: math.prod(_counts(size, way, overlap)))
    columns, rows = _counts(size, room, overlap)
    if columns * rows > limits.BOARD_PARTS:
        raise LimitFault(f"the board would take {columns * rows} sheets, over the limit of {limits.BOARD_PARTS}")
    upright = [x for (x, _), (other_x, _) in folds if abs(x - other_x) < TOLERANCE]
    level = [y for (_, y), (_, other_y) in folds if abs(y - other_y) < TOLERANCE]
    across = pairwise(_edges(size[0], room[0], overlap, upright))
    down = pairwise(_edges(size[1], room[1], overlap, level))
    cells = tuple(Box(left, top, right - left, bottom - top) for (top, bottom), (left, right) in product(down, across))
    parts = []
    for index, cell in enumerate(cells):
        row, column = divmod(index, columns)
        width = min(cell.width + overlap, size[0] - cell.x)
        height = min(cell.height + overlap, size[1] - cell.y)
        # Parts that differ only by rounding must count as one size, to lie in one grid.
        region = Box(cell.x, cell.y, round(width, 12), round(height, 12))
        parts.append(Part(index + 1, region, row, column, rows, columns, overlap, cells))
    return parts


def _edges(length: float, room: float, overlap: float, folds: Sequence[float]) -> list[float]:
    """Where each part starts along one side, and where the last ends."""
    longest_step = room - overlap
    edges = [0.0]
    for parts_after in range(_count(length, room, overlap) - 1, 0, -1):
        last = edges[-1]
        even = last + (length - overlap - last) / (parts_after + 1)
        earliest = max(last + overlap, length - overlap - parts_after * longest_step)
        latest = min(last + longest_step, length - 2 * overlap)
        beside_folds = [x for fold in folds for x in (fold + _CLEAR_OF_FOLD, fold - _CLEAR_OF_FOLD - overlap)]
        possible = [even, *(x for x in beside_folds if earliest <= x <= latest)]
        clear = [x for x in possible if not _lies_on_a_fold(x, overlap, folds)]
        edges.append(min(clear, key=lambda x: abs(x - even), default=even))
    return [*edges, length]


def _lies_on_a_fold(seam: float, overlap: float, folds: Sequence[float]) -> bool:
    reach = _CLEAR_OF_FOLD - TOLERANCE
    return any(seam - reach < fold < seam + overlap + reach for fold in folds)


def _counts(size: Size, room: Size, overlap: float) -> tuple[int, int]:
    """The columns and rows."""
    return _count(size[0], room[0], overlap), _count(size[1], room[1], overlap)


def _count(length: float, room: float, overlap: float) -> int:
    return max(1, math.ceil((length - overlap - TOLERANCE) / (room - overlap)))
