"""The keys that say how to read a table."""

import codecs
from typing import Annotated, Any

from printgen.base.problems import Fault, quoted
from printgen.spec import keys as k
from printgen.spec.models import Field, Model
from printgen.spec.quantities import read_whole
from printgen.spec.values import as_text

# No worksheet can have this in its name.
EVERY_SHEET = "*"
ROW_CHOICES = ("print", "skip")
SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "bar": "|"}
# Python has codecs for these, but no spreadsheet is saved in one, and some are very slow.
_NOT_FOR_FILES = ("idna", "punycode", "undefined", "unicode-escape", "raw-unicode-escape", "utf-7")


def read_encoding(value: Any) -> str:
    try:
        name = codecs.lookup(as_text(value).strip()).name
        if name not in _NOT_FOR_FILES and "a".encode(name):
            return name.removesuffix("-sig")
    except (LookupError, ValueError):
        pass
    raise Fault(f"unknown encoding {quoted(value)}", "write utf-8, utf-16, windows-1252 or shift-jis")


def _read_separator(value: Any) -> str:
    if (separator := SEPARATORS.get(text := as_text(value), text)) not in SEPARATORS.values():
        raise Fault(f"unknown separator {quoted(text)}", f"choose from {', '.join(SEPARATORS)}")
    return separator


def _read_headings(value: Any) -> tuple[str, ...]:
    headings = tuple(heading.strip() for heading in k.read_one_or_more(value))
    if not any(headings):
        raise Fault("it names no column", "write [name, cost]")
    return headings


def _read_row_number(value: Any) -> int:
    if not (number := read_whole(value)):
        raise Fault("there is no row 0", "rows count from 1, and a table needs a row of headings")
    return number


def _read_part(value: Any) -> int:
    if not (number := read_whole(value)):
        raise Fault("there is no table 0", "the top one is 1")
    return number


class TableOptions(Model):
    """How tables are read."""

    address: k.Text = Field("", alias="from", description="The address that `printgen pull` fetches the table from.")
    sheet: k.Texts = Field((), description='The worksheet, a list of them, or "*" for all.')
    encoding: Annotated[str, k.Read(read_encoding, {"type": "string"})] = Field(
        "utf-8", description="How a CSV or TSV file is encoded, such as windows-1252 or utf-16."
    )
    separator: Annotated[str, k.Read(_read_separator, {"enum": [*SEPARATORS, *SEPARATORS.values()]})] = Field(
        "", description="What stands between the cells of a CSV file, if it is found wrongly."
    )
    part: Annotated[int, k.Read(_read_part, {"type": "integer", "minimum": 1})] = Field(
        0, description="Which of several tables that stand one below another, from 1."
    )
    header_row: Annotated[int, k.Read(_read_row_number, {"type": "integer", "minimum": 1})] = Field(
        0, description="The row that holds the headings, from 1, if it is found wrongly."
    )
    headings: Annotated[tuple[str, ...], k.Read(_read_headings, k.any_of(k.TEXT, k.list_of(k.TEXT)))] = Field(
        (), description="Names for the columns of a table that has none. With `header_row`, they replace that row's."
    )
    count_column: k.Text = Field(
        "", description="The column that sets copies, or none. The default is count, qty, quantity or copies."
    )
    ignore_columns: k.Texts = Field((), description="Columns to leave out, by their headings or their letters.")
    hidden_rows: Annotated[str, k.choice(*ROW_CHOICES)] = Field(
        "print", description="Whether the rows that a workbook hides or filters out are items."
    )
    unused_rows: Annotated[str, k.choice(*ROW_CHOICES)] = Field(
        "", description="Whether totals, and rows with nothing to show, are items. The default asks when in doubt."
    )


class TableSpec(TableOptions):
    """A table with one item in each row."""

    file: k.Text = Field(description="A CSV, TSV, xlsx or ods file.")
