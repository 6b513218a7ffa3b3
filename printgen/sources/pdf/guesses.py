"""The ways in which one page might be cut, from the strongest evidence to the weakest."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from statistics import median

from printgen.base import limits
from printgen.base.geometry import Size
from printgen.sources.options import SourceOptions
from printgen.sources.pdf import outlines
from printgen.sources.pdf.audit import is_empty, sorted_words
from printgen.sources.pdf.cuts import (
    BY_EDGES,
    BY_LINES,
    BY_PAGE,
    BY_PICTURES,
    BY_TRIM_BOX,
    ONE_DECK,
    SAME,
    SMALLEST_CARD,
    WIDEST_BLEED,
    Guess,
    area_of,
    around,
    by_size,
    could_be_card,
    gap_between,
    grid_of,
    in_reading_order,
    is_named_size,
    is_same_but_for_margin,
    is_same_piece,
    is_same_size,
    room_around,
    turned_like,
)
from printgen.sources.pdf.frameless import by_spacing
from printgen.sources.pdf.grids import spread
from printgen.sources.pdf.islands import by_pixels, with_round_pictures
from printgen.sources.pdf.lines import by_lines, by_marks
from printgen.sources.pdf.page_edges import within_the_page
from printgen.sources.pdf.panels import bleed_around, by_panels, with_outlines, with_tabs
from printgen.sources.pdf.pixels import are_alike
from printgen.sources.pdf.reading import Cut
from printgen.sources.pdf.surveying import Survey
from printgen.spec.quantities import PIECE_SIZES, USUAL_BLEEDS

_MOST_BLEED = 5.0
_MOST_TRIED = 8
_ASKEW = 1.2
# Ruled cells that are lower than this, or longer for their height, are more often a table's.
_LOWEST_CELL, _LONGEST_CELL = 22.0, 3.0
# Shapes further apart than this, and than most of their own width, may be the emblems of frameless cards.
_WIDEST_GAP = 14.0
_FEWEST_SPACES = 25
# A smaller shape may have a named size by chance, as part of a card.
_NARROWEST_CARD = 55.0
# Also a tarot card with its bleed, but taking that off would crop an index card.
_INDEX_CARD = (76.2, 127.0)


def guesses(page: Survey, options: SourceOptions) -> Iterator[Guess]:
    """Lazily, as the last ones are slow. Each is at the trim, with its empty slots switched off."""
    for tier in _tiers(page):
        unfolded = (_in_halves(page, within_the_page(page, guess)) for guess in tier)
        distinct = sorted(dict.fromkeys(unfolded), key=lambda guess: -guess.area)[: 2 * _MOST_TRIED]
        ready = [finished(page, guess, options) for guess in distinct]
        judged = [guess._replace(is_doubtful=guess.is_doubtful or _is_doubtful(page, guess)) for guess in ready]
        yield from sorted(judged, key=_merit, reverse=True)[:_MOST_TRIED]


def finished(page: Survey, guess: Guess, options: SourceOptions) -> Guess:
    """With the cuts at the trim, their bleed known, and the empty ones off."""
    trimmed = [_trimmed(cut, guess, options) for cut in guess.cuts]
    cuts = [replace(cut, is_on=not is_empty(page, cut)) for cut in trimmed]
    room = room_around([cut.box for cut in cuts], page.whole)
    bleed = options.art_bleed
    if bleed is None:
        filled = [cut.box for cut in cuts if cut.is_on]
        bleed = bleed_around(page, filled, _MOST_BLEED) if room and guess.is_exact else 0
    return guess._replace(cuts=tuple(replace(cut, bleed=min(cut.bleed or bleed, room)) for cut in cuts))


def margin_to(size: Size, cut: Cut, guess: Guess) -> float | None:
    """How much larger the cut is than that size on each side, if that is about the same all round."""
    width, height = turned_like(size, cut.box.size)
    across, down = (cut.box.width - width) / 2, (cut.box.height - height) / 2
    most = SAME / 2 if guess.is_exact else min(WIDEST_BLEED, min(size) / 6)
    if abs(across - down) > SAME or abs(across) > most:
        return None
    margin = min(across, down)
    if margin < -SAME / 2:
        others = (other.box for other in guess.cuts if other is not cut)
        if guess.found_by == BY_PAGE or any(gap_between(cut.box, other) < -2 * margin - SAME for other in others):
            return None
    return margin


def _tiers(page: Survey) -> Iterator[list[Guess]]:
    if page.trim:
        yield [Guess.of([page.trim], BY_TRIM_BOX)]
    panels = [with_round_pictures(page, guess) for guess in by_panels(page)]
    marked = [guess for guess in by_marks(page) if not _is_one_block(guess, panels)]
    marked = [with_outlines(page, guess) for guess in sorted(marked, key=lambda guess: -guess.area)[:_MOST_TRIED]]
    if could_be_card(page.size):
        yield [guess for guess in marked if sorted_words(page, guess.cuts).loose_count < 10]
        yield [guess for guess in panels if _fills_small_page(page, guess)]
        yield [Guess.of([page.whole], BY_PAGE)]
    with_others = [_with_others(guess, panels) for guess in marked]
    yield [guess for guess in with_others if not any(_disagree(guess, other) for other in panels)]
    ruled = sorted(by_lines(page), key=lambda guess: -guess.area)[:_MOST_TRIED]
    yield [*panels, *_joined_up(panels[:1]), *(with_outlines(page, with_tabs(page, guess)) for guess in ruled)]
    yield from by_pixels(page)
    yield list(by_spacing(page))
    yield [Guess.of([page.whole], BY_PAGE)]


def _merit(guess: Guess) -> float:
    """The area of its pieces. Lines ruled inside cards would cover as much, so frames come before them."""
    area = sum(area_of(cut.box) for cut in guess.cuts if cut.is_on)
    if guess.is_doubtful and not could_be_card(guess.cuts[0].box.size):
        # A strip across the page only adds the margins.
        area *= 0.8
    if guess.found_by == BY_LINES:
        area *= 0.97
    # A card's bleed covers a little more than the card does.
    return area * (1.08 if all(is_named_size(box.size, 0.2) for box in guess.boxes) else 1)


def _in_halves(page: Survey, guess: Guess) -> Guess:
    """One outline may hold a front and its back, each of a usual size, with an edge between them to fold along."""
    if len(by_size(guess.cuts)) > 1 or guess.cuts[0].shape != "rect":
        return guess
    width, height = guess.cuts[0].box.size
    grid = (2, 1) if width > height else (1, 2)
    size = width / grid[0], height / grid[1]
    if not is_named_size(size, 0.3) or is_named_size((width, height), ONE_DECK):
        return guess
    firsts, seconds = zip(*(spread(box, grid, size) for box in guess.boxes), strict=True)
    edges = [(line.place, line.is_upright) for line in page.lines]
    edges += [(corner[axis], not axis) for panel in page.panels for corner in panel.box.corners for axis in (0, 1)]
    middle = seconds[0].x if width > height else seconds[0].y
    has_edge = any(abs(place - middle) < SAME and is_upright == (width > height) for place, is_upright in edges)
    is_strip = max(width, height) > 2.4 * min(width, height)
    alike = [are_alike(map(page.pixels.look, half)) for half in (firsts, seconds)]
    has_backs = width > height and alike[0] != alike[1]
    return Guess.of([*firsts, *seconds], guess.found_by) if has_edge and (is_strip or has_backs) else guess


def _joined_up(shapes: Sequence[Guess]) -> Iterator[Guess]:
    """Shapes of two sizes that meet in pairs along a whole side may be the halves of one piece, to be folded."""
    for guess in shapes:
        groups = by_size(guess.cuts)
        if len(groups) != 2 or len(groups[0]) != len(groups[1]):
            continue
        wholes = []
        for first, second in product(*groups):
            whole = around([first.box, second.box])
            is_filled = area_of(first.box) + area_of(second.box) > 0.99 * area_of(whole)
            if is_filled and gap_between(first.box, second.box) < SAME / 2:
                wholes.append(whole)
        if len(wholes) == len(groups[0]):
            yield Guess.of(wholes, guess.found_by, is_doubtful=True)


def _is_one_block(marked: Guess, panels: Sequence[Guess]) -> bool:
    """Marks may stand only at the corners of all the pieces together."""
    return len(marked.cuts) == 1 and any(len(each.commonest) >= 4 and each.area > 0.8 * marked.area for each in panels)


def _fills_small_page(page: Survey, guess: Guess) -> bool:
    """A page no larger than a card is one, unless pieces fill it or it has a card's own frame."""
    if is_named_size(page.size) or _usual_bleed(page.size) or sorted_words(page, guess.cuts).loose:
        return False
    size = guess.cuts[0].box.size
    if len(guess.cuts) == 1:
        return is_named_size(size, 0.2)
    if len(guess.commonest) < len(guess.cuts):
        return False
    are_cards = min(size) > _NARROWEST_CARD and (is_named_size(size, 0.2) or bool(_usual_bleed(size)))
    return are_cards or (len(guess.cuts) >= 4 and guess.area >= 0.6 * area_of(page.whole))


