"""A new version of a table takes the old one's place, for every component that reads it."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from printgen.base import limits
from printgen.base.files import read_bytes
from printgen.base.problems import Fault, quoted
from printgen.sources.conversion import listed
from printgen.spec import Item
from printgen.spec.game import name_from
from printgen.spec.items.lookups import SETTLING, Row
from printgen.spec.tables import Table
from printgen.spec.tables.counts import means_copies
from printgen.spec.tables.header import column_name
from printgen.spec.tables.workbooks import list_worksheets
from printgen.web.studio.editing.draft import REPLACED, Address, Draft
from printgen.web.studio.editing.dropped import DroppedFile
from printgen.web.studio.editing.folder import TABLES, suffix_of
from printgen.web.studio.grids import Grid, Grids
from printgen.web.studio.intents.base import Question, Way
from printgen.web.studio.intents.cell_writing import write_values
from printgen.web.studio.intents.frames import Naming, picture_columns
from printgen.web.studio.intents.lacking import follow_headings, keep_columns, successor_of
from printgen.web.studio.intents.lookups import follow_renames, formulas_of, options_of, rename_in_rolls
from printgen.web.studio.intents.picture_lists import PictureList, all_rows, keep_own_pictures
from printgen.web.studio.intents.renaming import await_pictures, origins_of, waiting_note
from printgen.web.studio.scene import Scene

# These say how one file was saved, and don't hold for another.
_FILE_KEYS = ("encoding", "separator", "part", "header_row")


class Answers(NamedTuple):
    """Each is None until it has been asked."""

    keeps_columns: bool | None
    keeps_pictures: bool | None
    is_reheaded: bool | None
    is_renamed: bool | None
    keeps_changed: bool | None


def tables_of(scene: Scene) -> Iterator[tuple[str, Grid]]:
    """Each with its component."""
    for name in scene.outline.sections["components"]:
        yield from ((name, grid) for grid in Grids(scene, name).all if suffix_of(grid.file) in TABLES)


def _worksheets(path: Path) -> list[str]:
    """None for a file that is no workbook."""
    with suppress(Fault):
        return list(list_worksheets(read_bytes(path, limits.TABLE_BYTES), path))
    return []


class Update:
    """`table`, which is in the dropped file, is the new version of that grid of the component in hand."""

    def __init__(self, scene: Scene, grid: Grid, file: DroppedFile, table: Table, is_chosen: bool) -> None:
        """`is_chosen` says that it was picked among several worksheets."""
        self._scene, self._grid, self._file, self._table = scene, grid, file, table
        self._sheet = table.headings.sheet
        readers = [(name, each) for name, each in tables_of(scene) if each.file == grid.file]
        others = {each.sheet for _, each in readers} - {grid.sheet}
        has_others = self._sheet == grid.sheet and others <= set(_worksheets(file.path))
        self._is_whole = is_whole = has_others or not others
        self._meant = [(name, each) for name, each in readers if is_whole or each.sheet == grid.sheet]
        self._meant += self._in_copies({grid.sheet, *others}) if is_whole else []
        is_another = is_chosen and self._sheet != grid.sheet
        self._replaces = is_whole and not is_another and suffix_of(file.name) == suffix_of(grid.file)
        self._is_chosen = is_chosen
        tables = {(name, each.table) for name, each in self._meant}
        if left := [each.sheet for name, each in readers if (name, each.table) in tables and not is_whole]:
            self._check_alone(left)

    def way(self, answers: Answers) -> Way:
        scene, draft = self._scene, self._scene.draft()
        name = self._saved(draft)
        scenes = {each: scene.after(scene.proof, component=each) for each, _ in self._meant}
        for component, grid in self._meant:
            self._read_from(draft, scenes[component], grid, name)
        for component, grid in self._meant:
            self._mend_columns(draft, scenes[component], grid, name, answers)
        for own in scenes.values():
            keep_own_pictures(draft, own, self._columns(draft, own))
        for own in scenes.values():
            _refill_pictures(draft, own, answers)
        renames = _follow_renames_if_meant(draft, scenes.values(), answers)
        for own in scenes.values() if answers.is_renamed is False else ():
            _part_from_pictures(draft, own, answers)
        waiting = [name for own in scenes.values() for name in _await_newcomers(draft, own, answers)]
        focus, proof = {"component": scene.focus.component}, scene.proof.changed(draft)
        if any(problem.hint == SETTLING for problem in proof.problems):
            focus["tab"] = "data"
        notes = [_departures([(own, own.after(proof)) for own in scenes.values()], answers), waiting_note(waiting)]
        if renames:
            notes.append(f"It renames {listed(renames)}.")
        if unread := self._new_worksheets():
            notes.append(f"No deck reads {listed(unread)} yet: drop the workbook again to add one.")
        if self._replaces:
            notes.append(f"The table that it replaced is kept in {REPLACED}.")
        elif not self._is_whole:
            notes.append(f"The other worksheets are still read from {self._grid.file}.")
        return Way(draft, select=[], focus=focus, note=" ".join(filter(None, notes)), may_be_unreadable=True)

    def _in_copies(self, read: Collection[str]) -> list[tuple[str, Grid]]:
        """A worksheet that was added from a later version of the workbook is read from a numbered copy of it."""
        name, sheets = PurePosixPath(self._grid.file), set(_worksheets(self._file.path)) - set(read)
        copy = re.compile(rf"{re.escape(str(name.with_suffix('')))}-\d+{re.escape(name.suffix)}")
        return [
            (each, grid) for each, grid in tables_of(self._scene) if copy.fullmatch(grid.file) and grid.sheet in sheets
        ]

    def _new_worksheets(self) -> list[str]:
        known = {self._sheet, *(grid.sheet for _, grid in self._meant)}
        known.update(_worksheets(self._scene.folder.root / self._grid.file))
        return [quoted(sheet) for sheet in _worksheets(self._file.path) if self._grid.sheet and sheet not in known]

    def _check_alone(self, sheets: Sequence[str]) -> None:
        """A deck that is made of several worksheets would lose the cards of all but one."""
        if set(sheets) != {self._grid.sheet}:
            names = listed([quoted(sheet) for sheet in dict.fromkeys(sheets)])
            message = f"{self._scene.focus.component} is made of the worksheets {names} of {self._grid.file}"
            raise Fault(message, "drop a workbook that has them all")

    def _saved(self, draft: Draft) -> str:
        if not self._replaces:
            return draft.add_file(self._file.base_name, self._file.data)
        draft.replace_file(self._grid.file, self._file.data)
        return self._grid.file

    def _sheet_for(self, grid: Grid) -> str:
        return self._sheet if grid.sheet == self._grid.sheet else grid.sheet

    def _read_from(self, draft: Draft, scene: Scene, grid: Grid, name: str) -> None:
        """The component names that file and its worksheet in place of the grid's, and keeps its other options."""
        items, spec = (*scene.named_component.address, "items"), scene.tables[grid.table]
        sheet = self._sheet_for(grid)
        is_misnamed = sheet != grid.sheet if spec.sheet else self._is_chosen
        if is_misnamed:
            at = (*options_of(draft, scene.named_component.address, grid.table), "sheet")
            if sheet:
                draft.set(at, sheet)
            else:
                draft.remove(at)
        counting = column_name(spec.count_column)
        if sheet and sheet == self._sheet and counting not in ("", "none", *self._table.headings.columns):
            # A workbook can't be given that column, and couldn't be read without it.
            draft.remove((*options_of(draft, scene.named_component.address, grid.table), "count_column"))
        if self._replaces and grid.file == name:
            forget_encoding(draft, items)
            return
        path = draft.folder.path_from(name, str(items[0]))
        if not isinstance(draft.get(items), dict):
            draft.set(items, path)
            return
        own = options_of(draft, scene.named_component.address, grid.table)
        draft.set((*own, "file"), path)
        draft.remove_keys(own, _FILE_KEYS)
        if spec.headings and spec.header_row:
            # Without it, the row of headings would be an item.
            draft.set((*own, "header_row"), str(self._table.headings.location.line))

    def _mend_columns(self, draft: Draft, scene: Scene, old: Grid, name: str, answers: Answers) -> None:
        def new() -> Grid | None:
            return successor_of(draft, scene, old, name, self._sheet_for(old))

        if answers.is_reheaded is not False and (grid := new()):
            follow_headings(draft, scene, old, grid, is_asked=bool(answers.is_reheaded))
        if answers.keeps_columns is not False and (grid := new()):
            keep_columns(draft, scene, old, grid, is_asked=bool(answers.keeps_columns))

    def _columns(self, draft: Draft, scene: Scene) -> list[str]:
        after = scene.after(scene.proof.changed(draft))
        with after.proof.reading():
            grids = [grid for grid in Grids(after, scene.focus.component).all if suffix_of(grid.file) in TABLES]
        everywhere = [name for grid in grids[:1] for name in grid.names if all(name in each.names for each in grids)]
        return everywhere or list(self._table.headings.columns)


