"""Going through one page's guesses for those that account for it."""

from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import tee
from typing import NamedTuple

from printgen.sources.options import SourceOptions
from printgen.sources.pdf import uncut
from printgen.sources.pdf.audit import CROSSES_TEXT, ONLY_PARTS, Audit, audit, sorted_words
from printgen.sources.pdf.cuts import (
    BY_EDGES,
    BY_PAGE,
    BY_PICTURES,
    Guess,
    area_of,
    by_size,
    could_be_card,
    is_named_size,
    is_same_piece,
)
from printgen.sources.pdf.guesses import guesses
from printgen.sources.pdf.surveying import Survey

# Words beside shapes that are all different.
FEW_WORDS = 25
# Of the page. Shapes of one size that cover as much are no mere illustrations.
SHEET_LIKE = 0.25


class Finding(NamedTuple):
    guess: Guess
    audit: Audit


class Search:
    """One page's guesses, each made and audited once however often they are gone through."""

    def __init__(self, page: Survey, options: SourceOptions) -> None:
        self.page = page
        made = guesses(page, options) if page.pixels.inked else iter(())
        possible = (guess for guess in made if _could_be_pieces(guess, options))
        self._findings: Iterator[Finding] = (Finding(guess, audit(page, guess)) for guess in possible)

    def __iter__(self) -> Iterator[Finding]:
        self._findings, copy = tee(self._findings)
        return copy

    def sound(self, is_wanted: Callable[[Guess], bool] = lambda _: True) -> Finding | None:
        return next((found for found in self if not found.audit.fault and is_wanted(found.guess)), None)

    @cached_property
    def sure(self) -> Finding | None:
        """What the page shows by itself. A sound but doubtful guess hides weaker ones that lie within it."""
        doubted = 0.0
        parts: list[Guess] = []
        for found in self:
            if found.audit.fault == ONLY_PARTS:
                parts.append(found.guess)
            elif any(_shows_again(found.guess, earlier) for earlier in parts):
                continue
            elif found.audit.fault == CROSSES_TEXT and is_sure(self.page, found.guess):
                doubted = max(doubted, found.guess.area)
            elif not found.audit.fault and is_sure(self.page, found.guess) and found.guess.area > 1.1 * doubted:
                return found
            elif not found.audit.fault and len(found.guess.commonest) > 3:
                doubted = max(doubted, found.guess.area)
        return None


def is_sure(page: Survey, guess: Guess) -> bool:
    """A framed box, a few pictures or a table's rows may well be part of the rules."""
    if guess.is_doubtful:
        return False
    if guess.is_exact or guess.found_by == BY_PAGE:
        return True
    if not any(cut.is_on for cut in guess.cuts):
        return False
    words = sorted_words(page, guess.cuts)
    is_named = is_named_size(guess.commonest[0].box.size, within=0.3)
    cover = guess.area / area_of(page.whole)
    if words.loose_count >= uncut.PROSE_WORDS:
        is_sheet = sum(len(group) for group in by_size(guess.cuts) if len(group) > 3) >= 8
        if not uncut.prose_beside(words.loose, guess.boxes):
            return is_sheet and cover >= SHEET_LIKE
        return is_sheet or (is_named and len(guess.cuts) > 2)
    if is_named or len(guess.commonest) > 3:
        return True
    is_a_cover = (
        guess.found_by in (BY_PICTURES, BY_EDGES) and len(by_size(guess.cuts)) == len(guess.cuts) and bool(words.loose)
    )
    return len(guess.cuts) > 1 and not is_a_cover and (words.loose_count < FEW_WORDS or cover > 0.4)


def _shows_again(guess: Guess, parts: Guess) -> bool:
    """Parts of pieces are no more than that when they are found again by their pixels."""
    return guess.found_by == BY_EDGES and len(guess.cuts) == len(parts.cuts) and guess.area <= parts.area


def _could_be_pieces(guess: Guess, options: SourceOptions) -> bool:
    """One shape larger than any card is a board or a whole sheet, unless the options say otherwise."""
    if len(guess.cuts) > 1 or could_be_card(guess.cuts[0].box.size):
        return True
    if options.size:
        return options.grid == (1, 1) or is_same_piece(guess.cuts[0].box.size, options.size)
    return options.grid == (1, 1)
