"""A name that changes, in the books and the translations that use it."""

import re
from contextlib import suppress

from printgen.base import limits
from printgen.base.problems import Fault
from printgen.spec.translation_tables import COLUMNS, as_cell, as_typed, languages_of
from printgen.spec.translations import table_key
from printgen.web.studio.editing.draft import Draft
from printgen.web.studio.editing.folder import BOOKS
from printgen.web.studio.editing.table_file import TableFile
from printgen.web.studio.editing.written_items import texts_in
from printgen.web.studio.intents import expressions
from printgen.web.studio.intents.writing import book_files, save_translations, translation_table
from printgen.web.studio.scene import Scene

_BLOCK = re.compile(r"^```.*?^```", re.MULTILINE | re.DOTALL)


def follow_column(draft: Draft, scene: Scene, old: str, new: str) -> None:
    """A translation is found by its text, expressions and all. The draft has the layouts that read the new name."""
    named = [each for section in scene.outline.sections.values() for each in section.values()]
    written = {table_key(text) for each in named for _, text in texts_in(draft.get(each.address), ())}
    for code in languages_of(scene.outline.source):
        # One that isn't started, or is a workbook, can't follow. The Translate tab then shows the gap.
        with suppress(Fault):
            path, spec = translation_table(scene, code)
            table = TableFile(draft.read(path, limits.TABLE_BYTES), path, spec, set(COLUMNS))
            if set(COLUMNS) <= set(table.names):
                save_translations(draft, _with_column_renamed(table, written, old, new))


def _with_column_renamed(table: TableFile, written: set[str], old: str, new: str) -> TableFile:
    """A row is copied if another layout still has its text."""
    columns, rows = [table.names.index(name) for name in COLUMNS], table.values()
    sources = {table_key(as_typed(row[columns[0]])) for row in rows}
    cells: dict[tuple[int, int], str] = {}
    for index, row in enumerate(rows):
        texts = [as_typed(row[column]) for column in columns]
        renamed = [expressions.with_column_renamed(text, old, new) for text in texts]
        if table_key(renamed[0]) in written and table_key(renamed[0]) not in sources:
            place = len(rows) + index if table_key(texts[0]) in written else index
            cells |= {(place, column): as_cell(text) for column, text in zip(columns, renamed, strict=True)}
    return table.write(cells) if cells else table


def follow_component(draft: Draft, scene: Scene, old: str, new: str) -> None:
    """In the expressions of layouts and books, and in the books' figures."""
    for layout in scene.outline.sections["layouts"].values():
        for at, text in texts_in(layout.value, layout.address):
            if (renamed := expressions.with_component_renamed(text, old, new)) != text:
                draft.set(at, renamed)
    key = re.compile(rf"""(\bcomponent: *['"]?){re.escape(old)}(?![\w-])""")
    for book in book_files(scene) if scene.found_game else ():
        # A translation may not be there yet.
        with suppress(Fault, UnicodeError):
            path = scene.folder.find(book.file, BOOKS)
            text = expressions.with_component_renamed(draft.read(path, limits.TEXT_FILE_BYTES).decode(), old, new)
            draft.write(path, _BLOCK.sub(lambda block: key.sub(rf"\g<1>{new}", block[0]), text).encode())
