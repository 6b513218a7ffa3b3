"""`printgen release`: for each game, one zip with all that a family needs to print it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import count
from pathlib import Path
from typing import NamedTuple

from printgen.base.problems import GameError, Problem, require_sound
from printgen.kinds.pieces import Report
from printgen.pipeline.drawing import no_report, read_games
from printgen.pipeline.output.archive import write_archive
from printgen.pipeline.output.history import History
from printgen.pipeline.output.ledger import Origin
from printgen.pipeline.output.staging import staged_output
from printgen.pipeline.printouts import referee_problems
from printgen.pipeline.request import Request
from printgen.pipeline.selection import having_the_edition, select_games
from printgen.publish.release.choices import Choices
from printgen.publish.release.contents import Contents
from printgen.publish.release.names import archive_name
from printgen.publish.release.planning import plan_release
from printgen.sources import Reading
from printgen.spec import Game

# Of the progress. Writing pages takes the rest.
_DRAWING_PERCENT = 30


class Archive(NamedTuple):
    path: Path
    # With their folders, as in the zip.
    names: list[str]


class Release(NamedTuple):
    archives: list[Archive]
    # Warnings: a release with errors raises.
    problems: list[Problem]
    notes: list[str]


def release(request: Request, choices: Choices, progress: Report = no_report) -> Release:
    """Writes every zip, or raises GameError and leaves earlier output as it was."""
    problems: list[Problem] = []

    @cache
    def read(language: str) -> Reading:
        return read_games(replace(request, edition=replace(request.edition, lang=language)))

    original = read("")
    require_sound(original.problems)
    games = having_the_edition(select_games(original.games, request.selection.game))
    require_sound([*_missing_versions(games), *referee_problems(games)])
    notes = list(original.conversion.notes) if original.conversion else []
    contents = []
    for index, each in enumerate(games):

        def drawn(done: int, total: int, before: int = index) -> None:
            progress(_DRAWING_PERCENT * (before * total + done), 100 * len(games) * total)

        plan = plan_release(each, choices, read, drawn)
        problems += plan.problems
        notes += plan.notes
        contents.append(Contents(each, plan.editions))
    require_sound(problems)
    problems += (found for each in contents for found in each.licences.problems)
    warnings = require_sound(problems, request.handling.strict)
    origin = Origin(request.path, frozenset(path for game in games for path in game.files.used))
    return Release(_write(contents, request.handling.out, origin, progress), warnings, notes)


def _missing_versions(games: Sequence[Game]) -> Iterator[Problem]:
    for game in games:
        if not game.version:
            hint = 'add version: "1.0" to the game file, or give --set version=1.0'
            yield Problem.error(game.location, f"{game.id} has no `version`, which names a release", hint)


def _write(contents: Sequence[Contents], out: Path, origin: Origin, progress: Report) -> list[Archive]:
    pages = sum(each.pages for each in contents)
    done = count(1)

    def page_done() -> None:
        progress(_DRAWING_PERCENT * pages + (100 - _DRAWING_PERCENT) * next(done), 100 * pages)

    archives = []
    with staged_output(out, origin) as staging:
        for each in contents:
            path = Path(each.game.folder, archive_name(each.game))
            with GameError.for_faults(each.game.location):
                with staging.open(path) as file:
                    archives.append(Archive(out / path, write_archive(each.files(page_done), file)))
                each.record(staging, History(out, each.game, origin))
    return archives
