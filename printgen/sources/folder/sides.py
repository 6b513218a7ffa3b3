"""The elements that put finished pictures on a side of a piece."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from printgen.base.geometry import Size
from printgen.draw.art.ahead import Ahead
from printgen.sources.conversion import yaml_text
from printgen.sources.folder.edges import has_rounded_corners
from printgen.sources.folder.measures import Measure
from printgen.sources.folder.sizes import Lie, lie_of

# With more ways to lie than this, a condition that excepts them all would be hard to read.
_MOST_EXCEPTIONS = 2
# Of the opaque pictures that have one size and format, so many are decoded to look for rounded corners.
_SAMPLES = 3


class Side(NamedTuple):
    """One side of a deck whose items name their pictures."""

    # The expression that gives an item's picture, and the `src` that is made of it.
    name: str
    source: str
    # By what that expression gives.
    lies: Mapping[str, Lie]
    size: Size
    is_back: bool
    is_solid: bool
    # What an item must meet to have a picture at all.
    condition: str = ""
    # The key that holds an item's part of a sheet.
    crop_key: str = ""
    # The paint, as YAML, beside a picture of another shape, where that isn't the paper's.
    borders: Mapping[str, str] = {}


class SideWriter:
    def __init__(self) -> None:
        # For `data`: the pictures that lie in each way other than the commonest.
        self.lists: dict[str, list[str]] = {}
        self.borders: dict[str, str] = {}

    def elements(self, side: Side) -> Iterator[str]:
        """An image for each way in which the pictures lie."""
        by_lie: dict[Lie, list[str]] = {}
        for picture, lie in side.lies.items():
            by_lie.setdefault(lie, []).append(picture)
        usual, *others = sorted(by_lie, key=lambda lie: -len(by_lie[lie]))
        if len(others) > _MOST_EXCEPTIONS:
            others.insert(0, usual)
        if not all(lie.fits for lie in by_lie):
            yield f"- {{type: fill, color: {self._border(side)}}}   # shows beside a picture of another shape"
        lists = [self._list(lie, by_lie[lie]) for lie in others]
        if usual not in others:
            conditions = [side.condition, *(f"{side.name} not in data.{name}" for name in lists)]
            yield _image(side, usual, " and ".join(filter(None, conditions)))
        for lie, name in zip(others, lists, strict=True):
            yield _image(side, lie, f"{side.name} in data.{name}")

    def data(self) -> Iterator[str]:
        for name, pictures in self.lists.items():
            yield f"{name}:"
            yield from (f"  - {yaml_text(picture)}" for picture in pictures)
        if self.borders:
            yield "borders:"
            yield from (f"  {yaml_text(picture)}: {paint}" for picture, paint in self.borders.items())

    def _border(self, side: Side) -> str:
        own = {picture: color for picture, color in side.borders.items() if picture in side.lies}
        colors = {own.get(picture, "white") for picture, lie in side.lies.items() if not lie.fits}
        if len(colors) == 1 and not side.condition:
            return colors.pop()
        self.borders |= own
        return yaml_text(f"{{{{ data.borders.get({side.name}, 'white') }}}}") if own else "white"

    def _list(self, lie: Lie, pictures: list[str]) -> str:
        shape = "with_bleed" if lie.bleed else "without_bleed"
        if not lie.fits:
            shape = "other_shape"
        name = unused(f"turned_{shape}" if lie.is_turned else shape, list(self.lists))
        self.lists[name] = pictures
        return name


def lie_on(measure: Measure | None, size: Size, art_bleed: float | None) -> Lie:
    """A picture that can't be measured is reported when it is drawn."""
    return lie_of(measure, size, art_bleed) if measure else Lie(bleed=art_bleed or 0, fits=False)


def turn_of(is_back: bool) -> int:
    """A turned back goes the other way, so that its top is behind its front's."""
    return -90 if is_back else 90


def needs_filling(measures: Mapping[Path, Measure | None]) -> bool:
    """Whether any picture may be see-through, or have rounded corners. Looking at every one would be slow."""
    batches: dict[tuple[Size, str], list[Path]] = {}
    for path, measure in measures.items():
        if measure and measure.may_be_clear:
            return True
        if measure:
            batches.setdefault((measure.size, path.suffix), []).append(path)
    steps = range(_SAMPLES)
    samples = {batch[step * (len(batch) - 1) // (_SAMPLES - 1)]: None for batch in batches.values() for step in steps}
    with Ahead(has_rounded_corners, samples, are_large=True) as ahead:
        return any(map(ahead.take, samples))


def percentages(shares: Sequence[float]) -> str:
    return ", ".join(f"{round(max(0, share) * 100, 4):g}%" for share in shares)


def _image(side: Side, lie: Lie, condition: str) -> str:
    keys = ["type: image", f"src: {side.source}"]
    if lie.fits:
        keys.append("fit: cover")
    if lie.crop:
        keys.append(f"crop: [{percentages(lie.crop)}]")
    elif side.crop_key:
        keys.append(f'crop: "{{{{ {side.crop_key} }}}}"')
    if lie.bleed:
        keys.append(f"bleed: {lie.bleed:g}")
    if side.is_solid:
        keys.append("solid: true")
    if lie.is_turned:
        width, height = side.size
        box = ((width - height) / 2, (height - width) / 2, height, width)
        turn = turn_of(side.is_back)
        keys.append(f"rotate: {turn}, box: [{', '.join(f'{round(part, 4):g}' for part in box)}]")
    if condition:
        keys.append(f"when: {yaml_text(f'{{{{ {condition} }}}}')}")
    return f"- {{{', '.join(keys)}}}"


def unused(stem: str, taken: Sequence[str], joint: str = "_") -> str:
    name, number = stem, 1
    while name in taken:
        number += 1
        name = f"{stem}{joint}{number}"
    return name
