"""A move takes all that is selected, and a panel that fits its text goes on fitting it."""

import pytest

from printgen.base.problems import Fault
from printgen.web.studio.intents.base import Question
from tests.support import write_game
from tests.web.studio.studio import CARDS

PIPS = """\
game: demo
components:
  deck: {size: [60, 80], front: face, items: cards.csv}
layouts:
  face:
    - {type: rect, box: [5, 5, 5, 5], fill: red}
    - {type: ellipse, box: [11, 7, 5, 5], fill: blue, when: "{{ cost > 1 }}"}
    - type: stack
      box: [5, 40, 24, 30]
      justify: end
      children:
        - type: stack   # the panel
          padding: 1
          background: [{type: rect, fill: yellow}]
          children: [{type: text, text: "{{ rules }}", min_size: 4}]
"""
HEADED = PIPS.replace("      children:\n", "      children:\n        - {type: text, text: Rules}\n")


def panels(studio):
    """On a card with a short text, and on one with a long one."""
    boxes = []
    for item in (2, 1):
        studio.look(item=item)
        boxes.insert(0, studio.node("the panel")["box"])
    return boxes


@pytest.mark.parametrize("game", [PIPS, HEADED], ids=["alone in its stack", "in line"])
def test_a_panel_that_is_moved_still_fits_the_text_of_each_card(design, game):
    studio = design(game)
    short, long = panels(studio)
    assert short[3] < long[3]
    studio.do("move", elements=[studio.at("the panel")], by=[[27, 3]])
    assert panels(studio) == [pytest.approx([x + 27, y + 3, *size], abs=0.02) for x, y, *size in (short, long)]


def test_the_art_does_not_grow_unasked_under_a_panel_that_leaves_its_stack(design):
    studio = design("trading-card")
    with pytest.raises(Question, match="push a picture under it"):
        studio.do("move", elements=[studio.at("fill: paper")[:-2]], by=[[0, -2.5]])


def test_a_panel_gets_a_box_of_its_own_when_that_is_asked_for(design):
    studio = design(PIPS)
    studio.do("change-its-placing", at=studio.at("the panel"), flows=False)
    assert not studio.node("the panel")["flows"]


def test_a_panel_is_aligned_with_the_card_by_the_stack_that_holds_only_it(design):
    studio = design(PIPS)
    studio.do("align", elements=[studio.at("the panel")], axis=0, mark=1)
    assert studio.text() == PIPS.replace("[5, 40,", "[18, 40,")


def test_what_lies_in_another_of_the_elements_moves_once(design):
    studio = design(PIPS)
    elements = [studio.at("fill: red"), studio.at("the panel"), studio.at("{{ rules }}")]
    studio.do("move", elements=elements, by=[[2, 0]] * 3)
    assert studio.text() == PIPS.replace("[5, 5,", "[7, 5,").replace("[5, 40,", "[7, 40,")


def test_none_moves_if_a_stack_would_keep_one_behind(design):
    studio = design(HEADED)
    with pytest.raises(Fault, match="a stack sets out some of those"):
        studio.do("move", elements=[studio.at("fill: red"), studio.at("the panel")], by=[[2, 0]] * 2)
    assert studio.text() == HEADED


def test_a_selected_layer_that_only_other_cards_show_goes_along(open_studio, tmp_path):
    write_game(tmp_path, PIPS, cards_csv=CARDS.encode())
    studio = open_studio()
    studio.page.get_by_role("treeitem", name="Rectangle").first.click()
    studio.page.get_by_role("treeitem", name="Ellipse").click(modifiers=["Shift"])
    studio.drag((7.5, 7.5), (42.5, 7.5))
    studio.press("ArrowDown")
    assert studio.text() == PIPS.replace("[5, 5,", "[40, 6,").replace("[11, 7,", "[46, 8,")
    studio.button("Align bottom")
    assert studio.text() == PIPS.replace("[5, 5,", "[40, 8,").replace("[11, 7,", "[46, 8,")


STACKED = """\
game: demo
components:
  deck: {size: [60, 80], front: face, items: cards.csv}
layouts:
  face:
    - {type: rect, box: [1, 1, 58, 78], fill: ivory}
    - {type: rect, box: [4, 24, 32, 16], fill: yellow}
    - type: stack
      box: [5, 5, 30, 70]
      children:
        - {type: text, text: "{{ name }}", height: 20}
        - {type: text, text: "{{ rules }}", min_size: 4, GROW}
        - {type: rect, height: 20, fill: red}
        - {type: text, text: Foot}
"""


@pytest.mark.parametrize("chosen", ["fill: yellow", "{{ rules }}"])
@pytest.mark.parametrize("keys", ["grow: 1", "align: left"])
def test_a_panel_is_fitted_to_a_text_that_a_stack_places(design, chosen, keys):
    studio = design(STACKED.replace("GROW", keys))
    assert studio.node("fill: yellow")["textsOnIt"] == [studio.at("{{ rules }}")]
    assert studio.node("fill: ivory")["textsOnIt"] == []
    studio.do("fit-a-panel-to-its-text", elements=[studio.at(chosen)])
    heights = set()
    for item in (1, 2):
        studio.look(item=item)
        x, y, width, height = studio.node("{{ rules }}")["box"]
        assert studio.node("fill: yellow")["box"] == pytest.approx([x - 1.5, y - 1.5, width + 3, height + 3], abs=0.01)
        heights.add(height)
    assert len(heights) == 2


@pytest.mark.parametrize(
    ("op", "by"), [("move", [[-5, -15]]), ("resize", [-5, -15, 5, 15])], ids=["moved", "stretched"]
)
def test_a_shape_that_would_hide_a_text_can_go_behind_it(design, op, by):
    studio = design()
    keys = {"elements": [studio.at("fill: red")], "by": by}
    with pytest.raises(Question, match="text is hidden") as asked:
        studio.do(op, **keys)
    behind, anyway = asked.value.details["choices"]
    assert [behind["label"], anyway["label"]] == ["Put it behind the text", "Do it anyway"]
    view = studio.do(op, **keys, **behind["adds"])
    assert studio.text().index("type: rect, box: [5, 5, ") < studio.text().index("the title")
    assert [address[-1] for address in view["selection"]] == [1]


def test_the_position_stands_on_a_plate_while_dragging(studio):
    studio.drag((20, 25), (24, 40), release=False)
    plate, words = (studio.page.locator(f".reading {part}").bounding_box() for part in ("rect", "text"))
    assert plate["x"] < words["x"] < words["x"] + words["width"] < plate["x"] + plate["width"]
