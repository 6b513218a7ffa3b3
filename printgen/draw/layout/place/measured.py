"""Elements as a stack sees them: how much room each needs, before it has any.

`shrink` is how far texts have shrunk, from 0 at their `size` to 1 at their `min_size`.
"""

import math
from collections.abc import Sequence

from printgen.base.geometry import Size
from printgen.draw.text.fitting import ShapedText
from printgen.spec import elements as e
from printgen.spec.quantities import Length


class Measured:
    """An element whose content has a fixed size, which for most shapes is none."""

    # Its width over its height, for one that keeps its proportions.
    ratio: float | None = None
    # The part of its width and of its height that isn't content.
    padding: Size = (0.0, 0.0)

    def __init__(self, element: e.Boxed, content: Size = (0.0, 0.0)) -> None:
        self.element = element
        self.grow = element.grow
        self._content = content

    def content_widths(self, shrink: float) -> tuple[float, float]:
        """The least that its content can take, and what it would like."""
        return self._content[0], self._content[0]

    def content_height(self, width: float, shrink: float) -> float:
        return self._content[1]

    def given_width(self, whole: float | None) -> float | None:
        """From its own `width`. None if it has none, or a share of a whole that isn't known."""
        width = self.element.width
        return None if width is None else _given(width, whole, self.padding[0])

    def given_height(self, whole: float | None) -> float | None:
        height = self.element.height
        return None if height is None else _given(height, whole, self.padding[1])

    def widths(self, shrink: float) -> tuple[float, float]:
        """Like `content_widths`, but its own `width` comes first."""
        width = self.given_width(None)
        return self.content_widths(shrink) if width is None else (width, width)


def _given(length: Length, whole: float | None, least: float) -> float | None:
    if length.share and whole is None:
        return None
    return max(length.of(whole or 0.0), least)


class Proportioned(Measured):
    """A picture, or anything else whose one side follows from the other."""

    ratio: float

    def __init__(self, element: e.Boxed, proportions: Size) -> None:
        super().__init__(element)
        self.ratio = proportions[0] / proportions[1]

    def content_widths(self, shrink: float) -> tuple[float, float]:
        width = (self.given_height(None) or 0.0) * self.ratio
        return width, width

    def content_height(self, width: float, shrink: float) -> float:
        return width / self.ratio


class Shrinking(Measured):
    """What holds texts. `least_shrink` is what it shares with other items.

    It remembers its answers, since every stack around it asks again, which would double the cost at each level.
    """

    def __init__(self, element: e.Boxed, least_shrink: float) -> None:
        super().__init__(element)
        self._least_shrink = least_shrink
        self._widths: dict[float, tuple[float, float]] = {}
        self._heights: dict[tuple[float, float], float] = {}

    def content_widths(self, shrink: float) -> tuple[float, float]:
        widths = self._widths.get(shrink)
        if widths is None:
            widths = self._widths[shrink] = self._measure_widths(max(shrink, self._least_shrink))
        return widths

    def content_height(self, width: float, shrink: float) -> float:
        height = self._heights.get((width, shrink))
        if height is None:
            height = self._heights[width, shrink] = self._measure_height(width, max(shrink, self._least_shrink))
        return height

    def _measure_widths(self, shrink: float) -> tuple[float, float]:
        raise NotImplementedError

    def _measure_height(self, width: float, shrink: float) -> float:
        raise NotImplementedError


class Wording(Shrinking):
    def __init__(self, element: e.Text, text: ShapedText, least_shrink: float) -> None:
        super().__init__(element, least_shrink)
        self.text = text

    def _measure_widths(self, shrink: float) -> tuple[float, float]:
        size = self.text.size_at(shrink)
        return self.text.least_width(size), self.text.extent(size, math.inf)[0]

    def _measure_height(self, width: float, shrink: float) -> float:
        return self.text.extent(self.text.size_at(shrink), width)[1]


class Overlay(Shrinking):
    """A group or a `use`: as large as the largest of its layers, and as the `reach` of those that have a box."""

    def __init__(self, element: e.Boxed, layers: Sequence[Measured], reach: Size, least_shrink: float) -> None:
        super().__init__(element, least_shrink)
        self._layers = layers
        self._reach = reach

    def _measure_widths(self, shrink: float) -> tuple[float, float]:
        widths = [(self._reach[0], self._reach[0]), *(layer.widths(shrink) for layer in self._layers)]
        return max(least for least, _ in widths), max(natural for _, natural in widths)

    def _measure_height(self, width: float, shrink: float) -> float:
        tallest = self._reach[1]
        for layer in self._layers:
            height = layer.given_height(None)
            own_width = layer.given_width(width)
            # A picture with no size of its own is a backdrop, and takes what the others give it.
            is_backdrop = layer.ratio and own_width is None and len(self._layers) > 1
            if height is None and not is_backdrop:
                height = layer.content_height(width if own_width is None else own_width, shrink)
            tallest = max(tallest, height or 0.0)
        return tallest


class Sideways(Measured):
    """An element that is turned by a quarter, whose content runs up or down."""

    def __init__(self, upright: Measured) -> None:
        super().__init__(upright.element)
        self.ratio = upright.ratio and 1 / upright.ratio
        self._upright = upright

    def content_widths(self, shrink: float) -> tuple[float, float]:
        length = self.given_height(None)
        width = self._upright.content_height(self._length(shrink) if length is None else length, shrink)
        return width, width

    def content_height(self, width: float, shrink: float) -> float:
        return width / self.ratio if self.ratio else self._length(shrink)

    def _length(self, shrink: float) -> float:
        return 0.0 if self.ratio else self._upright.content_widths(shrink)[1]
