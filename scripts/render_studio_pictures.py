"""Draws the manual's pictures of the studio. Needs Chromium on PATH.

Run it after changing how the studio looks: python scripts/render_studio_pictures.py
"""

import tempfile
from pathlib import Path

from doc_pictures import chromium, save, screenshot, serving
from playwright.sync_api import Page

from printgen.publish.scaffold import GAME_FILE, create_project
from printgen.web.studio.server import studio_server


def shoot(page: Page, name: str) -> None:
    page.wait_for_timeout(3000)
    page.wait_for_function("() => !document.querySelector('[aria-busy=true]')")
    save(screenshot(page), name)


def draw_studio(page: Page, folder: Path) -> None:
    create_project(folder, "trading-card")
    with serving(studio_server(folder / GAME_FILE, None, 0)) as address:
        page.goto(address)
        page.get_by_role("option", name="Kiln Phoenix").click(timeout=120_000)
        page.get_by_role("treeitem", name="rules").click()
        shoot(page, "studio.jpg")
        page.emulate_media(color_scheme="dark")
        page.get_by_role("radio", name="Data").check()
        shoot(page, "studio-data.jpg")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        draw_studio(browser.new_page(viewport={"width": 1440, "height": 860}), Path(scratch, "wildermoor"))
