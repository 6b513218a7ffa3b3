"""The model of a table: equally quick players who know the common words and plan nothing."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from math import inf

from printgen.playtest.turbo_slam import rules
from printgen.playtest.turbo_slam.box import BLANK, Action
from printgen.playtest.turbo_slam.rules import Play, Table
from printgen.referee.slam_unit import SlamUnitBlock

# A guess at a family's pace. It decides only how many turbos a game has.
SECONDS_PER_CARD = 4


class Bot:
    def opponent(self, table: Table, drawer: int, action: Action) -> int:
        """Loads the leader, and takes cards from whoever is furthest behind."""
        sizes = {seat: len(hand) for seat, hand in enumerate(table.hands) if seat != drawer}
        wanted = min(sizes.values()) if action.id == "slam-dunk" else max(sizes.values())
        return table.rng.choice([seat for seat, size in sizes.items() if size == wanted])

    def card_to_lose(self, hand: Sequence[str]) -> str:
        return min(hand, key=_usefulness)


def next_play(table: Table) -> Play | None:
    """Any player who can play is as likely to be first. Each keeps a blank until none of their own letters will go."""
    seats = list(range(len(table.hands)))
    table.rng.shuffle(seats)
    for seat in seats:
        if plays := rules.letter_plays(table, seat) or rules.blank_plays(table, seat):
            return table.rng.choice(plays)
    return None


def race(table: Table, timing: SlamUnitBlock) -> None:
    """Plays until a hand is empty or the table is stuck. With no action cards there are no turbos."""
    wait = timing.two_players if len(table.hands) == 2 else timing.more_players
    until_turbo = table.rng.uniform(*wait) if table.actions else inf
    while not table.emptied and (play := next_play(table)):
        rules.play_card(table, play)
        until_turbo -= SECONDS_PER_CARD
        if until_turbo <= 0 and not table.emptied:
            rules.draw_action(table, table.rng.randrange(len(table.hands)), Bot())
            until_turbo += table.rng.uniform(*wait)


@cache
def _usefulness(card: str) -> float:
    return inf if card == BLANK else sum(_letter_uses()[letter] for letter in card)


@cache
def _letter_uses() -> Counter[str]:
    return Counter(letter for found in rules.changes().values() for letter, _ in found)
