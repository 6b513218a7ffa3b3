"""What is added suits its piece, however large that is and whatever its shape."""

import math

import pytest

from printgen.base.geometry import Box
from printgen.base.paths import encloses, hex_points
from tests.web.studio.test_data_promises import solid


def add_piece(studio, kind, size, items="none"):
    studio.do("add-a-component", name="piece", kind=kind, size=size, items=items)


def selected(studio):
    return next(node for node in studio.nodes() if tuple(node["address"]) == tuple(studio.view["selection"][0]))


@pytest.mark.parametrize("items", ["none", "list"])
@pytest.mark.parametrize("point", [(70, 250), (70, 130), (380, 390)])
def test_a_picture_lands_where_it_is_dropped_on_a_board(design, items, point):
    studio = design()
    add_piece(studio, "board", "450", items)
    whose = "pointed" if items == "list" else ""
    studio.do("add-pictures", dropped=[studio.drop("hill.png", solid("green"))], point=point, whose=whose)
    assert math.dist(Box(*studio.node("type: image")["box"]).center, point) < 25


@pytest.mark.parametrize(("kind", "size", "points"), [("card", "tarot", "11"), ("board", "450", "28")])
def test_a_new_text_suits_the_piece(design, kind, size, points):
    studio = design()
    add_piece(studio, kind, size)
    studio.do("add", what="text")
    assert selected(studio)["textSize"] == points


def test_so_does_one_that_joins_a_scaled_stack(design):
    studio = design(
        "game: demo\ncomponents:\n  deck: {size: [60, 80], front: face}\nlayouts:\n  face:\n"
        "    - type: group\n      view: [30, 40]\n      children:\n"
        "        - {type: stack, box: [3, 3, 24, 34], children: [{type: text, text: Hi}]}\n"
    )
    studio.do("add", what="text", at=studio.at("type: stack"))
    assert selected(studio)["textSize"] == "11"


def test_an_icon_on_a_hex_counter_keeps_off_the_cut(design):
    studio = design()
    add_piece(studio, "counter", "25", "list")
    studio.do("set", at=["components.yaml", 0, "components", "piece", "shape"], value="hex")
    studio.do("add", what="icon", name="icon:hourglass")
    x, y, width, height = Box(*selected(studio)["box"]).grown(2)
    cut = hex_points(Box(0, 0, *studio.view["canvas"]["size"]))
    assert all(encloses([cut], (across, down)) for across in (x, x + width) for down in (y, y + height))


def test_a_boards_title_suits_it_on_either_side(design):
    studio = design()
    add_piece(studio, "board", "450")
    assert [node["textSize"] for node in studio.nodes()] == ["", "46"]
    studio.do("add-a-side", side="back")
    assert [node["textSize"] for node in studio.nodes()] == ["", "46"]


def test_a_new_text_keeps_off_a_table(design):
    studio = design()
    add_piece(studio, "board", "450")
    studio.do("add", what="Table")
    table = Box(*selected(studio)["box"])
    studio.do("add", what="text")
    assert not table.overlaps(Box(*selected(studio)["box"]))
