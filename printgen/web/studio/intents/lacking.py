"""Columns that the game's table has and its new version lacks, such as quantities that were added in the studio."""

from collections.abc import Collection, Sequence

from printgen.base.problems import quoted
from printgen.sources.conversion import listed
from printgen.spec.game import is_own_column
from printgen.web.studio.editing.draft import Draft
from printgen.web.studio.editing.table_file import TableFile
from printgen.web.studio.grids import Grid, Grids
from printgen.web.studio.intents.base import Question
from printgen.web.studio.intents.cell_writing import keyed_rows, save_table
from printgen.web.studio.intents.picture_lists import telling_columns
from printgen.web.studio.scene import Scene


def keep_columns(draft: Draft, scene: Scene, old: Grid, file: str, columns: Collection[str], is_asked: bool) -> None:
    """`file`, which has those columns, takes the old grid's place in the draft."""
    after = scene.after(scene.proof.changed(draft))
    with after.proof.reading():
        grids = [grid for grid in Grids(after, scene.focus.component).all if grid.file == file]
    # Only a grid has the columns that the game leaves out, and the headings that it gives.
    present = {*columns, *(name for grid in grids for name in grid.names)}
    filled = [(index, name) for index, name in enumerate(old.names) if name and any(row[index] for row in old.rows)]
    lacking = [index for index, name in filled if name not in present and not is_own_column(name)]
    if not lacking:
        return
    origin = next((grid.origin for grid in grids if grid.origin), None)
    table = origin and origin.open(draft, scene.names)
    if not (isinstance(table, TableFile) and present & set(old.names)):
        raise _question(old, lacking, "go on without").offering({"Leave them out": {"keeps_columns": False}})
    if not is_asked:
        choices = {"Keep the columns": {"keeps_columns": True}, "Leave them out": {"keeps_columns": False}}
        raise _question(old, lacking, "keep").offering(choices)
    save_table(draft, scene, _with_columns(table, old, lacking))


def _question(old: Grid, lacking: Sequence[int], verb: str) -> Question:
    headings = listed([quoted(old.headings[index]) for index in lacking], most=8)
    return Question(f"{verb} the columns that the new table lacks?", f"only the old one has {headings}")


def _with_columns(table: TableFile, old: Grid, lacking: Sequence[int]) -> TableFile:
    """Each cell goes with its row's name, wherever that row now stands. A new row's is blank."""
    rows = [dict(zip(old.names, row, strict=True)) for row in old.rows]
    keys = telling_columns(rows, [name for name in old.names if name and name in table.names])
    former: dict[tuple[str, ...], list[Sequence[str]]] = {}
    for row, cells in zip(rows, old.rows, strict=True):
        former.setdefault(tuple(row[key] for key in keys), []).append(cells)
    written: dict[tuple[int, int], str] = {}
    for number, row in enumerate(keyed_rows(table)):
        if row and (alike := former.get(tuple(row.get(key, "") for key in keys))):
            cells = alike.pop(0)
            written |= {(number, column): cells[index] for column, index in enumerate(lacking, len(table.names))}
    for index in lacking:
        table = table.add_column(old.headings[index])
    return table.write(written)
