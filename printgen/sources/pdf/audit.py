"""Whether cuts account for their page: they cross no text or picture, and leave out nothing like a piece."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

from PIL import ImageDraw, ImageFilter

from printgen.base.geometry import Box, Point, Size
from printgen.sources.pdf import outlines
from printgen.sources.pdf.cuts import (
    BY_EDGES,
    BY_FRAMES,
    BY_HAND,
    BY_PAGE,
    BY_PICTURES,
    BY_TRIM_BOX,
    SAME,
    WIDEST_BLEED,
    Guess,
    area_of,
    around,
    by_size,
    gap_between,
    is_at,
    is_same_piece,
    is_same_size,
    step_between,
)
from printgen.sources.pdf.drawing import SMALLEST_PIECE, Line, Word
from printgen.sources.pdf.page_edges import stumps
from printgen.sources.pdf.pixels import blobs, edges_of
from printgen.sources.pdf.reading import Cut
from printgen.sources.pdf.surveying import Survey

CROSSES_TEXT = "the cuts go through text on {pages}"
CROSSES_ART = "the cuts go through a picture, a frame or a line on {pages}"
LEAVES_ART = "the cuts leave out something that looks like a piece on {pages}"
LEAVES_TEXT = "the cuts leave out text that may belong to pieces on {pages}"
ONLY_PARTS = "the shapes on {pages} look like parts of pieces, with nothing to show where the pieces end"

# A word that reaches this far over a cut on both sides would be sliced.
_SLICED = 0.4
# Larger letters are art, which may run off a card on purpose.
_TALLEST_TEXT = 9.0
# Beside a frame lie the outer half of its line, and perhaps a shadow.
_SURROUND = 2.0
# Of a piece. A smaller panel may be a badge that runs off its edge.
_LARGE_SHARE = 0.4
# Anything with both sides as long is like a piece, however large the others are.
_LIKE_A_PIECE = 25.0
# Clear of a card's own frame and its rounded corners.
_FRAME_WIDTH = 2.5
# Of a piece. Frames that were drawn by eye differ by as much.
_BY_EYE = 0.03
_LINES_OF_RULERS, _MARKS_OF_A_PIECE = 120, 12
# More than a small square in each corner of the sheet has.
_FEWEST_STEPS = 20


class Sorted(NamedTuple):
    """A page's words, by where they lie."""

    inside: list[list[Word]]
    loose: list[Word]
    sliced: list[Word]

    @property
    def loose_count(self) -> float:
        return word_count(self.loose)


class Audit(NamedTuple):
    # One of the sentences above, or nothing if the cuts account for the page.
    fault: str
    spots: list[Box]
    # Small marks outside the cuts, such as a logo, which only other pages can explain.
    strays: list[Box]


def audit(page: Survey, guess: Guess) -> Audit:
    words = sorted_words(page, guess.cuts)
    if guess.found_by in (BY_TRIM_BOX, BY_PAGE):
        return Audit("", [], [])
    is_drawn = guess.found_by in (BY_FRAMES, BY_PICTURES, BY_EDGES)
    if not is_drawn and (crossed := _crossed_panels(page, guess.boxes) or _crossed_lines(page, guess.boxes)):
        return Audit(CROSSES_ART, crossed, [])
    smallest = min(min(box.size) for box in guess.boxes)
    leftovers = _leftovers(page, guess)
    large = [box for box in leftovers if min(box.size) >= min(_LIKE_A_PIECE, 0.6 * smallest)]
    large += _lost_slots(page, guess, words) + _lost_panels(page, guess) + _lost_frames(page, guess)
    large += _line_art(page, guess) or _stepped_outline(page, guess)
    if large:
        return Audit(LEAVES_ART, large, [])
    if parts := _joined(guess) or (is_drawn and (_captions(guess, words.loose) or _halves(guess))):
        return Audit(ONLY_PARTS, parts, [])
    sliced = [word.box for word in words.sliced if min(word.box.size) < _TALLEST_TEXT or not guess.is_exact]
    return Audit(CROSSES_TEXT if sliced else "", sliced, leftovers)


