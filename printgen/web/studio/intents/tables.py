"""A table that is dropped on a game: a new version of one that it has, or a new component."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import PurePosixPath
from typing import Literal, NamedTuple

from printgen.base import limits
from printgen.base.files import as_if_saved
from printgen.base.problems import Fault, quoted
from printgen.sources.conversion import listed
from printgen.sources.options import SourceOptions
from printgen.sources.table import convert
from printgen.spec import Item
from printgen.spec.game import is_own_column
from printgen.spec.items.lookups import SETTLING, picture_lookups
from printgen.spec.tables import Table, TableSpec, read_cells, read_tables
from printgen.spec.tables.options import EVERY_SHEET
from printgen.web.studio.editing.draft import REPLACED, Address, Draft
from printgen.web.studio.editing.dropped import DroppedFile, hyphenated, slug_of
from printgen.web.studio.editing.folder import TABLES, TEXT_TABLES, suffix_of
from printgen.web.studio.editing.yaml_spelling import Block
from printgen.web.studio.grids import Grid, Grids
from printgen.web.studio.intents.base import Intent, Question, Way
from printgen.web.studio.intents.cell_writing import write_values
from printgen.web.studio.intents.first_design import add_design
from printgen.web.studio.intents.frames import picture_columns
from printgen.web.studio.intents.lacking import keep_columns
from printgen.web.studio.intents.lookups import formulas_of
from printgen.web.studio.intents.picture_lists import keep_own_pictures
from printgen.web.studio.intents.renaming import keeping_pictures, origins_of
from printgen.web.studio.review.encodings import candidates
from printgen.web.studio.scene import Scene

_PICTURES_NOT_FOUND = "can't find"
# As in "cards (1)", "cards v2" and "cards - Copy".
_VERSION = re.compile(r"(?:[ _-]+(?:v\d[\d.]*|copy|final))?[ _-]*(?:\(\d+\))?$")
# The page answers this one itself, by opening the review.
_REVIEW = {"how": "review"}


class _Likest(NamedTuple):
    component: str
    grid: Grid
    # Whether it has the same name, and so is most likely an older version.
    has_name: bool


class AddTable(Intent):
    op: Literal["add-a-table"]
    dropped: str
    # Blank until it has been asked.
    how: Literal["", "update", "alike", "new"] = ""
    encoding: str = ""
    # Of a workbook that has several.
    sheet: str = ""
    # Whether rows keep the columns that an update lacks, and the pictures that it leaves blank. None until asked.
    keeps_columns: bool | None = None
    keeps_pictures: bool | None = None

    def ways(self, scene: Scene) -> Iterator[Way]:
        file = scene.dropped.get(self.dropped)
        file = scene.dropped.with_data(file, _as_utf8(file.base_name, file.data, self.encoding))
        table = _read(file, scene, self.sheet)
        likest = _likest(scene, file, self.sheet, list(table.headings.columns))
        if likest is None and not self.how:
            choices = {"Add it": {"how": "new"}, "Review it first": _REVIEW}
            raise Question(
                f"add {file.base_name} to the box?", "a review shows what each column is taken for"
            ).offering(choices)
        if likest is None or self.how == "new":
            yield _new_components(scene, file, self.sheet, self.despite)
        elif self.how == "update":
            updated = scene.after(scene.proof, component=likest.component)
            yield self._update(updated, file, table, likest.grid)
        elif self.how == "alike":
            alike = _alike(scene, file, self.sheet, likest.component, table.headings.columns)
            yield from keeping_pictures(scene, alike)
        else:
            update = {f"Update {likest.component}": {"how": "update"}}
            add = {"Add, with a new design": {"how": "new"}, "Add, with the same design": {"how": "alike"}}
            add["Review it first"] = _REVIEW
            choices = update | add if likest.has_name else add | update
            raise Question(f"what is {file.base_name} for?", f"it is much like {likest.grid.title}").offering(choices)

    def _update(self, scene: Scene, file: DroppedFile, table: Table, grid: Grid) -> Way:
        draft, at = scene.draft(), (*scene.named_component.address, "items")
        # Otherwise the game wouldn't find the chosen worksheet in the new file.
        is_read_alike = not self.sheet or (self.sheet == grid.sheet and bool(scene.tables[grid.table].sheet))
        if suffix_of(file.name) == suffix_of(grid.file) and is_read_alike:
            name, note = grid.file, f"The table that it replaced is kept in {REPLACED}."
            draft.replace_file(name, file.data)
            _forget_encoding(draft, at)
        else:
            name, note = draft.add_file(file.base_name, file.data), ""
            _read_from(draft, at, name, self.sheet, grid)
        if self.keeps_columns is not False:
            keep_columns(draft, scene, grid, name, table.headings.columns, is_asked=bool(self.keeps_columns))
        keep_own_pictures(draft, scene, list(table.headings.columns))
        if self.keeps_pictures is not False:
            _refill_pictures(draft, scene, is_asked=bool(self.keeps_pictures))
        focus = {"component": scene.focus.component}
        after = scene.after(scene.proof.changed(draft))
        if any(problem.hint == SETTLING for problem in after.proof.problems):
            focus["tab"] = "data"
        return Way(draft, select=[], focus=focus, note=_departures(scene, after) + note, may_be_unreadable=True)


def _departures(before: Scene, after: Scene) -> str:
    """A row that was added in the studio isn't in the spreadsheet that the update came from."""
    if not (before.found_component and before.found_component.items and after.found_component):
        return ""
    former = before.found_component.items
    kept = {was.name for was in origins_of(former, after.found_component.items, picture_columns(before)).values()}
    names = [quoted(item.name) for item in former if item.name and item.name not in kept]
    return f"The new table lacks {listed(names)}. " if names else ""


