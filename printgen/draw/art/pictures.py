"""Pictures, read and checked."""

import io
import warnings
import zlib
from contextlib import closing
from dataclasses import replace
from hashlib import blake2b
from pathlib import Path

from PIL import ExifTags, Image
from zlib_ng import zlib_ng

from printgen.base import limits
from printgen.base.files import read_bytes
from printgen.base.frozen import frozen
from printgen.base.geometry import Size
from printgen.base.problems import Fault, LimitFault, quoted
from printgen.draw.art import jpeg, png
from printgen.draw.art.ahead import room_for

# Not EPS, for which Pillow would run Ghostscript. TGA is last, since nothing at its start tells it from other files.
RASTER_FORMATS = (
    "PNG",
    "JPEG",
    "WEBP",
    "TIFF",
    "GIF",
    "BMP",
    "AVIF",
    "JPEG2000",
    "ICO",
    "PPM",
    "QOI",
    "PCX",
    "DDS",
    "TGA",
)
# The key under which a page of ours states its cuts.
STATEMENT_KEY = "PRGN_Cuts"
_KEPT_BYTES = 100_000
# What Pillow's readers raise for a damaged file.
DAMAGE = (EOFError, LookupError, OSError, RuntimeError, SyntaxError, TypeError, ValueError, zlib.error)

# Pillow warns of odd metadata and of large pictures, for which we have our own limit. A filter that is set only around
# our calls would be undone by other threads.
warnings.filterwarnings("ignore", module=r"PIL\.")


@frozen(eq=False)
class Art:
    """`size` is that of the upright picture: pixels for a raster, and any unit for a vector."""

    name: str
    digest: str
    size: Size
    # A vector's one-page PDF, or a raster's file unless that can be read from `path`.
    data: bytes
    is_vector: bool = False
    # The EXIF value, from 1 to 8.
    orientation: int = 1
    # Whether it is a raster that has no way to let anything show through.
    is_opaque: bool = False
    # What of it can't print, and advice about what can.
    losses: tuple[Fault, ...] = ()
    cautions: tuple[Fault, ...] = ()
    path: Path | None = None
    # A quick check of that file, which `digest` is not.
    checksum: int = 0

    def left_in(self, path: Path) -> "Art":
        """Without its data, if that is large and is the file at `path`: a deck's pictures can be gigabytes."""
        if len(self.data) <= _KEPT_BYTES:
            return self
        return replace(self, data=b"", path=path, checksum=zlib_ng.crc32(self.data))

    def read(self) -> bytes:
        """Its data, wherever that is."""
        if self.path is None:
            return self.data
        data = read_bytes(self.path, limits.PICTURE_BYTES)
        if zlib_ng.crc32(data) != self.checksum:
            raise Fault(f"{quoted(self.name)} changed while it was being printed", "build again")
        return data


def digest_of(data: bytes) -> str:
    return blake2b(data, digest_size=12).hexdigest()


def open_raster(data: bytes) -> Image.Image:
    """Reads only the header. Its pixels are safe to read once the data has passed `read_raster`."""
    if data.startswith(png.SIGNATURE):
        from PIL.PngImagePlugin import PngImageFile

        # `Image.open` would import the readers of four other formats first.
        return PngImageFile(io.BytesIO(data))
    return Image.open(io.BytesIO(data), formats=RASTER_FORMATS)


def read_raster_file(path: Path) -> Art:
    return read_raster(path.name, read_bytes(path, limits.PICTURE_BYTES)).left_in(path)


def read_raster(name: str, data: bytes) -> Art:
    try:
        image = open_raster(data)
        width, height = image.size
        if width * height > limits.PICTURE_PIXELS:
            raise Image.DecompressionBombError
        is_opaque = not image.has_transparency_data
        orientation = _verify(data, image)
    except Image.DecompressionBombError:
        message = f"{quoted(name)} is over the limit of {limits.PICTURE_PIXELS:,} pixels"
        raise LimitFault(message, "scale it down") from None
    except DAMAGE:
        message = f"{quoted(name)} is damaged, or isn't a PNG, JPEG, WebP or SVG"
        raise Fault(message, "save it again as one of those") from None
    size = (height, width) if orientation > 4 else (width, height)
    return Art(name, digest_of(data), size, data, orientation=orientation, is_opaque=is_opaque)


def _verify(data: bytes, image: Image.Image) -> int:
    """Gives the EXIF orientation. The data may go into the PDF as it is, so damage must be found now."""
    if png.is_sound_as_packed(data, image):
        return 1
    if jpeg.is_one_sound_scan(data, image):
        return _orientation(image)
    # A JPEG can be decoded coarsely.
    image.draft(None, (1, 1))
    with room_for(image.size), closing(image):
        image.load()
        # Pillow opens some kinds of pixels that it can't convert.
        image.crop((0, 0, 1, 1)).convert("RGBA")
        return _orientation(image)


def _orientation(image: Image.Image) -> int:
    orientation = image.getexif().get(ExifTags.Base.Orientation, 1)
    return int(orientation) if orientation in range(1, 9) else 1