def holding_several(page: Survey, guess: Guess, sizes: Sequence[Size]) -> list[Box]:
    """Cuts with no shape of their own, much of which is taken up by shapes of the sizes that pieces have."""
    if guess.is_exact or guess.found_by == BY_PAGE:
        return []
    if guess.found_by == BY_EDGES:
        return [box for box in guess.boxes if any(_is_a_row_of(size, box.size) for size in sizes)]
    shapes = {panel.box for panel in page.panels if panel.kind != "blank"}
    pieces = [shape for shape in shapes if any(is_same_piece(shape.size, size, _SURROUND) for size in sizes)]
    holders = []
    for box in guess.boxes:
        small = [
            piece for piece in pieces if 2 * area_of(piece) <= area_of(box) and box.contains(piece.grown(-WIDEST_BLEED))
        ]
        is_taken_up = len(small) > 1 and sum(map(area_of, small)) >= _LARGE_SHARE * area_of(box)
        if is_taken_up and not any(is_at(shape, box, _SURROUND) for shape in shapes):
            holders.append(box)
    return holders


def _is_a_row_of(piece: Size, row: Size) -> bool:
    """Pixels can't part pieces that touch."""
    for along in (0, 1):
        count = round(row[along] / piece[along])
        spare = row[along] - count * piece[along]
        if count > 1 and abs(row[1 - along] - piece[1 - along]) < _SURROUND and -_SURROUND < spare < WIDEST_BLEED:
            return True
    return False


def sorted_words(page: Survey, cuts: Sequence[Cut]) -> Sorted:
    return _sorted_words(page, tuple(Cut(cut.box, cut.shape, path=cut.path) for cut in cuts))


def word_count(words: Sequence[Word]) -> float:
    """By their letters, as some scripts have no spaces and some headings have one after each letter."""
    return sum(len(word.text) for word in words) / 5


def is_empty(page: Survey, cut: Cut) -> bool:
    inset = min(_FRAME_WIDTH + cut.radius / 3, min(cut.box.size) / 4)
    if cut.shape != "rect":
        inset = min(cut.box.size) / 4
    return not page.pixels.has_ink(cut.box.grown(-inset))


@lru_cache(maxsize=8)
def _sorted_words(page: Survey, cuts: tuple[Cut, ...]) -> Sorted:
    found = Sorted([[] for _ in cuts], [], [])
    edges = [(cut.box.x, cut.box.y, cut.box.right, cut.box.bottom) for cut in cuts]
    for word in page.words:
        x, y, width, height = word.box
        is_loose = True
        for index, (left, top, right, bottom) in enumerate(edges):
            if x > right or y > bottom or x + width < left or y + height < top:
                continue
            cut = cuts[index]
            is_within = left <= x and top <= y and x + width <= right and y + height <= bottom
            if (is_within and cut.shape == "rect") or outlines.distance(cut, word.box.center) <= 0:
                found.inside[index].append(word)
                is_loose = False
            if not is_within and cut.shape == "rect" and _is_sliced(page, word.box, cut.box):
                found.sliced.append(word)
        if is_loose:
            found.loose.append(word)
    return found


def _is_sliced(page: Survey, word: Box, cut: Box) -> bool:
    """Only if it shows on both sides: text may be hidden under the next card, or be white on white."""
    inside = word.shared_with(cut.grown(-_SLICED))
    outer = cut.grown(_SLICED)
    if not inside or outer.contains(word):
        return False
    beyond = (
        word._replace(width=outer.x - word.x),
        word._replace(height=outer.y - word.y),
        Box(outer.right, word.y, word.right - outer.right, word.height),
        Box(word.x, outer.bottom, word.width, word.bottom - outer.bottom),
    )
    shows_outside = any(page.pixels.detail_in(part) for part in beyond if min(part.size) > 0)
    return shows_outside and page.pixels.detail_in(inside) > 0


