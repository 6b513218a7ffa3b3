"""`pictures`: an item for each picture, with its back and its copies taken from the names."""

import os
import re
import unicodedata
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from functools import lru_cache
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from printgen.base import limits
from printgen.base.files import Files, as_stored, is_folder
from printgen.base.problems import Fault, LimitFault, Location, Problem, quoted
from printgen.spec.items.formulas import natural_order
from printgen.spec.records import Origin, Record

PICTURE_SUFFIXES = (
    *(".png", ".jpg", ".jpeg", ".webp", ".svg", ".pdf", ".jpe", ".jfif", ".apng", ".avif", ".tif", ".tiff", ".gif"),
    *(".bmp", ".dib", ".jp2", ".j2k", ".jpx", ".tga", ".qoi", ".pcx", ".dds", ".ppm", ".pgm", ".pbm", ".pnm"),
)
# Pictures that printgen can't read.
FOREIGN_SUFFIXES = (".heic", ".heif", ".jxl", ".psd", ".xcf", ".kra", ".ai", ".eps", ".wmf", ".emf", ".svgz")
BACK_WORDS = (
    *("back", "backside", "cardback", "rückseite", "rueckseite", "ruckseite", "kartenrückseite", "verso", "dorso"),
    *("reverso", "achterkant", "baksida", "bagside", "rewers", "рубашка", "裏", "裏面", "背面", "卡背", "뒷면"),
)
FRONT_WORDS = ("front", "vorderseite", "recto", "anverso", "frente", "fronte", "voorkant", "awers", "表面", "正面")
_LITTER = ("thumbs.db", "desktop.ini", "__macosx")
_COPIES = re.compile(r"(.+?)[ _-]+[x×]([0-9]{1,6})", re.IGNORECASE)
_OWN_BACK = re.compile(rf"(.+?)[_-](?:{'|'.join(BACK_WORDS)})", re.IGNORECASE)
_OWN_FRONT = re.compile(rf"(.+?)[_-](?:{'|'.join(FRONT_WORDS)})", re.IGNORECASE)
_SCALE = re.compile(r"(?<=.)@\dx$")
_WILDCARDS = set("*?[")


class PictureName(NamedTuple):
    """What a picture's file name says. The shared back has a blank name."""

    name: str
    is_back: bool
    copies: str


def read_picture_name(path: PurePosixPath | Path) -> PictureName:
    return _read_stem(path.stem)


@lru_cache(maxsize=4096)
def _read_stem(stem: str) -> PictureName:
    name, copies = unicodedata.normalize("NFC", _SCALE.sub("", stem)).strip(), ""
    if name.lower() in BACK_WORDS:
        return PictureName("", True, "")
    back = _OWN_BACK.fullmatch(name)
    if side := back or _OWN_FRONT.fullmatch(name):
        name = side[1]
    if counted := _COPIES.fullmatch(name):
        name, copies = counted.groups()
        if side := _OWN_FRONT.fullmatch(name):
            name = side[1]
    return PictureName(name, bool(back), copies)


def plain_stem(path: PurePosixPath | Path) -> str:
    """Without the scale of a sharper copy, as in back@2x.png."""
    return _SCALE.sub("", path.stem)


def is_litter(name: str) -> bool:
    """What systems leave in folders, such as .DS_Store."""
    return name.startswith(".") or name.casefold() in _LITTER


def picture_items(patterns: Sequence[str], location: Location, files: Files, problems: list[Problem]) -> list[Record]:
    """The keys are `picture`, `name`, `back` and perhaps `count`. Paths start from the file at `location`."""
    finder = _Finder(files, location.file)
    found: dict[PurePosixPath, PurePosixPath] = {}
    for pattern in patterns:
        top, matches = finder.search(pattern)
        fronts = [path for path in matches if not read_picture_name(path).is_back]
        if not fronts:
            raise Fault(f"no pictures of fronts match {quoted(pattern)}", "name a folder, or write art/*.png")
        found |= dict.fromkeys(fronts, top)
        if len(found) > limits.PIECES:
            raise LimitFault(f"`pictures` is over the limit of {limits.PIECES:,} pictures")
    rows = []
    for path, top in _readable_once(found, finder.start, problems).items():
        name, _, copies = read_picture_name(path)
        values = {"picture": str(path), "name": name, "back": str(finder.back_for(path, top) or "")}
        row = Record.of(values.items(), Location(finder.start / path, 0))
        row.origins = dict.fromkeys(values, Origin(*row.location))
        if copies:
            row["count"] = copies
        rows.append(row)
    problems += finder.stray_backs()
    return rows


def _readable_once(
    found: dict[PurePosixPath, PurePosixPath], start: Path, problems: list[Problem]
) -> dict[PurePosixPath, PurePosixPath]:
    """A picture in two formats would print twice, and one that can't be read would be missing."""
    kept: dict[PurePosixPath, PurePosixPath] = {}
    by_stem: dict[PurePosixPath, PurePosixPath] = {}
    faults: dict[str, Problem] = {}
    for path in sorted(found, key=is_foreign):
        first = by_stem.setdefault(path.with_suffix(""), path)
        location = Location(start / path, 0)
        if not is_foreign(path):
            kept[path] = found[path]
        if first == path and is_foreign(path):
            hint = "save it as PNG or JPEG, or leave it out with a pattern such as *.png"
            faults.setdefault(path.suffix, Problem.error(location, "printgen can't read this kind of picture", hint))
        elif first != path and not is_foreign(path):
            hint = f"choose one format with a pattern such as *{first.suffix}; if both are meant, rename one"
            faults.setdefault("", Problem.error(location, f"{quoted(first.name)} has the same name", hint))
    problems += faults.values()
    return kept


