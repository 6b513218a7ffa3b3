"""A page as it looks: where it has ink, and whether two parts of it are alike. Lengths are millimetres."""

import io
import re
import zlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from statistics import fmean, median
from typing import NamedTuple

from PIL import Image, ImageChops

from printgen.base.geometry import Box, Point, Size
from printgen.sources.pdf.drawing import Word

# Levels, of 255, by which a pixel differs from the paper; from its neighbours; and from the same on a like card.
_INKED, _DETAILED, _UNLIKE = 10, 24, 40
_GLANCE, _CLOSER = (6, 6), (24, 24)
_CELL = 3.2
_PICTURE_SIDE = 900
_RUN = re.compile(rb"[^\0]+")

Edges = tuple[int, int, int, int]


class Look(NamedTuple):
    """Enough of a piece to tell it from another."""

    text: str
    pixels: Image.Image
    # A few pixels' red, green and blue.
    glance: bytes
    # Few are ever asked for their detail, which needs the whole page unpacked.
    measure_detail: Callable[[], float]
    # The fonts and sizes of its text.
    styles: frozenset[str]

    @property
    def detail(self) -> float:
        """The share of it that is lines, letters and edges."""
        return self.measure_detail()

    @property
    def words(self) -> list[str]:
        return self.text.split()

    def is_like(self, other: "Look") -> bool:
        if self.text != other.text:
            return False
        difference = ImageChops.difference(self.pixels, other.pixels)
        return difference.point(_above(_UNLIKE)).getbbox() is None

    def distance(self, other: "Look") -> float:
        """How much they differ at a glance, in levels."""
        differences = [abs(first - second) for first, second in zip(self.glance, other.glance, strict=True)]
        return max(fmean(differences[channel::3]) for channel in range(3))


