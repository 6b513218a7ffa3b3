"""Pictures that are named for a column's values, loosely after a card, or in the table that comes with them."""

import pytest
import yaml
from PIL import Image

from printgen.web.studio.intents.base import Question
from printgen.web.studio.scene import Focus
from tests.support import BLUE, GREEN, RED, picture_bytes
from tests.web.studio.designer import contents, errors_in
from tests.web.studio.test_data_promises import solid
from tests.web.studio.test_dropped_files import choices_of

GAME = """\
game: demo
components:
  deck: {size: [60, 80], front: face, items: cards.csv}
layouts:
  face:
    - {type: text, text: "{{ name }}", box: [10, 10, 40, 10]}
"""
TABLE = b"Name,Element\nOwl Scout,Fire\nEel,Water\nImp,fire\nMole,Earth\n"


def dropping(studio, **colors):
    return [studio.drop(f"{name}.png", solid(color)) for name, color in colors.items()]


def shown(studio):
    """The files on each card."""
    with studio.session.scene(Focus(**studio.view["focus"])) as scene:
        spots = {item.name: scene.spots_on(item) for item in scene.component.items}
    return {
        name: [spot.placed.element.src for spot in each if spot.placed.is_shown and hasattr(spot.placed.element, "src")]
        for name, each in spots.items()
    }


def answer(studio, label, **keys):
    note = studio.do("add-pictures", **keys | choices_of(studio, "add-pictures", **keys)[label])["note"]
    assert errors_in(studio.folder) == []
    return note


def with_image(design, folder, src, files, box="[45, 65, 8, 8]", table=TABLE, more=""):
    for name in files:
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(solid(GREEN))
    return design(f'{GAME}    - {{type: image, src: "{src}", box: {box}}}\n{more}', cards_csv=table)


@pytest.mark.parametrize("prefix", ["", "icon_"])
def test_icons_become_a_layer_that_goes_by_the_column(design, prefix):
    studio = design(GAME, cards_csv=TABLE)
    dropped = dropping(studio, **{f"{prefix}fire": RED, f"{prefix}water": BLUE, f"{prefix}ice": GREEN})
    note = answer(studio, "One for each Element, as a new layer", dropped=dropped, point=(30, 50))
    fire, water = [f"art/{prefix}fire.png"], [f"art/{prefix}water.png"]
    assert shown(studio) == {"Owl Scout": fire, "Eel": water, "Imp": fire, "Mole": []}
    assert f"No 'Element' is named like {prefix}ice.png." in note
    assert studio.text("cards.csv") == TABLE.decode()


def test_icons_start_as_a_badge_beside_the_art(design, tmp_path):
    studio = with_image(design, tmp_path, "scene.png", ["scene.png"], box="[10, 22, 40, 30]")
    answer(
        studio, "One for each Element, as a new layer", dropped=dropping(studio, fire=RED, water=BLUE), point=(30, 66)
    )
    assert yaml.safe_load(studio.text())["layouts"]["face"][-1]["box"] == [24.5, 60.5, 11, 11]


def test_a_picture_on_a_back_is_offered_to_every_card_first(design):
    game = GAME.replace("front: face", "front: face, back: rear") + "  rear: [{type: fill, color: gray}]\n"
    studio = design(game, cards_csv=TABLE)
    studio.look(side="back")
    choices = choices_of(studio, "add-pictures", dropped=dropping(studio, crest=RED))
    assert list(choices) == ["Every one", "Only 'Owl Scout'"]


def test_frames_fill_the_cards(design):
    studio, dropped = design(GAME, cards_csv=TABLE), []
    for name, color in (("fire", "red"), ("water", "blue")):
        frame = Image.new("RGBA", (600, 800), color)
        frame.paste((0, 0, 0, 0), (40, 40, 560, 760))
        dropped.append(studio.drop(f"{name}.png", picture_bytes(frame)))
    assert "fill" in answer(studio, "One for each Element, as a new layer", dropped=dropped)
    assert shown(studio)["Eel"] == ["art/water.png"]
    studio.do("add-pictures", dropped=dropping(studio, eel=GREEN), item=2)
    assert sorted(shown(studio)["Eel"]) == ["art/eel.png", "art/water.png"]


def test_a_cards_art_leaves_its_badge_alone_in_a_first_design(design):
    studio = design(GAME, cards_csv=TABLE)
    table = b"Name,Element,Rules\nEel,Water,Slip away.\nImp,Fire,Deal two damage.\nAsp,Fire,Bite a beast.\n"
    studio.do("add-a-table", dropped=studio.drop("beasts.csv", table), how="new")
    dropped = dropping(studio, fire=RED, water=BLUE)
    answer(studio, "One for each Element, as a new layer", dropped=dropped, point=(45, 30))
    studio.do("add-pictures", dropped=dropping(studio, eel=GREEN), item=1)
    assert sorted(shown(studio)["Eel"]) == ["art/eel.png", "art/water.png"]


