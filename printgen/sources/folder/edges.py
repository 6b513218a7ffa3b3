"""What lies along a raster's edges: rounded corners, nothing, or a border of some colour."""

from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path
from statistics import fmean

from PIL import Image

from printgen.base import limits
from printgen.base.files import read_bytes
from printgen.base.problems import Fault
from printgen.draw.art.pictures import open_raster, read_raster
from printgen.draw.art.raster_corners import corner_patches
from printgen.draw.art.raster_pixels import in_plain_mode
from printgen.sources.conversion import yaml_text
from printgen.sources.folder.measures import thumbnail
from printgen.sources.folder.reading import Cell

# Pixels: enough to find a rounded corner in, and to find a border's colour in.
_FOR_CORNERS, _FOR_COLOR = 600, 400
# Of the latter: what a thin outline takes, what a corner takes of an edge, and the least that one of its tones does.
_OUTLINE, _CORNER, _SHORTEST_TONE = 6, 32, 32
# Levels, of 255, by which one tone may vary; and the share of both edges that must have the tones.
_SAME_TONE, _MOST = 32, 0.8
_HALF_OPAQUE = 128
# A gradient's angles, and the share of it in which one tone becomes the next.
_RIGHT, _DOWN, _SEAM = 0, 90, 0.001


def has_rounded_corners(path: Path) -> bool:
    try:
        image = open_raster(read_raster(path.name, read_bytes(path, limits.PICTURE_BYTES)).data)
    except Fault:
        return False
    image.draft(None, (_FOR_CORNERS, _FOR_CORNERS))
    return bool(corner_patches(in_plain_mode(image)))


def has_clear_edges(path: Path) -> bool:
    """Whether most of its rim is see-through, as around a frame that ornaments stick out of."""
    if not (image := thumbnail(path, (_FOR_COLOR, _FOR_COLOR))):
        return False
    alpha = image.getchannel("A")
    sides = (alpha.rotate(turn).crop((0, 0, _FOR_COLOR, 1)) for turn in (0, 90, 180, 270))
    return fmean(b"".join(side.tobytes() for side in sides)) < _HALF_OPAQUE


def border_paint(path: Path, part: Cell | None, turn: int, is_beside: bool) -> str:
    """What carries on the edges of a picture, or of that part of it: a colour or a gradient, as YAML.

    It is turned clockwise by `turn` degrees. The gaps are at its left and right if `is_beside`, else above and below.
    """
    side = _FOR_COLOR
    x, y, width, height = part or (0, 0, 1, 1)
    if not (image := thumbnail(path, (side, side))):
        return yaml_text("#ffffff")
    left, top, right, bottom = (side * edge for edge in (x, y, x + width, y + height))
    card = image.convert("RGB").resize((side, side), Image.Resampling.NEAREST, (left, top, right, bottom)).rotate(-turn)
    if is_beside:
        card = card.transpose(Image.Transpose.TRANSPOSE)
    first, last = _row(card, _OUTLINE), _row(card, side - 1 - _OUTLINE)
    along, across = (_DOWN, _RIGHT) if is_beside else (_RIGHT, _DOWN)
    tones = _tones(first)
    evened = [color for tone in tones for color in [_median(tone)] * len(tone)]
    if len(tones) > 1 and min(_share_alike(evened, first), _share_alike(evened, last)) >= _MOST:
        ends = [(_CORNER + length) / side for length in accumulate(map(len, tones[:-1]))]
        return _bands(list(map(_median, tones)), ends, along)
    if _are_alike(_median(first), _median(last)):
        return yaml_text(_as_hex(_median(first + last)))
    return _bands([_median(first), _median(last)], [0.5], across)


def _row(image: Image.Image, y: int) -> list[bytes]:
    """Its pixels, clear of the corners."""
    levels = image.crop((_CORNER, y, image.width - _CORNER, y + 1)).tobytes()
    return [levels[start : start + 3] for start in range(0, len(levels), 3)]


def _tones(edge: Sequence[bytes]) -> list[list[bytes]]:
    """Its long stretches of one colour. A short one, such as a speck or a line, joins the one before."""
    tones = [[*edge[:_SHORTEST_TONE]]]
    tone = _median(tones[0])
    for place in range(_SHORTEST_TONE, len(edge)):
        ahead = edge[place : place + _SHORTEST_TONE]
        is_new = not _are_alike(edge[place], tone) and len(ahead) == _SHORTEST_TONE
        if is_new and all(_are_alike(edge[place], color) for color in ahead):
            tones.append([])
            tone = _median(ahead)
        tones[-1].append(edge[place])
    return tones


def _share_alike(one: Sequence[bytes], other: Sequence[bytes]) -> float:
    return sum(map(_are_alike, one, other)) / len(one)


def _are_alike(one: bytes, other: bytes) -> bool:
    return all(abs(first - second) <= _SAME_TONE for first, second in zip(one, other, strict=True))


def _median(colors: Sequence[bytes]) -> bytes:
    """One of them, since the medians of red, green and blue might make a colour that none has."""
    return sorted(colors, key=sum)[len(colors) // 2]


def _as_hex(color: bytes) -> str:
    return f"#{color.hex()}"


def _bands(colors: Sequence[bytes], ends: Sequence[float], angle: int) -> str:
    """A gradient that changes all at once at each of `ends`."""
    doubled = ", ".join(yaml_text(_as_hex(color)) for color in colors for _ in range(2))
    stops = ", ".join(f"{end:g}, {end + _SEAM:g}" for end in ends)
    return f"{{colors: [{doubled}], stops: [0, {stops}, 1], angle: {angle}}}"
