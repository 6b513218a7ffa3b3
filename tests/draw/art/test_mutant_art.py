"""Art with a seeded slip or some damage in it either prints, in any ink and cropped, or is a fault."""

import io
import random
import re
from contextlib import suppress

import pytest
from PIL import Image
from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject
from reportlab.pdfgen.canvas import Canvas

from printgen.base import limits
from printgen.base.geometry import Box
from printgen.base.problems import Fault, LimitFault
from printgen.draw.art.pdfs import PdfFile
from printgen.draw.art.pictures import read_raster
from printgen.draw.art.svg.fonts import Fonts
from printgen.draw.art.svg.reading import Part, read_svg
from printgen.draw.faces.marks import Face, Picture
from printgen.paper.booklets.coverage import coverage
from printgen.paper.pdf.document import write_pdf

SVG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 90" width="90" height="90">
<style>@media print { g > .a:nth-child(2), #b { fill: var(--ink, red); transform: rotate(9deg) scale(2) } }
:root { --ink: color-mix(in oklab, teal 30%, white) } text { font: bold 9px/1.2 Fira Sans; fill: hsl(9 50% 50%) }
circle { r: 7px; transform-box: fill-box; transform-origin: left 20%; translate: 5px 10%; rotate: y 9deg }</style>
<linearGradient id="g" x2="0.3" spreadMethod="reflect" gradientTransform="skewX(9)">
<stop offset="0.2"/><stop offset="90%" stop-color="red"/></linearGradient>
<radialGradient id="r" href="#g" r="0.4" fr="0.1" spreadMethod="pad"/>
<symbol id="s" viewBox="0 0 9 9" preserveAspectRatio="xMinYMax slice"><path d="M0 0 C1 2 3 9 9 9 Z"/></symbol>
<g id="b" transform="matrix(1 0 0 1 2 2)" opacity="0.9"><rect width="80" height="40" fill="url(#g)"/>
<circle class="a" cx="20" cy="20" stroke="url(#r)" stroke-width="3"/><polygon points="1,1 30,5 9,40"/></g>
<use href="#s" x="5" width="30" height="20" style="--ink: navy; fill: var(--ink)"/>
<text x="5" y="60" rotate="5">One <tspan font-style="italic" dx="2">two</tspan></text></svg>"""
DRAWING = r"""q 1 0 0 1 5 5 cm 0 0 180 180 re W n 0.1 0.2 0.5 rg 0 0 190 190 re f 0 1 1 0 K 3 w
10 10 m 90 10 l 90 90 50 120 10 90 c h B /Span <</ActualText (a\051)>> BDC 1 g BT /F1 12 Tf 14 TL 2 Tc 90 Tz
1 0 0 1 20 150 Tm (One \(two\)) Tj [(a) -90 <6263>] TJ 0 -9 TD (b) ' 1 2 (c) " 1 Tr T* (d) Tj ET EMC
/DeviceRGB cs 1 0.5 0 sc q 30 0 0 30 80 80 cm BI /W 8 /H 1 /IM true ID x EI Q
q 0.5 0 0 0.5 70 70 cm /FormXob.inner Do Q % a note
q 9 9 50 50 re W* n /Sh0 sh Q Q"""
STRANGE = [
    "0",
    "-1",
    "1e30",
    "99999999999999999999",
    "0.0000001",
    "",
    "x",
    "%",
    "(",
    ")",
    "[",
    "]",
    "/",
    "true",
    "9" * 400,
]
WORD = re.compile(r"[\w.#%-]+|\S")


def slipped(text, rng):
    for _ in range(rng.randint(1, 3)):
        words = list(WORD.finditer(text))
        numbers = [word for word in words if word[0][0].isdigit()]
        word = rng.choice(rng.choice([words, numbers]))
        text = text[: word.start()] + rng.choice([rng.choice(STRANGE), rng.choice(words)[0]]) + text[word.end() :]
    return text


def svg_mutant(rng):
    part = Part(rng.choice(["", "", "b", "s"]))
    return read_svg("a.svg", slipped(SVG, rng).encode(), bytes, Fonts(lambda word: True), part)


def page_of(drawing):
    file = io.BytesIO()
    canvas = Canvas(file, (200, 200), invariant=1)
    canvas.beginForm("inner")
    canvas.drawString(9, 9, "Inner")
    canvas.endForm()
    canvas.doForm("inner")
    canvas.linearGradient(0, 0, 90, 90, ("red", "blue"))
    canvas.save()
    writer, contents, changed = PdfWriter(clone_from=file), DecodedStreamObject(), io.BytesIO()
    contents.set_data(drawing.encode())
    writer.pages[0].replace_contents(contents)
    writer.write(changed)
    return PdfFile("a.pdf", changed.getvalue()).page(1)


def pdf_mutant(rng):
    return page_of(slipped(DRAWING, rng))


def raster_mutant(rng):
    mode, kind = rng.choice([("RGB", "PNG"), ("RGBA", "PNG"), ("P", "PNG"), ("RGB", "JPEG"), ("CMYK", "JPEG")])
    file = io.BytesIO()
    Image.radial_gradient("L").resize((24, 24)).convert(mode).save(file, kind)
    data = bytearray(file.getvalue())
    start = rng.randrange(len(data))
    data[start : start + rng.choice([0, 1, 1, 1, 9])] = rng.randbytes(rng.choice([0, 1, 1, 1]))
    return read_raster("a", bytes(data))


def print_cropped(art, ink):
    pages = [Face((40, 40), (Picture(art, Box(0, 0, 60, 60), Box(0, 0, 40, 40), ink),))]
    assert write_pdf(pages).startswith(b"%PDF")
    assert -0.001 <= coverage(pages) <= 1.001


def check_mutant(mutant, seed):
    """Gives whether it printed."""
    rng = random.Random(seed)
    with suppress(Fault):
        print_cropped(mutant(rng), rng.choice(["color", "gray", "low"]))
        return True
    return False


@pytest.mark.parametrize("mutant", [svg_mutant, pdf_mutant, raster_mutant])
def test_a_mutant_prints_or_is_a_fault(mutant):
    assert sum(check_mutant(mutant, seed) for seed in range(30)) > 5


def test_a_page_of_too_many_instructions_is_refused_when_it_is_read():
    with pytest.raises(LimitFault, match="3,000,000 instructions"):
        page_of("q Q " * 1_600_000)


def test_a_page_of_too_many_letters_is_refused_by_name(monkeypatch):
    monkeypatch.setattr(limits, "DRAWING_STEPS", 500)
    with pytest.raises(LimitFault, match=r"'a.pdf': reading its drawing takes more than the limit of 500 steps"):
        print_cropped(page_of(f"BT /F1 9 Tf ({'a' * 600}) Tj ET"), "color")
