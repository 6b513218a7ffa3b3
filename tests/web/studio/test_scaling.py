"""A design goes along when its piece is given another size."""

import pytest
from playwright.sync_api import expect

from printgen.web.studio.intents.base import Question
from printgen.web.studio.scene import Focus
from tests.support import write_game
from tests.web.studio.designer import designing

GAME = """\
game: demo
components:
  coin: {kind: counter, size: 20, front: face, back: reverse}
layouts:
  face:
    - {type: fill, color: navy}
    - {type: rect, box: [0, 8, 100%, 4], fill: white}
    - {type: ellipse, box: [2, 2, 16, 16], fill: gold}
  reverse:
    - {type: use, layout: emblem}
  emblem:
    - {type: rect, box: [5, 5, 10, 10], fill: red}
"""


def resize(studio, size, **answer):
    return studio.do("set", at=["components.yaml", 0, "components", "coin", "size"], value=size, **answer)


def bounds(studio, side, words):
    studio.look(side=side)
    with studio.session.scene(Focus(component="coin", side=side)) as scene:
        return tuple(scene.spot(tuple(studio.at(words))).bounds)


@pytest.fixture
def studio(tmp_path):
    write_game(tmp_path, GAME)
    with designing(tmp_path) as studio:
        yield studio


def test_it_asks_and_then_scales_both_sides(studio):
    with pytest.raises(Question, match="scaled"):
        resize(studio, "30,0")
    assert studio.text() == GAME
    resize(studio, "30,0", scales=True)
    assert bounds(studio, "front", "gold") == pytest.approx((3, 3, 24, 24))
    assert bounds(studio, "front", "white") == pytest.approx((0, 12, 30, 6))
    assert bounds(studio, "back", "red") == pytest.approx((7.5, 7.5, 15, 15))


def test_a_scaled_design_follows_the_next_size_unasked(studio):
    resize(studio, "30", scales=True)
    scaled = studio.text()
    resize(studio, "40")
    assert studio.text() == scaled.replace("size: 30", "size: 40")
    assert bounds(studio, "front", "gold") == pytest.approx((4, 4, 32, 32))


@pytest.mark.parametrize(("size", "answer"), [("30", {"scales": False}), ("20.2", {})])
def test_the_design_may_be_left_and_a_slight_change_leaves_it(studio, size, answer):
    resize(studio, size, **answer)
    assert studio.text() == GAME.replace("size: 20", f"size: {size}")


def test_the_box_that_fits_a_deck_is_scaled_with_it(design):
    studio = design(
        "game: demo\n"
        "components:\n"
        "  deck: {size: [60, 80], front: face}\n"
        "  case: {kind: box, holds: deck, front: lid}\n"
        "layouts:\n"
        "  face: [{type: rect, box: [10, 10, 40, 60], fill: red}]\n"
        "  lid: [{type: rect, box: [40, 60, 20, 20], fill: blue}]\n"
    )
    studio.do("set", at=["components.yaml", 0, "components", "deck", "size"], value="45 x 60", scales=True)
    studio.look(component="case")
    with studio.session.scene(Focus(component="case", side="front")) as scene:
        square = scene.spot(("components.yaml", 0, "layouts", "lid", 0, "children", 0)).bounds
    assert tuple(square) == pytest.approx((30, 45, 15, 15), abs=0.6)


SIGN = """\
game: demo
components:
  coin: {kind: tile, size: [40, 40], front: face}
styles:
  loud: {size: 10}
layouts:
  face:
    - {type: rect, box: [2, 4, 50%, 6], radius: 1, fill: gold, stroke: black}
    - {type: text, text: Hi, box: [2, 14, 30, 8], style: loud}
    - {type: line, points: [[2, 30], [12, 30]]}
    - {type: group, when: false, children: [{type: ellipse, box: [1, 1, 3, 3], fill: red}]}
"""


@pytest.fixture
def sign(design):
    """Twice as large, with 10 mm to spare on its left and right."""
    studio = design(SIGN)
    resize(studio, "100 x 80", scales=True)
    return studio


def shown(studio, address):
    return next(each for each in studio.view["canvas"]["scaled"] if tuple(each["address"]) == tuple(address))


def test_a_scaled_design_shows_its_lengths_as_they_are_on_the_piece(sign):
    panel, text = sign.at("gold"), sign.at("Hi")
    assert shown(sign, panel)["values"] == {"box": ["14", "8", "40", "12"], "radius": "2"}
    assert shown(sign, panel)["inEffect"]["stroke_width"] == "0.6"
    assert shown(sign, text)["inEffect"]["size"] == sign.node("Hi")["textSize"] == "20"
    assert shown(sign, ("components.yaml", 0, "styles", "loud"))["values"] == {"size": "20"}
    assert shown(sign, sign.at("type: line"))["box"] == ["14", "60", "20", "0"]
    assert shown(sign, (*panel[:-1], 3, "children", 0))["values"]["box"][2:] == ["6", "6"]


@pytest.mark.parametrize(
    ("side", "typed", "length"), [(0, "20,5", 20.5), (0, "25%", 25), (1, "5%", 4), (2, "1in", 25.4), (3, "7", 7)]
)
def test_a_length_typed_in_a_scaled_design_is_that_on_the_piece(sign, side, typed, length):
    sign.do("set", at=[*sign.at("gold"), "box", side], value=typed)
    assert bounds(sign, "front", "gold")[side] == pytest.approx(length)


def test_so_are_a_text_size_a_styles_and_the_place_of_a_line(sign):
    sign.do("set", at=["components.yaml", 0, "styles", "loud", "size"], value="15")
    assert sign.node("Hi")["textSize"] == "15"
    sign.do("set", at=[*sign.at("Hi"), "size"], value="13")
    assert sign.node("Hi")["textSize"] == "13"
    sign.do("place-its-points", at=sign.at("type: line"), side=0, value="30")
    assert bounds(sign, "front", "type: line")[0] == pytest.approx(30)


@pytest.mark.slow
def test_the_inspector_shows_and_takes_the_lengths_on_the_piece(open_studio, tmp_path):
    write_game(tmp_path, SIGN)
    with designing(tmp_path) as designer:
        resize(designer, "60 x 60", scales=True)
    studio = open_studio()
    studio.page.locator("#stage [data-source]").last.wait_for(state="attached")
    studio.click(20, 25)
    expect(studio.field("Width")).to_have_value("45")
    expect(studio.field("Size")).to_have_attribute("placeholder", "15")
    studio.type_in("X", "5")
    assert "box: [3.3333, 14, 30, 8]" in studio.text()
    expect(studio.field("X")).to_have_value("5")