def _with_others(marked: Guess, panels: Sequence[Guess]) -> Guess:
    """Also the shapes that lie clear of the marked pieces, such as tokens in the margin, or backs across a fold."""
    shapes = panels[0].cuts if panels else ()
    size = marked.cuts[0].box.size
    others = []
    for cut in (cut for cut in shapes if not any(map(cut.box.grown(-1).overlaps, marked.boxes))):
        if is_same_but_for_margin(size, cut.box.size):
            others.append(Cut(cut.box.centered(size)) if not is_same_size(size, cut.box.size) else cut)
        elif not is_same_piece(size, cut.box.size, 2 * WIDEST_BLEED):
            others.append(cut)
    is_mostly_marked = sum(area_of(cut.box) for cut in others) <= 1.05 * marked.area
    is_clear = all(gap_between(cut.box, box) > -SAME for cut in others for box in marked.boxes)
    if not (is_mostly_marked and is_clear):
        return marked
    return marked._replace(cuts=in_reading_order([*marked.cuts, *others]))


def _disagree(marked: Guess, shapes: Guess) -> bool:
    """Whether the shapes all but fill the marked cuts, and yet lie askew in them. Such marks were misread."""
    for cut in marked.cuts:
        for box in shapes.boxes:
            shared = box.shared_with(cut.box)
            is_filling = shared and area_of(shared) > 0.8 * max(area_of(box), area_of(cut.box))
            if is_filling and not is_same_size(box.center, cut.box.center, _ASKEW):
                return len(by_size(shapes.cuts)) <= len(by_size(marked.cuts)) and len(shapes.cuts) > 1
    return False


