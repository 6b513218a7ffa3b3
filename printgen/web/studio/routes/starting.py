"""Making a game in a folder that has none."""

from functools import cache
from typing import Any

from bottle import Bottle

from printgen.web.routing import query, read_json
from printgen.web.studio.routes import review
from printgen.web.studio.session import Session
from printgen.web.studio.start import Starter, Wish
from printgen.web.studio.templates import picture_template


def add_routes(app: Bottle, session: Session) -> None:
    starter = Starter(session.folder, session.dropped, session.source)
    pictured = cache(picture_template)
    review.add_routes(app, session, starter)

    @app.get("/start")
    def ways_to_start() -> Any:
        return starter.describe()

    @app.get("/template")
    def template() -> Any:
        with session.live.visit():
            return pictured(query("name"))

    @app.post("/start")
    def start() -> Any:
        wish = read_json(Wish)
        with session.live.visit():
            starter.start(wish)
            return starter.review and starter.review.view()

    @app.post("/start-over")
    def start_over() -> None:
        with session.live.visit():
            starter.start_over()
        session.forget_discarded_game()
