"""Boards."""

from typing import Annotated, Any, ClassVar

from printgen.base.geometry import Segment, Size
from printgen.base.problems import Fault, LimitFault
from printgen.kinds.base import GLUE_OVERLAP, Form, Making, Online, SizeKey, Stowed, Thicknesses, both_sides
from printgen.kinds.flat import Flat
from printgen.spec import Component
from printgen.spec import keys as k
from printgen.spec.kinds import Outline
from printgen.spec.models import Field
from printgen.spec.quantities import read_whole
from printgen.spec.stock import CARD

_MOST_PANELS = 6


def _read_panels(value: Any) -> tuple[int, int]:
    if not isinstance(value, list) or len(value) != 2:
        raise Fault("expected the panels across and down", "write [2, 1] to fold it in half, or [2, 2] in quarters")
    across, down = map(read_whole, value)
    if not (across and down):
        raise Fault("it counts panels, so each is at least 1", "write [2, 1] to fold it in half")
    if max(across, down) > _MOST_PANELS:
        raise LimitFault(f"it is over the limit of {_MOST_PANELS} panels each way")
    return across, down


class Board(Flat):
    """A board, split over sheets if it is larger than one."""

    usual_file = "board"
    usual_stock = CARD
    side_keys = ("front", "back")
    continues_text = False
    starts_as: ClassVar = {"size": ["280", "190"]}
    online = Online(Form.BOARD, layer=-4)
    takes_bleed = True
    is_sleeved = False
    may_fill_sheet = False

    size: SizeKey = Field(description="The size of the whole board.")
    overlap: k.Distance = Field(GLUE_OVERLAP, description="The width of the glue tabs.")
    back: k.Text = Field("", description="The layout of the other side.")
    folds: Annotated[tuple[int, int], k.Read(_read_panels, k.list_of({"type": "integer", "minimum": 1}, 2))] = Field(
        (1, 1), description="The panels that it folds into, across and down: [2, 2] for quarters."
    )

    def dimensions(self) -> tuple[Size, float]:
        return both_sides(self.size), 0.0

    def outline(self) -> Outline:
        return Outline("rect")

    def glue_overlap(self, component: Component) -> float | None:
        return self.overlap

    def creases(self, component: Component) -> list[Segment]:
        (width, height), (across, down) = component.size, self.folds
        xs = [width * step / across for step in range(1, across)]
        ys = [height * step / down for step in range(1, down)]
        upright = [((x, 0.0), (x, height)) for x in xs]
        level = [((0.0, y), (width, y)) for y in ys]
        return upright + level

    def stowed(self, component: Component, thicknesses: Thicknesses) -> Stowed:
        (width, height), (across, down) = component.size, self.folds
        panels = across * down
        return Stowed((width / across, height / down), panels * thicknesses.tile, lies_on_top=panels > 1)

    def making(self, component: Component) -> Making:
        """Whether it has parts to glue together depends on the paper, so the guide adds that step."""
        if max(self.folds) == 1:
            return Making()
        step = "make.board.zigzag" if min(self.folds) == 1 else "make.board.grid"
        return Making(tools=("tool.scorer", "tool.tape"), steps=(step,))


KIND = Board
