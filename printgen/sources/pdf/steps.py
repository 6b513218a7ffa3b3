"""From PDFs to a game file, in steps that the studio takes one at a time: survey, read, correct, pair and write."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from printgen.base.problems import Fault, Location, Problem
from printgen.sources.conversion import Conversion
from printgen.sources.options import SourceOptions
from printgen.sources.pdf import wording
from printgen.sources.pdf.backs import with_backs
from printgen.sources.pdf.corrections import reviewed
from printgen.sources.pdf.cuts import is_same_piece
from printgen.sources.pdf.decks import in_decks
from printgen.sources.pdf.finding import find_cuts
from printgen.sources.pdf.game_text import game_text
from printgen.sources.pdf.pairing import pair
from printgen.sources.pdf.proof import proof_picture
from printgen.sources.pdf.reading import Page, PdfReading, Question
from printgen.sources.pdf.stated import stated_pages
from printgen.sources.pdf.surveying import Survey


def read(surveys: Sequence[Survey], options: SourceOptions) -> PdfReading:
    """The best guess, with a question wherever it isn't sure. Raises a Fault for options that fit no page."""
    reading = _read(surveys, options)
    first_of_each = wording.merged(reading.questions)
    failing = [each.message for each in first_of_each if not _does_advice_work(each, reading, surveys, options)]
    questions = (replace(each, advice="", size=None) if each.message in failing else each for each in reading.questions)
    return replace(reading, questions=tuple(questions))


def write(reading: PdfReading, surveys: Sequence[Survey], sources: Sequence[Path]) -> Conversion:
    """The game file and the proof, with an error for each open question. The first source names the game."""
    decks = in_decks(reading, pair(reading).pairs)
    notes = wording.notes(reading, decks)
    problems = []
    for question in wording.merged(reading.questions):
        hint = wording.hint(reading, question, sources)
        problems.append(Problem.error(Location(sources[0], 0), wording.sentence(reading, question), hint))
    in_order = [each for deck in decks for each in deck.pairs]
    return Conversion(
        game_text(sources[0], reading, decks, notes),
        notes=[*notes, f"{wording.PROOF_FILE} shows the cuts."],
        needs=list(dict.fromkeys(page.file for page in reading.pages)),
        problems=problems,
        extra_files={wording.PROOF_FILE: proof_picture(reading, surveys, in_order)},
    )


def _does_advice_work(
    question: Question, reading: PdfReading, surveys: Sequence[Survey], options: SourceOptions
) -> bool:
    """The size that it names must settle it, and leave the pieces as the proof shows them."""
    if not question.size:
        return True
    try:
        again = _read(surveys, options.with_values({"size": question.size}))
    except Fault:
        return False
    is_settled = all(other.message != question.message for other in again.questions)
    return is_settled and all(map(_has_the_same_pieces, again.pages, reading.pages))


def _has_the_same_pieces(first: Page, second: Page) -> bool:
    own, theirs = ([cut.box.size for cut in page.pieces] for page in (first, second))
    return len(own) == len(theirs) and all(map(is_same_piece, own, theirs))


def _read(surveys: Sequence[Survey], options: SourceOptions) -> PdfReading:
    pages = {} if options.grid else stated_pages(surveys, wants_backs=options.pdf_backs != "none")
    # The others are read by themselves, and then put back in their places.
    places = [index for index in range(len(surveys)) if index not in pages]
    questions = []
    if others := [surveys[index] for index in places]:
        found, about_cuts = find_cuts(others, options, has_pieces=any(page.has_fronts for page in pages.values()))
        found, about_backs = with_backs(found, others, options.pdf_backs)
        for index, page in zip(places, found, strict=True):
            pages[index] = _renumbered(page, places)
        about_cuts = [question for question in about_cuts if not found[question.pages[0]].is_confirmed]
        for question in dict.fromkeys([*about_cuts, *about_backs]):
            questions.append(replace(question, pages=tuple(places[index] for index in question.pages)))
    reading = PdfReading(tuple(pages[index] for index in range(len(surveys))), tuple(questions), options.size)
    return reviewed(reading, surveys)


def _renumbered(page: Page, places: Sequence[int]) -> Page:
    cuts = (replace(cut, back=(places[cut.back[0]], cut.back[1])) if cut.back else cut for cut in page.cuts)
    return replace(page, cuts=tuple(cuts), back_page=None if page.back_page is None else places[page.back_page])
