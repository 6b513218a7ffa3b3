"""The exact chance of each number of matches, in a draw of pieces or a roll of dice."""

from collections.abc import Sequence
from math import comb
from typing import NamedTuple

from printgen.base.problems import Fault, LimitFault, Location, counted
from printgen.kinds import kind_of
from printgen.kinds.base import Form
from printgen.publish.balance.conditions import matching_items
from printgen.spec import Game, Item
from printgen.spec.records import Record

MOST_DRAWN = 1_000


class Pool(NamedTuple):
    """What is drawn from: a component's items, or a die's faces."""

    name: str
    items: Sequence[Item]
    is_die: bool
    # How many such dice the game has.
    dice: int = 0


class Odds(NamedTuple):
    pool: Pool
    drawn: int
    matching: int
    total: int
    # The chance of no match, of one, and so on.
    exactly: list[float]

    @property
    def at_least(self) -> list[float]:
        return [min(1.0, sum(self.exactly[matches:])) for matches in range(len(self.exactly))]

    @property
    def mean(self) -> float:
        return self.drawn * self.matching / self.total


def pools_of(game: Game) -> dict[str, Pool]:
    """Its components, and the dice among its supplies, whose faces have a `value` from 1."""
    pools = {}
    for supply in game.supplies:
        if supply.die:
            pools[supply.name] = Pool(supply.name, _numbered_faces(supply.die, game.location), True, supply.count)
    for name, component in game.components.items():
        online = kind_of(component).online
        is_die = online is not None and online.form is Form.DIE
        pools[name] = Pool(name, component.items, is_die, component.count if is_die else 0)
    return pools


def _numbered_faces(faces: int, location: Location) -> list[Item]:
    numbers = range(1, faces + 1)
    return [Item(number, 1, Record.of([("value", str(number))], location), location) for number in numbers]


def odds_of(game: Game, pool: Pool, drawn: int, condition: str) -> Odds:
    """Raises Fault."""
    return odds_of_items(pool, drawn, matching_items(game, pool.items, condition) if pool.items else [])


def odds_of_items(pool: Pool, drawn: int, wanted: Sequence[Item]) -> Odds:
    """Pieces are drawn without being put back. Raises Fault."""
    total = sum(item.count for item in pool.items)
    if drawn > MOST_DRAWN:
        raise LimitFault(f"a draw of {drawn:,} is over the limit of {MOST_DRAWN:,}")
    if not total or (drawn > total and not pool.is_die):
        raise Fault(f"{pool.name} has {counted(total, 'piece')}, so {drawn:,} can't be drawn", "draw fewer")
    matching = sum(item.count for item in wanted)
    others = total - matching
    if pool.is_die:
        ways = [comb(drawn, hits) * matching**hits * others ** (drawn - hits) for hits in range(drawn + 1)]
    else:
        ways = [comb(matching, hits) * comb(others, drawn - hits) for hits in range(drawn + 1)]
    all_ways = sum(ways)
    return Odds(pool, drawn, matching, total, [each / all_ways for each in ways])
