"""Cut marks. They lie only on lines to be cut, and never cross a piece."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from printgen.base.geometry import Box, Segment

Span = tuple[float, float]

# The styles of mark that a person cuts by.
BY_HAND = ("corners", "edges", "lines")
_ARM = 2.0
# An arm that points away from every piece runs this far past the bleed, and at least past any free bleed.
_OUTER_ARM = 3.5
_LEAST_OUTER_ARM = 4.5
_EDGE_TICK = 12.0
_CLEARANCE = 0.3
# A mark of which less than this prints is easily missed.
_LEAST_PRINTED = 1.0
# From a cut to a line beside it, so that neither the line nor its white edge touches the piece.
_BESIDE = 0.4
_SAME_LINE = 0.005
_PAPER_EDGE = 1.05
# Arms that point at each other across a gutter leave this much between them, so that two cuts never look like one.
_BETWEEN_ARMS = 2.0
_SHORTEST_ARM = 1.0


class Cutting(NamedTuple):
    """What lies on one side of a sheet. `printable` is the part of `page` inside the margins."""

    page: Box
    printable: Box
    pieces: tuple[Box, ...]
    # The parts of boards, whose edges end up in the middle of the picture and so take no marks.
    board_parts: tuple[Box, ...] = ()
    # What has an outline of its own, and only needs keeping out of.
    obstacles: tuple[Box, ...] = ()
    bleed: float = 0.0

    def is_waste(self, area: Box) -> bool:
        return not any(box.overlaps(area) for box in self.pieces + self.board_parts + self.obstacles)

    def transposed(self) -> "Cutting":
        pieces, parts, obstacles = (tuple(map(Box.transposed, boxes)) for boxes in self[2:5])
        return Cutting(self.page.transposed(), self.printable.transposed(), pieces, parts, obstacles, self.bleed)


class _Cut(NamedTuple):
    """An upright line. `edges` are the pieces' sides on it, and `free` its stretches that cross no piece."""

    x: float
    edges: list[Span]
    free: list[Span]
    # The sides of board parts that lie on it.
    seams: list[Span]
    # From the top of the highest piece to the bottom of the lowest.
    used: Span


def cut_marks(cutting: Cutting, style: str) -> list[Segment]:
    """Crosses take the place of `edges` ticks on a sheet where some tick couldn't do its job."""
    if style not in BY_HAND or not (cutting.pieces or cutting.board_parts):
        return []
    turned = cutting.transposed()
    upright, level = _cuts(cutting), _cuts(turned)
    if style == "edges" and not (_can_be_ticked(upright, cutting) and _can_be_ticked(level, turned)):
        style = "corners"
    segments = _upright_marks(upright, cutting, style)
    segments += [(start[::-1], end[::-1]) for start, end in _upright_marks(level, turned, style)]
    return segments


def _cuts(cutting: Cutting) -> list[_Cut]:
    edges = _sides_by_line(cutting.pieces + cutting.board_parts)
    seams = _sides_by_line(cutting.board_parts)
    everything = cutting.pieces + cutting.board_parts + cutting.obstacles
    used = min(box.y for box in everything), max(box.bottom for box in everything)
    # The paper's own edge needs no cutting.
    lines = [x for x in sorted(edges) if cutting.page.x + _PAPER_EDGE < x < cutting.page.right - _PAPER_EDGE]
    crossed: list[list[Span]] = [[] for _ in lines]
    for x, y, width, height in everything:
        for index in range(bisect_right(lines, x + _SAME_LINE), bisect_left(lines, x + width - _SAME_LINE)):
            crossed[index].append((y, y + height))
    whole = cutting.page.y, cutting.page.bottom
    cuts = []
    for x, blocked in zip(lines, crossed, strict=True):
        cuts.append(_Cut(x, edges[x], free_spans(whole, blocked), seams.get(x, []), used))
    return cuts


def _sides_by_line(boxes: Sequence[Box]) -> dict[float, list[Span]]:
    sides: dict[float, list[Span]] = {}
    for x, y, width, height in boxes:
        span = y, y + height
        sides.setdefault(round(x, 4), []).append(span)
        sides.setdefault(round(x + width, 4), []).append(span)
    return sides


def _can_be_ticked(cuts: list[_Cut], cutting: Cutting) -> bool:
    """Both ticks of every cut must print, and the cut between them must not go through some other piece."""
    whole = cutting.page.y, cutting.page.bottom
    if any(cut.free != [whole] for cut in cuts):
        return False
    return all(_prints(tick, cutting) for cut in cuts[:1] for tick in _ticks(cut, cutting))


