"""The cards in a picture that holds several, as online tables and "print to picture" give."""

import math
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby, pairwise, product
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageChops, ImageStat

from printgen.base.geometry import Box
from printgen.sources.folder.measures import Measure, in_grey
from printgen.sources.folder.sizes import is_card_shaped, paper_of, upright, usual_size

Grid = tuple[int, int]

_WHOLE = Box(0, 0, 1, 1)
# Pixels: of a picture that is worth searching, of a card in it, and of the copy that is searched.
_SMALLEST_SHEET, _NARROWEST_CELL, _SEARCHED = 240, 56, 1260
# In a smaller picture, or smaller cells, what repeats may be one card's pips, so it is only ever a question.
_SMALLEST_SURE, _NARROWEST_SURE = 1000, 140
_MOST_ACROSS, _MOST_SMALL_ACROSS = 10, 4
# Its last place, apart from the cards, is what Tabletop Simulator shows of a hidden one.
_ONLINE_GRID = (10, 7)
# A pack of playing cards has a row for each suit, and perhaps a row or a column for its jokers and backs.
_PACK_GRIDS = ((13, 4), (13, 5), (14, 4))
# With fewer, it may as well be one card whose halves are alike.
_LEAST_CELLS = 4
# So many of the narrowest card would span the picture.
_NARROWEST_BAND = 17
_CELL_PIXELS = 28
_MOST_COMPARED = 16
# How well the edges in the cells must agree, for a sheet, for a question, and for a question about a finer grid.
_SURE, _POSSIBLE, _FAINT = 0.3, 0.14, 0.08
_CLEARLY_BETTER = 1.15
# The share by which a place may be missed.
_ASTRAY = 0.02
# How many times stronger than the lines near it a seam between two cards is.
_SEAM = 2.5
# Pixels that are looked at on each side of a seam.
_BESIDE = 8
# Levels of grey, of 255.
_SAME_SHADE, _BLANK_SPREAD = 16, 2


class Sheet(NamedTuple):
    grid: Grid
    # In shares of the picture: every place in the grid, and those that aren't blank.
    slots: list[Box]
    cells: list[Box]
    is_sure: bool = True
    # How well its cards agree, if that is what they were found by.
    likeness: float = 0

    @classmethod
    def of(cls, image: Image.Image | None, grid: Grid, slots: list[Box], is_sure: bool = True) -> "Sheet":
        cells = _filled(image, slots) if image else slots
        if grid == _ONLINE_GRID and slots[-1] in cells and slots[-2] not in cells:
            cells.pop()
        return cls(grid, slots, cells, is_sure)


def find_sheet(path: Path, measure: Measure, narrowest: int = _NARROWEST_SURE) -> Sheet | None:
    """A grid of many cells is looked for only if each would have `narrowest` pixels across."""
    if max(measure.size) < _SMALLEST_SHEET or not (image := _searched(path)):
        return None
    sheet = _by_its_cards(image, measure, narrowest)
    if not sheet or not (sheet.is_sure or _is_upright(measure, sheet.grid)):
        sheet = _by_clear_lines(image, measure) or sheet
    if not sheet:
        return None
    is_large = max(measure.size) >= _SMALLEST_SURE and min(measure.part(*sheet.slots[0].size).size) >= _NARROWEST_SURE
    # Where cells that lie on their sides touch, each may be two upright cards.
    is_whole = _is_upright(measure, sheet.grid) or not sheet.likeness
    return sheet._replace(is_sure=sheet.is_sure and is_large and is_whole)


def _by_its_cards(image: Image.Image, measure: Measure, narrowest: int) -> Sheet | None:
    if paper_of(measure):
        return _parted_by_gaps(image, measure, 2) or _repeating(image, measure, _printed_part(image), narrowest)
    flush = _repeating(image, measure, _WHOLE, narrowest)
    parted = _parted_by_gaps(image, measure, _LEAST_CELLS)
    # What seem to be gaps may be the white borders of cards that touch.
    if parted and not (flush and _have_same_middles(parted, flush)):
        return parted
    printed = _printed_part(image)
    within_margins = None if parted or printed == _WHOLE else _repeating(image, measure, printed, narrowest)
    if within_margins and (not flush or within_margins.likeness > _CLEARLY_BETTER * flush.likeness):
        return within_margins
    return flush or _by_its_size(image, measure)


