"""The design loop in the studio. Tables are pulled from a server on loopback."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser import LAPTOP, browser  # noqa: F401
from tests.publish.loop.test_pull import server  # noqa: F401
from tests.support import run, write_game
from tests.web.studio.studio import GAME, get, post, running_studio

CARDS = b"Name,Cost,Rules,Qty\r\nSpark,1,Burn.,3\r\nMoss,3,Grow.,1\r\nAsh,1,Rest.,2\r\n"
EDITED = b"Name,Cost,Rules,Qty\r\nSpark,2,Burn.,3\r\nMoss,3,Grow.,1\r\n"
CHANGES = ["~ Spark: cost 1 → 2", "- Ash: removed, 2 copies"]


@pytest.fixture
def studio(tmp_path):
    write_game(tmp_path, GAME + 'version: "1"\n', cards_csv=CARDS)
    with running_studio(tmp_path) as running:
        yield running


@pytest.fixture
def page(browser):  # noqa: F811
    faults = []
    with browser.new_context(**LAPTOP) as context:
        one = context.new_page()
        one.on("pageerror", lambda error: faults.append(error))
        yield one
    assert faults == []


def sent(studio, route, **body):
    response = post(studio, route, body)
    return response.status, json.loads(response.body)


def test_a_chart_has_its_columns_heading_as_it_was_typed(tmp_path):
    write_game(tmp_path, GAME, cards_csv=b"Name,Cost,Rules,ShoreAttack,max_hp\nSpark,1,Burn.,3,2\nMoss,3,Grow.,1,1\n")
    with running_studio(tmp_path) as running:
        charts = sent(running, "balance/make-up", pool="deck")[1]["charts"]
    assert {chart["heading"] for chart in charts} == {"Cost", "ShoreAttack", "Max hp"}


def test_a_pull_asks_before_it_replaces_edits_and_undo_takes_it_back(studio, server, tmp_path):  # noqa: F811
    table, pull = tmp_path / "cards.csv", {"focus": {}, "addresses": [server.address]}
    server.replies["/file"] = 200, {}, EDITED
    assert sent(studio, "link", focus={}, table=0, address="cards on paper")[0] == 422
    assert sent(studio, "link", focus={}, table=0, address=server.address)[0] == 200
    assert json.loads(get(studio, "links").body)["links"] == [{"file": "cards.csv", "address": server.address}]
    assert sent(studio, "pull", focus={}, addresses=[server.address + "-as-shown"])[0] == 422
    assert server.asked == []

    assert (sent(studio, "pull", **pull)[0], table.read_bytes()) == (300, CARDS)
    assert sent(studio, "pull", **pull, replaces_edits=True)[1]["listing"] == [["cards.csv: updated", CHANGES]]
    assert (table.read_bytes(), (tmp_path / "output/replaced/cards.csv").read_bytes()) == (EDITED, CARDS)
    assert "up to date" in run("pull", tmp_path).stdout
    sent(studio, "act", action="undo")
    assert (table.read_bytes(), sent(studio, "pull", **pull)[0]) == (CARDS, 300)

    sent(studio, "link", focus={}, table=0, address="")
    assert json.loads(get(studio, "links").body) == {"tables": [{"file": "cards.csv", "address": ""}], "links": []}


def test_a_page_can_compare_only_with_a_version_in_the_history(studio, tmp_path):
    write_game(tmp_path / "older", GAME, cards_csv=EDITED)
    for name in ("older", str(tmp_path / "older"), "HEAD"):
        assert "isn't a version that was built here" in sent(studio, "since", job="diff", build=name)[1]["message"]
    _, outcome = sent(studio, "job", name="diff", values={"since": "older"})
    assert not outcome["isDone"] and not outcome["files"]


@pytest.mark.parametrize(
    ("costs", "bars"),
    [
        (["1", "3", "X", "1"], {"1": [1, 4], "2": [], "3": [2], "X": [3]}),
        (["0.5", "2"], {"0.5": [1], "2": [2]}),
        ([str(n) for n in range(0, 50, 2)], {"0–4": [1, 2, 3], "5–9": [4, 5], "45–49": [24, 25]}),
    ],
)
def test_numbers_are_charted_in_even_steps_and_every_item_is_in_one_bar(tmp_path, costs, bars):
    items = ", ".join(f"{{cost: {cost}}}" for cost in costs)
    write_game(
        tmp_path, f"game: demo\nlayouts: {{a: []}}\ncomponents: {{deck: {{size: 60, front: a, items: [{items}]}}}}"
    )
    with running_studio(tmp_path) as studio:
        (chart,) = sent(studio, "balance/make-up", pool="deck")[1]["charts"]
    found = {bar["label"]: bar["items"] for bar in chart["bars"]}
    assert bars.items() <= found.items()
    assert sorted(number for numbers in found.values() for number in numbers) == list(range(1, len(costs) + 1))


@pytest.mark.slow
def test_pointing_at_bars_gives_the_odds_and_marks_a_hand_of_real_cards(studio, page):
    page.goto(studio.url)
    page.get_by_role("radio", name="Balance").check()
    page.get_by_label("Draw").fill("2")
    page.get_by_role("button", name="Cost 3: 1 piece").click()
    expect(page.locator(".headline")).to_have_text("33.3% for at least one")
    page.get_by_label("Draw").fill("6")
    expect(page.locator(".hand img[src]")).to_have_count(6)
    expect(page.locator(".hand .match")).to_have_attribute("aria-label", "Moss")
    page.locator("#balance").get_by_label("Condition").fill("colour=red")
    page.keyboard.press("Enter")
    expect(page.locator("#balance .refusal")).to_contain_text("colour")


@pytest.mark.slow
def test_a_game_starts_from_an_address_is_pulled_and_compared(page, server, tmp_path):  # noqa: F811
    server.replies["/file"] = 200, {}, CARDS
    with running_studio(tmp_path) as studio:
        page.goto(studio.url)
        page.get_by_label("A table's address").fill(server.address)
        page.get_by_role("button", name="Fetch").click()
        page.get_by_role("button", name="Make the game").click()
        page.get_by_role("radio", name="Share").check()
        expect(page.get_by_label("This is version")).to_have_value("0.1")
        page.get_by_label("This is version").fill("0.2")
        page.keyboard.press("Enter")
        expect(page.get_by_role("button", name="Undo")).to_be_enabled()
        assert run("build", tmp_path, "--out", tmp_path / "output").exit_code == 0

        server.replies["/file"], server.asked[:] = (200, {}, EDITED), []
        page.get_by_role("radio", name="Data").check()
        page.get_by_role("button", name="Pull").click()
        expect(page.locator("#pulling code")).to_have_text(server.address)
        assert server.asked == []
        page.locator("#pulling").get_by_role("button", name="Pull").click()
        lines = [line[2:] for line in CHANGES]
        expect(page.locator("#pulling .listing li")).to_have_text(lines, timeout=30_000)
        page.keyboard.press("Escape")

        page.get_by_role("radio", name="Share").check()
        page.get_by_role("button", name="Compare").click()
        expect(page.locator("#share .listing li")).to_have_text(lines, timeout=60_000)
        expect(page.locator("#share .pages img")).not_to_have_js_property("naturalWidth", 0)
