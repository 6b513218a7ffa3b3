"""Making PDFs and exports, and fetching them."""

from typing import Any

from bottle import Bottle
from pydantic import BaseModel

from printgen.web.routing import inert_reply, not_found, read_json, reply
from printgen.web.studio.session import Session


class _Order(BaseModel):
    name: str
    game: str = ""
    values: dict[str, str] = {}


def add_routes(app: Bottle, session: Session) -> None:
    jobs = session.jobs

    @app.post("/job")
    def run() -> Any:
        order = read_json(_Order)
        return jobs.run(order.name, order.game, order.values)

    @app.post("/followed")
    def followed() -> Any:
        order = read_json(_Order)
        game = session.game(order.game)
        return jobs.followed(order.name, game, order.values) if game else {}

    @app.post("/omissions")
    def omissions() -> Any:
        order = read_json(_Order)
        return session.omissions(order.name, order.game, order.values.get("preset", ""))

    @app.get("/made/<key:re:[0-9a-f]+>.zip")
    def archive(key: str) -> Any:
        return reply(jobs.archive(key) or not_found(), "application/zip")

    @app.get("/made/<key>/<name:path>")
    def made(key: str, name: str) -> Any:
        return inert_reply(jobs.file(key, name) or not_found(), name)
