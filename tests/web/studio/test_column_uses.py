"""Choosing the column that sets the copies, and bringing back one that is left out."""

import pytest
from playwright.sync_api import expect

from printgen.base.problems import Fault
from tests.support import write_game
from tests.web.studio.designer import worksheets
from tests.web.studio.studio import edited

GAME = """\
game: demo
components:
  deck: {size: [60, 80], front: face, items: ITEMS}
layouts:
  face:
    - {type: text, text: "{{ name }}", box: [5, 4, 50, 6]}
"""
ROWS = [["Name", "Qty", "Print run", "Notes", "Count"], ["Wolf", 2, 4, "Strong", 7], ["Crab", 1, 5, "Slow", 7]]
CSV = "".join(",".join(map(str, row)) + "\n" for row in ROWS).encode()


@pytest.mark.parametrize(
    "items",
    [
        "{file: cards.csv, ignore_columns: [print_run, D, count]}",
        "{file: cards.xlsx, ignore_columns: [print_run, D, count]}",
        "{file: [cards.csv], ignore_columns: [print_run, D, count]}",
    ],
)
def test_a_column_is_brought_back_or_made_the_copies_and_the_table_stays(design, items):
    studio = design(GAME.replace("ITEMS", items), cards_csv=CSV, cards_xlsx=worksheets(Cards=ROWS))

    def state():
        view = studio.look(tab="data")
        return view["piece"]["copies"], [column["use"] for column in view["grids"][0]["columns"]]

    assert state() == (3, ["value", "copies", "none", "none", "none"])
    assert [heading for _, heading in studio.view["piece"]["leftOut"]] == ["Print run", "Notes", "Count"]
    studio.do("use-a-column", column="notes")
    studio.do("use-a-column", column="count", table=0)
    assert state() == (3, ["value", "copies", "none", "value", "value"])
    assert studio.view["piece"]["values"]["notes"] == "Strong"
    studio.do("use-a-column", column="print_run", table=0, sets_copies=True)
    assert state() == (9, ["value", "value", "copies", "value", "value"])
    with pytest.raises(Fault, match="whole number"):
        studio.do("use-a-column", column="notes", table=0, sets_copies=True)
    studio.do("use-a-column", column="print_run", table=0)
    assert state() == (2, ["value"] * 5)
    assert (studio.folder / "cards.csv").read_bytes() == CSV


@pytest.mark.slow
def test_the_column_menus_offer_both(open_studio, tmp_path):
    items = "{file: cards.xlsx, ignore_columns: [notes, count]}"
    write_game(tmp_path, GAME.replace("ITEMS", items), cards_xlsx=worksheets(Cards=ROWS))
    studio = open_studio()
    studio.button("Add column")
    studio.page.get_by_role("menuitem", name="Notes").click()
    expect(studio.page.locator("#stage .picture [data-source]")).to_have_count(2)
    assert "{{ notes }}" in studio.text()
    studio.tab("Data")
    studio.page.locator("#grid").get_by_text("Print run").click()
    studio.button("Use for copies", role="menuitem")
    expect(studio.page.locator("#make-up")).to_have_text("9 pieces")


def test_a_column_of_a_list_in_the_game_file_can_set_the_copies(open_studio, tmp_path):
    rows = "[{name: Fig, cost: 1, rules: x, how_many: 4}, {name: Yew, cost: 2, rules: y, how_many: 3}]"
    write_game(tmp_path, edited("cards.csv", rows))
    studio = open_studio()
    studio.tab("Data")
    studio.page.locator("#grid").get_by_text("How many").click()
    studio.button("Use for copies", role="menuitem")
    expect(studio.page.locator("#make-up")).to_have_text("7 pieces")
