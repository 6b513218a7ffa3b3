"""The files in one game's zip."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property

from printgen.base.problems import Fault, GameError
from printgen.draw.faces.marks import Face
from printgen.games.referee import render_page
from printgen.games.referee.hosting import hosted_url
from printgen.paper.booklets.book import Book
from printgen.paper.booklets.guide import Guide, RefereeCopy
from printgen.pipeline.output import manifest
from printgen.pipeline.output.archive import File
from printgen.pipeline.output.history import History
from printgen.pipeline.output.staging import Staging
from printgen.pipeline.printouts import REFEREE
from printgen.pipeline.writing import book_pdf, ink_of, sheets_pdf
from printgen.publish.release.cover import COVER, cover_picture
from printgen.publish.release.kits import Kit
from printgen.publish.release.licences import Licences
from printgen.publish.release.names import kit_folder, language_name
from printgen.publish.release.start_page import StartPage
from printgen.spec import Game


class Contents:
    """`editions` holds the kits of each language. The first gives the cover, and names what they all share."""

    def __init__(self, game: Game, editions: Sequence[Sequence[Kit]]) -> None:
        self.game = game
        self._editions = editions
        self._kits = [kit for kits in editions for kit in kits]
        self._licence_folder = self._kits[0].drawn.game.wording.say("folder.licences")
        self._first_sheets: dict[str, bytes] = {}
        self.pages = sum(len(file.pages) for kit in self._kits for file in kit.files)

    @cached_property
    def licences(self) -> Licences:
        """Only for kits that have no errors."""
        try:
            faces: list[Face] = [page for kits in self._editions for page in self._start_page(kits).pages]
            for kit in self._kits:
                books = [*kit.books.values(), *(guide for _, guide in _guides_of(kit, {}))]
                faces += (page for book in books for page in book.pages)
                faces += (face for piece in kit.drawn.pieces for face in (piece.front, piece.back) if face)
            return Licences([kits[0].drawn for kits in self._editions], faces)
        except Fault as fault:
            raise GameError([fault.at(self.game.location)]) from None

    def files(self, page_done: Callable[[], None]) -> Iterator[File]:
        for kits in self._editions:
            name = self._start_name(kits[0].drawn.game)
            yield name, book_pdf(kits[0].drawn, self._start_page(kits), name)
        for kit in self._kits:
            yield from ((f"{self._folder(kit)}/{name}", data) for name, data in self._files_of(kit, page_done))
        yield COVER, cover_picture(self._kits[0].drawn)
        if self.game.referee is not None:
            yield REFEREE.name, render_page([self.game]).encode()
        for name, data in self.licences.files():
            yield f"{self._licence_folder}/{name}", data

    def record(self, staging: Staging, history: History) -> None:
        """Puts the first kit in the history, once `files` has been run through."""
        kit = self._kits[0]
        drawn, files = kit.drawn, kit.ways[0].files
        pieces = manifest.placed_entries(drawn.entries, drawn.pieces, files)
        kept = {file.name: self._first_sheets[file.name] for file in files}
        kept[manifest.NAME] = manifest.write_manifest(drawn.game, drawn.settings, (), pieces, {})
        history.add(staging, "release", drawn.settings, drawn.contents(), kept)

    def _files_of(self, kit: Kit, page_done: Callable[[], None]) -> Iterator[File]:
        drawn = kit.drawn
        made = {file.name: sheets_pdf(drawn, file, drawn.label, page_done) for file in kit.files}
        self._first_sheets = self._first_sheets or dict(made)
        made |= {name: book_pdf(drawn, book, name) for name, book in kit.books.items()}
        for name, guide in _guides_of(kit, ink_of(drawn, kit.files, kit.books)):
            yield name, book_pdf(drawn, guide, name)
        yield from made.items()

    def _start_page(self, kits: Sequence[Kit]) -> Book:
        return StartPage({self._folder(kit): kit for kit in kits}, self._licence_folder).bound()

    def _start_name(self, game: Game) -> str:
        name = game.wording.say("file.start")
        if len(self._editions) > 1:
            name += f" - {language_name(game.language)}"
        return f"{name}.pdf"

    def _folder(self, kit: Kit) -> str:
        game = kit.drawn.game
        folder = kit_folder(game.wording, kit.drawn.settings)
        if len(self._editions) > 1:
            return f"{language_name(game.language)}/{folder}"
        return folder


def _guides_of(kit: Kit, ink: Mapping[str, float]) -> Iterator[tuple[str, Book]]:
    drawn = kit.drawn
    game, assets = drawn.game, drawn.assets
    referee = None
    if game.referee is not None:
        referee = RefereeCopy(REFEREE.name, hosted_url(game), is_beside=False)
    for way in kit.ways:
        if way.files:
            guide = Guide(game, drawn.title, drawn.settings, way.files, way.books, (), referee, assets.credits(), ink)
            yield way.guide_name, guide.bound(assets.setter)
