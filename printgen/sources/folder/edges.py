"""What lies along a raster's edges: rounded corners, or a border of some colour."""

from pathlib import Path

from PIL import Image

from printgen.base import limits
from printgen.base.files import read_bytes
from printgen.base.problems import Fault
from printgen.draw.art.pictures import open_raster, read_raster
from printgen.draw.art.raster_corners import corner_patches
from printgen.draw.art.raster_pixels import in_plain_mode
from printgen.sources.folder.measures import thumbnail
from printgen.sources.folder.reading import Cell

# Pixels: enough to find a rounded corner in, and to find a border's colour in.
_FOR_CORNERS, _FOR_COLOR = 600, 100


def has_rounded_corners(path: Path) -> bool:
    try:
        image = open_raster(read_raster(path.name, read_bytes(path, limits.PICTURE_BYTES)).data)
    except Fault:
        return False
    image.draft(None, (_FOR_CORNERS, _FOR_CORNERS))
    return bool(corner_patches(in_plain_mode(image)))


def border_color(path: Path, part: Cell | None = None) -> str:
    """As #rrggbb, just inside the picture or that part of it. It is white for a drawing."""
    side = _FOR_COLOR
    x, y, width, height = part or (0, 0, 1, 1)
    if not (image := thumbnail(path, (4 * side, 4 * side))):
        return "#ffffff"
    left, top, right, bottom = (4 * side * edge for edge in (x, y, x + width, y + height))
    card = image.convert("RGB").resize((side, side), Image.Resampling.NEAREST, (left, top, right, bottom))
    # Clear of the corners, and of any thin outline.
    start, end = side // 5, side - side // 5
    strips = [
        (2, start, 3, end),
        (side - 3, start, side - 2, end),
        (start, 1, end, 2),
        (start, side - 2, end, side - 1),
    ]
    levels = b"".join(card.crop(strip).tobytes() for strip in strips)
    return "#" + bytes(sorted(levels[channel::3])[len(levels) // 6] for channel in range(3)).hex()
