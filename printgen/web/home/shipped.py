"""The games that come with printgen: their PDFs, and their referee."""

import secrets
import threading
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import click

from printgen.base.bundle import SHIPPED_GAMES
from printgen.base.problems import Fault, GameError, quoted
from printgen.games.referee import render_page
from printgen.games.summaries import SUMMARIES
from printgen.kinds.reading import load_games
from printgen.pipeline.building import build
from printgen.pipeline.output.result import BuiltFile
from printgen.pipeline.request import read_request
from printgen.spec.keys import Json
from printgen.web.home.places import games_folder
from printgen.web.page_server import REFEREE_PORT, PageServer
from printgen.web.preview.recent import Recent
from printgen.web.preview.turns import Turns
from printgen.web.serving import LOOPBACK, Server
from printgen.web.studio.templates import picture_template, template_named
from printgen.web.studio.wording import reworded_notes

_OUTPUT = "Ready to print"
_KEPT_BUILDS = 4


class ShippedGames:
    def __init__(self, turns: Turns) -> None:
        self._turns = turns
        self._pictured = cache(picture_template)
        # Kept apart from the folder, so that a link never gives a later build's sheets.
        self._made = Recent[str, dict[str, bytes]](_KEPT_BUILDS)
        self._referee: Server | None = None
        self._referee_lock = threading.Lock()

    def describe(self, game: str) -> Json:
        _require_shipped(game)
        with self._turns.take():
            return self._pictured(game) | {"title": template_named(game).title, "summary": SUMMARIES[game]}

    def make(self, game: str, settings: Mapping[str, str]) -> Json:
        """Builds it into the person's documents. The guide is listed first."""
        folder = _output_of(game)
        request = read_request(SHIPPED_GAMES, {**settings, "game": game, "out": folder.parent})
        key = secrets.token_hex(4)
        with self._turns.take():
            result = build(request)
            self._made.keep(key, {file.path.name: file.path.read_bytes() for file in result.files})
        files = sorted(result.files, key=lambda file: file.path.stem != "guide")
        advice = [*(problem.message for problem in result.problems), *result.notes]
        return {
            "key": key,
            "folder": str(folder),
            "files": list(map(_describe_file, files)),
            "notes": reworded_notes(advice),
        }

    def file(self, key: str, name: str) -> bytes | None:
        return self._made.get(key, {}).get(name)

    def show_folder(self, game: str) -> None:
        click.launch(str(_output_of(game)))

    def referee(self, game: str) -> str:
        """Its address. It is that of `printgen referee`, under which the browser keeps the saved games."""
        _require_shipped(game)
        with self._referee_lock:
            if self._referee is None:
                with self._turns.take():
                    page = render_page(load_games(SHIPPED_GAMES))
                try:
                    self._referee = PageServer(page, LOOPBACK, REFEREE_PORT)
                except GameError:
                    hint = "close it, or open referee.html, which is made with a game's PDFs"
                    raise Fault("another program has the referee's address", hint) from None
                self._referee.start()
            return f"{self._referee.url}#{game}"

    def close(self) -> None:
        if self._referee:
            self._referee.stop()


def _require_shipped(game: str) -> None:
    if game not in SUMMARIES:
        raise Fault(f"printgen comes with no game {quoted(game)}", "reload the page")


def _output_of(game: str) -> Path:
    _require_shipped(game)
    return games_folder() / _OUTPUT / game


def _describe_file(file: BuiltFile) -> Json:
    return {"name": file.path.name, "sheets": file.sheets, "paper": file.paper, "printing": file.printing}
