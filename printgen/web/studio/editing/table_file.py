"""A CSV or TSV file that is edited in place, in its own encoding, separator, quoting and line ends."""

import codecs
import re
from collections.abc import Collection, Iterator, Mapping, Sequence, Set
from contextlib import suppress
from functools import cached_property
from itertools import islice, takewhile, zip_longest
from pathlib import Path
from typing import NamedTuple

from printgen.base.problems import Fault, quoted
from printgen.spec.tables.delimited import read_delimited
from printgen.spec.tables.grid import Row, normalized
from printgen.spec.tables.header import column_name, find_header, name_columns
from printgen.spec.tables.options import SEPARATORS, TableSpec
from printgen.spec.tables.parts import rows_of_part
from printgen.web.studio.editing.splices import Splice, newline_of, spliced, without_lines

_BY_HAND = "make this change in a spreadsheet program"


class _Cell(NamedTuple):
    start: int
    end: int


class TableFile:
    """Rows count from 0 under the headings. Each change gives a new TableFile."""

    def __init__(self, data: bytes, path: Path, spec: TableSpec, wanted: Set[str]) -> None:
        self.data, self.path = data, path
        self._spec, self._wanted = spec, wanted
        # Those that the game file must give it, and those that it gave before any change. Empty if it has its own.
        self.given_headings = self.former_headings = list(spec.headings)
        self.encoding = self.former_encoding = spec.encoding
        self.part = spec.part
        every_row = read_delimited(data, path, spec, wanted)
        self._filled_numbers = {row.number for row in every_row}
        rows = rows_of_part(every_row, spec.part)
        if not rows:
            raise Fault(f"the table in {quoted(path.name)} is empty", "give it a row of headings")
        if spec.headings and not spec.header_row:
            # It has no row of headings, so its first row shows how it is written.
            self._first, self._filled = rows[0], rows
        else:
            self._first, *self._filled = rows[find_header(rows, wanted, spec.header_row) :]
        self.headings = list(spec.headings) or self._first.cells
        self.names = name_columns(Row(self._first.number, self.headings), wanted)

    @cached_property
    def rows(self) -> list[Row]:
        """With the blank ones between, so that a row that has been cleared keeps its place."""
        if not self._filled:
            return []
        rows = {row.number: row for row in self._filled}
        # A table that can't be edited can still be shown.
        with suppress(Fault):
            for number, record in self._layout[1].items():
                if self._first.number < number < self._filled[-1].number:
                    rows.setdefault(number, Row(number, [""] * len(record)))
        return [rows[number] for number in sorted(rows)]

    def values(self) -> list[list[str]]:
        """The cells under the headings."""
        width = len(self.names)
        return [(row.cells + [""] * width)[:width] for row in self.rows]

    def write(self, cells: Mapping[tuple[int, int], str]) -> "TableFile":
        """By row and column. Rows past the last are added."""
        expected = self.values()
        added: dict[int, list[str]] = {}
        for (row, column), text in sorted(cells.items()):
            target = expected[row] if row < len(expected) else added.setdefault(row, [""] * len(self.names))
            target[column] = normalized(text).strip()
        changes = []
        for row in sorted({row for row, _ in cells if row < len(expected)}):
            changes += self._overwrite(self.rows[row], 0, expected[row])
        new_rows = [texts for texts in added.values() if any(texts)]
        return self._changed(changes + self._append(new_rows), expected + new_rows)

    def remove_rows(self, indexes: Collection[int]) -> "TableFile":
        changes = []
        for first, last in _runs(self._checked(indexes)):
            start, end = self._record(self.rows[first])[0].start, self._record(self.rows[last])[-1].end
            changes.append(without_lines(self._text, start, end))
        return self._changed(changes, [texts for row, texts in enumerate(self.values()) if row not in indexes])

    def duplicate_rows(self, indexes: Collection[int]) -> "TableFile":
        """The copies follow the last of those rows."""
        chosen = self._checked(indexes)
        records = [self._record(self.rows[index]) for index in chosen]
        lines = [newline_of(self._text) + self._text[cells[0].start : cells[-1].end] for cells in records]
        end = records[-1][-1].end
        expected = self.values()
        expected[chosen[-1] + 1 : chosen[-1] + 1] = [expected[index] for index in chosen]
        return self._changed([Splice(end, end, "".join(lines))], expected)

    def add_column(self, heading: str) -> "TableFile":
        if self.given_headings:
            return self._with_own_headings().add_column(heading)
        column, heading = len(self.names), self._free(heading, self.names)
        changes = self._overwrite(self._first, column, [heading])
        for row in self._filled:
            record = self._record(row)
            if len(record) == column:
                changes.append(Splice(record[-1].end, record[-1].end, self._separator))
        return self._changed(changes, [(row.cells + [""] * (column + 1))[: column + 1] for row in self.rows])

    def rename_column(self, column: int, heading: str) -> "TableFile":
        heading = self._free(heading, [*self.names[:column], *self.names[column + 1 :]])
        if self.given_headings:
            return self._with_headings([], [*self.headings[:column], heading, *self.headings[column + 1 :]])
        return self._changed(self._overwrite(self._first, column, [heading]), self.values())

    def remove_column(self, column: int) -> "TableFile":
        if self.given_headings:
            return self._with_own_headings().remove_column(column)
        if len(self.names) == 1:
            raise Fault("that is the table's only column", "add another first")
        changes = []
        for record in map(self._record, (self._first, *self.rows)):
            if column + 1 < len(record):
                changes.append(Splice(record[column].start, record[column + 1].start))
            elif column < len(record):
                changes.append(Splice(record[column - 1].end if column else record[0].start, record[column].end))
        return self._changed(changes, [texts[:column] + texts[column + 1 :] for texts in self.values()])

    def swap_columns(self, column: int) -> "TableFile":
        """With the next one."""
        if self.given_headings:
            return self._with_own_headings().swap_columns(column)
        changes = []
        for record in map(self._record, (self._first, *self.rows)):
            if pair := record[column : column + 2]:
                left, right, *_ = [*(self._text[start:end] for start, end in pair), ""]
                changes.append(Splice(pair[0].start, pair[-1].end, right + self._separator + left))
        expected = self.values()
        for texts in expected:
            texts[column], texts[column + 1] = texts[column + 1], texts[column]
        return self._changed(changes, expected)

    def _free(self, heading: str, taken: Collection[str]) -> str:
        heading = normalized(heading).strip()
        if not heading or column_name(heading) in taken:
            raise Fault(f"there is a column {quoted(heading)} already, or it is blank", "choose another heading")
        return heading

    def _with_own_headings(self) -> "TableFile":
        """The game file names columns by their places, and would misread a later copy that had the old ones."""
        if self._spec.header_row:
            pairs = zip_longest(self._first.cells, self.headings, fillvalue="")
            cells = [own if column_name(own) == column_name(given) else given for own, given in pairs]
            changes = self._overwrite(self._first, 0, cells)
        else:
            start = self._record(self._first)[0].start
            line = self._separator.join(self._spelt(heading, quote=False) for heading in self.headings)
            changes = [Splice(start, start, line + newline_of(self._text))]
        return self._with_headings(changes, [])

    def _with_headings(self, changes: Sequence[Splice], headings: Sequence[str]) -> "TableFile":
        spec = self._spec.with_values({"headings": tuple(headings)})
        return self._expecting(self._spliced(changes, spec), self.values())

    def _checked(self, indexes: Collection[int]) -> list[int]:
        if not indexes or not all(0 <= index < len(self.rows) for index in indexes):
            raise Fault(f"{self.path.name} has no such row", "reload the page")
        return sorted(set(indexes))

    def _overwrite(self, row: Row, column: int, cells: Sequence[str]) -> list[Splice]:
        record = self._record(row)
        changes = []
        for index, (start, end) in enumerate(record[column : column + len(cells)], column):
            if cells[index - column] != row.cells[index]:
                old = self._text[start:end]
                start += len(old) - len(old.lstrip(" "))
                written = self._spelt(cells[index - column], _is_quoted(old))
                changes.append(Splice(start, start + len(old.strip(" ")), written))
        beyond = ([""] * column + list(cells))[len(record) :]
        while beyond and not beyond[-1]:
            beyond.pop()
        last = record[-1]
        quote = self._quotes_all(record)
        added = "".join(self._separator + self._spelt(cell, quote) for cell in beyond)
        return [*changes, Splice(last.end, last.end, added)]

    def _append(self, rows: Sequence[Sequence[str]]) -> list[Splice]:
        last_row = self.rows[-1] if self.rows else self._first
        last = self._record(last_row)
        quote = self._quotes_all(last)
        lines = (self._separator.join(self._spelt(cell, quote) for cell in cells) for cells in rows)
        newline = newline_of(self._text[self._record(self._first)[-1].end :])
        # They take the place of any rows that have been cleared.
        numbers = (number for number in self._layout[1] if number > last_row.number)
        below = (self._layout[1][number] for number in takewhile(lambda row: row not in self._filled_numbers, numbers))
        cleared = list(islice(takewhile(lambda record: len(record) > 1, below), len(rows)))
        end = (cleared[-1] if cleared else last)[-1].end
        return [Splice(last[-1].end, end, "".join(newline + line for line in lines))]

    def _quotes_all(self, record: Sequence[_Cell]) -> bool:
        cells = (*self._record(self._first), *record)
        return all(_is_quoted(self._text[start:end]) for start, end in cells)

    def _spelt(self, cell: str, quote: bool) -> str:
        if quote or any(sign in cell for sign in (self._separator, '"', "\n")):
            return '"' + cell.replace('"', '""') + '"'
        return cell

    @cached_property
    def _codec(self) -> str:
        """One that leaves a byte order mark in the text, so that it is written back as it was."""
        encoding = self._spec.encoding
        if encoding in ("utf-16", "utf-32"):
            return encoding + ("-be" if self.data.startswith((codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)) else "-le")
        return encoding

    @cached_property
    def _text(self) -> str:
        text = self.data.decode(self._codec)
        if text.encode(self._codec) != self.data:
            raise Fault(f"saving {self.path.name} would change other cells' bytes", 'save it as "CSV UTF-8"')
        return text

    @cached_property
    def _layout(self) -> tuple[str, dict[int, list[_Cell]]]:
        """The separator that cuts the rows as the reader cut them, and the cells of each row by its number."""
        usual = "," if self.path.suffix.lower() == ".csv" else "\t"
        for separator in dict.fromkeys([self._spec.separator or usual, *SEPARATORS.values()]):
            records = dict(enumerate(_records(self._text, separator), 1))
            if all(len(records.get(row.number, ())) == len(row.cells) for row in (self._first, *self._filled)):
                return separator, records
        raise Fault(f"the quotes in {self.path.name} are too irregular to edit it here", _BY_HAND)

    @property
    def _separator(self) -> str:
        return self._layout[0]

    def _record(self, row: Row) -> list[_Cell]:
        return self._layout[1][row.number]

    def _changed(self, changes: Sequence[Splice], expected: list[list[str]]) -> "TableFile":
        """The table after the splices, if it then reads as expected."""
        return self._expecting(self._spliced(changes, self._spec), expected)

    def _spliced(self, changes: Sequence[Splice], spec: TableSpec) -> "TableFile":
        """If its encoding lacks a letter, it becomes UTF-8, with the mark by which Excel knows that."""
        text = spliced(self._text, changes)
        try:
            data = text.encode(self._codec)
        except UnicodeEncodeError as error:
            if self._codec.startswith("utf"):
                raise Fault(f"{self.path.name} can't hold {error.object[error.start]!a}", "remove it") from None
            data, spec = text.encode("utf-8-sig", "replace"), spec.with_values({"encoding": "utf-8"})
        return TableFile(data, self.path, spec, self._wanted)

    def _expecting(self, changed: "TableFile", expected: list[list[str]]) -> "TableFile":
        if list(filter(any, changed.values())) != list(filter(any, expected)):
            raise Fault(f"after that change, {self.path.name} would be read differently", _BY_HAND)
        changed.former_headings, changed.former_encoding = self.former_headings, self.former_encoding
        return changed


def _is_quoted(written: str) -> bool:
    written = written.strip(" ")
    return len(written) > 1 and written[0] == written[-1] == '"'


def _records(text: str, separator: str) -> Iterator[list[_Cell]]:
    """The cells of each record."""
    cell = re.compile(rf'(?: *+"(?:[^"]++|"")*+")?[^{re.escape(separator)}\r\n]*')
    position = len(text) - len(text.lstrip("\ufeff"))
    while position < len(text):
        cells = []
        while found := cell.match(text, position):
            cells.append(_Cell(*found.span()))
            position = found.end() + 1
            if not text.startswith(separator, found.end()):
                break
        position += text.startswith("\r\n", cells[-1].end)
        yield cells


def _runs(indexes: Sequence[int]) -> Iterator[tuple[int, int]]:
    """The first and last of each run of neighbouring numbers."""
    first = indexes[0]
    for index, following in zip(indexes, [*indexes[1:], -1], strict=True):
        if following != index + 1:
            yield first, index
            first = following
