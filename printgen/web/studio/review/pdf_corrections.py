"""What a person can do to the pages of a PDF, and to some of the cuts on one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from printgen.base import limits
from printgen.base.geometry import Box, Size
from printgen.base.problems import Fault
from printgen.sources.pdf import corrections, wording
from printgen.sources.pdf.audit import is_empty
from printgen.sources.pdf.cuts import around, in_reading_order
from printgen.sources.pdf.pairing import match, mirrored
from printgen.sources.pdf.reading import Cut, Flip, PdfReading, Place, Question, Role, Turn
from printgen.sources.pdf.surveying import Survey
from printgen.web.studio.review.base import Correction, at
from printgen.web.studio.review.left_out import cuts_for_left_out

Surveys = Sequence[Survey]
_Index = Annotated[int, Field(ge=0)]
_Indexes = Annotated[list[_Index], Field(min_length=1)]
_Length = Annotated[float, Field(ge=-limits.BOARD_SIDE, le=limits.BOARD_SIDE)]
_Edges = tuple[_Length, _Length, _Length, _Length]
# Millimetres across and down, so that a copy can be told from what lies under it.
_ASIDE = 3.0
_OTHER_WAY = "the fronts on {pages} and their backs fill different places, so the sheet may turn another way"


class OfPdf(Correction):
    def applied(self, reading: PdfReading, surveys: Surveys) -> PdfReading:
        raise NotImplementedError


class _OfCuts(OfPdf):
    page: _Index
    cuts: list[_Index] = Field(default_factory=list)

    def chosen(self, reading: PdfReading) -> dict[int, Cut]:
        return {number: at(at(reading.pages, self.page).cuts, number) for number in self.cuts}

    def model(self, reading: PdfReading) -> Cut:
        """What new cuts take their shape, bleed and turn from."""
        return next(iter(self.chosen(reading).values()), Cut(Box(0, 0, 1, 1)))

    def exchanged(self, reading: PdfReading, surveys: Surveys, gone: Sequence[int], new: Sequence[Cut]) -> PdfReading:
        """The page's other cuts stay on or off, and keep any backs of their own."""
        kept = [cut for number, cut in enumerate(at(reading.pages, self.page).cuts) if number not in gone]
        changed = corrections.with_cuts(reading, surveys, [self.page], [*kept, *new])
        by_box = {cut.box: cut for cut in kept}
        for number, cut in enumerate(changed.pages[self.page].cuts):
            if before := by_box.get(cut.box):
                changed = corrections.with_cut(changed, self.page, number, before)
        return _relinked(changed, reading, self.page)


def _relinked(changed: PdfReading, before: PdfReading, index: int) -> PdfReading:
    """That page's cuts have new numbers. A piece whose own back is one of them follows it there."""
    numbers = {cut.box: number for number, cut in enumerate(changed.pages[index].cuts)}
    pages = []
    for page, old in zip(changed.pages, before.pages, strict=True):
        links = {cut.box: cut.back[1] for cut in old.cuts if cut.back and cut.back[0] == index}
        cuts = []
        for cut in page.cuts:
            if cut.box in links:
                number = numbers.get(before.pages[index].cuts[links[cut.box]].box)
                cut = replace(cut, back=None if number is None else (index, number))
            cuts.append(cut)
        pages.append(replace(page, cuts=tuple(cuts)))
    return replace(changed, pages=tuple(pages))


class Draw(_OfCuts):
    """A new cut, of the kind of those that are chosen."""

    op: Literal["draw"]
    box: _Edges

    def applied(self, reading: PdfReading, surveys: Surveys) -> PdfReading:
        return self.exchanged(reading, surveys, [], [replace(self.model(reading), box=Box(*self.box))])


class Duplicate(_OfCuts):
    op: Literal["duplicate"]

    def applied(self, reading: PdfReading, surveys: Surveys) -> PdfReading:
        copies = [replace(cut, box=cut.box.moved(_ASIDE, _ASIDE)) for cut in self.chosen(reading).values()]
        return self.exchanged(reading, surveys, [], copies)


class Remove(_OfCuts):
    op: Literal["remove"]

    def applied(self, reading: PdfReading, surveys: Surveys) -> PdfReading:
        return self.exchanged(reading, surveys, self.cuts, [])


class Divide(_OfCuts):
    """A grid in place of those cuts."""

    op: Literal["divide"]
    area: _Edges
    columns: int = Field(ge=1, le=limits.PDF_CARDS_PER_PAGE)
    rows: int = Field(ge=1, le=limits.PDF_CARDS_PER_PAGE)
    gap: tuple[_Length, _Length] = (0, 0)

    def applied(self, reading: PdfReading, surveys: Surveys) -> PdfReading:
        slots = corrections.grid(Box(*self.area), self.columns, self.rows, self.gap)
        model = self.model(reading)
        return self.exchanged(reading, surveys, self.cuts, [replace(model, box=slot.box) for slot in slots])


