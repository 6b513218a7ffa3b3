"""The print dialog shows the settings that its files will have."""

import pytest
from playwright.sync_api import expect

import printgen


@pytest.fixture
def dialog(studio):
    """After a build on other paper than the game's."""
    printgen.build(studio.folder, out=studio.folder / "output", paper="a3", marks="lines")
    studio.button("Print")
    return studio.page.locator("#printing")


def test_a_reprint_shows_the_settings_of_the_full_build(dialog):
    paper = dialog.get_by_label("Paper", exact=True)
    dialog.get_by_label("Only changes", exact=True).check()
    expect(paper).to_have_value("a3")
    expect(dialog.get_by_label("Marks", exact=True)).to_have_value("lines")
    dialog.get_by_label("Only changes", exact=True).uncheck()
    expect(paper).to_have_value("letter")


def test_a_click_on_a_switchs_words_turns_it(dialog):
    dialog.get_by_text("Only changes", exact=True).click()
    expect(dialog.get_by_label("Only changes", exact=True)).to_be_checked()


def test_the_notes_above_the_sheets_name_the_dialogs_fields(dialog):
    dialog.get_by_label("Only changes", exact=True).check()
    expect(dialog.get_by_label("Paper", exact=True)).to_have_value("a3")
    dialog.get_by_label("Paper", exact=True).select_option("a4")
    expect(dialog.locator(".gallery")).to_contain_text("the full set was built with “Paper” a3, and")


def test_outlines_for_a_cutter_show_the_sheets_that_they_are_for(dialog):
    dialog.get_by_label("What to make").select_option("export cut")
    expect(dialog.get_by_label("Paper", exact=True)).to_have_value("a3")
    expect(dialog.locator(".gallery")).to_contain_text("of A3")
    dialog.get_by_label("Paper", exact=True).select_option("letter")
    expect(dialog.locator(".gallery")).to_contain_text("of Letter")
