"""Where a text's letters lie on the face. Finding each one is slow, so its box and its lines are tried first."""

from bisect import bisect_left, bisect_right
from collections.abc import Hashable, Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple

from printgen.base.colors import Color
from printgen.base.geometry import Box, Point, Transform
from printgen.base.memo import lazy
from printgen.draw.layout.preflight.layers import CLEAR, Layer
from printgen.draw.layout.preflight.surroundings import FAINT, Surroundings
from printgen.draw.layout.tree import Placed
from printgen.draw.text.blocks import Line, TextBlock
from printgen.draw.text.outlines import glyph_ink, ink_bounds, placed_glyphs
from printgen.draw.text.runs import Appearance
from printgen.spec import elements as e

# The share of a letter's width and height that each side can lose unnoticed. Few letters fill their box's corners.
_RIM = 0.15
# In millimetres, which is 60 pt.
_HUGE = 21
_paints = attrgetter("color", "outline", "outline_width", "shadow", "opacity")


class Letter(NamedTuple):
    text: str
    # The middle of its box and the corners of its core, on the face.
    points: tuple[Point, ...]
    # None where something of its own sets it off from the ground.
    color: Color | None


class TextBox(Layer):
    """A text's place and colours, which the texts of a deck mostly share. Only its first one is its `placed`."""

    def __init__(self, placed: Placed[e.Text, TextBlock], around: Surroundings) -> None:
        super().__init__(placed, placed.bounds, around)
        element = placed.element
        colors = (element.color, *(appearance.color for appearance in placed.content.appearances))
        self.colors = [color for color in colors if color]
        outline = element.outline if element.outline_width else None
        self.edge_colors = [color for color in (outline, element.shadow) if color]
        strongest = max((color.a for color in (element.color, outline) if color), default=0)
        self.is_checked = placed.frame.preflight and self.opacity * strongest >= FAINT

    @staticmethod
    def key(placed: Placed[e.Text, TextBlock], around: Surroundings) -> Hashable:
        """All that one is made from."""
        return placed.frame, around, _paints(placed.element), *placed.content.appearances


class Lettering(Layer):
    """A text with its words. As a ground, it is of unknown colour: a number may stand on a large sign."""

    def __init__(self, placed: Placed[e.Text, TextBlock], box: TextBox) -> None:
        self.placed = placed
        self.likeness = self.box = box
        self.around, self.bounds, self.edges = box.around, box.bounds, box.edges
        self._block: TextBlock = placed.content
        self._to_face: Transform = placed.frame.to_face

    @property
    def size(self) -> float:
        """Of its type, in millimetres on the face."""
        return self._block.size * self._to_face.magnification

    @property
    def is_pattern(self) -> bool:
        """The same words over and over, as on a card's back, where any one of them may be lost."""
        return self.around.is_repeated and not self.placed.source.names

    @property
    def is_ornament(self) -> bool:
        """Whether it may well be meant to lie half hidden, or tone on tone."""
        return self.is_pattern or self.size >= _HUGE

    def color_at(self, point: Point) -> Color | None:
        return None if any(line.contains(Box(*point, 0, 0)) for line in self.lines) else CLEAR

    @lazy
    def lines(self) -> list[Box]:
        return [self.bounds] if self._block.bend else line_boxes(self.placed)

    @lazy
    def ink_bounds(self) -> Box:
        """On the face, close around its letters."""
        bounds = ink_bounds(self._block)
        return self._to_face.box(bounds) if bounds else self.bounds

    @lazy
    def letters(self) -> list[Letter]:
        """Icons among them."""
        bend, letters = self._block.bend, []
        for icon in self._block.icons:
            to_face = bend.at(*icon.box.center).then(self._to_face) if bend else self._to_face
            letters.append(Letter("", _points(icon.box, to_face), None))
        for lines, size, _, is_label in self._block.stretches:
            for word in _words(lines, size):
                color = None if is_label else self._color_of(word.runs[0].appearance)
                for typeface, glyph, place in placed_glyphs([word], size, bend):
                    ink = glyph_ink(typeface, glyph, size)
                    if ink.width:
                        letters.append(Letter(glyph.text, _points(ink, place.then(self._to_face)), color))
        return letters

    def letters_level_with(self, layer: Layer) -> list[Letter]:
        """Those whose middles lie between its top and its bottom."""
        _, top, _, bottom = layer.edges
        letters = self._from_the_top
        return letters[bisect_left(letters, top, key=_height) : bisect_right(letters, bottom, key=_height)]

    @lazy
    def _from_the_top(self) -> list[Letter]:
        return sorted(self.letters, key=_height)

    def _color_of(self, appearance: Appearance) -> Color | None:
        color: Color | None = appearance.color or self.placed.element.color
        if appearance.highlight or appearance.keeps_color or (color and color.a < FAINT):
            return None
        return color


def line_boxes(text: Placed[e.Text, TextBlock]) -> list[Box]:
    """On the face, around each line and icon of a straight text."""
    boxes = [icon.box for icon in text.content.icons]
    for lines, size, *_ in text.content.stretches:
        for x, baseline, runs in lines:
            boxes.append(Box(x, baseline - size, size * sum([run.width for run in runs]), 1.25 * size))
    return list(map(text.frame.to_face.box, boxes))


def _height(letter: Letter) -> float:
    return letter.points[0][1]


def _words(lines: Sequence[Line], size: float) -> Iterator[Line]:
    for x, baseline, runs in lines:
        for run in runs:
            yield Line(x, baseline, [run])
            x += run.width * size


def _points(box: Box, to_face: Transform) -> tuple[Point, ...]:
    core = box.centered((box.width * (1 - 2 * _RIM), box.height * (1 - 2 * _RIM)))
    return tuple(map(to_face.point, (core.center, *core.corners)))
