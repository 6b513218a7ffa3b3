"""Workbooks of several worksheets, and new versions of a table that lack some of its columns."""

import pytest

from tests.support import BLUE, GREEN, RED
from tests.web.studio.designer import contents, errors_in, worksheets
from tests.web.studio.studio import edited
from tests.web.studio.test_data_promises import solid
from tests.web.studio.test_dropped_files import choices_of

PORTS = [["Title", "Depth"], ["Hull", 9], ["Rye", 2]]
SPELLS = [["Name", "Cost", "Rules", "Qty"], ["Hail", 2, "Freeze.", 1]]
UNCOUNTED = b"Name,Cost,Rules\nAsh,2,Rest.\nFern,1,Grow.\nSpark,1,Burn.\n"


def names_in(studio, component):
    return [piece.item.name for piece in studio.pieces().values() if piece.component.name == component]


def answering(studio, name, data, *labels):
    keys = {"dropped": studio.drop(name, data)}
    for label in labels:
        keys |= choices_of(studio, "add-a-table", **keys)[label]
    studio.do("add-a-table", **keys)
    assert errors_in(studio.folder) == []


def test_each_worksheet_can_become_a_deck_and_one_update_serves_them_all(design):
    studio = design()
    book = worksheets(Spells=SPELLS, Ports=PORTS)
    answering(studio, "all.xlsx", book, "The worksheet 'Spells'", "Add, with the same design")
    answering(studio, "all.xlsx", book, "The worksheet 'Ports'", "Add it")
    assert (names_in(studio, "spells"), names_in(studio, "ports")) == (["Hail"], ["Hull", "Rye"])
    revised = worksheets(Ports=PORTS[:2], Spells=[*SPELLS, ["Mist", 1, "Hide.", 1]])
    answering(studio, "all (1).xlsx", revised, "Update all.xlsx")
    assert (names_in(studio, "spells"), names_in(studio, "ports")) == (["Hail", "Mist"], ["Hull"])
    assert [name for name in contents(studio.folder) if name.startswith("all")] == ["all.xlsx"]


@pytest.mark.parametrize("items", ["cards.csv", "{file: cards.csv}", "{file: [cards.csv]}"])
def test_a_worksheet_can_take_a_tables_place(design, items):
    studio = design(edited("items: cards.csv", f"items: {items}"))
    answering(studio, "all.xlsx", worksheets(Ports=PORTS, Spells=SPELLS), "The worksheet 'Spells'", "Update deck")
    assert names_in(studio, "deck") == ["Hail"]


def test_a_workbook_that_has_gained_a_worksheet_is_still_read(design, tmp_path):
    (tmp_path / "all.xlsx").write_bytes(worksheets(Spells=SPELLS))
    studio = design(edited("cards.csv", "all.xlsx"))
    revised = worksheets(Old=SPELLS, Spells=[SPELLS[0], ["Mist", 1, "Hide.", 1]])
    answering(studio, "all.xlsx", revised, "Update all.xlsx")
    assert names_in(studio, "deck") == ["Mist"]


def test_an_update_replaces_the_workbook_that_it_is_like_among_several_tables(design, tmp_path):
    (tmp_path / "more.xlsx").write_bytes(worksheets(Spells=SPELLS))
    studio = design(edited("items: cards.csv", "items: {file: [cards.csv, more.xlsx]}"))
    answering(studio, "more.csv", b"Name,Cost,Rules,Qty\nMist,1,Hide.,1\n", "Update deck")
    assert names_in(studio, "deck") == ["Spark", "Moss", "Ash", "Mist"]


def test_quantities_that_an_update_lacks_stay_with_their_cards(design):
    studio = design(cards_csv=b"Name,Qty,Cost,Rules,Blank\nSpark,3,1,Burn.,\nMoss,1,3,Grow.,\nAsh,0,1,Rest.,\n")
    answering(studio, "cards.csv", UNCOUNTED, "Update deck", "Keep the columns")
    assert studio.text("cards.csv") == "Name,Cost,Rules,Qty\nAsh,2,Rest.,0\nFern,1,Grow.,\nSpark,1,Burn.,3\n"


