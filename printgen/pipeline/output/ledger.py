"""Which files in an output folder printgen wrote, and from what. It replaces and removes no others."""

import hashlib
import os
from pathlib import Path, PurePosixPath

from printgen.base.bundle import SHIPPED_GAMES
from printgen.base.frozen import frozen
from printgen.base.problems import GameError, Location
from printgen.draw.art.ahead import Ahead
from printgen.pipeline.output.formats import mapping_in, read_record, record_bytes

# Beside the games' folders, so that it isn't sent on with one.
RECORDS = Path(".printgen")
LEDGER = RECORDS / "files.json"
_LARGE_FILE = 10_000_000
_FORMAT = 1
_SHIPPED = "the shipped games"
# Nobody's work is lost with a damaged one.
_BOOKKEEPING = ("manifest.json", ".printgen.json")
_ELSEWHERE = "or choose another folder with --out"


@frozen
class Origin:
    """What a command makes its files from."""

    # The game file or source.
    path: Path
    # The real path of every file that was read.
    reads: frozenset[Path] = frozenset()

    def name_from(self, out: Path) -> str:
        """Relative where it can be, so that a project can be moved with its output."""
        real = Path(os.path.realpath(self.path))
        if real == SHIPPED_GAMES:
            return _SHIPPED
        start = Path(os.path.realpath(out))
        return Path(os.path.relpath(real, start)).as_posix() if real.drive == start.drive else real.as_posix()

    def continues(self, earlier: str, out: Path) -> bool:
        """Whether this is the game that was built from `earlier`.

        It may since have been given a game file that reads that source, or its game file may have been moved.
        """
        if earlier == self.name_from(out):
            return True
        if earlier == _SHIPPED or "\0" in earlier:
            return False
        path = Path(os.path.realpath(out / earlier))
        if not _is_game_file(self.path):
            return False
        if _is_game_file(path):
            return not path.exists()
        return any(read == path or read.parent == path for read in self.reads)


def _is_game_file(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml")


class Ledger:
    """Names are paths within the output folder, with / between their parts."""

    def __init__(self, out: Path, origin: Origin | None) -> None:
        record = read_record(out / LEDGER, _FORMAT)
        self._out, self._origin = out, origin
        self._sources = mapping_in(record, "sources")
        self._digests = mapping_in(record, "files")

    def claim(self, folder: str) -> None:
        """Takes a game's folder for this origin. Raises GameError if it holds another's files."""
        if self._origin is None:
            return
        earlier = str(self._sources.get(folder, ""))
        if earlier and not self._origin.continues(earlier, self._out) and self._has_files(folder):
            source = earlier if earlier == _SHIPPED else os.path.normpath(self._out / earlier)
            message = f"this holds another game of the same name, made from {source}"
            raise _refusal(self._out / folder, message, "move that folder away")
        self._sources[folder] = self._origin.name_from(self._out)

    def is_own(self, name: str, is_listed: bool) -> bool:
        """`is_listed` says that a manifest names it, which is all that is known of a folder with no ledger."""
        path = self._out / name
        if self._origin and Path(os.path.realpath(path)) in self._origin.reads:
            return False
        if not path.is_file():
            return True
        if name in self._digests:
            return path.name in _BOOKKEEPING or self._digests[name] == _digest(path)
        return is_listed and (path.suffix != ".pdf" or _made_by_printgen(path))

    def replace(self, name: str, new: Path, is_listed: bool) -> None:
        """Notes that the file `new` is to stand at `name`. Raises GameError if somebody's own file is there."""
        path = self._out / name
        # The old file and the new can each be a gigabyte, so they are hashed side by side.
        with Ahead(_digest, [new] if new.stat().st_size > _LARGE_FILE else []) as digests:
            is_own = self.is_own(name, is_listed)
            digest = digests.take(new)
        if not is_own and _digest(path) != digest:
            raise _refusal(path, f"{self._why_not_own(name)}, so it won't be replaced", "move it away")
        self._digests[name] = digest

    def forget(self, name: str) -> None:
        self._digests.pop(name, None)

    def to_bytes(self) -> bytes:
        return record_bytes(_FORMAT, {"sources": self._sources, "files": dict(sorted(self._digests.items()))})

    def _has_files(self, folder: str) -> bool:
        names = (name for name in self._digests if PurePosixPath(name).parts[:1] == (folder,))
        return any(os.path.lexists(self._out / name) for name in names)

    def _why_not_own(self, name: str) -> str:
        if self._origin and Path(os.path.realpath(self._out / name)) in self._origin.reads:
            return "the game is made from this file"
        if name in self._digests:
            return "this file has been changed since printgen wrote it"
        return "printgen has no record of writing this file"


def _refusal(path: Path, message: str, remedy: str) -> GameError:
    return GameError.at(Location(path, 0), message, f"{remedy}, {_ELSEWHERE}")


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:32]


def _made_by_printgen(pdf: Path) -> bool:
    import pypdfium2

    try:
        with pypdfium2.PdfDocument(pdf) as document:
            makers = document.get_metadata_value("Producer") + document.get_metadata_value("Creator")
    except pypdfium2.PdfiumError:
        return False
    return "printgen" in makers
