"""Whether the words on a face can still be read, once it has been given a picture."""

from collections import Counter
from collections.abc import Collection, Iterator
from itertools import islice

from PIL import ImageChops

from printgen.base.geometry import Box
from printgen.base.problems import quoted
from printgen.draw.text.markup import parse_markup
from printgen.spec import elements as e
from printgen.web.studio import pixels
from printgen.web.studio.promises import Promise, Trial, inks
from printgen.web.studio.scene import Scene
from printgen.web.studio.spots import Spot, all_spots

# Each is painted four times.
_MOST_FACES = 12
# Of 255: how much lighter or darker than its ground a letter must be.
_CONTRAST = 80
# Of as much of a text as stood out before.
_LEAST_SHARE = 0.75


def stays_legible(numbers: Collection[int]) -> Promise:
    """On those items, no text that meets a picture stands out much less than it did."""

    def check(trial: Trial) -> str:
        faces = (trial.after.after(trial.after.proof, item=number) for number in numbers)
        for after in islice(filter(_words_on_pictures, faces), _MOST_FACES):
            was, now = _standing_out(after.after(trial.before.proof)), _standing_out(after)
            for words in _words_on_pictures(after):
                if now[words] < _LEAST_SHARE * was[words]:
                    return f"the picture would make {quoted(_as_printed(words, after))} hard to read"
        return ""

    return check


def _as_printed(text: str, scene: Scene) -> str:
    return "".join(span.text for span in parse_markup(text, (), scene.outline.sections["styles"]))


def _texts(scene: Scene) -> Iterator[tuple[Spot, Box]]:
    texts = (spot for spot in all_spots(scene.spots) if isinstance(spot.placed.element, e.Text))
    return ((spot, ink) for spot in texts for ink in inks([spot]))


def _words_on_pictures(scene: Scene) -> list[str]:
    spots = scene.spots_on(scene.item)
    pictures = inks(spot for spot in spots if isinstance(spot.placed.element, e.Image))
    texts = (spot for spot in spots if isinstance(spot.placed.element, e.Text))
    return [spot.placed.element.text for spot in texts if any(a.overlaps(b) for a in inks([spot]) for b in pictures)]


def _standing_out(scene: Scene) -> Counter[str]:
    """How many pixels of each text do, by its words."""
    counts: Counter[str] = Counter()
    if scene.drawn is None:
        return counts
    texts, face = list(_texts(scene)), scene.drawn.face
    bare = scene.proof.paint(scene.game, pixels.without(scene.drawn.tree, {spot.placed for spot, _ in texts}))
    with scene.proof.reading():
        contrast = ImageChops.difference(*(picture.convert("L") for picture in pixels.pictures_of([face, bare])))
    scale = pixels.per_millimetre(face)
    for spot, ink in texts:
        letters = contrast.crop((ink.x * scale, ink.y * scale, ink.right * scale, ink.bottom * scale))
        counts[spot.placed.element.text] += sum(letters.histogram()[_CONTRAST:])
    return counts
