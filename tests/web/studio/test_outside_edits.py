"""The studio in Chromium, while another program saves the game's files or the server stops."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import LAPTOP
from tests.support import write_game
from tests.web.preview.previewing import save_by_rename
from tests.web.studio.studio import CARDS, GAME, RECT, RULES, TITLE, StudioPage, edited, running_studio


def test_it_follows_an_editor(studio):
    theirs = edited("[10, 20, 20, 10]", "[30, 20, 20, 10]").replace("# A deck", "# Mine.\n# A deck")
    save_by_rename(studio.folder / "components.yaml", theirs)
    studio.node(RULES + 2).wait_for()
    studio.node(RECT + 1).focus()
    studio.press("ArrowUp")
    assert studio.text() == theirs.replace("[30, 20,", "[30, 19,")


def test_typing_survives_an_outside_save_that_moves_its_element(studio):
    studio.click(10, 8)
    size = studio.field("Size")
    size.fill("1")
    theirs = edited("    - {type: fill, color: white}\n", "")
    save_by_rename(studio.folder / "components.yaml", theirs)
    expect(studio.node(RULES)).to_have_attribute("aria-label", re.compile("Rectangle"))
    studio.page.keyboard.type("4\n")
    assert studio.text() == theirs.replace("size: 12", "size: 14")


def test_typing_waits_for_a_broken_file_to_be_mended(studio):
    studio.click(10, 8)
    save_by_rename(studio.folder / "components.yaml", GAME + "  oops: [")
    expect(studio.page.locator("#mood")).to_have_text("1 error")
    studio.type_in("Size", "14")
    expect(studio.page.locator("#inspector .unsaved")).to_contain_text("Not saved")
    save_by_rename(studio.folder / "components.yaml", "# Mended.\n" + GAME)
    expect(studio.page.locator(".unsaved")).to_have_count(0)
    assert studio.text() == "# Mended.\n" + edited("size: 12", "size: 14")


def test_a_page_carries_on_after_a_restart_and_saves_what_was_typed(browser, tmp_path):
    folder = write_game(tmp_path / "game", GAME, cards_csv=CARDS.encode()).parent
    with browser.new_context(**LAPTOP) as context:
        studio = StudioPage(context.new_page(), folder)
        with running_studio(folder, key_file=tmp_path / "key") as first:
            studio.page.goto(first.url)
            studio.node(TITLE).focus()
        studio.type_in("Size", "14")
        expect(studio.page.locator("#mood")).to_have_text("Stopped")
        expect(studio.page.locator("#inspector .unsaved")).to_be_visible()
        with running_studio(folder, first.port, tmp_path / "key") as second:
            expect(studio.page.locator(".unsaved")).to_have_count(0, timeout=30_000)
            assert studio.page.url == second.url != first.url
            assert studio.text() == edited("size: 12", "size: 14")


@pytest.mark.parametrize(("answer", "kept"), [("Keep mine", "Draw six.\n"), ("Discard", "Draw four.\n")])
def test_a_line_of_the_rulebook_that_both_have_changed_is_asked_about(open_studio, tmp_path, answer, kept):
    write_game(tmp_path, GAME + "rules: rules.md\n", cards_csv=CARDS.encode(), rules_md="Draw five.\n")
    studio = open_studio()
    studio.tab("Rules")
    editor = studio.page.get_by_label("The book's text")
    expect(editor).to_have_value("Draw five.\n")

    def save_first(route):
        save_by_rename(tmp_path / "rules.md", "Draw four.\n")
        route.continue_()

    studio.page.route("**/act", save_first, times=1)
    editor.fill("Draw six.\n")
    expect(studio.page.locator(".unsaved")).to_contain_text("changed by another program")
    assert studio.text("rules.md") == "Draw four.\n"
    studio.button(answer)
    expect(editor).to_have_value(kept)
    assert studio.text("rules.md") == kept


def test_a_table_that_is_saved_as_windows_1252_shows_the_reason_and_is_converted(studio):
    table = CARDS.replace("Spark", "Épée")
    studio.tab("Data")
    (studio.folder / "cards.csv").write_bytes(table.encode("cp1252"))
    expect(studio.page.locator("#data .emptiness")).to_contain_text("cards.csv can't be read")
    expect(studio.page.get_by_role("button", name="Start a list")).to_have_count(0)
    studio.button("Convert it")
    studio.page.get_by_role("button", name=re.compile("Épée")).click()
    expect(studio.cell("Épée")).to_be_visible()
    assert (studio.text("cards.csv"), studio.text()) == ("\ufeff" + table, GAME)


@pytest.mark.parametrize("harm", ["miscoded", "missing"])
@pytest.mark.parametrize("tab", ["Data", "Design"])
def test_typing_waits_for_a_table_that_can_no_longer_be_read(studio, tab, harm):
    table, theirs = studio.folder / "cards.csv", CARDS.replace("Spark;", "Épée;2;Cut.;1\r\nSpark;")
    if tab == "Data":
        studio.tab("Data")
        studio.cell("Spark").click()
        studio.page.keyboard.type("Flash")
    else:
        studio.click(10, 8)
        studio.field("This item's name").fill("Flash")
    if harm == "missing":
        table.unlink()
    else:
        table.write_bytes(theirs.encode("cp1252"))
    expect(studio.page.locator("#mood")).to_have_text("Not saved" if tab == "Data" else "1 error")
    studio.press("Enter")
    expect(studio.page.locator(".unsaved")).to_contain_text("Flash")
    save_by_rename(table, theirs)
    expect(studio.page.locator(".unsaved")).to_have_count(0)
    assert studio.text("cards.csv") == theirs.replace("Spark", "Flash")


def test_a_cell_is_saved_once_the_game_has_the_colour_that_it_names(open_studio, tmp_path):
    write_game(
        tmp_path, edited("fill: red", 'fill: "{{ suit }}"'), cards_csv="Name,Cost,Rules,Suit\nAsh,1,Rest.,rust\n"
    )
    studio = open_studio()
    studio.tab("Data")
    studio.cell("rust").click()
    studio.page.keyboard.type("dune\n")
    expect(studio.page.locator(".unsaved")).to_contain_text("unknown colour 'dune'")
    studio.tab("Design")
    studio.button("Add a colour")
    studio.page.keyboard.type("dune\n")
    expect(studio.page.locator(".unsaved")).to_have_count(0)
    assert studio.text("cards.csv") == "Name,Cost,Rules,Suit\nAsh,1,Rest.,dune\n"


def test_typing_for_a_card_stays_with_it_when_a_row_is_added_above(studio):
    studio.click(10, 8)
    studio.field("This item's name").fill("Flash")
    theirs = CARDS.replace("Spark;", "Gust;2;Blow.;1\r\nSpark;")
    save_by_rename(studio.folder / "cards.csv", theirs)
    expect(studio.page.get_by_role("option", name="Gust")).to_be_visible()
    expect(studio.page.get_by_role("option", name="Spark")).to_have_attribute("aria-selected", "true")
    studio.press("Enter")
    assert studio.text("cards.csv") == theirs.replace("Spark", "Flash")


def test_typing_for_a_card_that_is_deleted_goes_to_no_other(studio):
    studio.click(10, 8)
    studio.field("This item's name").fill("Flash")
    theirs = CARDS.replace("Spark;1;Burn.;3\r\n", "")
    save_by_rename(studio.folder / "cards.csv", theirs)
    expect(studio.page.get_by_role("option", name="Spark")).to_have_count(0)
    studio.press("Enter")
    expect(studio.page.locator(".unsaved")).to_contain_text("Flash")
    assert studio.text("cards.csv") == theirs


def test_the_cursor_stays_on_its_card_when_a_row_is_added_above(studio):
    studio.tab("Data")
    studio.cell("Rest.").click()
    expect(studio.page.locator("#data .picture img")).to_have_attribute("alt", "Ash")
    theirs = CARDS.replace("Spark;", "Gust;2;Blow.;1\r\nSpark;")
    save_by_rename(studio.folder / "cards.csv", theirs)
    expect(studio.cell("Gust")).to_be_visible()
    studio.page.keyboard.type("Sleep.\n")
    assert studio.text("cards.csv") == theirs.replace("Rest.", "Sleep.")


def test_a_line_of_the_rulebook_that_is_saved_during_typing_outlasts_further_typing(open_studio, tmp_path):
    write_game(tmp_path, GAME + "rules: rules.md\n", cards_csv=CARDS.encode(), rules_md="Draw five.\n\nPlay.\n\nWin.\n")
    studio = open_studio()
    studio.tab("Rules")
    editor = studio.page.get_by_label("The book's text")
    expect(editor).to_have_value(re.compile("Draw five"))

    def save_first(route):
        save_by_rename(tmp_path / "rules.md", "Draw seventeen.\n\nPlay.\n\nWin.\n")
        route.continue_()

    studio.page.route("**/act", save_first, times=1)
    editor.focus()
    editor.evaluate("(node) => node.setSelectionRange(16, 16)")
    studio.page.keyboard.insert_text(" one")
    expect(editor).to_have_value("Draw seventeen.\n\nPlay one.\n\nWin.\n")
    studio.page.keyboard.insert_text(" card")
    editor.blur()
    assert studio.text("rules.md") == "Draw seventeen.\n\nPlay one card.\n\nWin.\n"
