"""Changing cells and rows. Only those that are named change, which the tables check by reading themselves back."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Literal, Self

from pydantic import Field, PrivateAttr

from printgen.base.problems import Fault, quoted
from printgen.spec import Item
from printgen.spec.tables.header import COUNT_COLUMNS, column_name
from printgen.web.studio.editing.draft import Draft
from printgen.web.studio.editing.saving import Conflict
from printgen.web.studio.editing.seen import Seen
from printgen.web.studio.editing.tracking import follow_item, follow_row, is_same_row
from printgen.web.studio.editing.written_items import WrittenItems
from printgen.web.studio.grids import Editable, GridOrigin
from printgen.web.studio.intents.base import Intent, Place, Question, Way
from printgen.web.studio.intents.cell_writing import keyed_rows, save_table, write_cells, write_values
from printgen.web.studio.intents.departures import minding_departures
from printgen.web.studio.intents.lookups import follow_rows, forget_pictures, formulas_of
from printgen.web.studio.intents.pasted_headings import are_own_headings, may_be_headings, naming_column
from printgen.web.studio.intents.renaming import keeping_pictures
from printgen.web.studio.scene import Scene
from printgen.web.studio.unlisted import folded

Index = Annotated[int, Field(ge=0)]
_RESPELT = "It can't be printed as it was typed, so it is spelt as the column had it."
# In characters. Anything longer is prose, and stays as it is typed.
_LONGEST_TERM = 30
# The row that a new table starts with.
SAMPLE_ROW = {"name": "First"}


class OpenGrid:
    """A grid as it is now, and where the rows and columns that the page saw have got to."""

    def __init__(self, now: Editable, then: Editable) -> None:
        self.table, self._then = now, then
        self._rows = [keyed_rows(then), keyed_rows(now)]

    def row(self, seen: int) -> int:
        """Those past the end are new, and go after whatever has been added since."""
        old, new = self._rows
        if seen >= len(old):
            return seen - len(old) + len(new)
        row = follow_row(old, new, seen)
        if row is None:
            raise Conflict.about(self.table.path.name)
        return row

    def existing_rows(self, seen: Sequence[int]) -> list[int]:
        if max(seen) >= len(self._rows[0]):
            raise Fault(f"{self.table.path.name} has no such row", "reload the page")
        return [self.row(each) for each in seen]

    def column(self, seen: int) -> int:
        old, new = list(self._then.names), list(self.table.names)
        if seen < len(old) and old == new:
            return seen
        if seen >= len(old) or not old[seen] or old[seen] not in new:
            raise Conflict.about(self.table.path.name)
        return new.index(old[seen])


class OnGrid(Intent):
    """`at` and `table` are the grid's origin."""

    may_be_unreadable = True

    at: Place
    table: int | None = None
    _seen: tuple[Seen, GridOrigin] = PrivateAttr()

    def followed(self, seen: Seen) -> Self:
        followed = super().followed(seen)
        followed._seen = seen, GridOrigin(self.at, self.table)
        return followed

    def open(self, scene: Scene) -> OpenGrid:
        seen, origin_then = self._seen
        now = GridOrigin(self.at, self.table).open(scene.draft(), scene.names)
        seen.check_known(now.path)
        return OpenGrid(now, origin_then.open(seen.then, scene.names))


def holding(scene: Scene, table: Editable) -> Draft:
    draft = scene.draft()
    save_table(draft, scene, table)
    return draft


class WriteCells(OnGrid):
    op: Literal["change-cells"]
    # Each is a row, a column and a text.
    cells: list[tuple[Index, Index, str]]

    def ways(self, scene: Scene) -> Iterator[Way]:
        grid = self.open(scene)
        cells = {(grid.row(row), grid.column(column)): text for row, column, text in self.cells}
        yield from _writing(scene, grid.table, cells)


def _writing(scene: Scene, table: Editable, cells: Mapping[tuple[int, int], str]) -> Iterator[Way]:
    """As they were typed or else, since Forest may stand for forest.svg, as their columns spell them."""

    def ways_with(texts: Mapping[tuple[int, int], str]) -> Iterator[Way]:
        draft = scene.draft()
        write_cells(draft, scene, table, texts)
        return keeping_pictures(scene, minding_departures(scene, Way(draft)))

    yield from ways_with(cells)
    rows = table.values()
    spellings = [_spellings(row[column] for row in rows) for column in range(len(table.names))]
    respelt = {place: spellings[place[1]].get(folded(text), text) for place, text in cells.items()}
    if respelt != cells:
        yield from (replace(way, note=f"{_RESPELT} {way.note}".strip()) for way in ways_with(respelt))


def _spellings(cells: Iterable[str]) -> dict[str, str]:
    return {folded(cell): cell for cell in cells if len(cell) <= _LONGEST_TERM}


