"""A game file kept drawn: the latest problems, and the last drawing that had no error."""

import traceback
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from printgen.base.files import Files
from printgen.base.problems import Fault, GameError, Problem, has_errors
from printgen.draw.art.pictures import Art
from printgen.draw.faces.marks import Face
from printgen.pipeline.building import plan
from printgen.pipeline.drawing import Reuse, draw, no_report
from printgen.pipeline.printouts import Printout
from printgen.pipeline.request import Request, Selection, read_request
from printgen.web.preview.catalog import BLEED, Catalog, Json
from printgen.web.preview.findings import list_faults, list_problems
from printgen.web.preview.painting import paint
from printgen.web.preview.recent import Recent
from printgen.web.preview.turns import GaveWay, Turns
from printgen.web.preview.watch import Watcher

_KEPT_DRAWINGS = 4
_KEPT_FACES = 4

# A build's options, such as print settings that override the file's.
_Settings = frozenset[tuple[str, str]]


@dataclass
class _Drawing:
    settings: _Settings
    printouts: list[Printout]
    problems: list[Problem]
    catalogs: dict[str, Catalog] = field(default_factory=dict)


class Visit(NamedTuple):
    """What to read a game with, so that its files are followed and its pictures are read only once."""

    files: Files
    pictures: dict[Path, Art]
    version: str


