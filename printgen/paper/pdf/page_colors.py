"""New colours for a page of somebody else's PDF, whose shapes and text stay vectors."""

import math
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from PIL import Image

from printgen.base.colors import BLACK, Color
from printgen.base.frozen import frozen
from printgen.base.geometry import MM_PER_POINT
from printgen.draw.art.operators import INLINE_IMAGE, Operation, read_operations, written
from printgen.draw.art.pdfs import DAMAGE
from printgen.paper.pdf.images import encoded_image
from printgen.paper.pdf.objects import Keys, Stream
from printgen.paper.pdf.vector_colors import (
    LINEAR_OR_RADIAL,
    Recoloring,
    color_setting,
    from_parts,
    keys_of,
    recolor_image,
    resample_shading,
    sample,
    sampled_colors,
)

_DEVICE_SPACES = {"g": "DeviceGray", "rg": "DeviceRGB", "k": "DeviceCMYK"}
# For a page whose colours can't all be reached. Parsing a longer drawing would take minutes.
_PIXELS_PER_POINT, _MOST_PIXELS = 600 / 72, 40_000_000
_LONGEST_DRAWING = 8_000_000


class _OutOfReachError(Exception):
    """The page holds colours that can't be changed one by one."""


@frozen
class _Paint:
    """A color of None is a pattern's, or that of whatever draws this form."""

    space: Any = "DeviceGray"
    color: Color | None = None


def recolor_page(page: Stream, parts: list[Any], recoloring: Recoloring) -> bool:
    """`parts` are the page's form and all that it paints. Gives False if it had to become pixels, in their ink."""
    plain = recoloring.before_washing
    drawings = [part for part in parts if isinstance(part, Stream) and "Resources" in part.keys]
    shadings = [keys_of(part) for part in parts if "ShadingType" in keys_of(part)]
    images = [part for part in parts if keys_of(part).get("Subtype") == "Image" and not part.keys.get("ImageMask")]
    try:
        if any(shading["ShadingType"] not in LINEAR_OR_RADIAL for shading in shadings):
            raise _OutOfReachError
        contents = [drawing.content() for drawing in drawings]  # type: ignore[attr-defined]
        if sum(map(len, contents)) > _LONGEST_DRAWING:
            raise _OutOfReachError
        rewriter = _Rewriter(plain)
        pairs = zip(drawings, contents, strict=True)
        rewritten = [rewriter.rewrite(content, drawing.keys, drawing is page) for drawing, content in pairs]
    except _OutOfReachError:
        _turn_to_pixels(page, recoloring)
        return False
    for drawing, content in zip(drawings, rewritten, strict=True):
        drawing.rewrite(content)
    for shading in shadings:
        resample_shading(shading, plain.color)
    for image in images if plain.changes_pixels else ():
        recolor_image(image, plain)
    return True


class _Rewriter:
    """Puts each colour as plain gray or RGB."""

    def __init__(self, recoloring: Recoloring) -> None:
        self._recoloring = recoloring
        self._sampled: dict[tuple[int, tuple[float, ...]], Color] = {}

    def rewrite(self, content: bytes, keys: Keys, is_page: bool) -> bytes:
        try:
            return written(self._rewritten(read_operations(content), keys["Resources"], is_page))
        except DAMAGE:
            raise _OutOfReachError from None

    def _rewritten(self, operations: Iterable[Operation], resources: Keys, is_page: bool) -> list[Operation]:
        new: list[Operation] = []
        if is_page:
            new += [color_setting(self._recoloring.color(BLACK), is_stroke) for is_stroke in (False, True)]
        # By whether it is the stroke's.
        paints = {False: _Paint(color=BLACK), True: _Paint(color=BLACK)}
        saved = []
        for operation in operations:
            operator = operation.operator
            is_stroke = operator.isupper()
            if operator == "q":
                saved.append(paints.copy())
            elif operator == "Q" and saved:
                paints = saved.pop()
            elif operator == INLINE_IMAGE and not operation.operands[0].get("ImageMask"):
                raise _OutOfReachError
            if operator.lower() in (*_DEVICE_SPACES, "cs", "sc", "scn"):
                paints[is_stroke] = self._paint(paints[is_stroke], operation.operands, operator.lower(), resources)
                new.append(self._setting(paints[is_stroke], is_stroke) or operation)
            else:
                new.append(operation)
        return new

    def _setting(self, paint: _Paint, is_stroke: bool) -> Operation | None:
        if paint.color is None:
            return None
        return color_setting(self._recoloring.color(paint.color), is_stroke)

    def _paint(self, old: _Paint, operands: list[Any], operator: str, resources: Keys) -> _Paint:
        if operator == "cs":
            name = operands[0]
            space = resources.get("ColorSpace", {}).get(name, name)
            if isinstance(space, list) and space[0] == "Pattern" and len(space) > 1:
                raise _OutOfReachError
            return _Paint(space, None if space in ("Pattern", ["Pattern"]) else BLACK)
        if operator in _DEVICE_SPACES:
            old = _Paint(_DEVICE_SPACES[operator], BLACK)
        if old.color is None:
            return old
        return replace(old, color=self._in_rgb(old.space, tuple(map(float, operands))))

    def _in_rgb(self, space: Any, parts: tuple[float, ...]) -> Color:
        if space in ("DeviceGray", "DeviceRGB"):
            return from_parts([min(max(part, 0), 1) for part in parts])
        key = id(space), parts
        if key not in self._sampled:
            content = f"/C cs {' '.join(f'{part:.5f}' for part in parts)} scn 0 0 1 1 re f"
            (self._sampled[key],) = sampled_colors(sample(content, {"ColorSpace": {"C": space}}, (1, 1)))
        return self._sampled[key]


def _turn_to_pixels(page: Stream, recoloring: Recoloring) -> None:
    _, _, width, height = page.keys["BBox"]
    scale = min(_PIXELS_PER_POINT, math.sqrt(_MOST_PIXELS / (width * height)))
    across, down = math.ceil(width * scale), math.ceil(height * scale)
    drawn = sample(
        f"{across / width:.6f} 0 0 {down / height:.6f} 0 0 cm /P Do", {"XObject": {"P": page}}, (across, down)
    )
    paper = Image.new("RGB", drawn.size, "white")
    paper.paste(drawn, mask=drawn)
    page.keys["Resources"] = {
        "XObject": {"I": encoded_image(recoloring.pixels(paper, None, scale / MM_PER_POINT), None, lossy=True)}
    }
    page.rewrite(f"{width:.4f} 0 0 {height:.4f} 0 0 cm /I Do".encode())
