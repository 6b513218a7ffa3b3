"""Where a dropped picture lands on a design that has no place for it yet."""

import io

import pytest
from PIL import Image
from reportlab.pdfgen.canvas import Canvas

from printgen.base.geometry import Box
from printgen.web.studio.intents.base import Question
from printgen.web.studio.scene import Focus
from tests.support import picture_bytes
from tests.web.studio.designer import changed_looks, contents, worksheets
from tests.web.studio.test_data_promises import solid

GAME = """\
game: demo
components:
  deck: {size: [60, 80], front: face, items: cards.csv}
layouts:
  face:
    - {type: fill, color: ivory}
    - {type: rect, box: [5, 44, 50, 30], fill: wheat}
    - {type: text, text: "{{ name }}", box: [5, 4, 50, 6]}
"""


@pytest.mark.parametrize(("point", "room"), [((30, 28), Box(0, 10, 60, 34)), ((30, 60), Box(5, 44, 50, 30))])
def test_pictures_fill_an_empty_rectangle_only_if_they_are_dropped_on_it(design, point, room):
    studio = design(GAME)
    dropped = [studio.drop(f"{name}.png", solid("skyblue")) for name in ("Spark", "Moss")]
    studio.do("add-pictures", dropped=dropped, point=point)
    box = Box(*studio.node("type: image")["box"])
    assert room.contains(box)
    assert box.contains(Box(*point, 0, 0))


@pytest.mark.parametrize(("middle", "index"), [((0, 0, 0, 0), 2), ("white", 1)])
def test_a_picture_of_the_pieces_shape_fills_it_as_a_frame_or_as_a_ground(design, middle, index):
    studio, picture = design(GAME), Image.new("RGBA", (900, 1200), "gold")
    picture.paste(middle, (40, 40, 860, 1160))
    studio.do("add-pictures", dropped=[studio.drop("frame.png", picture_bytes(picture))], point=(30, 28), whose="all")
    node = studio.node("frame.png")
    assert (node["box"], node["address"][-1]) == ([0, 0, 60, 80], index)


def test_a_figure_of_that_shape_stays_a_figure(design):
    studio, picture = design(GAME), Image.new("RGBA", (900, 1200))
    picture.paste("red", (200, 200, 700, 1000))
    studio.do("add-pictures", dropped=[studio.drop("imp.png", picture_bytes(picture))], point=(30, 28), whose="all")
    assert studio.node("imp.png")["box"][2] < 50


@pytest.mark.parametrize("src", ["{{ data.pictures_by_side.get(side | lower, 'Land.png') }}", "{{ side }}.png"])
def test_a_picture_that_goes_by_a_column_is_given_to_all_with_that_value(design, src):
    game = GAME + f'    - {{type: image, src: "{src}", box: [45, 12, 10, 10]}}\n'
    game += "data:\n  pictures_by_side: {sea: Sea.png}\n"
    cards = b"Name,Side\nCrab,Sea\nBear,Land\nSeal,Sea\n"
    studio = design(game, cards_csv=cards, Sea_png=solid("navy"), Land_png=solid("green"))
    before, drop = studio.pieces(), {"dropped": [studio.drop("wave.png", solid("skyblue"))], "point": (50, 17)}
    with pytest.raises(Question) as asked:
        studio.do("add-pictures", **drop)
    choices = {choice["label"]: choice["adds"] for choice in asked.value.details["choices"]}
    studio.do("add-pictures", **drop, **choices["Every one whose Side is 'Sea'"])
    assert changed_looks(before, studio.pieces()) == [("deck", 1), ("deck", 3)]
    assert ("{sea: art/wave.png}" in studio.text()) == ("data." in src)


@pytest.mark.parametrize("is_workbook", [False, True])
def test_a_row_with_no_copies_takes_a_picture_and_a_revision_of_it(design, is_workbook):
    def table(copies):
        rows = [["Name", "Qty"], ["Wolf", 2], ["Crab", copies], ["Bear", 1]]
        return worksheets(Cards=rows) if is_workbook else "".join(f"{name},{qty}\n" for name, qty in rows).encode()

    name = "cards.xlsx" if is_workbook else "cards.csv"
    studio = design(GAME.replace("cards.csv", name), **{name.replace(".", "_"): table(0)})
    before, (grid, *_) = studio.pieces(), studio.look(tab="data")["grids"]
    assert (grid["items"], grid["idle"]) == ([1, 0, 3], [0, 2, 0])
    for color in ("red", "navy"):
        studio.do("add-pictures", dropped=[studio.drop("claw.png", solid(color))], item=2)
        assert contents(studio.folder / "art") == {"claw.png": solid(color)}
    studio.do("add-pictures", dropped=[studio.drop("claw.png", solid("gold"))], whose="named")
    assert contents(studio.folder / "art") == {"claw.png": solid("gold")}
    assert changed_looks(before, studio.pieces()) == []
    (studio.folder / name).write_bytes(table(1) if is_workbook else studio.text(name).replace(",0", ",1").encode())
    assert studio.look(tab="design", item=2)["piece"]["values"]["own_picture"] == "art/claw.png"


def pdf_of(radius):
    """A red disc in the middle of an otherwise bare page."""
    data = io.BytesIO()
    page = Canvas(data, (200, 300))
    page.setFillColor("red")
    page.circle(100, 150, radius, stroke=0, fill=1)
    page.save()
    return data.getvalue()


def figure_as(kind):
    data, picture = io.BytesIO(), Image.new("RGBA", (600, 900))
    picture.paste("red", (150, 150, 450, 750))
    picture.save(data, kind)
    return data.getvalue()


@pytest.mark.parametrize(
    ("name", "data", "fit"),
    [
        ("logo.pdf", pdf_of(90), "contain"),
        ("scene.pdf", pdf_of(900), "cover"),
        ("imp.avif", figure_as("AVIF"), "contain"),
        ("imp.tga", figure_as("TGA"), "contain"),
    ],
    ids=["pdf", "full pdf", "avif", "tga"],
)
def test_a_cut_out_of_any_format_is_shown_whole_in_a_frame(design, name, data, fit):
    studio = design(GAME)
    studio.do("add-pictures", dropped=[studio.drop(name, data)], point=(30, 60), whose="pointed")
    with studio.session.scene(Focus()) as scene:
        assert scene.spot(tuple(studio.at("type: image"))).placed.element.fit == fit
