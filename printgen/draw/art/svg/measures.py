"""Lengths, transforms and bounds of an SVG's elements, in their own units."""

import math
import re
from collections.abc import Iterable
from xml.etree.ElementTree import Element

from printgen.base.geometry import IDENTITY, Box, Size, Transform
from printgen.base.paths import bounds as path_bounds
from printgen.base.paths import parse_path
from printgen.base.problems import Fault
from printgen.draw.art.svg.document import kind_of, linked, setting

NUMBER = re.compile(r"[-+]?(?:\d++\.?+\d*+|\.\d++)(?:[eE][-+]?\d++)?")
_QUANTITY = re.compile(rf"({NUMBER.pattern})([a-zA-Z%]*)")
_STEP = re.compile(r"[\s,]*+([a-zA-Z\d]++)\s*+\(([^()]*+)\)[\s,]*+")
_ALL_STEPS = re.compile(f"(?:{_STEP.pattern})++")
_PIXELS = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "em": 16, "rem": 16}
_DEGREES = {"": 1, "deg": 1, "grad": 0.9, "rad": 180 / math.pi, "turn": 360}
# What a browser gives a picture that states no size.
_DEFAULT_SIZE = (300.0, 150.0)
_ALIGNMENTS = {"Min": 0.0, "Mid": 0.5, "Max": 1.0}
CONTAINERS = frozenset(["g", "a", "switch", "svg"])


def length(text: str, whole: float = 0) -> float:
    """A percentage is a share of `whole`. Raises ValueError for anything but a number with a known unit."""
    return _quantity(text, _PIXELS | {"%": whole / 100})


def angle(text: str) -> float:
    return _quantity(text, _DEGREES)


def _quantity(text: str, units: dict[str, float]) -> float:
    match = _QUANTITY.fullmatch(text.strip())
    if not match or match[2].lower() not in units or not math.isfinite(float(match[1])):
        raise ValueError(f"can't read {text}")
    return float(match[1]) * units[match[2].lower()]


def length_of(element: Element, key: str, whole: float, default: str = "0") -> float:
    try:
        return length(element.get(key, default), whole)
    except ValueError:
        return length(default, whole)


def view_box(element: Element) -> Box | None:
    numbers = [float(number) for number in NUMBER.findall(element.get("viewBox", ""))]
    if len(numbers) == 4 and min(numbers[2:]) > 0 and all(map(math.isfinite, numbers)):
        return Box(*numbers)
    return None


def viewport(root: Element) -> Box:
    """What shows of the picture, in the units of its elements."""
    width = length_of(root, "width", _DEFAULT_SIZE[0], "100%")
    height = length_of(root, "height", _DEFAULT_SIZE[1], "100%")
    if min(width, height) <= 0:
        width, height = _DEFAULT_SIZE
    return view_box(root) or Box(0, 0, width, height)


def read_transform(text: str, reference: Size = (0, 0)) -> Transform:
    """As either CSS or the attribute writes it. Raises ValueError for one that isn't flat, or can't be read."""
    if text.strip() in ("", "none"):
        return IDENTITY
    if not _ALL_STEPS.fullmatch(text):
        raise ValueError(f"can't read {text}")
    transform = IDENTITY
    for name, inside in _STEP.findall(text):
        arguments = ["".join(match) for match in _QUANTITY.findall(inside)]
        transform = _step(name.lower(), arguments, reference).then(transform)
    return transform


def _step(name: str, arguments: list[str], reference: Size) -> Transform:
    width, height = reference
    match name, arguments:
        case "matrix", [_, _, _, _, _, _]:
            return Transform(*map(length, arguments))
        case ("translate" | "translatex", [x]):
            return Transform.move(length(x, width), 0)
        case "translatey", [y]:
            return Transform.move(0, length(y, height))
        case ("translate", [x, y]) | ("translate3d", [x, y, _]):
            return Transform.move(length(x, width), length(y, height))
        case "translatez" | "scalez", [_]:
            return IDENTITY
        case "scale", [both]:
            return Transform.scale(length(both, 1), length(both, 1))
        case ("scale", [x, y]) | ("scale3d", [x, y, _]):
            return Transform.scale(length(x, 1), length(y, 1))
        case "scalex", [x]:
            return Transform.scale(length(x, 1), 1)
        case "scaley", [y]:
            return Transform.scale(1, length(y, 1))
        case "rotate" | "rotatez", [turn]:
            return Transform.turn(angle(turn))
        case "rotate", [turn, x, y]:
            return Transform.turn(angle(turn), (length(x), length(y)))
        case "rotatex", [turn]:
            return Transform.scale(1, math.cos(math.radians(angle(turn))))
        case "rotatey", [turn]:
            return Transform.scale(math.cos(math.radians(angle(turn))), 1)
        case "skew" | "skewx", [x]:
            return Transform(c=_slope(x))
        case "skewy", [y]:
            return Transform(b=_slope(y))
        case "skew", [x, y]:
            return Transform(b=_slope(y), c=_slope(x))
    raise ValueError(f"can't read {name}")


