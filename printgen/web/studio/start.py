"""Making a game in a folder that has none: from a template, or from a table, pictures or a PDF after their review."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import Any

from pydantic import BaseModel

from printgen.base.journal import contents
from printgen.base.problems import Fault, GameError, counted, quoted
from printgen.publish.scaffold import create_from_conversion, create_project, fetch_table
from printgen.spec.keys import Json
from printgen.spec.tables import TableSpec, read_cells
from printgen.spec.tables.options import EVERY_SHEET
from printgen.web.studio.editing.draft import Draft
from printgen.web.studio.editing.dropped import Dropped, DroppedFile, Reviewed, plain
from printgen.web.studio.editing.folder import FONTS, PICTURES, TABLES, UPLOADS, GameFolder, suffix_of
from printgen.web.studio.editing.saving import Change, save
from printgen.web.studio.intents.base import Question
from printgen.web.studio.review import open_review
from printgen.web.studio.review.base import Review
from printgen.web.studio.review.table import TableReview
from printgen.web.studio.templates import describe_templates, template_named

_SOURCES = (*TABLES, ".pdf")


class Wish(BaseModel):
    template: str = ""
    # Of a table on the web.
    address: str = ""
    # What the studio was started on.
    named: bool = False
    # The keys of files that were dropped.
    dropped: list[str] = []
    # A table or some PDFs, among those or in the folder. None of them is the pictures, and None hasn't been chosen.
    sources: list[str] | None = None
    # Whether it is a table for the game that is there.
    adds: bool = False


class Starter:
    """`named` is the source that the studio was started on, if any. It may lie outside the folder."""

    def __init__(self, folder: GameFolder, dropped: Dropped, named: Sequence[Path]) -> None:
        self._folder, self._dropped, self._named = folder, dropped, named
        self.review: Review[Any] | None = None
        self._is_adding = False
        # What was saved for the review, and what for the game that came of it.
        self._taken_in: dict[Path, bytes] = {}
        self._made: dict[Path, bytes] = {}

    def describe(self) -> Json:
        """The templates, and whatever lies in the folder already that a game could be made from."""
        at_top = [name for name in self._folder.listing((*_SOURCES, *PICTURES)) if "/" not in name]
        return {
            "folder": self._folder.root.name,
            "named": self._named[0].name if self._named else "",
            "isAdding": self._is_adding and self.review is not None,
            "templates": describe_templates(),
            "sources": [name for name in at_top if suffix_of(name) in _SOURCES and suffix_of(name) != ".txt"],
            "pictures": sum(map(is_picture, at_top)),
        }

    def start(self, wish: Wish) -> None:
        """Makes a template's game, or opens the review of a source. A failure leaves no file behind."""
        self.review, self._taken_in, self._made = None, {}, {}
        self._is_adding = wish.adds
        if wish.template:
            create_project(self._folder.root, template_named(wish.template).source)
            return
        try:
            self.review = open_review(self._sources_for(wish), wish.address.strip())
        except Exception:
            self.start_over()
            raise

    def supply(self, review: Review[Any], keys: Sequence[str]) -> list[str]:
        """Saves what was dropped on a table's review beside the table. Gives the names of those that it left."""
        if not isinstance(review, TableReview):
            raise Fault("files can't be added to this review", "cancel it, and drop them all together")
        beside = review.source.parent.resolve()
        if not beside.is_relative_to(self._folder.root):
            raise Fault("the table lies outside the game's folder", f"put the files in {beside}")
        changes, left = {}, []
        for file in map(self._dropped.get, keys):
            name = _place_beside(review.source, file)
            path = name and self._folder.find(self._folder.name_of(beside / name), UPLOADS)
            # Only the studio's own copy of a dropped file is ever replaced.
            if path and (old := contents(path)) in (None, file.data, self._taken_in.get(path)):
                changes[path] = Change(old, file.data)
            else:
                left.append(file.name)
        with review.gaining_files():
            self._save({path: change for path, change in changes.items() if change.before != change.after})
        return left

    def finish(self, review: Review[Any]) -> None:
        root = self._folder.root
        if self._is_adding:
            # The files come back with the design, as one change that Undo can take back.
            design = review.settled().text
            fonts = {root / name: font.read_bytes() for name, font in review.files.borrowed.items() if name in design}
            files = {path: data for path in self._taken_in if (data := contents(path)) is not None}
            self._dropped.reviewed = Reviewed(review.source.name, design, files | fonts)
            self.start_over()
            return
        paths = create_from_conversion(root, review.source, review.settled(), review.files)
        self._made = {root / path: (root / path).read_bytes() for path in paths}

    def take_back(self) -> None:
        """Removes the game that the review made, unless it has been changed since."""
        self._remove(self._made)
        self._made = {}

    def start_over(self) -> None:
        """Removes what was dropped, too. A file that has been edited since is now the only copy, and stays."""
        unedited = {path: data for path, data in self._taken_in.items() if contents(path) == data}
        self._remove(unedited | self._made)
        if self.review:
            self.review.forget()
        self.review, self._named, self._taken_in, self._made = None, (), {}, {}

    def _remove(self, written: Mapping[Path, bytes]) -> None:
        if written:
            save(self._folder.root, {path: Change(data, None) for path, data in written.items()})

    def _sources_for(self, wish: Wish) -> Sequence[Path]:
        if wish.named and self._named:
            return self._named
        if wish.address:
            return [self._fetch(wish.address)]
        files = [self._dropped.get(key) for key in wish.dropped]
        names = self._take_in(files, sources_among(files) if wish.sources is None else wish.sources)
        return [self._folder.find(name, _SOURCES) for name in names] or [self._folder.root]

    def _fetch(self, address: str) -> Path:
        root = self._folder.root
        table, fetched = fetch_table(root, address)
        if taken := [path for path in fetched if contents(root / path) is not None]:
            raise Fault(f"this folder already holds {quoted(taken[0].name)}", "use that, or move it away")
        self._save({root / path: Change(None, data) for path, data in fetched.items()})
        return root / table

    def _take_in(self, files: Sequence[DroppedFile], names: Sequence[str]) -> list[str]:
        """Saves the sources and, unless those are PDFs, the pictures. Gives the names that the sources took."""
        draft = Draft(self._folder)
        taken = {name: name for name in names}
        wants_pictures = not any(suffix_of(name) == ".pdf" for name in names)
        # Beside other folders, or pictures that lie here already, a loose picture's place says whose it is.
        are_alone = not (any("/" in file.name for file in files) or self.describe()["pictures"])
        for file in files:
            if file.name in taken:
                taken[file.name] = draft.add_file(file.base_name, file.data)
            elif wants_pictures and is_picture(file.name):
                is_loose = "/" not in file.name and (bool(names) or are_alone)
                draft.add_file(f"art/{file.name}" if is_loose else file.name, file.data)
        self._save(draft.changes())
        return list(taken.values())

    def _save(self, changes: Mapping[Path, Change]) -> None:
        if changes:
            save(self._folder.root, changes)
        for path, (before, after) in changes.items():
            if before is None or path in self._taken_in:
                self._taken_in[path] = after or b""


