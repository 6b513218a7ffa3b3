"""The game's words outside its tables: its books, and its translations."""

from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import Annotated, Literal, NamedTuple, Self
from urllib.parse import quote

from pydantic import Field, PrivateAttr

from printgen.base import limits
from printgen.base.problems import Fault, quoted
from printgen.draw.layout.phrases import is_untranslated
from printgen.spec.books import RULES
from printgen.spec.schema import read_language
from printgen.spec.tables import TableSpec
from printgen.spec.translation_tables import COLUMNS, as_cell, as_typed, languages_of, translated_name
from printgen.spec.translations import table_key
from printgen.web.studio.editing.draft import Draft
from printgen.web.studio.editing.folder import BOOKS, TEXT_TABLES
from printgen.web.studio.editing.merging import merged, overruling
from printgen.web.studio.editing.seen import Seen
from printgen.web.studio.editing.splices import newline_of
from printgen.web.studio.editing.table_file import TableFile
from printgen.web.studio.editing.yaml_spelling import Block
from printgen.web.studio.intents.base import Intent, Question, Way
from printgen.web.studio.intents.meanings import meanings
from printgen.web.studio.intents.picture import art_folder
from printgen.web.studio.promises import Trial, added_errors
from printgen.web.studio.scene import Scene

_FIRST_RULES = """\
# {{ game.title }}

Say in a sentence or two what the players are trying to do.

## Setting up

1. Shuffle the cards.
2. Deal five to each player.

## On your turn

## Winning
"""


class BookFile(NamedTuple):
    name: str
    # Empty for the game's own language.
    lang: str
    # In the game's folder. A translation's may not be there yet.
    file: str


def book_files(scene: Scene) -> list[BookFile]:
    """Each book, followed by its translations."""
    holder = str(scene.outline.address[0])
    files = []
    for name, book in scene.game.books.items():
        file = scene.folder.name_from(book.file, holder)
        files.append(BookFile(name, "", file))
        files += (BookFile(name, code, translated_name(file, code)) for code in languages_of(scene.outline.source))
    return files


def _book_path(scene: Scene, file: str) -> Path:
    if file not in (book.file for book in book_files(scene)):
        raise Fault(f"{quoted(file)} is none of the game's books", "reload the page")
    return scene.folder.find(file, BOOKS)


class AddRulebook(Intent):
    op: Literal["add-a-rulebook"]

    def ways(self, scene: Scene) -> Iterator[Way]:
        draft, at = scene.draft(), (*scene.outline.address, "rules")
        if draft.get(at) is not None:
            raise Fault("the game has a rulebook already", "mend its errors first")
        if not scene.folder.find("rules.md", BOOKS).exists():
            draft.create("rules.md", _FIRST_RULES.encode())
        draft.set(at, "rules.md")
        yield Way(draft)


class SetUpBook(Intent):
    """Its page size, its folding and the like."""

    op: Literal["set-up-a-book"]
    name: str
    # As they were typed. None removes the key.
    keys: dict[str, str | None]

    def ways(self, scene: Scene) -> Iterator[Way]:
        place = (RULES,) if self.name == RULES else ("documents", self.name)
        at = (*scene.outline.address, *place)
        for values in product(*map(meanings, self.keys.values())):
            draft = scene.draft()
            if isinstance(file := draft.get(at), str):
                draft.set(at, Block(file=file))
            for key, value in zip(self.keys, values, strict=True):
                if value is None:
                    draft.remove((*at, key))
                else:
                    draft.set((*at, key), value)
            yield Way(draft)


class AddFigure(Intent):
    """A dropped picture goes into a book, in a paragraph of its own."""

    op: Literal["add-a-figure"]
    file: str
    dropped: str
    # It follows the paragraph that this line is in. The first is 0.
    line: Annotated[int, Field(ge=0)]

    def ways(self, scene: Scene) -> Iterator[Way]:
        draft, path, file = scene.draft(), _book_path(scene, self.file), scene.dropped.get(self.dropped)
        saved = draft.add_file(f"{art_folder(scene)}/{file.base_name}", file.data)
        figure = f"![]({quote(scene.folder.path_from(saved, self.file))})".encode()
        data = draft.read(path, limits.TEXT_FILE_BYTES)
        line_end = b"\r\n" if b"\r\n" in data else b"\n"
        lines = data.removesuffix(line_end).split(line_end)
        blanks = (number for number, line in enumerate(lines) if number >= self.line and not line.strip())
        place = next(blanks, len(lines))
        lines[place:place] = [b"", figure]
        draft.write(path, line_end.join([*lines, b""]))
        yield Way(draft)


