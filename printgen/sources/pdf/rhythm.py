"""How often a block of art repeats, across and down. The cards of a deck have their frames and boxes in common."""

import math
from collections.abc import Sequence
from operator import mul
from statistics import fmean
from typing import NamedTuple

from PIL import ImageFilter

from printgen.base.geometry import Box
from printgen.sources.pdf.pixels import Pixels, profile

_SHORTEST_STEP, _WIDEST_GUTTER = 14.0, 14.0
_MOST_IN_A_ROW = 14
# Correlations: the least that counts, and the share of the best that a finer rhythm needs.
_REPEATS, _NEARLY = 0.5, 0.8


class Rhythm(NamedTuple):
    parts: int
    # Of one part, in millimetres. Gutters take up the rest.
    length: float
    strength: float


def rhythm_of(pixels: Pixels, block: Box, is_across: bool) -> Rhythm:
    """One part where nothing repeats."""
    detail = pixels.detail().crop(pixels.edges(block.grown(0.5))).filter(ImageFilter.BoxBlur(1))
    shares = profile(detail, is_across)
    length = block.width if is_across else block.height
    per_mm = len(shares) / (length + 1)
    rhythms = []
    for count in range(2, min(int(length // _SHORTEST_STEP), _MOST_IN_A_ROW) + 1):
        gutter = min(_WIDEST_GUTTER, length / count / 4)
        lags = range(math.floor((length - 0.5) / count * per_mm), math.ceil((length + gutter) / count * per_mm) + 1)
        strength, lag = max((_correlation(shares[lag:], shares[:-lag]), lag) for lag in lags)
        part = length - (count - 1) * lag / per_mm
        is_gapless = length / count - part < 0.3 * count / per_mm + 0.3
        rhythms.append(Rhythm(count, length / count if is_gapless else part, strength))
    best = max((each.strength for each in rhythms), default=0)
    if best < _REPEATS:
        return Rhythm(1, length, 0)
    return max(each for each in rhythms if each.strength >= _NEARLY * best)


def _correlation(first: Sequence[float], second: Sequence[float]) -> float:
    mean, other_mean, count = fmean(first), fmean(second), len(first)
    together = sum(map(mul, first, second)) - count * mean * other_mean
    spread = sum(map(mul, first, first)) - count * mean**2
    other_spread = sum(map(mul, second, second)) - count * other_mean**2
    return together / math.sqrt(spread * other_spread) if min(spread, other_spread) > 1e-9 else 0
