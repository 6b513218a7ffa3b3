"""Items from CSV, TSV, xlsx and ods tables."""

import re
from collections.abc import Iterator, Sequence, Set
from itertools import chain, islice, zip_longest
from pathlib import Path
from typing import Any

from printgen import limits
from printgen.problems import Fault, GameError, Location, Problem, has_errors, located, quoted
from printgen.spec.files import Files, read_bytes
from printgen.spec.tables.counts import find_count_column, read_counts
from printgen.spec.tables.delimited import check_widths, read_delimited
from printgen.spec.tables.grid import MOST_ROWS, Row, Unprintable, column_letter, error_value, too_large
from printgen.spec.tables.header import COUNT_COLUMNS, column_name, find_header, name_columns
from printgen.spec.tables.options import TableSpec
from printgen.spec.tables.selection import columns_read, select_rows
from printgen.spec.validation import validate
from printgen.spec.values import BrokenCell, Map

__all__ = ["TableSpec", "read_table"]

_DELIMITED = (".csv", ".tsv", ".tab", ".txt")
_WORKBOOKS = (".xlsx", ".xlsm", ".ods")
# How zip files and Microsoft's older documents begin.
_CONTAINERS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
# A CSV file has them in its author's language.
_ERROR_VALUE = re.compile(
    r"#(N/[ABD]|NV|Н/Д)|Err:5\d\d|#[¡¿]?(REF|DIV/0|NAME|NULL|NUM|VALUE|SPILL|CALC|FIELD|ERROR|BLOCKED|BUSY"
    r"|BEZUG|WERT|ZAHL|VALEUR|NOM|NOMBRE|NUL|VALORE?|NOME|RIF|NÚM|VERW|WAARDE|NAAM|ССЫЛКА|ЗНАЧ|ИМЯ|ДЕЛ/0)[!?]"
)
# One mistake, such as the wrong column for counts, can spoil every row.
_MOST_PROBLEMS = 20


def read_table(
    value: Any, location: Location, files: Files, wanted: Set[str], problems: list[Problem]
) -> list[tuple[Map, int | None]]:
    """Each row's values, and its number of copies where the table has a column for that.

    `wanted` holds the names that the game's layouts read, which tell the headings from a title.
    """
    source = value if isinstance(value, Map) else Map.of([("file", value)], location)
    spec = validate(TableSpec, source, location, "items")
    with located(source.at("where")):
        wanted = {*wanted, *columns_read(spec.where), *COUNT_COLUMNS, column_name(spec.count_column)} - {""}
    with located(source.at("file")):
        path = files.find(spec.file, location.file)
        header, body = _read_rows(path, spec, wanted, problems)
    with located(Location(path, header.number)):
        names = name_columns(header)
        if len(names) * len(body) > limits.TABLE_CELLS:
            raise too_large(limits.TABLE_CELLS, "cells")
    problems += islice(_unnamed_columns(names, body, path), _MOST_PROBLEMS)
    rows = _named_cells(names, body, path)
    if not rows:
        raise Fault(f"{quoted(path.name)} has no rows under its headings", "add one for each item")
    _mark_broken_cells(rows)
    with located(source.at("count_column")):
        column = find_count_column(names, spec.count_column, Location(path, header.number))
    if spec.where is not None:
        with located(source.at("where")):
            rows = select_rows(rows, spec.where, source.at("where"), problems)
    if column is None:
        return [(row, None) for row in rows]
    found: list[Problem] = []
    counts = read_counts(rows, column, found)
    problems += found[:_MOST_PROBLEMS]
    for row in rows if column == "count" else ():
        del row["count"]
    return list(zip(rows, counts, strict=True))


def _read_rows(path: Path, spec: TableSpec, wanted: Set[str], problems: list[Problem]) -> tuple[Row, list[Row]]:
    """The headings, and the rows under them."""
    if path.suffix.lower() not in (*_DELIMITED, *_WORKBOOKS):
        raise Fault(f"{quoted(path.name)} isn't a kind of table that printgen reads", "save it as CSV, xlsx or ods")
    data = read_bytes(path, limits.TABLE_BYTES)
    is_workbook = path.suffix.lower() in _WORKBOOKS or data.startswith(_CONTAINERS)
    if is_workbook:
        from printgen.spec.tables.workbooks import read_worksheet

        rows = read_worksheet(data, path, spec.sheet, wanted)
    elif spec.sheet:
        raise Fault(f"{quoted(path.name)} is no workbook, so it has no worksheets", "remove `sheet`")
    else:
        rows = read_delimited(data, path, spec, wanted)
    if not rows:
        raise Fault(f"the table in {quoted(path.name)} is empty", "give it a row of headings, then the items")
    header, *body = rows[find_header(rows, wanted, spec.header_row) :]
    if len(body) > limits.PIECES or len(rows) > MOST_ROWS:
        raise too_large(limits.PIECES, "rows")
    if not is_workbook:
        found = list(islice(check_widths(header, body, path), _MOST_PROBLEMS))
        if has_errors(found):
            raise GameError(found)
        problems += found
    # Long tables repeat their headings. With one column, such a row may be a word on a card.
    return header, [row for row in body if row.cells != header.cells or len(row.cells) == 1]


def _unnamed_columns(names: Sequence[str], body: Sequence[Row], path: Path) -> Iterator[Problem]:
    unnamed = {index for index, name in enumerate(names) if not name}
    seen: set[int] = set()
    for number, cells in body:
        if unnamed or len(cells) > len(names):
            for index, cell in enumerate(cells):
                if cell and index not in seen and (index in unnamed or index >= len(names)):
                    seen.add(index)
                    message = f"column {column_letter(index)} has no heading, so {quoted(cell)} is left out"
                    yield Problem.warning(Location(path, number), message, "give the column a heading")


def _named_cells(names: Sequence[str], body: Sequence[Row], path: Path) -> list[Map]:
    rows = []
    for number, cells in body:
        row = Map(zip_longest(names, cells[: len(names)], fillvalue=""))
        row.location = Location(path, number)
        row.pop("", None)
        if any(row.values()):
            rows.append(row)
    return rows


def _mark_broken_cells(rows: Sequence[Map]) -> None:
    # Few tables have any, and looking at all the cells at once is far quicker.
    cells = list(chain.from_iterable(map(dict.values, rows)))
    if Unprintable in set(map(type, cells)) or _ERROR_VALUE.search("".join(cells)):
        for row in rows:
            for name, cell in row.items():
                if isinstance(cell, Unprintable) or _ERROR_VALUE.fullmatch(cell):
                    row[name] = _broken(cell, name, row.location)


def _broken(text: str, column: str, location: Location) -> BrokenCell:
    cause = text if isinstance(text, Unprintable) else error_value(text)
    cell = BrokenCell(text)
    cell.fault = Fault(f"row {location.line}, column {quoted(column)} {cause.reason}", cause.hint, location)
    return cell
