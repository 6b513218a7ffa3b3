"""Rows from CSV, TSV, xlsx and ods tables."""

from collections.abc import Iterator, Sequence, Set
from itertools import islice, zip_longest
from pathlib import Path

from printgen.base import limits
from printgen.base.files import read_bytes
from printgen.base.frozen import frozen
from printgen.base.problems import Fault, Location, Problem, located, quoted
from printgen.spec.records import Column, Headings, Record
from printgen.spec.tables.counts import check_for_count_column, find_count_column
from printgen.spec.tables.delimited import check_widths, read_delimited
from printgen.spec.tables.grid import MOST_PROBLEMS, MOST_ROWS, Cells, Row, column_letter, too_large
from printgen.spec.tables.header import (
    COUNT_COLUMNS,
    column_name,
    evidence,
    find_column,
    find_header,
    name_columns,
    signs_of_an_item,
)
from printgen.spec.tables.meanings import mark_broken_cells, mark_figures
from printgen.spec.tables.options import EVERY_SHEET, TableSpec
from printgen.spec.tables.parts import rows_of_part
from printgen.spec.tables.unused import total_rows, unticked_rows

__all__ = ["TABLE_SUFFIXES", "Table", "TableSpec", "make_table", "read_cells", "read_tables"]

_WORKBOOKS = (".xlsx", ".xlsm", ".ods")
TABLE_SUFFIXES = (".csv", ".tsv", ".tab", ".txt", *_WORKBOOKS)
# How zip files and Microsoft's older documents begin.
_CONTAINERS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


@frozen
class Table:
    headings: Headings
    rows: list[Record]
    # The rows that add up others, and those that may. They are no items.
    totals: list[Record]
    doubtful_totals: list[Record]
    # Where each of a workbook's own pictures is, by the text of its cells.
    pictures: dict[str, Path]


def read_tables(path: Path, spec: TableSpec, wanted: Set[str], problems: list[Problem]) -> list[Table]:
    """The file's table, or one for each of the worksheets named.

    `wanted` holds the names that the game reads, which tell the headings from a title.
    """
    wanted = {*wanted, *COUNT_COLUMNS, column_name(spec.count_column)} - {""}
    return [make_table(cells, path, spec, wanted, problems) for cells in read_cells(path, spec, wanted)]


def read_cells(path: Path, spec: TableSpec, wanted: Set[str]) -> list[Cells]:
    if path.suffix.lower() not in TABLE_SUFFIXES:
        raise Fault(f"{quoted(path.name)} isn't a kind of table that printgen reads", "save it as CSV, xlsx or ods")
    sheets = list(filter(None, spec.sheet))
    data = read_bytes(path, limits.TABLE_BYTES)
    if path.suffix.lower() in _WORKBOOKS or data.startswith(_CONTAINERS):
        from printgen.spec.tables.workbooks import read_worksheets

        return read_worksheets(data, path, sheets, wanted)
    if sheets not in ([], [EVERY_SHEET]):
        raise Fault(f"{quoted(path.name)} is no workbook, so it has no worksheets", "remove `sheet`")
    return [Cells(read_delimited(data, path, spec, wanted))]


