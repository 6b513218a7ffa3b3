"""What is added suits its piece, however large that is and whatever its shape."""

import math

import pytest

from printgen.base.geometry import Box
from printgen.base.paths import encloses, hex_points
from printgen.draw.layout.tree import walk
from tests.web.studio.designer import changed_looks, errors_in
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


def pictured(design, *colors):
    game = "game: demo\ncomponents:\n  deck: {size: [60, 80], front: face, items: {pictures: '*.png'}}\n"
    files = {f"p{number}_png": solid(color) for number, color in enumerate(colors)}
    return design(game + "layouts:\n  face:\n    - {type: image, src: '{{ picture }}', fit: cover}\n", **files)


def test_a_new_text_on_the_items_pictures_has_an_outline(design):
    studio = pictured(design, "white", "navy")
    studio.do("add", what="text")
    assert "color: white, outline: black" in " ".join(studio.text().split())


@pytest.mark.parametrize(
    ("grounds", "look"),
    [("ivory pink", "color: black}"), ("navy maroon", "color: white}"), ("ivory navy", "color: white, outline: black")],
)
def test_a_new_text_reads_on_every_items_ground(design, grounds, look):
    game = "game: demo\ncomponents:\n  deck: {size: [60, 80], front: face, items: cards.csv}\n"
    table = "\n".join(["Ground", *grounds.split()]).encode()
    studio = design(game + "layouts:\n  face:\n    - {type: fill, color: '{{ ground }}'}\n", cards_csv=table)
    studio.do("add", what="text")
    assert look in " ".join(studio.text().split())


def drawing(shape):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{shape}</svg>'.encode()


FIGURE = drawing('<path d="M0 0 5 3 10 0 7 5 10 10 5 7 0 10 3 5z" fill="teal"/>')


@pytest.mark.parametrize(("items", "whose"), [("none", ""), ("list", "all"), ("list", "pointed")])
@pytest.mark.parametrize("kind", ["counter", "standee", "die", "tile"])
def test_the_first_picture_on_a_small_piece_is_large_and_whole_over_its_name(design, kind, items, whose):
    studio = design()
    add_piece(studio, kind, "", items)
    before = studio.pieces()
    studio.do("add-pictures", dropped=[studio.drop("star.svg", FIGURE)], whose=whose or "all")
    piece = next(piece for piece in studio.pieces().values() if piece.component.name == "piece")
    placed = {each.element.type: each for each in walk(next(iter(piece.trees.values())).children) if each.is_shown}
    picture, name = placed["image"], placed["text"]
    window = picture.frame.to_face.box(picture.content.window)
    assert picture.element.fit == "contain"
    assert min(window.size) >= 0.42 * min(picture.frame.trim.size)
    assert window.bottom <= name.bounds.y + 0.01
    assert whose != "pointed" or changed_looks(before, studio.pieces()) == [("piece", 1)]
    assert errors_in(studio.folder) == []


def test_a_drawn_disc_fills_a_round_counter(design):
    studio = design()
    add_piece(studio, "counter", "25")
    studio.do("add-pictures", dropped=[studio.drop("coin.svg", drawing('<circle cx="5" cy="5" r="5" fill="gold"/>'))])
    assert studio.node("coin.svg")["box"] == [0, 0, 25, 25]
