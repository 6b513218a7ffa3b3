"""What differs from card to card stays so, unless the user says otherwise."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from printgen.web.studio.intents.base import Question
from printgen.web.studio.scene import Focus
from tests.support import picture_bytes, write_game
from tests.web.studio.designer import changed_looks
from tests.web.studio.studio import RECT, edited

CARDS = b"Name,Cost,Rules,Kind,Art\nFig,1,x,Fruit,icon:crown\nRoot,1,x,Plant,icon:bug\nPear,1,x,Fruit,icon:snail\n"
DATA = """\
data:
  colors_by_kind: {fruit: orange, plant: green}
  pictures_by_kind: {fruit: "icon:crown", plant: "icon:bug"}
"""
COLOR = "\"{{ data.colors_by_kind.get(kind | lower, 'red') }}\""
ICON = "\"{{ data.pictures_by_kind.get(kind | lower, 'icon:bug') }}\""
FRUIT = "Every one whose Kind is 'Fruit'"
PHOTO = picture_bytes(Image.new("RGB", (400, 400), "teal"))
SILHOUETTE = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="3"/></svg>'


def game(keys):
    return edited("type: rect, box: [10, 20, 20, 10], fill: red", f"box: [10, 20, 20, 10], {keys}") + DATA


def problems(studio):
    return studio.session.state("pieces", {})["problems"]


def tints(studio):
    with studio.session.scene(Focus()) as scene:
        images = [scene.spots_on(item)[2].placed.element for item in scene.component.items]
    return [image.color and image.color.hex for image in images]


@pytest.mark.parametrize(
    ("keys", "path", "value", "reach"),
    [
        (f"type: rect, fill: {COLOR}", ["fill"], "0000ff", {FRUIT: [1, 3]}),
        (f"type: rect, fill: {{colors: [{COLOR}, white]}}", ["fill", "colors", 0], "blue", {FRUIT: [1, 3]}),
        (f"type: image, src: {ICON}", ["src"], "icon:skull", {FRUIT: [1, 3]}),
        ('type: image, src: "{{ art }}"', ["src"], "icon:skull", {"Only 'Fig'": [1]}),
        ("type: rect, fill: \"{{ 'red' if kind == 'Fruit' else 'tan' }}\"", ["fill"], "blue", {}),
    ],
)
def test_a_plain_colour_or_icon_goes_only_to_those_that_are_meant(design, keys, path, value, reach):
    studio = design(game(keys), cards_csv=CARDS)
    at, before = [*studio.at(keys), *path], studio.pieces()
    with pytest.raises(Question) as asked:
        studio.do("set", at=at, value=value)
    changed = {}
    for choice in asked.value.details["choices"]:
        studio.do("set", at=at, value=value, **choice["adds"])
        changed[choice["label"]] = [number for _, number in changed_looks(before, studio.pieces())]
        studio.act("undo")
    assert changed == reach | {"Every one": [1, 2, 3]}


@pytest.mark.parametrize(
    ("fill", "swatch"), [(COLOR, "Choose fill"), (f"{{colors: [{COLOR}, white]}}", "Choose fill from")]
)
def test_the_swatch_changes_the_colour_of_one_kind(open_studio, tmp_path, fill, swatch):
    text = game(f"type: rect, fill: {fill}")
    write_game(tmp_path, text, cards_csv=CARDS)
    studio = open_studio()
    studio.node(RECT).wait_for()
    studio.click(20, 25)
    for button in (swatch, "#e63946", FRUIT):
        studio.button(button)
    expect(studio.field("fruit")).to_have_value("#e63946")
    assert studio.text() == text.replace("fruit: orange", 'fruit: "#e63946"')


@pytest.mark.parametrize(("tint", "others"), [("black", None), ("red", "#ff0000"), (COLOR, "#008000")])
@pytest.mark.parametrize("whose", ["value", "alike"])
def test_a_picture_in_an_icons_place_keeps_its_colours(design, tint, others, whose):
    studio = design(game(f"type: image, src: {ICON}, color: {tint}"), cards_csv=CARDS)
    image, before = studio.at("type: image"), studio.pieces()
    at = image if whose == "alike" else [*image[:2], "data", "pictures_by_kind", "fruit"]
    for name in ("first.png", "second.png"):
        studio.do("add-pictures", dropped=[studio.drop(name, PHOTO + name.encode())], at=at, whose=whose)
        assert tints(studio) == [None, others, None]
    assert changed_looks(before, studio.pieces()) == [("deck", 1), ("deck", 3)]


def test_a_picture_that_was_tinted_stays_so(design):
    text = game(f"type: image, src: {ICON}, color: black").replace('plant: "icon:bug"', "plant: old.png")
    studio = design(text, cards_csv=CARDS, old_png=PHOTO, new_png=PHOTO)
    studio.do("add-pictures", name="new.png", at=studio.at("type: image"), whose="alike")
    assert tints(studio) == [None, "#000000", None]


def test_a_new_list_whose_colours_are_still_alike_is_kept(design):
    studio = design(cards_csv=CARDS)
    at = [*studio.at("fill: red"), "fill"]
    studio.do("vary-by-a-column", at=at, column="kind")
    with pytest.raises(Question, match="which gets 'blue'"):
        studio.do("set", at=at, value="blue")


def test_a_silhouette_takes_the_tint_and_so_does_an_icon_for_all(design):
    studio = design(game(f"type: image, src: {ICON}, color: red"), cards_csv=CARDS, a_png=PHOTO, b_svg=SILHOUETTE)
    image = studio.at("type: image")
    for kind, file in (("fruit", "a.png"), ("plant", "b.svg")):
        studio.do("set", at=[*image[:2], "data", "pictures_by_kind", kind], value=file)
    assert tints(studio) == [None, "#ff0000", None]
    studio.do("set", at=[*image, "src"], value="icon:skull", whose="all")
    assert tints(studio) == ["#ff0000"] * 3


@pytest.mark.parametrize(("test", "where"), [("==", "none"), ("!=", "all")])
def test_a_condition_on_a_value_that_has_gone_is_a_problem(design, test, where):
    studio = design(game(f"type: rect, fill: red, when: \"{{{{ kind | lower {test} 'fruit' }}}}\""), cards_csv=CARDS)
    studio.do("change-cells", **studio.origin, cells=[[0, 3, "Berry"]])
    assert problems(studio) == []
    studio.do("change-cells", **studio.origin, cells=[[2, 3, "Berry"]])
    (warning,) = problems(studio)
    assert (
        warning["message"] == f"deck: no item's kind is 'fruit', so an element that goes by that is on {where} of them"
    )
    (element,) = studio.act("look", problem=warning)["selection"]
    studio.do("set", at=[*element, "when"], value=f"{{{{ kind | lower {test} 'berry' }}}}")
    assert problems(studio) == []


def test_showing_all_of_a_cropped_picture_leaves_no_warning(design):
    studio = design(game("type: image, src: a.png, fit: cover, focus: [50%, 38%]"), cards_csv=CARDS, a_png=PHOTO)
    studio.do("set", at=[*studio.at("type: image"), "fit"], value="contain")
    assert "src: a.png, fit: contain}" in studio.text()
    assert problems(studio) == []


def test_the_advice_on_colons_can_be_typed_as_it_stands(design):
    studio = design(cards_csv=b"Name,Cost,Rules\nFig,1,Gain :honey:\n")
    assert problems(studio)[0]["hint"].endswith("write &colon;")


def vary_the_ellipse(studio, label):
    keys = {"at": [*studio.at("type: ellipse"), "fill"], "column": "kind"}
    with pytest.raises(Question, match="the colours that 'Kind' already has") as asked:
        studio.do("vary-by-a-column", **keys)
    choices = {choice["label"]: choice["adds"] for choice in asked.value.details["choices"]}
    studio.do("vary-by-a-column", **keys, **choices[label])


def test_a_second_element_shares_the_colours_of_a_column(design):
    text = game(f"type: rect, fill: {COLOR}")
    studio = design(text, cards_csv=CARDS)
    vary_the_ellipse(studio, "Use “Colours by kind”")
    assert studio.text() == text.replace("fill: blue", f"fill: {COLOR}")


def test_a_second_element_shares_the_pale_colours_of_a_first_design(design):
    pairs = "data:\n  colors: {fruit: [red, pink], plant: [green, lime], other: [gray, silver]}\n"
    text = edited("fill: red", 'fill: "{{ data.colors.get(kind | lower, data.colors.other)[0] }}"') + pairs
    studio = design(text, cards_csv=CARDS)
    vary_the_ellipse(studio, "Use “Colours by kind”, pale")
    with studio.session.scene(Focus()) as scene:
        fills = [scene.spots_on(item)[3].placed.element.fill.hex for item in scene.component.items]
    assert fills == ["#ffc0cb", "#00ff00", "#ffc0cb"]


def test_two_lists_are_told_apart_and_follow_their_column_s_name(design):
    studio = design(game(f"type: rect, fill: {COLOR}"), cards_csv=CARDS)
    vary_the_ellipse(studio, "Start a new list")
    studio.do("rename-a-column", **studio.origin, column=3, heading="Family")
    (studio.folder / "cards.csv").write_text(studio.text("cards.csv") + "Cep,1,x,Fungus,icon:bug\n")
    studio.look()
    lacking = [each["message"].partition(" of its own ")[2] for each in problems(studio)]
    assert sorted(filter(None, lacking)) == ["in “Colours by family 2”", "in “Colours by family”"]


def test_a_picture_is_dropped_on_its_field_and_a_miss_is_told(open_studio, tmp_path):
    write_game(tmp_path, game('type: image, src: "{{ art }}"'), cards_csv=CARDS)
    studio = open_studio()
    studio.node(RECT).wait_for()
    studio.click(20, 25)
    studio.drop(studio.page.locator("#inspector"), {"a.png": PHOTO})
    expect(studio.page.get_by_text("can't be dropped there")).to_be_visible()
    studio.drop(studio.page.get_by_role("button", name="Choose a picture").first, {"a.png": PHOTO})
    studio.button("Only 'Fig'")
    assert "Fig,1,x,Fruit,art/a.png" in studio.text("cards.csv")
