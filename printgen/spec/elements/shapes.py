"""The keys of fills, shapes and lines."""

from collections.abc import Callable
from typing import Annotated, Any

from printgen.spec import keys as k
from printgen.spec import quantities as q
from printgen.spec.elements.base import CELL, NO_LENGTH, POINT, Boxed, Cell, Element, read_cell
from printgen.spec.models import Field
from printgen.spec.quantities import Length


def _list_of(read: Callable[[Any], Any], form: k.Json) -> k.Read:
    return k.Read(lambda value: tuple(map(read, q.read_list(value))), k.list_of(form))


_Points = Annotated[tuple[tuple[Length, Length], ...], _list_of(q.read_point, POINT)]
_Cells = Annotated[tuple[Cell, ...], _list_of(read_cell, CELL)]
_Dash = Annotated[tuple[float, ...], _list_of(q.read_distance, k.LENGTH)]


class Fill(Element):
    """Covers the whole face, bleed included."""

    color: k.PaintKey = Field(description="A colour or a gradient.")


class Stroked(Boxed):
    stroke: k.ColorKey = Field(None, description="The colour of the line.")
    stroke_width: k.Extent = Field(Length(0.3), description="The width of the line.")
    dash: _Dash = Field((), description="Lengths of dash and space in turn.")
    cap: Annotated[str, k.choice("butt", "round", "square")] = Field("butt", description="How a line ends.")
    join: Annotated[str, k.choice("miter", "round", "bevel")] = Field("miter", description="How corners meet.")


class Filled(Stroked):
    fill: k.PaintKey = Field(None, description="A colour or a gradient for the inside.")


class Rect(Filled):
    """A rectangle that fills its box."""

    radius: k.Extent = Field(NO_LENGTH, description="Rounds the corners.")


class Ellipse(Filled):
    """An ellipse or circle that fills its box."""


class Arrowed(Stroked):
    arrow: Annotated[str, k.choice("none", "start", "end", "both")] = Field(
        "none", description="Which ends have an arrowhead."
    )
    arrow_size: k.Distance = Field(0.0, description="The length of an arrowhead. By default it follows the line.")


class Line(Arrowed):
    """A line through points."""

    points: _Points = Field((), description="Two or more [x, y], from the corner of the box.")
    cells: _Cells = Field((), description="In a repeat's overlay, in place of points: the cells that it joins.")


class Polygon(Filled):
    """A closed shape through points, or a regular polygon or star."""

    points: _Points = Field((), description="Three or more [x, y], from the corner of the box.")
    sides: k.Whole = Field(0, description="In place of points: a regular polygon in the box, point up.")
    inner: k.Fraction = Field(0.0, description="Makes a star of `sides` points, with this inner radius.")


class Path(Filled, Arrowed):
    """A shape from SVG path data."""

    d: k.Text = Field(description="SVG path data, in millimetres from the corner of the box.")
    view: k.Area = Field((0, 0), description="The width and height in the path's own units, stretched to the box.")
