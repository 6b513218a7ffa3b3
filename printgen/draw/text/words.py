"""Pieces of text, each with its pen, to one Word."""

from collections.abc import Sequence
from functools import cache, partial

from printgen.draw.text.fonts import Glyph
from printgen.draw.text.hyphenation import hyphen_positions
from printgen.draw.text.pens import Pen
from printgen.draw.text.runs import PLAIN, Run, Word, width_of
from printgen.draw.text.shaper import ALONE, Shaper

Piece = tuple[str, Pen]
TRAILING_SPACE = " \n\u3000"
_SOFT_HYPHEN = "\u00ad"


def make_word(shaper: Shaper, pieces: Sequence[Piece], right_to_left: bool = False) -> Word:
    """The pieces end with the word's spaces and line break, if it has any."""
    text = pieces[0][0] if len(pieces) == 1 else "".join([part for part, _ in pieces])
    letters_end = len(text.rstrip(TRAILING_SPACE))
    runs = _runs(shaper, pieces, 0, text[:letters_end])
    spaces = _runs(shaper, pieces, letters_end, text[letters_end:].rstrip("\n"))
    width = width_of(runs)
    word = Word(runs, width, _joined(runs, spaces), width + width_of(spaces), text[-1] == "\n")
    word.text = text
    word.right_to_left = right_to_left

    if text[-1] == _SOFT_HYPHEN:
        word.hyphen = shaper.runs("-", pieces[-1][1], ALONE)[0]
        word.is_plain = False
    elif pieces[0][1].language:
        word.divisions = cache(partial(_divisions, shaper, pieces, word))
        word.is_plain = False

    for run in word.spaced_runs:
        if run.appearance is not PLAIN or run.icon or run.level:
            word.is_plain = False
            word.line_scale = max([run.appearance.line_scale for run in runs], default=1.0)
            word.icon_height = max([run.appearance.icon_height for run in runs if run.icon], default=0.0)
            word.changes_spacing = word.line_scale != 1 or word.icon_height > 0
            break
    return word


def _between(pieces: Sequence[Piece], start: int, end: int) -> list[Piece]:
    """Those characters of the pieces' text."""
    chosen = []
    offset = 0
    for text, pen in pieces:
        if part := text[max(start - offset, 0) : end - offset]:
            chosen.append((part, pen))
        offset += len(text)
        if offset >= end:
            break
    return chosen


def _runs(shaper: Shaper, pieces: Sequence[Piece], start: int, text: str) -> list[Run]:
    """Shapes `text`, which stands at `start` among the pieces."""
    if not text:
        return []
    if len(pieces) == 1:
        return shaper.runs(text, pieces[0][1], ALONE)
    runs = []
    position = 0
    for part, pen in _between(pieces, start, start + len(text)):
        around = ALONE
        if pen.level % 2:
            around = text[:position], text[position + len(part) :]
        runs += shaper.runs(part, pen, around)
        position += len(part)
    return runs


def _joined(runs: list[Run], spaces: list[Run]) -> list[Run]:
    """A word and its space as one run, where they can be. That halves the runs in a line."""
    if not runs or len(spaces) != 1:
        return runs + spaces
    word, space = runs[-1], spaces[0]
    if word.appearance != space.appearance or word.level or space.level:
        return runs + spaces
    blanks = space.glyphs if word.typeface is space.typeface else _borrowed_spaces(word, space)
    if not blanks:
        return runs + spaces
    glyphs = [*word.glyphs, *blanks]
    fingerprint = word.fingerprint + space.fingerprint
    both = Run(word.width + space.width, fingerprint, word.typeface, glyphs, 0, None, word.appearance)
    return [*runs[:-1], both]


def _borrowed_spaces(word: Run, space: Run) -> list[Glyph]:
    """The spaces in the word's own font, at their present width, if it ends with a vowel sign or accent.

    After one of those, PDFium loses a space that is in another font when it copies.
    """
    if not (word.typeface and word.glyphs) or word.glyphs[-1].advance:
        return []
    blank = word.typeface.font.shaper.get_nominal_glyph(ord(" "))
    return [glyph._replace(id=blank) for glyph in space.glyphs] if blank else []


def _divisions(shaper: Shaper, pieces: Sequence[Piece], word: Word) -> list[tuple[Word, Word]]:
    """Each part is shaped afresh, so that a word keeps its kerning and ligatures when it isn't divided."""
    divisions = []
    for position in reversed(hyphen_positions(word.text, pieces[0][1].language)):
        *leading, (last, pen) = _between(pieces, 0, position)
        head = make_word(shaper, [*leading, (last + "-", pen)], word.right_to_left)
        tail = make_word(shaper, _between(pieces, position, len(word.text)), word.right_to_left)
        divisions.append((head, tail))
    return divisions
