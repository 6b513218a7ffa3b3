"""The fenced blocks of a rulebook."""

from typing import Annotated, Any

from printgen.spec import keys as k
from printgen.spec.elements import PieceChoice
from printgen.spec.models import Field, Model
from printgen.spec.quantities import read_list


def _read_rows(value: Any) -> Any:
    return value if isinstance(value, dict) else read_list(value)


class TableBlock(Model):
    """A table with a row for each value of a list, or each key of a mapping."""

    over: Annotated[Any, k.Read(_read_rows, {"type": ["array", "object", "string"]})] = Field(description="The rows.")
    columns: k.Names = Field(description="Each heading, with what stands under it.")
    wide: k.Flag = Field(False, description="Span the page.")
    row_height: k.Distance = Field(0.0, description="The least height of a row, for writing in.")


class Shown(PieceChoice):
    """One piece in a row of pictures."""

    label: k.Text = Field("", description="Words under it.")


class PiecesBlock(Model):
    """A row of the game's pieces, at their relative sizes."""

    show: list[Shown] = Field(description="The pieces.")
    height: k.Distance = Field(40.0, description="The height of the tallest.")
    caption: k.Text = Field("", description="Words under the row.")
    wide: k.Flag = Field(False, description="Span the page.")


class FigureBlock(Model):
    """A picture made of layout elements."""

    size: k.Area = Field(description="Its width and height. A wide one spans the page.")
    children: Annotated[Any, k.as_is({"type": "array"})] = Field(description="The elements.")
    caption: k.Text = Field("", description="Words under it.")
    wide: k.Flag = Field(False, description="Span the page, however narrow it is.")
