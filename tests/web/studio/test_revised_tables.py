"""Workbooks of several worksheets, and new versions of a table that lack some of its columns."""

import re

import pytest

from printgen.base.problems import Fault
from tests.support import BLUE, GREEN, RED
from tests.web.studio.designer import contents, errors_in, worksheets
from tests.web.studio.studio import edited
from tests.web.studio.test_data_promises import FRAMED, solid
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


@pytest.mark.parametrize(
    ("data", "first"),
    [(UNCOUNTED, "Update deck"), (b"Name,Cost,Rules\nAsh,1,Rest.\nHail,3,Fall.\n", "Add, with a new design")],
)
def test_a_table_under_another_name_is_taken_for_an_update_if_it_has_the_same_cards(design, data, first):
    studio = design()
    assert next(iter(choices_of(studio, "add-a-table", dropped=studio.drop("playtest.csv", data)))) == first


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


KINDS = [["Name", "Type", "Qty"], ["Spark", "Fire", 1], ["Moss", "Plant", 3]]
TWO_DECKS = FRAMED.replace(
    "  deck: {size: [60, 80], front: face, items: cards.csv}",
    "  fire: {size: [60, 80], front: face, items: {file: cards.csv, where: {type: Fire}}}\n"
    "  plant: {size: [60, 80], front: face, items: {file: cards.csv, where: {type: Plant}}}",
)


def as_file(name, rows):
    text = "".join(",".join(map(str, row)) + "\n" for row in rows)
    return text.encode() if name.endswith(".csv") else worksheets(Cards=rows)


def cells_in(studio, column):
    return [(key[0], piece.item.name, piece.item.values[column]) for key, piece in studio.pieces().items()]


@pytest.mark.parametrize("name", ["cards.csv", "cards.xlsx"])
def test_an_update_serves_each_deck_of_a_table_and_pictures_go_with_their_rows(design, name):
    studio = design(TWO_DECKS, cards_csv=as_file("cards.csv", KINDS))
    for deck in ("fire", "plant"):
        studio.look(component=deck)
        studio.do("add-pictures", dropped=[studio.drop(f"{deck}-art.png", solid(RED))], item=1, whose="pointed")
    answering(studio, name, as_file(name, [*KINDS, ["Imp", "Fire", 1]]), "Update plant")
    spark, moss = ("Spark", "art/fire-art.png"), ("Moss", "art/plant-art.png")
    assert cells_in(studio, "own_picture") == [("fire", *spark), ("fire", "Imp", ""), ("plant", *moss)]
    moved = [KINDS[0], ["Spark", "Plant", 1], KINDS[2], ["Imp", "Fire", 1]]
    (studio.folder / name).write_bytes(as_file(name, moved))
    assert cells_in(studio, "own_picture") == [("fire", "Imp", ""), ("plant", *spark), ("plant", *moss)]


def test_a_workbooks_only_worksheet_may_have_another_name(design, tmp_path):
    (tmp_path / "all.xlsx").write_bytes(worksheets(Sheet1=SPELLS))
    studio = design(edited("cards.csv", "{file: all.xlsx, sheet: Sheet1}"))
    answering(studio, "all.xlsx", worksheets(Spells=[SPELLS[0], ["Mist", 1, "Hide.", 1]]), "Update deck")
    assert names_in(studio, "deck") == ["Mist"]


@pytest.mark.parametrize("name", ["all - Plant.csv", "plant.xlsx"])
def test_one_worksheets_update_leaves_the_others_alone(design, tmp_path, name):
    (tmp_path / "all.xlsx").write_bytes(worksheets(Fire=KINDS[:2], Plant=KINDS[::2]))
    studio = design(re.sub(r"cards.csv, where: \{type: (\w+)\}", r"all.xlsx, sheet: \1", TWO_DECKS))
    answering(studio, name, as_file(name, [KINDS[0], ["Oak", "Plant", 1]]), "Update plant")
    assert (names_in(studio, "fire"), names_in(studio, "plant")) == (["Spark"], ["Oak"])


@pytest.fixture
def of_two_worksheets(design, tmp_path):
    (tmp_path / "all.xlsx").write_bytes(worksheets(Fire=KINDS[:2], Plant=KINDS[::2]))
    return design(FRAMED.replace("cards.csv", "{file: all.xlsx, sheet: [Fire, Plant]}"))


def test_one_worksheet_never_takes_the_place_of_several(of_two_worksheets):
    with pytest.raises(Fault, match="made of the worksheets 'Fire', 'Plant'"):
        answering(of_two_worksheets, "plant.xlsx", as_file("plant.xlsx", KINDS), "Update deck")


def test_a_column_is_missed_on_any_worksheet(of_two_worksheets):
    dropped = of_two_worksheets.drop("all.xlsx", worksheets(Fire=KINDS[:2], Plant=[row[:2] for row in KINDS[::2]]))
    assert list(choices_of(of_two_worksheets, "add-a-table", dropped=dropped, how="update", sheet="Fire")) == [
        "Leave them out"
    ]


def test_a_table_among_several_keeps_its_options_in_another_format(design):
    studio = design(edited("items: cards.csv", "items: {file: [{file: cards.csv, count_column: cost}]}"))
    answering(studio, "cards.xlsx", worksheets(Spells=SPELLS), "Update deck")
    assert [piece.item.count for piece in studio.pieces().values()] == [2]


@pytest.mark.parametrize("name", ["cards.csv", "cards.xlsx"])
def test_columns_that_were_renamed_here_take_an_updates_cells(design, name):
    studio = design(cards_csv=as_file("cards.csv", SPELLS))
    for column, heading in ((2, "Effect"), (3, "Print")):
        studio.do("rename-a-column", **studio.origin, column=column, heading=heading)
    answering(studio, name, as_file(name, [SPELLS[0], ["Hail", 2, "Freeze twice.", 4]]), "Update deck", "Use it")
    (piece,) = studio.pieces().values()
    assert (piece.item.values["effect"], piece.item.count) == ("Freeze twice.", 4)


def test_a_worksheet_that_comes_later_takes_the_design_and_is_updated_with_the_others(design, tmp_path):
    sheets = {"Fire": KINDS[:2], "Plant": KINDS[::2]}
    (tmp_path / "all.xlsx").write_bytes(worksheets(**sheets))
    game = FRAMED.replace("cards.csv", "{file: all.xlsx, sheet: [Fire, Plant]}")
    studio = design(game.replace("{{ name }}", "{{ name }} {{ table }}"))
    book = worksheets(**sheets, Traps=[KINDS[0], ["Pit", "Earth", 1]])
    answering(studio, "all.xlsx", book, "Update all.xlsx")
    assert "No deck reads 'Traps'" in studio.view["note"]
    studio.act("undo")
    answering(studio, "all.xlsx", book, "The worksheet 'Traps'", "Add, with the same design")
    answering(studio, "all.xlsx", worksheets(**sheets, Traps=[KINDS[0], ["Net", "Earth", 1]]), "Update all.xlsx")
    assert cells_in(studio, "table") == [
        ("deck", "Spark", "Fire"),
        ("deck", "Moss", "Plant"),
        ("traps", "Net", "Traps"),
    ]
