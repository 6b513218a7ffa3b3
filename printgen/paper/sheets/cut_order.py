"""The cuts to make first on a sheet where some cut, if it ran right across, would go through another piece."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import accumulate, chain
from typing import NamedTuple

from printgen.base.geometry import Box
from printgen.paper.sheets.sheet import Grid

# Nobody follows a longer list. By then the sheet is in small parts.
_MOST = 9
_SAME_LINE = 0.005


class FirstCut(NamedTuple):
    """A cut right across `area`, which is what the cuts before it left. `at` is its x, or its y if it is level."""

    area: Box
    at: float
    is_level: bool


class _Columns(NamedTuple):
    """Of one block; or its rows."""

    start: float
    end: float
    # Its cuts, and for each column the first and last place at which another's cut would go through it.
    lines: frozenset[float]
    insides_from: tuple[float, ...]
    insides_to: tuple[float, ...]

    @classmethod
    def of(cls, starts: tuple[float, ...], length: float) -> "_Columns":
        lines = frozenset(round(start + side, 3) for start in starts for side in (0, length))
        insides_from = tuple(start + _SAME_LINE for start in starts)
        insides_to = tuple(start + length - _SAME_LINE for start in starts)
        return cls(starts[0], starts[-1] + length, lines, insides_from, insides_to)


# Its columns and its rows, so that `is_level` picks those that a cut runs along.
_Block = tuple[_Columns, _Columns]


class _Split(NamedTuple):
    cut: FirstCut
    before: list[_Block]
    after: list[_Block]


@lru_cache(maxsize=64)
def first_cuts(grids: tuple[Grid, ...], page: Box) -> tuple[FirstCut, ...]:
    """After these, any cut may run right across the part of the sheet that it is on."""
    cuts: list[FirstCut] = []
    blocks = [(_Columns.of(grid.lefts, grid.size[0]), _Columns.of(grid.tops, grid.size[1])) for grid in grids]
    waiting = [(blocks, page)]
    while waiting and len(cuts) < _MOST:
        blocks, area = waiting.pop(0)
        splits = list(_splits(blocks, area)) if _dangers(blocks) else []
        if splits:
            best = min(splits, key=lambda split: _dangers(split.before) + _dangers(split.after))
            cuts.append(best.cut)
            waiting += zip((best.before, best.after), _halves(best.cut), strict=True)
    return tuple(cuts)


def _splits(blocks: list[_Block], area: Box) -> Iterator[_Split]:
    """Along each block's edge that crosses no other block."""
    for is_level in (True, False):
        ordered = sorted(blocks, key=lambda block: block[is_level].start)
        reaches = accumulate((block[is_level].end for block in ordered[:-1]), max)
        for index, reach in enumerate(reaches, 1):
            if reach <= ordered[index][is_level].start + _SAME_LINE:
                yield _Split(FirstCut(area, reach, is_level), ordered[:index], ordered[index:])


def _halves(cut: FirstCut) -> tuple[Box, Box]:
    area, at = cut.area, cut.at
    if cut.is_level:
        return area._replace(height=at - area.y), area._replace(y=at, height=area.bottom - at)
    return area._replace(width=at - area.x), area._replace(x=at, width=area.right - at)


def _dangers(blocks: list[_Block]) -> int:
    """How many times a cut's line goes through a block."""
    if len(blocks) == 1:
        return 0
    dangers = 0
    for alike in zip(*blocks, strict=True):
        _, _, lines, insides_from, insides_to = zip(*alike, strict=True)
        lines_before = partial(bisect_right, sorted(frozenset().union(*lines)))
        dangers += sum(map(lines_before, chain(*insides_to))) - sum(map(lines_before, chain(*insides_from)))
    return dangers