def _read(file: DroppedFile, scene: Scene, sheet: str) -> Table:
    # It waits under another name, which messages shouldn't give.
    path = scene.folder.root / file.base_name
    with as_if_saved({path: file.data}):
        found = read_cells(path, TableSpec(file=file.base_name, sheet=(sheet or EVERY_SHEET,)), set())
        if len(found) == 1:
            return read_tables(path, TableSpec(file=file.base_name, sheet=(found[0].sheet,)), scene.names, [])[0]
    raise _which_sheet(scene, file, [cells.sheet for cells in found])


def _which_sheet(scene: Scene, file: DroppedFile, sheets: Sequence[str]) -> Question:
    """A new version of one of the game's workbooks needs no choosing among them."""
    choices: dict[str, Mapping[str, str]] = {}
    for _, grid in _tables_of(scene):
        if grid.sheet in sheets and _without_version(grid.file) == _without_version(file.name):
            choices.setdefault(f"Update {grid.file}", {"how": "update", "sheet": grid.sheet})
    choices |= {f"The worksheet {quoted(sheet)}": {"sheet": sheet} for sheet in sheets}
    question = Question(f"which worksheet of {file.base_name} is it?", "a review can add several at once")
    return question.offering(choices | {"Review it first": _REVIEW})


def _tables_of(scene: Scene) -> Iterator[tuple[str, Grid]]:
    """Each with its component."""
    for name in scene.outline.sections["components"]:
        yield from ((name, grid) for grid in Grids(scene, name).all if suffix_of(grid.file) in TABLES)


def _likest(scene: Scene, file: DroppedFile, sheet: str, columns: Sequence[str]) -> _Likest | None:
    """The component, and its table, that has the same name or most of the same headings."""
    stem = _without_version(file.name)
    found = []
    for name, grid in _tables_of(scene):
        shared = len(set(grid.names) & set(columns)) / max(len(grid.names), len(columns))
        has_name = stem == _without_version(grid.file) and sheet in ("", grid.sheet)
        found.append((has_name + shared, name == scene.focus.component, _Likest(name, grid, has_name)))
    if not found:
        return None
    likeness, _, likest = max(found, key=lambda each: each[:2])
    return likest if likeness > 0.6 else None


def _without_version(name: str) -> str:
    return _VERSION.sub("", PurePosixPath(name).stem.casefold())


def _refill_pictures(draft: Draft, scene: Scene, is_asked: bool) -> None:
    """Pictures that were given here are in the game's table, but not in the spreadsheet that its update came from."""
    after = scene.after(scene.proof.changed(draft))
    if not (scene.found_component and after.found_component):
        return
    origins = origins_of(scene.component.items, after.found_component.items, picture_columns(scene))
    blanked: dict[str, dict[Item, str]] = {}
    for column in sorted(picture_columns(scene) - formulas_of(draft, scene).keys()):
        cells = {item: str(was.values[column]) for item, was in origins.items() if was.values.get(column)}
        if texts := {item: cell for item, cell in cells.items() if item.values.get(column) == ""}:
            blanked[column] = texts
    if blanked and not is_asked:
        names = listed([quoted(item.name) for cells in blanked.values() for item in cells])
        choices = {"Keep the pictures": {"keeps_pictures": True}, "Leave them out": {"keeps_pictures": False}}
        raise Question("keep the pictures that the new table lacks?", f"it has none for {names}").offering(choices)
    with after.proof.reading():
        for column, texts in blanked.items():
            if not write_values(draft, after, column, texts):
                raise Fault("the studio can't write in that table", "name the pictures in it, and drop it again")


def _read_from(draft: Draft, at: Address, name: str, sheet: str, grid: Grid) -> None:
    """The `items` at that address name that file in place of the grid's."""
    path = draft.folder.path_from(name, str(at[0]))
    items = draft.get(at)
    whole = {"file": path, "sheet": sheet} if sheet else path
    if isinstance(items, dict) and isinstance(items.get("file"), list):
        draft.set((*at, "file", grid.table), whole)
    elif isinstance(items, dict):
        draft.set((*at, "file"), path)
        draft.remove_keys(at, ("encoding", "separator", "sheet", "part", "header_row"))
        if sheet:
            draft.set((*at, "sheet"), sheet)
    else:
        draft.set(at, whole)


