"""The keys of pictures."""

import re
from collections.abc import Sequence
from typing import Annotated, Any

from printgen.base import limits
from printgen.base.colors import Color
from printgen.base.problems import Fault, LimitFault, quoted
from printgen.spec import keys as k
from printgen.spec.colors import read_color, read_solid_color
from printgen.spec.elements.base import Boxed
from printgen.spec.models import Field
from printgen.spec.quantities import Length, Place, read_distance, read_list, read_whole
from printgen.spec.values import as_number, as_text

_CLEAR = Color(0, 0, 0, 0)


def _read_swaps(value: Any, known: k.Vocabulary) -> tuple[tuple[Color, Color], ...]:
    return tuple(
        (read_solid_color(old, known.colors), read_color(new, known.colors) or _CLEAR)
        for old, new in k.read_mapping(value).items()
    )


def _is_blank(value: Any) -> bool:
    """A table's cell may be empty for most cards, and then the key isn't given."""
    return not isinstance(value, list | tuple) and not as_text(value).strip()


def _read_coordinates(value: Any, count: int) -> Sequence[Length]:
    """Shares of a picture, or its pixels. One cell can hold them all, as in `30%, 20%`."""
    if isinstance(value, str):
        value = re.findall(r"[^\s,;\[\]]+(?: ?(?:%|px))?", value)
    return [_read_coordinate(part) for part in read_list(value, count)]


def _read_coordinate(value: Any) -> Length:
    text = as_text(value).strip().lower()
    is_share = text.endswith("%")
    number = as_number(text.removesuffix("%" if is_share else "px"))
    if number is None or number < 0:
        raise Fault(f"expected a place in the picture, found {quoted(text)}", "write it as 25%, or in pixels as 300")
    return Length(0, number / 100) if is_share else Length(number)


def _read_crop(value: Any) -> Place | None:
    if _is_blank(value):
        return None
    crop = Place(*_read_coordinates(value, 4))
    if not (any(crop.width) and any(crop.height)):
        raise Fault("this leaves nothing of the picture", "give [x, y, width, height] of the part to keep")
    return crop


def _read_focus(value: Any) -> tuple[Length, Length] | None:
    if _is_blank(value):
        return None
    x, y = _read_coordinates(value, 2)
    return x, y


def _read_bleed(value: Any) -> float:
    bleed = 0.0 if _is_blank(value) else read_distance(value)
    if bleed > limits.BLEED:
        message = f"{bleed:g} mm is over the limit of {limits.BLEED:g} mm"
        raise LimitFault(message, "give a length as it prints, such as 3 or 0.125in, not pixels")
    return bleed


def _read_page(value: Any) -> int:
    return 1 if _is_blank(value) else read_whole(value)


def _coordinates(count: int) -> k.Json:
    return k.any_of(k.list_of(k.LENGTH, count), {"type": "string"})


class Image(Boxed):
    """A picture: SVG, PNG, JPEG, WebP, a page of a PDF, or an icon."""

    src: k.Text = Field(description="The file, relative to the file that holds the layout; or icon:NAME.")
    fit: Annotated[str, k.choice("contain", "cover", "stretch")] = Field(
        "contain", description="Show all of it, crop it to fill the box, or distort it to fill the box."
    )
    align: Annotated[str, k.choice("left", "center", "right")] = Field(
        "center", description="The side of the box that it keeps to."
    )
    valign: Annotated[str, k.choice("top", "middle", "bottom")] = Field("middle", description="Likewise, up and down.")
    crop: Annotated[Place | None, k.Read(_read_crop, _coordinates(4))] = Field(
        None, description="The part to use: x, y, width and height, in % of the picture or in its pixels."
    )
    focus: Annotated[tuple[Length, Length] | None, k.Read(_read_focus, _coordinates(2))] = Field(
        None, description="The point that `cover` keeps nearest the middle: x and y, in % or in pixels."
    )
    bleed: Annotated[float, k.Read(_read_bleed, k.LENGTH, holds="mm")] = Field(
        0.0, description="How much bleed the picture already has, as it prints. That much lies outside the box."
    )
    solid: k.Flag = Field(
        False, description="For a picture of a whole piece: fill in its rounded corners, and put a raster on white."
    )
    color: k.ColorKey = Field(
        None, description="A tint. Black takes it and white stays; a picture of one colour takes it all over."
    )
    recolor: Annotated[tuple[tuple[Color, Color], ...], k.Read(_read_swaps, {"type": "object"}, True)] = Field(
        (), description="Colours of an SVG to swap: {old: new}. The new one may be none."
    )
    id: k.Text = Field("", description="Draw only the part of an SVG that has this id.")
    in_place: k.Flag = Field(False, description="With `id`: draw the part where it lies in the whole picture.")
    page: Annotated[int, k.Read(_read_page, {"type": "integer", "minimum": 1})] = Field(
        1, description="The page of a PDF, counting from 1."
    )
