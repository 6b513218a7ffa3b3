"""The pictures and meshes that a saved object names.

Tabletop Simulator keeps what it has fetched by address, so each name ends in a hash of the content.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PIL import Image

from printgen.base.geometry import MM_PER_INCH, Box, Size
from printgen.draw.art.pictures import digest_of
from printgen.draw.faces.marks import Face
from printgen.paper.pdf.pixels import Pixels, Shot, photograph, pixel_size, png_bytes
from printgen.pipeline.output.archive import File
from printgen.publish.exports.names import slug

_LONGEST_SIDE = 4096
_BEST_DPI = 300
_THUMBNAIL = 256


class Grid(NamedTuple):
    """Shots of one size, by rows from the top left."""

    shots: Sequence[Shot]
    columns: int
    rows: int


def cell_pixels(size: Size, columns: int, rows: int) -> Pixels:
    most = (_LONGEST_SIDE // cells / side for cells, side in zip((columns, rows), size, strict=True))
    return pixel_size(size, min(_BEST_DPI, min(most) * MM_PER_INCH))


class Assets:
    def __init__(self, base_url: str) -> None:
        self._base_url = base_url.rstrip("/")
        self._names: dict[str, str] = {}
        self._grids: dict[str, Grid] = {}
        self._meshes: dict[str, bytes] = {}
        self._sheets = 0

    def __len__(self) -> int:
        return len(self._names)

    def next_sheet_key(self) -> int:
        """Cards of different decks may be stacked, so no two sheets of a game share a key."""
        self._sheets += 1
        return self._sheets

    def picture(
        self, title: str, faces: Sequence[Face], columns: int = 1, rows: int = 1, window: Box | None = None
    ) -> str:
        """The address of a grid of faces, cut to `window` or else to their trim."""
        window = window or faces[0].trim
        pixels = cell_pixels(window.size, columns, rows)
        name = self._name(title, repr(([face.fingerprint for face in faces], columns, rows, window)), "png")
        self._grids[name] = Grid([Shot(face, window, pixels) for face in faces], columns, rows)
        return f"{self._base_url}/{name}"

    def mesh(self, title: str, text: str) -> str:
        self._meshes[name := self._name(title, text, "obj")] = text.encode()
        return f"{self._base_url}/{name}"

    def _name(self, title: str, content: str, suffix: str) -> str:
        digest = digest_of(content.encode())[:16]
        return self._names.setdefault(digest, f"{slug(title) or 'piece'}-{digest}.{suffix}")

    def files(self) -> Iterator[File]:
        yield from self._meshes.items()
        pictures = photograph(shot for grid in self._grids.values() for shot in grid.shots)
        for name, (shots, columns, rows) in self._grids.items():
            width, height = shots[0].pixels
            sheet = Image.new("RGB", (columns * width, rows * height), "white")
            for cell in range(len(shots)):
                sheet.paste(next(pictures), (cell % columns * width, cell // columns * height))
            yield name, png_bytes(sheet)


def thumbnail(face: Face) -> bytes:
    window = face.trim.centered((max(face.size), max(face.size)))
    (picture,) = photograph([Shot(face, window, (_THUMBNAIL, _THUMBNAIL), cut_out=True)])
    return png_bytes(picture)
