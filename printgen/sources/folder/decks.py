"""A folder's reading as decks of cards, each with the way that its pictures lie."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from printgen.base import limits
from printgen.base.files import Files
from printgen.base.frozen import frozen
from printgen.base.geometry import Size
from printgen.base.problems import Fault, LimitFault, Location, Problem
from printgen.sources.conversion import game_id
from printgen.sources.folder.edges import border_paint, has_clear_edges, has_rounded_corners
from printgen.sources.folder.measures import Measure, measure
from printgen.sources.folder.names import Name, shared_start
from printgen.sources.folder.reading import Cell, FolderReading, Picture
from printgen.sources.folder.sides import lie_on, needs_filling, turn_of, unused
from printgen.sources.folder.sizes import Lie, differ_a_little, has_bleed_by_length, misfit, upright
from printgen.spec.items.pictures import picture_items, read_picture_name
from printgen.spec.quantities import PIECE_SIZES

# Millimetres. A larger piece may have to be split over sheets.
_LARGEST_COUNTER, _SMALLEST_BOARD = 40, (190, 260)
_LONGEST_STEM = 56
# Shares by which proportions may miss: for a back or a square that is cropped, and for a widened border.
_CROPPED, _WIDENED = 0.06, 0.25
# Pixels. With fewer across, a picture was made for a screen, and has no bleed.
_LEAST_WITH_BLEED = 300


class Card(NamedTuple):
    name: str
    front: str
    back: str
    copies: int
    # Its part of a sheet of fronts, and of a sheet of backs.
    cell: Cell | None = None
    back_cell: Cell | None = None


@frozen
class Deck:
    name: str
    kind: str
    size: Size
    shape: str
    cards: list[Card]
    # By picture.
    lies: Mapping[str, Lie]
    measures: Mapping[str, Measure | None]
    # The colour or the gradient, as YAML, beside each picture that is only a little off the deck's shape.
    borders: Mapping[str, str]
    is_solid: bool
    # What `pictures:` finds its cards by. None if they have to be listed.
    pattern: str | None
    # Whether that finds each card's back too.
    finds_backs: bool

    @property
    def shared_back(self) -> str:
        """The back of every card, if they all have the same."""
        return _shared_back(self.cards)


def _shared_back(cards: Sequence[Card]) -> str:
    first = cards[0].back
    return first if all(card.back == first for card in cards) else ""


def plan_decks(reading: FolderReading, path: Path, files: Files) -> list[Deck]:
    groups: dict[tuple[str, Size, str], list[Picture]] = {}
    for front in reading.fronts:
        groups.setdefault((front.deck, front.size, front.shape), []).append(front)
    if len(groups) > limits.COMPONENTS:
        raise LimitFault(f"it is over the limit of {limits.COMPONENTS} decks", "name a smaller folder")
    by_file = {picture.file: picture for picture in reading.pictures}
    is_one_folder = len({folder for folder, _, _ in groups}) == 1
    decks: list[Deck] = []
    for (folder, size, shape), fronts in groups.items():
        kind = kind_for(size, shape)
        stem = game_id(folder)[:_LONGEST_STEM] if folder and not is_one_folder else f"{kind}s"
        name = unused(stem, [deck.name for deck in decks], "-")
        decks.append(_deck(name, kind, fronts, by_file, reading.art_bleed, path, files))
    return decks


def _deck(
    name: str,
    kind: str,
    fronts: list[Picture],
    by_file: Mapping[str, Picture],
    art_bleed: float | None,
    path: Path,
    files: Files,
) -> Deck:
    size, shape = fronts[0].size, fronts[0].shape
    cards = [card for front in fronts for card in _cards(front, by_file.get(front.back))]
    paths = {file: files.find(file, path) for card in cards for file in (card.front, card.back) if file}
    whole = {file: measure(found) for file, found in paths.items()}
    measures = {file: _of_one_card(found, by_file[file]) for file, found in whole.items()}
    lies = _lies(measures, paths, size, art_bleed)
    if (back := _shared_back(cards)) and (found := measures[back]) and _misfit(found, size) <= _CROPPED:
        # A deck's back is a pattern, which bears a little cropping.
        lies[back] = lies[back]._replace(fits=True)
    if size[0] == size[1]:
        # So does a square that was cut out by hand.
        near = [file for file, found in measures.items() if found and _misfit(found, size) <= _CROPPED]
        lies |= {file: lies[file]._replace(fits=True) for file in near}
    borders = {
        file: _border(paths[file], by_file[file], found, lies[file], size)
        for file, found in measures.items()
        if found and not lies[file].fits and _misfit(found, size) <= _WIDENED
    }
    is_solid = needs_filling({paths[file]: whole[file] for file in paths if not by_file[file].cells})
    return Deck(name, kind, size, shape, cards, lies, measures, borders, is_solid, *_pattern(cards, path, files))


def _border(path: Path, picture: Picture, found: Measure, lie: Lie, size: Size) -> str:
    width, height = found.size[::-1] if lie.is_turned else found.size
    turn = turn_of(picture.role == "back") if lie.is_turned else 0
    return border_paint(path, next(iter(picture.cells), None), turn, is_beside=width / height < size[0] / size[1])


def _lies(
    measures: Mapping[str, Measure | None], paths: Mapping[str, Path], size: Size, art_bleed: float | None
) -> dict[str, Lie]:
    """A picture that is a few pixels off the commonest, as scans are, has the same bleed, whatever its proportions."""
    by_measure: dict[Measure | None, Lie] = {}
    first_paths = {found: paths[file] for file, found in reversed(list(measures.items()))}
    commonest_first = [found for found, _ in Counter(measures.values()).most_common()]
    usual = next((found for found in commonest_first if found and not found.is_vector), None)
    for found in commonest_first:
        bleed = art_bleed
        if usual and usual in by_measure and found and not found.is_vector and differ_a_little(usual.size, found.size):
            bleed = by_measure[usual].bleed
        lie = lie_on(found, size, bleed)
        if found and bleed is None and lie.bleed and not _bears_out_bleed(found, first_paths[found], size):
            lie = lie_on(found, size, 0)
        by_measure[found] = lie
    return {file: by_measure[found] for file, found in measures.items()}


def _bears_out_bleed(found: Measure, path: Path, size: Size) -> bool:
    """Many a picture has the proportions of a card with bleed by chance, and would lose its edges."""
    if found.is_vector or has_bleed_by_length(found, size):
        return True
    if found.may_be_clear and has_clear_edges(path):
        return False
    is_usual = upright(size) in PIECE_SIZES.values()
    return is_usual and min(found.size) >= _LEAST_WITH_BLEED and not has_rounded_corners(path)


def _misfit(found: Measure, size: Size) -> float:
    return misfit(upright((found.trim or found).size), upright(size))


def kind_for(size: Size, shape: str) -> str:
    if shape == "rect" and (min(size) > _SMALLEST_BOARD[0] or max(size) > _SMALLEST_BOARD[1]):
        return "board"
    if max(size) <= _LARGEST_COUNTER:
        return "counter"
    return "card" if shape == "rect" else "tile"


def _cards(front: Picture, back: Picture | None) -> Iterator[Card]:
    card = Card(read_picture_name(Name(front.file)).name, front.file, back.file if back else "", front.copies)
    back_cells = back.cells if back else ()
    for index, cell in enumerate(front.cells or [None]):
        name = f"{card.name} {index + 1}" if front.cells[1:] else card.name
        back_cell = back_cells[min(index, len(back_cells) - 1)] if back_cells else None
        yield card._replace(name=name, cell=cell, back_cell=back_cell)


def _of_one_card(found: Measure | None, picture: Picture) -> Measure | None:
    return found.part(*picture.cells[0][2:]) if found and picture.cells else found


def _pattern(cards: Sequence[Card], path: Path, files: Files) -> tuple[str | None, bool]:
    """What `pictures:` finds these very cards by, if anything, and whether it finds their backs."""
    if any(card.cell or card.back_cell for card in cards):
        return None, False
    first = Name(cards[0].front)
    start = shared_start([Name(card.front).name for card in cards])
    is_one_back = len({card.back for card in cards}) == 1
    for pattern in (first.parent, first.parent / f"*{first.suffix}", first.parent / f"{start}*{first.suffix}"):
        problems: list[Problem] = []
        try:
            items = picture_items([str(pattern)], Location(path, 0), files, problems)
        except Fault:
            continue
        fronts = [(item["picture"], int(item.get("count", 1))) for item in items]
        finds_backs = [item["back"] for item in items] == [card.back for card in cards]
        if fronts == [(card.front, card.copies) for card in cards] and (finds_backs or is_one_back) and not problems:
            return str(pattern), finds_backs
    return None, False
