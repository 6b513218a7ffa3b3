"""The pictures of items whose table can't keep them. They stand in a list under `data`, by each item's name."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import combinations

from printgen.base.problems import Fault, nearest
from printgen.spec import Item
from printgen.spec.game import NAME_COLUMNS, OWN_COLUMN, is_own_column
from printgen.spec.items.lookups import JOINT, PICTURE_LIST, Lookup, Row, Strays, picture_lookups
from printgen.spec.keys import Json
from printgen.spec.tables.grid import MOST_PROBLEMS
from printgen.spec.values import as_number
from printgen.web.studio.editing.draft import Address, Draft
from printgen.web.studio.editing.yaml_spelling import Block
from printgen.web.studio.grids import Grid, Grids
from printgen.web.studio.intents import expressions
from printgen.web.studio.intents.cell_writing import keyed_rows, save_table, with_column
from printgen.web.studio.intents.lookups import add_formula, formulas_of, with_same_tables
from printgen.web.studio.scene import Scene

# Pairs are sought only among this many columns.
_PAIRED_COLUMNS = 8
# How the name of a list starts that holds what the table's cells said when the rows were given their pictures.
_CELLS = "cells_before_"
_RIVAL = re.compile(rf"data\.{_CELLS}\w+\.get\([^()]*\) == (\w+)")


class PictureList:
    """The one that gives a column to the component in hand."""

    def __init__(self, draft: Draft, scene: Scene, column: str, lookup: Lookup) -> None:
        self._draft, self._scene = draft, scene
        self.column, self.lookup = column, lookup
        self._at = scene.data_address(lookup.name)
        self._cells_at = scene.data_address(_CELLS + lookup.name)
        # The table's column in which a later change overrules the list.
        self._rival = next(iter(_RIVAL.findall(str(formulas_of(draft, scene).get(column)))), "")
        self.rows = all_rows(scene)
        self.paths = draft.mapping(self._at)
        printed = [item.values for item in scene.component.items]
        self.strays = Strays.of(lookup, self.paths, draft.get(scene.data_address(lookup.roll)), self.rows, printed)

    @classmethod
    def all_of(cls, draft: Draft, scene: Scene) -> list["PictureList"]:
        if not (scene.found_component and scene.found_component.items):
            return []
        lookups = picture_lookups(formulas_of(draft, scene))
        return [cls(draft, scene, column, lookup) for column, lookup in lookups.items()]

    @classmethod
    def start(cls, draft: Draft, scene: Scene, column: str, known_by: Sequence[str]) -> "PictureList":
        """Its rows are found by some of the columns in `known_by`."""
        side = column.removeprefix(OWN_COLUMN) if is_own_column(column) else ""
        name = scene.free_name("data", PICTURE_LIST + re.sub(r"\W", "_", scene.focus.component) + side, "_")
        started = cls(draft, scene, column, Lookup(name, telling_columns(all_rows(scene), known_by)))
        started._write_formula(started.lookup)
        return started

    def yield_to(self, column: str) -> None:
        """From now on, a row shows what that column names once its cell there has changed."""
        is_in_tables = all(column in grid.names for grid in self._tables()) and self._tables()
        if is_in_tables and not self._rival and expressions.column_value(column) == column:
            self._rival = column
            self._write_cells(self.lookup, [row for row in self.rows if self.paths.get(self.lookup.key_of(row))])
            self._write_formula(self.lookup)

    def _tables(self) -> list[Grid]:
        return [grid for grid in Grids(self._scene, self._scene.focus.component).all if grid.file]

    def _write_cells(self, lookup: Lookup, given: Sequence[Row]) -> None:
        """From the table itself, since a formula may have replaced an item's value."""
        known = self._draft.mapping(self._cells_at)
        now: dict[str, str] = {}
        for grid in self._tables():
            rows = (dict(zip(grid.names, cells, strict=True)) for cells in grid.rows)
            now |= {lookup.key_of(row): row.get(self._rival, "").strip() for row in rows}
        cells = {lookup.key_of(row): known.get(self.lookup.key_of(row), "") for row in self.rows}
        cells |= {key: now.get(key, "") for key in map(lookup.key_of, given)}
        kept = {key: cell for key, cell in cells.items() if cell}
        self._draft.set(self._cells_at, Block(kept) if kept else {})

    def write(self, given: Sequence[tuple[Row, str]] = (), settled: Collection[str] = ()) -> None:
        """Gives those rows those paths, and drops the lost entries that are `settled`."""
        by_identity = {id(row): path for row, path in given}
        paths = [by_identity.get(id(row)) or self.paths.get(self.lookup.key_of(row), "") for row in self.rows]
        lookup = self._telling_apart(paths)
        lost = {key: self.paths[key] for key in self.strays.lost if key not in settled}
        entries = {lookup.key_of(row): path for row, path in zip(self.rows, paths, strict=True) if path}
        self._write_entries(entries | lost)
        if self._rival:
            self._write_cells(lookup, [row for row, _ in given])
        # While a picture is lost, any row that may have been its owner stays in doubt.
        in_doubt = Counter(self.strays.newcomers if lost else ())
        in_doubt -= Counter(self.lookup.key_of(row) for row, _ in given)
        roll = []
        for row in self.rows:
            in_doubt[self.lookup.key_of(row)] -= 1
            if in_doubt[self.lookup.key_of(row)] < 0:
                roll.append(lookup.key_of(row))
        self._draft.set(self._scene.data_address(lookup.roll), roll)

    def tells_apart(self, items: Collection[Item]) -> bool:
        """Whether those could have pictures that no other row has. A copy of a row has no cell to be known by."""
        columns = _table_columns(self._draft, self._scene, self.column)
        cells = Counter(tuple(str(row.get(name, "")) for name in columns) for row in self.rows)
        return all(cells[tuple(str(item.values[name]) for name in columns)] == 1 for item in items)

    def move_into_tables(self) -> None:
        """Its paths become the cells of its column. It stays if it has any that no row could take."""
        draft, scene = self._draft, self._scene
        grids = [grid for grid in Grids(scene, scene.focus.component).all if grid.origin]
        if self.strays.lost or not all(set(self.lookup.columns) <= set(grid.names) for grid in grids):
            return
        for component in list(self._sharers()):
            formulas = (*component, "items", "compute")
            draft.remove(formulas if list(draft.mapping(formulas)) == [self.column] else (*formulas, self.column))
        for origin in filter(None, (grid.origin for grid in grids)):
            table = with_column(origin.open(draft, scene.names), self.column)
            paths = (self.paths.get(self.lookup.key_of(row), "") for row in keyed_rows(table))
            index = list(table.names).index(self.column)
            save_table(draft, scene, table.write({(row, index): path for row, path in enumerate(paths) if path}))
        for at in (self._at, scene.data_address(self.lookup.roll), self._cells_at):
            draft.remove(at[:-1] if list(draft.mapping(at[:-1])) == [at[-1]] else at)

    def describe_lost(self) -> Iterator[Json]:
        """Each with the items that could have it, the likeliest first."""
        keys = {item: self.lookup.key_of(item.values) for item in self._scene.component.items}
        new = set(self.strays.newcomers)
        heirs = [item for item, key in keys.items() if key in new or not self.paths.get(key)]
        for lost in self.strays.lost[:MOST_PROBLEMS]:
            likeliest = nearest(lost, self.strays.newcomers)
            heirs.sort(key=lambda item: (keys[item] != likeliest, keys[item] not in new, item.number))
            yield {
                "column": self.column,
                "key": lost,
                "file": self._file_of(self.paths[lost]),
                "heirs": [[item.number, f"{item.name} (row {item.location.line})"] for item in heirs],
            }

    def _file_of(self, path: str) -> str:
        """Blank for one outside the game's folder."""
        with suppress(Fault):
            return self._scene.folder.name_from(path, str(self._at[0]))
        return ""

    def _telling_apart(self, paths: Sequence[str]) -> Lookup:
        """Rows of one name that have different pictures need another column in their key."""
        keys = [self.lookup.key_of(row) for row in self.rows]
        if len(set(zip(keys, paths, strict=True))) == len(set(keys)):
            return self.lookup
        columns = telling_columns(self.rows, _table_columns(self._draft, self._scene, self.column))
        lookup = Lookup(self.lookup.name, columns)
        self._write_formula(lookup)
        return lookup

    def _write_formula(self, lookup: Lookup) -> None:
        key = JOINT.join(lookup.columns)
        reading = f"data.{lookup.name}.get({key}, '')"
        if self._rival:
            reading = f"({reading} if data.{_CELLS}{lookup.name}.get({key}, '') == {self._rival} else '')"
        if not is_own_column(self.column) and any(self.column in grid.names for grid in self._tables()):
            # A workbook's blank column may yet be filled in.
            reading += f" or {expressions.column_value(self.column)}"
        formula = expressions.braced(reading)
        for component in self._sharers():
            add_formula(self._draft, component, self.column, formula, comes_first=True)

    def _sharers(self) -> Iterator[Address]:
        """A row keeps its picture when it moves to another deck of its table, unless that has a formula of its own."""
        for component in with_same_tables(self._scene):
            formula = self._draft.get((*component, "items", "compute", self.column))
            if formula is None or any(each.name == self.lookup.name for each in Lookup.read_by(formula)):
                yield component

    def _write_entries(self, entries: Mapping[str, str]) -> None:
        if not (self.paths.keys() & entries.keys()):
            self._draft.set(self._at, Block(entries))
            return
        for key, path in entries.items():
            if self.paths.get(key) != path:
                self._draft.set((*self._at, key), path)
        self._draft.remove_keys(self._at, [key for key, path in self.paths.items() if path and key not in entries])


