"""Print settings: each is a key of `print:`, a flag, a Python keyword and a field of the studio."""

from typing import Annotated, Any

from printgen.base.geometry import Point, Size, describe_size
from printgen.base.problems import Fault
from printgen.spec import keys as k
from printgen.spec.models import Field
from printgen.spec.options import Asked, Options
from printgen.spec.quantities import PAPERS, SMALLEST_PAPER, read_shift, size_reader
from printgen.spec.stock import read_bleed

_LENGTH = Asked("LENGTH")
_LARGEST_PAPER = 5000.0
_LARGEST_OFFSET = 25.0


def read_paper(value: Any) -> Size:
    width, height = sorted(size_reader(PAPERS, SMALLEST_PAPER)(value))
    if height > _LARGEST_PAPER:
        raise Fault(f"a PDF page can't be longer than {_LARGEST_PAPER:,.0f} mm")
    return width, height


def _read_back_offset(value: Any) -> Point:
    offset = read_shift(value)
    if max(map(abs, offset)) > _LARGEST_OFFSET:
        raise Fault(f"no printer is out by more than {_LARGEST_OFFSET:g} mm", "measure it with printgen calibrate")
    return offset


class PrintSettings(Options):
    """How to lay pieces on paper. Each is also a flag of `printgen build`."""

    paper: Annotated[
        Size,
        k.Read(read_paper, k.any_of({"enum": list(PAPERS)}, k.TEXT, k.list_of(k.LENGTH, 2))),
        Asked("NAME|WxH", "your region's, letter or a4", variable="PRINTGEN_PAPER"),
    ] = Field(PAPERS["letter"], description="A paper's name, or a size such as 200x300 or 12x18in.")
    margin: Annotated[k.Distance, _LENGTH] = Field(
        6.35, description="The edge of the paper that the printer can't reach."
    )
    bleed: Annotated[float, k.Read(read_bleed, k.LENGTH), _LENGTH] = Field(
        0.0, description="How far the art runs past each cut."
    )
    free_bleed: Annotated[float, k.Read(read_bleed, k.LENGTH), _LENGTH] = Field(
        3.0, description="How far the art runs on into waste paper, where that costs no room."
    )
    gap: Annotated[k.Distance, _LENGTH] = Field(0.0, description="Space between pieces, outside their bleed.")
    backs: Annotated[str, k.choice("long-edge", "short-edge", "fold", "separate", "none")] = Field(
        "long-edge", description="How backs get behind their fronts."
    )
    back_offset: Annotated[
        Point,
        k.Read(_read_back_offset, k.any_of(k.TEXT, k.list_of(k.LENGTH, 2))),
        Asked("X,Y", variable="PRINTGEN_BACK_OFFSET"),
    ] = Field((0.0, 0.0), description="Moves the backs right and down, as the back page is read.")
    marks: Annotated[str, k.choice("corners", "edges", "lines", "none", "silhouette")] = Field(
        "corners", description="The style of the cut marks."
    )
    ink: Annotated[str, k.choice("color", "gray", "low")] = Field("color", description="Colour, gray or low ink.")
    max_dpi: Annotated[k.Whole, Asked("N")] = Field(
        600, description="Pictures far finer than this are scaled down to it. With 0, none is."
    )

    @property
    def reach(self) -> float:
        """The furthest that art runs past any cut."""
        return max(self.bleed, self.free_bleed)

    @property
    def paper_name(self) -> str:
        names = (name.title() for name, size in PAPERS.items() if size == self.paper)
        return next(names, describe_size(self.paper))


# The variables of the environment that give a setting, by its name.
ENVIRONMENT = {name: each.asked.variable for name, each in PrintSettings.declared().items() if each.asked.variable}
