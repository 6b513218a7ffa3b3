"""A seeded random walk through the studio in Chromium. Each change is judged afresh, by what a build would draw.

The games share the controls out among them. In the long walk each game meets them all, and then wanders further:

    WALK_STEPS=50 WALK_SEED=7 pytest tests/web/studio/test_walk.py
"""

import gc
import json
import os
import random
import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import pytest
from PIL import Image

from printgen.pipeline.building import plan
from printgen.pipeline.drawing import Reuse, no_report
from printgen.pipeline.request import read_request
from printgen.publish.scaffold import BLANK, create_project, shipped_games
from printgen.publish.scaffold.templates import templates
from printgen.web.preview.painting import paint
from printgen.web.preview.turns import Turns
from printgen.web.studio import intents, session
from printgen.web.studio.editing.folder import TEXT_FILES, suffix_of
from tests.browser import LAPTOP, browser  # noqa: F401
from tests.support import picture_bytes, write_game
from tests.web.studio.controls import DRAG_KEYS, EXCUSES, KEYS, STOPS, Stop
from tests.web.studio.designer import changed_looks, contents
from tests.web.studio.gestures import TABLE
from tests.web.studio.studio import StudioPage, running_studio
from tests.web.studio.walker import Walker, entry_of

IS_LONG = "WALK_STEPS" in os.environ
STEPS = int(os.environ.get("WALK_STEPS", "3"))
SEED = os.environ.get("WALK_SEED", "1")
KEEP_EVERY_LOOK = {"group", "ungroup", "make-a-style", "rename-a-column", "move-a-column", "add-a-column"}
KEEP_EVERY_VALUE = KEEP_EVERY_LOOK - {"rename-a-column", "add-a-column"} | {
    "move",
    "align",
    "resize",
    "rotate",
    "reorder",
    "add",
}

# What no template has: two games, an empty box, two tables, a blank side, a pictured piece, and an outlier.
ODDMENTS = """\
game: oddments
supplies: [{name: Die, die: 6}]
data: {emblems: {Elm: herb, Larch: herb}}
components:
  deck:
    size: [50, 60]
    front: face
    items: {file: [cards.csv, more.csv], compute: {emblem: "{{ data.emblems.get(name, 'fire') }}"}}
  token: {kind: counter, size: 20, front: "{{ 'blank' }}"}
  poster: {size: [50, 60], front: poster}
layouts:
  blank: []
  poster: [{type: piece, component: deck, box: [5, 5, 40, 50]}]
  face:
    - {type: text, text: "{{ name }}", box: [5, 5, 40, 10]}
    - {type: image, src: "icon:{{ emblem }}", box: [20, 45, 10, 10]}
---
game: empty
rules: rules.md
"""
ODD_FILES = {
    "cards_csv": b"Name,Cost,Power\nOak,1,1\nElm,2,2\nAsh,3,3\nYew,4,40\nFir,5,5\nBox,6,6\nBay,7,7\nFig,8,8\n",
    "rules_md": "# Rules\n",
    "more_csv": b"Name,Cost,Power\nLime,9,9\nPine,10,10\n",
}
FIRST_COMPONENT = Stop(["design: Add a component"], ["Add a component: Add"])
KEPT_BUILDS = 12
COARSE_DPI = 20
BLANK_PICTURE = picture_bytes(Image.new("RGB", (1, 1)))
GAMES = [*templates(), "oddments"]


class Change(NamedTuple):
    """One request that saved something, with the views before and after it, and the files as it left them."""

    action: session.Action
    before: dict
    after: dict
    files: dict


class Built(NamedTuple):
    pieces: dict
    errors: list
    games: list


def own_files(folder):
    return {name: data for name, data in contents(folder).items() if not name.startswith("output/")}


def built(files, folder, pictures):
    """`pictures` are those that have been read from that folder."""
    for name in contents(folder).keys() - files.keys():
        (folder / name).unlink()
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    request = read_request(folder)
    planned = plan(request, no_report, Reuse(request.files(), pictures))
    pieces = (piece for printout in planned.printouts for piece in printout.pieces if piece.copy == 1)
    errors = [problem.message for problem in planned.problems if problem.severity == "error"]
    by_identity = {(piece.component.name, piece.item.number, piece.card): piece for piece in pieces}
    return Built(by_identity, errors, planned.drawn_file.games)


def nodes_of(view, nodes=None):
    for node in view.get("canvas", {}).get("nodes", []) if nodes is None else nodes:
        yield node
        yield from nodes_of(view, node["children"])


def written_at(view, address):
    value = next(each["value"] for each in view["games"][0]["sections"][address[2]] if each["name"] == address[3])
    for step in address[4:]:
        value = value[step]
    return value


def corners_of(view, address):
    """The top left and top right of each place where the element is drawn, on the face."""
    for node in nodes_of(view):
        if tuple(node["address"]) == tuple(address):
            (a, b, c, d, across, down), (left, y, width, _) = node["toFace"], node.get("drawn") or node["box"]
            yield from ((a * x + c * y + across, b * x + d * y + down) for x in (left, left + width))


