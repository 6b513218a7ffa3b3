"""Every file that a game reads goes through here, so that none lies outside its root."""

import os
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path
from types import MappingProxyType

from printgen.base.limits import MEGABYTE
from printgen.base.problems import Fault, LimitFault, Location, nearest, quoted

# What a cell holds in place of a workbook's own picture.
_EMBEDDED = re.compile(r"#[0-9a-f]{8}/[^/]+$")
_UNSAVED: ContextVar[Mapping[Path, bytes]] = ContextVar("unsaved", default=MappingProxyType({}))


class BlankName(Fault):
    """A path such as art/.svg, which a blank value has left."""


@dataclass(eq=False, repr=False)
class Files:
    root: Path
    # Missing files too: the preview waits for them to appear.
    used: set[Path] = field(default_factory=set)
    # Installed fonts that a bare table needs, by the names that they would have beside it.
    borrowed: dict[str, Path] = field(default_factory=dict, init=False)
    # The pictures inside workbooks, by the ends of their names. Each path leads through its workbook's file.
    _embedded: dict[str, Path] = field(default_factory=dict, init=False)
    _folders: dict[Path, Path] = field(default_factory=dict, init=False)

    def find(self, name: str, holder: Path, or_folder: bool = False) -> Path:
        """The existing file that `name` means when it stands in the file `holder`."""
        if not name.strip() or "\0" in name:
            raise Fault("the file name is blank or unreadable", "name a file")
        if "://" in name or name.startswith(("\\\\", "//")):
            raise Fault(f"{quoted(name)} is a network address", "save the file in the game's folder")
        if elsewhere := self.borrowed.get(name) or self._embedded.get(_embedded_key(name)):
            return elsewhere
        # Game files travel between systems, so either slash separates folders.
        path = self.folder_of(holder) / system_name(name.replace("\\", "/"))
        try:
            path = as_stored(path)
            real = Path(os.path.realpath(path))
            if not real.is_relative_to(self.root):
                raise Fault(
                    f"{quoted(name)} is outside the game's folder",
                    "move it inside, or allow a wider folder with --root DIR",
                )
            self.used.add(real)
            if real.is_file() or real in _UNSAVED.get() or (or_folder and real.is_dir()):
                return path
            if real.is_dir():
                raise Fault(f"{quoted(name)} is a folder", "name a file; if the name can be blank, add `when:`")
            siblings = sorted(entry.name for entry in real.parent.iterdir()) if real.parent.is_dir() else []
        except (OSError, UnicodeError) as error:
            raise Fault(f"can't open {quoted(name)}: {_reason(error)}") from None
        if path.name.startswith(".") and not path.suffix:
            raise BlankName(f"can't find the file {quoted(name)}, whose name is blank", "fill in what names it")
        match = nearest(path.name, siblings)
        hint = f"did you mean {quoted(match)}?" if match else f"paths start from the folder of {holder.name}"
        raise Fault(f"can't find the file {quoted(name)}", hint)

    def add_embedded(self, pictures: Mapping[str, Path]) -> None:
        """Lets `find` take names from `embedded_name`, wherever they stand."""
        self._embedded |= {_embedded_key(name): path for name, path in pictures.items()}

    def borrow(self, path: Path) -> str:
        """Lets `find` take a file that printgen itself has chosen, outside the root. Gives the name for that."""
        self.borrowed[path.name] = path
        return path.name

    def folder_of(self, holder: Path) -> Path:
        """Where the paths in that file start. A folder of pictures stands for the game file that is made for it."""
        if holder not in self._folders:
            self._folders[holder] = holder if is_folder(holder) else holder.parent
        return self._folders[holder]


@contextmanager
def as_if_saved(contents: Mapping[Path, bytes]) -> Iterator[None]:
    """Inside, this thread reads those bytes for those real paths, so that a change can be tried before it is saved."""
    token = _UNSAVED.set(contents)
    try:
        yield
    finally:
        _UNSAVED.reset(token)


def embedded_name(workbook: str, part: str, checksum: int) -> str:
    """The checksum tells apart the pictures of two workbooks that have one name."""
    return f"{workbook}#{checksum:08x}/{part.rpartition('/')[2]}"


def is_embedded(name: str) -> bool:
    return bool(_embedded_key(name))


def _embedded_key(name: str) -> str:
    match = _EMBEDDED.search(name)
    return match[0] if match else ""


def as_stored(path: Path) -> Path:
    """The path as the disk spells it. A Mac stores an accent apart from its letter, and keyboards type them as one."""
    if str(path).isascii() or os.path.lexists(path) or path.parent == path:
        return path
    folder = as_stored(path.parent)
    wanted = unicodedata.normalize("NFC", path.name)
    with suppress(OSError):
        for entry in sorted(folder.iterdir()):
            if unicodedata.normalize("NFC", entry.name) == wanted:
                return entry
    return folder / path.name


def is_folder(path: Path) -> bool:
    """Unlike Path.is_dir, it doesn't raise for a name that is too long or can't be reached."""
    return os.path.isdir(path)  # noqa: PTH112


def system_name(name: str | Path) -> str:
    """A name as this system spells it, even in an ASCII locale."""
    return os.fsdecode(str(name).encode(errors="surrogateescape"))


def size_of(path: Path) -> int:
    """In bytes, for a file that `find` has given."""
    unsaved = _UNSAVED.get().get(Path(os.path.realpath(path)))
    return path.stat().st_size if unsaved is None else len(unsaved)


def read_bytes(path: Path, limit: int) -> bytes:
    """Of a file, or of a picture inside a workbook."""
    unsaved = _UNSAVED.get()
    if unsaved and (real := Path(os.path.realpath(path))) in unsaved:
        return unsaved[real]
    try:
        if not path.exists() and (workbook := next(filter(Path.is_file, path.parents), None)):
            return _read_embedded(workbook, path, limit)
        _check_size(path, path.stat().st_size, limit)
        return path.read_bytes()
    except (OSError, EOFError, KeyError, RuntimeError, zipfile.BadZipFile, zlib.error) as error:
        raise Fault(f"can't read {quoted(path.name)}: {_reason(error)}") from None


def _read_embedded(workbook: Path, path: Path, limit: int) -> bytes:
    with zipfile.ZipFile(workbook) as archive:
        entry = archive.getinfo(path.relative_to(workbook).as_posix())
        _check_size(path, entry.file_size, limit)
        return unpack(archive, entry)


def unpack(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    """No more than the size that the entry states."""
    # Only these two methods stop at the size asked for, whatever the entry claims.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile(entry.filename)
    with archive.open(entry) as part:
        return part.read(entry.file_size + 1)


def _check_size(path: Path, size: int, limit: int) -> None:
    if size > limit:
        raise LimitFault(f"{quoted(path.name)} is over the limit of {limit / MEGABYTE:g} MB for such a file")


def read_text(path: Path, limit: int) -> str:
    data = read_bytes(path, limit)
    try:
        return data.decode("utf-8-sig").replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError as error:
        location = Location(path, data.count(b"\n", 0, error.start) + 1)
        raise Fault("this isn't UTF-8 text", "save the file as UTF-8", location) from None


def _reason(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
