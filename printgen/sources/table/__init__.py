"""A bare table as a game: a readable prototype, with every filled column on the card.

`read_table` says what each worksheet and column is, a person may correct that, and `write_table` makes the game file.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from printgen.base.files import Files
from printgen.base.geometry import Size, describe_size
from printgen.base.problems import Location, Problem, quoted
from printgen.sources.conversion import Conversion, as_typed, game_id, listed, yaml_size
from printgen.sources.options import SourceOptions
from printgen.sources.table.accounting import read_table
from printgen.sources.table.decks import Deck, plan_decks
from printgen.sources.table.design import Design, Scale
from printgen.sources.table.finished import Finished
from printgen.sources.table.fitting import overfull_rows
from printgen.sources.table.fonts import fonts_needed
from printgen.sources.table.game_file import Draft, write_game_file
from printgen.sources.table.icons import icons_named
from printgen.sources.table.pictures import PictureFinder, Pictures
from printgen.sources.table.places import are_cards, place_columns
from printgen.sources.table.reading import TableReading
from printgen.sources.table.report import describe, unprintable_cells
from printgen.spec.icon_sets import ICON_PREFIX
from printgen.spec.quantities import PIECE_SIZES

__all__ = ["TableReading", "convert", "read_table", "write_table"]

_POKER = PIECE_SIZES["poker"]
# Tried in turn until the fullest piece fits.
_CARD_SIZES: tuple[Size, ...] = (_POKER, PIECE_SIZES["tarot"], (88.9, 127), (127, 177.8))
_COUNTER_SIZES: tuple[Size, ...] = ((19, 19), (25.4, 25.4), (32, 32))


def convert(path: Path, options: SourceOptions, files: Files, address: str = "") -> Conversion:
    reading = read_table(path, options, files)
    return write_table(replace(reading, address=address), path, files)


def write_table(reading: TableReading, path: Path, files: Files) -> Conversion:
    """Open questions, and cells that can't print, are errors in its `problems`."""
    decks = plan_decks(reading, path)
    finder = PictureFinder(path, files)
    designs = _design(decks, finder)
    # A card that is enlarged to hold its text keeps the lettering of a poker card.
    stated = [deck.size or _POKER for deck in decks if not deck.is_of_counters]
    scale = Scale.of(min(stated, default=_POKER))
    fonts, icons = fonts_needed(decks, path, finder.fonts, files), icons_named(decks, finder)
    fitted = _fit(Draft(path, designs, scale, fonts, icons, Finished(finder, reading.art_bleed)), files)

    notes = list(_worksheets_left_out(reading))
    notes += (line for design in designs for line in describe(design, path))
    notes += [*fitted.notes, f"To change the design: printgen new {game_id(path.stem)} --from {as_typed(path)}"]
    needs = [path.name, *fonts, *(source for source in icons.values() if not source.startswith(ICON_PREFIX))]
    needs += (file for design in designs for pictures in design.places.all_pictures for file in pictures.files)
    problems = [question.about(path) for question in reading.questions]
    # What is wrong with a worksheet matters only once it is known to print.
    if not any("role" in sheet.questions for sheet in reading.worksheets):
        problems += (problem for design in designs for problem in unprintable_cells(design, path))
        problems += fitted.problems
    return Conversion(fitted.text, notes, list(dict.fromkeys(needs)), problems)


def _worksheets_left_out(reading: TableReading) -> Iterator[str]:
    for sheet in reading.worksheets:
        if sheet.role == "none":
            reason = f" as {sheet.known_as}" if sheet.known_as else ""
            yield f"The worksheet {quoted(sheet.name)} is left out{reason}; --sheet chooses those to print."


def _design(decks: Sequence[Deck], finder: PictureFinder) -> list[Design]:
    designs: dict[str, Design] = {}
    for number, deck in enumerate(decks, 1):
        name, prefix = "counters" if deck.is_of_counters else "cards", ""
        if len(decks) > 1:
            name = game_id(deck.sheets[0]).replace("-", "_")
            if name in designs or not name.isidentifier():
                name = f"deck_{number}"
            prefix = f"{name}_"
        finder.add_embedded(deck.embedded)
        places = place_columns(deck.roles, finder)
        fills = bool(places.pictures and _can_fill(places.pictures, finder))
        backs = (each for each in places.back_pictures if each.sources and (places.fronts or are_cards(each, finder)))
        designs[name] = Design(name, prefix, deck, places, fills, next(backs, None))
    return list(designs.values())


def _can_fill(pictures: Pictures, finder: PictureFinder) -> bool:
    """Scenes bear cropping. Icons, cut-outs and upright figures don't."""
    if pictures.are_icons or not pictures.sources:
        return False
    first = finder.measure(next(iter(pictures.sources.values())))
    return bool(first and first.size[0] > first.size[1] and not first.may_be_clear)


class _Fitted(NamedTuple):
    text: str
    notes: list[str]
    problems: list[Problem]


def _fit(draft: Draft, files: Files) -> _Fitted:
    """The game file with each deck at the first size that holds all its pieces."""
    untried = {design.name: list(_sizes_for(design, draft.finished)) for design in draft.designs}
    sizes = {name: own.pop(0) for name, own in untried.items()}
    grown: dict[str, list[int]] = {}
    while True:
        text = write_game_file(draft, sizes)
        too_long = overfull_rows(text, draft.path, files)
        growing = [name for name, rows in too_long.items() if rows and untried[name]]
        if not growing:
            break
        for name in growing:
            grown.setdefault(name, too_long[name])
            sizes[name] = untried[name].pop(0)
    notes, problems = [], []
    for design in draft.designs:
        size = sizes[design.name]
        pieces = "counters" if design.deck.is_of_counters else "cards"
        where = f" of {listed(list(map(quoted, design.deck.sheets)))}" if len(draft.designs) > 1 else ""
        if rows := too_long.get(design.name):
            message = f"row {listed(rows)}{where} has more text than fits on {pieces} of {describe_size(size)}"
            hint = "shorten it, give a larger --size, or leave out a column with --column none=HEADING"
            problems.append(Problem.error(Location(draft.path, rows[0]), message, hint))
        elif rows := grown.get(design.name):
            notes.append(f"The {pieces}{where} are {_size_name(size)}, to hold the text in row {listed(rows)}.")
        elif not design.deck.size:
            notes.append(f"The {pieces}{where} are {_size_name(size)}; --size changes that.")
    return _Fitted(text, notes, problems)


def _sizes_for(design: Design, finished: Finished) -> Sequence[Size]:
    if design.deck.size:
        return [design.deck.size]
    usual = _COUNTER_SIZES if design.deck.is_of_counters else _CARD_SIZES
    if fronts := design.places.fronts:
        return [finished.size_of(fronts) or usual[0]]
    return usual


def _size_name(size: Size) -> str:
    name = yaml_size(size)
    return f"{name} size" if name in PIECE_SIZES else describe_size(size)
