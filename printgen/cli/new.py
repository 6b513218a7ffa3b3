from pathlib import Path

import click

from printgen.problems import printable
from printgen.scaffold import create_project, shipped_games


@click.command("new")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option(
    "--from",
    "source",
    type=click.Choice(list(shipped_games())),
    help="Copy this shipped game, in place of the small starter game.",
)
def command(folder: Path, source: str | None) -> None:
    """Start a game of your own in DIR. No file that is there is ever overwritten."""
    written = create_project(folder, source)
    entries = sorted({path.parts[0] + "/" * (len(path.parts) > 1) for path in written})
    click.echo(printable(f"Wrote {', '.join(entries)} in {folder}") + "\n\nNext:")
    if folder != Path():
        click.echo(printable(f'  cd "{folder}"' if " " in str(folder) else f"  cd {folder}"))
    click.echo("  printgen preview    see the pieces as you edit them")
    click.echo("  printgen build      make the PDFs")
