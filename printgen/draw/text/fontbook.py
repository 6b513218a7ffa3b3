"""Which font prints which character."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import groupby

from unicode_segmentation_rs import graphemes

from printgen.base.problems import Fault, located
from printgen.draw.text.bidi import has_right_to_left
from printgen.draw.text.fonts import Font
from printgen.draw.text.runs import Typeface
from printgen.spec.fonts import BUILT_IN_FONTS, EMOJI_FONT, SIGN_FONTS, SYMBOL_FONT
from printgen.spec.game import FontFamily, FontFile

_REGULAR_WEIGHT, _BOLD_WEIGHT = 400.0, 700.0
# Latin, Greek, Cyrillic and Armenian lie below this, and shape alike.
_FIRST_COMPLEX = "\u0590"
_ARROW = re.compile("[\u2190-\u21ff\u2934\u2935]\ufe0e?")


class FontBook:
    def __init__(self, families: Mapping[str, FontFamily]) -> None:
        self._families = families
        self._fonts: dict[tuple[FontFile, bool], Font] = {}
        self._typefaces: dict[tuple[int, bool, bool], Typeface] = {}
        self.typeface = cache(self._named_typeface)

    def _named_typeface(self, name: str, bold: bool = False, italic: bool = False) -> Typeface:
        return self._typeface(self._families[name], bold, italic)

    def built_in(self, family: FontFamily) -> Typeface:
        return self._typeface(family, False, False)

    def split(self, text: str, name: str, bold: bool, italic: bool) -> Iterator[tuple[str, Typeface | None]]:
        """Stretches of one script and one typeface, which is None where no font has the characters."""
        first = self.typeface(name, bold, italic)
        for stretch in (text,) if text.isascii() else _by_script(text):
            if first.font.covers(stretch):
                yield stretch, first
            else:
                yield from self._split_among_fallbacks(stretch, self._families[name], bold, italic)

    def _split_among_fallbacks(
        self, text: str, family: FontFamily, bold: bool, italic: bool
    ) -> Iterator[tuple[str, Typeface | None]]:
        first = self._typeface(family, bold, italic)
        looks_bold = bold or first.font.is_heavy or family.styles.get((True, False)) == family.styles[False, False]
        fallbacks = self._fallbacks(family)

        def find(part: str, candidates: Sequence[FontFamily]) -> Typeface | None:
            if first.font.covers(part):
                return first
            for candidate in candidates:
                typeface = self._typeface(candidate, looks_bold, italic)
                if typeface.font.covers(part):
                    return typeface
            return None

        # A word that lacks a letter changes font as a whole.
        letters = "".join(filter(str.isalpha, text))
        if not first.font.covers(letters) and (whole := find(text, fallbacks)):
            yield text, whole
            return
        clusters = graphemes(text, True)
        for typeface, group in groupby(clusters, lambda cluster: find(cluster, fallbacks + _last_resorts(cluster))):
            yield "".join(group), typeface

    def _fallbacks(self, family: FontFamily) -> list[FontFamily]:
        named = [self._families[other] for other in family.fallback]
        games_own = [other for other in self._families.values() if other not in BUILT_IN_FONTS.values()]
        return [*named, self._families["body"], BUILT_IN_FONTS["body"], *games_own, SYMBOL_FONT]

    def _typeface(self, family: FontFamily, bold: bool, italic: bool) -> Typeface:
        key = id(family), bold, italic
        if key not in self._typefaces:
            choices = ((bold, italic), (False, italic), (bold, False), (False, False))
            has_bold, has_italic = next(choice for choice in choices if choice in family.styles)
            font = self._font(family.styles[has_bold, has_italic], bold, has_bold)
            is_heavy = has_bold or font.axes.get("wght", 0) > _REGULAR_WEIGHT
            # A leaning emoji looks like a mistake.
            slant = italic and not has_italic and family is not EMOJI_FONT
            self._typefaces[key] = Typeface(font, bold and not is_heavy, slant)
        return self._typefaces[key]

    def _font(self, file: FontFile, bold: bool, is_bold_file: bool) -> Font:
        with located(file.location):
            font = self._load(file, is_bold_file)
            if bold and not is_bold_file and "wght" in font.ranges:
                weight = max(_BOLD_WEIGHT, font.axes["wght"] + 200)
                axes = tuple((font.axes | {"wght": weight}).items())
                return self._load(FontFile(file.path, axes, file.index, file.location), True)
            return font

    def _load(self, file: FontFile, bold: bool) -> Font:
        if (file, bold) not in self._fonts:
            self._fonts[file, bold] = Font(file, {"wght": _BOLD_WEIGHT if bold else _REGULAR_WEIGHT})
        return self._fonts[file, bold]


def _last_resorts(cluster: str) -> list[FontFamily]:
    if has_right_to_left(cluster):
        # The Arabic letters of the mathematical font are for formulas.
        return []
    if _ARROW.fullmatch(cluster):
        # The emoji font draws arrows as buttons.
        return [*SIGN_FONTS, EMOJI_FONT]
    return [EMOJI_FONT, *SIGN_FONTS]


def is_one_color_emoji_font(font: Font) -> bool:
    """Whether it is one of the built-in fonts that stand in for coloured emoji."""
    return any(font.file == family.styles[False, False] for family in (SYMBOL_FONT, EMOJI_FONT))


def _by_script(text: str) -> list[str]:
    """Splits where the script changes. Digits, punctuation and accents go with the letters before them."""
    if max(text) < _FIRST_COMPLEX or not any(char.isalpha() for char in text if char >= _FIRST_COMPLEX):
        return [text]
    from fontTools.unicodedata import script

    stretches, current = [""], None
    for char in text:
        if (found := script(char)) not in ("Zyyy", "Zinh", current):
            if current:
                stretches.append("")
            current = found
        stretches[-1] += char
    return stretches


def missing_glyph(text: str) -> Fault:
    distinct = list(dict.fromkeys(text))
    names = [f"{char} (U+{ord(char):04X} {unicodedata.name(char, 'unnamed')})" for char in distinct[:3]]
    return Fault(f"no font has a glyph for {', '.join(names)}", "add a font that has it under `fonts:`, or use an icon")
