"""Lines of text as PDF operators."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from operator import attrgetter

from printgen.base.colors import Color
from printgen.base.geometry import Transform
from printgen.base.memo import Memo
from printgen.draw.faces.marks import Text
from printgen.draw.text.fonts import Font, Glyph
from printgen.draw.text.outlines import placed_glyphs
from printgen.draw.text.runs import Run, Typeface
from printgen.paper.pdf.fonts import EmbeddedFont
from printgen.paper.pdf.objects import Deferred
from printgen.paper.pdf.resources import Resources
from printgen.paper.pdf.syntax import number, set_color

_FILLED, _FILLED_AND_STROKED, _INVISIBLE = 0, 2, 3
_TYPEFACE, _COLOR, _LETTERS = attrgetter("typeface"), attrgetter("appearance.color"), attrgetter("text")


class TextWriter:
    def __init__(self, resources: Resources) -> None:
        self._resources = resources
        self._fonts: dict[str, EmbeddedFont] = {}
        self._encoded = Memo(self._encode)
        self._selections = Memo(self._select)

    def show(self, text: Text) -> str:
        if text.bend:
            return self._show_bent(text)
        size, parts = text.size, ["BT"]
        encode = self._encoded.__getitem__
        current_typeface, shape = None, ""
        current_color = None
        for x, baseline, runs in text.lines:
            passed: Sequence[Run] = ()
            for typeface, group in groupby(runs, _TYPEFACE):
                for run in passed:
                    x += run.width * size
                passed = [*group]
                if typeface is None:
                    continue
                if typeface is not current_typeface:
                    current_typeface = typeface
                    font, shape = self._selections[typeface, size, text.color is None]
                    parts.append(font)
                parts.append(f" {shape} {x:.3f} {baseline:.3f} Tm[")
                if not text.span_colors:
                    parts += map(encode, passed)
                for color, alike in groupby(passed, _COLOR) if text.span_colors else ():
                    if color != current_color:
                        current_color = color
                        parts.append(_recolored(dict(text.span_colors).get(color, text.color)))
                    parts += map(encode, alike)
                parts.append("]TJ")
        parts.append(" ET")
        return "".join(parts).replace("><", "")

    def _encode(self, run: Run) -> str:
        """As elements of an open TJ array."""
        assert run.typeface
        font = self._embedded(run.typeface.font)
        if run.level % 2 or all(map(_LETTERS, run.glyphs)):
            return font.encode(run.glyphs)
        # Several glyphs make one syllable, and no map from glyphs to letters can say so.
        return f"]TJ {_copied_as(run.glyphs)} [{font.encode(_with_letters_shared_out(run.glyphs))}]TJ EMC ["

    def _show_bent(self, text: Text) -> str:
        """Each glyph is placed by itself, so readers must be told that they make words."""
        parts = ["BT"]
        for line in text.lines:
            glyphs = [glyph for run in line.runs for glyph in run.glyphs]
            if not glyphs:
                continue
            parts.append(_copied_as(glyphs))
            for typeface, glyph, place in placed_glyphs([line], text.size, text.bend):
                upright = Transform(text.size, 0, text.size * typeface.skew, -text.size, 0, 0)
                matrix = " ".join([number(part, 4) for part in upright.then(place)])
                code = self._embedded(typeface.font).encode([glyph._replace(shift=0, rise=0)])
                parts.append(f"{self._font(typeface, text.color is None)} {matrix} Tm[{code}]TJ")
            parts.append("EMC")
        return " ".join([*parts, "ET"])

    def _select(self, choice: tuple[Typeface, float, bool]) -> tuple[str, str]:
        """The operators that set the font, and a text matrix that lacks its position."""
        typeface, size, is_invisible = choice
        shape = f"{number(size, 5)} 0 {number(size * typeface.skew, 4)} -{number(size, 5)}"
        return f" {self._font(typeface, is_invisible)}", shape

    def _font(self, typeface: Typeface, invisible: bool) -> str:
        font = typeface.font
        name = self._resources.name("F", font.digest, lambda: Deferred(self._embedded(font).dictionary))
        mode = _FILLED
        if invisible:
            mode = _INVISIBLE
        elif typeface.embolden:
            mode = _FILLED_AND_STROKED
        return f"{name} 1 Tf {mode} Tr"

    def _embedded(self, font: Font) -> EmbeddedFont:
        if font.digest not in self._fonts:
            self._fonts[font.digest] = EmbeddedFont(font)
        return self._fonts[font.digest]


@lru_cache(maxsize=256)
def _recolored(color: Color) -> str:
    """Within an open TJ array. The line's colour is for a bold that is imitated."""
    return f"]TJ {set_color(color)} {set_color(color, stroking=True)} ["


def _with_letters_shared_out(glyphs: Sequence[Glyph]) -> list[Glyph]:
    """Gives each glyph of a syllable some of its letters, in order, for readers that ignore ActualText."""
    syllables: list[list[Glyph]] = []
    for glyph in glyphs:
        if glyph.text or not syllables:
            syllables.append([])
        syllables[-1].append(glyph)
    shared = []
    for *leading, last in syllables:
        letters = (leading or [last])[0].text
        if len(letters) <= len(leading):
            # Some vowels are drawn in two parts, which Unicode also has as two letters.
            letters = unicodedata.normalize("NFKD", letters)
        shared += [glyph._replace(text=letters[index : index + 1]) for index, glyph in enumerate(leading)]
        shared.append(last._replace(text=letters[len(leading) :]))
    return shared


def _copied_as(glyphs: Sequence[Glyph]) -> str:
    """Opens marked content that copies as the glyphs' text. EMC closes it."""
    text = "".join([glyph.text for glyph in glyphs])
    return f"/Span<</ActualText<feff{text.encode('utf-16-be').hex()}>>>BDC"