def _have_same_middles(first: Sheet, second: Sheet) -> bool:
    pairs = zip(first.cells, second.cells, strict=False)
    return all(math.dist(one.center, other.center) < _ASTRAY * min(other.size) for one, other in pairs)


def cut_sheet(path: Path, measure: Measure, grid: Grid) -> Sheet:
    """With the columns and rows that the user gives."""
    if (found := find_sheet(path, measure)) and found.grid == grid:
        return found._replace(is_sure=True)
    image = _searched(path)
    area = _printed_part(image) if image and paper_of(measure) else _WHOLE
    return Sheet.of(image, grid, _slots(area, grid))


def cut_like(path: Path, measure: Measure, other: Sheet) -> Sheet:
    """The last sheet of a deck may hold too few cards to show its grid."""
    image = _searched(path)
    if image and not _is_all_within(image, other.slots):
        return find_sheet(path, measure) or Sheet.of(image, other.grid, other.slots, is_sure=False)
    return Sheet.of(image, other.grid, other.slots, other.is_sure)


def _is_all_within(image: Image.Image, slots: Sequence[Box]) -> bool:
    first, last = slots[0], slots[-1]
    area = Box(first.x, first.y, last.right - first.x, last.bottom - first.y)
    return area.grown(_ASTRAY).contains(_printed_part(image))


def _searched(path: Path) -> Image.Image | None:
    return in_grey(path, (_SEARCHED, _SEARCHED))


def _slots(area: Box, grid: Grid) -> list[Box]:
    width, height = area.width / grid[0], area.height / grid[1]
    places = product(range(grid[1]), range(grid[0]))
    return [Box(area.x + column * width, area.y + row * height, width, height) for row, column in places]


def _pixels(cell: Box) -> tuple[int, int, int, int]:
    left, top, right, bottom = (round(edge * _SEARCHED) for edge in (cell.x, cell.y, cell.right, cell.bottom))
    return left, top, right, bottom


def _filled(image: Image.Image, cells: list[Box]) -> list[Box]:
    """A neighbour's edge may reach a little way into an empty cell."""
    filled = []
    for cell in cells:
        inside = image.crop(_pixels(cell.grown(-0.04 * min(cell.size))))
        if not _is_bare(inside) or ImageStat.Stat(inside).stddev[0] > _BLANK_SPREAD:
            filled.append(cell)
    return filled


def _card_grids(measure: Measure, area: Box, least: int = _LEAST_CELLS) -> Iterator[Grid]:
    for columns, rows in (*product(range(1, _MOST_ACROSS + 1), repeat=2), *_PACK_GRIDS):
        cell = measure.part(area.width / columns, area.height / rows).size
        if columns * rows >= least and min(cell) >= _NARROWEST_CELL and is_card_shaped(cell):
            yield columns, rows


def _repeating(image: Image.Image, measure: Measure, area: Box, narrowest: int) -> Sheet | None:
    """Cards that touch are known by what they have in common, such as a frame, or else by the seams between them."""
    part = image.crop(_pixels(area))
    edges = [ImageChops.difference(part, ImageChops.offset(part, *step)) for step in ((1, 0), (0, 1))]
    scores = {
        grid: _agreement(edges, grid)
        for grid in _card_grids(measure, area)
        if _is_worth_comparing(measure, grid, narrowest)
    }
    grids = [grid for grid, score in scores.items() if score >= _POSSIBLE]
    if grids:
        # Four by four cards also repeat two by two, so the finest multiple of the best is taken.
        columns, rows = max(grids, key=scores.__getitem__)
        grids = [grid for grid in scores if grid[0] % columns == grid[1] % rows == 0 and scores[grid] >= _FAINT]
    else:
        grids = [grid for grid in scores if _has_seams(edges, grid)]
    if not grids:
        return None
    grid = max(grids, key=math.prod)
    return Sheet.of(image, grid, _slots(area, grid), scores[grid] >= _SURE)._replace(likeness=scores[grid])


def _is_worth_comparing(measure: Measure, grid: Grid, narrowest: int) -> bool:
    """Comparing is slow, and many tiny cells are nearly always a pattern."""
    return max(grid) <= _MOST_SMALL_ACROSS or min(measure.part(1 / grid[0], 1 / grid[1]).size) >= narrowest