def _crossed_panels(page: Survey, boxes: Sequence[Box]) -> list[Box]:
    """Lines that are drawn on cards can look like cut marks, but cutting by them goes through the cards."""
    least_area = _LARGE_SHARE * min(map(area_of, boxes))
    cores = [box.grown(-min(WIDEST_BLEED, min(box.size) / 3)) for box in boxes]
    crossed = []
    for panel in page.panels:
        if panel.kind == "blank" or area_of(panel.box) < least_area:
            continue
        touched = [box for box, core in zip(boxes, cores, strict=True) if panel.box.overlaps(core)]
        is_ground = len(touched) == len(boxes) and panel.box.grown(WIDEST_BLEED).contains(around(boxes))
        is_ground |= len(touched) > 1 and panel.kind != "frame" and all(map(panel.box.grown(SAME).contains, touched))
        if not is_ground and any(not box.grown(WIDEST_BLEED + SAME).contains(panel.box) for box in touched):
            crossed.append(panel.box)
    return crossed


def _crossed_lines(page: Survey, boxes: Sequence[Box]) -> list[Box]:
    """Lines that run from the middle of a piece to well past its edge, and so would cut it somewhere else."""
    crossed = []
    for line in (line.box for line in page.lines if line.end - line.start > 2 * WIDEST_BLEED):
        for box in boxes:
            core = box.grown(-min(box.size) / 4)
            if core.overlaps(line.grown(0.01)) and not box.grown(WIDEST_BLEED).contains(line):
                inside = line.grown(0.7).shared_with(core)
                # It may lie hidden under the pieces.
                if inside and page.pixels.detail_in(inside) > 0.2:
                    crossed.append(line)
    return crossed


def _leftovers(page: Survey, guess: Guess) -> list[Box]:
    """What remains of the page without the pieces, the words, the marks and the ground."""
    pixels = page.pixels
    grounds = [panel for panel in page.panels if any(map(panel.box.grown(SAME).contains, guess.boxes))]
    is_on_paint = any(
        panel.is_filled and panel.kind in ("fill", "frame") and sum(map(panel.box.contains, guess.boxes)) > 1
        for panel in grounds
    )
    detail = (pixels.detail() if is_on_paint else pixels.ink()).copy()
    draw = ImageDraw.Draw(detail)
    surround = WIDEST_BLEED if guess.is_exact else _SURROUND
    for cut in guess.cuts:
        draw.rectangle(pixels.edges(cut.box.grown(max(surround, cut.bleed + 1))), fill=0)
    for word in sorted_words(page, guess.cuts).loose:
        draw.rectangle(pixels.edges(word.box.grown(0.7 + min(word.box.size) / 2)), fill=0)
    for line in page.lines:
        if not line.is_edge and _could_be_mark(line, page, guess):
            draw.rectangle(pixels.edges(line.box.grown(1.1)), fill=0)
    if not detail.getbbox():
        return []
    for stump in stumps(page, [cut.box for cut in guess.commonest]):
        draw.rectangle(pixels.edges(stump.grown(_SURROUND)), fill=0)
    for panel in grounds:
        reach = 1 + panel.border / 2
        width = round((2 * reach + panel.cut.radius / 2) * pixels.per_mm) + 1
        draw.rectangle(pixels.edges(panel.box.grown(reach)), outline=0, width=width)
    step = max(round(pixels.per_mm / 2), 1)
    joined = detail.reduce(step).point([0] + [255] * 255).filter(ImageFilter.BoxBlur(1))
    boxes = []
    for blob in blobs(joined):
        left, top, right, bottom = (edge * step for edge in edges_of(blob))
        boxes.append(pixels.box((left + step, top + step, right - step, bottom - step)))
    marks = _corner_marks(boxes, page)
    return [box for box in boxes if min(box.size) >= SMALLEST_PIECE and box not in marks]


def _corner_marks(boxes: Sequence[Box], page: Survey) -> list[Box]:
    """For lining up the sheet: in three of its corners, or further into one than any printer reaches."""
    small = [box for box in boxes if max(box.size) < _LIKE_A_PIECE]
    corners = [Box(x, y, 0, 0) for x, y in page.whole.corners]
    near = [[box for box in small if gap_between(box, corner) < 2 * WIDEST_BLEED] for corner in corners]
    if sum(map(bool, near)) >= 3:
        return [box for own in near for box in own]
    return [box for box in small if any(gap_between(box, corner) < _SURROUND for corner in corners)]


