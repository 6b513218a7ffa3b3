"""The problems as the page lists them, each with the piece that it is about."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from printgen.base.problems import Fault, Location, Problem, printable, quoted
from printgen.draw.layout.tree import AnyPlaced, walk
from printgen.pipeline.printouts import Printout
from printgen.spec import Game, Item
from printgen.spec.elements import Repeat
from printgen.web.preview.catalog import Json

# What can follow the name of a piece at the start of a message.
_AFTER_NAME = re.compile(r"[:, ]")
_LONGEST_NAME = 300
_WORKSHEET = re.compile(r"\bworksheet (.+?)(?:, row \d|\))")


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
            "worksheet": pieces.worksheet_of(problem),
        }
        for problem in ordered
    ]


def worksheet_named(message: str) -> str:
    """In its quotes. Blank if the message names none."""
    found = _WORKSHEET.search(message)
    return found[1] if found else ""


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


def _worksheet_of(item: Item) -> str:
    headings = getattr(item.values, "headings", None)
    return quoted(headings.sheet) if headings and headings.sheet else ""


class _Entry(NamedTuple):
    location: Location
    worksheet: str
    piece: Json


class _Pieces:
    """Problems name their pieces in words, and stand at the item's row where its values are to blame."""

    def __init__(self, games: Sequence[Game]) -> None:
        self._by_name: dict[str, list[_Entry]] = {}
        self._by_place: dict[Location, list[_Entry]] = {}
        for game in games:
            for name, component in game.components.items():
                whole = {"game": game.id, "section": name, "item": 0}
                self._by_name.setdefault(name, []).append(_Entry(component.location, "", whole))
                for item in component.items:
                    entry = _Entry(item.location, _worksheet_of(item), whole | {"item": item.number})
                    self._by_name.setdefault(component.describe(item), []).append(entry)
                    self._by_place.setdefault(item.location, []).append(entry)

    def find(self, problem: Problem) -> Json | None:
        entry = self._entry_for(problem)
        return entry.piece if entry else None

    def worksheet_of(self, problem: Problem) -> str:
        """In its quotes, if that is known. A place alone doesn't tell, as each worksheet has a row of that number."""
        entry = self._entry_for(problem)
        return worksheet_named(problem.message) or (entry.worksheet if entry else "")

    def _entry_for(self, problem: Problem) -> _Entry | None:
        place = Location(problem.file, problem.line) if problem.file else None
        ends = [found.start() for found in _AFTER_NAME.finditer(problem.message[:_LONGEST_NAME])]
        for end in reversed(ends):
            if named := self._by_name.get(problem.message[:end]):
                return next((entry for entry in named if entry.location == place), named[0])
        there = self._by_place.get(place, []) if place else []
        worksheet = worksheet_named(problem.message)
        return next((entry for entry in there if worksheet in ("", entry.worksheet)), None)
