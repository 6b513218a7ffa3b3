"""The worksheets of an xlsx or ods workbook.

The XML is read here because workbook libraries give error cells and unsaved formulas as blanks, drop
number formats (25% becomes 0.25), or expand a sparse sheet to gigabytes.
"""

import io
import zipfile
import zlib
from collections.abc import Iterator, Sequence, Set
from contextlib import contextmanager
from pathlib import Path
from xml.parsers.expat import ExpatError

from printgen.base.problems import Fault, quoted, suggest
from printgen.spec.tables.archive import Archive, Worksheet
from printgen.spec.tables.grid import HEAD_ROWS, Cells, Grid, normalized
from printgen.spec.tables.header import evidence
from printgen.spec.tables.ods import OdsBook
from printgen.spec.tables.options import EVERY_SHEET
from printgen.spec.tables.xlsx import XlsxBook

# What zipfile and expat raise for broken bytes, and the readers for missing parts and senseless values.
_DAMAGE = (zipfile.BadZipFile, zlib.error, ExpatError, EOFError, OSError, RuntimeError)
_NONSENSE = (ArithmeticError, LookupError, ValueError)
_MOST_SEARCHED = 30


def read_worksheets(data: bytes, path: Path, names: Sequence[str], wanted: Set[str]) -> list[Cells]:
    """Those that are named, or with no names the only one that holds a table."""
    with _opened(data, path) as book:
        if list(names) == [EVERY_SHEET]:
            return _sheets_with_tables(book, path, wanted)
        if not names:
            return [_only_sheet(book, path, wanted)]
        grid = Grid()
        return [book.cells(_named_sheet(book, name, path), grid) for name in names]


def list_worksheets(data: bytes, path: Path) -> dict[str, bool]:
    """By name, whether each is hidden."""
    with _opened(data, path) as book:
        return {sheet.name: sheet.hidden for sheet in book.sheets}


@contextmanager
def _opened(data: bytes, path: Path) -> Iterator[OdsBook | XlsxBook]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as file:
            archive = Archive(file, path.name)
            yield OdsBook(archive) if archive.has("content.xml") else XlsxBook(archive)
    except Fault:
        raise
    except (*_DAMAGE, *_NONSENSE):
        raise Fault(
            f"can't read the workbook {quoted(path.name)}: it is damaged, or has a password",
            "open it in a spreadsheet program, and save it again as xlsx, ods or CSV",
        ) from None


def _named_sheet(book: OdsBook | XlsxBook, name: str, path: Path) -> Worksheet:
    for sheet in book.sheets:
        if normalized(sheet.name).strip().casefold() == normalized(name).strip().casefold():
            return sheet
    names = [sheet.name for sheet in book.sheets]
    raise Fault(f"{quoted(path.name)} has no worksheet {quoted(name)}", suggest(name, names))


def _sheets_with_tables(book: OdsBook | XlsxBook, path: Path, wanted: Set[str]) -> list[Cells]:
    """A sheet that has none of the wanted columns is taken for notes, if another has some."""
    shown = [sheet for sheet in book.sheets if not sheet.hidden]
    if len(shown) > _MOST_SEARCHED:
        raise Fault(f"{quoted(path.name)} has {len(shown):,} worksheets", "say which, with `sheet`")
    grid = Grid()
    sheets = [book.cells(sheet, grid) for sheet in shown]
    filled = [sheet for sheet in sheets if sheet.rows]
    tables = [sheet for sheet in filled if any(evidence(row, wanted) for row in sheet.rows[:HEAD_ROWS])]
    return tables or filled or [Cells([])]


def _only_sheet(book: OdsBook | XlsxBook, path: Path, wanted: Set[str]) -> Cells:
    tables = _sheets_with_tables(book, path, wanted)
    if len(tables) > 1:
        names = ", ".join(quoted(table.sheet) for table in tables[:12])
        raise Fault(
            f"{quoted(path.name)} has several worksheets: {names}",
            f'say which, as in items: {{file: {path.name}, sheet: {tables[0].sheet}}}, or sheet: "*" for all',
        )
    return tables[0]
