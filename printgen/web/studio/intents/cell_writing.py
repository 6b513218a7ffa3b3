"""Writing cells, with the lists under `data` that look their rows up."""

from collections.abc import Mapping

from printgen.spec import Item
from printgen.web.studio.editing.draft import Draft
from printgen.web.studio.editing.written_items import WrittenItems
from printgen.web.studio.grids import Editable, Grids
from printgen.web.studio.intents.lookups import follow_renames, follow_rows
from printgen.web.studio.scene import Scene


def keyed_rows(table: Editable) -> list[dict[str, str]]:
    return [{name: text for name, text in zip(table.names, row, strict=True) if text} for row in table.values()]


def write_cells(draft: Draft, scene: Scene, table: Editable, cells: Mapping[tuple[int, int], str]) -> None:
    """An item that is renamed keeps what was looked up by its name."""
    written = table.write(cells)
    draft.write(written.path, written.data)
    before, after = keyed_rows(table), keyed_rows(written)
    # Otherwise a row has gone, and those after it have moved up.
    if len(after) >= len(before):
        follow_renames(draft, scene, before, after)
    follow_rows(draft, scene, before, after)


def write_values(draft: Draft, scene: Scene, column: str, texts: Mapping[Item, str]) -> bool:
    """Into the component's tables and lists, which gain the column if they lack it. False if one is read-only."""
    grids = Grids(scene, scene.focus.component)
    rows = {item: grids.row_of(item) for item in texts}
    if not all(rows.values()):
        return False
    for origin in (grid.origin for grid in grids.all if grid.origin):
        table = origin.open(draft, scene.names)
        own = {row[1]: texts[item] for item, row in rows.items() if row and row[0] == origin}
        if column not in table.names and isinstance(table, WrittenItems):
            table = table.add_column(column, min(own, default=None))
        elif column not in table.names:
            table = table.add_column(column.replace("_", " ").capitalize())
        index = list(table.names).index(column)
        write_cells(draft, scene, table, {(row, index): text for row, text in own.items()})
    return True
