"""A word that happens to be a layout's name doesn't make a component one of that layout's users."""

import pytest
import yaml

from printgen.spec.fonts import BUILT_IN_FONTS
from printgen.web.studio.intents.base import Question
from tests.support import RED
from tests.web.studio.designer import errors_in
from tests.web.studio.test_data_promises import solid

# The box holds "cards" and says so, and a card speaks of "tokens".
GAME = """\
game: demo
components:
  cards: {size: [60, 80], front: cards, items: cards.csv}
  tokens: {size: [30, 30], front: tokens, items: [{name: Stun}]}
  box: {kind: box, holds: [cards], front: box}
layouts:
  cards:
    - {type: text, text: "{{ name }}", box: [10, 5, 40, 10]}
    - {type: text, text: "{{ rules }}", box: [10, 60, 40, 10]}
  tokens:
    - {type: text, text: "{{ name }}", box: [5, 10, 20, 10]}
  box:
    - {type: text, text: 2 cards, box: [10, 10, 40, 10]}
"""
TABLE = b"Name,Rules\nEel,Take two tokens\nImp,Rest\n"


def written(studio, section):
    return yaml.safe_load(studio.text())[section]


def test_a_cards_picture_leaves_the_other_components_alone(design):
    studio = design(GAME, cards_csv=TABLE)
    studio.do("add-pictures", dropped=[studio.drop("eel.png", solid(RED))], item=1)
    assert "art/eel.png" in studio.text("cards.csv")
    assert written(studio, "components") == yaml.safe_load(GAME)["components"]


def test_a_renamed_column_leaves_another_components_design_alone(design):
    studio = design(GAME, cards_csv=TABLE)
    studio.do("rename-a-column", **studio.origin, column=0, heading="Title")
    layouts = written(studio, "layouts")
    assert [layouts[name][0]["text"] for name in ("cards", "tokens")] == ["{{ title }}", "{{ name }}"]


def test_a_removed_column_takes_its_text_along(design):
    studio = design(GAME, cards_csv=TABLE)
    studio.do("remove-a-column", **studio.origin, column=1, despite=True)
    assert [element["text"] for element in written(studio, "layouts")["cards"]] == ["{{ name }}"]


def test_a_font_is_said_to_be_used_only_where_it_is(design):
    game = GAME.replace("box: [10, 5,", "font: own, box: [10, 5,")
    font = BUILT_IN_FONTS["body"].styles[False, False].path.read_bytes()
    studio = design(f"{game}fonts:\n  own: own.ttf\n", cards_csv=TABLE, own_ttf=font)
    with pytest.raises(Question) as asked:
        studio.do("remove-a-font", name="own")
    assert asked.value.hint.startswith("it is used by 'cards', whose")


@pytest.mark.parametrize("name", ["cards", "{{ look }}"])
def test_a_component_that_does_use_the_layout_gets_a_blank_picture(design, name):
    spare = "  spare: {size: [60, 80], front: spare, items: [{name: Owl, rules: Fly, look: cards}]}\nlayouts:\n"
    game = GAME.replace("layouts:\n", spare) + f'  spare:\n    - {{type: use, layout: "{name}"}}\n'
    studio = design(game, cards_csv=TABLE)
    studio.do("add-pictures", dropped=[studio.drop("eel.png", solid(RED))], item=1)
    assert written(studio, "components")["spare"]["defaults"] == {"own_picture": ""}
    assert errors_in(studio.folder) == []
