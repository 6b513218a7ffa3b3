"""How much ink some pages take, estimated from the marks that lie under a few hundred points of each.

Rendering them would take longer than all the rest of a small build. Marks are read from the top down. What is too fine
for points to find, such as text and lines, counts as a thin veil over its bounds.
"""

import math
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple, TypeVar

from PIL import Image

from printgen.base import paths
from printgen.base.colors import Color, Gradient
from printgen.base.geometry import IDENTITY, Box, Point, Transform
from printgen.base.memo import Memo
from printgen.draw.art.ahead import Ahead
from printgen.draw.art.pictures import Art
from printgen.draw.art.raster_pixels import tinted
from printgen.draw.art.tones import thumbnail
from printgen.draw.faces.ink import art_color
from printgen.draw.faces.marks import Face, Group, Mark, Picture, Shape, Text
from printgen.draw.text.runs import width_of
from printgen.paper.pdf.toning import toned
from printgen.paper.sheets.borders import is_rectangle

Page = TypeVar("Page")

# A front and the page after it, at this many places in the file.
_SAMPLES = 2
_PROBES = 377
# Steps of this share of a page's width never fall in with a grid of pieces.
_GOLDEN = (math.sqrt(5) - 1) / 2
# In ems: how much ink a line of text has for its length, and how far it rises above its baseline.
_TEXT_WEIGHT, _ASCENT = 0.18, 0.8
# Decoding is slow, so of the opaque pictures only so many are looked at, and fewer where they cover less.
_MOST_PICTURES, _MOST_PIXELS = 9, 18_000_000
# Likewise, after a few, large pictures that may be see-through are taken to be opaque.
_MOST_CLEAR_PICTURES, _LARGE = 2, 500_000
# A see-through picture under fewer probes than this is taken for a usual icon.
_FEW_PROBES = 4
_ICON_COLOR, _ICON_OPACITY = Color(0.4, 0.4, 0.4), 0.5
_CURVE_STEPS = 3
_FULL = 255


class _Veil(NamedTuple):
    darkness: float
    opacity: float

    @property
    def ink(self) -> float:
        """On bare paper."""
        return self.darkness * self.opacity


@dataclass(eq=False, repr=False, slots=True)
class _Probe:
    x: float
    y: float
    # The share of it that the marks above have left uncovered.
    showing: float = 1.0


