"""One book's pages in reading order: its covers, its contents and its text, on their background."""

from printgen.base import limits
from printgen.base.problems import Fault, GameError, Problem, has_errors
from printgen.draw.art.pictures import digest_of
from printgen.draw.faces.marks import Face, Mark
from printgen.draw.layout.tree import PlacedFace
from printgen.paper.booklets.book import PAGE_BREAK, Book, Strip, feed_for
from printgen.paper.booklets.flow import Spot, bookmarks, paginate
from printgen.paper.booklets.ground_checks import dark_ground, texts_out_of_reach
from printgen.paper.booklets.rulebook import Reader
from printgen.paper.booklets.typography import page_marks
from printgen.spec.books import RulesSpec
from printgen.spec.budget import budgeted

# A page number with another digit can move a line, and so a heading.
_MOST_TRIES = 6
_PAGES_ON_A_FOLDED_SHEET = 4


class PageMaker:
    def __init__(self, spec: RulesSpec, reader: Reader, title: str, unprintable: float) -> None:
        """`unprintable` is the edge of a page that the printer can't reach."""
        self._spec = spec
        self._reader = reader
        self._illustrator = reader.illustrator
        self._title = title
        self._unprintable = unprintable
        self.problems: list[Problem] = []
        # The covers and backgrounds that have been drawn.
        self.grounds: list[PlacedFace] = []

    def book(self) -> Book:
        """Raises if its text has errors."""
        spec, grid = self._spec, self._reader.grid
        strips, flowed = self._flowed()
        flowed = self._padded(flowed)
        total = len(flowed)
        covers = {total: spec.back_cover, 1: spec.cover}
        pages, looks = [], []
        for number, spots in enumerate(flowed, 1):
            cover = covers.get(number)
            marks = self._ground(cover or spec.background, number, total, has_text=bool(spots))
            looks += [mark.fingerprint for mark in (*marks, page_marks(spots, grid))]
            if not cover:
                marks.append(page_marks(spots, grid, self._foot(number, total)))
            pages.append(Face(grid.paper, tuple(marks)))
        # A size is the same whether it is named or measured, as 210 or as 210.0.
        width, height = grid.paper
        fingerprint = digest_of(f"({width:g}, {height:g}) {spec.booklet} {looks}".encode())
        lines = [text for strip in strips for text in strip.texts]
        return Book(pages, bookmarks(flowed), feed_for(pages), fingerprint=fingerprint, lines=lines)

    def _flowed(self) -> tuple[list[Strip], list[list[Spot]]]:
        """Set again until the pages that it names are those on which the headings stand."""
        pages: dict[str, int] = {}
        for _ in range(_MOST_TRIES):
            strips = self._strips(pages)
            flowed = paginate(strips, self._reader.grid)
            if self._spec.cover:
                flowed.insert(0, [])
            pages = {spot.strip.anchor: number for number, page in enumerate(flowed, 1) for spot in page}
            if self._reader.printed_pages.items() <= pages.items():
                return strips, flowed
        raise Fault("a heading keeps moving between two pages as links name its page", "put a `page` block before it")

    def _strips(self, pages: dict[str, int]) -> list[Strip]:
        """The contents get the page after a cover, or else stand under the title."""
        reader = self._reader
        with budgeted("the rulebook", limits.ELEMENTS_PER_RULEBOOK):
            strips = reader.read(pages)
            if has_errors(reader.problems):
                raise GameError(reader.problems)
            if not self._spec.contents:
                return strips
            if self._spec.cover:
                return [*reader.contents(), PAGE_BREAK, *strips]
            start = 1 if reader.manuscript.title else 0
            return [*strips[:start], *reader.contents(), *strips[start:]]

    def _padded(self, flowed: list[list[Spot]]) -> list[list[Spot]]:
        """With empty pages, so that a booklet has whole sheets and a back cover is at the back."""
        total = len(flowed) + bool(self._spec.back_cover)
        if self._spec.booklet:
            total += -total % _PAGES_ON_A_FOLDED_SHEET
        elif self._spec.back_cover:
            total += total % 2
        return flowed + [[] for _ in range(total - len(flowed))]

    def _foot(self, number: int, total: int) -> list[Mark]:
        page = self._illustrator.game.wording.say("page", number=number, pages=total)
        return self._reader.typographer.foot(self._reader.grid, self._title, page)

    def _ground(self, layout: str, number: int, total: int, has_text: bool) -> list[Mark]:
        if not layout:
            return []
        names = {"page": number, "pages": total, "side": "right" if number % 2 else "left"}
        tree, face = self._illustrator.page(layout, names)
        self.grounds.append(tree)
        if self._unprintable:
            self.problems += texts_out_of_reach(tree, self._unprintable)
        # Low ink makes every ground pale.
        if has_text and self._reader.typographer.ink != "low":
            self.problems += dark_ground(tree, self._reader.grid.printed_body)
        return [face]
