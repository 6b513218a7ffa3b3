"""Measuring a text, and setting it as large as its box allows. Lengths are in millimetres."""

import math
from bisect import bisect_left
from collections.abc import Callable, Sequence
from operator import attrgetter

from printgen.base.frozen import frozen
from printgen.base.geometry import MM_PER_POINT, Box, Size
from printgen.base.problems import Fault, counted, quoted
from printgen.draw.text.arcs import Arc, Bend, arc_in
from printgen.draw.text.blocks import TextBlock, place_rows
from printgen.draw.text.breaks import ICON
from printgen.draw.text.lines import ALIGNMENTS, PADDING, Row, TextStyle, block_height, break_lines, spaced_baselines
from printgen.draw.text.runs import Word

_SLACK = 1e-3
_SHRINK_STEP = 0.25 * MM_PER_POINT
# How far up the capitals letters keep their spacing on an arc: towards its inside, where they would otherwise touch.
_EVEN_SPACING = {"top": 0.25, "bottom": 0.65}
_IS_PLAIN, _CHANGES_SPACING, _WIDTH = attrgetter("is_plain"), attrgetter("changes_spacing"), attrgetter("width")


@frozen(eq=False, slots=True)
class _Setting:
    """A text broken into rows at one size and width."""

    size: float
    width: float
    rows: list[Row]
    needs: Size
    # In ems. Empty where the rows are evenly spaced.
    baselines: Sequence[float]


