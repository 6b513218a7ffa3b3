"""**Bold**, *italic*, [styled words]{name} and :icons: in text."""

import re
from collections.abc import Collection
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from printgen.base import limits
from printgen.base.problems import LimitFault
from printgen.draw.text.breaks import ICON
from printgen.draw.text.emphasis import BOLD, ITALIC, find_emphasis
from printgen.spec.icon_sets import ICON_PREFIX

ICON_PATTERN = re.compile(r":([\w-]+):")
# :icon:NAME:, or :icon:SET:NAME: where nothing but a space or punctuation follows. Else :icon:a:2:coin: would be one.
_SET_ICON = re.compile(rf":({ICON_PREFIX}(?:[\w-]+:(?=[^\W\d][^\s:]*:(?![\w-]+:)))?[^\s:]+):")
# The end of a span. Blanks in the braces let an expression give the name, as in [words]{ {{ name }} }.
SPAN_END = re.compile(r"\]\{ *([\w-]*) *\}")
# What is left of that when the expression gives a blank.
_BLANK_STYLE = "]{  }"
_BRACKET = re.compile(rf"\[|{SPAN_END.pattern}|\]")


class Span(NamedTuple):
    """For an icon, `text` is its name. `styles` run from the outermost to the innermost."""

    text: str
    bold: bool = False
    italic: bool = False
    is_icon: bool = False
    styles: tuple[str, ...] = ()


# Markup that doesn't print: its start, its end, and either a number of stars or the styles from there on.
_Change = tuple[int, int, int | tuple[str, ...]]


def may_hold_tags(text: str) -> bool:
    """Or entities, or whatever else `tags` reads."""
    return "<" in text or "&" in text or "\\n" in text


def parse_markup(text: str, icons: Collection[str], styles: Collection[str] = ()) -> list[Span]:
    """Whatever isn't complete markup, with a name from `icons` or `styles`, prints as it stands."""
    changes: list[_Change] = []
    if styles and "]{" in text:
        changes += _style_changes(text, styles)
    if "*" in text:
        changes += find_emphasis(text)
        changes.sort()

    spans = []
    position = 0
    bold = italic = False
    names: tuple[str, ...] = ()
    for start, end, change in changes:
        if start > position:
            spans.append(Span(text[position:start], bold, italic, False, names))
        position = end
        if isinstance(change, tuple):
            names = change
        elif change == BOLD:
            bold = not bold
        elif change == ITALIC:
            italic = not italic
    if position < len(text):
        spans.append(Span(text[position:], bold, italic, False, names))

    if text.count(":") < 2:
        return spans
    return [part for span in spans for part in split_icons(span, icons)]


def with_styles(spans: list[Span], styles: Collection[str]) -> list[Span]:
    """Reads [words]{name} in text whose other markup has been read already, as Markdown's has."""
    texts = [ICON if span.is_icon else span.text for span in spans]
    whole = "".join(texts)
    if not styles or "]{" not in whole:
        return spans
    # The styles of each character, or None if it is markup.
    by_character: list[tuple[str, ...] | None] = []
    names: tuple[str, ...] = ()
    for start, end, following in _style_changes(whole, styles):
        by_character += [names] * (start - len(by_character)) + [None] * (end - start)
        names = following
    by_character += [()] * (len(whole) - len(by_character))

    styled = []
    upcoming = iter(by_character)
    for span, text in zip(spans, texts, strict=True):
        for own, group in groupby(zip(text, upcoming, strict=False), itemgetter(1)):
            part = span.text if span.is_icon else "".join([char for char, _ in group])
            if own is not None:
                styled.append(span._replace(text=part, styles=own))
    return styled


def _style_changes(text: str, styles: Collection[str]) -> list[tuple[int, int, tuple[str, ...]]]:
    """Brackets pair up from the inside, so a span may hold other spans and plain brackets."""
    # Each bracket of a span, with the style's name at the opening one.
    brackets: list[tuple[int, int, str | None]] = []
    opened = []
    for match in _BRACKET.finditer(text):
        if match[0] == "[":
            opened.append(match.start())
        elif opened:
            start = opened.pop()
            if match[1] in styles or match[0] == _BLANK_STYLE:
                brackets += [(start, start + 1, match[1]), (*match.span(), None)]
    brackets.sort()

    changes = []
    names: tuple[str, ...] = ()
    for start, end, name in brackets:
        if name is None:
            names = names[:-1]
        elif len(names) < limits.SPAN_DEPTH:
            names = (*names, name)
        else:
            raise LimitFault(f"styled spans nest past the limit of {limits.SPAN_DEPTH}")
        changes.append((start, end, names))
    return changes


def split_icons(span: Span, icons: Collection[str]) -> list[Span]:
    spans = []
    start = position = 0
    while match := ICON_PATTERN.search(span.text, position):
        icon: re.Match[str] | None = match
        if match[1] not in icons:
            icon = _SET_ICON.match(span.text, match.start())
        if icon:
            spans.append(span._replace(text=span.text[start : icon.start()]))
            spans.append(span._replace(text=icon[1], is_icon=True))
            start = position = icon.end()
        else:
            # Its closing colon may open an icon, as in `Cost:2:coin:`.
            position = match.end() - 1
    spans.append(span._replace(text=span.text[start:]))
    return [span for span in spans if span.text]
