"""A raster's pixels, in one colour space whatever the file's profile and mode."""

import io
from functools import lru_cache
from typing import TYPE_CHECKING

from PIL import Image

from printgen.base.colors import Color

if TYPE_CHECKING:
    from PIL.ImageCms import ImageCmsTransform

_PROFILE_SPACES = {"L": b"GRAY", "RGB": b"RGB ", "CMYK": b"CMYK"}
_GRAY_MODES = ("1", "L", "LA")
_OPAQUE = 255
# Levels of gray that still count as one colour, given noise and soft edges.
_ONE_COLOR = 32


def is_lossy(data: bytes, image: Image.Image) -> bool:
    """Whether its detail is approximate already, so that storing it as a JPEG does no harm."""
    if image.format != "WEBP":
        return image.format in ("JPEG", "MPO", "AVIF", "JPEG2000")
    position = 12
    while kind := data[position : position + 4]:
        if kind == b"VP8 ":
            return True
        length = int.from_bytes(data[position + 4 : position + 8], "little")
        position += 8 + length + length % 2
    return False


def in_plain_mode(image: Image.Image) -> Image.Image:
    """As 8-bit L, RGB or CMYK; or as LA or RGBA, if any pixel really is see-through."""
    if image.mode.startswith("I"):
        image = image.point(lambda value: value / 257).convert("L")
    mode = "L" if image.mode in _GRAY_MODES else "RGB"
    if image.has_transparency_data:
        image = _converted(image, f"{mode}A")
        if not is_opaque(image.getchannel("A")):
            return image
    return image if image.mode == "CMYK" else _converted(image, mode)


def is_opaque(alpha: Image.Image) -> bool:
    return alpha.getextrema()[0] == _OPAQUE


def split_alpha(image: Image.Image) -> tuple[Image.Image, Image.Image | None]:
    """The colours of a picture in a plain mode, and its alpha if that hides anything."""
    if not image.mode.endswith("A"):
        return image, None
    alpha = image.getchannel("A")
    # The alpha would inherit the profile of the colours.
    alpha.info = {}
    return image.convert(image.mode.removesuffix("A")), None if is_opaque(alpha) else alpha


def profile_of(image: Image.Image) -> bytes:
    """Its colour profile, if it has one for its own kind of pixels."""
    profile: bytes = image.info.get("icc_profile") or b""
    return profile if profile[16:20] == _PROFILE_SPACES[image.mode] else b""


def in_srgb(image: Image.Image) -> Image.Image:
    """L, RGB or CMYK pixels as L or RGB, with any profile applied and dropped."""
    mode = "L" if image.mode == "L" else "RGB"
    profile = profile_of(image)
    if profile and (transform := _to_srgb(profile, image.mode)):
        image = transform.apply(image)
    image = _converted(image, mode)
    image.info = {}
    return image


def tinted(image: Image.Image, alpha: Image.Image | None, tint: Color) -> Image.Image:
    """Black becomes the tint and white stays white; but a picture of one colour, even white, is all tint."""
    from PIL import ImageOps

    color = tuple(round(part * 255) for part in tint[:3])
    gray = image.convert("L")
    showing = alpha and alpha.point(lambda value: _OPAQUE if value > _OPAQUE // 2 else 0)
    levels = [level for level, count in enumerate(gray.histogram(showing)) if count]
    if not levels or levels[-1] - levels[0] < _ONE_COLOR:
        return Image.new("RGB", image.size, color)
    return ImageOps.colorize(gray, color, "white")


def _converted(image: Image.Image, mode: str) -> Image.Image:
    """Pillow would copy a picture that is in that mode already."""
    return image if image.mode == mode else image.convert(mode)


@lru_cache(maxsize=8)
def _to_srgb(profile: bytes, mode: str) -> "ImageCmsTransform | None":
    """None for a damaged profile, which viewers ignore too."""
    from PIL import ImageCms

    try:
        return ImageCms.buildTransform(
            ImageCms.ImageCmsProfile(io.BytesIO(profile)),
            ImageCms.createProfile("sRGB"),
            mode,
            "RGB",
            ImageCms.Intent.RELATIVE_COLORIMETRIC,
            ImageCms.Flags.BLACKPOINTCOMPENSATION,
        )
    except (OSError, ImageCms.PyCMSError):
        return None
