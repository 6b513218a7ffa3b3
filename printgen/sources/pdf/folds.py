"""Sheets that are folded in half and glued, so that the backs on one half meet the fronts on the other."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from printgen.base.geometry import Box
from printgen.sources.pdf.cuts import SAME, around, is_same_size
from printgen.sources.pdf.likeness import differ_in_kind
from printgen.sources.pdf.pairing import across_the_fold
from printgen.sources.pdf.pixels import Look, are_alike
from printgen.sources.pdf.reading import MIRRORINGS, Flip, Page
from printgen.sources.pdf.sheets import Sheet

_ASKEW = 3.0
# How much wider a fold's gutter is than those between cards, at the least.
_WIDER = 2.0
_SAYS_FOLD = re.compile(r"(?i)\W*(?:fold|foldline|falten|falz|knicken|plier|pli|doblar|piegare|vouwen)\W*")
# How far from its line a fold's label may stand.
_LABEL_REACH = 25.0


@dataclass(frozen=True)
class Fold:
    sheet: Sheet
    # `across` if its line runs down the page, between a left and a right half.
    flip: Flip
    # Each cut of the left or upper half, and the one that it meets.
    pairs: dict[int, int]

    @cached_property
    def signs(self) -> int:
        """Two or more leave no doubt."""
        is_marked = self._is_ruled() or self._is_dashed()
        is_parted = is_marked or self._has_wide_gutter()
        has_backs = is_parted and self._has_two_kinds()
        return is_marked + has_backs + self._has_a_half_upside_down() + 2 * self._is_labelled()

    @cached_property
    def halves(self) -> tuple[list[Look], list[Look]]:
        looks = self.sheet.looks
        first = [looks[number] for number in self.pairs if number in looks]
        return first, [looks[number] for number in self.pairs.values() if number in looks]

    @property
    def gutter(self) -> float:
        return 2 * (self._place - around(self._boxes(self.pairs)).right)

    def folded(self) -> Page:
        """The fronts are on the left or at the top, unless that half is all one design."""
        page = self.sheet.page
        is_swapped = list(map(_is_one_design, self.halves)) == [True, False]
        cuts = list(page.cuts)
        for first, second in self.pairs.items():
            front, back = (second, first) if is_swapped else (first, second)
            # A blank front may have a back.
            cuts[front] = replace(cuts[front], is_on=cuts[front].is_on or cuts[back].is_on)
        return replace(page, role="fold", flip=self.flip, is_swapped=is_swapped, cuts=tuple(cuts))

    @cached_property
    def _block(self) -> Box:
        return around(self._boxes(range(len(self.sheet.page.cuts))))

    @property
    def _place(self) -> float:
        return self._block.center[0]

    def _along(self, box: Box) -> Box:
        """Turned so that the fold runs down it."""
        return box if self.flip == "across" else box.transposed()

    def _boxes(self, numbers: Collection[int]) -> list[Box]:
        return [self._along(self.sheet.page.cuts[number].box) for number in numbers]

    def _is_on_the_fold(self, line: Box) -> bool:
        return not line.width and abs(line.x - self._place) < _ASKEW

    def _is_ruled(self) -> bool:
        """A line in the middle of every gutter is one to cut along."""
        boxes = self._boxes(range(len(self.sheet.page.cuts)))
        in_gutters = []
        for line in (self._along(line.box) for line in self.sheet.survey.lines):
            is_long = line.height > self._block.height / 2 or line.width > self._block.width / 2
            if is_long and self._block.grown(-SAME).overlaps(line.grown(0.01)):
                reach = line.grown(SAME)
                if not any(map(reach.overlaps, boxes)):
                    in_gutters.append(line)
        return bool(in_gutters) and all(map(self._is_on_the_fold, in_gutters))

    def _is_dashed(self) -> bool:
        """Only the fold is, of the lines as long as it."""
        lines = [self._along(line.box) for line in self.sheet.survey.lines if line.is_dashed and not line.is_edge]
        long_ones = [line for line in lines if max(line.size) > min(self._block.size) / 2]
        return bool(long_ones) and all(map(self._is_on_the_fold, long_ones))

    def _is_labelled(self) -> bool:
        labels = (self._along(word.box) for word in self.sheet.words.loose if _SAYS_FOLD.fullmatch(word.text))
        return any(abs(label.center[0] - self._place) < _LABEL_REACH for label in labels)

    def _has_wide_gutter(self) -> bool:
        gaps = [0.0]
        half = self._boxes(self.pairs)
        for boxes in (half, [box.transposed() for box in half]):
            gaps += [second.x - first.right for first, second in pairwise(sorted(boxes))]
        return self.gutter >= max(gaps) + _WIDER

    def _has_a_half_upside_down(self) -> bool:
        cuts = self.sheet.page.cuts
        turns = [(cuts[first].turn, cuts[second].turn) for first, second in self.pairs.items()]
        known = [(first - second) % 360 for first, second in turns if first is not None and second is not None]
        return bool(known) and set(known) == {180}

    def _has_two_kinds(self) -> bool:
        first, second = self.halves
        if _is_one_design(first) != _is_one_design(second):
            return True
        return len(first) == len(second) > 2 and differ_in_kind(first, second)


def _is_one_design(looks: list[Look]) -> bool:
    return len(looks) > 1 and are_alike(looks)


def folds_of(sheet: Sheet) -> list[Fold]:
    """Those that bring every piece onto another of its size, the likeliest first."""
    cuts = sheet.page.cuts
    folds = []
    for flip in MIRRORINGS:
        pairs = across_the_fold(sheet.page, flip)
        are_equal = all(
            is_same_size(cuts[first].box.size, cuts[second].box.size, 1.5) for first, second in pairs.items()
        )
        if are_equal and 2 * len(pairs) == len(cuts):
            folds.append(Fold(sheet, flip, pairs))
    return sorted(folds, key=lambda fold: (fold.signs, fold.gutter), reverse=True)
