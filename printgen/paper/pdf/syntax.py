"""Small pieces of PDF."""

from functools import lru_cache

from printgen.base.colors import Color
from printgen.base.geometry import Box, Transform
from printgen.base.paths import Path


@lru_cache(maxsize=4096)
def number(value: float, digits: int = 3) -> str:
    # Adding 0 makes -0 plain 0, which the cache takes it for.
    return f"{value + 0:.{digits}f}".rstrip("0").rstrip(".")


@lru_cache(maxsize=1024)
def matrix(transform: Transform) -> str:
    return " ".join(number(part, 7) for part in transform)


@lru_cache(maxsize=1024)
def outline(path: Path) -> str:
    words: list[str] = []
    for operator, points in path:
        for x, y in points:
            words += number(x), number(y)
        words.append(operator)
    return " ".join(words)


def rectangle(box: Box) -> str:
    return f"{' '.join(map(number, box))} re"


@lru_cache(maxsize=1024)
def set_color(color: Color, stroking: bool = False) -> str:
    # As one gray value, black text prints with black ink alone.
    neutral = color.r == color.g == color.b
    operator = "g" if neutral else "rg"
    parts = " ".join(number(part, 4) for part in color[: 1 if neutral else 3])
    return f"{parts} {operator.upper() if stroking else operator}"


def corners(box: Box) -> list[float]:
    return [box.x, box.y, box.right, box.bottom]
