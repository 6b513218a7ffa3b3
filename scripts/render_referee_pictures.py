"""Draws the pictures of docs/referee.md, by playing the shipped games on a phone's screen. Needs Chromium on PATH.

Run it after changing how the referee looks: python scripts/render_referee_pictures.py
"""

import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from doc_pictures import chromium, save, screenshot, side_by_side
from PIL import Image
from playwright.sync_api import Page

from printgen.base.bundle import SHIPPED_GAMES
from printgen.games.referee import render_page
from printgen.kinds.reading import load_games

PHONE_WIDTH, PHONE_HEIGHT, SCALE = 390, 800, 0.75
# Every die shows a five, and every wait for a turbo is as long as the last.
STEADY_CHANCE = "Math.random = () => 0.7"
# Milliseconds. A second tap that came sooner would count as part of a double tap.
BETWEEN_TAPS = 600

Scenes = Callable[[Page], Iterator[Image.Image]]


def press(page: Page, *names: str) -> None:
    for name in names:
        page.get_by_role("button", name=name).first.click()
        page.clock.run_for(BETWEEN_TAPS)


def wait_for_turbo(page: Page) -> None:
    while page.locator("body").get_attribute("data-state") != "turbo":
        page.clock.run_for(1000)


def slam_unit(page: Page) -> Iterator[Image.Image]:
    yield screenshot(page)
    page.keyboard.press("Space")
    wait_for_turbo(page)
    yield screenshot(page)
    page.keyboard.press("p")
    page.keyboard.type("jump")
    press(page, "Are we stuck?")
    yield screenshot(page)
    press(page, "Player pads")
    page.get_by_label("Number of pads").select_option("4")
    for number, name in enumerate(("Pam", "Viv", "Lou", "Kit"), 1):
        page.get_by_label(f"Name on pad {number}").fill(name)
    press(page, "Done")
    page.keyboard.press("Escape")
    page.clock.run_for(BETWEEN_TAPS)
    press(page, "Viv")
    yield screenshot(page)


def scorekeeper(page: Page) -> Iterator[Image.Image]:
    press(page, "Dirk", "Samson")
    page.get_by_label("Dirk’s bonus item").select_option(label="First Aid Kit")
    page.get_by_label("Samson’s bonus item").select_option(label="Broom")
    yield screenshot(page)
    press(page, "Start", *["Next turn"] * 4, "Gravel")
    yield screenshot(page)
    press(page, *["Next turn"] * 9, "Pool", "Method Air", "Boneless")
    yield screenshot(page)
    press(page, "Bank", "Tally")
    page.get_by_role("button", name="Set points").scroll_into_view_if_needed()
    yield screenshot(page)


PICTURES: dict[str, tuple[str, Scenes]] = {
    "referee-unit.png": ("turbo-slam", slam_unit),
    "referee-scorekeeper.png": ("slam-or-jam", scorekeeper),
}


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        file = Path(scratch, "referee.html")
        file.write_text(render_page(load_games(SHIPPED_GAMES)), encoding="utf-8")
        for name, (tab, scenes) in PICTURES.items():
            page = browser.new_page(viewport={"width": PHONE_WIDTH, "height": PHONE_HEIGHT}, reduced_motion="reduce")
            page.add_init_script(STEADY_CHANCE)
            page.clock.install(time=0)
            page.goto(f"{file.as_uri()}#{tab}")
            # From here on, time passes only when the script says so.
            page.clock.pause_at(3600)
            row = side_by_side(list(scenes(page)))
            size = round(row.width * SCALE), round(row.height * SCALE)
            save(row.resize(size, Image.Resampling.LANCZOS), name)


if __name__ == "__main__":
    main()
