"""Working out each element's style, and writing it on the element in the plain form that the converter knows."""

import copy
import re
from collections.abc import Mapping
from xml.etree.ElementTree import Element, SubElement

from printgen.base import limits
from printgen.base.problems import Fault, LimitFault
from printgen.draw.art.steps import Steps
from printgen.draw.art.svg.cascade import Cascade
from printgen.draw.art.svg.colors import COLOR_PROPERTIES, plain_color
from printgen.draw.art.svg.document import HREFS, SVG, as_style, by_id, kind_of, linked
from printgen.draw.art.svg.variables import filled_in

# Left on an element for the step that names losses, which knows whether it shows.
UNREAD_COLOR = "printgen-unread-color"
UNSET_VARIABLE = "printgen-unset-variable"
# Left for the step that works out transforms, as CSS writes them differently from the attribute.
CSS_TRANSFORM = "printgen-transform"

_GEOMETRY = {
    "rect": ("x", "y", "width", "height", "rx", "ry"),
    "image": ("x", "y", "width", "height"),
    "circle": ("cx", "cy", "r"),
    "ellipse": ("cx", "cy", "rx", "ry"),
    "path": ("d",),
}
_PATH_FUNCTION = re.compile(r"""\Apath\(\s*["'](.*)["']\s*\)""", re.DOTALL)
# Browsers read these in any letter case, and the converter only in small letters.
_KEYWORD_PROPERTIES = frozenset(
    ["display", "visibility", "fill-rule", "clip-rule", "stroke-linecap", "stroke-linejoin", "mix-blend-mode"]
)
_INITIAL_COLORS = {"fill": "black", "stroke": "none", "color": "black", "stop-color": "black"}
_CHECKED_ATTRIBUTES = COLOR_PROPERTIES | _KEYWORD_PROPERTIES
_STEPS_TO_COPY = 25
_LINE_HEIGHT = re.compile(r"/\s*[^\s/]+")
_COLOR_FUNCTION = re.compile(r"(?i)(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|color)\([^()]*\)")


def resolve_styles(root: Element) -> tuple[bool, list[str]]:
    """Gives whether the converter might now draw it differently, and what had to be left out."""
    try:
        resolver = _Resolver(root)
        resolver.resolve(root, {})
    except Fault:
        raise
    except ValueError:
        # tinycss2 raises it for a number of thousands of digits.
        raise Fault("its styles can't be read", "save it again as plain SVG") from None
    if len(resolver.copies):
        root.append(resolver.copies)
    return resolver.has_changed, resolver.cascade.losses