def _slope(text: str) -> float:
    return math.tan(math.radians(angle(text)))


def own_transform(element: Element) -> Transform:
    try:
        return read_transform(element.get("transform", ""))
    except ValueError:
        return IDENTITY


class Ruler:
    """Measures the elements of one document."""

    def __init__(self, root: Element, elements: dict[str, Element]) -> None:
        self.viewport = viewport(root)
        self._root, self._elements = root, elements
        self._bounds: dict[Element, Box | None] = {}

    def bounds(self, element: Element) -> Box | None:
        """Around its geometry, without strokes and before its own transform. None for nothing, and for text."""
        if element not in self._bounds:
            self._bounds[element] = self._measure(element)
        return self._bounds[element]

    def inner_transform(self, element: Element) -> Transform:
        """From the units of what a `use` or an inner `svg` shows to its own."""
        if element is self._root or kind_of(element) not in ("use", "svg"):
            return IDENTITY
        place = self._place(element, "100%")
        framed = linked(element, self._elements) if kind_of(element) == "use" else element
        is_frame = framed is element or (framed is not None and kind_of(framed) == "symbol")
        if framed is None or not is_frame or not (view := view_box(framed)):
            return Transform.move(place.x, place.y)
        fit = framed.get("preserveAspectRatio", "")
        box = place
        if "none" not in fit:
            box = place.fitted(view.size, cover="slice" in fit)
            across = _ALIGNMENTS.get(fit[1:4], 0.5)
            down = _ALIGNMENTS.get(fit[5:8], 0.5)
            box = box.moved((place.width - box.width) * (across - 0.5), (place.height - box.height) * (down - 0.5))
        return Transform.move(-view.x, -view.y).then(Transform.onto(view.size, box))

    def _measure(self, element: Element) -> Box | None:
        kind = kind_of(element)
        if kind in ("rect", "image"):
            return self._place(element, "0")
        if kind in ("circle", "ellipse"):
            return self._round(element)
        if kind == "line":
            return Box.around([self._point(element, "x1", "y1"), self._point(element, "x2", "y2")])
        if kind in ("polygon", "polyline", "path"):
            return _outline_bounds(element.get("d") or f"M{element.get('points', '')}")
        if kind == "use":
            target = linked(element, self._elements)
            return self._around([] if target is None else [target], element, also="symbol")
        if kind in CONTAINERS or kind == "symbol":
            return self._around(element, element)
        return None

    def _around(self, children: Iterable[Element], parent: Element, also: str = "") -> Box | None:
        corners: list[tuple[float, float]] = []
        for child in children:
            is_drawn = setting(child, "display") != "none" and (kind_of(child) != "symbol" or also)
            if is_drawn and (box := self.bounds(child)):
                corners += own_transform(child).then(self.inner_transform(parent)).box(box).corners
        return Box.around(corners) if corners else None

    def _point(self, element: Element, x: str, y: str, default: str = "0") -> tuple[float, float]:
        return length_of(element, x, self.viewport.width, default), length_of(element, y, self.viewport.height, default)

    def _place(self, element: Element, default_side: str) -> Box:
        return Box(*self._point(element, "x", "y"), *self._point(element, "width", "height", default_side))

    def _round(self, element: Element) -> Box:
        x, y = self._point(element, "cx", "cy")
        across, down = self._point(element, "rx", "ry")
        if kind_of(element) == "circle":
            across = down = length_of(element, "r", math.hypot(*self.viewport.size) / math.sqrt(2))
        return Box(x - across, y - down, 2 * across, 2 * down)


def _outline_bounds(data: str) -> Box | None:
    from fontTools.misc.bezierTools import calcCubicBounds

    try:
        path = parse_path(data)
    except Fault:
        return None
    if not any(operator == "c" for operator, _ in path):
        return path_bounds(path) if path else None
    corners: list[tuple[float, float]] = []
    pen = start = (0.0, 0.0)
    for operator, points in path:
        if operator == "c":
            left, top, right, bottom = calcCubicBounds(pen, *points)
            corners += [(left, top), (right, bottom)]
        if operator == "m":
            start = points[0]
        pen = points[-1] if points else start
        corners.append(pen)
    return Box.around(corners)
