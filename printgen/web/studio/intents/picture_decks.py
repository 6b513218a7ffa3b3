"""Pictures of whole pieces that become a new component, read as a folder of them is."""

import os
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Literal

from pydantic import Field

from printgen.base.files import Files
from printgen.base.problems import Fault, GameError
from printgen.sources.conversion import Conversion
from printgen.sources.folder import read_folder, write_folder
from printgen.sources.folder.decks import kind_for, plan_decks
from printgen.sources.folder.game_file import write_game_file
from printgen.sources.options import SourceOptions
from printgen.web.studio.editing.draft import Draft
from printgen.web.studio.intents.base import Intent, Question, Way
from printgen.web.studio.intents.first_design import add_design
from printgen.web.studio.intents.wishes import Wish
from printgen.web.studio.scene import Scene

_NAME = "cards"


class AddPictureDeck(Intent):
    op: Literal["add-a-deck-of-pictures"]
    dropped: Annotated[list[str], Field(min_length=1)]
    # The user has been told what is in doubt about them.
    guesses: bool = False
    wish: Wish = Wish()

    def ways(self, scene: Scene) -> Iterator[Way]:
        draft = scene.draft()
        holder = str(scene.new_address("components", _NAME)[0])
        folder = _free_folder(scene, holder)
        for file in map(scene.dropped.get, self.dropped):
            draft.add_file(scene.folder.name_from(f"{folder}/{file.name}", holder), file.data)
        conversion = _converted(draft, (scene.folder.root / holder).parent, self.wish)
        doubts = [problem.message for problem in conversion.problems if problem.severity == "error"]
        if doubts and not self.guesses:
            raise Question("add them as they seem to be?", "; ".join(doubts)).offering({"Add them": {"guesses": True}})
        name = add_design(draft, scene, conversion.text, _NAME, self.wish)
        # Its advice on flags is for the command line.
        note = " ".join(each.partition(" If that is wrong")[0] for each in conversion.notes)
        yield Way(draft, select=[], focus={"component": name, "item": 0, "side": "front"}, note=note)


def _free_folder(scene: Scene, holder: str) -> str:
    """A new one, since a picture's name says what it is, and mustn't get a number."""
    names = (_NAME if number == 1 else f"{_NAME}-{number}" for number in count(1))
    return next(name for name in names if not os.path.lexists(scene.folder.root / scene.folder.name_from(name, holder)))


def _converted(draft: Draft, beside: Path, wish: Wish) -> Conversion:
    """From a copy of the draft's pictures, so that none of the game's own is read with them."""
    with TemporaryDirectory(prefix="printgen-") as temporary:
        root = Path(temporary).resolve()
        for path, change in draft.changes().items():
            copy = root / path.relative_to(beside)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(change.after or b"")
        files = Files(root)
        try:
            reading = read_folder(root, SourceOptions(), files)
            guessed = next((kind_for(front.size, front.shape) for front in reading.fronts), "")
            if size := wish.size_for(guessed):
                reading = read_folder(root, SourceOptions(size=size), files)
            conversion = write_folder(reading, root, files, wish.kind)
        except GameError as error:
            raise Fault("no piece can be made of those pictures", "drop a picture of each piece's front") from error
        # In a list, and not by a pattern, so that each has a row that can be edited.
        decks = [replace(deck, pattern=None) for deck in plan_decks(reading, root, files)]
        return replace(conversion, text=write_game_file(root, decks))
