"""The print dialog shows the settings that its files will have."""

import pytest
from playwright.sync_api import expect

import printgen
from tests.support import write_game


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


WITH_TILES = """\
game: moor
components:
  deck: {size: poker, count: 3, front: plain, back: plain}
  tiles: {kind: tile, shape: hex, size: 33, count: 4, front: plain}
layouts:
  plain: [{type: fill, color: red}]
"""


@pytest.mark.parametrize(
    ("job", "service", "decided"), [("png", "tgc", "DPI"), ("png", "mpc", "Bleed"), ("pdfx", "dtc", "Ink limit")]
)
def test_for_a_print_service_only_what_it_takes_is_shown(open_studio, tmp_path, job, service, decided):
    write_game(tmp_path, WITH_TILES)
    studio = open_studio()
    studio.button("Print")
    dialog = studio.page.locator("#printing")
    options = dialog.locator("#options")
    dialog.get_by_label("What to make").select_option(f"export {job}")
    expect(dialog.locator("#count strong")).to_have_text("7 pieces")

    options.get_by_label("Made for", exact=True).select_option(service)
    expect(dialog.locator("#count strong")).to_have_text("3 pieces")
    expect(dialog.locator("#count span")).to_have_text("deck: 3 · tiles: left out")
    expect(dialog.locator(".gallery")).not_to_contain_text("tiles")
    expect(dialog.locator(".problems")).to_contain_text("with “Made for” set to “No one in particular”")
    expect(dialog.locator(".problems code")).to_have_text("components.yaml:4")
    for label in ("Bleed", decided):
        expect(options.get_by_label(label, exact=True)).to_be_hidden()

    options.get_by_label("Made for", exact=True).select_option("")
    expect(dialog.locator("#count strong")).to_have_text("7 pieces")
    expect(options.get_by_label(decided, exact=True)).to_be_visible()


def test_a_value_that_the_service_sets_is_marked_and_doesnt_stop_the_export(open_studio, tmp_path):
    write_game(tmp_path, WITH_TILES)
    studio = open_studio()
    studio.button("Print")
    studio.page.get_by_label("What to make").select_option("export png")
    options = studio.page.locator("#options")
    options.get_by_label("DPI", exact=True).fill("72")
    studio.press("Tab")
    options.get_by_label("Made for", exact=True).select_option("tgc")
    expect(options).to_contain_text("No effect, as the service sets it.")
    studio.button("Export")
    expect(studio.page.locator("#outcome")).to_contain_text("quantities.csv lists 3 pieces", timeout=60_000)
