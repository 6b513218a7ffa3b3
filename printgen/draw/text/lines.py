"""Words to lines: where they break, and how far apart they stand. Lengths are in ems unless it says otherwise."""

from collections.abc import Sequence
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from printgen.base.frozen import frozen
from printgen.base.geometry import MM_PER_POINT, TOLERANCE
from printgen.draw.text.pens import FontChoice
from printgen.draw.text.runs import Word

# Above the capitals and below the baseline. Being equal, they let `middle` centre capitals exactly.
PADDING = 0.22
# A line with a large icon is this much taller than the icon.
_ICON_SPACING = 1.08
# The share of the spare room that goes before.
ALIGNMENTS = {"left": 0.0, "center": 0.5, "right": 1.0, "top": 0.0, "middle": 0.5, "bottom": 1.0}
_LINE_SCALE, _ICON_HEIGHT = attrgetter("line_scale"), attrgetter("icon_height")


class TextStyle(NamedTuple):
    """The two sizes are in millimetres."""

    choice: FontChoice = FontChoice()
    size: float = 9 * MM_PER_POINT
    min_size: float = 0.0
    align: str = "start"
    valign: str = "top"
    line_height: float = 1.2
    wrap: bool = True
    paragraph_gap: float = 0.0
    arc: str = "none"

    @property
    def smallest(self) -> float:
        return min(self.min_size or self.size, self.size)


@frozen(eq=False, slots=True)
class Row:
    """The words of one line. `width` includes `indent`."""

    words: Sequence[Word]
    width: float
    ends_paragraph: bool
    indent: float = 0.0
    # How many of the text's words are complete by its end.
    end: int = 0


def break_lines(words: Sequence[Word], room: float) -> list[Row]:
    """Each line takes as many words as fit, and at least one."""
    remaining = list(words)
    rows = []
    start = 0
    indent = 0.0
    while start < len(remaining):
        hang = remaining[start].hang
        row = _next_row(remaining, start, indent, room + TOLERANCE)
        rows.append(row)
        start = row.end
        if row.ends_paragraph:
            indent = 0.0
        elif hang is not None:
            indent = hang
    return rows


def _next_row(words: list[Word], start: int, indent: float, room: float) -> Row:
    """A word that it divides is replaced, in `words`, by its tail."""
    # The first word that may move to the next line: a bullet never stands alone.
    movable = start + 1 if words[start].hang is None else start + 2
    used = width = indent
    for index in range(start, len(words)):
        word = words[index]
        reach = used + (word.width + word.hyphen.width) if word.hyphen else used + word.width
        if reach > room:
            if word.divisions and (division := _division(word, room - used, index < movable)):
                head, words[index] = division
                return Row([*words[start:index], head], used + head.width, False, indent, index)
            if index >= movable:
                return Row(words[start:index], width, False, indent, index)
        width = reach
        used += word.spaced_width
        if word.ends_line:
            return Row(words[start : index + 1], width, True, indent, index + 1)
    return Row(words[start:], width, True, indent, len(words))


def _division(word: Word, room: float, is_alone: bool) -> tuple[Word, Word] | None:
    """The longest head that fits, and the tail. A word that has the line to itself gives its shortest if none does."""
    assert word.divisions
    divisions = word.divisions()
    for head, tail in divisions:
        if head.width <= room:
            return head, tail
    if is_alone and divisions:
        return divisions[-1]
    return None


def block_height(lines: int, cap_height: float, line_height: float) -> float:
    """For lines that are evenly spaced."""
    return cap_height + 2 * PADDING + (lines - 1) * line_height


@lru_cache(maxsize=256)
def even_baselines(lines: int, cap_height: float, line_height: float) -> Sequence[float]:
    """From the top of the block."""
    return [PADDING + cap_height + index * line_height for index in range(lines)]


def spaced_baselines(rows: Sequence[Row], style: TextStyle, cap_height: float) -> tuple[list[float], float]:
    """Each row's baseline and the block's height, with paragraph gaps and with room for large letters and icons."""
    baselines: list[float] = []
    height = 0.0
    # Where the last row's share of the line spacing ends.
    reached = 0.0
    for row in rows:
        scale = max(map(_LINE_SCALE, row.words))
        icon_height = max(map(_ICON_HEIGHT, row.words))
        # Letters, icons and the line's spacing are all centred on the middle of the capitals.
        half_capitals = cap_height * scale / 2
        half_ink = max(half_capitals + PADDING * scale, icon_height / 2)
        half_spacing = max(style.line_height * scale, icon_height * _ICON_SPACING) / 2
        middle = reached + half_spacing if baselines else half_ink
        baselines.append(middle + half_capitals)
        height = middle + half_ink
        reached = middle + half_spacing
        # An empty line is itself a gap, and gets no second one.
        if row.ends_paragraph and row.width:
            reached += style.paragraph_gap
    return baselines, height
