"""How well texts and icons stand out from their ground, in the pixels that would be printed."""

import math
from collections.abc import Collection, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from PIL import Image, ImageChops, ImageStat

from printgen.base.geometry import Box
from printgen.draw.layout.tree import AnyPlaced, PlacedFace, walk
from printgen.paper.pdf.pixels import Shot, photograph
from printgen.spec import elements as e
from printgen.web.studio import pixels
from printgen.web.studio.coats import Coat
from printgen.web.studio.scene import Scene

# With fewer, a thin stroke fills no pixel, and seems paler than it is.
_PIXELS_PER_EM = 28
_LONGEST_SIDE = 1400
_ICON_CELLS = 3
# Millimetres: the height of the bands in which a large letter is looked at.
_BAND = 2.5
# A figure can be told from a ground of its own lightness by its hue, though less well. Letters can't.
_WORTH_OF_HUE = 0.7
# In ems. A letter such as I fills its own box, so its ground is looked for beside it.
_BESIDE = 0.15
# In ems. What touches a letter runs into it as well.
_AROUND = 0.1
# From the core of a letter, which is what a build looks at, to all of it.
_WHOLE_LETTER = 1.4
_DARK = 128
# Of 255. A ground that varies by less within part of a letter is even.
_EVEN = 30
# The share of the ground around part of a letter that may be like its ink before the two run together.
_CROSSED = 0.2
_TO_LINEAR = [round(255 * (value / 255) ** 2) for value in range(256)]
_FROM_LINEAR = [round(255 * math.sqrt(value / 255)) for value in range(256)]


class Standing(NamedTuple):
    # Of 255, for each part of it: how far its most distinct pixel is from the ground.
    contrasts: list[float]
    is_on_dark: bool


def standings(scene: Scene, tree: PlacedFace, signs: Collection[Coat]) -> dict[Coat, Standing]:
    """The face is painted with those texts and icons and without, as far as they reach."""
    corners = [corner for sign in signs for corner in sign.bounds.grown(1).corners]
    window = Box.around(corners).shared_with(Box(0, 0, *tree.trim.size))
    if window is None:
        return dict.fromkeys(signs, Standing([0], False))
    smallest = min(sign.lettering.size if sign.is_text else max(sign.bounds.size) for sign in signs)
    scale = min(_PIXELS_PER_EM / max(smallest, 1), _LONGEST_SIDE / max(window.size))
    size = math.ceil(window.width * scale), math.ceil(window.height * scale)
    # Texts and icons are taken off apart, as one may be the ground of the other.
    texts, icons = ([sign for sign in signs if sign.is_text == is_text] for is_text in (True, False))
    sorts = list(filter(None, (texts, icons)))
    trees = [tree, *(pixels.without(tree, _with_twins(tree, sort)) for sort in sorts)]
    with scene.proof.reading():
        whole, *bares = photograph([Shot(scene.proof.paint(scene.game, each), window, size) for each in trees])
    found: dict[Coat, Standing] = {}
    for sort, bare in zip(sorts, bares, strict=True):
        view = _View(whole, bare, window, counts_hue=sort is icons)
        found |= {sign: view.of_text(sign) if sign.is_text else view.of_icon(sign) for sign in sort}
    return found


def _with_twins(tree: PlacedFace, signs: Collection[Coat]) -> set[AnyPlaced]:
    """The same words again may be their shadow or their edge, and are read as one with them."""
    words = {sign.placed.element.text for sign in signs if sign.is_text}
    texts = (placed for placed in walk(tree.children) if placed.is_shown and isinstance(placed.element, e.Text))
    return {sign.placed for sign in signs} | {placed for placed in texts if placed.element.text in words}


