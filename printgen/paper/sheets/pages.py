"""A print file's pages, as faces: the pieces, their marks and the sheet's notes."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from printgen.base import paths
from printgen.base.geometry import Box, Segment, Size, Transform
from printgen.draw.faces import regions
from printgen.draw.faces.contours import Contour
from printgen.draw.faces.marks import Face, Group, Mark
from printgen.draw.text.typesetter import Typesetter
from printgen.kinds import kind_of
from printgen.paper.sheets import registration
from printgen.paper.sheets.bleed import on_face, territories
from printgen.paper.sheets.captions import Captions, component_name
from printgen.paper.sheets.cut_marks import Cutting
from printgen.paper.sheets.cut_numbers import numbered_cuts
from printgen.paper.sheets.guides import NO_GUIDES, Guides, outline_guide, piece_guides, sheet_guides
from printgen.paper.sheets.notes import CLEAR_OF_CUTS, Occupied, place_notes
from printgen.paper.sheets.plan import Page, PrintFile
from printgen.paper.sheets.seams import creases_on, seam_marks
from printgen.paper.sheets.sheet import Sheet, Slot, bounds_of, slices_of
from printgen.spec import Game


def bookmarks(file: PrintFile, game: Game) -> list[tuple[str, int]]:
    """The first page of each component, and of each part of a board."""
    first_pages: dict[str, int] = {}
    for number, page in enumerate(file.pages, 1):
        for slot in page.sheet.fronts:
            cutout = file.cutouts[slot.blank]
            name = component_name(cutout.piece, game)
            if cutout.part and cutout.is_split:
                name = game.wording.say("sheet.parts", board=name, parts=cutout.part.number, count=1)
            first_pages.setdefault(name, number)
    return list(first_pages.items())


def compose_pages(file: PrintFile, title: str, setter: Typesetter, game: Game) -> Iterator[Face]:
    """One for each of the file's pages."""
    return map(_Composer(file, title, setter, game).compose, file.pages)


