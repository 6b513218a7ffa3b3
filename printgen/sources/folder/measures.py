"""What a picture's file says of its size, read without decoding it where that can be done."""

import io
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import ExifTags, Image, ImageOps

from printgen.base import limits
from printgen.base.files import read_bytes
from printgen.base.geometry import MM_PER_INCH, MM_PER_POINT, Box, Size, Transform, describe_size
from printgen.base.problems import Fault
from printgen.draw.art.pictures import RASTER_FORMATS
from printgen.draw.art.raster_pixels import in_plain_mode
from printgen.spec.quantities import read_length
from printgen.spec.values import as_number

# Below this, a file's dpi is a screen's or a program's default, and says nothing about print.
_LEAST_MEANT_DPI = 150
_SVG_DPI = 96
_UNREADABLE = (Fault, Image.DecompressionBombError, EOFError, LookupError, OSError, SyntaxError, ValueError)
_PNG_TAIL = 65_536


class Measure(NamedTuple):
    """Of the upright picture."""

    # Pixels for a raster, and any unit for a vector.
    size: Size
    is_vector: bool
    # In millimetres, if the file states it.
    physical: Size | None = None
    # A PDF's TrimBox, in millimetres from the top left.
    trim: Box | None = None
    pages: int = 1
    may_be_clear: bool = False
    # As the file states it, though that may be only a program's default.
    dpi: float = 0

    @property
    def area(self) -> float:
        return self.size[0] * self.size[1]

    def at_its_dpi(self) -> "Measure":
        """For a picture whose dpi is known to be meant."""
        return self._replace(physical=(self.size[0] / self.dpi * MM_PER_INCH, self.size[1] / self.dpi * MM_PER_INCH))

    def part(self, across: float, down: float) -> "Measure":
        """That share of its width and of its height."""
        physical = self.physical and (self.physical[0] * across, self.physical[1] * down)
        return self._replace(size=(round(self.size[0] * across), round(self.size[1] * down)), physical=physical)

    def describe(self) -> str:
        if not self.is_vector:
            return f"{self.size[0]:g} x {self.size[1]:g} pixels"
        if self.physical:
            return describe_size(round(side, 1) for side in self.physical)
        return f"{self.size[0]:g} x {self.size[1]:g}"


def measure(path: Path) -> Measure | None:
    """None if it can't be told. If that is because the file is damaged, the build says so when it draws it."""
    try:
        status = path.stat()
    except OSError:
        # It is inside a workbook, or the studio hasn't saved it yet.
        return _measure(path)
    return _measure_once(path, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=limits.PIECES)
def _measure_once(path: Path, *_version: int) -> Measure | None:
    return _measure(path)


def _measure(path: Path) -> Measure | None:
    try:
        if path.suffix.lower() == ".pdf":
            return _measure_pdf(path)
        if path.suffix.lower() == ".svg":
            return _measure_svg(path)
        return _measure_raster(path)
    except _UNREADABLE:
        return None


def thumbnail(path: Path, size: tuple[int, int]) -> Image.Image | None:
    """A raster, upright and stretched to that size, in RGBA. What is see-through is white too."""
    small = _stretched(path, size)
    return small and _on_white(small.convert("RGBA"))


def in_grey(path: Path, size: tuple[int, int]) -> Image.Image | None:
    """As `thumbnail`, but with only its lightness."""
    small = _stretched(path, size, "L")
    if small and small.has_transparency_data:
        small = _on_white(small.convert("RGBA"))
    return small and small.convert("L")


def _stretched(path: Path, size: tuple[int, int], mode: str | None = None) -> Image.Image | None:
    """`mode` is one that would do, if that is quicker to decode."""
    try:
        with _open(path) as image:
            if image.width * image.height > limits.PICTURE_PIXELS:
                return None
            image.draft(mode, (max(size), max(size)))
            ImageOps.exif_transpose(image, in_place=True)
            return in_plain_mode(image).resize(size, Image.Resampling.BOX)
    except _UNREADABLE:
        return None


def _on_white(image: Image.Image) -> Image.Image:
    on_white = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
    on_white.putalpha(image.getchannel("A"))
    return on_white


def _open(path: Path) -> Image.Image:
    source = path if path.is_file() else io.BytesIO(read_bytes(path, limits.PICTURE_BYTES))
    return Image.open(source, formats=RASTER_FORMATS)


def _measure_raster(path: Path) -> Measure:
    with _open(path) as image:
        width, height = image.size
        dpi = float(image.info.get("dpi", (0, 0))[0])
        if _orientation(path, image) in range(5, 9):
            width, height = height, width
        found = Measure((width, height), False, may_be_clear=image.has_transparency_data, dpi=round(dpi, 1))
        return found.at_its_dpi() if found.dpi >= _LEAST_MEANT_DPI else found


def _orientation(path: Path, image: Image.Image) -> object:
    # A PNG's own `getexif` decodes it all, in case the EXIF data comes after the pixels.
    if image.format == "PNG" and path.is_file() and image.width * image.height <= limits.PICTURE_PIXELS:
        with path.open("rb") as file:
            file.seek(max(0, path.stat().st_size - _PNG_TAIL))
            if b"eXIf" in file.read():
                image.load()
    return Image.Image.getexif(image).get(ExifTags.Base.Orientation)


def _measure_pdf(path: Path) -> Measure:
    from printgen.draw.art.pdfs import PdfFile

    page = PdfFile(path.name, read_bytes(path, limits.PDF_BYTES)).page(1)
    size = page.size[0] * MM_PER_POINT, page.size[1] * MM_PER_POINT
    trim = page.trim and Transform.scale(MM_PER_POINT, MM_PER_POINT).box(page.trim)
    return Measure(size, True, size, trim, page.page_count, may_be_clear=True)


def _measure_svg(path: Path) -> Measure | None:
    from xml.etree import ElementTree

    root = ElementTree.fromstring(read_bytes(path, limits.SVG_BYTES))
    stated = [root.get(side, "").strip() for side in ("width", "height")]
    physical = None
    sides: list[float | None]
    if all(side.endswith(("mm", "cm", "in", "pt")) for side in stated):
        physical = read_length(stated[0]).millimetres, read_length(stated[1]).millimetres
        sides = list(physical)
    else:
        sides = [as_number(side.removesuffix("px")) for side in stated]
    if not all(sides):
        sides = [as_number(part) for part in root.get("viewBox", "").replace(",", " ").split()[2:]]
    width, height = sides
    if not width or not height or min(width, height) < 0:
        return None
    if physical and min(physical) > 0:
        return Measure((width, height), True, physical, may_be_clear=True)
    return Measure((width, height), True, may_be_clear=True, dpi=_SVG_DPI)
