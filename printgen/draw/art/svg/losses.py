"""Naming what a browser would show of an SVG, and we can't."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from printgen.base.problems import quoted
from printgen.draw.art.svg.document import SHAPES, kind_of, link_of, setting, settings
from printgen.draw.art.svg.measures import length_of
from printgen.draw.art.svg.shown import Shown
from printgen.draw.art.svg.styles import UNREAD_COLOR, UNSET_VARIABLE
from printgen.draw.art.svg.transforms import UNITLESS_TRANSFORM, UNREAD_TRANSFORM

_ANIMATION = "an animation, which prints as it is before it starts"
_SCRIPT = "a script, which isn't run"
# Paper has only one moment, so with these a picture is still right.
HARMLESS = (_ANIMATION, _SCRIPT)
_MESH = "a mesh gradient, which doesn't print"
_BY_KIND = {
    "foreignObject": "HTML, which doesn't print",
    "hatch": "a hatch, which doesn't print",
    "solidcolor": "a solidcolor swatch, which doesn't print",
    "solidColor": "a solidcolor swatch, which doesn't print",
    "script": _SCRIPT,
    **dict.fromkeys(["animate", "animateTransform", "animateMotion", "animateColor", "set"], _ANIMATION),
}
_BY_MARK = {
    UNREAD_COLOR: "the colour {}, which can't be read and may print black",
    UNSET_VARIABLE: "the CSS variable {}, which has no value and may print black",
    UNITLESS_TRANSFORM: "the CSS transform {}, which prints though browsers ignore it for lacking a unit",
    UNREAD_TRANSFORM: "the transform {}, which is left out",
}
_IGNORED_PROPERTIES = {
    *("backdrop-filter", "outline", "background", "background-image", "border-radius", "mask-image", "-webkit-mask"),
    *("-webkit-mask-image", "offset", "offset-path", "perspective", "text-shadow", "text-transform"),
    "zoom",
}
_WITHOUT_EFFECT = frozenset(["", "none", "0", "1", "normal", "inherit", "initial", "unset", "transparent"])
_INHERITED_PROPERTIES = ("fill-opacity", "fill-rule", "stroke-width", "stroke-opacity", "stroke-dasharray")
_REFERRING_PROPERTIES = ("clip-path", "mask", "filter", "fill", "stroke", "marker-start", "marker-mid", "marker-end")
_MEASURED_PROPERTIES = {
    *("x", "y", "x1", "y1", "x2", "y2", "cx", "cy", "r", "rx", "ry", "width", "height", "opacity"),
    *("fill-opacity", "stroke-opacity", "stroke-width", "stroke-dasharray", "stroke-dashoffset", "font-size"),
    *("transform-origin",),
}
_UNKNOWN_MEASURE = re.compile(r"(?:calc|min|max|clamp)\(|(?<=\d)(?!(?:px|pt|pc|in|cm|mm|em|ex|[eE])\b|[eE]\d)[a-zA-Z]")
_OTHER_FILE = re.compile(r"""url\(\s*(?!['"]?\s*#)""")
_UNKNOWN_BLENDS = ("plus-lighter", "plus-darker")
_OLD_INPUTS = ("BackgroundImage", "BackgroundAlpha", "FillPaint", "StrokePaint")


def list_losses(shown: list[Shown]) -> list[str]:
    """Each follows the words "it holds"."""
    root = shown[0].element
    losses = [_MESH for element in root.iter() if kind_of(element).lower() == "meshgradient"]
    for element in dict.fromkeys(each.element for each in shown):
        losses += _of_element(element, element is root)
    for each in shown:
        is_dashed = each.kind in SHAPES and "pathLength" in each.element.attrib
        if is_dashed and each.inherited("stroke-dasharray") not in _WITHOUT_EFFECT:
            losses.append("dashes measured by pathLength, which print at another length")
        is_stroked = each.kind in SHAPES and each.inherited("stroke") not in _WITHOUT_EFFECT
        if is_stroked and setting(each.element, "vector-effect") not in _WITHOUT_EFFECT:
            losses.append("a stroke with a vector-effect, which prints at another width")
    return losses


def _of_element(element: Element, is_root: bool) -> Iterator[str]:
    kind = kind_of(element)
    if kind in _BY_KIND:
        yield _BY_KIND[kind]
    if kind == "flowRoot" and "".join(element.itertext()).strip():
        yield "flowed text, which doesn't print"
    if kind == "radialGradient" and length_of(element, "fr", 1):
        yield "a radial gradient's inner radius, which is left out"
    if kind == "symbol" and "transform" in element.attrib:
        yield "a symbol's own transform, which is left out"
    if kind == "use" and link_of(element)[:1] not in ("", "#"):
        yield "a part of another file, which doesn't print"
    for key, value in settings(element).items():
        # A page around the picture would decide the root's size.
        if key == "all" or (value == "initial" and key in _INHERITED_PROPERTIES):
            yield f"the CSS reset {quoted(f'{key}: {value}')}, which is left out"
        elif value not in _WITHOUT_EFFECT and not (is_root and key in ("width", "height")):
            yield from _of_setting(kind, key, value)


def _of_setting(kind: str, key: str, value: str) -> Iterator[str]:
    if key in _BY_MARK:
        yield _BY_MARK[key].format(quoted(value))
    elif key in ("animation", "animation-name"):
        yield _ANIMATION
    elif key in _IGNORED_PROPERTIES and not (key == "offset" and (kind == "stop" or kind.startswith("fe"))):
        yield f"the CSS property {key}, which is left out"
    elif key in _REFERRING_PROPERTIES and _OTHER_FILE.search(value):
        yield f"a {key} from another file, which is left out"
    elif key in ("clip-path", "mask") and not value.startswith("url("):
        yield f"the {key} {quoted(value)}, which is left out"
    elif key in _MEASURED_PROPERTIES and _UNKNOWN_MEASURE.search(value):
        yield f"the {key} {quoted(value)}, which can't be read"
    elif key == "mix-blend-mode" and value in _UNKNOWN_BLENDS:
        yield f"the blend mode {value}, which is left out"
    elif key in ("in", "in2") and value in _OLD_INPUTS:
        yield f"the filter input {value}, which is left out"
