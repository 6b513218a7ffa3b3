"""Pictures that are in a folder twice: in another format, or at another size."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from pathlib import Path

from PIL import Image, ImageChops, ImageStat

from printgen.base.geometry import Box
from printgen.base.problems import quoted
from printgen.sources.conversion import Question
from printgen.sources.folder.measures import Measure, thumbnail
from printgen.sources.folder.names import Name, picture_option, words_in
from printgen.sources.folder.reading import Extra
from printgen.spec.items.pictures import plain_stem

_FORMAT_FOLDERS = frozenset({"png", "jpg", "jpeg", "svg", "pdf", "webp", "tif", "tiff", "psd"})
_SIZE_WORDS = frozenset({"small", "sm", "mini", "thumb", "thumbnail", "low", "lowres", "medium", "large", "big", "hd"})
# A raster with fewer across is a worse copy than a drawing.
_ENOUGH_PIXELS = 500
# Levels of grey, of 255, by which two copies of a picture differ on average; and a trimmed copy from one with bleed.
_SAME_LOOK, _LIKE_LOOK = 12, 28
# The share of a folder's names that another must have, and the least by which their pixels must differ.
_MOST_NAMES, _OTHER_SIZE = 0.8, 0.1
_SAMPLES = 3
# Pixels: of a picture that is compared, and of a sheet whose cards are.
_LOOK, _SHEET_SIDE = (32, 32), 960
_MOST_FOLDERS = 60
_RESIZED = "the same picture at another size"

Measures = Mapping[Name, Measure | None]


def find_duplicates(folder: Path, measures: Measures) -> dict[Name, Extra]:
    """Of each picture, all but the best copy."""
    found = dict(_other_formats(folder, measures))
    rasters = {
        picture: measure
        for picture, measure in measures.items()
        if measure and not measure.is_vector and picture not in found
    }
    return found | dict(_named_for_their_size(folder, rasters)) | dict(_resized_folders(folder, rasters))


def _other_formats(folder: Path, measures: Measures) -> Iterator[tuple[Name, Extra]]:
    twins: dict[tuple[str, ...], list[Name]] = {}
    for picture in measures:
        place = [part for part in picture.parts[:-1] if part.lower() not in _FORMAT_FOLDERS]
        twins.setdefault((*place, plain_stem(picture)), []).append(picture)
    for pictures in twins.values():
        best, *others = sorted(pictures, key=lambda picture: _worth(picture, measures[picture]), reverse=True)
        for other in others:
            question = None
            if _difference(folder / best, folder / other) > _SAME_LOOK:
                hint = f"give {picture_option('front', other)} to print both, or none= to leave one out"
                question = Question(message=f"{quoted(best)} has the same name, but looks different", hint=hint)
            yield other, Extra("the same picture in another format", question)


def _worth(picture: Name, measure: Measure | None) -> tuple[int, float, bool]:
    """A sharp raster is what its maker saw, where a drawing may lack its fonts."""
    if not measure:
        return 0, 0, False
    if measure.is_vector:
        return 2, 0, picture.suffix.lower() == ".pdf"
    rank = 3 if min(measure.size) >= _ENOUGH_PIXELS else 1
    return rank, min(measure.size), picture.suffix.lower() == ".png"


def _named_for_their_size(folder: Path, rasters: Mapping[Name, Measure]) -> Iterator[tuple[Name, Extra]]:
    """As fox_small.png is, beside fox.png."""
    twins: dict[tuple[str, ...], list[Name]] = {}
    for picture in rasters:
        words = [word for word in words_in(picture.stem) if word not in _SIZE_WORDS]
        twins.setdefault((*picture.parts[:-1], "", *words), []).append(picture)
    for pictures in twins.values():
        best, *others = sorted(pictures, key=lambda picture: -rasters[picture].area)
        for other in others:
            is_smaller = rasters[other].area < (1 - _OTHER_SIZE) * rasters[best].area
            if is_smaller and _difference(folder / best, folder / other) <= _SAME_LOOK:
                yield other, Extra(_RESIZED)


def _resized_folders(folder: Path, rasters: Mapping[Name, Measure]) -> Iterator[tuple[Name, Extra]]:
    """Folders whose pictures have the same names and pixels are other decks, such as translations."""
    by_folder: dict[Name, dict[str, Name]] = {}
    for picture in rasters:
        by_folder.setdefault(picture.parent, {})[picture.stem] = picture
    areas = {
        name: sum(rasters[picture].area for picture in inner.values()) / len(inner) for name, inner in by_folder.items()
    }
    sharpest_first = sorted(areas, key=areas.__getitem__, reverse=True)[:_MOST_FOLDERS]
    for sharp, coarse in combinations(sharpest_first, 2):
        pairs = [
            (by_folder[sharp][stem], other) for stem, other in by_folder[coarse].items() if stem in by_folder[sharp]
        ]
        is_enough = len(pairs) >= max(_SAMPLES, _MOST_NAMES * len(by_folder[coarse]))
        if is_enough and areas[coarse] < (1 - _OTHER_SIZE) * areas[sharp] and (extra := _as_copies(folder, pairs)):
            yield from ((other, extra) for _, other in pairs)


def _as_copies(folder: Path, pairs: Sequence[tuple[Name, Name]]) -> Extra | None:
    sample = pairs[:: len(pairs) // _SAMPLES]
    difference = max(_difference(folder / best, folder / other) for best, other in sample)
    if difference <= _SAME_LOOK:
        return Extra(_RESIZED)
    if difference > _LIKE_LOOK:
        return None
    best, other = pairs[0]
    place = other.parent if other.parent.name else other
    hint = f"give {picture_option('none', place)} if so, or front= to print both"
    return Extra(_RESIZED, Question(message=f"this may be {quoted(best)} again, at another size", hint=hint))


def _difference(first: Path, second: Path) -> float:
    """It is 0 unless both are rasters."""
    one, other = look_of(first), look_of(second)
    return _apart(one, other) if one and other else 0


def repeats_cards(sheet: Path, cells: Sequence[Box], cards: Sequence[Image.Image]) -> bool:
    """Whether a few of the sheet's cells, taken at even steps, are among those cards, which `look_of` gives."""
    if not (image := thumbnail(sheet, (_SHEET_SIDE, _SHEET_SIDE))):
        return False
    for cell in cells[:: 1 + len(cells) // _SAMPLES]:
        left, top, right, bottom = (min(1, edge) * _SHEET_SIDE for edge in (cell.x, cell.y, cell.right, cell.bottom))
        look = image.resize(_LOOK, Image.Resampling.BOX, (left, top, right, bottom))
        if all(_apart(look, card) > _SAME_LOOK for card in cards):
            return False
    return True


def look_of(path: Path) -> Image.Image | None:
    return thumbnail(path, _LOOK)


def _apart(one: Image.Image, other: Image.Image) -> float:
    difference = ImageChops.difference(one.convert("RGB"), other.convert("RGB"))
    return max(ImageStat.Stat(difference).mean)
