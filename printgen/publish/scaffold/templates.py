"""The games that a new project can start as."""

import re
from pathlib import Path
from typing import NamedTuple

from printgen.base.bundle import SHIPPED_GAMES
from printgen.publish.scaffold import BLANK, GAME_FILE, RECIPES, STARTER, shipped_games

_TITLE_LINE = re.compile(r"(?m)^title: (.+)")
RECIPE_SUMMARIES = {
    "trading-card": "Creatures and spells from a table, with costs, keywords and flavour text",
    "spell-cards": "Reference cards for a role-playing game, where long spells run on to the back",
    "standard-pack": "52 playing cards, two jokers and their tuck box",
    "hex-map": "A map of hexes, with two-sided counters",
    "whole-box": "A whole game, with a folding board, a die, screens, a pad, stickers, a booklet and a box",
}


class Template(NamedTuple):
    # What `create_project` takes to make it.
    source: str | None
    # A game file that holds it. The blank game has none.
    file: Path | None
    summary: str

    @property
    def title(self) -> str:
        """Found without loading the game, which takes a moment."""
        if self.file is None:
            return "Blank game"
        text = shipped_games().get(self.source or "") or self.file.read_text(encoding="utf-8")
        return str(_TITLE_LINE.findall(text)[0])


def templates() -> dict[str, Template]:
    """By name, the smallest first."""
    blank = Template(BLANK, None, "An empty box, for your own cards, counters and boards")
    starter = Template(None, STARTER / GAME_FILE, "A small race game, with cards, counters and a board")
    recipes = {name: Template(name, RECIPES / name / GAME_FILE, summary) for name, summary in RECIPE_SUMMARIES.items()}
    whole = {name: Template(name, SHIPPED_GAMES, "A whole game, with its rulebook") for name in shipped_games()}
    return {BLANK: blank, "starter": starter, **recipes, **whole}
