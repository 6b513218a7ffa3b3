"""What the grid, its charts and the inspector say and offer."""

import pytest
from playwright.sync_api import expect

import printgen
from printgen.base.problems import Fault
from printgen.kinds import all_kinds
from printgen.web.studio.intents.base import Question
from printgen.web.studio.loop import balance
from tests.support import write_game
from tests.web.studio.studio import GAME, RECT, TITLE, edited

LISTED = edited(
    "{size: [60, 80], front: face, items: cards.csv}",
    """
    size: [60, 80]
    front: face
    items:
      - {name: A, cost: 2, rules: x, flavor_text: y, hp: 1}
      - {name: B, cost: two, rules: x}""",
)
WEIGHTS = 'Name,Cost,Rules,Weight\nA,1,x,"10,5"\nB,1,x,"0,1"\nC,1,x,"0,03"\nD,1,x,"2,5"\nE,1,x,"0,1"\n'


def test_a_list_numbers_its_rows_as_its_messages_do(design):
    studio = design(LISTED)
    (grid,) = studio.look(tab="data")["grids"]
    assert grid["numbers"] == [1, 2]
    assert [column["heading"] for column in grid["columns"]] == ["Name", "Cost", "Rules", "Flavor text", "HP"]
    (problem,) = studio.session.state("pieces", {})["problems"]
    assert problem["label"] == "deck, row 2"


def test_a_table_numbers_its_rows_as_a_spreadsheet_and_its_messages_do(design):
    studio = design(cards_csv=b'Name,Cost,Rules\nA,1,"One.\nTwo."\n\nB,two,x\n')
    (grid,) = studio.look(tab="data")["grids"]
    assert grid["numbers"] == [2, 3, 4]
    (problem,) = studio.session.state("pieces", {})["problems"]
    assert problem["place"] == "cards.csv:4"


@pytest.mark.parametrize(
    ("column", "words"),
    [(1, "'Qty' says how many copies"), (2, "can't be printed without 'Land'"), (6, "the design uses 'Flavor'")],
)
def test_removing_a_column_says_what_it_is_for(design, column, words):
    studio = design("starter")
    with pytest.raises(Question, match=words):
        studio.do("remove-a-column", **studio.origin, column=column)


@pytest.mark.parametrize("copies", [3, 17, 20, 30])
@pytest.mark.parametrize("title", ["Demo", "Quågmire Jugglery"])
def test_a_thin_boxs_new_panels_raise_no_warning(design, copies, title):
    studio = design(f"{GAME}title: {title}\n", cards_csv=f"Name,Cost,Rules,Qty\nA,1,x,{copies}\n".encode())
    studio.do("add-a-component", name="box", kind="box", size="", items="none")
    for side in ("left", "top"):
        studio.do("add-a-side", side=side)
    assert printgen.check(studio.folder) == []
    assert copies < 20 or len(list(studio.nodes())) == 2


@pytest.mark.parametrize(
    ("kind", "size"),
    [*((kind, "") for kind in all_kinds()), *(("board", f"{size} x 200") for size in (280, 400, 600, 900))],
)
def test_a_new_component_raises_no_warning(design, kind, size):
    studio = design(f"{GAME}title: Gods of the Flock\n")
    studio.do("add-a-component", name="new", kind=kind, size=size, items="none", has_back=True)
    assert printgen.check(studio.folder) == []


def test_the_stand_ins_for_art_get_no_chart(design):
    items = """{file: cards.csv, compute: {emblem: "{{ 'fog' if weight == '0,1' else 'sun' }}"}}"""
    game = design(edited("cards.csv", items), cards_csv=WEIGHTS.encode()).session.game("demo")
    charts = balance.describe_make_up(game, balance.OfPool(pool="deck"))["charts"]
    assert [chart["column"] for chart in charts] == ["weight", "cost", "rules"]


def test_a_box_has_the_size_that_is_typed(design):
    studio = design()
    studio.do("add-a-component", name="box", kind="box", size="65 x 91 x 20", items="none")
    assert "size: [65, 91, 20]" in studio.text()


def test_a_chart_takes_a_decimal_comma_for_one(design):
    game = design(cards_csv=WEIGHTS.encode()).session.game("demo")
    chart = balance.describe_make_up(game, balance.OfPool(pool="deck"))["charts"][0]
    assert [bar["label"] for bar in chart["bars"]] == ["0,03", "0,1", "2,5", "10,5"]


