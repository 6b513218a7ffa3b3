"""What a sheet says: its name, its paper, how to print it, and what its nets and board parts are."""

from printgen.base.geometry import Box
from printgen.base.wording import Wording
from printgen.draw.text.typesetter import Typesetter
from printgen.kinds import Piece
from printgen.paper.sheets.boards import Part
from printgen.paper.sheets.cutouts import Cutout
from printgen.paper.sheets.notes import Note, caption_note, diagram_note, inch_ruler, metric_ruler, text_note
from printgen.paper.sheets.plan import Page, PrintFile
from printgen.spec import Game

SEPARATOR = " · "
_LONGEST_TITLE = 36
_LONGEST_NAME = 20
_MOST_BOARDS_NAMED = 2
# A sheet of more nets than this is plainly one of dice or the like.
_MOST_NETS_NAMED = 12


class Captions:
    """The notes for the pages of one file."""

    def __init__(self, file: PrintFile, title: str, setter: Typesetter, game: Game) -> None:
        self._file = file
        self._game = game
        self._setter = setter
        self.wording = game.wording
        self._title = title
        if len(title) > _LONGEST_TITLE:
            self._title = title[: _LONGEST_TITLE - 1] + "…"
        self._paper_name = file.paper_name
        self._metric_ruler = metric_ruler(setter, self.wording)
        self._inch_ruler = inch_ruler(setter, self.wording)
        self._advice = {feed: self._note(f"advice.{feed}") for feed in (file.feed, "single")}
        self._numbered_cuts = self._note("advice.numbered", essential=True)

    def notes(self, page: Page, has_numbered_cuts: bool) -> list[Note]:
        """The most needed first."""
        if page.sheet.setup.is_untrimmed:
            return []
        boards = self._board_parts(page)
        label = text_note(self._setter, self._label(page, boards), essential=True)
        if page.is_back:
            return [label]
        notes = [*self._net_names(page), label, self._metric_ruler]
        if has_numbered_cuts:
            notes.append(self._numbered_cuts)
        notes += (diagram_note(self._setter, parts) for parts in boards.values())
        feed = self._file.feed
        if feed == "fold" and not page.sheet.fold:
            feed = "single"
        return [*notes, self._advice[feed], self._inch_ruler]

    def name_of_whole(self, cutout: Cutout) -> str:
        """Of the board or net that it is a part of."""
        piece = cutout.piece
        name = component_name(piece, self._game)
        if len(piece.component.items) > 1 and piece.item.name:
            name = self._game.translated(piece.item.name)
        return with_net(name[:_LONGEST_NAME], cutout, self.wording)

    def _note(self, key: str, essential: bool = False) -> Note:
        return text_note(self._setter, self.wording.say(key), essential)

    def _board_parts(self, page: Page) -> dict[Cutout, list[Part]]:
        boards: dict[Cutout, list[Part]] = {}
        for slot in page.fronts:
            cutout = self._file.cutouts[slot.blank]
            if cutout.part and cutout.is_split:
                boards.setdefault(cutout.whole, []).append(cutout.part)
        return boards

    def _net_names(self, page: Page) -> list[Note]:
        if "net" not in self._file.shapes:
            return []
        cutouts = [(self._file.cutouts[slot.blank], slot.box) for slot in page.fronts]
        nets = [(cutout, box) for cutout, box in cutouts if cutout.face.shape == "net" and not cutout.part]
        if len(nets) > _MOST_NETS_NAMED:
            return []
        return [self._net_name(cutout, box) for cutout, box in nets]

    def _net_name(self, cutout: Cutout, box: Box) -> Note:
        name = self._game.translated(cutout.piece.component.title)[:_LONGEST_TITLE]
        return caption_note(self._setter, with_net(name, cutout, self.wording), box)

    def _label(self, page: Page, boards: dict[Cutout, list[Part]]) -> str:
        file = self._file
        if file.feed in ("single", "fold"):
            numbering = "sheet.number"
        elif page.is_back:
            numbering = "sheet.back"
        else:
            numbering = "sheet.front"
        place = self.wording.say(numbering, number=page.number, sheets=file.pages[-1].number)
        phrases = [self._title, file.name, place, self._paper_name]
        if file.stock.product:
            phrases.append(file.stock.product)
        for whole, parts in list(boards.items())[:_MOST_BOARDS_NAMED]:
            numbers = ", ".join(str(part.number) for part in parts)
            name = self.name_of_whole(whole)
            phrases.append(self.wording.say("sheet.parts", board=name, parts=numbers, count=len(parts)))
        return SEPARATOR.join(phrases)


def with_net(name: str, cutout: Cutout, wording: Wording) -> str:
    """Says which net it is, of a piece whose nets differ."""
    if cutout.section and cutout.section.name:
        return wording.say("sheet.net", name=name, net=wording.say(cutout.section.name))
    return name


def component_name(piece: Piece, game: Game) -> str:
    if game.translation:
        return game.translated(piece.component.title)
    return piece.component.name
