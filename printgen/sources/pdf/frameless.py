"""Cards with no edges at all, whose contents repeat at even steps."""

from collections.abc import Iterator, Sequence
from itertools import chain, pairwise, product
from statistics import median

from printgen.base.geometry import Box, Size
from printgen.sources.pdf.cuts import (
    BY_PAPER,
    BY_SPACING,
    MOST_IN_A_ROW,
    SMALLEST_CARD,
    Guess,
    could_be_card,
    grid_of,
    is_same_size,
)
from printgen.sources.pdf.drawing import SMALLEST_PIECE
from printgen.sources.pdf.grids import spread
from printgen.sources.pdf.likeness import some
from printgen.sources.pdf.surveying import Survey

# Bare strips at least this wide may part frameless cards.
_GUTTERS = (3, 6, 12)
_EVEN = 1.5
_WIDEST_MARGIN = 16.0
# Perforated sheets of business cards and index cards need no marks.
_PERFORATED = ((88.9, 50.8), (85.0, 55.0), (85.0, 54.0), (127.0, 76.2))
# How far a card's ink keeps from its edge, at the least.
_CLEAR = 0.4
# Of a page's ink.
_SPILT = 0.003
# Centred text stands this far above or below the middle, at most.
_OFF_MIDDLE = 3.5


def by_spacing(page: Survey) -> Iterator[Guess]:
    """One page shows the steps, but nothing says where its cards end."""
    across, down = _steps(page, True), _steps(page, False)
    if across and down:
        boxes = [Box(x, y, width, height) for (x, width), (y, height) in product(across, down)]
        yield Guess.of(boxes, BY_SPACING, is_doubtful=True)


def by_paper(pages: Sequence[Survey]) -> Guess | None:
    """Where the steps on all pages are those of the paper's equal parts, margins aside, or of a perforated sheet."""
    if len(pages) < 2 or not all(is_same_size(page.size, pages[0].size) for page in pages):
        return None
    paper = pages[0].whole
    sample = [*pages[:2], *some(pages[2:], 4)]
    usual = sorted(_usual_grids(paper.size), key=lambda way: way[1][0] * way[1][1])
    for grid, size in chain(usual, _own_grids(pages[0])):
        boxes = spread(paper.centered((grid[0] * size[0], grid[1] * size[1])), grid, size)
        if all(_holds_the_ink(page, boxes) for page in sample) and _is_in_step(sample, boxes, grid):
            is_sure = any(_is_centered(page, boxes) for page in pages[:2]) and not _may_hold_several(pages[0], boxes)
            return Guess.of(boxes, BY_PAPER) if is_sure else None
    return None


def _is_centered(page: Survey, boxes: Sequence[Box]) -> bool:
    """Steps give the size of the cards, and only this their places."""
    across, down = page.pixels.ink_offset(boxes)
    return abs(across) <= _EVEN / 2 and abs(down) <= _OFF_MIDDLE


def _may_hold_several(page: Survey, boxes: Sequence[Box]) -> bool:
    """Whether their halves have ink that lies alike, as two cards' would."""
    for grid in ((2, 1), (1, 2)):
        size = boxes[0].width / grid[0], boxes[0].height / grid[1]
        if min(size) < SMALLEST_CARD:
            continue
        halves = [half for box in boxes for half in spread(box, grid, size)]
        inks = [(half, page.pixels.ink_in(half)) for half in halves]
        if all(ink and half.grown(-_CLEAR).contains(ink) for half, ink in inks[:4]):
            return True
    return False


