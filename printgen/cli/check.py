from pathlib import Path
from typing import Any

import click

from printgen.base.problems import CallError, GameError, counted, has_errors
from printgen.cli import common, keeping_garbage
from printgen.cli.flags import flags
from printgen.pipeline.building import check
from printgen.pipeline.request import BUILD_OPTIONS, read_request

_FOR_WRITING = ("out", "draft", "changed", "since")


@click.command("check")
@common.files_argument
@flags(name for name in BUILD_OPTIONS if name not in _FOR_WRITING)
def command(files: tuple[Path, ...], **values: Any) -> None:
    """Find the problems in FILE, as a build would, without writing anything."""
    with keeping_garbage():
        problems = check(read_request(common.find_game_files(files), values))
    if has_errors(problems):
        raise (GameError if any(problem.file for problem in problems) else CallError)(problems)
    common.show_problems(problems)
    click.echo(f"No errors, {counted(len(problems), 'warning')}." if problems else "No problems.")
