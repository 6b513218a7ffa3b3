import io
import re
from contextlib import ExitStack

import pytest
from PIL import Image
from playwright.sync_api import expect

from printgen.web.preview import server as server_module
from printgen.web.preview import watch
from tests.browser import LAPTOP, browser
from tests.support import BLUE, GREEN, RED, near, write_game
from tests.web.preview.previewing import CARDS, FILES, GAME, LAYOUTS, middle_color, previewing, save_by_rename

__all__ = ["browser"]

PIXELS_PER_MM = 96 / 25.4
PICTURE = re.compile("^pictures/")
HUNDRED = "name,color\n" + "".join(f"Card {number},red\n" for number in range(1, 101))


class Preview:
    def __init__(self, page, server):
        self.page, self.server, self.asked = page, server, []

    def picture(self, name):
        image = self.page.get_by_alt_text(name, exact=True)
        expect(image).to_have_attribute("src", PICTURE)
        image.evaluate("(image) => image.decode()")
        return image

    def color(self, name):
        return middle_color(self.picture(name).screenshot())

    def redrawn(self, name, change):
        """The colour of a picture once a change has reached it."""
        before = self.picture(name).get_attribute("src")
        change()
        expect(self.page.get_by_alt_text(name, exact=True)).not_to_have_attribute("src", before)
        return self.color(name)

    @property
    def scroll(self):
        return self.page.locator("main").evaluate("(main) => main.scrollTop")


@pytest.fixture
def preview(browser, tmp_path, monkeypatch):
    monkeypatch.setattr(server_module, "LONGEST_WAIT", 1)
    expect.set_options(timeout=20_000)
    errors = []
    with ExitStack() as stack:

        def start(text=GAME, **files):
            server = stack.enter_context(previewing(write_game(tmp_path, text, **(FILES | files))))
            shown = Preview(stack.enter_context(browser.new_page(**LAPTOP)), server)
            shown.page.on("pageerror", errors.append)
            shown.page.on("request", lambda request: shown.asked.append(request.url))
            shown.page.goto(server.url)
            return shown

        yield start
    assert errors == []


def test_it_shows_fronts_backs_and_counts_and_follows_a_save(preview, tmp_path):
    shown = preview()
    assert [shown.color(name) for name in ("Every back, back", "Fire, front", "Moss, front")] == [BLUE, RED, GREEN]
    expect(shown.page.locator("figcaption")).to_have_text(["Every back", "Fire×3", "Moss×1"])
    expect(shown.page.locator("#status")).to_contain_text("No problems")
    assert all(url.startswith((shown.server.url, "data:")) for url in shown.asked)

    shown.asked.clear()
    cards = CARDS.replace("red", "blue") + "Ash,lime,2\n"
    assert shown.redrawn("Fire, front", lambda: save_by_rename(tmp_path / "cards.csv", cards)) == BLUE
    assert shown.color("Ash, front") == GREEN
    assert len([url for url in shown.asked if "/pictures/" in url]) == 2


def test_only_pictures_near_the_screen_are_drawn_and_the_scroll_is_kept(preview, tmp_path):
    shown = preview(cards_csv=HUNDRED)
    shown.picture("Card 1, front")
    shown.page.get_by_alt_text("Card 60, front").scroll_into_view_if_needed()
    shown.picture("Card 60, front")
    scroll = shown.scroll
    assert scroll > 1000
    assert shown.page.get_by_alt_text("Card 100, front").get_attribute("src") is None

    table = tmp_path / "cards.csv"
    assert shown.redrawn("Card 60, front", lambda: save_by_rename(table, HUNDRED.replace("red", "lime"))) == GREEN
    assert shown.scroll == scroll
    save_by_rename(table, HUNDRED.replace("red", "rde"))
    expect(shown.page.locator("#problems li").first).to_contain_text("rde")
    assert (shown.scroll, shown.color("Card 60, front")) == (scroll, GREEN)

    shown.page.get_by_label("Sheets").check()
    shown.picture("Sheet 1, front")
    shown.page.get_by_label("Pieces").check()
    expect(shown.page.get_by_alt_text("Card 60, front")).to_be_in_viewport()
    assert shown.scroll == scroll


def test_the_place_holds_when_rows_come_above_it_and_over_a_reload(preview, tmp_path):
    shown = preview(cards_csv=HUNDRED)
    card = shown.page.get_by_alt_text("Card 60, front")
    card.scroll_into_view_if_needed()
    top = shown.picture("Card 60, front").bounding_box()["y"]
    columns = len({each.bounding_box()["x"] for each in shown.page.locator("figure").all()[:9]})
    save_by_rename(tmp_path / "cards.csv", HUNDRED.replace("color\n", "color\n" + "New,red\n" * 5 * columns))
    expect(shown.page.get_by_alt_text("New, front")).to_have_count(5 * columns)
    assert card.bounding_box()["y"] == pytest.approx(top, abs=1)
    shown.page.reload()
    assert shown.picture("Card 60, front").bounding_box()["y"] == pytest.approx(top, abs=1)


def test_search_contents_and_problems_lead_to_pieces_in_a_narrow_window(preview, tmp_path):
    shown = preview(cards_csv=HUNDRED + "Café,rde\n")
    page = shown.page
    page.set_viewport_size({"width": 420, "height": 700})
    expect(page.get_by_role("link", name="deck")).to_be_in_viewport()
    page.get_by_label("Search").fill("CAFE rde")
    expect(page.locator("figcaption .name")).to_have_text(["Café"])
    page.get_by_label("Sheets").check()
    page.get_by_role("button", name="Show").click()
    expect(page.get_by_alt_text("Café, front")).to_be_in_viewport()
    expect(page.locator("figure")).to_have_count(102)

    page.get_by_label("Zoom").fill("300")
    box = page.get_by_alt_text("Café, front").bounding_box()
    assert box["x"] >= 0 and box["width"] > 420


