"""One part of an SVG, by its id, as a picture of its own."""

from itertools import pairwise
from xml.etree.ElementTree import Element, SubElement

from printgen.base.geometry import Box
from printgen.base.problems import Fault, suggest
from printgen.draw.art.rendering import rendered
from printgen.draw.art.svg.converter import Converted
from printgen.draw.art.svg.document import SHAPES, SVG, by_id, kind_of, set_setting, setting
from printgen.draw.art.svg.measures import CONTAINERS, view_box, viewport
from printgen.draw.art.svg.shown import Shown

_LABEL = "{http://www.inkscape.org/namespaces/inkscape}label"
_DRAWN = SHAPES | CONTAINERS | {"use", "image", "text"}
_PARTS = _DRAWN | {"symbol", "view"}
# The longer side of the rendering in which a part's edges are found.
_PIXELS = 1500


def find_part(root: Element, name: str) -> Element:
    """By its id, or else by the label that Inkscape shows for it."""
    labelled = {element.attrib[_LABEL]: element for element in root.iter() if _LABEL in element.attrib}
    parts = {key: element for key, element in (labelled | by_id(root)).items() if kind_of(element) in _PARTS}
    name = name.removeprefix("#")
    if name not in parts:
        raise Fault(f"it has no part with the id {name!r}", suggest(name, parts))
    return parts[name]


def isolate(root: Element, part: Element, in_place: bool) -> Box | None:
    """Hides all else, but keeps it for the part to refer to. Gives the part's frame, if it states one."""
    frame = view_box(part) if kind_of(part) in ("symbol", "view") else None
    if kind_of(part) == "view" or part is root:
        return frame or viewport(root)
    if in_place:
        frame = viewport(root)
    parents = {child: parent for parent in root.iter() for child in parent}
    line = [part]
    while line[-1] is not root:
        line.append(parents[line[-1]])
    for element in line:
        # A layer that is hidden in the drawing program still prints when it is asked for.
        if setting(element, "display") == "none":
            set_setting(element, "display", "inline")
        if setting(element, "visibility"):
            set_setting(element, "visibility", "visible")
        if kind_of(element) not in _DRAWN:
            element.tag = f"{SVG}g"
    for kept, parent in pairwise(line):
        others = [child for child in parent if child is not kept]
        parent[:] = [kept]
        SubElement(parent, f"{SVG}defs").extend(others)
    set_setting(root, "background-color", "transparent")
    return frame


def rough_frame(part: Element, shown: list[Shown]) -> Box:
    """Surely around all of it, with its strokes and shadows."""
    showing = next(each for each in shown if each.element is part)
    bounds = showing.ruler.bounds(part)
    whole = showing.ruler.viewport
    if bounds is None:
        return whole.grown(max(whole.size) / 4)
    frame = showing.to_picture.box(bounds)
    if any(each.kind == "text" for each in shown):
        frame = Box.around([*frame.corners, *whole.corners])
    return frame.grown(max(*frame.size, max(whole.size) / 20) / 2)


def framed(root: Element, frame: Box) -> Element:
    """A picture that shows that much of the root. Percentages inside it keep their meaning."""
    whole = viewport(root)
    inner = Element(root.tag, root.attrib | _numbers(whole), overflow="visible", viewBox=_view(whole))
    set_setting(inner, "overflow", "visible")
    inner.extend(root)
    outer = Element(root.tag, viewBox=_view(frame))
    outer.append(inner)
    return outer


def inked_frame(trial: Converted, frame: Box) -> Box:
    """Tight around what shows in a trial conversion, which was made with that frame."""
    image = rendered(trial.pdf, scale=_PIXELS / max(trial.size)).getchannel("A")
    if not (edges := image.getbbox()):
        raise Fault("that part draws nothing", "name another")
    left, top, right, bottom = edges
    across, down = frame.width / image.width, frame.height / image.height
    return Box(frame.x + left * across, frame.y + top * down, (right - left) * across, (bottom - top) * down)


def _numbers(box: Box) -> dict[str, str]:
    return {key: f"{number:.9g}" for key, number in box._asdict().items()}


def _view(box: Box) -> str:
    return " ".join(_numbers(box).values())
