"""Draws the pictures of docs/preview.md and docs/balance.md. Needs Chromium on PATH.

Run it after changing how those screens look: python scripts/render_screen_pictures.py
"""

import tempfile
from contextlib import chdir
from pathlib import Path

from doc_pictures import chromium, save, screenshot, serving
from playwright.sync_api import Browser

from printgen.publish.scaffold import GAME_FILE, create_project
from printgen.web.preview.live import LiveGame
from printgen.web.preview.server import preview_server
from printgen.web.studio.server import studio_server

# Milliseconds, for pictures to arrive and fade in.
SETTLING = 3000


def draw_preview(browser: Browser, file: Path) -> None:
    """The starter game, just after a save with a misspelt name."""
    page = browser.new_page(viewport={"width": 1280, "height": 640})
    with serving(preview_server(LiveGame(file, None), 0)) as address:
        page.goto(address)
        page.get_by_text("Deer Track").first.wait_for()
        page.get_by_text("Trim and safe zone").click()
        text = file.read_text(encoding="utf-8")
        file.write_text(text.replace("back: card-back", "back: card-bak"), encoding="utf-8")
        page.get_by_text("did you mean").wait_for()
        page.wait_for_timeout(SETTLING)
        save(screenshot(page), "preview.jpg")
        page.close()


def draw_balance(browser: Browser, file: Path) -> None:
    page = browser.new_page(viewport={"width": 1500, "height": 820})
    with serving(studio_server(file, None, 0)) as address:
        page.goto(address)
        page.get_by_role("radio", name="Balance").check()
        page.get_by_label("Split by").select_option("land")
        page.get_by_role("button", name="cost 1:").click()
        page.locator(".hand img[src]").first.wait_for()
        page.wait_for_timeout(SETTLING)
        save(screenshot(page), "balance.jpg")
        page.close()


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        for draw in (draw_preview, draw_balance):
            folder = Path(scratch, draw.__name__, "gem-trail")
            create_project(folder)
            # Messages name files from the current folder.
            with chdir(folder):
                draw(browser, Path(GAME_FILE))


if __name__ == "__main__":
    main()