def _could_be_mark(line: Line, page: Survey, guess: Guess) -> bool:
    """It is in line with a cut or a gutter, or runs right across the page. Any other is part of a drawing."""
    if line.end - line.start > 0.8 * page.size[line.is_upright]:
        return True
    spans = {(box.x, box.right) if line.is_upright else (box.y, box.bottom) for box in guess.boxes}
    return any(abs(line.place - edge) <= WIDEST_BLEED / 2 for span in spans for edge in span)


def _line_art(page: Survey, guess: Guess) -> list[Box]:
    """Far more short lines than these pieces' marks and a ruler or two could need."""
    most = _LINES_OF_RULERS + _MARKS_OF_A_PIECE * len(guess.cuts)
    lines = [line.box for line in page.lines if not line.is_edge]
    if len(lines) <= most:
        return []
    surrounds = [box.grown(WIDEST_BLEED) for box in guess.boxes]
    loose = [line for line in lines if not any(box.contains(line) for box in surrounds)]
    return [around(loose)] if len(loose) > most else []


def _stepped_outline(page: Survey, guess: Guess) -> list[Box]:
    """Short lines that turn a corner at both ends, as the teeth of a box's side do. A mark has a free end."""
    short = [line.box for line in page.lines if not line.is_edge and line.end - line.start < _LIKE_A_PIECE]
    if len(short) < _FEWEST_STEPS:
        return []
    ends = {line: [(round(x), round(y)) for x, y in (line[:2], (line.right, line.bottom))] for line in short}
    upright = {end for line in short if line.height for end in ends[line]}
    level = {end for line in short if line.width for end in ends[line]}
    corners = upright & level
    steps = (line for line in short if max(line.size) > _SURROUND and corners.issuperset(ends[line]))
    surrounds = [box.grown(_SURROUND) for box in guess.boxes]
    loose = [line for line in steps if not any(box.contains(line) for box in surrounds)]
    return [around(loose)] if len(loose) >= _FEWEST_STEPS else []


def _lost_panels(page: Survey, guess: Guess) -> list[Box]:
    """Shapes of a piece's size that no cut touches, and that aren't empty."""
    size = guess.cuts[0].box.size
    alike = (panel.cut for panel in page.panels if is_same_size(panel.box.size, size))
    clear = (cut for cut in alike if not any(map(cut.box.grown(-_SURROUND).overlaps, guess.boxes)))
    return [cut.box for cut in clear if not is_empty(page, cut)]


def _lost_frames(page: Survey, guess: Guess) -> list[Box]:
    """Frames of a piece's size that are ruled a side at a time, and so pass for the cut marks of their neighbours."""
    width, height = guess.commonest[0].box.size
    lengths = {False: width, True: height}
    loose = (line for line in page.lines if not line.is_edge)
    sides = [line.box for line in loose if abs(line.end - line.start - lengths[line.is_upright]) < _SURROUND]
    lost = []
    for top in (side for side in sides if not side.height):
        frame = Box(top.center[0] - width / 2, top.y, width, height)
        if not _is_free(frame, guess):
            continue
        others = top.moved(0, height), frame._replace(width=0), frame._replace(x=frame.right, width=0)
        is_closed = all(any(is_at(side, other, SAME) for side in sides) for other in others)
        if is_closed and not is_empty(page, Cut(frame)):
            lost.append(frame)
    return lost


def _is_free(slot: Box, guess: Guess) -> bool:
    """No cut takes it, though small ones may have taken the pictures in it."""
    touching = filter(slot.grown(-1).overlaps, guess.boxes)
    return all(slot.grown(SAME).contains(box) and 2 * area_of(box) < area_of(slot) for box in touching)


