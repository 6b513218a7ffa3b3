"""Which layers of a face overlap, found without holding each against all the others."""

import math
from collections.abc import Iterable, Sequence
from itertools import product

from printgen.draw.layout.preflight.effort import GLANCES_PER_STEP, exert
from printgen.draw.layout.preflight.layers import Layer

# So few are quicker to try than to sort into cells.
_FEW = 40
# A layer that lies in more cells is tried against all.
_MOST_CELLS = 100
# In millimetres.
_LEAST_CELL = 1.0

Cell = tuple[int, int]


class Neighbours:
    """Layers are named by their places in the order of painting."""

    def __init__(self, layers: Sequence[Layer]) -> None:
        self._edges = [layer.edges for layer in layers]
        self._in_cells: dict[Cell, list[int]] = {}
        self._large: list[int] = []
        self._cell_side = 0.0
        if len(layers) > _FEW:
            self._sort_into_cells()

    def of(self, index: int) -> tuple[Sequence[int], Sequence[int]]:
        """Those that overlap it from below, and from above."""
        left, top, right, bottom = self._edges[index]
        below: list[int] = []
        above: list[int] = []
        candidates = self._candidates(index)
        exert(len(candidates) // GLANCES_PER_STEP)
        for other in candidates:
            other_left, other_top, other_right, other_bottom = self._edges[other]
            if other_top < bottom and top < other_bottom and other_left < right and left < other_right:
                if other < index:
                    below.append(other)
                elif other > index:
                    above.append(other)
        return below, above

    def all_but(self, index: int) -> tuple[Sequence[int], Sequence[int]]:
        return range(index), range(index + 1, len(self._edges))

    def _sort_into_cells(self) -> None:
        sides = [max(right - left, bottom - top) for left, top, right, bottom in self._edges]
        finite = sorted(filter(math.isfinite, sides)) or [_LEAST_CELL]
        self._cell_side = max(finite[len(finite) // 2], _LEAST_CELL)
        for index in range(len(self._edges)):
            cells = self._cells_of(index)
            if cells is None:
                self._large.append(index)
            for cell in cells or ():
                self._in_cells.setdefault(cell, []).append(index)

    def _cells_of(self, index: int) -> Iterable[Cell] | None:
        """None if they are too many."""
        edges = self._edges[index]
        if not (self._cell_side and math.isfinite(sum(edges))):
            return None
        left, top, right, bottom = (math.floor(edge / self._cell_side) for edge in edges)
        columns, rows = range(left, right + 1), range(top, bottom + 1)
        return product(columns, rows) if len(columns) * len(rows) <= _MOST_CELLS else None

    def _candidates(self, index: int) -> Sequence[int]:
        cells = self._cells_of(index)
        if cells is None:
            return range(len(self._edges))
        near = set(self._large)
        for cell in cells:
            near.update(self._in_cells[cell])
        return sorted(near)