class ShapedText:
    """Words that can be measured at any size and width before they are set."""

    __slots__ = ("_is_evenly_spaced", "_is_plain", "_latest", "cap_height", "style", "words")

    def __init__(self, words: Sequence[Word], style: TextStyle, cap_height: float) -> None:
        self.words = words
        self.style = style
        self.cap_height = cap_height
        self._is_plain = all(map(_IS_PLAIN, words))
        has_large_word = not self._is_plain and any(map(_CHANGES_SPACING, words))
        # A gap, a large word or a large icon changes the spacing of some line.
        self._is_evenly_spaced = not (style.paragraph_gap or has_large_word)
        # A stack mostly sets a text as it last measured it.
        self._latest: _Setting | None = None

    def size_at(self, shrink: float) -> float:
        """From `size` at 0 to `min_size` at 1. A draft may go on, towards nothing at 2."""
        size = self.style.size
        if not shrink:
            return size
        smallest = self.style.smallest
        return smallest * (2 - shrink) if shrink > 1 else size - shrink * (size - smallest)

    def extent(self, size: float, width: float) -> Size:
        """The room that it needs when wrapped to that width: wider, if a word is."""
        if self.style.arc == "none":
            return self._setting(size, width).needs
        # A gentle arch, which is always long enough.
        length, thickness = self._setting(size, math.inf).needs
        return length + 2 * thickness, 2 * thickness

    def least_width(self, size: float) -> float:
        """When it is wrapped wherever it can be."""
        style = self.style
        if self._is_plain and style.wrap and style.arc == "none" and not style.choice.tracking:
            return float(max(map(_WIDTH, self.words))) * size
        return self.extent(size, 0.0)[0]

    def fitted(self, box: Box, shrink: float = 0.0, scale: float = 1.0) -> TextBlock:
        """Set as large as `shrink` and the box allow, or raises. `scale` turns lengths into printed ones."""
        if self.style.arc != "none":
            return self._on_arc(box, shrink, scale)
        room = box.size
        setting = self._setting(self.size_at(shrink), box.width)
        if not _fits(setting.needs, room):
            setting = self._largest(setting.size, box.width, lambda setting: _fits(setting.needs, room))
            if not _fits(setting.needs, room):
                raise _overflow(setting, room, self.style, scale)
        return self._placed(setting, box)

    def _largest(self, largest: float, width: float, fits: Callable[[_Setting], bool]) -> _Setting:
        """At the largest size that fits, or else at the smallest."""
        setting, smallest = self._setting(largest, width), self.style.smallest
        if fits(setting) or largest <= smallest:
            return setting
        steps = range(math.ceil((largest - smallest) / _SHRINK_STEP) + 1)

        def at_step(step: int) -> _Setting:
            return self._setting(max(largest - step * _SHRINK_STEP, smallest), width)

        return at_step(bisect_left(steps, True, key=lambda step: fits(at_step(step))))

    def _setting(self, size: float, width: float) -> _Setting:
        latest = self._latest
        if latest and latest.size == size:
            # Plain lines that had no need to wrap stay as they are in any width that holds them.
            is_loose = self._is_plain and latest.width == math.inf and latest.needs[0] <= width
            if is_loose or latest.width == width:
                return latest
        self._latest = self._new_setting(size, width)
        return self._latest

    def _new_setting(self, size: float, width: float) -> _Setting:
        style = self.style
        tracking = style.choice.tracking
        room = width / size + tracking if style.wrap else math.inf
        rows = break_lines(self.words, room)
        widest = max(map(_WIDTH, rows)) - tracking
        baselines: Sequence[float] = ()
        if self._is_evenly_spaced:
            height = block_height(len(rows), self.cap_height, style.line_height)
        else:
            baselines, height = spaced_baselines(rows, style, self.cap_height)
        return _Setting(size, width, rows, (widest * size, height * size), baselines)

    def _placed(self, setting: _Setting, box: Box) -> TextBlock:
        style = self.style
        if setting.size != style.size:
            style = style._replace(size=setting.size)
        top = box.y + (box.height - setting.needs[1]) * ALIGNMENTS[style.valign]
        if top != box.y:
            box = Box(box.x, top, box.width, box.height)
        return place_rows(setting.rows, style, self.cap_height, box, setting.baselines, self._is_plain)

    def _on_arc(self, box: Box, shrink: float, scale: float) -> TextBlock:
        def room(setting: _Setting) -> tuple[Arc, Size]:
            """The arc, and the straight box that it amounts to. The innermost line has the least length."""
            thickness = setting.needs[1]
            arc = arc_in(box, thickness)
            inner_middle = arc.radius - thickness + (PADDING + _EVEN_SPACING["top"] * self.cap_height) * setting.size
            return arc, (2 * arc.reach * max(inner_middle, 0), min(box.height, arc.radius))

        setting = self._largest(self.size_at(shrink), math.inf, lambda setting: _fits(setting.needs, room(setting)[1]))
        arc, (length, depth) = room(setting)
        if not _fits(setting.needs, (length, depth)):
            raise _overflow(setting, (length, depth), self.style, scale)

        thickness = setting.needs[1]
        x = box.center[0]
        top, center_y = box.y, box.y + arc.radius
        if self.style.arc == "bottom":
            top, center_y = box.bottom - thickness, box.bottom - arc.radius
        baselines, _ = spaced_baselines(setting.rows, self.style, self.cap_height)
        lift = _EVEN_SPACING[self.style.arc] * self.cap_height
        middles = tuple(top + (baseline - lift) * setting.size for baseline in baselines)
        block = self._placed(setting, Box(x - length / 2, top, length, thickness))
        return block._replace(bend=Bend((x, center_y), middles))


def _fits(needed: Size, room: Size) -> bool:
    return needed[0] <= room[0] + _SLACK and needed[1] <= room[1] + _SLACK


def _overflow(setting: _Setting, room: Size, style: TextStyle, scale: float) -> Fault:
    width, height = (f"{length * scale:.1f} mm" for length in setting.needs)
    room_width, room_height = (f"{length * scale:.1f} mm" for length in room)
    if setting.needs[0] > room[0] + _SLACK:
        widest = max(setting.rows, key=lambda row: row.width)
        holder = "box" if style.arc == "none" else "arc"
        reason = f"{quoted(_spelt(widest))} is {width} wide and the {holder} {room_width}"
    else:
        lines = f"{counted(len(setting.rows), 'line')} from {quoted(_spelt(setting.rows[0]))}"
        reason = f"{height} of height are needed for {lines}, and the box has {room_height}"
    points = round(setting.size * scale / MM_PER_POINT, 2)
    remedy = "lower `min_size`" if style.min_size else "let it shrink with `min_size`"
    return Fault(f"the text doesn't fit its box at {points:g} pt: {reason}", f"shorten it, enlarge the box or {remedy}")


def _spelt(row: Row) -> str:
    return "".join([word.text for word in row.words]).replace(ICON, "[icon]").strip()
