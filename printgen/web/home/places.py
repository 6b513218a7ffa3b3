"""Where a person's games are: the folder for new ones, and any folder that they look in."""

import os
import re
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

import platformdirs

from printgen.base import limits
from printgen.base.files import is_folder
from printgen.base.problems import Fault, quoted
from printgen.publish.scaffold import GAME_FILE
from printgen.spec.keys import Json
from printgen.web.studio.editing.folder import GAME_FILES

_GAMES_FOLDER = "printgen games"
_UNNAMED = "My game"
# Windows allows 260 characters for a whole path, and a game's output lies several folders down.
_LONGEST_NAME = 48
_FORBIDDEN_SIGNS = re.compile(r'[<>:"/\\|?*]')
_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d) *(\.|$)")


def games_folder() -> Path:
    return platformdirs.user_documents_path() / _GAMES_FOLDER


def new_game_file(name: str) -> Path:
    """In a folder that isn't there yet."""
    name = folder_name(name)
    folder = games_folder() / name
    numbers = count(2)
    while os.path.lexists(folder):
        folder = folder.with_name(f"{name} {next(numbers)}")
    return folder / GAME_FILE


def folder_name(name: str) -> str:
    """As much of `name` as every system allows."""
    printed = "".join(letter if letter.isprintable() else " " for letter in name)
    words = _FORBIDDEN_SIGNS.sub(" ", printed).split()
    name = " ".join(words)[:_LONGEST_NAME].strip(". ") or _UNNAMED
    return f"My {name}" if _DEVICE.match(name) else name


def describe_game(file: Path) -> Json:
    """A game is known by its folder, unless its file has a name of its own."""
    known_as = file.parent if file.name == GAME_FILE.name else file
    return {"name": known_as.name, "path": str(file), "folder": str(known_as.parent)}


def describe_folder(name: str) -> Json:
    """The games and folders in it. Blank is the folder for new games, or the nearest above it that exists."""
    if "\0" in name:
        raise Fault(f"{quoted(name)} can't name a folder")
    wanted = os.path.expanduser(name) or _nearest_folder(games_folder())  # noqa: PTH111 (Path's own can raise)
    folder = Path(os.path.realpath(wanted))
    try:
        paths = sorted(islice(_visible(folder), limits.LISTED_FILES), key=lambda path: path.name.casefold())
    except OSError as error:
        raise Fault(f"can't look in {quoted(folder)}", str(error.strerror)) from None
    # The other YAML files beside a game's own are its parts.
    if os.path.lexists(folder / GAME_FILE):
        games = [folder / GAME_FILE]
    else:
        games = [path for path in paths if path.suffix.lower() in GAME_FILES and not is_folder(path)]
    folders = []
    for inner in filter(is_folder, paths):
        if os.path.lexists(inner / GAME_FILE):
            games.append(inner / GAME_FILE)
        else:
            folders.append({"name": inner.name, "path": str(inner)})
    return {
        "path": str(folder),
        "above": str(folder.parent) if folder.parent != folder else "",
        "games": list(map(describe_game, games)),
        "folders": folders,
    }


def _nearest_folder(path: Path) -> Path:
    return next(filter(is_folder, [path, *path.parents]))


def _visible(folder: Path) -> Iterator[Path]:
    return (path for path in folder.iterdir() if not path.name.startswith("."))
