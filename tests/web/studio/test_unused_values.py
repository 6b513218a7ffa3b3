"""A value that no item has any more is marked in its list, and can be removed."""

from playwright.sync_api import expect

from tests.support import write_game

GAME = """\
game: demo
components:
  deck: {size: [60, 80], front: face, items: cards.csv}
  chits: {kind: counter, size: 20, front: face, items: [{suit: Sky}]}
data:
  colors_by_suit: {sea: navy, sky: azure, ice: white, fire: red, other: gray}
layouts:
  face:
    - {type: rect, box: [5, 5, 10, 10], fill: "{{ data.colors_by_suit.get(suit | lower, 'gray') }}"}
"""
CARDS = b"Name,Suit,Qty\nCrab,Sea,1\nSeal,Ice,0\n"


def test_a_value_of_another_component_or_of_a_row_with_no_copies_is_in_use(design):
    assert design(GAME, cards_csv=CARDS).view["unusedValues"] == {"colors_by_suit": ["fire"]}


def test_nothing_is_said_of_a_list_that_is_also_read_in_another_way(design):
    game = GAME + '    - {type: rect, box: [1, 1, 2, 2], fill: "{{ data.colors_by_suit.fire }}"}\n'
    assert design(game, cards_csv=CARDS).view["unusedValues"] == {}


def test_the_bin_beside_it_removes_it(open_studio, tmp_path):
    write_game(tmp_path, GAME, cards_csv=CARDS)
    studio = open_studio()
    studio.node(9).wait_for()
    studio.click(10, 10)
    expect(studio.page.get_by_text("No item has this value.")).to_have_count(1)
    studio.button("Remove fire")
    assert studio.text() == GAME.replace(" fire: red,", "")
