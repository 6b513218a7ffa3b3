"""How large a new element is, and how it is kept on its piece."""

import math
from collections.abc import Mapping
from typing import Any

from printgen.base.geometry import IDENTITY, Box, Size
from printgen.draw.layout.preflight import SAFE_DISTANCE
from printgen.kinds import kind_of
from printgen.web.studio.scene import Scene

# In millimetres: the shorter side of the largest usual card. New elements are made to suit that.
_CARD_SIDE = 70
_TYPE_SIZES = ("size", "min_size")
_LENGTHS = ("gap", "radius", "stroke_width", "outline_width")
_STEPS_INWARD = 40


def growth(face: Size) -> float:
    """How many times as large as on a card. A board is read from further away, but it also holds more."""
    return math.sqrt(max(min(face) / _CARD_SIDE, 1))


def share_for_one(face: Size) -> float:
    """Of each side of the face, the part that stands for a whole card."""
    return 1 / growth(face)


def enlarged(keys: Mapping[str, Any], factor: float, magnification: float = 1) -> dict[str, Any]:
    """An element's type and lines, that many times as large on the piece, where a view magnifies them so."""
    sizes = {key: round(keys[key] * factor) for key in _TYPE_SIZES if key in keys}
    sizes |= {key: round(keys[key] * factor, 1) for key in _LENGTHS if key in keys}
    return {**keys, **{key: size / magnification for key, size in sizes.items()}}


def moved_onto(room: Box, box: Box) -> Box:
    """By as little as makes it lie wholly in the room. One that is too large for that is centred."""
    x = max(min(box.x, room.right - box.width), min(room.x, room.center[0] - box.width / 2))
    y = max(min(box.y, room.bottom - box.height), min(room.y, room.center[1] - box.height / 2))
    return Box(x, y, *box.size)


def off_the_cut(scene: Scene, box: Box) -> Box:
    """Moved towards the middle until it is in the safe zone, whatever the piece's shape, if it fits there."""
    trim = kind_of(scene.component).trims(scene.component)[scene.focus.side]
    face = Box(0, 0, *trim.size)
    start, end = moved_onto(face.grown(-SAFE_DISTANCE), box), face.centered(box.size)
    shares = (step / _STEPS_INWARD for step in range(_STEPS_INWARD + 1))
    boxes = (
        start._replace(x=start.x + (end.x - start.x) * each, y=start.y + (end.y - start.y) * each) for each in shares
    )
    return next((each for each in boxes if trim.keeps_clear(each, IDENTITY, SAFE_DISTANCE - 1e-6)), start)
