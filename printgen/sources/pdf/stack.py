"""The pages of one PDF, or of several that go together, and the ways in which they may pair up."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from printgen.sources.pdf import evidence
from printgen.sources.pdf.audit import is_empty, sorted_words
from printgen.sources.pdf.cuts import BY_OTHER_PAGES, in_reading_order, is_same_size
from printgen.sources.pdf.pairing import mirrored
from printgen.sources.pdf.pixels import Look
from printgen.sources.pdf.reading import Cut, Page
from printgen.sources.pdf.sheets import Sheet, SheetPair
from printgen.sources.pdf.surveying import Survey

# Levels by which the parts of one pattern differ at a glance.
_ONE_PATTERN = 6.0
# Millimetres by which a back's picture may reach past its front's edge.
_OVERHANG = 2.0


class Stack:
    def __init__(self, indexes: Sequence[int], pages: Sequence[Page], surveys: Sequence[Survey]) -> None:
        self.indexes = indexes
        self.pages = pages
        self._surveys = surveys
        self._sheets = {
            index: Sheet(index, pages[index], surveys[index]) for index in indexes if pages[index].has_fronts
        }

    @property
    def sheets(self) -> list[Sheet]:
        """The pages that have cuts."""
        return [self._sheets[index] for index in self.indexes if index in self._sheets]

    def leave_out(self, indexes: Sequence[int]) -> None:
        self.indexes = [index for index in self.indexes if index not in indexes]

    def alternate(self, takes_any: bool) -> list[SheetPair]:
        """A page of pieces, and then the next page. With `takes_any`, that one needs no cuts of its own."""
        pairs = []
        waiting = iter(self.indexes)
        for index in waiting:
            if index not in self._sheets or (following := next(waiting, None)) is None:
                continue
            fronts = self._sheets[index]
            if reverse := self.as_backs(following, fronts) if takes_any else self._sheets.get(following):
                pairs.append((fronts, reverse))
        return pairs

    def behind_even_pages(self) -> list[SheetPair]:
        """Each even page of pieces, and the page before it."""
        pairs = []
        for before, index in pairwise(self.indexes):
            is_even = self.pages[index].number % 2 == 0 and self.pages[before].number % 2 == 1
            fronts = self._sheets.get(index) if is_even else None
            if fronts and (reverse := self.as_backs(before, fronts)):
                pairs.append((fronts, reverse))
        return pairs

    def is_all_in(self, pairs: Sequence[SheetPair]) -> bool:
        """But for a few fronts with a blank page behind them."""
        paired = {sheet for each in pairs for sheet in each}
        left = [sheet.index for sheet in self.sheets if sheet not in paired]
        are_blank_behind = all(index + 1 in self.indexes and self.pages[index + 1].role == "off" for index in left)
        return are_blank_behind and len(left) < len(pairs)

    def halves(self) -> list[SheetPair]:
        """All the fronts, and then all the backs. None for an odd number of sheets."""
        sheets = self.sheets
        later = self.indexes[self.indexes.index(sheets[-1].index) + 1 :]
        unmarked = [index for index in later if self.pages[index].role == "whole"]
        if len(unmarked) == len(sheets):
            backs = map(self.as_backs, unmarked, sheets)
            return [(fronts, reverse) for fronts, reverse in zip(sheets, backs, strict=True) if reverse]
        return in_halves(sheets)

    def as_backs(self, index: int, fronts: Sheet) -> Sheet | None:
        """The page with its own cuts. If it has none, or only parts of pieces, it is cut behind those fronts."""
        own = self._sheets.get(index)
        if reverse := self._around_parts(own, fronts) if own else self._cut_behind(index, fronts):
            self._sheets[index] = reverse
        return self._sheets.get(index)

    def take_frameless(self) -> None:
        """Where only the pictures on a page's pieces were found, their titles may show whose backs they are."""
        for fronts, own in self.alternate(takes_any=False):
            if (reverse := self._around_parts(own, fronts)) and evidence.are_tied([(fronts, reverse)]):
                self._sheets[own.index] = reverse

    def take_patterns(self) -> None:
        """One pattern over all of a page, or one picture after every sheet, is backs with no edges to find."""
        after_sheets = [sheet for sheet in self.sheets if sheet.index + 1 in self.indexes]
        wholes = {sheet.index + 1: sheet for sheet in after_sheets if self.pages[sheet.index + 1].role == "whole"}
        is_repeated = len(wholes) > 1 and len({self._surveys[index].pixels for index in wholes}) == 1
        for index, fronts in wholes.items():
            if reverse := self._cut_behind(index, fronts):
                first = reverse.first_look
                looks = reverse.looks.values()
                is_even = all(first.distance(look) < _ONE_PATTERN for look in looks) and not _says_much(looks)
                is_pattern = is_even and len(reverse.filled) == len(fronts.page.cuts) > 1
                if is_repeated or is_pattern or reverse.says_backs:
                    self._sheets[index] = _Labelled(index, reverse.page, reverse.survey)

    def _around_parts(self, own: Sheet, fronts: Sheet) -> Sheet | None:
        """The page cut behind those fronts, if each of its own cuts is only a part of one of those."""
        if own.has_size_of(fronts) or evidence.can_back(fronts, own):
            return None
        reverse = self._cut_behind(own.index, fronts)
        pieces = [cut.box.grown(_OVERHANG) for cut in reverse.page.pieces] if reverse else []
        are_parts = all(any(piece.contains(part.box) for piece in pieces) for part in own.page.pieces)
        return reverse if are_parts else None

    def _cut_behind(self, index: int, fronts: Sheet) -> Sheet | None:
        page, survey = self.pages[index], self._surveys[index]
        if not is_same_size(page.size, fronts.page.size, 2):
            return None
        is_tinted = survey.pixels.inked == survey.whole
        behind = []
        for front in fronts.page.cuts:
            shape = "rect" if front.shape == "path" else front.shape
            cut = Cut(mirrored(front.box, page.size, "across"), shape, front.radius)
            behind.append(replace(cut, is_on=is_tinted or not is_empty(survey, cut)))
        cuts = in_reading_order(behind)
        if not any(cut.is_on for cut in cuts) or len(sorted_words(survey, cuts).sliced) > len(cuts):
            return None
        # The pattern runs on past the cuts on purpose.
        page = replace(page, role="fronts", cuts=cuts, found_by=BY_OTHER_PAGES, carried=None, is_confirmed=True)
        return Sheet(index, page, survey)


