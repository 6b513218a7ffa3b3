"""A game's pictures and fonts, each read once."""

from pathlib import Path

from printgen import limits
from printgen.faces.art import Art, read_raster
from printgen.faces.fontbook import FontBook
from printgen.faces.words import Typesetter
from printgen.problems import Fault
from printgen.spec import Game
from printgen.spec.files import read_bytes
from printgen.spec.fonts import BUILT_IN_FONTS


class Assets:
    def __init__(self, game: Game) -> None:
        self._files = game.files
        self._paths: dict[tuple[str, Path], Path] = {}
        self._art: dict[Path, Art | Fault] = {}
        self.setter = Typesetter(FontBook(game.fonts), game.icons, lambda name: self._load(game.icons[name]))

    def picture(self, name: str, holder: Path) -> Art:
        if (name, holder) not in self._paths:
            self._paths[name, holder] = self._files.find(name, holder)
        return self._load(self._paths[name, holder])

    def _load(self, path: Path) -> Art:
        if path not in self._art:
            try:
                self._art[path] = self._read(path)
            except Fault as fault:
                self._art[path] = fault
        if isinstance(art := self._art[path], Fault):
            raise art.with_traceback(None)
        return art

    def _read(self, path: Path) -> Art:
        if path.suffix.lower() != ".svg":
            return read_raster(path.name, read_bytes(path, limits.PICTURE_BYTES))
        from printgen.faces.svg import read_svg

        return read_svg(
            path.name,
            read_bytes(path, limits.SVG_BYTES),
            lambda link: read_bytes(self._files.find(link, path), limits.PICTURE_BYTES),
            lambda word: all(
                typeface for _, typeface in built_in_setter().fonts.split(word, "body", False, False)
            ),
        )


def built_in_setter() -> Typesetter:
    """For text that belongs to no game."""
    icons: dict[str, Art] = {}
    return Typesetter(_BUILT_IN, icons, icons.__getitem__)


_BUILT_IN = FontBook(BUILT_IN_FONTS)
