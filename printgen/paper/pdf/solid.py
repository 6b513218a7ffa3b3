"""A vector picture of a whole piece, with its rounded corners filled in."""

from functools import lru_cache

from printgen.base.colors import Color
from printgen.base.geometry import Size, Transform
from printgen.base.paths import line_path, transformed
from printgen.draw.art.pictures import Art
from printgen.draw.art.raster_corners import Patch, corner_patches
from printgen.draw.art.rendering import rendered
from printgen.draw.faces.ink import art_color
from printgen.draw.faces.marks import Picture
from printgen.paper.pdf.syntax import outline, rectangle, set_color

# The longer side of the rendering in which the corners are found.
_PIXELS = 900


def solid_corners(picture: Picture) -> str:
    """Operators to follow the picture's own. The caller restores the state."""
    steps = [f"{rectangle(picture.box)} W n"]
    size, patches = _patches(picture.art)
    onto_box = Transform.onto(size, picture.box)
    for points, pixel in patches:
        color = art_color(Color(*(part / 255 for part in pixel[:3])), picture.ink)
        wedge = transformed(line_path(points, closed=True), onto_box)
        steps.append(f"{set_color(color)} {outline(wedge)} f")
    return " ".join(steps)


@lru_cache(maxsize=16)
def _patches(art: Art) -> tuple[Size, list[Patch]]:
    pixels = rendered(art.data, _PIXELS)
    # The last row and column are only partly covered.
    inner = pixels.crop((0, 0, max(1, pixels.width - 1), max(1, pixels.height - 1)))
    return inner.size, corner_patches(inner)
