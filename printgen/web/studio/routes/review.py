"""Looking over a source, correcting how it was read, and making its game."""

from typing import Any, Literal

from bottle import Bottle
from pydantic import BaseModel

from printgen.base.problems import Fault
from printgen.spec.keys import Json
from printgen.web.routing import KEEP, inert_reply, not_found, query, read_json
from printgen.web.studio.editing.saving import Conflict
from printgen.web.studio.review.base import Review
from printgen.web.studio.session import Session
from printgen.web.studio.start import Starter


class _Seen(BaseModel):
    """Which review the page shows, and as of which change."""

    key: str
    revision: int


class _Action(_Seen):
    action: Literal["correct", "undo", "redo"]
    correction: Json = {}


class _Supply(_Seen):
    dropped: list[str]


def add_routes(app: Bottle, session: Session, starter: Starter) -> None:
    def current(seen: _Seen | None = None) -> Review[Any]:
        if not (review := starter.review):
            raise Fault("nothing is being reviewed", "reload the page")
        if seen and (seen.key, seen.revision) != (review.key, review.revision):
            raise Conflict("this was changed in another window", "look at it again")
        return review

    @app.get("/review")
    def view() -> Any:
        with session.live.visit():
            return starter.review and starter.review.view()

    @app.post("/review")
    def change() -> Any:
        asked = read_json(_Action)
        with session.live.visit():
            review = current(asked)
            if asked.action == "undo":
                review.undo()
            elif asked.action == "redo":
                review.redo()
            else:
                review.correct(asked.correction)
            return review.view()

    @app.post("/review/files")
    def supply() -> Any:
        asked = read_json(_Supply)
        with session.live.visit():
            review = current(asked)
            left = starter.supply(review, asked.dropped)
            return {"view": review.view(), "left": left}

    @app.get("/review/picture")
    def picture() -> Any:
        review = current()
        if query("key") != review.key:
            not_found()
        data, suffix = review.picture(_number("index"), is_large=query("size") == "large")
        answer = inert_reply(data, f"picture{suffix}")
        answer.headers.update(KEEP)
        return answer

    @app.get("/review/detail")
    def detail() -> Any:
        with session.live.visit():
            return current().detail(query("name"), _number("number"))

    @app.post("/review/finish")
    def finish() -> None:
        seen = read_json(_Seen)
        with session.live.visit():
            starter.finish(current(seen))

    @app.post("/review/again")
    def again() -> None:
        with session.live.visit():
            starter.take_back()
        session.forget_discarded_game()


def _number(name: str) -> int:
    text = query(name)
    return int(text) if text.isascii() and text.isdigit() and len(text) < 10 else not_found()
