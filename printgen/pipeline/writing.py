"""A printout as files: its sheets, books, guide, referee page and manifest."""

import io
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import BinaryIO

from printgen.base.problems import Fault, GameError
from printgen.paper.booklets.binding import BLEED
from printgen.paper.booklets.book import Book
from printgen.paper.booklets.coverage import coverage, sampled
from printgen.paper.pdf.document import save_pdf, write_pdf
from printgen.paper.sheets.captions import SEPARATOR
from printgen.paper.sheets.pages import bookmarks, compose_pages
from printgen.paper.sheets.plan import INSTRUCTIONS, PrintFile
from printgen.paper.sheets.statements import statements_of
from printgen.pipeline.drawing import DrawnGame
from printgen.pipeline.output import manifest
from printgen.pipeline.output.formats import Record
from printgen.pipeline.output.history import History
from printgen.pipeline.output.result import BuiltFile
from printgen.pipeline.output.staging import Staging
from printgen.pipeline.printouts import REFEREE, Printout

GUIDE = "guide.pdf"
_EARLIER_REPRINTS = "earlier-reprints"


def sheets_pdf(drawn: DrawnGame, file: PrintFile, label: str, page_done: Callable[[], None]) -> bytes:
    output = io.BytesIO()
    _save_sheets(output, drawn, file, label, page_done)
    return output.getvalue()


def _save_sheets(
    output: BinaryIO, drawn: DrawnGame, file: PrintFile, label: str, page_done: Callable[[], None]
) -> None:
    save_pdf(
        output,
        compose_pages(file, label, drawn.assets.setter, drawn.game),
        f"{drawn.title}: {file.name}",
        bookmarks=bookmarks(file, drawn.game),
        duplex=file.feed,
        bleed=file.reach,
        max_dpi=drawn.settings.max_dpi,
        page_done=page_done,
        statements=statements_of(file),
    )


def book_pdf(drawn: DrawnGame, book: Book, name: str) -> bytes:
    heading = f"{drawn.game.translated(drawn.game.title)}: {name}"
    return write_pdf(
        book.pages,
        heading,
        bookmarks=book.bookmarks,
        duplex=book.feed,
        bleed=BLEED,
        max_dpi=drawn.settings.max_dpi,
    )


def ink_of(drawn: DrawnGame, files: Iterable[PrintFile], books: Mapping[str, Book]) -> dict[str, float]:
    """By name, for each file that is printed: the share of its pages that ink covers."""
    ink = {name: coverage(sampled(book.pages)) for name, book in books.items() if book.is_printed}
    for file in files:
        few_pages = replace(file, pages=sampled(file.pages))
        ink[file.name] = coverage(compose_pages(few_pages, drawn.label, drawn.assets.setter, drawn.game))
    return ink


