"""The inspector shows what applies, in a designer's words, and nothing that is out of date."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from printgen.base.problems import Fault
from printgen.draw.layout.tree import walk
from printgen.web.studio.intents.base import Question
from tests.support import picture_bytes, write_game

GAME = """\
game: demo
data: {tints: {Spark: "#ff0000"}}
components:
  deck:
    size: mini-us
    front: face
    items: {file: cards.csv, compute: {tint: "{{ data.tints.get(name, 'red') }}"}}
  case: {kind: box, holds: [deck], front: lid}
layouts:
  face:
    - {type: polygon, box: [5, 5, 20, 20], sides: 5, inner: 0.5, fill: "{{ tint }}"}
    - {type: rect, box: [4, 35, 33, 20], fill: wheat}
    - {type: text, text: "{{ name }}", box: [6, 37, 29, 10]}
  lid:
    - {type: fill, color: ivory}
"""


@pytest.fixture
def studio(open_studio, tmp_path):
    write_game(tmp_path, GAME, cards_csv=b"Name\nSpark\nMoss\n")
    one = open_studio()
    one.node(11).wait_for()
    return one


def test_a_star_has_a_number_of_points_and_its_colours_go_with_it(studio):
    lookup = studio.page.get_by_role("region", name="Tints by name")
    expect(lookup).to_be_visible()
    studio.click(15, 15)
    expect(studio.field("Coordinates")).to_have_count(0)
    studio.type_in("Points", "7")
    assert "sides: 7" in studio.text()
    studio.button("Delete")
    expect(studio.field("Size")).to_be_visible()
    expect(lookup).to_have_count(0)


def test_a_line_shows_where_it_lies_and_goes_where_it_is_told(open_studio, tmp_path):
    line = "    - {type: line, points: [[5, 30], [35, 30]], stroke: black}\n"
    write_game(tmp_path, GAME.replace("  lid:", f"{line}  lid:"), cards_csv=b"Name\nSpark\n")
    studio = open_studio()
    studio.page.get_by_role("treeitem", name="Line").click()
    for label, shown in {"X": "5", "Y": "30", "Width": "30", "Height": "0"}.items():
        expect(studio.field(label)).to_have_value(shown)
    studio.type_in("Y", "28")
    studio.type_in("Width", "20")
    studio.type_in("Height", "3")
    assert "points: [[5, 28], [25, 31]], stroke: black}" in studio.text()


def test_a_field_is_offered_once_it_can_have_an_effect(studio):
    studio.page.get_by_role("treeitem", name="Rectangle").click()
    expect(studio.page.get_by_role("region", name="Rectangle")).to_be_visible()
    expect(studio.field("Stroke width")).to_be_hidden()
    studio.type_in("Stroke", "navy")
    studio.type_in("Stroke width", "1")
    studio.type_in("Stroke", "none")
    expect(studio.page.locator("[data-key=stroke_width]")).to_contain_text("No effect, as it has no stroke.")


def test_a_gradient_keeps_its_colours_by_value_in_sight(open_studio, tmp_path):
    gradient = "fill: {colors: [\"{{ data.tints.get(name, 'red') }}\", white]}"
    write_game(tmp_path, GAME.replace("fill: wheat", gradient), cards_csv=b"Name\nSpark\n")
    studio = open_studio()
    studio.page.get_by_role("treeitem", name="Rectangle").click()
    expect(studio.field("X")).to_have_value("4")
    expect(studio.page.get_by_role("region", name="Tints by name")).to_be_visible()


def test_sizes_read_as_they_are_typed_and_a_box_tells_that_it_no_longer_fits_its_deck(studio):
    expect(studio.field("Size").locator(":checked")).to_have_text("Mini US, 41 × 63 mm")
    studio.page.locator("#components button").last.click()
    expect(studio.field("Holds")).to_have_value("deck")
    studio.type_in("Size", "[50, 70, 20]")
    expect(studio.page.locator("#message")).to_contain_text("“Holds” is cleared")
    expect(studio.field("Size")).to_have_value("50 x 70 x 20")


def test_a_refused_place_is_forgotten_once_the_panel_is_fitted(studio):
    studio.click(20, 52)
    studio.type_in("X", "900")
    expect(studio.page.locator(".unsaved")).to_be_visible()
    studio.button("Fit the panel to its text")
    expect(studio.page.locator(".unsaved")).to_have_count(0)


def test_a_refused_value_is_saved_once_a_later_edit_removes_the_cause(studio):
    studio.click(20, 40)
    studio.type_in("Y", "900")
    studio.type_in("Height", "1")
    expect(studio.page.locator(".unsaved")).to_have_count(2)
    studio.type_in("Size", "2")
    expect(studio.page.locator(".unsaved .typed")).to_have_text("deck · Y: 900")
    assert "box: [6, 37, 29, 1], size: 2" in studio.text()


def test_what_was_typed_for_an_element_follows_it_into_a_panel(design):
    studio = design(GAME)
    seen, text = studio.seen, studio.at("type: text")
    studio.do("fit-a-panel-to-its-text", elements=[studio.at("wheat")])
    studio.act("edit", intent={"op": "set", "at": [*text, "size"], "value": "9"}, seen_by_intent=seen)
    (line,) = (line for line in studio.text().splitlines() if "size: 9" in line)
    assert "type: text" in line


@pytest.mark.parametrize(("op", "key"), [("delete", ["size"]), ("fit-a-panel-to-its-text", ["box", 0])])
def test_no_other_program_is_blamed_for_what_the_studio_has_changed(design, op, key):
    studio = design(GAME)
    seen, text = studio.seen, studio.at("type: text")
    studio.do(op, elements=[text])
    with pytest.raises(Fault, match="has since been moved or deleted"):
        studio.act("edit", intent={"op": "set", "at": [*text, *key], "value": "9"}, seen_by_intent=seen)


@pytest.mark.parametrize(("choice", "more"), [("in place of its picture", 0), ("as a further picture", 1)])
def test_an_added_picture_says_whether_it_replaces_the_cards_own(design, choice, more):
    studio = design("trading-card")

    def pictures():
        face = next(iter(studio.pieces().values())).trees["front"]
        return [placed for placed in walk(face.children) if placed.is_shown and placed.element.type == "image"]

    before, dropped = len(pictures()), [studio.drop("seal.png", picture_bytes(Image.new("RGB", (900, 900), "teal")))]
    with pytest.raises(Question) as asked:
        studio.do("add-pictures", dropped=dropped, beside=None)
    (adds,) = (each["adds"] for each in asked.value.details["choices"] if each["label"].endswith(choice))
    studio.do("add-pictures", dropped=dropped, **{"beside": None} | adds)
    assert len(pictures()) == before + more
    assert sum("seal" in placed.element.src for placed in pictures()) == 1


def test_a_new_board_takes_the_name_that_was_meant_and_shows_its_folds_as_typed(studio):
    studio.page.locator("#add-component").click()
    dialog = studio.page.get_by_role("dialog")
    dialog.get_by_label("Kind").select_option("board")
    dialog.get_by_label("Name").clear()
    dialog.get_by_label("Name").press_sequentially("King's Road & Inn!")
    studio.button("Add")
    expect(studio.page.locator("#inspector h2")).to_have_text("Kings Road Inn")
    expect(studio.page.locator("#components [aria-current=true] .name")).to_have_text("Kings Road Inn")
    studio.type_in("Folds", "2x3")
    assert "folds: [2, 3]" in studio.text()
    expect(studio.field("Folds")).to_have_value("2 x 3")


@pytest.mark.parametrize(
    ("direction", "side", "size"), [("column", "height", "40 mm high"), ("row", "width", "30 mm wide")]
)
def test_what_grows_in_a_stack_shows_its_least_size_and_its_true_one(open_studio, tmp_path, direction, side, size):
    child = f"{{type: ellipse, fill: red, grow: 1, {side}: 8}}"
    stack = f"    - {{type: stack, direction: {direction}, box: [5, 5, 30, 40], children: [{child}]}}\n"
    write_game(tmp_path, GAME.replace("  lid:", f"{stack}  lid:"), cards_csv=b"Name\nSpark\n")
    studio = open_studio()
    studio.page.get_by_role("treeitem", name="Ellipse").click()
    note = studio.page.get_by_text(f"On this piece it is {size}.")
    expect(studio.field(f"Least {side}")).to_have_value("8")
    expect(note).to_be_visible()
    studio.type_in("Room share", "0")
    expect(studio.field(side.capitalize())).to_have_value("8")
    expect(note).to_have_count(0)


def test_each_of_several_quick_steps_goes_on_by_one_card(open_studio, tmp_path):
    write_game(tmp_path, GAME, cards_csv=b"Name\nSpark\nMoss\nAsh\n")
    studio = open_studio()
    studio.page.get_by_role("option", name="Ash").wait_for()
    studio.click(20, 40)
    studio.page.evaluate(
        """() => [1, 2].forEach(() =>
            document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown", bubbles: true })))"""
    )
    expect(studio.page.locator("figure[aria-selected=true]")).to_contain_text("Ash")
