"""Which of an SVG's elements show, and where."""

from collections.abc import Iterator
from functools import cached_property
from xml.etree.ElementTree import Element

from printgen.base.frozen import frozen
from printgen.base.geometry import IDENTITY, Transform
from printgen.draw.art.svg.document import SHAPES, SVG, kind_of, linked, referred_to, setting
from printgen.draw.art.svg.measures import Ruler, own_transform

# These show only where something refers to them.
_DEFINITIONS = {
    *("defs", "symbol", "clipPath", "mask", "marker", "pattern", "filter", "linearGradient"),
    *("radialGradient", "meshgradient", "meshGradient", "hatch", "solidcolor", "solidColor", "metadata"),
    *("title", "desc"),
}
_PAINTED = SHAPES | {"image", "text", "tspan"}


@frozen(eq=False)
class Shown:
    """One showing of an element. What a `use` shows has that `use` as its parent."""

    element: Element
    parent: "Shown | None"
    ruler: Ruler

    @property
    def kind(self) -> str:
        return kind_of(self.element)

    @cached_property
    def to_picture(self) -> Transform:
        """From its own units to those of the whole picture."""
        if self.parent is None:
            return IDENTITY
        placed = own_transform(self.element).then(self.ruler.inner_transform(self.parent.element))
        return placed.then(self.parent.to_picture)

    def inherited(self, key: str) -> str:
        shown: Shown | None = self
        while shown:
            if (value := setting(shown.element, key)) not in ("", "inherit"):
                return value
            shown = shown.parent
        return ""


def list_shown(root: Element, elements: dict[str, Element], ruler: Ruler) -> list[Shown]:
    """The root first. Gradients, masks and filters follow each element that refers to them."""
    found = []

    def visit(element: Element, parent: Shown | None, is_visible: bool) -> None:
        if setting(element, "display") == "none" and kind_of(element) not in _DEFINITIONS:
            return
        if (visibility := setting(element, "visibility")) not in ("", "inherit"):
            is_visible = visibility == "visible"
        shown = Shown(element, parent, ruler)
        if is_visible or shown.kind not in _PAINTED:
            found.append(shown)
        for child in _drawn_children(element):
            visit(child, shown, is_visible)
        if (target := linked(element, elements)) is not None:
            visit(target, shown, is_visible)
        for value in element.attrib.values():
            for target in referred_to(value, elements):
                visit(target, shown, True)

    visit(root, None, True)
    return found or [Shown(root, None, ruler)]


def _drawn_children(element: Element) -> Iterator[Element]:
    children = (child for child in element if child.tag.startswith(SVG) and kind_of(child) not in _DEFINITIONS)
    # Illustrator offers its own data first, to any program that knows its extension.
    understood = (child for child in children if not child.get("requiredExtensions", "").startswith("http://ns.adobe"))
    for child in understood:
        yield child
        if kind_of(element) == "switch" and kind_of(child) != "foreignObject" and "systemLanguage" not in child.attrib:
            return