def make_table(cells: Cells, path: Path, spec: TableSpec, wanted: Set[str], problems: list[Problem]) -> Table:
    title = quoted(path.name)
    if cells.sheet:
        title += f" (worksheet {quoted(cells.sheet)})"
    cells = cells._replace(rows=rows_of_part(cells.rows, spec.part))
    if not cells.rows:
        raise Fault(f"the table in {title} is empty", "give it a row of headings, then the items")
    header, body = _split_at_headings(cells, path, spec, wanted, problems)
    location = Location(path, header.number)
    with located(location):
        names = name_columns(header, wanted)
        if len(names) * len(body) > limits.TABLE_CELLS:
            raise too_large(limits.TABLE_CELLS, "cells")
    ignored = {find_column(each, names) for each in spec.ignore_columns}
    names = ["" if index in ignored else name for index, name in enumerate(names)]
    columns = {name: Column(index, header.cells[index]) for index, name in enumerate(names) if name}
    count_column = find_count_column(names, spec.count_column, location)
    are_known = bool(spec.header_row or spec.headings or evidence(header, wanted))
    headings = Headings(location, cells.sheet, columns, count_column, are_known, spec.unused_rows)
    rows, totals, doubtful = _without_unused(_name_cells(names, body, headings), headings, problems)
    if not rows:
        raise Fault(f"{title} has no rows under its headings", "add one for each item")
    mark_broken_cells(rows)
    mark_figures(rows)

    # In a CSV file, a cell past the headings has been reported as shifted.
    width = limits.TABLE_COLUMNS if cells.sheet else len(header.cells)
    problems += islice(_unnamed_columns(names, ignored, body, width, path), MOST_PROBLEMS)
    if count_column is None and not spec.count_column:
        problems += check_for_count_column(headings, rows, wanted)
    if not are_known and signs_of_an_item(header, body):
        message = f"{headings.row_name(header.number)} looks like an item, but is taken for the headings"
        hint = f"add a row of headings, or give `headings`; if these are the headings, say header_row: {header.number}"
        problems.append(Problem.error(location, message, hint))
    pictures = {name: path / part for name, part in cells.pictures.items()}
    return Table(headings, rows, totals, doubtful, pictures)


def _without_unused(
    rows: list[Record], headings: Headings, problems: list[Problem]
) -> tuple[list[Record], list[Record], list[Record]]:
    """The rows that are items, the totals, and those that may be totals."""
    if headings.unused_rows == "print":
        return rows, [], []
    unticked = set(unticked_rows(rows, headings.count_column))
    rows = [row for row in rows if row not in unticked]
    sure, doubtful = total_rows(rows, headings.count_column)
    if doubtful and not headings.unused_rows:
        message = f"{headings.row_name(doubtful[0].location.line)} may be a total or an item"
        hint = "say unused_rows: skip to leave it out, or unused_rows: print if it is an item"
        problems.append(Problem.error(doubtful[0].location, message, hint))
    totals = {*sure, *doubtful}
    return [row for row in rows if row not in totals], sure, doubtful


def _split_at_headings(
    cells: Cells, path: Path, spec: TableSpec, wanted: Set[str], problems: list[Problem]
) -> tuple[Row, list[Row]]:
    if spec.headings and not spec.header_row:
        header, body = Row(0, []), cells.rows
    else:
        header, *body = cells.rows[find_header(cells.rows, wanted, spec.header_row) :]
    if len(body) > limits.PIECES or len(cells.rows) > MOST_ROWS:
        raise too_large(limits.PIECES, "rows")
    # Long tables repeat their headings. With one column, such a row may be a word on a card.
    body = [row for row in body if row.cells != header.cells or len(row.cells) == 1]
    if spec.hidden_rows == "skip":
        body = [row for row in body if row.number not in cells.hidden_rows]
    if spec.headings:
        header = Row(header.number, list(spec.headings))
    if not cells.sheet:
        problems += islice(check_widths(header, body, path), MOST_PROBLEMS)
    return header, body


def _name_cells(names: Sequence[str], body: Sequence[Row], headings: Headings) -> list[Record]:
    rows = []
    for number, cells, _ in body:
        row = Record(zip_longest(names, cells[: len(names)], fillvalue=""))
        row.location = Location(headings.location.file, number)
        row.headings = headings
        row.pop("", None)
        if any(row.values()):
            rows.append(row)
    return rows


def _unnamed_columns(
    names: Sequence[str], ignored: Set[int], body: Sequence[Row], width: int, path: Path
) -> Iterator[Problem]:
    """Advice only: no layout can read such a column, so no piece lacks it."""
    unnamed = {index for index, name in enumerate(names) if not name}
    seen = set(ignored)
    for number, cells, _ in body:
        if unnamed or len(cells) > len(names):
            for index, cell in enumerate(cells[:width]):
                if cell and index not in seen and (index in unnamed or index >= len(names)):
                    seen.add(index)
                    message = f"column {column_letter(index)} has no heading, so {quoted(cell)} is left out"
                    hint = f"give the column a heading, or say ignore_columns: {column_letter(index)}"
                    yield Problem.warning(Location(path, number), message, hint)
