"""A table that is dropped on a game: a new version of one that it has, or a new component."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import PurePosixPath
from typing import Literal, NamedTuple

from printgen.base import limits
from printgen.base.files import as_if_saved
from printgen.base.problems import Fault, quoted
from printgen.sources.options import SourceOptions
from printgen.sources.table import convert
from printgen.spec.game import is_own_column
from printgen.spec.items.lookups import picture_lookups
from printgen.spec.tables import Table, TableSpec, read_cells, read_tables
from printgen.spec.tables.options import EVERY_SHEET
from printgen.web.studio.editing.draft import REPLACED, Draft
from printgen.web.studio.editing.dropped import DroppedFile, hyphenated, slug_of
from printgen.web.studio.editing.folder import TEXT_TABLES, suffix_of
from printgen.web.studio.editing.yaml_spelling import Block
from printgen.web.studio.grids import Grid
from printgen.web.studio.intents.base import Intent, Name, Question, Way
from printgen.web.studio.intents.first_design import add_design
from printgen.web.studio.intents.lookups import formulas_of
from printgen.web.studio.intents.picture import Picture
from printgen.web.studio.intents.renaming import keeping_pictures
from printgen.web.studio.intents.supplying import supplied
from printgen.web.studio.intents.updating import Answers, Update, forget_encoding, tables_of
from printgen.web.studio.intents.wishes import Wish
from printgen.web.studio.review.encodings import candidates
from printgen.web.studio.scene import Scene

_PICTURES_NOT_FOUND = "can't find"
# The column that only a component of several tables or worksheets gets by itself.
_TABLE_NAME = "table"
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
    # The keys of the pictures that came with it.
    pictures: tuple[str, ...] = ()
    # Blank until it has been asked.
    how: Literal["", "update", "alike", "new"] = ""
    encoding: str = ""
    # Of a workbook that has several.
    sheet: str = ""
    # Whether rows keep the columns that an update lacks, and the pictures that it leaves blank. None until asked.
    keeps_columns: bool | None = None
    keeps_pictures: bool | None = None
    # Whether rows keep their pictures where an update names others.
    keeps_changed: bool | None = None
    # Whether such a column is there after all, under another heading.
    is_reheaded: bool | None = None
    # Whether a row that is much like one that has gone is the same card.
    is_renamed: bool | None = None
    wish: Wish = Wish()

    def ways(self, scene: Scene) -> Iterator[Way]:
        file = scene.dropped.get(self.dropped)
        file = scene.dropped.with_data(file, _as_utf8(file.base_name, file.data, self.encoding))
        table = _read(file, scene, self.sheet)
        pictures = [Picture(each.base_name, each.data) for each in map(scene.dropped.get, self.pictures)]
        likest = _likest(scene, file, self.sheet, list(table.headings.columns))
        if likest is None and not self.how:
            choices = {"Add it": {"how": "new"}, "Review it first": _REVIEW}
            raise Question(
                f"add {file.base_name} to the box?", "a review shows what each column is taken for"
            ).offering(choices)
        if likest is None or self.how == "new":
            yield _new_components(scene, file, self.sheet, self.despite, self.wish)
        elif self.how == "update":
            updated = scene.after(scene.proof, component=likest.component)
            answers = Answers(*(getattr(self, name) for name in Answers._fields))
            way = Update(updated, likest.grid, file, table, bool(self.sheet)).way(answers)
            yield supplied(updated, way, pictures)
        elif self.how == "alike":
            alike = _alike(scene, file, self.sheet, likest.component, table.headings.columns, self.wish)
            yield from keeping_pictures(scene, supplied(scene, alike, pictures))
        else:
            update = {f"Update {likest.component}": {"how": "update"}}
            add = {"Add, with a new design": {"how": "new"}, "Add, with the same design": {"how": "alike"}}
            add["Review it first"] = _REVIEW
            choices = update | add if likest.has_name or _has_same_items(likest.grid, table) else add | update
            raise Question(f"what is {file.base_name} for?", f"it is much like {likest.grid.title}").offering(choices)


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
    for _, grid in tables_of(scene):
        if grid.sheet in sheets and _without_version(grid.file) == _without_version(file.name):
            choices.setdefault(f"Update {grid.file}", {"how": "update", "sheet": grid.sheet})
    if choices:
        question = Question(f"what is {file.base_name} for?", "an update reaches every deck that reads its worksheets")
    else:
        question = Question(f"which worksheet of {file.base_name} is it?", "a review can add several at once")
    choices |= {f"The worksheet {quoted(sheet)}": {"sheet": sheet} for sheet in sheets}
    return question.offering(choices | {"Review it first": _REVIEW})


def _likest(scene: Scene, file: DroppedFile, sheet: str, columns: Sequence[str]) -> _Likest | None:
    """The component, and its table, that has the same name or most of the same headings."""
    stem = _without_version(file.name)
    found = []
    for name, grid in tables_of(scene):
        shared = len(set(grid.names) & set(columns)) / max(len(grid.names), len(columns))
        has_name = stem == _without_version(grid.file) and sheet in ("", grid.sheet)
        # A worksheet that is saved by itself, as "Game - Spells.csv".
        has_name |= bool(grid.sheet) and not sheet and f"-{hyphenated(stem)}".endswith(f"-{hyphenated(grid.sheet)}")
        found.append((has_name + shared, name == scene.focus.component, _Likest(name, grid, has_name)))
    if not found:
        return None
    likeness, _, likest = max(found, key=lambda each: each[:2])
    return likest if likeness > 0.6 else None


def _has_same_items(grid: Grid, table: Table) -> bool:
    """Whether most of the words in a column that tells the grid's rows apart are in the table's too."""
    for index, name in enumerate(grid.names):
        own = {row[index] for row in grid.rows if any(map(str.isalpha, row[index]))}
        if own and len(own) == len(grid.rows):
            return 2 * len(own & {row.get(name) for row in table.rows}) > len(own)
    return False


def _without_version(name: str) -> str:
    return _VERSION.sub("", PurePosixPath(name).stem.casefold())


def _alike(scene: Scene, file: DroppedFile, sheet: str, model: str, columns: Collection[str], wish: Wish) -> Way:
    """The kind and the size go with the design, so only the name is as wished."""
    draft, name = scene.draft(), scene.free_name("components", wish.name or _slug(file, sheet) or "table")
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
    if _TABLE_NAME in original.item.values.keys() & scene.names - {*columns, *formulas}:
        keys["defaults"] = dict(keys.get("defaults", {})) | {_TABLE_NAME: sheet or PurePosixPath(file.name).stem}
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


def _new_components(scene: Scene, file: DroppedFile, sheet: str, despite: bool, wish: Wish) -> Way:
    """With the design that the table would get by itself."""
    draft, files = scene.draft(), scene.proof.request.files()
    holder = str(scene.new_address("components", file.slug)[0])
    path = scene.folder.root / draft.add_file(scene.folder.name_from(file.base_name, holder), file.data)
    with as_if_saved({path: file.data}):
        conversion = convert(path, SourceOptions(sheet=(sheet,) if sheet else (), size=wish.size_for()), files)
    errors = [problem.message for problem in conversion.problems if problem.severity == "error"]
    # Pictures are dropped next, and have stand-ins until then.
    doubts = [message for message in errors if not message.startswith(_PICTURES_NOT_FOUND)]
    if doubts and not despite:
        raise Question("; ".join(doubts)).offering({"Review it first": _REVIEW, "Do it anyway": {"despite": True}})
    for name, font in files.borrowed.items():
        draft.add_file(scene.folder.name_from(name, holder), font.read_bytes())
    return _with_design(draft, scene, conversion.text, _slug(file, sheet), wish)


def _slug(file: DroppedFile, sheet: str) -> str:
    """A worksheet's name says more than its workbook's."""
    return hyphenated(sheet) or file.slug


class AddReviewedTable(Intent):
    op: Literal["add-a-reviewed-table"]
    # Its size is the review's, where it was shown.
    name: Name | None = None

    def ways(self, scene: Scene) -> Iterator[Way]:
        draft, reviewed = scene.draft(), scene.dropped.reviewed
        if reviewed is None:
            raise Fault("no table has been reviewed", "drop it again")
        for path, data in reviewed.files.items():
            draft.add_file(scene.folder.name_of(path), data)
        yield _with_design(draft, scene, reviewed.design, slug_of(reviewed.name), Wish(name=self.name))


def _with_design(draft: Draft, scene: Scene, design: str, slug: str, wish: Wish) -> Way:
    name = add_design(draft, scene, design, slug or "table", wish)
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
        forget_encoding(draft, at)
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
