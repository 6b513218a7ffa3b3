"""Splitting a board over sheets."""

import math
from dataclasses import dataclass

from printgen import limits
from printgen.geometry import TOLERANCE, Box, Size
from printgen.problems import Fault, LimitFault


@dataclass(frozen=True)
class Part:
    """`region` is the part of the board that it spans, glue tabs included. Parts count from 1, by rows."""

    number: int
    region: Box
    row: int
    column: int
    rows: int
    columns: int
    overlap: float

    @property
    def has_right_tab(self) -> bool:
        return self.column < self.columns - 1

    @property
    def has_bottom_tab(self) -> bool:
        return self.row < self.rows - 1


def split_board(size: Size, room: Size, overlap: float) -> list[Part]:
    """The fewest equal parts. Each lies over the tabs of the parts to its left and above it."""
    if overlap * 2 >= min(room) and not any(_counts(size, way, 0) == (1, 1) for way in (room, room[::-1])):
        raise Fault("the board's `overlap` leaves no room on the paper", "make it, the margin or the bleed smaller")
    overlap = min(overlap, min(room) / 2)
    columns, rows = min((_counts(size, way, overlap) for way in (room, room[::-1])), key=math.prod)
    if columns * rows > limits.BOARD_PARTS:
        raise LimitFault(f"the board would take {columns * rows} sheets, over the limit of {limits.BOARD_PARTS}")
    step_x, step_y = (size[0] - overlap) / columns, (size[1] - overlap) / rows
    first = Box(0, 0, step_x + overlap, step_y + overlap)
    return [
        Part(
            row * columns + column + 1,
            first.moved(column * step_x, row * step_y),
            row,
            column,
            rows,
            columns,
            overlap,
        )
        for row in range(rows)
        for column in range(columns)
    ]


def _counts(size: Size, room: Size, overlap: float) -> tuple[int, int]:
    columns, rows = (
        max(1, math.ceil((side - overlap - TOLERANCE) / (most - overlap)))
        for side, most in zip(size, room, strict=True)
    )
    return columns, rows
