"""Draws the pictures in the tutorial and the reference from the examples above them.

Run it after changing an example or the starter game: python scripts/render_doc_examples.py [PICTURE...]
"""

import re
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import yaml
from PIL import Image

from printgen.base.colors import Color
from printgen.base.geometry import MM_PER_INCH, Box, Transform
from printgen.base.paths import line_path, transformed
from printgen.base.problems import require_sound
from printgen.draw.faces.marks import Face, Mark, Shape, Stroke
from printgen.draw.layout.paint.painter import pictured
from printgen.paper.booklets.books import make_books
from printgen.paper.pdf.pixels import Shot, photograph
from printgen.pipeline import drawing
from printgen.pipeline.request import read_request
from printgen.publish.scaffold import GAME_FILE, create_project
from printgen.spec.fonts import BUILT_IN_FONTS

DOCS = Path(__file__).resolve().parents[1] / "docs"
# The pages whose YAML is built as it stands.
PAGES = (
    "tutorial.md",
    "game-file.md",
    "components.md",
    "boxes.md",
    "layouts.md",
    "shapes.md",
    "images.md",
    "arranging.md",
    "expressions.md",
    "text.md",
    "fonts.md",
    "icons.md",
    "vector-art.md",
    "tables.md",
    "items.md",
    "preflight.md",
)
_BLOCK = re.compile(
    r'^```(\w+)(?: title="(.*?)")?\n(.*?)^```\n(?:\n!\[[^]]*]\(images/([\w-]+\.png)\))?', re.MULTILINE | re.DOTALL
)
_MARKDOWN = re.compile(r"(?ms)^(`{3,4})markdown\n(.*?)^\1$")
_EXAMPLE_SIZE = ["80", "30"]
_EDGE = Stroke(Color(0.6, 0.6, 0.6), 0.2)
_FOLD = Stroke(Color(0.75, 0.75, 0.75), 0.3, (1.5, 1))
# Millimetres.
_GAP, _TALLEST = 3.0, 90.0
_PIXELS_PER_MM, _WIDEST_PIXELS = 5.5, 1300


@dataclass(frozen=True)
class Fence:
    language: str
    title: str
    text: str
    picture: str


@dataclass(frozen=True)
class Example:
    """A layout, or keys to add to the starter game, and the tables and pictures that its page shows."""

    name: str
    source: Any
    picture: str
    files: dict[str, str]


def blocks(page: str) -> list[Fence]:
    return [Fence(*found) for found in _BLOCK.findall((DOCS / page).read_text(encoding="utf-8"))]


def examples() -> Iterator[Example]:
    yield Example("starter", {}, "example-starter.png", {})
    for page in PAGES:
        files = {block.title: block.text for block in blocks(page) if block.language in ("csv", "svg")}
        for index, block in enumerate(blocks(page), 1):
            if block.language == "yaml" and not block.title:
                yield Example(f"{page}-{index}", _load(block.text), block.picture, files)


def _load(text: str) -> Any:
    return yaml.load(text, yaml.BaseLoader)


def write_example(example: Example, folder: Path) -> list[str]:
    """Makes a project of it. Gives the components that it adds."""
    create_project(folder)
    for name, text in example.files.items():
        (folder / name).write_text(text, encoding="utf-8")
    # Any font stands in for those that the reader would supply.
    for name in re.findall(r"fonts/[\w-]+\.ttf", str(example.source)):
        (folder / name).parent.mkdir(exist_ok=True)
        shutil.copy(BUILT_IN_FONTS["comic"].styles[False, False].path, folder / name)
    added = example.source
    if isinstance(added, list):
        component = {"size": _EXAMPLE_SIZE, "front": "example"}
        added = {"layouts": {"example": added}, "components": {"example": component}}
    game = {} if "game" in added else _load((folder / GAME_FILE).read_text(encoding="utf-8"))
    for key, value in added.items():
        game[key] = game.get(key, {}) | value if isinstance(value, dict) else value
    (folder / GAME_FILE).write_text(yaml.safe_dump(game, sort_keys=False), encoding="utf-8")
    return list(added.get("components", ()))


