"""Finding room for labels in what the pieces leave over."""

from collections.abc import Sequence
from functools import cached_property

from printgen.base.geometry import TOLERANCE, Box, Size
from printgen.base.memo import Memo
from printgen.paper.sheets.cut_marks import Span, free_spans
from printgen.paper.sheets.sheet import transposed

_SPACING = 0.2
# Between two notes in one strip.
_SEPARATION = 5.0


class Waste:
    """The room on a page around the `pieces` and the `marks`.

    Notes go along an area's edges or just under a piece. Each such strip is measured once, however many notes try it.
    """

    def __init__(self, page: Size, pieces: Sequence[Box], marks: Sequence[Box] = ()) -> None:
        self._page, self._pieces, self._marks = page, pieces, marks
        self._level = _Strips(page[0], pieces, marks)

    @cached_property
    def _upright(self) -> "_Strips":
        return _Strips(self._page[1], transposed(self._pieces), transposed(self._marks))

    def find_room(self, size: Size, area: Box, notes: Sequence[Box]) -> tuple[Box, int] | None:
        """A box of that size in the area that keeps clear of other notes, and its rotation. Level strips come first."""
        if box := self._level.find_room(size, area, notes):
            return box, 0
        if box := self._upright.find_room(size, area.transposed(), transposed(notes)):
            return box.transposed(), 270
        return None


def with_separation(box: Box, rotation: int) -> Box:
    if rotation:
        return with_separation(box.transposed(), 0).transposed()
    return Box(box.x - _SEPARATION, box.y, box.width + 2 * _SEPARATION, box.height).grown(1)


class _Strips:
    def __init__(self, page_width: float, pieces: Sequence[Box], marks: Sequence[Box]) -> None:
        self._page_width, self._pieces = page_width, pieces
        self._under_pieces = sorted({round(box.bottom + _SPACING, 2) for box in pieces}, reverse=True)
        self._between_pieces = Memo(self._find_between_pieces)
        self._taken_by_marks = Memo[Span, list[Span]](lambda strip: _blocked(*strip, marks))

    def find_room(self, size: Size, area: Box, notes: Sequence[Box]) -> Box | None:
        length, thickness = size
        left, right = area.x, area.right
        highest, lowest = area.y - TOLERANCE, area.bottom - thickness + TOLERANCE
        under_notes = [box.bottom + _SPACING for box in notes]
        for top in (area.bottom - thickness, area.y, *self._under_pieces, *under_notes):
            if not highest <= top <= lowest:
                continue
            strip = top, top + thickness
            for start, end in self._between_pieces[strip]:
                if end - start < length:
                    continue
                # Marks are many, so they are looked at only where the pieces leave a stretch that is long enough.
                blocked = self._taken_by_marks[strip] + _blocked(*strip, notes)
                for first, last in free_spans((max(start, left), min(end, right)), blocked):
                    if last - first >= length:
                        indent = min(_SEPARATION, (last - first - length) / 2)
                        return Box(first + indent, top, length, thickness)
        return None

    def _find_between_pieces(self, strip: Span) -> list[Span]:
        return free_spans((0, self._page_width), _blocked(*strip, self._pieces))


def _blocked(top: float, bottom: float, boxes: Sequence[Box]) -> list[Span]:
    """The stretches of a level strip that the boxes take."""
    top, bottom = top + TOLERANCE, bottom - TOLERANCE
    return [(x - _SPACING, x + width + _SPACING) for x, y, width, height in boxes if y < bottom and top < y + height]
