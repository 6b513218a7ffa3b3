"""A stack closes up behind what leaves it, unless that would push a text under it."""

import pytest

# The texts are so short that a build takes their overlap for meant.
FOOTED = """\
game: demo
components:
  deck:
    size: [60, 80]
    front: face
    items: [{name: Ash, power: ""}, {name: Moss, power: 7}]
layouts:
  face:
    - type: stack
      padding: 5
      children:
        - {type: text, text: "{{ name }}", grow: 1}
        - {type: text, text: "{{ power }}"}
        - {type: text, text: "A1", align: right}
"""


def foot_of_the_name(studio):
    _, top, _, height = studio.node("{{ name }}")["box"]
    return top + height


@pytest.mark.parametrize("power_in_hand", ['""', "3"])
def test_a_spacer_is_left_where_a_text_would_slide_under_it_on_any_item(design, power_in_hand):
    studio = design(FOOTED.replace('""', power_in_hand))
    foot = foot_of_the_name(studio)
    studio.do("move", elements=[studio.at("A1")], by=[[-46, 0]])
    assert not studio.node("A1")["flows"]
    assert foot_of_the_name(studio) == pytest.approx(foot, abs=0.02)


def test_the_gap_closes_where_only_the_boxes_of_two_texts_meet(design):
    studio = design(FOOTED)
    foot = foot_of_the_name(studio)
    studio.do("move", elements=[studio.at("A1")], by=[[-10, 0]])
    assert foot_of_the_name(studio) > foot + 2


def test_a_blank_text_is_in_the_way_of_nothing(design):
    studio = design(FOOTED + '    - {type: text, text: "{{ power }}", box: [5, 5, 10, 10]}\n')
    foot = foot_of_the_name(studio)
    studio.do("move", elements=[studio.at("A1")], by=[[-10, 0]])
    assert foot_of_the_name(studio) > foot + 2
