"""All of a game's books, by the names of their files: the rulebook, its documents, and their sheets to print."""

from collections.abc import Iterable
from dataclasses import replace

from printgen.base import limits
from printgen.base.colors import BLACK
from printgen.base.files import read_text
from printgen.base.problems import Fault, GameError, quoted
from printgen.draw.layout.assets import Assets
from printgen.draw.layout.phrases import uses_in
from printgen.draw.layout.preflight.findings import preflight
from printgen.paper.booklets.binding import Binding, has_two_sides
from printgen.paper.booklets.book import ON_SCREEN, Book, Books
from printgen.paper.booklets.figures import Illustrator
from printgen.paper.booklets.formats import format_for
from printgen.paper.booklets.manuscript import Manuscript
from printgen.paper.booklets.pages import PageMaker
from printgen.paper.booklets.rulebook import Reader
from printgen.paper.booklets.typography import Typographer
from printgen.paper.sheets.notes import Note, inch_ruler, metric_ruler
from printgen.spec import Game
from printgen.spec.books import book_location
from printgen.spec.settings import PrintSettings

# Other PDFs that printgen writes to a game's folder.
_OWN_FILES = ("guide", "changes")


def make_books(game: Game, assets: Assets, settings: PrintSettings, title: str, only: Iterable[str] = ()) -> Books:
    """`title` stands at the foot of each page. With `only`, just the books of those names."""
    books = Books()
    for name in only or game.books:
        try:
            _add_book(books, name, game, assets, settings, title)
        except Fault as fault:
            books.problems.append(fault.at(book_location(game.source, name), name))
        except GameError as error:
            books.problems += error.problems
    books.problems = list(dict.fromkeys(books.problems))
    return books


def _add_book(books: Books, name: str, game: Game, assets: Assets, settings: PrintSettings, title: str) -> None:
    spec = game.books[name]
    grid, binding = format_for(spec, game, settings)
    path = game.files.find(spec.file, book_location(game.source, name).file)
    manuscript = Manuscript(path, read_text(path, limits.RULES_BYTES))
    typographer = Typographer(assets.setter, settings.ink, spec.accent or BLACK, spec.font, spec.heading_font)
    illustrator = Illustrator(game, assets, typographer, grid, name)
    reader = Reader(manuscript, illustrator)
    maker = PageMaker(spec, reader, title, settings.margin if binding.fills_sheet else 0.0)
    try:
        book = maker.book()
    finally:
        books.problems += reader.advice
        # The pieces that it shows have been checked with the rest.
        books.problems += [*maker.problems, *preflight(illustrator.trees, assets, into_pieces=False, ink=settings.ink)]
        books.uses += [*illustrator.uses, *uses_in(illustrator.trees)]

    rulers = [ruler(assets.setter, game.wording) for ruler in (metric_ruler, inch_ruler)]
    files = _files(name, book, binding, settings, rulers)
    _require_free_names(files, books, game)
    books.files |= files
    books.grounds[name] = maker.grounds
    if binding.scale < 1:
        books.notes.append(
            f"{list(files)[1]}: its pages are at {binding.scale:.0%}, to fit {settings.paper_name} paper."
        )


def _files(name: str, book: Book, binding: Binding, settings: PrintSettings, rulers: list[Note]) -> dict[str, Book]:
    """The book in reading order, and then its sheets, unless its pages are whole sheets already."""
    if not (binding.is_booklet or binding.is_cut):
        return {f"{name}.pdf": book}
    files = {f"{name}.pdf": replace(book, feed=ON_SCREEN)}
    stem = f"{name}-booklet" if binding.is_booklet else f"{name}-sheets"
    sides = binding.sheets(book.pages, settings, rulers)
    sheets = replace(book, pages=sides, bookmarks=[], steps=binding.steps(settings))
    if not has_two_sides(settings) or len(sides) == 1:
        files[f"{stem}.pdf"] = replace(sheets, feed="single")
    elif settings.backs == "separate":
        files[f"{stem}-fronts.pdf"] = replace(sheets, pages=sides[::2], feed="fronts")
        files[f"{stem}-backs.pdf"] = replace(sheets, pages=sides[1::2], feed="backs", steps=())
    else:
        files[f"{stem}.pdf"] = replace(sheets, feed=settings.backs)
    return files


def _require_free_names(files: dict[str, Book], books: Books, game: Game) -> None:
    stems = [*_OWN_FILES, *(component.file for component in game.components.values())]
    taken = {f"{stem}{side}.pdf".casefold() for stem in stems for side in ("", "-fronts", "-backs")}
    taken |= {name.casefold() for name in books.files}
    for name in files:
        if name.casefold() in taken:
            raise Fault(
                f"{quoted(name)} is the name of another of the game's files", "rename the document or that `file`"
            )
