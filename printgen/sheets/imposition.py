"""Where each front and back goes on the paper."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from printgen.geometry import Box, Point, Size
from printgen.sheets.packing import Batch, fits_either_way, pack

# Between a piece and the fold, which is never as sharp as a cut.
FOLD_GUTTER = 3.0


@dataclass(frozen=True)
class Setup:
    """`paper` is portrait."""

    paper: Size
    margin: float = 5.0
    bleed: float = 0.0
    gap: float = 0.0
    backs: str = "long-edge"
    back_offset: Point = (0.0, 0.0)

    def pages(self) -> tuple[Size, ...]:
        # An offset is measured on a portrait sheet, and drivers turn a landscape page either way.
        pinned = any(self.back_offset) and self.backs not in ("fold", "none")
        return (self.paper,) if pinned else (self.paper, self.paper[::-1])

    def room(self, page: Size, folded: bool = False) -> Size:
        """The largest trim that a page can hold."""
        width = page[0] / 2 - self.margin - FOLD_GUTTER if folded else page[0] - 2 * self.margin
        return width - 2 * self.bleed, page[1] - 2 * self.margin - 2 * self.bleed

    def holds(self, blank: "Blank") -> bool:
        return any(fits_either_way(blank.size, self.room(page, self.folds(blank))) for page in self.pages())

    def folds(self, blank: "Blank") -> bool:
        return blank.two_sided and self.backs == "fold"


class Blank(NamedTuple):
    size: Size
    two_sided: bool = False


class Slot(NamedTuple):
    """The trim box of the blank at `blank` in the list given, turned clockwise by `rotation`."""

    blank: int
    box: Box
    rotation: int


@dataclass(frozen=True)
class Sheet:
    """With a `fold`, at that x, fronts and backs share one side."""

    size: Size
    fronts: tuple[Slot, ...]
    backs: tuple[Slot, ...] = ()
    fold: float | None = None


def impose(blanks: Sequence[Blank], setup: Setup) -> list[Sheet]:
    """The setup must hold every blank."""
    sheets: list[Sheet] = []
    for folded in (True, False):
        batches: dict[Size, list[int]] = {}
        for index, blank in enumerate(blanks):
            if setup.folds(blank) == folded:
                batches.setdefault(blank.size, []).append(index)
        for page, share in _by_page(batches, setup, folded):
            sheets += _sheets(page, share, blanks, setup, folded)
    return sheets


def _cell(size: Size, setup: Setup) -> Size:
    padding = 2 * setup.bleed + setup.gap
    return size[0] + padding, size[1] + padding


def _by_page(
    batches: dict[Size, list[int]], setup: Setup, folded: bool
) -> Iterator[tuple[list[Size], dict[Size, list[int]]]]:
    """The ways round that the page may lie. Folded, each way has sizes that only it can take."""
    portrait, landscape = setup.paper, setup.paper[::-1]
    suitable = [
        page for page in setup.pages() if all(fits_either_way(size, setup.room(page, folded)) for size in batches)
    ]
    if batches and suitable:
        yield suitable, batches
    elif batches:
        wide = {size: batch for size, batch in batches.items() if fits_either_way(size, setup.room(landscape, folded))}
        yield [landscape], wide
        yield [portrait], {size: batch for size, batch in batches.items() if size not in wide}


def _sheets(
    pages: list[Size], batches: dict[Size, list[int]], blanks: Sequence[Blank], setup: Setup, folded: bool
) -> Iterator[Sheet]:
    cells = [Batch(_cell(size, setup), len(batch)) for size, batch in batches.items()]
    packings = [(pack(cells, _cell(setup.room(page, folded), setup)), page) for page in pages]
    packing, page = min(packings, key=lambda pair: pair[0].cost)
    sizes, queues = list(batches), [iter(batch) for batch in batches.values()]
    arrangements: dict[tuple[object, ...], list[tuple[int, Box, int]]] = {}
    for blocks in packing.sheets:
        if (key := tuple(blocks)) not in arrangements:
            places = [
                (
                    block.batch,
                    Box(cell.x, cell.y, *sizes[block.batch][:: -1 if block.turned else 1]),
                    90 * block.turned,
                )
                for block in blocks
                for cell in block.cells()
            ]
            dx, dy = _centring([box for _, box, _ in places], page, setup, folded)
            arrangements[key] = [(batch, box.moved(dx, dy), rotation) for batch, box, rotation in places]
        fronts = tuple(Slot(next(queues[batch]), box, rotation) for batch, box, rotation in arrangements[key])
        two_sided = [slot for slot in fronts if blanks[slot.blank].two_sided and setup.backs != "none"]
        backs = tuple(_behind(slot, page, setup) for slot in two_sided)
        yield Sheet(page, fronts, backs, page[0] / 2 if folded else None)


def _centring(boxes: list[Box], page: Size, setup: Setup, folded: bool) -> Point:
    width, height = max(box.right for box in boxes), max(box.bottom for box in boxes)
    # Close to the fold, a crooked crease moves the backs least.
    x = page[0] / 2 - FOLD_GUTTER - setup.bleed - width if folded else (page[0] - width) / 2
    return x, (page[1] - height) / 2


def flips_sideways(page: Size, backs: str) -> bool:
    """Whether the paper turns over like a book's page, rather than like a calendar's."""
    return backs == "fold" or (page[0] <= page[1]) == (backs != "short-edge")


def _behind(front: Slot, page: Size, setup: Setup) -> Slot:
    box = front.box
    if flips_sideways(page, setup.backs):
        box, rotation = box._replace(x=page[0] - box.right), -front.rotation
    else:
        box, rotation = box._replace(y=page[1] - box.bottom), 180 - front.rotation
    return Slot(front.blank, box if setup.backs == "fold" else box.moved(*setup.back_offset), rotation % 360)
