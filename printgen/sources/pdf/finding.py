"""Where each page is cut. A guess stands only if it accounts for its page, and the other pages bear it out."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from printgen.base.geometry import Box
from printgen.sources.options import SourceOptions
from printgen.sources.pdf import uncut
from printgen.sources.pdf.audit import LEAVES_ART, LEAVES_TEXT, ONLY_PARTS, Sorted, audit, holding_several, sorted_words
from printgen.sources.pdf.borrowing import at_the_marked_size, at_the_usual_size, like_the_others
from printgen.sources.pdf.cuts import (
    BY_EDGES,
    BY_OTHER_PAGES,
    BY_SPACING,
    BY_TRIM_BOX,
    LONGEST_TILE,
    SAME,
    SMALLEST_CARD,
    Guess,
    area_of,
    by_size,
    gap_between,
    grid_of,
    is_named_size,
    is_same_piece,
)
from printgen.sources.pdf.drawing import Word
from printgen.sources.pdf.frameless import by_paper
from printgen.sources.pdf.guesses import finished
from printgen.sources.pdf.likeness import some
from printgen.sources.pdf.reading import TURNS, Cut, Page, Question, Turn
from printgen.sources.pdf.search import FEW_WORDS, SHEET_LIKE, Finding, Search
from printgen.sources.pdf.surveying import Survey
from printgen.sources.pdf.tables import Tables, may_be_cells, tables_among
from printgen.sources.pdf.told import as_told, can_be_vouched_for
from printgen.sources.pdf.wording import size_option

UNSURE = "can't be sure where the pieces on {pages} end"
HOLDS_SEVERAL = "a cut on {pages} seems to hold several smaller pieces"
NOT_FOUND = "can't find any pieces on {pages}: no cut marks, frames or pictures show where they are"
_IF_WHOLE = "if each page is one piece, pass --grid 1x1"
_HOW_TO_SAY = f"say how they lie with --grid COLUMNSxROWS and --size WIDTHxHEIGHT, or {_IF_WHOLE}"
_PAGES_SAMPLED = 2


def find_cuts(surveys: Sequence[Survey], options: SourceOptions, has_pieces: bool) -> tuple[list[Page], list[Question]]:
    """A page for each survey, with all of its pieces taken for fronts. `has_pieces` if the game has some already."""
    shared: dict[object, Search] = {}
    searches = [shared.setdefault((page.pixels, page.trim), Search(page, options)) for page in surveys]
    found = as_told(searches, options) if options.grid or options.size else _as_shown(searches, options)
    trusted = {index: finding for index, finding in found.items() if not finding.audit.fault}
    doubts: dict[int, Finding] = {}
    for index, search in enumerate(searches):
        if index in found:
            continue
        if finding := like_the_others(index, searches, trusted, options):
            is_unsure = finding.guess.found_by == BY_OTHER_PAGES and finding.guess.is_doubtful
            (doubts if is_unsure else found)[index] = finding
        elif finding := _best_doubt(search, is_alone=not (trusted or has_pieces)):
            doubts[index] = finding

    if options.grid == (1, 1) and not (options.size or options.pdf_backs):
        tables = Tables(_whole_sheets(surveys, found), are_pieces=True)
    else:
        tables = tables_among(surveys, _may_have_tables(searches, found | doubts, options))
    boards = _boards(surveys, found) if not (options.grid or options.size) else []
    for index in (*tables.pages, *boards):
        found.pop(index, None)
        doubts.pop(index, None)

    found |= dict(at_the_marked_size(found, surveys, options))
    strays = {index: finding.audit.strays for index, finding in found.items()}
    words = {index: sorted_words(surveys[index], finding.guess.cuts) for index, finding in (found | doubts).items()}
    furniture = uncut.Furniture(surveys, strays, {index: own.loose for index, own in words.items()})
    pages, questions = [], []
    for index, survey in enumerate(surveys):
        finding = found.get(index) or doubts.get(index)
        page = Page(survey.file, survey.number, survey.size)
        if not finding:
            pages.append(uncut.as_a_sheet(page, survey) if index in tables.pages else uncut.whole(page, survey))
            continue
        pages.append(page := _cut(page, survey, finding.guess, words[index], furniture))
        lost = [] if finding.guess.found_by == BY_TRIM_BOX else furniture.lost_text(page, words[index])
        if question := _question(index, finding, index in doubts, lost, furniture, options):
            questions.append(question)
    questions += _uncut_pieces(found, surveys)
    if not options.grid:
        questions += _scanned_sheets({index: each.guess for index, each in found.items()}, searches)
    if not questions and not has_pieces and not tables.are_pieces and not boards:
        questions += _if_little_is_found(pages, options)
    return pages, questions


def _as_shown(searches: Sequence[Search], options: SourceOptions) -> dict[int, Finding]:
    sure = {index: search.sure for index, search in enumerate(searches) if search.sure}
    if sure:
        return sure | dict(at_the_usual_size(sure, searches))
    return _one_a_page(searches) or _frameless(searches, options)


def _boards(surveys: Sequence[Survey], found: dict[int, Finding]) -> list[int]:
    """The pages of a file that is named a board, but for those that plainly hold a few pieces."""
    named = [index for index, page in enumerate(surveys) if uncut.names_a_board(page.file)]
    return [index for index in named if index not in found or may_be_cells(found[index].guess)]


def _whole_sheets(surveys: Sequence[Survey], found: dict[int, Finding]) -> list[int]:
    """With one piece a page: the pages where no one outline holds everything."""
    framed = set()
    for index, (guess, result) in found.items():
        is_all_there = not (result.fault or result.strays or sorted_words(surveys[index], guess.cuts).loose)
        if is_all_there and max(guess.boxes[0].size) <= LONGEST_TILE:
            framed.add(index)
    return [index for index, page in enumerate(surveys) if index not in framed and uncut.is_a_sheet(page)]


def _may_have_tables(
    searches: Sequence[Search], found: dict[int, Finding], options: SourceOptions
) -> dict[int, Guess | None]:
    """The pages whose cuts are in doubt or may be cells, unless the options ask for just those cuts."""
    guesses: dict[int, Guess | None] = {}
    if options.grid:
        return guesses
    # Among cards, a page with no cuts prints whole anyway.
    if not any(searches[index].sure for index in found):
        guesses = dict.fromkeys(index for index in range(len(searches)) if index not in found)
    for index, (guess, result) in sorted(found.items()):
        is_told = options.size and is_same_piece(guess.commonest[0].box.size, options.size)
        is_in_doubt = not searches[index].sure and (guess.is_doubtful or result.fault)
        if not is_told and (is_in_doubt or may_be_cells(guess)):
            guesses[index] = guess
    return guesses


def _frameless(searches: Sequence[Search], options: SourceOptions) -> dict[int, Finding]:
    inked = {index: search.page for index, search in enumerate(searches) if search.page.pixels.inked}
    if not (grid := by_paper(list(inked.values()))):
        return {}
    guesses = {index: finished(page, grid, options) for index, page in inked.items()}
    return {index: Finding(guess, audit(inked[index], guess)) for index, guess in guesses.items()}


def _one_a_page(searches: Sequence[Search]) -> dict[int, Finding]:
    """Where most of several pages hold one frame or picture, of one size."""
    singles = {}
    for index, search in enumerate(searches):
        finding = search.sound(lambda guess: len(guess.cuts) == 1)
        if finding and sorted_words(search.page, finding.guess.cuts).loose_count < FEW_WORDS:
            singles[index] = finding
    is_one_size = len(by_size(finding.guess.cuts[0] for finding in singles.values())) == 1
    return singles if is_one_size and len(singles) > max(len(searches) / 2, 1) else {}


def _best_doubt(search: Search, is_alone: bool) -> Finding | None:
    """For a page that may hold pieces, which it would be wrong to print uncut. `is_alone` if no other page does."""
    found = next((found for found in search if _is_worth_asking(search.page, found, is_alone)), None)
    return found and _sound_instead(search, found)


def _is_worth_asking(page: Survey, found: Finding, is_alone: bool) -> bool:
    guess, fault = found.guess, found.audit.fault
    common = guess.commonest
    size = common[0].box.size
    # Frameless cards have one or two shapes each, with their text between. The figures of rules are of all sizes.
    has_captions = fault == ONLY_PARTS and len(by_size(guess.cuts)) <= 2
    if sorted_words(page, guess.cuts).loose_count >= uncut.PROSE_WORDS and not has_captions:
        return False
    if guess.is_doubtful and fault and guess.found_by in (BY_SPACING, BY_EDGES):
        return False
    if guess.found_by == BY_SPACING and len(common) < 4 and not is_alone:
        return False
    if is_named_size(size, 0.3) and not guess.is_doubtful and fault != ONLY_PARTS:
        return True
    is_mostly_empty = len(common) > 16 and 2 * sum(cut.is_on for cut in common) < len(common)
    if is_mostly_empty or max(size) > 6 * min(size):
        # The lines of a form.
        return False
    covers_much = len(common) * area_of(common[0].box) >= SHEET_LIKE * area_of(page.whole)
    return (len(common) > 1 and covers_much) or len(common) > 5 or (is_alone and not fault)


def _sound_instead(search: Search, found: Finding) -> Finding:
    """Options can confirm a guess that fits the page, so it makes the better question."""
    for times_the_area in (3, 0.9):
        least = times_the_area * found.guess.area
        larger = (each for each in search if len(each.guess.commonest) > 1 and each.guess.area >= least)
        if sound := next((each for each in larger if not each.audit.fault), None):
            return sound
    return found


def _cut(page: Page, survey: Survey, guess: Guess, words: Sorted, furniture: uncut.Furniture) -> Page:
    cuts = tuple(replace(cut, turn=_turn(cut, own)) for cut, own in zip(guess.cuts, words.inside, strict=True))
    prose = furniture.prose(survey, words.loose, guess.boxes)
    page = replace(page, cuts=cuts, found_by=guess.found_by, carried=prose, may_shrink=bool(prose))
    if page.pieces:
        return replace(page, role="fronts")
    return replace(page, role="whole") if prose else page


def _turn(cut: Cut, words: Iterable[Word]) -> Turn | None:
    """The way that nearly all of its text runs."""
    letters: Counter[int] = Counter()
    for word in words:
        letters[word.turn] += len(word.text)
    if cut.shape == "path" or letters.total() < 3:
        return None
    ((turn, count),) = letters.most_common(1)
    return TURNS[turn // 90] if count >= 0.85 * letters.total() else None


def _question(
    index: int,
    finding: Finding,
    is_doubt: bool,
    lost_text: list[Box],
    furniture: uncut.Furniture,
    options: SourceOptions,
) -> Question | None:
    guess, (fault, spots, strays) = finding
    is_told = bool(options.grid or options.size)
    width, height = guess.commonest[0].box.size
    size = round(width, 2), round(height, 2)
    told = f"--size {size_option(size)}"
    if can_be_vouched_for(finding) and not is_told:
        advice = f"if the cuts are right even so, pass {told}"
    elif fault:
        advice = "check --grid and --size" if is_told else ""
    elif is_doubt and _may_be_one_picture(guess):
        fault, advice = UNSURE, "" if is_told else _IF_WHOLE
    elif is_doubt:
        fault, advice = UNSURE, "" if is_told else f"if the cuts are right, pass {told}, and {_IF_WHOLE}"
    elif not options.size and (spots := furniture.unexplained(strays)):
        fault, advice = LEAVES_ART, f"if that is no piece, pass {told}"
    elif not options.size and (spots := lost_text):
        fault, advice = LEAVES_TEXT, f"if it needn't print, pass {told}"
    else:
        return None
    return Question("cuts", (index,), fault, advice, tuple(spots), size=size if told in advice else None)


def _may_be_one_picture(guess: Guess) -> bool:
    """Small squares in a picture are most often a map's, and two halves of one a card's picture and its text."""
    if guess.found_by != BY_EDGES or guess.cuts[0].shape != "rect":
        return False
    are_halves = len(guess.cuts) == 2 and gap_between(*guess.boxes) < SAME
    return are_halves or max(guess.commonest[0].box.size) < SMALLEST_CARD


def _uncut_pieces(found: dict[int, Finding], surveys: Sequence[Survey]) -> Iterator[Question]:
    """Lines that part a page into large pieces may leave several small ones in one of the places."""
    sizes = [group[0].box.size for group in by_size(finding.guess.commonest[0] for finding in found.values())]
    for index, (guess, _) in sorted(found.items()):
        if spots := holding_several(surveys[index], guess, sizes):
            yield Question("cuts", (index,), HOLDS_SEVERAL, spots=tuple(spots))


def _scanned_sheets(found: dict[int, Guess], searches: Sequence[Search]) -> Iterator[Question]:
    """A small picture of a whole sheet passes for one card. Looking is slow, so a few pages say whether to go on."""
    lone = [index for index, guess in found.items() if len(guess.cuts) == 1 and not guess.is_exact]
    odd = [index for index in lone if not is_named_size(found[index].boxes[0].size) and not searches[index].page.words]
    if not any(_grid_in(searches[index], found[index]) for index in some(odd, _PAGES_SAMPLED)):
        return
    for index in odd:
        if grid := _grid_in(searches[index], found[index]):
            columns, rows = grid_of(grid.cuts)
            advice = f"if so, pass --grid {columns}x{rows}, and {_IF_WHOLE}"
            yield Question("cuts", (index,), HOLDS_SEVERAL, advice, tuple(grid.boxes))


def _grid_in(search: Search, whole: Guess) -> Guess | None:
    """Pieces of one size, in rows and columns, that take up most of it."""
    for guess, _ in search:
        is_even = guess.found_by == BY_EDGES and len(guess.commonest) == len(guess.cuts)
        if is_even and min(grid_of(guess.cuts)) > 1 and guess.area > 0.6 * whole.area:
            return guess
    return None


def _if_little_is_found(pages: Sequence[Page], options: SourceOptions) -> Iterator[Question]:
    """A few boards are to be expected. A file that is mostly pictures holds pieces that we didn't see."""
    sheets = sum(page.has_fronts for page in pages)
    unread = [index for index, page in enumerate(pages) if page.role == "whole" and not (sheets and page.may_shrink)]
    if not sheets or len(unread) > 2 * sheets:
        advice = "check --grid and --size" if options.grid and options.size else _HOW_TO_SAY
        yield Question("cuts", tuple(unread or range(len(pages))), NOT_FOUND, advice)