def changed_cells(change):
    """By line and column, in the grids that the page was sent."""
    old, new = (
        {
            (grid["title"], row, column["name"]): text
            for grid in view["grids"]
            if grid["origin"]
            for row, texts in enumerate(grid["rows"])
            for column, text in zip(grid["columns"], texts, strict=True)
            if text
        }
        for view in (change.before, change.after)
    )
    return {place[1:] for place in old.keys() | new.keys() if old.get(place) != new.get(place)}


def check_selection(change):
    """It stays on the same element, or on none, unless the change makes a new one."""
    intent = change.action.intent
    kept = [written_at(change.after, address) for address in change.after["selection"]]
    makers = ("add", "add-pictures", "paste-elements", "group", "ungroup", "fit-a-panel-to-its-text", "move")
    if intent and intent.op in makers:
        return
    had = [written_at(change.before, address) for address in change.action.selection]
    moved = [written_at(change.before, address) for address in getattr(intent, "elements", ())]
    assert {each.get("type") for each in kept} <= {each.get("type") for each in had + moved}


def name_one_picture(game, component, numbers):
    """Whether some picture file is in a cell of each of those items."""
    items = [piece.item for (name, number, _), piece in game.pieces.items() if name == component and number in numbers]
    files = ({cell for cell in map(str, item.values.values()) if cell.endswith(".png")} for item in items)
    return bool(items and set.intersection(*files))


def check_promise(change, before, after):
    intent = change.action.intent
    if intent.op == "change-cells":
        assert len(changed_cells(change)) <= len(intent.cells)
        assert {row for row, _ in changed_cells(change)} <= {row for row, *_ in intent.cells}, "another row changed"
    if intent.despite:
        return
    assert before.errors or not after.errors, f"a new error was saved unasked: {after.errors}"
    is_rehomed = intent.op == "reorder" and intent.elements[0][:-1] != intent.elements[1][:-1]
    if intent.op in KEEP_EVERY_LOOK or is_rehomed:
        assert changed_looks(before.pieces, after.pieces) == []
    shared = before.pieces.keys() & after.pieces.keys()
    if intent.op in KEEP_EVERY_VALUE:
        assert all(before.pieces[key].item.values == after.pieces[key].item.values for key in shared)
    if intent.op == "add-pictures" and (intent.whose == "pointed" or intent.item):
        component = change.after["focus"]["component"]
        changed = {number for name, number in changed_looks(before.pieces, after.pieces) if name == component}
        is_shared = intent.whose == "named" and name_one_picture(before, component, changed)
        assert is_shared or len(changed) <= max(len(intent.dropped), 1)
        assert all(before.pieces[key].item.name in (after.pieces[key].item.name, "") for key in shared)
    if intent.op == "move" and len(intent.elements) == 1:
        (across, down), ends = intent.by[0], list(corners_of(change.after, change.after["selection"][0]))
        starts = [
            each
            for address in (intent.elements[0], intent.elements[0][:-2])
            for each in corners_of(change.before, address)
        ]
        misses = (abs(x + across - left) + abs(y + down - top) for x, y in starts for left, top in ends)
        assert any(miss < 0.6 for miss in misses), "it isn't where it was dropped"


@pytest.fixture
def changes(monkeypatch):
    """Notes each change as the server makes it, since one step of the walk may make several."""
    found, real, last = [], session.Session.act, {}

    def act(self, action):
        files = own_files(self.folder.root)
        view = real(self, action)
        snapshot = json.loads(json.dumps(view))
        if (now := own_files(self.folder.root)) != files:
            found.append(Change(action, last["view"], snapshot, now))
        last["view"] = snapshot
        return view

    monkeypatch.setattr(session.Session, "act", act)
    return found


@pytest.fixture(autouse=True)
def rare_collections():
    """As `printgen studio` has them. Looking for garbage would be a quarter of each build."""
    usual = gc.get_threshold()
    gc.set_threshold(200_000, 1, 1)
    yield
    gc.set_threshold(*usual)


