"""How a game's PDFs are to be cut and paired, as plain data that options and the studio can both correct.

Lengths are millimetres from a page's top left. Pages and cuts refer to each other by their places in their lists.
"""

from dataclasses import dataclass
from typing import Any, Literal

from pydantic import TypeAdapter, ValidationError

from printgen.base.geometry import Box, Size
from printgen.base.problems import Fault

Shape = Literal["rect", "circle", "hex", "path"]
# A `fold` page holds fronts on one half and their backs on the other. A `whole` one prints uncut.
Role = Literal["fronts", "backs", "fold", "whole", "off"]
# Backs are mirrored left to right, mirrored top to bottom, or lie in the same places as their fronts.
Flip = Literal["across", "down", "same"]
Topic = Literal["cuts", "backs"]
Turn = Literal[0, 90, 180, 270]
# A page, and one of its cuts.
Place = tuple[int, int]

# The width and height of a cut's box, in the units of its `path`.
PATH_VIEW = 100
FLIPS: tuple[Flip, ...] = ("across", "down", "same")
MIRRORINGS: tuple[Flip, ...] = ("across", "down")
TURNS: tuple[Turn, ...] = (0, 90, 180, 270)


@dataclass(frozen=True)
class Cut:
    """One side of one piece."""

    box: Box
    shape: Shape = "rect"
    # Of a rect's corners.
    radius: float = 0.0
    # SVG path data, as the outline lies on the page.
    path: str = ""
    # How far the art runs on past the cut.
    bleed: float = 0.0
    # The clockwise turn that stands it upright. None where nothing tells.
    turn: Turn | None = None
    is_on: bool = True
    # A back of its own, which overrules its page's.
    back: Place | None = None


@dataclass(frozen=True)
class Page:
    file: str
    # In that file, from 1.
    number: int
    size: Size
    role: Role = "off"
    # In reading order.
    cuts: tuple[Cut, ...] = ()
    # Such as "their cut marks".
    found_by: str = ""
    # The page that holds the backs of these fronts.
    back_page: int | None = None
    flip: Flip = "across"
    # A fold's fronts are on the right or at the bottom.
    is_swapped: bool = False
    # What prints uncut: the inked part of a `whole` page, or the rules beside the pieces of another.
    carried: Box | None = None
    # Rules may shrink to fit the paper. A board may not.
    may_shrink: bool = False
    # Somebody has said that these cuts are right, whatever they cross or leave out.
    is_confirmed: bool = False

    @property
    def has_fronts(self) -> bool:
        return self.role in ("fronts", "fold")

    @property
    def pieces(self) -> list[Cut]:
        return [cut for cut in self.cuts if cut.is_on]


@dataclass(frozen=True)
class Question:
    """What must be settled before anything prints. Meanwhile the pages hold the best guess."""

    topic: Topic
    pages: tuple[int, ...]
    # A sentence with `{pages}` in it.
    message: str
    # What to do on the command line, where options can settle it.
    advice: str = ""
    # The parts of its first page that it is about.
    spots: tuple[Box, ...] = ()
    # It follows from the reading as it stands, and is worked out again after each correction.
    is_a_check: bool = False
    # The `--size` that its advice names.
    size: Size | None = None


@dataclass(frozen=True)
class PdfReading:
    # In the order in which they are taken.
    pages: tuple[Page, ...]
    questions: tuple[Question, ...] = ()
    # Pieces of these proportions are scaled to this size.
    size: Size | None = None

    def as_json(self) -> Any:
        return TypeAdapter(PdfReading).dump_python(self, mode="json")

    @classmethod
    def from_json(cls, data: Any) -> "PdfReading":
        """Checks the types. `corrections.reviewed` checks the values against the pages."""
        try:
            return TypeAdapter(PdfReading).validate_python(data)
        except ValidationError as error:
            first = error.errors()[0]
            place = ".".join(map(str, first["loc"]))
            raise Fault(f"this isn't a reading of a PDF: {place}: {first['msg']}") from None
