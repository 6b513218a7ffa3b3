"""What the print settings leave of a sheet for pieces."""

from typing import NamedTuple

from printgen.base.frozen import frozen
from printgen.base.geometry import Point, Size
from printgen.paper.sheets import registration
from printgen.paper.sheets.packing import fits_either_way
from printgen.spec.settings import PrintSettings

# Between a piece and the fold, which is never as sharp as a cut.
FOLD_GUTTER = 3.0
USUAL_MARGIN: float = PrintSettings.model_fields["margin"].default
# The usual margin suits the worst of printers, so a back offset may take this much of it to save a sheet.
_MARGIN_TO_SPARE = 1.0


class Blank(NamedTuple):
    """All that placing needs to know of a piece."""

    size: Size
    two_sided: bool = False
    # Neighbours with the same value may share a cut. Others are parted where there is room.
    cuts_with: str = ""
    # Whether the reverse ends up out of sight, as in a standee, so that a neighbour's back may bleed onto it.
    hides_reverse: bool = False
    # In place of the setup's.
    gap: float | None = None


class Room(NamedTuple):
    """A page, lying one way round, and the largest trim that it can hold."""

    page: Size
    size: Size


@frozen
class Setup:
    """`paper` is portrait. Beside the usual `backs`, "mount" puts them on sheets to glue behind cardboard."""

    paper: Size
    margin: float = USUAL_MARGIN
    bleed: float = 0.0
    gap: float = 0.0
    backs: str = "long-edge"
    back_offset: Point = (0.0, 0.0)
    free_bleed: float = 0.0
    marks: str = "corners"
    # Whether the paper's own edge is the pieces' edge, so that there is no waste.
    is_untrimmed: bool = False

    @property
    def paper_name(self) -> str:
        return PrintSettings(paper=self.paper).paper_name

    @property
    def reach(self) -> float:
        """The furthest that art runs past any cut."""
        return max(self.bleed, self.free_bleed)

    def spacing(self, blank: Blank) -> float:
        """The least distance between its trim and another."""
        gap = self.gap if blank.gap is None else blank.gap
        return 2 * self.bleed + gap

    @property
    def moves_backs(self) -> bool:
        return any(self.back_offset) and self.backs not in ("fold", "none")

    def room(self, page: Size, folded: bool = False) -> Size:
        """The largest trim that lies inside a page's margins on both sides of the sheet."""
        if self.is_untrimmed:
            return page
        width = page[0] - 2 * self.margin - self._shift[0]
        if folded:
            width = page[0] / 2 - self.margin - FOLD_GUTTER
        height = page[1] - 2 * self.margin - self._shift[1]
        return width - 2 * self.bleed, height - 2 * self.bleed

    @property
    def _shift(self) -> Size:
        """How far the backs lie from their fronts."""
        if not self.moves_backs:
            return 0.0, 0.0
        return abs(self.back_offset[0]), abs(self.back_offset[1])

    def rooms(self, folded: bool = False) -> list[Room]:
        """The ways in which a sheet may be used, the usual one first."""
        if self.marks == "silhouette":
            return self._rooms_between_registration_marks()
        pages = [self.paper, self.paper[::-1]]
        # An offset is measured on a portrait sheet, and drivers turn a landscape page either way.
        if self.moves_backs:
            pages = [self.paper]
        return [Room(page, self.room(page, folded)) for page in pages]

    def stretched(self, room: Size) -> list[Size]:
        """Larger rooms, the least first, for which the two sides share a small back offset in the margin."""
        if self.margin != USUAL_MARGIN or self.is_untrimmed or self.marks == "silhouette":
            return []
        width, height = room
        across, down = (min(shift, 2 * _MARGIN_TO_SPARE) for shift in self._shift)
        sizes = (width, height + down), (width + across, height), (width + across, height + down)
        return [size for size in dict.fromkeys(sizes) if size != room]

    def _rooms_between_registration_marks(self) -> list[Room]:
        """These are centred, so the fronts can't give way to an offset."""
        width, height = (side - shift for side, shift in zip(self.room(self.paper), self._shift, strict=True))
        clear_sizes = registration.clear_sizes(self.paper, self.reach)
        return [Room(self.paper, (min(width, across), min(height, down))) for across, down in clear_sizes]

    def holds(self, blank: Blank) -> bool:
        return any(fits_either_way(blank.size, room.size) for room in self.rooms(self.folds(blank)))

    def folds(self, blank: Blank) -> bool:
        return blank.two_sided and self.backs == "fold"


def setup_for(settings: PrintSettings) -> Setup:
    return Setup(
        paper=settings.paper,
        margin=settings.margin,
        bleed=settings.bleed,
        gap=settings.gap,
        backs=settings.backs,
        back_offset=settings.back_offset,
        free_bleed=settings.free_bleed,
        marks=settings.marks,
    )