def _says_much(looks: Iterable[Look]) -> bool:
    """Cards of small print look alike at a glance, but a pattern has only a few words, over and over."""
    words = [word for look in looks for word in look.words]
    return len(set(words)) > len(words) / 4


class _Labelled(Sheet):
    says_backs = True


def in_halves(sheets: Sequence[Sheet], is_reversed: bool = False) -> list[SheetPair]:
    """A printer that is fed by hand takes the backs in reverse."""
    half, odd = divmod(len(sheets), 2)
    backs = sheets[half:][:: -1 if is_reversed else 1]
    return [] if odd else list(zip(sheets[:half], backs, strict=True))


def served(sheets: Sequence[Sheet], backs: Sequence[Sheet]) -> list[SheetPair]:
    """Backs serve the fronts before them: page by page if there are as many, or else those of their size."""
    runs = [list(run) for _, run in groupby(sheets, lambda sheet: sheet in backs)]
    if len(runs) < 2:
        return []
    if sheets[0] in backs and sheets[-1] not in backs:
        runs = [run for index in range(0, len(runs), 2) for run in (runs[index + 1], runs[index])]
    elif sheets[0] in backs:
        runs = runs[1:]
    if len(backs) == 1 and len(runs) == 3:
        runs = [runs[0] + runs[2], runs[1]]
    pairs: list[SheetPair] = []
    for fronts, reverses in zip(runs[::2], runs[1::2], strict=False):
        if len(fronts) == len(reverses):
            pairs += zip(fronts, reverses, strict=True)
            continue
        waiting = list(reverses)
        for sheet in fronts:
            fitting = (each for each in waiting if sheet.has_size_of(each) or evidence.can_back(sheet, each))
            if reverse := next(fitting, None):
                pairs.append((sheet, reverse))
                if len(waiting) > 1 and not reverse.is_all_alike:
                    waiting.remove(reverse)
    return pairs


def spare(backs: Sequence[Sheet], pairs: Sequence[SheetPair]) -> list[Sheet]:
    """Pages of backs that serve no fronts, and are no mere copies of one that does."""
    used = [reverse for _, reverse in pairs]
    unused = [sheet for sheet in backs if sheet not in used]
    if backs[0] in unused and not all(sheet.is_page_of(backs[0].first_look) for sheet in backs):
        # Backs may come before their fronts, and then each page would get the wrong ones.
        return unused
    return [sheet for sheet in unused if not any(sheet.is_page_of(other.first_look) for other in used)]


def fronts_first(pairs: list[SheetPair]) -> list[SheetPair]:
    """Some makers put the back first. It is then the side that has one design, or only a few."""
    if not pairs or len({reverse for _, reverse in pairs}) < len(pairs):
        return pairs
    firsts, seconds = zip(*pairs, strict=True)
    if sum(len(sheet.filled) for sheet in firsts) < 2 or any(sheet.says_backs for sheet in seconds):
        return pairs
    is_first_shared = all(sheet.is_page_of(firsts[0].first_look) for sheet in firsts)
    is_second_shared = all(sheet.is_page_of(seconds[0].first_look) for sheet in seconds)
    if is_second_shared:
        return pairs
    alike = [sum(len(sheet.filled) > 2 and sheet.is_all_alike for sheet in side) for side in (firsts, seconds)]
    is_mostly_shared = 2 * alike[0] >= len(pairs) and not alike[1]
    are_backs_first = is_first_shared or is_mostly_shared or evidence.has_few_designs(firsts, seconds)
    return turned_over(pairs) if are_backs_first else pairs


def turned_over(pairs: Sequence[SheetPair]) -> list[SheetPair]:
    return [(second, first) for first, second in pairs]
