import pytest

from printgen.referee import render_page
from printgen.spec import load_games
from tests.browser import LAPTOP, browser  # noqa: F401
from tests.referee.table import GAMES, SPIES, Table


@pytest.fixture(scope="session")
def page_file(tmp_path_factory):
    file = tmp_path_factory.mktemp("referee") / "referee.html"
    file.write_text(render_page(load_games(GAMES)), encoding="utf-8")
    return file


@pytest.fixture
def open_table(browser, page_file):  # noqa: F811
    """Any script error, breach of the page's policy or further request fails the test."""
    contexts, faults = [], []

    def open_table(url=None, tab="", script="", device=LAPTOP, motion="reduce"):
        url = url or page_file.as_uri()
        # Without a graphics card, moving stripes make every step slow.
        contexts.append(browser.new_context(**device, reduced_motion=motion))
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("request", lambda sent: sent.url in (url, url + tab) or faults.append(sent.url))
        page.clock.install(time=0)
        page.clock.pause_at(3600)
        page.add_init_script(SPIES + script)
        page.goto(url + tab)
        return Table(page)

    yield open_table
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def table(open_table):
    return open_table()
