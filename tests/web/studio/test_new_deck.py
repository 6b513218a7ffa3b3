"""What is added to the plain design of a new deck looks right at once."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from printgen.spec import elements as e
from printgen.web.studio.scene import Focus
from tests.support import picture_bytes

TABLE = "Name,What happens?\nAda,Draw two cards and then discard one of them.\nBo,Skip a turn.\n"
PHOTO = picture_bytes(Image.new("RGB", (900, 1200), "teal"))
FIGURE = picture_bytes(Image.new("RGB", (700, 1000), "red").convert("RGBA").crop((-100, -100, 800, 1100)))
DRAWING = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4.5" cy="4.5" r="4"/></svg>'


@pytest.fixture
def deck(design):
    studio = design("blank")
    studio.do("add-a-component", name="cards", kind="card", size="poker", items="table")
    (studio.folder / "cards.csv").write_text(TABLE)
    studio.look()
    return studio


def give(studio, item, name, data):
    studio.do("add-pictures", dropped=[studio.drop(name, data)], item=item)


def fit_on(studio, item):
    with studio.session.scene(Focus(component="cards", item=item)) as scene:
        return next(spot.placed.element.fit for spot in scene.spots if isinstance(spot.placed.element, e.Image))


@pytest.mark.parametrize("order", [(1, 2), (2, 1)])
def test_a_photograph_fills_its_place_and_a_figure_is_whole(deck, order):
    for item in order:
        give(deck, item, f"p{item}.png", {1: PHOTO, 2: FIGURE}[item])
    assert [fit_on(deck, 1), fit_on(deck, 2)] == ["cover", "contain"]


def test_a_drawing_is_whole(deck):
    give(deck, 1, "sun.svg", DRAWING)
    assert fit_on(deck, 1) == "contain"


@pytest.mark.parametrize("point", [None, (32, 44), (32, 80)])
@pytest.mark.parametrize("in_hand", [1, 2])
def test_a_new_text_keeps_off_any_cards_photograph(deck, point, in_hand):
    deck.do("add-pictures", dropped=[deck.drop("p.png", PHOTO)], item=1, point=point)
    deck.look(item=in_hand)
    deck.do("add", what="column", name="what_happens")
    with deck.session.scene(Focus(component="cards", item=1)) as scene:
        _, photo, title, text = (spot.bounds for spot in scene.spots)
    assert not (text.shared_with(photo) or text.shared_with(title))
    assert text.width > 50


def test_the_column_menu_has_the_headings_of_the_grid(deck, open_studio):
    studio = open_studio()
    studio.button("Add column")
    labels = studio.page.locator("[role=menuitem] > span")
    expect(labels).to_have_text(["Name", "What happens?", "Edit the table…"])
