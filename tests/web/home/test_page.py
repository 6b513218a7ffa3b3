"""The home screen in Chromium. tests/test_app.py prints a game from it."""

import pytest
from PIL import Image

from printgen.pipeline.printer import saved_printer
from printgen.web.home import shipped
from tests.browser import LAPTOP, browser  # noqa: F401
from tests.support import one_card, write_game


@pytest.fixture
def page(browser, home):  # noqa: F811
    errors = []
    with browser.new_context(**LAPTOP) as context:
        page = context.new_page()
        page.on("pageerror", errors.append)
        page.goto(home.url)
        yield page
    assert errors == []


def click(page, name):
    page.get_by_role("button", name=name).click()


def test_the_printer_is_saved_only_from_a_sheet_of_the_right_size(page):
    click(page, "Set up my printer")
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Paper").select_option("A4")
    assert dialog.get_by_role("link").get_attribute("href") == "calibration.pdf?paper=a4"
    dialog.get_by_role("radio", name="short-edge").check()
    dialog.locator("[name=x]").select_option("1.5")
    dialog.locator("[name=y]").select_option("-0.5")
    dialog.get_by_role("radio", name="No").check()
    assert dialog.get_by_role("button", name="Save").is_disabled()
    dialog.get_by_role("radio", name="Yes").check()
    click(dialog, "Save")
    page.get_by_text("Saved: A4, two-sided, X 1.5 and Y -0.5.").wait_for()
    assert saved_printer().given == {"paper": (210, 297), "backs": "short-edge", "back_offset": (1.5, -0.5)}

    click(page, "Print Turbo Slam")
    assert [dialog.get_by_label(name).input_value() for name in ("Paper", "Sides")] == ["a4", "short-edge"]


def test_a_game_is_found_and_opened_and_is_then_a_recent_one(page, games):
    write_game(games / "Old" / "<b>Zoo", one_card("{type: fill, color: red}"))
    click(page, "Open a game")
    click(page, "Old")
    click(page, "<b>Zoo")
    page.locator("#stage img[src]").wait_for()
    page.get_by_role("link", name="Home").click()
    assert page.locator("#recent strong").inner_text() == "<b>Zoo"


def test_the_referee_opens_on_the_chosen_game(page, monkeypatch):
    monkeypatch.setattr(shipped, "REFEREE_PORT", 0)
    with page.context.expect_page() as opened:
        click(page.get_by_role("article").filter(has_text="Turbo Slam"), "Open its referee")
    assert opened.value.get_by_role("tab", selected=True).inner_text().lower() == "turbo slam"
    assert opened.value.evaluate("opener") is None
    assert page.get_by_role("button", name="Quit").is_visible()


def drop(page, *paths):
    page.get_by_role("button", name="Print Turbo Slam").wait_for()
    data = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
    session = page.context.new_cdp_session(page)
    for step in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": step, "x": 600, "y": 90, "data": data})


def test_a_dropped_folder_becomes_a_game_of_its_name(page, games, tmp_path):
    (tmp_path / "Tom's zoo/art").mkdir(parents=True)
    (tmp_path / "Tom's zoo/cards.csv").write_bytes(b"name,picture\nTom,cat.png\n")
    Image.new("RGB", (600, 600), "red").save(tmp_path / "Tom's zoo/art/cat.png")
    drop(page, tmp_path / "Tom's zoo")
    click(page, "Make the game")
    page.locator("#stage img[src]").wait_for()
    for name in ("components.yaml", "cards.csv", "art/cat.png"):
        assert (games / "Tom's zoo" / name).is_file()


def test_a_chosen_table_opens_in_its_review_and_leaves_nothing_until_it_is_a_game(page, games):
    page.get_by_role("button", name="Print Turbo Slam").wait_for()
    with page.expect_file_chooser() as chooser:
        click(page, "Print my own files")
    chooser.value.set_files({"name": "Spells.csv", "mimeType": "text/csv", "buffer": b"name,copies\nSpark,3\n"})
    page.get_by_text("3 cards").wait_for()
    assert not games.parent.exists()


def test_a_game_that_is_dropped_on_the_page_is_not_taken_for_its_art(page, tmp_path):
    write_game(tmp_path / "demo", one_card("{type: fill, color: red}"), art_svg="<svg/>")
    drop(page, tmp_path / "demo")
    page.get_by_text("That is a game already").wait_for()