def test_they_take_the_place_of_the_picture_under_them_and_later_join_its_list(design, tmp_path):
    studio = with_image(design, tmp_path, "dot.png", ["dot.png"])
    dropped = dropping(studio, fire=RED, water=BLUE)
    answer(studio, "One for each Element, in place of dot.png", dropped=dropped, point=(49, 69))
    assert list(shown(studio).values()) == [["art/fire.png"], ["art/water.png"], ["art/fire.png"], ["dot.png"]]
    answer(studio, "One for each Element, in place of water.png", dropped=dropping(studio, Earth=RED, WATER=GREEN))
    assert shown(studio)["Mole"] == ["art/Earth.png"]
    assert studio.text().count("pictures_by_element:") == 1


def test_new_versions_of_small_icons_replace_their_files(design, tmp_path):
    files = [f"icons/{name}.png" for name in ("fire", "water", "earth")]
    studio = with_image(design, tmp_path, "icons/{{ element }}.png", files, table=TABLE.lower())
    game = studio.text()
    answer(studio, "One for each element, in place of fire.png", dropped=dropping(studio, fire=RED, water=BLUE))
    assert [contents(tmp_path)[name] for name in files] == [solid(RED), solid(BLUE), solid(GREEN)]
    assert studio.text() == game


@pytest.mark.parametrize(("label", "owls"), [("Yes", ["art/owl scout final.png"]), ("No", [])])
def test_a_file_that_has_more_than_a_cards_name_is_offered(design, label, owls):
    studio = design(GAME, cards_csv=TABLE)
    dropped = dropping(studio, **{"owl scout final": RED, "eel": BLUE})
    with pytest.raises(Question, match=r"give owl scout final\.png to 'Owl Scout'"):
        studio.do("add-pictures", dropped=dropped)
    answer(studio, label, dropped=dropped)
    assert shown(studio) == {"Owl Scout": owls, "Eel": ["art/eel.png"], "Imp": [], "Mole": []}


def test_so_it_is_when_it_is_dropped_alone_on_another_card(design):
    studio = design(GAME, cards_csv=TABLE)
    answer(studio, "Only 'Owl Scout'", dropped=dropping(studio, **{"owl scout final": RED}), item=2)
    assert shown(studio)["Owl Scout"] == ["art/owl scout final.png"]


@pytest.mark.parametrize("how", ["update", "alike"])
@pytest.mark.parametrize(
    ("src", "old", "new"),
    [
        ("{{ art }}", "art/ash.png", "art/elm.png"),
        ("art/{{ art }}.png", "ash", "elm"),
        ("art/{{ art }}", "ash.png", "elm.jpg"),
    ],
)
def test_a_table_that_comes_with_its_new_picture_asks_nothing_about_it(design, tmp_path, how, src, old, new):
    table = f"Name,Art\nAsh,{old}\n"
    studio = with_image(design, tmp_path, src, ["art/ash.png"], "[5, 25, 50, 50]", table.encode())
    keys = {"dropped": studio.drop("cards.csv", f"{table}Elm,{new}\n".encode()), "how": how}
    with pytest.raises(Question, match="can't find"):
        studio.do("add-a-table", **keys, pictures=dropping(studio, oak=RED))
    pictures = dropping(studio, elm=RED)
    studio.do("add-a-table", **keys, pictures=pictures)
    saved = contents(tmp_path)
    assert (shown(studio)["Elm"], saved["art/elm.png"], errors_in(tmp_path)) == (["art/elm.png"], solid(RED), [])
    studio.do("add-pictures", dropped=pictures, whose="named")
    assert contents(tmp_path) == saved


@pytest.mark.parametrize("was", ["Old words.", ""])
def test_a_respelt_heading_is_offered_though_it_has_moved_and_has_other_words(design, was):
    studio = design(
        GAME.replace("{{ name }}", "{{ name }} {{ flavor }}"), cards_csv=f"Name,Cost,Flavor\nAsh,1,{was}\n".encode()
    )
    keys = {"dropped": studio.drop("cards.csv", b"Name,Flavour,Cost\nAsh,Quite new.,1\n"), "how": "update"}
    studio.do("add-a-table", **keys | choices_of(studio, "add-a-table", **keys)["Use it"])
    assert [piece.item.values["flavor"] for piece in studio.pieces().values()] == ["Quite new."]
