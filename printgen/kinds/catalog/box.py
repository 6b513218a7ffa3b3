"""Boxes: a tuck box, or a tray with a lid."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, ClassVar

from printgen.base import limits
from printgen.base.colors import WHITE, Color
from printgen.base.geometry import Size
from printgen.base.problems import Fault, LimitFault, located, quoted, suggest
from printgen.draw.faces.ink import shape_colors
from printgen.draw.layout.frame import Trim
from printgen.kinds import kind_of
from printgen.kinds.base import GLUE_OVERLAP, Faces, Kind, Making, Piece, Section, Sides, Stowed, Thicknesses
from printgen.kinds.nets import lid_box, tuck_box
from printgen.kinds.stowage import sleeve_for, tray_for
from printgen.spec import Component
from printgen.spec import keys as k
from printgen.spec.colors import read_color
from printgen.spec.kinds import Outline, size_key
from printgen.spec.models import Field, Model
from printgen.spec.stock import CARD
from printgen.spec.values import Map

# A thinner box has no side wide enough to glue to.
_LEAST_DEPTH = 6.0
# What a box's own walls, and any lid, add to its inside.
_WALLS = 2.5


class Panels(Model):
    """Layouts for the sides of a box other than its front."""

    back: k.Text = Field("", description="The back of a tuck box, with its thumb notch, or the underside of a tray.")
    left: k.Text = Field("", description="The side to the left of the front.")
    right: k.Text = Field("", description="The side to the right of the front.")
    top: k.Text = Field("", description="The side above the front.")
    bottom: k.Text = Field("", description="The side below the front.")


class GameBox(Kind):
    """A tuck box, or a box with a lid."""

    usual_file = "box"
    usual_stock = CARD
    side_keys = ("front",)
    continues_text = False
    starts_as: ClassVar = {"size": ["65", "91", "20"]}
    online = None
    is_folded = True
    # It is cut along its printed outline, so bleed would only take room.
    takes_bleed = False
    is_sleeved = False
    may_fill_sheet = False
    is_packaging = True

    style: Annotated[str, k.choice("tuck", "lid")] = Field(
        "tuck", description="One net with flaps, or a tray and a lid."
    )
    size: Annotated[tuple[float, ...], size_key("[width, height, depth]", (3,), {})] = Field(
        (), description="The inside: [width, height, depth]."
    )
    holds: k.Texts = Field((), description="In place of size: the components that go inside.")
    card_thickness: k.Distance = Field(0.3, description="The thickness of one card, with its sleeve if any.")
    tile_thickness: k.Distance = Field(1.5, description="The thickness of one tile, counter or board on cardboard.")
    color: k.Text = Field("white", description="The colour of the flaps, and of panels without a layout.")
    panels: Panels = Field(Panels(), description="Layouts for the other sides.")

    @property
    def _has_lid(self) -> bool:
        return self.style == "lid"

    @classmethod
    def named_sides(cls, source: Map) -> dict[str, Map]:
        named = super().named_sides(source)
        if isinstance(panels := source.get("panels"), Map):
            named |= dict.fromkeys(panels, panels)
        return named

    def dimensions(self) -> tuple[Size, float]:
        """Zeros for a box that takes its size from what it holds."""
        if bool(self.size) == bool(self.holds):
            raise Fault("a box needs either `size` or `holds`", "write holds: cards, or size: [65, 90, 20]")
        width, height, depth = self.size or (0, 0, 0)
        return (width, height), depth

    def outline(self) -> Outline:
        return Outline("rect")

    def depends_on(self) -> tuple[str, ...]:
        return self.holds

    def completed(self, component: Component, others: Mapping[str, Component]) -> Component:
        """Sized to what it holds."""
        if not self.holds:
            return component
        inside_for = tray_for if self._has_lid else sleeve_for
        with located(component.source.at("holds")):
            held = [self._held(name, others) for name in self.holds]
            inside = inside_for(held, Thicknesses(self.card_thickness, self.tile_thickness))
            if max(inside) > limits.BOARD_SIDE:
                raise LimitFault(f"the box would be larger than the limit of {limits.BOARD_SIDE:,.0f} mm")
        depth = max(round(inside.depth, 2), _LEAST_DEPTH)
        return replace(component, size=(inside.width, inside.height), depth=depth)

    def _held(self, name: str, others: Mapping[str, Component]) -> Component:
        if name not in others:
            raise Fault(f"`holds`: there is no component named {quoted(name)}", suggest(name, others))
        if not (self._has_lid or kind_of(others[name]).is_sleeved):
            raise Fault(f"`holds`: a tuck box takes only flat pieces, not {quoted(name)}", "write style: lid")
        if not any(others[name].size):
            raise Fault(f"`holds`: {quoted(name)} holds this box in turn")
        return others[name]

    def trims(self, component: Component) -> dict[str, Trim]:
        panel_trims = lid_box.panel_trims if self._has_lid else tuck_box.panel_trims
        trims = panel_trims(component.size, component.depth)
        return {name: trim for name, trim in trims.items() if name in component.sides}

    def _color(self, component: Component, palette: Mapping[str, Color]) -> Color | None:
        with located(component.source.at("color")):
            return read_color(self.color, palette)

    def ground(self, component: Component, palette: Mapping[str, Color]) -> Color:
        return self._color(component, palette) or WHITE

    def assemble(self, component: Component, faces: Faces, palette: Mapping[str, Color], ink: str) -> Sides:
        ground, _ = shape_colors(self._color(component, palette), None, ink, outlined=False)
        unfolded = lid_box.unfolded if self._has_lid else tuck_box.unfolded
        return unfolded(faces, component.size, component.depth, ground)

    def sections(self, piece: Piece) -> list[Section]:
        return lid_box.sections(piece.panels) if self._has_lid else []

    def stated_size(self, component: Component) -> tuple[float, ...]:
        return *component.size, component.depth

    def glue_overlap(self, component: Component) -> float | None:
        return GLUE_OVERLAP

    def stowed(self, component: Component, thicknesses: Thicknesses) -> Stowed:
        width, height = component.size
        return Stowed((width + _WALLS, height + _WALLS), component.depth + _WALLS)

    def making(self, component: Component) -> Making:
        return Making(tools=("tool.scorer", "tool.glue"), steps=(f"make.box.{self.style}",))


KIND = GameBox