class _Composer:
    """Draws the pages of one file."""

    def __init__(self, file: PrintFile, title: str, setter: Typesetter, game: Game) -> None:
        self._file = file
        self._cutouts = file.cutouts
        self._setter = setter
        self._captions = Captions(file, title, setter, game)
        self._faces = [cutout.face for cutout in file.cutouts]
        self._uses = Counter([*self._faces, *(cutout.piece.back for cutout in file.cutouts)])

    def compose(self, page: Page) -> Face:
        sheet = page.sheet
        marks: list[Mark] = []
        guides = numbers = NO_GUIDES
        if page.backs:
            marks += self._backs(sheet)
        # Marks go on the fronts alone: on the backs, any drift would leave them on the pieces.
        if page.fronts:
            guides = self._guides(sheet)
            numbers = numbered_cuts(self._setter, self._file.first_cuts(sheet), sheet)
            marks += self._fronts(sheet)
            marks += guides.marks
            marks += self._piece_guides(sheet)
            marks += numbers.marks
            if sheet.setup.marks == "silhouette":
                marks += registration.registration_marks(sheet.size)
        notes = self._captions.notes(page, has_numbered_cuts=bool(numbers.marks))
        marks += place_notes(notes, self._occupied(page, guides.boxes + numbers.boxes))
        return Face(sheet.size, tuple(marks))

    def _fronts(self, sheet: Sheet) -> list[Mark]:
        reach = _front_reach(sheet)
        shares = territories(sheet.grids, reach, sheet.front_area)
        marks: list[Mark] = []
        for slot, share in zip(sheet.fronts, shares, strict=True):
            cutout = self._cutouts[slot.blank]
            art = self._art(self._faces[slot.blank], reach)
            if part := cutout.part:
                name = self._captions.name_of_whole(cutout)
                if cutout.face.net:
                    # It is cut out by hand, once its parts are glued.
                    art += piece_guides(cutout.face, "lines")
                art = (_region(art, part.region), *seam_marks(self._setter, self._captions.wording, part, name))
            clip = on_face(share, slot.box.size, slot.rotation, is_back=False)
            marks.append(Group(art, Transform.placing(slot.box, slot.rotation), clip))
        return marks

    def _backs(self, sheet: Sheet) -> list[Mark]:
        """Each has its front's share of the waste, turned over. It may also run onto a reverse that gets hidden."""
        grids = []
        fronts: list[Slot] = []
        for grid, share in zip(sheet.grids, slices_of(sheet.grids), strict=True):
            if not all(self._cutouts[slot.blank].hides_reverse for slot in sheet.fronts[share]):
                grids.append(grid)
                fronts += sheet.fronts[share]
        shares = territories(tuple(grids), sheet.setup.reach, sheet.front_area)
        backs = {slot.blank: slot for slot in sheet.backs}
        marks: list[Mark] = []
        for front, territory in zip(fronts, shares, strict=True):
            cutout = self._cutouts[front.blank]
            face = cutout.piece.back
            if face and (back := backs.get(front.blank)):
                art = self._art(face, sheet.setup.reach)
                if cutout.part:
                    art = (_region(art, cutout.part.from_behind(face.size[0])),)
                clip = on_face(territory, front.box.size, front.rotation, is_back=True)
                marks.append(Group(art, Transform.placing(back.box, back.rotation), clip))
        return marks

    def _art(self, face: Face, reach: float) -> tuple[Mark, ...]:
        """A face that is used more than once is drawn once and reused."""
        marks: tuple[Mark, ...] = face.marks
        if self._uses[face] > 1:
            marks = (face,)
        # With bleed, rounded corners are filled in, and so may also be left square.
        if face.shape in ("rect", "net") or (face.shape == "rounded" and reach):
            return marks
        return (Group(marks, clip=_outline_with_bleed(face.shape, face.size, face.contour, reach)),)

    def _guides(self, sheet: Sheet) -> Guides:
        pieces, board_parts, nets = [], [], []
        creases: list[Segment] = []
        for slot in sheet.fronts:
            cutout = self._cutouts[slot.blank]
            if cutout.part:
                board_parts.append(slot.box)
                component = cutout.piece.component
                creases += creases_on(cutout.part, kind_of(component).creases(component), slot)
            elif self._faces[slot.blank].shape == "net":
                nets.append(slot.box)
            else:
                pieces.append(slot.box)
        setup = sheet.setup
        printable = Box(0, 0, *sheet.size).grown(-setup.margin)
        cutting = Cutting(sheet.front_area, printable, tuple(pieces), tuple(board_parts), tuple(nets), setup.bleed)
        return sheet_guides(cutting, setup.marks, sheet.fold, tuple(creases))

    def _piece_guides(self, sheet: Sheet) -> list[Mark]:
        marks: list[Mark] = []
        for slot in sheet.fronts:
            if self._cutouts[slot.blank].part:
                continue
            face = self._faces[slot.blank]
            lines = piece_guides(face, sheet.setup.marks)
            if slot.blank in sheet.outlined and not lines:
                lines = outline_guide(face)
            if lines:
                marks.append(Group(lines, Transform.placing(slot.box, slot.rotation)))
        return marks

    def _occupied(self, page: Page, marks: tuple[Box, ...]) -> Occupied:
        """A note may cut back the free bleed of fronts. On a back, a drift would bring it onto the piece."""
        sheet, setup = page.sheet, page.sheet.setup
        least = max(setup.bleed, CLEAR_OF_CUTS)
        pieces, trims = [], []
        backs = {slot.blank: slot.box for slot in page.backs}
        for grid, share in zip(sheet.grids, slices_of(sheet.grids), strict=True):
            fronts = sheet.fronts[share]
            if page.fronts:
                pieces.append(grid.bounds.grown(max(self._bleed_around(fronts[0], sheet), least)))
                trims.append(grid.bounds.grown(least))
            if behind := [backs[slot.blank] for slot in fronts if slot.blank in backs]:
                pieces.append(bounds_of(behind).grown(max(setup.reach, least)))
                trims.append(pieces[-1])
        kept_bare: tuple[Box, ...] = ()
        if sheet.labels:
            kept_bare = (sheet.labels.grown(CLEAR_OF_CUTS),)
        elif page.fronts and setup.marks == "silhouette":
            kept_bare = registration.searched_corners(sheet.size)
        return Occupied(sheet.size, setup.margin, (*pieces, *kept_bare), (*trims, *kept_bare), marks)

    def _bleed_around(self, slot: Slot, sheet: Sheet) -> float:
        cutout = self._cutouts[slot.blank]
        if cutout.part or kind_of(cutout.piece.component).takes_bleed:
            return _front_reach(sheet)
        return 0.0


def _front_reach(sheet: Sheet) -> float:
    """With no marks, the edge of the art is all that shows where to cut. Labels are cut already."""
    if sheet.setup.marks == "none" and not sheet.labels:
        return sheet.setup.bleed
    return sheet.setup.reach


def _region(art: tuple[Mark, ...], region: Box) -> Mark:
    return Group(art, Transform.move(-region.x, -region.y))


@lru_cache(maxsize=64)
def _outline_with_bleed(shape: str, size: Size, contour: Contour | None, bleed: float) -> paths.Path:
    if contour and bleed:
        return regions.outline(contour.grown(bleed))
    if contour:
        return contour.path
    return paths.shape_path(shape, Box(0, 0, *size), bleed)
