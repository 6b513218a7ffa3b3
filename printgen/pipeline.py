"""A build, from a game file to the output folder."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any

from printgen.drafts import draft_games
from printgen.editions import REFEREE, plan_editions, stage_edition
from printgen.faces.pieces import Report
from printgen.output.result import BuildResult, BuiltFile
from printgen.output.staging import staged_output
from printgen.problems import CallError, Problem
from printgen.spec import Game, load_games
from printgen.spec.loader import AnyPath, files_for, game_file

Names = str | Iterable[str] | None


def load(path: AnyPath, *, root: AnyPath | None = None) -> list[Game]:
    """The games in a file. Raises GameError."""
    return load_games(game_file(path), root)


def check(
    path: AnyPath,
    *,
    game: str | None = None,
    only: Names = None,
    root: AnyPath | None = None,
    strict: bool = False,
    **settings: Any,
) -> list[Problem]:
    """Every problem that a build would meet, short of writing. `strict` makes warnings errors."""
    file = game_file(path)
    try:
        drafts = draft_games(file, files_for(file, root), settings, game, only)
    except CallError as error:
        return error.problems
    plan_editions(drafts, Path(), changed=False)
    problems = drafts.all_problems()
    return [replace(problem, severity="error") for problem in problems] if strict else problems


def build(
    path: AnyPath,
    out: AnyPath = "output",
    *,
    game: str | None = None,
    only: Names = None,
    changed: bool = False,
    strict: bool = False,
    root: AnyPath | None = None,
    progress: Report | None = None,
    **settings: Any,
) -> BuildResult:
    """Writes everything, or raises GameError and leaves `out` as it was."""
    file, folder, report = game_file(path), Path(out), progress or _no_report
    # Drawing is the first half of the progress, and writing pages the second.
    drafts = draft_games(file, files_for(file, root), settings, game, only, lambda n, of: report(n, 2 * of))
    editions = plan_editions(drafts, folder, changed)
    warnings = drafts.require_sound(strict)
    pages = sum(len(each.pages) for edition in editions for each in edition.plan.files)
    done = count(pages + 1)
    files: list[BuiltFile] = []
    referee = _referee_page(drafts.games) if not (changed or drafts.only) else None
    with staged_output(folder) as staging:
        if referee:
            staging.write(REFEREE, referee.encode())
        for edition in editions:
            files += stage_edition(edition, staging, folder, lambda: report(next(done), 2 * pages))
    notes = tuple(note for edition in editions for note in edition.notes(folder))
    return BuildResult(tuple(files), tuple(warnings), notes, folder / REFEREE if referee else None)


def _referee_page(games: list[Game]) -> str | None:
    if all(game.referee is None for game in games):
        return None
    from printgen.referee import render_page

    return render_page(games)


def _no_report(done: int, total: int) -> None:
    pass
