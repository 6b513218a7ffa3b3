"""Shaped text, measured in ems."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from printgen.base.colors import Color
from printgen.base.geometry import Box, Point
from printgen.draw.art.pictures import Art
from printgen.draw.text.fonts import Font, Glyph

# Left, top, right and bottom.
Edges = tuple[float, float, float, float]


class Typeface(NamedTuple):
    """A font, with the bold or italic that has to be imitated because its family has none."""

    font: Font
    embolden: bool = False
    slant: bool = False

    @property
    def skew(self) -> float:
        """How far it leans to the right, for each unit of height."""
        return 0.2 if self.slant else 0


class Appearance(NamedTuple):
    """How some words differ from the rest of their text, apart from their font. Lengths are in the text's ems."""

    scale: float = 1.0
    # The scale that the line makes room for. Raised and lowered letters are smaller, yet don't change it.
    line_scale: float = 1.0
    rise: float = 0.0
    # None for the text's own.
    color: Color | None = None
    underline: bool = False
    strike: bool = False
    highlight: Color | None = None
    # 0 for the usual height, which never opens a line.
    icon_height: float = 0.0
    icon_color: Color | None = None
    # The colour is the meaning, as in a yellow square or a number on an icon, so low ink must keep it.
    keeps_color: bool = False

    @property
    def setting(self) -> tuple[float, float, float]:
        """What decides the size and place of its letters."""
        return self[:3]


PLAIN = Appearance()


@dataclass(eq=False, repr=False, slots=True)
class Run:
    """Glyphs of one typeface and direction, in the order drawn. Without glyphs it is a gap or an icon.

    `width` is in its own ems, which are the text's times its appearance's scale.
    """

    width: float
    fingerprint: str
    typeface: Typeface | None = None
    glyphs: Sequence[Glyph] = ()
    # From the Unicode bidi algorithm: odd runs right to left.
    level: int = 0
    icon: Art | None = None
    appearance: Appearance = PLAIN
    # For an icon that has no colour of its own.
    takes_text_color: bool = False
    # What is written on the icon.
    label: Sequence["Run"] = ()
    # For a swatch: what shows its colour in gray.
    hatched: "Run | None" = None
    _edges: Edges | None = field(default=None, init=False)

    @property
    def edges(self) -> Edges:
        """Of its glyphs, in ems from its origin. A space counts as a point."""
        if self._edges is None:
            assert self.typeface
            self._edges = _edges_of(self.glyphs, self.typeface.font)
        return self._edges


def _edges_of(glyphs: Sequence[Glyph], font: Font) -> Edges:
    corners: list[Point] = []
    pen = 0.0
    for glyph in glyphs:
        left, top, width, height = font.ink(glyph.id)
        x, y = pen + glyph.shift + left, top - glyph.rise
        corners += (x, y), (x + width, y + height)
        pen += glyph.advance
    box = Box.around(corners)
    return box.x, box.y, box.right, box.bottom


def gap(width: float, level: int = 0, appearance: Appearance = PLAIN) -> Run:
    """Empty room, `width` of the text's ems wide."""
    own_width = width / appearance.scale
    return Run(own_width, f"<{own_width:.4f}>", level=level, appearance=appearance)


@lru_cache(maxsize=1024)
def color_fingerprint(color: Color) -> str:
    return "#" + ",".join(f"{part:.4f}" for part in color)


def width_of(runs: Sequence[Run]) -> float:
    """In the text's ems."""
    width = 0.0
    for run in runs:
        width += run.width * run.appearance.scale
    return width


@dataclass(eq=False, repr=False, slots=True)
class Word:
    """What lies between two places where a line may break."""

    runs: list[Run]
    width: float
    # With the spaces after it, which don't count at the end of a line.
    spaced_runs: list[Run]
    spaced_width: float
    ends_line: bool = False
    # Shown if the line breaks here.
    hyphen: Run | None = None
    right_to_left: bool = False
    # As typed, with its spaces.
    text: str = ""
    # Whether it has no icon, no style, no hyphen to break at, and no letters that run right to left.
    is_plain: bool = True
    # The largest `line_scale` and `icon_height` among its runs, and whether either is unusual.
    line_scale: float = 1.0
    icon_height: float = 0.0
    changes_spacing: bool = False
    # Gives each way to hyphenate it, longest head first.
    divisions: Callable[[], Sequence[tuple["Word", "Word"]]] | None = None
    # Set on the bullet or empty word that opens a paragraph: how far the later lines are indented.
    hang: float | None = None
