"""What the game takes a table's column for. The table stays as it is, so a workbook's columns can be changed too."""

from collections.abc import Iterator
from typing import Literal

from printgen.base.problems import Fault, quoted
from printgen.spec.tables.counts import means_copies
from printgen.spec.tables.grid import column_letter
from printgen.spec.tables.header import column_name
from printgen.web.studio.editing.draft import Draft
from printgen.web.studio.grids import Grid, Grids
from printgen.web.studio.intents.base import Intent, Way
from printgen.web.studio.intents.lookups import long_form, options_of
from printgen.web.studio.scene import Scene


class UseColumn(Intent):
    """It is no longer left out, and either sets the copies or is a value like any other."""

    op: Literal["use-a-column"]
    column: str
    sets_copies: bool = False
    # Which of the component's tables. None is each that leaves the column out.
    table: int | None = None

    def ways(self, scene: Scene) -> Iterator[Way]:
        draft = scene.draft()
        grids = {grid.table: grid for grid in Grids(scene, scene.focus.component).all if self._is_meant(grid)}
        if not grids:
            raise Fault(f"the table has no column {quoted(self.column)} to change", "reload the page")
        for grid in grids.values():
            self._change(draft, scene, grid)
        yield Way(draft)

    def _is_meant(self, grid: Grid) -> bool:
        use = grid.uses.get(self.column)
        return use == "none" if self.table is None else use is not None and grid.table == self.table

    def _is_named_by(self, typed: str, letter: str, grid: Grid) -> bool:
        name = column_name(typed)
        return name == self.column if name in grid.uses else typed.upper() == letter

    def _change(self, draft: Draft, scene: Scene, grid: Grid) -> None:
        items = long_form(draft, scene.named_component.address)
        at, use = options_of(draft, scene.named_component.address, grid.table), grid.uses[self.column]
        if use == "none":
            ignored = scene.tables[grid.table].ignore_columns
            letter = column_letter(grid.positions.get(self.column, list(grid.names).index(self.column)))
            others = [each for each in ignored if not self._is_named_by(each, letter, grid)]
            # An empty list overrides the one that several tables share.
            if others or (at != items and "ignore_columns" in draft.mapping(items)):
                draft.set((*at, "ignore_columns"), others)
            else:
                draft.remove((*at, "ignore_columns"))
        if self.sets_copies:
            draft.set((*at, "count_column"), self.column)
        elif use == "copies" or means_copies(self.column):
            counting = (name for name, each in grid.uses.items() if each == "copies" and name != self.column)
            draft.set((*at, "count_column"), next(counting, "none"))
