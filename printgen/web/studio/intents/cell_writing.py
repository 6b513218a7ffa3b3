"""Writing cells, with the lists under `data` that look their rows up."""

from collections.abc import Iterator, Mapping

from printgen.base.problems import Fault
from printgen.spec import Item
from printgen.web.studio.editing.draft import Address, Draft
from printgen.web.studio.editing.table_file import TableFile
from printgen.web.studio.editing.written_items import WrittenItems
from printgen.web.studio.grids import Editable, Grids
from printgen.web.studio.intents.lookups import follow_renames, follow_rows
from printgen.web.studio.scene import Scene

_TO_PART = {"headings": "give each its own row of headings first", "encoding": 'save them all as "CSV UTF-8" first'}


def keyed_rows(table: Editable) -> list[dict[str, str]]:
    return [{name: text for name, text in zip(table.names, row, strict=True) if text} for row in table.values()]


def save_table(draft: Draft, scene: Scene, table: Editable) -> None:
    """Any `headings` and `encoding` that the game file gives it follow."""
    draft.write(table.path, table.data)
    if isinstance(table, WrittenItems):
        return
    for at in _giving(draft, scene, table, "headings") if table.given_headings != table.former_headings else ():
        if table.given_headings:
            draft.set(at, table.given_headings)
        else:
            draft.remove(at)
    for at in _giving(draft, scene, table, "encoding") if table.encoding != table.former_encoding else ():
        draft.remove(at)


def _giving(draft: Draft, scene: Scene, table: TableFile, key: str) -> Iterator[Address]:
    """Where each component that reads the table gives it its former headings, or its encoding."""
    for name, component in scene.outline.sections["components"].items():
        items = (*component.address, "items")
        specs = scene.after(scene.proof, component=name).tables
        for index, spec in enumerate(specs):
            if key == "headings" and (list(spec.headings), spec.part) != (table.former_headings, table.part):
                continue
            if draft.folder.name_from(spec.file, str(items[0])) != draft.folder.name_of(table.path):
                continue
            files = draft.mapping(items).get("file")
            if isinstance(files, list) and key in draft.mapping((*items, "file", index)):
                yield (*items, "file", index, key)
            elif len(specs) == 1:
                yield (*items, key)
            else:
                raise Fault(f"several tables share the same {key}", _TO_PART[key])


def write_cells(draft: Draft, scene: Scene, table: Editable, cells: Mapping[tuple[int, int], str]) -> None:
    """An item that is renamed keeps what was looked up by its name."""
    written = table.write(cells)
    save_table(draft, scene, written)
    before, after = keyed_rows(table), keyed_rows(written)
    # Otherwise a row has gone, and those after it have moved up.
    if len(after) >= len(before):
        follow_renames(draft, scene, before, after)
    follow_rows(draft, scene, before, after)


def with_column(table: Editable, column: str, heading: str = "", row: int | None = None) -> Editable:
    """It is added if the table lacks it. In a list, it stands in that row."""
    if column in table.names:
        return table
    if isinstance(table, WrittenItems):
        return table.add_column(column, row)
    return table.add_column(heading or column.replace("_", " ").capitalize())


def write_values(draft: Draft, scene: Scene, column: str, texts: Mapping[Item, str], heading: str = "") -> bool:
    """Into the component's tables and lists, which gain the column if they lack it. False if one is read-only."""
    grids = Grids(scene, scene.focus.component)
    rows = {item: grids.row_of(item) for item in texts}
    if not all(rows.values()):
        return False
    for origin in (grid.origin for grid in grids.all if grid.origin):
        table = origin.open(draft, scene.names)
        own = {row[1]: texts[item] for item, row in rows.items() if row and row[0] == origin}
        table = with_column(table, column, heading, min(own, default=None))
        index = list(table.names).index(column)
        write_cells(draft, scene, table, {(row, index): text for row, text in own.items()})
    return True
