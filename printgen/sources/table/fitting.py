"""The size of each deck, found by trying its design on its fullest cards before any card is printed."""

from collections.abc import Sequence
from dataclasses import replace
from heapq import nlargest
from typing import NamedTuple

from printgen.base.files import Files
from printgen.base.geometry import Size, describe_size
from printgen.base.problems import Location, Problem
from printgen.draw.layout.assets import Assets
from printgen.kinds.pieces import draw_pieces
from printgen.kinds.reading import read_games
from printgen.sources.conversion import ReadGames, listed, yaml_size
from printgen.sources.folder.sizes import POKER
from printgen.sources.table.design import Design
from printgen.sources.table.finished import Finished
from printgen.sources.table.game_file import Draft, write_game_file
from printgen.spec import Game, Item
from printgen.spec.quantities import PIECE_SIZES

# Tried in turn until the fullest piece fits.
_CARD_SIZES: tuple[Size, ...] = (POKER, PIECE_SIZES["tarot"], (88.9, 127), (127, 177.8))
_COUNTER_SIZES: tuple[Size, ...] = ((19, 19), (25.4, 25.4), (32, 32))
_FULLEST = 16
# A line break takes about as much room as this many characters.
_LINE = 25


class Fitted(NamedTuple):
    text: str
    games: ReadGames
    notes: list[str]
    problems: list[Problem]


def fit(draft: Draft, files: Files) -> Fitted:
    """The game file with each deck at the first size that holds all its pieces."""
    untried = {design.name: list(_sizes_for(design, draft.finished)) for design in draft.designs}
    sizes = {name: own.pop(0) for name, own in untried.items()}
    grown: dict[str, list[int]] = {}
    while True:
        text = write_game_file(draft, sizes)
        games = read_games(draft.path, files, text)
        too_long = _overfull_rows(games[0])
        growing = [name for name, rows in too_long.items() if rows and untried[name]]
        if not growing:
            break
        for name in growing:
            grown.setdefault(name, too_long[name])
            sizes[name] = untried[name].pop(0)
    notes, problems = [], []
    for design in draft.designs:
        size = sizes[design.name]
        pieces = "counters" if design.deck.is_of_counters else "cards"
        where = f" of {design.deck.called}" if draft.designs[1:] and design.deck.called else ""
        if rows := too_long.get(design.name):
            message = f"{_named(rows)}{where} has more text than fits on {pieces} of {describe_size(size)}"
            hint = "shorten it, give a larger --size, or leave out a column with --column none=HEADING"
            problems.append(Problem.error(Location(draft.path, next(filter(None, rows), 0)), message, hint))
        elif rows := grown.get(design.name):
            notes.append(f"The {pieces}{where} are {_size_name(size)}, to hold the text in {_named(rows)}.")
        elif not design.deck.size:
            notes.append(f"The {pieces}{where} are {_size_name(size)}; --size changes that.")
    return Fitted(text, games, notes, problems)


def _named(rows: Sequence[int]) -> str:
    """A problem that many rows share has no line."""
    known = list(filter(None, rows))
    return f"row {listed(known)}" if known else "the fullest row"


def _sizes_for(design: Design, finished: Finished) -> Sequence[Size]:
    if design.deck.size:
        return [design.deck.size]
    usual = _COUNTER_SIZES if design.deck.is_of_counters else _CARD_SIZES
    if fronts := design.places.fronts:
        return [finished.size_of(fronts) or usual[0]]
    return usual


def _size_name(size: Size) -> str:
    name = yaml_size(size)
    return f"{name} size" if name in PIECE_SIZES else describe_size(size)


def _overfull_rows(games: Sequence[Game]) -> dict[str, list[int]]:
    """By component. Problems of other kinds are left for the build to report."""
    rows = {}
    for game in games:
        assets = Assets(game, {})
        for name, component in game.components.items():
            hardest = replace(component, items=_hardest(component.items))
            _, found = draw_pieces(game, [hardest], assets, "color", lambda done, total: None)
            too_full = [problem for problem in found if problem.severity == "error" and _is_about_room(problem)]
            rows[name] = sorted({problem.line for problem in too_full})
    return rows


def _is_about_room(problem: Problem) -> bool:
    """Only then does a hint say how to let text shrink."""
    return "`min_size`" in problem.hint


def _hardest(items: Sequence[Item]) -> tuple[Item, ...]:
    """Those with most text, and for each column the one with its longest word."""
    if not items:
        return ()
    hardest = nlargest(_FULLEST, items, key=_weight)
    for key in items[0].values:
        cells = [str(item.values[key]) for item in items]
        word = max(dict.fromkeys(" ".join(cells).split()), key=len, default="")
        hardest.append(next(item for item, cell in zip(items, cells, strict=True) if word in cell))
    return tuple(replace(item, count=1) for item in dict.fromkeys(hardest))


def _weight(item: Item) -> int:
    lines = "\n".join(filter(None, map(str, item.values.values())))
    return len(lines) + _LINE * lines.count("\n")
