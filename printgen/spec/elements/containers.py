"""The keys of elements that hold or show others."""

from typing import Annotated, Any

from printgen.base.geometry import Point
from printgen.spec import keys as k
from printgen.spec import quantities as q
from printgen.spec.elements.base import NO_LENGTH, POINT, Boxed
from printgen.spec.models import Field, Model
from printgen.spec.values import Map, as_text


def _read_clip(value: Any) -> str:
    """Gives "", "rect", "ellipse" or path data."""
    text = as_text(value).strip()
    if text.lower() in ("rect", "ellipse", "circle"):
        return text.lower().replace("circle", "ellipse")
    if text[:1] in ("M", "m"):
        return text
    return "rect" if q.read_flag(text) else ""


Children = Annotated[Any, k.as_is(k.list_of({"$ref": "element"}))]


class Container(Boxed):
    view: k.Area = Field((0, 0), description="Lay out on this width and height, then scale evenly to the box.")


class Group(Container):
    """Elements that move, turn, fade or are clipped together."""

    children: Children = Field(description="The elements inside.")
    let: k.Names = Field({}, description="Names for the children. Each sees the ones before it.")
    clip: Annotated[str, k.Read(_read_clip, k.TEXT)] = Field(
        "", description="true, ellipse or SVG path data: hide what lies outside."
    )
    radius: k.Extent = Field(NO_LENGTH, description="Rounds the corners of the clip.")


class Use(Container):
    """Draws another layout in the box."""

    layout: k.LayoutName = Field(description="The layout's name.")
    names: k.Names = Field({}, alias="with", description="Names to add to those that the layout sees.")


class PieceChoice(Model):
    component: k.ComponentName = Field(description="The component that it belongs to.")
    item: k.Whole = Field(1, description="Which item, from 1. With `where`, which of those that match.")
    where: k.Keyed = Field(Map(), description="Values that the item must have.")
    side: Annotated[str, k.choice("front", "back")] = Field("front", description="Which face to show.")


class Piece(PieceChoice, Boxed):
    """A picture of one of the game's pieces, scaled evenly to the box."""

    outline: k.ColorKey = Field(None, description="The colour of a line around its edge.")
    radius: k.Distance = Field(0.0, description="Rounds its corners.")
    shadow: k.ColorKey = Field(None, description="The colour of a sharp shadow under it.")
    shadow_offset: Annotated[Point | None, k.Read(q.read_shift, POINT)] = Field(
        None, description="How far the shadow lies to the right and down. By default it follows the size."
    )
