"""What a person can change in a reading. Each function gives a new one; `reviewed` then says what is still open.

Anything else, such as a cut's shape or turn, is changed in the data itself before `reviewed`.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from printgen.base import limits, paths
from printgen.base.geometry import Box, Size
from printgen.base.problems import Fault, LimitFault
from printgen.sources.pdf import uncut
from printgen.sources.pdf.audit import is_empty
from printgen.sources.pdf.by_hand import audit_by_hand
from printgen.sources.pdf.cuts import BY_HAND, BY_STATEMENT, in_reading_order, margin_around
from printgen.sources.pdf.grids import spread
from printgen.sources.pdf.pairing import mirrored, pair
from printgen.sources.pdf.reading import Cut, Flip, Page, PdfReading, Question, Role, Shape, Topic
from printgen.sources.pdf.surveying import Survey

NOTHING_ON = "nothing on {pages} is switched on"
_MOST_STATED = 10 * limits.PDF_CARDS_PER_PAGE
NO_CUTS = "there are no cuts on {pages}"


def grid(area: Box, columns: int, rows: int, gap: Size = (0, 0), shape: Shape = "rect", bleed: float = 0) -> list[Cut]:
    """Cuts that fill the area, with those gaps between them."""
    if min(columns, rows) < 1:
        raise Fault("a grid needs a column and a row")
    size = (area.width + gap[0]) / columns - gap[0], (area.height + gap[1]) / rows - gap[1]
    return [Cut(box, shape, bleed=bleed) for box in spread(area, (columns, rows), size)]


def with_cuts(
    reading: PdfReading, surveys: Sequence[Survey], indexes: Iterable[int], cuts: Sequence[Cut], flip: Flip = "same"
) -> PdfReading:
    """Those pages get these cuts in place of their own, mirrored by `flip`. Empty ones are switched off."""
    for index in indexes:
        page = _page_at(reading, index)
        placed = [replace(cut, box=mirrored(cut.box, page.size, flip), back=None) for cut in cuts]
        _check_cuts(placed, page)
        ordered = in_reading_order(replace(cut, is_on=not is_empty(surveys[index], cut)) for cut in placed)
        if page.role in ("whole", "off"):
            page = replace(page, role="fronts", carried=None)
        page = replace(page, cuts=ordered, found_by=BY_HAND, is_confirmed=False)
        reading = _with_page(_without_links_to(reading, index), index, page, "cuts")
    return reading


def with_cut(reading: PdfReading, index: int, number: int, cut: Cut) -> PdfReading:
    """One cut moved, reshaped, turned, switched on or off, or given a back. A `number` past the last adds it."""
    page = _page_at(reading, index)
    cuts = (*page.cuts[:number], cut, *page.cuts[number + 1 :])
    if page.role in ("whole", "off"):
        page = replace(page, role="fronts", carried=None)
    is_moved = not any((cut.box, cut.shape) == (other.box, other.shape) for other in page.cuts)
    if not is_moved:
        return replace(reading, pages=_replaced(reading.pages, index, replace(page, cuts=cuts)))
    return _with_page(reading, index, replace(page, cuts=cuts, found_by=BY_HAND, is_confirmed=False), "cuts")


def with_role(reading: PdfReading, surveys: Sequence[Survey], indexes: Iterable[int], role: Role) -> PdfReading:
    """A page keeps its cuts whatever its role, so that the change can be undone."""
    for index in indexes:
        page = _page_at(reading, index)
        if role == "whole":
            page = uncut.whole(page, surveys[index])
        else:
            page = replace(page, role=role, carried=None if page.role == "whole" else page.carried)
        reading = _with_page(reading, index, page, "backs")
        if role in ("whole", "off"):
            reading = _with_page(reading, index, page, "cuts")
    return reading


def with_backs(reading: PdfReading, fronts: Iterable[int], back_page: int | None, flip: Flip = "across") -> PdfReading:
    """Those pages have their backs on `back_page`, or none. A page of backs with no cuts gets its fronts'."""
    for index in fronts:
        page = _page_at(reading, index)
        if index == back_page:
            raise Fault("a page can't hold its own backs", "make it a fold")
        cuts = tuple(replace(cut, back=None) for cut in page.cuts)
        page = replace(page, role="fronts", cuts=cuts, back_page=back_page, flip=flip)
        reading = _with_page(reading, index, page, "backs")
        if back_page is not None:
            reverse = _page_at(reading, back_page)
            behind = (replace(cut, box=mirrored(cut.box, reverse.size, flip), turn=None) for cut in cuts)
            reverse = replace(reverse, role="backs", cuts=reverse.cuts or in_reading_order(behind), carried=None)
            reading = _with_page(reading, back_page, reverse, "backs")
    return reading


def with_fold(reading: PdfReading, indexes: Iterable[int], flip: Flip, is_swapped: bool = False) -> PdfReading:
    """`across` folds along a line that runs down the page."""
    for index in indexes:
        page = replace(_page_at(reading, index), role="fold", flip=flip, is_swapped=is_swapped, back_page=None)
        reading = _with_page(reading, index, page, "backs")
    return reading


