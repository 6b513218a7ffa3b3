"""Pages and objects to a file, with reportlab. Only this module knows reportlab's internals.

It works on reportlab's document rather than through a canvas, which would put an unembedded Helvetica in every file,
and would leave opacities and gradients out of a form's resources.
"""

import io
import weakref
import zlib
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, BinaryIO

from reportlab.pdfbase import pdfdoc

from printgen.base.geometry import Size
from printgen.paper.pdf.objects import Deferred, Form, Indirect, Keys, Stream, compressed_stream
from printgen.paper.pdf.syntax import corners, number

_DECIMALS = 10
# Of each stream, so much goes into the file's identifier.
_SAMPLED_BYTES = 4096


class Writer:
    """One PDF. The same calls give the same bytes."""

    def __init__(self, title: str, version: tuple[int, int] = (1, 7), info: Keys | None = None) -> None:
        """`info` holds further keys for the document's Info."""
        self._document: Any = _Document(invariant=1, pdfVersion=version)
        self._document.info = _Info(title, {key: self.converted(value) for key, value in (info or {}).items()})
        self._pages: list[Any] = []
        self._bookmarks: list[dict[str, Any]] = []
        # By `id`, while the object lives: once a picture is written, nothing may keep its data.
        self._references: dict[int, tuple[weakref.ref[Indirect], Any]] = {}

    def add_page(self, size: Size, content: str | Stream, resources: Keys, **keys: Any) -> None:
        """`size` is in points, as are boxes such as TrimBox among the further `keys`. Pages may share one Stream."""
        if isinstance(content, str):
            content = compressed_stream(content.encode())
        page: Any = pdfdoc.PDFPage()
        page.MediaBox = self.converted([0, 0, *size])
        for name, value in keys.items():
            setattr(page, name, self.converted(value))
        # reportlab writes only the keys that a page lists.
        page.__NoDefault__ = [*page.__NoDefault__, *keys]
        page.Contents = self.converted(content)
        page.Resources = self.converted(resources)
        self._document.addPage(page)
        self._pages.append(page)

    def add_in_order(self, objects: Iterable[Indirect]) -> None:
        """Any others are written in the order in which they are first referred to."""
        for each in objects:
            self._reference(each)

    def add_bookmark(self, title: str, page_number: int) -> None:
        """Pages count from 1."""
        name = str(len(self._bookmarks))
        self._document.outline.destinationnamestotitles[name] = _encodable(title)
        self._bookmarks.append({name: pdfdoc.PDFDestinationFit(self._pages[page_number - 1])})
        self._document.outline.setDestinations(self._bookmarks)

    def set_viewer_preferences(self, preferences: Keys) -> None:
        self._document.Catalog.ViewerPreferences = self.converted(preferences)

    def set_output_intent(self, intent: Keys) -> None:
        catalog = self._document.Catalog
        catalog.OutputIntents = self.converted([intent])
        # reportlab writes only the keys that its catalog lists.
        catalog.__NoDefault__ = [*catalog.__NoDefault__, "OutputIntents"]

    def save(self, output: BinaryIO) -> None:
        """Each object is written as it is made, so the whole file is never in memory."""
        self._document.output = output
        self._document.GetPDFData(None)
        # The document is in reference cycles, which would keep the output until the next collection.
        del self._document.output

    def finish(self) -> bytes:
        output = io.BytesIO()
        self.save(output)
        return output.getvalue()

    def converted(self, value: Any) -> Any:
        """One of our values as reportlab takes it."""
        if isinstance(value, str):
            return _name(value)
        if isinstance(value, bool):
            return pdfdoc.PDFtrue if value else pdfdoc.PDFfalse
        if isinstance(value, int):
            return b"%d" % value
        if isinstance(value, float):
            # reportlab keeps fewer decimals the larger a number is.
            return number(value, _DECIMALS).encode()
        if isinstance(value, bytes):
            return pdfdoc.PDFText(value)
        if value is None:
            return pdfdoc.PDFnull
        if isinstance(value, Indirect):
            return self._reference(value)
        return self.body(value)

    def body(self, value: Keys | list[Any] | Indirect) -> Any:
        """The object itself, where `converted` might give a reference to it."""
        if isinstance(value, Deferred):
            return self.body(value.make())
        if isinstance(value, Form):
            form: Any = pdfdoc.PDFFormXObject(0, 0, 0, 0)
            form.BBox = self.converted(corners(value.bounds))
            form.Resources = self.converted(value.resources)
            form.Contents = self.body(compressed_stream(value.content.encode(), **value.keys))
            return form
        if isinstance(value, Stream):
            self._document.updateSignature(str((len(value.data), zlib.crc32(value.data[-_SAMPLED_BYTES:]))))
            return pdfdoc.PDFStream(self.body(value.keys), value.data)
        if isinstance(value, dict):
            return pdfdoc.PDFDictionary({key: self.converted(inner) for key, inner in value.items()})
        return pdfdoc.PDFArrayCompact([self.converted(inner) for inner in value])

    def _reference(self, value: Indirect) -> Any:
        if known := self._references.get(id(value)):
            original, reference = known
            if original() is value:
                return reference
        reference = self._document.Reference(_Pending(self, value))
        self._references[id(value)] = weakref.ref(value), reference
        return reference


class _Pending(pdfdoc.PDFObject):
    """An indirect object that has its number, and is converted only when its turn comes to be written."""

    def __init__(self, writer: Writer, value: Indirect) -> None:
        self._writer, self._value = writer, value

    def format(self, document: Any) -> Any:
        body = self._writer.body(self._value)
        del self._value
        return body.format(document)


class _Document(pdfdoc.PDFDocument):
    """Writes each object straight into `output`. reportlab would list them and then join them: the file twice over."""

    output: BinaryIO

    def __setattr__(self, name: str, value: Any) -> None:
        if isinstance(value, pdfdoc.PDFFile):
            self.output.writelines(value.strings)
            value.write = self.output.write  # type: ignore[assignment]
        super().__setattr__(name, value)


class _Info(pdfdoc.PDFInfo):
    """Without the date and the "anonymous" author that reportlab would make up."""

    def __init__(self, title: str, further_keys: Keys) -> None:
        super().__init__()
        self.title = _encodable(title)
        self._further_keys = further_keys

    def format(self, document: Any) -> Any:
        keys = {"Title": pdfdoc.PDFString(self.title), "Producer": pdfdoc.PDFString("printgen, with ReportLab")}
        return pdfdoc.PDFDictionary(keys | self._further_keys).format(document)


@lru_cache(maxsize=256)
def _name(name: str) -> bytes:
    """reportlab passes bytes on as they are, and is slow to encode text."""
    return bytes(pdfdoc.pdfdocEnc(pdfdoc.PDFName(name)))


def _encodable(text: str) -> str:
    return text.encode(errors="replace").decode()
