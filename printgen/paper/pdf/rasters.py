"""What a PDF stores of each raster: the part that shows, about as fine as it can print, in its ink."""

from dataclasses import dataclass, field

from PIL import Image

from printgen.base.geometry import MM_PER_INCH, Box, Size, Transform
from printgen.draw.art.ahead import room_for
from printgen.draw.art.pictures import open_raster
from printgen.draw.art.raster_pixels import in_plain_mode, in_srgb, is_lossy, split_alpha, tinted
from printgen.draw.faces.marks import Picture
from printgen.paper.pdf.images import copied_image, encoded_image
from printgen.paper.pdf.objects import UNIT_SQUARE, Form, Stream
from printgen.paper.pdf.showing import Edges, Showing, blank_the_clear
from printgen.paper.pdf.syntax import matrix
from printgen.paper.pdf.toning import toned

# Short of this, encoding a picture again would cost more than it saves.
_FAR_FINER = 1.25
# Pillow first shrinks by a whole factor, which is quick, to no less than this times the final size.
_REDUCING_GAP = 1.25


@dataclass(eq=False, repr=False)
class StoredRaster:
    """One raster in one ink and tint. It learns how it is used, and is made when the file is written."""

    picture: Picture
    # With 0, it keeps its resolution.
    max_dpi: int
    showing: Showing = field(default_factory=Showing)

    def make(self) -> Stream | Form:
        """An image, or a form that puts a part of it in its place. Either draws in the unit square."""
        if not self.showing.boxes:
            return Form("", UNIT_SQUARE, {})
        data = self.picture.art.read()
        image = open_raster(data)
        reduction = reduction_for(image.size, self.showing.size, self.max_dpi)
        copy = None
        if self.showing.is_whole and self._keeps_colors and reduction == (1, 1):
            copy = copied_image(data, image)
        if copy and not self.picture.solid:
            return copy
        lossy = is_lossy(data, image)
        with room_for(image.size):
            pixels = self._pixels(image)
            if copy and pixels is image:
                return copy
            del image, data
            return self._shown_part(pixels, reduction, lossy)

    def _pixels(self, image: Image.Image) -> Image.Image:
        """The same object, if nothing has to change."""
        pixels = in_plain_mode(image)
        if not self.picture.solid:
            return pixels
        from printgen.draw.art.raster_corners import made_solid

        return made_solid(pixels)

    def _shown_part(self, pixels: Image.Image, reduction: Size, lossy: bool) -> Stream | Form:
        whole_width = pixels.width * reduction[0]
        if self.showing.is_whole:
            return self._encoded(reduced(pixels, reduction), lossy, whole_width)
        if len(self.showing.boxes) > 1:
            self.showing.blank_the_rest(pixels, reduction)
        edges = self.showing.edges(pixels.size)
        part = self._encoded(reduced(pixels.crop(edges), reduction), lossy, whole_width)
        return _placed(part, edges, pixels.size)

    @property
    def _keeps_colors(self) -> bool:
        return self.picture.ink == "color" and self.picture.tint is None

    def _encoded(self, pixels: Image.Image, lossy: bool, whole_width: float) -> Stream:
        """`whole_width` is in pixels as fine as these."""
        pixels, alpha = split_alpha(pixels)
        # Through RGB, CMYK art would lose the separation that its maker chose.
        if pixels.mode == "CMYK" and self._keeps_colors:
            return encoded_image(pixels, None, lossy=True)
        pixels = in_srgb(pixels)
        if tint := self.picture.tint:
            pixels = tinted(pixels, alpha, tint)
        pixels = toned(pixels, alpha, self.picture.ink, whole_width / (self.showing.size[0] or 1))
        if alpha:
            blank_the_clear(pixels, alpha)
        return encoded_image(pixels, alpha, lossy)


def reduction_for(pixels: tuple[int, int], size: Size, max_dpi: int) -> Size:
    """The share of its pixels that a picture needs, across and down, to print at that size."""
    wanted = (side / MM_PER_INCH * max_dpi for side in size)
    across, down = (min(1, needed / count) for needed, count in zip(wanted, pixels, strict=True))
    if not max_dpi or min(across, down) * _FAR_FINER >= 1:
        return 1, 1
    return across, down


def reduced(pixels: Image.Image, reduction: Size) -> Image.Image:
    if reduction == (1, 1):
        return pixels
    width, height = (max(1, round(side * share)) for side, share in zip(pixels.size, reduction, strict=True))
    return pixels.resize((width, height), Image.Resampling.LANCZOS, reducing_gap=_REDUCING_GAP)


def _placed(part: Stream, edges: Edges, whole: tuple[int, int]) -> Form:
    (left, top, right, bottom), (width, height) = edges, whole
    box = Box(left / width, 1 - bottom / height, (right - left) / width, (bottom - top) / height)
    content = f"{matrix(Transform.onto((1, 1), box))} cm /Part Do"
    return Form(content, UNIT_SQUARE.grown(1), {"XObject": {"Part": part}})
