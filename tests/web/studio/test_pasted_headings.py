"""A spreadsheet that is pasted with headings of its own makes no card of them."""

import pytest

from printgen.web.studio.intents.base import Question

SHEET = [["Question", "Spice", "Category"], ["Who snores?", "1", "Friends"], ["Worst gift?", "2", "Family"]]


def new_deck(design, items="table"):
    studio = design()
    studio.do("add-a-component", name="truths", kind="card", size="poker", items=items)
    return studio


def paste(studio, block, top=0, **answer):
    rows = list(range(top, top + len(block)))
    return studio.do("paste", **studio.origin, rows=rows, column=0, block=block, **answer)


def filled(studio):
    return [list(filter(None, row)) for row in studio.look(tab="data")["grids"][0]["rows"]]


@pytest.mark.parametrize("items", ["table", "list"])
def test_a_new_deck_takes_a_sheets_own_headings(design, items):
    studio = new_deck(design, items)
    with pytest.raises(Question, match="first row hold headings"):
        paste(studio, SHEET)
    assert "'Question' is under Name" in paste(studio, SHEET, has_headings=True)["note"]
    assert filled(studio) == SHEET[1:]


def test_the_first_row_may_be_a_card_after_all(design):
    studio = new_deck(design, "list")
    paste(studio, SHEET, has_headings=False)
    assert filled(studio) == SHEET


@pytest.mark.parametrize("block", [[["Cat"], ["Dog"]], [["Oak", "2"], ["Elm", "1"]]])
def test_plain_cards_are_not_asked_about(design, block):
    studio = new_deck(design)
    paste(studio, block)
    assert filled(studio) == block


def test_the_title_names_the_cards_wherever_it_stands(design):
    studio = new_deck(design)
    paste(studio, [["No", "Dare", "Title", "Qty"], ["1", "Strut.", "Cat", "2"]], has_headings=True)
    assert studio.text("truths.csv").splitlines() == ["Name,Qty,No,Dare", "Cat,2,1,Strut."]


def test_the_same_sheet_updates_and_extends_the_deck(design):
    studio = new_deck(design)
    paste(studio, SHEET, has_headings=True)
    revised = [SHEET[2], ["Who sings?", "3", "Love"]]
    paste(studio, [SHEET[0], *revised])
    paste(studio, SHEET[:2], top=2)
    assert filled(studio) == [*revised, SHEET[1]]


def test_a_new_column_leaves_the_names_alone(design):
    studio = new_deck(design)
    paste(studio, [["Cat"], ["Dog"]])
    block = [["Flavor", "Cost"], ["Purrs.", "1"], ["Barks.", "2"]]
    with pytest.raises(Question, match="first row hold headings"):
        paste(studio, block)
    paste(studio, block, has_headings=True)
    assert filled(studio) == [["Cat", "Purrs.", "1"], ["Dog", "Barks.", "2"]]


def test_a_lone_word_over_phrases_is_asked_about(design):
    with pytest.raises(Question, match="first row hold headings"):
        paste(new_deck(design), [["Dare"], ["Sing a song."], ["Strut like a cat."]])
