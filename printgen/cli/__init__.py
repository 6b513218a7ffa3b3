"""The command line. Each command is a module here, imported only when it runs."""

import gc
import importlib
import io
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import click

from printgen.base.problems import CallError, GameError

COMMANDS = {
    "build": "Make the cut-ready PDFs.",
    "check": "Find a game's problems without writing anything.",
    "calibrate": "Make a sheet that measures your printer's two-sided offset.",
    "printer": "Remember your printer's paper, backs, offset and margin.",
    "new": "Start a game of your own.",
    "studio": "Design a game in a browser, by pointing at it.",
    "preview": "See your pieces in a browser as you edit them.",
    "icons": "Search for an icon by a word of its name.",
    "schema": "Print the game file's JSON Schema.",
    "pull": "Fetch the tables that name an address, such as a Google Sheet.",
    "diff": "List and show what has changed since an earlier version.",
    "stats": "Show what each deck is made of.",
    "odds": "Work out the chances of a draw or a roll.",
    "translate": "Write the table of a game's texts for another language.",
    "release": "Make the zip to upload, with every paper, ink and language.",
    "export": "Write files for a print shop, an online table or a cutter.",
    "referee": "Open the slam unit and scorekeeper.",
    "playtest": "Have bots play the shipped games.",
}
INTERRUPTED = 130


def prepare_process() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    # Or pydantic searches every installed package for them, at each start.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    if threading.current_thread() is threading.main_thread():
        # So that being told to stop tidies up as Ctrl-C does.
        signal.signal(signal.SIGTERM, signal.default_int_handler)


@contextmanager
def keeping_garbage() -> Iterator[None]:
    """For imports and builds. They keep nearly all that they allocate, so collecting only costs time."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        with keeping_garbage():
            command: click.Command = importlib.import_module(f"{__name__}.{cmd_name}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> Any:
        prepare_process()
        try:
            return super().invoke(ctx)
        except GameError as error:
            click.echo(str(error), err=True)
            ctx.exit(2 if isinstance(error, CallError) else 1)
        except KeyboardInterrupt:
            click.echo("\nprintgen: interrupted; earlier output is unchanged", err=True)
            ctx.exit(INTERRUPTED)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="printgen")
def main() -> None:
    """Turn a YAML description of a game's box into cut-ready PDFs."""
