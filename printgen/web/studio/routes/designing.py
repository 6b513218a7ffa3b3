"""Looking at the game, and changing it."""

from typing import Any

from bottle import Bottle

from printgen.base import limits
from printgen.kinds import all_kinds
from printgen.publish.jobs import JOBS
from printgen.spec.items.pictures import FOREIGN_SUFFIXES
from printgen.web.preview.catalog import BOOKS_VIEW, VIEWS
from printgen.web.routing import query, read_json
from printgen.web.studio.editing.folder import PICTURES, UPLOADS
from printgen.web.studio.forms import all_forms
from printgen.web.studio.intents.adding import other_elements
from printgen.web.studio.intents.components import is_mostly_single
from printgen.web.studio.jobs import asked_options, describe_jobs
from printgen.web.studio.session import Action, Session

# The options of a build that change its sheets.
_BUILD_OPTIONS = ["game", *(option.name for option in asked_options(JOBS["build"]))]


def add_routes(app: Bottle, session: Session) -> None:
    @app.get("/setup")
    def setup() -> Any:
        return {
            "forms": all_forms(),
            "kinds": {name: kind.starts_as for name, kind in all_kinds().items()},
            "singleKinds": [name for name, kind in all_kinds().items() if is_mostly_single(kind)],
            "elements": {name: template.keys["type"] for name, template in other_elements().items()},
            "jobs": describe_jobs(),
            "pictures": PICTURES,
            "foreignPictures": FOREIGN_SUFFIXES,
            "home": session.home,
            "uploads": UPLOADS,
            "mostDropped": limits.DROPPED_FILES,
        }

    @app.post("/act")
    def act() -> Any:
        return session.act(read_json(Action))

    @app.post("/foresee")
    def foresee() -> Any:
        return session.foresee(read_json(Action))

    @app.get("/translations")
    def translations() -> Any:
        return session.translations(query("game"))

    @app.get("/state")
    def whole_game() -> Any:
        view = query("view")
        settings = {key: query(key) for key in _BUILD_OPTIONS}
        return session.state(view if view in (*VIEWS, BOOKS_VIEW) else VIEWS[0], settings)
