"""Text to shaped words, each shaped only once."""

import unicodedata
from bisect import bisect_right
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache, partial
from itertools import accumulate, groupby

from printgen.base.memo import Memo
from printgen.draw.art.pictures import Art
from printgen.draw.text.bidi import embedding_levels, has_right_to_left
from printgen.draw.text.breaks import ICON, break_units
from printgen.draw.text.fontbook import FontBook
from printgen.draw.text.keywords import Keywords
from printgen.draw.text.markup import Span, may_hold_tags, parse_markup
from printgen.draw.text.pens import FontChoice, Pen, changed, in_style
from printgen.draw.text.runs import Word
from printgen.draw.text.shaper import Shaper
from printgen.draw.text.words import TRAILING_SPACE, make_word
from printgen.spec.styles import Style

_PLAIN_SPACING = str.maketrans({"\t": " "} | dict.fromkeys("\r\v\f\x85\u2028\u2029", "\n"))


class _Lexicon(Memo[str, Word]):
    """The words that one pen has set. It compares by identity, as a quick stand-in for its pen."""

    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__

    def __init__(self, shaper: Shaper, pen: Pen) -> None:
        super().__init__(lambda unit: make_word(shaper, [(unit, pen)]))
        self.pen = pen


class Typesetter:
    def __init__(
        self,
        fonts: FontBook,
        icon_names: Collection[str],
        icon: Callable[[str], Art],
        styles: Mapping[str, Style] | None = None,
        keywords: Mapping[str, str] | None = None,
    ) -> None:
        """`icon` gives the picture for one of `icon_names`, or for icon:NAME. `keywords` names a style for each."""
        self.fonts = fonts
        self.icon_names = icon_names
        self.styles = styles or {}
        self.keywords = Keywords(keywords or {})
        self.shaper = Shaper(fonts, icon)
        self._lexicons = Memo(partial(_Lexicon, self.shaper))
        self._span_lexicon = cache(self._lexicon_for)
        self._mixed_word = cache(self._new_mixed_word)
        self.cap_height = cache(self._cap_height)

    def _cap_height(self, choice: FontChoice) -> float:
        return self.fonts.typeface(choice.font, choice.bold, choice.italic).font.cap_height

    def spans(self, text: str) -> list[Span]:
        """The text's markup, with the game's icons and styles."""
        spans = parse_markup(text, self.icon_names, self.styles)
        if not may_hold_tags(text):
            return spans
        from printgen.draw.text.tags import with_tags

        return with_tags(spans)

    def plain_words(self, text: str, choice: FontChoice) -> list[Word]:
        """Without markup or keywords, for printgen's own labels."""
        return self.words(text, Pen(choice), 1, markup=False, keywords=False)

    def words(self, text: str, pen: Pen, size: float, markup: bool, keywords: bool) -> list[Word]:
        """`size` is the text's, in millimetres, against which a span's own size is measured."""
        text = _normalized(text).rstrip(TRAILING_SPACE)
        spans: Sequence[Span]
        if markup and ("*" in text or ":" in text or "]{" in text or may_hold_tags(text)):
            spans = _without_trailing_space(self.spans(text))
        elif (keywords and self.keywords.are_any) or pen.on_icon or has_right_to_left(text):
            spans = [Span(text)]
        else:
            return list(map(self._lexicons[pen].__getitem__, break_units(text)))
        if keywords:
            spans = self.keywords.applied(spans)
        return self.styled_words(spans, pen, size)

    def styled_words(self, spans: Sequence[Span], pen: Pen, size: float) -> list[Word]:
        """Keywords aren't looked for here, but with `keywords.applied`."""
        texts, lexicons = self._stretches(spans, pen, size)
        whole = "".join(texts)
        if has_right_to_left(whole):
            by_letter = [lexicon for text, lexicon in zip(texts, lexicons, strict=True) for _ in text]
            return self._two_way_words(whole, by_letter)
        return self._one_way_words(whole, texts, lexicons)

    def _one_way_words(self, whole: str, texts: list[str], lexicons: list[_Lexicon]) -> list[Word]:
        """A word that lies within one stretch is looked up in its lexicon. Only the others are put together."""
        units = break_units(whole)
        unit_ends = list(accumulate(map(len, units)))
        words: list[Word] = []
        # The parts so far of a word that runs across stretches.
        parts: tuple[tuple[str, _Lexicon], ...] = ()
        start = 0
        for text, lexicon in zip(texts, lexicons, strict=True):
            end = start + len(text)
            complete = bisect_right(unit_ends, end)
            if parts and complete > len(words):
                rest = whole[start : unit_ends[len(words)]]
                words.append(self._mixed_word((*parts, (rest, lexicon))))
                parts = ()
            if complete > len(words):
                words += map(lexicon.__getitem__, units[len(words) : complete])
            if complete and unit_ends[complete - 1] > start:
                start = unit_ends[complete - 1]
            if start < end:
                parts = (*parts, (whole[start:end], lexicon))
            start = end
        return words

    def _stretches(self, spans: Sequence[Span], pen: Pen, size: float) -> tuple[list[str], list[_Lexicon]]:
        """The longest texts that each have one pen, and those pens' words."""
        base = self._lexicons[pen]
        texts: list[str] = []
        lexicons: list[_Lexicon] = []
        for text, bold, italic, is_icon, styles in spans:
            lexicon = self._span_lexicon(base, size, bold, italic, styles)
            text = _normalized(text)
            if is_icon:
                lexicon = self._lexicons[lexicon.pen._replace(icon=text)]
                text = ICON
            elif lexicon.pen.on_icon and text.strip():
                label = " ".join(text.split())
                lexicon = self._lexicons[lexicon.pen._replace(icon=lexicon.pen.on_icon, label=label)]
                text = ICON
            if lexicons and lexicons[-1] is lexicon:
                texts[-1] += text
            elif text:
                texts.append(text)
                lexicons.append(lexicon)
        return texts, lexicons

    def _lexicon_for(self, base: _Lexicon, size: float, bold: bool, italic: bool, styles: tuple[str, ...]) -> _Lexicon:
        pen = base.pen
        for name in filter(None, styles):
            if style := self.styles.get(name):
                pen = in_style(pen, style, size)
            else:
                from printgen.draw.text.tags import look_keys

                pen = changed(pen, look_keys(name), size)
        # Italic within italic is upright.
        choice = pen.choice._replace(bold=pen.choice.bold or bold, italic=pen.choice.italic != italic)
        return self._lexicons[pen._replace(choice=choice)]

    def _new_mixed_word(self, parts: tuple[tuple[str, _Lexicon], ...], right_to_left: bool = False) -> Word:
        return make_word(self.shaper, [(text, lexicon.pen) for text, lexicon in parts], right_to_left)

    def _two_way_words(self, whole: str, by_letter: list[_Lexicon]) -> list[Word]:
        """For text in which some letters run from right to left."""
        words = []
        start = 0
        for paragraph in whole.splitlines(keepends=True):
            levels, right_to_left = [0] * len(paragraph), False
            if has_right_to_left(paragraph):
                levels, right_to_left = embedding_levels(paragraph)
            lexicons = by_letter[start : start + len(paragraph)]
            letters = list(zip(paragraph, lexicons, levels, strict=True))
            position = 0
            for unit in break_units(paragraph):
                parts = self._by_level(letters[position : position + len(unit)])
                words.append(self._mixed_word(parts, right_to_left))
                position += len(unit)
            start += len(paragraph)
        return words

    def _by_level(self, letters: list[tuple[str, _Lexicon, int]]) -> tuple[tuple[str, _Lexicon], ...]:
        parts = []
        for (lexicon, level), group in groupby(letters, lambda letter: letter[1:]):
            text = "".join([letter[0] for letter in group])
            parts.append((text, self._lexicons[lexicon.pen._replace(level=level)]))
        return tuple(parts)


def _without_trailing_space(spans: list[Span]) -> list[Span]:
    """Markup around a blank may have hidden it, and it would add an empty line."""
    while spans and not spans[-1].text.rstrip(TRAILING_SPACE):
        spans.pop()
    return spans


def _normalized(text: str) -> str:
    if text.isascii() and text.isprintable():
        return text
    text = text.encode(errors="replace").decode()
    return unicodedata.normalize("NFC", text).replace("\r\n", "\n").translate(_PLAIN_SPACING)
