"""Taking a book or a language out of the game. What was written stays in the game's folder."""

from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import Literal

from printgen.base.problems import Fault, quoted
from printgen.spec.books import RULES
from printgen.spec.schema import read_language
from printgen.spec.translation_tables import languages_of, unlisted_tables
from printgen.web.studio.intents.base import Intent, Way
from printgen.web.studio.scene import Scene


class RemoveBook(Intent):
    op: Literal["remove-a-book"]
    name: str
    # It may be all that the game has.
    may_be_unreadable = True

    def ways(self, scene: Scene) -> Iterator[Way]:
        if self.name not in scene.game.books:
            raise Fault(f"the game has no book named {quoted(self.name)}", "reload the page")
        draft, documents = scene.draft(), (*scene.outline.address, "documents")
        if self.name == RULES:
            draft.remove((*scene.outline.address, RULES))
        else:
            draft.remove((*documents, self.name) if len(draft.mapping(documents)) > 1 else documents)
        book = "The rulebook" if self.name == RULES else f"“{self.name}”"
        yield Way(draft, note=f"{book} is no longer printed. Its text stays in {scene.game.books[self.name].file}.")


class RemoveLanguage(Intent):
    op: Literal["remove-a-language"]
    lang: str

    def ways(self, scene: Scene) -> Iterator[Way]:
        code, draft, source = read_language(self.lang), scene.draft(), scene.outline.source
        if code not in languages_of(source):
            raise Fault(f"the game has no translation into {code}", "reload the page")
        holder, listed = str(scene.outline.address[0]), (*scene.outline.address, "translations")
        kept = scene.folder.name_from(languages_of(source)[code][0].file, holder)
        keys = [key for key in draft.mapping(listed) if read_language(key) == code]
        if keys and len(keys) == len(draft.mapping(listed)):
            draft.remove(listed)
        else:
            draft.remove_keys(listed, keys)
        if code in unlisted_tables(source):
            # Lying there is what makes it one of the game's languages.
            file = PurePosixPath(scene.folder.name_from(unlisted_tables(source)[code][0].file, holder))
            moved = draft.move_file(str(file), str(file.parent / "removed" / file.name))
            kept = moved if kept == str(file) else kept
        yield Way(draft, focus={"lang": ""}, note=f"The language is removed. Its texts are kept in {kept}.")
