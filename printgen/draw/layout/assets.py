"""A game's fonts and pictures, each read once: files, pages of PDFs, parts of SVGs and icons."""

from collections.abc import Iterable
from contextlib import AbstractContextManager
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from printgen.base import limits
from printgen.base.files import read_bytes
from printgen.base.problems import Fault, quoted
from printgen.draw.art.ahead import Ahead
from printgen.draw.art.icons import IconFinder
from printgen.draw.art.pictures import Art, read_raster_file
from printgen.draw.text.fontbook import FontBook
from printgen.draw.text.typesetter import Typesetter
from printgen.spec import Game
from printgen.spec.fonts import BUILT_IN_FONTS
from printgen.spec.icon_sets import ICON_PREFIX, icon_name

if TYPE_CHECKING:
    from printgen.draw.art.pdfs import PdfFile


class _Wanted(NamedTuple):
    # A file, or the NAME of an `icon:NAME`.
    source: Path | str
    page: int = 1
    part_id: str = ""
    in_place: bool = False


class Assets:
    def __init__(self, game: Game, kept: dict[Path, Art]) -> None:
        """`kept` holds pictures that were read earlier and haven't changed, and gains those that are read now."""
        self._game, self._kept = game, kept
        self.icon_finder = IconFinder(game.icon_sets, game.files)
        self.has_icon_sets = bool(game.icon_sets)
        self._paths: dict[tuple[str, Path], Path] = {}
        self._art: dict[_Wanted, Art | Fault] = {}
        self._faults: set[Fault] = set()
        self._open_pdf: tuple[Path, PdfFile] | None = None
        self._rasters = Ahead(read_raster_file)
        self.setter = Typesetter(FontBook(game.fonts), game.icons, self.icon, game.styles, game.keywords)

    def picture(self, name: str, holder: Path, page: int = 1, part_id: str = "", in_place: bool = False) -> Art:
        """`name` is a file, as the file `holder` spells it, or icon:NAME."""
        if (icon := icon_name(name)) is not None:
            return self._load(_Wanted(icon, page, part_id, in_place))
        if (name, holder) not in self._paths:
            self._paths[name, holder] = self._game.files.find(name, holder)
        return self._load(_Wanted(self._paths[name, holder], page, part_id, in_place))

    def reading_ahead(self, rasters: Iterable[Path]) -> AbstractContextManager[object]:
        """Inside, other threads read those files, which `picture` is likely to be asked for."""
        unread = (path for path in rasters if path not in self._kept and _Wanted(path) not in self._art)
        self._rasters = Ahead(read_raster_file, unread)
        return self._rasters

    def icon(self, name: str) -> Art:
        """For a text: one of the game's `icons`, or icon:NAME."""
        if name in self._game.icons:
            return self._load(_Wanted(self._game.icons[name]))
        return self._load(_Wanted(name.removeprefix(ICON_PREFIX)))

    def credits(self) -> list[str]:
        """The game's own, and then a line for each set from which an icon has been drawn so far."""
        game = self._game
        lines = [game.translated(line) for line in game.credits]
        lines += (icon_set.credit.line(game.wording) for icon_set in self.icon_finder.used_sets())
        return list(dict.fromkeys(filter(None, lines)))

    def is_in_file(self, fault: Fault) -> bool:
        """Whether it was raised by reading a picture, and so is the same for every element that shows it."""
        return fault in self._faults

    def _load(self, wanted: _Wanted) -> Art:
        if wanted not in self._art:
            try:
                self._art[wanted] = self._read(wanted)
            except Fault as fault:
                self._art[wanted] = fault
                if isinstance(wanted.source, Path) and wanted == _Wanted(wanted.source):
                    self._faults.add(fault)
        if isinstance(art := self._art[wanted], Fault):
            raise art.with_traceback(None)
        return art

    def _read(self, wanted: _Wanted) -> Art:
        if isinstance(wanted.source, Path):
            return self._read_file(wanted.source, wanted)
        source = self.icon_finder.find(wanted.source)
        if isinstance(source, Path):
            return self._load(wanted._replace(source=source))
        name = ICON_PREFIX + wanted.source
        _check_keys(name, ".svg", wanted)
        return _drawn_icon(name, source, wanted.part_id, wanted.in_place)

    def _read_file(self, path: Path, wanted: _Wanted) -> Art:
        suffix = path.suffix.lower()
        _check_keys(path.name, suffix, wanted)
        can_keep = wanted == _Wanted(path)
        if can_keep and path in self._kept:
            return self._kept[path]
        art: Art
        if suffix == ".svg":
            art, needs_others = self._read_svg(path, wanted)
            can_keep &= not needs_others
        elif suffix == ".pdf":
            art = self._pdf(path).page(wanted.page)
        else:
            art = self._rasters.take(path)
        if can_keep:
            self._kept[path] = art
        return art

    def _read_svg(self, path: Path, wanted: _Wanted) -> tuple[Art, bool]:
        """Also gives whether it can change with other files: pictures that it links to, or fonts."""
        from printgen.draw.art.svg.fonts import Fonts, GameFont
        from printgen.draw.art.svg.reading import Part, read_svg
        from printgen.draw.layout.svg_fonts import game_fonts

        needs_others = False

        def read_link(link: str) -> bytes:
            nonlocal needs_others
            needs_others = True
            return read_bytes(self._game.files.find(link, path), limits.PICTURE_BYTES)

        def list_fonts() -> list[GameFont]:
            nonlocal needs_others
            needs_others = True
            return list(game_fonts(self._game.fonts, self.setter.fonts))

        data, part = read_bytes(path, limits.SVG_BYTES), Part(wanted.part_id, wanted.in_place)
        art = read_svg(path.name, data, read_link, Fonts(_can_print, list_fonts), part)
        return art, needs_others

    def _pdf(self, path: Path) -> "PdfFile":
        """Only the latest stays open: its pages are nearly always asked for together."""
        from printgen.draw.art.pdfs import PdfFile

        if not self._open_pdf or self._open_pdf[0] != path:
            self._open_pdf = path, PdfFile(path.name, read_bytes(path, limits.PDF_BYTES))
        return self._open_pdf[1]


def _check_keys(name: str, suffix: str, wanted: _Wanted) -> None:
    if wanted.page != 1 and suffix != ".pdf":
        raise Fault(f"{quoted(name)} has no pages", "`page` is for PDF files; remove it")
    if wanted.part_id and suffix != ".svg":
        raise Fault(f"{quoted(name)} has no parts", "`id` is for SVG pictures; remove it")


# The preview reads a game again at each save.
@lru_cache(maxsize=512)
def _drawn_icon(name: str, source: bytes, part_id: str, in_place: bool) -> Art:
    from printgen.draw.art.svg.fonts import Fonts
    from printgen.draw.art.svg.reading import Part, read_svg

    return read_svg(name, source, _refuse_link, Fonts(_can_print), Part(part_id, in_place))


def _refuse_link(link: str) -> bytes:
    raise Fault(f"an icon can't link to {quoted(link)}", "embed the picture in it")


def _can_print(word: str) -> bool:
    """Whether the built-in fonts have its characters."""
    return all(typeface for _, typeface in _BUILT_IN.split(word, "body", False, False))


def built_in_setter() -> Typesetter:
    """For text that belongs to no game."""
    icons: dict[str, Art] = {}
    return Typesetter(_BUILT_IN, icons, icons.__getitem__)


_BUILT_IN = FontBook(BUILT_IN_FONTS)
