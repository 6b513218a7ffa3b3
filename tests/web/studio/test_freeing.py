"""A stack closes up behind what leaves it, unless that would push a text or a picture under it."""

import pytest

from printgen.draw.layout.tree import walk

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


BANDED = """\
game: demo
components:
  deck:
    size: [60, 80]
    front: face
    items: [{name: Ash, cost: 1}, {name: Isle, cost: ""}, {name: Rhinoceros of the far battle, cost: 2}]
layouts:
  face:
    - type: stack
      padding: 5
      gap: 2
      children:
        - type: stack
          direction: row
          children:
            - {type: text, text: "{{ name }}", size: 11, grow: 1}
            - {type: text, text: "Cost {{ cost }}", size: 6, width: 12, when: "{{ cost != '' }}"}
        - {type: image, src: "icon:fire", fit: cover, grow: 1}
        - {type: text, text: Creature}
"""


def test_a_title_keeps_its_width_though_a_card_without_a_cost_gave_it_more(design):
    studio = design(BANDED)
    studio.do("move", elements=[studio.at("{{ name }}")], by=[[0, -1]])
    assert studio.node("{{ name }}")["box"][2] == pytest.approx(38, abs=0.02)


def test_a_text_as_wide_as_its_words_gets_room_for_the_longest(design):
    studio = design(BANDED.replace("size: 11, grow: 1", "size: 6"))
    studio.look(item=3)
    longest = studio.node("{{ name }}")["box"][2]
    studio.look(item=1)
    studio.do("move", elements=[studio.at("{{ name }}")], by=[[0, -2]], despite=True)
    assert studio.node("{{ name }}")["box"][2] == pytest.approx(longest, abs=0.02)


def test_the_art_does_not_grow_under_a_text_that_leaves_its_stack(design):
    studio = design(BANDED)
    art = studio.node("icon:fire")["box"]
    studio.do("move", elements=[studio.at("Creature")], by=[[3, 0]])
    assert not studio.node("Creature")["flows"]
    assert studio.node("icon:fire")["box"] == pytest.approx(art, abs=0.02)


def test_art_that_is_nudged_keeps_the_size_that_each_card_gives_it(design):
    def art():
        fronts = (piece.trees["front"] for piece in studio.pieces().values() if "front" in piece.trees)
        placed = (each for tree in fronts for each in walk(tree.children))
        return [length for each in placed if "{{ art }}" in str(each.written.get("src")) for length in each.bounds.size]

    studio = design("trading-card")
    before = art()
    studio.do("move", elements=[studio.at("art/{{ art }}")], by=[[-1, -0.5]])
    assert len(set(before)) > 2
    assert art() == pytest.approx(before, abs=0.02)
