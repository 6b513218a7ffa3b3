"""A reading in words: what was found, and what is asked."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from printgen.base.geometry import Size, describe_size
from printgen.base.problems import counted
from printgen.sources.conversion import as_typed
from printgen.sources.pdf.decks import Deck
from printgen.sources.pdf.reading import Page, PdfReading, Question

PROOF_FILE = "proof.png"
_FLIPS = {"across": "mirrored left to right", "down": "mirrored top to bottom", "same": "not mirrored"}
_NOUNS = {"card": "card", "tile": "tile", "counter": "token", "board": "board"}
_SHAPES = {"rect": "", "circle": "round ", "hex": "hexagonal ", "path": "shaped "}
_MOST_RANGES = 6


def size_option(size: Size) -> str:
    return "x".join(f"{round(side, 2):g}" for side in size)


def pages_named(reading: PdfReading, indexes: Iterable[int]) -> str:
    """Such as `pages 2-4, 7`, with their files where there are several."""
    pages = [reading.pages[index] for index in sorted(set(indexes))]
    has_several_files = len({page.file for page in reading.pages}) > 1
    parts = []
    for file, own in groupby(pages, lambda page: page.file):
        numbers = sorted({page.number for page in own})
        ranges = _ranges(numbers)
        if len(ranges) > _MOST_RANGES:
            ranges[3:-1] = ["..."]
        part = ("page " if len(numbers) == 1 else "pages ") + ", ".join(ranges)
        parts.append(f"{part} of {file}" if has_several_files else part)
    if len(parts) > 3:
        parts[2:] = [f"pages of {len(parts) - 2} more files"]
    return " and ".join(parts)


def sentence(reading: PdfReading, question: Question) -> str:
    return question.message.replace("{pages}", pages_named(reading, question.pages))


def merged(questions: Iterable[Question]) -> list[Question]:
    """One for each cause, with the advice for its first page."""
    by_message: dict[str, Question] = {}
    for question in questions:
        first = by_message.setdefault(question.message, question)
        pages = tuple(dict.fromkeys((*first.pages, *question.pages)))
        by_message[question.message] = replace(first, pages=pages)
    return list(by_message.values())


def hint(reading: PdfReading, question: Question, sources: Sequence[Path]) -> str:
    """Every way to settle it. `sources` are as the person gave them."""
    ways = [question.advice]
    if question.topic == "cuts" and not question.advice:
        others = _without_doubts(reading)
        is_one_file = len({page.file for page in reading.pages}) == 1
        if is_one_file and any(page.has_fronts for page in others):
            ways.append(f"to go on without that, pass --pages {','.join(_ranges([page.number for page in others]))}")
    elif not question.advice:
        ways.append("to take every piece for a front, pass --pdf-backs none")
    studio = f"set it right in `printgen studio {' '.join(map(as_typed, sources))}`"
    return "; or ".join(filter(None, [*ways, studio]))


def _without_doubts(reading: PdfReading) -> list[Page]:
    """A sheet's two sides go together, or the pages after it would get the wrong backs."""
    doubted = {index for question in reading.questions if question.topic == "cuts" for index in question.pages}
    backs = {index: page.back_page for index, page in enumerate(reading.pages) if page.back_page is not None}
    doubted |= {index for index, back in backs.items() if back in doubted}
    doubted |= set(backs.values()) - {back for index, back in backs.items() if index not in doubted}
    return [page for index, page in enumerate(reading.pages) if index not in doubted]


def notes(reading: PdfReading, decks: Sequence[Deck]) -> list[str]:
    """What was found and assumed, in a line each."""
    found = [_deck_note(reading, deck) for deck in decks]
    return [*found, *_back_notes(reading, decks), *_uncut_notes(reading), *_left_out_notes(reading)]


def _deck_note(reading: PdfReading, deck: Deck) -> str:
    indexes = {each.front.place[0] for each in deck.pairs}
    ways = dict.fromkeys(reading.pages[index].found_by for index in sorted(indexes))
    pieces = counted(len(deck.pairs), _SHAPES[deck.shape] + _NOUNS[deck.kind])
    note = f"Found {pieces} of {describe_size(deck.found_size)} on {pages_named(reading, indexes)}"
    note += f", by {' and '.join(ways)}"
    if bleed := min(each.front.bleed for each in deck.pairs):
        note += f", with {round(bleed, 2):g} mm of bleed"
    if deck.size != deck.found_size:
        note += f"; they are scaled to {describe_size(deck.size)}"
    return f"{note}."


def _back_notes(reading: PdfReading, decks: Sequence[Deck]) -> Iterator[str]:
    pairs = [each for deck in decks for each in deck.pairs]
    folded: set[int] = set()
    turned: set[int] = set()
    for front, back in pairs:
        if back:
            (folded if back.place[0] == front.place[0] else turned).add(back.place[0])
    if folded:
        yield f"Took the backs from across the fold of {pages_named(reading, folded)}."
    if turned:
        flips = dict.fromkeys(_FLIPS[page.flip] for page in reading.pages if page.back_page in turned)
        yield ", ".join([f"Took the backs from {pages_named(reading, turned)}", *flips]) + "."
    bare = {each.front.place[0] for each in pairs if not each.back}
    if bare and (folded or turned):
        yield f"Some or all of the pieces on {pages_named(reading, bare)} have no backs."
    elif len(bare) > 1:
        yield "Took every page for fronts. If some are backs, say which with --pdf-backs."


def _uncut_notes(reading: PdfReading) -> Iterator[str]:
    for may_shrink, size in ((True, "at true size where the paper allows"), (False, "at true size")):
        indexes = [index for index, page in enumerate(reading.pages) if _is_carried(page, may_shrink)]
        if indexes:
            yield f"Carried over what is no piece on {pages_named(reading, indexes)}, uncut and {size}."


def _is_carried(page: Page, may_shrink: bool) -> bool:
    return page.role != "off" and bool(page.carried) and page.may_shrink == may_shrink


def _left_out_notes(reading: PdfReading) -> Iterator[str]:
    parts = []
    if off := [index for index, page in enumerate(reading.pages) if page.role == "off"]:
        parts.append(pages_named(reading, off))
    if slots := sum(len(page.cuts) - len(page.pieces) for page in reading.pages if page.role == "fronts"):
        parts.append(counted(slots, "slot"))
    if parts:
        yield f"Left out as empty or switched off: {' and '.join(parts)}."


def _ranges(numbers: Sequence[int]) -> list[str]:
    ranges = []
    for _, run in groupby(enumerate(numbers), lambda numbered: numbered[1] - numbered[0]):
        first, *others = (number for _, number in run)
        ranges.append(f"{first}-{others[-1]}" if others else str(first))
    return ranges
