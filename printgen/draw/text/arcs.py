"""Text on an arc. It is set in straight lines, and each letter is then turned about the arc's centre."""

import math
from typing import NamedTuple

from printgen.base.geometry import Box, Point, Transform

# A nearly straight arc has a huge radius, which would cost the letters their precision.
_LEAST_ANGLE = 0.005
_BISECTIONS = 30
# Round a whole circle, the text's two ends stay this far apart, in radians.
_ENDS_APART = 0.1


class Bend(NamedTuple):
    """Straight text that is centred above or below `center`, wrapped round it."""

    center: Point
    # For each line, the height near its middle along which its letters keep their distances.
    middles: tuple[float, ...]

    def at(self, x: float, y: float) -> Transform:
        """Takes whatever is centred on that point of the straight text to its place on the arc."""
        center_x, center_y = self.center
        middle = min(self.middles, key=lambda middle: abs(middle - y))
        angle = (x - center_x) / (center_y - middle)
        return Transform.move(center_x - x, 0).then(Transform.turn(math.degrees(angle), self.center))


class Arc(NamedTuple):
    # Of its outer edge.
    radius: float
    # How far it runs to either side of its middle, in radians.
    reach: float


def arc_in(box: Box, thickness: float) -> Arc:
    """The most curved band that thick which stays in the box: a circle in a square, a gentle arch in a flat box."""
    half_width = box.width / 2
    if half_width <= 0:
        return Arc(0, 0)
    if box.height >= half_width:
        # Past a half circle, it is the outer edge that leaves the box.
        cosine = max(1 - box.height / half_width, -1)
        return Arc(half_width, min(math.acos(cosine), math.pi - _ENDS_APART / 2))
    flat, curved = _LEAST_ANGLE, math.pi / 2
    for _ in range(_BISECTIONS):
        angle = (flat + curved) / 2
        radius = half_width / math.sin(angle)
        # How far the inner corner at either end lies from the top.
        depth = radius - (radius - thickness) * math.cos(angle)
        if depth > box.height:
            curved = angle
        else:
            flat = angle
    return Arc(half_width / math.sin(flat), flat)
