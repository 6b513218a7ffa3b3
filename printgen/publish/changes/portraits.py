"""How a piece looked in an earlier version, and how it looks now."""

import io
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache

import pypdfium2
from PIL import Image

from printgen.base.geometry import MM_PER_POINT, Box, Size
from printgen.draw.art.pictures import read_raster
from printgen.draw.faces.marks import Face, Picture
from printgen.kinds import Piece, kind_of
from printgen.pipeline.output.formats import Record, entries_in, mapping_in
from printgen.pipeline.output.history import Build

# Along the longer side of a picture, which the page shows at most 60 mm long.
_PIXELS = 480
_OPEN_PAGES = 4
_JPEG_QUALITY = 88


def drawn_sides(piece: Piece) -> list[Face]:
    """Its front, and any back. A piece that folds shows as its net, as it does on a kept sheet."""
    if piece.back and not kind_of(piece.component).is_folded:
        return [piece.front, piece.back]
    return [piece.front]


class KeptSheets:
    """Cuts pieces out of the sheets that the history keeps."""

    def __init__(self, builds: Sequence[Build]) -> None:
        self._places: dict[str, tuple[Build, Record]] = {}
        self._documents: dict[tuple[Build, str], pypdfium2.PdfDocument] = {}
        # An open page keeps its pictures decoded, for the next piece on it.
        self._page = lru_cache(_OPEN_PAGES)(self._open_page)
        for build in builds:
            if build.version:
                entries = entries_in(build.manifest, "pieces")
                self._places |= {str(entry.get("hash")): (build, entry) for entry in entries}

    def sides(self, look: str) -> list[Face]:
        """Empty if no sheet with such a piece is kept, or the record of it is damaged."""
        with suppress(LookupError, OSError, TypeError, ValueError, ArithmeticError, pypdfium2.PdfiumError):
            return list(self._sides(*self._places[look]))
        return []

    def close(self) -> None:
        for document in self._documents.values():
            document.close()

    def _sides(self, build: Build, entry: Record) -> Iterator[Face]:
        if parts := entries_in(entry, "parts"):
            yield self._assembled(build, parts)
        for side in ("front", "back"):
            if place := mapping_in(entry, side):
                size = Box(*place["box"]).size[:: -1 if place["rotation"] % 180 else 1]
                yield _as_face(self._cut(build, place, _PIXELS / max(size)), (size[0], size[1]))

    def _assembled(self, build: Build, parts: Sequence[Record]) -> Face:
        """Each part lies over the glue tabs of those before it."""
        regions = [Box(*part["region"]) for part in parts]
        size = max(region.right for region in regions), max(region.bottom for region in regions)
        scale = _PIXELS / max(size)
        whole = Image.new("RGB", (round(size[0] * scale), round(size[1] * scale)), "white")
        for part, region in sorted(zip(parts, regions, strict=True), key=lambda each: each[0]["part"]):
            whole.paste(self._cut(build, part, scale), (round(region.x * scale), round(region.y * scale)))
        return _as_face(whole, size)

    def _open_page(self, build: Build, name: str, number: int) -> pypdfium2.PdfPage:
        if (build, name) not in self._documents:
            self._documents[build, name] = pypdfium2.PdfDocument(build.file(name))
        return self._documents[build, name][number - 1]

    def _cut(self, build: Build, place: Record, pixels_per_mm: float) -> Image.Image:
        page = self._page(build, str(place["file"]).replace("/", "").replace("\\", ""), place["page"])
        x, y, width, height = (length / MM_PER_POINT for length in place["box"])
        crop = x, page.get_height() - y - height, page.get_width() - x - width, y
        picture: Image.Image = page.render(scale=pixels_per_mm * MM_PER_POINT, crop=crop).to_pil()
        return picture.convert("RGB").rotate(place["rotation"], expand=True)


def _as_face(picture: Image.Image, size: Size) -> Face:
    data = io.BytesIO()
    picture.save(data, "JPEG", quality=_JPEG_QUALITY, subsampling=0)
    box = Box(0, 0, *size)
    return Face(size, (Picture(read_raster("an earlier piece", data.getvalue()), box, box),))
