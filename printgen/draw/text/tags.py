"""The HTML that tables made for other tools hold: <b>, <i>, <br> and their kin, and entities such as &amp;.

Anything else in angle brackets is text, as in <3 and <your name>. So is a tag that needs closing and isn't closed.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from printgen.base import limits
from printgen.base.colors import Color
from printgen.base.problems import Fault, LimitFault, quoted
from printgen.draw.text.markup import Span, may_hold_tags
from printgen.spec.colors import read_color
from printgen.spec.quantities import Length

# What each does to the words inside: `bold`, `italic`, or a name for `look_keys`.
_LOOKS = {
    **dict.fromkeys(("b", "strong"), ("bold",)),
    **dict.fromkeys(("i", "em", "cite"), ("italic",)),
    **dict.fromkeys(("u", "ins"), ("<underline>",)),
    **dict.fromkeys(("s", "strike", "del"), ("<strike>",)),
    **{name: (f"<{name}>",) for name in ("sup", "sub", "small", "big", "mark")},
    **dict.fromkeys(("span", "font", "a"), ()),
}
_LOOK_KEYS: dict[str, Mapping[str, Any]] = {
    "<underline>": {"underline": True},
    "<strike>": {"strike": True},
    "<sup>": {"baseline": "raised"},
    "<sub>": {"baseline": "lowered"},
    "<small>": {"size": Length(0, 0.85)},
    "<big>": {"size": Length(0, 1.2)},
    "<mark>": {"highlight": Color(1, 0.92, 0.35)},
}
_CSS_LOOKS = {
    "bold": re.compile(r"font-weight: ?(?:bold|[6-9]00)"),
    "italic": re.compile(r"font-style: ?italic"),
    "<underline>": re.compile(r"text-decoration[^;]*underline"),
    "<strike>": re.compile(r"text-decoration[^;]*line-through"),
}
_COLOR = re.compile(r"""(?<![\w-])color ?[=:] ?["']?(rgb\([^)]*\)|#?\w+)""")
_BACKGROUND = re.compile(r"background(?:-color)? ?: ?+(?!transparent|none|white|#fff\b|#ffffff|rgb\(255, ?255, ?255)")
# These start and end a line, and HTML lets most of them go unclosed.
_BLOCKS = ("p", "div", "center", "hr", "ul", "ol", "li")
_NAMES = "|".join([*_LOOKS, *_BLOCKS, "br"])
_ATTRIBUTE = r"""\s+[\w-]+ ?= ?(?:"[^"<>]*+"|'[^'<>]*+'|[^\s"'<>]++)"""
_TAG = re.compile(rf"<(/?)({_NAMES})((?:{_ATTRIBUTE})*+)\s*/?>|<!--[^<]*?-->|(?:\\r)?(?-i:\\n)", re.IGNORECASE)
_ENTITY = re.compile(r"&(?:[A-Za-z][A-Za-z0-9]{1,30}|#[0-9]{1,7}|#[xX][0-9A-Fa-f]{1,6});")
_MARKUP_SIGN = re.compile(r"[&<:%\\\[\]]")


@dataclass(eq=False, repr=False)
class _Tag:
    # The characters that it was typed as.
    span: Span
    # In lower case. Blank for a comment.
    name: str
    is_closing: bool
    attributes: str
    # Whether a word starts right after it, which a placeholder such as <b> or <s> wouldn't have.
    touches_word: bool
    is_paired: bool = False

    @property
    def is_markup(self) -> bool:
        if self.name in _LOOKS or self.span.text == "<P>":
            return self.is_paired
        return True

    @property
    def looks(self) -> list[str]:
        looks = list(_LOOKS.get(self.name, ()))
        looks += [look for look, pattern in _CSS_LOOKS.items() if pattern.search(self.attributes)]
        # A background doesn't print, and a colour that was chosen for one might not show without it.
        if (color := _COLOR.search(self.attributes)) and not _BACKGROUND.search(self.attributes):
            looks.append(f"<{color[1]}>")
        return looks


def escaped(text: str) -> str:
    """So that `with_tags` gives it back as it is, and nothing on the way takes it for markup."""
    return _MARKUP_SIGN.sub(lambda sign: f"&#{ord(sign[0])};", text)


def look_keys(name: str) -> Mapping[str, Any]:
    """The keys of a text that a span's style stands for, if a tag gave it. Its name then starts with <."""
    return _LOOK_KEYS.get(name) or {"color": read_color(name[1:-1], {})}


