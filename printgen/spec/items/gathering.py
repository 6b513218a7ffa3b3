"""The rows that `file`, `combine`, `pictures` and `list` give, in the order in which those keys are written."""

from collections.abc import Set
from pathlib import Path
from typing import Any

from printgen.base import limits
from printgen.base.files import Files, size_of
from printgen.base.problems import Fault, LimitFault, Location, Problem, located, quoted
from printgen.spec.expressions import Scope
from printgen.spec.items.options import ItemsSpec, table_specs
from printgen.spec.items.pictures import picture_items
from printgen.spec.records import Origin, Record
from printgen.spec.tables import Table, read_tables
from printgen.spec.tables.options import TableOptions, TableSpec
from printgen.spec.validation import key_names
from printgen.spec.values import Map, Seq

_KINDS = ("file", "combine", "pictures", "list")


def gather_rows(
    name: str, source: Map, options: ItemsSpec, files: Files, wanted: Set[str], scope: Scope, problems: list[Problem]
) -> list[Record]:
    kinds = [key for key in source if key in _KINDS]
    if not kinds:
        raise Fault("`items` needs a `file`, `combine`, `pictures` or `list`", "add one")
    for key in source:
        if key in key_names(TableOptions) and "file" not in kinds:
            raise Fault(f"`{key}` is for tables, and there is no `file`", "remove it", source.at(key))
    rows: list[Record] = []
    for kind in kinds:
        location = source.at(kind)
        with located(location):
            if kind == "file":
                rows += _from_tables(source, files, wanted, problems)
            elif kind == "combine":
                from printgen.spec.items.combine import combinations

                rows += combinations(options.combine, location, scope)
            elif kind == "pictures":
                rows += picture_items(options.pictures, location, files, problems)
            else:
                rows += _listed(name, options.list, problems)
    return rows


def _from_tables(source: Map, files: Files, wanted: Set[str], problems: list[Problem]) -> list[Record]:
    tables: list[Table] = []
    size = 0
    for spec, location in table_specs(source):
        with located(location):
            path = _find_table(spec, location, files)
            size += size_of(path)
            if tables and size > limits.TABLE_BYTES:
                raise LimitFault(f"the tables are over the limit of {limits.TABLE_BYTES // limits.MEGABYTE} MB")
            tables += read_tables(path, spec, wanted, problems)
            _check_size(tables)
    for table in tables:
        files.add_embedded(table.pictures)
    if len(tables) > 1:
        for table in tables:
            _add_table_name(table)
    return [row for table in tables for row in table.rows]


def _find_table(spec: TableSpec, location: Location, files: Files) -> Path:
    try:
        return files.find(spec.file, location.file)
    except Fault as fault:
        if spec.address and fault.message.startswith("can't find"):
            raise Fault(fault.message, "fetch it with printgen pull") from None
        raise


def _check_size(tables: list[Table]) -> None:
    rows = sum(len(table.rows) for table in tables)
    cells = sum(len(table.rows) * len(table.headings.columns) for table in tables)
    if rows > limits.PIECES or cells > limits.TABLE_CELLS:
        raise LimitFault(f"the tables are over the limit of {limits.PIECES:,} rows or {limits.TABLE_CELLS:,} cells")


def _add_table_name(table: Table) -> None:
    """So that a layout can tell the base game from an expansion."""
    headings = table.headings
    if "table" not in headings.columns:
        origin = Origin(*headings.location)
        for row in table.rows:
            row.add("table", headings.sheet or headings.location.file.stem, origin)


def _listed(name: str, entries: Any, problems: list[Problem]) -> list[Record]:
    if not isinstance(entries, Seq):
        raise Fault(f"`list`: expected a list of items, found {quoted(entries)}", "write [{name: Joker}]")
    rows = []
    for index, entry in enumerate(entries):
        if isinstance(entry, Map):
            row = Record.of(entry.items(), entries.at(index))
            row.lines = entry.lines
            rows.append(row)
        else:
            message = f"{name}: an item needs keys with values, found {quoted(entry)}"
            problems.append(Problem.error(entries.at(index), message, "write - {name: Spark}"))
    return rows
