"""The studio's main flows in Firefox, with real clicks, drags and keys."""

import pytest

from tests.support import write_game
from tests.web.studio.studio import CARDS, GAME, running_studio
from tests.webdriver import eventually, firefox

ENTER, TAB, DELETE = "\ue007", "\ue004", "\ue017"
WATCH = """() => {
    window.faults = [];
    addEventListener("error", ({ message }) => faults.push(message));
    addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
}"""
MIDDLE = """(selector) => {
    const node = [...document.querySelectorAll(selector)].find((each) => each.getClientRects().length);
    if (!node || document.body.ariaBusy === "true") return null;
    node.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = node.getBoundingClientRect();
    return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}"""


def click(driver, selector, down=0):
    """With `down`, it drags that many pixels."""
    start = eventually(lambda: driver.run(MIDDLE, selector))
    moves = [{"type": "pointerMove", **start, "y": start["y"] + step} for step in (down // 2, down) if down]
    actions = [{"type": "pointerMove", **start}, {"type": "pointerDown", "button": 0}, *moves]
    driver.perform({"type": "pointer", "id": "mouse", "actions": [*actions, {"type": "pointerUp", "button": 0}]})


@pytest.mark.slow
def test_designing_typing_undoing_and_printing(tmp_path):
    game = write_game(tmp_path / "game", GAME, cards_csv=CARDS.encode())
    folder, home = game.parent, tmp_path / "home"
    home.mkdir()
    with running_studio(folder) as server, firefox(home) as driver:
        driver.resize(1366, 768)
        driver.open(server.url)
        driver.run(WATCH)

        click(driver, '[data-source="components.yaml:12"] > polygon', down=30)
        eventually(lambda: "[10, 20, 20, 10]" not in game.read_text())
        click(driver, '#inspector input[aria-label="Corner radius"]')
        driver.type("1,5" + ENTER)
        eventually(lambda: "radius: 1.5" in game.read_text())
        click(driver, "#layers li:nth-child(4)")
        driver.type(DELETE)
        eventually(lambda: "ellipse" not in game.read_text())
        for _ in range(3):
            click(driver, '[aria-label="Undo"]')
        eventually(lambda: game.read_text() == GAME)

        click(driver, "#tabs label:has([value=data])")
        click(driver, "#cell-3-0")
        driver.type(f"Fern{TAB}2{ENTER}")
        eventually(lambda: (folder / "cards.csv").read_bytes().decode() == CARDS + "Fern;2;;\r\n")

        click(driver, "#tabs label:has([value=rules])")
        click(driver, "#rules .primary")
        click(driver, "#rules textarea")
        driver.type("Most gems.")
        eventually(lambda: "Most gems." in (folder / "rules.md").read_text())

        click(driver, "#print")
        click(driver, "#make")
        eventually(lambda: "cards.pdf" in driver.text("#outcome"))
        assert (folder / "output/demo/cards.pdf").read_bytes().startswith(b"%PDF")
        assert driver.run("() => faults") == []
