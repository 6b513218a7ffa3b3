"""A bound on preflight's work, where thousands of elements or a path of thousands of curves lie on one another.

It is counted in steps, each of which tries a point or a box against one layer.
"""

from contextvars import ContextVar

from printgen.base.problems import Fault
from printgen.draw.layout.preflight import Finding

_MOST_STEPS = 5_000_000
# What each further face adds to the steps that are left, so that no deck runs out by its size alone.
_STEPS_PER_FACE = 20_000
# So many edges or bounds are tried in the time of one step.
GLANCES_PER_STEP = 10

TOO_CROWDED = Finding.unless_meant(
    Fault("too much lies on or under this element for preflight to check it", "draw fewer or simpler elements there")
)


class Exhausted(Exception):
    pass


class Effort:
    """Entered for each face. Inside, `exert` draws on it."""

    def __init__(self) -> None:
        self.steps_left = _MOST_STEPS

    def __enter__(self) -> None:
        self.steps_left = min(max(self.steps_left, 0) + _STEPS_PER_FACE, _MOST_STEPS)
        self._token = _current.set(self)

    def __exit__(self, *_: object) -> None:
        _current.reset(self._token)


_current: ContextVar[Effort | None] = ContextVar("effort", default=None)


def exert(steps: int) -> None:
    if effort := _current.get():
        effort.steps_left -= steps
        if effort.steps_left < 0:
            raise Exhausted
