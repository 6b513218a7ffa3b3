"""The layout language: each element and the keys that it takes."""

import re
from typing import Annotated, Any

from pydantic import Field

from printgen.geometry import MM_PER_POINT
from printgen.problems import Fault
from printgen.spec import keys as k
from printgen.spec import quantities as q
from printgen.spec.colors import BLACK, Color, read_solid_color
from printgen.spec.expressions import Dynamic, compile_value, holds_expression
from printgen.spec.quantities import Length, Place
from printgen.spec.validation import Model
from printgen.spec.values import as_text, is_true


def _read_condition(value: Any) -> Dynamic | bool:
    if not holds_expression(value):
        return q.read_flag(value)
    if isinstance(value, str) and re.sub(r"(?s)\{\{.*?\}\}+", "", value[:5000]).strip():
        raise Fault("text outside the braces makes this always true", 'put all of it inside: "{{ a > 0 and b }}"')
    source = compile_value(value.strip() if isinstance(value, str) else value)
    return Dynamic(source.names, lambda scope: is_true(source.evaluate(scope)))


def _read_clip(value: Any) -> str:
    """Gives "", "rect", "ellipse" or path data."""
    text = as_text(value).strip()
    if text.lower() in ("rect", "ellipse", "circle"):
        return text.lower().replace("circle", "ellipse")
    return text if text[:1] in ("M", "m") else "rect" * q.read_flag(text)


def _read_swaps(value: Any, known: k.Vocabulary) -> tuple[tuple[Color, Color], ...]:
    return tuple(
        (read_solid_color(old, known.colors), read_solid_color(new, known.colors))
        for old, new in k.read_mapping(value).items()
    )


def _read_gap(value: Any) -> tuple[Length, Length]:
    return q.read_point(value if isinstance(value, list) else [value, value])


_POINT = k.list_of(k.LENGTH, 2)
_Condition = Annotated[bool, k.Read(_read_condition, {"type": "boolean"}, defers=False)]
_Points = Annotated[
    tuple[tuple[Length, Length], ...],
    k.Read(lambda v: tuple(map(q.read_point, q.read_list(v))), k.list_of(_POINT)),
]
_Dash = Annotated[tuple[float, ...], k.Read(lambda v: tuple(map(q.read_distance, q.read_list(v))), k.list_of(k.LENGTH))]
_Children = Annotated[Any, k.as_is(k.list_of({"$ref": "element"}))]
_NO_LENGTH = Length(0)


class Element(Model):
    type: k.Text
    when: _Condition = Field(True, description="Draw it only if this is true.")
    opacity: k.Fraction = Field(1.0, description="From 0, clear, to 1, solid.")
    low_ink: Annotated[str, k.choice("auto", "keep", "hide")] = Field(
        "auto", description="With --ink low: wash it out, keep it as it is, or leave it out."
    )
    preflight: k.Flag = Field(True, description="With false, small, edge-on or coarse content raises no warning.")


class Fill(Element):
    """Covers the whole face, bleed included."""

    color: k.PaintKey = Field(description="A colour or a gradient.")


class Boxed(Element):
    box: Annotated[Place | None, k.Read(q.read_place, k.list_of(k.LENGTH, 4))] = Field(
        None, description="x, y, width and height in the parent. The default is all of it."
    )
    rotate: k.Number = Field(0.0, description="Degrees clockwise about the centre of the box.")
    flip: Annotated[str, k.choice("none", "horizontal", "vertical", "both")] = Field(
        "none", description="Mirror it within its box."
    )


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

    radius: k.Extent = Field(_NO_LENGTH, description="Rounds the corners.")


class Ellipse(Filled):
    """An ellipse or circle that fills its box."""


class Line(Stroked):
    """A line through points."""

    points: _Points = Field(description="Two or more [x, y], from the corner of the box.")


class Polygon(Filled):
    """A closed shape through points, or a regular polygon or star."""

    points: _Points = Field((), description="Three or more [x, y], from the corner of the box.")
    sides: k.Whole = Field(0, description="In place of points: a regular polygon in the box, point up.")
    inner: k.Fraction = Field(0.0, description="Makes a star of `sides` points, with this inner radius.")


class Path(Filled):
    """A shape from SVG path data."""

    d: k.Text = Field(description="SVG path data, in millimetres from the corner of the box.")
    view: k.Area = Field((0, 0), description="The width and height in the path's own units, stretched to the box.")


