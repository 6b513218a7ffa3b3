"""A face as what is painted on it, coat by coat, so that two versions of it can be compared without pixels."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from printgen.base.geometry import Box
from printgen.draw.layout.paint.painter import FacePainter
from printgen.draw.layout.paint.shapes import stroke_of
from printgen.draw.layout.place.image import PlacedArt
from printgen.draw.layout.preflight.letters import Lettering, TextBox
from printgen.draw.layout.preflight.surroundings import OPEN, Surroundings, area_of
from printgen.draw.layout.tree import AnyPlaced, PlacedFace, Subject
from printgen.spec import elements as e
from printgen.spec.icon_sets import ICON_PREFIX
from printgen.web.studio.clashes import LARGEST_ICON

# Of the face. A larger picture is a frame or a ground.
_LARGEST_FIGURE = 0.7
# Words or an icon that one element puts on a face more often are a pattern, of which any part may be lost.
_MOST_REPEATS = 12
_COLOR_KEYS = ("color", "fill", "stroke", "outline", "shadow", "highlight", "recolor")


@dataclass(eq=False)
class Coat:
    """An element that paints something itself."""

    placed: AnyPlaced
    around: Surroundings

    @property
    def is_text(self) -> bool:
        return isinstance(self.placed.element, e.Text)

    @cached_property
    def lettering(self) -> Lettering:
        return Lettering(self.placed, TextBox(self.placed, self.around))

    @cached_property
    def says(self) -> str:
        """A text's words or an icon's name. Blank for anything else, and for what isn't meant to be seen."""
        element = self.placed.element
        if not self.around.opacity * element.opacity:
            return ""
        if self.is_text:
            return str(element.text).strip()
        if not isinstance(self.placed.content, PlacedArt):
            return ""
        width, height = self.placed.frame.trim.size
        is_small = element.src.startswith(ICON_PREFIX) or max(self.bounds.size) <= LARGEST_ICON
        return element.src if is_small and self.area < _LARGEST_FIGURE * width * height else ""

    @cached_property
    def bounds(self) -> Box:
        """On the face."""
        placed = self.placed
        if self.is_text:
            return self.lettering.ink_bounds
        if isinstance(placed.content, PlacedArt):
            return placed.frame.to_face.box(placed.content.window)
        if isinstance(placed.element, e.Fill):
            return Box(0, 0, *placed.frame.trim.size)
        if isinstance(placed.element, e.Stroked):
            drawn = area_of(placed.content, placed.frame.to_face).bounds
            stroke = stroke_of(placed.element, placed.frame.box)
            return drawn.grown(stroke.width * placed.frame.to_face.magnification / 2) if stroke else drawn
        return placed.bounds

    @property
    def area(self) -> float:
        return self.bounds.width * self.bounds.height

    @cached_property
    def paint(self) -> Hashable:
        """Its colours or its picture, whatever its words, its size and its place."""
        element, content = self.placed.element, self.placed.content
        colors = repr([getattr(element, key, None) for key in _COLOR_KEYS])
        picture = content.art.digest if isinstance(content, PlacedArt) else ""
        return element.type, colors, picture, self.around.opacity * element.opacity

    @cached_property
    def look(self) -> Hashable:
        """Two with the same look paint the same, in the same place."""
        frame = self.placed.frame
        alone = PlacedFace(Subject(""), frame.trim, (replace(self.placed, children=()),))
        clips = tuple(clip.bounds for clip in self.around.clips)
        return FacePainter("color").face(alone).fingerprint, frame.to_face, self.around.opacity, clips


class Coats:
    """Items share many of their elements, so each coat is worked out once."""

    def __init__(self) -> None:
        self._known: dict[tuple[AnyPlaced, Surroundings], Coat] = {}

    def on(self, tree: PlacedFace) -> list[Coat]:
        """In the order of painting."""
        return list(self._of(tree.children, OPEN))

    def _of(self, nodes: Sequence[AnyPlaced], around: Surroundings) -> Iterator[Coat]:
        for placed in nodes:
            if placed.is_shown and placed.content is None:
                yield from self._of(placed.children, around.inside(placed))
            elif placed.is_shown and placed.content:
                yield self._known.setdefault((placed, around), Coat(placed, around))


# What an element is known by after an edit, which may have changed its address. The surest comes first.
_LIKENESSES: Sequence[Callable[[Coat], Hashable]] = (
    lambda coat: (coat.says, coat.bounds, coat.paint),
    lambda coat: (coat.says, coat.bounds),
    lambda coat: (coat.says, coat.paint),
    lambda coat: coat.says,
    lambda coat: str(coat.placed.written.get("text" if coat.is_text else "src")),
    lambda coat: coat.placed.bounds,
)


def lasting_signs(before: Sequence[Coat], after: Sequence[Coat]) -> Iterator[tuple[Coat, Coat]]:
    """Each text and icon that is on both versions of a face, as it was and as it is."""
    olds, news = _signs(before), _signs(after)
    for likeness in _LIKENESSES:
        waiting: dict[Hashable, list[Coat]] = {}
        for old in reversed(olds):
            waiting.setdefault((old.is_text, likeness(old)), []).append(old)
        unmatched = []
        for new in news:
            if alike := waiting.get((new.is_text, likeness(new))):
                yield alike.pop(), new
            else:
                unmatched.append(new)
        olds, news = [old for alike in waiting.values() for old in reversed(alike)], unmatched


def _signs(coats: Sequence[Coat]) -> list[Coat]:
    repeats = Counter((coat.placed.source, coat.says) for coat in coats)
    return [coat for coat in coats if coat.says and repeats[coat.placed.source, coat.says] <= _MOST_REPEATS]
