"""Plays many games of Turbo Slam and counts what happened."""

from collections.abc import Sequence
from itertools import product

from printgen.playtest.figures import PLAYER_COUNTS, STORY_PLAYERS, Figure, Progress, average, game_rng, share
from printgen.playtest.turbo_slam import rules
from printgen.playtest.turbo_slam.bots import race
from printgen.playtest.turbo_slam.box import Action, read_box
from printgen.playtest.turbo_slam.rules import Table
from printgen.spec import Game

EMPTIED_TARGETS = {2: (94, 100), 3: (97, 100), 4: (97, 100)}
LETTERS_TARGET = (25, 26)


class TurboSlam:
    def __init__(self, game: Game) -> None:
        self.box = read_box(game)

    def measure(self, runs: int, seed: int, progress: Progress) -> list[Figure]:
        decks = {"No action cards": (), "With action cards": self.box.actions}
        if self.box.extra_actions:
            decks["With the extras too"] = self.box.actions + self.box.extra_actions
        figures = []
        for done, (section, players) in enumerate(product(decks, PLAYER_COUNTS)):
            results = []
            for number in range(runs):
                table = self.play(players, decks[section], seed, number)
                results.append((table.emptied, table.cards_played, table.turbos))
                progress(done * runs + number + 1, len(decks) * len(PLAYER_COUNTS) * runs)
            emptied, cards, turbos = zip(*results, strict=True)
            target = None if decks[section] else EMPTIED_TARGETS[players]
            figures.append(share(section, "a hand is emptied", players, emptied, target))
            figures.append(average(section, "cards played", players, cards))
            if decks[section]:
                figures.append(average(section, "turbos", players, turbos))
        letters = len(set("".join(self.box.letters)))
        return figures + [
            Figure("The deck", "different letters", players, "count", runs, letters, None, LETTERS_TARGET)
            for players in PLAYER_COUNTS
        ]

    def story(self, seed: int) -> list[str]:
        table = self.play(STORY_PLAYERS, self.box.actions, seed, 0)
        names = " and ".join(f"player {seat + 1}" for seat in rules.winners(table))
        ending = "A hand is empty." if table.emptied else "Nobody can play, so fewest cards wins."
        return [*table.story, ending, f"Winner: {names}"]

    def play(self, players: int, actions: Sequence[Action], seed: int, number: int) -> Table:
        table = rules.set_up(self.box, players, actions, game_rng(seed, players, number))
        race(table, self.box.timing)
        return table
