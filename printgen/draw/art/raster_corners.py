"""Pictures of cards whose corners are rounded off, and what would fill those corners in."""

import math
from collections.abc import Iterator
from itertools import pairwise
from statistics import median, median_low
from typing import NamedTuple

from PIL import Image, ImageDraw

from printgen.base.geometry import Point, Transform

_Pixel = tuple[int, int, int, int]

# As shares of the shorter side. A playing card's radius is about 0.05.
_SMALLEST_RADIUS, _LARGEST_RADIUS = 0.015, 0.14
# Along the diagonal, a rounded corner starts this share of its radius from each edge.
_DEPTH = 1 - math.sqrt(0.5)
# Levels, of 255, within which two pixels are the same colour.
_ALIKE = 40
# Pixels that a soft edge may take.
_FRINGE = 2
_WEDGES = 12
# The share of the shorter side within which a card's own colour is looked for.
_GROUND_DEPTH = 0.016


class Patch(NamedTuple):
    """A polygon in pixels, which may reach past the picture."""

    points: tuple[Point, ...]
    color: _Pixel


class _Ray(NamedTuple):
    """A line from the centre of a corner's arc."""

    angle: float
    # How far along it the card ends, and the pixels a little short of that.
    edge: float
    inside: list[_Pixel]
    meets_a_line: bool


def corner_patches(image: Image.Image) -> list[Patch]:
    """Wedges that carry the colours along each rounded edge out to the corner. None if the corners are square."""
    if min(image.size) * _SMALLEST_RADIUS < 1:
        return []
    corners = [_Corner(image, right, bottom) for right in (False, True) for bottom in (False, True)]
    radii = [radius for corner in corners if (radius := corner.radius())]
    # One corner may hold art of the same colour as the paper around it.
    if len(radii) < 3:
        return []
    return [patch for corner in corners for patch in corner.patches(median(radii))]


def made_solid(image: Image.Image) -> Image.Image:
    """With square corners, on white. It is the same object if that changes nothing. `image` is in a plain mode."""
    patches = corner_patches(image)
    has_alpha = image.mode.endswith("A")
    if not patches and not has_alpha:
        return image
    solid = Image.new(image.mode.removesuffix("A"), image.size, "white")
    solid.info = image.info
    pen = ImageDraw.Draw(solid)
    inks = [Image.new("RGBA", (1, 1), patch.color).convert(solid.mode).getpixel((0, 0)) for patch in patches]
    # Beneath the picture too, where it shows through a soft edge.
    for patch, ink in zip(patches, inks, strict=True):
        pen.line((*patch.points, patch.points[0]), ink, width=4 * _FRINGE)
    solid.paste(image, mask=image if has_alpha else None)
    for patch, ink in zip(patches, inks, strict=True):
        pen.polygon(patch.points, ink)
    return solid


def _on_ray(angle: float, radius: float, distance: float) -> Point:
    return radius - distance * math.cos(angle), radius - distance * math.sin(angle)


def _middle(pixels: list[_Pixel]) -> _Pixel:
    red, green, blue, alpha = map(median_low, zip(*pixels, strict=True))
    return red, green, blue, alpha


