"""A value that the design doesn't know is a lasting problem, however it got there, and one step settles it."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support import picture_bytes, write_game
from tests.web.studio.designer import changed_looks, errors_in
from tests.web.studio.studio import GAME, TITLE, edited

KINDS = b"Name,Cost,Rules,Kind\nFig,1,x,Fruit\nRoot,1,x,Plant\nMoss,1,x,Plant\nPear,1,x,Fruit\n"
BY_KIND = edited("fill: red", "fill: \"{{ data.colors_by_kind.get(kind | lower, 'red') }}\"")
BY_KIND += "data:\n  colors_by_kind: {fruit: orange, plant: green}\n"
# Too many cards for each to get its own icon, so those go by the type.
FIRST_DESIGN = b"Name,Type,Rules\n" + b"".join(
    b"Card %d,%s,Draw a card.\n" % (number, kind) for number, kind in enumerate([b"Fire", b"Water", b"Zzz"] * 50)
)


def state(studio):
    return studio.session.state("pieces", {})


def messages(studio):
    return [each["message"] for each in state(studio)["unlisted"]]


def settle(studio, op, **keys):
    first = state(studio)["unlisted"][0]
    studio.do(op, column=first["column"], entry=first["at"], **keys)


@pytest.mark.parametrize(
    ("op", "keys"),
    [
        ("change-cells", {"cells": [[1, 3, "Fungus"]]}),
        ("change-cells", {"cells": [[4, 0, "Root"], [4, 1, "1"], [4, 3, "Fungus"]]}),
        ("paste", {"rows": [4], "column": 0, "block": [["Root", "1", "x", "Fungus"]]}),
    ],
)
def test_a_new_value_is_a_warning_until_it_has_a_colour(design, op, keys):
    studio = design(BY_KIND, cards_csv=KINDS)
    assert state(studio)["problems"] == []
    studio.do(op, **studio.origin, **keys)
    (warning,) = state(studio)["problems"]
    assert warning["message"] == "deck: the kind of 'Root' is 'Fungus', which has no colour of its own"
    studio.look(tab="design")
    focus = studio.act("look", problem=warning)["focus"]
    before = studio.pieces()
    settle(studio, "list-a-value", own="purple")
    assert changed_looks(before, studio.pieces()) == [("deck", focus["item"])]
    assert (focus["tab"], state(studio)["problems"]) == ("data", [])


def test_the_usual_colour_can_be_kept(design):
    studio = design(BY_KIND, cards_csv=KINDS + b"Cep,1,x,Fungus\nMorel,1,x,fungus\n")
    before = studio.pieces()
    assert messages(studio) == ["the kind of 'Cep' and 1 other is 'fungus', which has no colour of its own"]
    settle(studio, "list-a-value")
    assert (messages(studio), changed_looks(before, studio.pieces())) == ([], [])


def test_a_slip_is_corrected_to_the_tables_own_spelling(design):
    studio = design(BY_KIND, cards_csv=KINDS + b"Fern,1,x,Plnat\n")
    settle(studio, "correct-a-value")
    assert studio.text("cards.csv").endswith("Fern,1,x,Plant\n")


@pytest.mark.parametrize("heading", ["Class", "2nd kind"])
def test_a_column_that_expressions_must_quote_is_followed_too(design, heading):
    studio = design(cards_csv=KINDS.replace(b"Kind", heading.encode()))
    column = studio.look(tab="data")["grids"][0]["columns"][3]["name"]
    studio.do("vary-by-a-column", at=[*studio.at("fill: red"), "fill"], column=column)
    studio.do("change-cells", **studio.origin, cells=[[1, 3, "Fungus"]])
    assert [each["gives"] for each in state(studio)["unlisted"]] == ["colour"]


def test_a_new_value_is_given_a_picture(design):
    image = "type: image, src: \"{{ data.pictures_by_kind.get(kind | lower, 'icon:star') }}\", box: [10, 20, 20, 10]"
    game = edited("type: rect, box: [10, 20, 20, 10], fill: red", image)
    studio = design(game + 'data:\n  pictures_by_kind: {fruit: "icon:herb"}\n', cards_csv=KINDS)
    before = studio.pieces()
    (unlisted,) = state(studio)["unlisted"]
    dropped = studio.drop("leaf.png", picture_bytes(Image.new("RGB", (400, 200), "green")))
    studio.do("add-pictures", dropped=[dropped], at=unlisted["at"], whose="value")
    assert (messages(studio), changed_looks(before, studio.pieces())) == ([], [("deck", 2), ("deck", 3)])


def test_a_first_design_asks_for_a_colour_and_an_icon(design):
    studio = design()
    studio.do("add-a-table", dropped=studio.drop("spells.csv", FIRST_DESIGN), how="new")
    assert messages(studio) == []
    studio.do("change-cells", **studio.origin, cells=[[0, 1, "Earth"]])
    assert [each["gives"] for each in state(studio)["unlisted"]] == ["colour", "icon"]
    settle(studio, "list-a-value", own="#8d5524")
    settle(studio, "list-a-value", own="crown")
    assert (messages(studio), errors_in(studio.folder)) == ([], [])


@pytest.mark.parametrize(
    "reading",
    ["'red' if kind == 'Plant' else 'blue'", "'red' if kind in ['Plant'] else 'blue'", "data.own.get(kind, 'blue')"],
)
def test_another_letter_case_does_not_pass_a_condition_unseen(design, reading):
    game = edited("fill: red", f'fill: "{{{{ {reading} }}}}"') + "data:\n  own: {Plant: red}\n"
    studio = design(game, cards_csv=KINDS)
    assert messages(studio) == []
    before = studio.pieces()
    studio.do("change-cells", **studio.origin, cells=[[1, 3, "plant"]])
    assert messages(studio) == ["the kind of 'Root' is 'plant', which the design doesn't take for 'Plant'"]
    settle(studio, "correct-a-value")
    assert changed_looks(before, studio.pieces()) == []


def test_a_list_in_the_game_file_trims_its_cells_as_a_table_does(design):
    studio = design(GAME.replace("items: cards.csv", "items: [{name: A, cost: 2, rules: x}]"))
    studio.do("change-cells", **studio.origin, cells=[[0, 0, "Plant "]])
    assert "{name: Plant," in studio.text()


def test_a_value_that_names_a_file_takes_the_columns_spelling(design):
    studio = design("starter")
    studio.do("change-cells", **studio.origin, cells=[[0, 2, "Sea"]])
    assert "Deer Track,3,sea," in studio.text("cards.csv")


def test_a_value_that_names_a_colour_is_offered_one(design):
    studio = design("trading-card")
    studio.do("change-cells", **studio.origin, cells=[[0, 2, "storm"]], despite=True)
    settle(studio, "list-a-value", own="#353f7d")
    assert errors_in(studio.folder) == []


@pytest.mark.parametrize("game", ["starter", "hex-map", "spell-cards", "standard-pack", "whole-box", "slam-or-jam"])
def test_no_game_starts_with_such_a_value(design, game):
    assert messages(design(game)) == []


def test_the_page_keeps_the_notice_in_sight_and_the_grid_in_place(open_studio, tmp_path):
    write_game(tmp_path, BY_KIND, cards_csv=KINDS)
    studio = open_studio()
    page = studio.page
    studio.node(TITLE).wait_for()
    studio.tab("Data")
    top = page.locator("#grid").bounding_box()["y"]
    studio.cell("Plant").first.click()
    page.keyboard.type("Fungus\n")
    expect(page.locator("#mood")).to_have_text("1 warning")
    expect(studio.cell("Fungus")).to_have_class("faulty")
    assert page.locator("#grid").bounding_box()["y"] == top
    studio.button("Choose its colour")
    studio.button("#5a2a91")
    expect(page.locator("#mood")).to_have_text("No problems")
    assert 'fungus: "#5a2a91"' in studio.text()


def test_an_item_is_not_told_by_the_very_value_that_is_unlisted(design):
    game = BY_KIND.replace("get(kind |", "get(name |").replace("by_kind", "by_name")
    studio = design(game, cards_csv=b"Name,Cost,Rules\nFruit,1,x\nPlant,1,x\nJoker,1,x\n")
    assert messages(studio) == ["the name 'Joker' has no colour of its own"]
