"""The rasters inside vector art: without the parts that don't show, and no finer than they print."""

import io
import zlib
from dataclasses import dataclass, field

from PIL import Image

from printgen.draw.art.raster_pixels import is_opaque
from printgen.paper.pdf.images import encoded_image
from printgen.paper.pdf.objects import Stream
from printgen.paper.pdf.rasters import reduced, reduction_for
from printgen.paper.pdf.showing import Showing
from printgen.paper.pdf.vector_colors import image_pixels

_MODES = {1: "L", 3: "RGB", 4: "CMYK"}
_PACKING_KEYS = ("Filter", "DecodeParms", "Width", "Height", "BitsPerComponent")
_PNG_PREDICTORS = 10


@dataclass(eq=False, repr=False)
class StoredImage:
    """The image may be in other documents too, so what has to change is copied."""

    image: Stream
    # With 0, it keeps its resolution.
    max_dpi: int
    showing: Showing = field(default_factory=Showing)

    def make(self) -> Stream:
        return self._lightened(self.image)

    def _lightened(self, image: Stream) -> Stream:
        keys = dict(image.keys)
        if isinstance(mask := keys.get("SMask"), Stream):
            keys["SMask"] = self._lightened(mask)
            if _hides_nothing(mask):
                del keys["SMask"]
        is_whole = self.showing.is_whole
        reduction = reduction_for((keys["Width"], keys["Height"]), self.showing.size, self.max_dpi)
        if is_whole and reduction == (1, 1):
            return Stream(image.data, keys)
        if keys.get("ImageMask"):
            return self._blanked_stencil(image)
        if (pixels := _samples(image)) is None:
            return self._in_rgb(image, keys)
        if not is_whole:
            self.showing.blank_the_rest(pixels, reduction)
        return _with_samples(keys, reduced(pixels, reduction))

    def _in_rgb(self, image: Stream, keys: dict[str, object]) -> Stream:
        """For the rarer kinds of image, which only PDFium can decode."""
        pixels, alpha, kept = image_pixels(Stream(image.data, keys))
        if image.keys.get("ColorSpace") == "DeviceGray":
            # It may be a mask, which has to stay gray.
            pixels = pixels.convert("L")
        self.showing.blank_the_rest(pixels)
        changed = encoded_image(pixels, alpha, lossy="JPX" in str(keys.get("Filter")))
        return Stream(changed.data, changed.keys | kept)

    def _blanked_stencil(self, image: Stream) -> Stream:
        _, painted, _ = image_pixels(image)
        assert painted
        self.showing.blank_the_rest(painted)
        keys = {key: image.keys[key] for key in ("Subtype", "Width", "Height", "ImageMask")}
        stencil = Stream(b"", keys | {"Decode": [1, 0]})
        stencil.rewrite(painted.convert("1", dither=Image.Dither.NONE).tobytes())
        return stencil


def _hides_nothing(mask: Stream) -> bool:
    pixels = _samples(mask)
    return pixels is not None and "Decode" not in mask.keys and is_opaque(pixels)


def _filter(keys: dict[str, object]) -> object:
    filters = keys.get("Filter")
    return filters[0] if isinstance(filters, list) and len(filters) == 1 else filters


def _samples(image: Stream) -> Image.Image | None:
    """The numbers of a JPEG or a plainly compressed image, whatever colours they stand for. None for any other."""
    keys, packing = image.keys, _filter(image.keys)
    size, bits, layout = (keys["Width"], keys["Height"]), keys.get("BitsPerComponent"), keys.get("DecodeParms")
    try:
        if packing == "DCTDecode" and not layout:
            jpeg = Image.open(io.BytesIO(image.data), formats=["JPEG"])
            jpeg.load()
            return jpeg
        if packing != "FlateDecode" or bits not in (8, 16) or isinstance(keys.get("Mask"), list):
            return None
        if not layout:
            high_bytes = zlib.decompress(image.data)[:: bits // 8]
            return Image.frombytes(_MODES[len(high_bytes) // (size[0] * size[1])], size, high_bytes)
        if bits == 8 and layout["Predictor"] >= _PNG_PREDICTORS:
            mode = _MODES[layout.get("Colors", 1)]
            return Image.frombytes(mode, size, image.data, "zip", mode)
    except (Image.DecompressionBombError, LookupError, OSError, TypeError, ValueError, zlib.error):
        pass
    return None


def _with_samples(keys: dict[str, object], pixels: Image.Image) -> Stream:
    """Packed as the image with those keys was, and standing for the same colours."""
    meaning = {key: value for key, value in keys.items() if key not in _PACKING_KEYS}
    is_jpeg = _filter(keys) == "DCTDecode"
    if pixels.mode == "CMYK" and not is_jpeg:
        image = Stream(b"", {"Width": pixels.width, "Height": pixels.height, "BitsPerComponent": 8} | meaning)
        image.rewrite(pixels.tobytes())
        return image
    packed = encoded_image(pixels, None, lossy=is_jpeg)
    return Stream(packed.data, {key: packed.keys[key] for key in _PACKING_KEYS if key in packed.keys} | meaning)
