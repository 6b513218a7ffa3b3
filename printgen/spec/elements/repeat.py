"""The keys of a repeat."""

from typing import Annotated, Any

from printgen.spec import keys as k
from printgen.spec import quantities as q
from printgen.spec.elements.base import NO_LENGTH, POINT, Boxed
from printgen.spec.elements.containers import Children
from printgen.spec.models import Field
from printgen.spec.quantities import Length

# Where a track may start, as shares of its box.
STARTS = {
    "top-left": (0.0, 0.0),
    "top": (0.5, 0.0),
    "top-right": (1.0, 0.0),
    "right": (1.0, 0.5),
    "bottom-right": (1.0, 1.0),
    "bottom": (0.5, 1.0),
    "bottom-left": (0.0, 1.0),
    "left": (0.0, 0.5),
}
_SHAPES = ("edge", "circle")


def edge_cells(columns: int, rows: int) -> int:
    return 2 * (columns + rows) - 4


def _read_along(value: Any) -> str | k.DrawnPath:
    if not isinstance(value, dict):
        return q.read_choice(value, _SHAPES) if value != "" else ""
    return k.read_drawn_path(value)


def _read_count(value: Any) -> int:
    return 0 if value == "" else q.read_whole(value)


def _read_gap(value: Any) -> tuple[Length, Length]:
    return q.read_point(value if isinstance(value, list) else [value, value])


class Repeat(Boxed):
    """Draws its children once for each value, in a grid, a row, a track or on the spot."""

    children: Children = Field(description="The elements to repeat. They see `index`, from 0.")
    over: Annotated[Any, k.Read(lambda value: value, {"type": ["array", "object", "string"]})] = Field(
        None, description="A list, a mapping or the letters of a word to go through."
    )
    count: Annotated[int | None, k.Read(_read_count, {"type": "integer"})] = Field(
        None, description="In place of `over`: go through 1 to this number."
    )
    name: k.Text = Field("each", alias="as", description="The name of the current value.")
    columns: k.Whole = Field(0, description="Cut the box into this many columns.")
    rows: k.Whole = Field(0, description="Cut the box into this many rows.")
    gap: Annotated[tuple[Length, Length], k.Read(_read_gap, k.any_of(k.LENGTH, POINT), holds="mm")] = Field(
        (NO_LENGTH, NO_LENGTH), description="Space between cells: one length, or [across, down]."
    )
    step: Annotated[tuple[Length, Length], k.Read(q.read_point, POINT)] = Field(
        (NO_LENGTH, NO_LENGTH), description="Move each pass by [x, y] from the one before."
    )
    grid: Annotated[str, k.choice("square", "hex", "hex-flat")] = Field(
        "", description="The shape of the cells. Children then see `row` and `column`, from 0."
    )
    along: Annotated[str | k.DrawnPath, k.Read(_read_along, k.any_of({"enum": list(_SHAPES)}, k.DRAWN_PATH))] = Field(
        "", description="Make a track: round the edge of the box, round a circle, or along {path: ...}."
    )
    size: Annotated[Length | None, k.Read(q.read_extent, k.LENGTH, holds="mm")] = Field(
        None, description="How wide a track is. By default its cells are as large as fits."
    )
    start: Annotated[str, k.choice(*STARTS)] = Field("", description="Where a track round an edge or a circle starts.")
    reverse: k.Flag = Field(False, description="Run a track anticlockwise, or from the end of its path.")
    overlay: Children = Field(None, description="Elements drawn once, on top. They can name a `cell`.")

    @property
    def has_cells(self) -> bool:
        """Whether it moves its passes itself."""
        return bool(self.columns or self.rows or self.grid or self.along or any(map(any, self.step)))
