"""Selecting, and what locks, keys and copies do with a selection."""

import pytest
from playwright.sync_api import expect

from printgen.base.problems import Fault
from tests.support import write_game
from tests.web.studio.designer import errors_in
from tests.web.studio.studio import CARDS, ELLIPSE, GAME, RECT, TITLE, edited

LOCKED = edited("fill: red}", "fill: red, locked: true}")
RED = "    - {type: rect, box: [10, 20, 20, 10], fill: red}\n"


@pytest.mark.parametrize(
    ("op", "keys", "title"),
    [
        ("move", {"by": [[1, 2], [1, 2]]}, "[6, 7, 50, 10]"),
        ("resize", {"by": [0, 0, -1, 0]}, "[5, 5, 49, 10]"),
        ("align", {"axis": 0, "mark": 0}, "[10, 5, 50, 10]"),
        ("delete", {}, None),
    ],
)
def test_a_locked_layer_is_left_out_and_the_studio_says_so(design, op, keys, title):
    studio = design(LOCKED)
    with pytest.raises(Fault, match="that layer is locked"):
        studio.do(op, elements=[studio.at("fill: red")], **keys)
    view = studio.do(op, elements=[studio.at("fill: red"), studio.at("the title")], **keys)
    assert view["note"] == "That left out 1 locked layer."
    line = next(line for line in LOCKED.splitlines(keepends=True) if "the title" in line)
    assert studio.text() == (LOCKED.replace("[5, 5, 50, 10]", title) if title else LOCKED.replace(line, ""))


def test_a_lock_holds_for_what_is_inside_but_not_against_the_inspector(design):
    studio = design(edited("- type: stack\n", "- type: stack\n      locked: true\n"))
    with pytest.raises(Fault, match="locked"):
        studio.do("delete", elements=[studio.at("lime")])
    studio.do("set", at=[*studio.at("type: stack"), "box", 2], value="40")
    assert "[5, 52, 40, 24]" in studio.text()


def test_the_copy_of_a_text_lies_clear_of_it_and_can_show_another_column(design):
    studio = design()
    (copy,) = studio.do("duplicate", elements=[studio.at("the title")])["selection"]
    assert "box: [5, 16, 50, 10]" in studio.text()
    studio.do("set", at=[*copy, "text"], value="{{ cost }}")
    assert errors_in(studio.folder) == []


def test_the_arrows_nudge_after_a_click_on_a_layer_and_walk_the_list_after_a_tab(studio):
    studio.page.get_by_role("treeitem", name="Rectangle").first.click()
    studio.press("ArrowDown")
    nudged = edited("[10, 20, 20, 10]", "[10, 21, 20, 10]")
    assert studio.text() == nudged
    studio.press("Tab", "Shift+Tab", "ArrowDown")
    expect(studio.page.locator("#inspector h2")).to_have_text("Ellipse")
    assert studio.text() == nudged


@pytest.mark.parametrize("start", [(2, 2), (-6, 2)])
def test_a_drag_from_an_empty_place_selects_what_it_encloses(studio, start):
    studio.drag(start, (58, 35))
    expect(studio.page.locator("#layers [aria-selected=true] .name")).to_have_text(["name", "Rectangle"])
    assert studio.text() == GAME


@pytest.mark.parametrize(
    ("start", "old", "new"),
    [
        ((20, 25), "[10, 20, 20, 10]", "[13, 20, 20, 10]"),
        ((8, 7), "[5, 5, 50, 40]", "[8, 5, 50, 40]"),
        ((45, 15), "[5, 5, 50, 40]", "[8, 5, 50, 40]"),
    ],
    ids=["what shows through", "its words", "only its ground"],
)
def test_the_blank_part_of_a_text_gives_way_to_what_lies_under_it(open_studio, tmp_path, start, old, new):
    title = '    - {type: text, text: "{{ name }}", box: [5, 5, 50, 40], size: 12}\n'
    game = GAME[: GAME.index("    - {type: text")] + RED + title
    write_game(tmp_path, game, cards_csv=CARDS.encode())
    studio = open_studio()
    studio.node(TITLE).wait_for()
    studio.page.keyboard.down("Alt")
    studio.drag(start, (start[0] + 3, start[1]))
    assert studio.text() == game.replace(old, new)


def test_what_is_cut_is_pasted_where_it_lay_whatever_has_changed_since(studio):
    studio.click(20, 25)
    studio.press("Control+x")
    assert studio.text() == edited(RED, "")
    studio.click(10, 8)
    studio.type_in("Size", "14")
    studio.click(10, 8)
    studio.press("Control+v")
    assert studio.text() == edited(RED, "").replace("size: 12", "size: 14") + RED


def hurry(studio, *steps):
    """Presses those keys, and selects the elements on those lines, before the first change has been saved."""
    held = []
    studio.page.route("**/act", lambda route: held.append(route), times=1)
    for step in steps:
        if isinstance(step, int):
            studio.node(step).focus()
        else:
            studio.page.keyboard.press(step)
    while not held:
        studio.page.wait_for_timeout(20)
    held[0].continue_()
    studio.settle()


def test_keys_that_wait_their_turn_act_on_what_was_selected_when_they_were_pressed(studio):
    hurry(studio, RECT, "ArrowRight", "ArrowRight", TITLE, "ArrowDown", RECT, "ArrowRight", "Escape")
    assert studio.text() == edited("[10, 20, 20, 10]", "[13, 20, 20, 10]").replace("[5, 5, 50", "[5, 6, 50")


def test_a_delete_that_waits_its_turn_spares_what_is_clicked_next(studio):
    hurry(studio, RECT, "ArrowRight", "Delete", ELLIPSE)
    assert studio.text() == edited(RED, "")
    expect(studio.page.locator("#inspector").get_by_role("heading", level=2)).to_have_text("Ellipse")


def test_keys_go_on_to_a_copy_and_a_later_click_is_followed_past_it(studio):
    hurry(studio, RECT, "Control+d", "ArrowRight", ELLIPSE, "Delete")
    ellipse = GAME.splitlines(keepends=True)[ELLIPSE - 1]
    assert studio.text() == edited(ellipse, RED.replace("10, 20, 20", "13, 22, 20"))
