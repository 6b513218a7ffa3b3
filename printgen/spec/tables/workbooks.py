"""One worksheet of an xlsx or ods workbook.

The XML is read here because workbook libraries give error cells and unsaved formulas as blanks, drop
number formats (25% becomes 0.25), or expand a sparse sheet to gigabytes.
"""

import io
import zipfile
import zlib
from collections.abc import Set
from pathlib import Path
from xml.parsers.expat import ExpatError

from printgen.problems import Fault, quoted, suggest
from printgen.spec.tables.archive import Archive
from printgen.spec.tables.grid import HEAD_ROWS, Grid, Row, normalized
from printgen.spec.tables.header import evidence
from printgen.spec.tables.ods import OdsBook
from printgen.spec.tables.xlsx import XlsxBook

# What zipfile and expat raise for broken bytes, and the readers for missing parts and senseless values.
_DAMAGE = (zipfile.BadZipFile, zlib.error, ExpatError, EOFError, OSError, RuntimeError)
_NONSENSE = (ArithmeticError, LookupError, ValueError)
_MOST_SEARCHED = 30


def read_worksheet(data: bytes, path: Path, name: str, wanted: Set[str]) -> list[Row]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as file:
            archive = Archive(file)
            book = OdsBook(archive) if archive.has("content.xml") else XlsxBook(archive)
            return _named_sheet(book, name, path) if name else _only_sheet(book, path, wanted)
    except Fault:
        raise
    except (*_DAMAGE, *_NONSENSE):
        raise Fault(
            f"can't read the workbook {quoted(path.name)}: it is damaged, or has a password",
            "open it in a spreadsheet program, and save it again as xlsx, ods or CSV",
        ) from None


def _named_sheet(book: OdsBook | XlsxBook, name: str, path: Path) -> list[Row]:
    for sheet in book.sheets:
        if normalized(sheet.name).strip().casefold() == normalized(name).strip().casefold():
            return book.rows(sheet, Grid())
    names = [sheet.name for sheet in book.sheets]
    raise Fault(f"{quoted(path.name)} has no worksheet {quoted(name)}", suggest(name, names))


def _only_sheet(book: OdsBook | XlsxBook, path: Path, wanted: Set[str]) -> list[Row]:
    """A sheet that has none of the wanted columns is taken for notes, if another has some."""
    grid = Grid()
    shown = [sheet for sheet in book.sheets if not sheet.hidden]
    if len(shown) > _MOST_SEARCHED:
        raise Fault(f"{quoted(path.name)} has {len(shown):,} worksheets", "say which, with `sheet`")
    filled = [rows for sheet in shown if (rows := book.rows(sheet, grid))]
    tables = [rows for rows in filled if any(evidence(row, wanted) for row in rows[:HEAD_ROWS])] or filled
    if len(tables) > 1:
        names = ", ".join(quoted(sheet.name) for sheet in shown[:12])
        raise Fault(
            f"{quoted(path.name)} has several worksheets: {names}",
            f"say which, as in items: {{file: {path.name}, sheet: {shown[0].name}}}",
        )
    return tables[0] if tables else []
