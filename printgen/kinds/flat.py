"""What the kinds that are cut out flat have in common."""

import math
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated, Any

from printgen.base.colors import Color
from printgen.base.geometry import Size
from printgen.base.problems import Fault
from printgen.draw.layout.frame import Trim
from printgen.kinds.base import Faces, Kind, Sides, SizeKey, both_sides, front_and_back
from printgen.spec import Component
from printgen.spec import keys as k
from printgen.spec.kinds import Outline
from printgen.spec.models import Field
from printgen.spec.products import named_product
from printgen.spec.quantities import read_choice
from printgen.spec.values import Map, as_text

_SHAPES = ("rect", "circle", "hex")


def _read_shape(value: Any) -> str | k.DrawnPath:
    if isinstance(value, Map):
        return k.read_drawn_path(value)
    if as_text(value).strip().lower() == "path" or re.match(r"\s*[Mm]\s*[-.\d]", as_text(value)):
        raise Fault("a path goes in a key of its own", 'write shape: {path: "M0 0 H40 L20 30 Z"}')
    return read_choice(value, _SHAPES)


_ShapeKey = Annotated[str | k.DrawnPath, k.Read(_read_shape, k.any_of({"enum": list(_SHAPES)}, k.DRAWN_PATH))]


class Flat(Kind):
    """A piece with a front and perhaps a back, and nothing to fold."""

    is_folded = False
    is_packaging = False

    def trims(self, component: Component) -> dict[str, Trim]:
        return front_and_back(component)

    def assemble(self, component: Component, faces: Faces, palette: Mapping[str, Color], ink: str) -> Sides:
        return Sides(faces["front"], faces.get("back"), {})


class Shaped(Flat):
    """A flat piece of any outline."""

    side_keys = ("front", "back")
    takes_bleed = True
    is_sleeved = True
    may_fill_sheet = False

    size: SizeKey = Field(description="A named size, [width, height], or one length for a square, circle or hex.")
    shape: _ShapeKey = Field("rect", description="The outline to cut: a name, or a path.")
    radius: k.Distance = Field(0.0, description="Rounds the corners of a rect.")
    back: k.Text = Field("", description="The layout of the back. It sees the same item as the front.")

    @classmethod
    def before_reading(cls, source: Mapping[str, Any]) -> Mapping[str, Any]:
        """A size such as tgc:SmallCircleChit also gives the shape."""
        # An unknown product is reported at `size`.
        with suppress(Fault):
            if product := named_product(source.get("size")):
                return {"shape": product.shape, **source}
        return source

    def dimensions(self) -> tuple[Size, float]:
        if self.shape == "hex" and len(self.size) == 1:
            # One length is a regular hexagon's width across its flats.
            return (self.size[0], self.size[0] * (2 / math.sqrt(3))), 0.0
        return both_sides(self.size), 0.0

    def outline(self) -> Outline:
        if self.radius and self.shape != "rect":
            raise Fault("`radius` rounds only the corners of a rect", "leave out `radius` or `shape`")
        if self.radius:
            return Outline("rounded", radius=self.radius)
        if isinstance(self.shape, k.DrawnPath):
            size, _ = self.dimensions()
            view = self.shape.view if any(self.shape.view) else size
            return Outline("path", path=self.shape._replace(view=view))
        return Outline(self.shape)