class _Resolver:
    def __init__(self, root: Element) -> None:
        self._steps = Steps("working out its styles", limits.SVG_STYLE_STEPS, "save it again as plain SVG")
        self.cascade = Cascade(root, self._steps)
        self.has_changed = self.cascade.has_sheets
        self.copies = Element(f"{SVG}defs")
        self._root = root
        self._written = 0
        # As they were typed: a copy for a `use` starts from these.
        self._originals: dict[str, Element] = {}
        if any("var(" in value for value in self._all_values()):
            original = copy.deepcopy(root)
            self.cascade.share(root, original)
            self._originals = by_id(original)

    def _all_values(self) -> list[str]:
        if self._root.find(f".//{SVG}use") is None:
            return []
        values: list[str] = []
        for element in self._root.iter():
            values += element.attrib.values()
            values += [declaration.value for declaration in self.cascade.declarations(element)]
        return values

    def resolve(self, element: Element, variables: Mapping[str, str]) -> None:
        declarations = self.cascade.declarations(element)
        if own := {key: value for key, value, _ in declarations if key.startswith("--")}:
            variables = self._with_own(variables, own)
        for key, value in list(element.attrib.items()):
            if key in _CHECKED_ATTRIBUTES or (key != "style" and "var(" in value):
                self._resolve_attribute(element, key, value, variables)
        style: dict[str, str] = {}
        for key, value, is_important in declarations:
            self.has_changed |= is_important or f"{key}:" not in element.get("style", "").replace(" :", ":")
            if not key.startswith("--") and (plain := self._plain(element, key, value, variables)):
                # A later one stands last, where it also wins over a shorthand.
                style.pop(key, None)
                style[key] = plain
        if declarations:
            self._write(element, style)
        if variables and kind_of(element) == "use":
            self._give_own_copy(element, variables)
        for child in element:
            self.resolve(child, variables)

    def _with_own(self, inherited: Mapping[str, str], own: dict[str, str]) -> dict[str, str]:
        variables = {**inherited, **own}
        self._count(len(variables))
        for key, value in own.items():
            if (filled := filled_in(value, variables, self._steps, defines=key)) is None:
                del variables[key]
            else:
                variables[key] = filled
        return variables

    def _resolve_attribute(self, element: Element, key: str, value: str, variables: Mapping[str, str]) -> None:
        if plain := self._plain(element, key, value, variables):
            element.set(key, plain)
        else:
            del element.attrib[key]

    def _plain(self, element: Element, key: str, value: str, variables: Mapping[str, str]) -> str | None:
        """None for a value that a browser, too, would pass over."""
        plain = filled_in(value, variables, self._steps)
        if plain is None:
            element.set(UNSET_VARIABLE, value)
            # A browser then inherits the property, whatever else was said about it.
            plain = "inherit" if key in ("fill", "stroke", "color") else None
        elif plain == "initial" and key in _INITIAL_COLORS:
            plain = _INITIAL_COLORS[key]
        elif key in COLOR_PROPERTIES:
            typed, plain = plain, plain_color(plain)
            if plain is None and typed.strip():
                element.set(UNREAD_COLOR, typed)
        elif key in _KEYWORD_PROPERTIES:
            plain = plain.strip().lower()
        elif key == "font":
            # The converter stops reading a style at a line height, which SVG has no use for.
            plain = _LINE_HEIGHT.sub("", plain)
        elif key == "filter":
            plain = _COLOR_FUNCTION.sub(lambda match: plain_color(match[0]) or match[0], plain)
        self.has_changed |= plain != value.strip()
        self._count(len(plain or ""))
        return plain

    def _write(self, element: Element, style: dict[str, str]) -> None:
        for key in _GEOMETRY.get(kind_of(element), ()):
            if (value := style.pop(key, "auto")) != "auto":
                element.set(key, _PATH_FUNCTION.sub(r"\1", value))
                self.has_changed = True
        if "transform" in style:
            element.set(CSS_TRANSFORM, style.pop("transform"))
        if element is self._root and (color := plain_color(style.get("background", ""))):
            style["background-color"] = color
            del style["background"]
            self.has_changed = True
        element.set("style", as_style(style))

    def _give_own_copy(self, use: Element, variables: Mapping[str, str]) -> None:
        """What a `use` shows takes its variables from the `use`, which is how sprites get their colours."""
        if (original := linked(use, self._originals)) is None:
            return
        own_copy = copy.deepcopy(original)
        self.cascade.share(original, own_copy)
        for element in own_copy.iter():
            self._steps.spend(_STEPS_TO_COPY)
            element.attrib.pop("id", None)
        own_copy.set("id", f"printgen-copy-{len(self.copies)}")
        SubElement(self.copies, f"{SVG}g").append(own_copy)
        for key in HREFS:
            use.attrib.pop(key, None)
        use.set("href", f"#{own_copy.attrib['id']}")
        self.resolve(own_copy, variables)

    def _count(self, characters: int) -> None:
        """A short rule can match many elements."""
        self._written += characters
        if self._written > 5 * limits.SVG_BYTES:
            raise LimitFault(f"its styles come to more than the limit of {5 * limits.SVG_BYTES // limits.MEGABYTE} MB")
