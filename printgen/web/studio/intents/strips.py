"""Texts on a long, narrow face, such as a box's spine. They run the long way."""

from typing import Any

from printgen.base.geometry import Box, Size
from printgen.web.studio.lengths import written

# A strip is this many times as long as it is wide, and a text takes this share of its width.
_LEAST_RATIO, _TEXT_SHARE = 2.5, 0.7
# In millimetres. A text keeps that far from the folds, if it can still be read.
_MARGIN, _LEAST_THICKNESS = 2, 2.7


def is_strip(face: Size) -> bool:
    return max(face) > _LEAST_RATIO * min(face)


def span_of(face: Size, middle: float, share: float) -> Box:
    """What a text covers, given its middle and its length as shares of the strip's."""
    width, height = face
    length = round(share * max(face))
    thickness = round(min(_TEXT_SHARE * min(face), max(min(face) - 2 * _MARGIN, _LEAST_THICKNESS)), 1)
    if height > width:
        return Box(width / 2, height * middle, 0, 0).centered((thickness, length))
    return Box(width * middle, height / 2, 0, 0).centered((length, thickness))


def keys_along(face: Size, span: Box) -> dict[str, Any]:
    """They keep it in the middle of the strip's width, which grows with what a box holds."""
    length, thickness = max(span.size), min(span.size)
    x, y, *_ = span.centered((length, thickness))
    if face[1] > face[0]:
        left = f"{{{{ parent_width / 2 - {written(length / 2)} }}}}"
        return {"box": [left, round(y, 1), length, thickness], "rotate": 90}
    return {"box": [round(x, 1), f"{{{{ parent_height / 2 - {written(thickness / 2)} }}}}", length, thickness]}
