"""Edits of cells after which a row is printed elsewhere, less often or not at all, as `where` or a formula decides."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from printgen.base.problems import Location, counted, quoted
from printgen.sources.conversion import listed
from printgen.spec import Component
from printgen.spec.game import name_from
from printgen.spec.tables.header import COUNT_COLUMNS
from printgen.web.studio.grids import Grid, Grids
from printgen.web.studio.intents.base import Way
from printgen.web.studio.scene import Scene

_MOST_TOLD = 3


class _Row(NamedTuple):
    # Its table or list.
    holder: Hashable
    cells: Mapping[str, str]
    # What its cell for copies says.
    copies: str
    # How many of it each component prints. One that keeps it with no copies has 0.
    printed: Mapping[str, int]

    @property
    def name(self) -> str:
        return name_from(self.cells)

    @property
    def homes(self) -> list[str]:
        return [name for name, count in self.printed.items() if count]


def minding_departures(scene: Scene, way: Way) -> Way:
    """The way promises that no row leaves the game, and its note tells of those that move or lose copies."""
    after = scene.after(scene.proof.changed(way.draft))
    if not (scene.found_game and after.found_game) or _census(scene) == _census(after):
        return way
    gone, notes = [], []
    for was, now in _pairs(_rows(scene), _rows(after)):
        has_set_copies = was.copies != now.copies and was.printed.keys() == now.printed.keys()
        if has_set_copies or not (was.homes and now.cells):
            continue
        if not now.homes:
            gone.append(quoted(was.name))
        elif note := _news(was, now):
            notes.append(note)
    if len(notes) > _MOST_TOLD:
        notes[_MOST_TOLD:] = [f"So it is with {counted(len(notes) - _MOST_TOLD, 'other row')}."]
    wrong = f"{listed(gone)} would no longer be printed in any component" if gone else ""
    return replace(way, promises=[*way.promises, lambda trial: wrong], note=" ".join([way.note, *notes]).strip())


def _news(was: _Row, now: _Row) -> str:
    name, before, after = quoted(now.name), sum(was.printed.values()), sum(now.printed.values())
    if left := [home for home in was.homes if home not in now.homes]:
        return f"{name} has left {listed(left)}, and is printed in {listed(now.homes)}."
    return f"{name} now makes {counted(after, 'piece')}, where it made {before:,}." if after < before else ""


def _components(scene: Scene) -> Iterator[tuple[str, Component]]:
    """Of every game in the file, as they may share a table."""
    for game in scene.proof.games.values():
        for name, component in game.components.items():
            yield (name if game is scene.game else f"{game.id}'s {name}"), component


def _census(scene: Scene) -> list[tuple[str, Location, int]]:
    return [(name, item.location, item.count) for name, each in _components(scene) for item in each.items]


def _rows(scene: Scene) -> dict[Hashable, _Row]:
    """Those that can be edited, each under a key that writing cells doesn't change."""
    by_location: dict[Location, Counter[str]] = {}
    for name, component in _components(scene):
        for item in (*component.items, *component.idle_items):
            by_location.setdefault(item.location, Counter())[name] += item.count
    rows: dict[Hashable, _Row] = {}
    for name, component in scene.game.components.items():
        counts = {item.number: item.count for item in component.items}
        for grid in _editable_grids(scene, name):
            is_list = grid.origin is not None and grid.origin.table is None
            holder = grid.origin if is_list else grid.file
            column = COUNT_COLUMNS[0] if is_list else next((key for key in grid.uses if grid.uses[key] == "copies"), "")
            for index, number in enumerate(grid.numbers):
                cells = {key: text for key, text in zip(grid.names, grid.rows[index], strict=True) if text}
                if not is_list:
                    printed = dict(by_location.get(Location(scene.folder.root / grid.file, number), {}))
                else:
                    # Several may stand on one line.
                    item_number = grid.items[index] or grid.idle.get(index)
                    printed = {name: counts.get(item_number, 0)} if item_number else {}
                rows.setdefault((holder, number), _Row(holder, cells, cells.get(column, ""), printed))
    return rows


def _editable_grids(scene: Scene, component: str) -> list[Grid]:
    with scene.proof.reading():
        return [grid for grid in Grids(scene, component).all if grid.origin]


def _pairs(before: Mapping[Hashable, _Row], after: Mapping[Hashable, _Row]) -> Iterator[tuple[_Row, _Row]]:
    """Each row with what has become of it. Rows that are pasted in another order are known by their names."""
    arrived = {
        (now.holder, now.name): now for key, now in after.items() if key not in before or before[key].name != now.name
    }
    for key, was in before.items():
        now = after.get(key)
        if now is None or now.name != was.name:
            now = arrived.get((was.holder, was.name), now)
        if now:
            yield was, now
