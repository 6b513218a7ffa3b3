"""Plain lines and labels, for what printgen itself adds to a page."""

from collections.abc import Iterable

from printgen.base.colors import BLACK, WHITE, Color
from printgen.base.geometry import MM_PER_POINT, Box, Segment
from printgen.base.paths import Path, rect_path
from printgen.draw.faces.lettering import TextPaint, lettering
from printgen.draw.faces.marks import Mark, Shape, Stroke
from printgen.draw.text.blocks import place_rows
from printgen.draw.text.lines import Row, TextStyle, block_height
from printgen.draw.text.pens import FontChoice
from printgen.draw.text.typesetter import Typesetter

DARK_GRAY = Color(0.25, 0.25, 0.25)
# Thinner lines vanish on some printers.
LINE_WIDTH = 0.2
_HALO = 0.5


def segments_path(segments: Iterable[Segment]) -> Path:
    return tuple([step for start, end in segments for step in (("m", (start,)), ("l", (end,)))])


def lines(segments: Iterable[Segment], width: float = LINE_WIDTH, color: Color = BLACK) -> Shape:
    return Shape(segments_path(segments), None, Stroke(color, width))


def haloed(path: Path, stroke: Stroke) -> list[Mark]:
    """A line that shows on dark art as well as on paper."""
    halo = stroke._replace(color=WHITE, width=stroke.width + _HALO)
    return [Shape(path, None, halo), Shape(path, None, stroke)] if path else []


def frame(box: Box, fill: Color | None = None, color: Color = BLACK) -> Shape:
    return Shape(rect_path(box), fill, Stroke(color, LINE_WIDTH))


def _row(setter: Typesetter, text: str, choice: FontChoice) -> Row:
    words = setter.plain_words(" ".join(text.split()), choice)
    return Row(words, sum(word.spaced_width for word in words), True)


def label_width(setter: Typesetter, text: str, points: float) -> float:
    return _row(setter, text, FontChoice(lenient=True)).width * points * MM_PER_POINT


def label(
    setter: Typesetter,
    text: str,
    box: Box,
    points: float,
    align: str = "center",
    color: Color = BLACK,
    bold: bool = False,
) -> list[Mark]:
    """One line, in the middle of the box's height. It shrinks if the box is too small."""
    choice = FontChoice(bold=bold, lenient=True)
    row, cap_height = _row(setter, text, choice), setter.cap_height(choice)
    if not row.width or min(box.size) <= 0:
        return []
    height = block_height(1, cap_height, 0)
    size = min(points * MM_PER_POINT, box.width / row.width, box.height / height)
    style = TextStyle(choice, size, align=align)
    return lettering(place_rows([row], style, cap_height, box.centered((box.width, height * size))), TextPaint(color))
