"""Pieces that show only in a page's pixels, as after "Print to PDF" or a scan."""

import math
from collections.abc import Iterator
from itertools import groupby, pairwise, product

from PIL import ImageChops

from printgen.base import limits
from printgen.base.geometry import Box, Point
from printgen.sources.pdf import outlines
from printgen.sources.pdf.cuts import (
    BY_EDGES,
    BY_PICTURES,
    Guess,
    area_of,
    by_size,
    could_be_card,
    in_reading_order,
    is_named_size,
)
from printgen.sources.pdf.drawing import SMALLEST_PIECE
from printgen.sources.pdf.grids import solid_block, spread
from printgen.sources.pdf.pixels import Pixels, Run, blobs, edges_of, profile
from printgen.sources.pdf.reading import Cut
from printgen.sources.pdf.surveying import Survey

# Pixels: how far ink spreads past a true edge, and how ragged an edge may be.
_BLUR, _RAGGED = 0.5, 2.0
# The share of an outline that must be inked. A block of text has no outline.
_INKED_RIM = 0.9
_SMALLEST_CARD = 30.0
_MOST_IN_A_ROW = 12
# The share of a seam that is an edge, where cards meet; and at most, where their plain borders do.
_RULED, _QUIET = 0.8, 0.03


def by_islands(page: Survey) -> Iterator[Guess]:
    """Shapes with bare paper all round them."""
    pixels = page.pixels
    found = []
    for blob in blobs(pixels.ink()):
        box = pixels.box(edges_of(blob))
        if min(box.size) >= SMALLEST_PIECE:
            found.append((box, blob))
    cuts: list[Cut] = []
    for box, blob in sorted(found, key=lambda island: -area_of(island[0])):
        is_inside = any(outlines.distance(cut, box.center) < 0 for cut in cuts)
        if not is_inside and (cut := _outline(pixels, blob)):
            cuts.append(cut)
        if len(cuts) > limits.PDF_CARDS_PER_PAGE:
            return
    pieces = [cut for group in by_size(cuts) for cut in group if len(group) > 1 or min(cut.box.size) >= _SMALLEST_CARD]
    if pieces:
        yield Guess(in_reading_order(pieces), BY_EDGES)


def by_seams(page: Survey) -> Iterator[Guess]:
    """Cards that touch, in a block that divides evenly along edges or plain borders."""
    pictures = [panel.box for panel in page.panels if panel.kind == "picture" and not could_be_card(panel.box.size)]
    for block in dict.fromkeys(filter(None, [solid_block(page), *pictures[:1]])):
        if min(block.size) < SMALLEST_PIECE:
            continue
        columns, rows = _divisions(page.pixels, block, True), _divisions(page.pixels, block, False)
        sizes = {grid: (block.width / grid[0], block.height / grid[1]) for grid in product(columns, rows)}
        grids = sorted((grid for grid in sizes if grid != (1, 1) and could_be_card(sizes[grid])), key=math.prod)
        ruled = [grid for grid in grids if columns[grid[0]] and rows[grid[1]]][-1:]
        named = [grid for grid in grids if is_named_size(sizes[grid], 0.8)][:1]
        for grid in dict.fromkeys(named + ruled):
            # A map has ruled squares too, and half of a poker card is a mini one.
            is_card_shaped = min(grid) > 1 and 1.2 < max(sizes[grid]) / min(sizes[grid]) < 1.8
            has_rival = grid in named and any(math.prod(other) > math.prod(grid) for other in ruled)
            is_sure = not has_rival if grid in named else is_card_shaped and not named
            yield Guess.of(spread(block, grid, sizes[grid]), BY_EDGES, not is_sure)


def with_round_pictures(page: Survey, guess: Guess) -> Guess:
    """A picture is a rectangle even where it shows a disc or a hexagon on bare paper."""
    if guess.found_by != BY_PICTURES:
        return guess
    return guess._replace(cuts=tuple(_as_seen(page.pixels, cut) for cut in guess.cuts))


def _as_seen(pixels: Pixels, cut: Cut) -> Cut:
    box, tip = cut.box, min(cut.box.size) / 10
    inner = box.grown(-0.5 - tip / 2)
    if cut.shape != "rect" or any(pixels.has_ink(Box(x, y, 0, 0).grown(tip / 2)) for x, y in inner.corners):
        return cut
    proportion = max(box.size) / min(box.size)
    shaped = Cut(box, "circle" if proportion < 1.03 else "hex")
    return shaped if proportion < 1.2 and _has_inked_rim(pixels, shaped) else cut


def _outline(pixels: Pixels, blob: list[Run]) -> Cut | None:
    points: list[Point] = []
    across, down = pixels.box((0, 0, 1, 1)).size
    for row, in_row in groupby(blob, lambda run: run.row):
        runs = list(in_row)
        points += [(runs[0].start * across, (row + 0.5) * down), (runs[-1].end * across, (row + 0.5) * down)]
    cut = outlines.plain_cut(points, _RAGGED * across)
    if not cut or not _has_inked_rim(pixels, cut):
        return None
    box = pixels.box(edges_of(blob)).grown(-_BLUR * across)
    return Cut(box, cut.shape, cut.radius if cut.radius > 2 * _RAGGED * across else 0)


def _has_inked_rim(pixels: Pixels, cut: Cut) -> bool:
    corners = outlines.polygon(cut)
    inked = []
    for (ax, ay), (bx, by) in pairwise([*corners, corners[0]]):
        steps = math.ceil(math.dist((ax, ay), (bx, by)) / 3)
        for step in range(steps):
            spot = Box(ax + (bx - ax) * step / steps, ay + (by - ay) * step / steps, 0, 0)
            inked.append(pixels.has_ink(spot.grown(_RAGGED / pixels.per_mm)))
    return sum(inked) >= _INKED_RIM * len(inked)


def _divisions(pixels: Pixels, block: Box, is_across: bool) -> dict[int, bool]:
    """Each number of parts whose seams cross no art, and whether all of those seams show."""
    detail = pixels.detail().crop(pixels.edges(block))
    widened = ImageChops.lighter(detail, ImageChops.offset(detail, int(is_across), int(not is_across)))
    shares = profile(widened, is_across)
    length = block.width if is_across else block.height
    reach = math.ceil(0.5 * pixels.per_mm)
    divisions = {1: True}
    for count in range(2, min(int(length // _SMALLEST_CARD), _MOST_IN_A_ROW) + 1):
        places = [round(index * len(shares) / count) for index in range(1, count)]
        seams = [shares[place - reach : place + reach + 1] for place in places]
        ruled = [max(seam) >= _RULED for seam in seams]
        if all(is_ruled or min(seam) <= _QUIET for is_ruled, seam in zip(ruled, seams, strict=True)):
            divisions[count] = all(ruled)
    return divisions
