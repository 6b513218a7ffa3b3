"""Times the preview in Chromium, from saving a file until the pictures on screen are all new.

Usage: python benchmarks/preview.py
"""

import os
import re
import shlex
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from printgen.bundle import BUNDLE

CARDS, RUNS = 100, 7
GAME = """\
game: deck
colors: {frame: "#204060"}
layouts:
  front:
    - {type: fill, color: frame}
    - {type: rect, box: [4, 4, 55.5, 80.9], fill: white, radius: 3}
    - {type: text, text: "{{ name }}", box: [6, 6, 51, 10], font: display, size: 16}
    - {type: image, src: "{{ art }}", box: [6, 18, 51.5, 34], fit: cover}
    - {type: text, text: "{{ rules }}", box: [6, 54, 51.5, 28], size: 9, min_size: 7}
  back: [{type: fill, color: frame}]
components:
  cards: {size: poker, front: front, back: back, items: cards.csv}
"""
ADDRESSES = "() => [...document.images].map((image) => image.src).join()"
REDRAWN = f"(before) => ({ADDRESSES})() !== before && [...document.images].every((image) => image.complete)"

Save = Callable[[int], object]


def write_deck(folder: Path) -> dict[str, Save]:
    def paint(number: int, shade: int) -> None:
        bands = [Image.effect_noise((900, 600), 10 + shade + band) for band in range(3)]
        Image.merge("RGB", bands).save(folder / f"{number}.png", compress_level=1)

    def write_table(run: int) -> None:
        rules = "Draw two cards. Then **discard** one and give another to the player on your left."
        rows = (f"Card {number or f'0.{run}'},{number}.png,{rules}\n" for number in range(CARDS))
        (folder / "cards.csv").write_text("name,art,rules\n" + "".join(rows))

    for number in range(CARDS):
        paint(number, 0)
    write_table(0)
    game = folder / "components.yaml"
    game.write_text(GAME)
    return {
        "one row of the table": write_table,
        "one picture": lambda run: paint(0, run),
        "a colour on every card": lambda run: game.write_text(GAME.replace("#204060", f"#20406{run}")),
    }


def copy_shipped(folder: Path) -> dict[str, Save]:
    shutil.copytree(BUNDLE / "seeds", folder / "seeds")
    text, game = (BUNDLE / "components.yaml").read_text(encoding="utf-8"), folder / "components.yaml"
    game.write_text(text, encoding="utf-8")

    def rename(run: int) -> None:
        game.write_text(re.sub(r"name: Carve\b", f"name: Carve {run}", text), encoding="utf-8")

    return {"one card's name": rename}


@contextmanager
def previewing(folder: str) -> Iterator[str]:
    command = [sys.executable, "-m", "printgen", "preview", folder, "--port", "0"]
    # A browser that does nothing.
    environment = os.environ | {"BROWSER": f"{shlex.quote(sys.executable)} -c pass %s"}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            yield process.stdout.readline().split()[-1]
        finally:
            process.terminate()


def time_save(page: Page, save: Save, run: int) -> float:
    time.sleep(1)
    before = page.evaluate(ADDRESSES)
    save(run)
    start = time.perf_counter()
    page.wait_for_function(REDRAWN, arg=before)
    return time.perf_counter() - start


def measure(page: Page, title: str, prepare: Callable[[Path], dict[str, Save]]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        saves = prepare(Path(folder))
        with previewing(folder) as url:
            page.goto(url)
            page.get_by_role("link", name=re.compile("^cards")).click()
            time.sleep(5)
            for change, save in saves.items():
                seconds = [time_save(page, save, run) for run in range(1, RUNS + 1)]
                print(f"{title}, {change}: median {statistics.median(seconds):.2f} s, worst {max(seconds):.2f} s")


if __name__ == "__main__":
    with sync_playwright() as playwright:
        one = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-gpu"])
        measure(one.new_page(viewport={"width": 1440, "height": 900}), f"{CARDS} cards", write_deck)
        measure(one.new_page(viewport={"width": 1440, "height": 900}), "both shipped games", copy_shipped)
