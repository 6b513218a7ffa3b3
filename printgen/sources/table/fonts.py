"""Fonts for the scripts that the built-in ones lack: from beside the table, or else from those that are installed."""

import os
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb

from printgen.base.files import Files
from printgen.base.problems import Fault, Location, quoted
from printgen.draw.text.fontbook import FontBook, missing_glyph
from printgen.sources.conversion import title_of
from printgen.sources.table.contents import Column
from printgen.sources.table.decks import Deck
from printgen.sources.table.report import column_option
from printgen.spec.fonts import BUILT_IN_FONTS
from printgen.spec.game import FontFamily, FontFile

_MOST_TRIED = 20
# Of Linux, macOS and Windows.
_FONT_FOLDERS = (
    *("~/.local/share/fonts", "~/.fonts", "/usr/local/share/fonts", "/usr/share/fonts"),
    *("~/Library/Fonts", "/Library/Fonts", "/System/Library/Fonts"),
    *("$LOCALAPPDATA/Microsoft/Windows/Fonts", "$WINDIR/Fonts"),
)
# A collection may have a font for each region's forms of the Han characters. Each region's encoding tells which.
_REGIONS = {"gb2312": "SC", "big5": "TC", "shift_jis": "JP", "euc_kr": "KR"}
# In the OS/2 table's fsType: its licence forbids embedding it, or embedding its outlines.
_RESTRICTED, _BITMAPS_ONLY = 0x2, 0x200
_REGULAR_WEIGHT, _BOLD_WEIGHT = 400, 700


class NamedFile(NamedTuple):
    # From the table's folder.
    name: str
    # Its place in a collection.
    place: int = 0


# By the keys of a font family: `regular`, and perhaps `bold`.
ExtraFont = dict[str, NamedFile]


def fonts_needed(decks: Sequence[Deck], path: Path, nearby: Callable[[], list[str]], files: Files) -> list[ExtraFont]:
    """Raises for a character that none of them has. `files` borrows those that are installed."""
    columns = [column for deck in decks for column in deck.columns]
    text = title_of(path) + "".join(cell for column in columns for cell in (column.heading, *column.filled))
    letters = [char for char in dict.fromkeys(text) if not char.isascii() and unicodedata.category(char)[0] in "LNPS"]
    lacking = _lacking(letters, BUILT_IN_FONTS["body"])
    chosen = []
    for name in sorted(nearby(), key=lambda name: "regular" not in name.lower())[:_MOST_TRIED] if lacking else ():
        # A file that is no usable font is nothing that the user asked for.
        with suppress(Fault):
            left = _lacking(lacking, _family(files.find(name, path)))
            if left != lacking:
                chosen.append({"regular": NamedFile(name)})
            lacking = left
    installed = _installed_with(lacking) if lacking else []
    for font in installed:
        if font.characters.isdisjoint(lacking):
            continue
        with suppress(Fault):
            left = _lacking(lacking, _family(font.path, font.place))
            if left != lacking:
                chosen.append(_borrowed(font, installed, files))
            lacking = left
    if lacking:
        raise _no_font_has(lacking, columns, path)
    return chosen


def _no_font_has(letters: Sequence[str], columns: Sequence[Column], path: Path) -> Fault:
    message = missing_glyph("".join(letters)).message
    hint = "put a font file that has it, such as a Noto font, beside the table"
    for column in columns:
        for cell, line in zip(column.cells, column.lines, strict=True):
            if letters[0] in cell:
                hint += f", or leave the column out with {column_option('none', column)}" * (len(columns) > 1)
                return Fault(f"{message}, in row {line} of {quoted(column)}", hint, Location(path, line))
    return Fault(message, hint, Location(path, 0))


def _family(path: Path, place: int = 0) -> FontFamily:
    return FontFamily({(False, False): FontFile(path, index=place)})


def _lacking(letters: Sequence[str], family: FontFamily) -> list[str]:
    book = FontBook({"body": family})
    return [
        letter for letter in letters if not all(typeface for _, typeface in book.split(letter, "body", False, False))
    ]


class _Installed(NamedTuple):
    path: Path
    place: int
    # Of those that are wanted.
    characters: frozenset[str]
    family: str
    weight: int


def _installed_with(letters: Sequence[str]) -> list[_Installed]:
    """First come those that have most of the letters, and among them the plainest."""
    region = _REGIONS[min(_REGIONS, key=lambda encoding: "".join(letters).encode(encoding, "replace").count(b"?"))]

    def rank(font: _Installed) -> tuple[int, ...]:
        words = font.family.split()
        boldness = abs(font.weight - _REGULAR_WEIGHT)
        plainness = "Sans" not in words, region not in words, len(words), len(font.path.name)
        return -len(font.characters), boldness, *plainness

    return sorted((font for path in _installed_files() for font in _fonts_in(path, letters)), key=rank)


def _borrowed(font: _Installed, installed: Sequence[_Installed], files: Files) -> ExtraFont:
    """With its own bold, as thickening would clog small Han characters."""
    styles = {"regular": font}
    for other in installed:
        if (other.family, other.characters, other.weight) == (font.family, font.characters, _BOLD_WEIGHT):
            styles.setdefault("bold", other)
    return {style: NamedFile(files.borrow(each.path), each.place) for style, each in styles.items()}


def _installed_files() -> Iterator[Path]:
    for name in _FONT_FOLDERS:
        folder = os.path.expanduser(os.path.expandvars(name))  # noqa: PTH111 (it doesn't raise where there is no home)
        if Path(folder).is_absolute():
            yield from sorted(Path(folder).rglob("*.[tToO][tT][fFcC]"))


def _fonts_in(path: Path, letters: Sequence[str]) -> Iterator[_Installed]:
    # The Mac's last resort has a box for every character.
    if path.stem == "LastResort":
        return
    with suppress(hb.HarfBuzzError, UnicodeError):
        blob = hb.Blob.from_file_path(path)
        for place in range(hb.Face(blob).count):
            face = hb.Face(blob, place)
            codes, metrics = face.unicodes, face.reference_table("OS/2").data
            characters = frozenset(letter for letter in letters if ord(letter) in codes)
            weight, embedding = int.from_bytes(metrics[4:6]), int.from_bytes(metrics[8:10])
            if characters and not embedding & (_RESTRICTED | _BITMAPS_ONLY):
                yield _Installed(
                    path, place, characters, face.get_name(hb.OTNameIdPredefined.FONT_FAMILY) or "", weight
                )