@dataclass(frozen=True, eq=False)
class Pixels:
    """Packed, as a game may have hundreds of pages."""

    page_size: Size
    size: tuple[int, int]
    # A small JPEG file.
    picture: bytes
    # Around all of the ink. None for a blank page.
    inked: Box | None
    # In each byte, one bit for ink and one for detail.
    _masks: bytes

    @classmethod
    def of(cls, image: Image.Image, page_size: Size) -> "Pixels":
        corners = {image.getpixel((x, y)) for x in (0, image.width - 1) for y in (0, image.height - 1)}
        paper = corners.pop() if len(corners) == 1 else "white"
        ink = _differing(image, Image.new("RGB", image.size, paper), _INKED)
        moved = image.copy()
        moved.paste(image, (1, 1))
        detail = _differing(image, moved, _DETAILED)
        masks = ImageChops.add(ink.point([0] + [1] * 255), detail.point([0] + [2] * 255))
        picture = io.BytesIO()
        image.reduce(1 + max(image.size) // _PICTURE_SIDE).save(picture, "JPEG", quality=88)
        inked = None
        if edges := ink.getbbox():
            inked = _box(edges, image.size, page_size)
        elif paper != (255, 255, 255):
            inked = Box(0, 0, *page_size)
        return cls(page_size, image.size, picture.getvalue(), inked, zlib.compress(masks.tobytes(), 1))

    @property
    def per_mm(self) -> float:
        return self.size[0] / self.page_size[0]

    def ink(self) -> Image.Image:
        """White where the page differs from its paper."""
        return _mask(self, 1)

    def detail(self) -> Image.Image:
        """White at lines, letters and edges. A flat ground has none."""
        return _mask(self, 2)

    def thumbnail(self, size: tuple[int, int]) -> Image.Image:
        image = Image.open(io.BytesIO(self.picture))
        image.draft("RGB", size)
        return image.resize(size, Image.Resampling.BICUBIC)

    def has_ink(self, box: Box) -> bool:
        return self.ink().crop(self.edges(box)).getbbox() is not None

    def ink_in(self, box: Box) -> Box | None:
        """Around what ink there is."""
        edges = self.edges(box)
        inside = self.ink().crop(edges).getbbox()
        return inside and self.box(inside).moved(*self.box(edges)[:2])

    def ink_offset(self, boxes: Iterable[Box]) -> Point:
        """How far their ink usually lies from their middles."""
        middles = [(box.center, (self.ink_in(box) or box).center) for box in boxes]
        across = median(ink[0] - own[0] for own, ink in middles)
        return across, median(ink[1] - own[1] for own, ink in middles)

    def detail_in(self, box: Box) -> float:
        """The share of its pixels."""
        part = self.detail().crop(self.edges(box))
        return part.histogram()[-1] / max(part.width * part.height, 1)

    def look(self, box: Box, words: Sequence[Word] = ()) -> Look:
        colors = _colors(self)
        across, down = colors.width / self.page_size[0], colors.height / self.page_size[1]
        whole = Box(0, 0, *self.page_size)
        inside = box.grown(-1).shared_with(whole) or whole
        right, bottom = min(inside.right * across, colors.width), min(inside.bottom * down, colors.height)
        edges = inside.x * across, inside.y * down, right, bottom
        # A small piece has too few pixels for a close look.
        cells = min(max(round(min(box.size) / _CELL), 4), _CLOSER[0])
        coarse = colors.resize((cells, cells), Image.Resampling.BILINEAR, edges)
        return Look(
            text=" ".join(sorted(word.text for word in words)),
            pixels=coarse.resize(_CLOSER),
            glance=coarse.resize(_GLANCE, Image.Resampling.BOX).tobytes(),
            measure_detail=partial(self.detail_in, box.grown(-min(box.size) / 10)),
            styles=frozenset(word.style for word in words),
        )

    def edges(self, box: Box) -> Edges:
        across, down = self.size[0] / self.page_size[0], self.size[1] / self.page_size[1]
        left, top = round(box.x * across), round(box.y * down)
        return left, top, max(round(box.right * across), left), max(round(box.bottom * down), top)

    def box(self, edges: Edges) -> Box:
        return _box(edges, self.size, self.page_size)


def are_alike(looks: Iterable[Look]) -> bool:
    remaining = iter(looks)
    first = next(remaining, None)
    return first is not None and all(map(first.is_like, remaining))


class Run(NamedTuple):
    row: int
    start: int
    end: int


def blobs(mask: Image.Image) -> list[list[Run]]:
    """The connected parts of a mask, each as its runs of pixels from the top down."""
    data, width = mask.tobytes(), mask.width
    runs: list[Run] = []
    parents: list[int] = []

    def root(index: int) -> int:
        while parents[index] != index:
            parents[index] = parents[parents[index]]
            index = parents[index]
        return index

    above = 0
    for row in range(mask.height):
        row_start = len(runs)
        for match in _RUN.finditer(data[row * width : (row + 1) * width]):
            start, end = match.span()
            own = len(runs)
            runs.append(Run(row, start, end))
            parents.append(own)
            while above < row_start and runs[above].end < start:
                above += 1
            for other in range(above, row_start):
                if runs[other].start > end:
                    break
                parents[root(own)] = root(other)
        above = row_start
    found: dict[int, list[Run]] = {}
    for index, run in enumerate(runs):
        found.setdefault(root(index), []).append(run)
    return list(found.values())


def edges_of(blob: list[Run]) -> Edges:
    return min(run.start for run in blob), blob[0].row, max(run.end for run in blob), blob[-1].row + 1


def profile(mask: Image.Image, is_across: bool) -> list[float]:
    """The share that is white, of each column if `is_across` and otherwise of each row."""
    size = (mask.width, 1) if is_across else (1, mask.height)
    return [level / 255 for level in mask.resize(size, Image.Resampling.BOX).tobytes()]


def _differing(image: Image.Image, other: Image.Image, threshold: int) -> Image.Image:
    """Not black where any channel does."""
    return ImageChops.difference(image, other).point(_above(threshold)).convert("L")


@lru_cache
def _above(threshold: int) -> list[int]:
    return [255 if level > threshold else 0 for level in range(256)] * 3


def _box(edges: Edges, size: tuple[int, int], page_size: Size) -> Box:
    left, top, right, bottom = edges
    across, down = page_size[0] / size[0], page_size[1] / size[1]
    return Box(left * across, top * down, (right - left) * across, (bottom - top) * down)


# Only a few pages are unpacked at a time.
@lru_cache(maxsize=8)
def _mask(pixels: Pixels, bit: int) -> Image.Image:
    masks = Image.frombytes("L", pixels.size, zlib.decompress(pixels._masks))
    return masks.point([255 if level & bit else 0 for level in range(256)])


@lru_cache(maxsize=4)
def _colors(pixels: Pixels) -> Image.Image:
    return Image.open(io.BytesIO(pixels.picture)).convert("RGB")