def _is_doubtful(page: Survey, guess: Guess) -> bool:
    if guess.is_exact or guess.found_by == BY_PAGE:
        return False
    common = guess.commonest
    size = common[0].box.size
    if is_named_size(size):
        return False
    if not could_be_card(size) and guess.found_by in (BY_PICTURES, BY_EDGES, BY_LINES):
        # Each may be several cards.
        return True
    if len(common) < 2:
        return False
    boxes = [cut.box for cut in common]
    gap = median(min(gap_between(box, other) for other in boxes if other is not box) for box in boxes[:20])
    if gap > max(_WIDEST_GAP, 0.6 * min(size)):
        return True
    if could_be_card(page.size) and len(common) < 6:
        return True
    if common[0].shape == "hex":
        # A map's hexagons interlock.
        return gap < -SAME and len(common) >= _FEWEST_SPACES
    if gap > SAME or common[0].shape != "rect":
        return False
    is_square = is_same_size(size, size[::-1])
    columns, rows = grid_of(common)
    # A table's last row is as long as its others.
    is_ragged = len(common) == len(guess.cuts) and (rows - 1) * columns < len(common) < rows * columns
    is_table = not (is_square or is_ragged) and (min(size) < _LOWEST_CELL or max(size) > _LONGEST_CELL * min(size))
    plain = sum(cut.is_on and not page.pixels.detail_in(cut.box.grown(-2)) for cut in common)
    # The squares of a board or a bingo card touch too.
    are_spaces = columns == rows or (is_square and not _are_tiles(page, guess))
    is_board = 2 * plain > len(common) or (len(common) >= _FEWEST_SPACES and are_spaces)
    is_form = len(common) > 16 and 2 * sum(cut.is_on for cut in common) < len(common)
    # Pixels can't tell one card from a row of them that touch.
    return is_table or is_board or is_form or (guess.found_by == BY_EDGES and len(common) < 4)


def _are_tiles(page: Survey, guess: Guess) -> bool:
    """Whether each square has a word or a picture to itself. A board's are small, numbered, bare or drawn over."""
    common = guess.commonest
    if guess.found_by == BY_EDGES or common[0].box.width < SMALLEST_CARD:
        return False
    words = sorted_words(page, guess.cuts)
    numbered = sum(bool(own) and all(word.text.isdigit() for word in own) for own in words.inside)
    bare = sum(not page.pixels.detail_in(cut.box.grown(-cut.box.width / 5)) for cut in common)
    shapes = (panel.box for panel in page.panels if panel.kind != "blank" and not panel.box.contains(page.whole))
    is_drawn_over = any(sum(map(shape.grown(-2).overlaps, guess.boxes)) > 1 for shape in shapes)
    return numbered + bare < len(common) / 5 and not is_drawn_over


def _trimmed(cut: Cut, guess: Guess, options: SourceOptions) -> Cut:
    size = cut.box.size
    if options.size and (margin := margin_to(options.size, cut, guess)) is not None:
        box = cut.box.centered(turned_like(options.size, size))
        return replace(outlines.grown(cut, -margin), box=box, bleed=cut.bleed + (margin if margin > SAME else 0))
    if guess.is_exact:
        return cut
    bleed = _usual_bleed(size) if options.art_bleed is None else options.art_bleed
    if options.size:
        bleed *= max(size) / (max(options.size) + 2 * bleed)
    if not bleed or min(size) - 2 * bleed < limits.SMALLEST_PIECE:
        return cut
    if options.art_bleed is None and guess.found_by in (BY_LINES, BY_EDGES) and len(by_size(guess.cuts)[0]) > 1:
        # Somebody ruled those lines to cut along.
        return cut
    return replace(outlines.grown(cut, -bleed), bleed=bleed)


def _usual_bleed(size: Size) -> float:
    """For a size that is no card's, but a card's with bleed."""
    if is_named_size(size) or is_same_piece(size, _INDEX_CARD):
        return 0
    cards = [turned_like(card, size) for card in PIECE_SIZES.values()]
    for (width, height), bleed in product(cards, USUAL_BLEEDS):
        if is_same_size((width + 2 * bleed, height + 2 * bleed), size, within=0.2):
            return min(size[0] - width, size[1] - height) / 2
    return 0
