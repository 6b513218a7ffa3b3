"""Items that share a name, as the cards of a suit do."""

import pytest
from playwright.sync_api import expect

from tests.support import GREEN, write_game
from tests.web.studio.test_data_promises import solid
from tests.web.studio.test_dropped_files import choices_of

GAME = """\
game: tricks
components:
  pack:
    size: [60, 80]
    front: face
    items: ITEMS
data:
  notes: {moons 1: Low}
layouts:
  face:
    - {type: text, box: [5, 5, 50, 30], text: "{{ item.get('suit') }} {{ item.get('note') }}"}
"""
PACK = GAME.replace(
    " ITEMS",
    """
      combine: {suit: [moons, suns], rank: [1, 2, Q]}
      compute: {note: "{{ data.notes.get(suit ~ ' ' ~ rank, '') }}"}""",
)


@pytest.mark.parametrize(
    ("items", "names"),
    [
        ("[{name: Imp, cost: 1}, {name: Imp, cost: 2}, {name: Elf, cost: 3}]", ["Imp · 1", "Imp · 2", "Elf"]),
        ("[{name: Imp, side: red, cost: 1}, {name: Imp, side: red, cost: 2}]", ["Imp · 1", "Imp · 2"]),
        ("[{name: Imp, side: red, cost: 1}, {name: Imp, side: tan, cost: 2}]", ["Imp · red", "Imp · tan"]),
        ("[{name: Imp, side: red}, {name: Imp}]", ["Imp · red", "Imp"]),
        ("[{name: Imp, art: a.png, tags: [a]}, {name: Imp, art: b.png, tags: [b]}]", ["Imp", "Imp"]),
        ("[{name: Imp, note: Draw a card and then play one}, {name: Imp, note: Pass}]", ["Imp", "Imp"]),
    ],
)
def test_a_shared_name_gains_the_short_values_that_differ(design, items, names):
    studio = design(GAME.replace("ITEMS", items))
    assert [piece.item.full_name for piece in studio.pieces().values()] == names


def test_a_picture_for_one_card_is_not_offered_as_if_for_its_suit(design):
    studio = design(PACK)
    studio.look(item=3)
    assert "Only 'moons · Q'" in choices_of(studio, "add-pictures", dropped=[studio.drop("green.png", solid(GREEN))])


def test_a_list_by_two_columns_says_so_and_takes_the_card_in_hand(open_studio, tmp_path):
    write_game(tmp_path, PACK)
    studio = open_studio()
    studio.page.get_by_role("option", name="suns · Q").click()
    notes = studio.page.get_by_role("region", name="Notes by suit and rank")
    notes.get_by_role("button", name="Add one for this item").click()
    expect(notes.get_by_role("textbox", name="suns Q")).to_have_value("Low")
