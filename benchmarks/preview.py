"""Times the preview and the studio in Chromium, and follows their memory over many saves.

.venv/bin/python benchmarks/preview.py [OTHER_COPY]

OTHER_COPY is the folder of another version of printgen, with which the saves of the shipped games are compared.
"""

import re
import shlex
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page, ViewportSize, sync_playwright
from processes import PRINTGEN, environment_for, mebibytes_now

from printgen.base.bundle import BUNDLE

CARDS, RUNS, DRAGS, SAVES = 100, 7, 21, 600
WINDOW: ViewportSize = {"width": 1440, "height": 900}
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
TIME_DRAGS = """() => {
    Object.assign(window, { moves: [], pictures: [] });
    let released = 0;
    addEventListener("pointermove", ({ timeStamp, buttons }) => {
        if (buttons) requestAnimationFrame(() => moves.push(performance.now() - timeStamp));
    }, true);
    addEventListener("pointerup", ({ timeStamp }) => { released = timeStamp; }, true);
    document.querySelector("#stage img").addEventListener("load", () => pictures.push(performance.now() - released));
}"""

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


def copy_shipped(folder: Path, copy: str | None) -> Save:
    """That version's own games. The save renames a card."""
    home = Path(copy or BUNDLE)
    shutil.copytree(home / "seeds", folder / "seeds")
    text, game = (home / "components.yaml").read_text(encoding="utf-8"), folder / "components.yaml"
    game.write_text(text, encoding="utf-8")
    return lambda run: game.write_text(re.sub(r"name: Carve\b", f"name: Carve {run}", text), encoding="utf-8")


@contextmanager
def serving(page: Page, name: str, folder: str, copy: str | None = None) -> Iterator[int]:
    """Opens that command's page, and gives the id of its process."""
    command = [*PRINTGEN, name, folder, "--port", "0"]
    # A browser that does nothing.
    environment = environment_for(copy) | {"BROWSER": f"{shlex.quote(sys.executable)} -c pass %s"}
    with subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            page.goto(process.stdout.readline().split()[-1])
            yield process.pid
        finally:
            process.terminate()


def time_save(page: Page, save: Save, run: int) -> float:
    before = page.evaluate(ADDRESSES)
    save(run)
    start = time.perf_counter()
    page.wait_for_function(REDRAWN, arg=before)
    return time.perf_counter() - start


def show_cards(page: Page) -> None:
    page.get_by_role("link", name=re.compile("^cards")).click()
    time.sleep(5)


def measure_saves(page: Page) -> None:
    with tempfile.TemporaryDirectory() as folder:
        saves = write_deck(Path(folder))
        with serving(page, "preview", folder):
            show_cards(page)
            for change, save in saves.items():
                seconds = []
                for run in range(1, RUNS + 1):
                    time.sleep(1)
                    seconds.append(time_save(page, save, run))
                report(f"preview, {CARDS} cards, {change}", [1000 * each for each in seconds])


def measure_shipped(browser: Browser, copies: list[str | None]) -> None:
    """The copies take turns."""
    pictured: dict[str | None, list[float]] = {copy: [] for copy in copies}
    checked: dict[str | None, list[float]] = {copy: [] for copy in copies}
    with ExitStack() as stack:
        previews = {}
        for copy in copies:
            folder = stack.enter_context(tempfile.TemporaryDirectory())
            page, save = stack.enter_context(browser.new_page(viewport=WINDOW)), copy_shipped(Path(folder), copy)
            stack.enter_context(serving(page, "preview", folder, copy))
            show_cards(page)
            previews[copy] = page, save
        for run in range(1, RUNS + 1):
            for copy, (page, save) in previews.items():
                time.sleep(1)
                start = time.perf_counter()
                pictured[copy].append(1000 * time_save(page, save, run))
                page.wait_for_function("() => document.body.dataset.mood === 'good'")
                checked[copy].append(1000 * (time.perf_counter() - start))
    for copy in copies:
        report(f"preview of the shipped games in {copy or 'this copy'}, to the new picture", pictured[copy])
        report("  and until all is checked", checked[copy])


def measure_drags(page: Page) -> None:
    with tempfile.TemporaryDirectory() as folder:
        write_deck(Path(folder))
        with serving(page, "studio", folder):
            art = page.locator('[data-source="components.yaml:8"]')
            art.wait_for()
            time.sleep(5)
            page.evaluate(TIME_DRAGS)
            for run in range(DRAGS):
                box = art.bounding_box()
                assert box
                x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
                page.mouse.move(x, y)
                page.mouse.down()
                page.mouse.move(x, y + (-25 if run % 2 else 30), steps=5)
                page.mouse.up()
                page.wait_for_function("(run) => pictures.length > run", arg=run)
                time.sleep(1)
            report("studio, from a move of the pointer to the next frame", page.evaluate("moves"))
            report("studio, from letting go to the true picture", page.evaluate("pictures"))


def measure_memory(page: Page, name: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        write_deck(Path(folder))
        game, readings = Path(folder, "components.yaml"), []
        with serving(page, name, folder) as pid:
            time.sleep(5)
            for run in range(1, SAVES + 1):
                time_save(page, lambda run: game.write_text(GAME.replace("#204060", f"#204{run + 100}")), run)
                if run % (SAVES // 6) == 0:
                    readings.append(f"{mebibytes_now(pid):.0f}")
        print(f"{name}, MiB after each {SAVES // 6} saves: {', '.join(readings)}")


def report(title: str, milliseconds: list[float]) -> None:
    print(f"{title}: median {statistics.median(milliseconds):.0f} ms, worst {max(milliseconds):.0f} ms")


if __name__ == "__main__":
    chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with sync_playwright() as playwright:
        one = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])
        window = one.new_page(viewport=WINDOW)
        measure_drags(window)
        measure_saves(window)
        measure_shipped(one, [None, *sys.argv[1:2]])
        measure_memory(window, "preview")
        measure_memory(window, "studio")