def share_of(game):
    """The stops at which that game must use every control, in the order in which it comes to them."""
    if game == BLANK:
        # It goes on from its first component, wherever it wanders.
        return [FIRST_COMPONENT]
    if IS_LONG:
        stops = STOPS
    elif game == "oddments":
        stops = [stop for stop in STOPS if stop.is_odd or stop.is_costly]
    else:
        # Neighbours share much of their route, so they go together. A whole game costs most, and takes one run.
        designed = [name for name in templates() if name != BLANK]
        hands = [name for name in designed for _ in range(1 if name in shipped_games() else 3)]
        random.Random(SEED).shuffle(hands)
        common = [stop for stop in STOPS if not (stop.is_odd or stop.is_costly)]
        return [stop for place, stop in enumerate(common) if hands[place * len(hands) // len(common)] == game]
    return random.Random(f"{SEED} {game}").sample(stops, len(stops))


def test_the_games_share_out_every_control():
    dealt = [each for game in GAMES for stop in share_of(game) for each in stop.controls]
    assert set(dealt) == {each for stop in STOPS for each in stop.controls}


def answers_offered():
    """In the intents' source, each is a label with the keys that it adds. Whatever is filled in is an x."""
    for path in Path(intents.__file__).parent.glob("*.py"):
        for label in re.findall(r'"([A-Z][^"\n]*)"(?:: |\] = )\{"', path.read_text(encoding="utf-8")):
            yield re.sub(r"\{.*?\}", "x", label)


def test_every_answer_to_a_question_has_a_stop():
    """Chance alone would seldom lead the walk to one that it lacks."""
    unlisted = {label for label in answers_offered() if entry_of(f"Question: {label}") is None}
    # It overrules another program's edit, which no undo restores. It is pressed in test_outside_edits.py.
    assert unlisted == {"Keep mine"}


def paint_cheaply(face, bleed, _):
    """Painting for the page would be much of the cost, and nothing here looks at those pictures."""
    return paint(face, bleed, COARSE_DPI) if IS_LONG else BLANK_PICTURE


def server_kept_waiting():
    """It draws in this process too, and only one thread may."""
    return Turns().take(is_urgent=True)


class Judge:
    """Checks what is saved in a game's folder."""

    def __init__(self, page, changes, folder, scratch):
        self._changes, self._folder, self._scratch = changes, folder, scratch
        self._faults, self._pictures = [], {}
        self._original = self._files = own_files(folder)
        # An undo leads back to files that have been built already.
        self._build_once = lru_cache(KEPT_BUILDS)(self._build)
        self._components = self._count_components()
        page.on("pageerror", lambda error: self._faults.append(error.stack))
        page.on("response", self._note_failure)

    @property
    def state(self):
        """The game as it was last checked."""
        return self._build_once(frozenset(self._files.items()))

    @property
    def has_errors(self):
        return bool(self.state.errors)

    @property
    def has_other_components(self):
        """More or fewer than at the start."""
        return self._count_components() != self._components

    def check(self):
        """Whatever has been saved since the last check."""
        assert not self._faults, f"the page or the server failed: {self._faults}"
        while self._changes:
            change = self._changes.pop(0)
            print("   ", change.action.action, repr(change.action.intent)[:300])
            check_selection(change)
            if change.action.intent is None:
                self._files = change.files
                continue
            before, self._files = self.state, change.files
            after = self.state
            with server_kept_waiting():
                check_promise(change, before, after)

    def check_restored(self, comments):
        """But for the `comments` that another program has put at the top of the game file."""
        expected = self._original | {"components.yaml": comments + self._original["components.yaml"]}
        assert own_files(self._folder) == expected, "undoing everything doesn't restore every byte"

    def _count_components(self):
        return sum(len(game.components) for game in self.state.games)

    def _build(self, files):
        """Reading art is most of a build, so each set of art has one folder."""
        art = hash(frozenset(each for each in files if suffix_of(each[0]) not in TEXT_FILES))
        with server_kept_waiting():
            return built(dict(files), self._scratch / str(art), self._pictures.setdefault(art, {}))

    def _note_failure(self, response):
        if response.status in (400, 500):
            self._faults.append(response.request.post_data or response.url)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_each_control_keeps_its_promise_and_undo_restores_every_byte(browser, changes, monkeypatch, tmp_path, game):  # noqa: F811
    monkeypatch.setattr("printgen.publish.pulling.tables.fetch", lambda address: TABLE)
    monkeypatch.setattr("printgen.web.preview.live.paint", paint_cheaply)
    folder = tmp_path / "game"
    if game in templates():
        create_project(folder, templates()[game].source)
    else:
        folder.mkdir()
        write_game(folder, ODDMENTS, **ODD_FILES)
    with running_studio(folder) as server, browser.new_context(**LAPTOP, reduced_motion="reduce") as context:
        page = context.new_page()
        page.set_default_timeout(60_000)
        judge = Judge(page, changes, folder, tmp_path)
        excused = {excuse.control: excuse.reason for excuse in EXCUSES if excuse.applies(judge.state.games)}
        walker = Walker(StudioPage(page, folder), random.Random(f"{SEED} {game}"), judge)
        walker.open(server.url)
        page.get_by_label("Keyboard shortcuts").click()
        assert page.locator(".keys dt").all_text_contents() == [*KEYS, *DRAG_KEYS]
        try:
            never_used = walker.use_all(share_of(game), excused.keys(), is_thorough=IS_LONG)
            walker.wander(STEPS)
            walker.undo_all()
        except Exception as error:
            raise AssertionError(f"WALK_SEED={SEED} on {game} fails at {walker.last_step}") from error
    used = set(map(entry_of, walker.tried)) - {None}
    print(f"WALK_SEED={SEED} on {game}: {walker.tried.total()} steps, {len(used)} controls; excused: {excused}")
    faults = {
        "never used": never_used,
        "not in controls.py": sorted(walker.unknown),
        "excused, but offered": sorted(walker.offered & excused.keys()),
    }
    if any(faults.values()):
        pytest.fail(f"WALK_SEED={SEED} on {game}: {faults}")
