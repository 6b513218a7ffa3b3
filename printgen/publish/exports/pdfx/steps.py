"""A content stream's operators, in plain values, with each path gathered into one."""

import math
from itertools import pairwise
from typing import Any, NamedTuple

from printgen.base.geometry import Box, Point
from printgen.base.paths import signed_area
from printgen.draw.art.operators import CLIPS, INLINE_IMAGE, PATH_ENDINGS, PATH_STEPS, Operation, read_operations

_MARKED_CONTENT = frozenset(("BMC", "BDC", "EMC", "MP", "DP", "BX", "EX"))


class Step(NamedTuple):
    """For a path's ending the one operand is an Outline, and for an inline image its bytes."""

    operator: str
    operands: list[Any]

    def __str__(self) -> str:
        return Operation.of(self.operator, *self.operands).source.decode().lstrip()


class Outline(NamedTuple):
    operators: str
    bounds: Box
    # Twice its area over its perimeter, which for a letter or a line is the width of its strokes.
    thickness: float
    # The operator that also makes it the clip, if any.
    clip: str


def read_steps(content: bytes) -> list[Step]:
    steps: list[Step] = []
    path: list[Step] = []
    clip = ""
    for operation in read_operations(content):
        operator = operation.operator
        if operator == INLINE_IMAGE:
            steps.append(Step(operator, [operation.source]))
        elif operator in PATH_STEPS:
            path.append(Step(operator, operation.numbers))
        elif operator in CLIPS:
            clip = operator
        elif operator in PATH_ENDINGS:
            if any(step.operands for step in path):
                steps.append(Step(operator, [_outline(path, clip)]))
            path, clip = [], ""
        elif operator not in _MARKED_CONTENT:
            steps.append(Step(operator, operation.operands))
    return steps


def _outline(steps: list[Step], clip: str) -> Outline:
    """Curves are measured by their control points."""
    loops: list[list[Point]] = [[]]
    for operator, numbers in steps:
        if operator == "re":
            loops.append(list(Box(*numbers).corners))
            continue
        if operator == "m":
            loops.append([])
        loops[-1] += zip(numbers[::2], numbers[1::2], strict=True)
    edges = [edge for loop in loops for edge in pairwise(loop + loop[:1])]
    double_area = 2 * abs(sum(map(signed_area, loops)))
    perimeter = sum(math.dist(*edge) for edge in edges)
    bounds = Box.around(point for loop in loops for point in loop)
    return Outline(" ".join(map(str, steps)), bounds, double_area / (perimeter or 1), clip)
