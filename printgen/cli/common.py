"""What several commands share."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, TypeVar

import click

from printgen.base.bundle import SHIPPED_GAMES
from printgen.base.problems import GameError, Problem, has_errors
from printgen.cli import keeping_garbage

Command = TypeVar("Command", bound=Callable[..., Any])
_QUIET_SECONDS = 0.5
_STEPS = 100

file_argument = click.argument("file", required=False, type=click.Path(path_type=Path))
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON in place of the report.")
files_argument = click.argument("files", metavar="[FILE]", nargs=-1, type=click.Path(path_type=Path))


def port_option(default: int) -> Callable[[Command], Command]:
    text = f"The port to listen on; 0 picks a free one. Default: {default}."
    return click.option("--port", type=click.IntRange(0, 65535), default=default, metavar="N", help=text)


def find_game_file(file: Path | None) -> Path:
    if file is None and not Path("components.yaml").exists():
        click.echo("No components.yaml here, so using the shipped games.", err=True)
        return SHIPPED_GAMES
    from printgen.spec.loader import game_file

    return game_file(file or Path())


def find_game_files(files: Sequence[Path]) -> Sequence[Path]:
    return files or [find_game_file(None)]


def show_problems(problems: Iterable[Problem]) -> None:
    for problem in problems:
        click.echo(str(problem), err=True)


@contextmanager
def building(label: str) -> Iterator[Callable[[int, int], None]]:
    """`progress`, for a command that draws a whole game and takes --strict."""
    try:
        with keeping_garbage(), progress(label) as report:
            yield report
    except GameError as error:
        if has_errors(error.problems):
            raise
        refusal = Problem.error(None, "--strict: there are warnings, so nothing was written")
        raise GameError([*error.problems, refusal]) from None


@contextmanager
def progress(label: str) -> Iterator[Callable[[int, int], None]]:
    """Gives report(done, total). The bar appears on a terminal, once the work has proved long."""
    start, terminal = time.monotonic(), sys.stderr.isatty()
    bars: list[Any] = []
    with ExitStack() as stack:

        def report(done: int, total: int) -> None:
            if not terminal or time.monotonic() - start < _QUIET_SECONDS:
                return
            if not bars:
                bars.append(stack.enter_context(click.progressbar(length=_STEPS, label=label, file=sys.stderr)))
            if (steps := _STEPS * done // max(total, 1) - bars[0].pos) > 0:
                bars[0].update(steps)

        yield report
