"""The options that settle what a source doesn't say."""

import re
from collections.abc import Iterator
from typing import Annotated, Any

from printgen.base import limits
from printgen.base.geometry import Size
from printgen.base.problems import Fault, LimitFault, quoted
from printgen.spec import keys as k
from printgen.spec.models import Field
from printgen.spec.options import Asked, Options
from printgen.spec.quantities import PIECE_SIZES, read_choice, read_distance, read_sides, read_whole
from printgen.spec.tables.options import ROW_CHOICES, read_encoding
from printgen.spec.values import as_text

PICTURE_ROLES = ("front", "back", "sheet", "none")
COLUMN_ROLES = (
    *("title", "type", "color", "cost", "picture", "icon", "caption", "rules", "flavor", "number", "tag", "id"),
    *("detail", "front", "back", "deck", "copies", "none"),
)
_PDF_BACKS = ("none", "even", "odd", "last", "after", "fold")
_GRID = re.compile(r"([1-9][0-9]?) *[x×,] *([1-9][0-9]?)")
_PAGES = re.compile(r"([1-9][0-9]{0,5})(?: *(-) *([1-9][0-9]{0,5})?)?")

# The first and the last, from 1. None is the end of the file.
PageRange = tuple[int, int | None]


def _read_size(value: Any) -> Size:
    sides = read_sides(value, PIECE_SIZES)
    if len(sides) not in (1, 2) or min(sides) < limits.SMALLEST_PIECE:
        hint = "write poker, 63x88 or 2.5x3.5in; bare numbers are millimetres"
        raise Fault(f"{quoted(as_text(value))} isn't the size of a piece", hint)
    check_piece_size((sides[0], sides[-1]))
    return sides[0], sides[-1]


def check_piece_size(size: Size) -> None:
    if not min(size) >= limits.SMALLEST_PIECE:
        raise Fault(f"a side is under {limits.SMALLEST_PIECE:g} mm, the least that a piece can have")
    if max(size) > limits.BOARD_SIDE:
        raise LimitFault(f"a side is over the limit of {limits.BOARD_SIDE:,.0f} mm")


def _read_art_bleed(value: Any) -> float:
    if (bleed := read_distance(value)) > limits.BLEED:
        raise LimitFault(f"{quoted(value)} is over the limit of {limits.BLEED:g} mm")
    return bleed


def _read_grid(value: Any) -> tuple[int, int]:
    if not (match := _GRID.fullmatch(as_text(value).strip().lower())):
        raise Fault(f"expected columns and rows, found {quoted(as_text(value))}", "write it as 3x3")
    return int(match[1]), int(match[2])


def _read_pages(value: Any) -> tuple[PageRange, ...]:
    ranges: list[PageRange] = []
    for part in as_text(value).replace("–", "-").split(","):
        match = _PAGES.fullmatch(part.strip())
        if not match or int(match[3] or match[1]) < int(match[1]):
            raise Fault(f"can't read the pages {quoted(part.strip())}", "write 2-7, 1,3,5 or 4-, counting from 1")
        is_open = match[2] and not match[3]
        ranges.append((int(match[1]), None if is_open else int(match[3] or match[1])))
    return tuple(ranges)


def _read_pdf_backs(value: Any) -> str:
    text = as_text(value).strip().lower()
    if text[:1].isdigit():
        _read_pages(text)
        return text.replace(" ", "")
    return read_choice(text, _PDF_BACKS)


def _read_roles(value: Any, example: str) -> Iterator[tuple[str, str]]:
    texts = [f"{role}={name}" for role, name in value.items()] if isinstance(value, dict) else _texts(value)
    for text in texts:
        role, equals, name = text.partition("=")
        if not (equals and role.strip() and name.strip()):
            raise Fault(f"expected a role, = and a name, found {quoted(text)}", f"write it as {example}")
        yield role.strip().lower(), name.strip()


def _read_columns(value: Any) -> tuple[tuple[str, str], ...]:
    return tuple((read_choice(role, COLUMN_ROLES), heading) for role, heading in _read_roles(value, "copies=Amount"))


def _read_pictures(value: Any) -> tuple[tuple[str | Size, str], ...]:
    return tuple((_read_picture_role(role), pattern) for role, pattern in _read_roles(value, "back=reverse.png"))


def _read_picture_role(role: str) -> str | Size:
    if role[0].isdigit() or role in PIECE_SIZES:
        return _read_size(role)
    return read_choice(role, PICTURE_ROLES)


def _texts(value: Any) -> tuple[str, ...]:
    return k.read_one_or_more(list(value) if isinstance(value, tuple) else value)


class SourceOptions(Options):
    """Each is None or empty unless it was given. Lengths are in millimetres."""

    size: Annotated[Size | None, k.Read(_read_size, k.TEXT), Asked("SIZE", "poker")] = Field(
        None, description="For pictures, a table or a PDF: the cards' size, such as tarot or 63x88."
    )
    art_bleed: Annotated[float | None, k.Read(_read_art_bleed, k.TEXT), Asked("LENGTH")] = Field(
        None, description="For pictures or a PDF: how much bleed the art already has."
    )
    # Columns, then rows.
    grid: Annotated[tuple[int, int] | None, k.Read(_read_grid, k.TEXT), Asked("CxR")] = Field(
        None, description="For a PDF or a picture of several cards: the columns and rows of cards."
    )
    pages: Annotated[tuple[PageRange, ...] | None, k.Read(_read_pages, k.TEXT), Asked("RANGES")] = Field(
        None, description="For a PDF: the pages to take, in order, such as 2-7,9."
    )
    pdf_backs: Annotated[str | None, k.Read(_read_pdf_backs, k.TEXT), Asked("WHICH")] = Field(
        None, description="For a PDF: where the backs are: none, even, odd, last, after, fold, or pages like 8,11."
    )
    picture: Annotated[
        tuple[tuple[str | Size, str], ...], k.Read(_read_pictures, k.TEXT), Asked("ROLE=PATTERN", repeats=True)
    ] = Field((), description="For pictures: what some are: front, back, sheet, none, or pieces of a size such as 25.")
    sheet: Annotated[tuple[str, ...], k.Read(_texts, k.TEXT), Asked("NAME", repeats=True)] = Field(
        (), description="For a workbook: a worksheet that holds cards."
    )
    column: Annotated[
        tuple[tuple[str, str], ...], k.Read(_read_columns, k.TEXT), Asked("ROLE=HEADING", repeats=True)
    ] = Field((), description="For a table: what a column is for, such as copies=Amount, title=B or none=Notes.")
    header_row: Annotated[int | None, k.Read(read_whole, k.TEXT), Asked("N")] = Field(
        None, description="For a table: the row of its headings, or 0 if it has none."
    )
    encoding: Annotated[str | None, k.Read(read_encoding, k.TEXT), Asked("NAME", "utf-8")] = Field(
        None, description="For a CSV or TSV file: its encoding, such as windows-1252."
    )
    hidden_rows: Annotated[str | None, k.choice(*ROW_CHOICES)] = Field(
        None, description="For a workbook: whether rows that are hidden or filtered out are cards."
    )
    unused_rows: Annotated[str | None, k.choice(*ROW_CHOICES)] = Field(
        None, description="For a table: whether totals, and rows with nothing to show, are cards."
    )
