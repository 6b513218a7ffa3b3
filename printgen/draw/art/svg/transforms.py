"""CSS's transforms, written as the one attribute that the converter knows."""

import re
from xml.etree.ElementTree import Element

from printgen.base.geometry import Box, Point, Transform
from printgen.draw.art.svg.document import kind_of, set_setting, setting
from printgen.draw.art.svg.measures import Ruler, length, read_transform
from printgen.draw.art.svg.styles import CSS_TRANSFORM

# Left on an element for the step that names losses.
UNREAD_TRANSFORM = "printgen-unread-transform"
UNITLESS_TRANSFORM = "printgen-unitless-transform"
_LACKS_UNIT = re.compile(r"(?:rotate|translate|skew)[XY]?\(\s*+-?[0.]*+[1-9][\d.]*+[\s,)]")
_OWN_BOXES = ("fill-box", "content-box", "stroke-box", "border-box")
_ACROSS = {"left": "0%", "center": "50%", "right": "100%"}
_DOWN = {"top": "0%", "center": "50%", "bottom": "100%"}
_AXES = {"x": "rotateX", "y": "rotateY", "z": "rotate"}
TRANSFORM_KEYS = {
    "linearGradient": "gradientTransform",
    "radialGradient": "gradientTransform",
    "pattern": "patternTransform",
}


def resolve_transforms(root: Element, ruler: Ruler) -> bool:
    """Gives whether there were any."""
    found = False
    # Inner elements first: a group's box depends on where they end up.
    for element in reversed(list(root.iter())):
        steps = _separate_steps(element)
        if not steps and CSS_TRANSFORM not in element.attrib and setting(element, "transform-box") not in _OWN_BOXES:
            continue
        found = True
        if _LACKS_UNIT.search(element.get(CSS_TRANSFORM, "")):
            element.set(UNITLESS_TRANSFORM, element.attrib[CSS_TRANSFORM])
        key = TRANSFORM_KEYS.get(kind_of(element), "transform")
        whole = element.attrib.pop(CSS_TRANSFORM, element.get(key, ""))
        text = " ".join([*steps, whole.replace("none", "")])
        try:
            transform = _about_origin(element, text, ruler, element is root)
        except ValueError:
            element.set(UNREAD_TRANSFORM, text.strip())
            continue
        element.set(key, f"matrix({' '.join(f'{number:.9g}' for number in transform)})")
        set_setting(element, "transform-origin", "0 0")
    return found


def _separate_steps(element: Element) -> list[str]:
    """`translate`, `rotate` and `scale` as properties of their own. A text's `rotate` attribute is something else."""
    if "style" not in element.attrib:
        return []
    styled = Element(element.tag, style=element.attrib["style"])
    steps = []
    for key in ("translate", "rotate", "scale"):
        words = setting(styled, key).split()
        if not words or words == ["none"]:
            continue
        if key == "rotate" and words[0] in _AXES:
            steps.append(f"{_AXES[words[0]]}({' '.join(words[1:])})")
        else:
            steps.append(f"{key}({' '.join(words[:2] if key != 'rotate' else words)})")
    return steps


def _about_origin(element: Element, text: str, ruler: Ruler, is_root: bool) -> Transform:
    if not text.strip():
        return Transform()
    reference = Box(0, 0, *ruler.viewport.size)
    if setting(element, "transform-box") in _OWN_BOXES:
        if element.find(".//{*}text") is not None or not (bounds := ruler.bounds(element)):
            raise ValueError("the box of a text isn't known")
        reference = bounds
    x, y = _origin(setting(element, "transform-origin") or ("center" if is_root else "0 0"), reference)
    return Transform.move(-x, -y).then(read_transform(text, reference.size)).then(Transform.move(x, y))


def _origin(text: str, reference: Box) -> Point:
    across, down, *_ = [*text.lower().split(), "center"]
    if across in ("top", "bottom") or down in ("left", "right"):
        across, down = down, across
    x = length(_ACROSS.get(across, across), reference.width)
    y = length(_DOWN.get(down, down), reference.height)
    return reference.x + x, reference.y + y
