"""A new project: blank, the starter, a recipe, a shipped game, or the game file for pictures, a table or a PDF."""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path

from printgen.base.bundle import BUNDLE, SHIPPED_GAMES
from printgen.base.files import Files
from printgen.base.problems import GameError, Location, quoted, require_sound
from printgen.kinds.reading import schema_text
from printgen.sources import Conversion, SourceOptions, convert
from printgen.sources.conversion import game_id, opening_lines
from printgen.spec.loader import files_for

STARTER, RECIPES = Path(__file__).parent / "starter", Path(__file__).parent / "recipes"
BLANK = "blank"
GAME_FILE, SCHEMA_FILE = Path("components.yaml"), Path("printgen.schema.json")
_GAME_LINE = re.compile(r"(?m)^game: (\S+)")
_FIRST_VERSION = b'version: "0.1"   # raise it before each playtest, to see later what has changed since\n'

# Each file's bytes, or the file to copy.
Contents = dict[Path, bytes | Path]


def shipped_games() -> dict[str, str]:
    """Each game's YAML document as it is written, by id."""
    documents = re.split(r"(?m)^---\n", SHIPPED_GAMES.read_text(encoding="utf-8"))
    return {match[1]: text for text in documents if (match := _GAME_LINE.search(text))}


def create_project(folder: Path, source: str | None = None) -> list[Path]:
    """Writes every file or none. Gives their paths within the folder. `source` is that of one of the `templates`."""
    name = Path(os.path.realpath(folder)).name
    if source == BLANK:
        # Named as a file, since a folder that isn't there yet would lose what follows its last dot.
        return _create(folder, {GAME_FILE: opening_lines(Path(name + GAME_FILE.suffix)).encode()})
    if source and source in shipped_games():
        return _create(folder, _copy_of(source))
    original = RECIPES / source if source else STARTER
    return _create(folder, _renamed(original, name))


def create_from_source(folder: Path, source: Path, options: SourceOptions) -> tuple[list[Path], Conversion]:
    """As `create_project`, with the game file that a build of `source` would read. It may go beside the source."""
    files = files_for(source)
    conversion = convert(source, files, options)
    return create_from_conversion(folder, source, conversion, files), _without_advice_to_start(conversion)


def create_from_conversion(folder: Path, source: Path, conversion: Conversion, files: Files) -> list[Path]:
    """Its game file, and unless the source lies in that folder, a copy of every file that it needs."""
    require_sound(conversion.problems)
    contents = _game_file_and_fonts(conversion, files)
    start = files.folder_of(source)
    if os.path.realpath(start) != os.path.realpath(folder):
        for name in conversion.needs:
            with GameError.for_faults(Location(source, 0)):
                original = files.find(name, source)
            path = Path(os.path.normpath(original.relative_to(start))) if original.is_relative_to(start) else original
            if path.is_absolute() or ".." in path.parts:
                message = f"{quoted(name)} would lead out of the new folder"
                raise GameError.at(Location(source, 0), message, "write its path from this file's folder")
            contents[path] = original
    return _create(folder, contents)


def _game_file_and_fonts(conversion: Conversion, files: Files) -> Contents:
    """With its own copy of each installed font that it uses, a game prints the same everywhere."""
    fonts = {Path(name): path for name, path in files.borrowed.items() if name in conversion.text}
    return {GAME_FILE: conversion.text.encode(), **fonts}


def create_from_address(folder: Path, address: str, options: SourceOptions) -> tuple[list[Path], Conversion]:
    """As `create_from_source`, for a table on the web. Pictures that it names are looked for in the folder."""
    table, fetched = fetch_table(folder, address)
    with _written(folder, dict(fetched)):
        files = files_for(folder / table)
        conversion = convert(folder / table, files, options, address=address.strip())
        require_sound(conversion.problems)
        return [table, *_create(folder, _game_file_and_fonts(conversion, files))], _without_advice_to_start(conversion)


