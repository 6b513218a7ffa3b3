"""Faces as pixels, by way of the same PDF that would be printed."""

from collections.abc import Iterator, Sequence

import pypdfium2
from PIL import Image

from printgen.faces.paths import shape_path
from printgen.faces.primitives import Face, Group
from printgen.geometry import Transform
from printgen.pdf.document import write_pdf


def faces_pdf(faces: Sequence[Face], bleed: float = 0.0, cut_out: bool = False) -> bytes:
    """A page for each face, with its bleed. With `cut_out`, nothing lies outside its shape."""

    def page(face: Face) -> Face:
        clip = shape_path(face.shape, face.trim, bleed) if cut_out else None
        return Face(face.trim.grown(bleed).size, (Group(face.marks, Transform.move(bleed, bleed), clip),))

    return write_pdf(map(page, faces), bleed=bleed)


def render_pages(pdf: bytes, sizes: Sequence[tuple[int, int]]) -> Iterator[Image.Image]:
    """Each page as an RGB picture of exactly its size in pixels. PDFium allows one thread at a time."""
    with pypdfium2.PdfDocument(pdf) as document:
        for index, (width, height) in enumerate(sizes):
            page = document[index]
            bitmap = pypdfium2.PdfBitmap.new_native(width, height, pypdfium2.raw.FPDFBitmap_BGR)
            bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
            pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0)
            yield bitmap.to_pil().copy()
            page.close()
