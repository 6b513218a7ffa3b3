"""Where an element is drawn, relative to the edge that will be cut."""

import math
from functools import lru_cache
from typing import NamedTuple

from printgen.base import limits
from printgen.base.frozen import frozen
from printgen.base.geometry import IDENTITY, Box, Size, Transform
from printgen.base.paths import hex_points
from printgen.base.problems import Fault, located
from printgen.draw.faces.contours import Contour, rounded_contour
from printgen.spec import Component
from printgen.spec.elements.base import Cell

_ON_EDGE = 0.01


class Trim(NamedTuple):
    size: Size
    shape: str = "rect"
    # A part that is cut away, such as a thumb notch.
    notch: Box | None = None
    # A figure in the rulebook is not.
    is_cut: bool = True
    contour: Contour | None = None

    @classmethod
    def of(cls, component: Component, side: str = "front") -> "Trim":
        outline, size = component.outline, component.size
        contour = None
        if drawn := outline.path:
            from printgen.draw.faces.drawn_contours import path_contour

            with located(component.source.at("shape")):
                contour = path_contour(drawn.path, drawn.view, size, side == "back")
        elif outline.radius:
            contour = rounded_contour(size, outline.radius)
        return cls(size, component.shape, contour=contour)

    def keeps_clear(self, box: Box, to_face: Transform, distance: float) -> bool:
        """Whether all of the box is at least that far inside the cut."""
        if not self.is_cut:
            return True
        outer = to_face.box(box)
        safe = Box(0, 0, *self.size).grown(-distance)
        if not safe.contains(outer) or (self.notch and self.notch.grown(distance).overlaps(outer)):
            return False
        if self.shape == "rect":
            return True
        points = list(map(to_face.point, box.corners))
        if self.contour:
            return self.contour.keeps_clear(points, distance)
        if self.shape == "circle":
            (cx, cy), rx, ry = safe.center, safe.width / 2, safe.height / 2
            return all(math.hypot((x - cx) * ry, (y - cy) * rx) <= rx * ry for x, y in points)
        corners = hex_points(Box(0, 0, *self.size))
        return all(
            (bx - ax) * (y - ay) - (by - ay) * (x - ax) >= distance * math.hypot(bx - ax, by - ay)
            for (ax, ay), (bx, by) in zip(corners, [*corners[1:], corners[0]], strict=True)
            for x, y in points
        )


@frozen(eq=False)
class Cells:
    """Those of a repeat, for the elements of its overlay. Equal ones are mostly one object, and so a cheap key."""

    boxes: tuple[Box, ...]
    # 0 for a track or a row.
    columns: int

    def box_of(self, cell: Cell) -> Box:
        if len(cell) == 1:
            if cell[0] >= len(self.boxes):
                raise Fault(f"there is no cell {cell[0]}", f"count from 0; there are {len(self.boxes)}")
            return self.boxes[cell[0]]
        if not self.columns:
            raise Fault("these cells have no rows and columns", "name one by its index, as in cell: 3")
        row, column = cell
        if column >= self.columns or row * self.columns + column >= len(self.boxes):
            last = list(divmod(max(len(self.boxes) - 1, 0), self.columns))
            raise Fault(f"there is no cell {list(cell)}", f"write [row, column], counting from 0; the last is {last}")
        return self.boxes[row * self.columns + column]


shared_cells = lru_cache(maxsize=32)(Cells)


class Frame(NamedTuple):
    """`box` is in coordinates that `to_face` takes to the face's own."""

    box: Box
    trim: Trim
    to_face: Transform = IDENTITY
    preflight: bool = True
    # The bounds on the face of the nearest clip.
    window: Box | None = None
    # How far texts have to shrink, from 0 at their `size` to 1 at their `min_size`.
    shrink: float = 0.0
    # Inside a repeat's overlay.
    cells: Cells | None = None

    def with_box(self, box: Box) -> "Frame":
        return Frame(box, *self[1:])

    def cell_box(self, cell: Cell) -> Box:
        if self.cells is None:
            hint = "move it into the `overlay` of a repeat, outside any stack or `view` in that"
            raise Fault("it names a cell, but lies over none", hint)
        return self.cells.box_of(cell)

    @property
    def trim_box(self) -> Box:
        """The piece, in the frame's own coordinates."""
        return self.to_face.inverse().box(Box(0, 0, *self.trim.size))

    def whole_face(self) -> Box:
        """Covers the face and any bleed."""
        bleed = limits.BLEED if self.trim.is_cut else 0
        return self.to_face.inverse().box(Box(0, 0, *self.trim.size).grown(bleed))

    def on_trim(self, box: Box) -> tuple[bool, ...]:
        """Whether the box's left, top, right and bottom reach the trim. Empty if none does."""
        if not (self.to_face.is_square_on and self.trim.is_cut):
            return ()
        trim = self.trim_box
        gaps = box.x - trim.x, box.y - trim.y, trim.right - box.right, trim.bottom - box.bottom
        return tuple(gap < _ON_EDGE for gap in gaps) if min(gaps) < _ON_EDGE and box.overlaps(trim) else ()

    def with_bleed(self, box: Box) -> Box:
        if not (sides := self.on_trim(box)):
            return box
        left, top, right, bottom = (side * limits.BLEED / self.to_face.magnification for side in sides)
        return Box(box.x - left, box.y - top, box.width + left + right, box.height + top + bottom)