class PrintoutWriter:
    """Stages one printout in place of the last in its folder. Afterwards, `built` and `notes` say what it did."""

    def __init__(self, printout: Printout, staging: Staging, history: History) -> None:
        self._printout, self._staging, self._history = printout, staging, history
        self._drawn, self._game = printout.drawn, printout.drawn.game
        self._previous = manifest.read_manifest(staging.out / printout.folder, self._game.id)
        # Where each file of sheets is staged.
        self._sheets: dict[str, Path] = {}
        self.built: list[BuiltFile] = []
        self.notes: list[str] = []
        # Where the files of the last reprint now are.
        self.put_by: list[Path] = []

    def write(self, page_done: Callable[[], None]) -> None:
        printout = self._printout
        try:
            self._write_sheets(page_done)
            for name, book in printout.books.items():
                self._add_book(name, book)
            if guide := printout.guide(ink_of(self._drawn, printout.plan.files, printout.books)):
                self._add_book(GUIDE, guide)
        except Fault as fault:
            raise GameError([fault.at(self._game.location)]) from None
        self._write_referee_copy()
        listing = self._manifest()
        self._retire_previous(listing)
        self._record(listing)
        self._staging.write(printout.folder / manifest.NAME, listing)

    def _record(self, listing: bytes) -> None:
        printout, patch, drawn = self._printout, self._printout.patch, self._drawn
        files: dict[str, bytes | Path] = {**self._sheets, manifest.NAME: listing}
        if printout.is_draft:
            return
        if patch is None:
            self._history.add(self._staging, "full", drawn.settings, drawn.contents(), files)
        elif patch.contents and self._history.printed and not printout.is_empty:
            self._history.add(self._staging, "reprint", drawn.settings, patch.contents, files)
        elif patch.contents is None and drawn.has_every_piece:
            # The tester now holds this version, and the next patch starts from it.
            self._history.add(self._staging, "patch", drawn.settings, drawn.contents(), files)

    def _write_sheets(self, page_done: Callable[[], None]) -> None:
        label = self._drawn.label
        if self._printout.is_draft:
            label = self._game.wording.say("sheet.draft") + SEPARATOR + label
        for file in self._printout.plan.files:
            with self._staging.open(self._printout.folder / file.name) as output:
                _save_sheets(output, self._drawn, file, label, page_done)
            self._sheets[file.name] = Path(output.name)
            self._note_built(file.name, file.pieces, len(file.pages), file.sheets, file.feed, file.paper_name)

    def _add_book(self, name: str, book: Book) -> None:
        self._staging.write(self._printout.folder / name, book_pdf(self._drawn, book, name))
        paper = self._drawn.settings.paper_name if book.is_printed else ""
        self._note_built(name, 0, len(book.pages), book.sheets, book.feed, paper)

    def _note_built(self, name: str, pieces: int, pages: int, sheets: int, feed: str, paper: str) -> None:
        path = self._staging.out / self._printout.folder / name
        self.built.append(BuiltFile(self._game.id, path, pieces, pages, sheets, INSTRUCTIONS[feed], paper))

    def _write_referee_copy(self) -> None:
        if self._printout.referee_copy():
            from printgen.games.referee import render_page

            self._staging.write(self._printout.folder / REFEREE, render_page([self._game]).encode())

    def _manifest(self) -> bytes:
        printout, game = self._printout, self._game
        extra: Record = {
            "referee": game.referee is not None and printout.folder == Path(game.id),
            "referee_copy": REFEREE.name if self._printout.referee_copy() else None,
        }
        if patch := printout.patch:
            extra = {"remove": patch.retired}
            if patch.contents is None:
                extra["since"] = patch.since
        pieces = manifest.placed_entries(self._drawn.entries, printout.pieces, printout.plan.files)
        return manifest.write_manifest(game, self._drawn.settings, self.built, pieces, extra)

    def _retire_previous(self, listing: bytes) -> None:
        """Removes what the folder's last manifest lists. A reprint may not have been printed yet, so it is kept."""
        previous, folder, staging = self._previous, self._printout.folder, self._staging
        if previous is None:
            return
        names = [*manifest.listed_files(previous), manifest.NAME]
        if previous.get("referee_copy"):
            names.append(REFEREE.name)
        if previous.get("referee"):
            staging.remove(REFEREE)
        is_repeated = (staging.out / folder / manifest.NAME).read_bytes() == listing
        if folder.name == manifest.REPRINT and self._printout.is_reprint and previous["files"] and not is_repeated:
            self._put_by(names, was_patch="since" in previous)
        for name in names:
            staging.remove(folder / name)

    def _put_by(self, names: list[str], was_patch: bool) -> None:
        out, folder = self._staging.out, self._printout.folder
        places = (folder.with_name(_EARLIER_REPRINTS) / str(number) for number in count(1))
        place = next(each for each in places if not (out / each).exists())
        for name in names:
            if (out / folder / name).is_file():
                self._staging.write(place / name, (out / folder / name).read_bytes())
                self.put_by.append(out / place / name)
        if was_patch:
            note = f"the last patch for a tester is now in {out / place}."
        else:
            note = f"the last reprint is now in {out / place}; your own box needs it, if you haven't printed it."
        self.notes.append(f"{self._game.title}: {note}")
