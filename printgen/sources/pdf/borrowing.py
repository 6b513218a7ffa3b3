"""Cuts for a page that shows too little by itself, from the pages around it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from printgen.base.geometry import Box, Point, Size
from printgen.sources.options import SourceOptions
from printgen.sources.pdf import uncut
from printgen.sources.pdf.audit import audit, sorted_words
from printgen.sources.pdf.cuts import (
    BY_EDGES,
    BY_FRAMES,
    BY_LINES,
    BY_MARKS,
    BY_OTHER_PAGES,
    BY_PAGE,
    BY_PICTURES,
    BY_SPACING,
    BY_TRIM_BOX,
    ONE_DECK,
    SAME,
    WIDEST_BLEED,
    Guess,
    area_of,
    around,
    by_size,
    grid_of,
    in_reading_order,
    is_at,
    is_same_piece,
    is_same_size,
)
from printgen.sources.pdf.guesses import finished
from printgen.sources.pdf.pairing import mirrored
from printgen.sources.pdf.panels import by_panels
from printgen.sources.pdf.pixels import are_alike
from printgen.sources.pdf.reading import FLIPS, Flip
from printgen.sources.pdf.rhythm import rhythm_of
from printgen.sources.pdf.search import FEW_WORDS, Finding, Search
from printgen.sources.pdf.surveying import Survey

# A card with no frame keeps this far from its edge.
_MARGIN = 1.5
# Text may stand this far above or below the middle of its card.
_OFF_MIDDLE = 6.0


def like_the_others(
    index: int, searches: Sequence[Search], trusted: dict[int, Finding], options: SourceOptions
) -> Finding | None:
    """A last page often holds only a card or two, and a page of backs no marks."""
    search = searches[index]
    page = search.page
    if not trusted or not page.pixels.inked:
        return None
    if search.sure:
        return search.sure
    sizes = {box.size for finding in trusted.values() for box in finding.guess.boxes}

    def has_known_size(guess: Guess) -> bool:
        is_known = any(is_same_piece(guess.commonest[0].box.size, size) for size in sizes)
        is_in_prose = sorted_words(page, guess.cuts).loose_count >= uncut.PROSE_WORDS
        return is_known and guess.found_by != BY_SPACING and not is_in_prose

    known = search.sound(has_known_size)
    # An outline is more exact than its pixels.
    if known and known.guess.found_by != BY_EDGES:
        return known
    if finding := _lone_token(page, sizes, options) or known:
        return finding
    lenders = [other for other in trusted if is_same_size(searches[other].page.size, page.size)]
    # The page before may be this one's front. Otherwise the fullest has every slot.
    nearest = sorted(lenders, key=lambda other: (abs(other - index), other))[:1]
    fullest = sorted(lenders, key=lambda other: -len(trusted[other].guess.cuts))[:1]
    for lender in dict.fromkeys(nearest + fullest):
        if finding := _borrowed(page, searches[lender].page, trusted[lender].guess, options):
            return finding
    return None


def _lone_token(page: Survey, sizes: set[Size], options: SourceOptions) -> Finding | None:
    """By itself, one small shape would be taken for a logo."""
    alike = [panel.cut for panel in page.panels if any(is_same_size(panel.box.size, size) for size in sizes)]
    if not alike:
        return None
    guess = finished(page, Guess((alike[0],), BY_FRAMES), options)
    result = audit(page, guess)
    is_alone = not result.fault and not result.strays and not sorted_words(page, guess.cuts).loose
    return Finding(guess, result) if is_alone and guess.cuts[0].is_on else None


def at_the_usual_size(sure: dict[int, Finding], searches: Sequence[Search]) -> Iterator[tuple[int, Finding]]:
    """A page that can be cut as most are, with no less of it taken, was misled by its empty slots or its bleed."""
    usual = max(by_size(finding.guess.commonest[0] for finding in sure.values()), key=len)[0].box.size

    def is_usual(guess: Guess) -> bool:
        return is_same_piece(guess.commonest[0].box.size, usual) and guess.found_by != BY_SPACING

    for index, (guess, _) in sure.items():
        if guess.is_exact or guess.found_by == BY_PAGE or is_usual(guess):
            continue
        finding = searches[index].sound(is_usual)
        if finding and finding.guess.area > 0.8 * guess.area and not _is_part_of(finding.guess, guess):
            yield index, finding


def _is_part_of(parts: Guess, whole: Guess) -> bool:
    """Whether they only divide pieces that have outlines of their own."""
    return len(parts.cuts) > len(whole.cuts) and whole.found_by in (BY_FRAMES, BY_PICTURES)


def at_the_marked_size(
    found: dict[int, Finding], surveys: Sequence[Survey], options: SourceOptions
) -> Iterator[tuple[int, Finding]]:
    """Shapes that stand just where another page has its marked cuts are those pieces' frames, or their bleed."""
    marked = [index for index, finding in found.items() if finding.guess.found_by == BY_MARKS]
    for index, (guess, _) in found.items() if marked else ():
        page = surveys[index]
        lent = found[min(marked, key=lambda other: (abs(other - index), other))].guess
        has_that_size = all(is_same_size(box.size, lent.boxes[0].size) for box in guess.boxes)
        if guess.is_exact or has_that_size:
            continue
        # Lines that only part the page in four may have hidden the shapes between them.
        shapes = [guess, *by_panels(page)] if guess.found_by == BY_LINES else [guess]
        tried = (_in_slots(page, each, lent, flip, options) for each, flip in product(shapes, FLIPS))
        if finding := next(filter(None, tried), None):
            yield index, finding


