"""The home screen's server. Like the studio's, it answers only its own page, at its secret address."""

import threading
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from bottle import Bottle
from pydantic import BaseModel

from printgen.base import limits
from printgen.base.bundle import PACKAGE
from printgen.games.summaries import SUMMARIES
from printgen.pipeline.printer import forget_printer
from printgen.publish.scaffold import GAME_FILE
from printgen.web.home.drops import opening_for
from printgen.web.home.inbox import LARGEST, Inbox
from printgen.web.home.places import describe_folder, describe_game, games_folder, new_game_file
from printgen.web.home.printer import calibration_sheet, describe_printer, save_answers
from printgen.web.home.recent_games import RecentGames
from printgen.web.home.shipped import ShippedGames
from printgen.web.home.studios import Studios
from printgen.web.preview.server import add_theme
from printgen.web.preview.turns import Turns
from printgen.web.routing import (
    add_file,
    add_page_files,
    body_length,
    inert_reply,
    local_app,
    not_found,
    query,
    read_body,
    read_json,
)
from printgen.web.serving import LOOPBACK, Server
from printgen.web.studio.admission import Admission
from printgen.web.studio.wording import in_studio_words

_PAGE = "web/home/page"


class _Files(BaseModel):
    paths: list[Path]


class _Game(BaseModel):
    path: Path


class _Name(BaseModel):
    name: str


class _Order(BaseModel):
    game: str
    paper: str = ""
    ink: str = ""
    backs: str = ""


class _Printer(BaseModel):
    paper: str
    backs: str
    back_offset: str | None = None


def home_server(settings: Path, port: int, dropped: Sequence[Path] = (), here: Path | None = None) -> Server:
    """The first page opens what was `dropped`. `here` is a terminal's folder, where a game may start too."""
    admission = Admission(settings, None)
    recent = RecentGames(settings)
    turns = Turns()
    inbox = Inbox()
    studios = Studios(recent)
    shipped = ShippedGames(turns)
    app = local_app(in_studio_words)
    app.add_hook("before_request", admission.check)
    add_file(app, "/", PACKAGE / _PAGE / "index.html")
    add_page_files(app, f"{_PAGE}/*")
    add_page_files(app, "web/studio/page/*")
    add_theme(app)
    _add_opening(app, studios, inbox, list(dropped), here)
    _add_shipped_games(app, shipped)
    _add_printer(app, turns)

    @app.get("/state")
    def state() -> Any:
        return {
            "shipped": list(SUMMARIES),
            "recent": list(map(describe_game, recent.listed())),
            "gamesFolder": str(games_folder()),
            "here": str(here or ""),
            "largestFiles": LARGEST,
            "mostFiles": limits.DROPPED_FILES,
        }

    @app.post("/quit")
    def end() -> None:
        threading.Thread(target=server.shutdown, daemon=True).start()

    closing = ExitStack()
    for part in (inbox, turns, shipped, studios):
        closing.callback(part.close)
    server = Server(app, LOOPBACK, port, closing.close)
    server.first_page = f"/{admission.secret(server.port)}/"
    studios.home = server.url
    return server


def _add_opening(app: Bottle, studios: Studios, inbox: Inbox, dropped: list[Path], here: Path | None) -> None:
    """Those that open a game answer with the address of its studio."""

    def open_files(paths: Sequence[Path]) -> str | None:
        return studios.open(*opening_for(paths, inbox)) if paths else None

    @app.post("/hand-over")
    def hand_over() -> None:
        """From a second start, which then opens a page."""
        dropped[:] = read_json(_Files).paths

    @app.post("/open-dropped")
    def open_dropped() -> Any:
        paths = dropped.copy()
        dropped.clear()
        return open_files(paths)

    @app.post("/delivery")
    def expect_files() -> Any:
        return inbox.expect(read_json(_Name).name)

    @app.post("/delivery/<key>/file")
    def receive_file(key: str) -> None:
        inbox.delivery(key).add(query("name"), body_length(), read_body)

    @app.post("/delivery/<key>/open")
    def open_delivered(key: str) -> Any:
        return open_files(inbox.delivery(key).paths)

    @app.post("/open")
    def open_game() -> Any:
        return open_files([read_json(_Game).path])

    @app.post("/new")
    def new_game() -> Any:
        return studios.open(new_game_file(read_json(_Name).name))

    @app.post("/new-here")
    def new_game_here() -> Any:
        return studios.open((here or not_found()) / GAME_FILE)

    @app.get("/folder")
    def folder() -> Any:
        return describe_folder(query("path"))


def _add_shipped_games(app: Bottle, shipped: ShippedGames) -> None:
    @app.get("/shipped")
    def describe() -> Any:
        return shipped.describe(query("game"))

    @app.post("/make")
    def make() -> Any:
        order = read_json(_Order)
        return shipped.make(order.game, order.model_dump(exclude={"game"}, exclude_defaults=True))

    @app.get("/made/<key>/<name>")
    def made(key: str, name: str) -> Any:
        return inert_reply(shipped.file(key, name) or not_found(), name)

    @app.post("/show-folder")
    def show_folder() -> None:
        shipped.show_folder(read_json(_Order).game)

    @app.post("/referee")
    def referee() -> Any:
        return shipped.referee(read_json(_Order).game)


def _add_printer(app: Bottle, turns: Turns) -> None:
    @app.get("/printer")
    def printer() -> Any:
        return describe_printer()

    @app.get("/calibration.pdf")
    def sheet() -> Any:
        with turns.take():
            return inert_reply(calibration_sheet(query("paper")), "calibration.pdf")

    @app.post("/printer")
    def save() -> None:
        save_answers(read_json(_Printer).model_dump())

    @app.post("/forget-printer")
    def forget() -> None:
        forget_printer()
