"""The keys of a stack."""

from typing import Annotated, Any, NamedTuple

from printgen.base.problems import Fault
from printgen.spec import keys as k
from printgen.spec import quantities as q
from printgen.spec.elements.base import ALIGNMENTS, Boxed, position
from printgen.spec.elements.containers import Children
from printgen.spec.models import Field

_SPREADS = ("start", "center", "end", "space-between", "space-around", "space-evenly")
# As in CSS: for each number of values, which of them goes to the top, right, bottom and left.
_SIDES = {1: (0, 0, 0, 0), 2: (0, 1, 0, 1), 3: (0, 1, 2, 1), 4: (0, 1, 2, 3)}


class Padding(NamedTuple):
    top: float = 0.0
    right: float = 0.0
    bottom: float = 0.0
    left: float = 0.0


def _read_padding(value: Any) -> Padding:
    values = value if isinstance(value, list) else [value]
    if len(values) not in _SIDES:
        raise Fault(f"expected 1 to 4 lengths, found {len(values)}", "write 2, or [top, right, bottom, left]")
    return Padding(*(q.read_distance(values[index]) for index in _SIDES[len(values)]))


def _read_gap(value: Any) -> tuple[float, float]:
    across, down = q.read_list(value, 2) if isinstance(value, list) else (value, value)
    return q.read_distance(across), q.read_distance(down)


_GAP = k.Read(_read_gap, k.any_of(k.LENGTH, k.list_of(k.LENGTH, 2)), holds="mm")
PADDING = k.Read(_read_padding, k.any_of(k.LENGTH, k.list_of(k.LENGTH)), holds="mm")


class Stack(Boxed):
    """A column or a row of elements, each as large as its content."""

    children: Children = Field(None, description="The elements, in order. One that has a `box` lies on top instead.")
    direction: Annotated[str, k.choice("column", "row")] = Field("column", description="Which way it runs.")
    gap: Annotated[tuple[float, float], _GAP] = Field(
        (0.0, 0.0), description="Space between children: one length, or [across, down]."
    )
    padding: Annotated[Padding, PADDING] = Field(
        Padding(), description="Space inside its edge: one length, [down, across] or [top, right, bottom, left]."
    )
    align: Annotated[str, position(*ALIGNMENTS)] = Field(
        "stretch", description="Where children stand across the direction."
    )
    justify: Annotated[str, position(*_SPREADS)] = Field(
        "start", description="Where spare room goes along the direction."
    )
    wrap: k.Flag = Field(False, description="Start another row or column when one is full.")
    background: Children = Field(None, description="Elements drawn first, at the stack's final size.")
