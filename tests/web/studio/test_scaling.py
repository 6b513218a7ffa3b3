"""A design goes along when its piece is given another size."""

import pytest

from printgen.web.studio.intents.base import Question
from printgen.web.studio.scene import Focus
from tests.support import write_game
from tests.web.studio.designer import designing

GAME = """\
game: demo
components:
  coin: {kind: counter, size: 20, front: face, back: reverse}
layouts:
  face:
    - {type: fill, color: navy}
    - {type: rect, box: [0, 8, 100%, 4], fill: white}
    - {type: ellipse, box: [2, 2, 16, 16], fill: gold}
  reverse:
    - {type: use, layout: emblem}
  emblem:
    - {type: rect, box: [5, 5, 10, 10], fill: red}
"""


def resize(studio, size, **answer):
    return studio.do("set", at=["components.yaml", 0, "components", "coin", "size"], value=size, **answer)


def bounds(studio, side, words):
    studio.look(side=side)
    with studio.session.scene(Focus(component="coin", side=side)) as scene:
        return tuple(scene.spot(tuple(studio.at(words))).bounds)


@pytest.fixture
def studio(tmp_path):
    write_game(tmp_path, GAME)
    with designing(tmp_path) as studio:
        yield studio


def test_it_asks_and_then_scales_both_sides(studio):
    with pytest.raises(Question, match="scaled"):
        resize(studio, "30,0")
    assert studio.text() == GAME
    resize(studio, "30,0", scales=True)
    assert bounds(studio, "front", "gold") == pytest.approx((3, 3, 24, 24))
    assert bounds(studio, "front", "white") == pytest.approx((0, 12, 30, 6))
    assert bounds(studio, "back", "red") == pytest.approx((7.5, 7.5, 15, 15))


def test_a_scaled_design_follows_the_next_size_unasked(studio):
    resize(studio, "30", scales=True)
    scaled = studio.text()
    resize(studio, "40")
    assert studio.text() == scaled.replace("size: 30", "size: 40")
    assert bounds(studio, "front", "gold") == pytest.approx((4, 4, 32, 32))


@pytest.mark.parametrize(("size", "answer"), [("30", {"scales": False}), ("20.2", {})])
def test_the_design_may_be_left_and_a_slight_change_leaves_it(studio, size, answer):
    resize(studio, size, **answer)
    assert studio.text() == GAME.replace("size: 20", f"size: {size}")


def test_the_box_that_fits_a_deck_is_scaled_with_it(design):
    studio = design(
        "game: demo\n"
        "components:\n"
        "  deck: {size: [60, 80], front: face}\n"
        "  case: {kind: box, holds: deck, front: lid}\n"
        "layouts:\n"
        "  face: [{type: rect, box: [10, 10, 40, 60], fill: red}]\n"
        "  lid: [{type: rect, box: [40, 60, 20, 20], fill: blue}]\n"
    )
    studio.do("set", at=["components.yaml", 0, "components", "deck", "size"], value="45 x 60", scales=True)
    studio.look(component="case")
    with studio.session.scene(Focus(component="case", side="front")) as scene:
        square = scene.spot(("components.yaml", 0, "layouts", "lid", 0, "children", 0)).bounds
    assert tuple(square) == pytest.approx((30, 45, 15, 15), abs=0.6)
