"""Cells that decide whether, where and how often a row is printed."""

import pytest

from printgen.web.studio.editing.saving import Conflict
from printgen.web.studio.intents.base import Question
from tests.web.studio.studio import CARDS, edited

DECK = "deck: {size: [60, 80], front: face, items: cards.csv}"
TWO_DECKS = edited(
    DECK,
    "deck: {size: [60, 80], front: face, items: {file: cards.csv, where: {cost: 1}}}\n"
    "  dear: {size: [60, 80], front: face, items: {file: cards.csv, where: {cost: 3}}}",
)
TABLE = (CARDS + "Oak;3;Stand.;1\r\n").encode()


def typing(studio, row, column, text, **keys):
    return studio.do("change-cells", **studio.origin, cells=[(row, column, text)], **keys)["note"]


@pytest.mark.parametrize(("row", "name"), [(0, "Spark"), (1, "Moss")])
@pytest.mark.parametrize("text", ["2", ""])
def test_a_value_that_no_deck_keeps_is_asked_about(design, row, name, text):
    studio = design(TWO_DECKS.replace("cost * 2 + 30", "30"), cards_csv=TABLE)
    with pytest.raises(Question, match=f"'{name}' would no longer be printed"):
        typing(studio, row, 1, text)
    assert studio.text("cards.csv") == TABLE.decode()
    typing(studio, row, 1, text, despite=True)
    assert name not in [piece.item.name for piece in studio.pieces().values()]


def test_so_it_is_from_the_inspector_and_in_a_paste(design):
    studio = design(TWO_DECKS, cards_csv=TABLE)
    with pytest.raises(Question, match="'Spark' would no longer"):
        studio.do("change-an-item", item=1, column="cost", text="2", shown=studio.view["piece"]["values"])
    with pytest.raises(Question, match="'Spark' would no longer"):
        studio.do("paste", **studio.origin, rows=[0, 1], column=0, block=[["Moss", "3"], ["Spark", "2"]])


def test_so_it_is_in_a_list(design):
    rows = "[{name: A, cost: 1, rules: x}, {name: B, cost: 1, rules: y}]"
    studio = design(edited("cards.csv", f"{{list: {rows}, where: {{cost: 1}}}}"))
    with pytest.raises(Question, match="'B' would no longer"):
        typing(studio, 1, 1, "2")
    assert typing(studio, 1, 0, "C") == ""


def test_a_move_to_another_deck_is_told(design):
    assert typing(design(TWO_DECKS, cards_csv=TABLE), 0, 1, "3").startswith(
        "'Spark' has left deck, and is printed in dear."
    )


def test_copies_that_a_formula_takes_away_are_told(design):
    game = edited("cards.csv", '{file: cards.csv, compute: {count: "{{ cost }}"}}')
    studio = design(game, cards_csv=b"Name,Cost,Rules\nAsh,3,Rest.\nElm,1,Grow.\n")
    assert typing(studio, 0, 1, "2") == "'Ash' now makes 2 pieces, where it made 3."
    with pytest.raises(Question, match="'Ash' would no longer"):
        typing(studio, 0, 1, "0")


def test_setting_copies_clearing_a_row_and_reordering_need_no_word(design):
    studio = design(TWO_DECKS, cards_csv=TABLE)
    block = [["Moss", "3", "Grow.", "1"], ["Spark", "1", "Burn.", "3"]]
    assert "has left" not in studio.do("paste", **studio.origin, rows=[0, 1], column=0, block=block)["note"]
    assert typing(studio, 1, 3, "0") == ""
    studio.do("change-cells", **studio.origin, cells=[(0, column, "") for column in range(4)])
    assert [piece.item.name for piece in studio.pieces().values()] == ["Ash", "Oak"]


@pytest.mark.parametrize("theirs", ["Bay;7;Sail.;1", "Bay;1;Sail.;3"])
def test_typing_goes_to_no_card_that_has_taken_its_rows_place(design, theirs):
    studio = design()
    origin, shown = studio.origin, studio.view["piece"]["values"]
    (studio.folder / "cards.csv").write_bytes(CARDS.replace("Spark;1;Burn.;3", theirs).encode())
    with pytest.raises(Conflict):
        studio.do("change-cells", **origin, cells=[(0, 2, "Glow.")])
    with pytest.raises(Conflict):
        studio.do("change-an-item", item=1, column="rules", text="Glow.", shown=shown)


@pytest.mark.parametrize("theirs", ["Flash;1;Burn.;3", "Spark;7;Burn.;9"])
def test_typing_stays_with_a_card_that_is_renamed_or_revised(design, theirs):
    studio = design()
    origin, table = studio.origin, CARDS.replace("Spark;1;Burn.;3", theirs)
    (studio.folder / "cards.csv").write_bytes(table.encode())
    studio.do("change-cells", **origin, cells=[(0, 2, "Glow.")])
    assert studio.text("cards.csv") == table.replace("Burn.", "Glow.")
