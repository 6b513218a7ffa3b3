"""Whether the words and the icons on a face can still be made out, once it has been given a picture."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from functools import partial
from itertools import islice

from PIL import ImageChops

from printgen.base.geometry import Box
from printgen.base.problems import quoted
from printgen.draw.text.markup import parse_markup
from printgen.spec import elements as e
from printgen.spec.icon_sets import ICON_PREFIX
from printgen.web.studio import pixels
from printgen.web.studio.intents.frames import is_symbol
from printgen.web.studio.promises import Promise, Trial, inks
from printgen.web.studio.scene import Scene
from printgen.web.studio.spots import Spot, all_spots

# Each is painted four times.
_MOST_FACES = 12
# Of 255: how much lighter or darker than its ground a letter must be.
_CONTRAST = 80
# Of as much of a text as stood out before.
_LEAST_SHARE = 0.75

# What a spot says, if it is of the sort that is being checked, and otherwise nothing.
_Reading = Callable[[Spot], str]


def stays_legible(numbers: Collection[int]) -> Promise:
    """On those items, no text or icon that meets a picture stands out much less than it did."""

    def check(trial: Trial) -> str:
        if words := _drowned(trial, numbers, _words_of):
            return f"the picture would make {quoted(_as_printed(words, trial.after))} hard to read"
        # Apart from the texts, as an icon may be the ground of one.
        if icon := _drowned(trial, numbers, _icon_of):
            return f"the picture would make the icon {quoted(icon)} hard to see"
        return ""

    return check


def _words_of(spot: Spot) -> str:
    return spot.placed.element.text if isinstance(spot.placed.element, e.Text) else ""


def _icon_of(spot: Spot) -> str:
    return str(spot.placed.element.src).removeprefix(ICON_PREFIX) if is_symbol(spot) else ""


def _drowned(trial: Trial, numbers: Collection[int], reading: _Reading) -> str:
    faces = (trial.after.after(trial.after.proof, item=number) for number in numbers)
    for after in islice(filter(partial(_on_pictures, reading=reading), faces), _MOST_FACES):
        was, now = _standing_out(after.after(trial.before.proof), reading), _standing_out(after, reading)
        for said in _on_pictures(after, reading):
            if now[said] < _LEAST_SHARE * was[said]:
                return said
    return ""


def _as_printed(text: str, scene: Scene) -> str:
    return "".join(span.text for span in parse_markup(text, (), scene.outline.sections["styles"]))


def _marks(scene: Scene, reading: _Reading) -> Iterator[tuple[Spot, Box]]:
    return ((spot, ink) for spot in filter(reading, all_spots(scene.spots)) for ink in inks([spot]))


def _on_pictures(scene: Scene, reading: _Reading) -> list[str]:
    spots = scene.spots_on(scene.item)
    pictures = [spot for spot in spots if isinstance(spot.placed.element, e.Image)]

    def meets_one(mark: Spot) -> bool:
        others = inks(spot for spot in pictures if spot is not mark)
        return any(ink.overlaps(other) for ink in inks([mark]) for other in others)

    return [reading(spot) for spot in filter(reading, spots) if meets_one(spot)]


def _standing_out(scene: Scene, reading: _Reading) -> Counter[str]:
    """How many pixels of each do, by what it says."""
    counts: Counter[str] = Counter()
    if scene.drawn is None:
        return counts
    marks, face = list(_marks(scene, reading)), scene.drawn.face
    bare = scene.proof.paint(scene.game, pixels.without(scene.drawn.tree, {spot.placed for spot, _ in marks}))
    with scene.proof.reading():
        contrast = ImageChops.difference(*(picture.convert("L") for picture in pixels.pictures_of([face, bare])))
    scale = pixels.per_millimetre(face)
    for spot, ink in marks:
        letters = contrast.crop((ink.x * scale, ink.y * scale, ink.right * scale, ink.bottom * scale))
        counts[reading(spot)] += sum(letters.histogram()[_CONTRAST:])
    return counts
