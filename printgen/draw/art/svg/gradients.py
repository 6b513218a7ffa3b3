"""Gradients that repeat or reflect, written out stop by stop. Viewers and printers get the converter's own wrong."""

import math
from collections import defaultdict
from collections.abc import Iterator, Set
from xml.etree.ElementTree import Element

from printgen.base import limits
from printgen.base.geometry import Box, Point
from printgen.draw.art.svg.document import SHAPES, SVG, kind_of, linked, referred_to
from printgen.draw.art.svg.measures import Ruler, length, length_of, read_transform
from printgen.draw.art.svg.shown import Shown

_GRADIENTS = ("linearGradient", "radialGradient")
_SHARED_KEYS = ("gradientUnits", "gradientTransform", "spreadMethod")
# How far past a shape's geometry its stroke can reach, in stroke widths, at a mitred corner.
_STROKE_REACH = 2
_OLD_PREFIX = "printgen-once-"


class Gradient:
    """With what it takes over from the gradients that it links to."""

    def __init__(self, element: Element, elements: dict[str, Element], ruler: Ruler) -> None:
        self.element, self._ruler = element, ruler
        self._values = Element(element.tag)
        self.stops: list[Element] = []
        source: Element | None = element
        while source is not None and kind_of(source) in _GRADIENTS:
            is_alike = source.tag == element.tag
            taken = {key: value for key, value in source.attrib.items() if is_alike or key in _SHARED_KEYS}
            self._values.attrib = taken | self._values.attrib
            self.stops = self.stops or source.findall(f"{SVG}stop")
            source = linked(source, elements)
        self.spread = self._values.get("spreadMethod", "pad")
        self.is_linear = kind_of(element) == "linearGradient"
        self._is_in_user_space = self._values.get("gradientUnits") == "userSpaceOnUse"

    def corners_of(self, user: Shown, key: str) -> list[Point]:
        """Around all that it paints as that element's fill or stroke, in the gradient's own units."""
        bounds = self._ruler.bounds(user.element)
        painted = bounds or user.to_picture.inverse().box(self._ruler.viewport)
        if key == "stroke":
            width = length(user.inherited("stroke-width") or "1", self._ruler.viewport.width)
            painted = painted.grown(_STROKE_REACH * width)
        if not self._is_in_user_space:
            painted = _as_shares(painted, bounds)
        from_user = read_transform(self._values.get("gradientTransform", "")).inverse()
        return [from_user.point(corner) for corner in painted.corners]

    def unrolled(self, corners: list[Point]) -> tuple[dict[str, float], list[Element]]:
        """The geometry and the stops of a plain gradient that looks the same as far as those corners."""
        geometry, periods = self._stretched_line(corners) if self.is_linear else self._widened_circle(corners)
        period = list(zip([0, *self._offsets(), 1], [self.stops[0], *self.stops, self.stops[-1]], strict=True))
        if len(periods) * len(self.stops) > limits.SVG_GRADIENT_STOPS:
            raise ValueError("too many repeats")
        mirrored = [(1 - offset, stop) for offset, stop in reversed(period)]
        stops = []
        for index, number in enumerate(periods):
            is_mirrored = self.spread == "reflect" and number % 2
            for offset, stop in dict.fromkeys(mirrored if is_mirrored else period):
                stops.append(_moved(stop, (index + offset) / len(periods)))
        return geometry, stops

    def absorb_inner_radius(self) -> bool:
        """The converter ignores `fr`. Where the circles have one centre, moving the stops outwards does the same."""
        centre, focus, inner, radius = self._circles()
        if not 0 < inner < radius or centre != focus or self.spread != "pad":
            return False
        share = inner / radius
        places = [share + offset * (1 - share) for offset in self._offsets()]
        self.element[:] = map(_moved, self.stops, places)
        self.element.set("fr", "0")
        return True

    def _offsets(self) -> list[float]:
        """None lies before the one ahead of it."""
        offsets: list[float] = []
        for stop in self.stops:
            offsets.append(min(max([length_of(stop, "offset", 1), 0, *offsets[-1:]]), 1))
        return offsets

    def _circles(self) -> tuple[Point, Point, float, float]:
        """The outer one's centre, the inner one's, and their radii from the inner to the outer."""
        centre = self._point("cx", "cy", "50%", "50%")
        width, height = self._whole
        focus = (
            length_of(self._values, "fx", width, repr(centre[0])),
            length_of(self._values, "fy", height, repr(centre[1])),
        )
        whole = math.hypot(width, height) / math.sqrt(2)
        return centre, focus, length_of(self._values, "fr", whole), length_of(self._values, "r", whole, "50%")

    def _stretched_line(self, corners: list[Point]) -> tuple[dict[str, float], range]:
        x, y = self._point("x1", "y1", "0%", "0%")
        end_x, end_y = self._point("x2", "y2", "100%", "0%")
        dx, dy = end_x - x, end_y - y
        places = [((across - x) * dx + (down - y) * dy) / (dx * dx + dy * dy) for across, down in corners]
        first = math.floor(min(places))
        last = max(math.ceil(max(places)), first + 1)
        ends = {"x1": x + first * dx, "y1": y + first * dy, "x2": x + last * dx, "y2": y + last * dy}
        return ends, range(first, last)

    def _widened_circle(self, corners: list[Point]) -> tuple[dict[str, float], range]:
        centre, focus, inner, radius = self._circles()
        narrowest_ring = radius - math.dist(centre, focus)
        if narrowest_ring <= 0 or inner:
            raise ValueError("the rings don't start from a point inside them")
        rings = max(math.ceil(max(math.dist(corner, focus) for corner in corners) / narrowest_ring), 1)
        x, y = (start + (end - start) * rings for start, end in zip(focus, centre, strict=True))
        return {"cx": x, "cy": y, "fx": focus[0], "fy": focus[1], "r": radius * rings}, range(rings)

    @property
    def _whole(self) -> tuple[float, float]:
        return self._ruler.viewport.size if self._is_in_user_space else (1, 1)

    def _point(self, x: str, y: str, default_x: str, default_y: str) -> Point:
        width, height = self._whole
        return length_of(self._values, x, width, default_x), length_of(self._values, y, height, default_y)


