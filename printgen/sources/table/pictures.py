"""The files or icons that a column names."""

import os
import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path, PurePosixPath

from printgen.base.files import Files, is_embedded
from printgen.base.frozen import frozen
from printgen.base.problems import Fault
from printgen.sources.conversion import is_our_output
from printgen.sources.folder.measures import Measure, measure
from printgen.sources.table import emblems, vocabulary
from printgen.sources.table.contents import Column
from printgen.spec.icon_sets import ICON_PREFIX
from printgen.spec.items.pictures import FOREIGN_SUFFIXES, PICTURE_SUFFIXES, is_litter

FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".woff", ".woff2")
# The table may lie in a large folder, such as Downloads.
_DEEPEST, _MOST_FOLDERS = 4, 300
# Pixels.
_SMALLEST_SCENE = 600
_FILE_NAME = re.compile(rf"[^\s.](?:{'|'.join(map(re.escape, PICTURE_SUFFIXES + FOREIGN_SUFFIXES))})(?![a-z])", re.I)


@frozen
class Pictures:
    column: Column
    # The `src` of each cell that has one.
    sources: Mapping[str, str]
    missing: tuple[str, ...]
    # Whether they are large and opaque, and so no icons whatever their heading.
    are_scenes: bool = False

    @cached_property
    def pattern(self) -> tuple[str, str] | None:
        """What goes before and after each cell to make its `src`, if that is the same for all."""
        if not self.sources:
            return "", ""
        cell, source = next(iter(self.sources.items()))
        before, _, after = source.rpartition(cell)
        is_usual = all(before + cell + after == source for cell, source in self.sources.items())
        return (before, after) if is_usual and "{" not in before + after else None

    @property
    def files(self) -> list[str]:
        """Those beside the table."""
        return [source for source in self.sources.values() if not self.are_built_in and not is_embedded(source)]

    @property
    def are_built_in(self) -> bool:
        return any(source.startswith(ICON_PREFIX) for source in self.sources.values())

    @property
    def are_complete(self) -> bool:
        """Whether every card has one."""
        return not self.missing and all(self.column.cells)

    @property
    def are_icons(self) -> bool:
        return self.are_built_in or (self.column.term in vocabulary.ICONS and not self.are_scenes)


def names_files(column: Column) -> bool:
    return 2 * sum(bool(_FILE_NAME.search(cell)) for cell in column.filled) > len(column.filled)


