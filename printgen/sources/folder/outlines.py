"""The place and the outline of a piece whose picture is see-through around it."""

from pathlib import Path
from typing import Literal

from PIL import Image, ImageChops, ImageDraw, ImageOps, ImageStat

from printgen.base import limits
from printgen.base.files import Files, read_bytes
from printgen.base.geometry import Box, Size
from printgen.base.problems import Fault
from printgen.sources.folder.measures import Measure, thumbnail
from printgen.sources.folder.reading import Cell
from printgen.sources.folder.sizes import is_card_shaped

Shape = Literal["rect", "circle", "hex"]

_SIDE = 96
# Width over height. A regular hexagon's is 0.87.
_NARROWEST = 0.84
# The share of the picture in which it may differ from the outline.
_MOST_ASTRAY = 0.04
# Of 255. What is less opaque is a shadow, or nothing.
_FAINT = 80
# Of 255. What is less opaque is no part of a piece within a margin.
_OPAQUE = 200
# Pixels: enough to find a margin in.
_FOR_MARGINS = 1200
# Shares: of a side, which a margin takes at least and leaves at least; and of its box, which a rounded oblong fills.
_LEAST_MARGIN, _LEAST_KEPT, _LEAST_FILLED = 0.025, 0.3, 0.96
_NARROWEST_OBLONG, _LEAST_OF_A_CARD = 0.4, 0.8
# Of 255. What is no darker can't be seen on paper.
_PAPER = 240


def piece_within(path: Path, measure: Measure) -> Box | None:
    """The oblong, circle or hexagon that lies within a see-through margin, in shares of the picture."""
    if measure.is_vector or not measure.may_be_clear:
        return None
    width, height = (min(int(side), _FOR_MARGINS) for side in measure.size)
    if not (image := thumbnail(path, (width, height))):
        return None
    opaque = image.getchannel("A").point(lambda level: 255 * (level >= _OPAQUE))
    if not (bounds := opaque.getbbox()):
        return None
    left, top, right, bottom = bounds
    piece = Box(left / width, top / height, (right - left) / width, (bottom - top) / height)
    if not _LEAST_KEPT <= min(piece.size) <= 1 - _LEAST_MARGIN:
        return None
    size, alpha = measure.part(*piece.size).size, opaque.crop(bounds)
    if _drawn_share(alpha) < _LEAST_FILLED:
        return piece if is_squarish(size) and outline_of(alpha, size) != "rect" else None
    # On a picture that has a card's shape, an oblong of another shape is the card's art.
    is_art = is_card_shaped(measure.size) and not is_card_shaped(size)
    return piece if min(size) / max(size) >= _NARROWEST_OBLONG and not is_art else None


def is_squarish(size: Size) -> bool:
    """As a circle or a hexagon is."""
    return min(size) / max(size) >= _NARROWEST


def glance(path: Path, measure: Measure, files: Files, part: Cell = (0, 0, 1, 1)) -> Image.Image | None:
    """A small copy of that part, which `measure` is of. None unless it is squarish and may be see-through."""
    if not measure.may_be_clear or not is_squarish(measure.size):
        return None
    if path.suffix.lower() == ".svg":
        return _drawn(path, files)
    x, y, width, height = part
    across, down = round(_SIDE / width), round(_SIDE / height)
    left, top = round(x * across), round(y * down)
    image = thumbnail(path, (across, down))
    return image and image.crop((left, top, left + _SIDE, top + _SIDE))


def is_a_whole_card(path: Path, measure: Measure) -> bool:
    """Whether it has a card's shape, and isn't a figure on a see-through ground."""
    if not is_card_shaped(measure.size):
        return False
    image = thumbnail(path, (_SIDE, _SIDE)) if measure.may_be_clear else None
    return not image or _drawn_share(image.getchannel("A")) >= _LEAST_OF_A_CARD


def _drawn_share(alpha: Image.Image) -> float:
    return float(ImageStat.Stat(alpha).mean[0]) / 255


def is_white_on_nothing(image: Image.Image) -> bool:
    """Such a picture was made for a dark screen, and can't be seen on paper."""
    alpha = image.getchannel("A")
    on_paper = Image.composite(image.convert("L"), Image.new("L", image.size, "white"), alpha)
    seen = sum(on_paper.histogram()[:_PAPER]) / (image.width * image.height)
    return 0 < _drawn_share(alpha) < 0.5 and seen < _drawn_share(alpha) / 10


def outline_of(alpha: Image.Image, size: Size) -> Shape:
    small = alpha.resize((_SIDE, _SIDE), Image.Resampling.BOX)
    if _drawn_share(small) >= _LEAST_FILLED:
        return "rect"
    solid = _without_holes(small)
    shapes: tuple[Shape, ...] = ("circle", "hex")
    for shape in shapes:
        astray = ImageStat.Stat(ImageChops.difference(solid, _mask(shape, size[0] > size[1]))).mean[0] / 255
        if astray <= _MOST_ASTRAY:
            return shape
    return "rect"


def _drawn(path: Path, files: Files) -> Image.Image | None:
    """None for an SVG that can't be drawn, which the build then reports."""
    import pypdfium2

    from printgen.draw.art.svg.fonts import Fonts
    from printgen.draw.art.svg.reading import read_svg

    def read_link(link: str) -> bytes:
        return read_bytes(files.find(link, path), limits.PICTURE_BYTES)

    try:
        drawing = read_svg(path.name, read_bytes(path, limits.SVG_BYTES), read_link, Fonts(lambda _: True))
    except Fault:
        return None
    with pypdfium2.PdfDocument(drawing.read()) as document:
        page = document[0]
        rendered: Image.Image = page.render(scale=2 * _SIDE / max(page.get_size()), fill_color=(0, 0, 0, 0)).to_pil()
        return rendered.convert("RGBA").resize((_SIDE, _SIDE), Image.Resampling.BOX)


def _without_holes(alpha: Image.Image) -> Image.Image:
    """A token may be only a ring, with the paper for its ground."""
    solid = ImageOps.expand(alpha.point(lambda level: 255 * (level > _FAINT)), 1)
    ImageDraw.floodfill(solid, (0, 0), 1)
    return ImageOps.crop(solid, 1).point(lambda level: 255 * (level != 1))


def _mask(shape: Shape, is_wide: bool) -> Image.Image:
    mask, end = Image.new("L", (_SIDE, _SIDE)), _SIDE - 1
    if shape == "circle":
        ImageDraw.Draw(mask).ellipse((0, 0, end, end), 255)
        return mask
    corners = ((0.5, 0), (1, 0.25), (1, 0.75), (0.5, 1), (0, 0.75), (0, 0.25))
    ImageDraw.Draw(mask).polygon([(x * end, y * end) for x, y in corners], 255)
    return mask.transpose(Image.Transpose.TRANSPOSE) if is_wide else mask