class Move(_OfCuts):
    """Moves and stretches those cuts as one, until they fill `area`."""

    op: Literal["move"]
    cuts: _Indexes
    area: _Edges

    def applied(self, reading: PdfReading, surveys: Surveys) -> PdfReading:
        chosen = self.chosen(reading)
        old, new = around(cut.box for cut in chosen.values()), Box(*self.area)
        across, down = new.width / old.width, new.height / old.height
        if min(min(cut.box.width * across, cut.box.height * down) for cut in chosen.values()) < limits.SMALLEST_PIECE:
            raise Fault(f"a piece's sides must be at least {limits.SMALLEST_PIECE:g} mm")
        survey = surveys[self.page]
        for number, cut in chosen.items():
            x, y, width, height = cut.box
            box = Box(new.x + (x - old.x) * across, new.y + (y - old.y) * down, width * across, height * down)
            moved = replace(cut, box=box)
            # A slot that was off only for being empty must come on where it now holds a piece.
            is_on = cut.is_on or (is_empty(survey, cut) and not is_empty(survey, moved))
            reading = corrections.with_cut(reading, self.page, number, replace(moved, is_on=is_on))
        pages = list(reading.pages)
        pages[self.page] = replace(pages[self.page], cuts=in_reading_order(pages[self.page].cuts))
        return _relinked(replace(reading, pages=tuple(pages)), reading, self.page)


class Restyle(_OfCuts):
    op: Literal["restyle"]
    shape: Literal["rect", "circle", "hex"] = "rect"
    radius: float = 0
    bleed: float = 0
    turn: Turn | None = None
    is_on: bool = True
    back: Place | None = None

    def applied(self, reading: PdfReading, surveys: Surveys) -> PdfReading:
        values = self.given("shape", "radius", "bleed", "turn", "is_on", "back")
        for number, cut in self.chosen(reading).items():
            if self.back == (self.page, number):
                raise Fault("a piece can't be its own back")
            reading = corrections.with_cut(reading, self.page, number, replace(cut, **values))
        return reading


class RestylePieces(OfPdf):
    """Pieces of any pages."""

    op: Literal["pieces"]
    places: list[Place]
    is_on: bool = True
    back: Place | None = None

    def applied(self, reading: PdfReading, surveys: Surveys) -> PdfReading:
        for index, number in self.places:
            restyle = Restyle(op="restyle", page=index, cuts=[number], **self.given("is_on", "back"))
            reading = restyle.applied(reading, surveys)
        return reading


class CutLeftOut(OfPdf):
    """What looks like a piece on those pages, and has no cut, gets one."""

    op: Literal["cut-left-out"]
    pages: _Indexes

    def applied(self, reading: PdfReading, surveys: Surveys) -> PdfReading:
        for index in self.pages:
            if cuts := cuts_for_left_out(reading, surveys, index):
                reading = _OfCuts(page=index).exchanged(reading, surveys, [], cuts)
        return reading


class CopyCuts(OfPdf):
    """A page's cuts go onto others. They are mirrored between a page of fronts and one of backs."""

    op: Literal["copy-cuts"]
    page: _Index
    pages: _Indexes

    def applied(self, reading: PdfReading, surveys: Surveys) -> PdfReading:
        source = at(reading.pages, self.page)
        for index in set(self.pages) - {self.page}:
            cuts, flip = source.cuts, _flip_of(reading, self.page)
            if _flip_of(reading, index) == flip:
                flip = "same"
            else:
                # They pass through the side of the fronts.
                cuts = tuple(replace(cut, box=mirrored(cut.box, source.size, flip), turn=None) for cut in cuts)
                flip = _flip_of(reading, index)
            reading = corrections.with_cuts(reading, surveys, [index], cuts, flip)
        return reading


def _flip_of(reading: PdfReading, index: int) -> Flip:
    """How a page lies, as against a page of fronts."""
    if at(reading.pages, index).role != "backs":
        return "same"
    return next((page.flip for page in reading.pages if page.back_page == index), "across")


class SetRole(OfPdf):
    op: Literal["role"]
    pages: _Indexes
    role: Role
    # For a fold.
    flip: Literal["across", "down"] = "across"
    is_swapped: bool = False

    def applied(self, reading: PdfReading, surveys: Surveys) -> PdfReading:
        reading = corrections.with_role(reading, surveys, self.pages, self.role)
        if self.role == "fold":
            return corrections.with_fold(reading, self.pages, self.flip, self.is_swapped)
        return reading


