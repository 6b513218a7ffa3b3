"""`printgen pull`: fetching the tables that name an address into the game's own files."""

import hashlib
import io
import tempfile
import zipfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from printgen.base.files import read_bytes
from printgen.base.limits import TABLE_BYTES
from printgen.base.problems import Fault, GameError, Location, Problem, quoted, require_sound
from printgen.base.saving import save_files
from printgen.pipeline.output.formats import mapping_in, read_record, record_bytes
from printgen.pipeline.request import Request
from printgen.publish.changes.items import ItemChange, ItemState, compare_items, renamed_columns
from printgen.publish.pulling.fetching import fetch
from printgen.publish.pulling.links import Link, links_in
from printgen.spec.tables import TableSpec, make_table, read_cells
from printgen.spec.tables.counts import read_counts
from printgen.spec.tables.grid import Cells
from printgen.spec.tables.options import EVERY_SHEET

# In the game's folder. It says what each table held when it was last pulled.
RECORD = ".printgen-pulled.json"
_FORMAT = 1
_PICTURE_FOLDERS = ("xl/media/", "Pictures/")
# `edited` is a file that has been changed here, while its sheet hasn't.
Result = Literal["new", "updated", "same", "edited"]


class Pulled(NamedTuple):
    link: Link
    result: Result
    changes: Sequence[ItemChange] = ()
    new_columns: Sequence[str] = ()
    lost_columns: Sequence[str] = ()
    # By their old names.
    renamed_columns: Mapping[str, str] = {}
    # Why updating the file would lose what it holds.
    conflict: str = ""


class _Version(NamedTuple):
    """What a table's file holds, however it was saved."""

    digest: str
    # By worksheet.
    items: dict[str, list[ItemState]]
    columns: list[str]
    # Its first row.
    opening: str


class Fetched(NamedTuple):
    """A pull of which nothing has been written yet."""

    pulled: list[Pulled]
    # The new bytes of each table that differs from its sheet and wasn't merely edited here.
    tables: dict[Path, bytes]
    record: tuple[Path, bytes]


def pull(request: Request) -> list[Pulled]:
    """Updates every linked table, or raises GameError and changes none."""
    fetched = fetch_tables(request, links_in(request.path, request.files()))
    require_sound(_conflict_error(pulled) for pulled in fetched.pulled if pulled.conflict)
    save_files(dict([*fetched.tables.items(), fetched.record]))
    return fetched.pulled


def fetch_tables(request: Request, links: Sequence[Link]) -> Fetched:
    """Raises GameError unless every one of them gives a table."""
    if not links:
        hint = "write items: {file: cards.csv, from: ADDRESS}"
        raise GameError.at(Location(request.path, 0), "no table names an address to pull from", hint)
    files = request.files()
    record = files.folder_of(request.path) / RECORD
    digests = mapping_in(read_record(record, _FORMAT), "tables")
    downloads, problems = [], []
    for link in links:
        try:
            data = fetch(link.download)
            downloads.append((link, data, _version_of(data, link.path.name, link.spec)))
        except Fault as fault:
            problems.append(_error(link, fault))
    if problems:
        raise GameError(problems)
    # The files here are read only now, so that an edit made while waiting for a server counts too.
    pulled, tables = [], {}
    for link, data, version in downloads:
        name = link.path.relative_to(files.root).as_posix()
        try:
            pulled.append(_compared(link, version, digests.get(name)))
        except Fault as fault:
            raise GameError([_error(link, fault)]) from None
        digests[name] = version.digest
        if pulled[-1].result in ("new", "updated"):
            tables[link.path] = data
    return Fetched(pulled, tables, (record, record_bytes(_FORMAT, {"tables": digests})))


def _error(link: Link, fault: Fault) -> Problem:
    return Problem.error(link.location, f"{link.path.name}: {fault.message}", fault.hint)


def _conflict_error(pulled: Pulled) -> Problem:
    hint = f"copy what you need into the sheet, then rename or delete {pulled.link.path.name} and pull again"
    return _error(pulled.link, Fault(pulled.conflict, hint))


