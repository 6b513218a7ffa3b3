"""Everything that makes files from a request, in one table. The commands and the studio both offer what it lists."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from printgen.base.problems import Problem
from printgen.kinds.pieces import Report
from printgen.pipeline.building import build
from printgen.pipeline.drawing import no_report
from printgen.pipeline.request import BUILD_OPTIONS, OPTIONS, SOURCE_OPTIONS, Request, read_request
from printgen.publish.exports.catalog import EXPORTS, ExportOptions
from printgen.publish.exports.folder import run_export
from printgen.publish.release.choices import Choices
from printgen.spec.options import Option, Options


class Outcome(NamedTuple):
    """What a job that ended well has made."""

    files: Sequence[Path]
    warnings: Sequence[Problem]
    notes: Sequence[str]
    # What has changed, as headings with their lines.
    listing: Sequence[tuple[str, Sequence[str]]] = ()


@dataclass(frozen=True)
class Job:
    description: str
    # The request's options that it takes, by name.
    shared: Sequence[str]
    own: type[Options]
    # Takes the request, its own options and a report of progress. Raises GameError.
    make: Callable[[Request, Any, Report], Outcome]
    # Where a shared option has another default here.
    defaults: Mapping[str, float] = field(default_factory=dict)
    # Whether it leaves out what doesn't go on an online table.
    is_for_table: bool = False

    @property
    def options(self) -> list[Option]:
        shared = {name: OPTIONS[name] for name in self.shared}
        for name, default in self.defaults.items():
            shared[name] = shared[name]._replace(default=f"{default:g}")
        return [*self.own.declared().values(), *shared.values()]

    def read(self, paths: Sequence[Path], values: Mapping[str, Any]) -> tuple[Request, Any]:
        """The request and its own options. Values that it doesn't take are left out. Raises CallError."""
        shared = {name: value for name, value in values.items() if name in self.shared}
        return read_request(paths, shared), self.own.read(values)

    def run(self, paths: Sequence[Path], values: Mapping[str, Any], report: Report = no_report) -> Outcome:
        return self.make(*self.read(paths, values), report)


def _build(request: Request, _: Options, report: Report) -> Outcome:
    result = build(request, report)
    return Outcome(result.written, result.problems, result.notes)


def _release(request: Request, choices: Choices, report: Report) -> Outcome:
    from printgen.publish.release import release

    result = release(request, choices, report)
    return Outcome([archive.path for archive in result.archives], result.problems, result.notes)


def _diff(request: Request, _: Options, report: Report) -> Outcome:
    from printgen.publish.changes import diff
    from printgen.publish.changes.listing import listing_of

    changes = diff(request, report)
    listing = [section for game in changes.games for section in listing_of(game.comparison)]
    return Outcome([game.file for game in changes.games], changes.warnings, (), listing)


def _export(name: str, request: Request, options: ExportOptions, report: Report) -> Outcome:
    result = run_export(name, *options.prepare(request), report)
    notes = [line for export in result.exports.values() for line in (export.summary, *export.notes)]
    return Outcome(result.files, result.warnings, notes)


def _export_job(name: str, options: type[ExportOptions]) -> Job:
    shared = (*options.settings, "game", "only", "out", "root", "lang", "variant", "set", *SOURCE_OPTIONS)
    description = inspect.getdoc(options) or ""
    return Job(description, shared, options, partial(_export, name), options.usual_lengths, options.is_for_table)


# By the words that run them.
JOBS = {
    "build": Job("Make the cut-ready PDFs.", BUILD_OPTIONS, Options, _build),
    "release": Job(
        "Make the zip to upload, with every paper, ink and language.",
        ("game", "out", "strict", "root", "variant", "set", *SOURCE_OPTIONS),
        Choices,
        _release,
    ),
    "diff": Job(
        "Show each piece before and after, since an earlier version.",
        ("since", "game", "paper", "out", "root", "lang", "variant", "set", *SOURCE_OPTIONS),
        Options,
        _diff,
    ),
    **{f"export {name}": _export_job(name, options) for name, options in EXPORTS.items()},
}
