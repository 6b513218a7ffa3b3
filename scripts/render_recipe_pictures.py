"""Draws the pictures of docs/recipes.md and docs/showcase.md.

Run it after changing a recipe or the showcase: python scripts/render_recipe_pictures.py
"""

import tempfile
from pathlib import Path

from doc_pictures import save, side_by_side
from PIL import Image, ImageOps

from printgen.base.geometry import MM_PER_INCH
from printgen.paper.pdf.pixels import Shot, photograph
from printgen.pipeline import drawing
from printgen.pipeline.request import read_request
from printgen.publish.jobs import JOBS
from printgen.publish.scaffold import GAME_FILE, RECIPES, create_project

# For each recipe, the faces to show: a piece's place among all of its pieces, and the side.
FACES = {
    "trading-card": [(0, "front"), (3, "front"), (6, "front"), (0, "back")],
    "spell-cards": [(0, "front"), (8, "front"), (8, "back"), (0, "back")],
    "standard-pack": [(0, "front"), (24, "front"), (52, "front"), (0, "back")],
    "hex-map": [(0, "front")],
}
# For each game, which of the showcase's pictures to show.
SHOWCASED = {"whole-box": "table", "turbo-slam": "box", "trading-card": "fan", "slam-or-jam": "cover"}
# Pixels.
CARD_HEIGHT, MAP_HEIGHT = 380, 660
TABLE_SIZE, QUARTER_SIZE, GAP = (1100, 825), (560, 430), 8


def draw_faces(recipe: str) -> None:
    (drawn,) = drawing.draw(read_request(RECIPES / recipe / GAME_FILE)).drawn
    faces = [getattr(drawn.pieces[place], side) for place, side in FACES[recipe]]
    height = MAP_HEIGHT if len(faces) == 1 else CARD_HEIGHT
    shots = [Shot.at(height * MM_PER_INCH / face.size[1], face)._replace(cut_out=True) for face in faces]
    save(side_by_side(list(photograph(shots))), f"recipe-{recipe}.jpg")


def showcase_picture(game: str, scratch: Path) -> Image.Image:
    create_project(scratch / game, game)
    made = JOBS["export showcase"].run([scratch / game], {"out": scratch / "out", "width": TABLE_SIZE[0]})
    return Image.open(next(path for path in made.files if path.stem == SHOWCASED[game]))


def in_quarters(pictures: list[Image.Image]) -> Image.Image:
    width, height = QUARTER_SIZE
    sheet = Image.new("RGB", (2 * width + GAP, 2 * height + GAP), "white")
    for index, picture in enumerate(pictures):
        row, column = divmod(index, 2)
        quarter = ImageOps.fit(picture, QUARTER_SIZE, Image.Resampling.LANCZOS)
        sheet.paste(quarter, (column * (width + GAP), row * (height + GAP)))
    return sheet


def main() -> None:
    for recipe in FACES:
        draw_faces(recipe)
    with tempfile.TemporaryDirectory() as scratch:
        pictures = {game: showcase_picture(game, Path(scratch)) for game in SHOWCASED}
        save(pictures["whole-box"], "recipe-whole-box.jpg")
        save(in_quarters(list(pictures.values())), "showcase.jpg")


if __name__ == "__main__":
    main()
