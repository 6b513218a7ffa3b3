"""Each worksheet has a row 3, and a problem is about only one of them."""

import pytest
from playwright.sync_api import expect

from tests.support import write_game
from tests.web.studio.designer import worksheets

GAME = """\
game: aviary
components:
  goals: {size: poker, front: card, items: {file: book.xlsx, sheet: Goals}}
  birds: {size: poker, front: card, items: {file: book.xlsx, sheet: Birds}}
layouts:
  card: [{type: rect, box: [5, 5, 20, 20], fill: "{{ paint }}"}]
"""
SOUND = [["Name", "Paint", "Qty"], ["Oak", "red", 1]]


@pytest.mark.parametrize("row", [["Wren", "nocolour", 1], ["Wren", "red", "lots"], ["Wren", "#DIV/0!", 1]])
def test_an_error_marks_and_leads_to_its_own_worksheet(open_studio, tmp_path, row):
    write_game(tmp_path, GAME, book_xlsx=worksheets(Goals=[*SOUND, ["Flock", "blue", 1]], Birds=[*SOUND, row]))
    studio = open_studio()
    studio.tab("Data")
    expect(studio.page.locator("#mood")).to_contain_text("1 error")
    expect(studio.cell("Flock")).to_be_visible()
    marked = studio.page.locator("#grid .faulty")
    expect(marked).to_have_count(0)

    studio.button("1 error")
    studio.page.locator("#problems").get_by_role("button", name="Show").click()
    expect(studio.page.locator("#components [aria-current=true]")).to_contain_text("birds")
    studio.tab("Data")
    expect(marked.first).to_have_text("3")
