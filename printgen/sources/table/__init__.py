"""A bare table as a game: a readable prototype, with every filled column on the card.

`read_table` says what each worksheet and column is, a person may correct that, and `write_table` makes the game file.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from printgen.base.files import Files
from printgen.base.problems import quoted
from printgen.sources.conversion import Conversion, as_typed, game_id
from printgen.sources.folder.sizes import POKER
from printgen.sources.options import SourceOptions
from printgen.sources.table.accounting import read_table
from printgen.sources.table.contents import TableFile
from printgen.sources.table.decks import Deck, plan_decks
from printgen.sources.table.design import Design, Scale
from printgen.sources.table.finished import Finished
from printgen.sources.table.fitting import fit
from printgen.sources.table.fonts import fonts_needed
from printgen.sources.table.game_file import Draft
from printgen.sources.table.icons import icons_named
from printgen.sources.table.pictures import PictureFinder, Pictures
from printgen.sources.table.places import are_cards, place_columns
from printgen.sources.table.reading import TableReading
from printgen.sources.table.report import describe, unprintable_cells
from printgen.spec.icon_sets import ICON_PREFIX

__all__ = ["TableReading", "convert", "read_table", "write_table"]


def convert(path: Path, options: SourceOptions, files: Files, address: str = "") -> Conversion:
    file = TableFile(path, options.encoding or "utf-8")
    reading = read_table(path, options, files, file)
    return write_table(replace(reading, address=address), path, files, file)


def write_table(reading: TableReading, path: Path, files: Files, file: TableFile | None = None) -> Conversion:
    """Open questions, and cells that can't print, are errors in its `problems`."""
    decks = plan_decks(reading, file or TableFile(path, reading.encoding))
    finder = PictureFinder(path, files)
    designs = _design(decks, finder)
    # A card that is enlarged to hold its text keeps the lettering of a poker card.
    stated = [deck.size or POKER for deck in decks if not deck.is_of_counters]
    scale = Scale.of(min(stated, default=POKER))
    fonts, icons = fonts_needed(decks, path, finder.fonts, files), icons_named(decks, finder)
    fitted = fit(Draft(path, designs, scale, fonts, icons, Finished(finder, reading.art_bleed)), files)

    notes = list(_worksheets_left_out(reading))
    notes += describe(designs, path)
    font_files = [font["regular"].name for font in fonts]
    borrowed = [name for name in font_files if name in files.borrowed]
    notes += (f"The installed font {name} prints the characters that the built-in fonts lack." for name in borrowed)
    notes += [*fitted.notes, f"To change the design: printgen new {game_id(path.stem)} --from {as_typed(path)}"]
    needs = [path.name, *(name for name in font_files if name not in borrowed)]
    needs += (source for source in icons.values() if not source.startswith(ICON_PREFIX))
    needs += (file for design in designs for pictures in design.places.all_pictures for file in pictures.files)
    problems = [question.about(path) for question in reading.questions]
    # What is wrong with a worksheet matters only once it is known to print.
    if not any("role" in sheet.questions for sheet in reading.worksheets):
        problems += (problem for design in designs for problem in unprintable_cells(design, path, files.root))
        problems += fitted.problems
    return Conversion(fitted.text, notes, list(dict.fromkeys(needs)), problems, games=fitted.games)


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
            name = game_id(deck.label).replace("-", "_") if deck.label else ""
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
