"""Flexbox, as far as a stack needs it. It sees children only as their measures, and gives each a box."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from operator import attrgetter

from printgen.base.frozen import frozen
from printgen.base.geometry import TOLERANCE, Box, Point, Size
from printgen.draw.layout.place.measured import Measured
from printgen.spec import elements as e

# The share of the spare room that goes before.
_SHARES = {"start": 0.0, "stretch": 0.0, "center": 0.5, "end": 1.0}
_LENGTH, _BREADTH, _GROW = attrgetter("length"), attrgetter("breadth"), attrgetter("block.grow")


@frozen(eq=False, slots=True)
class Room:
    """What lies inside a stack's padding. `height` is None while the stack is being measured."""

    width: float
    height: float | None = None
    # The height if it was given, rather than found from the children. Only then can children be sized from it.
    given_height: float | None = None


@dataclass(eq=False, repr=False, slots=True)
class _Slot:
    """One child, along the stack's direction and then across it."""

    block: Measured
    length: float
    least: float
    breadth: float = 0.0


def arrange(
    stack: e.Stack, blocks: Sequence[Measured], room: Room, corner: Point, shrink: float
) -> tuple[list[Box], Size]:
    """The children's boxes, and the size that they take, which is more than the room if they don't fit."""
    assert room.height is not None
    (left, top), (across, down) = corner, stack.gap
    if stack.direction == "row":
        lines = _rows(stack, blocks, room, shrink)
        places, needed = _position(stack, lines, room.width, room.height, across, down)
        return [Box(x + left, y + top, width, height) for x, y, width, height in places], needed
    lines = _columns(stack, blocks, room, shrink)
    places, needed = _position(stack, lines, room.height, room.width, down, across)
    return [Box(x + left, y + top, width, height) for y, x, height, width in places], needed[::-1]


def content_height(stack: e.Stack, blocks: Sequence[Measured], width: float, shrink: float) -> float:
    if stack.direction == "column":
        (column,) = _columns(stack, blocks, Room(width), shrink)
        return _length(column, stack.gap[1])
    rows = _rows(stack, blocks, Room(width), shrink)
    return sum(map(_breadth, rows)) + stack.gap[1] * (len(rows) - 1)


def content_widths(
    stack: e.Stack, blocks: Sequence[Measured], height: float | None, shrink: float
) -> tuple[float, float]:
    """The least width that the children can take, and the width that they would like."""
    if not blocks:
        return 0.0, 0.0
    if stack.direction == "column":
        widths = [block.widths(shrink) for block in blocks]
        return max(least for least, _ in widths), max(natural for _, natural in widths)
    slots = _row_slots(blocks, None, None if stack.wrap else height, shrink)
    gaps = stack.gap[0] * (len(slots) - 1)
    leasts = [slot.least for slot in slots]
    least = max(leasts) if stack.wrap else sum(leasts) + gaps
    return least, sum(slot.length for slot in slots) + gaps


def _rows(stack: e.Stack, blocks: Sequence[Measured], room: Room, shrink: float) -> list[list[_Slot]]:
    slots = _row_slots(blocks, room.width, room.given_height, shrink, stack.wrap)
    lines = _lines(slots, room.width, stack.gap[0], stack.wrap)
    for slot in slots:
        block = slot.block
        height = block.given_height(room.given_height)
        if height is None:
            height = block.content_height(slot.length, shrink)
            if block.ratio and room.height is not None:
                # A picture gives way, where text can't.
                height = min(height, room.height)
        slot.breadth = height
    return lines


def _row_slots(
    blocks: Sequence[Measured], width: float | None, height: float | None, shrink: float, wrap: bool = False
) -> list[_Slot]:
    slots = []
    for block in blocks:
        if (given := block.given_width(width)) is not None:
            least = natural = given
        elif block.ratio and block.grow:
            least = natural = 0.0
        elif block.ratio:
            tall = block.given_height(height)
            if tall is None:
                tall = height if height is not None and not wrap else _tallest(blocks, shrink)
            least = natural = tall * block.ratio
        else:
            least, natural = block.content_widths(shrink)
        slots.append(_Slot(block, natural, least))
    return slots


def _tallest(blocks: Sequence[Measured], shrink: float) -> float:
    """The height of a row in which nothing wraps, leaving out the pictures that will take that height."""
    tallest = 0.0
    for block in blocks:
        height = block.given_height(None)
        if height is None:
            height = block.content_height(block.widths(shrink)[1], shrink)
        tallest = max(tallest, height)
    return tallest


def _columns(stack: e.Stack, blocks: Sequence[Measured], room: Room, shrink: float) -> list[list[_Slot]]:
    slots = []
    for block in blocks:
        width = _width_in_column(stack, block, room, shrink)
        height = block.given_height(room.given_height)
        if height is None:
            height = 0.0 if block.ratio and block.grow else block.content_height(width, shrink)
        slots.append(_Slot(block, height, height, width))
    return _lines(slots, room.height, stack.gap[1], stack.wrap)


