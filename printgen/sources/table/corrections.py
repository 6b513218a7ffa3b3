"""The options that correct a table's reading."""

import re
from dataclasses import replace

from printgen.base.problems import CallError, Problem, quoted, suggest
from printgen.sources.options import SourceOptions
from printgen.sources.table.reading import TableReading
from printgen.spec.tables.header import column_name

# Millimetres. A piece that is given no longer a side than this is a counter.
_LARGEST_COUNTER = 35
_LETTERS = re.compile(r"([A-Z]{1,3})(?::([A-Z]{1,3}))?")


def with_options(reading: TableReading, options: SourceOptions) -> TableReading:
    changes = {name: value for name, value in options.given.items() if name in ("size", "hidden_rows", "unused_rows")}
    if options.size:
        changes["role"] = "counters" if max(options.size) <= _LARGEST_COUNTER else "cards"
    for sheet in reading.worksheets:
        if sheet.role != "none":
            # A size doesn't say whether a worksheet prints.
            still_open = {field: question for field, question in sheet.questions.items() if field == "role"}
            changed = sheet.corrected(**changes)
            reading = reading.replacing(replace(changed, questions=changed.questions | still_open))
    for role, typed in options.column:
        for name, letter in _columns_called(typed, reading):
            reading = reading.replacing(reading.worksheet(name).with_role(letter, role))
    return reading


def _columns_called(typed: str, reading: TableReading) -> list[tuple[str, str]]:
    """The worksheet and the letter of each that has this heading, or else this letter. `Cards.F` is in one sheet."""
    sheets = [sheet for sheet in reading.worksheets if sheet.role != "none"]
    if named := next((sheet for sheet in sheets if sheet.name and typed.startswith(f"{sheet.name}.")), None):
        sheets, typed = [named], typed.removeprefix(f"{named.name}.")
    entries = [(sheet, column) for sheet in sheets for column in sheet.columns]
    exact = [(sheet, column) for sheet, column in entries if column.heading == typed]
    alike = [(sheet, column) for sheet, column in entries if column_name(column.heading) == column_name(typed)]
    lettered = [(sheet, column) for sheet, column in entries if _is_among(column.letter, typed.upper())]
    if found := exact or alike or lettered:
        return [(sheet.name, column.letter) for sheet, column in found]
    hint = suggest(typed, (column.heading or column.letter for _, column in entries))
    raise CallError([Problem.error(None, f"--column: there is no filled column {quoted(typed)}", hint)])


def _is_among(letter: str, typed: str) -> bool:
    """`typed` may be a range, such as F:K."""
    if not (match := _LETTERS.fullmatch(typed)):
        return False
    first, last = match[1], match[2] or match[1]
    return (len(first), first) <= (len(letter), letter) <= (len(last), last)
