"""The colours of a picture at a glance."""

from contextlib import closing
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageStat

from printgen.base.colors import BLACK, Color
from printgen.base.problems import quoted
from printgen.draw.art.ahead import room_for
from printgen.draw.art.pictures import Art, open_raster
from printgen.draw.art.raster_pixels import in_plain_mode
from printgen.draw.art.rendering import rendered, without_profiles
from printgen.draw.art.svg.drawing import Drawing

_SIDE, _THUMBNAIL_SIDE = 48, 160
# By EXIF orientation.
_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_QUICK_BYTES = 20_000
_SOLID = 200
# Of 255: the least opacity that shows, and how far the levels of one colour may stray.
_VISIBLE, _STRAY = 40, 16
# A colour that covers less of the figure than this doesn't carry it.
_LEAST_SHARE = 0.03


class Tones(NamedTuple):
    """Each of `colors` comes with its share of the figure."""

    colors: tuple[tuple[Color, float], ...]
    # How much of its box the figure covers.
    coverage: float


@lru_cache(maxsize=256)
def tones_of(art: Art) -> Tones:
    if art.is_opaque:
        # It fills its box, whatever it shows.
        return Tones(((BLACK, 1.0),), 1.0)
    pixels = _pixels(art, _SIDE).tobytes()
    counts: dict[bytes, int] = {}
    for start in range(0, len(pixels), 4):
        if pixels[start + 3] > _SOLID:
            rgb = pixels[start : start + 3]
            counts[rgb] = counts.get(rgb, 0) + 1
    total = sum(counts.values())
    colors = [(Color(*(level / 255 for level in rgb)), count / total) for rgb, count in counts.items()]
    return Tones(tuple(colors), total / (len(pixels) / 4))


@lru_cache(maxsize=256)
def only_color(art: Art) -> Color | None:
    """The colour of a figure on a clear ground, if it has just one."""
    if art.is_opaque:
        return None
    pixels = thumbnail(art)
    shown = pixels.getchannel("A").point(lambda level: 255 * (level > _VISIBLE))
    levels = ImageStat.Stat(pixels.convert("RGB"), shown)
    if not levels.count[0] or any(most - least > _STRAY for least, most in levels.extrema):
        return None
    return Color(*(level / 255 for level in levels.median))


def darkest(colors: list[tuple[Color, float]]) -> float:
    """The luminance of the darkest part that is large enough to see."""
    covered = 0.0
    for color, share in sorted(colors, key=lambda each: each[0].luminance):
        covered += share
        if covered >= _LEAST_SHARE:
            return color.luminance
    return 0.0


@lru_cache(maxsize=256)
def thumbnail(art: Art) -> Image.Image:
    """Upright, in RGBA, and fine enough to tell what lies under a letter."""
    if isinstance(art, Drawing):
        return rendered(without_profiles(art.data), _THUMBNAIL_SIDE)
    pixels = _pixels(art, _THUMBNAIL_SIDE)
    return pixels.transpose(_UPRIGHT[art.orientation]) if art.orientation in _UPRIGHT else pixels


def _rendered_within_limits(art: Art, side: int) -> Image.Image:
    """PDFium draws a tiling pattern again for each shape, which no limit on a page's size foresees."""
    if isinstance(art, Drawing) or len(art.data) < _QUICK_BYTES or b"/PatternType 1" not in art.data:
        return rendered(art.data, side)
    from printgen.draw.art.apart import TooCostlyError, run_apart, too_costly

    try:
        return run_apart(rendered, art.data, side)
    except TooCostlyError:
        raise too_costly(f"drawing {quoted(art.name)}", "save the page as a PNG") from None


def _pixels(art: Art, side: int) -> Image.Image:
    if art.is_vector:
        return _rendered_within_limits(art, side)
    image = open_raster(art.read())
    image.draft(None, (side // 2, side // 2))
    with room_for(image.size), closing(image):
        return in_plain_mode(image.resize((side, side), Image.Resampling.NEAREST)).convert("RGBA")