def with_tags(spans: list[Span]) -> list[Span]:
    """Reads tags and entities in text whose other markup has been read already."""
    if not any(may_hold_tags(span.text) for span in spans):
        return spans
    reader = _Reader()
    for part in _parts(spans):
        if isinstance(part, Span):
            reader.add(part)
        elif part.is_markup:
            reader.obey(part)
        else:
            reader.add(part.span)
    return reader.spans


def unpaired_tags(text: str) -> Iterator[Fault]:
    """Those that were plainly meant as markup, and print as they stand."""
    for tag in _parts([Span(text)]):
        if isinstance(tag, Span) or tag.is_markup:
            continue
        if tag.is_closing:
            yield Fault(
                f"{quoted(tag.span.text)} closes nothing", f"put <{tag.name}> before it; to print <, write &lt;"
            )
        elif tag.touches_word and not tag.span.text.isupper():
            yield Fault(f"{quoted(tag.span.text)} isn't closed", f"end it with </{tag.name}>; to print <, write &lt;")


def _parts(spans: Sequence[Span]) -> list[Span | _Tag]:
    parts: list[Span | _Tag] = []
    for span in spans:
        position = 0
        for match in _TAG.finditer(span.text):
            parts.append(span._replace(text=span.text[position : match.start()]))
            parts.append(_tag(match, span))
            position = match.end()
        parts.append(span._replace(text=span.text[position:]))
    _pair([part for part in parts if isinstance(part, _Tag)])
    return parts


def _tag(match: re.Match[str], span: Span) -> _Tag:
    name = "br" if match[0].startswith("\\") else (match[2] or "").lower()
    attributes = " ".join((match[3] or "").lower().split())
    following = span.text[match.end() : match.end() + 1]
    return _Tag(span._replace(text=match[0]), name, bool(match[1]), attributes, following.isalnum())


def _pair(tags: list[_Tag]) -> None:
    waiting: dict[str, list[_Tag]] = {}
    for tag in tags:
        opened = waiting.setdefault(tag.name, [])
        if not tag.is_closing:
            opened.append(tag)
        elif opened:
            opened.pop().is_paired = tag.is_paired = True


class _Reader:
    def __init__(self) -> None:
        self.spans: list[Span] = []
        # Each tag that is open, with its looks.
        self._open: list[tuple[str, list[str]]] = []
        # For each list that is open: the number of its last item, or None if it has bullets.
        self._lists: list[int | None] = []
        # Whether a tag has just ended a line, so that a typed line break doesn't end another.
        self._is_after_break = False

    def add(self, span: Span) -> None:
        text = span.text
        if self._is_after_break:
            text = text.lstrip(" \t\r").removeprefix("\n").lstrip(" ")
        if not text:
            return
        self._is_after_break = False
        looks = [look for _, own in self._open for look in own]
        styles = (*span.styles, *(look for look in looks if look.startswith("<")))
        bold, italic = span.bold or "bold" in looks, span.italic or "italic" in looks
        self.spans.append(Span(_ENTITY.sub(_character, text), bold, italic, span.is_icon, styles))

    def obey(self, tag: _Tag) -> None:
        if tag.name == "br":
            self._break_line()
        elif tag.name in _BLOCKS:
            self._start_line()
            self._follow_lists(tag)
        if tag.is_paired:
            self._follow_looks(tag)

    def _break_line(self) -> None:
        self.spans.append(Span("\n"))
        self._is_after_break = True

    def _start_line(self) -> None:
        if self.spans and not self.spans[-1].text.endswith("\n"):
            self._break_line()
        self._is_after_break = True

    def _follow_lists(self, tag: _Tag) -> None:
        if tag.name in ("ul", "ol") and tag.is_closing:
            del self._lists[-1:]
        elif tag.name in ("ul", "ol"):
            self._lists.append(0 if tag.name == "ol" else None)
        elif tag.name == "li" and not tag.is_closing:
            self.spans.append(Span(self._next_marker()))

    def _next_marker(self) -> str:
        last = self._lists[-1] if self._lists else None
        if last is None:
            return "• "
        self._lists[-1] = last + 1
        return f"{last + 1}. "

    def _follow_looks(self, tag: _Tag) -> None:
        if tag.is_closing:
            innermost = max(index for index, (name, _) in enumerate(self._open) if name == tag.name)
            del self._open[innermost]
        elif len(self._open) < limits.SPAN_DEPTH:
            self._open.append((tag.name, tag.looks))
        else:
            raise LimitFault(f"tags nest past the limit of {limits.SPAN_DEPTH}")


def _character(entity: re.Match[str]) -> str:
    from html import entities, unescape

    if entity[0].startswith("&#"):
        return unescape(entity[0])
    # Not `unescape`, which finds &not in &notes;.
    return entities.html5.get(entity[0][1:], entity[0])
