"""The grid under a spreadsheet user's hands: selections, and sorted and filtered views."""

import pytest
from playwright.sync_api import expect

from tests.support import write_game
from tests.web.preview.previewing import save_by_rename
from tests.web.studio.controls import GRID_CLICKS, GRID_KEYS
from tests.web.studio.studio import GAME

CARDS = "Name,Cost,Rules,Qty\nOak,4,Grow.,1\nElm,2,Burn.,1\nAsh,3,Grow.,1\nYew,5,Burn.,1\nFir,1,Grow.,1\n"


@pytest.fixture
def grid(open_studio, tmp_path):
    write_game(tmp_path, GAME, cards_csv=CARDS.encode())
    studio = open_studio()
    studio.tab("Data")
    return studio


def saved(studio, column=0):
    return " ".join(line.split(",")[column] for line in studio.text("cards.csv").splitlines()[1:])


def expect_shown(studio, names):
    studio.settle()
    expect(studio.page.locator("#grid [data-column='0']")).to_have_text([*names.split(), ""])


def click_number(studio, number, *modifiers):
    studio.page.get_by_role("rowheader", name=str(number), exact=True).click(modifiers=modifiers)


def from_heading(studio, heading, *items):
    studio.page.locator("#grid .head button", has_text=heading).click()
    for item in items:
        studio.button(item, "menuitem")


def test_a_row_that_lacks_only_a_repeated_icon_is_not_said_to_lack_its_picture(open_studio, tmp_path):
    game = """\
game: demo
components:
  deck: {size: [60, 80], front: face, items: cards.csv}
layouts:
  face:
    - {type: image, src: "{{ art }}.png", box: [5, 20, 50, 40], when: "{{ art }}"}
    - {type: repeat, over: "{{ cost.split() }}", box: [5, 5, 9, 9], children: [{type: image, src: "{{ each }}.svg"}]}
"""
    write_game(tmp_path, game, cards_csv=b"Name,Cost,Art\nOak,sun,oak\nElm,moon,\n")
    studio = open_studio()
    studio.tab("Data")
    expect(studio.page.get_by_text("No picture can be found")).to_contain_text("for 1 row.")


def test_the_shortcuts_are_those_that_the_walk_presses(grid):
    grid.button("Keyboard shortcuts")
    expect(grid.page.locator(".keys dt")).to_have_text([*GRID_KEYS, *GRID_CLICKS])


def test_typing_goes_to_where_the_selection_began(grid):
    grid.cell("2").click()
    grid.cell("5").click(modifiers=["Shift"])
    grid.press("7", "Enter")
    assert saved(grid, 1) == "4 7 3 5 1"
    grid.press("Shift+ArrowUp", "Shift+ArrowUp", "8", "Enter")
    assert saved(grid, 1) == "4 7 8 5 1"


def test_ctrl_enter_fills_the_selection_in_one_step(grid):
    grid.cell("2").click()
    grid.cell("5").click(modifiers=["Control"])
    grid.press("Shift+ArrowDown", "7", "Control+Enter")
    assert saved(grid, 1) == "4 7 3 7 7"
    grid.press("Control+z")
    assert grid.text("cards.csv") == CARDS


@pytest.mark.parametrize("key", ["Shift+Enter", "Alt+Enter", "Control+Enter", "Control+Alt+Enter"])
def test_each_spreadsheets_key_for_a_new_line_stays_in_the_cell(grid, key):
    grid.cell("Burn.").first.dblclick()
    grid.press(key, "G", "o", "Enter")
    assert grid.text("cards.csv") == CARDS.replace("Elm,2,Burn.", 'Elm,2,"Burn.\nGo"')


def test_ctrl_click_adds_a_row_or_takes_it_out(grid):
    for number in (2, 3, 4, 6, 3):
        click_number(grid, number, "Control")
    grid.paste("Bay\t9")
    assert saved(grid) == "Bay Elm Bay Yew Bay"
    grid.button("Delete rows")
    assert saved(grid) == "Elm Yew"


def test_the_copies_are_selected_and_follow_their_originals(grid):
    from_heading(grid, "Cost", "Sort ascending")
    click_number(grid, 6)
    click_number(grid, 4, "Control")
    grid.button("Duplicate rows")
    expect_shown(grid, "Fir Fir Elm Ash Ash Oak Yew")
    grid.press("X", "Enter")
    assert saved(grid) == "Oak Elm Ash Yew Fir Ash X"


def test_rows_stay_put_until_they_are_sorted_again(grid):
    from_heading(grid, "Cost", "Sort ascending")
    grid.cell("Fir").click()
    grid.paste("Fig\t9")
    expect_shown(grid, "Fig Elm Ash Oak Yew")
    grid.cell("Ash").click()
    grid.button("Delete rows")
    expect_shown(grid, "Fig Elm Oak Yew")
    expect(grid.page.locator("#grid .cursor")).to_have_text("Oak")
    grid.press("Control+z")
    expect_shown(grid, "Fig Elm Ash Oak Yew")
    from_heading(grid, "Cost", "Sort ascending")
    expect_shown(grid, "Elm Ash Oak Yew Fig")


def test_a_filter_shows_what_is_pasted_and_follows_its_column(grid):
    from_heading(grid, "Rules", "Show only…", "Burn.")
    grid.cell("Yew").click()
    grid.paste("Box\t6\nBay\t7")
    expect_shown(grid, "Elm Box Bay")
    from_heading(grid, "Rules", "Rename…")
    grid.page.get_by_label("Heading").fill("Effect")
    grid.button("Rename")
    expect(grid.page.locator("#grid .marked")).to_have_text("Effect")
    expect_shown(grid, "Elm Box Bay")
    grid.press("Control+z")
    expect(grid.page.locator("#grid .marked")).to_have_text("Rules")


