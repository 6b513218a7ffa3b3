"""Pixels as PDF images. A file's data is copied as it is wherever PDF can read it so."""

import io
from functools import lru_cache

from PIL import Image

from printgen.draw.art.jpeg import bare_jpeg
from printgen.draw.art.png import can_be_copied, compressed_rows
from printgen.draw.art.raster_pixels import profile_of
from printgen.paper.pdf.objects import Keys, Stream, compressed_stream

_SPACES = {"L": "DeviceGray", "RGB": "DeviceRGB", "CMYK": "DeviceCMYK"}
_PNG_PREDICTOR = 15
_PNG_COMPRESSION = 2
_JPEG_QUALITY = 92
_FULL_CHROMA = 0


def copied_image(data: bytes, image: Image.Image) -> Stream | None:
    """A JPEG or a plain PNG, not decoded, with its profile. None for any other picture."""
    if image.format in ("JPEG", "MPO"):
        # Adobe's programs store CMYK inverted, and say so in a marker.
        return _jpeg(bare_jpeg(data), image, is_inverted="adobe" in image.info)
    if can_be_copied(data, image):
        return _png(compressed_rows(data), image)
    return None


def encoded_image(pixels: Image.Image, alpha: Image.Image | None, lossy: bool) -> Stream:
    """`pixels` are L or RGB, or CMYK if `lossy`."""
    file = io.BytesIO()
    if lossy:
        # Coloured lettering would blur with less than full chroma.
        pixels.save(file, "JPEG", quality=_JPEG_QUALITY, subsampling=_FULL_CHROMA)
        # Pillow passes on the comment of the file that the pixels came from.
        image = _jpeg(bare_jpeg(file.getvalue()), pixels, is_inverted=True)
    else:
        pixels.save(file, "PNG", compress_level=_PNG_COMPRESSION)
        image = _png(compressed_rows(file.getvalue()), pixels)
    if alpha:
        image.keys["SMask"] = encoded_image(alpha, None, lossy=False)
    return image


def _jpeg(data: bytes, image: Image.Image, is_inverted: bool) -> Stream:
    keys = _keys(image) | {"Filter": "DCTDecode"}
    if image.mode == "CMYK" and is_inverted:
        keys["Decode"] = [1, 0] * 4
    return Stream(data, keys)


def _png(rows: bytes, image: Image.Image) -> Stream:
    layout = {"Predictor": _PNG_PREDICTOR, "Colors": len(image.mode), "Columns": image.width}
    return Stream(rows, _keys(image) | {"Filter": "FlateDecode", "DecodeParms": layout})


def _keys(image: Image.Image) -> Keys:
    space: object = _SPACES[image.mode]
    if profile := profile_of(image):
        space = ["ICCBased", _profile_stream(profile, image.mode)]
    return {
        "Type": "XObject",
        "Subtype": "Image",
        "Width": image.width,
        "Height": image.height,
        "BitsPerComponent": 8,
        "ColorSpace": space,
    }


# A deck's pictures mostly have one profile, which is then stored once.
@lru_cache(maxsize=8)
def _profile_stream(profile: bytes, mode: str) -> Stream:
    return compressed_stream(profile, N=len(mode), Alternate=_SPACES[mode])