def _agreement(edges: Sequence[Image.Image], grid: Grid) -> float:
    across = _likeness(edges[0], grid, 0)
    return across if across < _FAINT else min(across, _likeness(edges[1], grid, 1))


def _likeness(edges: Image.Image, grid: Grid, axis: int) -> float:
    """How well the cells agree in where their edges lie along that axis, from -1 to 1."""
    side, (columns, rows) = _CELL_PIXELS, grid
    small = edges.resize((columns * side, rows * side), Image.Resampling.BOX)
    cells = {}
    for row, column in product(range(rows), range(columns)):
        cell = small.crop((column * side, row * side, (column + 1) * side, (row + 1) * side))
        # The seams alone, around an empty cell, say nothing.
        if cell.crop((1, 1, side - 1, side - 1)).getbbox() and (levels := _varying(cell, axis)).strip(levels[:1]):
            cells[row * columns + column] = levels
    # A sheet fills up from its start, though an online table keeps its last place for the back.
    places = [place for place in cells if place != columns * rows - 1]
    if len(cells) < _LEAST_CELLS or places != list(range(len(places))):
        return 0
    pairs = _neighbours(cells.keys(), grid)
    sample = list(dict.fromkeys(pairs))[:: 1 + len(pairs) // _MOST_COMPARED]
    return _mean([_correlation(cells[first], cells[second]) for first, second in sample]) if sample else 0


def _neighbours(places: Collection[int], grid: Grid) -> list[tuple[int, int]]:
    """Cells in one row or column also agree where a straight line runs through both, so these lie aslant."""
    if min(grid) == 1:
        return [(place, place + 1) for place in places if place + 1 in places]
    columns = grid[0]
    pairs = []
    for place, step in product(places, (-1, 1)):
        if 0 <= place % columns + step < columns and place + columns + step in places:
            pairs.append((place, place + columns + step))
    return pairs


def _correlation(first: bytes, second: bytes) -> float:
    """Pearson's, from sums that need no loop in Python."""
    count, sums = len(first), (sum(first), sum(second))
    squares = round(math.hypot(*first) ** 2), round(math.hypot(*second) ** 2)
    products = (sum(squares) - round(math.dist(first, second) ** 2)) / 2
    spreads = [count * square - total**2 for square, total in zip(squares, sums, strict=True)]
    return (count * products - math.prod(sums)) / math.sqrt(math.prod(spreads))


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values)


def _varying(cell: Image.Image, axis: int) -> bytes:
    """Without what is the same all along that axis, and so would agree wherever the cell were cut."""
    line = cell.resize((1, cell.height) if axis == 0 else (cell.width, 1), Image.Resampling.BOX)
    return ImageChops.subtract(cell, line.resize(cell.size, Image.Resampling.NEAREST), offset=128).tobytes()