def _untelling_columns(scene: Scene, answers: Answers) -> set[str]:
    """Those that don't say which card a row is. What a formula gives, such as a colour, only repeats another cell."""
    columns = {column for item in scene.component.items for column in item.values}
    if answers.is_renamed is False:
        return columns
    return {*picture_columns(scene), *formulas_of(scene.draft(), scene), *filter(means_copies, columns)}


def _follow_renames_if_meant(draft: Draft, scenes: Iterable[Scene], answers: Answers) -> list[str]:
    """A new card may be much like one that has gone, so nothing passes from one to the other unasked."""
    before = draft.changes()
    renames = list(dict.fromkeys(each for scene in scenes for each in _follow_renamed(draft, scene, answers)))
    if answers.is_renamed is None and draft.changes() != before:
        hint = "a card that is only renamed keeps its picture and its emblem"
        choices = {"Yes": {"is_renamed": True}, "No": {"is_renamed": False}}
        raise Question(f"does the new table rename {listed(renames, most=8)}?", hint).offering(choices)
    return renames


def _seemingly_renamed(scene: Scene, after: Scene, answers: Answers) -> list[tuple[Item, Item]]:
    """Each as it was and as it is."""
    if not (scene.found_component and scene.found_component.items and after.found_component):
        return []
    former, items = scene.component.items, after.component.items
    with after.proof.reading():
        old_rows, new_rows = all_rows(scene), all_rows(after)
    # A row that only has no copies, or is in another deck, has neither come nor gone.
    old_names, new_names = _names_of(old_rows, former), _names_of(new_rows, items)
    return [
        (was, item)
        for item, was in origins_of(former, items, _untelling_columns(scene, answers)).items()
        if was.name not in new_names and item.name not in old_names and new_names[item.name] == 1
    ]