def _width_in_column(stack: e.Stack, block: Measured, room: Room, shrink: float) -> float:
    """A child that is too wide for the room gets the room, and has to shrink by itself."""
    if (given := block.given_width(room.width)) is not None:
        return given
    if (block.element.align_self or stack.align) == "stretch" and not stack.wrap:
        return room.width
    if block.ratio:
        height = block.given_height(room.given_height)
        return room.width if height is None else min(height * block.ratio, room.width)
    return min(block.content_widths(shrink)[1], room.width)


def _lines(slots: list[_Slot], room: float | None, gap: float, wrap: bool) -> list[list[_Slot]]:
    """The slots in lines, each grown or shrunk to its room."""
    if room is None or not slots:
        return [slots]
    lines = list(_wrapped(slots, room, gap)) if wrap else [slots]
    for line in lines:
        spare = room - _length(line, gap)
        if spare > 0:
            _grow(line, spare)
        elif spare < -TOLERANCE:
            _shrink(line, -spare)
    return lines


def _wrapped(slots: list[_Slot], room: float, gap: float) -> Iterator[list[_Slot]]:
    line: list[_Slot] = []
    used = 0.0
    for slot in slots:
        if line and used + slot.length > room + TOLERANCE:
            yield line
            line, used = [], 0.0
        line.append(slot)
        used += slot.length + gap
    yield line


def _length(line: list[_Slot], gap: float) -> float:
    return sum(map(_LENGTH, line)) + gap * (len(line) - 1) if line else 0.0


def _breadth(line: list[_Slot]) -> float:
    return max(map(_BREADTH, line)) if line else 0.0


def _grow(line: list[_Slot], spare: float) -> None:
    total = sum(map(_GROW, line))
    if total:
        # As in CSS, shares that add up to under 1 leave the rest unused.
        whole = max(total, 1)
        for slot in line:
            slot.length += spare * slot.block.grow / whole


def _shrink(line: list[_Slot], excess: float) -> None:
    """Each gives up room in proportion to its content's length, down to its least."""
    giving = [slot for slot in line if slot.length > slot.least + TOLERANCE]
    # Those that reach their least first come first, and leave more for the rest to give.
    giving.sort(key=lambda slot: (slot.length - slot.least) / _weight(slot))
    weights = sum(map(_weight, giving))
    for slot in giving:
        weight = _weight(slot)
        given = min(excess * weight / max(weights, weight), slot.length - slot.least)
        slot.length -= given
        excess -= given
        weights -= weight


def _weight(slot: _Slot) -> float:
    return slot.length - slot.block.padding[0]


def _position(
    stack: e.Stack, lines: list[list[_Slot]], length: float, breadth: float, gap: float, line_gap: float
) -> tuple[list[tuple[float, float, float, float]], Size]:
    """Each child's box from the room's corner, and the size that they take, as if the stack were a row."""
    breadths = list(map(_breadth, lines))
    needed_breadth = sum(breadths) + line_gap * (len(lines) - 1)
    extra = (breadth - needed_breadth) / len(lines)
    if stack.wrap:
        extra = max(extra, 0.0)
    places = []
    lengths = []
    y = 0.0
    for line, line_breadth in zip(lines, breadths, strict=True):
        lengths.append(_length(line, gap))
        x, between = _spread(stack.justify, length - lengths[-1], len(line))
        for slot in line:
            offset, size = _across(stack, slot, line_breadth + extra)
            places.append((x, y + offset, slot.length, size))
            x += slot.length + gap + between
        y += line_breadth + extra + line_gap
    return places, (max(lengths), needed_breadth)


def _spread(justify: str, spare: float, count: int) -> tuple[float, float]:
    """The room before the first child, and that added between children."""
    if spare <= 0 or not count:
        return 0.0, 0.0
    if justify == "space-between":
        return 0.0, spare / max(count - 1, 1)
    if justify == "space-around":
        return spare / count / 2, spare / count
    if justify == "space-evenly":
        return spare / (count + 1), spare / (count + 1)
    return spare * _SHARES[justify], 0.0


def _across(stack: e.Stack, slot: _Slot, line_breadth: float) -> tuple[float, float]:
    """Where a child starts within its line, and its breadth."""
    element = slot.block.element
    alignment = element.align_self or stack.align
    own_breadth = element.height if stack.direction == "row" else element.width
    if alignment == "stretch" and own_breadth is None:
        return 0.0, max(line_breadth, slot.breadth)
    return max(line_breadth - slot.breadth, 0) * _SHARES[alignment], slot.breadth
