"""A change that looks well on the card in hand doesn't put an icon on another card's words unasked."""

import pytest

from printgen.web.studio.intents.base import Question
from tests.web.studio.designer import errors_in

GAME = """\
game: demo
styles: {name: {size: 10}}
components:
  deck: {size: [60, 80], front: face, items: cards.csv}
layouts:
  face:
    - {type: image, src: "icon:fire", color: orange, box: [46, 5, 8, 8]}   # the badge
    - {type: text, text: "{{ name }}", box: [5, 5, 50, 8], style: name, valign: middle, wrap: false}   # the title
    - {type: image, src: "icon:fire", color: orange, box: [5, 40, 14, 14]}   # the coin
    - {type: text, text: "{{ cost }}", box: [30, 40, 14, 14], align: center, valign: middle}   # the cost
"""
CARDS = b"Name,Cost\nAsh,\nWandering old minstrel,12\n"


@pytest.fixture
def studio(design):
    studio = design(GAME, cards_csv=CARDS)
    assert errors_in(studio.folder) == []
    return studio


@pytest.mark.parametrize(("element", "by"), [("the badge", -18), ("the title", 12)])
def test_a_move_that_brings_an_icon_and_a_longer_title_together_is_asked_about(studio, element, by):
    move = {"elements": [studio.at(element)], "by": [[by, 0]]}
    with pytest.raises(Question, match="a picture would touch the words of 'Wandering old minstrel'"):
        studio.do("move", **move)
    assert studio.text() == GAME
    studio.do("move", **move, despite=True)
    assert studio.text() != GAME


def test_so_is_a_style_that_makes_a_longer_title_reach_an_icon(studio):
    with pytest.raises(Question, match="would touch the words"):
        studio.do("set", at=["components.yaml", 0, "styles", "name", "size"], value="12.5")


def test_an_overlap_that_shows_on_the_card_in_hand_is_meant(studio):
    studio.look(item=2)
    studio.do("move", elements=[studio.at("the badge")], by=[[-18, 0]])
    assert "box: [28, 5, 8, 8]" in studio.text()


def test_a_number_may_stand_on_an_icon(studio):
    studio.do("move", elements=[studio.at("the coin")], by=[[25, 0]])
    assert "box: [30, 40, 14, 14]}   # the coin" in studio.text()


def test_a_longer_title_does_not_run_over_small_print_unasked(design):
    badge = '{type: image, src: "icon:fire", color: orange, box: [46, 5, 8, 8]}'
    studio = design(GAME.replace(badge, "{type: text, text: Cost, size: 6, box: [46, 8, 8, 3]}"), cards_csv=CARDS)
    with pytest.raises(Question, match="one text would run into another on 'Wandering old minstrel'"):
        studio.do("move", elements=[studio.at("the badge")], by=[[-18, 0]])
