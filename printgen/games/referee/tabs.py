"""Each game's `referee:` block, checked and turned into what the page's script reads."""

from collections.abc import Callable, Sequence
from typing import Any

from printgen.base.problems import GameError, Problem, quoted, suggest
from printgen.games.referee.hosting import tab_settings, url_problems
from printgen.games.referee.scorekeeper import read_scorekeeper
from printgen.games.referee.slam_unit import read_slam_unit
from printgen.spec import Game
from printgen.spec.values import Map

Tab = dict[str, Any]

# In the order in which the page shows them.
READERS: dict[str, Callable[[Game, Map], Tab]] = {
    "slam-unit": read_slam_unit,
    "scorekeeper": read_scorekeeper,
}


def read_tabs(games: Sequence[Game]) -> list[Tab]:
    tabs: list[Tab] = []
    problems: list[Problem] = []
    for game in games:
        problems += url_problems(game)
        try:
            if game.referee is not None:
                tabs.append(_read_tab(game, tab_settings(game.referee)))
        except GameError as error:
            problems += error.problems
    if problems:
        raise GameError(problems)
    return sorted(tabs, key=lambda tab: list(READERS).index(tab["tab"]))


def check_settings(games: Sequence[Game]) -> list[Problem]:
    try:
        read_tabs(games)
    except GameError as error:
        return error.problems
    return []


def _read_tab(game: Game, block: Map) -> Tab:
    kind = str(block.get("tab", ""))
    if kind in READERS:
        return {"tab": kind, "id": game.id, "title": game.title, **READERS[kind](game, block)}
    where = block.at("tab") if "tab" in block else game.source.at("referee")
    message = f"unknown tab {quoted(kind)}" if kind else "`tab` is missing"
    raise GameError.at(where, f"referee: {message}", suggest(kind, READERS))
