"""Changes to a game's files that aren't saved yet."""

import os
from collections.abc import Collection, Mapping
from itertools import count
from pathlib import Path, PurePosixPath
from typing import Any

from printgen.base import limits
from printgen.base.files import read_bytes
from printgen.base.journal import contents
from printgen.base.problems import Fault, quoted
from printgen.web.studio.editing.folder import GAME_FILES, OUTPUT, TEXT_FILES, UPLOADS, GameFolder
from printgen.web.studio.editing.saving import Change
from printgen.web.studio.editing.yaml_file import Snippet, YamlFile, open_yaml

# A file's name, the number of a document in it, and then keys and indexes.
Address = tuple[str | int, ...]
REPLACED = f"{OUTPUT}/replaced"
# A new key reads better above these, which run over many lines.
_LONG_KEYS = ("children", "background", "overlay", "items", "components", "layouts")


class Draft:
    def __init__(self, folder: GameFolder, earlier: Mapping[Path, bytes] = {}) -> None:
        """It starts from the files as they are, but for those of which `earlier` has other bytes."""
        self.folder = folder
        self._before: dict[Path, bytes | None] = dict(earlier)
        self._after: dict[Path, bytes] = dict(earlier)
        self._moved: set[Path] = set()

    def copy(self) -> "Draft":
        twin = Draft(self.folder)
        twin._before, twin._after, twin._moved = dict(self._before), dict(self._after), set(self._moved)
        return twin

    def changes(self) -> dict[Path, Change]:
        changes = {path: Change(self._before[path], after) for path, after in self._after.items()}
        changes |= {path: Change(self._before[path], None) for path in self._moved}
        return {path: change for path, change in changes.items() if change.before != change.after}

    def read(self, path: Path, limit: int) -> bytes:
        if path not in self._after:
            self._before[path] = self._after[path] = read_bytes(path, limit)
        return self._after[path]

    def write(self, path: Path, data: bytes) -> None:
        """The path is one that the folder has found."""
        if path not in self._before:
            self._before[path] = contents(path)
        self._after[path] = data

    def create(self, name: str, data: bytes) -> None:
        path = self.folder.find(name, TEXT_FILES)
        if os.path.lexists(path):
            raise Fault(f"there is a file named {quoted(name)} already", "choose another name")
        self.write(path, data)

    def add_file(self, name: str, data: bytes) -> str:
        """Never overwrites: if another file has the name, this gets a number. Gives the name that it took."""
        wanted = PurePosixPath(name)
        for number in count(1):
            candidate = wanted if number == 1 else wanted.with_stem(f"{wanted.stem}-{number}")
            path = self.folder.find(str(candidate), UPLOADS)
            is_free = path not in self._after and not os.path.lexists(path)
            if is_free or self.holds(path, data):
                break
        self.write(path, data)
        return self.folder.name_of(path)

    def replace_file(self, name: str, data: bytes) -> None:
        """Keeps a copy of the old one, as Undo doesn't outlast the studio."""
        path = self.folder.find(name, UPLOADS)
        old = contents(path)
        if old is not None and old != data:
            self.add_file(f"{REPLACED}/{path.name}", old)
        self.write(path, data)

    def move_file(self, name: str, new_name: str) -> str:
        """As `add_file`, it never overwrites, and gives the name that it took."""
        path = self.folder.find(name, UPLOADS)
        data = self.read(path, limits.TABLE_BYTES)
        self._moved.add(path)
        return self.add_file(new_name, data)

    def holds(self, path: Path, data: bytes) -> bool:
        if path in self._after:
            return self._after[path] == data
        return path.is_file() and path.stat().st_size == len(data) and contents(path) == data

    def yaml(self, address: Address) -> YamlFile:
        """The file that the address is in."""
        path = self.folder.find(str(address[0]), GAME_FILES)
        return open_yaml(self.read(path, limits.TEXT_FILE_BYTES), path)

    def keep(self, file: YamlFile) -> None:
        self.write(file.path, file.data)

    def get(self, address: Address) -> Any:
        return self.yaml(address).get(address[1:])

    def mapping(self, address: Address) -> dict[str, Any]:
        """Empty if anything else stands there."""
        value = self.get(address)
        return value if isinstance(value, dict) else {}

    def set(self, address: Address, value: Any) -> None:
        self.keep(self.yaml(address).set(address[1:], value, _LONG_KEYS))

    def remove(self, address: Address) -> None:
        self.keep(self.yaml(address).remove(address[1:]))

    def remove_keys(self, address: Address, keys: Collection[str]) -> None:
        for key in keys:
            self.remove((*address, key))

    def end_of(self, listed: Address) -> Address:
        """Where one more entry of a list would be."""
        return (*listed, len(self.get(listed) or ()))

    def insert(self, address: Address, value: Any) -> None:
        """The address ends in the index that the new entry will have."""
        self.keep(self.yaml(address).insert(address[1:-1], index_of(address), Snippet.of(value)))

    def duplicate(self, address: Address, place: Address | None = None, source: "Draft | None" = None) -> None:
        """The copy follows it, unless it is given another place. `source` has the original, if this hasn't."""
        place = place or neighbour(address, 1)
        _check_same_file(address, place)
        copy = (source or self).yaml(address).copy(address[1:])
        self.keep(self.yaml(place).insert(place[1:-1], index_of(place), copy))

    def move(self, address: Address, ahead_of: Address) -> Address:
        """Gives where the entry is once the gap that it left has closed."""
        _check_same_file(address, ahead_of)
        self.keep(self.yaml(address).move(address[1:], ahead_of[1:-1], index_of(ahead_of)))
        return shifted(ahead_of, neighbour(address, 1), -1)


def _check_same_file(address: Address, place: Address) -> None:
    """The paths and aliases in an element hold only in its own file."""
    if place[0] != address[0]:
        raise Fault(f"that layout is in another file, {place[0]}", "add a new element there")


def index_of(address: Address) -> int:
    if not isinstance(address[-1], int):
        raise Fault("that isn't an entry of a list", "reload the page")
    return address[-1]


def neighbour(address: Address, step: int) -> Address:
    """The entry that many places further on in its list."""
    return (*address[:-1], index_of(address) + step)


def shifted(address: Address, first: Address, step: int) -> Address:
    """Where the address leads once the entry `first`, and all after it in its list, have moved by `step`."""
    depth = len(first) - 1
    if len(address) > depth and address[:depth] == first[:depth] and int(address[depth]) >= index_of(first):
        return (*address[:depth], int(address[depth]) + step, *address[depth + 1 :])
    return address
