"""Reading numbers, lengths, sizes and choices from what users type."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from printgen.base import limits
from printgen.base.geometry import MM_PER_INCH, MM_PER_POINT, Box, Point, Size
from printgen.base.problems import Fault, LimitFault, quoted, suggest
from printgen.spec.values import Figure, as_number, as_text

PAPERS: dict[str, Size] = {
    "letter": (215.9, 279.4),
    "a4": (210, 297),
    "legal": (215.9, 355.6),
    "a3": (297, 420),
    "tabloid": (279.4, 431.8),
}
PAGE_SIZES: dict[str, Size] = {
    **PAPERS,
    "a5": (148, 210),
    "a6": (105, 148),
    "a7": (74, 105),
    "half-letter": (139.7, 215.9),
    "quarter-letter": (107.95, 139.7),
}
PIECE_SIZES: dict[str, Size] = {
    "poker": (63.5, 88.9),
    "standard": (63, 88),
    "bridge": (57.15, 88.9),
    "mini": (44.45, 63.5),
    "tarot": (69.85, 120.65),
    "mini-us": (41, 63),
    "mini-euro": (44, 67),
    "euro": (59, 92),
    "japanese": (59, 86),
}
# An eighth of an inch, 36 pixels at 300 dpi, and the metric custom.
USUAL_BLEEDS = (3.175, 3.048, 3.0)
SMALLEST_PAPER = 50.0
_UNITS = {"mm": 1.0, "cm": 10.0, "in": MM_PER_INCH, "pt": MM_PER_POINT}
_UNIT = re.compile(r"(?:mm|cm|in|pt|%)$")
_FLAGS = {"true": True, "yes": True, "on": True, "1": True}
_FLAGS |= {"false": False, "no": False, "off": False, "0": False, "": False}


class Length(NamedTuple):
    millimetres: float
    share: float = 0.0

    def of(self, whole: float) -> float:
        return self.millimetres + self.share * whole


class Place(NamedTuple):
    """A box whose lengths may be shares of its parent."""

    x: Length
    y: Length
    width: Length
    height: Length

    def within(self, parent: Box) -> Box:
        x, y, width, height = parent
        return Box(x + self.x.of(width), y + self.y.of(height), self.width.of(width), self.height.of(height))


def read_number(value: Any) -> float:
    if (number := as_number(value)) is None:
        raise Fault(f"expected a number, found {quoted(as_text(value))}", "write it as 12 or 1.5")
    return number


def read_whole(value: Any) -> int:
    number = as_number(value)
    if number is None or number < 0 or number != int(number):
        raise Fault(f"expected a whole number, 0 or more, found {quoted(as_text(value))}", "write it as 3")
    return int(number)


def read_fraction(value: Any) -> float:
    text = as_text(value).strip()
    fraction = read_number(text[:-1]) / 100 if text.endswith("%") else read_number(text)
    if not 0 <= fraction <= 1:
        raise Fault(f"{quoted(text)} is out of range", "give 0 to 1, or 0% to 100%")
    return fraction


def read_flag(value: Any) -> bool:
    if (flag := _FLAGS.get(as_text(value).strip().lower())) is None:
        raise Fault(f"expected true or false, found {quoted(value)}", 'a condition goes in braces: "{{ a > 0 }}"')
    return flag


def read_choice(value: Any, choices: Sequence[str]) -> str:
    choice = as_text(value).strip().lower()
    choice = {"centre": "center", "colour": "color", "grey": "gray"}.get(choice, choice)
    if choice not in choices:
        raise Fault(f"unknown value {quoted(value)}", suggest(choice, choices))
    return choice


def read_list(value: Any, length: int | None = None) -> Sequence[Any]:
    if not isinstance(value, list | tuple):
        raise Fault(f"expected a list, found {quoted(value)}", "write it in square brackets: [a, b]")
    if length is not None and len(value) != length:
        raise Fault(f"expected {length} values, found {len(value)}", "decimals take a point, not a comma")
    return value


def read_length(value: Any, bare_unit: str = "mm") -> Length:
    number, unit = as_number(value), bare_unit
    # A workbook's 25% is a number too, but here it is a share.
    may_have_unit = number is None or isinstance(value, Figure)
    if may_have_unit and (match := _UNIT.search(text := as_text(value).strip().lower())):
        number, unit = as_number(text[: match.start()]), match[0]
    if number is None:
        raise Fault(f"expected a length, found {quoted(as_text(value))}", "write it as 12, 1.5cm, 0.25in or 9pt")
    scaled = number / 100 if unit == "%" else number * _UNITS[unit]
    if not abs(scaled) <= (100 if unit == "%" else limits.LENGTH):
        raise LimitFault(f"{quoted(value)} is over the limit of {limits.LENGTH:,.0f} mm, or 10,000%")
    return Length(0, scaled) if unit == "%" else Length(scaled)


def read_extent(value: Any, bare_unit: str = "mm") -> Length:
    length = read_length(value, bare_unit)
    if min(length) < -1e-9:
        raise Fault(f"{quoted(as_text(value))} is negative", "give 0 or more")
    return length


def _absolute(length: Length) -> float:
    if length.share:
        raise Fault("a percentage has nothing to refer to here", "give it in mm, cm, in or pt")
    return length.millimetres


def read_offset(value: Any) -> float:
    return _absolute(read_length(value))


def read_distance(value: Any) -> float:
    return _absolute(read_extent(value))


def read_place(value: Any) -> Place:
    x, y, width, height = read_list(value, 4)
    return Place(read_length(x), read_length(y), read_extent(width), read_extent(height))


def read_point(value: Any) -> tuple[Length, Length]:
    x, y = read_list(value, 2)
    return read_length(x), read_length(y)


def read_shift(value: Any) -> Point:
    parts = value.split(",") if isinstance(value, str) else read_list(value)
    if len(parts) != 2:
        raise Fault(f"expected X,Y, found {quoted(as_text(value))}", "write it as 1.5,-0.5")
    return read_offset(parts[0]), read_offset(parts[1])


def read_sides(value: Any, named: Mapping[str, Size]) -> tuple[float, ...]:
    """A name, a list of lengths, or `63x88`, in which a last unit counts for every side."""
    if not isinstance(value, list | tuple):
        text = as_text(value).strip().lower()
        if text in named:
            return named[text]
        if not text.lstrip("+-.")[:1].isdigit():
            raise Fault(f"unknown size {quoted(value)}", suggest(text, named) if named else "give its lengths")
        unit = match[0] if (match := _UNIT.search(text)) else ""
        value = [side if as_number(side) is None else side.strip() + unit for side in re.split("[x×]", text)]
    return tuple(map(read_distance, value))


def size_reader(named: Mapping[str, Size], smallest: float) -> Callable[[Any], Size]:
    def read(value: Any) -> Size:
        sides = read_sides(value, named)
        if len(sides) != 2 or min(sides) < smallest:
            message = f"expected a width and a height of at least {smallest:g} mm, found {quoted(as_text(value))}"
            raise Fault(message, "bare numbers are millimetres; for inches write 8.5x11in")
        return sides[0], sides[1]

    return read
