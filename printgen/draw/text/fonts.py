"""Font files, shaped with HarfBuzz."""

import io
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache, partial
from hashlib import blake2b
from operator import attrgetter
from typing import NamedTuple

import uharfbuzz as hb

from printgen.base import limits
from printgen.base.files import read_bytes
from printgen.base.geometry import Box
from printgen.base.memo import Memo, lazy
from printgen.base.problems import Fault, LimitFault, quoted, suggest
from printgen.spec.game import FontFile

_OUTLINE_TABLES = {"glyf", "CFF ", "CFF2"}
_COLOR_TABLES = {"COLR", "CBDT", "sbix"}
_NEEDED_TABLES = {"cmap", "head", "hhea", "hmtx", "maxp"}
_FIXED_HYPHEN = "\u2011"
# Letter spacing would tear these apart.
_JOINED_SCRIPTS = {"Arab", "Syrc", "Mong", "Nkoo", "Deva", "Beng", "Guru"}
_USUAL_CAP_HEIGHT = 0.7
# Old-style figures hang below the line, and their 0 reads as an o: bad for costs and scores.
_FEATURES = {"lnum": True}
_SPACED_FEATURES = _FEATURES | {"liga": False, "clig": False}
_GLYPH_ID, _CLUSTER, _POSITION = attrgetter("codepoint"), attrgetter("cluster"), attrgetter("position")
# A glyph's id, its text, and its position as HarfBuzz gives it.
_Shaped = tuple[int, str, tuple[int, int, int, int]]


class Glyph(NamedTuple):
    """Lengths are in ems, and `rise` runs up."""

    id: int
    # What a reader gets on copying it.
    text: str
    advance: float
    shift: float
    rise: float


class Font:
    def __init__(self, file: FontFile, default_axes: dict[str, float]) -> None:
        self.file = file
        self.name = file.path.name
        data = _unpacked(read_bytes(file.path, limits.FONT_BYTES), self.name)
        self.face = hb.Face(data, file.index)
        if file.index >= self.face.count > 0:
            raise Fault(f"{quoted(self.name)} has no font at index {file.index}", f"the last is {self.face.count - 1}")
        self.tables = set(self.face.table_tags)
        self._check_tables()
        self.ranges = {axis.tag: (axis.min_value, axis.max_value) for axis in self.face.axis_infos}
        for tag, _ in file.axes:
            if tag not in self.ranges:
                raise Fault(f"{quoted(self.name)} has no axis {quoted(tag)}", suggest(tag, self.ranges))
        self.axes: dict[str, float] = {}
        for tag, value in (default_axes | dict(file.axes)).items():
            if tag in self.ranges:
                lowest, highest = self.ranges[tag]
                self.axes[tag] = min(max(value, lowest), highest)
        self.shaper = hb.Font(self.face)
        if self.axes:
            self.shaper.set_variations(self.axes)
        self.units: int = self.face.upem
        self.digest = blake2b(data + repr((file.index, self.axes)).encode(), digest_size=6).hexdigest()
        self.characters = frozenset(map(chr, self.face.unicodes))
        # Glyphs that have been found to draw something, or that are meant to be blank.
        self._sound_glyphs: set[int] = set()
        # By letter spacing, and then by what HarfBuzz gives.
        self._glyphs = Memo(partial(_glyph_memo, self.units))
        self.ink = cache(self._ink)

    def __reduce__(self) -> tuple[type["Font"], tuple[FontFile, dict[str, float]]]:
        """Another process reads it again, as HarfBuzz's objects can't be sent."""
        return Font, (self.file, self.axes)

    def _check_tables(self) -> None:
        if self.tables & _COLOR_TABLES:
            raise Fault(f"{quoted(self.name)} is a colour font", "use a plain font, and `icons:` for pictures")
        needed = self.tables & (_OUTLINE_TABLES | {"loca"}) | _NEEDED_TABLES
        whole = all(len(self.face.reference_table(tag).data) for tag in needed)
        if not (whole and self.tables & _OUTLINE_TABLES and self.face.glyph_count) or self._is_cut_short():
            raise _damaged(self.name)

    def _is_cut_short(self) -> bool:
        """HarfBuzz reads what is left of a cut-off file, and would draw the lost glyphs as blanks."""
        data = self.face.blob.data
        if data[:4] == b"ttcf":
            return False
        table_count = int.from_bytes(data[4:6])
        for entry in range(12, 12 + 16 * table_count, 16):
            offset = int.from_bytes(data[entry + 8 : entry + 12])
            length = int.from_bytes(data[entry + 12 : entry + 16])
            if offset + length > len(data):
                return True
        return False

    @lazy
    def cap_height(self) -> float:
        capital = self.shaper.get_nominal_glyph(ord("H"))
        if not capital:
            return _USUAL_CAP_HEIGHT
        return -self.ink(capital).y or _USUAL_CAP_HEIGHT

    @lazy
    def is_heavy(self) -> bool:
        return bool(self.shaper.get_style_value(hb.StyleTag.WEIGHT) >= 600)

    def covers(self, text: str) -> bool:
        if self.characters.issuperset(text):
            return True
        return all(char in self.characters or needs_no_glyph(char) for char in text)

    def loses_letters(self, glyphs: Iterable[Glyph]) -> bool:
        """Whether a glyph that stands for a letter or digit draws nothing."""
        for glyph in glyphs:
            if glyph.id not in self._sound_glyphs:
                if glyph.text.isalnum() and not self.ink(glyph.id).width:
                    return True
                self._sound_glyphs.add(glyph.id)
        return False

    def advance(self, glyph: int) -> float:
        return float(self.shaper.get_glyph_h_advance(glyph)) / self.units

    def _ink(self, glyph: int) -> Box:
        """The glyph's bounds in ems from its origin, y down."""
        left, top, width, height = self.shaper.get_glyph_extents(glyph) or (0, 0, 0, 0)
        return Box(left / self.units, -top / self.units, width / self.units, -height / self.units)

    def shape(self, text: str, right_to_left: bool, tracking: float, around: tuple[str, str]) -> list[Glyph]:
        """`around` is the rest of the word, in other styles, which Arabic letters must still join."""
        start = len(around[0])
        buffer = self._buffer(text.join(around), start, len(text), right_to_left)
        if tracking and buffer.script in _JOINED_SCRIPTS:
            tracking = 0
        hb.shape(self.shaper, buffer, _features(text, tracking))

        infos = buffer.glyph_infos
        texts = _glyph_texts(text, start, list(map(_CLUSTER, infos)))
        shaped = zip(map(_GLYPH_ID, infos), texts, map(_POSITION, buffer.glyph_positions or ()), strict=True)
        return list(map(self._glyphs[tracking].__getitem__, shaped))

    def _buffer(self, word: str, start: int, length: int, right_to_left: bool) -> hb.Buffer:
        """Ready to shape that part of the word."""
        buffer = hb.Buffer()
        buffer.direction = "rtl" if right_to_left else "ltr"
        # Left to itself HarfBuzz takes the language from the locale, and output would differ by machine.
        buffer.language = "und"
        if word.isascii():
            buffer.add_str(word, start, length)
            buffer.script = "Latn"
            return buffer
        if _FIXED_HYPHEN not in self.characters:
            word = word.replace(_FIXED_HYPHEN, "-")
        buffer.add_codepoints(list(map(ord, word)), start, length)
        buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        buffer.guess_segment_properties()
        # Digits alone have no script, and many fonts kern them only under Latin.
        buffer.script = buffer.script or "Latn"
        return buffer