class Paste(OnGrid):
    """A block that starts with headings goes under those. One that is too wide adds columns."""

    op: Literal["paste"]
    # The rows as the page shows them, from the cursor down, and as many as the block has.
    rows: list[Index]
    column: Index
    block: Annotated[list[list[str]], Field(min_length=1)]
    # The user's answer, where the first row may be headings that the table lacks.
    has_headings: bool | None = None

    def ways(self, scene: Scene) -> Iterator[Way]:
        grid = self.open(scene)
        start, block, note = grid.column(self.column), self.block, ""
        if self._starts_with_headings(grid.table, start):
            (headings, note), block = self._headings(grid), block[1:]
            table, columns = _under_headings(grid.table, headings)
        else:
            table, columns = _side_by_side(grid.table, start, max(map(len, block)))
        cells = {
            (grid.row(row), column): text
            for row, texts in zip(self.rows, block, strict=False)
            for column, text in zip(columns, texts, strict=False)
            if column is not None
        }
        # Below rows that the page couldn't save, these take their places.
        count = len(table.values())
        is_in_place = min((row for row, _ in cells if row >= count), default=count) == count
        for way in _writing(scene, table, cells):
            yield replace(way, select=None if is_in_place else [], note=f"{note} {way.note}".strip())

    def _starts_with_headings(self, table: Editable, start: int) -> bool:
        first, *rest = self.block
        if not rest:
            return False
        if self.has_headings is not None:
            return self.has_headings
        if are_own_headings(first, table.names, start):
            return True
        brings_columns = keyed_rows(table) in ([], [SAMPLE_ROW]) or start + len(first) > len(table.names)
        if may_be_headings(self.block, brings_columns):
            question = Question("does the first row hold headings?", ", ".join(map(quoted, filter(None, first))))
            choices = {"They are headings": {"has_headings": True}, "It is a usual row": {"has_headings": False}}
            raise question.offering(choices)
        return False

    def _headings(self, grid: OpenGrid) -> tuple[Sequence[str], str]:
        """And a note. Cards keep their names, unless the block has some of those under another heading."""
        (headings, *rest), note = self.block, "The first row was taken for headings."
        column = naming_column(self.block, grid.table.names)
        if column is None:
            return headings, note
        rows = enumerate(keyed_rows(grid.table))
        names = {row: cells["name"] for row, cells in rows if cells != SAMPLE_ROW and "name" in cells}
        meets_names = any(grid.row(row) in names for row in self.rows[: len(rest)])
        if meets_names and set(names.values()).isdisjoint(texts[column] for texts in rest if column < len(texts)):
            return headings, note
        note += f" What was under {quoted(headings[column])} is under Name."
        return [*headings[:column], "name", *headings[column + 1 :]], note


def _under_headings(table: Editable, headings: Sequence[str]) -> tuple[Editable, Sequence[int | None]]:
    """The table with any of them that it lacked, and the column of each. A blank one has none."""
    if sum(column_name(heading) in COUNT_COLUMNS for heading in headings) == 1:
        headings = [own_heading(table, heading) for heading in headings]
    for heading in filter(str.strip, headings):
        if column_name(heading) not in table.names:
            table = table.add_column(heading)
    return table, [table.names.index(column_name(heading)) if heading.strip() else None for heading in headings]


def own_heading(table: Editable, heading: str) -> str:
    """Qty, Copies and the like all mean the column that sets copies, which a list calls count."""
    if column_name(heading) not in COUNT_COLUMNS or column_name(heading) in table.names:
        return heading
    if isinstance(table, WrittenItems):
        return COUNT_COLUMNS[0]
    return next((name for name in table.names if name in COUNT_COLUMNS), heading)


def _side_by_side(table: Editable, start: int, width: int) -> tuple[Editable, Sequence[int | None]]:
    """The table, made wide enough, and the columns from that one on."""
    for column in range(len(table.names), start + width):
        table = table.add_column(f"Column {column + 1}")
    return table, range(start, start + width)


class ChangeRows(OnGrid):
    op: Literal["delete-rows", "duplicate-rows"]
    rows: Annotated[list[Index], Field(min_length=1)]

    def ways(self, scene: Scene) -> Iterator[Way]:
        grid = self.open(scene)
        change = grid.table.remove_rows if self.op == "delete-rows" else grid.table.duplicate_rows
        table = change(grid.existing_rows(self.rows))
        draft, before, after = holding(scene, table), keyed_rows(grid.table), keyed_rows(table)
        forget_pictures(draft, scene, before, after)
        follow_rows(draft, scene, before, after)
        yield Way(draft, select=[])


class SetItemValue(Intent):
    """For the item in hand, from outside the grid. The column `count` is whichever sets its copies."""

    op: Literal["change-an-item"]
    item: int
    column: str
    text: str
    # What the page showed of the item, by which it is found if its number has changed.
    shown: dict[str, str]

    @property
    def label(self) -> str:
        return f"change {self.column}"

    def ways(self, scene: Scene) -> Iterator[Way]:
        item = self._item(scene)
        column = _count_column(item) if self.column == "count" else self.column
        spellings = _spellings(str(each.values.get(column, "")) for each in scene.component.items)
        for text in dict.fromkeys([self.text, spellings.get(folded(self.text), self.text)]):
            draft = scene.draft()
            if not write_values(draft, scene, column, {item: text}):
                raise Fault("this item can't be changed here", "edit it in the file that it comes from")
            way = Way(draft, note="" if text == self.text else _RESPELT)
            yield from keeping_pictures(scene, minding_departures(scene, way))

    def _item(self, scene: Scene) -> Item:
        item = follow_item(scene.component.items, self.item, self.shown)
        # What is worked out from a name changes with it.
        typed = self.shown.keys() - formulas_of(scene.draft(), scene).keys()
        shown = {column: text for column, text in self.shown.items() if column in typed}
        if item is None or not is_same_row(shown, {column: str(item.values.get(column, "")) for column in shown}):
            raise Conflict.about(scene.item.location.file.name)
        return item


def _count_column(item: Item) -> str:
    headings = item.values.headings
    return (headings and headings.count_column) or COUNT_COLUMNS[0]


class StartList(Intent):
    """For a component that is one piece."""

    op: Literal["start-a-list"]

    def ways(self, scene: Scene) -> Iterator[Way]:
        draft, at = scene.draft(), (*scene.named_component.address, "items")
        if (items := draft.get(at)) not in (None, ""):
            raise Fault(f"it has items already, from {quoted(items)}", "mend those")
        draft.set(at, [SAMPLE_ROW])
        yield Way(draft)
