"""The preview's routes. Only this computer can reach them, and only under its own name."""

from collections.abc import Sequence
from typing import Any

from bottle import Bottle, request

from printgen.base.bundle import PACKAGE
from printgen.spec.fonts import BUILT_IN_FONTS
from printgen.web.preview.catalog import VIEWS
from printgen.web.preview.live import LiveGame
from printgen.web.routing import KEEP, add_file, add_page_files, local_app, not_found, query, reply
from printgen.web.serving import LOOPBACK, Server

PAGE = "web/preview/page"
# How long a request may wait for a save.
LONGEST_WAIT = 20.0
_INKS = ("", "color", "gray", "low")


def preview_server(live: LiveGame, port: int) -> Server:
    app = local_app()
    add_file(app, "/", PACKAGE / PAGE / "index.html")
    add_shared_routes(app, live)

    @app.get("/state")
    def state() -> Any:
        return live.state(_chosen("ink", _INKS), _chosen("view", VIEWS))

    @app.get("/glance")
    def glance() -> Any:
        return live.glance(_chosen("ink", _INKS), query("game"), request.query.decode().getall("section"))

    return Server(app, LOOPBACK, port, on_close=live.close)


def _chosen(name: str, choices: Sequence[str]) -> str:
    """The first choice is the default."""
    value = query(name, choices[0])
    if value not in choices:
        not_found()
    return value


def add_theme(app: Bottle) -> None:
    """The scripts, styles and fonts that all of printgen's pages share."""
    add_page_files(app, f"{PAGE}/*")
    add_page_files(app, "base/page/*")

    @app.get(f"/{PAGE}/<weight:re:regular|bold>.ttf")
    def font(weight: str) -> Any:
        file = BUILT_IN_FONTS["body"].styles[weight == "bold", False]
        return reply(file.path.read_bytes(), "font/ttf", KEEP)


def add_shared_routes(app: Bottle, live: LiveGame) -> None:
    """The pictures of a game, and what shows them. The studio has these too."""
    add_theme(app)

    @app.get("/changed")
    def changed() -> Any:
        """Answers true once there is a version other than `after`, or false if none comes."""
        return live.wait(query("after"), LONGEST_WAIT)

    @app.get("/pictures/<look:re:[0-9a-f]+>-<dpi:re:[1-9][0-9]{0,3}>.png")
    def picture(look: str, dpi: str) -> Any:
        return reply(live.picture(look, int(dpi)) or not_found(), "image/png", KEEP)