def _glyph_texts(text: str, start: int, clusters: list[int]) -> Sequence[str]:
    """What each glyph stands for, given where its cluster starts. Only a cluster's first glyph carries its text."""
    if clusters == list(range(start, start + len(text))):
        return text
    clusters = [cluster - start for cluster in clusters]
    starts = sorted(set(clusters))
    ends = dict(zip(starts, [*starts[1:], len(text)], strict=False))
    return [text[cluster : ends.pop(cluster, 0)] for cluster in clusters]


def _features(text: str, tracking: float) -> dict[str, bool] | None:
    if tracking:
        return _SPACED_FEATURES
    # Letters need none, and shape faster without.
    return None if text.isalpha() else _FEATURES


def _glyph_memo(units: int, tracking: float) -> Memo[_Shaped, Glyph]:
    return Memo(partial(_glyph, units, tracking))


def _glyph(units: int, tracking: float, shaped: _Shaped) -> Glyph:
    glyph_id, text, (shift, rise, advance, _) = shaped
    return Glyph(glyph_id, text, advance / units + (tracking if advance else 0), shift / units, rise / units)


def needs_no_glyph(char: str) -> bool:
    """HarfBuzz hides joiners and variation selectors, and makes special spaces and hyphens from plain ones."""
    if char == _FIXED_HYPHEN or "\ufe00" <= char <= "\ufe0f":
        return True
    return char != " " and unicodedata.category(char) in ("Cf", "Zs")


@lru_cache(maxsize=16)
def _unpacked(data: bytes, name: str) -> bytes:
    """Kept, as the studio reads a game again at each change."""
    if data[:4] not in (b"wOFF", b"wOF2"):
        return data
    if int.from_bytes(data[16:20]) > limits.FONT_BYTES:
        raise LimitFault(f"{quoted(name)} unpacks past the limit of {limits.FONT_BYTES // limits.MEGABYTE} MB")
    from fontTools.ttLib import TTFont

    unpacked = io.BytesIO()
    try:
        font = TTFont(io.BytesIO(data), recalcTimestamp=False, recalcBBoxes=False)
        font.flavor = None
        font.save(unpacked)
    except Exception:  # fontTools and its two decompressors share no base class for bad data.
        raise _damaged(name) from None
    return unpacked.getvalue()


def _damaged(name: str) -> Fault:
    return Fault(f"{quoted(name)} is damaged, or isn't a font", "use a whole TTF, OTF, TTC, WOFF or WOFF2 file")