def test_a_bad_condition_names_no_file(design):
    game = design().session.game("demo")
    with pytest.raises(Fault) as raised:
        balance.describe_odds(game, balance.OfDraw(pool="deck", draw=1, condition="name + 1"))
    assert raised.value.message == "can't compute with 'Spark', which isn't a number"


def test_sorting_leaves_the_grid_in_place_and_goes_by_amounts(open_studio, tmp_path):
    cards = 'Name,Cost,Rules\nA,1,"0,1 kg"\nB,1,"0,03 kg"\nC,1,none\nD,1,-2 kg\n'
    write_game(tmp_path, GAME, cards_csv=cards.encode())
    studio = open_studio()
    page = studio.page
    studio.tab("Data")

    def tops():
        for width in range(720, 1400, 40):
            page.set_viewport_size({"width": width, "height": 700})
            grid = page.locator("#grid").bounding_box()
            assert page.locator("#data .about > :visible").first.bounding_box()["x"] >= grid["x"]
            yield grid["y"]

    before = list(tops())
    page.locator("#grid .head button", has_text="Rules").click()
    studio.button("Sort ascending", "menuitem")
    assert list(tops()) == before
    expect(page.locator("#grid .cells [role=rowheader]")).to_have_text(["5", "3", "2", "4", "+"])


@pytest.mark.parametrize("way", ["palette", "anew"])
def test_not_saved_goes_once_the_value_is_saved_another_way(studio, way):
    page = studio.page
    studio.click(20, 25)
    studio.type_in("Fill", "no such colour")
    expect(page.locator("#mood")).to_have_text("Not saved")
    if way == "palette":
        studio.button("Choose fill")
        studio.button("rust")
    else:
        studio.click(10, 7)
        studio.type_in("Size", "13")
        expect(page.locator(".unsaved")).to_have_count(1)
        studio.click(20, 25)
        studio.type_in("Fill", "rust")
    expect(page.locator("#mood")).to_have_text("No problems")
    expect(studio.field("Fill")).to_have_value("rust")


def test_not_saved_goes_once_the_cell_is_pasted_over(studio):
    studio.tab("Data")
    studio.cell("3").nth(1).click()
    studio.page.keyboard.type("lots\n")
    expect(studio.page.locator(".unsaved")).to_have_count(1)
    studio.cell("lots").click()
    studio.paste("2\tGrow.")
    expect(studio.page.locator(".unsaved")).to_have_count(0)


def test_a_panel_is_fitted_only_where_a_text_lies_on_one(open_studio, tmp_path):
    words = "    - {type: text, text: Hi, box: [12, 21, 16, 6]}\n"
    write_game(tmp_path, edited("    - {type: ellipse", words + "    - {type: ellipse"), cards_csv=WEIGHTS.encode())
    studio = open_studio()
    fit = studio.page.get_by_role("button", name="Fit the panel to its text")
    studio.node(TITLE).wait_for()
    for line, count in ((RECT + 1, 1), (TITLE, 0)):
        studio.node(line).click()
        expect(studio.field("Size")).to_be_visible()
        expect(fit).to_have_count(count)


def column_of(studio, index):
    return [line.split(";")[index] for line in studio.text("cards.csv").splitlines()[1:]]


def test_the_grid_fills_down_as_a_spreadsheet_does(studio):
    studio.tab("Data")
    studio.cell("Rest.").click()
    studio.press("ArrowUp", "Control+d")
    assert column_of(studio, 2) == ["Burn.", "Burn.", "Rest."]
    studio.press("ArrowUp", "ArrowRight", "Shift+ArrowDown", "Shift+ArrowDown", "Control+d")
    assert column_of(studio, 3) == ["3", "3", "3"]
    studio.cell("Rest.").click()
    studio.press("Shift+ArrowUp")
    studio.paste("Wait.\t5")
    assert (column_of(studio, 2), column_of(studio, 3)) == (["Burn.", "Wait.", "Wait."], ["3", "5", "5"])
    studio.press("Control+a")
    expect(studio.page.locator("#grid [aria-selected=true]")).to_have_count(12)


def test_the_cursor_keeps_to_its_cell_through_an_undo_and_a_move_of_its_column(studio):
    studio.tab("Data")
    studio.cell("Spark").click()
    studio.button("Delete rows")
    studio.cell("Rest.").click()
    studio.settle()
    studio.press("Control+z")
    expect(studio.page.locator("#grid .cursor")).to_have_text("Rest.")
    studio.page.locator("#grid .head button", has_text="Rules").click()
    studio.button("Move left", "menuitem")
    studio.press("x", "Enter")
    assert studio.text("cards.csv").splitlines()[3] == "Ash;x;1;2"
