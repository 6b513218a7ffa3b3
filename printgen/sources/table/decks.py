"""A table's reading as decks: one for each set of worksheets that are read alike."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from printgen.base import limits
from printgen.base.frozen import frozen
from printgen.base.geometry import Size
from printgen.base.problems import Fault, LimitFault, counted, quoted
from printgen.sources.conversion import listed
from printgen.sources.table.contents import Column, Contents, TableFile, joined, own_name, read_contents
from printgen.sources.table.headings import later_headings
from printgen.sources.table.places import LONGEST_FIELD
from printgen.sources.table.reading import TableReading, Worksheet
from printgen.sources.table.rows import find_sparse
from printgen.spec.tables.counts import likely_count_column
from printgen.spec.tables.grid import Cells, column_letter
from printgen.spec.tables.header import COUNT_COLUMNS


@frozen
class Deck:
    sheets: list[str]
    is_of_counters: bool
    size: Size | None
    # Only the columns that hold something and are used.
    roles: Mapping[Column, str]
    # The table keys that its `items` needs, apart from `file` and `sheet`.
    keys: dict[str, Any]
    # If there are any, a row prints only if it has something in one of them.
    needed: Sequence[Column]
    # The workbook's own pictures.
    embedded: Mapping[str, Path]
    notes: list[str]
    # The rows that seem to hold the headings of another table, each with its worksheet.
    later_headings: Sequence[tuple[str, int]] = ()
    # Whether it is one column among others that are decks too.
    is_a_list: bool = False
    # What the file calls `sheets`, of which a deck may be only a part.
    in_file: Sequence[str] = ()

    @property
    def label(self) -> str:
        """What tells it from the table's other decks. It may be blank."""
        return self.columns[0].heading if self.is_a_list else own_name(self.sheets[0])

    @property
    def called(self) -> str:
        """In a message. It may be blank."""
        return listed([quoted(name) for name in ([self.label] if self.is_a_list else self.sheets) if name])

    @property
    def columns(self) -> list[Column]:
        """Those that print."""
        return [column for column, role in self.roles.items() if role != "copies"]


def plan_decks(reading: TableReading, file: TableFile) -> list[Deck]:
    printing = [sheet for sheet in reading.worksheets if sheet.role != "none"]
    if not printing:
        raise Fault(f"no worksheet of {quoted(file.path.name)} holds cards", "name one with --sheet")
    worksheets = file.worksheets([sheet.name for sheet in printing])
    alike: dict[str, list[Deck]] = {}
    for sheet, cells in zip(printing, worksheets, strict=True):
        for letters in _side_by_side(sheet):
            deck = _deck(sheet, letters, cells, file, reading)
            columns = [(column.name, column.term, role) for column, role in deck.roles.items()]
            needed = [column.name for column in deck.needed]
            alike.setdefault(repr((deck.is_of_counters, deck.size, deck.keys, columns, needed)), []).append(deck)
    return [_joined(decks) for decks in alike.values()]


def _side_by_side(sheet: Worksheet) -> list[list[str]]:
    """The letters of each deck's columns."""
    decks: dict[str | int, list[str]] = {}
    for entry in sheet.columns:
        if entry.role != "none":
            decks.setdefault(entry.letter if entry.role == "deck" else entry.block, []).append(entry.letter)
    return list(decks.values()) or [[]]


def _deck(sheet: Worksheet, letters: Sequence[str], cells: Cells, file: TableFile, reading: TableReading) -> Deck:
    contents = file.contents(cells, sheet.header_row)
    if given := _given_headings(sheet):
        contents = read_contents(cells, file.path, sheet.header_row, given)
    if choices := _choices(sheet, letters, contents):
        contents = read_contents(cells, file.path, sheet.header_row, given, **choices)
    roles = dict(_roles(sheet, contents))
    if set(roles.values()) <= {"copies"}:
        raise Fault(
            f"{quoted(sheet.name or file.path.name)} has only numbers of copies", "add a column of names or text"
        )
    if len(roles) > limits.PROTOTYPE_COLUMNS:
        message = f"the table is over the limit of {limits.PROTOTYPE_COLUMNS} filled columns for a card"
        raise LimitFault(message, "delete those that shouldn't print")
    keys = contents.keys | _count_key(contents, roles)
    if sheet.name in file.part_numbers:
        keys["part"] = file.part_numbers[sheet.name]
    if reading.encoding != "utf-8":
        keys["encoding"] = reading.encoding
    if reading.address:
        keys["from"] = reading.address
    sparse = find_sparse(roles)
    skipped = sorted(sparse.empty + sparse.lone) if sheet.unused_rows == "skip" else []
    if sparse.empty and not skipped:
        keys["unused_rows"] = "print"
    notes = list(_notes(sheet, contents, skipped))
    kept = {_without(column, skipped): role for column, role in roles.items()}
    needed = [column for column in kept if skipped and column.name in {each.name for each in sparse.telling}]
    kept = {column: role for column, role in kept.items() if column.filled}
    deck = Deck([sheet.name], sheet.role == "counters", sheet.size, kept, keys, needed, contents.table.pictures, notes)
    deck = replace(deck, in_file=[file.worksheet_of(sheet.name)])
    if any(entry.role == "deck" and entry.letter in letters for entry in sheet.columns):
        return replace(deck, is_a_list=True)
    if sheet.header_row and sheet.unused_rows == "skip":
        header, *body = (row for row in cells.rows if row.number >= sheet.header_row)
        deck = replace(deck, later_headings=[(sheet.name, line) for line in later_headings(header, body)])
    return deck


