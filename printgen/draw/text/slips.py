"""What was meant as markup, but would print as it stands. Each is an error."""

import re
from collections.abc import Collection, Iterator

from printgen.base.problems import Fault, nearest, quoted, suggest
from printgen.draw.text.markup import SPAN_END, Span, split_icons

# It looks ahead, as one name's last colon may be the next one's first.
_BETWEEN_COLONS = re.compile(r"(?=:([\w-]+):)")
# Squib's line break. But 50%next has only lost its space.
_PERCENT_N = re.compile(r"(?<!\d)%n|%n(?![a-z])")
_PICTURE_TAG = re.compile(r"<img [^<>]{0,200}\.(?:png|jpe?g|svg|webp|gif)\b[^<>]{0,200}>", re.IGNORECASE)
# What a cell reads as when a picture lies in it.
_WORKBOOK_PICTURE = re.compile(r"\.(?:xlsx|xlsm|ods)#\S+/\S")
_MOST_NAMES = 10


def may_hold_slips(text: str) -> bool:
    return ":" in text or "]{" in text or "%n" in text or "#" in text or "<" in text


def markup_slips(text: str, icons: Collection[str], styles: Collection[str]) -> Iterator[Fault]:
    if icons:
        yield from icon_slips(text, icons)
    if styles and "]{" in text:
        yield from _style_slips(text, styles)
    if "%n" in text and _PERCENT_N.search(text):
        yield Fault("%n isn't a line break", "write <br> in its place, or give the text line_break: '%n'")
    if "#" in text and _WORKBOOK_PICTURE.search(text):
        hint = "show that column with an image element, or move the picture off the cell"
        yield Fault("a picture in a workbook's cell can't print as text", hint)
    if "<" in text:
        from printgen.draw.text.tags import unpaired_tags

        yield from unpaired_tags(text)
        if picture := _PICTURE_TAG.search(text):
            yield Fault(f"{quoted(picture[0])} can't show a picture", "add it to `icons:`, and write :name:")


def icon_slips(text: str, icons: Collection[str]) -> Iterator[Fault]:
    if ":" not in text:
        return
    # By name: whether it ever stands apart, as in `Pay 3 :wood:` but not in `Type:Action:Draw`.
    names: dict[str, bool] = {}
    for span in split_icons(Span(text), icons):
        if not span.is_icon:
            for match in _BETWEEN_COLONS.finditer(span.text):
                names[match[1]] = names.get(match[1], False) or _stands_apart(match)
    # Only the first few, as each costs a search for the nearest name.
    for name, stands_apart in list(names.items())[:_MOST_NAMES]:
        if meant := None if name.isdigit() else nearest(name, icons):
            yield Fault(f":{name}: isn't an icon", f"did you mean :{meant}:?")
        elif stands_apart:
            hint = "add it to `icons:`, or write :icon:NAME: for a ready-made one; to print a colon, write &colon;"
            yield Fault(f":{name}: isn't an icon", hint)


def _stands_apart(match: re.Match[str]) -> bool:
    text, start, end = match.string, match.start(), match.end(1) + 1
    before, after = text[start - 1 : start], text[end : end + 1]
    return match[1][0].isalpha() and not (before.isalpha() or after.isalnum() or ":" in (before, after))


def _style_slips(text: str, styles: Collection[str]) -> Iterator[Fault]:
    unknown = [name for name in dict.fromkeys(SPAN_END.findall(text)) if name and name not in styles]
    for name in unknown[:_MOST_NAMES]:
        yield Fault(f"{quoted(name)} isn't a style, in [...]{{{name}}}", suggest(name, styles))
