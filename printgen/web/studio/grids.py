"""A component's items as grids of cells: a grid for each table or written list."""

import re
from collections.abc import Iterator, Mapping, Sequence, Set
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from printgen.base import limits
from printgen.base.problems import Fault, GameError, Location, quoted
from printgen.spec import Component, Item
from printgen.spec.game import name_from
from printgen.spec.items.options import as_mapping, table_specs
from printgen.spec.keys import Json
from printgen.spec.tables import TableSpec, read_tables
from printgen.spec.tables.counts import find_count_column
from printgen.spec.tables.header import COUNT_COLUMNS, column_name, find_column
from printgen.spec.values import Map, Seq
from printgen.web.studio.editing.draft import Address, Draft
from printgen.web.studio.editing.folder import TABLES, TEXT_TABLES
from printgen.web.studio.editing.table_file import TableFile
from printgen.web.studio.editing.written_items import WrittenItems, cells_of, heading_of, keys_of
from printgen.web.studio.extent import layouts_of
from printgen.web.studio.outline import Named
from printgen.web.studio.scene import Scene

_WORKBOOK = "A workbook is read-only here. Edit it in your spreadsheet program: the studio follows each save."
_GENERATED = "These items are worked out from the game file, so they are read-only here. Edit that file to change them."
_READING_BACK = re.compile(r"\{\{[^{}]*\bback\b")

Editable = TableFile | WrittenItems


class GridOrigin(NamedTuple):
    """`at` is a list of items or, with `table`, the `items` that names that table among others."""

    at: Address
    table: int | None = None

    def open(self, draft: Draft, names: Set[str]) -> Editable:
        """`names` are those that the game's layouts read, by which a table's headings are found."""
        file = draft.yaml(self.at)
        if self.table is None:
            return WrittenItems(file, self.at[1:])
        specs = table_specs(as_mapping(draft.get(self.at), file.documents[0].location))
        if not 0 <= self.table < len(specs):
            raise Fault("the component no longer has that table", "reload the page")
        spec, _ = specs[self.table]
        path = draft.folder.find(draft.folder.name_from(spec.file, str(self.at[0])), TEXT_TABLES)
        return TableFile(draft.read(path, limits.TABLE_BYTES), path, spec, _wanted_by(spec, names))


@dataclass
class Grid:
    title: str
    # By its name in the game's folder.
    file: str = ""
    names: Sequence[str] = ()
    headings: Sequence[str] = ()
    rows: Sequence[Sequence[str]] = ()
    # For each row: its number in a table or line in a game file, and its item's number, or 0 if it makes no piece.
    lines: Sequence[int] = ()
    items: Sequence[int] = ()
    # By row, the number that an item with no copies would have.
    idle: Mapping[int, int] = field(default_factory=dict)
    # None if it is read-only.
    origin: GridOrigin | None = None
    note: str = ""
    # Why it can't be shown.
    fault: Fault | None = None
    # Which of the component's tables it is, and which worksheet of that.
    table: int = 0
    sheet: str = ""
    # For each column of a table: "copies", "none" if it is left out, or else "value".
    uses: Mapping[str, str] = field(default_factory=dict)
    # Where each of them stands in the table, from 0. A worksheet's grid skips those that have no heading.
    positions: Mapping[str, int] = field(default_factory=dict)

    @property
    def numbers(self) -> Sequence[int]:
        """What the grid and messages call each row: as a spreadsheet does or, in a list, its place."""
        is_list = self.origin is not None and self.origin.table is None
        return range(1, len(self.rows) + 1) if is_list else self.lines

    @property
    def worksheet(self) -> str:
        """As problems name it."""
        return quoted(self.sheet) if self.sheet else ""

    def as_json(self) -> Json:
        columns = zip(self.names, self.headings, strict=False)
        return {
            "title": self.title,
            "file": self.file,
            "worksheet": self.worksheet,
            "columns": [{"name": name, "heading": text, "use": self.uses.get(name, "")} for name, text in columns],
            "table": self.table,
            "rows": self.rows,
            "called": [name_from(dict(zip(self.names, row, strict=False))) for row in self.rows],
            "lines": self.lines,
            "numbers": list(self.numbers),
            "items": self.items,
            "idle": [self.idle.get(row, 0) for row in range(len(self.rows))],
            "origin": self.origin and self.origin._asdict(),
            "note": self.note,
            "fault": self.fault and {"message": self.fault.message, "hint": self.fault.hint},
        }


