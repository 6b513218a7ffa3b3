"""A component gets the size that was typed, and its deletion is told as it is."""

import pytest
from playwright.sync_api import expect

from printgen.base.problems import Fault
from printgen.publish.scaffold import create_project
from tests.support import write_game
from tests.web.studio.studio import CARDS, GAME, TITLE, edited


@pytest.mark.parametrize(
    ("kind", "typed", "size"),
    [
        ("board", "40 x 30 cm", (400, 300)),
        ("card", "6,5 × 9cm", (65, 90)),
        ("card", "2.5x3.5in", (63.5, 88.9)),
        ("card", "60mm x 9 cm", (60, 90)),
        ("box", "7 X 9 X 2 CM", (70, 90)),
    ],
)
def test_the_last_unit_counts_for_every_side(design, kind, typed, size):
    studio = design()
    studio.do("add-a-component", name="new", kind=kind, size=typed, items="none")
    assert studio.session.game("demo").components["new"].size == pytest.approx(size)


def test_a_size_that_is_too_large_is_not_taken_for_another(design):
    studio = design()
    with pytest.raises(Fault, match="400"):
        studio.do("add-a-component", name="new", kind="card", size="40 x 9 cm", items="none")
    assert studio.text() == GAME


def test_a_size_in_two_units_is_shown_with_both(open_studio, tmp_path):
    write_game(tmp_path, edited("[60, 80]", "[60, 8cm]"), cards_csv=CARDS.encode())
    expect(open_studio().field("Other size")).to_have_value("60mm x 8cm")


def test_a_new_box_bears_the_title_of_the_game(design):
    studio = design()
    studio.do("add-a-component", name="tuck-box", kind="box", size="", items="none")
    assert 'text: "{{ game.title }}"' in studio.text()


@pytest.mark.parametrize(
    ("items", "words"),
    [
        ("cards.csv", "Its layouts and its table stay."),
        ("{file: cards.csv}", "Its layouts and its table stay."),
        ("[{name: A, cost: 1, rules: x}, {name: B, cost: 1, rules: y}]", "Its 2 rows are deleted with it."),
        ("[{name: A, cost: 1, rules: x}]", "Its row is deleted with it."),
    ],
)
def test_deleting_says_whether_the_rows_go_too(open_studio, tmp_path, items, words):
    write_game(tmp_path, edited("cards.csv", items), cards_csv=CARDS.encode())
    studio = open_studio()
    studio.node(TITLE).wait_for()
    studio.button("Delete deck")
    expect(studio.page.locator("dialog[open]")).to_contain_text(words)


def test_a_blank_game_is_titled_after_its_folder(tmp_path):
    create_project(tmp_path / "St. Elmo", "blank")
    assert "title: St. Elmo\n" in (tmp_path / "St. Elmo/components.yaml").read_text()


def test_a_blank_game_takes_a_table_as_its_first_deck(design):
    studio = design("blank")
    studio.do("add-a-table", dropped=studio.drop("spells.csv", CARDS.encode()), how="new")
    assert len(studio.pieces()) == 3


def test_the_first_component_is_checked_like_any_other(design):
    studio = design("blank")
    with pytest.raises(Fault, match="400"):
        studio.do("add-a-component", name="new", kind="card", size="40 x 9 cm", items="none")


def add(studio, kind):
    studio.button("Add a component")
    dialog = studio.page.locator("dialog[open]")
    dialog.get_by_label("Kind").select_option(kind)
    words = dialog.inner_text()
    studio.button("Add")
    expect(studio.field("Kind")).to_have_value(kind)
    return words


def test_a_size_is_explained_as_it_is_typed(studio):
    assert "A named size, width x height, or" in add(studio, "tile")
    assert "The inside: width x height x depth." in add(studio, "box")


def test_a_deck_starts_with_a_back_and_a_board_without(studio):
    add(studio, "board")
    add(studio, "card")
    assert "board-back" not in studio.text()
    assert "back: cards-back" in studio.text()


def test_a_die_counts_faces_and_a_deck_copies(studio):
    add(studio, "die")
    expect(studio.field("Faces like this")).to_have_value("1")
    add(studio, "card")
    expect(studio.field("Copies of this")).to_have_value("1")
