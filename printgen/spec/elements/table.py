"""The keys of a table."""

from collections.abc import Collection, Mapping
from typing import Annotated, Any, ClassVar

from printgen.base.colors import Color
from printgen.base.problems import Fault, LimitFault, quoted
from printgen.spec import keys as k
from printgen.spec import quantities as q
from printgen.spec.elements.stack import PADDING, Padding
from printgen.spec.elements.text import Styled
from printgen.spec.models import Field
from printgen.spec.values import as_text

MOST_CELLS = 2_000
_ALIGNMENTS = ("left", "center", "right")
Rows = tuple[tuple[str, ...], ...]


def _read_rows(value: Any) -> Rows:
    """Short rows are filled up with blanks."""
    rows = _as_lists(value)
    columns = max(map(len, rows), default=0)
    _check_cells(len(rows), columns)
    return tuple((*map(as_text, row), *[""] * (columns - len(row))) for row in rows if columns)


def _check_cells(rows: int, columns: int) -> None:
    if rows * columns > MOST_CELLS:
        raise LimitFault(f"a table is over the limit of {MOST_CELLS:,} cells")


def _as_lists(value: Any) -> list[list[Any]]:
    if value == "":
        return []
    if isinstance(value, dict) and _are_mappings(value.values()):
        rows = _as_lists(list(value.values()))
        return [[key, *row] for key, row in zip(["", *value], rows, strict=False)]
    if isinstance(value, dict):
        return [[key, *_as_row(held)] for key, held in value.items()]
    if not isinstance(value, list):
        raise Fault(f"expected a list of rows, found {quoted(as_text(value))}", "write [[Acorns, Points], [1, 3]]")
    if _are_mappings(value):
        headings = list(dict.fromkeys(key for row in value for key in row))
        _check_cells(len(value) + 1, len(headings))
        return [headings, *([row.get(heading, "") for heading in headings] for row in value)]
    return list(map(_as_row, value))


def _are_mappings(rows: Collection[Any]) -> bool:
    return bool(rows) and all(isinstance(row, dict) for row in rows)


def _as_row(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _read_alignments(value: Any) -> tuple[str, ...]:
    return tuple(q.read_choice(each, _ALIGNMENTS) for each in q.read_list(value))


_ROWS = k.any_of(k.list_of({"type": ["array", "object", "string", "number"]}), {"type": "object"})


class Table(Styled):
    """Rows of text, in columns as wide as their content needs."""

    starts_as: ClassVar[Mapping[str, Any]] = {"rows": [["Cards", "Points"], ["1", "2"], ["2", "5"]]}

    rows: Annotated[Rows, k.Read(_read_rows, _ROWS)] = Field(description="A list of rows, each a list of cells.")
    header: k.Flag = Field(True, description="Whether the first row holds headings, which are bold.")
    header_fill: k.ColorKey = Field(None, description="The colour behind the headings.")
    header_color: k.ColorKey = Field(None, description="The colour of the headings. By default it suits their fill.")
    fill: k.ColorKey = Field(None, description="The colour behind all of it.")
    stripe: k.ColorKey = Field(None, description="The colour behind every second row.")
    lines: Annotated[str, k.choice("rows", "all", "none")] = Field(
        "rows", description="Lines between the rows, around every cell, or nowhere."
    )
    stroke: k.ColorKey = Field(Color(0.5, 0.5, 0.5), description="The colour of those lines.")
    stroke_width: k.Distance = Field(0.2, description="Their width.")
    padding: Annotated[Padding, PADDING] = Field(
        Padding(0.7, 1.2, 0.7, 1.2), description="Space inside each cell, written as for a stack."
    )
    align_columns: Annotated[tuple[str, ...], k.Read(_read_alignments, k.list_of({"enum": list(_ALIGNMENTS)}))] = Field(
        (), description="For each column: left, center or right. By default, numbers are centred."
    )