def first_record(name: str, data: bytes) -> bytes:
    """The record for a new game, whose one table has just been fetched."""
    digest = _version_of(data, name, TableSpec(file=name)).digest
    return record_bytes(_FORMAT, {"tables": {name: digest}})


def _compared(link: Link, fetched: _Version, last_pulled: object) -> Pulled:
    if not link.path.exists():
        return Pulled(link, "new")
    try:
        own = _version_of(read_bytes(link.path, TABLE_BYTES), link.path.name, link.spec)
    except Fault as fault:
        return Pulled(link, "updated", conflict=f"the file here can't be read: {fault.message}")
    if own.digest == fetched.digest:
        return Pulled(link, "same")
    if fetched.digest == last_pulled:
        return Pulled(link, "edited")
    conflict = ""
    if last_pulled is None:
        conflict = "the file here differs from the sheet and was never pulled"
    elif own.digest != last_pulled:
        conflict = "both the file here and the sheet have changed since the last pull"
    sheets = {**fetched.items, **own.items}
    changes: list[ItemChange] = []
    renamed: dict[str, str] = {}
    for name in sheets:
        before, now = own.items.get(name, []), fetched.items.get(name, [])
        changes += compare_items(name, before, now)
        renamed |= renamed_columns(before, now)
    if not (conflict or renamed):
        _require_same_table(own, fetched, link.path.name)
    return Pulled(
        link=link,
        result="updated",
        changes=changes,
        new_columns=[name for name in fetched.columns if name not in (*own.columns, *renamed.values())],
        lost_columns=[name for name in own.columns if name not in (*fetched.columns, *renamed)],
        renamed_columns=renamed,
        conflict=conflict,
    )


def _require_same_table(own: _Version, fetched: _Version, name: str) -> None:
    """A server's apology reads as a table too, and so do another tab and a sheet that is still loading."""
    if own.columns and set(own.columns).isdisjoint(fetched.columns):
        message = f"the reply has no rows under any of this table's headings; it starts {quoted(fetched.opening)}"
        raise Fault(message, f"check the sheet and its tab; if they are right, rename {name} and pull again")


def _version_of(data: bytes, name: str, spec: TableSpec) -> _Version:
    """Raises Fault for what is no table. A workbook is compared by its cells, as each export has other bytes."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, name)
        path.write_bytes(data)
        worksheets = read_cells(path, spec.with_values({"sheet": (EVERY_SHEET,)}), set())
        if not any(cells.rows for cells in worksheets):
            raise Fault(f"the table for {quoted(name)} is empty", "check that the address names the right tab")
        items = {cells.sheet: _items_of(cells, path, spec) for cells in worksheets}
    texts = [(cells.sheet, [row.cells for row in cells.rows], sorted(cells.hidden_rows)) for cells in worksheets]
    held = texts, _pictures_in(data)
    columns = dict.fromkeys(column for states in items.values() for state in states[:1] for column in state.values)
    opening = ", ".join(map(str, next(cells for cells in worksheets if cells.rows).rows[0].cells))
    return _Version(hashlib.sha256(ascii(held).encode()).hexdigest()[:32], items, list(columns), opening)


def _pictures_in(data: bytes) -> list[int]:
    """The checksums of a workbook's own pictures."""
    if not zipfile.is_zipfile(io.BytesIO(data)):
        return []
    with zipfile.ZipFile(io.BytesIO(data)) as workbook:
        return sorted(part.CRC for part in workbook.infolist() if part.filename.startswith(_PICTURE_FOLDERS))


def _items_of(cells: Cells, path: Path, spec: TableSpec) -> list[ItemState]:
    """Nothing for a worksheet that isn't a list. A build says what is wrong with one that should be."""
    try:
        table = make_table(cells, path, spec, set(), [])
    except Fault:
        return []
    count_column = table.headings.count_column
    counts = read_counts(table.rows, count_column, []) if count_column else [None] * len(table.rows)
    states = []
    for row, count in zip(table.rows, counts, strict=True):
        values = {key: str(value) for key, value in row.items() if key != count_column}
        states.append(ItemState(row.location.line, values, 1 if count is None else count))
    return states
