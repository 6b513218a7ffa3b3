"""Picking games and components by the names given in a call."""

from collections.abc import Iterable, Sequence

from printgen.problems import CallError, Problem, quoted, suggest
from printgen.spec import Game


def select_games(games: Sequence[Game], game_id: str | None) -> list[Game]:
    if game_id is not None:
        _require("--game", [game_id], [game.id for game in games])
    return [game for game in games if game_id in (None, game.id)]


def select_components(games: Sequence[Game], only: str | Iterable[str] | None) -> list[str]:
    """The names in `only`, which may be joined by commas. Each must be in one of the games."""
    known = list(dict.fromkeys(name for game in games for name in game.components))
    given = [only] if isinstance(only, str) else list(only or ())
    names = [name.strip() for entry in given for name in ([entry] if entry in known else entry.split(","))]
    _require("--only", names, known)
    return names


def _require(flag: str, names: list[str], known: list[str]) -> None:
    unknown = [name for name in names if name not in known]
    if unknown:
        raise CallError(
            Problem.error(None, f"{flag}: there is no {quoted(name)}", suggest(name, known)) for name in unknown
        )