def look_up_pictures(draft: Draft, scene: Scene, column: str, paths: Mapping[Item, str], rival: str) -> bool:
    """Gives those items a value in that column, and leaves their table alone. False if another formula gives it."""
    formulas = formulas_of(draft, scene)
    if column not in formulas:
        pictures = PictureList.start(draft, scene, column, _table_columns(draft, scene, column))
    elif lookup := next(Lookup.read_by(formulas[column]), None):
        pictures = PictureList(draft, scene, column, lookup)
    else:
        return False
    pictures.yield_to(rival or column)
    lost_by_path = {pictures.paths[key]: key for key in pictures.strays.lost}
    found_again = [lost_by_path[path] for path in paths.values() if path in lost_by_path]
    pictures.write([(item.values, path) for item, path in paths.items()], found_again)
    return True


def keep_own_pictures(draft: Draft, scene: Scene, columns: Sequence[str]) -> list[str]:
    """For a table that gives way to one with those columns. The studio added the pictures', so a spreadsheet lacks it.

    Gives the columns whose pictures had to be moved into lists.
    """
    items = scene.found_component.items if scene.found_component else ()
    shared = [name for name in columns if items and name in items[0].values]
    if not shared:
        return []
    kept = {*columns, *formulas_of(draft, scene)}
    moved = [name for name in items[0].values if is_own_column(name) and name not in kept]
    for column in moved:
        pictures = PictureList.start(draft, scene, column, shared)
        pictures.write([(row, str(row[column])) for row in pictures.rows if row.get(column)])
    return moved


