"""What a PDF holds beside its pieces: rules and boards, which print uncut, and the labels of its sheets."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import PurePath

from printgen.base.geometry import Box
from printgen.sources.pdf.audit import Sorted, word_count
from printgen.sources.pdf.cuts import LONGEST_TILE, area_of, around, clusters, is_same_size, margin_around
from printgen.sources.pdf.drawing import Word
from printgen.sources.pdf.reading import Page
from printgen.sources.pdf.surveying import Survey

# More words than a sheet's title and its advice on printing have.
PROSE_WORDS = 80
# A heading and a footer may be set in the pieces' own type.
_LINES_OF_LABELS, _WORDS_OF_A_LABEL = 4, 8
_ONE_LINE = 2.0
# Of the inked part of a page. With pictures over more of it, it is a board whatever it says.
_MOSTLY_PICTURE = 0.6
# Art that comes nearer to the paper's edge was never going to print at its true size.
_UNPRINTABLE = 2.0
_AIR = 1.0
_SAYS_BOARD = re.compile(
    r"(?i)\b(?:(?:game|player)?boards?(?! ?game)|playmat|map|tabuleiro|tablero|plateau|spielbrett|spielplan)\b"
)
_SAYS_PIECES = re.compile(r"(?i)card|cart[ae]|karte|tile|token|piece|counter|marker")
# A little over US Legal.
_LONGEST_PAPER = 360.0


class Furniture:
    """What stands in the margins of many pages, such as a logo or a copyright notice."""

    def __init__(
        self, surveys: Sequence[Survey], strays: Mapping[int, Sequence[Box]], loose: Mapping[int, Sequence[Word]]
    ) -> None:
        # Copies of a page vouch for nothing on it.
        distinct = {surveys[index].pixels: words for index, words in loose.items()}
        self._loose = Counter(word for words in distinct.values() for word in set(words))
        self._strays = [boxes for boxes in strays.values() if boxes]
        self._sheets = len(strays)
        self._surveys = surveys

    def unexplained(self, strays: Sequence[Box]) -> list[Box]:
        return [box for box in strays if self._pages_with(box) < max(2, self._sheets / 3)]

    def lost_text(self, page: Page, words: Sorted) -> list[Box]:
        """What is in no piece and isn't carried over, if that is more than a sheet's labels."""
        left = [word for word in words.loose if not (page.carried and page.carried.overlaps(word.box))]
        own = [word for word in left if self._loose[word] < 2]
        if not own:
            return []
        if word_count(own) >= PROSE_WORDS:
            return [word.box for word in own]
        styles = {word.style for inside in words.inside for word in inside}
        alike = [word for word in own if word.style in styles]
        block = around(cut.box for cut in page.cuts)
        among = [word for word in alike if block.contains(word.box)]
        lines = clusters((word.box.center[word.turn % 180 == 0] for word in alike), _ONE_LINE)
        is_more = word_count(among if len(lines) <= _LINES_OF_LABELS else alike) >= _WORDS_OF_A_LABEL
        return [word.box for word in alike] if is_more else []

    def prose(self, page: Survey, loose: Sequence[Word], pieces: Sequence[Box]) -> Box | None:
        """Around the rules that share a page with pieces."""
        if word_count(loose) < PROSE_WORDS:
            return None
        own = [word for word in loose if self._words[word] == 1]
        if word_count(own) < PROSE_WORDS:
            return None
        box = prose_beside(own, pieces)
        return box and box.grown(_AIR).shared_with(page.whole)

    @cached_property
    def _words(self) -> Counter[Word]:
        """On how many pages each stands, at that very place."""
        return Counter(word for page in self._surveys for word in set(page.words))

    def _pages_with(self, box: Box) -> int:
        def is_there(other: Box) -> bool:
            return is_same_size(box.size, other.size, 3) and is_same_size(box.center, other.center, 3)

        return sum(any(map(is_there, boxes)) for boxes in self._strays)


def prose_beside(words: Sequence[Word], pieces: Sequence[Box]) -> Box | None:
    """Around the words on the side of the pieces that has most. None if they are spread among the pieces."""
    block = around(pieces)
    sides = (
        [word.box for word in words if word.box.bottom <= block.y],
        [word.box for word in words if word.box.y >= block.bottom],
        [word.box for word in words if word.box.right <= block.x],
        [word.box for word in words if word.box.x >= block.right],
    )
    fullest = max(sides, key=len)
    return around(fullest) if len(fullest) >= 0.9 * len(words) else None


def is_prose(page: Survey) -> bool:
    if not page.pixels.inked:
        return False
    pictures = sum(area_of(panel.box) for panel in page.panels if panel.kind == "picture")
    is_a_picture = pictures >= _MOSTLY_PICTURE * area_of(page.pixels.inked)
    has_shapes = any(panel.kind != "blank" for panel in page.panels)
    is_only_text = bool(page.words) and not has_shapes and all(line.is_edge for line in page.lines)
    return is_only_text or (word_count(page.words) >= PROSE_WORDS and not is_a_picture)


def whole(page: Page, survey: Survey) -> Page:
    """The page, to print uncut. A blank one is left out."""
    if not survey.pixels.inked:
        return replace(page, role="off", carried=None)
    carried = survey.pixels.inked.grown(_AIR).shared_with(survey.whole)
    is_to_the_edge = margin_around(survey.pixels.inked, survey.whole) < _UNPRINTABLE
    may_shrink = is_prose(survey) or (is_to_the_edge and max(survey.size) < _LONGEST_PAPER)
    return replace(page, role="whole", carried=carried, may_shrink=may_shrink)


def names_a_board(file: str) -> bool:
    """Such as Board_A3.pdf, but not board-game.pdf or board-and-tokens.pdf."""
    name = " ".join(re.findall(r"[^\W\d_]+", PurePath(file).stem))
    return bool(_SAYS_BOARD.search(name)) and not _SAYS_PIECES.search(name)


def is_a_sheet(survey: Survey) -> bool:
    """Whether it is of ordinary paper, which no piece can fill and still keep out of a printer's margin."""
    return LONGEST_TILE < max(survey.size) < _LONGEST_PAPER


def as_a_sheet(page: Page, survey: Survey) -> Page:
    """A page that is written on stays on one sheet, where a board would be split to keep its size."""
    page = whole(replace(page, cuts=(), found_by=""), survey)
    return replace(page, may_shrink=page.may_shrink or max(survey.size) < _LONGEST_PAPER)
