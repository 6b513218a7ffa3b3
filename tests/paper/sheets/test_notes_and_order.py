"""What a sheet says in its waste, and the cuts that it says to make first."""

import json
import re

import pdfplumber
import pypdf
import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageStat

from printgen.paper.sheets.cut_order import first_cuts
from printgen.paper.sheets.imposition import impose
from printgen.paper.sheets.paper import Blank, Setup
from printgen.spec.quantities import PAPERS
from tests import rulers
from tests.support import POINTS, build_game

LAYOUTS = "game: demo\nlayouts: {a: [{type: fill, color: '{{ c }}'}]}\ncomponents:\n"
DECK = "  deck: {size: poker, front: a, back: a, items: [{c: red, count: 8}, {c: blue}]}\n"
TILES = "  tiles: {kind: tile, size: 45, front: a, items: [{c: red, count: 8}]}\n"
COINS = "  coins: {kind: tile, size: 32, front: a, items: [{c: red, count: 6}]}\n"
BOARD = "  map: {kind: board, size: [396, 523], front: a, items: [{c: red}]}\n"
BOX = "  tin: {kind: box, style: lid, size: [60, 90, 20], front: a, items: [{c: red}]}\n"


def first_page(built):
    """Its letters' boxes in mm, and its text."""
    with pdfplumber.open(built.folder / built.manifest["files"][0]["file"]) as pdf:
        chars = pdf.pages[0].chars
    boxes = [[char[key] / POINTS for key in ("x0", "top", "width", "height")] for char in chars]
    return boxes, "".join(char["text"] for char in chars)


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("components", [DECK, TILES + COINS, BOARD, BOX], ids=["deck", "mixed", "board", "box"])
def test_every_sheet_names_its_paper_and_has_a_ruler_clear_of_the_cuts(tmp_path, components, paper):
    built = build_game(tmp_path, LAYOUTS + components, paper=paper)
    letters, text = first_page(built)
    assert paper.title() in text and "0 mm" in text
    places = [place for piece in built.pieces for place in piece.get("parts") or [piece["front"]]]
    for box in (place["box"] for place in places if place["page"] == 1):
        outside = [letter for letter in letters if not rulers.holds(box, letter)]
        assert not any(rulers.overlap(rulers.grown(box, 2), letter) for letter in outside)


def test_nets_say_what_they_are(tmp_path):
    _, text = first_page(build_game(tmp_path, LAYOUTS + BOX))
    assert "Tin: lid" in text and "Tin: tray" in text


@pytest.mark.parametrize(("components", "is_numbered"), [(TILES + COINS, True), (TILES, False), (BOX, False)])
def test_cuts_are_numbered_only_where_their_order_matters(tmp_path, components, is_numbered):
    _, text = first_page(build_game(tmp_path, LAYOUTS + components))
    assert (text.startswith("11"), "numbered cuts first" in text) == (is_numbered, is_numbered)


@settings(max_examples=100)
@given(st.lists(st.tuples(st.integers(15, 90), st.integers(15, 90), st.integers(1, 12)), min_size=2, max_size=4))
def test_after_the_first_cuts_no_cut_runs_on_through_a_piece(batches):
    blanks = [Blank((width, height)) for width, height, count in batches for _ in range(count)]
    for sheet in impose(blanks, Setup(PAPERS["a4"])):
        parts = [[slot.box for slot in sheet.fronts]]
        cuts = first_cuts(sheet.grids, sheet.front_area)
        for area, at, axis in cuts:
            part = next(part for part in parts if all(rulers.holds(area, box) for box in part))
            assert not any(box[axis] + 0.01 < at < box[axis] + box[axis + 2] - 0.01 for box in part)
            parts.remove(part)
            parts += [[box for box in part if (box.center[axis] < at) == side] for side in (True, False)]
        for part, axis in ((part, axis) for part in parts for axis in (0, 1) if len(cuts) < 9):
            lines = {edge for box in part for edge in (box[axis], box[axis] + box[axis + 2])}
            assert not any(box[axis] + 0.01 < at < box[axis] + box[axis + 2] - 0.01 for box in part for at in lines)


@pytest.mark.parametrize(("color", "expected"), [("black", 0.9), ("gray", 0.45), ("white", 0)])
def test_ink_is_the_share_of_the_page_that_is_covered(tmp_path, color, expected):
    deck = f"  deck: {{size: poker, front: a, items: [{{c: {color}, count: 9}}]}}\n"
    built = build_game(tmp_path, LAYOUTS + deck)
    assert stated_ink(built) == pytest.approx(expected, abs=0.06)


def stated_ink(built):
    text = pypdf.PdfReader(built.folder / "guide.pdf").pages[0].extract_text()
    return int(re.search(r"cards\.pdf.*?(\d+)%", text.replace("100%", ""), re.DOTALL)[1]) / 100


@pytest.mark.parametrize("ink", ["color", "low"])
@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
def test_ink_counts_pictures_and_what_lies_over_them(tmp_path, mode, ink):
    Image.new(mode, (900, 1260), (20, 40, 160, 128)[: len(mode)]).save(tmp_path / "art.png")
    layout = "[{type: fill, color: yellow}, {type: image, src: art.png}, {type: ellipse, fill: white}]"
    deck = "components:\n  deck: {size: poker, front: a, items: [{count: 9}]}\n"
    built = build_game(tmp_path, f"game: demo\nprint: {{ink: {ink}}}\nlayouts:\n  a: {layout}\n{deck}")
    with pypdfium2.PdfDocument(built.folder / "cards.pdf") as document:
        levels = ImageStat.Stat(document[0].render().to_pil().convert("RGB")).mean
    assert stated_ink(built) == pytest.approx(1 - sum(levels) / 765, abs=0.05)


def test_a_page_states_where_its_pieces_are(tmp_path):
    coins = "  coins: {kind: counter, size: 20, shape: circle, front: a, back: a, items: [{c: red, count: 2}]}\n"
    built = build_game(tmp_path, LAYOUTS + coins)
    for page, side in zip(pypdf.PdfReader(built.folder / "pieces.pdf").pages, ("front", "back"), strict=True):
        stated = json.loads(page["/PRGN_Cuts"].original_bytes)["pieces"]
        assert [(each["side"], each["shape"]) for each in stated] == [(side, "circle")] * 2
        assert [each["box"] for each in stated] == [piece[side]["box"] for piece in built.pieces]
