"""A book, the grid of its pages, and the strips that fill them."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from printgen.base.frozen import frozen
from printgen.base.geometry import Box, Size, Transform
from printgen.base.problems import Problem
from printgen.draw.faces.marks import Face, Mark
from printgen.draw.layout.phrases import Use
from printgen.draw.layout.tree import PlacedFace

GUTTER = 7.0
MARGIN = 14.0
_FOOTER = 6.0
# On smaller paper a page is laid out at this size and scaled down.
_SMALLEST_PAGE = (148.0, 210.0)
_NARROWEST_TWO_COLUMNS = 150.0
# The feed of a book in reading order, where another file holds the same pages for printing.
ON_SCREEN = "screen"


@frozen(eq=False)
class Strip:
    """A slice of content that no column break goes through. Its marks start from its top left."""

    height: float
    marks: tuple[Mark, ...] = ()
    space_before: float = 0.0
    keep_with_next: bool = False
    wide: bool = False
    # A picture may wait for the next page while text fills this one.
    floats: bool = False
    bookmark: str = ""
    # A table's heading, repeated if this row starts a column.
    heading: "Strip | None" = None
    # Of a heading that links can lead to.
    anchor: str = ""
    # The plain text of each paragraph or row that starts in it.
    texts: tuple[str, ...] = ()


PAGE_BREAK = Strip(0, wide=True)


@frozen
class Book:
    """One PDF. Its `feed` is that of a file of sheets, or ON_SCREEN."""

    pages: list[Face]
    # Titles with their pages, from 1.
    bookmarks: list[tuple[str, int]]
    feed: str
    # The wording's keys for how to cut, fold and staple it, each with the field `file`.
    steps: Sequence[str] = ()
    # Of what its pages show, apart from their feet, which name the version.
    fingerprint: str = ""
    # Each paragraph, heading and table row, as plain text.
    lines: Sequence[str] = ()

    @property
    def is_printed(self) -> bool:
        return self.feed != ON_SCREEN

    @property
    def sheets(self) -> int:
        if self.feed in ("long-edge", "short-edge"):
            return (len(self.pages) + 1) // 2
        return len(self.pages) if self.is_printed else 0


@dataclass(eq=False, repr=False)
class Books:
    """All of a game's, by the names of their files. A book whose text has errors is left out."""

    files: dict[str, Book] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    # In a translated game: what expressions and figures have printed.
    uses: list[Use] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    # By a book's name: its covers and backgrounds.
    grounds: dict[str, list[PlacedFace]] = field(default_factory=dict)


def feed_for(pages: Sequence[Face]) -> str:
    """For whole sheets in reading order, which turn about their left edge."""
    if len(pages) < 2:
        return "single"
    width, height = pages[0].size
    return "short-edge" if width > height else "long-edge"


@frozen
class PageGrid:
    """`body` is in the lengths in which strips are laid out, which `scale` takes to those of the `paper`."""

    paper: Size
    scale: float
    body: Box
    columns: int

    @classmethod
    def on(cls, paper: Size, margin: float, columns: int) -> "PageGrid":
        """For printgen's own pages. `margin` is the printer's."""
        inner = Box(0, 0, *paper).grown(-margin)
        scale = min(
            1.0,
            *(side / (least - 2 * MARGIN) for side, least in zip(inner.size, _SMALLEST_PAGE, strict=True)),
        )
        return cls.scaled(paper, scale, max(MARGIN * scale, margin), columns)

    @classmethod
    def scaled(cls, paper: Size, scale: float, margin: float, columns: int) -> "PageGrid":
        area = Box(0, 0, paper[0] / scale, paper[1] / scale).grown(-margin / scale)
        body = area._replace(height=area.height - _FOOTER)
        return cls(paper, scale, body, columns if body.width >= _NARROWEST_TWO_COLUMNS else 1)

    @property
    def column_width(self) -> float:
        return (self.body.width + GUTTER) / self.columns - GUTTER

    @property
    def printed_body(self) -> Box:
        return Transform.scale(self.scale, self.scale).box(self.body)

    @property
    def footer(self) -> Box:
        return Box(self.body.x, self.body.bottom + 2, self.body.width, _FOOTER - 2)