def _names_of(rows: Sequence[Row], items: Sequence[Item]) -> Counter[str]:
    """A row that makes no piece goes by the same column as those that do."""
    column = items[0].values.named_by if items else ""
    return Counter((column and row.get(column)) or name_from(row) for row in rows)


def _part_from_pictures(draft: Draft, scene: Scene, answers: Answers) -> None:
    """The user has said that those are other cards, so no list of pictures is left in doubt about them."""
    after = scene.after(scene.proof.changed(draft))
    pairs = _seemingly_renamed(scene, after, answers._replace(is_renamed=None))
    with after.proof.reading():
        for pictures in PictureList.all_of(draft, after) if pairs else ():
            gone = [pictures.lookup.key_of(was.values) for was, _ in pairs]
            pictures.write([(item.values, "") for _, item in pairs], gone)


def _follow_renamed(draft: Draft, scene: Scene, answers: Answers) -> list[str]:
    """A card keeps what is listed by its name, such as its picture or its emblem. Gives each change of name."""
    after = scene.after(scene.proof.changed(draft))
    if renamed := _seemingly_renamed(scene, after, answers):
        former, items = scene.component.items, after.component.items
        with after.proof.reading():
            old_rows, new_rows = all_rows(scene), all_rows(after)
        pairs = [(former.index(was), items.index(item)) for was, item in renamed]
        follow_renames(draft, scene, old_rows, new_rows, pairs)
        rename_in_rolls(draft, scene, [(was.values, item.values) for was, item in renamed])
    return [f"{quoted(was.name)} to {quoted(item.name)}" for was, item in renamed]


