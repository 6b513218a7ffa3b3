"""Reading game files, with every kind's keys."""

import json
from dataclasses import replace
from pathlib import Path

from printgen.base.files import Files
from printgen.base.geometry import Box
from printgen.base.problems import GameError, Problem, has_errors
from printgen.kinds import all_kinds, kind_of
from printgen.kinds.stowage import with_room_for_books
from printgen.spec import Game
from printgen.spec.editions import PLAIN, Edition
from printgen.spec.keys import Json
from printgen.spec.loader import AnyPath, files_for, read_game_file
from printgen.spec.settings import PrintSettings


def load_games(path: Path, root: AnyPath | None = None) -> list[Game]:
    """The file's games. Raises if any has an error."""
    games, problems = read_games(path, files_for(path, root))
    if has_errors(problems):
        raise GameError(problems)
    return games


def read_games(
    path: Path, files: Files, text: str | None = None, edition: Edition = PLAIN
) -> tuple[list[Game], list[Problem]]:
    """The games as far as they could be read, as `read_game_file` gives them."""
    games, problems = read_game_file(path, files, all_kinds(), text, edition)
    return [on_paper(with_room_for_books(game), game.settings) for game in games], problems


def on_paper(game: Game, settings: PrintSettings) -> Game:
    """The game with every size that follows the paper worked out for those settings."""
    printable = Box(0, 0, *settings.paper).grown(-settings.margin).size
    components = {name: kind_of(each).on_paper(each, printable) for name, each in game.components.items()}
    if components == game.components:
        return game
    return replace(game, components=components)


def game_file_schema() -> Json:
    from printgen.spec.json_schema import schema_with

    return schema_with(all_kinds())


def schema_text() -> str:
    return json.dumps(game_file_schema(), indent=2) + "\n"
