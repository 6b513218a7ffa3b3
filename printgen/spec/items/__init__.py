"""A component's items: gathered from lists, tables, combinations and pictures, then chosen, computed and sorted."""

from collections.abc import Mapping, Set
from typing import Any

from printgen.base import limits
from printgen.base.files import Files
from printgen.base.problems import Fault, LimitFault, Location, Problem, located, reporting
from printgen.spec.budget import budgeted
from printgen.spec.expressions import Scope
from printgen.spec.game import Item
from printgen.spec.items.checks import check_spellings, placeholder_rows
from printgen.spec.items.formulas import compute_columns, sort_names, sort_rows
from printgen.spec.items.gathering import gather_rows
from printgen.spec.items.lookups import lost_pictures
from printgen.spec.items.naming import name_rows
from printgen.spec.items.options import ItemsSpec, as_mapping
from printgen.spec.items.selection import columns_read, select_rows
from printgen.spec.kinds import ComponentSpec
from printgen.spec.quantities import read_whole
from printgen.spec.records import Headings, Origin, Record
from printgen.spec.tables.counts import read_counts
from printgen.spec.tables.grid import MOST_PROBLEMS
from printgen.spec.validation import validate
from printgen.spec.values import Map


def read_items(
    name: str,
    spec: ComponentSpec,
    location: Location,
    files: Files,
    wanted: Set[str],
    data: Map,
    problems: list[Problem],
) -> tuple[tuple[Item, ...], tuple[Item, ...]]:
    """Those that print, and those with no copies.

    `wanted` holds the names that the game's layouts read, and `data` is the game's.
    """
    try:
        usual_count = read_whole(spec.defaults.get("count", spec.count))
    except Fault as fault:
        raise Fault(f"`count`: {fault.message}", fault.hint, spec.defaults.at("count")) from None
    if spec.items is None:
        rows = gathered = [Record.of((), location)]
        formulas: Mapping[str, Any] = {}
        problems += check_spellings(name, rows, spec.defaults, wanted)
        _fill_defaults(rows, spec.defaults)
    else:
        source = as_mapping(spec.items, location)
        options = validate(ItemsSpec, source, location, "items")
        wanted = wanted | _names_read(options, source)
        with budgeted("working out its items", limits.ITEM_FORMULAS):
            gathered = gather_rows(name, source, options, files, wanted, {"data": data}, problems)
            problems += check_spellings(name, gathered, spec.defaults, wanted)
            rows = _work_out(gathered, source, options, spec.defaults, {"data": data}, problems)
        formulas = source["compute"] if options.compute else {}
    stated = _take_counts(name, rows, spec.defaults or Map(), problems)
    name_rows(rows, formulas)
    counts = {row: usual_count if count is None else count for row, count in zip(rows, stated, strict=True)}
    idle = tuple(Item(number, 0, row, row.location) for number, row in enumerate(rows, 1) if not counts[row])
    for row in placeholder_rows(name, [row for row in rows if counts[row]], wanted, problems):
        counts[row] = 0
    problems += lost_pictures(name, gathered, [row for row in rows if counts[row]], formulas, data)
    return _number(rows, list(counts.values())), idle


def _names_read(options: ItemsSpec, source: Map) -> set[str]:
    names = {name for formula in options.compute.values() for name in formula.names}
    with located(source.at("where")):
        names |= columns_read(options.where)
    with located(source.at("sort")):
        names |= sort_names(options.sort)
    return names


def _work_out(
    rows: list[Record], source: Map, options: ItemsSpec, defaults: Map, scope: Scope, problems: list[Problem]
) -> list[Record]:
    """`where` comes first if it can, as formulas may fail on the rows that it leaves out."""

    def chosen(rows: list[Record]) -> list[Record]:
        if options.where is None:
            return rows
        with located(source.at("where")):
            return select_rows(rows, options.where, source.at("where"), scope, problems)

    _fill_blanks(rows, len(defaults) + len(options.compute))
    needs_formulas = not columns_read(options.where).isdisjoint(options.compute)
    if not needs_formulas:
        rows = chosen(rows)
    _fill_defaults(rows, defaults)
    if options.compute:
        compute_columns(rows, source["compute"], scope)
    if needs_formulas:
        rows = chosen(rows)
    return sort_rows(rows, options.sort, scope, source.at("sort"))


def _fill_blanks(rows: list[Record], keys_to_come: int) -> None:
    """A key that only some items have is blank in the others."""
    keys: dict[str, Any] = {}
    for row in rows:
        keys.update(row)
    if len(rows) * (len(keys) + keys_to_come) > limits.TABLE_CELLS:
        raise LimitFault(f"its items times their keys are over the limit of {limits.TABLE_CELLS:,} values")
    for row in rows:
        if len(row) < len(keys):
            row.update((key, "") for key in keys if key not in row)


def _fill_defaults(rows: list[Record], defaults: Map) -> None:
    for key, value in defaults.items():
        origin = Origin(*defaults.at(key))
        for row in rows:
            if key != "count" and row.get(key, "") == "":
                row.add(key, value, origin)


def _take_counts(name: str, rows: list[Record], defaults: Map, problems: list[Problem]) -> list[int | None]:
    """None for an item that states no count. `count` is no value of the item, so it is taken out."""
    counts: dict[Record, int | None] = {}
    by_table: dict[Headings, list[Record]] = {}
    found: list[Problem] = []
    for number, row in enumerate(rows, 1):
        if row.headings and "count" not in row.origins:
            by_table.setdefault(row.headings, []).append(row)
        elif (count := row.pop("count", "")) != "":
            with reporting(found, _place_of_count(row), f"{name} item {number}: `count`"):
                counts[row] = read_whole(count)
    for headings, table in by_table.items():
        counts |= _take_table_counts(headings, table, defaults, found)
    for row in rows:
        row.forget_derived()
    problems += found[:MOST_PROBLEMS]
    return [counts.get(row) for row in rows]


def _place_of_count(row: Record) -> Location:
    origin = row.origin("count")
    return Location(origin.file, origin.line) if origin else row.location


def _take_table_counts(
    headings: Headings, rows: list[Record], defaults: Map, problems: list[Problem]
) -> dict[Record, int | None]:
    counts = {}
    if column := headings.count_column:
        # Only a default named `count` sets copies.
        default = Origin(*defaults.at(column))
        stated = [row for row in rows if row.origins.get(column) != default]
        stated.sort(key=lambda row: row.location.line)
        counts = dict(zip(stated, read_counts(stated, column, problems), strict=True))
    if headings.count_column == "count" or "count" not in headings.columns:
        for row in rows:
            row.pop("count", None)
    return counts


def _number(rows: list[Record], counts: list[int]) -> tuple[Item, ...]:
    """An item with no copies is left out, but the others keep their numbers."""
    total = len(counts) - counts.count(0)
    items: list[Item] = []
    for number, (row, count) in enumerate(zip(rows, counts, strict=True), 1):
        if count:
            items.append(Item(number, count, row, row.location, len(items) + 1, total))
    return tuple(items)
