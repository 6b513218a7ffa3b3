"""What prints on top of a page: filled-in fields, stamps and typed notes."""

import io
from collections.abc import Iterator

import pypdfium2
from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import DictionaryObject, NameObject, StreamObject, TextStringObject

from printgen.base.geometry import Transform
from printgen.draw.art.pdfs.entries import entry, names_dictionary, rectangle
from printgen.draw.art.pdfs.layers import Layers

_HIDDEN, _PRINTS = 1 << 1, 1 << 2
_USUAL_FONT = "/Helv 12 Tf"
_TRIAL_SCALE = 0.1
_NOT_ARTWORK = ("/Link", "/Popup", "/Text", "/FileAttachment", "/Sound", "/Movie", "/Screen", "/RichMedia", "/3D")


def printed_annotations(page: PageObject, layers: Layers) -> Iterator[tuple[StreamObject, Transform]]:
    """Each one's look, as a form, and the transform that puts it in its place."""
    for annotation in _for_print(page):
        if layers.hides(entry(annotation, "/OC")) or (appearance := _appearance(annotation)) is None:
            continue
        matrix = Transform(*map(float, entry(appearance, "/Matrix") or ()))
        drawn, place = matrix.box(rectangle(appearance["/BBox"])), rectangle(annotation["/Rect"])
        if min(drawn.size) > 0:
            yield appearance, Transform.move(-drawn.x, -drawn.y).then(Transform.onto(drawn.size, place))


def undrawn_kinds(page: PageObject, layers: Layers) -> list[str]:
    """Such as Polygon: those that should print, but whose look nothing can work out."""
    kinds = [
        str(entry(annotation, "/Subtype")).removeprefix("/")
        for annotation in _for_print(page)
        if "/AP" not in annotation and not layers.hides(entry(annotation, "/OC"))
        if entry(annotation, "/Subtype") != "/Widget" or entry(annotation, "/V") not in (None, "", "/Off")
    ]
    return list(dict.fromkeys(kinds))


def _for_print(page: PageObject) -> Iterator[DictionaryObject]:
    for reference in entry(page, "/Annots") or ():
        annotation = reference.get_object()
        if isinstance(annotation, DictionaryObject) and entry(annotation, "/Subtype") not in _NOT_ARTWORK:
            flags = entry(annotation, "/F") or 0
            if flags & _PRINTS and not flags & _HIDDEN:
                yield annotation


def _appearance(annotation: DictionaryObject) -> StreamObject | None:
    appearance = entry(annotation, "/AP", "/N")
    if isinstance(appearance, DictionaryObject) and not isinstance(appearance, StreamObject):
        # A check box has one for each state.
        appearance = entry(appearance, entry(annotation, "/AS") or "/Off")
    if isinstance(appearance, StreamObject) and "/BBox" in appearance:
        return appearance
    return None


def needs_appearances(reader: PdfReader) -> bool:
    """Whether the file leaves it to the viewer to draw some field or note."""
    form = entry(reader.root_object, "/AcroForm")
    if getattr(entry(form, "/NeedAppearances"), "value", False) and entry(form, "/Fields"):
        return True
    return any("/AP" not in annotation for page in reader.pages for annotation in _for_print(page))


def with_appearances(reader: PdfReader) -> bytes:
    """The file, with its fields and notes drawn as PDFium shows them."""
    writer = PdfWriter(clone_from=reader)
    for annotation in (annotation for page in writer.pages for annotation in _for_print(page)):
        look = str(entry(annotation, "/DA") or "")
        if entry(annotation, "/Subtype") == "/FreeText" and "Tf" not in look:
            annotation[NameObject("/DA")] = TextStringObject(f"{_USUAL_FONT} {look}")
    _give_usual_font(writer)
    prepared, drawn = io.BytesIO(), io.BytesIO()
    writer.write(prepared)
    with pypdfium2.PdfDocument(prepared.getvalue()) as document:
        document.init_forms()
        for number, page in enumerate(writer.pages):
            if any(_for_print(page)):
                document[number].render(scale=_TRIAL_SCALE)
        document.save(drawn)
    return drawn.getvalue()


def _give_usual_font(writer: PdfWriter) -> None:
    """PDFium draws typed notes only in a file that has a form with fonts."""
    holder = writer.root_object
    for key in ("/AcroForm", "/DR", "/Font"):
        if entry(holder, key) is None:
            holder[NameObject(key)] = DictionaryObject()
        holder = entry(holder, key)
    keys = {"/Type": "/Font", "/Subtype": "/Type1", "/BaseFont": "/Helvetica", "/Encoding": "/WinAnsiEncoding"}
    font = names_dictionary({key: NameObject(value) for key, value in keys.items()})
    holder.setdefault(NameObject("/Helv"), writer._add_object(font))
