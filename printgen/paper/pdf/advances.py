"""How far each glyph of another PDF's font moves the pen."""

import ctypes
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import islice
from typing import Any, NamedTuple

from printgen.paper.pdf.objects import Keys

_UNITS_PER_EM = 1000
# In ems, y up. Few glyphs reach further.
_LOWEST, _HIGHEST = -0.5, 1.3
# Enough to give every code twice.
_MOST_WIDTHS = 2 * 0x10000
_PLAIN_ENCODINGS = {"WinAnsiEncoding": "cp1252", "MacRomanEncoding": "mac-roman"}
_STANDARD_FAMILIES = ("Helvetica", "Times", "Courier")


class Advances(NamedTuple):
    """In ems, by a glyph's code. There are no `widths` if the font's file doesn't plainly give them."""

    widths: Mapping[int, float]
    usual: float = 0.0
    code_length: int = 1
    lowest: float = _LOWEST
    highest: float = _HIGHEST

    def of(self, string: bytes) -> Iterator[tuple[bytes, float]]:
        for start in range(0, len(string), self.code_length):
            code = string[start : start + self.code_length]
            yield code, self.widths.get(int.from_bytes(code), self.usual)


def advances_of(font: Keys) -> Advances | None:
    """None for a font that may run downwards, or whose glyphs may be any size."""
    if font.get("Subtype") == "Type0":
        if (encoding := font.get("Encoding")) != "Identity-H":
            return Advances({}) if isinstance(encoding, str) and encoding.endswith("H") else None
        inner = font["DescendantFonts"][0]
        usual = inner.get("DW", _UNITS_PER_EM) / _UNITS_PER_EM
        widths = dict(islice(_listed_widths(inner.get("W") or []), _MOST_WIDTHS))
        return Advances({0: usual} | widths, usual, 2)
    if not font.get("Widths"):
        name, encoding = str(font.get("BaseFont")), str(font.get("Encoding", "WinAnsiEncoding"))
        if not name.startswith(_STANDARD_FAMILIES) or encoding not in _PLAIN_ENCODINGS:
            return Advances({})
        return _standard_advances(name, _PLAIN_ENCODINGS[encoding])
    across, _, _, up, *_ = font.get("FontMatrix") or [1 / _UNITS_PER_EM] * 4
    widths = {code: width * across for code, width in enumerate(font["Widths"], int(font.get("FirstChar", 0)))}
    if font.get("Subtype") != "Type3":
        return Advances(widths, (font.get("FontDescriptor") or {}).get("MissingWidth", 0) * across)
    # A drawn font's em may be any size.
    lowest, highest = sorted(edge * up for edge in font["FontBBox"][1::2])
    return Advances(widths, 0, 1, lowest, highest) if lowest < highest else None


def _listed_widths(entries: list[Any]) -> Iterator[tuple[int, float]]:
    """Each entry is a first code and a list of widths, or a first code, a last one and their width."""
    rest = iter(entries)
    for first in rest:
        second: Any = next(rest, [])
        if not isinstance(second, list):
            second = [next(rest, 0)] * (min(int(second), 0xFFFF) - int(first) + 1)
        yield from enumerate((width / _UNITS_PER_EM for width in second), int(first))


@cache
def _standard_advances(name: str, encoding: str) -> Advances:
    """Of a font that every viewer has."""
    import pypdfium2

    widths = {}
    with pypdfium2.PdfDocument.new() as document:
        if not (font := pypdfium2.raw.FPDFText_LoadStandardFont(document, name.encode())):
            return Advances({})
        width = ctypes.c_float()
        for code, character in enumerate(bytes(range(256)).decode(encoding, "replace")):
            pypdfium2.raw.FPDFFont_GetGlyphWidth(font, ord(character), 1, width)
            widths[code] = width.value
        pypdfium2.raw.FPDFFont_Close(font)
    return Advances(widths)
