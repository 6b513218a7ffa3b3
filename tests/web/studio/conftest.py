from contextlib import ExitStack

import pytest

from tests.browser import LAPTOP, browser  # noqa: F401
from tests.support import write_game
from tests.web.studio.designer import designing
from tests.web.studio.studio import CARDS, GAME, TITLE, StudioPage, running_studio


@pytest.fixture
def design(tmp_path):
    """Opens a template, or a game that is written out."""
    with ExitStack() as stack:

        def design(game=GAME, **files):
            if "\n" not in game:
                return stack.enter_context(designing(tmp_path, game))
            write_game(tmp_path, game, **({"cards_csv": CARDS.encode()} | files))
            return stack.enter_context(designing(tmp_path))

        yield design


@pytest.fixture
def open_studio(browser, tmp_path):  # noqa: F811
    """Any script error, or request for another site, fails the test."""
    faults = []
    with ExitStack() as stack:

        def open_studio():
            server = stack.enter_context(running_studio(tmp_path))
            page = stack.enter_context(browser.new_context(**LAPTOP, reduced_motion="reduce")).new_page()
            page.on("pageerror", lambda error: faults.append(error))
            page.on("request", lambda sent: sent.url.startswith((server.url, "blob:")) or faults.append(sent.url))
            page.goto(server.url)
            return StudioPage(page, tmp_path)

        yield open_studio
    assert faults == []


@pytest.fixture
def studio(open_studio, tmp_path):
    write_game(tmp_path, GAME, cards_csv=CARDS.encode())
    one = open_studio()
    one.node(TITLE).wait_for()
    return one