class Grids:
    """A table that the game can't use is still shown, if it can be cut into cells, so that it can be mended."""

    def __init__(self, scene: Scene, name: str) -> None:
        self._scene, self._folder = scene, scene.folder
        self._named: Named = scene.outline.sections["components"][name]
        game = scene.found_game
        self._component = game.components.get(name) if game else None
        items = (*self._component.items, *self._component.idle_items) if self._component else ()
        self._every_item = sorted(items, key=lambda item: item.number)
        self._items = {(item.location, _sheet_of(item.values)): item for item in self._every_item}
        # The bytes of each table that can be edited.
        self.contents: dict[str, bytes] = {}

    @cached_property
    def all(self) -> list[Grid]:
        source = self._named.value
        if not isinstance(source, Map) or source.get("items", "") == "":
            return []
        items = as_mapping(source["items"], source.at("items"))
        at = (*self._named.address, "items")
        try:
            grids = [grid for index, each in enumerate(table_specs(items)) for grid in self._tables(*each, at, index)]
        except (Fault, GameError) as error:
            grids = [Grid("Items", fault=_as_fault(error))]
        if self.written_list:
            grids.append(self.written_list)
        if self._component and {"combine", "pictures", "compute"} & set(items):
            grids.append(self._all_items(self._component))
        return grids or [Grid("Items", fault=Fault("its items can't be read", "the list of problems says why"))]

    @cached_property
    def written_list(self) -> Grid | None:
        """Of the items that stand in the game file."""
        source, at = self._named.value, (*self._named.address, "items")
        items = source.get("items") if isinstance(source, Map) else None
        if isinstance(items, Map):
            items, at = items.get("list"), (*at, "list")
        return self._list(items, at) if isinstance(items, Seq) else None

    def row_of(self, item: Item) -> tuple[GridOrigin, int] | None:
        """None if it can't be changed here."""
        for grid in self.all:
            if grid.origin and item.number in grid.items:
                return grid.origin, grid.items.index(item.number)
        return None

    def why_read_only(self, item: Item) -> str:
        """Blank if it can be changed here. No table is read for this, as every view asks."""
        suffix = item.location.file.suffix.lower()
        if suffix in TABLES:
            return "" if suffix in TEXT_TABLES else _WORKBOOK
        return "" if self.row_of(item) else _GENERATED

    def left_out(self) -> list[tuple[str, str]]:
        """The name and the heading of each column that is. A table is read only if it has some."""
        with suppress(Fault, GameError):
            if any(spec.ignore_columns for spec in self._scene.tables):
                columns = ((grid, pair) for grid in self.all for pair in zip(grid.names, grid.headings, strict=False))
                return list(dict(pair for grid, pair in columns if grid.uses.get(pair[0]) == "none").items())
        return []

    def _tables(self, spec: TableSpec, location: Location, at: Address, index: int) -> list[Grid]:
        try:
            path = self._scene.proof.files.find(spec.file, location.file)
            if path.suffix.lower() in TEXT_TABLES and not self._folder.name_of(path).startswith("../"):
                return [replace(self._text_table(path, spec, GridOrigin(at, index)), table=index)]
            return [replace(grid, table=index) for grid in self._worksheets(path, spec)]
        except (Fault, GameError) as error:
            return [Grid(spec.file, fault=_as_fault(error))]

    def _text_table(self, path: Path, spec: TableSpec, origin: GridOrigin) -> Grid:
        table = origin.open(self._scene.draft(), self._scene.names)
        assert isinstance(table, TableFile)
        name = self._folder.name_of(path)
        self.contents[name] = table.data
        lines = [row.number for row in table.rows]
        grid = Grid(
            name, name, table.names, table.headings, table.values(), lines, origin=origin, uses=_uses(table.names, spec)
        )
        return _with_items(grid, [self._items.get((Location(path, line), "")) for line in lines])

    def _worksheets(self, path: Path, spec: TableSpec) -> Iterator[Grid]:
        name = self._folder.name_of(path)
        sheets = whole = read_tables(path, spec, self._scene.names, [])
        if spec.ignore_columns:
            # Columns that are left out are shown too, so that they can be brought back.
            everything = spec.with_values({"ignore_columns": (), "count_column": "none", "unused_rows": "print"})
            whole = read_tables(path, everything, _wanted_by(spec, self._scene.names), [])
        for sheet, full in zip(sheets, whole, strict=True):
            columns, title = full.headings.columns, sheet.headings.sheet
            cells = {row.location: row for row in full.rows}
            uses = {key: "value" if key in sheet.headings.columns else "none" for key in columns}
            if sheet.headings.count_column:
                uses[sheet.headings.count_column] = "copies"
            grid = Grid(
                title=f"{name} · {title}" if title else name,
                file=name,
                names=list(columns),
                headings=[column.heading for column in columns.values()],
                rows=[[cells[row.location][key] for key in columns] for row in sheet.rows],
                lines=[row.location.line for row in sheet.rows],
                note=_WORKBOOK,
                sheet=title,
                uses=uses,
                positions={key: column.position for key, column in columns.items()},
            )
            yield _with_items(grid, [self._items.get((row.location, title)) for row in sheet.rows])

    def _list(self, entries: Seq, at: Address) -> Grid:
        names = keys_of(entries)
        # Several may stand on one line, and then in the same order.
        on_line: dict[int, list[Item]] = {}
        for item in self._every_item:
            if item.location.file.name == entries.location.file.name:
                on_line.setdefault(item.location.line, []).append(item)
        lines = [entries.at(index).line for index in range(len(entries))]
        found = [on_line[line].pop(0) if on_line.get(line) else None for line in lines]
        name = self._folder.name_of(entries.location.file)
        headings = list(map(heading_of, names))
        grid = Grid(name, name, names, headings, cells_of(entries, names), lines, origin=GridOrigin(at))
        return _with_items(grid, found)

    def _all_items(self, component: Component) -> Grid:
        values = [item.values for item in component.items]
        names, numbers = keys_of(values), [item.number for item in component.items]
        if "pictures" in component.source["items"] and not self._reads_backs(component):
            # Every folder of pictures gives that column, even to a deck with no back or with one of its own design.
            names = [name for name in names if name != "back"]
        headings = list(map(heading_of, names))
        return Grid("All items", "", names, headings, cells_of(values, names), numbers, numbers, note=_GENERATED)

    def _reads_backs(self, component: Component) -> bool:
        outline = self._scene.outline
        layouts = [outline.sections["layouts"][name].value for name in layouts_of(outline, [component])]
        return bool(_READING_BACK.search(str([component.source, *layouts])))