def _given_headings(sheet: Worksheet) -> list[str]:
    """Those that a person gave to a table without any, by the places of their columns."""
    typed = {entry.letter: entry.heading for entry in sheet.columns if entry.heading and not sheet.header_row}
    headings = [typed.get(column_letter(index), "") for index in range(limits.TABLE_COLUMNS if typed else 0)]
    while headings and not headings[-1]:
        headings.pop()
    return headings


def _roles(sheet: Worksheet, contents: Contents) -> Iterator[tuple[Column, str]]:
    """A person may have given a column another heading to print."""
    entries = {entry.letter: entry for entry in sheet.columns}
    for column in contents.columns:
        entry = entries.get(column.letter)
        if entry and entry.role == "deck":
            yield replace(column, heading=entry.heading), "title" if column.longest <= LONGEST_FIELD else "rules"
        else:
            yield (replace(column, heading=entry.heading), entry.role) if entry else (column, "detail")


def _choices(sheet: Worksheet, letters: Sequence[str], whole: Contents) -> dict[str, Any]:
    """The table keys that leave out rows and columns, as far as this worksheet needs them."""
    choices: dict[str, Any] = {}
    unwanted = {entry.letter for entry in sheet.columns if entry.letter not in letters}
    if unwanted:
        choices["ignore_columns"] = [column.name for column in whole.columns if column.letter in unwanted]
    if sheet.hidden_rows == "skip" and any(row.location.line in whole.cells.hidden_rows for row in whole.table.rows):
        choices["hidden_rows"] = "skip"
    # A total no longer adds up once rows are left out, and would be asked about.
    is_in_doubt = choices or sheet.unused_rows == "print"
    if whole.table.doubtful_totals or (whole.table.totals and is_in_doubt):
        choices["unused_rows"] = sheet.unused_rows
    return choices


def _count_key(contents: Contents, roles: Mapping[Column, str]) -> dict[str, str]:
    """Nothing, where a game file finds the same column by itself."""
    headings = contents.table.headings
    meant = [column.name for column, role in roles.items() if role == "copies"]
    found = [name for name in headings.columns if name in COUNT_COLUMNS]
    if meant == found and (found or not likely_count_column(headings, contents.table.rows)):
        return {}
    return {"count_column": meant[0] if meant else "none"}


def _without(column: Column, rows: Sequence[int]) -> Column:
    if not rows:
        return column
    skipped = set(rows)
    kept = [index for index in range(len(column.cells)) if index not in skipped]
    return replace(column, cells=[column.cells[row] for row in kept], lines=[column.lines[row] for row in kept])


def _notes(sheet: Worksheet, contents: Contents, skipped: Sequence[int]) -> Iterator[str]:
    table, cells = contents.table, contents.cells
    where = f" of {quoted(sheet.name)}" if sheet.name else ""
    if not sheet.header_row:
        yield f"The first row{where} doesn't look like headings, so it prints too; --header-row changes that."
    elif cells.rows[0].number < sheet.header_row:
        yield f"The headings are in row {sheet.header_row}{where}; what is above doesn't print."
    if totals := sorted(row.location.line for row in (*table.totals, *table.doubtful_totals)):
        yield f"Left out as a total: row {listed(totals)}{where}."
    if lines := [table.rows[row].location.line for row in skipped]:
        yield f"Left out, with next to nothing to show: row {listed(lines)}{where}."
    left_out = [entry for entry in sheet.columns if entry.role == "none"]
    for reason in dict.fromkeys(entry.known_as for entry in left_out):
        names = ", ".join(quoted(entry) for entry in left_out if entry.known_as == reason)
        yield f"Left out as {reason or 'unwanted'}: {names}{where}."
    if cells.loose_pictures:
        yield f"Left out, as they lie over no empty cell of a row: {counted(cells.loose_pictures, 'picture')}{where}."


def _joined(decks: Sequence[Deck]) -> Deck:
    if len(decks) == 1:
        return decks[0]
    roles = {}
    for columns in zip(*(deck.roles for deck in decks), strict=True):
        roles[joined(columns)] = decks[0].roles[columns[0]]
    sheets = [deck.sheets[0] for deck in decks]
    if all(column.name != "table" for column in roles):
        names = [deck.sheets[0] for deck in decks for _ in deck.columns[0].cells]
        worksheet = Column("table", "Worksheet", len(roles), names, next(iter(roles)).lines)
        roles[worksheet] = "detail" if "type" in roles.values() else "type"
    later = [row for deck in decks for row in deck.later_headings]
    notes = [note for deck in decks for note in deck.notes]
    in_file = [deck.in_file[0] for deck in decks]
    return replace(decks[0], sheets=sheets, in_file=in_file, roles=roles, notes=notes, later_headings=later)