def test_clearing_the_files_last_row_in_a_sorted_view_spares_the_next_card(grid):
    from_heading(grid, "Cost", "Sort ascending")
    click_number(grid, 6)
    grid.press("Delete")
    grid.paste("Fig\t9\tRest.")
    assert saved(grid) == "Oak Elm Ash Yew Fig"


def test_an_unsaved_cell_goes_with_its_row(grid):
    grid.cell("Yew").click()
    grid.press("End", "x", "Enter")
    expect(grid.page.locator(".unsaved")).to_contain_text("Row 5")
    click_number(grid, 2)
    grid.button("Delete rows")
    expect(grid.page.locator(".unsaved")).to_contain_text("Row 4")
    expect(grid.page.locator("#cell-2-3.faulty")).to_have_text("x")
    grid.button("Do it anyway")
    assert saved(grid, 3) == "1 1 x 1"


def test_a_row_pasted_under_an_unsaved_one_stays_apart_from_it(grid):
    grid.button("Add row")
    grid.press("x", "Enter")
    expect(grid.page.locator(".unsaved")).to_have_count(1)
    grid.paste("Bay\t7\tRest.\t1")
    expect_shown(grid, "Oak Elm Ash Yew Fir Bay x")
    grid.button("Do it anyway")
    assert saved(grid) == "Oak Elm Ash Yew Fir Bay x"


def test_a_blank_cell_that_is_copied_last_is_pasted_too(grid):
    grid.cell("Oak").click()
    grid.press("End", "ArrowDown", "Delete", "Shift+ArrowUp", "Control+c")
    grid.press("ArrowDown", "Shift+ArrowDown", "Control+v")
    assert saved(grid, 3) == "1  1  1"


def test_an_unsaved_cell_stays_in_a_copy_whose_original_is_deleted(grid):
    grid.cell("Ash").click()
    grid.button("Duplicate rows")
    grid.press("End", "x", "Enter")
    click_number(grid, 4)
    grid.button("Delete rows")
    expect(grid.page.locator(".unsaved")).to_contain_text("Row 4")
    expect(grid.page.locator("#cell-2-3.faulty")).to_have_text("x")


def test_an_unsaved_cell_goes_with_a_row_that_another_program_changes_and_moves(grid):
    grid.cell("Ash").click()
    grid.press("End", "x", "Enter")
    save_by_rename(grid.folder / "cards.csv", CARDS.replace("Oak,4,Grow.,1\n", "").replace("Ash,3", "Ash,9"))
    expect(grid.page.locator(".unsaved")).to_contain_text("Row 3")
    expect(grid.page.locator("#cell-1-3.faulty")).to_have_text("x")


@pytest.mark.parametrize("key", ["Enter", "Control+Enter"])
def test_typing_in_a_row_that_another_program_deletes_spares_the_next(grid, key):
    grid.cell("Ash").click()
    grid.press("Shift+ArrowRight", "Z")
    save_by_rename(grid.folder / "cards.csv", CARDS.replace("Ash,3,Grow.,1\n", ""))
    expect_shown(grid, "Oak Elm Yew Fir")
    grid.press(key)
    expect(grid.page.locator(".unsaved")).to_contain_text("Z")
    assert saved(grid) == "Oak Elm Yew Fir"


def test_an_unsaved_cell_leaves_a_row_that_another_program_replaces(grid):
    grid.cell("Ash").click()
    grid.press("End", "x", "Enter")
    expect(grid.page.locator(".unsaved .typed")).to_have_text("deck · x")
    save_by_rename(grid.folder / "cards.csv", CARDS.replace("Ash,3,Grow.", "Bay,8,Sail."))
    expect(grid.page.locator(".unsaved")).to_contain_text("changed by another program")
    expect(grid.page.locator("#cell-2-3")).to_have_text("1")
    expect(grid.page.get_by_role("button", name="Do it anyway")).to_have_count(0)
    assert saved(grid, 3) == "1 1 1 1 1"


def test_the_preview_turns_over_and_shows_only_the_cursors_row(open_studio, tmp_path):
    game = GAME.replace("front: face,", "front: face, back: face,")
    write_game(tmp_path, game, cards_csv=CARDS.replace("Ash,3,Grow.,1", "Ash,3,Grow.,0").encode())
    studio = open_studio()
    studio.button("Back")
    studio.tab("Data")
    studio.button("Front")
    expect(studio.page.locator("#data [aria-pressed=true]")).to_have_text("Front")
    preview = studio.page.locator("#data .picture img")
    studio.cell("Ash").click()
    expect(preview).to_be_hidden()
    expect(studio.page.get_by_text("This row makes no piece here.")).to_be_visible()
    studio.cell("Yew").click()
    expect(preview).to_be_visible()
    expect(preview).to_have_attribute("alt", "Yew")


def test_the_preview_follows_to_another_of_the_components_tables(open_studio, tmp_path):
    game = GAME.replace("items: cards.csv", "items: {file: [cards.csv, more.csv]}")
    write_game(tmp_path, game, cards_csv=CARDS.encode(), more_csv=b"Name,Cost,Rules,Qty\nBay,1,Sail.,1\n")
    studio = open_studio()
    studio.tab("Data")
    studio.page.locator("#tables").select_option("more.csv")
    expect(studio.page.locator("#data .picture img")).to_have_attribute("alt", "Bay")
