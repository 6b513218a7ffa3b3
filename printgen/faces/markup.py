"""**Bold**, *italic* and :icons: in text."""

import re
from collections.abc import Collection
from typing import NamedTuple

_ICON = r":([\w-]+):"
_TOKEN = re.compile(r"\\\*|\*+")
ICON_PATTERN = re.compile(_ICON)


class Span(NamedTuple):
    """For an icon, `text` is its name."""

    text: str
    bold: bool = False
    italic: bool = False
    is_icon: bool = False


def parse_markup(text: str, icons: Collection[str]) -> list[Span]:
    """Asterisks that don't pair up, stand by spaces or stand between digits print as they are."""
    parts: list[str | int] = []
    open_at: dict[int, int] = {}
    position = 0
    for match in _TOKEN.finditer(text):
        before, after = text[match.start() - 1 : match.start()], text[match.end() : match.end() + 1]
        parts.append(text[position : match.start()])
        position = match.end()
        if match[0] == "\\*" or len(match[0]) > 3 or (before.isdigit() and after.isdigit()):
            parts.append(match[0].removeprefix("\\"))
            continue
        for stars in (2, 1) if len(match[0]) == 3 else (len(match[0]),):
            if stars in open_at and before.strip():
                parts[open_at.pop(stars)] = stars
                parts.append(stars)
            else:
                if after.strip():
                    open_at[stars] = len(parts)
                parts.append("*" * stars)
    parts.append(text[position:])
    spans, bold, italic = [], False, False
    for part in parts:
        if isinstance(part, int):
            bold, italic = bold ^ (part == 2), italic ^ (part == 1)
        else:
            spans += split_icons(Span(part, bold, italic), icons)
    return spans


def split_icons(span: Span, icons: Collection[str]) -> list[Span]:
    spans, start, position = [], 0, 0
    while match := ICON_PATTERN.search(span.text, position):
        if match[1] in icons:
            spans += [
                span._replace(text=span.text[start : match.start()]),
                span._replace(text=match[1], is_icon=True),
            ]
            start = position = match.end()
        else:
            # Its closing colon may open an icon, as in `Cost:2:coin:`.
            position = match.end() - 1
    spans.append(span._replace(text=span.text[start:]))
    return [span for span in spans if span.text]
