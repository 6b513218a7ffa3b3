"""Cut marks. They lie only on lines to be cut, and never cross a piece."""

from collections.abc import Iterable, Iterator, Sequence

from printgen.geometry import Box, Segment

Span = tuple[float, float]

_ARM = 2.0
_OUTER_ARM = 3.5
_EDGE_TICK = 12.0
_CLEARANCE = 0.5
_SAME_LINE = 0.005


def cut_marks(boxes: Sequence[Box], obstacles: Sequence[Box], page: Box, style: str, bleed: float) -> list[Segment]:
    """Marks for `boxes`, which also keep out of `obstacles`."""
    if style == "none" or not boxes:
        return []
    upright = _upright_marks(boxes, obstacles, page, style, bleed)
    flipped = [box.transposed() for box in boxes], [box.transposed() for box in obstacles]
    level = _upright_marks(*flipped, page.transposed(), style, bleed)
    return [*(((x, a), (x, b)) for x, (a, b) in upright), *(((a, y), (b, y)) for y, (a, b) in level)]


def _upright_marks(
    boxes: Sequence[Box], obstacles: Sequence[Box], page: Box, style: str, bleed: float
) -> Iterator[tuple[float, Span]]:
    edges: dict[float, list[Span]] = {}
    for box in boxes:
        for x in (box.x, box.right):
            edges.setdefault(round(x, 4), []).append((box.y, box.bottom))
    everything = [*boxes, *obstacles]
    top, bottom = min(box.y for box in everything), max(box.bottom for box in everything)
    for x, spans in sorted(edges.items()):
        blocked = [(box.y, box.bottom) for box in everything if box.x + _SAME_LINE < x < box.right - _SAME_LINE]
        stretches = free_spans((page.y, page.bottom), blocked)
        ticks = [
            (page.y, min(page.y + _EDGE_TICK, top - bleed - _CLEARANCE)),
            (max(page.bottom - _EDGE_TICK, bottom + bleed + _CLEARANCE), page.bottom),
        ]
        if style == "lines":
            marks = [(a, b) for a, b in stretches if any(a - _SAME_LINE <= start < b for start, _ in spans)]
        elif style == "edges" and not blocked and all(b - a > _CLEARANCE for a, b in ticks):
            marks = ticks
        else:
            # Also for `edges`, where a cut from edge to edge would go through some other piece.
            marks = _crosses(spans, stretches, top, bottom, bleed)
        yield from ((x, mark) for mark in marks)


def _crosses(spans: list[Span], stretches: list[Span], top: float, bottom: float, bleed: float) -> list[Span]:
    arms = []
    for y in {y for span in spans for y in span}:
        above, below = (_OUTER_ARM + bleed if abs(y - end) < _SAME_LINE else _ARM for end in (top, bottom))
        arms += [(max(y - above, a), min(y + below, b)) for a, b in stretches if a - _SAME_LINE <= y <= b + _SAME_LINE]
    return _merged(arms)


def _merged(spans: Iterable[Span]) -> list[Span]:
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and start <= merged[-1][1] + _SAME_LINE:
            merged[-1] = merged[-1][0], max(end, merged[-1][1])
        else:
            merged.append((start, end))
    return merged


def free_spans(whole: Span, blocked: Iterable[Span]) -> list[Span]:
    ends = [whole[0], *(end for span in _merged(blocked) for end in span), whole[1]]
    spans = ((max(start, whole[0]), min(end, whole[1])) for start, end in zip(ends[::2], ends[1::2], strict=True))
    return [(start, end) for start, end in spans if end - start > _SAME_LINE]
