"""A person's printer, remembered for all games."""

import os
from pathlib import Path

import click

from printgen.base.problems import CallError, GameError, Location, Problem
from printgen.base.saving import save_files
from printgen.pipeline.output.formats import read_record, record_bytes
from printgen.spec.settings import PrintSettings

REMEMBERED = ("paper", "backs", "back_offset", "margin")
_FORMAT = 1
_START_AGAIN = "start again with printgen printer --forget"


def printer_file() -> Path:
    return Path(click.get_app_dir("printgen"), "printer.json")


def saved_printer() -> PrintSettings:
    """Only the settings that were saved count as given. Raises GameError, as a guess would waste paper."""
    path = printer_file()
    record = read_record(path, _FORMAT)
    if not record and os.path.lexists(path):
        raise GameError.at(Location(path, 0), "the saved printer can't be read", _START_AGAIN)
    try:
        return PrintSettings.read({name: record.get(name) for name in REMEMBERED})
    except CallError as error:
        problems = [Problem.error(Location(path, 0), each.message, _START_AGAIN) for each in error.problems]
        raise GameError(problems) from None


def save_printer(settings: PrintSettings) -> None:
    """Adds the settings that were given to those that are saved."""
    merged = saved_printer().under(settings).given
    record = {name: merged[name] for name in REMEMBERED if name in merged}
    save_files({printer_file(): record_bytes(_FORMAT, record)})


def forget_printer() -> None:
    try:
        printer_file().unlink(missing_ok=True)
    except OSError as error:
        raise GameError.at(None, f"can't remove {printer_file()}: {error.strerror}") from None
