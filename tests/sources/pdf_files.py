"""Small print-and-play PDFs, drawn as other programs draw them. Lengths are millimetres from the top left."""

import io

import pytest
from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from printgen.sources import pdf
from printgen.sources.options import SourceOptions
from printgen.sources.pdf import wording
from printgen.sources.pdf.pairing import pair
from tests.support import POINTS

LETTER, POKER = (215.9, 279.4), (63.5, 88.9)
PROSE = "Shuffle the deck and deal five cards to each player, then turn one card face up in the middle of the table."


def color_of(number):
    """Card `number`'s own colour."""
    return 30 + 50 * (number % 5), 30 + 60 * (number // 5 % 4), 200 - 70 * (number // 20 % 3)


def slots(columns=3, rows=3, size=POKER, gap=0, paper=LETTER, shift=0):
    left = (paper[0] - columns * (size[0] + gap) + gap) / 2 + shift
    top = (paper[1] - rows * (size[1] + gap) + gap) / 2
    pitch = size[0] + gap, size[1] + gap
    return [(left + x * pitch[0], top + y * pitch[1], *size) for y in range(rows) for x in range(columns)]


def mirrored(boxes, paper=LETTER):
    return [(paper[0] - x - width, y, width, height) for x, y, width, height in boxes]


class Maker:
    def __init__(self, paper=LETTER, **options):
        self.paper, self._file = paper, io.BytesIO()
        self.canvas = Canvas(self._file, [side * POINTS for side in paper], invariant=1, **options)

    def place(self, box, grown=0):
        x, y, width, height = box
        corner = x - grown, self.paper[1] - y - height - grown
        return [length * POINTS for length in (*corner, width + 2 * grown, height + 2 * grown)]

    def fill(self, box, color, grown=0):
        self.canvas.setFillColorRGB(*(part / 255 for part in color))
        self.canvas.rect(*self.place(box, grown), stroke=0, fill=1)

    def picture(self, box, color, grown=0):
        self.canvas.drawImage(ImageReader(Image.new("RGB", (8, 8), color)), *self.place(box, grown))

    def text(self, x, y, words, color=(0, 0, 0)):
        self.canvas.setFillColorRGB(*color)
        self.canvas.setFont("Helvetica", 10)
        self.canvas.drawString(*self.place((x, y, 0, 0))[:2], words)

    def line(self, x, y, width, height):
        left, bottom, across, up = self.place((x, y, width, height))
        self.canvas.line(left, bottom, left + across, bottom + up)

    def cards(self, boxes, first=1, style="fill", bleed=0):
        """Each shows its colour in its middle, and a white square 5 to 10 mm from its top left corner."""
        for number, box in enumerate(boxes, first):
            x, y, width, height = box
            if style == "fill":
                self.fill(box, color_of(number), bleed)
            elif style == "picture":
                self.picture(box, color_of(number), bleed)
            else:
                self.canvas.setFillColorRGB(*(part / 255 for part in color_of(number)))
                self.canvas.circle(*self.place((x + width / 2, y + height / 2, 0, 0))[:2], 5 * POINTS, 0, 1)
            if style == "frame":
                self.canvas.roundRect(*self.place(box), 3 * POINTS)
            self.fill((x + 5, y + 5, 5, 5), (255, 255, 255))
            self.text(x + 12, y + 10, f"Card {number}")
        return self

    def backs(self, boxes, color=(0, 0, 0)):
        for x, y, width, height in boxes:
            self.fill((x, y, width, height), color)
            self.fill((x + 5, y + 5, 5, 5), (255, 255, 255))
        return self

    def marks(self, boxes, style="margin", away=1):
        xs = sorted({round(edge, 4) for x, _, width, _ in boxes for edge in (x, x + width)})
        ys = sorted({round(edge, 4) for _, y, _, height in boxes for edge in (y, y + height)})
        self.canvas.setLineWidth(0.3)
        for x in xs:
            stretches = {
                "margin": [(ys[0] - away - 4, 4), (ys[-1] + away, 4)],
                "crosses": [(y - 2, 4) for y in ys],
                "through": [(0, self.paper[1])],
                "table": [(ys[0], ys[-1] - ys[0])],
            }
            for start, length in stretches[style]:
                self.line(x, start, 0, length)
        for y in ys:
            stretches = {
                "margin": [(xs[0] - away - 4, 4), (xs[-1] + away, 4)],
                "crosses": [(x - 2, 4) for x in xs],
                "through": [(0, self.paper[0])],
                "table": [(xs[0], xs[-1] - xs[0])],
            }
            for start, length in stretches[style]:
                self.line(start, y, length, 0)
        return self

    def rules(self):
        for row in range(min(40, int((self.paper[1] - 40) / 5.5))):
            self.text(20, 25 + 5.5 * row, PROSE)
        return self

    def page(self):
        self.canvas.showPage()
        return self

    def data(self):
        self.canvas.save()
        return self._file.getvalue()


def survey_of(folder, data, pages=None):
    (folder / "demo.pdf").write_bytes(data)
    return pdf.survey({"demo.pdf": folder / "demo.pdf"}, pages)


def read(surveys, **options):
    return pdf.read(surveys, SourceOptions.read(options))


def asked(reading):
    return [wording.sentence(reading, question) for question in wording.merged(reading.questions)]


def sides(reading):
    """Each piece as the page number and box of its front, and of its back or None."""

    def located(side):
        return side and (reading.pages[side.place[0]].number, tuple(side.box))

    return [(located(front), located(back)) for front, back in pair(reading).pairs]


@pytest.fixture(autouse=True)
def in_this_process(monkeypatch, request):
    """Starting a process costs more than a whole test. The command line's test does start one."""
    if "command_line" not in request.node.name:
        monkeypatch.setattr("printgen.sources.pdf.surveying.run_apart", lambda function, *given: function(*given))
