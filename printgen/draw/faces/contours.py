"""The outline of a piece that has rounded corners or a shape of its own."""

from dataclasses import field
from functools import lru_cache
from typing import TYPE_CHECKING

from printgen.base import limits, paths
from printgen.base.frozen import frozen
from printgen.base.geometry import Box, Size, Transform
from printgen.base.memo import lazy
from printgen.draw.art.pictures import digest_of

if TYPE_CHECKING:
    from printgen.draw.faces.regions import Polygon, Region


@frozen(eq=False)
class Contour:
    """The first subpath is the edge. Any others are holes, and run the other way."""

    path: paths.Path
    _grown: dict[float, "Region"] = field(default_factory=dict)

    @lazy
    def fingerprint(self) -> str:
        steps = [(operator, [f"{x:.3f} {y:.3f}" for x, y in points]) for operator, points in self.path]
        return digest_of(repr(steps).encode())

    def grown(self, by: float) -> "Region":
        from printgen.draw.faces import regions

        if by not in self._grown:
            self._grown[by] = regions.grown(regions.region_of(self.path), by)
        return self._grown[by]

    def keeps_clear(self, polygon: "Polygon", distance: float) -> bool:
        """Whether all of the polygon is at least that far inside."""
        from printgen.draw.faces import regions

        return not regions.difference([polygon], self.grown(-distance))

    def transformed(self, transform: Transform) -> "Contour":
        return Contour(paths.transformed(self.path, transform))


@lru_cache(maxsize=limits.COMPONENTS)
def rounded_contour(size: Size, radius: float) -> Contour:
    return Contour(paths.rect_path(Box(0, 0, *size), radius))
