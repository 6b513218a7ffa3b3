"""Files that are dropped on "Add a component" make what its fields ask for."""

import pytest
from PIL import Image

from printgen.base.files import Files
from printgen.base.problems import Fault
from printgen.sources.folder import convert
from printgen.sources.options import SourceOptions
from printgen.web.studio.pixels import differing_pixels
from tests.support import picture_bytes
from tests.web.studio.designer import changed_looks, errors_in

COLORS = ("red", "green", "blue", "teal", "gold", "pink")
PICTURES = {f"{color}.png": picture_bytes(Image.new("RGB", (750, 750), color)) for color in COLORS}
BACK = {"back.png": picture_bytes(Image.new("RGB", (750, 750), "navy"))}


def add_pictures(studio, files, **wish):
    studio.do("add-a-deck-of-pictures", dropped=[studio.drop(name, data) for name, data in files.items()], wish=wish)


def components(studio):
    found = {piece.component.name: piece.component for piece in studio.pieces().values()}
    return {name: (each.kind, tuple(round(side, 1) for side in each.size)) for name, each in found.items()}


@pytest.mark.parametrize(
    ("wish", "expected"),
    [
        ({}, {"cards": ("card", (63.5, 63.5))}),
        ({"name": "Animals"}, {"Animals": ("card", (63.5, 63.5))}),
        ({"size": "5 x 5 cm"}, {"cards": ("card", (50, 50))}),
        ({"name": "Pets", "kind": "standee", "size": '1 x 1,5"'}, {"Pets": ("standee", (25.4, 38.1))}),
        ({"name": "counters", "kind": "counter"}, {"counters": ("counter", (25, 25))}),
        ({"name": "die", "kind": "die"}, {"die": ("die", (20, 20))}),
    ],
)
def test_pictures_decide_only_what_was_not_filled_in(design, wish, expected):
    studio = design("blank")
    add_pictures(studio, PICTURES, **wish)
    assert components(studio) == expected
    assert errors_in(studio.folder) == []


@pytest.mark.parametrize(
    ("wish", "reason"),
    [({"size": "big"}, "isn't the size"), ({"kind": "die"}, "has no back"), ({"kind": "box"}, "can't be made")],
)
def test_what_the_pictures_cannot_be_is_refused(design, wish, reason):
    studio = design("blank")
    before = studio.text()
    with pytest.raises(Fault, match=reason):
        add_pictures(studio, PICTURES | BACK, **wish)
    assert studio.text() == before


def test_a_table_is_made_into_what_was_filled_in(design):
    studio = design("blank")
    wish = {"name": "Places", "kind": "tile", "size": "2 in"}
    studio.do("add-a-table", dropped=studio.drop("list.csv", b"Name\nPond\nHill\n"), how="new", wish=wish)
    assert components(studio) == {"Places": ("tile", (50.8, 50.8))}


def test_a_back_that_all_share_has_no_column_which_would_do_nothing(design):
    studio = design("blank")
    add_pictures(studio, PICTURES | BACK)
    pieces = studio.pieces()
    assert all(piece.back and "back" not in piece.item.values for piece in pieces.values())
    studio.look(side="back")
    own = picture_bytes(Image.new("RGB", (750, 750), "white"))
    studio.do("add-pictures", dropped=[studio.drop("own.png", own)], item=2)
    assert changed_looks(pieces, studio.pieces()) == [("cards", 2)]


def test_a_picture_dropped_under_the_heading_back_of_a_folder_leaves_the_front(design, tmp_path):
    (tmp_path / "art").mkdir()
    for name, data in (PICTURES | BACK).items():
        (tmp_path / "art" / name).write_bytes(data)
    studio = design(convert(tmp_path, SourceOptions(), Files(tmp_path)).text)
    studio.look(tab="data")
    before = studio.pieces()["cards", 2, 1]
    own = picture_bytes(Image.new("RGB", (750, 750), "white"))
    studio.do("add-pictures", dropped=[studio.drop("own.png", own)], item=2, column="back")
    after = studio.pieces()["cards", 2, 1]
    assert not differing_pixels(before.front, after.front)
    assert differing_pixels(before.back, after.back)


def test_a_column_on_a_deck_of_pictures_is_read_by_its_name(design):
    studio = design("blank")
    studio.do("add-a-component", name="board", kind="board", size="", items="none")
    add_pictures(studio, PICTURES)
    studio.do("add", what="column", name="name")
    assert 'text: "{{ name }}"' in studio.text()


def test_the_dialog_sends_what_was_filled_in(studio):
    studio.button("Add a component")
    dialog = studio.page.get_by_role("dialog", name="Add a component")
    dialog.get_by_label("Kind").select_option("standee")
    dialog.get_by_label("Name").fill("Pets")
    dialog.get_by_label("Size").fill("30 x 45")
    studio.drop(dialog, PICTURES)
    studio.page.locator("#components").get_by_text("Pets").wait_for()
    assert "  Pets:\n    kind: standee\n    size: [30, 45]\n" in studio.text()
