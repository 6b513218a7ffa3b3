"""CSV and TSV files."""

import codecs
import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence, Set
from contextlib import suppress
from itertools import islice
from pathlib import Path

from printgen.base import limits
from printgen.base.problems import Fault, LimitFault, Location, Problem, quoted
from printgen.spec.tables.grid import HEAD_ROWS, MOST_ROWS, Row, column_letter, normalized, too_large
from printgen.spec.tables.header import evidence, find_header
from printgen.spec.tables.options import SEPARATORS, TableSpec
from printgen.spec.values import as_number

# Excel's way to name the separator.
_DIRECTIVE = re.compile(r'"?sep=([,;\t|])"?[,;\t|]*(?=\n)', re.IGNORECASE)
# Around a table that was copied from a chat or a wiki.
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
_SAMPLE_CHARACTERS = 50_000
# Rows, and cells in each.
_LEAST_WRAPPED = 3
_QUOTE_HINT = "if a cell holds the separator, put it in double quotes"


def read_delimited(data: bytes, path: Path, spec: TableSpec, wanted: Set[str]) -> list[Row]:
    text, separator = normalized(_decode(data, path, spec.encoding)), spec.separator
    if text.startswith("```"):
        text = _FENCE.sub("", text)
    if directive := _DIRECTIVE.match(text):
        text, separator = text[directive.end() :], separator or directive[1]
    if not separator:
        usual = "," if path.suffix.lower() == ".csv" else "\t"
        sample = text[:_SAMPLE_CHARACTERS]
        possible = dict.fromkeys([usual, *filter(sample.__contains__, SEPARATORS.values())])
        separator = usual
        if len(possible) > 1:
            separator = max(possible, key=lambda each: _fitness(sample, each, path, wanted, spec.header_row))
    # Spreadsheets can save a million empty rows below the last.
    if (end := text.find("\n", len(text.rstrip(f"{separator} \n")))) > 0:
        text = text[:end]
    if text.count(separator) + text.count("\n") > limits.TABLE_CELLS:
        raise too_large(limits.TABLE_CELLS, "cells")
    try:
        rows = list(islice(_rows(text, separator, path), MOST_ROWS + 1))
    except Fault:
        rows = list(islice(_rows(_requoted(text, separator), separator, path), MOST_ROWS + 1))
    return rows if spec.separator else _unwrapped(rows, path)


def _unwrapped(rows: list[Row], path: Path) -> list[Row]:
    """A spreadsheet that expected another separator opens each line as one cell, and saves that in quotes."""
    if len(rows) < _LEAST_WRAPPED or any(len(row.cells) > 1 or "\n" in row.cells[0] for row in rows):
        return rows
    first = rows[0].cells[0]
    separator = max(",;", key=first.count)
    # People type a space after a comma, and the commas of 1,000,000 part no headings.
    if first.count(separator) < _LEAST_WRAPPED - 1 or f"{separator} " in first or first[0].isdigit():
        return rows
    with suppress(Fault):
        inner = list(_rows("\n".join(row.cells[0] for row in rows), separator, path))
        if len(inner) == len(rows) and len({len(row.cells) for row in inner}) == 1:
            return [row._replace(cells=parted.cells) for row, parted in zip(rows, inner, strict=True)]
    return rows


def _decode(data: bytes, path: Path, encoding: str) -> str:
    name = quoted(path.name)
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or b"\0" in data[:4]
    block = f"{{file: {path.name}, encoding: {'utf-16' if wide else 'windows-1252'}}}"
    others = "" if wide else " (other scripts have their own, such as windows-1251, gbk, big5 or shift_jis)"
    hint = f'save it as "CSV UTF-8", or name its encoding{others}, as in {block}'
    try:
        text = data.decode(encoding).lstrip("\ufeff")
    except UnicodeError as error:
        line = len((data[: getattr(error, "start", 0)] + b".").splitlines())
        raise Fault(f"{name} isn't {encoding.upper()} text", hint, Location(path, line)) from None
    if "\0" in text:
        line = text.count("\n", 0, text.find("\0")) + 1
        raise Fault(f"{name} has a NUL byte", hint if wide else "remove it", Location(path, line))
    # Text in another encoding is all but never valid UTF-8 too, unless it has NULs or escapes.
    if encoding != "utf-8" and b"\0" not in data and b"\x1b" not in data:
        with suppress(UnicodeError):
            if data.decode() != text:
                raise Fault(f"{name} is UTF-8, and would be garbled as {encoding}", "remove `encoding`")
    return text


