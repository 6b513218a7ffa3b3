"""Words that take a style wherever they print."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence

from printgen.draw.text.breaks import ICON
from printgen.draw.text.markup import Span

# Thai, Lao, Burmese, Khmer, Japanese and Chinese, in which nothing shows where a word ends.
# It is slow to compile, so that is left until it is needed.
_UNSPACED = "[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\U00020000-\U0003ffff]"


class Keywords:
    """Matches whole words and phrases, as they are declared or all in capitals. The longest match wins."""

    def __init__(self, styles: Mapping[str, str]) -> None:
        declared = {unicodedata.normalize("NFC", " ".join(words.split())): name for words, name in styles.items()}
        capitals = {words.upper(): name for words, name in declared.items()}
        self._styles = capitals | declared
        self.are_any = bool(styles)
        self._by_initial: dict[str, list[str]] = {}
        for words in sorted(self._styles, key=len, reverse=True):
            self._by_initial.setdefault(words[0], []).append(words)
        # Grouped by initial, so that a long list isn't tried in full at every letter.
        groups = [_any_of(initial, group) for initial, group in self._by_initial.items()]
        self._candidate = re.compile("|".join(groups))

    def applied(self, spans: Sequence[Span]) -> Sequence[Span]:
        """The spans, split where a keyword starts or ends. A keyword may run across several."""
        if not self.are_any:
            return spans
        texts = [ICON if span.is_icon else span.text for span in spans]
        # The last to be dealt with comes first.
        found = list(self._find("".join(texts).replace("\u00a0", " ")))[::-1]
        if not found:
            return spans
        styled = []
        end = 0
        for span, text in zip(spans, texts, strict=True):
            offset, end = end, end + len(text)
            done = 0
            while found and found[-1][0] < end:
                first, last, name = found[-1]
                start, stop = max(first - offset, 0), last - offset
                if start > done:
                    styled.append(Span(text[done:start], *span[1:]))
                styled.append(_keyword_span(span, text[start:stop], name, (first, last) == (offset, end)))
                done = stop
                if last > end:
                    break
                found.pop()
            if not done:
                styled.append(span)
            elif done < len(text):
                styled.append(Span(text[done:], *span[1:]))
        return styled

    def _find(self, text: str) -> Iterator[tuple[int, int, str]]:
        """The start, end and style of each keyword."""
        position = 0
        while match := self._candidate.search(text, position):
            start = match.start()
            position = start + 1
            if _is_inside_word(text, start):
                continue
            for words in self._by_initial[text[start]]:
                if text.startswith(words, start) and not _is_inside_word(text, start + len(words)):
                    position = start + len(words)
                    yield start, position, self._styles[words]
                    break


def _any_of(initial: str, keywords: list[str]) -> str:
    endings = "|".join(re.escape(words[1:]) for words in keywords)
    return f"{re.escape(initial)}(?:{endings})"


def _keyword_span(span: Span, text: str, style: str, fills_span: bool) -> Span:
    """A keyword stands out in a styled passage, but a span around just that word overrules it."""
    if fills_span:
        return Span(text, span.bold, span.italic, False, (*span.styles[:-1], style, *span.styles[-1:]))
    return Span(text, span.bold, span.italic, False, (*span.styles, style))


def _is_inside_word(text: str, position: int) -> bool:
    if not 0 < position < len(text):
        return False
    return _is_word_part(text[position]) and _is_word_part(text[position - 1])


def _is_word_part(char: str) -> bool:
    if char.isascii():
        return char.isalnum()
    is_letter = char == "\u00ad" or unicodedata.category(char)[0] in "LMN"
    return is_letter and not re.match(_UNSPACED, char)
