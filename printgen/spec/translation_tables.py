"""The `translations:` section, and the tables that it names."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from printgen.base.files import Files, as_stored, system_name
from printgen.base.problems import Fault, Location, Problem, located, quoted
from printgen.spec.books import RulesSpec
from printgen.spec.editions import Edition
from printgen.spec.schema import read_language
from printgen.spec.tables import TableSpec, read_tables
from printgen.spec.translations import Entry, table_key
from printgen.spec.validation import validate
from printgen.spec.values import BrokenCell, Map, long_form

COLUMNS = ("source", "translation")
# A spreadsheet takes a cell that starts with one of these for a formula, unless an apostrophe comes first.
FORMULA_STARTS = ("=", "+", "-", "@")
_USUAL_FOLDER = "lang"


def unlisted_tables(source: Map) -> dict[str, tuple[TableSpec, Location]]:
    """Any lang/CODE.csv beside the game file, by language."""
    tables = {}
    for path in sorted(source.location.file.parent.glob(f"{_USUAL_FOLDER}/*.csv")):
        # Any other table may lie there too.
        with suppress(Fault):
            tables[read_language(path.stem)] = _usual_table(source, path.stem)
    return tables


def languages_of(source: Map) -> dict[str, tuple[TableSpec, Location]]:
    """Each language's table: those that `translations` names, and the `unlisted_tables`."""
    tables = unlisted_tables(source)
    listed = source.get("translations")
    if not isinstance(listed, Map):
        return tables
    for code, name in listed.items():
        with located(listed.at(code)):
            tables[read_language(code, "`translations`: ")] = _table_spec(name, listed.at(code)), listed.at(code)
    return tables


def table_of(source: Map, language: str) -> tuple[TableSpec, Location]:
    """The language's table, which needn't exist yet, and where it is named."""
    return languages_of(source).get(language) or _usual_table(source, language)


def _usual_table(source: Map, stem: str) -> tuple[TableSpec, Location]:
    return _table_spec(f"{_USUAL_FOLDER}/{stem}.csv", source.location), source.location


def _table_spec(entry: Any, location: Location) -> TableSpec:
    """Every row is a text, though it may say Total, and no column counts copies."""
    keys = {"count_column": "none", "unused_rows": "print", **long_form(entry, "file", location)}
    return validate(TableSpec, keys, location, "translations")


def read_table(source: Map, edition: Edition, files: Files, problems: list[Problem]) -> tuple[Path, dict[str, Entry]]:
    """Where the edition's translation is, or would be, and what it holds."""
    language = edition.lang
    spec, location = table_of(source, language)
    name = spec.file
    path = _beside(location, name)
    with located(location):
        # `find` refuses a place outside the game's folder, where no table may be started either.
        if os.path.lexists(path) or not Path(os.path.realpath(path)).is_relative_to(files.root):
            return path, _read_entries(files.find(name, location.file), spec, problems)
        if edition.needs_table:
            raise Fault(f"there is no translation {quoted(name)}", f"start it with: printgen translate {language}")
    return path, {}


def translated_name(file: str, language: str) -> str:
    """rules.de.md for rules.md."""
    stem, dot, suffix = file.rpartition(".")
    return f"{stem}.{language}.{suffix}" if dot else f"{file}.{language}"


def translated_rules(rules: RulesSpec, location: Location, language: str, problems: list[Problem]) -> RulesSpec:
    """With rules.de.md for rules.md, where that exists."""
    name = translated_name(rules.file, language)
    if os.path.lexists(_beside(location, name)):
        return rules.with_values({"file": name})
    hint = f"write {name}; to keep it as it is, copy it there"
    problems.append(Problem.error(location, f"{quoted(rules.file)} isn't translated into {language}", hint))
    return rules


def _beside(location: Location, name: str) -> Path:
    return as_stored(location.file.parent / system_name(name.replace("\\", "/")))


def _read_entries(path: Path, spec: TableSpec, problems: list[Problem]) -> dict[str, Entry]:
    table, *others = read_tables(path, spec, set(COLUMNS), problems)
    if others:
        raise Fault("a translation is one worksheet", "name it with `sheet`")
    for column in COLUMNS:
        if column not in table.headings.columns:
            hint = "a translation's headings are source and translation"
            raise Fault(f"{quoted(path.name)} has no column {quoted(column)}", hint, table.headings.location)
    entries: dict[str, Entry] = {}
    for row in table.rows:
        if isinstance(row["translation"], BrokenCell):
            problems.append(row["translation"].fault.at(row.location))
        elif row["source"] and row["translation"]:
            entry = Entry(as_typed(row["translation"]), row.location)
            first = entries.setdefault(table_key(as_typed(row["source"])), entry)
            if first.translation != entry.translation:
                message = f"{quoted(row['source'])} is translated twice, in two ways"
                problems.append(Problem.error(row.location, message, f"keep one; the other is at {first.location}"))
    return entries


def inert(cell: str) -> str:
    """With an apostrophe, if a spreadsheet would take it for a formula."""
    return f"'{cell}" if cell.startswith(FORMULA_STARTS) else cell


def as_cell(text: str) -> str:
    """The cell from which `as_typed` gives that text back whole."""
    return f"'{text}" if text.lstrip("'").startswith(FORMULA_STARTS) else text


def as_typed(cell: str) -> str:
    """Without the apostrophe that kept it from being a formula."""
    return cell[1:] if cell.startswith("'") and cell.lstrip("'").startswith(FORMULA_STARTS) else str(cell)
