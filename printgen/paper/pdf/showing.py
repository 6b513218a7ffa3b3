"""Which parts of a raster show anywhere in a document. Its other pixels are nobody's business."""

import math
from dataclasses import dataclass, field

from PIL import Image

from printgen.base.geometry import Box, Size
from printgen.paper.pdf.objects import UNIT_SQUARE

# Left, top, right and bottom.
Edges = tuple[int, int, int, int]

# In millimetres, how much of a picture may be hidden before it is worth encoding again: its own bleed, and a crop
# that only evens out its proportions.
USUAL_BLEED, SLIGHT_CROP = 3.2, 0.5
# Pixels kept around the part that shows, for a viewer to blend its edge with.
_MARGIN = 2
_COARSE = (256, 256)
_OPAQUE = 255


@dataclass(eq=False, repr=False)
class Showing:
    """Boxes are within the unit square of PDF's images, where y runs up."""

    boxes: set[Box] = field(default_factory=set)
    # The same, with as much around them as may go along unseen.
    _generous: set[Box] = field(default_factory=set)
    # The largest that the whole of it prints, in millimetres.
    size: Size = (0, 0)

    def add(self, box: Box, size: Size, slack: float) -> None:
        across, down = (slack / (side or 1) for side in size)
        self.boxes.add(box)
        self._generous.add(Box(box.x - across, box.y - down, box.width + 2 * across, box.height + 2 * down))
        self.size = max(self.size[0], size[0]), max(self.size[1], size[1])

    @property
    def is_whole(self) -> bool:
        """Or nearly so."""
        if any(box.contains(UNIT_SQUARE) for box in self._generous):
            return True
        return len(self.boxes) > 1 and _hidden(self._generous, _COARSE, 0).getbbox() is None

    def edges(self, size: tuple[int, int]) -> Edges:
        """Around all that shows, in the pixels of an image of that size."""
        return _edges(Box.around(corner for box in self.boxes for corner in box.corners), size, _MARGIN)

    def blank_the_rest(self, pixels: Image.Image, reduction: Size = (1, 1)) -> None:
        """`reduction` is still to come, and mustn't blend the blank into what shows."""
        margin = math.ceil(2 * _MARGIN / min(reduction))
        pixels.paste(0, mask=_hidden(self.boxes, pixels.size, margin))


def blank_the_clear(pixels: Image.Image, alpha: Image.Image) -> None:
    """What was erased from a picture often still lies under its mask."""
    from PIL import ImageFilter

    near_shown = alpha.point(lambda level: _OPAQUE if level else 0).filter(ImageFilter.BoxBlur(_MARGIN))
    pixels.paste("white", mask=near_shown.point(lambda level: 0 if level else _OPAQUE))


def _hidden(boxes: set[Box], size: tuple[int, int], margin: int) -> Image.Image:
    mask = Image.new("1", size, 1)
    for box in boxes:
        left, top, right, bottom = _edges(box, size, margin)
        if left < right and top < bottom:
            mask.paste(0, (left, top, right, bottom))
    return mask


def _edges(box: Box, size: tuple[int, int], margin: int) -> Edges:
    width, height = size
    left = max(0, math.floor(box.x * width) - margin)
    top = max(0, math.floor((1 - box.bottom) * height) - margin)
    right = min(width, math.ceil(box.right * width) + margin)
    bottom = min(height, math.ceil((1 - box.y) * height) + margin)
    return left, top, right, bottom
