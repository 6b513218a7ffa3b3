"""`printgen studio`"""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from printgen.base.problems import CallError, quoted
from printgen.cli import common
from printgen.cli.app import open_home
from printgen.cli.flags import flags
from printgen.cli.preview import serve
from printgen.pipeline.request import Handling

DEFAULT_PORT = 8756
_GAME_FILE = "components.yaml"


@click.command("studio")
@common.files_argument
@common.port_option(DEFAULT_PORT)
@flags(["root"])
def command(files: tuple[Path, ...], port: int, **values: Any) -> None:
    """Design FILE's game in a browser, by pointing at it. Each change is saved to the game's own files.

    FILE is a game file or a folder, and defaults to this folder. Where there is no game yet, the studio starts one.
    For a table, a folder of pictures or some PDFs, it first shows how they were read, for you to correct.
    With no FILE and no game here, it opens the home screen.
    """
    if not files and not Path(_GAME_FILE).exists():
        open_home([], port, Path.cwd())
        return
    from printgen.web.home.recent_games import RecentGames
    from printgen.web.studio.server import studio_server

    source = _source(files)
    path = _game_file_for(source[0]) if source else _game_file(files[0] if files else Path())
    settings = Path(click.get_app_dir("printgen"))
    server = studio_server(path, Handling.read(values).root, port, settings / "studio.key", source)
    RecentGames(settings).add(path.absolute())
    serve(server, "studio")


def _source(files: tuple[Path, ...]) -> tuple[Path, ...]:
    """Nothing, if they name a game, or a place for a new one."""
    from printgen.sources import reader_of

    if files[1:]:
        # Only PDFs can be taken several at once.
        reader_of(files)
        _require(files)
    elif not files or not _wants_review(files[0]):
        return ()
    return tuple(Path(os.path.abspath(file)) for file in files)  # noqa: PTH100 (a link keeps its own name)


def _wants_review(path: Path) -> bool:
    """Pictures beside a table may be its art, so for such a folder the start screen offers both."""
    from printgen.sources import is_source
    from printgen.spec.items.pictures import PICTURE_SUFFIXES
    from printgen.spec.tables import TABLE_SUFFIXES

    if not path.is_dir():
        return path.exists() and is_source(path)
    suffixes = {each.suffix.lower() for each in path.glob("*")} - {".txt"}
    if (path / _GAME_FILE).exists() or not suffixes.isdisjoint(TABLE_SUFFIXES):
        return False
    inside = (each for depth in ("*", "*/*", "*/*/*") for each in path.glob(depth))
    return any(each.suffix.lower() in PICTURE_SUFFIXES for each in inside)


def _game_file_for(source: Path) -> Path:
    """Beside the source, unless a game of something else is there. It is then in a new folder."""
    from printgen.sources.conversion import game_id_of

    if source.is_dir():
        return source / _GAME_FILE
    beside = source.with_name(_GAME_FILE)
    names_it = re.compile(rf"(?<![\w./-]){re.escape(source.name)}(?![\w.-])")
    if beside.is_file() and not names_it.search(beside.read_text(encoding="utf-8", errors="replace")):
        return source.with_name(game_id_of(source)) / _GAME_FILE
    return beside


def _game_file(file: Path) -> Path:
    """It needn't exist."""
    if file.is_dir() or not (file.suffix or file.exists()):
        return file / _GAME_FILE
    if file.name != _GAME_FILE:
        _require([file])
    return file


def _require(files: Sequence[Path]) -> None:
    for file in files:
        if not file.exists():
            message = f"can't find the file {quoted(file)}"
            raise CallError.at(None, message, "name a game file, or a folder to start a game in")
