"""Where each front and back goes on the paper."""

import math
from collections.abc import Hashable, Iterator, Sequence
from functools import lru_cache

from printgen.base.geometry import Point, Size
from printgen.paper.sheets.arrangement import HIDDEN_REVERSE, Arranged, Arrangement, Need, arrange
from printgen.paper.sheets.packing import MANY_SIZES, fits_either_way
from printgen.paper.sheets.paper import FOLD_GUTTER, Blank, Room, Setup
from printgen.paper.sheets.parting import WIDE_ENOUGH, Parted, part
from printgen.paper.sheets.sheet import Grid, Sheet, Slot, bounds_of

# Blanks, by the numbers that their slots are to have.
Blanks = dict[int, Blank]


def impose(blanks: Sequence[Blank], setup: Setup, first: int = 0) -> list[Sheet]:
    """The fewest sheets found. The setup must hold every blank. Slots number the blanks from `first`."""
    sheets: list[Sheet] = []
    for folded in (True, False):
        alike = {number: blank for number, blank in enumerate(blanks, first) if setup.folds(blank) == folded}
        for rooms, share in _by_room(alike, setup.rooms(folded)):
            sheets += _sheets(share, rooms, setup, folded)
    return sheets


def _by_room(blanks: Blanks, rooms: list[Room]) -> Iterator[tuple[list[Room], Blanks]]:
    """The blanks, with the rooms that take them all. Failing that, each room has some that only it can take."""
    if not blanks:
        return
    sizes = {blank.size for blank in blanks.values()}
    suitable = [room for room in rooms if all(fits_either_way(size, room.size) for size in sizes)]
    if suitable:
        yield suitable, blanks
        return
    usual, other = rooms
    in_other = {number: blank for number, blank in blanks.items() if fits_either_way(blank.size, other.size)}
    yield [other], in_other
    yield [usual], {number: blank for number, blank in blanks.items() if number not in in_other}


def _sheets(blanks: Blanks, rooms: list[Room], setup: Setup, folded: bool) -> Iterator[Sheet]:
    needs = [Need(blank.size, setup.spacing(blank), _cuts_with(blank, setup)) for blank in blanks.values()]
    trials = [(arrange(needs, room.size), room) for room in rooms]
    arranged, room = min(trials, key=lambda trial: trial[0].cost)
    arranged = _with_offset_shared(arranged, needs, room.size, setup)
    fold = room.page[0] / 2 if folded else None
    numbers = list(blanks)
    for grids, filling in _with_gutters(arranged, needs, room.size, 2 * setup.free_bleed):
        grids = _centred(grids, room.page, fold, setup)
        boxes = [box for grid in grids for box in grid.boxes()]
        fronts = tuple(Slot(numbers[index], box, turn) for (index, turn), box in zip(filling, boxes, strict=True))
        backs: tuple[Slot, ...] = ()
        if setup.backs != "none":
            backs = tuple(behind(slot, room.page, setup) for slot in fronts if blanks[slot.blank].two_sided)
        yield Sheet(room.page, setup, grids, fronts, backs, fold)


def _with_offset_shared(arranged: Arranged, needs: list[Need], room: Size, setup: Setup) -> Arranged:
    """A back offset reaches into the margin only where that saves a sheet."""
    trials = [arranged, *(arrange(needs, size) for size in setup.stretched(room))]
    best = min(trials, key=lambda trial: trial.cost.sheets)
    if best is arranged:
        return arranged
    # The last sheet may not be full, and so have room for all of the offset.
    *full, last = best.sheets
    indexes = [index for index, _ in last.filling]
    inside, *more = arrange([needs[index] for index in indexes], room).sheets
    if more:
        return best
    filling = tuple((indexes[place], turn) for place, turn in inside.filling)
    return best._replace(sheets=[*full, Arrangement(inside.grids, filling)])


def _cuts_with(blank: Blank, setup: Setup) -> Hashable:
    if blank.cuts_with:
        return blank.cuts_with
    if blank.hides_reverse and setup.backs != "none":
        return HIDDEN_REVERSE
    return None


def _with_gutters(arranged: Arranged, needs: list[Need], room: Size, widest: float) -> list[Arrangement]:
    """`widest` is what two neighbours need for each to have all its free bleed."""
    has_no_backs = not any(need.cuts_with for need in needs)
    if has_no_backs or widest <= min(need.spacing for need in needs):
        return arranged.sheets

    def parted(sheets: list[Arrangement]) -> list[Parted]:
        return [part(sheet, needs, room, widest) for sheet in sheets]

    def clashes(sheets: list[Parted]) -> int:
        return sum(sheet.clashes.needed for sheet in sheets)

    best = parted(arranged.sheets)
    # A full sheet can't be parted afterwards, but another way to share out the pieces may have room.
    sizes = len({need.size for need in needs})
    for gutter in (widest, min(WIDE_ENOUGH, widest)) if 1 < sizes <= MANY_SIZES else ():
        if not clashes(best):
            break
        roomy = arrange(needs, room, gutter)
        if roomy.cost.sheets <= arranged.cost.sheets:
            best = min(best, parted(roomy.sheets), key=clashes)
    return [sheet.arrangement for sheet in best]


@lru_cache(maxsize=16)
def _centred(grids: tuple[Grid, ...], page: Size, fold: float | None, setup: Setup) -> tuple[Grid, ...]:
    """Off centre only as far as keeps the backs inside the margins."""
    used = bounds_of(grid.bounds for grid in grids)
    left, top = (page[0] - used.width) / 2, (page[1] - used.height) / 2
    if fold:
        # Close to the fold, a crooked crease moves the backs least.
        left = fold - FOLD_GUTTER - setup.bleed - used.width
    elif setup.is_untrimmed:
        if setup.marks != "none":
            # Pages that make up a sheet start in its corner, so that the last sheet has the same cuts as the rest.
            left = top = 0.0
    elif setup.moves_backs:
        dx, dy = _offset_from_the_front(page, setup)
        left -= _overshoot(dx, left - setup.margin - setup.bleed)
        top -= _overshoot(dy, top - setup.margin - setup.bleed)
    return tuple(grid.moved(left - used.x, top - used.y) for grid in grids)


def _offset_from_the_front(page: Size, setup: Setup) -> Point:
    dx, dy = setup.back_offset
    if flips_sideways(page, setup.backs):
        return -dx, dy
    return dx, -dy


def _overshoot(offset: float, spare: float) -> float:
    """The part of an offset that is more than there is to spare. With too little, each side takes half."""
    beyond = max(abs(offset) - spare, 0)
    return math.copysign(min(beyond, abs(offset) / 2), offset)


def flips_sideways(page: Size, backs: str) -> bool:
    """Whether the paper turns over like a book's page, rather than like a calendar's."""
    if backs == "fold":
        return True
    is_portrait = page[0] <= page[1]
    return is_portrait == (backs != "short-edge")


def behind(front: Slot, page: Size, setup: Setup) -> Slot:
    """The place of its back."""
    box = front.box
    if flips_sideways(page, setup.backs):
        box = box._replace(x=page[0] - box.right)
        rotation = -front.rotation
    else:
        box = box._replace(y=page[1] - box.bottom)
        rotation = 180 - front.rotation
    if setup.moves_backs:
        box = box.moved(*setup.back_offset)
    return Slot(front.blank, box, rotation % 360)
