"""Running builds and exports, and keeping what each made, so that its links never give another job's files."""

import io
import json
import os
import secrets
import shutil
import subprocess
import threading
import zipfile
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from printgen.base.problems import Fault, quoted
from printgen.base.processes import command_for
from printgen.pipeline.drawing import followed_settings
from printgen.pipeline.request import SOURCE_OPTIONS
from printgen.publish.exports.catalog import ExportOptions
from printgen.publish.jobs import JOBS, Job
from printgen.spec import Game
from printgen.spec.keys import Json
from printgen.spec.options import Option
from printgen.spec.settings import PrintSettings
from printgen.web.preview.findings import list_problems
from printgen.web.preview.recent import Recent
from printgen.web.studio import worker
from printgen.web.studio.box_changes import box_changes
from printgen.web.studio.editing.folder import OUTPUT, GameFolder
from printgen.web.studio.forms import option_field, settings_in_effect
from printgen.web.studio.wording import in_studio_words, reworded, reworded_notes

# The page sets these itself, or they are for scripts, or for other inputs than a game file.
_NOT_ASKED = {"game", "strict", "set", *SOURCE_OPTIONS}
_KEPT_JOBS = 8


class _Copies:
    """Of the files that one job made, by their names in the output folder. They go when this does."""

    def __init__(self, paths: list[Path], out: Path) -> None:
        self._folder = TemporaryDirectory(prefix="printgen-", ignore_cleanup_errors=True)
        self.files: dict[str, Path] = {}
        for number, path in enumerate(paths):
            copy = Path(self._folder.name, str(number))
            shutil.copyfile(path, copy)
            self.files[path.relative_to(out).as_posix()] = copy

    def discard(self) -> None:
        self._folder.cleanup()


class Jobs:
    def __init__(self, path: Path, folder: GameFolder, root: Path | None) -> None:
        self._path, self._folder, self._root = path, folder, root
        self._out = folder.root / OUTPUT
        self._lock = threading.Lock()
        self._made = Recent[str, _Copies](_KEPT_JOBS)

    def run(self, name: str, game: str, values: Mapping[str, str], since: str = "") -> Json:
        """`values` are print settings and options. Those that the job doesn't take are left out.

        `since` could name any path, so the caller has found it in the history.
        """
        if name not in JOBS:
            raise Fault(f"printgen can't make {quoted(name)}", "reload the page")
        if not Path(os.path.realpath(self._out)).is_relative_to(self._folder.root):
            raise Fault(f"{OUTPUT} is a link that leads out of the game's folder", "build it in a terminal")
        given = {option.name: values.get(option.name) or None for option in asked_options(JOBS[name])}
        given |= {"game": game or None, "root": str(self._root.absolute()) if self._root else None}
        given["since"] = since or None
        with self._lock:
            outcome = self._in_own_process({"name": name, "file": self._path.name, "values": given})
            copies = _Copies([Path(path) for path in outcome.pop("paths")], self._out)
            key = secrets.token_hex(4)
            if oldest := self._made.keep(key, copies):
                oldest.discard()
        files = [{"name": name, "bytes": path.stat().st_size} for name, path in copies.files.items()]
        outcome["problems"] = [reworded(problem) for problem in outcome["problems"]]
        outcome["boxChanges"], notes = box_changes(outcome["notes"])
        outcome["notes"] = reworded_notes(notes)
        folder = self._out / os.path.commonpath([Path(name).parent for name in copies.files] or [Path()])
        return outcome | {"key": key, "folder": str(folder), "files": files}

    def followed(self, name: str, game: Game, values: Mapping[str, str]) -> dict[str, str]:
        """The print settings that the job would take from the last build, as they would be typed."""
        if name not in JOBS:
            return {}
        given = {"out": self._out, "root": self._root} | {key: values.get(key) or None for key in ("changed", "only")}
        request, options = JOBS[name].read([self._path], given)
        if isinstance(options, ExportOptions):
            request, _ = options.prepare(request)
        built = followed_settings(request, game, request.files())
        return {key: text for key, text in settings_in_effect(built).items() if key in built.given} if built else {}

    def file(self, key: str, name: str) -> bytes | None:
        path = self._files_of(key).get(name)
        return path.read_bytes() if path else None

    def archive(self, key: str) -> bytes | None:
        """All that a job made. PDFs and pictures are compressed already."""
        if not (files := self._files_of(key)):
            return None
        data = io.BytesIO()
        with zipfile.ZipFile(data, "w", strict_timestamps=False) as archive:
            for name, path in files.items():
                archive.write(path, name)
        return data.getvalue()

    def close(self) -> None:
        for copies in self._made.values():
            copies.discard()

    def _files_of(self, key: str) -> dict[str, Path]:
        return self._made[key].files if key in self._made else {}

    def _in_own_process(self, order: Json) -> Json:
        """So that the page stays quick, and the memory is given back."""
        finished = subprocess.run(
            command_for(worker.main), input=json.dumps(order).encode(), stdout=subprocess.PIPE, cwd=self._folder.root
        )
        if finished.returncode or not finished.stdout:
            raise Fault("printgen stopped before the files were made", "the terminal or the app's log has the details")
        outcome: Json = json.loads(finished.stdout)
        return outcome


def asked_options(job: Job) -> list[Option]:
    """Never one that names a file or a folder, as that could lie anywhere."""
    return [option for option in job.options if option.name not in _NOT_ASKED and not option.asked.names_file]


def omissions(name: str, game: Game, preset: str) -> dict[str, Json]:
    """By component, the warning that the chosen print service can't make it."""
    options = JOBS[name].own.read({"preset": preset}) if name in JOBS else None
    if not isinstance(options, ExportOptions):
        return {}
    warnings = {key: options.omission(part) for key, part in game.components.items() if part.count}
    return {key: list_problems([warning], [game])[0] for key, warning in warnings.items() if warning}


def describe_jobs() -> list[Json]:
    """Those of the print dialog. Comparing needs a version, so the Share tab does that."""
    return [_describe(name, job) for name, job in JOBS.items() if name != "diff"]


def _describe(name: str, job: Job) -> Json:
    options = asked_options(job)
    # A job that takes `paper` lays out sheets, and so shares the dialog's print settings.
    is_on_paper = "paper" in job.shared
    if is_on_paper:
        options = [option for option in options if option.name not in PrintSettings.model_fields]
    return {
        "name": name,
        "description": in_studio_words(job.description.partition("\n")[0]),
        "isOnPaper": is_on_paper,
        "isForTable": job.is_for_table,
        "setByPreset": job.own.set_by_preset if issubclass(job.own, ExportOptions) else (),
        "fields": [option_field(option) for option in options],
    }