class LiveGame:
    """Works only when asked."""

    def __init__(self, path: Path, root: Path | None, options: Mapping[str, Any] = {}, out: Path = Path()) -> None:
        """`options` are for a source in place of a game file. `out` holds the builds that reprints follow."""
        self._path, self._options, self._out = path, options, out
        self._watcher = Watcher(path, root)
        self._turns = Turns()
        self._current = Recent[_Settings, _Drawing](_KEPT_DRAWINGS)
        self._last_good: dict[_Settings, _Drawing] = {}
        self._offered = Recent[str, Face](_KEPT_FACES)
        self._glanced = Catalog()

    def wait(self, version: str, seconds: float) -> bool:
        """Whether the files came to differ from that version in time."""
        return self._watcher.wait(version, seconds)

    def state(self, ink: str, view: str, settings: Mapping[str, str] = {}, despite_errors: bool = False) -> Json:
        """`despite_errors` prefers what can be drawn now to the last drawing that had no error."""
        wanted = _given({"ink": ink, **settings})
        return self._turns.in_background(lambda: self._state(wanted, view, despite_errors))

    def problems(self, settings: Mapping[str, str]) -> list[Json]:
        """Of a drawing that is never shown, and so isn't kept."""

        def listed() -> list[Json]:
            self._catch_up()
            with self._watcher.following() as files:
                drawing = self._attempt(files, _given(settings))
            return list_problems(drawing.problems, [each.drawn.game for each in drawing.printouts])

        return self._turns.in_background(listed)

    def glance(self, ink: str, game_id: str, components: Sequence[str]) -> list[Json]:
        """The sections of those components, drawn ahead of the rest, so that a save soon shows.

        There are none if they have an error, or if the whole would take little longer.
        """
        settings = _given({"ink": ink})
        with self.visit() as visit:
            last = self._last_good.get(settings)
            if settings in self._current or not last or not _is_small_part(last, game_id, components):
                return []
            try:
                selection = Selection.read({"game": game_id, "only": components})
                request = replace(self._request(settings), selection=selection)
                drawn_file = draw(request, no_report, Reuse(visit.files, visit.pictures))
            except GameError:
                return []
            if has_errors(drawn_file.problems):
                return []
            self._glanced = Catalog()
            return [section for drawn in drawn_file.drawn for section in self._glanced.components(drawn.pieces)]

    @contextmanager
    def visit(self) -> Iterator[Visit]:
        """A turn at the game's files and at PDFium, for which a drawing of the whole game gives way."""
        with self._turns.take(is_urgent=True):
            self._catch_up()
            with self._watcher.following() as files:
                yield Visit(files, self._watcher.pictures, self._watcher.version)

    def offer(self, face: Face) -> None:
        """Lets `picture` paint a face that is in no drawing. Only during a visit."""
        self._offered.keep(face.fingerprint, face)

    def picture(self, fingerprint: str, dpi: int) -> bytes | None:
        with self._turns.take(is_urgent=fingerprint in self._offered):
            found = self._find(fingerprint)
            try:
                return found and paint(*found, dpi)
            except Fault as fault:
                # Some damage to a font shows only when it is embedded.
                self._add_problem(fault.at(None))
                return None

    def close(self) -> None:
        self._turns.close()

    def _find(self, fingerprint: str) -> tuple[Face, float] | None:
        """A face, and how much bleed to paint."""
        if face := self._offered.get(fingerprint):
            return face, BLEED
        catalogs = [self._glanced]
        for drawing in (*self._current.values(), *self._last_good.values()):
            catalogs += drawing.catalogs.values()
        for catalog in catalogs:
            if fingerprint in catalog.pictures:
                return catalog.pictures[fingerprint]
        return None

    def _add_problem(self, problem: Problem) -> None:
        for drawing in self._current.values():
            if problem not in drawing.problems:
                drawing.problems.append(problem)
                self._watcher.start_version()

    def _state(self, settings: _Settings, view: str, despite_errors: bool) -> Json:
        self._catch_up()
        if "changed" in dict(settings):
            # It depends on the last build, whose files aren't followed.
            self._current.pop(settings, None)
        current = self._current.get(settings) or self._draw(settings)
        self._current.keep(settings, current)
        shown, showing = current, "partial"
        if not has_errors(current.problems):
            showing = "current"
            self._last_good = {key: each for key, each in self._current.items() if not has_errors(each.problems)}
        elif self._last_good and not (despite_errors and any(each.pieces for each in current.printouts)):
            showing = "last-good"
            shown = self._last_good.get(settings) or list(self._last_good.values())[-1]
        if view not in shown.catalogs:
            shown.catalogs[view] = Catalog(shown.printouts, view)
        return {
            "version": self._watcher.version,
            "file": self._path.name,
            "showing": showing,
            "ink": _ink_of(shown.settings),
            # The files that the last good drawing came from are gone, so it can't be drawn in another ink.
            "inks": [_ink_of(key) for key in self._last_good] if showing == "last-good" else None,
            "problems": list_problems(current.problems, [each.drawn.game for each in shown.printouts]),
            "faults": list_faults(current.printouts) if has_errors(current.problems) else [],
            "games": shown.catalogs[view].games,
        }

    def _catch_up(self) -> None:
        if self._watcher.catch_up():
            self._current.clear()

    def _draw(self, settings: _Settings) -> _Drawing:
        with self._watcher.following() as files:
            drawing = self._attempt(files, settings)
        # While the game is broken, pictures that it no longer reaches are kept for when it is mended.
        if not has_errors(drawing.problems) and not self._current:
            self._watcher.keep_only(files)
        return drawing

    def _attempt(self, files: Files, settings: _Settings) -> _Drawing:
        try:
            planned = plan(self._request(settings), self._turns.give_way, Reuse(files, self._watcher.pictures))
            return _Drawing(settings, planned.printouts, planned.problems)
        except GameError as error:
            return _Drawing(settings, [], error.problems)
        except GaveWay:
            raise
        except Exception as error:  # A fault in printgen mustn't end the preview either.
            traceback.print_exc()
            hint = "this is a fault in printgen; the terminal or the app's log has the details"
            return _Drawing(settings, [], [Problem.error(None, f"can't draw the game: {error!r}", hint)])

    def _request(self, settings: _Settings) -> Request:
        return read_request(self._path, {**self._options, **dict(settings), "out": self._out})


def _given(settings: Mapping[str, str]) -> _Settings:
    return frozenset((key, value) for key, value in settings.items() if value)


def _is_small_part(drawing: _Drawing, game_id: str, components: Sequence[str]) -> bool:
    """Whether those components were at most half of the drawing's work, going by its items and pages."""
    part, whole = 0, 0
    for printout in drawing.printouts:
        game = printout.drawn.game
        whole += sum(len(book.pages) for book in printout.books.values())
        for name, component in game.components.items():
            whole += len(component.items)
            if game.id == game_id and name in components:
                part += len(component.items)
    return 0 < part <= whole / 2


def _ink_of(settings: _Settings) -> str:
    return dict(settings).get("ink", "")
