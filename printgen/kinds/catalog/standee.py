"""Standees."""

from collections.abc import Mapping
from typing import ClassVar

from printgen.base import limits, paths
from printgen.base.colors import Color
from printgen.base.geometry import Box, Size
from printgen.base.problems import Fault
from printgen.draw.faces.marks import Face, Net
from printgen.draw.layout.frame import Trim
from printgen.kinds.base import (
    Faces,
    Form,
    Kind,
    Making,
    Online,
    Piece,
    Sides,
    SizeKey,
    Stowed,
    Thicknesses,
    both_sides,
    front_and_back,
    net_panel,
)
from printgen.spec import Component
from printgen.spec import keys as k
from printgen.spec.kinds import Outline
from printgen.spec.models import Field
from printgen.spec.stock import CARD

_BASE_SHARE = 0.45


class Standee(Kind):
    """A strip that folds to a triangle and stands."""

    usual_file = "pieces"
    usual_stock = CARD
    side_keys = ("front", "back", "base")
    continues_text = False
    starts_as: ClassVar = {"size": ["25", "40"]}
    online = Online(Form.FIGURE, layer=4)
    is_folded = True
    takes_bleed = True
    is_sleeved = False
    may_fill_sheet = False
    is_packaging = False

    size: SizeKey = Field(description="The size of one face.")
    back: k.Text = Field("", description="The layout of the other face. The default is the front.")
    base: k.Text = Field("", description="The layout of each base flap.")
    base_depth: k.Distance = Field(0.0, description="The length of each base flap. The default is 45% of the height.")

    def dimensions(self) -> tuple[Size, float]:
        width, height = both_sides(self.size)
        if self.base_depth and not limits.SMALLEST_PIECE <= self.base_depth < 2 * height:
            raise Fault("with that `base_depth` the standee can't stand", "make it about half the height")
        return (width, height), self.base_depth or round(height * _BASE_SHARE, 1)

    def outline(self) -> Outline:
        return Outline("rect")

    def stand_in(self, side: str) -> str:
        return "front"

    def trims(self, component: Component) -> dict[str, Trim]:
        return front_and_back(component) | {"base": Trim((component.size[0], component.depth))}

    def assemble(self, component: Component, faces: Faces, palette: Mapping[str, Color], ink: str) -> Sides:
        front = faces["front"]
        panels = {"front": front, "back": faces.get("back", front), "base": faces["base"]}
        return Sides(_net(**panels), None, panels)

    def visible_sides(self, piece: Piece) -> dict[str, Face]:
        drawn = {"back", *piece.component.sides}
        return {side: face for side, face in piece.panels.items() if side in drawn}

    def stowed(self, component: Component, thicknesses: Thicknesses) -> Stowed:
        return Stowed(component.size, component.depth)

    def making(self, component: Component) -> Making:
        return Making(tools=("tool.scorer", "tool.tape"), steps=("make.standee",))


def _net(front: Face, back: Face, base: Face) -> Face:
    """Base, back, front and base from the top down. The heads meet at the middle fold."""
    width, bleed = front.size[0], limits.BLEED
    marks, folds, y = [], [], 0.0
    for index, (face, rotation) in enumerate(((base, 180), (back, 180), (front, 0), (base, 0))):
        box = Box(0, y, *face.size)
        above = bleed if index == 0 else 0
        below = bleed if index == 3 else 0
        reach = Box(-bleed, y - above, width + 2 * bleed, box.height + above + below)
        marks.append(net_panel(face, box, rotation, reach))
        folds.append(((0.0, y), (width, y)))
        y = box.bottom
    return Face((width, y), tuple(marks), net=Net(paths.rect_path(Box(0, 0, width, y)), tuple(folds[1:])))


KIND = Standee