def heading_for(item: Item, column: str) -> str:
    """As the grid shows it."""
    headings = getattr(item.values, "headings", None)
    typed = headings.columns.get(column) if headings else None
    return (typed and typed.heading.strip()) or heading_of(column)


def _with_items(grid: Grid, by_row: Sequence[Item | None]) -> Grid:
    idle = {row: item.number for row, item in enumerate(by_row) if item and not item.count}
    return replace(grid, items=[item.number if item and item.count else 0 for item in by_row], idle=idle)


def _uses(names: Sequence[str], spec: TableSpec) -> dict[str, str]:
    """A key that names no column is reported with the game's problems."""
    uses = dict.fromkeys(filter(None, names), "value")
    with suppress(Fault):
        ignored = {find_column(each, names) for each in spec.ignore_columns}
        uses |= {name: "none" for index, name in enumerate(names) if name and index in ignored}
        kept = [name for name, use in uses.items() if use == "value"]
        if counting := find_count_column(kept, spec.count_column, Location(Path(spec.file), 1)):
            uses[counting] = "copies"
    return uses


def _wanted_by(spec: TableSpec, names: Set[str]) -> set[str]:
    return {*names, *COUNT_COLUMNS, column_name(spec.count_column)} - {""}


def _sheet_of(values: Map) -> str:
    headings = getattr(values, "headings", None)
    return headings.sheet if headings else ""


def _as_fault(error: Fault | GameError) -> Fault:
    if isinstance(error, Fault):
        return error
    first = min(error.problems, key=lambda problem: problem.severity)
    return Fault(first.message, first.hint)
