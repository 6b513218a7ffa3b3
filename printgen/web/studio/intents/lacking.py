"""Columns that the game's table has and its new version lacks, such as quantities that were added in the studio."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import product

from printgen.base.problems import quoted
from printgen.sources.conversion import listed
from printgen.spec.game import is_own_column
from printgen.web.studio.editing.draft import Draft
from printgen.web.studio.editing.table_file import TableFile
from printgen.web.studio.editing.tracking import successors
from printgen.web.studio.grids import Grid, Grids
from printgen.web.studio.intents import expressions
from printgen.web.studio.intents.base import Question
from printgen.web.studio.intents.cell_writing import keyed_rows, save_table
from printgen.web.studio.intents.lookups import add_formula, formulas_of, options_of
from printgen.web.studio.intents.picture_lists import telling_columns
from printgen.web.studio.scene import Scene

# Of the words that either of two columns has, for them to be taken for one.
_LEAST_SHARE = 0.5
# Of the letters of two headings, as Flavor and Flavour have.
_LEAST_LIKENESS = 0.8


def successor_of(draft: Draft, scene: Scene, old: Grid, file: str, sheet: str) -> Grid | None:
    """The grid that takes the old one's place in the draft. None if it can't be read."""
    after = scene.after(scene.proof.changed(draft))
    with after.proof.reading():
        grids = Grids(after, scene.focus.component).all
    return next((grid for grid in grids if (grid.table, grid.file, grid.sheet) == (old.table, file, sheet)), None)


def follow_headings(draft: Draft, scene: Scene, old: Grid, new: Grid, is_asked: bool) -> None:
    """A column that was renamed, here or in the spreadsheet, would otherwise go on printing its old cells."""
    if not new.origin and sum(bool(grid.file) for grid in Grids(scene, scene.focus.component).all) > 1:
        # A formula would hold for the component's other tables too.
        return
    pairs = _reheaded(old, new, _lacking(draft, scene, old, new))
    if pairs and not is_asked:
        meant = listed([f"{quoted(new.headings[now])} for {quoted(old.headings[then])}" for then, now in pairs], most=8)
        choices = {"Use it": {"is_reheaded": True}, "It is another column": {"is_reheaded": False}}
        raise Question(f"use the new table's {meant}?", "a heading seems to have changed").offering(choices)
    component = scene.named_component.address
    for then, now in pairs:
        if new.origin:
            save_table(draft, scene, new.origin.open(draft, scene.names).rename_column(now, old.headings[then]))
        elif old.uses.get(old.names[then]) == "copies":
            draft.set((*options_of(draft, component, new.table), "count_column"), new.names[now])
        else:
            add_formula(draft, component, old.names[then], expressions.binding(new.names[now]), comes_first=True)


def _reheaded(old: Grid, new: Grid, lacking: Sequence[int]) -> list[tuple[int, int]]:
    """Where each lacking column stood, and the new one that has most of its words, its spelling or its place."""

    def words(grid: Grid, index: int) -> set[str]:
        return {word for row in grid.rows for word in re.findall(r"\w+", row[index].casefold())}

    fresh = {now: words(new, now) for now, name in enumerate(new.names) if name and name not in old.names}
    claims = []
    for then, now in product(lacking, fresh):
        own, other = words(old, then), fresh[now]
        share = len(own & other) / (len(own | other) or 1)
        is_same_sort = bool(other) and all(map(str.isdigit, own)) == all(map(str.isdigit, other))
        is_respelt = SequenceMatcher(None, old.names[then], new.names[now]).ratio() >= _LEAST_LIKENESS
        if share >= _LEAST_SHARE or is_respelt or (is_same_sort and now == then):
            claims.append((share + is_respelt, now == then, then, now))
    pairs: dict[int, int] = {}
    for _, _, then, now in sorted(claims, reverse=True):
        if then not in pairs and now not in pairs.values():
            pairs[then] = now
    return sorted(pairs.items())


def _lacking(draft: Draft, scene: Scene, old: Grid, new: Grid) -> list[int]:
    """Not one that a formula has come to give, nor the copies if another column now sets them."""
    present = {*new.names, *(formulas_of(draft, scene).keys() - formulas_of(scene.draft(), scene).keys())}
    if "copies" in new.uses.values():
        present |= {name for name, use in old.uses.items() if use == "copies" and name not in scene.names}
    gone = [(index, name) for index, name in enumerate(old.names) if name and name not in present]
    missed = [(index, name) for index, name in gone if name in scene.names or any(row[index] for row in old.rows)]
    return [index for index, name in missed if not is_own_column(name)]


def keep_columns(draft: Draft, scene: Scene, old: Grid, new: Grid, is_asked: bool) -> None:
    lacking = _lacking(draft, scene, old, new)
    if not lacking:
        return
    table = new.origin and new.origin.open(draft, scene.names)
    if not (isinstance(table, TableFile) and set(new.names) & set(old.names)):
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
