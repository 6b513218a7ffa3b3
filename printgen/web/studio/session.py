"""One game folder, open in the studio: what the page is shown of it, and the changes that the page asks for."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from printgen.base.journal import finish_interrupted, revision
from printgen.pipeline.request import read_request
from printgen.spec import Game
from printgen.spec.keys import Json
from printgen.spec.translation_tables import languages_of
from printgen.web.preview.findings import list_problems
from printgen.web.preview.live import LiveGame
from printgen.web.preview.recent import Recent
from printgen.web.studio.blame import Listed, destination_of, row_label
from printgen.web.studio.canvas import picture_of
from printgen.web.studio.editing.draft import Address
from printgen.web.studio.editing.dropped import Dropped
from printgen.web.studio.editing.folder import OUTPUT, GameFolder
from printgen.web.studio.editing.history import NO_STEP, History, Step
from printgen.web.studio.editing.seen import Seen
from printgen.web.studio.editing.tracking import follow_item
from printgen.web.studio.intents import AnyIntent
from printgen.web.studio.intents.base import Intent, Place, Way
from printgen.web.studio.intents.judging import choose_way
from printgen.web.studio.jobs import Jobs, omissions
from printgen.web.studio.naming import naming_elements
from printgen.web.studio.proof import Proof
from printgen.web.studio.scene import Focus, Scene
from printgen.web.studio.stale_conditions import stale_conditions
from printgen.web.studio.translating import is_started
from printgen.web.studio.unlisted import unlisted_values
from printgen.web.studio.views import View
from printgen.web.studio.wording import reworded, reworded_notes

# How many versions of files are kept, in which to find what a page that is behind means.
_KEPT_COPIES = 128


class Action(BaseModel):
    """The page's addresses and rows are those of the revisions that it has `seen`, by file."""

    action: Literal["look", "edit", "undo", "redo"]
    focus: Focus = Focus()
    selection: list[Place] = []
    seen: dict[str, str] = {}
    # The values of the item in hand, by which it is found if its number has changed.
    shown: dict[str, str] = {}
    # Where an element is drawn several times, this leads to the one that was pointed at.
    trail: str = ""
    intent: AnyIntent | None = None
    # Those of the moment at which the intent was begun, if that was earlier.
    seen_by_intent: dict[str, str] | None = None
    # To be shown.
    problem: Listed | None = None


def _on_same_item(action: Action, scene: Scene) -> Focus:
    """Another program, or an undo, may have added, moved or deleted rows above the item in hand."""
    focus, component = action.focus, scene.found_component
    if not (action.shown and component and component.items and component.name == focus.component):
        return focus
    item = follow_item(component.items, focus.item, action.shown)
    return focus.model_copy(update={"item": item.number}) if item else focus


