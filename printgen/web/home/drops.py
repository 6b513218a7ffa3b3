"""What to open for the things that a person drops: a game where it lies, or a new game to be made of them."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from printgen.base.problems import Fault, quoted
from printgen.sources import is_source
from printgen.spec.loader import game_file
from printgen.web.home.inbox import Inbox, unusable
from printgen.web.home.places import new_game_file
from printgen.web.studio.editing.dropped import DroppedFile
from printgen.web.studio.editing.folder import GAME_FILES, PICTURES, TABLES, GameFolder, suffix_of
from printgen.web.studio.intents.base import Question
from printgen.web.studio.start import is_picture, sources_among


class Opening(NamedTuple):
    game_file: Path
    # What the game is to be made from, if it is a new one. It is only read.
    source: Sequence[Path] = ()


def opening_for(paths: Sequence[Path], inbox: Inbox) -> Opening:
    for path in paths:
        if not os.path.lexists(path):
            raise Fault(f"can't find {quoted(path.name)}", "it may have been moved or renamed")
    # Pictures that come with a table are found by their names in it.
    chosen = [game_file(path) for path in paths if not (path.is_file() and is_picture(path.name))]
    if not chosen:
        gathered = inbox.gather(paths)
        return Opening(new_game_file(gathered.name), [gathered])
    first = chosen[0]
    if len(chosen) > 1 and any(path.suffix.lower() != ".pdf" for path in chosen):
        hint = "choose one game, one table or one folder; only PDFs and pictures can come several at once"
        raise Fault("printgen can't make one game of all those", hint)
    if first.is_dir():
        return Opening(new_game_file(first.name), [_source_in(first)])
    if first.suffix.lower() in GAME_FILES:
        return Opening(first)
    if not is_source(first):
        raise unusable(first.name)
    return Opening(new_game_file(first.stem), chosen)


def _source_in(folder: Path) -> Path:
    """A table that names the folder's pictures, or that is all there is. Otherwise it is the folder itself."""
    names = GameFolder(folder).listing((*TABLES, *PICTURES))
    files = [DroppedFile(name, folder / name) for name in names if suffix_of(name) != ".txt"]
    try:
        sources = sources_among(files)
    except Question:
        if any(map(is_picture, names)):
            return folder
        hint = "drop the one that the cards should be made from"
        raise Fault(f"{quoted(folder.name)} holds several files that could be a game", hint) from None
    tables = (folder / name for name in sources if suffix_of(name) in TABLES)
    return next(tables, folder)
