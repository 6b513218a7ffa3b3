"""A component's items, from a list or a table."""

from collections.abc import Set

from printgen.problems import Fault, Location, Problem, quoted
from printgen.spec.files import Files
from printgen.spec.game import Item
from printgen.spec.quantities import read_whole
from printgen.spec.schema import ComponentSpec
from printgen.spec.tables import read_table
from printgen.spec.values import Map, Seq

Row = tuple[Map, int | None]


def read_items(
    name: str,
    spec: ComponentSpec,
    location: Location,
    files: Files,
    wanted: Set[str],
    problems: list[Problem],
) -> tuple[Item, ...]:
    rows: list[Row]
    if spec.items is None:
        rows = [(Map.of((), location), None)]
    elif isinstance(spec.items, Seq):
        rows = _listed(name, spec.items, problems)
    else:
        rows = read_table(spec.items, location, files, wanted, problems)
    defaults = {key: value for key, value in spec.defaults.items() if key != "count"}
    usual_count = read_whole(spec.defaults.get("count", spec.count))
    blanks = dict.fromkeys((key for values, _ in rows for key in values), "") | defaults
    items: list[Item] = []
    for values, count in rows:
        if defaults or len(values) < len(blanks):
            values.update((key, blank) for key, blank in blanks.items() if values.get(key, "") == "")
        if copies := usual_count if count is None else count:
            items.append(Item(len(items) + 1, copies, values, values.location))
    return tuple(items)


def _listed(name: str, entries: Seq, problems: list[Problem]) -> list[Row]:
    rows: list[Row] = []
    for index, entry in enumerate(entries):
        if not isinstance(entry, Map):
            message = f"{name}: an item needs keys with values, found {quoted(entry)}"
            problems.append(Problem.error(entries.at(index), message, "write - {name: Spark}"))
            continue
        values = Map.of(((key, value) for key, value in entry.items() if key != "count"), entries.at(index))
        values.lines = entry.lines
        try:
            rows.append((values, None if entry.get("count", "") == "" else read_whole(entry["count"])))
        except Fault as fault:
            problems.append(fault.at(entry.at("count"), f"{name} item {index + 1}: `count`"))
            rows.append((values, None))
    return rows
