"""A folder of pictures as a game: a piece for each picture, and a deck for each folder and size.

`read_folder` says what each picture is, `FolderReading.corrected` changes that, and `write_folder` makes the game file.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from printgen.base.files import Files
from printgen.base.geometry import describe_size
from printgen.base.problems import Fault, GameError, Location, Problem, counted, quoted
from printgen.sources.conversion import Conversion, Question, as_typed, listed, yaml_size
from printgen.sources.folder.accounting import read_folder
from printgen.sources.folder.decks import Deck, plan_decks
from printgen.sources.folder.game_file import write_game_file
from printgen.sources.folder.names import Name, picture_option, picture_options
from printgen.sources.folder.reading import FolderReading
from printgen.sources.options import SourceOptions
from printgen.spec.tables import TABLE_SUFFIXES

__all__ = ["FolderReading", "convert", "read_folder", "write_folder"]

_MOST_NAMED = 8


def convert(path: Path, options: SourceOptions, files: Files) -> Conversion:
    return write_folder(read_folder(path, options, files), path, files)


def write_folder(reading: FolderReading, path: Path, files: Files, kind: str = "") -> Conversion:
    """Open questions are errors in its `problems`. Without a `kind`, each deck's size decides it."""
    problems = list(_questions(reading, path))
    if not reading.fronts:
        raise GameError(problems or [_nothing_to_print(reading, path).at(Location(path, 0))])
    decks = [replace(deck, kind=kind or deck.kind) for deck in plan_decks(reading, path, files)]
    notes = [_summary(deck, len(decks) > 1) for deck in decks]
    notes[-1] += " If that is wrong, give --size, --art-bleed or --picture."
    notes += _left_out(reading)
    if not problems:
        problems += (problem for deck in decks for problem in _misfits(deck, path))
    needs = dict.fromkeys(picture for deck in decks for picture in deck.lies)
    return Conversion(write_game_file(path, decks), notes, list(needs), problems)


def _questions(reading: FolderReading, path: Path) -> Iterator[Problem]:
    """One for all the pictures of which the same is asked. Only a back is advised for the first alone."""
    by_message: dict[str, list[str]] = {}
    hints: dict[str, str] = {}
    among = [Name(picture.file) for picture in reading.pictures]
    for question, files in reading.questions.items():
        by_message.setdefault(question.message, []).extend(files)
        hints.setdefault(question.message, question.hint)
    for message, (first, *others) in by_message.items():
        likewise = f"; likewise {_quoted(others, 3)}" if others else ""
        hint, asked = hints[message], list(map(Name, (first, *others)))
        for role in ("front", "none"):
            for_all = picture_options(role, asked, among)
            if for_all not in hint:
                hint = hint.replace(picture_option(role, first), for_all)
        yield Question(message=message + likewise, hint=hint).about(path, first)


def _nothing_to_print(reading: FolderReading, path: Path) -> Fault:
    documents = [picture.file for picture in reading.pictures if picture.file.lower().endswith(".pdf")]
    tables = [name for name in reading.others if Name(name).suffix.lower() in set(TABLE_SUFFIXES) - {".txt"}]
    hint = "put a picture of each card in it"
    if sources := tables or documents:
        hint = f"to print {quoted(sources[0])}, name it: printgen build {as_typed(path / sources[0])}"
    elif reading.pictures:
        hint = "those that are here are named as backs, or left out; --picture front=NAME makes one a card"
    return Fault("this folder has no components.yaml, and no pictures of cards", hint)


def _summary(deck: Deck, is_one_of_many: bool) -> str:
    size = describe_size(deck.size)
    if not (size_name := yaml_size(deck.size)).startswith("["):
        size = f"{size_name} size ({size})"
    shape = {"circle": "round ", "hex": "hexagonal "}.get(deck.shape, "")
    parts = [f"{counted(sum(card.copies for card in deck.cards), shape + deck.kind)} of {size}"]
    cuts = Counter(card.front for card in deck.cards if card.cell)
    if sheets := [front for front in cuts if max(cuts.values()) > 1]:
        parts[0] += f", cut from {counted(len(sheets), 'sheet')}"
    parts.append(_describe_backs(deck))
    bleeds = Counter(lie.bleed for lie in deck.lies.values())
    for bleed, count in bleeds.most_common():
        which = f"in {counted(count, 'picture')}" if len(bleeds) > 1 else "in the pictures"
        parts.append(f"{bleed:g} mm of bleed {which}" if bleed else f"no bleed {which}, so it is made")
    if turned := sum(lie.is_turned for lie in deck.lies.values()):
        parts.append(f"{counted(turned, 'picture')} turned")
    if deck.borders:
        parts.append(f"a wider border for {counted(len(deck.borders), 'picture')} of a slightly different shape")
    subject = f"Deck {quoted(deck.name)}: " if is_one_of_many else "Read as "
    return f"{subject}{'; '.join(parts)}."


def _describe_backs(deck: Deck) -> str:
    if deck.shared_back:
        return f"the back is {quoted(deck.shared_back)}"
    with_backs = [card for card in deck.cards if card.back]
    if not with_backs:
        return "no backs"
    first, bare = with_backs[0], len(deck.cards) - len(with_backs)
    backs = counted(len({card.back for card in with_backs}), "back")
    described = f"{backs}, such as {quoted(first.back)} behind {quoted(first.front)}"
    return f"{described}, and none for {counted(bare, 'picture')}" if bare else described


def _left_out(reading: FolderReading) -> Iterator[str]:
    used = {front.back for front in reading.fronts}
    by_reason: dict[str, list[str]] = {}
    for picture in reading.pictures:
        if picture.role == "none":
            by_reason.setdefault(picture.known_as or "unwanted", []).append(picture.file)
        elif picture.role == "back" and picture.file not in used:
            by_reason.setdefault("a back that no front needs", []).append(picture.file)
    for reason, files in by_reason.items():
        yield f"Left out as {reason}: {_quoted(files, _MOST_NAMED)}."
    if reading.others:
        yield f"Left out, as they aren't pictures: {_quoted(list(reading.others), _MOST_NAMED)}."


def _misfits(deck: Deck, path: Path) -> Iterator[Problem]:
    """Advice, for pictures that were given a size or a place which hasn't their proportions."""
    misfits = [picture for picture, lie in deck.lies.items() if not lie.fits and deck.measures[picture]]
    misfits = [picture for picture in misfits if picture not in deck.borders]
    if misfits and (measure := deck.measures[misfits[0]]):
        message = (
            f"{measure.describe()} isn't the shape of a {describe_size(deck.size)} {deck.kind}, "
            "so the picture prints whole, with paper beside it"
        )
        if misfits[1:]:
            message += f"; likewise {_quoted(misfits[1:], 3)}"
        hint = "to fill it, give a --size of the picture's shape, and any bleed in the picture with --art-bleed"
        yield Problem.warning(Location(path / misfits[0], 0), message, hint)


def _quoted(files: list[str], most: int) -> str:
    return listed([quoted(file) for file in files], most)