class PictureFinder:
    """Looks beside the table, and in the folders below it."""

    def __init__(self, table: Path, files: Files) -> None:
        self._table, self._files = table, files
        self._found: dict[Column, Pictures] = {}

    def add_embedded(self, pictures: Mapping[str, Path]) -> None:
        self._files.add_embedded(pictures)

    def of(self, column: Column) -> Pictures:
        """For a column that is known to be of pictures."""
        if column not in self._found:
            cells = list(dict.fromkeys(column.filled))
            sources = self._files_for(cells) or _icons_for(cells)
            missing = tuple(cell for cell in cells if cell not in sources)
            first = self.measure(next(iter(sources.values()))) if sources else None
            is_a_scene = bool(first and not first.may_be_clear and min(first.size) >= _SMALLEST_SCENE)
            self._found[column] = Pictures(column, sources, missing, is_a_scene)
        return self._found[column]

    def find(self, column: Column) -> Pictures | None:
        """None unless it seems to be of pictures."""
        pictures = self.of(column)
        if names_files(column) or (pictures.sources and column.term in vocabulary.PICTURES):
            return pictures
        if not pictures.files:
            return None
        # A few titles may match by chance, among many other pictures.
        folder = PurePosixPath(pictures.files[0]).parent
        beside = sum(PurePosixPath(path).parent == folder for path in self._pictures)
        return pictures if 2 * len(pictures.files) >= min(len(column.distinct), beside) else None

    def icon(self, name: str) -> str | None:
        """The `src` for :name: in a cell: a picture nearby, or a built-in icon."""
        if paths := self._ways.get(_key(name)):
            return paths[0]
        built_in = name if emblems.is_built_in(name) else emblems.icon_for_word(name.lower())
        return built_in and ICON_PREFIX + built_in

    def path(self, source: str) -> Path:
        return self._files.find(source, self._table)

    def measure(self, source: str) -> Measure | None:
        try:
            return None if source.startswith(ICON_PREFIX) else measure(self.path(source))
        except Fault:
            return None

    def fonts(self) -> list[str]:
        return [path for path in self._paths if path.lower().endswith(FONT_SUFFIXES)]

    def _files_for(self, cells: list[str]) -> dict[str, str]:
        """Where a name is in several folders, the one that has most of the others is taken."""
        candidates = {cell: [cell] if is_embedded(cell) else self._ways.get(_key(cell), []) for cell in cells}
        candidates |= {cell: [cell] for cell in cells if cell.startswith("../") and self._is_allowed(cell)}
        moved = {cell: self._moved(cell) for cell in cells if not candidates[cell] and _FILE_NAME.search(cell)}
        claims = Counter(paths[0] for paths in (*candidates.values(), *moved.values()) if paths)
        candidates |= {cell: paths for cell, paths in moved.items() if paths and claims[paths[0]] == 1}
        votes = Counter(_place(path) for paths in candidates.values() for path in paths)
        return {
            cell: max(paths, key=lambda path: (cell in path, votes[_place(path)]))
            for cell, paths in candidates.items()
            if paths
        }

    def _is_allowed(self, cell: str) -> bool:
        """A path that leads out of the table's folder needs --root."""
        try:
            return bool(self.path(cell))
        except Fault:
            return False

    def _moved(self, cell: str) -> list[str]:
        """A path may start where its program did, and a picture may since have been saved in another format."""
        parts = PurePosixPath(_key(cell)).parts
        for start in range(len(parts)):
            name = "/".join(parts[start:])
            if paths := self._ways.get(name) or self._ways.get(name.rpartition(".")[0]):
                return paths if len({PurePosixPath(path).parent for path in paths}) == 1 else []
        return []

    @cached_property
    def _ways(self) -> dict[str, list[str]]:
        """The pictures that each name can mean: it may leave out their folders and their ending."""
        ways: dict[str, list[str]] = {}
        for path in self._pictures:
            parts = PurePosixPath(path).parts
            for start in range(len(parts)):
                name = PurePosixPath(*parts[start:])
                for spelling in (name, name.with_suffix("")):
                    ways.setdefault(_key(str(spelling)), []).append(path)
        return ways

    @cached_property
    def _pictures(self) -> list[str]:
        return [path for path in self._paths if path.lower().endswith(PICTURE_SUFFIXES)]

    @cached_property
    def _paths(self) -> list[str]:
        """Nearest first. Earlier builds and exports are passed over."""
        paths: list[str] = []
        folders = [""]
        for folder in folders:
            self._files.used.add(Path(os.path.realpath(self._table.parent / folder)))
            may_go_deeper = folder.count("/") < _DEEPEST
            for entry in _entries(self._table.parent / folder):
                if entry.is_file():
                    paths.append(folder + entry.name)
                elif may_go_deeper and entry.is_dir(follow_symlinks=False) and not is_our_output(Path(entry.path)):
                    folders.append(f"{folder}{entry.name}/")
            del folders[_MOST_FOLDERS:]
        return paths


def _entries(folder: Path) -> list[os.DirEntry[str]]:
    try:
        return sorted(
            (entry for entry in os.scandir(folder) if not is_litter(entry.name)), key=lambda entry: entry.name
        )
    except OSError:
        return []


def _key(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold().replace("\\", "/").removeprefix("./").lstrip("/")


def _place(path: str) -> tuple[PurePosixPath, str]:
    return PurePosixPath(path).parent, PurePosixPath(path).suffix


def _icons_for(cells: list[str]) -> dict[str, str]:
    return {cell: ICON_PREFIX + cell for cell in cells} if all(map(emblems.is_built_in, cells)) else {}
