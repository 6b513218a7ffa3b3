"""A table that is dropped on a game: a new version of one that it has, or a new component."""

import re
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import PurePosixPath
from typing import Any, Literal

from printgen.base.files import as_if_saved
from printgen.kinds import all_kinds
from printgen.spec.tables import Table, TableSpec, read_tables
from printgen.web.studio.editing.draft import REPLACED, Address, Draft
from printgen.web.studio.editing.dropped import DroppedFile
from printgen.web.studio.editing.folder import TABLES, suffix_of
from printgen.web.studio.editing.yaml_spelling import Block
from printgen.web.studio.grids import Grid, Grids
from printgen.web.studio.intents import expressions
from printgen.web.studio.intents.base import Intent, Question, Way, as_written
from printgen.web.studio.intents.components import INK, PAPER, add_layout, back_layouts
from printgen.web.studio.intents.lookups import keep_own_pictures
from printgen.web.studio.scene import Scene

# A value that is no longer than this needs its heading beside it to make sense.
_SHORT_VALUE = 12


class AddTable(Intent):
    op: Literal["add-a-table"]
    dropped: str
    # Blank until it has been asked.
    how: Literal["", "update", "alike", "new"] = ""

    def ways(self, scene: Scene) -> Iterator[Way]:
        file = scene.dropped.get(self.dropped)
        table = _read(file, scene)
        likest = _likest(scene, file, list(table.headings.columns))
        if likest is None or self.how == "new":
            yield from _new_component(scene, file, table)
        elif self.how == "update":
            yield _update(scene, file, table, *likest)
        elif self.how == "alike":
            yield _alike(scene, file, likest[0])
        else:
            choices = {
                f"Update {likest[0]}": {"how": "update"},
                "Add, with the same design": {"how": "alike"},
                "Add, with a new design": {"how": "new"},
            }
            raise Question(f"what is {file.base_name} for?", f"it is much like {likest[1].title}").offering(choices)


def _read(file: DroppedFile, scene: Scene) -> Table:
    # It waits under another name, which messages shouldn't give.
    path = scene.folder.root / file.base_name
    with as_if_saved({path: file.data}):
        table, *_ = read_tables(path, TableSpec(file=file.base_name), scene.names, [])
    return table


def _likest(scene: Scene, file: DroppedFile, columns: Sequence[str]) -> tuple[str, Grid] | None:
    """The component, and its table, that has the same name or most of the same headings."""
    stem = re.sub(r"[ _-]*\(\d+\)$", "", PurePosixPath(file.name).stem).casefold()
    found = []
    for name in scene.outline.sections["components"]:
        for grid in Grids(scene, name).all:
            if suffix_of(grid.file) in TABLES:
                shared = len(set(grid.names) & set(columns)) / max(len(grid.names), len(columns))
                has_name = PurePosixPath(grid.file).stem.casefold() == stem
                found.append((has_name + shared, name == scene.focus.component, name, grid))
    likeness, _, name, grid = max(found, key=lambda each: each[:2], default=(0, False, "", Grid("")))
    return (name, grid) if likeness > 0.6 else None


def _update(scene: Scene, file: DroppedFile, table: Table, name: str, grid: Grid) -> Way:
    draft, scene = scene.draft(), scene.after(scene.proof, component=name)
    note = ""
    if suffix_of(file.name) == suffix_of(grid.file):
        draft.replace_file(grid.file, file.data)
        note = f"The table that it replaced is kept in {REPLACED}."
    else:
        _read_from(draft, (*scene.named_component.address, "items"), file, grid)
    keep_own_pictures(draft, scene, list(table.headings.columns))
    return Way(draft, select=[], focus={"component": name}, note=note)


def _read_from(draft: Draft, at: Address, file: DroppedFile, grid: Grid) -> None:
    """The `items` at that address name the file in place of the grid's."""
    path = draft.folder.path_from(draft.add_file(file.base_name, file.data), str(at[0]))
    items = draft.get(at)
    if isinstance(items, dict) and isinstance(items.get("file"), list):
        draft.set((*at, "file", grid.origin.table if grid.origin and grid.origin.table else 0), path)
    elif isinstance(items, dict):
        draft.set((*at, "file"), path)
        draft.remove_keys(at, ("encoding", "separator", "sheet", "header_row"))
    else:
        draft.set(at, path)


def _name_for(scene: Scene, file: DroppedFile) -> str:
    return scene.free_name("components", file.slug or "table")


def _alike(scene: Scene, file: DroppedFile, model: str) -> Way:
    draft, name = scene.draft(), _name_for(scene, file)
    at = scene.new_address("components", name)
    keys = Block(scene.outline.sections["components"][model].value)
    keys.pop("expect", None)
    path = scene.folder.path_from(draft.add_file(file.base_name, file.data), str(at[0]))
    formulas = keys["items"].get("compute") if isinstance(keys["items"], dict) else None
    keys["items"] = Block(file=path, compute=Block(formulas)) if formulas else path
    draft.set(at, keys)
    return Way(draft, select=[], focus={"component": name, "item": 0, "side": "front"})


def _new_component(scene: Scene, file: DroppedFile, table: Table) -> Iterator[Way]:
    name = _name_for(scene, file)
    at = scene.new_address("components", name)
    usual = next(iter(all_kinds().values())).starts_as
    for size, back in product((usual["size"], "tarot"), back_layouts(scene)):
        draft = scene.draft()
        component = Block(usual, size=size, front=add_layout(draft, scene, name, _layout_for(table)))
        component["back"] = add_layout(draft, scene, f"{name}-back", back)
        component["items"] = scene.folder.path_from(draft.add_file(file.base_name, file.data), str(at[0]))
        draft.set(at, component)
        yield Way(draft, select=[], focus={"component": name, "item": 0, "side": "front"})


def _layout_for(table: Table) -> Any:
    """A title, and under it every other column that has anything in it."""
    columns = table.headings.columns
    names = [name for name in columns if name != table.headings.count_column and any(row[name] for row in table.rows)]
    names.sort(key=lambda name: name not in ("name", "title"))
    texts: list[dict[str, Any]] = []
    for name in names:
        value = expressions.binding(name)
        text = {"type": "text", "text": value, "size": 10, "min_size": 6, "color": INK}
        if not texts:
            text |= {"font": "display", "size": 16, "min_size": 9}
        elif all(len(row[name]) <= _SHORT_VALUE for row in table.rows):
            heading = re.sub(r"[^\w ]+", " ", columns[name].heading).strip()
            is_filled = expressions.braced(f"{expressions.column_value(name)} != ''")
            text |= {"text": f"**{heading}** {value}" if heading else value, "when": is_filled}
        texts.append(text)
    stack = {"type": "stack", "padding": 6, "gap": 2, "children": texts}
    return as_written([{"type": "fill", "color": PAPER}, stack])
