"""What people have in place of a game file: a folder of pictures, a bare table or a PDF.

Each becomes the text of a game file, which is then read like any other. So there is no second pipeline.
"""

import importlib
import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Literal, NamedTuple

from printgen.base import limits
from printgen.base.files import Files, is_folder
from printgen.base.problems import CallError, Fault, GameError, LimitFault, Location, Problem, quoted
from printgen.kinds.reading import read_games
from printgen.sources.conversion import Conversion, as_typed, is_our_output
from printgen.sources.options import SourceOptions
from printgen.spec import Game
from printgen.spec.editions import PLAIN, Edition
from printgen.spec.items.pictures import PICTURE_SUFFIXES, is_litter
from printgen.spec.options import flag
from printgen.spec.tables import TABLE_SUFFIXES

__all__ = ["Conversion", "Reading", "SourceOptions", "convert", "is_source", "read_paths", "reader_of"]

Reader = Literal["folder", "table", "pdf"]


class _Kind(NamedTuple):
    """Its module has `convert(path, options, files) -> Conversion`, and is imported only when it is needed."""

    module: Reader
    noun: str
    options: tuple[str, ...]


_FOLDER = _Kind("folder", "a folder of pictures", ("size", "art_bleed", "grid", "picture"))
_TABLE = _Kind(
    "table", "a table", ("size", "art_bleed", "sheet", "column", "header_row", "encoding", "hidden_rows", "unused_rows")
)
_PDF = _Kind("pdf", "a PDF", ("size", "art_bleed", "grid", "pages", "pdf_backs"))
# The table's reader says what to save these as.
_OTHER_TABLES = (".xls", ".numbers")
_GAME_KEY = re.compile(rb"""(?m)^(?:\xef\xbb\xbf)?[ {]*["']?game["']? *:""")


class Reading(NamedTuple):
    games: list[Game]
    problems: list[Problem]
    # None for a game file, and for a source that couldn't be converted.
    conversion: Conversion | None = None


def is_source(path: Path) -> bool:
    """Whether `path`, as `game_file` gives it, is something else than a game file."""
    return _kind_of(path) is not None


def read_paths(paths: Sequence[Path], files: Files, options: SourceOptions, edition: Edition = PLAIN) -> Reading:
    """The games of a game file or a source, as far as they could be read. Raises only for a wrong call."""
    path = paths[0]
    if not is_source(path) and len(paths) == 1:
        _refuse_options(options, (), "a game file")
        return Reading(*read_games(path, files, edition=edition))
    try:
        conversion = convert(paths, files, options)
    except CallError:
        raise
    except GameError as error:
        return Reading([], error.problems)
    already_read = conversion.games if edition == PLAIN else None
    games, problems = already_read or read_games(path, files, conversion.text, edition)
    return Reading(games, list(dict.fromkeys([*conversion.problems, *conversion.unexplained(problems)])), conversion)


def convert(
    paths: Path | Sequence[Path], files: Files, options: SourceOptions | None = None, address: str = ""
) -> Conversion:
    """The game file for a source, or for several PDFs. Its paths start from the first's folder. Raises GameError.

    `address` is where a table was fetched from.
    """
    path, *more = [paths] if isinstance(paths, Path) else paths
    options = options or SourceOptions.read({})
    kind = _reading_kind(path, more)
    _refuse_options(options, kind.options, kind.noun)
    module = importlib.import_module(f"{__name__}.{kind.module}")
    try:
        own_arguments = [address] if kind is _TABLE else more
        conversion: Conversion = module.convert(path, options, files, *own_arguments)
        if len(conversion.text.encode()) > limits.TEXT_FILE_BYTES:
            raise LimitFault(f"its game file would be over the limit of {limits.TEXT_FILE_BYTES // limits.MEGABYTE} MB")
    except Fault as fault:
        raise GameError([fault.at(Location(path, 0))]) from None
    return replace(conversion, source=as_typed(path))


def reader_of(paths: Sequence[Path]) -> Reader:
    """Which reader `convert` gives them to. Raises CallError if none takes them."""
    return _reading_kind(paths[0], paths[1:]).module


def _reading_kind(path: Path, more: Sequence[Path]) -> _Kind:
    if more and any(_kind_of(each) is not _PDF for each in (path, *more)):
        hint = "give one game file, folder or table; put a name that has spaces in quotes"
        raise CallError([Problem.error(None, "only PDFs can be taken several at once", hint)])
    if (kind := _kind_of(path)) is None:
        message = f"{quoted(path)} isn't a folder of pictures, a table or a PDF"
        raise CallError([Problem.error(None, message)])
    if kind is _FOLDER and _holds_pdf_sheets(path):
        return _PDF
    return kind


def _kind_of(path: Path) -> _Kind | None:
    suffix = path.suffix.lower()
    if is_folder(path):
        return _FOLDER
    if suffix == ".pdf":
        return _PDF
    if suffix in (*TABLE_SUFFIXES, *_OTHER_TABLES) and not (suffix == ".txt" and _holds_a_game(path)):
        return _TABLE
    return None


def _holds_pdf_sheets(folder: Path) -> bool:
    """A rulebook beside folders of pictures doesn't make it a folder of PDFs."""
    if not any(folder.glob("*.[pP][dD][fF]")):
        return False
    for path in chain(folder.glob("*/*"), folder.glob("*/*/*")):
        inner = path.relative_to(folder).parts[0]
        is_a_picture = path.suffix.lower() in PICTURE_SUFFIXES and path.suffix.lower() != ".pdf"
        if is_a_picture and not is_litter(inner) and not is_our_output(folder / inner):
            return False
    from printgen.sources.pdf import holds_sheets

    return holds_sheets(folder)


def _holds_a_game(path: Path) -> bool:
    """Editors like to add .txt to a game file's name."""
    try:
        with path.open("rb") as file:
            return bool(_GAME_KEY.search(file.read(limits.TEXT_FILE_BYTES)))
    except OSError:
        return False


def _refuse_options(options: SourceOptions, allowed: tuple[str, ...], noun: str) -> None:
    problems = []
    for name in options.given:
        if name not in allowed:
            fitting = " or ".join(kind.noun for kind in (_FOLDER, _TABLE, _PDF) if name in kind.options)
            problems.append(Problem.error(None, f"{flag(name)} is for {fitting}, and this is {noun}", "leave it out"))
    if problems:
        raise CallError(problems)
