"""Pages to the bytes of a PDF, the same bytes for the same pages."""

import io
from collections.abc import Callable, Iterable, Sequence
from typing import Any, BinaryIO

from printgen.base.geometry import MM_PER_POINT, Transform
from printgen.draw.art.pictures import STATEMENT_KEY
from printgen.draw.faces.marks import Face
from printgen.paper.pdf.exposure import Exposure
from printgen.paper.pdf.painter import Painter
from printgen.paper.pdf.pictures import PictureWriter
from printgen.paper.pdf.resources import Resources
from printgen.paper.pdf.syntax import matrix
from printgen.paper.pdf.writer import Writer

_DUPLEX = {"long-edge": "DuplexFlipLongEdge", "short-edge": "DuplexFlipShortEdge"}


def write_pdf(pages: Iterable[Face], title: str = "", **options: Any) -> bytes:
    """With the options of `save_pdf`."""
    output = io.BytesIO()
    save_pdf(output, pages, title, **options)
    return output.getvalue()


def save_pdf(
    output: BinaryIO,
    pages: Iterable[Face],
    title: str = "",
    *,
    bookmarks: Sequence[tuple[str, int]] = (),
    duplex: str = "",
    bleed: float = 0.0,
    max_dpi: int = 0,
    keeps_hidden: bool = False,
    statements: Sequence[bytes] = (),
    page_done: Callable[[], None] = lambda: None,
) -> None:
    """Each face becomes a page of its own size. Bookmarks count pages from 1.

    `statements`, one for each page, say where its cuts are, for when the PDF comes back as a source.

    With any `bleed`, pictures on a piece's trim are mirrored as far as its clip lets them show. With `max_dpi`,
    rasters are scaled down. Only what shows of a picture is stored, unless the PDF is for our own eyes and
    `keeps_hidden`, which is quicker.
    """
    writer = Writer(title)
    resources = Resources()
    pictures = PictureWriter(resources, max_dpi, keeps_hidden)
    exposure = Exposure(pictures, mirrors=bleed > 0)
    painter = Painter(resources, pictures)
    for index, face in enumerate(pages):
        width, height = (side / MM_PER_POINT for side in face.size)
        to_points = Transform(1 / MM_PER_POINT, 0, 0, -1 / MM_PER_POINT, 0, height)
        content = f"q {matrix(to_points)} cm\n{painter.paint(exposure.expose(face))} Q"
        keys = {STATEMENT_KEY: statements[index]} if statements else {}
        writer.add_page((round(width, 4), round(height, 4)), content, resources.used_by(content), **keys)
        pictures.when_stored(page_done)
    for text, page_number in bookmarks:
        writer.add_bookmark(text, page_number)
    writer.set_viewer_preferences(
        {"PrintScaling": "None", "Duplex": _DUPLEX.get(duplex, "Simplex"), "PickTrayByPDFSize": True}
    )
    with pictures.storing() as rasters:
        writer.add_in_order(rasters)
        writer.save(output)
