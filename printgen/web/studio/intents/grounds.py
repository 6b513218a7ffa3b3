"""What a new text will stand on, on every item, and so which colours it can be read in."""

from collections.abc import Hashable
from functools import cached_property
from itertools import accumulate

from PIL import Image

from printgen.base.geometry import Box
from printgen.paper.pdf.pixels import Shot, photograph
from printgen.spec import Item
from printgen.spec import elements as e
from printgen.web.studio import pixels
from printgen.web.studio.intents.frames import is_symbol
from printgen.web.studio.scene import Scene
from printgen.web.studio.spots import Spot, all_spots

_MOST_PAINTED = 12
_LONGEST_SIDE = 200
# Of 255: the darkest ground for black letters, and the lightest for white ones.
_FOR_BLACK, _FOR_WHITE = 105, 150
# The share of a box that may be otherwise, as where it takes in a border.
_STRAY = 0.08


class Grounds:
    def __init__(self, scene: Scene, is_in_stack: bool) -> None:
        """A stack's other contents make way for a text that joins them."""
        self._scene, self._is_in_stack = scene, is_in_stack

    def is_mixed(self, box: Box) -> bool:
        """Whether no one colour would do. Pictures that differ by item count, as the next may be anything."""
        pictures = (spot for _, spots in self._faces for spot in spots if isinstance(spot.placed.element, e.Image))
        for spot in pictures:
            shared = spot.bounds.shared_with(box)
            is_art = "src" in spot.placed.source.pending and spot.placed.columns and not is_symbol(spot)
            if is_art and shared and shared.width * shared.height > _STRAY * box.width * box.height:
                return True
        darkest, lightest = self._tones(box)
        return darkest < _FOR_BLACK and lightest > _FOR_WHITE

    def is_dark(self, box: Box) -> bool:
        darkest, lightest = self._tones(box)
        return darkest - _FOR_BLACK < _FOR_WHITE - lightest

    def _tones(self, box: Box) -> tuple[int, int]:
        tones = []
        for picture, scale in self._pictures:
            left, top = round(box.x * scale), round(box.y * scale)
            right = min(max(round(box.right * scale), left + 1), picture.width)
            bottom = min(max(round(box.bottom * scale), top + 1), picture.height)
            if max(left, 0) < right and max(top, 0) < bottom:
                counts = list(accumulate(picture.crop((max(left, 0), max(top, 0), right, bottom)).histogram()))
                tones += [sum(count < share * counts[-1] for count in counts) for share in (_STRAY, 1 - _STRAY)]
        return min(tones, default=255), max(tones, default=255)

    def _is_ground(self, spot: Spot) -> bool:
        makes_way = self._is_in_stack and spot.flows and not spot.children
        return not (makes_way or isinstance(spot.placed.element, e.Text))

    @cached_property
    def _faces(self) -> list[tuple[Item, list[Spot]]]:
        scene = self._scene
        faces = [(scene.item, list(all_spots(scene.spots))), *scene.survey] if scene.drawn else []
        return [(item, [s for s in spots if s.placed.is_shown and self._is_ground(s)]) for item, spots in faces]

    @cached_property
    def _pictures(self) -> list[tuple[Image.Image, float]]:
        """One of each set of colours, in greys, with its pixels per millimetre."""
        scene, found = self._scene, []
        unlike: dict[Hashable, Item] = {}
        for item, spots in self._faces:
            paints = (repr(getattr(spot.placed.element, key, None)) for spot in spots for key in ("fill", "color"))
            unlike.setdefault(frozenset(paints), item)
        for item in list(unlike.values())[:_MOST_PAINTED]:
            if drawn := scene.after(scene.proof, item=item.number).drawn:
                others = {spot.placed for spot in all_spots(drawn.spots) if not self._is_ground(spot)}
                scale = _LONGEST_SIDE / max(drawn.face.size)
                width, height = (max(round(side * scale), 1) for side in drawn.face.size)
                with scene.proof.reading():
                    face = scene.proof.paint(scene.game, pixels.without(drawn.tree, others))
                    (picture,) = photograph([Shot(face, face.trim, (width, height))])
                found.append((picture.convert("L"), scale))
        return found
