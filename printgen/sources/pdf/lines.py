"""Cards between cut marks, or between lines that are ruled across the page."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from statistics import fmean
from typing import NamedTuple

from printgen.base import limits
from printgen.base.geometry import Box
from printgen.sources.pdf.cuts import BY_LINES, BY_MARKS, ONE_DECK, SAME, Guess, clusters
from printgen.sources.pdf.drawing import SMALLEST_PIECE, Line
from printgen.sources.pdf.surveying import Survey

# Lines closer than this are one cut, drawn twice.
_ONE_CUT = 0.45
# How far a mark reaches past the cards, at the least.
_OVERHANG = 0.7
# From each side of the page. Further in lie only the lines on the cards.
_MOST_ROWS = 6
# A gutter is narrower than this share of a card.
_WIDEST_GUTTER = 0.45
# Of the paper, a little over half an inch.
_WIDEST_MARGIN = 14.0

Span = tuple[float, float]


class _Comb(NamedTuple):
    """Parallel lines that all reach equally far towards one side of the page, as a row of cut marks does."""

    # The stretches between them that are cards and not gutters.
    cards: tuple[Span, ...]
    start: float
    end: float

    def overhang(self, crossing: "_Comb") -> float:
        return max(crossing.cards[0][0] - self.start, self.end - crossing.cards[-1][1])


def by_marks(page: Survey) -> Iterator[Guess]:
    """Lines that reach out past the cards."""
    lines = [line for line in page.lines if not line.is_edge]
    for columns, rows in _crossing_combs(lines):
        if min(columns.overhang(rows), rows.overhang(columns)) >= _OVERHANG:
            yield Guess.of(_slots(columns, rows), BY_MARKS)


def by_lines(page: Survey) -> Iterator[Guess]:
    """A table's lines, which end at its edge. Where cards fill the page, its own edges need no line."""
    width, height = page.size
    page_edges = [Line(x, 0, height, True, True) for x in (0, width)]
    page_edges += [Line(y, 0, width, False, True) for y in (0, height)]
    for lines in (page.lines, [*_to_the_edges(page), *page_edges]):
        for columns, rows in _crossing_combs(lines):
            slots = _slots(columns, rows)
            if _spans(columns, rows) and _spans(rows, columns) and slots != [page.whole]:
                yield Guess.of(slots, BY_LINES)


def _to_the_edges(page: Survey) -> list[Line]:
    """Lines that part the whole page both ways stop short of its edges, where no printer reaches."""
    width, height = page.size
    extended = {}
    for line in page.lines:
        length = height if line.is_upright else width
        if not line.is_edge and line.start <= _WIDEST_MARGIN and line.end >= length - _WIDEST_MARGIN:
            extended[line] = line._replace(start=0, end=length)
    if len({line.is_upright for line in extended}) < 2:
        return list(page.lines)
    return [extended.get(line, line) for line in page.lines]


def _spans(comb: _Comb, crossing: _Comb) -> bool:
    return comb.start <= crossing.cards[0][0] + SAME and comb.end >= crossing.cards[-1][1] - SAME


def _crossing_combs(lines: Sequence[Line]) -> Iterator[tuple[_Comb, _Comb]]:
    upright = _combs([line for line in lines if line.is_upright])
    level = _combs([line for line in lines if not line.is_upright])
    for columns, rows in product(upright, level):
        if len(columns.cards) * len(rows.cards) <= limits.PDF_CARDS_PER_PAGE:
            yield columns, rows


def _slots(columns: _Comb, rows: _Comb) -> list[Box]:
    pairs = product(columns.cards, rows.cards)
    return [Box(left, top, right - left, bottom - top) for (left, right), (top, bottom) in pairs]


def _combs(lines: Sequence[Line]) -> list[_Comb]:
    """From the outermost inwards."""
    combs = []
    for sign in (1, -1):
        by_reach: dict[float, list[Line]] = {}
        for line in lines:
            by_reach.setdefault(min(sign * line.start, sign * line.end), []).append(line)
        found = []
        for reaches in clusters(by_reach, SAME):
            row = [line for reach in reaches for line in by_reach[reach]]
            if comb := _comb(row, lines):
                found.append(comb)
            if len(found) == _MOST_ROWS:
                break
        combs += found
    return list(dict.fromkeys(combs))


def _comb(row: list[Line], lines: Sequence[Line]) -> _Comb | None:
    places = [fmean(cluster) for cluster in clusters({line.place for line in row}, _ONE_CUT)]
    if not (cards := _card_spans(places)):
        return None
    # Marks on the far side of the page continue the same cuts.
    first_cut = cards[0][0]
    whole = [*row, *(line for line in lines if abs(line.place - first_cut) <= _ONE_CUT)]
    return _Comb(cards, min(line.start for line in whole), max(line.end for line in whole))


def _card_spans(places: list[float]) -> tuple[Span, ...]:
    """None, unless the cuts make cards of one length with nothing but gutters between them."""
    spans = [(start, end) for start, end in pairwise(places) if end - start >= SMALLEST_PIECE]
    if not spans:
        return ()
    coverage: Counter[float] = Counter()
    for lengths in clusters((end - start for start, end in spans), ONE_DECK):
        coverage[fmean(lengths)] = round(sum(lengths))
    ((length, _),) = coverage.most_common(1)
    cards = tuple((start, end) for start, end in spans if abs(end - start - length) <= ONE_DECK)
    if any(end - start > _WIDEST_GUTTER * length for start, end in set(spans).difference(cards)):
        return ()
    return cards