def _has_seams(edges: Sequence[Image.Image], grid: Grid) -> bool:
    for axis, (image, count) in enumerate(zip(edges, grid, strict=True)):
        length = image.size[axis]
        lines = image.resize((length, 1) if axis == 0 else (1, length), Image.Resampling.BOX).tobytes()
        for place in (round(length * seam / count) for seam in range(1, count)):
            near = sorted(lines[place - 12 : place + 13])
            if max(lines[place - 1 : place + 2]) <= _SEAM * (near[len(near) // 2] + 2):
                return False
    return min(grid) > 1


def _by_clear_lines(image: Image.Image, measure: Measure) -> Sheet | None:
    """Cards that are few or have nothing in common still keep to their places: nothing runs from one into the next."""
    if paper_of(measure):
        return None
    grids = _card_grids(measure, _WHOLE, least=2)
    for grid in sorted(grids, key=lambda grid: (_is_upright(measure, grid), math.prod(grid)), reverse=True):
        slots = _slots(_WHOLE, grid)
        if not _ends_cleanly(image, slots[0]) or not _filled(image, slots[:1]):
            continue
        sheet = Sheet.of(image, grid, slots, is_sure=False)
        is_filled_in_order = len(sheet.cells) > 1 and sheet.cells == sheet.slots[: len(sheet.cells)]
        if is_filled_in_order and all(_ends_cleanly(image, cell) for cell in sheet.cells):
            return sheet
    return None


def _is_upright(measure: Measure, grid: Grid) -> bool:
    """If not, its cells may be the halves of upright cards, which are shaped like cards too."""
    return measure.size[0] / grid[0] < measure.size[1] / grid[1]


def _ends_cleanly(image: Image.Image, cell: Box) -> bool:
    """Whether its right and lower sides each run along bare ground, or along a change of picture."""
    left, top, right, bottom = _pixels(cell)
    strips = []
    if right < _SEARCHED:
        strips.append(image.crop((right - _BESIDE, top, right + _BESIDE, bottom)))
    if bottom < _SEARCHED:
        strips.append(
            image.crop((left, bottom - _BESIDE, right, bottom + _BESIDE)).transpose(Image.Transpose.TRANSPOSE)
        )
    return all(_is_bare(strip) or _is_a_seam(strip) for strip in strips)


def _is_bare(strip: Image.Image) -> bool:
    darkest, lightest = ImageStat.Stat(strip).extrema[0]
    return bool(lightest - darkest <= _SAME_SHADE)


def _is_a_seam(strip: Image.Image) -> bool:
    """Whether it changes down its middle far more than anywhere beside that."""
    edges = ImageChops.difference(strip, ImageChops.offset(strip, 1, 0))
    lines = edges.resize((strip.width, 1), Image.Resampling.BOX).tobytes()[1:]
    middle = lines[_BESIDE - 3 : _BESIDE + 2]
    return max(middle) == max(lines) > _SEAM * (_mean(sorted(lines)[:-3]) + 2)


def _by_its_size(image: Image.Image, measure: Measure) -> Sheet | None:
    """It states the size of several usual cards. Twice as wide and high is as likely one card at twice the dpi."""
    for grid in _card_grids(measure, _WHOLE) if measure.physical else ():
        cell = measure.part(1 / grid[0], 1 / grid[1])
        if grid != (2, 2) and cell.physical and usual_size(upright(cell.physical), 0):
            return Sheet.of(image, grid, _slots(_WHOLE, grid), is_sure=False)
    return None


def _ink(image: Image.Image) -> Image.Image:
    """White wherever it differs from its corner."""
    ground = image.tobytes()[0]
    return image.point(lambda level: 255 * (abs(level - ground) > _SAME_SHADE))


def _bands(ink: Image.Image, axis: int) -> list[tuple[float, float]]:
    """Where each wide run of printed lines starts, and its length, in shares. Labels and cut marks are narrower."""
    lines = ink.getprojection()[axis]
    bands, start = [], 0
    for is_printed, run in groupby(lines):
        length = len(list(run))
        if is_printed and length > _SEARCHED / _NARROWEST_BAND:
            bands.append((start / _SEARCHED, length / _SEARCHED))
        start += length
    return bands


def _printed_part(image: Image.Image) -> Box:
    """Within the page's margins. A line that is printed for under a tenth of its length holds only marks."""
    ink = _ink(image)
    spans = []
    for size in ((_SEARCHED, 1), (1, _SEARCHED)):
        lines = ink.resize(size, Image.Resampling.BOX).tobytes()
        printed = [index for index, level in enumerate(lines) if level > 255 / 10] or [0, _SEARCHED - 1]
        spans.append((printed[0] / _SEARCHED, (printed[-1] + 1 - printed[0]) / _SEARCHED))
    (x, width), (y, height) = spans
    return Box(x, y, width, height)


def _parted_by_gaps(image: Image.Image, measure: Measure, least: int) -> Sheet | None:
    ink = _ink(image)
    columns, rows = _bands(ink, 0), _bands(ink, 1)
    if len(columns) * len(rows) < least or not is_card_shaped(measure.part(columns[0][1], rows[0][1]).size):
        return None
    if any(abs(a[1] - b[1]) > 3 / _SEARCHED for bands in (columns, rows) for a, b in pairwise(bands)):
        return None
    cells = [Box(x, y, width, height) for (y, height), (x, width) in product(rows, columns)]
    filled = _filled(image, cells)
    # Without a frame or a ground, what is printed is smaller than its card.
    is_sure = all(_has_an_edge(ink, cell) for cell in filled)
    return Sheet((len(columns), len(rows)), cells, filled, is_sure) if len(filled) >= least else None


def _has_an_edge(ink: Image.Image, cell: Box) -> bool:
    left, top, right, bottom = _pixels(cell)
    across, down = ink.crop((left, top, right, top + 3)), ink.crop((left, top, left + 3, bottom))
    return min(_mean(across.getprojection()[0]), _mean(down.getprojection()[1])) > 0.8
