"""Which of a game's fonts sets each text of an SVG."""

import io
import re
from collections.abc import Callable, Sequence
from dataclasses import field
from functools import lru_cache
from typing import NamedTuple

from printgen.base.frozen import frozen
from printgen.base.problems import Fault, quoted
from printgen.draw.art.svg.converter import built_in_families
from printgen.draw.art.svg.document import set_setting, setting
from printgen.draw.art.svg.shown import Shown

TO_PATHS = "convert its text to paths in your drawing program"
_ADD_FONT = f"add that font under `fonts:`, or {TO_PATHS}"
_TEXTS = ("text", "tspan", "textPath", "a")
_ANY_PLAIN_FONT = {"", "sansserif", "sans", "systemui", "uisansserif", "applesystem", "blinkmacsystemfont"}
# Fira Sans is a fair stand-in for these: they are plain and not narrow, or name no particular font.
_LIKE_OURS = {
    *("arial", "arialmt", "helvetica", "helveticaneue", "liberationsans", "arimo", "verdana", "dejavusans"),
    *("bitstreamverasans", "segoeui", "roboto", "opensans", "notosans", "inter", "lato", "trebuchetms"),
    *("serif", "monospace", "cursive", "fantasy"),
}
# In the shorthand `font`, the families follow the size.
_SHORTHAND = re.compile(r"(?P<style>.*?)(?<![\d.])[\d.]++(?:px|pt|pc|mm|cm|in|em|ex|%)\s++(?P<families>.+)")


@frozen
class GameFont:
    """One font file. Two with the same digest are the same."""

    digest: str
    # Its key under `fonts:`, and the names that the file gives itself.
    names: frozenset[str] = field(compare=False)
    is_bold: bool = field(compare=False)
    is_italic: bool = field(compare=False)
    is_built_in: bool = field(compare=False)
    covers: Callable[[str], bool] = field(compare=False)
    data: bytes = field(compare=False, repr=False)
    index: int = field(compare=False)
    # Where a variable font stands.
    axes: tuple[tuple[str, float], ...] = field(compare=False)

    @property
    def alias(self) -> str:
        """The converter matches names in its own way, so it gets a copy under a name that nothing else has."""
        return f"printgen{self.digest}"


class Fonts(NamedTuple):
    # Whether the built-in fonts have the characters of a word.
    can_print: Callable[[str], bool]
    # Called only for a picture that has text.
    of_game: Callable[[], Sequence[GameFont]] = tuple


class Lettering(NamedTuple):
    """How a picture's text was set. `fonts` are the game's that it needs."""

    word_count: int
    fonts: tuple[GameFont, ...]
    losses: list[Fault]
    cautions: list[Fault]


def set_in_fonts(name: str, shown: list[Shown], fonts: Fonts) -> Lettering:
    """Writes on each text the font that it is to have, if any is the game's own."""
    texts = [(each, words) for each in shown if each.kind in _TEXTS and (words := _own_words(each))]
    available = fonts.of_game() if texts else ()
    chosen: list[GameFont | None] = []
    absent: dict[str, None] = {}
    for text, words in texts:
        families = _families(text)
        font, is_found = _named_font(text, families, available)
        if not is_found and _plain(families[0]) not in _ANY_PLAIN_FONT:
            absent[families[0]] = None
        chosen.append(_able_font(name, words, font, available, fonts.can_print))
    if any(chosen):
        written = [
            font.alias if font else _inherited(text, "font-family")
            for (text, _), font in zip(texts, chosen, strict=True)
        ]
        for (text, _), family in zip(texts, written, strict=True):
            set_setting(text.element, "font-family", family or "sans-serif")
    losses, cautions = [], []
    for family in absent:
        message = f"{quoted(name)} has text in {quoted(family)}, which isn't among the game's fonts"
        if _plain(family) in _LIKE_OURS:
            cautions.append(Fault(f"{message}, so it is set in Fira Sans", _ADD_FONT))
        else:
            losses.append(Fault(message, _ADD_FONT))
    used = tuple(dict.fromkeys(filter(None, chosen)))
    return Lettering(sum(len(words) for _, words in texts), used, losses, cautions)


def _own_words(text: Shown) -> list[str]:
    """Not those of the spans inside it."""
    element = text.element
    return " ".join([element.text or "", *(child.tail or "" for child in element)]).split()


def _inherited(text: Shown, key: str) -> str:
    shown: Shown | None = text
    while shown:
        if (value := setting(shown.element, key)) not in ("", "inherit"):
            return value
        if shorthand := _SHORTHAND.fullmatch(setting(shown.element, "font")):
            return shorthand["families" if key == "font-family" else "style"]
        shown = shown.parent
    return ""


def _families(text: Shown) -> list[str]:
    return [family.strip(" '\"") for family in _inherited(text, "font-family").split(",")]


def _plain(name: str) -> str:
    """Programs write one font as Bebas Neue, BebasNeue or bebas-neue."""
    return "".join(filter(str.isalnum, name.casefold()))


def _named_font(text: Shown, families: list[str], available: Sequence[GameFont]) -> tuple[GameFont | None, bool]:
    """The first that is to be had, and whether any is. None for one that the converter finds by itself."""
    is_bold = bool(re.search("bold|[6-9]00", _inherited(text, "font-weight")))
    is_italic = bool(re.search("italic|oblique", _inherited(text, "font-style")))
    for family in families:
        matches = [font for font in available if _plain(family) in map(_plain, font.names)]
        if all(font.is_built_in for font in matches) and family.casefold() in built_in_families():
            return None, True
        if matches:
            return min(matches, key=lambda font: (font.is_italic != is_italic, font.is_bold != is_bold)), True
    return None, False


def _able_font(
    name: str, words: list[str], font: GameFont | None, available: Sequence[GameFont], can_print: Callable[[str], bool]
) -> GameFont | None:
    """That font, unless it takes another to print the words."""
    for candidate in (font, *available):
        if all(can_print(word) or (candidate and candidate.covers(word)) for word in words):
            return candidate
    raise Fault(
        f"{quoted(name)} holds text that none of the game's fonts can print", f"add a font that can, or {TO_PATHS}"
    )


@lru_cache(maxsize=16)
def renamed(font: GameFont) -> bytes:
    """A plain font file, under its alias."""
    from fontTools.ttLib import TTFont

    file = TTFont(io.BytesIO(font.data), fontNumber=font.index, recalcTimestamp=False)
    if font.axes:
        from fontTools.varLib.instancer import instantiateVariableFont

        defaults = {axis.axisTag: None for axis in file["fvar"].axes}
        instantiateVariableFont(file, defaults | dict(font.axes), inplace=True)
    file["name"].names = []
    for name_id in (1, 4, 6):
        file["name"].setName(font.alias, name_id, 3, 1, 0x409)
    saved = io.BytesIO()
    file.save(saved)
    return saved.getvalue()