def is_foreign(path: PurePosixPath) -> bool:
    return path.suffix.lower() in FOREIGN_SUFFIXES


class _Finder:
    """Reads each folder once. Its paths are as they would be written in the file `holder`."""

    def __init__(self, files: Files, holder: Path) -> None:
        self.files, self.holder = files, holder
        self.start = files.folder_of(holder)
        self._listings: dict[PurePosixPath, tuple[list[str], list[str]]] = {}
        self._backs: dict[PurePosixPath, dict[str, PurePosixPath]] = {}
        self._steps = 0

    def search(self, pattern: str) -> tuple[PurePosixPath, list[PurePosixPath]]:
        """The folder in which the wildcards start, and the pictures that match."""
        parts = list(PurePosixPath(pattern.replace("\\", "/")).parts)
        top = PurePosixPath()
        while parts and is_folder(as_stored(self.start / top / parts[0])):
            top /= parts.pop(0)
        if len(parts) > 1 and not _WILDCARDS.intersection(parts[0]):
            # This says what is wrong with the folder.
            self.files.find(str(top / parts[0]), self.holder, or_folder=True)
        if len(parts) > limits.FOLDER_DEPTH:
            raise LimitFault(f"{quoted(pattern)} is past the limit of {limits.FOLDER_DEPTH} folders")
        if not parts or parts[-1] == "**":
            parts.append("*")
        return top, list(dict.fromkeys(self._matches(top, parts, 0)))

    def _matches(self, folder: PurePosixPath, parts: list[str], depth: int) -> Iterator[PurePosixPath]:
        pictures, folders = self._listing(folder)
        self._count(len(pictures) + len(folders) + 1)
        part, *rest = parts
        if not rest:
            yield from (folder / name for name in pictures if _fits(name, part))
            return
        if part == "**":
            yield from self._matches(folder, rest, depth)
        if folders and depth >= limits.FOLDER_DEPTH:
            raise LimitFault(f"the folders nest past the limit of {limits.FOLDER_DEPTH}")
        for name in folders:
            if _fits(name, part):
                yield from self._matches(folder / name, parts if part == "**" else rest, depth + 1)

    def _count(self, steps: int) -> None:
        self._steps += steps
        if self._steps > limits.FOLDER_ENTRIES:
            message = f"`pictures` looks at over the limit of {limits.FOLDER_ENTRIES:,} files"
            raise LimitFault(message, "name a smaller folder")

    def _listing(self, folder: PurePosixPath) -> tuple[list[str], list[str]]:
        """The names of its pictures and of its folders, as people sort them. Links to folders aren't followed."""
        if folder not in self._listings:
            path = self.files.find(str(folder), self.holder, or_folder=True)
            try:
                entries = [entry for entry in os.scandir(path) if not is_litter(entry.name)]
                folders = [entry.name for entry in entries if entry.is_dir(follow_symlinks=False)]
                names = [entry.name for entry in entries if entry.is_file()]
            except OSError as error:
                raise Fault(f"can't read the folder {quoted(folder)}: {error.strerror}") from None
            pictures = [name for name in names if name.lower().endswith((*PICTURE_SUFFIXES, *FOREIGN_SUFFIXES))]
            pictures.sort(key=lambda name: (natural_order(read_picture_name(PurePosixPath(name)).name), name))
            folders.sort(key=lambda name: (natural_order(name), name))
            self._listings[folder] = pictures, folders
        return self._listings[folder]

    def back_for(self, front: PurePosixPath, top: PurePosixPath) -> PurePosixPath | None:
        """Its own, or else the shared back of the nearest folder up to `top`."""
        if own := self._backs_in(front.parent).get(read_picture_name(front).name.casefold()):
            return own
        for folder in front.parents:
            if shared := self._backs_in(folder).get(""):
                return shared
            if folder == top:
                break
        return None

    def _backs_in(self, folder: PurePosixPath) -> dict[str, PurePosixPath]:
        if folder not in self._backs:
            backs: dict[str, PurePosixPath] = {}
            for path in (folder / name for name in self._listing(folder)[0]):
                name, is_back, _ = read_picture_name(path)
                if is_back and not is_foreign(path) and (first := backs.setdefault(name.casefold(), path)) != path:
                    raise Fault(f"{quoted(first)} and {quoted(path)} are both the same back", "remove one")
            self._backs[folder] = backs
        return self._backs[folder]

    def stray_backs(self) -> Iterator[Problem]:
        for folder, backs in self._backs.items():
            names = (read_picture_name(PurePosixPath(name)) for name in self._listing(folder)[0])
            fronts = {each.name.casefold() for each in names if not each.is_back}
            for name, path in backs.items():
                if name and name not in fronts:
                    message = f"{quoted(path.name)} is named as a back, but no front has that name"
                    hint = "rename it or its front, or move it away"
                    yield Problem.error(Location(self.start / path, 0), message, hint)


def _fits(name: str, pattern: str) -> bool:
    """In any letter case, so that a game finds the same files on every system."""
    name, pattern = (unicodedata.normalize("NFC", text).casefold() for text in (name, pattern))
    return name == pattern or fnmatchcase(name, pattern)
