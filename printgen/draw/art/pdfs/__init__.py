"""Somebody else's PDF, whose pages become pictures."""

import io
import logging
from collections.abc import Iterator
from contextlib import contextmanager

import pypdfium2
import pypdfium2.raw as pdfium
from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.errors import LimitReachedError, PyPdfError
from pypdf.generic import DecodedStreamObject, NameObject

from printgen.base import limits
from printgen.base.frozen import frozen
from printgen.base.geometry import Box, Transform
from printgen.base.problems import Fault, LimitFault, counted, quoted
from printgen.draw.art.pdfs.annotations import needs_appearances, printed_annotations, undrawn_kinds, with_appearances
from printgen.draw.art.pdfs.copying import DrawingCopier
from printgen.draw.art.pdfs.entries import entry, names_dictionary, rectangle
from printgen.draw.art.pdfs.layers import Layers
from printgen.draw.art.pictures import STATEMENT_KEY, Art, digest_of

_MAY_PRINT = 1 << 2
_SMALLEST_SIDE, _LARGEST_SIDE = 3, 14_400

# pypdf logs each oddity that it reads past, which would reach the terminal.
logging.getLogger("pypdf").addHandler(logging.NullHandler())


@frozen(eq=False, kw_only=True)
class PdfPage(Art):
    """A page as a viewer shows it, with nothing but its drawing. Lengths are points, from its top left."""

    # Its TrimBox, if that is smaller than the page.
    trim: Box | None = None
    page_count: int = 1


