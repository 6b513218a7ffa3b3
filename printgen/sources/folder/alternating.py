"""Numbered pictures that are a front and its back in turn, as the pages of a document are."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from PIL import Image, ImageChops, ImageStat

from printgen.sources.folder.measures import thumbnail
from printgen.sources.folder.names import Name, series_of

_LEAST_PICTURES = 8
# So many pairs are compared with the next, at even steps.
_SAMPLES = 5
# Pixels, which are enough to show that a line of text differs; and levels, of 255, by which no pixel of a copy does.
_LOOK, _SAME = (128, 128), 12


def alternating_backs(folder: Path, pictures: Sequence[Name]) -> dict[Name, Name]:
    """By front. Every second picture must be a copy of the one before last, and none of the others."""
    if len(pictures) < _LEAST_PICTURES or len(pictures) % 2:
        return {}
    series = set(map(series_of, pictures))
    if len(series) > 1 or None in series:
        return {}
    look = cache(lambda picture: thumbnail(folder / picture, _LOOK))
    odd, even = pictures[::2], pictures[1::2]
    places = range(0, len(odd) - 1, max(1, len(odd) // _SAMPLES))
    for fronts, backs in ((odd, even), (even, odd)):
        if not _is_a_copy(look(backs[0]), look(backs[1])):
            continue
        # A deck may have several backs, each for a run of cards.
        repeats = sum(_is_a_copy(look(backs[place]), look(backs[place + 1])) for place in places)
        if 3 * repeats > 2 * len(places) and not any(
            _is_a_copy(look(fronts[at]), look(fronts[at + 1])) for at in places
        ):
            return dict(zip(fronts, backs, strict=True))
    return {}


def are_copies(one: Path, other: Path) -> bool:
    return _is_a_copy(thumbnail(one, _LOOK), thumbnail(other, _LOOK))


def _is_a_copy(one: Image.Image | None, other: Image.Image | None) -> bool:
    if not one or not other:
        return False
    return all(most <= _SAME for _, most in ImageStat.Stat(ImageChops.difference(one, other)).extrema)
