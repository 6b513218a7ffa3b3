"""`export showcase`: the pictures that a shop's page needs."""

from collections.abc import Iterator
from typing import NamedTuple

from PIL import Image

from printgen.base.colors import Color
from printgen.base.geometry import Box
from printgen.base.problems import counted
from printgen.paper.pdf.pixels import Pixels, png_bytes
from printgen.pipeline.cover import draw_cover
from printgen.pipeline.drawing import DrawnGame
from printgen.pipeline.output.archive import File
from printgen.publish.exports.folder import Export
from printgen.publish.release.cover import COVER, cover_picture
from printgen.publish.showcase import backdrops, picture_of, scenes
from printgen.publish.showcase.samples import lots_of
from printgen.publish.showcase.table import MOST_COMPONENTS

_SHAPE = 4 / 3


class _Picture(NamedTuple):
    scene: scenes.Scene | None
    # As a share of each side.
    margin: float
    is_on_wood: bool = False


def export_showcase(drawn: DrawnGame, width: int, background: str) -> Export:
    """`background` is auto, wood, none or #rrggbb."""
    if not drawn.pieces:
        return Export(0, (), "no pictures, as the game has no pieces")
    size = width, round(width / _SHAPE)
    faces = scenes.contact_faces(drawn)
    pages = scenes.contact_pages(faces)
    pictures = {
        "table": _Picture(scenes.table_scene(drawn, _SHAPE), 0.04, is_on_wood=True),
        "fan": _Picture(scenes.fan_scene(drawn), 0.06),
        "box": _Picture(scenes.box_scene(drawn), 0.1),
        "box-back": _Picture(scenes.box_scene(drawn, shows_back=True), 0.1),
    }
    for number, page in enumerate(pages, 1):
        name = "contact-sheet" if len(pages) == 1 else f"contact-sheet-{number}"
        pictures[name] = _Picture(scenes.contact_scene(page, _SHAPE), 0.035)

    def files() -> Iterator[File]:
        color = backdrops.color_behind(drawn.pieces)
        for name, (scene, margin, is_on_wood) in pictures.items():
            if scene:
                backdrop = _backdrop(background, color, is_on_wood, size)
                yield f"{name}.png", png_bytes(picture_of([(scene, Box(0, 0, 1, 1).grown(-margin))], size, backdrop))
        yield COVER, cover_picture(drawn)

    count = sum(picture.scene is not None for picture in pictures.values())
    summary = f"{counted(count, 'picture')} of {size[0]} x {size[1]} pixels, and a cover"
    problems = [*draw_cover(drawn.game, drawn.assets).problems]
    if drawn.game.rules and drawn.game.rules.cover:
        problems += drawn.books.problems
    return Export(count + 1, files(), summary, problems, list(_left_out(drawn, len(faces), sum(map(len, pages)))))


def _backdrop(background: str, color: Color, is_on_wood: bool, size: Pixels) -> Image.Image | None:
    if background == "none":
        return None
    if background == "wood" or (background == "auto" and is_on_wood):
        return backdrops.wood(size)
    if background == "auto":
        return backdrops.lit(color, size)
    return Image.new("RGB", size, background)


def _left_out(drawn: DrawnGame, faces: int, faces_shown: int) -> Iterator[str]:
    if faces_shown < faces:
        yield f"The contact sheets show {faces_shown:,} of {faces:,} faces. Choose others with --only."
    if sum(lot.form is not None for lot in lots_of(drawn.pieces)) > MOST_COMPONENTS:
        yield f"The table shows the first {MOST_COMPONENTS} components. Choose others with --only."
