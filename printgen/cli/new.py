import os
from pathlib import Path
from typing import Any

import click

from printgen.base.problems import printable, suggest
from printgen.cli import common
from printgen.cli.flags import flags
from printgen.pipeline.request import SOURCE_OPTIONS
from printgen.publish.pulling.addresses import is_address
from printgen.publish.scaffold import BLANK, create_from_address, create_from_source, create_project
from printgen.publish.scaffold.templates import templates
from printgen.sources import SourceOptions, is_source
from printgen.spec.loader import game_file

_GAMES = [template.source for template in templates().values() if template.source]


@click.command("new")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option(
    "--from",
    "source",
    metavar="GAME|FOLDER|TABLE|PDF|ADDRESS",
    help=f"In place of the starter: {', '.join(_GAMES)}, your pictures, table or PDF, or a Google Sheet.",
)
@flags(SOURCE_OPTIONS)
def command(folder: Path, source: str | None, **values: Any) -> None:
    """Start a game of your own in DIR. No file that is there is ever overwritten."""
    options = SourceOptions.read(values)
    if source is None or source in _GAMES:
        if options.given:
            raise click.UsageError("those options are for --from a folder of pictures, a table or a PDF")
        written = create_project(folder, source)
    elif is_address(source) or (os.path.lexists(source) and is_source(game_file(source))):
        if is_address(source):
            written, conversion = create_from_address(folder, source, options)
        else:
            written, conversion = create_from_source(folder, Path(source), options)
        common.show_problems(conversion.problems)
        for note in conversion.notes:
            click.echo(printable(note))
    else:
        message = f"{source!r} is no recipe, shipped game, folder of pictures, table or PDF; {suggest(source, _GAMES)}"
        raise click.BadParameter(message, param_hint="'--from'")
    entries = sorted({f"{path.parts[0]}/" if path.parent.name else path.name for path in written})
    click.echo(printable(f"Wrote {', '.join(entries)} in {folder}") + "\n\nNext:")
    if folder != Path():
        click.echo(printable(f'  cd "{folder}"' if " " in str(folder) else f"  cd {folder}"))
    if source == BLANK:
        click.echo("  printgen studio     add cards, counters and boards")
    click.echo("  printgen preview    see the pieces as you edit them")
    click.echo("  printgen build      make the PDFs")
