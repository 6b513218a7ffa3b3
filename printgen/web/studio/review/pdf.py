"""The review of PDFs: each page with its cuts, and each front with its back."""

from collections.abc import Sequence
from pathlib import Path

from pydantic import TypeAdapter

from printgen.sources import Conversion, SourceOptions, pdf
from printgen.sources.pdf import corrections, folding, outlines, pairing, wording
from printgen.sources.pdf.decks import Deck, in_decks
from printgen.sources.pdf.reading import PdfReading, Question
from printgen.sources.pdf.surveying import page_picture
from printgen.spec.keys import Json
from printgen.web.studio.review.base import Asked, Review, at, pieces_in_words
from printgen.web.studio.review.left_out import cuts_for_left_out
from printgen.web.studio.review.pdf_corrections import AnyCorrection, OfPdf

_LARGE_PIXELS = 2000
# Millimetres. No cut runs along a shorter line or a smaller shape.
_SHORTEST_GUIDE, _SMALLEST_GUIDE = 2.0, 7.0
_CORRECTION = TypeAdapter[OfPdf](AnyCorrection)


class PdfReview(Review[PdfReading]):
    kind = "pdf"

    def __init__(self, sources: Sequence[Path]) -> None:
        self._sources = list(sources)
        super().__init__(sources[0])

    def first_reading(self) -> PdfReading:
        self._paths = pdf.pdfs_of(self._sources, self.files)
        self._surveys = pdf.survey(self._paths)
        return pdf.read(self._surveys, SourceOptions.read({}))

    def corrected(self, correction: Json) -> PdfReading:
        reading = _CORRECTION.validate_python(correction).applied(self.reading, self._surveys)
        return corrections.reviewed(reading, self._surveys)

    def questions(self) -> list[Asked]:
        asked = []
        for number, question in enumerate(wording.merged(self.reading.questions)):
            advice, answers = _ways_to_settle(question, number, self.reading)
            if question.topic == "cuts" and cuts_for_left_out(self.reading, self._surveys, question.pages[0]):
                answers = {"Cut those too": {"op": "cut-left-out", "pages": question.pages}, **answers}
            own = (each for each in self.reading.questions if each.message == question.message)
            about = {"pages": question.pages, "spots": {each.pages[0]: each.spots for each in own}}
            asked.append(Asked(wording.sentence(self.reading, question), advice, about, answers))
        return asked

    def contents(self) -> Json:
        decks = in_decks(self.reading, pairing.pair(self.reading).pairs)
        summary = list(map(_deck_in_words, decks))
        uncut = [index for index, page in enumerate(self.reading.pages) if page.carried and page.role != "off"]
        if uncut:
            summary.append(f"Printed uncut from {wording.pages_named(self.reading, uncut)}")
        return {
            "pages": self._pages(),
            "size": self.reading.size,
            "decks": [_deck_as_json(deck) for deck in decks],
            "summary": summary,
        }

    def conversion(self) -> Conversion:
        return pdf.write(self.reading, self._surveys, self._sources)

    def picture(self, index: int, is_large: bool) -> tuple[bytes, str]:
        page = at(self._surveys, index)
        if is_large:
            return page_picture(self._paths[page.file], page.number, _LARGE_PIXELS), ".png"
        return page.pixels.picture, ".jpg"

    def detail(self, name: str, number: int) -> Json:
        """Where that page has lines and edges, for a cut that is being dragged to stop at."""
        page = at(self._surveys, number)
        lines = [line for line in page.lines if line.end - line.start >= _SHORTEST_GUIDE]
        boxes = [page.whole, *(panel.box for panel in page.panels if min(panel.box.size) >= _SMALLEST_GUIDE)]
        across = {line.place for line in lines if line.is_upright}
        down = {line.place for line in lines if not line.is_upright}
        for box in boxes:
            across |= {box.x, box.right}
            down |= {box.y, box.bottom}
        return {"guides": [sorted(across), sorted(down)]}

    def _pages(self) -> list[Json]:
        """A hexagon is given as a path, so that the page needn't know which way one points."""
        pages: list[Json] = self.reading.as_json()["pages"]
        for page, shown in zip(self.reading.pages, pages, strict=True):
            for cut, own in zip(page.cuts, shown["cuts"], strict=True):
                if cut.shape == "hex":
                    own["path"] = outlines.path_data(outlines.outline(cut), cut.box)
        return pages


def _deck_in_words(deck: Deck) -> str:
    return pieces_in_words(len(deck.pairs), deck.kind, deck.shape, deck.size, bool(deck.pairs[0].back))


def _deck_as_json(deck: Deck) -> Json:
    pairs = [[side._asdict() for side in each if side] for each in deck.pairs]
    return {"title": _deck_in_words(deck), "pairs": pairs}


def _ways_to_settle(question: Question, number: int, reading: PdfReading) -> tuple[str, dict[str, Json]]:
    """Advice, and answers. The page takes an answer that lacks its `rule` to the dialog that asks for one."""

    def role(name: str, **more: str) -> Json:
        return {"op": "role", "pages": question.pages, "role": name, **more}

    confirm = {"op": "confirm", "question": number}
    unmatched = {"op": "leave-unmatched", "pages": question.pages}
    pair_up = {"Say which pages are backs…": {"op": "pair-up"}}
    all_fronts = {"No backs here": {"op": "pair-up", "pages": question.pages, "rule": "none"}}
    uncut = {"Print uncut": role("whole"), "Leave out": role("off")}
    if question.message == corrections.NOTHING_ON:
        return "Make a page one of fronts, and draw its cuts.", {}
    if question.topic == "cuts" and not all(reading.pages[index].cuts for index in question.pages):
        return "Drag across all the pieces on the page, and then give their columns and rows.", uncut
    if question.topic == "cuts":
        advice = "If they are wrong, drag them into place or draw your own, and copy those to the other pages."
        return advice, {"These cuts are right": confirm, **uncut}
    if question.message in (folding.MAY_FOLD, folding.WHICH_WAY, pairing.NO_FOLD):
        folds = {"Fold left to right": role("fold", flip="across"), "Fold top to bottom": role("fold", flip="down")}
        return "Each front is shown beside its back, under the page.", folds | all_fronts
    if question.message == pairing.NO_BACK:
        advice = "Check how the page turns over, or choose a piece and give it a back of its own."
        return advice, {"Print those with no back": unmatched, **pair_up}
    if question.message == pairing.NO_FRONT:
        return "Say whose backs they are.", {**pair_up, "They are fronts": role("fronts"), "Leave them out": unmatched}
    return "Each front is shown beside its back, under the page.", {**pair_up, **all_fronts, "Right as shown": confirm}
