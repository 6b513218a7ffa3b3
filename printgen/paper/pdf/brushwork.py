"""What a converted SVG or another PDF's page paints, in order: each path, text, picture and gradient, and where."""

import zlib
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from printgen.base import limits
from printgen.base.geometry import IDENTITY, Box, Point, Transform
from printgen.base.problems import LimitFault
from printgen.draw.art import operators as ops
from printgen.draw.art.operators import Operation
from printgen.draw.art.steps import Steps
from printgen.paper.pdf.advances import Advances, advances_of
from printgen.paper.pdf.objects import UNIT_SQUARE, Keys, Stream

# A form, and the number of one of its operations.
Place = tuple[Stream, int]

# In line widths: how far a mitred corner can reach past its path, at PDF's usual limit.
_LONGEST_MITER = 5
# In ems: how far a glyph may reach past its advance.
_OVERHANG = 0.3
_FILL_COLORS, _STROKE_COLORS = ("g", "rg", "k", "sc", "scn"), ("G", "RG", "K", "SC", "SCN")
_TEXT_NUMBERS = {
    "Tc": "letter_gap",
    "Tw": "word_gap",
    "Tz": "stretch",
    "TL": "leading",
    "Ts": "rise",
    "Tr": "text_mode",
}
_SETTINGS = {"LW": "line_width", "ca": "opacity", "CA": "stroke_opacity"}
# In a text's own units: anywhere along its line.
_FAR = 1e5
_LARGEST_NUMBER = 1e20
_NOWHERE = Box(0, 0, 0, 0)


class Pen(NamedTuple):
    """PDF's graphics state, as far as it matters here. Colours are given by where they were set."""

    to_page: Transform
    # The bounds of the clip, on the page.
    clip: Box
    # From the coordinates of the form itself, in which its patterns are laid out.
    form_to_page: Transform = IDENTITY
    fill: Place | None = None
    stroke: Place | None = None
    line_width: float = 1.0
    opacity: float = 1.0
    stroke_opacity: float = 1.0
    advances: Advances | None = None
    font_size: float = 0.0
    letter_gap: float = 0.0
    word_gap: float = 0.0
    stretch: float = 100.0
    leading: float = 0.0
    rise: float = 0.0
    text_mode: float = 0


class ShownGlyph(NamedTuple):
    """With no code, it is a gap. Lengths run along its line, from the start of its operation's text."""

    code: bytes
    start: float
    advance: float


class Painting(NamedTuple):
    """The operations of `form` from `first` to `last`. They paint within `bounds`, on the page, if at all."""

    # path, text, image, shading or form.
    kind: str
    form: Stream
    first: int
    last: int
    pen: Pen
    bounds: Box | None
    # A path's points, in its own coordinates, with the handles of its curves among them.
    loops: list[list[Point]] | None = None
    # An image, unless it is inline, or a form.
    drawn: Stream | None = None
    # A text's, if it is known where they lie; and from where that text starts to the page.
    glyphs: list[ShownGlyph] | None = None
    line_to_page: Transform = IDENTITY

    def glyph_bounds(self, start: float, end: float) -> Box | None:
        """On the page, for that stretch of a text."""
        pen = self.pen
        assert pen.advances
        size = pen.font_size
        reach = _OVERHANG * abs(size) * (pen.advances.highest - pen.advances.lowest)
        corners = [
            (min(start, end) - reach, pen.rise + pen.advances.lowest * size),
            (max(start, end) + reach, pen.rise + pen.advances.highest * size),
        ]
        return self.line_to_page.box(Box.around(corners)).shared_with(pen.clip)


def content_of(form: Stream) -> bytes:
    """Ours and the converter's are compressed plainly, or not at all."""
    return zlib.decompress(form.data) if form.keys.get("Filter") else form.data


def resource(form: Stream, category: str, name: str) -> Any:
    return ((form.keys.get("Resources") or {}).get(category) or {}).get(name)


def box_of(form: Stream) -> Box:
    return ops.box_between(form.keys["BBox"])


