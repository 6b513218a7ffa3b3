"""Columns that the game's table has and its new version lacks, such as quantities that were added in the studio."""

from collections.abc import Collection, Sequence

from printgen.base.problems import quoted
from printgen.sources.conversion import listed
from printgen.spec.game import is_own_column
from printgen.web.studio.editing.draft import Draft
from printgen.web.studio.editing.table_file import TableFile
from printgen.web.studio.editing.tracking import successors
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
    """Each cell goes with its row, wherever that now stands. A new row's is blank."""
    written: dict[tuple[int, int], str] = {}
    for now, then in _former_places(table, old).items():
        written |= {(now, column): old.rows[then][index] for column, index in enumerate(lacking, len(table.names))}
    for index in lacking:
        table = table.add_column(old.headings[index])
    return table.write(written)


def _former_places(table: TableFile, old: Grid) -> dict[int, int]:
    """Where each row stood: at its name or else, if it has been renamed, at most of its cells."""
    shared = [name for name in old.names if name and name in table.names]
    olds = [{name: text for name, text in zip(old.names, row, strict=True) if name in shared} for row in old.rows]
    news, keys = keyed_rows(table), telling_columns(olds, shared)
    by_name: dict[tuple[str, ...], list[int]] = {}
    for then, row in enumerate(olds):
        by_name.setdefault(tuple(row[key] for key in keys), []).append(then)
    places, arrived = {}, []
    for now, row in enumerate(news):
        if row and (alike := by_name.get(tuple(row.get(key, "") for key in keys))):
            places[now] = alike.pop(0)
        elif row:
            arrived.append(now)
    departed = [then for left in by_name.values() for then in left]
    gone = [{name: text for name, text in olds[then].items() if text} for then in departed]
    pairs = successors(gone, [{name: text for name, text in news[now].items() if name in shared} for now in arrived])
    return places | {arrived[now]: departed[then] for then, now in pairs}
