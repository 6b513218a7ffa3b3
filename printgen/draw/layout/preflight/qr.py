"""A QR code that won't scan for what lies over it or under it."""

from collections.abc import Sequence
from itertools import product

from printgen.base.geometry import Point
from printgen.base.problems import Fault
from printgen.draw.layout.place.qr import LEAST_CONTRAST, code_box
from printgen.draw.layout.preflight import Finding
from printgen.draw.layout.preflight.layers import Layer, ground_at

# Where the code is looked at, as shares of its side.
_STEPS = [(step + 0.5) / 10 for step in range(10)]
_PROBES = list(product(_STEPS, _STEPS))
# The three squares by which a scanner finds it.
_FINDERS = [(0.05, 0.05), (0.95, 0.05), (0.05, 0.95)]
# A code's error correction makes up for about 15%, so a small logo may lie on it.
_MOST_LOST = 0.2


def check_qr(code: Layer, below: Sequence[Layer], above: Sequence[Layer], ink: str) -> Finding | None:
    probes, finders = _on_face(code, _PROBES), _on_face(code, _FINDERS)
    for layer in above:
        if layer.may_hide(code.bounds) and (_hidden(finders, layer) or _hidden(probes, layer) > _MOST_LOST):
            hint = "later elements lie on top, so put the code after it, or move one of them"
            return Finding.unless_meant(Fault(f"the QR code is hidden by the {layer.name}", hint))
    element = code.placed.element
    # Low ink makes every ground pale.
    if element.fill or not element.color or ink == "low":
        return None
    grounds = [ground_at(point, below) for point in finders]
    if all(ground and ground.luminance - element.color.luminance < LEAST_CONTRAST for ground, _ in grounds):
        _, layer = grounds[0]
        return Finding.unless_meant(Fault(f"the QR code won't scan on the {layer.name}", "give it a light `fill`"))
    return None


def _on_face(code: Layer, shares: Sequence[Point]) -> list[Point]:
    box, to_face = code_box(code.placed), code.placed.frame.to_face
    return [to_face.point((box.x + across * box.width, box.y + down * box.height)) for across, down in shares]


def _hidden(points: Sequence[Point], layer: Layer) -> float:
    """The share of them."""
    return sum(map(layer.covers, points)) / len(points)
