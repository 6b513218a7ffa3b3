"""The sizes of tokens and tiles whose pictures state none. Those of one shape are one set, and have one size."""

from collections.abc import Iterator, Mapping

from printgen.base.geometry import MM_PER_INCH, Size
from printgen.sources.folder import sizes
from printgen.sources.folder.measures import Measure
from printgen.sources.folder.names import Name
from printgen.sources.folder.outlines import Shape, is_squarish

# The shorter side, in millimetres.
USUAL_SIDES = {"token": MM_PER_INCH, "tile": 2 * MM_PER_INCH}
# Pixels.
LEAST_TO_PRINT = 48
# The share by which the proportions of one set's pictures may differ, and their pixels too if those give the size.
_SAME_SET = 0.2
# So many pictures of one shape are a set by themselves, and so many if they have a back.
_LEAST_IN_A_SET, _LEAST_WITH_A_BACK = 6, 3
# The share of them that may have far more or fewer pixels than the rest.
_MOST_STRAYS = 0.1
# Pixels across, for a round piece that no name calls a tile.
_LARGEST_TOKEN = 600


def unnamed_pieces(
    measures: Mapping[Name, Measure], called: Mapping[Name, str], shapes: Mapping[Name, Shape], has_backs: bool
) -> dict[Name, str]:
    """A folder of nothing but squares, circles or hexagons holds tiles or tokens. Beside cards, they may be art."""
    unnamed = [front for front in measures if not called[front]]
    pixels = [measure.size for measure in measures.values()]
    if len(unnamed) < (_LEAST_WITH_A_BACK if has_backs else _LEAST_IN_A_SET) or not all(map(is_squarish, pixels)):
        return {}
    lengths = sorted(map(max, pixels))
    middle = lengths[len(lengths) // 2]
    strays = sum(not middle / 2 < length < 2 * middle for length in lengths)
    if strays > _MOST_STRAYS * len(lengths) or not all(front in shapes for front in unnamed):
        return {}
    are_small = middle <= _LARGEST_TOKEN
    return {front: "token" if shapes[front] == "circle" and are_small else "tile" for front in unnamed}


def size_small_pieces(pixels: Mapping[Name, Size], kind: str, dpi: float) -> dict[Name, Size]:
    """`dpi` is that of the cards beside them, or 0. Those that are left out have no size that can be told."""
    printable = {front: sizes.upright(size) for front, size in pixels.items() if min(size) >= LEAST_TO_PRINT}
    if not dpi and _may_share_a_scale({width for width, _ in printable.values()}):
        return {}
    found: dict[Name, Size] = {}
    for fronts, typical in _sets(printable, by_pixels=bool(dpi)):
        width, height = sizes.squared(typical)
        scale = MM_PER_INCH / dpi if dpi else USUAL_SIDES[kind] / width
        found |= dict.fromkeys(fronts, (round(width * scale, 1), round(height * scale, 1)))
    return found


def _may_share_a_scale(widths: set[float]) -> bool:
    """As pieces do that cover one space, or four."""
    return len(widths) > 1 and not any(width % min(widths) for width in widths)


def _sets(pixels: Mapping[Name, Size], by_pixels: bool) -> Iterator[tuple[list[Name], Size]]:
    """Each with the pixels of its most typical picture."""
    left = sorted(pixels, key=lambda front: pixels[front][0] / pixels[front][1])
    while left:
        middle = pixels[left[len(left) // 2]]
        fronts = dict.fromkeys(front for front in left if _are_alike(pixels[front], middle, by_pixels))
        yield list(fronts), pixels[list(fronts)[len(fronts) // 2]]
        left = [front for front in left if front not in fronts]


def _are_alike(one: Size, other: Size, by_pixels: bool) -> bool:
    is_as_large = not by_pixels or abs(one[0] / other[0] - 1) <= _SAME_SET
    return is_as_large and sizes.misfit(one, other) <= _SAME_SET
