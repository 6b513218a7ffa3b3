"""`printgen printer`"""

import os
from typing import Any

import click

from printgen.base.problems import CallError, printable
from printgen.cli.flags import flags
from printgen.pipeline.printer import REMEMBERED, forget_printer, printer_file, save_printer, saved_printer
from printgen.pipeline.request import usual_settings
from printgen.spec.options import flag
from printgen.spec.settings import ENVIRONMENT, PrintSettings


@click.command("printer")
@flags(REMEMBERED)
@click.option("--forget", is_flag=True, help="Forget what is saved.")
def command(forget: bool, **values: Any) -> None:
    """Remember your printer's paper, backs, back offset and margin, for every game.

    With no option, it shows what is saved. `printgen calibrate` makes the sheet that measures the offset.
    """
    given = PrintSettings.read(values)
    _require_room(given if forget else saved_printer().under(given))
    if forget:
        forget_printer()
    if given.given:
        save_printer(given)
    _show(saved_printer())


def _require_room(saved: PrintSettings) -> None:
    settings = usual_settings().under(saved)
    if 2 * settings.margin >= min(settings.paper):
        message = f"a margin of {settings.margin:g} mm leaves no room on {settings.paper_name} paper"
        raise CallError.at(None, message, "make the margin smaller; bare numbers are millimetres")


def _show(saved: PrintSettings) -> None:
    settings = usual_settings().under(saved)
    right, down = settings.back_offset
    shown = {
        "paper": settings.paper_name,
        "backs": settings.backs,
        "back_offset": f"{right:g} mm right, {down:g} mm down",
        "margin": f"{settings.margin:g} mm",
    }
    for name, value in shown.items():
        remark = "" if name in saved.given else "  (not saved; a game may set its own)"
        click.echo(f"{flag(name):<15}{value}{remark}")
    if saved.given:
        click.echo(printable(f"Saved in {printer_file()}"))
    for name, variable in ENVIRONMENT.items():
        if name in saved.given and os.environ.get(variable):
            click.echo(f"{variable} is set, and wins over what is saved.")