def _usual_grids(paper: Size) -> Iterator[tuple[tuple[int, int], Size]]:
    """One column or one row would show no step."""
    width, height = paper
    counts = (range(2, min(int(side // SMALLEST_CARD), MOST_IN_A_ROW) + 1) for side in paper)
    for columns, rows in product(*counts):
        if could_be_card(size := (width / columns, height / rows)):
            yield (columns, rows), size
    for card in _PERFORATED:
        for size in (card, card[::-1]):
            if min(grid := (int(width // size[0]), int(height // size[1]))) > 1:
                yield grid, size


def _own_grids(page: Survey) -> Iterator[tuple[tuple[int, int], Size]]:
    """By the page's own steps, where several each way fill it but for a printer's margin."""
    for guess in by_spacing(page):
        grid, size = grid_of(guess.cuts), guess.boxes[0].size
        margin = max(side - count * step for side, count, step in zip(page.size, grid, size, strict=True)) / 2
        if min(grid) > 2 and min(size) >= SMALLEST_CARD and margin <= _WIDEST_MARGIN:
            yield grid, size


def _holds_the_ink(page: Survey, boxes: Sequence[Box]) -> bool:
    """All but a long word or two, which the audit then asks about."""
    outside = page.pixels.ink().copy()
    for box in boxes:
        outside.paste(0, page.pixels.edges(box.grown(-_CLEAR)))
    return outside.histogram()[-1] <= _SPILT * page.pixels.ink().histogram()[-1]


def _is_in_step(pages: Sequence[Survey], boxes: Sequence[Box], grid: tuple[int, int]) -> bool:
    """Whether the ink lies alike in every column and every row. The first page must be full."""
    columns, rows = grid
    inked = [[page.pixels.ink_in(box) for box in boxes] for page in pages]
    if not all(inked[0]):
        return False
    by_column: list[list[Box]] = [[] for _ in range(columns)]
    by_row: list[list[Box]] = [[] for _ in range(rows)]
    # The pages between may hold backs, which lie in another way.
    for own in inked[::2]:
        for number, (box, ink) in enumerate(zip(boxes, own, strict=True)):
            if ink:
                by_column[number % columns].append(ink.moved(-box.x, -box.y))
                by_row[number // columns].append(ink.moved(-box.x, -box.y).transposed())
    return _are_aligned(by_column) and _are_aligned(by_row)


def _are_aligned(columns: Sequence[Sequence[Box]]) -> bool:
    """By their left edges, their middles or their right edges."""
    for share in (0, 0.5, 1):
        places = [median(ink.x + share * ink.width for ink in column) for column in columns]
        if max(places) - min(places) <= _EVEN:
            return True
    return False


def _steps(page: Survey, is_across: bool) -> list[tuple[float, float]]:
    """The start and length of each column or row."""
    inked = page.pixels.ink().getprojection()[0 if is_across else 1]
    length = page.size[0 if is_across else 1]
    for gutter in _GUTTERS:
        spans = _spans(inked, length, gutter)
        if not 2 <= len(spans) <= MOST_IN_A_ROW:
            continue
        middles = [(start + end) / 2 for start, end in spans]
        for anchors in (middles, [start for start, _ in spans]):
            steps = [second - first for first, second in pairwise(anchors)]
            step = (anchors[-1] - anchors[0]) / len(steps)
            if step < 2 * SMALLEST_PIECE or max(abs(each - step) for each in steps) > _EVEN:
                continue
            if is_same_size((step, 0), (length / len(spans), 0)):
                step = length / len(spans)
            centered = (length - step * len(spans)) / 2
            around_content = median(middle - step * (index + 0.5) for index, middle in enumerate(middles))
            for first in (centered, around_content):
                cells = [(first + index * step, step) for index in range(len(spans))]
                in_cells = zip(cells, spans, strict=True)
                holds_all = all(x <= start and end <= x + step for (x, _), (start, end) in in_cells)
                if holds_all and first >= -0.01 and cells[-1][0] + step <= length + 0.01:
                    return cells
    return []


def _spans(inked: list[int], length: float, gutter: float) -> list[tuple[float, float]]:
    spans: list[tuple[float, float]] = []
    pixel = length / len(inked)
    for index in (index for index, is_inked in enumerate(inked) if is_inked):
        start = index * pixel
        if spans and start - spans[-1][1] < gutter:
            start = spans.pop()[0]
        spans.append((start, (index + 1) * pixel))
    return spans
