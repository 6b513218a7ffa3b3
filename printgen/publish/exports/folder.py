"""Running an export, and keeping its folder to just what the last one wrote."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import NamedTuple

from printgen.base.problems import GameError, Problem, require_sound
from printgen.kinds.pieces import Report
from printgen.pipeline.drawing import DrawnGame, draw, no_report
from printgen.pipeline.output.archive import File
from printgen.pipeline.output.formats import read_record, record_bytes
from printgen.pipeline.output.staging import Staging, mend_output, staged_output
from printgen.pipeline.proofs import stage_proofs, stop_at_questions
from printgen.pipeline.request import Request
from printgen.sources import Conversion
from printgen.spec import Game

RECORD = ".printgen.json"
_FORMAT = 1
_OWN_FILE = re.compile(r"\w[\w-]*\.(csv|dxf|json|obj|pdf|png|svg|vtt)")


@dataclass(frozen=True)
class Export:
    """One game's files, each made only when it is asked for. `count` says how many will come.

    Making them may add warnings to `problems`.
    """

    count: int
    files: Iterable[File]
    summary: str
    problems: Sequence[Problem] = ()
    notes: Sequence[str] = ()


# Plans a game's export, given the folder that it will stand in.
Exporter = Callable[[DrawnGame, Path], Export]


class Exported(NamedTuple):
    # By the folder that each stands in.
    exports: dict[Path, Export]
    files: Sequence[Path]
    warnings: list[Problem]


def run_export(name: str, request: Request, exporter: Exporter, report: Report = no_report) -> Exported:
    """Writes everything, or raises GameError and leaves earlier output as it was."""
    out = request.handling.out
    mend_output(out)
    drawn_file = draw(request)
    stop_at_questions(drawn_file, request)
    is_part = bool(request.selection.only)
    folders = {drawn.game: _folder_for(drawn.game, name, out, is_part) for drawn in drawn_file.drawn}
    exports = {drawn.game: exporter(drawn, out / folders[drawn.game]) for drawn in drawn_file.drawn}

    def checked() -> list[Problem]:
        found = (problem for export in exports.values() for problem in export.problems)
        return require_sound([*drawn_file.problems, *found])

    checked()
    conversion = drawn_file.conversion or Conversion("")
    total, done = sum(export.count for export in exports.values()), count(1)
    with staged_output(out, drawn_file.origin) as staging:
        for game, export in exports.items():
            with GameError.for_faults(game.location):
                _stage(export, staging, folders[game], is_part, lambda: report(next(done), total))
            stage_proofs(conversion, staging, Path(game.folder))
        # Making the files may have found more.
        warnings = checked()
    noted = {}
    for game, export in exports.items():
        noted[out / folders[game]] = replace(export, notes=[*conversion.notes, *export.notes])
    return Exported(noted, staging.written, warnings)


def _folder_for(game: Game, name: str, out: Path, is_part: bool) -> Path:
    """A part goes beside an export of the whole, and never replaces it."""
    usual = Path(game.folder, name)
    record = read_record(out / usual / RECORD, _FORMAT)
    holds_the_whole = bool(record) and not record.get("is_part")
    return Path(game.folder, f"{name}-only") if is_part and holds_the_whole else usual


def _stage(export: Export, staging: Staging, folder: Path, is_part: bool, file_done: Callable[[], None]) -> None:
    names = []
    for name, data in export.files:
        staging.write(folder / name, data)
        names.append(name)
        file_done()
    for name in (*_recorded(staging.out / folder), RECORD):
        staging.remove(folder / name)
    staging.write(folder / RECORD, record_bytes(_FORMAT, {"files": names, "is_part": is_part}))


def _recorded(folder: Path) -> list[str]:
    """Only names that an export could have written: the record may have been edited."""
    names = read_record(folder / RECORD, _FORMAT).get("files")
    if not isinstance(names, list):
        return []
    return [name for name in map(str, names) if _OWN_FILE.fullmatch(name)]