def all_rows(scene: Scene) -> list[Row]:
    """Those of the items, in order, and then those that make no piece at present."""
    rows: list[Row] = [item.values for item in scene.component.items]
    for grid in Grids(scene, scene.focus.component).all:
        idle = [cells for cells, item in zip(grid.rows, grid.items, strict=True) if any(cells) and not item]
        rows += (dict(zip(grid.names, cells, strict=True)) for cells in idle)
    return rows


def _table_columns(draft: Draft, scene: Scene, but: str) -> list[str]:
    formulas = formulas_of(draft, scene)
    return [name for name in scene.item.values if name != but and name not in formulas]


def telling_columns(rows: Sequence[Row], among: Sequence[str]) -> list[str]:
    """The one that names the rows, with as few others as tell them apart.

    Numbers come last: a spreadsheet renumbers its rows when one goes, and their pictures would change hands.
    """

    def is_numbering(name: str) -> bool:
        return all(as_number(row[name]) is not None for row in rows if row.get(name))

    def longest(name: str) -> int:
        return max(len(row.get(name, "")) for row in rows)

    def variety(*columns: str) -> int:
        return len({tuple(row.get(name, "") for name in columns) for row in rows})

    names = [name for name in among if expressions.column_value(name) == name]
    names = [name for name in names if all(isinstance(row.get(name, ""), str) for row in rows)]
    names.sort(key=lambda name: (name not in NAME_COLUMNS, name == "id", is_numbering(name), variety(name) < len(rows)))
    # A short word, such as a type, is edited less often than a card's rules.
    first, others = names[:1], sorted(names[1:], key=lambda name: (name == "id", is_numbering(name), longest(name)))
    for more in ((), *combinations(others, 1), *combinations(others[:_PAIRED_COLUMNS], 2)):
        if variety(*first, *more) == variety(*names):
            return [*first, *more]
    return names