def sampled(pages: Sequence[Page]) -> list[Page]:
    """The few that stand for them all."""
    pairs = (len(pages) + 1) // 2
    firsts = {2 * ((2 * sample + 1) * pairs // (2 * _SAMPLES)) for sample in range(_SAMPLES)}
    return [page for first in sorted(firsts) for page in pages[first : first + 2]]


def coverage(pages: Iterable[Face]) -> float:
    """Their mean darkness, from 0 for bare paper to 1 for solid black."""
    meter = _Meter()
    for page in pages:
        meter.read(page)
    return meter.darkness()


class _Meter:
    def __init__(self) -> None:
        self._probes = 0
        self._ink = 0.0
        # How many probes see each opaque picture.
        self._pictures: defaultdict[Picture, float] = defaultdict(float)
        self._clear_pictures: set[Art] = set()
        self._veils = Memo(_veil_of)

    def read(self, page: Face) -> None:
        width, height = page.size
        # They lie elsewhere on each page, and are in order from the top.
        shift = (0.5 + self._probes * _GOLDEN / _PROBES) % 1
        shares = (((index * _GOLDEN + shift) % 1, (index + shift) / _PROBES) for index in range(_PROBES))
        self._marks(page.marks, IDENTITY, 1.0, [_Probe(x * width, y * height) for x, y in shares])
        self._probes += _PROBES

    def darkness(self) -> float:
        in_pictures = sum(self._pictures.values()) / self._probes
        return self._ink / self._probes + in_pictures * self._darkness_of_pictures(in_pictures)

    def _darkness_of_pictures(self, share_of_pages: float) -> float:
        """From a few, each chosen as often as its area is due."""
        seen = [picture for picture, probes in self._pictures.items() for _ in range(math.ceil(probes))]
        if not seen:
            return 0.0
        affordable = _MOST_PIXELS / max(math.prod(picture.art.size) for picture in self._pictures)
        count = math.ceil(min(_MOST_PICTURES * share_of_pages**2, affordable))
        chosen = Counter(seen[(2 * index + 1) * len(seen) // (2 * count)] for index in range(count))
        with Ahead(_veil_of, chosen) as veils:
            return sum(veils.take(picture).ink * times for picture, times in chosen.items()) / count

    def _marks(self, marks: Sequence[Mark], to_page: Transform, opacity: float, probes: list[_Probe]) -> None:
        for mark in reversed(marks) if probes else ():
            if isinstance(mark, Shape):
                self._shape(mark, to_page, opacity, probes)
            elif isinstance(mark, Text):
                self._text(mark, to_page, opacity, probes)
            elif isinstance(mark, Picture):
                self._picture(mark, opacity, _within(probes, to_page.box(mark.window)))
            elif isinstance(mark, Group):
                inner = mark.transform.then(to_page)
                clipped = _enclosed(probes, mark.clip, inner) if mark.clip else probes
                self._marks(mark.marks, inner, opacity * mark.opacity, clipped)
            else:
                self._marks(mark.marks, to_page, opacity, probes)

    def _shape(self, shape: Shape, to_page: Transform, opacity: float, probes: list[_Probe]) -> None:
        if not shape.path:
            return
        if stroke := shape.stroke:
            outline = _outline(shape.path)
            bounds = outline.bounds.grown(stroke.width)
            self._spread(stroke.color, opacity * outline.length * stroke.width, bounds, to_page, probes)
        if fill := shape.fill:
            color = fill.at(0.5) if isinstance(fill, Gradient) else fill
            self._cover(_Veil(_darkness(color), opacity * color.a), _enclosed(probes, shape.path, to_page))

    def _text(self, text: Text, to_page: Transform, opacity: float, probes: list[_Probe]) -> None:
        if not (text.color and text.lines):
            return
        size, first, last = text.size, text.lines[0], text.lines[-1]
        lengths = [width_of(line.runs) * size for line in text.lines]
        left = min(line.x for line in text.lines)
        bounds = Box(left, first.baseline - _ASCENT * size, max(lengths), last.baseline - first.baseline + size)
        self._spread(text.color, opacity * sum(lengths) * _TEXT_WEIGHT * size, bounds, to_page, probes)

    def _picture(self, picture: Picture, opacity: float, probes: list[_Probe]) -> None:
        if not probes:
            return
        if picture.tint:
            opacity *= picture.tint.a
        if self._counts_as_opaque(picture):
            self._pictures[picture] += _covered(probes, opacity)
            return
        veil = self._veils[picture] if len(probes) >= _FEW_PROBES else _veil_of_icon(picture)
        self._cover(_Veil(veil.darkness, opacity * veil.opacity), probes)

    def _counts_as_opaque(self, picture: Picture) -> bool:
        art = picture.art
        if art.is_vector:
            return False
        if art.is_opaque or picture.solid:
            return True
        if math.prod(art.size) < _LARGE:
            return False
        if len(self._clear_pictures) < _MOST_CLEAR_PICTURES:
            self._clear_pictures.add(art)
        return art not in self._clear_pictures

    def _spread(self, color: Color, area: float, bounds: Box, to_page: Transform, probes: list[_Probe]) -> None:
        """So much ink, evenly over those bounds."""
        if min(bounds.size) > 0:
            share = min(area / (bounds.width * bounds.height), 1)
            self._cover(_Veil(_darkness(color), share * color.a), _within(probes, to_page.box(bounds)))

    def _cover(self, veil: _Veil, probes: list[_Probe]) -> None:
        self._ink += veil.darkness * _covered(probes, veil.opacity)


def _covered(probes: list[_Probe], opacity: float) -> float:
    """Hides that share of each, and gives how much of them all that is."""
    total = 0.0
    for probe in probes:
        total += probe.showing
        probe.showing *= 1 - opacity
    return total * opacity


def _darkness(color: Color) -> float:
    return 1 - (color.r + color.g + color.b) / 3


def _within(probes: list[_Probe], box: Box) -> list[_Probe]:
    first, last = (bisect(probes, y, key=attrgetter("y")) for y in (box.y, box.bottom))
    left, right = box.x, box.right
    return [probe for probe in probes[first:last] if left <= probe.x < right]


class _Outline(NamedTuple):
    polygons: list[list[Point]]
    bounds: Box
    length: float
    is_box: bool


@lru_cache(maxsize=256)
def _outline(path: paths.Path) -> _Outline:
    polygons, bounds = paths.flattened(path, _CURVE_STEPS), paths.bounds(path)
    length = sum(math.dist(*edge) for polygon in polygons for edge in pairwise(polygon))
    if path[-1] == paths.CLOSE:
        length += math.dist(polygons[-1][0], polygons[-1][-1])
    return _Outline(polygons, bounds, length, is_rectangle(path))


def _enclosed(probes: list[_Probe], path: paths.Path, to_page: Transform) -> list[_Probe]:
    outline = _outline(path)
    near = _within(probes, to_page.box(outline.bounds))
    if not near or not to_page.magnification or (outline.is_box and to_page.is_square_on):
        return near
    to_own = to_page.inverse().point
    return [probe for probe in near if paths.encloses(outline.polygons, to_own((probe.x, probe.y)))]


def _veil_of_icon(picture: Picture) -> _Veil:
    return _Veil(_darkness(art_color(picture.tint or _ICON_COLOR, picture.ink)), _ICON_OPACITY)


def _veil_of(picture: Picture) -> _Veil:
    """The part in its window, in its tint and ink."""
    pixels = thumbnail(picture.art)
    part = Transform.onto(pixels.size, picture.box).inverse().box(picture.window).grown(0.5)
    left, top = max(part.x, 0), max(part.y, 0)
    pixels = pixels.crop((left, top, min(part.right, pixels.width), min(part.bottom, pixels.height)))
    colors, alpha = pixels.convert("RGB"), pixels.getchannel("A")
    if picture.tint:
        colors = tinted(colors, alpha, picture.tint)
    on_paper = Image.new("RGB", colors.size, "white")
    on_paper.paste(toned(colors, alpha, picture.ink, pixels.width / picture.window.width), mask=alpha)
    darkness = 1 - _mean_level(on_paper)
    opacity = 1.0 if picture.solid else _mean_level(alpha)
    return _Veil(min(darkness / (opacity or 1), 1), opacity)


def _mean_level(image: Image.Image) -> float:
    """From 0 to 1."""
    levels = image.resize((1, 1), Image.Resampling.BOX).tobytes()
    return sum(levels) / len(levels) / _FULL
