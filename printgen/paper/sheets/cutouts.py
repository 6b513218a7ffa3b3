"""What is cut from the sheets: whole pieces, and the parts of boards and of large nets."""

from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

from printgen.base import limits
from printgen.base.geometry import Size, describe_size
from printgen.base.problems import Fault, LimitFault
from printgen.draw.faces.marks import Face
from printgen.kinds import Piece, kind_of
from printgen.kinds.base import Kind, Section
from printgen.paper.sheets.boards import Part, split_board
from printgen.paper.sheets.borders import border_color
from printgen.paper.sheets.paper import Blank, Setup
from printgen.paper.sheets.setups import gap_of


class Cutout(NamedTuple):
    """A piece, or one of the nets of a piece that has several, or one part of either if it is split over sheets."""

    piece: Piece
    part: Part | None = None
    section: Section | None = None
    # Whether it is the piece's back, as a sticker of its own.
    is_reverse: bool = False

    @property
    def face(self) -> Face:
        """Of a part, the whole board or net."""
        if self.section:
            return self.section.face
        if self.is_reverse and self.piece.back:
            return self.piece.back
        return self.piece.front

    @property
    def is_split(self) -> bool:
        return self.part is not None and not self.part.is_whole_board

    @property
    def whole(self) -> "Cutout":
        """What its part is glued into."""
        return self._replace(part=None)

    @property
    def size(self) -> Size:
        if self.part:
            return self.part.region.size
        return self.face.size

    @property
    def hides_reverse(self) -> bool:
        return not self.piece.back and (bool(self.part) or kind_of(self.piece.component).is_folded)

    def blank(self, setup: Setup) -> Blank:
        back = self.piece.back
        cuts_with = ""
        if self.part or self.face.shape == "net":
            # It cuts with nothing: a board would keep a shared cut's marks, and two nets would look like one.
            cuts_with = str(id(self))
        elif back and setup.backs != "none":
            border = border_color(back)
            cuts_with = border.hex if border else back.fingerprint
        return Blank(self.size, back is not None, cuts_with, self.hides_reverse, gap_of(self.piece.component, setup))


def whole_cutouts(pieces: Sequence[Piece]) -> list[Cutout]:
    """With no board split."""
    cutouts = []
    for piece in pieces:
        sections = kind_of(piece.component).sections(piece)
        cutouts += [Cutout(piece, section=section) for section in sections] or [Cutout(piece)]
    return cutouts


def cutouts_that_fit(pieces: Sequence[Piece], setup: Setup, most_parts: int) -> list[Cutout]:
    """Of one component, whose pieces all have one size. Raises a Fault if they can't fit."""
    parts = [_parts_of(cutout, setup) for cutout in whole_cutouts(pieces[:1])]
    if not any(parts):
        return whole_cutouts(pieces)
    if sum(map(len, parts)) * len(pieces) > most_parts:
        raise LimitFault(f"the parts to glue together are over the limit of {limits.PIECES:,} pieces")
    cutouts = []
    for whole, own_parts in zip(whole_cutouts(pieces), cycle(parts)):
        cutouts += [whole._replace(part=part) for part in own_parts] or [whole]
    return cutouts


def _parts_of(cutout: Cutout, setup: Setup) -> list[Part]:
    """None for what is cut out whole. A board that fits is one part, as its edges take no marks either."""
    component, net, blank = cutout.piece.component, cutout.face.net, cutout.blank(setup)
    kind = kind_of(component)
    overlap = kind.glue_overlap(component)
    if (overlap is None or net) and setup.holds(blank):
        return []
    if overlap is None:
        raise _too_large(blank, setup, kind)
    rooms = [room.size for room in setup.rooms(setup.folds(blank))]
    return split_board(cutout.size, rooms, overlap, net.folds if net else kind.creases(component))


def with_reverses(cutouts: Sequence[Cutout]) -> list[Cutout]:
    """Each back after its front, for a stock that prints on one side only."""
    both = []
    for cutout in cutouts:
        both.append(cutout)
        if cutout.piece.back:
            both.append(cutout._replace(is_reverse=True))
    return both


def _too_large(blank: Blank, setup: Setup, kind: Kind) -> Fault:
    folded = setup.folds(blank)
    room = setup.rooms(folded)[0]
    causes = [f"a margin of {setup.margin:g} mm"]
    hint = "use larger paper or a smaller margin"
    if setup.bleed:
        causes.append(f"a bleed of {setup.bleed:g} mm")
    if setup.moves_backs:
        causes.append("the back offset")
    if setup.marks == "silhouette":
        causes.append("Silhouette's marks")
        hint = "use larger paper or other marks"
    if folded:
        room = setup.rooms(folded)[-1]
        causes.append("backs set to fold")
        hint += ", or other backs"
    elif kind.may_fill_sheet:
        hint += ", or write size: paper, which fits any"
    elif not kind.is_folded:
        hint += ", or split it with kind: board"
    what = "its net" if kind.is_folded else "the piece"
    space = describe_size(max(0, side) for side in room.size)
    message = f"{what} is {describe_size(blank.size)} and doesn't fit the paper, which has {space} with "
    return Fault(message + " and ".join(causes), hint)