def test_a_column_that_the_design_reads_can_be_kept_too(design):
    studio = design()
    answering(studio, "cards.csv", b"Name,Cost,Qty\nAsh,5,1\n", "Update deck", "Keep the columns")
    assert studio.text("cards.csv") == "Name,Cost,Qty,Rules\nAsh,5,1,Rest.\n"


def test_they_can_be_left_out(design):
    studio = design()
    answering(studio, "cards.csv", UNCOUNTED, "Update deck", "Leave them out")
    assert studio.text("cards.csv") == UNCOUNTED.decode()


def test_a_workbook_cannot_take_them_so_it_asks_before_they_go(design):
    studio = design()
    dropped = studio.drop("cards.xlsx", worksheets(Spells=[row[:3] for row in SPELLS]))
    assert list(choices_of(studio, "add-a-table", dropped=dropped, how="update")) == ["Leave them out"]


def test_a_renamed_card_keeps_its_quantity(design):
    studio = design(cards_csv=b"Name,Qty,Cost,Rules\nSpark,3,1,Burn.\nMoss,2,3,Grow.\nAsh,1,2,Rest.\n")
    answering(studio, "cards.csv", UNCOUNTED.replace(b"Spark", b"Blaze"), "Update deck", "Keep the columns")
    assert studio.text("cards.csv") == "Name,Cost,Rules,Qty\nAsh,2,Rest.,1\nFern,1,Grow.,\nBlaze,1,Burn.,3\n"


PICTURED = """\
game: demo
components:
  deck: {size: [60, 80], front: face, items: cards.csv}
data:
  files_art: {"C:/Users/me/art/ash.png": art/ash.png}
layouts:
  face:
    - {type: image, src: "{{ data.files_art.get(art, art) }}", box: [5, 5, 40, 40], when: "{{ art != '' }}"}
    - {type: text, text: "{{ name }} {{ cost }} {{ rules }}", box: [5, 50, 50, 20]}
"""
ASH = "Name,Cost,Rules,Art\nAsh,1,Rest.,C:/Users/me/art/ash.png\n"


@pytest.fixture
def pictured(design, tmp_path):
    (tmp_path / "art").mkdir()
    (tmp_path / "art" / "ash.png").write_bytes(solid(RED))
    return lambda table, game=PICTURED: design(game, cards_csv=table.encode())


def test_a_renamed_card_keeps_a_picture_that_the_update_lacks(pictured):
    studio = pictured(ASH + "Elm,5,Fall.,art/ash.png\n")
    answering(studio, "cards.csv", b"Name,Cost,Rules,Art\nCinder,1,Rest.,\n", "Update deck", "Keep the pictures")
    assert studio.text("cards.csv") == ASH.replace("Ash", "Cinder")


def test_an_update_names_the_cards_that_it_lacks(pictured):
    studio = pictured(ASH + "Elm,5,Fall.,art/ash.png\n")
    answer = studio.do(
        "add-a-table", dropped=studio.drop("cards.csv", ASH.replace("Ash", "Soot").encode()), how="update"
    )
    assert answer["note"].startswith("The new table lacks 'Elm'. ")


@pytest.mark.parametrize("folder", ["C:/Users/me/art/", "D:\\art\\", "../elsewhere/"])
@pytest.mark.parametrize("has_list", [True, False])
def test_a_picture_is_taken_though_its_cell_names_a_place_outside_the_game(pictured, folder, has_list):
    table = ASH.replace("C:/Users/me/", "") + f"Elm,5,Fall.,{folder}elm.png\n"
    studio = pictured(table, PICTURED if has_list else PICTURED.replace("data.files_art.get(art, art)", "art"))
    dropped = [studio.drop("elm.png", solid(GREEN)), studio.drop("ash.png", solid(BLUE))]
    studio.do("add-pictures", dropped=dropped, whose="named")
    assert errors_in(studio.folder) == []
    assert [contents(studio.folder)[f"art/{name}.png"] for name in ("elm", "ash")] == [solid(GREEN), solid(BLUE)]
    assert studio.text("cards.csv") == (table if has_list else table.replace(folder, "art/"))