def _place_beside(table: Path, file: DroppedFile) -> str:
    """Blank for a file that the table has no use for."""
    if is_picture(file.name):
        return file.name if "/" in file.name else f"art/{file.name}"
    return file.base_name if file.base_name == table.name or suffix_of(file.name) in FONTS else ""


def is_picture(name: str) -> bool:
    return suffix_of(name) in PICTURES and suffix_of(name) != ".pdf"


def sources_among(files: Sequence[DroppedFile]) -> list[str]:
    """Raises a Question unless only one thing can be meant. A table that names the pictures is their source."""
    pictures = [file for file in files if is_picture(file.name)]
    tables = [file for file in files if suffix_of(file.name) in TABLES]
    pdfs = sorted(file.name for file in files if suffix_of(file.name) == ".pdf")
    naming = [table.name for table in tables if pictures and _names_any(table, pictures)]
    if len(naming) == 1:
        return naming
    choices: dict[str, list[str]] = {f"The {counted(len(pictures), 'picture')}": []} if pictures else {}
    choices |= {table.name: [table.name] for table in tables}
    if pdfs:
        choices[f"The {len(pdfs)} PDFs" if pdfs[1:] else pdfs[0]] = pdfs
    if len(choices) < 2:
        return next(iter(choices.values()), [])
    question = Question("what should the cards be made from?")
    raise question.offering({label: {"sources": names} for label, names in choices.items()})


def _names_any(table: DroppedFile, pictures: Sequence[DroppedFile]) -> bool:
    stems = {plain(PurePosixPath(picture.name).stem) for picture in pictures}
    with suppress(Fault, GameError):
        sheets = read_cells(table.path, TableSpec(file=table.path.name, sheet=(EVERY_SHEET,)), set())
        cells = {plain(PurePosixPath(cell).stem) for sheet in sheets for row in sheet.rows for cell in row.cells}
        return any(not stem.isdigit() for stem in stems & cells - {""})
    return False