class Text(Boxed):
    """Text, wrapped to its box."""

    text: k.Text = Field(description="What to print, with **bold**, *italic* and :icons:.")
    font: k.FontName = Field("body", description="A built-in font or one from `fonts:`.")
    size: k.FontSize = Field(Length(9 * MM_PER_POINT), description="In points.")
    min_size: k.FontSize = Field(_NO_LENGTH, description="Shrink as far as this to fit the box.")
    color: k.ColorKey = Field(BLACK, description="The colour of the letters.")
    align: Annotated[str, k.choice("start", "left", "center", "right", "justify")] = Field(
        "start", description="`start` is left, or right for right-to-left text."
    )
    valign: Annotated[str, k.choice("top", "middle", "bottom")] = Field(
        "top", description="Where the lines stand in the box."
    )
    bold: k.Flag = Field(False, description="Make all of it bold.")
    italic: k.Flag = Field(False, description="Make all of it italic.")
    line_height: k.Number = Field(1.2, description="From baseline to baseline, as a multiple of the size.")
    letter_spacing: Annotated[float, k.Read(q.read_offset, k.LENGTH)] = Field(
        0.0, description="Space added between letters."
    )
    outline: k.ColorKey = Field(None, description="The colour of a line around the letters.")
    outline_width: k.Distance = Field(0.3, description="How far the outline reaches beyond the letters.")
    wrap: k.Flag = Field(True, description="With false, lines break only where the text does.")
    markup: k.Flag = Field(True, description="With false, asterisks and colons print as they stand.")


class Image(Boxed):
    """An SVG, PNG or JPEG picture."""

    src: k.Text = Field(description="The file, relative to the file that holds the layout.")
    fit: Annotated[str, k.choice("contain", "cover", "stretch")] = Field(
        "contain", description="Show all of it, crop it to fill the box, or distort it to fill the box."
    )
    align: Annotated[str, k.choice("left", "center", "right")] = Field(
        "center", description="The side of the box that it keeps to."
    )
    valign: Annotated[str, k.choice("top", "middle", "bottom")] = Field("middle", description="Likewise, up and down.")
    recolor: Annotated[tuple[tuple[Color, Color], ...], k.Read(_read_swaps, {"type": "object"}, True)] = Field(
        (), description="Colours of an SVG to swap: {old: new}."
    )


class Container(Boxed):
    view: k.Area = Field((0, 0), description="Lay out on this width and height, then scale evenly to the box.")


class Group(Container):
    """Elements that move, turn, fade or are clipped together."""

    children: _Children = Field(description="The elements inside.")
    let: k.Names = Field({}, description="Names for the children. Each sees the ones before it.")
    clip: Annotated[str, k.Read(_read_clip, k.TEXT)] = Field(
        "", description="true, ellipse or SVG path data: hide what lies outside."
    )
    radius: k.Extent = Field(_NO_LENGTH, description="Rounds the corners of the clip.")


class Repeat(Boxed):
    """Draws its children once for each value, in a grid, a row or on the spot."""

    children: _Children = Field(description="The elements to repeat. They see `index`, from 0.")
    over: Annotated[Any, k.Read(lambda value: value, {"type": ["array", "object", "string"]})] = Field(
        None, description="A list, a mapping or the letters of a word to go through."
    )
    count: Annotated[int | None, k.Read(lambda v: q.read_whole(0 if v == "" else v), {"type": "integer"})] = Field(
        None, description="In place of `over`: go through 1 to this number."
    )
    name: k.Text = Field("each", alias="as", description="The name of the current value.")
    columns: k.Whole = Field(0, description="Cut the box into this many columns.")
    rows: k.Whole = Field(0, description="Cut the box into this many rows.")
    gap: Annotated[tuple[Length, Length], k.Read(_read_gap, k.any_of(k.LENGTH, _POINT))] = Field(
        (_NO_LENGTH, _NO_LENGTH), description="Space between cells: one length, or [across, down]."
    )
    step: Annotated[tuple[Length, Length], k.Read(q.read_point, _POINT)] = Field(
        (_NO_LENGTH, _NO_LENGTH), description="Move each pass by [x, y] from the one before."
    )


class Use(Container):
    """Draws another layout in the box."""

    layout: k.LayoutName = Field(description="The layout's name.")
    names: k.Names = Field({}, alias="with", description="Names to add to those that the layout sees.")


class PieceChoice(Model):
    component: k.ComponentName = Field(description="The component that it belongs to.")
    item: k.Whole = Field(1, description="Which item, from 1. With `where`, which of those that match.")
    where: k.Keyed = Field({}, description="Values that the item must have.")  # type: ignore[assignment]
    side: Annotated[str, k.choice("front", "back")] = Field("front", description="Which face to show.")


class Piece(PieceChoice, Boxed):
    """A picture of one of the game's pieces, scaled evenly to the box."""

    outline: k.ColorKey = Field(None, description="The colour of a line around its edge.")
    radius: k.Distance = Field(0.0, description="Rounds its corners.")


ELEMENTS: dict[str, type[Element]] = {
    model.__name__.lower(): model
    for model in (Fill, Rect, Ellipse, Line, Polygon, Path, Text, Image, Group, Repeat, Use, Piece)
}
