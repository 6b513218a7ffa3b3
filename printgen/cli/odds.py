"""`printgen odds`"""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import click

from printgen.base.problems import CallError, counted, printable, quoted, suggest
from printgen.cli import common
from printgen.cli.columns import aligned
from printgen.cli.flags import flags
from printgen.pipeline.drawing import sound_games
from printgen.pipeline.request import READING_OPTIONS, read_request
from printgen.publish.balance.odds import Odds, Pool, odds_of, pools_of
from printgen.spec import Game

_JSON_FORMAT = 1
_SMALLEST_SHOWN = 0.00005


@click.command("odds")
@click.argument("component")
@common.files_argument
@click.option("--draw", type=click.IntRange(1), required=True, metavar="N", help="How many are drawn, or rolled.")
@click.option("--where", required=True, metavar="CONDITION", help='What counts, as in suit=hearts or "cost >= 3".')
@flags(READING_OPTIONS)
@common.json_option
def command(component: str, files: tuple[Path, ...], draw: int, where: str, as_json: bool, **values: Any) -> None:
    """Give the exact chance of each number of matches, when N pieces of COMPONENT are drawn or N such dice rolled."""
    game, pool = _find(sound_games(read_request(common.find_game_files(files), values)), component)
    with CallError.for_faults(None):
        odds = odds_of(game, pool, draw, where)
    if as_json:
        counts = {"draw": odds.drawn, "matching": odds.matching, "total": odds.total, "mean": odds.mean}
        click.echo(json.dumps({"format": _JSON_FORMAT, **counts, "exactly": odds.exactly, "at_least": odds.at_least}))
        return
    action = f"Rolling {draw:,} × {pool.name}" if pool.is_die else f"Drawing {draw:,} from {pool.name}"
    total = counted(odds.total, "face" if pool.is_die else "piece")
    click.secho(printable(f"{action}: {odds.matching:,} of its {total} match {where}"), bold=True)
    for line in aligned(_rows(odds)):
        click.echo(f"  {line}")
    click.echo(f"On average, {odds.mean:.2f} match.")


def _find(games: Sequence[Game], name: str) -> tuple[Game, Pool]:
    pools = [(game, pool) for game in games for pool in pools_of(game).values()]
    found = [(game, pool) for game, pool in pools if pool.name.casefold() == name.casefold()]
    if not found:
        names = dict.fromkeys(pool.name for _, pool in pools)
        raise CallError.at(None, f"there is no component or die {quoted(name)}", suggest(name, names))
    if len({game for game, _ in found}) > 1:
        ids = " or ".join(f"--game {game.id}" for game, _ in found)
        raise CallError.at(None, f"several games have {quoted(name)}", f"give {ids}")
    return found[0]


def _rows(odds: Odds) -> Iterator[list[str]]:
    yield ["matches", "exactly", "at least"]
    for matches, (exactly, at_least) in enumerate(zip(odds.exactly, odds.at_least, strict=True)):
        if exactly:
            yield [str(matches), _percent(exactly), _percent(at_least)]


def _percent(chance: float) -> str:
    return "<0.01%" if chance < _SMALLEST_SHOWN else f"{chance:.2%}"
