"""A two-sided sheet that measures how far a printer's backs miss their fronts.

The front has one line through the centre each way, so it serves either flip. The back has short bars, each
moved by the offset printed beside it. The bar that lies on the line shows the offset that cancels the error.
"""

from printgen.base.colors import BLACK
from printgen.base.geometry import MM_PER_INCH, Box, Point, Size, Transform, describe_size, fits
from printgen.base.paths import ellipse_path
from printgen.base.problems import Fault
from printgen.draw.faces import linework
from printgen.draw.faces.marks import Face, Group, Mark, Shape, Stroke
from printgen.draw.layout.assets import built_in_setter
from printgen.draw.text.markup import parse_markup
from printgen.draw.text.typesetter import Typesetter
from printgen.paper.booklets.typography import Typographer, joined, moved

STEP, STEPS = 0.5, 12
SMALLEST_PAPER = (200.0, 250.0)
_BAR_LENGTH, _PITCH, _CENTRE_GAP = 5.2, 6.2, 13.0
_BAR_WIDTH = 0.35
_RING, _RING_OFFSET = 26.0, (72.0, 98.0)
_FRONT_TEXT = (
    "**1. Print** both pages on one sheet of thin paper, at 100%, with the tray and settings that you will use.",
    "**2. Check the scale** with a ruler on the two bars below.",
    "**3. Check the flip.** Against a light, words show in the ring. They name the edge that your printer flips "
    "on: use them as your **backs** setting.",
    "**4. Read the offset** on the other side.",
)
_BACK_TEXT = (
    "Hold this side towards you, against a light. In each row of bars, find the one that lies on the long line "
    "behind it, and read its number.",
    "The upright bars give **X** and the level bars give **Y**. Enter them under **Set up my printer** on "
    "printgen’s home screen. Or, if they read 1.5 and -0.5, run",
    "**printgen printer --back-offset 1.5,-0.5**",
)
_KEEP_TEXT = (
    "Every game that you build from then on has its backs moved to suit this printer.",
    "If no bar lies on a line, calibrate again with the nearest numbers as the offset.",
)


def calibration_pages(paper: Size, offset: Point) -> list[Face]:
    """The bars are centred on `offset`, the present guess."""
    if not fits(SMALLEST_PAPER, paper):
        raise Fault(
            f"--paper: the calibration sheet needs at least {describe_size(SMALLEST_PAPER)}",
            "use letter or a4",
        )
    typographer = Typographer(built_in_setter(), "color", BLACK, points=10)
    centre = Transform.move(paper[0] / 2, paper[1] / 2)
    sides = _front(typographer), _back(typographer, offset)
    return [Face(paper, (Group(tuple(marks), centre),)) for marks in sides]


def readings(guess: float) -> list[float]:
    """The numbers beside one row of bars."""
    return [(round(guess / STEP) + step) * STEP for step in range(-STEPS, STEPS + 1)]


def _text(typographer: Typographer, text: tuple[str, ...], x: float, y: float) -> Mark:
    paragraphs = (typographer.paragraph(parse_markup(part, ()), 72) for part in text)
    return moved(joined([strip for paragraph in paragraphs for strip in paragraph]), x, y)


def _front(typographer: Typographer) -> list[Mark]:
    setter, reach = typographer.setter, _CENTRE_GAP + (STEPS + 1) * _PITCH
    ring = Box(-_RING_OFFSET[0], -_RING_OFFSET[1], 0, 0).grown(_RING / 2)
    marks: list[Mark] = [
        linework.lines([((0, -reach), (0, reach)), ((-reach, 0), (reach, 0))], _BAR_WIDTH),
        Shape(ellipse_path(ring), None, Stroke(BLACK, 0.8)),
        *linework.label(setter, "Printer calibration: front", Box(-55, -118, 145, 10), 20, "right", bold=True),
        _text(typographer, _FRONT_TEXT, 20, -80),
    ]
    for y, length, steps, name in ((104, 100, 10, "100 mm"), (116, 4 * MM_PER_INCH, 4, "4 inches")):
        xs = [-10 + length * step / steps for step in range(steps + 1)]
        marks.append(linework.lines([((xs[0], y), (xs[-1], y)), *(((x, y - 3), (x, y)) for x in xs)]))
        marks += linework.label(setter, name, Box(-42, y - 4.5, 30, 5), 10, "right")
    return marks


def _back(typographer: Typographer, offset: Point) -> list[Mark]:
    setter, (x, y) = typographer.setter, _RING_OFFSET
    return [
        *_bars(setter, offset[0], upright=True),
        *_bars(setter, offset[1], upright=False),
        *linework.label(setter, "long-edge", Box(x, -y, 0, 0).grown(_RING / 2 - 3), 12, bold=True),
        *linework.label(setter, "short-edge", Box(-x, y, 0, 0).grown(_RING / 2 - 3), 12, bold=True),
        *linework.label(setter, "X", Box(-10, -106, 20, 9), 16, bold=True),
        *linework.label(setter, "Y", Box(-95, -22, 10, 9), 16, bold=True),
        _text(typographer, _BACK_TEXT, -92, 30),
        _text(typographer, _KEEP_TEXT, 22, 30),
    ]


def _bars(setter: Typesetter, guess: float, upright: bool) -> list[Mark]:
    marks: list[Mark] = []
    for step, value in enumerate(readings(guess), -STEPS):
        # The two rows would cross in the middle, so each leaves a gap there.
        along = step * _PITCH + (_CENTRE_GAP if step >= 0 else _PITCH - _CENTRE_GAP)
        ends = [(value, along + side * _BAR_LENGTH / 2) for side in (-1, 1)]
        start, end = ends
        place = Box(value + 2, along - 2, 9, 4)
        if not upright:
            start, end = start[::-1], end[::-1]
            place = Box(along - _PITCH / 2 + 0.2, value + 1.5, _PITCH - 0.4, 4)
        marks.append(linework.lines([(start, end)], _BAR_WIDTH))
        marks += linework.label(setter, f"{value:g}", place, 8, "left" if upright else "center", bold=value % 1 == 0)
    return marks
