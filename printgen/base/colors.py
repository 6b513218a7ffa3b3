"""Colours and gradients, as everything that draws holds them."""

from itertools import pairwise
from typing import NamedTuple

from printgen.base.frozen import frozen


class Color(NamedTuple):
    """sRGB and opacity, each from 0 to 1."""

    r: float
    g: float
    b: float
    a: float = 1.0

    @property
    def hex(self) -> str:
        return "#" + "".join(f"{round(part * 255):02x}" for part in self[:3])

    @property
    def luminance(self) -> float:
        return 0.299 * self.r + 0.587 * self.g + 0.114 * self.b

    def darkened(self, factor: float) -> "Color":
        """Opaque, and that many times as bright."""
        return Color(self.r * factor, self.g * factor, self.b * factor)


BLACK, WHITE = Color(0, 0, 0), Color(1, 1, 1)


@frozen
class Gradient:
    colors: tuple[Color, ...]
    stops: tuple[float, ...]
    angle: float
    radial: bool

    def at(self, share: float) -> Color:
        """Its colour that far along, where it runs from 0 to 1."""
        if share <= self.stops[0]:
            return self.colors[0]
        for (start, first), (end, second) in pairwise(zip(self.stops, self.colors, strict=True)):
            if start < share <= end:
                way = (share - start) / (end - start)
                return Color(*(one + way * (other - one) for one, other in zip(first, second, strict=True)))
        return self.colors[-1]


Paint = Color | Gradient | None