def _departures(scenes: Sequence[tuple[Scene, Scene]], answers: Answers) -> str:
    """Of components before and after. A row that was added in the studio isn't in the update's spreadsheet."""
    former: list[Item] = []
    items: list[Item] = []
    ignored: set[str] = set()
    for before, after in scenes:
        if before.found_component and before.found_component.items and after.found_component:
            former += before.found_component.items
            items += after.found_component.items
            ignored |= _untelling_columns(before, answers)
    kept = {was.name for was in origins_of(former, items, ignored).values()}
    names = dict.fromkeys(quoted(item.name) for item in former if item.name and item.name not in kept)
    return f"The new table lacks {listed(list(names))}." if names else ""


def _await_newcomers(draft: Draft, scene: Scene, answers: Answers) -> list[str]:
    """Not a row that was renamed, which has a picture to lose."""
    after = scene.after(scene.proof.changed(draft))
    if not (scene.found_component and scene.found_component.items and after.found_component):
        return []
    known = origins_of(scene.component.items, after.found_component.items, _untelling_columns(scene, answers))
    return await_pictures(draft, after, [item for item in after.found_component.items if item not in known])


def _refill_pictures(draft: Draft, scene: Scene, answers: Answers) -> None:
    """Pictures that were given here are in the game's table, but not in the spreadsheet that its update came from."""
    after = scene.after(scene.proof.changed(draft))
    if not (scene.found_component and after.found_component):
        return
    origins = origins_of(scene.component.items, after.found_component.items, _untelling_columns(scene, answers))
    columns = sorted(picture_columns(scene) - formulas_of(draft, scene).keys())
    grids = Grids(scene, scene.focus.component)
    cells = [(column, item) for column in columns for item, was in origins.items() if was.values.get(column)]
    blanked = [(column, item) for column, item in cells if item.values.get(column) == ""]
    changed = [
        (column, item)
        for column, item in cells
        if item.values.get(column, "") not in ("", origins[item].values[column])
        if grids.row_of(origins[item]) and _shows(scene, origins[item], column)
    ]
    if blanked and answers.keeps_pictures is None:
        choices = {"Keep the pictures": {"keeps_pictures": True}, "Leave them out": {"keeps_pictures": False}}
        hint = f"it has none for {listed([quoted(item.name) for _, item in blanked])}"
        raise Question("keep the pictures that the new table lacks?", hint).offering(choices)
    if changed and answers.keeps_changed is None:
        choices = {"Keep the pictures": {"keeps_changed": True}, "Use the new ones": {"keeps_changed": False}}
        swaps = [f"{item.values[column]} for {quoted(item.name)}" for column, item in changed]
        raise Question("keep the pictures that the cards have now?", f"the new table has {listed(swaps)}").offering(
            choices
        )
    kept: dict[str, dict[Item, str]] = {}
    for column, item in (*(blanked if answers.keeps_pictures else ()), *(changed if answers.keeps_changed else ())):
        kept.setdefault(column, {})[item] = str(origins[item].values[column])
    with after.proof.reading():
        for column, texts in kept.items():
            if not write_values(draft, after, column, texts):
                raise Fault("the studio can't write in that table", "name the pictures in it, and drop it again")


def _shows(scene: Scene, item: Item, column: str) -> bool:
    """Whether its cell in that column names a picture that is there."""
    namings = (Naming.of(spot) for spot in scene.spots_on(item) if spot.placed.is_shown)
    return any(naming and naming.column == column for naming in namings)


def forget_encoding(draft: Draft, items: Address) -> None:
    keys = draft.mapping(items)
    if "encoding" in keys and not isinstance(keys.get("file"), list):
        draft.remove((*items, "encoding"))