class TranslateBook(Intent):
    """The translation starts as a copy."""

    op: Literal["translate-a-book"]
    name: str
    lang: str

    def ways(self, scene: Scene) -> Iterator[Way]:
        files = {book.lang: book.file for book in book_files(scene) if book.name == self.name}
        if self.lang not in files:
            raise Fault(f"the game has no book {quoted(self.name)} in that language", "reload the page")
        draft = scene.draft()
        draft.create(files[self.lang], draft.read(scene.folder.find(files[""], BOOKS), limits.TEXT_FILE_BYTES))
        yield Way(draft)


class WriteBook(Intent):
    """What another program has saved since the page saw it, in other lines, stays."""

    op: Literal["write"]
    file: str
    text: str
    _seen: Seen = PrivateAttr()

    def followed(self, seen: Seen) -> Self:
        followed = super().followed(seen)
        followed._seen = seen
        return followed

    def ways(self, scene: Scene) -> Iterator[Way]:
        path, draft = _book_path(scene, self.file), scene.draft()
        self._seen.check_known(path)
        then, now = (each.read(path, limits.TEXT_FILE_BYTES) for each in (self._seen.then, draft))
        old = then.decode()
        mark = "\ufeff" if old.startswith("\ufeff") else ""
        own = (mark + self.text.replace("\n", newline_of(old))).encode()
        written = merged(then, own, now)
        if written is None and not self.despite:
            question = Question(f"the same lines of {path.name} were changed by another program")
            raise question.offering({"Keep mine": {"despite": True}})
        draft.write(path, overruling(then, own, now) if written is None else written)
        yield Way(draft)


def translation_table(scene: Scene, code: str) -> tuple[Path, TableSpec]:
    tables = languages_of(scene.outline.source)
    spec = tables[code][0] if code in tables else TableSpec(file=f"lang/{code}.csv")
    return scene.folder.find(scene.folder.name_from(spec.file, str(scene.outline.address[0])), TEXT_TABLES), spec


def save_translations(draft: Draft, table: TableFile) -> None:
    if table.encoding != table.former_encoding:
        message = f"{table.path.name} is {table.former_encoding}, which lacks one of those letters"
        raise Fault(message, 'save it as "CSV UTF-8", and take its encoding out of the game file')
    draft.write(table.path, table.data)


class AddLanguage(Intent):
    """Its table starts with the title, as a table can't be empty."""

    op: Literal["add-a-language"]
    lang: str

    def ways(self, scene: Scene) -> Iterator[Way]:
        code, draft = read_language(self.lang.strip()), scene.draft()
        path, _ = translation_table(scene, code)
        if code == scene.game.language:
            hint = "if it isn't, select nothing in Design, and set Language under Game"
            raise Fault(f"the game is taken to be written in {code}", hint)
        if not path.exists():
            title = scene.game.title.replace('"', '""')
            draft.write(path, f'\ufeff"source","translation"\n"{as_cell(title)}",""\n'.encode())
        yield Way(draft, focus={"lang": code})


class Translate(Intent):
    op: Literal["translate"]
    lang: str
    source: str
    text: str

    def ways(self, scene: Scene) -> Iterator[Way]:
        code, draft = read_language(self.lang), scene.draft()
        path, spec = translation_table(scene, code)
        table = TableFile(draft.read(path, limits.TABLE_BYTES), path, spec, set(COLUMNS))
        if not set(COLUMNS) <= set(table.names):
            raise Fault(f"{quoted(path.name)} isn't a translation", "its headings are source and translation")
        source, translation = map(table.names.index, COLUMNS)
        sources = [table_key(as_typed(row[source])) for row in table.values()]
        rows = [row for row, key in enumerate(sources) if key == table_key(self.source)]
        cells = {(row, translation): as_cell(self.text) for row in rows or [len(sources)]}
        if not rows:
            cells[len(sources), source] = as_cell(self.source)
        save_translations(draft, table.write(cells))
        yield Way(draft, [self._still_prints])

    def _still_prints(self, trial: Trial) -> str:
        """That other texts are still to be translated is no fault of this one."""
        scenes = [scene.after(scene.proof.in_language(self.lang)) for scene in (trial.before, trial.after)]
        before, after = (trial.drawing(scene).problems for scene in scenes)
        added = added_errors(before, after, trial.after.focus.game)
        errors = [error for error in added if not is_untranslated(error)]
        return errors[0].message if errors else ""