def _prints(span: Span, cutting: Cutting) -> bool:
    return min(span[1], cutting.printable.bottom) - max(span[0], cutting.printable.y) >= _LEAST_PRINTED


def _ticks(cut: _Cut, cutting: Cutting) -> list[Span]:
    """From the paper's edge to well inside the margin, or else to just short of the pieces."""
    page, printable = cutting.page, cutting.printable
    top = max(page.y + _EDGE_TICK, printable.y + _OUTER_ARM)
    bottom = min(page.bottom - _EDGE_TICK, printable.bottom - _OUTER_ARM)
    return [(page.y, min(top, cut.used[0] - _CLEARANCE)), (max(bottom, cut.used[1] + _CLEARANCE), page.bottom)]


def _upright_marks(cuts: list[_Cut], cutting: Cutting, style: str) -> list[Segment]:
    segments: list[Segment] = []
    for cut in cuts:
        if style == "edges":
            spans = _ticks(cut, cutting)
        elif style == "lines":
            spans = _whole_lines(cut)
        else:
            spans = _arms(cut, cutting.bleed)
        if cut.seams:
            blocked = [(start - _CLEARANCE, end + _CLEARANCE) for start, end in cut.seams]
            spans = [part for span in spans for part in free_spans(span, blocked)]
            segments += _beside_board_parts(cut, spans, cutting)
        segments += [((cut.x, start), (cut.x, end)) for start, end in spans]
    return segments


def _whole_lines(cut: _Cut) -> list[Span]:
    starts = [start for start, _ in cut.edges]
    return [(top, bottom) for top, bottom in cut.free if any(top - _SAME_LINE <= start < bottom for start in starts)]


def _arms(cut: _Cut, bleed: float) -> list[Span]:
    """The upright halves of the crosses at the pieces' corners."""
    outer = max(_OUTER_ARM + bleed, _LEAST_OUTER_ARM)
    arms: list[Span] = []
    for top, bottom in cut.free:
        edges = [edge for edge in cut.edges if top - _SAME_LINE <= edge[0] < bottom]
        for start, end in edges:
            # No piece's side is as short as an arm.
            arms += (start, start + _ARM), (end - _ARM, end)
        for start, end in free_spans((top, bottom), edges) if edges else ():
            arm = _arm_across(end - start)
            if start > top:
                length = outer if start > cut.used[1] - _SAME_LINE else arm
                arms.append((start, min(start + length, end)))
            if end < bottom:
                length = outer if end < cut.used[0] + _SAME_LINE else arm
                arms.append((max(end - length, start), end))
    return merged_spans(arms)


def _arm_across(gutter: float) -> float:
    arm = min(_ARM, (gutter - _BETWEEN_ARMS) / 2)
    return arm if arm > _SHORTEST_ARM - _SAME_LINE else 0.0


def _beside_board_parts(cut: _Cut, marks: list[Span], cutting: Cutting) -> list[Segment]:
    """Where the marks past a part's ends wouldn't print, short lines hug its edge from the outside."""
    if sum(_prints(span, cutting) for span in marks) >= 2:
        return []
    segments: list[Segment] = []
    for part in cutting.board_parts:
        for side, x in ((part.x, part.x - _BESIDE), (part.right, part.right + _BESIDE)):
            if abs(side - cut.x) < _SAME_LINE:
                ends = (part.y, part.y + _EDGE_TICK), (part.bottom - _EDGE_TICK, part.bottom)
                lines = (((x, top), (x, bottom)) for top, bottom in ends)
                segments += [line for line in lines if cutting.is_waste(Box.around(line))]
    return segments


def merged_spans(spans: Iterable[Span]) -> list[Span]:
    merged: list[Span] = []
    for start, end in sorted(spans):
        if not merged or start > merged[-1][1] + _SAME_LINE:
            merged.append((start, end))
        elif end > merged[-1][1]:
            merged[-1] = merged[-1][0], end
    return merged


def free_spans(whole: Span, blocked: Iterable[Span]) -> list[Span]:
    """What is left of `whole` between the blocked spans."""
    free = []
    reached, last = whole
    for start, end in sorted(blocked):
        if start >= last:
            break
        if start - reached > _SAME_LINE:
            free.append((reached, start))
        if end > reached:
            reached = end
    if last - reached > _SAME_LINE:
        free.append((reached, last))
    return free
