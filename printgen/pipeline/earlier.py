"""An earlier state of a game: a version that was built here, an older copy of it, or a git revision."""

import os
import subprocess
import tempfile
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from printgen.base.problems import CallError, GameError, Problem, quoted
from printgen.draw.layout.tree import walk
from printgen.pipeline.drawing import DrawnGame, draw
from printgen.pipeline.output.history import Build, Contents, History
from printgen.pipeline.request import Request, Selection
from printgen.spec.loader import game_file

_GIT_SECONDS = 120


class Earlier(NamedTuple):
    contents: Contents
    version: str
    # One of these says how it looked: the build that was kept, or the older files drawn afresh.
    build: Build | None = None
    drawn: DrawnGame | None = None

    def comparable(self, now: DrawnGame) -> DrawnGame:
        """Today's game in the ink that this had."""
        return now.like(self.build.settings) if self.build else now


@contextmanager
def earlier_state(request: Request, drawn: DrawnGame, history: History) -> Iterator[Earlier]:
    """What `--since` names. Raises GameError if that is nothing, or is ambiguous."""
    name = request.selection.since
    if build := history.named(name):
        yield Earlier(build.contents, build.version, build=build)
    elif os.path.lexists(name):
        yield _drawn_from(game_file(name), None, request, drawn)
    else:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            root, copy = request.files().root, Path(scratch, "game")
            if not _checked_out(name, root, copy):
                raise _not_found(name, drawn, history.builds)
            path = copy / Path(os.path.realpath(request.path)).relative_to(root)
            if not path.exists():
                raise _refusal(f"git's revision {quoted(name)} has no {request.path.name}", "name a later one")
            yield _drawn_from(path, copy, request, drawn)


def _refusal(message: str, hint: str) -> CallError:
    return CallError.at(None, f"--since: {message}", hint)


def _not_found(name: str, drawn: DrawnGame, builds: Sequence[Build]) -> CallError:
    message = f"{quoted(name)} is no version of {drawn.game.id} that was built here, no file and no git revision"
    if versions := dict.fromkeys(build.version for build in builds if build.version):
        return _refusal(message, f"the versions built are {', '.join(versions)}")
    return _refusal(message, "only builds of a game that has a `version` are kept")


def _checked_out(revision: str, root: Path, target: Path) -> bool:
    """Copies that folder as git has it, if git is installed and knows the revision."""
    if revision.startswith("-") or "\0" in revision:
        return False
    archive = target.with_suffix(".zip")
    command = ["git", "-c", "core.fsmonitor=false", "archive", "--format=zip", "-0", f"--output={archive}", revision]
    try:
        subprocess.run(command, cwd=root, capture_output=True, check=True, timeout=_GIT_SECONDS)
    except (OSError, subprocess.SubprocessError):
        return False
    with zipfile.ZipFile(archive) as files:
        files.extractall(target)
    return True


def _drawn_from(path: Path, root: Path | None, request: Request, now: DrawnGame) -> Earlier:
    """With today's print settings, so that only the game's own changes show."""
    older = replace(
        request,
        path=path,
        more_paths=(),
        edition=replace(request.edition, settings=()),
        selection=Selection.read({}),
        settings=request.settings.with_values(dict(now.settings)),
        handling=request.handling.with_values({"root": root, "draft": False}),
        follows_build=False,
    )
    drawn_file = draw(older)
    same = [each for each in drawn_file.drawn if each.game.id == now.game.id or len(drawn_file.games) == 1]
    if not same or not _is_all_drawn(same[0]):
        message = f"--since: {now.game.id} can't be drawn as it was in {quoted(request.selection.since)}"
        errors = [problem for problem in drawn_file.problems if problem.severity == "error"]
        raise GameError([*errors, Problem.error(None, message, "it needs all of that version's files")])
    drawn = same[0]
    return Earlier(drawn.contents(), drawn.game.version, drawn=drawn)


def _is_all_drawn(drawn: DrawnGame) -> bool:
    """What preflight finds is no bar: that version was printed as it is."""
    trees = {tree for piece in drawn.pieces for tree in piece.trees.values()}
    has_faults = any(placed.fault for tree in trees for placed in walk(tree.children))
    return drawn.game.is_whole and drawn.has_every_piece and not has_faults
