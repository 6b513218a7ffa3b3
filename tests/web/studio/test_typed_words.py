"""A word means the same in any letter case, and every usual heading for copies sets them."""

import pytest

from printgen.web.studio.intents.base import Question
from tests.web.studio.designer import changed_looks, errors_in
from tests.web.studio.studio import GAME

KINDS = b"Name,Cost,Rules,Kind\nFig,1,x,Fruit\nRoot,1,x,Plant\nMoss,1,x,PLANT\nPear,1,x,Fruit\n"
LISTED = GAME.replace("items: cards.csv", "items: [{name: A, cost: 2, rules: x}]")
BOXED = GAME.replace(
    "\nlayouts:", "  spare: {size: [60, 80], front: lid}\n  box: {kind: box, holds: deck, front: lid}\n\nlayouts:"
).replace("layouts:\n", "layouts:\n  lid: [{type: fill, color: white}]\n")


def copies(studio):
    return [item.count for item in studio.session.game("demo").components["deck"].items]


@pytest.fixture
def by_kind(design):
    studio = design(cards_csv=KINDS)
    studio.do("vary-by-a-column", at=[*studio.at("fill: red"), "fill"], column="kind")
    return studio


def test_a_colour_for_each_value_holds_in_any_letter_case(by_kind):
    before = by_kind.pieces()
    by_kind.do("set", at=["components.yaml", 0, "data", "colors_by_kind", "plant"], value="light green")
    coloured = by_kind.pieces()
    assert changed_looks(before, coloured) == [("deck", 2), ("deck", 3)]
    assert by_kind.do("change-cells", **by_kind.origin, cells=[[1, 3, "plant"]])["note"] == ""
    assert changed_looks(coloured, by_kind.pieces()) == []


@pytest.mark.parametrize("game", [GAME, LISTED])
@pytest.mark.parametrize("heading", ["Qty", "Copies"])
def test_a_pasted_heading_for_copies_sets_them(design, game, heading):
    studio = design(game)
    studio.do("paste", **studio.origin, rows=[0, 1], column=0, block=[["Name", heading], ["Fig", "7"]])
    assert copies(studio)[0] == 7
    assert errors_in(studio.folder) == []


@pytest.mark.parametrize("game", [GAME, LISTED])
def test_a_column_is_renamed_to_set_the_copies_once_that_is_agreed(design, game):
    studio = design(game, cards_csv=b"Name,Cost,Rules\nA,2,x\n")
    with pytest.raises(Question, match="should it set the copies"):
        studio.do("rename-a-column", **studio.origin, column=1, heading="Qty")
    studio.do("rename-a-column", **studio.origin, column=1, heading="Qty", sets_copies=True)
    assert copies(studio) == [2]
    assert errors_in(studio.folder) == []


def test_a_box_takes_names_without_brackets_and_lets_go_of_deleted_decks(design):
    studio = design(BOXED)
    studio.do("set", at=["components.yaml", 0, "components", "box", "holds"], value="deck, spare")
    assert "holds: [deck, spare]" in studio.text()
    studio.look(component="spare")
    studio.do("delete-a-component")
    assert "holds: [deck]" in studio.text()
    before = studio.pieces()["box", 1, 1].front.size
    studio.look(component="deck")
    studio.do("delete-a-component")
    assert studio.pieces()["box", 1, 1].front.size == pytest.approx(before)


def test_a_white_icon_is_not_moved_on_to_cream_unasked(design):
    icon = '    - {type: image, src: "icon:herb", box: [15, 20, 10, 10], color: white}\n'
    studio = design(GAME.replace("color: white", 'color: "#fff8e7"') + icon)
    with pytest.raises(Question, match="could hardly be seen"):
        studio.do("move", elements=[studio.at("icon:herb")], by=[[25, 0]])
