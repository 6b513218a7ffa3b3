"""Pieces that show only in a page's pixels, as after "Print to PDF" or a scan."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise, product

from PIL import ImageChops

from printgen.base import limits
from printgen.base.geometry import Box, Point, Size
from printgen.sources.pdf import outlines
from printgen.sources.pdf.cuts import (
    BY_EDGES,
    BY_PICTURES,
    MOST_IN_A_ROW,
    SMALLEST_CARD,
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
from printgen.sources.pdf.rhythm import Rhythm, rhythm_of
from printgen.sources.pdf.surveying import Survey

# Pixels: how far ink spreads past a true edge, and how ragged an edge may be.
_BLUR, _RAGGED = 0.5, 2.0
# The share of an outline that must be inked. A block of text has no outline.
_INKED_RIM = 0.9
# The radius that a card's corners may have.
_CORNER = 3.0
# A weaker rhythm may be that of every second card.
_STRONG = 0.6
# The share of a seam that is an edge, where cards meet; and at most, where their plain borders do.
_RULED, _QUIET = 0.8, 0.03


def by_pixels(page: Survey) -> Iterator[list[Guess]]:
    """From the strongest evidence to the weakest. In a picture of a sheet, none that goes against how it repeats."""
    block = solid_block(page)
    pictures = [panel.box for panel in page.panels if panel.kind == "picture" and not could_be_card(panel.box.size)]
    rhythms = []
    if pictures and block and min(block.size) >= SMALLEST_PIECE:
        rhythms = [rhythm_of(page.pixels, block, is_across) for is_across in (True, False)]
    blocks = list(dict.fromkeys(filter(None, [block, *pictures[:1]])))
    yield [guess for guess in _by_islands(page) if max(_beats(guess, rhythms), default=1) < 1.5]
    yield [guess for guess in _by_seams(page, blocks) if all(0.6 < beats < 1.5 for beats in _beats(guess, rhythms))]
    yield list(_by_rhythm(page, block, rhythms))


def _beats(guess: Guess, rhythms: Sequence[Rhythm]) -> Iterator[float]:
    """How many its longest cut holds, each way that the art repeats. Narrow beats are lines of text, or stripes."""
    lengths = [rhythm.length for rhythm in rhythms]
    for axis, rhythm in enumerate(rhythms):
        is_narrow = rhythm.length < min(SMALLEST_CARD, max(lengths) / 3)
        if rhythm.parts > 1 and not is_narrow:
            yield max(box.size[axis] for box in guess.boxes) / rhythm.length


def _by_rhythm(page: Survey, block: Box | None, rhythms: Sequence[Rhythm]) -> Iterator[Guess]:
    """Cards that repeat across and down, and have edges all round."""
    if not block or not rhythms or min(each.parts for each in rhythms) < 2:
        return
    across, down = rhythms
    size = across.length, down.length
    boxes = spread(block, (across.parts, down.parts), size)
    have_edges = all(_has_card_edges(page.pixels, box) for box in boxes)
    is_card = min(size) >= SMALLEST_CARD and could_be_card(size) and _is_card_shaped(size)
    is_strong = min(across.strength, down.strength) >= _STRONG
    yield Guess.of(boxes, BY_EDGES, is_doubtful=not (have_edges and is_card and is_strong))


def _has_card_edges(pixels: Pixels, box: Box) -> bool:
    """The box is only known roughly, and the card's corners may be round."""
    return any(_has_inked_rim(pixels, Cut(box.grown(-inset), radius=_CORNER)) for inset in (0, 0.6))


def _is_card_shaped(size: Size) -> bool:
    return 1.2 < max(size) / min(size) < 1.8


def _by_islands(page: Survey) -> Iterator[Guess]:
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
    pieces = [cut for group in by_size(cuts) for cut in group if len(group) > 1 or min(cut.box.size) >= SMALLEST_CARD]
    if pieces:
        yield Guess(in_reading_order(pieces), BY_EDGES)


def _by_seams(page: Survey, blocks: Sequence[Box]) -> Iterator[Guess]:
    """Cards that touch, in a block that divides evenly along edges or plain borders."""
    for block in blocks:
        if min(block.size) < SMALLEST_PIECE:
            continue
        columns, rows = _divisions(page.pixels, block, True), _divisions(page.pixels, block, False)
        sizes = {grid: (block.width / grid[0], block.height / grid[1]) for grid in product(columns, rows)}
        grids = sorted((grid for grid in sizes if grid != (1, 1) and could_be_card(sizes[grid])), key=math.prod)
        ruled = [grid for grid in grids if columns[grid[0]] and rows[grid[1]]][-1:]
        named = [grid for grid in grids if is_named_size(sizes[grid], 0.8)][:1]
        for grid in dict.fromkeys(named + ruled):
            boxes = spread(block, grid, sizes[grid])
            # A map has ruled squares too, and half of a poker card is a mini one.
            if grid in named:
                is_sure = not any(math.prod(other) > math.prod(grid) for other in ruled)
            else:
                is_sure = not named and min(grid) > 1 and _is_card_shaped(sizes[grid])
                is_sure = is_sure and _has_card_edges(page.pixels, boxes[0])
            yield Guess.of(boxes, BY_EDGES, not is_sure)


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
    for count in range(2, min(int(length // SMALLEST_CARD), MOST_IN_A_ROW) + 1):
        places = [round(index * len(shares) / count) for index in range(1, count)]
        seams = [shares[place - reach : place + reach + 1] for place in places]
        ruled = [max(seam) >= _RULED for seam in seams]
        if all(is_ruled or min(seam) <= _QUIET for is_ruled, seam in zip(ruled, seams, strict=True)):
            divisions[count] = all(ruled)
    return divisions