def confirmed(reading: PdfReading, question: Question) -> PdfReading:
    """The person says that the best guess is right. Fronts and backs that don't meet stay a question."""
    for index in question.pages:
        page = _page_at(reading, index)
        page = replace(page, is_confirmed=page.is_confirmed or question.topic == "cuts")
        reading = _with_page(reading, index, page, question.topic)
    return reading


def reviewed(reading: PdfReading, surveys: Sequence[Survey]) -> PdfReading:
    """With the questions that are open now: those not yet answered, and those that its corrections raise."""
    _check(reading, surveys)
    questions = [question for question in reading.questions if not question.is_a_check]
    asked = {(question.topic, index) for question in questions for index in question.pages}
    checks = [*_cut_checks(reading, surveys), *pair(reading).questions]
    questions += [replace(each, is_a_check=True) for each in checks if (each.topic, each.pages[0]) not in asked]
    return replace(reading, questions=tuple(questions))


def _cut_checks(reading: PdfReading, surveys: Sequence[Survey]) -> Iterator[Question]:
    prints = False
    for index, (page, survey) in enumerate(zip(reading.pages, surveys, strict=True)):
        prints |= page.role == "whole" or (page.has_fronts and bool(page.pieces))
        if page.role in ("whole", "off"):
            continue
        if not page.cuts:
            yield Question("cuts", (index,), NO_CUTS)
        elif page.found_by == BY_HAND and not page.is_confirmed:
            fault, spots, _ = audit_by_hand(survey, page.cuts)
            if fault:
                yield Question("cuts", (index,), fault, spots=tuple(spots))
    if not prints:
        yield Question("cuts", tuple(range(len(reading.pages))), NOTHING_ON)


def _check(reading: PdfReading, surveys: Sequence[Survey]) -> None:
    """It may have come from a web page."""
    own = [(page.file, page.number, page.size) for page in reading.pages]
    if own != [(page.file, page.number, page.size) for page in surveys]:
        raise Fault("this reading is of other pages", "read the PDF again")
    if reading.size and not all(limits.SMALLEST_PIECE <= side <= limits.BOARD_SIDE for side in reading.size):
        raise Fault(f"a piece's sides must be {limits.SMALLEST_PIECE:g} to {limits.BOARD_SIDE:,.0f} mm")
    for index in (index for question in reading.questions for index in question.pages):
        _page_at(reading, index)
    for page in reading.pages:
        _check_cuts([*page.cuts, *([Cut(page.carried)] if page.carried else [])], page)
        if page.back_page is not None:
            _page_at(reading, page.back_page)
        for back_page, number in (cut.back for cut in page.cuts if cut.back):
            if not 0 <= number < len(_page_at(reading, back_page).cuts):
                raise Fault(f"a piece on page {page.number} has a back that isn't there")


def _check_cuts(cuts: Sequence[Cut], page: Page) -> None:
    if len(cuts) > (_MOST_STATED if page.found_by == BY_STATEMENT else limits.PDF_CARDS_PER_PAGE):
        raise LimitFault(f"a page is over the limit of {limits.PDF_CARDS_PER_PAGE} pieces")
    for cut in cuts:
        if not all(map(math.isfinite, (*cut.box, cut.bleed, cut.radius))) or min(cut.box.size) < 1:
            raise Fault(f"a cut on page {page.number} is too small")
        if margin_around(cut.box.centered((0, 0)), Box(0, 0, *page.size)) < 0:
            raise Fault(f"most of a cut is off page {page.number}")
        if not 0 <= cut.bleed <= limits.BLEED or cut.radius < 0:
            raise Fault(f"a bleed must be 0 to {limits.BLEED:g} mm, and a radius 0 or more")
        if cut.shape == "path" and not paths.parse_path(cut.path):
            raise Fault(f"a cut on page {page.number} has no path")


def _page_at(reading: PdfReading, index: int) -> Page:
    if not 0 <= index < len(reading.pages):
        raise Fault(f"the reading has no page at place {index}")
    return reading.pages[index]


def _with_page(reading: PdfReading, index: int, page: Page, answered: Topic) -> PdfReading:
    questions = []
    for question in reading.questions:
        others = tuple(other for other in question.pages if other != index or question.topic != answered)
        if others == question.pages:
            questions.append(question)
        elif others:
            questions.append(replace(question, pages=others, spots=()))
    return replace(reading, pages=_replaced(reading.pages, index, page), questions=tuple(questions))


def _without_links_to(reading: PdfReading, index: int) -> PdfReading:
    pages = []
    for page in reading.pages:
        cuts = (replace(cut, back=None) if cut.back and cut.back[0] == index else cut for cut in page.cuts)
        pages.append(replace(page, cuts=tuple(cuts)))
    return replace(reading, pages=tuple(pages))


def _replaced(pages: tuple[Page, ...], index: int, page: Page) -> tuple[Page, ...]:
    return (*pages[:index], page, *pages[index + 1 :])
