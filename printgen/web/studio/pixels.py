"""Comparing faces as a person would, by what they look like."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from PIL import Image, ImageChops, ImageDraw, ImageOps, ImageStat

from printgen.base import limits
from printgen.base.geometry import MM_PER_INCH
from printgen.base.problems import Fault
from printgen.draw.art.pictures import DAMAGE, Art, open_raster
from printgen.draw.art.tones import thumbnail
from printgen.draw.faces.marks import Face
from printgen.draw.layout.tree import AnyPlaced, PlacedFace
from printgen.paper.pdf.pixels import Shot, photograph

_LONGEST_SIDE = 500
# Of 255. Less is how an edge is smoothed, or can't be seen.
LEAST_DIFFERENCE = 24
# A panel may differ from its ground by less, as white does from cream, but a figure is then lost.
PLAIN_DIFFERENCE = 40
_EDGE_SAMPLES = 64


def differing_pixels(first: Face, second: Face, least: int = LEAST_DIFFERENCE) -> int:
    """How many of about 500 by 500."""
    if first.fingerprint == second.fingerprint:
        return 0
    one, other = pictures_of([first, second])
    return pixels_apart(one, other, least)


def pixels_apart(one: Image.Image, other: Image.Image, least: int = LEAST_DIFFERENCE) -> int:
    if one.size != other.size:
        return one.width * one.height
    red, green, blue = ImageChops.difference(one, other).split()
    largest = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    return sum(largest.histogram()[least:])


def per_millimetre(face: Face) -> float:
    """How many pixels it is compared by."""
    return _LONGEST_SIDE / max(face.size)


def is_cut_out(data: bytes) -> bool:
    """Whether a raster is a figure on a clear ground, which shows along most of its edge."""
    return _has_clear_edge(_alpha_of(data))


def is_drawn_cut_out(name: str, data: bytes) -> bool:
    """The same for an SVG or a PDF. One of a piece's shape may only leave the paper bare, so it is asked apart."""
    return _has_clear_edge(_alpha_of_drawing(name, data))


def is_drawn_figure(name: str, data: bytes, is_for_a_disc: bool) -> bool:
    """A cut-out that is no frame, and no design for the whole of a round piece."""
    alpha = _alpha_of_drawing(name, data)
    if alpha is None or not _has_clear_edge(alpha):
        return False
    disc = Image.new("1", alpha.size)
    ImageDraw.Draw(disc).ellipse((1, 1, _EDGE_SAMPLES - 2, _EDGE_SAMPLES - 2), fill=1)
    is_disc = ImageStat.Stat(alpha, disc).mean[0] > 255 - LEAST_DIFFERENCE / 4
    is_frame = ImageOps.crop(alpha, _EDGE_SAMPLES // 4).getbbox() is None
    return not (is_frame or (is_for_a_disc and is_disc))


def _alpha_of_drawing(name: str, data: bytes) -> Image.Image | None:
    if not name.lower().endswith((".svg", ".pdf")):
        return None
    try:
        picture = thumbnail(_drawing(name, data))
    except Fault:
        # Drawing it will say what is wrong.
        return None
    return picture.getchannel("A").resize((_EDGE_SAMPLES, _EDGE_SAMPLES))


def _drawing(name: str, data: bytes) -> Art:
    if name.lower().endswith(".pdf"):
        from printgen.draw.art.pdfs import PdfFile

        return PdfFile(name, data).page(1)
    from printgen.draw.art.svg.fonts import Fonts
    from printgen.draw.art.svg.reading import read_svg

    return read_svg(name, data, _refuse_link, Fonts(lambda word: True))


def _refuse_link(link: str) -> bytes:
    raise Fault("a picture that isn't saved yet has no files beside it")


def _has_clear_edge(alpha: Image.Image | None) -> bool:
    edge = ImageOps.expand(Image.new("1", (_EDGE_SAMPLES - 2, _EDGE_SAMPLES - 2)), 1, fill=1)
    return alpha is not None and ImageStat.Stat(alpha, edge).median[0] < LEAST_DIFFERENCE


def has_window(data: bytes) -> bool:
    """Whether much of a picture's middle is clear, as a frame's is."""
    alpha = _alpha_of(data)
    if alpha is None:
        return False
    middle = ImageOps.crop(alpha, _EDGE_SAMPLES // 3)
    return sum(middle.histogram()[:LEAST_DIFFERENCE]) > middle.width * middle.height / 3


def _alpha_of(data: bytes) -> Image.Image | None:
    try:
        with open_raster(data) as picture:
            if not picture.has_transparency_data or picture.width * picture.height > limits.PICTURE_PIXELS:
                return None
            return picture.convert("RGBA").getchannel("A").resize((_EDGE_SAMPLES, _EDGE_SAMPLES))
    except (*DAMAGE, Image.DecompressionBombError):
        # Drawing it will say what is wrong.
        return None


def without(tree: PlacedFace, left_out: Collection[AnyPlaced]) -> PlacedFace:
    """The same face, with everything else where it was."""

    def kept(nodes: Sequence[AnyPlaced]) -> tuple[AnyPlaced, ...]:
        others = (placed for placed in nodes if placed not in left_out)
        return tuple(replace(placed, children=kept(placed.children)) for placed in others)

    return replace(tree, children=kept(tree.children))


def pictures_of(faces: Sequence[Face]) -> list[Image.Image]:
    return list(photograph(Shot.at(per_millimetre(face) * MM_PER_INCH, face) for face in faces))
