"""Pieces that show only in a page's pixels, as after "Print to PDF" or a scan."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise, product
from statistics import median

from PIL import ImageChops

from printgen.base import limits
from printgen.base.geometry import Box, Point, Size
from printgen.sources.pdf import outlines
from printgen.sources.pdf.cuts import (
    BY_EDGES,
    BY_PICTURES,
    MOST_IN_A_ROW,
    ONE_DECK,
    SMALLEST_CARD,
    Guess,
    area_of,
    by_size,
    could_be_card,
    in_reading_order,
    is_named_size,
    is_same_size,
    margin_around,
    turned_like,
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
# Millimetres by which a scanned circle strays.
_OUT_OF_ROUND = 0.4
# Of its width. A smaller disc is an emblem on a square piece.
_MOST_OF_A_PICTURE = 0.8
_MOSTLY = 0.8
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
    yield list(_by_discs(page))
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


def _by_discs(page: Survey) -> Iterator[Guess]:
    """Round pieces that touch, in rows and columns."""
    pixels = page.pixels
    if not (block := pixels.inked) or _has_inked_corners(pixels, block, SMALLEST_PIECE):
        return
    for columns in range(1, min(int(block.width // (2 * SMALLEST_PIECE)), MOST_IN_A_ROW) + 1):
        rows = round(block.height * columns / block.width)
        size = block.width / columns, block.height / max(rows, 1)
        if not 1 < columns * rows <= limits.PDF_CARDS_PER_PAGE or not is_same_size(size, size[::-1], ONE_DECK):
            continue
        discs = [Cut(box, "circle") for box in spread(block, (columns, rows), size) if pixels.has_ink(box.grown(-2))]
        if len(discs) > 1 and all(_is_a_disc(pixels, disc) for disc in discs):
            yield Guess(tuple(discs), BY_EDGES)


def _is_a_disc(pixels: Pixels, disc: Cut) -> bool:
    return not _has_inked_corners(pixels, disc.box, disc.box.width) and _has_inked_rim(pixels, disc, slack=2)


def with_round_pictures(page: Survey, guess: Guess) -> Guess:
    """A picture is a rectangle even where it shows a disc or a hexagon on bare paper."""
    if guess.found_by != BY_PICTURES:
        return guess
    cuts = [cut for cut in guess.cuts if cut.shape != "rect"]
    for group in by_size(cut for cut in guess.cuts if cut.shape == "rect"):
        cuts += _in_one_shape(page.pixels, group)
    return guess._replace(cuts=in_reading_order(cuts))


def _in_one_shape(pixels: Pixels, pictures: list[Cut]) -> list[Cut]:
    """A few round pictures among square ones of their size are only what those tiles show."""
    seen = [_as_seen(pixels, cut) for cut in pictures]
    shaped = sorted((cut for cut in seen if cut.shape != "rect"), key=lambda cut: cut.box.width)
    have_bare_corners = not any(_has_inked_corners(pixels, cut.box, min(cut.box.size)) for cut in pictures)
    if len(shaped) < _MOSTLY * len(seen) or not have_bare_corners:
        return pictures
    usual = shaped[len(shaped) // 2]
    return [Cut(cut.box.centered(turned_like(usual.box.size, cut.box.size)), usual.shape) for cut in seen]


def _as_seen(pixels: Pixels, cut: Cut) -> Cut:
    box = cut.box
    if _has_inked_corners(pixels, box, min(box.size)):
        return cut
    proportion = max(box.size) / min(box.size)
    shaped = Cut(box, "circle" if proportion < 1.03 else "hex")
    if proportion < 1.2 and _has_inked_rim(pixels, shaped):
        return shaped
    # The picture may have a margin round its disc.
    ink = pixels.ink_in(box) or box
    disc = Cut(ink.centered((min(ink.size), min(ink.size))), "circle")
    is_most_of_it = is_same_size(ink.size, ink.size[::-1], ONE_DECK) and ink.width > _MOST_OF_A_PICTURE * min(box.size)
    return disc if is_most_of_it and _is_a_disc(pixels, disc) else cut


def _has_inked_corners(pixels: Pixels, box: Box, side: float) -> bool:
    """Those that a disc of that width would leave bare."""
    tip = side / 20
    return any(pixels.has_ink(Box(x, y, 0, 0).grown(tip)) for x, y in box.grown(-0.5 - tip).corners)


def _rough_disc(points: Sequence[Point]) -> Cut | None:
    """A scan or a JPEG has specks along its edges, so most of the points decide."""
    box = Box.around(points)
    reaches = [math.dist(point, box.center) for point in points]
    radius = median(reaches)
    on_rim = sum(abs(reach - radius) < _OUT_OF_ROUND + radius / 50 for reach in reaches)
    is_round = on_rim >= _INKED_RIM * len(points) and is_same_size(box.size, (2 * radius, 2 * radius), 2 + radius / 15)
    return Cut(box.centered((2 * radius, 2 * radius)), "circle") if is_round else None


def _outline(pixels: Pixels, blob: list[Run]) -> Cut | None:
    points: list[Point] = []
    across, down = pixels.box((0, 0, 1, 1)).size
    for row, in_row in groupby(blob, lambda run: run.row):
        runs = list(in_row)
        points += [(runs[0].start * across, (row + 0.5) * down), (runs[-1].end * across, (row + 0.5) * down)]
    cut = outlines.plain_cut(points, _RAGGED * across)
    if (not cut or cut.radius > min(cut.box.size) / 3) and (disc := _rough_disc(points)):
        return disc if _has_inked_rim(pixels, disc, slack=2) else None
    if not cut and _is_on_the_edge(pixels, Box.around(points)):
        # Its frame is open on that side, with corners that are not the card's.
        cut = Cut(Box.around(points), radius=_CORNER)
    if not cut or not _has_inked_rim(pixels, cut):
        return None
    box = pixels.box(edges_of(blob)).grown(-_BLUR * across)
    return Cut(box, cut.shape, cut.radius if cut.radius > 2 * _RAGGED * across else 0)


def _has_inked_rim(pixels: Pixels, cut: Cut, slack: float = 1) -> bool:
    corners = outlines.polygon(cut)
    inked = []
    for (ax, ay), (bx, by) in pairwise([*corners, corners[0]]):
        steps = math.ceil(math.dist((ax, ay), (bx, by)) / 3)
        for step in range(steps):
            spot = Box(ax + (bx - ax) * step / steps, ay + (by - ay) * step / steps, 0, 0)
            if not _is_on_the_edge(pixels, spot):
                inked.append(pixels.has_ink(spot.grown(slack * _RAGGED / pixels.per_mm)))
    return bool(inked) and sum(inked) >= _INKED_RIM * len(inked)


def _is_on_the_edge(pixels: Pixels, box: Box) -> bool:
    return margin_around(box, Box(0, 0, *pixels.page_size)) < _RAGGED / pixels.per_mm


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
