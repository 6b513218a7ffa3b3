"""Where a grid of pieces runs on past the edge of its page."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from PIL import ImageChops, ImageFilter

from printgen.base.geometry import Box
from printgen.sources.pdf.cuts import SAME, WIDEST_BLEED, Guess, by_size, margin_around, step_between
from printgen.sources.pdf.reading import Cut
from printgen.sources.pdf.surveying import Survey

# Of a piece. One that loses no more to the page's edge is all there but for its border.
_MOST_LOST = 0.07
# Of a part's lines and edges, which may fall differently on the pixels.
_STRAY_SHARE = 0.1


def within_the_page(page: Survey, guess: Guess) -> Guess:
    """Pieces that the edge only grazes get their full size, and the stumps of empty ones are dropped."""
    inner = [cut for cut in guess.cuts if margin_around(cut.box, page.whole) > SAME]
    if not inner or len(inner) == len(guess.cuts):
        return guess
    usual = max(by_size(inner), key=len)
    parts = [part.grown(SAME) for part in stumps(page, [cut.box for cut in usual])]
    kept = (cut for cut in guess.cuts if cut in inner or not any(part.contains(cut.box) for part in parts))
    return guess._replace(cuts=tuple(_at_full_size(page, cut, usual[0].box) for cut in kept))


def stumps(page: Survey, boxes: Sequence[Box]) -> list[Box]:
    """What shows of the places one step past the grid, where it has nothing that the piece next to it lacks."""
    if len(boxes) < 4 or not page.pixels.inked or margin_around(page.pixels.inked, page.whole) > SAME:
        return []
    across = step_between([box.x for box in boxes], boxes[0].width)
    down = step_between([box.y for box in boxes], boxes[0].height)
    found = []
    for box, dx, dy in product(boxes, (-across, 0, across), (-down, 0, down)):
        slot = box.moved(dx, dy)
        part = slot.shared_with(page.whole)
        if not part or min(part.width / slot.width, part.height / slot.height) > 0.7:
            continue
        if not any(map(part.grown(-SAME).overlaps, boxes)) and _adds_nothing(page, part, part.moved(-dx, -dy)):
            found.append(part)
    return found


def _adds_nothing(page: Survey, part: Box, model: Box) -> bool:
    pixels = page.pixels
    own = pixels.detail().crop(pixels.edges(part))
    left, top, _, _ = pixels.edges(model)
    usual = pixels.detail().crop((left, top, left + own.width, top + own.height))
    extra = ImageChops.subtract(own, usual.filter(ImageFilter.BoxBlur(pixels.per_mm)).point([0] + [255] * 255))
    has_words = any(part.contains(word.box) for word in page.words)
    return not has_words and extra.histogram()[-1] <= _STRAY_SHARE * own.histogram()[-1]


def _at_full_size(page: Survey, cut: Cut, usual: Box) -> Cut:
    x, width = _full_span(cut.box.x, cut.box.width, usual.width, page.size[0])
    y, height = _full_span(cut.box.y, cut.box.height, usual.height, page.size[1])
    is_usual = max(abs(width - usual.width), abs(height - usual.height)) <= SAME
    return replace(cut, box=Box(x, y, width, height)) if is_usual and cut.shape == "rect" else cut


def _full_span(start: float, length: float, usual: float, room: float) -> tuple[float, float]:
    lost = usual - length
    if 0 < lost <= min(_MOST_LOST * usual, WIDEST_BLEED):
        if start <= SAME:
            return start - lost, usual
        if start + length >= room - SAME:
            return start, usual
    return start, length