def fetch_table(folder: Path, address: str) -> tuple[Path, dict[Path, bytes]]:
    """Its name in that folder, and what to save there: the table, and the record that `pull` keeps of it."""
    from printgen.publish.pulling.addresses import download_address, suffix_of
    from printgen.publish.pulling.fetching import fetch
    from printgen.publish.pulling.tables import RECORD, first_record

    with GameError.for_faults(None):
        table = Path(game_id(Path(os.path.realpath(folder)).name) + suffix_of(address))
        data = fetch(download_address(address, table.suffix))
        return table, {table: data, Path(RECORD): first_record(table.name, data)}


def _without_advice_to_start(conversion: Conversion) -> Conversion:
    """A build of a source says how to get its game file, which has just been done."""
    return replace(conversion, notes=[note for note in conversion.notes if "printgen new " not in note])


def _create(folder: Path, contents: Contents) -> list[Path]:
    contents = {path: _with_schema(path, _with_version(path, data)) for path, data in contents.items()}
    contents[SCHEMA_FILE] = schema_text().encode()
    with _written(folder, contents):
        return list(contents)


@contextmanager
def _written(folder: Path, contents: Contents) -> Iterator[None]:
    """Writes every file, and takes them all back if that or the block fails."""
    try:
        if taken := [path for path in contents if os.path.lexists(folder / path)]:
            more = f" and {len(taken) - 1} more" if len(taken) > 1 else ""
            message = f"{folder} already holds {quoted(taken[0].as_posix())}{more}"
            raise GameError.at(None, message, "nothing was written; choose another folder")
        with ExitStack() as undo:
            _write(folder, contents, undo)
            yield
            undo.pop_all()
    except (OSError, UnicodeError) as error:
        reason = getattr(error, "strerror", None) or "this system can't spell that name"
        message = f"can't write {getattr(error, 'filename', None) or folder}: {reason}"
        raise GameError.at(None, message, "nothing was written; choose another folder") from None


def _files_below(folder: Path, base: Path) -> Contents:
    return {path.relative_to(base): path.read_bytes() for path in sorted(folder.rglob("*")) if path.is_file()}


def _copy_of(game: str) -> Contents:
    document = shipped_games()[game].strip() + "\n"
    return {GAME_FILE: document.encode(), **_files_below(BUNDLE / "seeds" / game, BUNDLE)}


def _renamed(original: Path, name: str) -> Contents:
    """The files of the game in `original`, with an id that is made from `name`."""
    text = (original / GAME_FILE).read_text(encoding="utf-8")
    text = _GAME_LINE.sub(f"game: {game_id(name)}", text, count=1)
    return _files_below(original, original) | {GAME_FILE: text.encode()}


def _with_version(path: Path, data: bytes | Path) -> bytes | Path:
    """Only the builds of a game that has a version can be compared with later, or released."""
    if path != GAME_FILE or isinstance(data, Path) or re.search(rb"(?m)^version:", data):
        return data
    return re.sub(rb"(?m)^title: .*\n", lambda title: title[0] + _FIRST_VERSION, data, count=1)


def _with_schema(path: Path, data: bytes | Path) -> bytes | Path:
    if path.suffix != ".yaml" or isinstance(data, Path):
        return data
    return f"# yaml-language-server: $schema={'../' * (len(path.parts) - 1)}{SCHEMA_FILE}\n".encode() + data


def _write(folder: Path, contents: Contents, undo: ExitStack) -> None:
    for name, data in contents.items():
        path = folder / name
        for parent in reversed(path.parents):
            if not parent.is_dir():
                parent.mkdir()
                undo.callback(parent.rmdir)
        with path.open("xb") as file:
            undo.callback(path.unlink)
            if isinstance(data, bytes):
                file.write(data)
            else:
                with data.open("rb") as original:
                    shutil.copyfileobj(original, file)