def test_a_file_broken_from_the_start_shows_its_problem_until_it_is_mended(preview, tmp_path):
    shown = preview(GAME.replace("title:", "title"))
    expect(shown.page.locator("#problems code").first).to_contain_text("components.yaml:")
    save_by_rename(tmp_path / "components.yaml", GAME)
    assert shown.color("Fire, front") == RED
    expect(shown.page.locator("#problems li")).to_have_count(0)

    save_by_rename(tmp_path / "layouts.yaml", LAYOUTS.replace("blue", "bleu"))
    expect(shown.page.locator("#problems li")).to_contain_text(["did you mean 'blue'?"])
    expect(shown.page.locator("#status")).to_contain_text("last version that had no error")
    assert shown.color("Every back, back") == BLUE
    shown.page.goto(shown.server.url + "?ink=gray")
    expect(shown.page.get_by_role("option", name="Gray")).to_be_disabled()
    expect(shown.page.get_by_label("Ink")).to_have_value("")


@pytest.mark.parametrize("shape", ["rect", "circle"])
def test_the_switch_shows_the_bleed_the_trim_and_the_safe_zone(preview, shape):
    shown = preview(GAME.replace("size:", f"shape: {shape}, size:"))

    def colors_from_the_left_edge():
        picture = Image.open(io.BytesIO(shown.picture("Every back, back").screenshot())).convert("RGB")
        middle = picture.height // 2
        return [picture.getpixel((int((3 + mm) * PIXELS_PER_MM), middle)) for mm in (-2, 0, 1, 3)]

    outside, _, rim, inside = colors_from_the_left_edge()
    assert near(outside, (230, 228, 223), 20) and rim == inside == BLUE
    shown.page.get_by_role("switch").check()
    bleed, trim, rim, inside = colors_from_the_left_edge()
    assert near(bleed, (136, 136, 255)) and trim[0] > 200 and near(rim, (0, 60, 250)) and inside == BLUE


def test_zoom_ink_and_view_work_and_survive_a_reload(preview):
    shown = preview()
    page = shown.page
    assert shown.picture("Fire, front").bounding_box()["width"] == pytest.approx(66 * PIXELS_PER_MM, abs=1)
    shown.redrawn("Fire, front", lambda: page.get_by_label("Zoom").fill("200"))
    image = shown.picture("Fire, front")
    assert image.bounding_box()["width"] == pytest.approx(132 * PIXELS_PER_MM, abs=1)
    assert image.evaluate("(image) => image.naturalWidth >= image.clientWidth")
    assert shown.redrawn("Fire, front", lambda: page.get_by_label("Ink").select_option("gray")) == (76, 76, 76)

    page.get_by_label("Sheets").check()
    page.reload()
    shown.picture("Sheet 1, back")
    expect(page.locator("section header").first).to_contain_text("1 sheet of Letter · two-sided, flip on long edge")
    expect(page.get_by_label("Zoom")).to_have_value("200")
    expect(page.get_by_label("Ink")).to_have_value("gray")


def test_users_text_stays_text(preview, tmp_path):
    markup = "<b id=made>x</b> &amp;"
    text = GAME.replace("Demo", f'"{markup}"').replace("deck:", f'"{markup}":')
    page = preview(text, cards_csv=CARDS.replace("Fire", markup)).page
    for selector in ("h1", "section h2", "nav .name", "figure:nth-child(2) .name"):
        expect(page.locator(selector)).to_have_text(markup)
    save_by_rename(tmp_path / "cards.csv", CARDS.replace("red", markup))
    expect(page.locator("#problems")).to_contain_text(markup)
    assert page.locator("#made").count() == 0


def test_a_page_left_open_finds_the_next_preview(browser, tmp_path, monkeypatch):
    monkeypatch.setattr(server_module, "LONGEST_WAIT", 0.1)
    path = write_game(tmp_path, GAME, **FILES)
    with browser.new_page() as page:
        with previewing(path) as server:
            page.goto(server.url)
            expect(page.locator("h1")).to_have_text("Demo")
        expect(page.locator("#status")).to_contain_text("The preview has stopped")
        save_by_rename(path, GAME.replace("Demo", "Again"))
        with previewing(path, server.port):
            expect(page.locator("h1")).to_have_text("Again")
            expect(page.locator("#status")).to_contain_text("No problems")


def test_the_pieces_in_sight_are_redrawn_before_the_rest_is_checked(preview, tmp_path, monkeypatch):
    monkeypatch.setattr(watch, "_CLOCK_TICK", 0)
    others = "  others: {size: [60, 80], front: back, items: hundred.csv}\n"
    shown = preview(GAME + others, hundred_csv=HUNDRED.replace("Card", "Other"), cards_csv=HUNDRED)
    expect(shown.page.locator("#status")).to_contain_text("No problems")
    held = []
    shown.page.route("**/state?*", lambda route: held.append(route))
    renamed = HUNDRED.replace("Card 1,red", "Card 1,lime")
    assert shown.redrawn("Card 1, front", lambda: save_by_rename(tmp_path / "cards.csv", renamed)) == GREEN
    expect(shown.page.locator("#status")).to_contain_text("Checking")
    while not held:
        shown.page.wait_for_timeout(20)
    held[0].continue_()
    expect(shown.page.locator("#status")).to_contain_text("No problems")
