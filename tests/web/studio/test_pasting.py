"""What is copied can be pasted on any side or piece."""

import pytest

from printgen.web.studio.intents.base import Question
from tests.support import write_game
from tests.web.studio.studio import CARDS

GAME = """\
game: demo
components:
  deck: {size: [60, 80], front: face, back: rear, items: cards.csv}
  coin: {kind: counter, size: 20, front: coin}
layouts:
  face:
    - {type: fill, color: ivory}
    - type: group
      box: [10, 40, 40, 20]
      children:
        - {type: rect, box: [4, 5, 32, 8], fill: red}
  rear:
    - {type: ellipse, box: [5, 5, 10, 10], fill: blue}
  coin:
    - {type: fill, color: gold}
"""


def pasting(studio, words, **focus):
    copied = {"elements": [studio.at(each) for each in words], "source": studio.view["focus"]}
    studio.look(**focus)
    return studio.do("paste-elements", **copied)


def test_on_another_side_it_lies_where_it_did_and_a_background_goes_underneath(design):
    studio = design(GAME)
    view = pasting(studio, ["ivory", "fill: red"], side="back")
    blue = "    - {type: ellipse, box: [5, 5, 10, 10], fill: blue}\n"
    pasted = "    - {type: fill, color: ivory}\n" + blue + "    - {type: rect, box: [14, 45, 32, 8], fill: red}\n"
    assert studio.text() == GAME.replace(blue, pasted)
    assert [address[-2:] for address in view["selection"]] == [("rear", 0), ("rear", 2)]


def test_on_a_smaller_piece_it_is_scaled_down_in_the_middle(design):
    studio = design(GAME)
    view = pasting(studio, ["fill: red"], component="coin")
    group = view["canvas"]["nodes"][-1]
    assert group["box"] == pytest.approx([2, 8, 16, 4])
    assert group["children"][0]["box"] == [0, 0, 32, 8]


def test_the_keys_select_copy_and_paste_and_tell_of_an_original_that_has_gone(open_studio, tmp_path):
    write_game(tmp_path, GAME, cards_csv=CARDS.encode())
    studio = open_studio()
    studio.node(7).wait_for()
    studio.click(30, 49)
    studio.press("Control+c", "Control+v", "Control+v")
    assert studio.text().count("fill: red") == 3
    studio.button("Back")
    studio.press("Control+v")
    assert studio.text().count("fill: red") == 4
    studio.button("Front")
    studio.click(30, 10)
    studio.press("Control+a", "Delete", "Control+v")
    assert "  face: []\n" in studio.text()
    studio.page.get_by_text("has been changed or deleted since").wait_for()


def test_a_column_that_is_added_keeps_its_heading(design):
    game = GAME.replace("front: coin}", "front: coin, items: coins.csv}")
    game = game.replace("type: fill, color: ivory", 'type: text, text: "{{ vp }} {{ mana_cost }}", box: [5, 5, 9, 9]')
    studio = design(game, cards_csv=b"Name,VP,Mana Cost\nFig,2,3\n", coins_csv=b"Name\nPenny\n")
    copied = {"elements": [studio.at("type: text")], "source": studio.view["focus"]}
    studio.look(component="coin")
    studio.do("paste-elements", **copied, adds_columns=True)
    assert studio.text("coins.csv") == "Name,VP,Mana Cost\nPenny,2,3\n"


TWO_DECKS = """\
game: demo
components:
  foes: {size: [60, 80], front: foe, items: [{name: Rat, hp: 2, xp: 1, own_picture: "icon:rat"}]}
  loot: {size: [60, 80], front: plain, items: loot.csv}
layouts:
  foe:
    - {type: image, src: "{{ own_picture }}", when: "{{ item.get('own_picture') }}", box: [5, 20, 20, 20]}
    - {type: text, text: "{{ name }} {{ hp }}", box: [5, 5, 50, 9]}
  plain:
    - {type: fill, color: gold}
"""


def test_a_picture_that_asks_for_one_column_brings_no_others(design):
    studio = design(TWO_DECKS, loot_csv=b"Name\nAxe\n")
    copied = {"elements": [studio.at("type: image"), studio.at("type: text")], "source": studio.view["focus"]}
    studio.look(component="loot")
    with pytest.raises(Question, match="reads the columns 'HP', 'Own picture', which loot lacks"):
        studio.do("paste-elements", **copied)


@pytest.mark.parametrize("items", ["loot.csv", "[{name: Axe}, {name: Cake}]"])
def test_choosing_the_layout_of_another_deck_offers_its_columns_blank(design, items):
    studio = design(TWO_DECKS.replace("loot.csv", items), loot_csv=b"Name\nAxe\nCake\n")
    studio.look(component="loot")
    choice = {"at": [*studio.at("type: fill")[:2], "components", "loot", "front"], "value": "foe"}
    with pytest.raises(Question, match="that design reads the columns 'HP', 'Own picture', which loot lacks"):
        studio.do("set", **choice)
    view = studio.do("set", **choice, adds_columns=True)
    assert view["piece"]["values"] == {"name": "Axe", "hp": "", "own_picture": ""}
    assert studio.text().count("front: foe") == 2
