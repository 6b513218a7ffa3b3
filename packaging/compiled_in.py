"""Notices for what lies inside a library's compiled code, and so comes with no licence file of its own."""

import io
import json
import re
from pathlib import Path
from typing import Any

from fontTools.ttLib import TTFont

# A font's version and number of tables, and then the name of its first table.
_FONT_START = re.compile(rb"(?s)(OTTO|\x00\x01\x00\x00)\x00.{7}(BASE|CFF |DSIG|FFTM|GDEF|GPOS|OS/2)")
_LARGEST_FONT = 20_000_000
# From a font's `name` table.
_FAMILY, _COPYRIGHT, _LICENCE, _LICENCE_ADDRESS = 1, 0, 13, 14


def fonts_in(program: Path) -> str:
    """What each font in it says of its own owner and licence."""
    data = program.read_bytes()
    notices = []
    for found in _FONT_START.finditer(data):
        font = TTFont(io.BytesIO(data[found.start() : found.start() + _LARGEST_FONT]), lazy=True)
        lines = map(font["name"].getDebugName, (_FAMILY, _COPYRIGHT, _LICENCE, _LICENCE_ADDRESS))
        notices.append("\n".join(filter(None, lines)))
    return "\n\n".join(dict.fromkeys(notices))


def libraries_in(bill_of_materials: Path) -> str:
    """A line for each library in a wheel's CycloneDX list: its name, its licence, its authors and its source."""
    libraries = json.loads(bill_of_materials.read_bytes()).get("components", [])
    return "\n".join(map(_describe_library, libraries))


def _describe_library(library: dict[str, Any]) -> str:
    title = f"{library['name']} {library.get('version', '')}"
    licences = " and ".join(map(_name_of_licence, library.get("licenses", [])))
    sources = [link["url"] for link in library.get("externalReferences", []) if link["type"] == "vcs"]
    return "; ".join(filter(None, [title, licences, library.get("author"), *sources]))


def _name_of_licence(entry: dict[str, Any]) -> str:
    licence = entry.get("license", {})
    return str(entry.get("expression") or licence.get("id") or licence.get("name", ""))
