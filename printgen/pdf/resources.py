"""The named objects that content streams refer to."""

import re
from collections.abc import Callable, Hashable
from typing import Any

from pikepdf import Dictionary, Name, Object, Pdf

from printgen.geometry import Box
from printgen.pdf.syntax import corners, stream

_CATEGORIES = {"F": "/Font", "X": "/XObject", "G": "/ExtGState", "S": "/Shading"}
_NAME = re.compile(r"/[FXGS]\d+")


class Resources:
    def __init__(self, pdf: Pdf) -> None:
        self.pdf = pdf
        self._names: dict[Hashable, str] = {}
        self._objects: dict[str, Object] = {}
        self._dictionaries: dict[frozenset[str], Object] = {}

    def name(self, category: str, key: Hashable, make: Callable[[], Object]) -> str:
        """The name of the object for `key`, which is made only the first time."""
        if (category, key) not in self._names:
            made = self.pdf.make_indirect(make())
            name = self._names[category, key] = f"/{category}{len(self._objects)}"
            self._objects[name] = made
        return self._names[category, key]

    def used_by(self, content: str) -> Object:
        names = frozenset(_NAME.findall(content))
        if names not in self._dictionaries:
            by_category: dict[str, dict[str, Object]] = {}
            for name in sorted(names):
                by_category.setdefault(_CATEGORIES[name[1]], {})[name] = self._objects[name]
            self._dictionaries[names] = self.pdf.make_indirect(Dictionary(by_category))
        return self._dictionaries[names]

    def form(self, content: str, bounds: Box, **keys: Any) -> Object:
        keys |= {"Type": Name.XObject, "Subtype": Name.Form, "BBox": corners(bounds)}
        return stream(self.pdf, content.encode(), Resources=self.used_by(content), **keys)

    def alpha(self, fill: float, stroke: float) -> str:
        """The operator that sets those opacities, if one is needed."""
        if fill == stroke == 1:
            return ""
        return self.name("G", (fill, stroke), lambda: Dictionary(ca=fill, CA=stroke)) + " gs "


def transparency_group(color_space: Name = Name.DeviceRGB) -> Dictionary:
    return Dictionary(S=Name.Transparency, CS=color_space)
