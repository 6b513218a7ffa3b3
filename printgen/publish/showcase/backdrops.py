"""What lies behind the pieces: a wooden table, or a colour with a pool of light."""

import colorsys
from collections import Counter
from collections.abc import Sequence
from random import Random

from PIL import Image, ImageChops, ImageOps, ImageStat

from printgen.base.colors import Color
from printgen.kinds import Piece
from printgen.kinds.base import Form
from printgen.paper.pdf.pixels import Pixels, Shot, photograph
from printgen.publish.showcase.painting import rgb
from printgen.publish.showcase.samples import hand_from, lots_of, of_form

_HUES = 18
_THUMBNAIL = 96
_SLATE_HUE = 0.6


def wood(size: Pixels) -> Image.Image:
    random = Random(3)

    def grain(across: int, down: int) -> Image.Image:
        noise = Image.frombytes("L", (across, down), random.randbytes(across * down))
        return noise.resize(size, Image.Resampling.BICUBIC)

    grains = ImageChops.blend(grain(4, 40), grain(9, 460), 0.5)
    return ImageOps.colorize(Image.blend(grains, _pool_of_light(size), 0.6), "#9a6538", "#efd2a2")


def lit(color: Color, size: Pixels) -> Image.Image:
    falloff = 0.84 if color.luminance > 0.5 else 0.5
    in_shade = color.darkened(falloff)
    return ImageOps.colorize(_pool_of_light(size), rgb(in_shade), rgb(color))


def _pool_of_light(size: Pixels) -> Image.Image:
    distance = Image.radial_gradient("L").resize(size, Image.Resampling.BICUBIC)
    return distance.point([round(255 * (1 - (level / 255) ** 1.7)) for level in range(256)])


def color_behind(pieces: Sequence[Piece]) -> Color:
    """In the game's commonest hue: pale behind pieces with dark edges, and otherwise deep."""
    lots = lots_of(pieces)
    faces = hand_from(of_form(lots, Form.CARD) or lots, 8)
    faces += (lot.fronts[0] for lot in of_form(lots, None, Form.BOARD)[:2])
    thumbnails = list(photograph(Shot(face, face.trim, (_THUMBNAIL, _THUMBNAIL)) for face in faces))
    edges = [ImageStat.Stat(each.convert("L").crop((0, 0, 1, _THUMBNAIL))).mean[0] for each in thumbnails]
    has_dark_edges = sum(edges) < 110 * len(edges)
    hue = _commonest_hue(thumbnails)
    return Color(*colorsys.hls_to_rgb(hue, *((0.88, 0.42) if has_dark_edges else (0.29, 0.45))))


def _commonest_hue(pictures: list[Image.Image]) -> float:
    """Dull pixels count for little. Reds and yellows don't count, as they turn to mud when dark."""
    weights: Counter[int] = Counter()
    for picture in pictures:
        levels = picture.convert("HSV").tobytes()
        for hue, saturation, value in zip(levels[::3], levels[1::3], levels[2::3], strict=True):
            if saturation > 60 and 70 < hue < 235:
                weights[hue * _HUES // 256] += saturation * value
    return (weights.most_common(1)[0][0] + 0.5) / _HUES if weights else _SLATE_HUE
