"""Ruled tables that are not to be cut along their lines: bingo cards, score sheets, calendars and boards."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, groupby, pairwise, product
from statistics import median

from printgen.base.geometry import Box
from printgen.sources.pdf.cuts import (
    BY_PAGE,
    BY_SPACING,
    SMALLEST_CARD,
    Guess,
    around,
    by_size,
    gap_between,
    grid_of,
    is_named_size,
    is_same_size,
)
from printgen.sources.pdf.drawing import Word
from printgen.sources.pdf.likeness import A_COPY, some
from printgen.sources.pdf.pixels import Look, Pixels, blobs, edges_of, profile
from printgen.sources.pdf.reading import Cut
from printgen.sources.pdf.surveying import Survey
from printgen.sources.pdf.uncut import is_prose

_NAMES_A_TABLE = re.compile(r"(?i)bingo|tombola|housie|sudoku|calendar|score ?(?:sheet|card|pad)")
_FEWEST_IN_A_ROW = 3
_FEWEST_CELLS = _FEWEST_IN_A_ROW**2
# Millimetres: between the cells of one table, the least between its lines, and how far above it its headings stand.
_WIDEST_GAP, _LOWEST_ROW, _HEADING_REACH = 3.0, 4.0, 12.0
# Millimetres. Cells whose shorter side is longer are cards, whatever the game is called.
_LARGEST_CELL = 50.0
# The share of a table's width or height that one of its lines runs along.
_RULED = 0.85
# The share of a cell that is ink, at most, where it has only writing on bare paper.
_BARE = 0.35
_PAGES_SAMPLED, _MOST_COMPARED = 3, 50


@dataclass(frozen=True, eq=False)
class Table:
    page: Survey
    # In reading order.
    cells: Sequence[Box]

    @cached_property
    def box(self) -> Box:
        return around(self.cells)

    @cached_property
    def looks(self) -> list[Look]:
        """Of its first cells that have something in them."""
        inner = [cell.grown(-min(cell.size) / 8) for cell in self.cells[:_MOST_COMPARED]]
        filled = [cell for cell in inner if self.page.pixels.detail_in(cell)]
        return [self.page.pixels.look(cell, self._words_in(cell)) for cell in filled]

    @cached_property
    def is_varied(self) -> bool:
        """Tokens come in copies, and the cells of a bingo card don't."""
        copies = sum(any(_is_a_copy(look, other) for other in self.looks[:at]) for at, look in enumerate(self.looks))
        return copies <= len(self.looks) // 10

    @property
    def is_bare(self) -> bool:
        ink = self.page.pixels.ink().crop(self.page.pixels.edges(self.box))
        return ink.histogram()[-1] < _BARE * ink.width * ink.height

    @cached_property
    def first_row(self) -> list[Box]:
        return [cell for cell in self.cells if cell.y < self.cells[0].center[1]]

    @cached_property
    def has_heading_row(self) -> bool:
        """Whether its first row has words, and is the only one of another height."""
        heights = [cell.height for cell in self.cells[len(self.first_row) :]]
        is_odd = self.cells[0].height < 0.8 * min(heights) < max(heights) < 1.1 * min(heights) + 1
        return is_odd and bool(self._words_in(around(self.first_row)))

    @property
    def is_named(self) -> bool:
        """By its file, its heading, or a letter in each cell of its first row."""
        top = self.cells[0].bottom if self.has_heading_row else self.cells[0].y
        heading = [word.text for word in self.page.words if word.box.bottom <= top]
        letters = "".join(word.text for word in self._words_in(around(self.first_row)))
        names = " ".join([self.page.file, *heading, "".join(heading[-_FEWEST_CELLS:])])
        is_small = median(min(cell.size) for cell in self.cells) < _LARGEST_CELL
        return is_small and bool(_NAMES_A_TABLE.search(names) or _NAMES_A_TABLE.fullmatch(letters))

    @property
    def has_column_headings(self) -> bool:
        """Words of its own above each column."""
        strips = [Box(cell.x, cell.y - _HEADING_REACH, cell.width, _HEADING_REACH) for cell in self.first_row]
        headings = [self._words_in(strip) for strip in strips]
        if not all(headings[1:]) or 2 * len({own[0].text for own in headings[1:]}) < len(headings):
            return False
        # One long title runs on from column to column.
        gaps = (gap_between(left[-1].box, right[0].box) for left, right in pairwise(headings[1:]))
        return min(gaps, default=0) > _LOWEST_ROW

    def _words_in(self, box: Box) -> list[Word]:
        return [word for word in self.page.words if box.contains(Box(*word.box.center, 0, 0))]


@dataclass(frozen=True)
class Tables:
    # The places of the pages that stay whole.
    pages: Collection[int]
    # Some are plainly what is played with. Otherwise they may be only lists.
    are_pieces: bool