class Session:
    def __init__(self, path: Path, root: Path | None, source: tuple[Path, ...] = (), home: str = "") -> None:
        """`source` is what the studio was asked to make a game of, if anything. `home` is a home screen's address."""
        self.source, self.home = source, home
        self.folder = GameFolder(path.parent)
        self.path = self.folder.root / path.name
        # Before the first look, which reads the game file for itself.
        finish_interrupted(self.folder.root)
        self.live = LiveGame(self.path, root, out=self.folder.root / OUTPUT)
        self.jobs = Jobs(self.path, self.folder, root)
        self.dropped = Dropped(self.folder)
        self._root = root
        self._history = History(self.folder)
        self._copies = Recent[str, bytes](_KEPT_COPIES)
        # The revision that the studio last gave each file.
        self._saved: dict[str, str] = {}
        self._lock = threading.Lock()
        self._version = ""
        self._proof: Proof | None = None

    def act(self, action: Action) -> Json:
        """Does what is asked, and says how things then stand."""
        with self._lock:
            seen_by_intent = self._seen(action.seen_by_intent or action.seen)
            with self.scene(action.focus, action.trail) as scene:
                focus = _on_same_item(action, scene)
                if focus != action.focus:
                    scene = scene.after(scene.proof, item=focus.item)
                step, way = self._change(action, scene, seen_by_intent)
            saved = {self.folder.name_of(path): revision(new) for path, (_, new) in step.changes.items()}
            self._saved |= saved
            if step.changes:
                self._proof = None
            if action.action in ("undo", "redo") and not step.keeps_places:
                with self.scene(focus) as scene:
                    focus = _on_same_item(action, scene)
            has_moved = focus != action.focus
            focus = focus.model_copy(update=way.focus if way else {})
            with self.scene(focus) as scene:
                selection = self._selection(action, step, way)
                if action.problem:
                    focus, selection = destination_of(action.problem, scene)
                    scene = Scene(scene.proof, focus, self.dropped)
                view = self._view(scene)
        is_plain = step.keeps_places and seen_by_intent.had(step.changes)
        return view | {
            "selection": selection,
            "isLed": action.problem is not None,
            "hasMoved": has_moved,
            "note": way.note if way else "",
            "inPlace": saved if is_plain else {},
        }

    def foresee(self, action: Action) -> Json | None:
        """The picture of the face in hand as the first way to do that would leave it. Nothing is judged or saved."""
        if action.intent is None:
            return None
        with self._lock, self.scene(action.focus, action.trail) as scene:
            intent = action.intent.followed(self._seen(action.seen_by_intent or action.seen))
            way = next(intent.ways(scene), None)
            drawn = scene.after(scene.proof.changed(way.draft)).drawn if way else None
            if drawn is None:
                return None
            self.live.offer(drawn.face)
            return picture_of(drawn.face)

    @contextmanager
    def scene(self, focus: Focus, trail: str = "") -> Iterator[Scene]:
        """The game as its files are now. Nothing else reads them or draws meanwhile."""
        with self.live.visit() as visit:
            if self._proof is None or visit.version != self._version:
                request = read_request(self.path, {"root": self._root, "out": self.folder.root / OUTPUT})
                self._version, self._proof = visit.version, Proof(request, self.folder, visit.pictures)
            proof = self._proof
            try:
                yield Scene(proof, focus, self.dropped, trail)
            finally:
                visit.files.used |= proof.files.used

    def game(self, game_id: str) -> Game | None:
        """As it was last shown."""
        proof = self._proof
        return proof.games.get(game_id) if proof else None

    def state(self, view: str, settings: dict[str, str]) -> Json:
        """The whole game, drawn, with the values that its design doesn't know."""
        state = self.live.state("", view, settings, despite_errors=True)
        with self.scene(Focus()) as scene:
            proof = scene.proof
        games = [game for game in proof.games.values() if settings.get("game") in (None, "", game.id)]
        unlisted = [
            (game, each)
            for game in games
            for name in game.components
            for each in unlisted_values(scene.after(proof, game=game.id, component=name))
        ]
        stale = [problem for game in games for problem in stale_conditions(scene.after(proof, game=game.id))]
        warnings = list_problems([*(each.problem for _, each in unlisted if each.problem), *stale], games)
        problems = [self._on_screen(problem, scene) for problem in (*state["problems"], *warnings)]
        # The last good drawing stands in for a broken game, but not for one whose pieces have all been taken out.
        emptied = {key for key, outline in proof.outlines.items() if not outline.sections["components"]}
        shown = [game for game in state["games"] if state["showing"] != "last-good" or game["key"] not in emptied]
        state["games"] = [game | {"notes": reworded_notes(game["notes"])} for game in shown]
        return state | {"problems": problems, "unlisted": [each.as_json(game) for game, each in unlisted]}

    def translations(self, game_id: str) -> list[Json]:
        """For each of the game's other languages, what would stop its build."""
        with self.scene(Focus(game=game_id)) as scene:
            started = {code: is_started(scene, code) for code in languages_of(scene.game.source)}

        def errors_in(code: str) -> list[Json]:
            problems = self.live.problems({"game": game_id, "lang": code})
            return [self._on_screen(problem, scene) for problem in problems if problem["severity"] == "error"]

        return [{"lang": code, "isStarted": started[code], "errors": errors_in(code)} for code in started]

    def omissions(self, job: str, game_id: str, preset: str) -> Json:
        """By component, why a print service can't make it."""
        with self.scene(Focus(game=game_id)) as scene:
            found = omissions(job, scene.game, preset) if scene.found_game else {}
            return {name: self._on_screen(problem, scene) for name, problem in found.items()}

    def forget_discarded_game(self) -> None:
        """Redo would bring its edits into the next one."""
        with self._lock:
            if not self.path.exists():
                self._history = History(self.folder)

    def close(self) -> None:
        """Waits for any change that is being saved."""
        self.live.close()
        self.jobs.close()
        self.dropped.close()

    def _on_screen(self, problem: Json, scene: Scene) -> Json:
        """It names files as the canvas does, and rows as the grid does."""
        problem = problem | {key: self.folder.shortened(problem[key]) for key in ("place", "message", "hint")}
        problem["place"] = problem["place"].replace(os.sep, "/")
        problem["message"] = naming_elements(problem["message"], scene.proof)
        problem["label"] = row_label(Listed.model_validate(problem), scene)
        return reworded(problem)

    def _seen(self, revisions: dict[str, str]) -> Seen:
        return Seen(self.folder, revisions, self._copies, self._saved)

    def _change(self, action: Action, scene: Scene, seen: Seen) -> tuple[Step, Way | None]:
        if action.action == "undo":
            return self._history.undo(), None
        if action.action == "redo":
            return self._history.redo(), None
        if action.action == "look" or action.intent is None:
            return NO_STEP, None
        intent: Intent = action.intent.followed(seen)
        way = choose_way(intent, scene)
        if way is None:
            return NO_STEP, None
        step = Step(intent.label, way.draft.changes(), keeps_places=way.select is None)
        self._history.commit(step)
        return step, way

    def _selection(self, action: Action, step: Step, way: Way | None) -> list[Address]:
        """On the same elements, or on none."""
        if way and way.select is not None:
            return list(way.select)
        if not step.keeps_places:
            return []
        seen = self._seen(action.seen)
        if step.changes and seen.had(step.changes):
            return [address for address in action.selection if seen.now.get(address) is not None]
        return [address for address in map(seen.follow, action.selection) if address]

    def _view(self, scene: Scene) -> Json:
        view = View(scene, self.live.offer)
        scene.proof.files.used |= view.others
        revisions = {name: revision(data) for name, data in view.contents.items()}
        for name, data in view.contents.items():
            self._copies.keep(revisions[name], data)
        return view.json | {"version": self._version, "history": self._history.labels, "revisions": revisions}
