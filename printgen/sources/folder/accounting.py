"""Reading a folder: every picture becomes a piece or a back, is known as something else, or is asked about."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from printgen.base import limits
from printgen.base.files import Files
from printgen.base.geometry import Box, Size, describe_size
from printgen.base.problems import CallError, LimitFault, Problem, quoted, suggest
from printgen.sources.conversion import Question, name_of
from printgen.sources.folder import names, sizes
from printgen.sources.folder.alternating import alternating_backs, are_copies
from printgen.sources.folder.back_looks import backs_by_look, ends_of_numbering
from printgen.sources.folder.backs import Pairing, card_or_back, pair_backs
from printgen.sources.folder.duplicates import look_of, repeats_cards
from printgen.sources.folder.extras import find_boards, find_extras
from printgen.sources.folder.listing import list_folder
from printgen.sources.folder.measures import Measure, measure
from printgen.sources.folder.names import Name, picture_option, picture_options
from printgen.sources.folder.outlines import (
    Shape,
    glance,
    is_a_whole_card,
    is_white_on_nothing,
    outline_of,
    piece_within,
)
from printgen.sources.folder.packs import in_packs
from printgen.sources.folder.reading import FolderReading, Picture, as_cells
from printgen.sources.folder.searching import SMALLEST_TO_PRINT, by_size, find_sheets, unseen_sheets
from printgen.sources.folder.sheets import Sheet, cut_sheet
from printgen.sources.folder.sizing import Sized, size_fronts, stated_size
from printgen.sources.folder.small_pieces import USUAL_SIDES, unnamed_pieces
from printgen.sources.options import SourceOptions
from printgen.spec.items.pictures import is_foreign, read_picture_name

# The share by which the proportions of a shared back may miss those of a piece that gets it.
_BACK_MISFIT = 0.2
# The same, for a hexagon that has the size of the others in its set.
_HEX_MISFIT = 0.035
# A back that suits one card for so many that it doesn't is asked about, as is one that suits none.
_MANY_TIMES = 4
# Pixels.
_LARGE_FOR_A_TOKEN = 700
_LEAST_SINGLES, _MOST_COMPARED, _MARGIN_SAMPLES = 8, 300, 2
# Millimetres.
_EXAMPLE_WIDTHS = {"tile": 50, "card": 60, "board": 190}
_BLANK = {"role": "none", "known_as": "a blank sheet"}


def read_folder(path: Path, options: SourceOptions, files: Files) -> FolderReading:
    pictures, others = list_folder(path, files)
    if len(pictures) > limits.PIECES:
        raise LimitFault(f"the folder is over the limit of {limits.PIECES:,} pictures", "name a smaller folder")
    account = _Account(path, pictures, options, files)
    pairing = account.pair(account.without_extras())
    account.drop_repeated_back(pairing)
    sheets = account.find_sheets(pairing)
    account.drop_repeated_sheets(pairing, sheets)
    account.drop_margins(pairing, sheets)
    account.size(pairing, sheets)
    account.give_backs(pairing, sheets)
    return FolderReading(pictures=account.pictures(), others=tuple(map(str, others)), art_bleed=options.art_bleed)


def _stated_roles(pictures: Sequence[Name], options: SourceOptions) -> dict[Name, str | Size]:
    """A later --picture overrules an earlier one."""
    stated: dict[Name, str | Size] = {}
    for role, pattern in options.picture:
        if not (matching := [picture for picture in pictures if names.matches(picture, pattern)]):
            hint = suggest(pattern, map(str, pictures))
            raise CallError([Problem.error(None, f"--picture: no picture matches {quoted(pattern)}", hint)])
        stated |= dict.fromkeys(matching, role)
    return stated


def _are_most(count: int, total: int) -> bool:
    return 2 * count >= total


class _Account:
    """Each step settles more of every picture's entry."""

    def __init__(self, path: Path, pictures: Sequence[Name], options: SourceOptions, files: Files) -> None:
        self._path, self._options, self._files = path, options, files
        self._stated = _stated_roles(pictures, options)
        self._entries: dict[Name, dict[str, Any]] = {picture: {} for picture in pictures}
        self._measures: dict[Name, Measure | None] = dict.fromkeys(pictures)
        for picture in pictures:
            if not is_foreign(picture) and self._stated.get(picture) != "none":
                self._measures[picture] = measure(files.find(str(picture), path))
        self._pack = in_packs(pictures)
        self._boards = find_boards(name_of(path), self._measured(pictures))
        self._called: dict[Name, str] = {}
        self._meant = sizes.meant_dpis(filter(None, self._measures.values()), options.art_bleed)

    def without_extras(self) -> list[Name]:
        unwanted = {picture for picture, role in self._stated.items() if role == "none"}
        wanted = {picture: found for picture, found in self._measures.items() if picture not in unwanted}
        for picture in unwanted:
            self._entries[picture] = {"role": "none", "known_as": "unwanted"}
        for picture, extra in find_extras(self._path, wanted, self._pack, self._options.size is not None).items():
            # Whatever its role is said to be, only its first page would print.
            has_pages = (found := wanted[picture]) and found.pages > 1
            if picture not in self._stated or is_foreign(picture) or has_pages:
                self._entries[picture] = {"role": "none", **extra._asdict()}
        return [picture for picture, entry in self._entries.items() if not entry]

    def pair(self, pictures: list[Name]) -> Pairing:
        is_back = {picture: role == "back" for picture, role in self._stated.items()}
        pairing = pair_backs(pictures, is_back, self._pack)
        are_all_fronts = len(pairing.fronts) == len(pictures) and self._stated.keys().isdisjoint(pictures)
        if are_all_fronts and (backs := alternating_backs(self._path, pictures)):
            pairing = Pairing(list(backs), own=backs)
        self._find_unnamed_backs(pairing)
        fronts = set(pairing.fronts)
        for picture in pictures:
            role = "front" if picture in fronts else "back"
            self._entries[picture] = {"role": role, "question": pairing.questions.get(picture)}
        return pairing

    def _find_unnamed_backs(self, pairing: Pairing) -> None:
        """In each deck that has none by name."""
        decks: dict[Name, dict[Name, Measure]] = {}
        backed = {names.deck_of(front) for front in (*pairing.own, *pairing.shared)}
        for front, found in self._measured(pairing.fronts).items():
            if not found.is_vector and front not in self._boards and names.deck_of(front) not in backed:
                decks.setdefault(names.deck_of(front), {})[front] = found
        for deck in decks.values():
            for picture, is_sure in backs_by_look(self._path, deck).items():
                if picture in self._stated or picture in self._pack:
                    continue
                if is_sure:
                    pairing.fronts.remove(picture)
                    pairing.questions.pop(picture, None)
                    pairing.shared |= {front: picture for front in deck if front != picture}
                else:
                    pairing.questions.setdefault(picture, card_or_back(picture))

    def drop_repeated_back(self, pairing: Pairing) -> None:
        """A program often keeps its back again, under the number before the first card or after the last."""
        deck = self._measured(pairing.shared)
        ends = [end for end in ends_of_numbering(list(deck)) if deck[end] == self._measures[pairing.shared[end]]]
        again = [end for end in ends if are_copies(self._path / end, self._path / pairing.shared[end])]
        if len(again) == 1 and again[0] not in self._stated and again[0] not in pairing.own:
            self._entries[again[0]] = {"role": "none", "known_as": "a copy of the back"}
            pairing.fronts.remove(again[0])
            del pairing.shared[again[0]]

    def find_sheets(self, pairing: Pairing) -> dict[Name, Sheet]:
        rasters = {front: found for front, found in self._measured(pairing.fronts).items() if not found.is_vector}
        unsaid = {front: found for front, found in rasters.items() if self._stated.get(front, "sheet") == "sheet"}
        unsaid = {front: found for front, found in unsaid.items() if front in self._stated or front not in self._boards}
        sheets = find_sheets(self._path, unsaid)
        called = [front for front in unsaid if front in self._stated]
        if grid := self._options.grid:
            pages = [front for front, found in unsaid.items() if sizes.paper_of(found)]
            chosen = called or [*sheets, *pages] or unsaid
            return sheets | {front: cut_sheet(self._path / front, unsaid[front], grid) for front in chosen}
        for front in called:
            if front not in sheets:
                self._ask([front], "no grid of cards can be made out in this", "give it, as with --grid 3x3")
        backs = self._measured(set(pairing.shared.values())).values()
        for front, reason in unseen_sheets(unsaid, backs).items():
            if front not in sheets:
                hint = f"give its grid, as with --grid 3x3, or {picture_option('front', front)} if it is one piece"
                self._ask([front], f"by {reason}, this may be a sheet of several cards", hint)
        for front, sheet in sheets.items():
            if not sheet.is_sure and front not in called:
                grid_option = "--grid {}x{}".format(*sheet.grid)
                hint = f"give {grid_option} if so, or {picture_option('front', front)} if it is one piece"
                self._ask([front], "this may be a sheet of several cards", hint)
        return sheets

    def drop_repeated_sheets(self, pairing: Pairing, sheets: dict[Name, Sheet]) -> None:
        """Beside a deck of single cards, a sheet most likely holds the same ones again."""
        singles = [front for front in self._measured(pairing.fronts) if front not in sheets]
        unsaid = [front for front in sheets if front not in self._stated and sheets[front].cells]
        if not unsaid or len(singles) < _LEAST_SINGLES or self._options.grid:
            return
        cards = list(filter(None, (look_of(self._path / front) for front in singles[:_MOST_COMPARED])))
        for front in unsaid:
            if repeats_cards(self._path / front, sheets[front].cells, cards):
                self._entries[front] = {"role": "none", "known_as": "a sheet of the other pictures"}
                pairing.fronts.remove(front)
                del sheets[front]
            else:
                hint = f"give {picture_option('none', front)} if so, or sheet= to print its cards too"
                self._ask([front], "this sheet may hold the same cards as the single pictures", hint)

    def drop_margins(self, pairing: Pairing, sheets: Mapping[Name, Sheet]) -> None:
        """Pictures for a screen often have a see-through margin around the piece."""
        backs = {*pairing.own.values(), *pairing.shared.values()} if not sheets else set()
        cards = self._measured(each for each in (*pairing.fronts, *sorted(backs)) if each not in sheets)
        fronts = {picture: found for picture, found in cards.items() if picture not in backs}
        for alike in (*by_size(fronts), *by_size({back: cards[back] for back in cards if back in backs})):
            for picture, piece in self._pieces_within({picture: cards[picture] for picture in alike}).items():
                self._entries[picture]["cells"] = as_cells([piece])
                self._measures[picture] = cards[picture].part(*piece.size)

    def _pieces_within(self, alike: Mapping[Name, Measure]) -> dict[Name, Box]:
        """Of pictures of one size. Where only a few show an outline, they are all drawings on a see-through card."""
        pieces: dict[Name, Box] = {}
        for number, (picture, found) in enumerate(alike.items()):
            is_for_print = sizes.print_dpi(found, self._options.art_bleed) or self._options.art_bleed
            if piece := None if is_for_print else piece_within(self._path / picture, found):
                pieces[picture] = piece
            elif not pieces and number >= _MARGIN_SAMPLES:
                break
        return pieces if _are_most(len(pieces), len(alike)) else {}

    def size(self, pairing: Pairing, sheets: Mapping[Name, Sheet]) -> None:
        fronts = pairing.fronts
        measures = self._measured(fronts)
        for front, sheet in sheets.items():
            self._entries[front] |= {"cells": as_cells(sheet.cells)} if sheet.cells else _BLANK
            if sheet.cells:
                measures[front] = measures[front].part(*sheet.cells[0].size)
        given = {front: Sized(role) for front, role in self._stated.items() if not isinstance(role, str)}
        unsaid = {front: found for front, found in measures.items() if front not in given}
        unsure: dict[Size, list[Name]] = {}
        called = self._called = {front: self._piece_called(front, pairing) for front in unsaid}
        shapes = self._outlines({front: found for front, found in measures.items() if front not in sheets}, called)
        if len(unsaid) == len(measures) and not self._options.size:
            called |= unnamed_pieces(unsaid, called, shapes, has_backs=bool(pairing.own or pairing.shared))
        for front, (size, is_sure) in (size_fronts(unsaid, self._meant, self._options, called) | given).items():
            self._entries[front]["size"] = size
            if front in shapes:
                self._set_outline(front, shapes[front], measures[front], size)
            is_answered = front in self._stated and front in measures and stated_size(measures[front], self._meant)
            if not is_sure and not is_answered:
                # One answer serves all of one shape.
                whole = stated_size(measures[front], self._meant, is_large=True)
                unsure.setdefault(whole or sizes.within_poker(measures[front].size), []).append(front)
        for alike in unsure.values():
            self._ask_for_size(alike, measures[alike[0]], called[alike[0]], len(alike) == len(fronts))

    def _piece_called(self, front: Name, pairing: Pairing) -> str:
        named = "card" if front in self._pack else names.piece_named(name_of(self._path) / front)
        found = self._measures[front]
        if front in self._boards:
            return "board"
        if named in USUAL_SIDES and found and not found.physical and is_a_whole_card(self._path / front, found):
            # Some games' tokens are cards.
            return ""
        is_like_a_card = front in pairing.shared and found and min(found.size) >= _LARGE_FOR_A_TOKEN
        return named or ("card" if is_like_a_card else "")

    def _outlines(self, measures: Mapping[Name, Measure], called: Mapping[Name, str]) -> dict[Name, Shape]:
        """Tokens may each have their own. On one of a deck's see-through squares, a ball is only a drawing."""
        shapes = {front: self._outline(front, found) for front, found in measures.items()}
        for alike in by_size({front: found for front, found in measures.items() if called.get(front) != "token"}):
            if not _are_most(sum(shapes[front] != "rect" for front in alike), len(alike)):
                shapes |= dict.fromkeys(alike, "rect")
        return shapes

    def _outline(self, front: Name, found: Measure) -> Shape:
        if not (image := glance(self._path / front, found, self._files, *self._entries[front].get("cells", ()))):
            return "rect"
        if front not in self._stated and is_white_on_nothing(image):
            hint = f"save it on a coloured ground, or leave it out with {picture_option('none', front)}"
            self._ask([front], "this is white on a see-through ground, so it would print blank", hint)
        return outline_of(image.getchannel("A"), found.size)

    def _set_outline(self, front: Name, shape: Shape, found: Measure, size: Size) -> None:
        self._entries[front]["shape"] = shape
        if shape == "hex":
            # Its proportions say which way it points, so it is never turned. One length is across its flats.
            flats, corners = sizes.upright(size)
            if sizes.misfit((flats, corners), sizes.upright(found.size)) > _HEX_MISFIT:
                corners = round(flats * max(found.size) / min(found.size), 2)
            self._entries[front]["size"] = (corners, flats) if found.size[0] > found.size[1] else (flats, corners)

    def _ask_for_size(self, alike: Sequence[Name], found: Measure, called: str, is_whole_folder: bool) -> None:
        among = list(self._entries)
        leave_out = "or none= to leave it out"
        if whole := stated_size(found, self._meant, is_large=True):
            message = f"this is {describe_size(whole)}, and so no card"
            hint = f"give {picture_options('front', alike, among)} to print it at that size, {leave_out}"
            if is_whole_folder and sizes.is_card_shaped(whole):
                hint += "; if each is one card, give its size, as with --size poker"
        else:
            message = f"nothing says how large this is: it has {found.describe()}"
            if found.physical and not found.is_vector and sizes.is_card_shaped(found.size):
                stated = describe_size(round(side) for side in found.physical)
                message += f", and its {found.dpi:g} dpi, which would make it {stated}, may be left from another use"
            if not sizes.is_card_shaped(found.size) and called != "board":
                message += ", which is no card's shape"
            is_squarish = min(found.size) / max(found.size) > 0.8
            is_small = is_squarish and min(found.size) < _LARGE_FOR_A_TOKEN
            width = _EXAMPLE_WIDTHS.get(called, 25 if is_small else 60)
            example = f"{width}x{round(width * found.size[1] / found.size[0])}"
            hint = f"give its size in millimetres, as {picture_options(example, alike, among)} does, {leave_out}"
            if is_whole_folder:
                hint = f"give the size in millimetres, as with --size {example}"
        if not found.is_vector and called != "board" and (whole or max(found.size) >= SMALLEST_TO_PRINT):
            hint += "; if it holds cards, give their columns and rows, as with --grid 3x3"
        self._ask(alike, message, hint)

    def give_backs(self, pairing: Pairing, sheets: Mapping[Name, Sheet]) -> None:
        for front in pairing.fronts:
            if not (back := pairing.own.get(front) or pairing.shared.get(front)):
                continue
            whole, reverse = self._measures[front], self._measures[back]
            if front in sheets and whole and reverse and whole.size == reverse.size:
                # A page of backs is mirrored, for printing. An online table's isn't.
                cells = sheets[front].cells
                if sizes.paper_of(reverse):
                    cells = [cell._replace(x=1 - cell.right) for cell in cells]
                if len(cells) > len(self._entries[back].get("cells", ())):
                    self._entries[back]["cells"] = as_cells(cells)
            elif front not in pairing.own and back not in self._stated and not self._suits(reverse, front):
                continue
            self._entries[front]["back"] = str(back)
        uses = Counter(entry.get("back") for entry in self._entries.values())
        bare = [front for front in pairing.shared if "back" not in self._entries[front]]
        missed = Counter(pairing.shared[front] for front in bare if self._called.get(front) == "card")
        for back in {*pairing.shared.values()} - {*pairing.own.values()}:
            if uses[str(back)] <= missed[back] // _MANY_TIMES and pairing.own.keys() != set(pairing.fronts):
                hint = f"give {picture_option('back', back)} to print it whole on each, or none= to leave it out"
                self._ask([back], "this is named as a back, but hasn't the shape of the fronts", hint)

    def _suits(self, back: Measure | None, front: Name) -> bool:
        """The cards' back isn't for the tokens or the board beside them."""
        size = self._entries[front].get("size")
        if not back or not size:
            return True
        is_alike = sizes.misfit(sizes.upright((back.trim or back).size), sizes.upright(size)) <= _BACK_MISFIT
        return is_alike and (max(size) <= sizes.LARGEST_CARD or self._options.size is not None)

    def pictures(self) -> tuple[Picture, ...]:
        pictures = []
        for picture, entry in self._entries.items():
            deck = names.deck_of(picture)
            copies = int(read_picture_name(picture).copies or 1)
            size = entry.get("size") or self._own_size(picture)
            sides = tuple(min(max(side, limits.SMALLEST_PIECE), limits.BOARD_SIDE) for side in size)
            values: dict[str, Any] = {"deck": str(deck) if deck.name else "", **entry, "size": sides}
            pictures.append(Picture(file=str(picture), copies=copies, **values))
        return tuple(pictures)

    def _own_size(self, picture: Name) -> Size:
        if not (found := self._measures[picture]):
            return self._options.size or sizes.POKER
        return size_fronts({picture: found}, self._meant, self._options)[picture].size

    def _measured(self, pictures: Iterable[Name]) -> dict[Name, Measure]:
        return {picture: found for picture in pictures if (found := self._measures[picture])}

    def _ask(self, pictures: Iterable[Name], message: str, hint: str) -> None:
        for picture in pictures:
            entry = self._entries[picture]
            entry["question"] = entry.get("question") or Question(message=message, hint=hint)