class _Corner:
    """One corner, in coordinates that run inwards from it."""

    def __init__(self, image: Image.Image, right: bool, bottom: bool) -> None:
        self._short_side = min(image.size)
        self._side = side = math.ceil(self._short_side * _LARGEST_RADIUS * 1.5) + 4 * _FRINGE
        left, top = (image.width - side) * right, (image.height - side) * bottom
        self._square = image.crop((left, top, left + side, top + side)).convert("RGBA")
        self._to_square = Transform.scale(-1 if right else 1, -1 if bottom else 1, about=(side / 2, side / 2))
        self._to_picture = self._to_square.then(Transform.move(left, top))
        self._blank = self._pixel(0.5, 0.5)

    def radius(self) -> float | None:
        """None unless the corner is blank, transparent, white or black, in the shape that rounding leaves."""
        *color, alpha = self._blank
        if alpha > _ALIKE and min(color) < 255 - _ALIKE and max(color) > _ALIKE:
            return None
        depth = self._blank_run(1, 1)
        radius = depth / _DEPTH
        if not _SMALLEST_RADIUS <= radius / self._short_side <= _LARGEST_RADIUS:
            return None
        # Along the edges, the arc comes within a pixel before it ends.
        runs = self._blank_run(1, 0), self._blank_run(0, 1)
        if not all(0.5 * radius <= run <= 1.4 * radius for run in runs):
            return None
        return radius

    def patches(self, radius: float) -> Iterator[Patch]:
        """They cover a soft edge. A line around the card stays whole, with one colour outside it."""
        rays = [self._ray(math.pi / 2 * step / _WEDGES, radius) for step in range(_WEDGES + 1)]
        is_outlined = sum(ray.meets_a_line for ray in rays) > _WEDGES / 2
        ground = _middle([pixel for ray in rays for pixel in ray.inside])
        overlap = -_FRINGE if is_outlined else _FRINGE
        for index, (first, second) in enumerate(pairwise(rays)):
            color = ground if is_outlined else _middle(first.inside + second.inside)
            # Each reaches under the next, so that no hairline shows between them.
            spanned = rays[index : index + 3]
            inner = [_on_ray(ray.angle, radius, ray.edge - overlap) for ray in spanned]
            outer = [_on_ray(ray.angle, radius, radius * 1.5 + _FRINGE) for ray in reversed(spanned)]
            if color[3] > 255 - _ALIKE:
                yield Patch(tuple(map(self._to_picture.point, inner + outer)), color)

    def _ray(self, angle: float, radius: float) -> _Ray:
        def at(distance: float) -> _Pixel:
            x, y = _on_ray(angle, radius, distance)
            return self._pixel(min(x, self._side - 1), min(y, self._side - 1))

        # From the picture's side inwards, but not far into art that has the corner's colour.
        edge = (radius - 0.5) / max(math.cos(angle), math.sin(angle))
        while edge > 0.9 * radius - _FRINGE and self._is_blank(at(edge)):
            edge -= 0.5
        # Several, since a JPEG has ripples beside a sharp edge. In a small picture, a card's number is near.
        deepest = max(_FRINGE + 1, round(_GROUND_DEPTH * self._short_side))
        inside = [at(edge - depth) for depth in range(_FRINGE, deepest + 1, 1 + deepest // 12)]
        ground = _middle(inside)
        return _Ray(angle, edge, inside, any(self._is_a_line(at(edge - depth), ground) for depth in range(_FRINGE + 1)))

    def _is_a_line(self, pixel: _Pixel, ground: _Pixel) -> bool:
        """Whether it is no blend of the card's ground and the blank corner, as a soft edge would be."""
        if self._is_blank(pixel):
            return False
        blank = ground if self._blank[3] <= _ALIKE else self._blank
        ranges = map(sorted, zip(ground[:3], blank[:3], strict=True))
        return any(
            not low - _ALIKE <= level <= high + _ALIKE for level, (low, high) in zip(pixel, ranges, strict=False)
        )

    def _is_blank(self, pixel: _Pixel) -> bool:
        # The colour of a transparent pixel means nothing.
        channels = [3] if self._blank[3] <= _ALIKE else range(4)
        return all(abs(pixel[channel] - self._blank[channel]) <= _ALIKE for channel in channels)

    def _blank_run(self, dx: int, dy: int) -> int:
        """How many pixels in that direction look like the very corner."""
        for step in range(self._side):
            if not self._is_blank(self._pixel(0.5 + step * dx, 0.5 + step * dy)):
                return step
        return self._side

    def _pixel(self, x: float, y: float) -> _Pixel:
        x, y = self._to_square.point((x, y))
        pixel = self._square.getpixel((int(x), int(y)))
        assert isinstance(pixel, tuple)
        red, green, blue, alpha = pixel
        return red, green, blue, alpha