class _View:
    def __init__(self, whole: Image.Image, bare: Image.Image, window: Box, counts_hue: bool) -> None:
        self._window = window
        self._whole, self._ground = _lightness(whole), _lightness(bare)
        self._apart = ImageChops.difference(self._whole, self._ground)
        if counts_hue:
            for channel in ImageChops.difference(whole, bare).split():
                self._apart = ImageChops.lighter(self._apart, channel.point(lambda value: value * _WORTH_OF_HUE))

    def of_text(self, sign: Coat) -> Standing:
        edge, beside = sign.placed.element.outline_width, _BESIDE * sign.lettering.size
        element = sign.placed.element
        is_bare = not (element.outline or element.shadow or element.highlight or element.on_icon)
        contrasts = []
        for part, is_letter in _parts_of_letters(sign):
            # A highlight or an icon that the text brings along differs from the ground, whatever the letters on it do.
            darkest, lightest = self._range(self._whole, part.grown(edge + beside))
            contrast = min(self._range(self._apart, part.grown(edge))[1], lightest - darkest)
            if is_bare and is_letter:
                contrast = min(contrast, self._from_likest_ground(part.grown(_AROUND * sign.lettering.size)))
            contrasts.append(contrast)
        return Standing(contrasts, self._is_dark(sign.bounds))

    def _from_likest_ground(self, part: Box) -> float:
        """How far the ink is from a line or an edge that crosses it, however well the rest stands out."""
        darkest, lightest = self._range(self._ground, part)
        if lightest - darkest < _EVEN:
            return 255
        ground, whole, apart = (self._crop(each, part).tobytes() for each in (self._ground, self._whole, self._apart))
        ink = whole[apart.index(max(apart))]
        return sorted(abs(tone - ink) for tone in ground)[int(_CROSSED * len(ground))]

    def of_icon(self, sign: Coat) -> Standing:
        cells = _cells(sign.bounds, _ICON_CELLS, _ICON_CELLS)
        return Standing([self._range(self._apart, cell)[1] for cell in cells], self._is_dark(sign.bounds))

    def _is_dark(self, box: Box) -> bool:
        return ImageStat.Stat(self._crop(self._ground, box)).median[0] < _DARK

    def _range(self, picture: Image.Image, box: Box) -> tuple[float, float]:
        least, most = self._crop(picture, box).getextrema()
        return least, most  # type: ignore[return-value]

    def _crop(self, picture: Image.Image, box: Box) -> Image.Image:
        """One black pixel, if the box lies off the face."""
        part = box.shared_with(self._window)
        if part is None:
            return Image.new("L", (1, 1))
        across, down = picture.width / self._window.width, picture.height / self._window.height
        left, top = int((part.x - self._window.x) * across), int((part.y - self._window.y) * down)
        right, bottom = left + math.ceil(part.width * across), top + math.ceil(part.height * down)
        return picture.crop((left, top, max(right, left + 1), max(bottom, top + 1)))


def _parts_of_letters(sign: Coat) -> Iterator[tuple[Box, bool]]:
    """Bands, since a line whose feet are covered is hard to read. An icon among the letters counts as two.

    Each comes with whether it is part of a letter.
    """
    for letter in sign.lettering.letters:
        if letter.text.isalnum() or not letter.text or not any(map(str.isalnum, sign.says)):
            core = Box.around(letter.points)
            whole = core.centered((core.width * _WHOLE_LETTER, core.height * _WHOLE_LETTER))
            cells = _cells(whole, 1 if letter.text else 2, max(2, round(whole.height / _BAND)))
            yield from ((cell, bool(letter.text)) for cell in cells)


def _cells(box: Box, columns: int, rows: int) -> Sequence[Box]:
    width, height = box.width / columns, box.height / rows
    return [Box(box.x + x * width, box.y + y * height, width, height) for x, y in product(range(columns), range(rows))]


def _lightness(picture: Image.Image) -> Image.Image:
    """As the eye has it, for which a pure red or blue is much lighter than a plain average says."""
    linear = picture.point(_TO_LINEAR * 3).convert("L", (0.2126, 0.7152, 0.0722, 0))
    return linear.point(_FROM_LINEAR)