def _in_slots(page: Survey, shapes: Guess, lent: Guess, flip: Flip, options: SourceOptions) -> Finding | None:
    slots = [mirrored(box, page.size, flip) for box in lent.boxes]
    own = [next((slot for slot in slots if _is_around(slot, box)), None) for box in shapes.boxes]
    if not all(own):
        return None
    resized = finished(page, Guess.of(filter(None, own), BY_MARKS), options)
    result = audit(page, resized)
    return None if result.fault else Finding(resized._replace(found_by=BY_OTHER_PAGES), result)


def _is_around(slot: Box, shape: Box) -> bool:
    return is_same_size(slot.center, shape.center, 2) and is_same_size(slot.size, shape.size, min(slot.size) / 4)


def _borrowed(page: Survey, lender: Survey, lent: Guess, options: SourceOptions) -> Finding | None:
    """Another page's cuts, mirrored or as they are, if the art lies within them."""
    fewest = 1 if sum(cut.is_on for cut in lent.cuts) == 1 else 2
    sound = []
    for flip in FLIPS:
        cuts = in_reading_order(replace(cut, box=mirrored(cut.box, page.size, flip)) for cut in lent.cuts)
        guess = finished(page, Guess(cuts, BY_TRIM_BOX), options)._replace(found_by=BY_OTHER_PAGES)
        result = audit(page, guess)
        if not result.fault and not result.strays and _looks_like_cards(page, guess, fewest):
            sound.append(Finding(guess, result))
    if len(sound) < 2 or not any(cut.is_on for cut in lent.cuts):
        return next(iter(sound), None)
    usual = _ink_offset(lender, lent)

    def misfit(finding: Finding) -> int:
        """The art should lie as it does on the other page, or else in the middle."""
        offset = _ink_offset(page, finding.guess)
        return round(2 * min(math.dist(offset, usual), math.hypot(*offset) + 1))

    best = min(sound, key=misfit)
    if not page.panels and not page.lines:
        best = _halfway(best, sound)
    is_like_lender = math.dist(_ink_offset(page, best.guess), usual) < SAME < math.hypot(*usual)
    if is_like_lender or options.size or options.grid:
        return best
    rivals = [each.guess for each in sound if abs(_top(each.guess) - _top(best.guess)) > SAME]
    is_doubtful = any(_could_be_meant(page, rival, best.guess, lent) for rival in rivals)
    return best._replace(guess=best.guess._replace(is_doubtful=is_doubtful))


def _halfway(best: Finding, sound: Sequence[Finding]) -> Finding:
    """Bare text can't choose between cuts that are a hair apart, so none is off by more than half of that."""
    first = best.guess.boxes[0]
    near = [each.guess.boxes[0] for each in sound if is_same_size(each.guess.boxes[0].center, first.center)]
    x, y = around(near).center
    cuts = (replace(cut, box=cut.box.moved(x - first.center[0], y - first.center[1])) for cut in best.guess.cuts)
    return best._replace(guess=best.guess._replace(cuts=tuple(cuts)))


def _could_be_meant(page: Survey, rival: Guess, best: Guess, lent: Guess) -> bool:
    """Few sheets turn top to bottom, so a rival of that kind must hold the art about as near its middle."""
    offset = abs(_ink_offset(page, rival)[1])
    if best.cuts[0].box.y == lent.cuts[0].box.y:
        return offset < abs(_ink_offset(page, best)[1]) + _MARGIN
    return offset < _OFF_MIDDLE


def _top(guess: Guess) -> float:
    return min(cut.box.y for cut in guess.cuts if cut.is_on)


def _looks_like_cards(page: Survey, guess: Guess, fewest: int) -> bool:
    """A cover or a map fills the same part of the page. Backs repeat, and a frameless card has its margin."""
    filled = [cut.box for cut in guess.cuts if cut.is_on]
    words = sorted_words(page, guess.cuts)
    if len(filled) < fewest or words.loose_count >= FEW_WORDS:
        return False
    if len(filled) > 1 and are_alike(page.pixels.look(box) for box in filled):
        return True
    shapes = [panel.box for panel in page.panels if panel.kind != "blank"]
    if all(any(_is_near(shape, box) for shape in shapes) for box in filled):
        return True
    if _repeats_as(page, guess):
        return True
    for box in filled:
        inner = box.grown(-_MARGIN)
        if page.pixels.detail_in(box) * area_of(box) - page.pixels.detail_in(inner) * area_of(inner) > 2:
            return False
    return True


def _repeats_as(page: Survey, guess: Guess) -> bool:
    """In a picture of a sheet, the art fills just that block, and repeats with its columns or its rows."""
    block = around(guess.boxes)
    if page.words or not page.pixels.inked or not is_at(page.pixels.inked, block, ONE_DECK):
        return False
    counts = zip(grid_of(guess.cuts), (True, False), strict=True)
    return any(count > 1 and rhythm_of(page.pixels, block, is_across).parts == count for count, is_across in counts)


def _is_near(shape: Box, cut: Box) -> bool:
    """A ground that was drawn by eye may fall a little short of its card, or run on past it."""
    return shape.grown(_MARGIN).contains(cut) and cut.grown(WIDEST_BLEED + SAME).contains(shape)


def _ink_offset(page: Survey, guess: Guess) -> Point:
    return page.pixels.ink_offset(cut.box.grown(-_MARGIN) for cut in guess.cuts if cut.is_on)