def draw_example(example: Example, folder: Path) -> Image.Image:
    names, path = write_example(example, folder), folder / GAME_FILE
    faces: list[Face] = []
    for ink in ("color", "gray", "low") if example.picture == "example-ink.png" else ("color",):
        drawn_file = drawing.draw(read_request(path, {"ink": ink}))
        require_sound(drawn_file.problems, strict=True)
        drawn = drawn_file.drawn[0]
        # Of what an example adds, the last component is its point.
        for name in names[-1:] or drawn.game.components:
            pieces = [piece for piece in drawn.pieces if piece.component.name == name and piece.copy == 1]
            shown = pieces[:: -(-len(pieces) // 3)]
            faces += [piece.front for piece in shown] + [piece.back for piece in shown[:1] if piece.back]
    row = _side_by_side(faces)
    scale = min(_PIXELS_PER_MM, _WIDEST_PIXELS / row.size[0])
    return next(photograph([Shot.at(scale * MM_PER_INCH, row)]))


def draw_table_prototype(folder: Path) -> Image.Image:
    """What the table in sources.md gives with no game file."""
    table = next(block for block in blocks("sources.md") if block.language == "csv")
    path = folder / table.title
    path.write_text(table.text, encoding="utf-8")
    pieces = [piece for piece in drawing.draw(read_request(path)).drawn[0].pieces if piece.copy == 1]
    faces = [piece.front for piece in pieces] + [piece.back for piece in pieces[:1] if piece.back]
    row = _side_by_side(faces)
    return next(photograph([Shot.at(_WIDEST_PIXELS / row.size[0] * MM_PER_INCH, row)]))


def write_booklet(folder: Path) -> Path:
    """The starter game with the keys and the Markdown of rulebooks.md. Gives its game file."""
    keys = next(block for block in blocks("rulebooks.md") if block.language == "yaml")
    write_example(Example("booklet", _load(keys.text), "", {}), folder)
    found = _MARKDOWN.findall((DOCS / "rulebooks.md").read_text(encoding="utf-8"))
    (folder / "rules.md").write_text("\n".join(text for _, text in found), encoding="utf-8")
    return folder / GAME_FILE


def draw_booklet(folder: Path) -> Image.Image:
    (drawn,) = drawing.draw(read_request(write_booklet(folder), {})).drawn
    books = make_books(drawn.game, drawn.assets, drawn.settings, drawn.label)
    require_sound(books.problems, strict=True)
    row = _side_by_side(books.files["rules.pdf"].pages)
    return next(photograph([Shot.at(_WIDEST_PIXELS / row.size[0] * MM_PER_INCH, row)]))


def _side_by_side(faces: list[Face]) -> Face:
    height = min(_TALLEST, max(face.size[1] for face in faces))
    marks: list[Mark] = []
    x = _GAP
    for face in faces:
        width = face.size[0] * min(1, height / face.size[1])
        box = Box(x, _GAP, width, height)
        marks += pictured(face, box, _EDGE)
        to_box = Transform.onto(face.size, box.fitted(face.size))
        for start, end in face.net.folds if face.net else ():
            marks.append(Shape(transformed(line_path([start, end]), to_box), None, _FOLD))
        x += width + _GAP
    return Face((x, height + 2 * _GAP), tuple(marks))


def main() -> None:
    """Draws the pictures that are named on the command line, or else all."""
    drawers: dict[str, Callable[[Path], Image.Image]] = {
        "table-prototype.png": draw_table_prototype,
        "rulebook-booklet.png": draw_booklet,
        **{example.picture: partial(draw_example, example) for example in examples() if example.picture},
    }
    for name in sys.argv[1:] or drawers:
        with tempfile.TemporaryDirectory() as folder:
            drawers[name](Path(folder)).save(DOCS / "images" / name, optimize=True)


if __name__ == "__main__":
    main()