def may_be_cells(guess: Guess) -> bool:
    """Marks, a few large shapes or a usual size of card leave no doubt where to cut."""
    if guess.is_exact or guess.found_by == BY_PAGE:
        return False
    common = guess.commonest
    is_card = is_named_size(common[0].box.size, 0.3) and min(common[0].box.size) > SMALLEST_CARD
    return len(guess.cuts) >= _FEWEST_CELLS and not is_card


def tables_among(surveys: Sequence[Survey], guesses: dict[int, Guess | None]) -> Tables:
    """`guesses` are the best for the pages that may have tables."""
    by_page = {index: _tables_on(surveys[index], guess) for index, guess in guesses.items()}
    by_page = {index: tables for index, tables in by_page.items() if tables}
    sample = [table for tables in list(by_page.values())[:_PAGES_SAMPLED] for table in tables]
    shuffled = sample[:1] if _are_shuffled(sample[: 2 * _PAGES_SAMPLED]) else []
    plain = [table for tables in by_page.values() for table in tables[:1] if table.is_named or _stand_apart(tables)]
    models = some([*shuffled, *plain])
    pages = set()
    for index, tables in by_page.items():
        # A last page may hold only one.
        is_plain = tables[0] in plain or any(_are_alike(table, model) for table, model in product(tables, models))
        if is_plain or any(table.has_heading_row or table.has_column_headings for table in tables):
            pages.add(index)
    return Tables(pages, bool(models) or not all(is_prose(surveys[index]) for index in pages))


def _tables_on(page: Survey, guess: Guess | None) -> list[Table]:
    blocks = list(_ruled_blocks(page.pixels))
    if not blocks and guess and guess.found_by != BY_SPACING and may_be_cells(guess):
        blocks = list(_blocks_of_shapes(guess))
    return [Table(page, cells) for cells in blocks]


def _ruled_blocks(pixels: Pixels) -> Iterator[list[Box]]:
    """By the pixels, as a table may be drawn as lines, as boxes or in a picture."""
    for blob in blobs(pixels.ink()):
        edges = edges_of(blob)
        box = pixels.box(edges)
        if min(box.size) < _FEWEST_IN_A_ROW * _LOWEST_ROW:
            continue
        detail = pixels.detail().crop(pixels.edges(box.grown(1 / pixels.per_mm)))
        columns = _between_lines(profile(detail, True), box.x, box.width)
        rows = _between_lines(profile(detail, False), box.y, box.height)
        if min(len(columns), len(rows)) >= _FEWEST_IN_A_ROW:
            yield [Box(x, y, width, height) for (y, height), (x, width) in product(rows, columns)]


def _between_lines(shares: Sequence[float], start: float, length: float) -> list[tuple[float, float]]:
    """The start and length of each column or row. A heading inside the frame shortens the lines under it."""
    least = _RULED * max(sorted(shares)[-2 * _FEWEST_IN_A_ROW :][0], _RULED)
    pixel = length / len(shares)
    spans = []
    for is_line, run in groupby(range(len(shares)), lambda at: shares[at] >= least):
        places = list(run)
        if not is_line and len(places) * pixel >= _LOWEST_ROW:
            spans.append((start + places[0] * pixel, len(places) * pixel))
    return spans


def _blocks_of_shapes(guess: Guess) -> Iterator[list[Box]]:
    """Cells that each have their own outline, a little apart."""
    blocks: list[list[Cut]] = []
    for cut in max(by_size(guess.cuts), key=len):
        near = [block for block in blocks if any(gap_between(cut.box, other.box) <= _WIDEST_GAP for other in block)]
        blocks = [block for block in blocks if block not in near]
        blocks.append([*(other for block in near for other in block), cut])
    for block in blocks:
        columns, rows = grid_of(block)
        if min(columns, rows) >= _FEWEST_IN_A_ROW and len(block) >= columns * rows - 1:
            yield [cut.box for cut in guess.cuts if cut in block]


def _stand_apart(tables: Sequence[Table]) -> bool:
    """Pieces that are to be cut apart lie in one block. Several blocks of writing are several pieces."""
    has_twins = any(_are_alike(first, second) for first, second in combinations(tables, 2))
    return has_twins and all(table.is_bare and table.is_varied for table in tables[:2])


def _are_alike(first: Table, second: Table) -> bool:
    return len(first.cells) == len(second.cells) and is_same_size(first.box.size, second.box.size, 2)


def _is_a_copy(first: Look, second: Look) -> bool:
    """In a picture of a table, one number looks much like another."""
    return first.is_like(second) and (bool(first.text) or first.distance(second) < 2 * A_COPY)


def _are_shuffled(tables: Sequence[Table]) -> bool:
    """Whether each is another draw from one stock. A deck that is printed twice keeps its order, or mirrors it."""
    if len(tables) < _FEWEST_IN_A_ROW or not all(_are_alike(tables[0], table) and table.is_varied for table in tables):
        return False
    for first, second in pairwise(tables):
        places = [at for look in second.looks for at, other in enumerate(first.looks) if _is_a_copy(look, other)]
        in_order = sum(abs(later - earlier) == 1 for earlier, later in pairwise(places))
        if len(places) < 3 or 2 * in_order >= len(places):
            return False
    return True