class SetBacks(OfPdf):
    """Those pages of fronts have their backs on one page, or have none."""

    op: Literal["backs"]
    pages: _Indexes
    back_page: _Index | None
    flip: Flip = "across"

    def applied(self, reading: PdfReading, surveys: Surveys) -> PdfReading:
        fronts = [index for index in self.pages if index != self.back_page]
        reading = corrections.with_role(reading, surveys, fronts, "fronts")
        reading = corrections.with_backs(reading, fronts, self.back_page, self.flip)
        doubts = [Question("backs", (index,), _OTHER_WAY) for index in fronts if _misses_its_backs(reading, index)]
        return replace(reading, questions=(*reading.questions, *doubts))


def _misses_its_backs(reading: PdfReading, index: int) -> bool:
    """On a part-filled sheet that is turned the wrong way, every cut still meets one, but not the filled ones."""
    page = reading.pages[index]
    if page.back_page is None:
        return False
    reverse = reading.pages[page.back_page]
    met = match(page, reverse, page.flip).backs.items()
    filled = {(page.cuts[front].is_on, reverse.cuts[back].is_on) for front, back in met}
    return len(reverse.pieces) > 1 and {(True, False), (False, True)} <= filled


class PairUp(OfPdf):
    """Which of those pages are the backs of which, by a rule."""

    op: Literal["pair-up"]
    pages: _Indexes
    rule: Literal["even", "odd", "after", "last", "first", "none"]
    flip: Flip = "across"

    def applied(self, reading: PdfReading, surveys: Surveys) -> PdfReading:
        for front, back in list(self._pairs()):
            reading = SetBacks(op="backs", pages=[front], back_page=back, flip=self.flip).applied(reading, surveys)
        return reading

    def _pairs(self) -> Iterator[tuple[int, int | None]]:
        pages = sorted(set(self.pages))
        half = len(pages) // 2
        if self.rule == "none":
            yield from ((page, None) for page in pages)
        elif len(pages) < 2:
            raise Fault("fronts and backs take two pages or more", "choose them all")
        elif self.rule in ("last", "first"):
            back = pages.pop(-1 if self.rule == "last" else 0)
            yield from ((page, back) for page in pages)
        elif len(pages) % 2:
            raise Fault(f"{len(pages)} pages don't make pairs", "choose as many pages of backs as of fronts")
        elif self.rule == "after":
            yield from zip(pages[:half], pages[half:], strict=True)
        elif self.rule == "even":
            yield from zip(pages[::2], pages[1::2], strict=True)
        else:
            yield from zip(pages[1::2], pages[::2], strict=True)


class Confirm(OfPdf):
    """The reading is right as it stands, as far as that question goes."""

    op: Literal["confirm"]
    question: _Index

    def applied(self, reading: PdfReading, surveys: Surveys) -> PdfReading:
        return corrections.confirmed(reading, at(wording.merged(reading.questions), self.question))


class LeaveUnmatched(OfPdf):
    """Backs that lie behind no front are switched off, and fronts with no back behind them print without."""

    op: Literal["leave-unmatched"]
    pages: _Indexes

    def applied(self, reading: PdfReading, surveys: Surveys) -> PdfReading:
        pages = list(reading.pages)
        for question in reading.questions:
            index = question.pages[0]
            if question.topic != "backs" or index not in self.pages:
                continue
            page = pages[index]
            if page.role == "backs":
                cuts = (replace(cut, is_on=False) if cut.box in question.spots else cut for cut in page.cuts)
                pages[index] = replace(page, cuts=tuple(cuts))
            elif page.back_page is not None:
                reverse = pages[page.back_page]
                empty = (Cut(mirrored(box, page.size, page.flip), is_on=False) for box in question.spots)
                pages[page.back_page] = replace(reverse, cuts=(*reverse.cuts, *empty))
        return replace(reading, pages=tuple(pages))


class SetUncut(OfPdf):
    """For what a page prints uncut: a board, or rules, which may lie beside its pieces."""

    op: Literal["uncut"]
    page: _Index
    may_shrink: bool = False
    carried: None = None

    def applied(self, reading: PdfReading, surveys: Surveys) -> PdfReading:
        pages = list(reading.pages)
        pages[self.page] = replace(at(pages, self.page), **self.given("may_shrink", "carried"))
        return replace(reading, pages=tuple(pages))


class Scale(OfPdf):
    op: Literal["scale"]
    size: Size | None

    def applied(self, reading: PdfReading, surveys: Surveys) -> PdfReading:
        return replace(reading, size=self.size)


AnyCorrection = Annotated[
    Draw
    | Duplicate
    | Remove
    | Divide
    | Move
    | Restyle
    | RestylePieces
    | CutLeftOut
    | CopyCuts
    | SetRole
    | SetBacks
    | PairUp
    | Confirm
    | LeaveUnmatched
    | SetUncut
    | Scale,
    Field(discriminator="op"),
]
