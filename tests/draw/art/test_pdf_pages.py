"""What of a PDF's page prints: its fields, notes and layers."""

import io

import pypdfium2
import pytest
from pypdf import PdfWriter
from pypdf.annotations import FreeText, Polygon
from pypdf.generic import ArrayObject, BooleanObject, NameObject, NumberObject, TextStringObject
from reportlab.pdfgen.canvas import Canvas

from printgen.draw.art.pdfs import PdfFile
from printgen.draw.art.pdfs.entries import names_dictionary
from tests.support import render


def page_with(draw):
    file = io.BytesIO()
    canvas = Canvas(file, (200, 200))
    draw(canvas)
    canvas.showPage()
    canvas.save()
    return PdfWriter(clone_from=file)


def read(writer):
    file = io.BytesIO()
    writer.write(file)
    return PdfFile("a.pdf", file.getvalue()).page(1)


def text_of(art):
    return pypdfium2.PdfDocument(art.data)[0].get_textpage().get_text_range()


def with_note(note, flags=4):
    writer = page_with(lambda canvas: None)
    note[NameObject("/F")] = NumberObject(flags)
    writer.add_annotation(0, note)
    return read(writer)


@pytest.mark.parametrize("is_stale", [False, True])
def test_a_field_that_is_left_to_the_viewer(is_stale):
    writer = page_with(lambda canvas: canvas.acroForm.textfield(name="n", value="Old", x=20, y=20))
    field = writer.pages[0]["/Annots"][0].get_object()
    field[NameObject("/V")] = TextStringObject("Fireball")
    if is_stale:
        writer.root_object["/AcroForm"][NameObject("/NeedAppearances")] = BooleanObject(True)
    else:
        del field["/AP"]
    assert text_of(read(writer)) == "Fireball"


@pytest.mark.parametrize(("flags", "words"), [(4, "House rule"), (0, ""), (6, "")])
def test_a_typed_note_prints_if_it_is_for_print(flags, words):
    art = with_note(FreeText(text="House rule", rect=(20, 20, 180, 60)), flags)
    assert (text_of(art), art.losses) == (words, ())


def test_a_note_that_cannot_be_drawn_is_named():
    (loss,) = with_note(Polygon([(20, 20), (80, 20), (50, 80)])).losses
    assert "Polygon" in loss.message


@pytest.mark.parametrize(("in_print", "shown", "gray"), [("/ON", "/OFF", 0), ("/OFF", "/ON", 255)])
def test_a_layer_prints_as_it_says_whatever_the_screen_shows(in_print, shown, gray):
    writer = page_with(lambda canvas: canvas.addLiteral("/OC /L BDC 0 0 200 200 re f EMC"))
    usage = names_dictionary({"/Print": names_dictionary({"/PrintState": NameObject(in_print)})})
    layer = writer._add_object(names_dictionary({"/Type": NameObject("/OCG"), "/Usage": usage}))
    layers = ArrayObject([layer])
    setting = names_dictionary({shown: layers})
    writer.root_object[NameObject("/OCProperties")] = names_dictionary({"/OCGs": layers, "/D": setting})
    writer.pages[0]["/Resources"][NameObject("/Properties")] = names_dictionary({"/L": layer})
    assert render(read(writer).data).getpixel((50, 50)) == (gray,) * 3
