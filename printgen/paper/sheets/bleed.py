"""How far each piece's art may run into the waste: as far as is asked, or halfway to a neighbour."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from printgen.base import paths
from printgen.base.geometry import TOLERANCE, Box, Size, Transform
from printgen.draw.faces import regions
from printgen.paper.sheets.sheet import Grid

# The left, top, right and bottom of a rectangle. There are thousands on a sheet of counters, so they are plain tuples.
_Edges = tuple[float, float, float, float]


@lru_cache(maxsize=64)
def territories(grids: tuple[Grid, ...], reach: float, area: Box) -> list[paths.Path]:
    """For each piece in the grids, the outline of its trim and its share of the waste in `area`. None overlap.

    Each is measured from its piece's top left corner on the page, so that most are alike.
    """
    bounds = [_edges(grid.bounds) for grid in grids]
    outlines = []
    for grid, own in zip(grids, bounds, strict=True):
        claims = _claims(own, bounds, reach)
        across = _shares(grid.lefts, grid.size[0], reach, area.x, area.right)
        down = _shares(grid.tops, grid.size[1], reach, area.y, area.bottom)
        for y, (top, bottom) in zip(grid.tops, down, strict=True):
            in_row = [claim for claim in claims if claim[1] < bottom - TOLERANCE and top < claim[3] - TOLERANCE]
            for x, (left, right) in zip(grid.lefts, across, strict=True):
                near = [claim for claim in in_row if claim[0] < right - TOLERANCE and left < claim[2] - TOLERANCE]
                outlines.append(_territory(x, y, (left, top, right, bottom), near))
    return outlines


@lru_cache(maxsize=4096)
def on_face(territory: paths.Path, box_size: Size, rotation: int, is_back: bool) -> paths.Path:
    """A front's territory in the coordinates of its own face, or of the back that lies behind it."""
    box = Box(0, 0, *box_size)
    to_face = Transform.placing(box, rotation).inverse()
    if is_back:
        to_face = to_face.then(Transform.scale(-1, 1, to_face.point(box.center)))
    return paths.transformed(territory, to_face)


def _territory(x: float, y: float, share: _Edges, claims: Sequence[_Edges]) -> paths.Path:
    """From that corner."""
    if not claims:
        return _outline(_from(x, y, share), ())
    share, *bites = [_from(x, y, edges) for edges in _less(share, claims)]
    return _outline(share, tuple(bites))


def _edges(box: Box) -> _Edges:
    return box.x, box.y, box.right, box.bottom


def _shares(starts: Sequence[float], length: float, reach: float, low: float, high: float) -> list[tuple[float, float]]:
    """Where each column's or row's share begins and ends."""
    middles = [(start + length + following) / 2 for start, following in pairwise(starts)]
    limits = pairwise([low, *middles, high])
    return [
        (max(start - reach, least), min(start + length + reach, most))
        for start, (least, most) in zip(starts, limits, strict=True)
    ]


def _claims(own: _Edges, everyone: Sequence[_Edges], reach: float) -> list[_Edges]:
    """What other grids take: all within their reach that is on their side of a line halfway between."""
    claims = []
    for left, top, right, bottom in everyone:
        gap_across = max(left - own[2], own[0] - right)
        gap_down = max(top - own[3], own[1] - bottom)
        if not -TOLERANCE < max(gap_across, gap_down) < 2 * reach - TOLERANCE:
            continue
        claim = [left - reach, top - reach, right + reach, bottom + reach]
        if gap_across >= gap_down - TOLERANCE:
            if left > own[0]:
                claim[0] = left - gap_across / 2
            else:
                claim[2] = right + gap_across / 2
        elif top > own[1]:
            claim[1] = top - gap_down / 2
        else:
            claim[3] = bottom + gap_down / 2
        claims.append((claim[0], claim[1], claim[2], claim[3]))
    return claims


def _less(share: _Edges, claims: Sequence[_Edges]) -> list[_Edges]:
    """The rectangle left by the claims that take a whole side, and then those that only take a bite."""
    left, top, right, bottom = share
    bites = []
    for claim in claims:
        past_left, past_top = claim[0] < left + TOLERANCE, claim[1] < top + TOLERANCE
        past_right, past_bottom = claim[2] > right - TOLERANCE, claim[3] > bottom - TOLERANCE
        if past_top and past_bottom and past_left:
            left = max(left, claim[2])
        elif past_top and past_bottom and past_right:
            right = min(right, claim[0])
        elif past_left and past_right and past_top:
            top = max(top, claim[3])
        elif past_left and past_right and past_bottom:
            bottom = min(bottom, claim[1])
        else:
            bites.append(claim)
    share = left, top, right, bottom
    return [share, *(bite for bite in bites if _overlap(share, bite))]


def _overlap(first: _Edges, second: _Edges) -> bool:
    return (
        first[0] < second[2] - TOLERANCE
        and second[0] < first[2] - TOLERANCE
        and first[1] < second[3] - TOLERANCE
        and second[1] < first[3] - TOLERANCE
    )


def _from(x: float, y: float, edges: _Edges) -> _Edges:
    left, top, right, bottom = edges
    return round(left - x, 4), round(top - y, 4), round(right - x, 4), round(bottom - y, 4)


@lru_cache(maxsize=4096)
def _outline(share: _Edges, bites: tuple[_Edges, ...]) -> paths.Path:
    if not bites:
        return paths.line_path(_corners(share), closed=True)
    return regions.outline(regions.difference([_corners(share)], [_corners(bite) for bite in bites]))


def _corners(edges: _Edges) -> regions.Polygon:
    left, top, right, bottom = edges
    return [(left, top), (right, top), (right, bottom), (left, bottom)]
