import math
from collections.abc import Sequence
from itertools import pairwise

from pikepdf import Dictionary, Name

from printgen.geometry import Box, Transform
from printgen.pdf.resources import Resources, transparency_group
from printgen.pdf.syntax import matrix
from printgen.spec.colors import Gradient


def paint_gradient(resources: Resources, gradient: Gradient, span: Box, reach: Box) -> str:
    """Operators that fill the current clip, which lies within `reach`."""
    if min(span.size) <= 0:
        return ""
    place = f"{matrix(Transform.onto((1, 1), span))} cm" if gradient.radial else ""

    def shade(values: Sequence[Sequence[float]]) -> str:
        name = resources.name("S", (gradient, span, len(values[0])), lambda: _shading(gradient, values, span))
        return f"q {place} {name} sh Q"

    colors = shade([color[:3] for color in gradient.colors])
    if all(color.a == 1 for color in gradient.colors):
        return colors

    def soft_mask() -> Dictionary:
        content = shade([(color.a,) for color in gradient.colors])
        form = resources.form(content, reach, Group=transparency_group(Name.DeviceGray))
        return Dictionary(SMask=Dictionary(S=Name.Luminosity, G=form))

    return f"{resources.name('G', (gradient, span, reach), soft_mask)} gs {colors}"


def _shading(gradient: Gradient, values: Sequence[Sequence[float]], span: Box) -> Dictionary:
    stops = [(0.0, values[0]), *zip(gradient.stops, values, strict=True), (1.0, values[-1])]
    steps = [(first, second) for first, second in pairwise(stops) if second[0] > first[0]]
    function = Dictionary(
        FunctionType=3,
        Domain=[0, 1],
        Functions=[Dictionary(FunctionType=2, Domain=[0, 1], C0=[*a[1]], C1=[*b[1]], N=1) for a, b in steps],
        Bounds=[second[0] for _, second in steps[:-1]],
        Encode=[0, 1] * len(steps),
    )
    (x, y), angle = span.center, math.radians(gradient.angle)
    half = (abs(span.width * math.cos(angle)) + abs(span.height * math.sin(angle))) / 2
    dx, dy = half * math.cos(angle), half * math.sin(angle)
    return Dictionary(
        ShadingType=3 if gradient.radial else 2,
        ColorSpace=Name.DeviceRGB if len(values[0]) == 3 else Name.DeviceGray,
        Coords=[0.5, 0.5, 0, 0.5, 0.5, 0.5] if gradient.radial else [x - dx, y - dy, x + dx, y + dy],
        Function=function,
        Extend=[True, True],
    )
