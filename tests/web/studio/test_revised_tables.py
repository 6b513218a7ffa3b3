"""Workbooks of several worksheets, and new versions of a table that lack some of its columns."""

import pytest

from tests.web.studio.designer import contents, errors_in, worksheets
from tests.web.studio.studio import edited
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
