"""The cuts once `--grid` and `--size` have had their say."""

from collections.abc import Callable, Sequence

from printgen.base.geometry import Box, Size, fits
from printgen.sources.options import SourceOptions
from printgen.sources.pdf import uncut
from printgen.sources.pdf.audit import CROSSES_ART, CROSSES_TEXT, LEAVES_ART, ONLY_PARTS, Audit, audit, sorted_words
from printgen.sources.pdf.cuts import (
    BY_EDGES,
    BY_SPACING,
    ONE_DECK,
    SAME,
    Guess,
    area_of,
    grid_of,
    is_same_piece,
)
from printgen.sources.pdf.grids import has_shape, laid_grids, misfit_fault, solid_block
from printgen.sources.pdf.guesses import finished
from printgen.sources.pdf.search import Finding, Search, is_sure


def as_told(searches: Sequence[Search], options: SourceOptions) -> dict[int, Finding]:
    """What the pages show, where that agrees with the options. Otherwise a grid is laid over them."""

    def fits_grid(guess: Guess) -> bool:
        return not options.grid or fits(grid_of(guess.commonest), options.grid)

    def has_the_size(guess: Guess) -> bool:
        return fits_grid(guess) and any(is_same_piece(box.size, options.size or (0, 0), 0.1) for box in guess.boxes)

    def has_the_shape(guess: Guess) -> bool:
        cut = guess.commonest[0]
        return fits_grid(guess) and has_shape(cut.box.grown(cut.bleed if options.art_bleed else 0).size, options)

    def has_the_grid(guess: Guess) -> bool:
        return not options.grid or grid_of(guess.commonest) == options.grid

    for is_wanted in [has_the_size, has_the_shape] if options.size else [fits_grid]:
        found = {}
        for index, search in enumerate(searches):
            if finding := _agreeing(search, is_wanted, has_the_grid, is_vouched=is_wanted is has_the_size):
                found[index] = finding
        if any(has_the_grid(finding.guess) for finding in found.values()):
            return found
    return _laid_over(searches, options)


def can_be_vouched_for(finding: Finding) -> bool:
    """Whether naming its size excuses its fault. Nothing excuses leaving out what may be one of its pieces."""
    guess, (fault, spots, _) = finding
    if guess.found_by == BY_SPACING:
        return False
    if fault == LEAVES_ART:
        smallest = min(map(area_of, guess.boxes))
        return all(area_of(spot) < 0.7 * smallest for spot in spots)
    return fault in (CROSSES_TEXT, ONLY_PARTS)


def _agreeing(
    search: Search, is_wanted: Callable[[Guess], bool], has_the_grid: Callable[[Guess], bool], is_vouched: bool
) -> Finding | None:
    """With `is_vouched`, the person has named the very size that the page shows, whatever its text does."""
    for found in search:
        guess, fault = found.guess, found.audit.fault
        if not is_wanted(guess):
            continue
        # Shapes of two sizes in each place of the grid are parts of its pieces.
        is_confirmed = has_the_grid(guess) and 1 < len(guess.cuts) < 2 * len(guess.commonest)
        if is_vouched and can_be_vouched_for(found):
            return Finding(guess, Audit("", [], []))
        is_in_prose = sorted_words(search.page, guess.cuts).loose_count >= uncut.PROSE_WORDS
        if not fault and (is_sure(search.page, guess) or ((is_confirmed or is_vouched) and not is_in_prose)):
            return found
        if not fault and len(guess.cuts) == 1 and has_the_grid(guess) and not is_in_prose:
            return found
    return None


def _laid_over(searches: Sequence[Search], options: SourceOptions) -> dict[int, Finding]:
    inked = {index: search for index, search in enumerate(searches) if search.page.pixels.inked}
    blocks: dict[Size, list[Box]] = {}
    for search in inked.values():
        if block := solid_block(search.page):
            blocks.setdefault(search.page.size, []).append(block)
    found = {}
    has_room = False
    for index, search in inked.items():
        page = search.page
        ways = [finished(page, guess, options) for guess in laid_grids(page, blocks.get(page.size, []), options)]
        tried = [Finding(guess, _audit_of_grid(search, guess)) for guess in ways]
        has_room |= bool(tried)
        if finding := next((each for each in tried if not each.audit.fault), None):
            found[index] = finding
        elif tried and (search.sure or not uncut.is_prose(page)):
            found[index] = tried[0]
    if inked and not has_room:
        raise misfit_fault(next(iter(inked.values())).page, options)
    return found


def _audit_of_grid(search: Search, grid: Guess) -> Audit:
    """A picture of a sheet has no words or frames to check a grid by, only the edges that show in it."""
    result = audit(search.page, grid)
    if result.fault:
        return result
    seen = (guess for guess, _ in search if guess.found_by == BY_EDGES and not guess.is_doubtful)
    shapes = next((guess.boxes for guess in seen if len(guess.commonest) > 1), [])
    crossed = [shape for shape in shapes if _is_cut_through(shape, grid.boxes)]
    return Audit(CROSSES_ART, crossed, []) if crossed else result


def _is_cut_through(shape: Box, cuts: Sequence[Box]) -> bool:
    """One of about a piece's size must lie within a cut, or all round it as bleed does."""
    if not 0.4 < area_of(shape) / area_of(cuts[0]) < 1.9:
        return False
    return not any(cut.grown(ONE_DECK).contains(shape) or shape.grown(SAME).contains(cut) for cut in cuts)
