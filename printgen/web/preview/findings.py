"""The problems as the page lists them, each with the piece that it is about."""

import re
from collections.abc import Iterable, Sequence

from printgen.base.problems import Fault, Location, Problem, printable
from printgen.draw.layout.tree import AnyPlaced, walk
from printgen.pipeline.printouts import Printout
from printgen.spec import Game, Item
from printgen.spec.elements import Repeat
from printgen.web.preview.catalog import Json

# What can follow the name of a piece at the start of a message.
_AFTER_NAME = re.compile(r"[:, ]")
_LONGEST_NAME = 300


def list_problems(problems: Iterable[Problem], games: Sequence[Game]) -> list[Json]:
    """Errors first."""
    ordered = sorted(problems, key=lambda problem: problem.severity)
    pieces = _Pieces(games if ordered else ())
    return [
        {
            "severity": problem.severity,
            "place": printable(str(Location(problem.file, problem.line))) if problem.file else "",
            "message": printable(problem.message),
            "hint": printable(problem.hint),
            "piece": pieces.find(problem),
        }
        for problem in ordered
    ]


def list_faults(printouts: Iterable[Printout]) -> list[Json]:
    """For each element that can't be drawn for an item, the columns that may be to blame."""
    faults = []
    for printout in printouts:
        firsts = (piece for piece in printout.drawn.pieces if piece.copy == 1)
        for piece in firsts:
            found = {"game": printout.drawn.game.id, "section": piece.component.name, "item": piece.item.number}
            elements = [placed for tree in piece.trees.values() for placed in walk(tree.children)]
            repeats = (placed for placed in elements if isinstance(placed.element, Repeat))
            repeated = {placed.source for repeat in repeats for placed in walk(repeat.children)}
            for placed in elements:
                if placed.fault:
                    told = {"columns": _blamed(placed, piece.item), "message": placed.fault.message}
                    faults.append(found | told | {"repeated": placed.source in repeated})
    return faults


def _blamed(placed: AnyPlaced, item: Item) -> list[str]:
    """A stack that is too full has its longest text to thank."""
    inside = {column for each in walk(placed.children) for column in each.columns}
    if inside:
        return [max(sorted(inside), key=lambda column: len(str(item.values.get(column, ""))))]
    named = [column for column in placed.columns if placed.fault and _is_quoted_in(item, column, placed.fault)]
    return sorted(named or placed.columns)


def _is_quoted_in(item: Item, column: str, fault: Fault) -> bool:
    value = item.values.get(column)
    return isinstance(value, str) and bool(value) and value in fault.message


class _Pieces:
    """Problems name their pieces in words, and stand at the item's row where its values are to blame."""

    def __init__(self, games: Sequence[Game]) -> None:
        self._by_name: dict[str, list[tuple[Location, Json]]] = {}
        self._by_place: dict[Location, Json] = {}
        for game in games:
            for name, component in game.components.items():
                whole = {"game": game.id, "section": name, "item": 0}
                self._by_name.setdefault(name, []).append((component.location, whole))
                for item in component.items:
                    piece = whole | {"item": item.number}
                    self._by_name.setdefault(component.describe(item), []).append((item.location, piece))
                    self._by_place.setdefault(item.location, piece)

    def find(self, problem: Problem) -> Json | None:
        place = Location(problem.file, problem.line) if problem.file else None
        ends = [found.start() for found in _AFTER_NAME.finditer(problem.message[:_LONGEST_NAME])]
        for end in reversed(ends):
            if named := self._by_name.get(problem.message[:end]):
                return next((piece for location, piece in named if location == place), named[0][1])
        return self._by_place.get(place) if place else None
