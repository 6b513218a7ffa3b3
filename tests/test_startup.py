"""A build loads only what its game uses. Importing is most of the wait for a small deck."""

import json

import pytest
from PIL import Image

from tests.support import one_card, picture_bytes, start_python, write_game

BUILD = """
import json, sys
from printgen.cli import main
main(["build", sys.argv[1], "--out", sys.argv[2]], standalone_mode=False)
print(json.dumps(list(sys.modules)), file=sys.stderr)
"""
UNUSED_LIBRARIES = {
    *("bidi", "bottle", "coloraide", "cssselect2", "fontTools", "jinja2", "markdown_it", "pydantic", "pydantic_core"),
    *("pypdf", "pypdfium2", "pyphen", "segno", "tinycss2", "typst", "PIL.ImageCms", "PIL.ImageDraw"),
    *("asyncio", "email", "multiprocessing", "socket", "xml"),
}
UNUSED_PARTS = {
    *("games", "publish", "web", "sources.folder", "sources.pdf", "sources.table", "draw.art.pdfs"),
    *("kinds.catalog.box", "kinds.catalog.die", "paper.pdf.vectors", "spec.json_schema", "spec.tables.xlsx"),
}
# Some room over today's number. Past it, import a feature where it begins.
MOST_OWN_MODULES = 260


@pytest.fixture(scope="module")
def loaded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("deck")
    text = one_card(
        "{type: rect, box: [4, 4, 52, 72], stroke: black, radius: 2}",
        '{type: image, src: "{{ art }}", box: [5, 5, 10, 10]}',
        '{type: text, text: "{{ name }}", box: [5, 40, 50, 30]}',
        items="cards.csv",
    )
    art = picture_bytes(Image.new("RGB", (150, 150), "teal"))
    game = write_game(folder, text, cards_csv="name,art\nSpark,a.png\nFrost,a.png\n", a_png=art)
    _, errors = start_python(BUILD, game, folder / "out").communicate()
    assert (folder / "out/demo/cards.pdf").is_file(), errors
    return set(json.loads(errors.splitlines()[-1]))


def test_a_plain_deck_loads_no_library_that_it_does_not_use(loaded):
    assert loaded & UNUSED_LIBRARIES == set()


def test_it_loads_no_part_of_printgen_that_it_does_not_use(loaded):
    own = {name.removeprefix("printgen.") for name in loaded if name.startswith("printgen.")}
    assert own & UNUSED_PARTS == set()
    assert len(own) <= MOST_OWN_MODULES