class PdfFile:
    def __init__(self, name: str, data: bytes) -> None:
        self.name = name
        self._checked: set[int] = set()
        with self._reading():
            self._reader = PdfReader(io.BytesIO(self._unlocked(data)))
            if needs_appearances(self._reader):
                self._reader = PdfReader(io.BytesIO(with_appearances(self._reader)))
            self.page_count = len(self._reader.pages)
            self._layers = Layers(self._reader.root_object)
            # How its maker asks for it to be printed, such as /DuplexFlipLongEdge.
            self.duplex = str(entry(self._reader.root_object, "/ViewerPreferences", "/Duplex") or "")

    def page(self, number: int) -> PdfPage:
        """Pages count from 1."""
        if not 1 <= number <= self.page_count:
            raise Fault(f"{quoted(self.name)} has no page {number}", f"it has {counted(self.page_count, 'page')}")
        name = self.name
        if self.page_count > 1:
            name = f"{self.name}, page {number}"
        with self._reading(number):
            page = self._reader.pages[number - 1]
            shown = _box(page, "/CropBox").shared_with(_box(page, "/MediaBox")) or Box(0, 0, 0, 0)
            to_upright = _upright(page, shown)
            _, _, width, height = to_upright.box(shown)
            if not _SMALLEST_SIDE <= min(width, height) <= max(width, height) <= _LARGEST_SIDE:
                raise LimitFault("it has a side outside the limits of 1 and 5,080 mm")
            data = self._alone(page, shown, to_upright)
            trim = _box(page, "/TrimBox").shared_with(shown) or shown
            undrawn = undrawn_kinds(page, self._layers)
        hint = "print it to a new PDF from your viewer, and use that"
        losses = [Fault(f"{quoted(name)} has a {kind} annotation that can't be drawn", hint) for kind in undrawn]
        from_top = to_upright.then(Transform(1, 0, 0, -1, 0, height))
        is_trimmed = min(trim.size) > _SMALLEST_SIDE and not trim.grown(0.1).contains(shown)
        return PdfPage(
            name,
            digest_of(data),
            (width, height),
            data,
            is_vector=True,
            losses=tuple(losses),
            trim=from_top.box(trim) if is_trimmed else None,
            page_count=self.page_count,
        )

    def statement(self, number: int) -> bytes:
        """What one of printgen's own sheets says of its cuts. Empty for any other page."""
        with self._reading(number):
            statement = entry(self._reader.pages[number - 1], f"/{STATEMENT_KEY}")
            return bytes(getattr(statement, "original_bytes", b""))

    def _unlocked(self, data: bytes) -> bytes:
        """Written again by PDFium, so that we read what viewers do: decrypted, and with a sound index."""
        try:
            document = pypdfium2.PdfDocument(data)
        except pypdfium2.PdfiumError as error:
            if error.err_code in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY):
                hint = "open it with its password, and save a copy that has none"
                raise Fault(f"{quoted(self.name)} is locked", hint) from None
            raise
        with document:
            if not pdfium.FPDF_GetDocUserPermissions(document) & _MAY_PRINT:
                raise Fault(f"{quoted(self.name)} is locked against printing", "ask its maker for a copy to print")
            if len(document) > limits.PDF_PAGES:
                raise LimitFault(f"it is over the limit of {limits.PDF_PAGES:,} pages", "split it")
            plain = io.BytesIO()
            document.save(plain, flags=pdfium.FPDF_REMOVE_SECURITY)
        return plain.getvalue()

    def _alone(self, page: PageObject, shown: Box, to_upright: Transform) -> bytes:
        """A PDF of that one page. Each of its drawings is a form, so that none can disturb the next."""
        writer = PdfWriter()
        copier = DrawingCopier(writer, self._layers, self._checked)
        forms = [(copier.copy_page(page, shown), to_upright)]
        for appearance, to_page in printed_annotations(page, self._layers):
            forms.append((copier.copy_form(appearance, {}), to_page.then(to_upright)))
        steps = []
        for index, (_, transform) in enumerate(forms):
            matrix = " ".join(f"{number:.6f}" for number in transform)
            steps.append(f"q {matrix} cm /F{index} Do Q")
        contents = DecodedStreamObject()
        contents.set_data("\n".join(steps).encode())
        alone = writer.add_blank_page(*to_upright.box(shown).size)
        by_name = names_dictionary({f"/F{index}": form for index, (form, _) in enumerate(forms)})
        alone[NameObject("/Resources")] = names_dictionary({"/XObject": by_name})
        alone[NameObject("/Contents")] = copier.add(contents)
        data = io.BytesIO()
        writer.write(data)
        return data.getvalue()

    @contextmanager
    def _reading(self, number: int = 0) -> Iterator[None]:
        """Whatever goes wrong inside becomes one fault that names the file."""
        subject = quoted(self.name)
        if number:
            subject = f"page {number} of {subject}"
        try:
            yield
        except LimitFault as fault:
            raise LimitFault(f"{subject}: {fault.message}", fault.hint) from None
        except Fault:
            raise
        except LimitReachedError:
            raise LimitFault(f"{subject} unpacks to more than the limit for a PDF") from None
        except DAMAGE:
            raise Fault(f"{subject} is damaged, or isn't a PDF", "download or save it again") from None


# A wrong type or a missing key can lie anywhere in a damaged file.
DAMAGE = (
    pypdfium2.PdfiumError,
    PyPdfError,
    ArithmeticError,
    AssertionError,
    AttributeError,
    LookupError,
    RuntimeError,
    TypeError,
    ValueError,
)


def _box(page: PageObject, key: str) -> Box:
    """In the page's own coordinates, where y runs up. A box that is missing or empty is the whole page."""
    for corners in (entry(page, key), entry(page, "/MediaBox")):
        if corners and min((box := rectangle(corners)).size) > 0:
            return box
    return Box(0, 0, 612, 792)


def _upright(page: PageObject, shown: Box) -> Transform:
    """Turns and scales the page as a viewer does, and puts its corner at the origin."""
    unit = float(entry(page, "/UserUnit") or 1)
    quarter_turns = int(entry(page, "/Rotate") or 0) // 90
    turned = Transform.scale(unit, unit).then(Transform.turn(-90 * quarter_turns))
    corner = turned.box(shown)
    return turned.then(Transform.move(-corner.x, -corner.y))