def unroll_gradients(root: Element, shown: list[Shown], elements: dict[str, Element]) -> tuple[list[str], list[str]]:
    """Gives the kinds that it wrote out, such as `linear repeat`, and what it had to leave as it was."""
    if not any(element.get("spreadMethod", "pad") != "pad" for element in root.iter()):
        return [], []
    uses = defaultdict(list)
    for element, user, key in _painted_with_gradients(shown, elements):
        uses[element].append((user, key))
    # All are read before any is changed, as they take values from each other.
    gradients = [Gradient(element, elements, shown[0].ruler) for element in uses]
    kinds, losses = [], []
    changes = {}
    for gradient in gradients:
        if gradient.spread not in ("repeat", "reflect") or len(gradient.stops) < 2:
            continue
        try:
            corners = [corner for user, key in uses[gradient.element] for corner in gradient.corners_of(user, key)]
            changes[gradient.element] = gradient.unrolled(corners)
        except (ValueError, ArithmeticError):
            losses.append(f'a gradient with spreadMethod="{gradient.spread}", which some printers get wrong')
        else:
            kinds.append(f"{'linear' if gradient.is_linear else 'radial'} {gradient.spread}")
    _link_to_old_ones(root, changes.keys(), elements)
    for element, (geometry, stops) in changes.items():
        _replace(root, element, geometry, stops)
    return kinds, losses


def _painted_with_gradients(shown: list[Shown], elements: dict[str, Element]) -> Iterator[tuple[Element, Shown, str]]:
    for user in shown:
        for key in ("fill", "stroke") if user.kind in SHAPES or user.kind in ("text", "tspan") else ():
            for paint in referred_to(user.inherited(key), elements):
                if kind_of(paint) in _GRADIENTS:
                    yield paint, user, key


def _link_to_old_ones(root: Element, replaced: Set[Element], elements: dict[str, Element]) -> None:
    for other in root.iter():
        if kind_of(other) in _GRADIENTS and (source := linked(other, elements)) is not None and source in replaced:
            other.attrib = {key: value for key, value in other.attrib.items() if not key.endswith("href")}
            other.set("href", f"#{_OLD_PREFIX}{source.attrib['id']}")


def _replace(root: Element, gradient: Element, geometry: dict[str, float], stops: list[Element]) -> None:
    """The old one stays under another id, for the gradients that link to it."""
    identifier = gradient.attrib["id"]
    old_id = _OLD_PREFIX + identifier
    gradient.set("id", old_id)
    values = {key: f"{number:.9g}" for key, number in geometry.items()}
    plain = Element(gradient.tag, values, id=identifier, href=f"#{old_id}", spreadMethod="pad")
    plain.set("gradientTransform", gradient.get("gradientTransform", "scale(1)"))
    plain.extend(stops)
    root.append(plain)


def _moved(stop: Element, offset: float) -> Element:
    return Element(stop.tag, stop.attrib | {"id": "", "offset": f"{offset:.7f}"})


def _as_shares(box: Box, whole: Box | None) -> Box:
    if whole is None:
        # Text, whose letters reach a little past its box.
        return Box(0, 0, 1, 1).grown(0.25)
    left, top = (box.x - whole.x) / whole.width, (box.y - whole.y) / whole.height
    return Box(left, top, box.width / whole.width, box.height / whole.height)
