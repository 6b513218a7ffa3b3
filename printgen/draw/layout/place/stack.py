"""A stack: its children's boxes, and how far its texts must shrink for them to fit."""

from bisect import bisect_left
from collections.abc import Callable, Sequence

from printgen.base.frozen import frozen
from printgen.base.geometry import Box, Size
from printgen.base.problems import Fault
from printgen.draw.layout.frame import Frame
from printgen.draw.layout.place import flex
from printgen.draw.layout.place.measured import Measured, Shrinking
from printgen.draw.layout.resolve import Resolved
from printgen.draw.layout.scope import Scope
from printgen.spec import elements as e

# From `size` to `min_size`. For a range of 4 pt, a step is the quarter point by which a lone text shrinks.
_SHRINK_STEPS = 16
SLACK = 1e-3
# A picture that grows, and got less than this, has been crowded out.
_LEAST_PICTURE = 3.0
_NEVER_STARVED = (e.Stack, e.Line, e.Text)


@frozen(eq=False, slots=True)
class Child:
    """One that has no `block` takes no room: it has a box of its own, draws nothing, or is a repeat's `passes`."""

    resolved: Resolved
    scope: Scope
    block: Measured | None = None
    passes: Sequence["Child"] | None = None


def flowing(children: Sequence[Child]) -> list[Measured]:
    blocks = []
    for child in children:
        if child.block:
            blocks.append(child.block)
        elif child.passes:
            blocks += flowing(child.passes)
    return blocks


def is_starved(block: Measured, frame: Frame) -> bool:
    """Whether an element that should be seen got too little room for that."""
    element = block.element
    if isinstance(element, _NEVER_STARVED) or (isinstance(element, e.Path) and not block.ratio):
        return False
    least = _LEAST_PICTURE if block.ratio and block.grow else SLACK
    is_meant = (element.width and frame.box.width < least) or (element.height and frame.box.height < least)
    return min(frame.box.size) * frame.to_face.magnification < least and not is_meant


@frozen(eq=False, slots=True)
class Fit:
    boxes: list[Box]
    shrink: float
    # The width and the height that are lacking.
    missing: Size

    @property
    def is_too_full(self) -> bool:
        return max(self.missing) > SLACK


def too_full(holder: str, missing: Size, scale: float) -> Fault:
    """`scale` turns lengths into printed ones."""
    sides = zip(missing, ("width", "height"), strict=True)
    lacks = [f"{max(length * scale, 0.1):.1f} mm of {side}" for length, side in sides if length > SLACK]
    hint = "shorten its texts, give them a lower `min_size`, or make more room"
    return Fault(f"the {holder} is too full: {' and '.join(lacks)} missing", hint)


def further_shrink(start: float, fits: Callable[[float], bool]) -> float:
    """The least shrinking beyond `start` that fits, or else the most."""
    shrinks = [step / _SHRINK_STEPS for step in range(_SHRINK_STEPS + 1) if step / _SHRINK_STEPS > start]
    if not shrinks:
        return start
    return shrinks[min(bisect_left(shrinks, True, key=fits), len(shrinks) - 1)]


class MeasuredStack(Shrinking):
    element: e.Stack

    def __init__(self, element: e.Stack, children: Sequence[Child], least_shrink: float) -> None:
        super().__init__(element, least_shrink)
        top, right, bottom, left = element.padding
        self.padding = left + right, top + bottom
        self.children = children
        self._blocks = flowing(children)

    def _measure_widths(self, shrink: float) -> tuple[float, float]:
        height = self.given_height(None)
        inner_height = None if height is None else height - self.padding[1]
        least, natural = flex.content_widths(self.element, self._blocks, inner_height, shrink)
        return least + self.padding[0], natural + self.padding[0]

    def _measure_height(self, width: float, shrink: float) -> float:
        inner_width = max(width - self.padding[0], 0.0)
        return flex.content_height(self.element, self._blocks, inner_width, shrink) + self.padding[1]

    def fitted(self, box: Box, shrink: float, is_height_given: bool) -> Fit:
        """With the least shrinking, from `shrink` on, that makes it fit; or else with the most."""
        fit = self._fit(box, shrink, is_height_given)
        if not fit.is_too_full or shrink >= 1:
            return fit
        shrink = further_shrink(shrink, lambda each: not self._fit(box, each, is_height_given).is_too_full)
        return self._fit(box, shrink, is_height_given)

    def _fit(self, box: Box, shrink: float, is_height_given: bool) -> Fit:
        width, height = box.width - self.padding[0], box.height - self.padding[1]
        inner_height = max(height, 0.0)
        room = flex.Room(max(width, 0.0), inner_height, inner_height if is_height_given else None)
        corner = box.x + self.element.padding.left, box.y + self.element.padding.top
        boxes, needed = flex.arrange(self.element, self._blocks, room, corner, shrink)
        return Fit(boxes, shrink, (needed[0] - width, needed[1] - height))
