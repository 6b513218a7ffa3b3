"""Elements by what the list of layers calls them, in messages that place them by file and line."""

import re
from pathlib import PurePosixPath

from printgen.spec.values import Map
from printgen.web.studio.labels import TYPE_NAMES
from printgen.web.studio.proof import Proof
from printgen.web.studio.spots import written_elements

_PLACED_ELEMENT = re.compile(r"\bthe (\w+) at ([^:]+\.ya?ml):(\d+)", re.IGNORECASE)
_EXPRESSION = re.compile(r"\{\{.*?\}\}", re.DOTALL)
_BRACES = re.compile(r"\{\{\s*|(?:\s*\|\s*\w+)?\s*\}\}")
_FORMULA = re.compile(r"\{\{(?!\s*\w+\s*(?:\|\s*\w+\s*)?\}\})")
_LONGEST_NAME = 30


def naming_elements(message: str, proof: Proof) -> str:
    """The message comes from that proof's files, and names them from the game's folder."""

    def named(found: re.Match[str]) -> str:
        kind, file, line = found[1], found[2], int(found[3])
        if kind == "element":
            return found[0]
        shown = _shown_by(_element_at(proof, kind, file, line))
        return f"the {TYPE_NAMES.get(kind, kind)}" + (f" “{shown}”" if shown else "")

    return _PLACED_ELEMENT.sub(named, message)


def _element_at(proof: Proof, kind: str, file: str, line: int) -> Map | None:
    for game in proof.outline.games:
        for layout in game.sections["layouts"].values():
            for address, element in written_elements(layout.value, layout.address):
                if address[0] == file and element.span.line == line and element.get("type") == kind:
                    return element
    return None


def _shown_by(element: Map | None) -> str:
    if element is None:
        return ""
    shown = str(element.get("text") or _picture_name(str(element.get("src", ""))))
    words = _EXPRESSION.sub(lambda found: _BRACES.sub("", found[0]).replace("_", " "), shown)
    return words if len(words) <= _LONGEST_NAME else f"{words[:_LONGEST_NAME].rstrip()}…"


def _picture_name(src: str) -> str:
    """A file that a formula names is only one of those that it may give."""
    if _FORMULA.search(src):
        return ""
    return src if "{{" in src else PurePosixPath(src).name