class Brushwork:
    """Of one page's form. Its coordinates are the page's."""

    def __init__(self, page: Stream) -> None:
        self._page = page
        self.steps = Steps("reading its drawing", limits.DRAWING_STEPS, "simplify it, or use a PNG")
        # Of each form that has been come to.
        self.operations: dict[Stream, list[Operation]] = {}
        self._advances: dict[int, Advances | None] = {}

    def paintings(self) -> Iterator[Painting]:
        """A form comes before what it paints, once for each time that it is drawn."""
        return self.within(self._page, Pen(IDENTITY, box_of(self._page)))

    def within(self, form: Stream, pen: Pen) -> Iterator[Painting]:
        if form not in self.operations:
            self.operations[form] = list(islice(ops.read_operations(content_of(form)), self.steps.left + 1))
        self.steps.spend(len(self.operations[form]))
        return _Walk(self, form, pen).paintings()

    def at(self, place: Place) -> Operation:
        form, index = place
        return self.operations[form][index]

    def advances(self, font: Keys) -> Advances | None:
        if id(font) not in self._advances:
            self._advances[id(font)] = advances_of(font)
        return self._advances[id(font)]


class _Walk:
    def __init__(self, brushwork: Brushwork, form: Stream, pen: Pen) -> None:
        self._brushwork, self._form, self._pen = brushwork, form, pen
        self._saved: list[Pen] = []
        self._loops: list[list[Point]] = []
        self._path_start, self._is_clip = 0, False
        self._line = IDENTITY
        # How far along its line the text has come. None once a font has left that unknown.
        self._along: float | None = 0.0

    def paintings(self) -> Iterator[Painting]:
        for index, operation in enumerate(self._brushwork.operations[self._form]):
            operator = operation.operator
            try:
                if operator in ops.PATH_STEPS:
                    self._extend_path(operation, index)
                elif operator in ops.PATH_ENDINGS:
                    yield from self._end_path(operator, index)
                elif operator in ops.SHOWS_TEXT:
                    yield self._show_text(operation, index)
                elif operator in ("Do", "sh", ops.INLINE_IMAGE):
                    yield from self._draw(operation, index)
                else:
                    self._set(operation, index)
            except LimitFault:
                raise
            except (AttributeError, LookupError, TypeError, ValueError):
                # As in a viewer, an operation that makes no sense does nothing.
                continue

    def _set(self, operation: Operation, index: int) -> None:
        operator, pen = operation.operator, self._pen
        if operator == "q":
            self._saved.append(pen)
        elif operator == "Q":
            self._pen = self._saved.pop()
        elif operator == "cm":
            self._pen = pen._replace(to_page=_then(operation.operands, pen.to_page))
        elif operator in _FILL_COLORS:
            self._pen = pen._replace(fill=(self._form, index))
        elif operator in _STROKE_COLORS:
            self._pen = pen._replace(stroke=(self._form, index))
        elif operator in ops.CLIPS:
            self._is_clip = True
        elif operator == "w":
            self._pen = pen._replace(line_width=_number(operation.operands[0]))
        elif operator == "gs":
            self._apply(resource(self._form, "ExtGState", operation.name))
        elif operator == "BT" or operator.startswith("T"):
            self._set_text(operator, operation.operands)

    def _apply(self, settings: Keys) -> None:
        for key, name in _SETTINGS.items():
            if key in settings:
                self._set_number(name, settings[key])
        if "Font" in settings:
            self._pen = self._pen._replace(advances=None)

    def _set_number(self, name: str, operand: Any) -> None:
        change: dict[str, Any] = {name: _number(operand)}
        self._pen = self._pen._replace(**change)

    def _set_text(self, operator: str, operands: list[Any]) -> None:
        if operator == "Tf":
            name, size = operands
            self._pen = self._pen._replace(font_size=_number(size), advances=None)
            self._pen = self._pen._replace(advances=self._brushwork.advances(resource(self._form, "Font", name)))
        elif operator in _TEXT_NUMBERS:
            self._set_number(_TEXT_NUMBERS[operator], operands[0])
        elif operator in ("BT", "Tm"):
            self._line, self._along = _then(operands, IDENTITY), 0.0
        elif operator == "T*":
            self._move_line(0, -self._pen.leading)
        elif operator in ("Td", "TD"):
            self._move_line(*operands)
            if operator == "TD":
                self._pen = self._pen._replace(leading=-operands[1])

    def _move_line(self, across: float, up: float) -> None:
        self._line, self._along = _then(Transform.move(across, up), self._line), 0.0

    def _extend_path(self, operation: Operation, index: int) -> None:
        operator, numbers = operation.operator, operation.numbers
        if not self._loops:
            self._path_start = index
        if operator == "re":
            self._loops.append(list(Box(*numbers).corners))
        elif operator == "m":
            self._loops.append([(numbers[0], numbers[1])])
        else:
            self._loops[-1] += zip(numbers[::2], numbers[1::2], strict=True)

    def _end_path(self, operator: str, index: int) -> Iterator[Painting]:
        pen, loops, is_clip = self._pen, self._loops, self._is_clip
        self._loops, self._is_clip = [], False
        points = [point for loop in loops for point in loop]
        box = Box(*map(_number, Box.around(points)))
        if is_clip:
            self._pen = pen._replace(clip=pen.to_page.box(box).shared_with(pen.clip) or _NOWHERE)
        if operator[0] in "sSbB":
            box = box.grown(_LONGEST_MITER * pen.line_width)
        if operator != "n":
            # Even a line of no width shows.
            bounds = pen.to_page.box(box).grown(0.1).shared_with(pen.clip)
            yield Painting("path", self._form, self._path_start, index, pen, bounds, loops)

    def _show_text(self, operation: Operation, index: int) -> Painting:
        *gaps, shown = operation.operands
        if operation.operator == '"':
            word_gap, letter_gap = map(_number, gaps)
            self._pen = self._pen._replace(word_gap=word_gap, letter_gap=letter_gap)
        if operation.operator in ("'", '"'):
            self._move_line(0, -self._pen.leading)
        pen = self._pen
        line_to_page = Transform.move(self._along or 0, 0).then(self._line).then(pen.to_page)
        painting = Painting("text", self._form, index, index, pen, pen.clip, line_to_page=line_to_page)
        if not pen.advances or not pen.advances.widths or self._along is None:
            self._along = None
            return painting._replace(bounds=painting.glyph_bounds(-_FAR, _FAR)) if pen.advances else painting
        strings = shown if isinstance(shown, list) else [shown]
        self._brushwork.steps.spend(sum(len(part) for part in strings if isinstance(part, bytes)))
        glyphs = list(_glyphs(strings, pen, pen.advances))
        ends = [0.0, *(glyph.start + glyph.advance for glyph in glyphs)]
        self._along += ends[-1]
        return painting._replace(glyphs=glyphs, bounds=painting.glyph_bounds(min(ends), max(ends)))

    def _draw(self, operation: Operation, index: int) -> Iterator[Painting]:
        pen = self._pen
        if operation.operator == "sh":
            yield Painting("shading", self._form, index, index, pen, pen.clip)
            return
        drawn = resource(self._form, "XObject", operation.name) if operation.operator == "Do" else None
        if drawn is None or drawn.keys["Subtype"] == "Image":
            bounds = pen.to_page.box(UNIT_SQUARE).grown(0.1).shared_with(pen.clip)
            yield Painting("image", self._form, index, index, pen, bounds, drawn=drawn)
            return
        to_page = _then(drawn.keys.get("Matrix") or IDENTITY, pen.to_page)
        bounds = to_page.box(box_of(drawn)).shared_with(pen.clip)
        yield Painting("form", self._form, index, index, pen, bounds, drawn=drawn)
        if bounds:
            yield from self._brushwork.within(drawn, pen._replace(to_page=to_page, form_to_page=to_page, clip=bounds))


def _number(operand: Any) -> float:
    """Raises for anything else, and for one so large that sums with it might have no answer."""
    if not abs(operand) < _LARGEST_NUMBER:
        raise ValueError("a number is too large")
    return float(operand)


def _then(numbers: Sequence[Any], outer: Transform) -> Transform:
    return Transform(*map(_number, Transform(*numbers).then(outer)))


def _glyphs(shown: list[Any], pen: Pen, advances: Advances) -> Iterator[ShownGlyph]:
    """`shown` holds strings, and between them steps back in thousandths of an em."""
    along, stretch = 0.0, pen.stretch / 100
    for part in shown:
        for code, width in advances.of(part) if isinstance(part, bytes) else [(b"", -_number(part) / 1000)]:
            gap = (pen.letter_gap if code else 0) + (pen.word_gap if code == b" " else 0)
            advance = (width * pen.font_size + gap) * stretch
            yield ShownGlyph(code, along, advance)
            along += advance
