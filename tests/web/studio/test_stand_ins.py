"""The art and what stands in for it on other cards have one place."""

import math

import pytest

from printgen.draw.layout.tree import walk
from tests.web.studio.test_data_promises import solid

TABLE = b"Name,Cost,Rules\nAsh,1,Rest a while and then draw two cards.\nElm,2,Rest a while and then draw two cards.\n"


@pytest.fixture
def studio(design):
    studio = design()
    studio.do("add-a-table", dropped=studio.drop("trees.csv", TABLE), how="new")
    studio.do("add-pictures", dropped=[studio.drop("ash.png", solid("green"))], item=1, whose="pointed")
    studio.look(item=1)
    return studio


def places(studio):
    """Of the art on the first card, and of the stand-in on the second."""
    trees = [piece.trees["front"] for piece in studio.pieces().values() if piece.component.name == "trees"]
    shown = (each for tree in trees for each in walk(tree.children) if each.is_shown)
    return [tuple(each.bounds) for each in shown if "own_picture" in str(each.written.get("when"))]


def beside(at, step):
    return [*at[:-1], at[-1] + step]


@pytest.mark.parametrize("is_art", [True, False])
@pytest.mark.parametrize(
    "edit",
    [
        lambda at, is_art: ("reorder", {"elements": [at, beside(at, 1)], "place": "after"}),
        lambda at, is_art: (
            "reorder",
            {"elements": [beside(at, 2 - is_art), beside(at, 1 - is_art)], "place": "ahead"},
        ),
        lambda at, is_art: ("move", {"elements": [at], "by": [[1, -1]]}),
        lambda at, is_art: ("resize", {"elements": [at], "by": [0, 0, -8, -10]}),
        lambda at, is_art: ("set", {"at": [*at, "grow"], "value": "1"}),
    ],
    ids=["reorder", "text between", "move", "resize", "room share"],
)
def test_each_goes_where_the_other_is_put(studio, edit, is_art):
    before, _ = places(studio)
    studio.look(item=2)
    stand_in = studio.at("layout: placeholder")
    studio.look(item=1 if is_art else 2)
    op, keys = edit(beside(stand_in, 1) if is_art else stand_in, is_art)
    studio.do(op, **keys)
    art, other = places(studio)
    # The art has a least height, which the stand-in lacks.
    assert math.dist(art, other) < 3.5
    assert math.dist(art, before) > 4 or (op == "move" and art[:2] == other[:2] != before[:2])
