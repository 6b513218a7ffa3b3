"""Letters and a pen to runs of glyphs."""

from collections.abc import Callable
from functools import cache, lru_cache
from operator import attrgetter

from printgen.draw.art.pictures import Art
from printgen.draw.text.fontbook import FontBook, is_one_color_emoji_font, missing_glyph
from printgen.draw.text.fonts import Font
from printgen.draw.text.pens import Pen, shared
from printgen.draw.text.runs import PLAIN, Appearance, Run, Typeface, color_fingerprint
from printgen.draw.text.swatches import SWATCH_PATTERN, SWATCHES
from printgen.spec.fonts import EMOJI_FONT, SYMBOL_FONT
from printgen.spec.icon_sets import ICON_PREFIX

# In ems. An icon is a little taller than the capitals, and never as tall as a line.
ICON_HEIGHT, ICON_PADDING = 1.0, 0.05
# As a multiple of its height.
_WIDEST_ICON = 4.0
ALONE = ("", "")
_ADVANCE = attrgetter("advance")


class Shaper:
    def __init__(self, fonts: FontBook, icon: Callable[[str], Art]) -> None:
        self._fonts = fonts
        self._icon = icon
        self.runs = cache(self._runs)
        # Words of which a game's own font draws letters as nothing, as an icon font does with a misspelt name.
        self.blank_words: dict[str, Font] = {}

    def _runs(self, text: str, pen: Pen, around: tuple[str, str]) -> list[Run]:
        """`around` is the rest of the word, in other styles, which Arabic letters must still join."""
        if pen.icon:
            return [self._icon_run(pen)] * len(text)
        if pen.appearance is not PLAIN and text.isascii():
            # The same word in another colour or size needn't be shaped again.
            plain = self.runs(text, Pen(pen.choice, level=pen.level), around)
            return [_with_appearance(run, pen.appearance) for run in plain]
        choice = pen.choice
        first = self._fonts.typeface(choice.font, choice.bold, choice.italic)
        if text.isascii() and first.font.characters.issuperset(text):
            return [self._letter_run(text, first, pen, around)]
        runs = []
        for stretch, typeface in self._fonts.split(text, choice.font, choice.bold, choice.italic):
            if typeface is None and choice.lenient:
                runs += self._runs("?" * len(stretch), pen, around)
            elif typeface is None:
                raise missing_glyph(stretch)
            elif stretch.isascii() or not is_one_color_emoji_font(typeface.font):
                runs.append(self._letter_run(stretch, typeface, pen, around))
            else:
                runs += self._emoji_runs(stretch, typeface, pen)
        return runs

    def _letter_run(self, text: str, typeface: Typeface, pen: Pen, around: tuple[str, str]) -> Run:
        run, font = _glyph_run(text, typeface, pen, around), typeface.font
        if font.file.location and font.loses_letters(run.glyphs):
            self.blank_words[text] = font
        return run

    def _emoji_runs(self, text: str, typeface: Typeface, pen: Pen) -> list[Run]:
        runs = []
        # Splitting on a group gives other text and swatches by turns.
        for index, part in enumerate(SWATCH_PATTERN.split(text)):
            if index % 2:
                runs.append(self._swatch_run(part, pen))
            elif part:
                runs.append(_glyph_run(part, typeface, pen, ALONE))
        return runs

    def _swatch_run(self, emoji: str, pen: Pen) -> Run:
        shape, color = SWATCHES[emoji[0]]
        appearance = shared(pen.appearance._replace(color=color, keeps_color=True))
        run = _glyph_run(shape, self._fonts.built_in(SYMBOL_FONT), pen._replace(appearance=appearance), ALONE)
        run.glyphs = [run.glyphs[0]._replace(text=emoji)]
        run.hatched = _glyph_run(emoji, self._fonts.built_in(EMOJI_FONT), Pen(pen.choice), ALONE)
        return run

    def _icon_run(self, pen: Pen) -> Run:
        art = self._icon(pen.icon)
        aspect = min(art.size[0] / art.size[1], _WIDEST_ICON)
        width = icon_height(pen.appearance) * aspect + 2 * ICON_PADDING
        run = Run(width, f"<{width:.4f}>", level=pen.level, icon=art, appearance=pen.appearance)
        run.takes_text_color = _takes_text_color(art, pen.icon)
        if pen.label:
            # In low ink the two keep their contrast, unless both are simply in the text's colour.
            keeps_color = bool(pen.appearance.color or pen.appearance.icon_color or not run.takes_text_color)
            appearance = shared(Appearance(color=pen.appearance.color, keeps_color=keeps_color))
            run.label = self._runs(pen.label, Pen(pen.choice, appearance), ALONE)
        return run


def _takes_text_color(art: Art, name: str) -> bool:
    """An icon from a set does, unless it has colours. One of `icons:` prints as it is drawn."""
    if not name.startswith(ICON_PREFIX):
        return False
    from printgen.draw.art.svg.drawing import takes_text_color

    return takes_text_color(art)


def icon_height(appearance: Appearance) -> float:
    """In the ems of its own run."""
    return appearance.icon_height / appearance.scale or ICON_HEIGHT


def _glyph_run(text: str, typeface: Typeface, pen: Pen, around: tuple[str, str]) -> Run:
    tracking = pen.choice.tracking
    glyphs = typeface.font.shape(text, pen.level % 2 == 1, tracking, around)
    fingerprint = _look_fingerprint(typeface.font.digest, typeface.embolden, typeface.slant, tracking) + text
    run = Run(sum(map(_ADVANCE, glyphs)), fingerprint, typeface, glyphs, pen.level)
    return run if pen.appearance is PLAIN else _with_appearance(run, pen.appearance)


@lru_cache(maxsize=64)
def _look_fingerprint(font_digest: str, embolden: bool, slant: bool, tracking: float) -> str:
    return f"{font_digest}{embolden:d}{slant:d}{tracking:g}"


def _with_appearance(plain: Run, appearance: Appearance) -> Run:
    """A Text's fingerprint has its size and place already, but not which of its runs have a colour."""
    fingerprint = plain.fingerprint
    if appearance.color:
        fingerprint = color_fingerprint(appearance.color) + fingerprint
    return Run(plain.width, fingerprint, plain.typeface, plain.glyphs, plain.level, None, appearance)
