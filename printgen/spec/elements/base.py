"""The keys that elements share."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

from printgen.base.problems import Fault, quoted
from printgen.spec import keys as k
from printgen.spec import quantities as q
from printgen.spec.expressions import Dynamic, compile_value, holds_expression
from printgen.spec.models import Field, Model
from printgen.spec.quantities import Length, Place
from printgen.spec.values import as_number, as_text, is_true


def _read_condition(value: Any) -> Dynamic | bool:
    if not holds_expression(value):
        return q.read_flag(value)
    if isinstance(value, str) and re.sub(r"(?s)\{\{.*?\}\}+", "", value[:5000]).strip():
        raise Fault("text outside the braces makes this always true", 'put all of it inside: "{{ a > 0 and b }}"')
    source = compile_value(value.strip() if isinstance(value, str) else value)
    return Dynamic(source.names, lambda scope: is_true(source.evaluate(scope)))


def position(*choices: str) -> k.Read:
    """A choice of where something stands, for which the words of a text's `align` and `valign` also do."""

    def read(value: Any) -> str:
        word = as_text(value).strip().lower()
        return q.read_choice(OTHER_POSITIONS.get(word, word), choices)

    return k.Read(read, {"enum": [*choices, *OTHER_POSITIONS]})


def _read_size(value: Any) -> Length | None:
    return None if value in ("", "auto") else q.read_extent(value)


def _read_grow(value: Any) -> float:
    share = as_number(value)
    if share is None:
        return float(q.read_flag(value))
    if share < 0:
        raise Fault(f"{quoted(value)} is negative", "give 0 or more")
    return share


def _read_size_group(value: Any) -> str:
    """Blank for none."""
    return as_text(value).strip() if is_true(value) else ""


def _read_turn(value: Any) -> int:
    """Degrees clockwise."""
    degrees = as_number(value)
    if degrees is None:
        return _TURNS[q.read_choice(as_text(value).strip() or "none", list(_TURNS))]
    if degrees % 90:
        raise Fault(f"{quoted(as_text(value))} isn't a number of quarter turns", "for any other angle, use `rotate`")
    return int(degrees % 360)


def read_cell(value: Any) -> "Cell":
    """A table's cell can hold both numbers, as in `2, 3`."""
    parts = value if isinstance(value, list) else as_text(value).split(",")
    if len(parts) not in (1, 2):
        raise Fault(f"expected a cell, found {quoted(as_text(value))}", "write [row, column], counting from 0")
    return tuple(map(q.read_whole, parts))


# Of a repeat: its row and column, or its index alone.
Cell = tuple[int, ...]
CELL = k.any_of(k.list_of({"type": "integer", "minimum": 0}, 2), {"type": "integer", "minimum": 0})
_TURNS = {"none": 0, "right": 90, "half": 180, "left": 270}
ALIGNMENTS = ("stretch", "start", "center", "end")
OTHER_POSITIONS = {"left": "start", "top": "start", "middle": "center", "right": "end", "bottom": "end"}
_Size = Annotated[Length | None, k.Read(_read_size, k.LENGTH, holds="mm")]
POINT = k.list_of(k.LENGTH, 2)
_Condition = Annotated[bool, k.Read(_read_condition, {"type": "boolean"}, defers=False)]
NO_LENGTH = Length(0)


class Element(Model):
    # The keys with which the studio adds a new one, if it has no start of its own for it.
    starts_as: ClassVar[Mapping[str, Any]] = {}

    type: k.Text
    when: _Condition = Field(True, description="Draw it only if this is true.")
    opacity: k.Fraction = Field(1.0, description="From 0, clear, to 1, solid.")
    low_ink: Annotated[str, k.choice("auto", "keep", "hide")] = Field(
        "auto", description="With --ink low: wash it out, keep it as it is, or leave it out."
    )
    preflight: k.Flag = Field(True, description="With false, it is meant as it is: preflight neither warns nor stops.")
    locked: k.Flag = Field(False, description="In the studio, it stays in place, and a click goes through it.")


class Boxed(Element):
    box: Annotated[Place | None, k.Read(q.read_place, k.list_of(k.LENGTH, 4))] = Field(
        None, description="x, y, width and height in the parent. The default is all of it."
    )
    width: _Size = Field(None, description="In place of `box`. In a stack, the default is that of its content.")
    height: _Size = Field(None, description="Likewise. For a child that grows, it is the least.")
    grow: Annotated[float, k.Read(_read_grow, {"type": "number", "minimum": 0})] = Field(
        0.0, description="In a stack: its share of the spare room."
    )
    align_self: Annotated[str, position(*ALIGNMENTS)] = Field("", description="In a stack: overrides its `align`.")
    same_size: Annotated[str, k.Read(_read_size_group, k.TEXT)] = Field(
        "", description="Items that have the same value here, such as true, shrink its text alike."
    )
    rotate: k.Number = Field(0.0, description="Degrees clockwise about the centre of the box.")
    turn: Annotated[int, k.Read(_read_turn, k.any_of({"enum": list(_TURNS)}, {"type": "integer"}))] = Field(
        0, description="Turn it by quarters so that it still fills its box: right, left or half."
    )
    cell: Annotated[Cell | None, k.Read(lambda value: None if value == "" else read_cell(value), CELL)] = Field(
        None, description="In a repeat's overlay: the cell that it lies in, as [row, column] or as an index."
    )
    flip: Annotated[str, k.choice("none", "horizontal", "vertical", "both")] = Field(
        "none", description="Mirror it within its box."
    )

    @property
    def is_sideways(self) -> bool:
        return self.turn in (90, 270)