def _lost_slots(page: Survey, guess: Guess, words: Sorted) -> list[Box]:
    """Places one step past the grid that hold words just as the cards do. Such a card may be nothing else."""
    if not words.loose:
        return []
    lost = []
    size = guess.cuts[0].box.size
    across = step_between([box.x for box in guess.boxes], size[0])
    down = step_between([box.y for box in guess.boxes], size[1])
    for box, own in zip(guess.boxes, words.inside, strict=True):
        for dx, dy in ((across, 0), (-across, 0), (0, down), (0, -down)):
            slot = box.moved(dx, dy)
            if not page.whole.grown(SAME).contains(slot) or not _is_free(slot, guess):
                continue
            there = [word for word in words.loose if slot.overlaps(word.box)]
            if there and all(slot.contains(word.box) for word in there) and _is_set_alike(there, own, (dx, dy)):
                lost.append(slot)
    return lost


def _is_set_alike(words: Sequence[Word], card: Sequence[Word], step: Point) -> bool:
    """In several of that card's styles of type and no other, or mostly in its places."""
    styles = {word.style for word in words}
    if len(styles) > 1 and styles <= {word.style for word in card}:
        return True
    places = [word.box.moved(*step) for word in card]
    in_place = sum(any(_is_in_step(place, word.box) for place in places) for word in words)
    return 2 * in_place > len(words)


def _is_in_step(first: Box, second: Box) -> bool:
    return abs(first.bottom - second.bottom) < 1 and abs(first.height - second.height) < 1.2 and first.overlaps(second)


def _captions(guess: Guess, loose: Sequence[Word]) -> list[Box]:
    """Text that belongs to most of the shapes, but lies outside them, as under the picture of a frameless card."""
    phrases = _phrases(loose)
    captioned: dict[Box, Box] = {}
    for phrase in phrases:
        nearest = min(guess.boxes, key=lambda box: gap_between(box, phrase))
        beside = sum(box.x < phrase.right and phrase.x < box.right for box in guess.boxes if box.y == nearest.y)
        if beside <= 1 and gap_between(nearest, phrase) < max(nearest.size):
            captioned[nearest] = phrase
    if len(captioned) < 2 or 2 * len(captioned) <= len(guess.cuts):
        return []
    return list(captioned.values())


def _phrases(words: Sequence[Word]) -> list[Box]:
    phrases: list[Box] = []
    for word in words:
        if phrases and gap_between(phrases[-1], word.box) < 1.5 * min(word.box.size) + 1:
            phrases[-1] = around([phrases[-1], word.box])
        else:
            phrases.append(word.box)
    return phrases


def _joined(guess: Guess) -> list[Box]:
    """Shapes of different sizes that touch, as the panels of a box do."""
    groups = [] if guess.found_by == BY_HAND else by_size(guess.cuts)
    for first, second in combinations(groups, 2):
        size = first[0].box.size
        if is_same_size(size, second[0].box.size, _BY_EYE * min(size)):
            continue
        for cut, other in product(first, second):
            if cut.shape == other.shape == "rect" and gap_between(cut.box, other.box) < SAME / 2:
                return [cut.box, other.box]
    return []


def _halves(guess: Guess) -> list[Box]:
    """Shapes that each have one of another size at the same step from them, as a card's picture has its text box."""
    groups = [group for group in by_size(guess.cuts) if len(group) > 1]
    for first, second in combinations(groups, 2):
        steps: Counter[tuple[int, int]] = Counter()
        for cut in first:
            nearest = min(second, key=lambda other: gap_between(cut.box, other.box)).box
            if gap_between(cut.box, nearest) < max(*cut.box.size, *nearest.size) / 2:
                steps[round(nearest.x - cut.box.x), round(nearest.y - cut.box.y)] += 1
        is_paired = len(first) == len(second) and len(steps) <= 4 and steps.total() == len(first)
        is_mingled = around(cut.box for cut in first).overlaps(around(cut.box for cut in second))
        is_stacked = is_same_size((first[0].box.x, first[0].box.width), (second[0].box.x, second[0].box.width))
        if is_paired and (is_mingled or is_stacked):
            return [cut.box for cut in second]
    return []
