"""Pages: score pads, sheets to write on, and flyers."""

from dataclasses import replace
from typing import Annotated, ClassVar

from printgen.base.geometry import Size
from printgen.base.problems import Fault, quoted
from printgen.kinds.base import Form, Making, Online, Stowed, Thicknesses, both_sides
from printgen.kinds.flat import Flat
from printgen.spec import Component
from printgen.spec import keys as k
from printgen.spec.kinds import Outline, size_key
from printgen.spec.models import Field
from printgen.spec.quantities import PAGE_SIZES, PAPERS
from printgen.spec.stock import PAPER

_SHEET_THICKNESS = 0.12
# `paper` has no lengths until the print settings are known.
_SIZE = size_key("[width, height]", (1, 2), PAGE_SIZES, also="paper")


class Page(Flat):
    """A page of a score pad, a sheet to write on, or a flyer."""

    usual_file = "pages"
    usual_stock = PAPER
    side_keys = ("front", "back")
    continues_text = False
    starts_as: ClassVar = {"size": "a6"}
    online = Online(Form.SHEET, layer=0)
    is_sleeved = True
    may_fill_sheet = True

    size: Annotated[tuple[float, ...], _SIZE] = Field(
        description="A paper's name, [width, height], or `paper` for all of the sheet that can print."
    )
    landscape: k.Flag = Field(False, description="Lay it on its side, with its long edge at the top.")
    back: k.Text = Field("", description="The layout of the back. It sees the same item as the front.")

    @property
    def takes_bleed(self) -> bool:  # type: ignore[override]
        """One that fills the sheet isn't cut out."""
        return bool(self.size)

    def dimensions(self) -> tuple[Size, float]:
        return self._turned(both_sides(self.size or PAPERS["a4"])), 0.0

    def on_paper(self, component: Component, printable: Size) -> Component:
        if self.size:
            return component
        return replace(component, size=self._turned(printable))

    def _turned(self, size: Size) -> Size:
        return (max(size), min(size)) if self.landscape else size

    def outline(self) -> Outline:
        return Outline("rect")

    def stowed(self, component: Component, thicknesses: Thicknesses) -> Stowed:
        if not self.size:
            message = f"`holds`: the size of {quoted(component.name)} changes with the paper"
            raise Fault(message, "give it a size of its own, or leave it out of the box")
        is_paper = component.stock.material == "paper"
        thickness = _SHEET_THICKNESS if is_paper else thicknesses.of_stock(component)
        return Stowed(component.size, thickness, lies_on_top=True)

    def making(self, component: Component) -> Making:
        is_pad = bool(self.size) and any(item.count > 1 for item in component.items)
        return Making(steps=("make.pad",) if is_pad else ())


KIND = Page
