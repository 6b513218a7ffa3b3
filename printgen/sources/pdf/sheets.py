"""A page that holds pieces, with what they look like and say."""

import re
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from pathlib import PurePath

from printgen.sources.pdf.audit import Sorted, sorted_words
from printgen.sources.pdf.cuts import is_same_piece
from printgen.sources.pdf.drawing import Word
from printgen.sources.pdf.pixels import Look, are_alike
from printgen.sources.pdf.reading import Page
from printgen.sources.pdf.surveying import Survey

_BACKS = r"backs?|card ?backs?|versos?|dos|rückseiten?|reversos?|dorsos?|retro|achterkant(?:en)?|rewersy?"
_SAYS_BACKS = re.compile(rf"(?i)(?<![^\W_])(?:{_BACKS})(?![^\W_])")
_SAYS_FRONTS = re.compile(r"(?:card)?fronts?|faces?|rectos?|vorderseiten?")
_GIVES_ADVICE = re.compile(r"(?i)front|\b(?:the|on|to|with|without|for|no|and)[ _-]backs?\b|recto|vorder")


@dataclass(frozen=True, eq=False)
class Sheet:
    # Its place among the pages.
    index: int
    page: Page
    survey: Survey

    @cached_property
    def filled(self) -> list[int]:
        return [number for number, cut in enumerate(self.page.cuts) if cut.is_on]

    @cached_property
    def words(self) -> Sorted:
        return sorted_words(self.survey, self.page.cuts)

    @cached_property
    def looks(self) -> dict[int, Look]:
        look, cuts = self.survey.pixels.look, self.page.cuts
        return {number: look(cuts[number].box, self.words.inside[number]) for number in self.filled}

    @property
    def first_look(self) -> Look:
        return self.looks[self.filled[0]]

    @property
    def design(self) -> Hashable:
        """The same for pages that hold as many copies of one piece."""
        return self.first_look.text, self.first_look.glance, self.page.pieces[0].box.size, len(self.filled)

    @cached_property
    def is_all_alike(self) -> bool:
        return are_alike(self.looks.values())

    @cached_property
    def says_backs(self) -> bool:
        """In its label, its file's name, or as all that its pieces say."""
        if names_backs(self.page.file) or _says_backs(_text(self.words.loose)):
            return True
        return all(_SAYS_BACKS.fullmatch(_text(self.words.inside[number])) for number in self.filled)

    def has_size_of(self, other: "Sheet") -> bool:
        """Backs have no marks, so their bleed may have been taken for part of them."""
        theirs = other.page.pieces[0]
        sizes = theirs.box.size, theirs.box.grown(theirs.bleed).size
        own = {box.size for cut in self.page.pieces for box in (cut.box, cut.box.grown(cut.bleed))}
        return any(is_same_piece(first, second, 1.5) for first, second in product(own, sizes))

    def is_page_of(self, look: Look) -> bool:
        return look.is_like(self.first_look) and self.is_all_alike


# A page of fronts, and the page of their backs.
SheetPair = tuple[Sheet, Sheet]


def looks_of(sheets: Iterable[Sheet]) -> list[Look]:
    return [look for sheet in sheets for look in sheet.looks.values()]


def one_of_each(sheets: Iterable[Sheet]) -> list[Sheet]:
    """For pages of one design each, of which a game may have hundreds."""
    return list({sheet.design: sheet for sheet in sheets}.values())


def names_backs(file: str) -> bool:
    """Such as cards-backs.pdf, but not back-to-school.pdf."""
    words = re.findall(r"[^\W\d_]+", PurePath(file).stem)
    return bool(words) and _says_backs(" ".join(words)) and bool(_SAYS_BACKS.fullmatch(words[-1]))


def deck_named_by(file: str) -> tuple[str, ...]:
    """What event-fronts.pdf and "Event backs.pdf" have in common."""
    words = re.findall(r"[^\W_]+", PurePath(file).stem.casefold())
    return tuple(word for word in words if not _SAYS_BACKS.fullmatch(word) and not _SAYS_FRONTS.fullmatch(word))


def _says_backs(text: str) -> bool:
    return bool(_SAYS_BACKS.search(text)) and not _GIVES_ADVICE.search(text)


def _text(words: Sequence[Word]) -> str:
    return " ".join(word.text for word in words)
