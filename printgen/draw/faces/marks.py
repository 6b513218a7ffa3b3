"""A Face and the marks that it is made of, in millimetres, with text already broken into lines.

Marks compare by identity, so that they are cheap cache keys. Two with the same `fingerprint` paint the same.
"""

from array import array
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

from printgen.base.colors import Color, Paint
from printgen.base.frozen import frozen
from printgen.base.geometry import IDENTITY, Box, Segment, Size, Transform
from printgen.base.memo import lazy
from printgen.base.paths import Path, shape_path
from printgen.draw.art.pictures import Art, digest_of
from printgen.draw.faces.contours import Contour
from printgen.draw.text.arcs import Bend
from printgen.draw.text.blocks import Line
from printgen.draw.text.runs import color_fingerprint

_FINGERPRINT = attrgetter("fingerprint")


def _digest(text: str) -> str:
    return digest_of(text.encode(errors="replace"))


class Stroke(NamedTuple):
    color: Color
    width: float
    dash: tuple[float, ...] = ()
    cap: str = "butt"
    join: str = "miter"


@frozen(eq=False)
class Shape:
    path: Path
    fill: Paint = None
    stroke: Stroke | None = None
    # What a gradient runs across, where that isn't the path's own bounds.
    span: Box | None = None

    @lazy
    def fingerprint(self) -> str:
        # In single precision, which hides differences in the last digit between machines.
        points = chain.from_iterable([points for _, points in self.path])
        numbers = array("f", list(chain.from_iterable(points)))
        operators = "".join([operator for operator, _ in self.path])
        return _digest(f"{numbers.tobytes().hex()} {operators} {self.fill} {self.stroke} {self.span}")


@frozen(eq=False)
class Text:
    lines: tuple[Line, ...]
    size: float
    color: Color | None
    outline: Stroke | None = None
    # The arc that its lines are wrapped round.
    bend: Bend | None = None
    # For each colour that its runs have of their own, the solid one that it prints in.
    span_colors: tuple[tuple[Color, Color], ...] = ()

    @lazy
    def fingerprint(self) -> str:
        lines = [f"{x:.3f} {y:.3f} {''.join(map(_FINGERPRINT, runs))}" for x, y, runs in self.lines]
        if self.span_colors:
            lines += [color_fingerprint(own) + color_fingerprint(printed) for own, printed in self.span_colors]
        if self.bend:
            lines += [f"{length:.3f}" for length in (*self.bend.center, *self.bend.middles)]
        return _digest(f"{lines} {self.size:.3f} {self.color} {self.outline}")


@frozen(eq=False)
class Picture:
    """`art` stretched over `box`, of which only `window` shows."""

    art: Art
    box: Box
    window: Box
    ink: str = "color"
    swaps: tuple[tuple[Color, Color], ...] = ()
    # Whether the left, top, right and bottom of the window lie on the trim, and so need bleed.
    bleeds: tuple[bool, ...] = ()
    # In its own colour: `ink` is applied after it.
    tint: Color | None = None
    # Whether it stands on white, with any rounded corners filled in.
    solid: bool = False

    @lazy
    def fingerprint(self) -> str:
        boxes = [round(part, 3) + 0.0 for part in (*self.box, *self.window)]
        tint = repr(self.tint) if self.tint else ""
        solid = "solid" if self.solid else ""
        return _digest(repr((self.art.digest, boxes, self.ink, self.swaps)) + tint + solid)


@frozen(eq=False)
class Group:
    """`clip` is in the marks' own coordinates."""

    marks: tuple["Mark", ...]
    transform: Transform = IDENTITY
    clip: Path | None = None
    opacity: float = 1.0

    @lazy
    def fingerprint(self) -> str:
        return _digest(repr(([mark.fingerprint for mark in self.marks], self.transform, self.clip, self.opacity)))


class Net(NamedTuple):
    """How to cut and fold a piece that isn't flat."""

    outline: Path
    folds: tuple[Segment, ...]
    slits: tuple[Segment, ...] = ()


@frozen(eq=False)
class Face:
    """Its marks may run past the trim, into the bleed. A face is itself a mark, drawn once and reused."""

    size: Size
    marks: tuple["Mark", ...]
    shape: str = "rect"
    net: Net | None = None
    # For the shapes "rounded" and "path".
    contour: Contour | None = None

    @lazy
    def fingerprint(self) -> str:
        shape = self.contour.fingerprint if self.contour else self.shape
        return _digest(f"{[mark.fingerprint for mark in self.marks]} {self.size[0]:.3f} {self.size[1]:.3f} {shape}")

    @property
    def trim(self) -> Box:
        return Box(0, 0, *self.size)

    @property
    def outline(self) -> Path:
        """The line to cut along."""
        if self.net:
            return self.net.outline
        if self.contour:
            return self.contour.path
        return shape_path(self.shape, self.trim)


Mark = Shape | Text | Picture | Group | Face
