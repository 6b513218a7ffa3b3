"""Files that were dropped on the page. They wait outside the game's folder until a change takes them in."""

import re
import secrets
import unicodedata
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import NamedTuple

from printgen.base import limits
from printgen.base.problems import Fault, LimitFault, quoted
from printgen.web.preview.recent import Recent
from printgen.web.studio.editing.folder import UPLOADS, GameFolder


class DroppedFile(NamedTuple):
    # With its folders, below the one that was dropped.
    name: str
    path: Path

    @property
    def base_name(self) -> str:
        return PurePosixPath(self.name).name

    @property
    def slug(self) -> str:
        """Its name as the game file could give it to a font or a component. It may be empty."""
        return slug_of(self.name)

    @property
    def data(self) -> bytes:
        return self.path.read_bytes()


class Reviewed(NamedTuple):
    """A table that has been looked over, to be added to the game."""

    name: str
    # The game file that it would get by itself.
    design: str
    # The table, its pictures and its fonts, where that file expects them.
    files: Mapping[Path, bytes]


class Dropped:
    def __init__(self, folder: GameFolder) -> None:
        self._folder = folder
        self._waiting = TemporaryDirectory(prefix="printgen-", ignore_cleanup_errors=True)
        self._files = Recent[str, DroppedFile](limits.DROPPED_FILES)
        self.reviewed: Reviewed | None = None

    def check(self, name: str, size: int) -> None:
        limit = UPLOADS[self._folder.find(name, UPLOADS).suffix.lower()]
        if size > limit:
            raise LimitFault(f"{quoted(name)} is over the limit of {limit / limits.MEGABYTE:g} MB for such a file")

    def add(self, name: str, data: bytes) -> str:
        """Gives the key by which the page names it."""
        self.check(name, len(data))
        key = secrets.token_hex(8)
        path = Path(self._waiting.name, key + PurePosixPath(name).suffix)
        path.write_bytes(data)
        if oldest := self._files.keep(key, DroppedFile(name, path)):
            oldest.path.unlink()
        return key

    def get(self, key: str) -> DroppedFile:
        if key not in self._files:
            raise Fault("the studio no longer has that file", "drop it again")
        return self._files[key]

    def with_data(self, file: DroppedFile, data: bytes) -> DroppedFile:
        return file if data == file.data else self.get(self.add(file.name, data))

    def close(self) -> None:
        self._waiting.cleanup()


def slug_of(name: str) -> str:
    return hyphenated(PurePosixPath(name).stem)


def hyphenated(words: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", words.lower()))


def unaccented(name: str) -> str:
    """As `plain` gives it, and without the accents that files' names often lack."""
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", name))
    return plain(unicodedata.normalize("NFC", bare))


def plain(name: str) -> str:
    """What a file's name and an item's have in common, when one is named after the other."""
    return re.sub(r"[\W_]", "", name.casefold())