def _rows(text: str, separator: str, path: Path) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    number = line = 1
    try:
        for raw in reader:
            if any(cells := list(map(str.strip, raw))):
                yield Row(number, cells, line)
            number, line = number + 1, reader.line_num + 1
    except csv.Error as error:
        if "limit" in str(error):
            message = f"row {number} has a cell over the limit of {csv.field_size_limit():,} characters"
            raise LimitFault(message, "look for a quote that isn't closed", Location(path, number)) from None
        raise Fault(
            f"row {number} has a quote that isn't closed",
            'close the quote, and write a quote inside quotes as ""',
            Location(path, number),
        ) from None


def _requoted(text: str, separator: str) -> str:
    """Mends `"padded" ,` and `"Red, green".`, and `"Ahoy," he said`, which Google's TSV files leave unquoted."""

    def mend(cell: re.Match[str]) -> str:
        in_quotes, rest = cell[1], cell[2]
        if not rest.strip():
            return in_quotes
        if separator not in in_quotes and "\n" not in in_quotes:
            return '"' + cell[0].replace('"', '""') + '"'
        # After a quote that isn't closed, the next cell's opening quote seems to close it.
        opens_a_cell = in_quotes[:-1].rstrip(" ").endswith((separator, "\n")) and not rest.startswith(" ")
        if opens_a_cell or '"' in rest:
            return cell[0]
        return f'{in_quotes[:-1]}{rest}"'

    return re.sub(rf'(?<![^{separator}\n]) *+("(?:[^"]++|"")*+")([^{separator}\n]*)', mend, text)


def _fitness(sample: str, separator: str, path: Path, wanted: Set[str], stated: int) -> tuple[int, ...]:
    """The right separator shows the wanted headings, or else cuts most rows as it cuts the headings."""
    rows: list[Row] = []
    with suppress(Fault):
        rows.extend(islice(_rows(_requoted(sample, separator), separator, path), HEAD_ROWS))
    if not rows:
        return (-1,)
    header = rows[find_header(rows, wanted, 0)]
    with suppress(Fault):
        header = rows[find_header(rows, wanted, stated)]
    width = len(header.cells)
    return evidence(header, wanted), sum(len(row.cells) == width > 1 for row in rows), width


def check_widths(header: Row, body: Sequence[Row], path: Path) -> Iterator[Problem]:
    """A separator inside an unquoted cell pushes the cells after it into the wrong columns."""
    width = len(header.cells)
    long_rows = [row for row in body if len(row.cells) > width]
    if not body or (header.number and not long_rows):
        return
    # A separator at the end of every row is harmless.
    lengths = Counter(len(row.cells) for row in body)
    usual = max(sorted(lengths), key=lengths.__getitem__)
    numeric = _columns_of_numbers([row for row in body if len(row.cells) <= usual])
    # A file with no headings has no width of its own.
    for number, cells, _ in body if not header.number else ():
        if usual < len(cells) <= width and (rest := _rest_of_a_sentence(cells, len(cells) - usual, numeric)):
            message = f"row {number} has {quoted(rest)} where the others have a number, so its cells have shifted"
            yield Problem.error(Location(path, number), message, _QUOTE_HINT)
    for number, cells, _ in long_rows:
        location = Location(path, number)
        if extra := next((index for index in range(width, len(cells)) if cells[index]), 0):
            cell = f"{quoted(cells[extra])} in column {column_letter(extra)}"
            message = f"row {number} has more cells than there are headings: {cell}"
            yield Problem.error(location, message, f"{_QUOTE_HINT}; if it is a column, give it a heading")
        elif len(cells) > usual and not _ends_in_its_number(cells, numeric):
            message = f"row {number} has more separators than the others, so its cells may have shifted"
            yield Problem.error(location, message, f"{_QUOTE_HINT}; otherwise remove the last separator")


def _rest_of_a_sentence(cells: Sequence[str], extra: int, numeric: Set[int]) -> str:
    """Words that go on from the cell before, and have pushed their column's number along."""
    for index in sorted(numeric - {0}):
        goes_on = " " in cells[index - 1].strip() and cells[index].lstrip()[:1].islower()
        if goes_on and as_number(cells[index + extra]) is not None:
            return cells[index]
    return ""


def _columns_of_numbers(rows: Sequence[Row]) -> set[int]:
    filled = [(index, cell) for row in rows[:HEAD_ROWS] for index, cell in enumerate(row.cells) if cell]
    return {index for index, _ in filled} - {index for index, cell in filled if as_number(cell) is None}


def _ends_in_its_number(cells: Sequence[str], numeric: Set[int]) -> bool:
    """A shift would have pushed words there."""
    last = max(index for index, cell in enumerate(cells) if cell)
    return last in numeric and as_number(cells[last]) is not None
