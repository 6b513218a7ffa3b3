"""The one painter: marks to PDF operators, in millimetres from the top left."""

from collections.abc import Iterable

from printgen.base import limits, paths
from printgen.base.colors import Color, Gradient
from printgen.base.geometry import IDENTITY, Box
from printgen.base.memo import Memo
from printgen.draw.faces.marks import Face, Group, Mark, Shape, Stroke, Text
from printgen.draw.text.outlines import EMBOLDENING, letter_outlines
from printgen.paper.pdf.gradients import paint_gradient
from printgen.paper.pdf.objects import Form
from printgen.paper.pdf.pictures import PictureWriter
from printgen.paper.pdf.resources import Resources, transparency_group
from printgen.paper.pdf.syntax import matrix, number, outline, set_color
from printgen.paper.pdf.text import TextWriter

_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}
_EVERYWHERE = Box(0, 0, 0, 0).grown(limits.LENGTH)


class Painter:
    def __init__(self, resources: Resources, pictures: PictureWriter) -> None:
        self._resources = resources
        self._letters = TextWriter(resources)
        self._pictures = pictures
        self._painted: dict[Mark, str] = {}
        self._brushes = Memo(self._brush)

    def paint(self, marks: Iterable[Mark]) -> str:
        painted = self._painted
        return "\n".join([painted[mark] if mark in painted else self._paint(mark) for mark in marks])

    def _paint(self, mark: Mark) -> str:
        if isinstance(mark, Group):
            return self._group(mark)
        if isinstance(mark, Text):
            operators = self._text(mark)
        elif isinstance(mark, Shape):
            operators = self._shape(mark)
        elif isinstance(mark, Face):
            operators = self._face(mark)
        else:
            operators = self._pictures.draw(mark)
        self._painted[mark] = operators
        return operators

    def _face(self, face: Face) -> str:
        def form() -> Form:
            return self._resources.form(self.paint(face.marks), face.trim.grown(limits.BLEED))

        return f"{self._resources.name('X', face.fingerprint, form)} Do"

    def _group(self, group: Group) -> str:
        content = self.paint(group.marks)
        if group.opacity < 1:
            # As a transparency group, its parts don't show through one another.
            form = self._resources.name(
                "X", content, lambda: self._resources.form(content, _EVERYWHERE, Group=transparency_group())
            )
            content = f"{self._resources.alpha(group.opacity, group.opacity)}{form} Do"
        place = "" if group.transform == IDENTITY else f"{matrix(group.transform)} cm "
        clip = f"{outline(group.clip)} W n" if group.clip else ""
        return f"q {place}{clip}\n{content} Q"

    def _shape(self, shape: Shape) -> str:
        fill, stroke, path = shape.fill, shape.stroke, outline(shape.path)
        layers = []
        if isinstance(fill, Gradient):
            reach = paths.bounds(shape.path)
            layers.append(f"{path} W n {paint_gradient(self._resources, fill, shape.span or reach, reach)}")
        elif fill and stroke and fill.a == stroke.color.a == 1:
            return f"q {set_color(fill)} {self._pen(stroke)} {path} B Q"
        elif fill:
            layers.append(f"{self._brushes[fill]} {path} f")
        if stroke:
            layers.append(f"{self._pen(stroke)} {path} S")
        return " ".join(f"q {layer} Q" for layer in layers)

    def _brush(self, color: Color) -> str:
        return self._resources.alpha(color.a, color.a) + set_color(color)

    def _pen(self, stroke: Stroke) -> str:
        dash = " ".join(map(number, stroke.dash))
        return (
            f"{self._resources.alpha(1, stroke.color.a)}{set_color(stroke.color, True)} {number(stroke.width)} w "
            f"{_CAPS[stroke.cap]} J {_JOINS[stroke.join]} j [{dash}] 0 d"
        )

    def _text(self, text: Text) -> str:
        shown = self._letters.show(text)
        thickening = text.size * EMBOLDENING if " 2 Tr" in shown else 0
        brush = self._brushes[text.color] if text.color else ""
        if text.color and thickening:
            brush += f" {set_color(text.color, True)} {number(thickening)} w 1 j"
        shown = f"q {brush} {shown} Q"
        if text.outline and (letters := letter_outlines(text.lines, text.size, text.bend)):
            edge = text.outline._replace(width=text.outline.width + thickening)
            return f"{self._shape(Shape(letters, None, edge))} {shown}"
        return shown