def _alike(scene: Scene, file: DroppedFile, sheet: str, model: str, columns: Collection[str]) -> Way:
    draft, name = scene.draft(), scene.free_name("components", _slug(file, sheet) or "table")
    at = scene.new_address("components", name)
    keys = Block(scene.outline.sections["components"][model].value)
    keys.pop("expect", None)
    path = scene.folder.path_from(draft.add_file(file.base_name, file.data), str(at[0]))
    original = scene.after(scene.proof, component=model)
    formulas = dict(formulas_of(draft, original))
    # The pictures that the model's items were given are theirs alone.
    own = {*filter(is_own_column, original.item.values), *picture_lookups(formulas)}
    formulas = {column: formula for column, formula in formulas.items() if column not in own}
    if own:
        keys["defaults"] = dict.fromkeys(sorted(own), "") | dict(keys.get("defaults", {}))
    options: dict[str, object] = {"compute": Block(formulas)} if formulas else {}
    if sheet:
        options = {"sheet": sheet} | options
    # The design reads the headings that the model's table is given, unless this one has them itself.
    items = draft.mapping((*original.named_component.address, "items"))
    if "headings" in items and ("header_row" in items or not set(columns) & set(original.item.values)):
        options = {key: items[key] for key in ("headings", "header_row") if key in items} | options
    keys["items"] = Block(file=path, **options) if options else path
    draft.set(at, keys)
    return Way(draft, select=[], focus={"component": name, "item": 0, "side": "front"})


def _new_components(scene: Scene, file: DroppedFile, sheet: str, despite: bool) -> Way:
    """With the design that the table would get by itself."""
    draft, files = scene.draft(), scene.proof.request.files()
    holder = str(scene.new_address("components", file.slug)[0])
    path = scene.folder.root / draft.add_file(scene.folder.name_from(file.base_name, holder), file.data)
    with as_if_saved({path: file.data}):
        conversion = convert(path, SourceOptions(sheet=(sheet,) if sheet else ()), files)
    errors = [problem.message for problem in conversion.problems if problem.severity == "error"]
    # Pictures are dropped next, and have stand-ins until then.
    doubts = [message for message in errors if not message.startswith(_PICTURES_NOT_FOUND)]
    if doubts and not despite:
        raise Question("; ".join(doubts)).offering({"Review it first": _REVIEW, "Do it anyway": {"despite": True}})
    for name, font in files.borrowed.items():
        draft.add_file(scene.folder.name_from(name, holder), font.read_bytes())
    return _with_design(draft, scene, conversion.text, _slug(file, sheet))


def _slug(file: DroppedFile, sheet: str) -> str:
    """A worksheet's name says more than its workbook's."""
    return hyphenated(sheet) or file.slug


class AddReviewedTable(Intent):
    op: Literal["add-a-reviewed-table"]

    def ways(self, scene: Scene) -> Iterator[Way]:
        draft, reviewed = scene.draft(), scene.dropped.reviewed
        if reviewed is None:
            raise Fault("no table has been reviewed", "drop it again")
        for path, data in reviewed.files.items():
            draft.add_file(scene.folder.name_of(path), data)
        yield _with_design(draft, scene, reviewed.design, slug_of(reviewed.name))


def _with_design(draft: Draft, scene: Scene, design: str, slug: str) -> Way:
    name = add_design(draft, scene, design, slug or "table")
    return Way(draft, select=[], focus={"component": name, "item": 0, "side": "front"})


class RecodeTable(Intent):
    """One of the game's tables, which was saved in another encoding, becomes UTF-8."""

    op: Literal["convert-a-table"]
    file: str
    encoding: str = ""

    def ways(self, scene: Scene) -> Iterator[Way]:
        draft, at = scene.draft(), (*scene.named_component.address, "items")
        name = scene.folder.name_from(self.file, str(at[0]))
        data = draft.read(scene.folder.find(name, TEXT_TABLES), limits.TABLE_BYTES)
        draft.replace_file(name, _as_utf8(name, data, self.encoding))
        _forget_encoding(draft, at)
        yield Way(draft, note=f"It is now UTF-8. The file as it was is kept in {REPLACED}.")


def _as_utf8(name: str, data: bytes, encoding: str) -> bytes:
    """Asks which encoding it is in. The mark at its start makes Excel read it, and save it, as UTF-8."""
    possible = candidates(data) if suffix_of(name) in TEXT_TABLES else []
    if not possible:
        return data
    if encoding not in [each.encoding for each in possible]:
        choices = {f"{each.name}: {each.sample}": {"encoding": each.encoding} for each in possible}
        raise Question(f"which of these is in {name}?", "it doesn't say how its letters are stored").offering(choices)
    return data.decode(encoding).encode("utf-8-sig")


def _forget_encoding(draft: Draft, items: Address) -> None:
    keys = draft.mapping(items)
    if "encoding" in keys and not isinstance(keys.get("file"), list):
        draft.remove((*items, "encoding"))
