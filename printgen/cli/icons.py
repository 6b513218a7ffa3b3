from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from printgen.base.problems import GameError, counted, printable, quoted
from printgen.cli.flags import flags
from printgen.pipeline.request import Handling

if TYPE_CHECKING:
    from printgen.draw.art.icons import IconFinder, Match


@click.command("icons")
@click.argument("words", metavar="WORD...", nargs=-1, required=True)
@click.option("--file", type=click.Path(path_type=Path), help="The game whose sets to search. Default: the one here.")
@flags(["root"])
def command(words: tuple[str, ...], file: Path | None, **values: Any) -> None:
    """List the icons whose names hold every WORD, in the game's `icon_sets` and among the built-in emoji."""
    from printgen.base.wording import ENGLISH, wording_for

    wanted = " ".join(words)
    with GameError.for_faults(None):
        finder = _finder(file, Handling.read(values).root)
        matches = finder.search(wanted)
        sets = list(finder.sets())
    if not matches:
        click.echo(printable(f"No icon's name holds {quoted(wanted)}."))
        if alike := finder.spelt_like(wanted):
            click.echo(printable(f"Did you mean {' or '.join(map(quoted, alike))}?"))
        return
    by_set = sorted(matches, key=lambda match: sets.index(match.icon_set))
    for icon_set, group in groupby(by_set, lambda match: match.icon_set):
        maker = icon_set.credit.describe(wording_for(ENGLISH))
        click.secho(printable(maker or icon_set.prefix), bold=True)
        for match in group:
            click.echo(printable(f"  icon:{match.name}{_sample(match)}"))
    example = printable(matches[0].name)
    click.echo(f'\n{counted(len(matches), "icon")}. Write src: "icon:{example}", or :icon:{example}: in a text.')


def _finder(file: Path | None, root: Path | None) -> "IconFinder":
    """Mistakes elsewhere in the game don't matter: an unknown icon is why people search."""
    from printgen.draw.art.icons import IconFinder
    from printgen.spec.icon_sets import list_icon_sets, read_icon_set
    from printgen.spec.loader import files_for
    from printgen.spec.sections import read_documents
    from printgen.spec.values import Map

    path = file or Path()
    if path.is_dir():
        path /= "components.yaml"
    files = files_for(path, root)
    if file is None and not path.exists():
        return IconFinder([], files)
    games = [document for document in read_documents(path, []) if isinstance(document, Map)]
    sources = [read_icon_set(entry, location, files) for game in games for entry, location in list_icon_sets(game)]
    return IconFinder(list({source.path: source for source in sources}.values()), files)


def _sample(match: "Match") -> str:
    """A terminal can show an emoji."""
    if match.icon_set.prefix == "emoji" and len(match.own_name) == 1:
        return f"  {match.own_name}"
    return ""
