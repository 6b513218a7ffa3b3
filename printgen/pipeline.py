"""A build, from a game file to the output folder."""

from collections.abc import Iterable
from itertools import count
from os import PathLike
from pathlib import Path
from typing import Any

from printgen.drafts import Drafts, draft_games
from printgen.editions import REFEREE, Edition, plan_edition, stage_edition
from printgen.faces.pieces import Report
from printgen.output.result import BuildResult, BuiltFile
from printgen.output.staging import staged_output
from printgen.problems import CallError, Problem
from printgen.spec import Game, load_games
from printgen.spec.loader import files_for

AnyPath = str | PathLike[str]
Names = str | Iterable[str] | None


def load(path: AnyPath, *, root: AnyPath | None = None) -> list[Game]:
    """The games in a file. Raises GameError."""
    return load_games(Path(path), Path(root) if root else None)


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
    try:
        problems = _prepare(path, root, settings, game, only, Path(), False, _no_report)[0].all_problems()
    except CallError as error:
        return error.problems
    return [Problem("error", p.file, p.line, p.message, p.hint) for p in problems] if strict else problems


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
    folder, report = Path(out), progress or _no_report
    drafts, editions = _prepare(
        path, root, settings, game, only, folder, changed, lambda n, of: report(n, 2 * of)
    )
    warnings = drafts.require_sound(strict)
    pages = sum(len(file.pages) for edition in editions for file in edition.plan.files)
    done = count(pages + 1)
    files: list[BuiltFile] = []
    referee = _referee_page(drafts.games) if not (changed or drafts.only) else None
    with staged_output(folder) as staging:
        if referee:
            staging.write(REFEREE, referee.encode())
        for edition in editions:
            files += stage_edition(edition, staging, folder, lambda: report(next(done), 2 * pages))
    notes = tuple(note for edition in editions for note in edition.notes())
    return BuildResult(tuple(files), tuple(warnings), notes, folder / REFEREE if referee else None)


def _prepare(
    path: AnyPath,
    root: AnyPath | None,
    settings: dict[str, Any],
    game: str | None,
    only: Names,
    out: Path,
    changed: bool,
    report: Report,
) -> tuple[Drafts, list[Edition]]:
    drafts = draft_games(
        Path(path), files_for(Path(path), Path(root) if root else None), settings, game, only, report
    )
    editions = [plan_edition(draft, drafts, out, changed) for draft in drafts.drafts]
    if any(game.referee is not None for game in drafts.games) and not drafts.only:
        from printgen.referee import check_settings

        drafts.problems.extend(check_settings(drafts.games))
    return drafts, editions


def _referee_page(games: list[Game]) -> str | None:
    if all(game.referee is None for game in games):
        return None
    from printgen.referee import render_page

    return render_page(games)


def _no_report(done: int, total: int) -> None:
    pass
