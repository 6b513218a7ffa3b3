"""Where the studio may write: inside the game's folder, to the kinds of file that a game uses."""

import os
import unicodedata
from collections.abc import Collection, Iterator
from itertools import islice
from pathlib import Path, PurePosixPath

from printgen.base import limits
from printgen.base.problems import Fault, quoted
from printgen.spec.items.pictures import PICTURE_SUFFIXES

OUTPUT = "output"
GAME_FILES = (".yaml", ".yml")
TEXT_TABLES = (".csv", ".tsv", ".tab", ".txt")
BOOKS = (".md", ".markdown", ".txt")
TEXT_FILES = (*GAME_FILES, *TEXT_TABLES, *BOOKS)
TABLES = (*TEXT_TABLES, ".xlsx", ".xlsm", ".ods")
PICTURES = tuple(PICTURE_SUFFIXES)
FONTS = (".ttf", ".otf", ".ttc", ".woff", ".woff2")
# What may be uploaded, and how large it may be.
UPLOADS = {
    **dict.fromkeys(TABLES, limits.TABLE_BYTES),
    **dict.fromkeys((*PICTURES, ".pdf"), limits.PICTURE_BYTES),
    **dict.fromkeys(FONTS, limits.FONT_BYTES),
    ".svg": limits.SVG_BYTES,
}
_UNLISTED = (OUTPUT, "node_modules", "__pycache__")
_FORBIDDEN_SIGNS = frozenset('<>:"\\|?*')


class GameFolder:
    """Files are named from its root, with / between folders."""

    def __init__(self, root: Path) -> None:
        self.root = Path(os.path.realpath(root))

    def name_of(self, path: Path) -> str:
        return Path(os.path.relpath(os.path.realpath(path), self.root)).as_posix()

    def find(self, name: str, kinds: Collection[str]) -> Path:
        """The real path for a name that the page gave, whether or not the file exists."""
        if _has_control_codes(name) or _FORBIDDEN_SIGNS & set(name):
            raise Fault(f"{quoted(name)} can't name a file on every system", "rename it")
        path = Path(os.path.realpath(self.root / name))
        if not path.is_relative_to(self.root):
            raise Fault(f"{quoted(name)} is outside the game's folder", "the studio keeps to that folder")
        if any(part.startswith(".") for part in path.relative_to(self.root).parts):
            raise Fault(f"{quoted(name)} is hidden", "the studio leaves hidden files and folders alone")
        if path.suffix.lower() not in kinds:
            raise Fault(f"{quoted(path.name)} isn't a kind of file that fits here", f"use {', '.join(kinds)}")
        return path

    def may_hold(self, name: str) -> bool:
        """Whether a dropped file could be saved under that name."""
        try:
            self.find(name, UPLOADS)
        except Fault:
            return False
        return True

    def listing(self, kinds: Collection[str]) -> list[str]:
        """The first files of those kinds, from the top folder downwards."""
        names = (name for name in islice(self._walk(), limits.LISTED_FILES * 10) if suffix_of(name) in kinds)
        return list(islice(names, limits.LISTED_FILES))

    def _walk(self) -> Iterator[str]:
        for folder, folders, files in os.walk(self.root):
            folders[:] = sorted(name for name in folders if not name.startswith(".") and name not in _UNLISTED)
            for name in sorted(files):
                if not name.startswith("."):
                    yield Path(folder, name).relative_to(self.root).as_posix()

    def shortened(self, message: str) -> str:
        """With its files named from its root."""
        return message.replace(f"{self.root}{os.sep}", "")

    def path_from(self, name: str, holder: str) -> str:
        """One of its files, as the file `holder` must spell it."""
        return Path(os.path.relpath(self.root / name, (self.root / holder).parent)).as_posix()

    def name_from(self, path: str, holder: str) -> str:
        """The reverse of `path_from`."""
        return self.name_of((self.root / holder).parent / path.replace("\\", "/"))


def _has_control_codes(name: str) -> bool:
    """Other unusual characters are fine, such as the narrow space in the name of a Mac's screenshot."""
    return any(unicodedata.category(sign) in ("Cc", "Cs") for sign in name)


def suffix_of(name: str) -> str:
    return PurePosixPath(name).suffix.lower()
