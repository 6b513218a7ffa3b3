"""Player screens."""

from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar

from printgen.base import limits, paths
from printgen.base.colors import Color
from printgen.base.geometry import Size
from printgen.base.problems import Fault
from printgen.draw.faces.marks import Net
from printgen.draw.layout.frame import Trim
from printgen.kinds.base import (
    GLUE_OVERLAP,
    Faces,
    Form,
    Kind,
    Making,
    Online,
    Sides,
    SizeKey,
    Stowed,
    Thicknesses,
    both_sides,
    front_and_back,
)
from printgen.spec import Component
from printgen.spec import keys as k
from printgen.spec.kinds import Outline
from printgen.spec.models import Field
from printgen.spec.stock import CARD

_WING_SHARE = 0.375
# Both wings fold flat over the middle.
_LAYERS = 3


class Screen(Kind):
    """A strip whose wings fold back, so that it stands and hides what a player keeps behind it."""

    usual_file = "screens"
    usual_stock = CARD
    side_keys = ("front", "back")
    continues_text = False
    starts_as: ClassVar = {"size": ["110", "70"]}
    online = Online(Form.SCREEN, layer=4)
    is_folded = True
    takes_bleed = True
    is_sleeved = False
    may_fill_sheet = False
    is_packaging = False

    size: SizeKey = Field(description="The size of the middle panel.")
    wings: k.Distance = Field(0.0, description="The width of each wing. The default is 3/8 of the middle's.")
    back: k.Text = Field("", description="The layout of the side that its owner sees.")

    def dimensions(self) -> tuple[Size, float]:
        """Those of the whole strip, which its layouts cover, and the width of a wing."""
        width, height = both_sides(self.size)
        if "wings" in self.model_fields_set and not limits.SMALLEST_PIECE <= self.wings <= width:
            hint = f"give {limits.SMALLEST_PIECE:g} to {width:g} mm, the middle's width"
            raise Fault("with those `wings` the screen can't stand and fold flat", hint)
        wing = self.wings or round(width * _WING_SHARE, 1)
        return (width + 2 * wing, height), wing

    def outline(self) -> Outline:
        return Outline("rect")

    def trims(self, component: Component) -> dict[str, Trim]:
        return front_and_back(component)

    def assemble(self, component: Component, faces: Faces, palette: Mapping[str, Color], ink: str) -> Sides:
        front, (width, height) = faces["front"], component.size
        folds = tuple(((x, 0.0), (x, height)) for x in (component.depth, width - component.depth))
        return Sides(replace(front, net=Net(paths.rect_path(front.trim), folds)), faces.get("back"), faces)

    def glue_overlap(self, component: Component) -> float | None:
        return GLUE_OVERLAP

    def stowed(self, component: Component, thicknesses: Thicknesses) -> Stowed:
        return Stowed(both_sides(self.size), _LAYERS * thicknesses.of_stock(component), lies_on_top=True)

    def making(self, component: Component) -> Making:
        return Making(tools=("tool.scorer",), steps=("make.screen",))


KIND = Screen
