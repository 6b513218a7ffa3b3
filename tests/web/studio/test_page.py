"""The studio in Chromium, judged by the files that it saves."""

import re
from itertools import combinations

import pytest
from PIL import Image
from playwright.sync_api import expect

import printgen
from printgen.base.geometry import Box
from printgen.spec.fonts import BUILT_IN_FONTS
from tests.support import RED, picture_bytes, write_game
from tests.web.preview.previewing import save_by_rename
from tests.web.studio.studio import CARDS, ELLIPSE, GAME, RECT, RULES, edited
from tests.web.studio.test_data_promises import workbook


def test_keys_move_and_resize_an_element_and_undo_restores_the_file(studio):
    studio.node(RECT).focus()
    studio.press("ArrowRight", "Shift+ArrowDown", "Control+ArrowLeft")
    assert studio.text() == edited("[10, 20, 20, 10]", "[11, 25, 19, 10]")
    studio.press(*["Control+z"] * 3)
    assert studio.text() == GAME
    studio.press("Control+Shift+z")
    assert studio.text() == edited("[10, 20, 20, 10]", "[11, 20, 20, 10]")


def test_an_undo_that_follows_a_change_which_is_refused_takes_no_earlier_one(studio):
    studio.node(RECT).focus()
    studio.press("ArrowRight")
    held = []
    studio.page.route("**/act", lambda route: held.append(route), times=1)
    studio.page.keyboard.press("ArrowDown")
    studio.page.keyboard.press("Control+z")
    while not held:
        studio.page.wait_for_timeout(20)
    held[0].fulfill(status=400, json={"message": "not that", "hint": ""})
    assert studio.text() == edited("[10, 20, 20, 10]", "[11, 20, 20, 10]")


@pytest.mark.parametrize("button", ["#inspector .title button", "#components button .kind"])
def test_a_click_counts_though_it_saves_a_field_while_the_button_is_down(studio, button):
    studio.node(RECT).focus()
    studio.field("X").fill("12")
    studio.page.locator(button).first.hover()
    studio.page.mouse.down()
    assert studio.text() == edited("[10, 20, 20, 10]", "[12, 20, 20, 10]")
    studio.page.mouse.up()
    expect(studio.page.locator("#stage polygon.chosen")).to_have_count(0)


def test_a_drag_snaps_to_the_centre_and_a_handle_resizes(studio):
    studio.drag((20, 25), (30.3, 25.1))
    assert studio.text() == edited("[10, 20, 20, 10]", "[20, 20, 20, 10]")
    studio.drag((40, 25), (54.8, 25))
    assert studio.text() == edited("[10, 20, 20, 10]", "[20, 20, 35, 10]")


def test_percentages_units_and_expressions_stay_what_they_are(studio):
    studio.node(ELLIPSE).focus()
    studio.press("Shift+ArrowRight", "ArrowRight", "ArrowDown")
    assert studio.text() == edited('[50%, "{{ cost * 2 + 30 }}"', '[60%, "{{ cost * 2 + 31 }}"')


def test_dragging_in_a_stack_reorders_it(studio):
    studio.drag((20, 53.5), (20, 66))
    rules, bar = '        - {type: text, text: "{{ rules }}"}\n', "        - {type: rect, height: 4, fill: lime}\n"
    assert studio.text() == edited(rules + bar, bar + rules)


def test_the_inspector_changes_only_its_value(studio):
    studio.click(10, 8)
    studio.type_in("Size", "14")
    assert studio.text() == edited("size: 12}   # the title", "size: 14}   # the title")
    studio.type_in("This item's name", "Spark; bright")
    assert studio.text("cards.csv") == CARDS.replace("Spark", '"Spark; bright"')


def test_an_icon_goes_into_the_words_of_one_item_at_the_cursor(studio):
    layouts = studio.text()
    studio.click(10, 8)
    studio.field("This item's name").click()
    studio.press("End", "ArrowLeft", "Shift+ArrowLeft")
    studio.button("Insert an icon in Name")
    studio.button("crown")
    assert studio.text("cards.csv") == CARDS.replace("Spark", "Spa:icon:crown:k")
    assert studio.text() == layouts


def test_aligning_grouping_duplicating_and_deleting(studio):
    studio.click(20, 25)
    studio.page.keyboard.down("Shift")
    studio.click(10, 8)
    studio.page.keyboard.up("Shift")
    studio.button("Align left")
    aligned = edited("[10, 20, 20, 10]", "[5, 20, 20, 10]")
    assert studio.text() == aligned
    studio.button("Group")
    assert "type: group" in studio.text()
    studio.button("Duplicate")
    assert studio.text().count("fill: red") == 2
    studio.button("Delete")
    assert studio.text().count("fill: red") == 1
    assert printgen.check(studio.folder) == []


def test_one_click_goes_to_the_longest_text(studio):
    studio.node(RULES).focus()
    studio.button("Longest text")
    expect(studio.page.locator("#stage img")).to_have_attribute("alt", "Moss, front")


def test_the_grid_saves_typing_and_pasting_in_the_tables_own_style(studio):
    studio.tab("Data")
    studio.page.get_by_role("gridcell", name="Burn.").click()
    studio.page.keyboard.type("<img src=x>")
    studio.press("Enter", "ArrowDown", "ArrowDown", "Home")
    studio.paste("Fern\t2\tWait.\t4\n")
    assert studio.text("cards.csv") == CARDS.replace("Burn.", "<img src=x>") + "Fern;2;Wait.;4\r\n"
    expect(studio.page.get_by_role("gridcell", name="<img src=x>")).to_be_visible()
    expect(studio.page.locator("#make-up")).to_have_text("10 pieces")


def test_a_new_component_comes_with_its_layouts(studio):
    studio.button("Add a component")
    dialog = studio.page.locator("dialog[open]")
    dialog.get_by_label("Name").fill("coins")
    dialog.get_by_label("Kind").select_option("counter")
    dialog.get_by_role("button", name="Add").click()
    expect(studio.page.locator("#components")).to_contain_text("coins")
    coins = printgen.load(studio.folder)[0].components["coins"]
    assert (coins.kind, coins.size, coins.count) == ("counter", (25, 25), 1)
    assert printgen.check(studio.folder) == []


def test_row_numbers_select_the_rows_to_delete(studio):
    studio.tab("Data")
    studio.cell("Spark").click()
    studio.button("4", "rowheader")
    studio.button("Delete rows")
    assert studio.text("cards.csv") == CARDS.replace("Ash;1;Rest.;2\r\n", "")


def test_a_row_that_is_cut_is_still_there_to_paste_into(studio):
    studio.tab("Data")
    studio.button("2", "rowheader")
    studio.press("Delete")
    studio.paste("Fern\t2\tWait.\t4")
    assert studio.text("cards.csv") == CARDS.replace("Spark;1;Burn.;3", "Fern;2;Wait.;4")


def test_rows_that_are_pasted_into_a_new_row_become_rows(studio):
    studio.tab("Data")
    studio.button("Add row")
    studio.paste("Name\tCost\nFern\t2\nReed\t1\n")
    assert studio.text("cards.csv") == CARDS + "Fern;2;;\r\nReed;1;;\r\n"


def test_a_new_row_waits_until_it_is_whole_and_tab_goes_on_into_the_next(studio):
    studio.tab("Data")
    studio.button("Add row")
    studio.page.keyboard.type("Fern")
    studio.press("Tab")
    expect(studio.page.locator("#unsaved")).to_contain_text("Not saved")
    assert studio.text("cards.csv") == CARDS
    for text in ("2", "Wait.", "4", "Reed", "1"):
        studio.page.keyboard.type(text)
        studio.page.keyboard.press("Tab")
    assert studio.text("cards.csv") == CARDS + "Fern;2;Wait.;4\r\nReed;1;;\r\n"
    expect(studio.page.locator("#mood")).not_to_have_text("Not saved")


def test_typing_goes_to_the_right_row_of_a_sorted_and_searched_grid(studio):
    studio.tab("Data")
    studio.button("Name")
    studio.button("Sort ascending", "menuitem")
    studio.page.get_by_label("Search the table").fill("s")
    expect(studio.page.get_by_role("rowheader")).to_have_text(["4", "3", "2", "+"])
    studio.page.get_by_label("Search the table").fill("grow")
    studio.cell("3").click()
    studio.page.keyboard.type("5\n")
    assert studio.text("cards.csv") == CARDS.replace("Moss;3", "Moss;5")


def test_a_faulty_cell_is_marked_and_its_problem_leads_to_the_element(studio):
    save_by_rename(studio.folder / "cards.csv", CARDS.replace("Moss;3", "Moss;many"))
    studio.tab("Data")
    expect(studio.page.locator("#grid .faulty")).to_have_text(["3", "many"])
    studio.button("1 error")
    studio.page.locator("#problems").get_by_role("button", name="Show").click()
    expect(studio.page.locator("#stage img")).to_have_attribute("alt", "Moss, front")
    expect(studio.page.locator("#inspector h2")).to_have_text("Ellipse")


def test_a_value_that_cannot_be_used_stays_in_its_field_with_the_reason(studio):
    studio.click(10, 8)
    studio.type_in("Size", "big")
    expect(studio.field("Size")).to_have_value("big")
    expect(studio.page.locator("#inspector .unsaved")).to_contain_text("expected a length")
    studio.button("Discard")
    expect(studio.field("Size")).to_have_value("12")
    studio.button("Clear size")
    studio.press("Backspace")
    assert studio.text() == edited(", size: 12", "")


def test_a_click_goes_through_a_locked_layer(studio):
    studio.click(20, 25)
    studio.page.locator("#layers [aria-selected=true]").get_by_label("Lock").click()
    studio.settle()
    studio.click(20, 25)
    expect(studio.page.locator("#inspector h2")).to_have_text("Background")


def test_show_when_writes_a_condition(studio):
    studio.click(20, 25)
    studio.field("Show when").select_option("cost")
    studio.settle()
    studio.field("Test").select_option(label="is less than")
    studio.type_in("Value", "2")
    assert studio.text() == edited("fill: red}", 'fill: red, when: "{{ cost < 2 }}"}')


def test_a_bare_column_is_not_called_filled_in_as_it_is_false_for_zero(studio):
    studio.click(20, 25)
    save_by_rename(studio.folder / "components.yaml", edited("fill: red}", 'fill: red, when: "{{ cost }}"}'))
    expect(studio.field("Show when")).to_have_value(" By an expression")


def test_a_condition_on_a_word_holds_in_any_letter_case(studio):
    studio.click(20, 25)
    studio.field("Show when").select_option("name")
    studio.settle()
    studio.field("Test").select_option(label="is")
    studio.type_in("Value", "SPARK")
    assert studio.text() == edited("fill: red}", """fill: red, when: "{{ name | lower == 'spark' }}"}""")
    expect(studio.field("Show when")).to_have_value("name")
    expect(studio.field("Value")).to_have_value("spark")


def test_the_swatch_shows_the_colour_of_this_value(studio):
    studio.click(20, 25)
    studio.button("Bind fill to a column")
    studio.page.get_by_role("menuitem", name="for each value of").click()
    studio.page.get_by_role("menuitem", name="Spark, Moss").click()
    studio.type_in("spark", "teal")
    swatch = studio.page.get_by_label("Choose fill", exact=True)
    expect(swatch).to_have_css("background-color", "rgb(0, 128, 128)")


def test_a_dropped_picture_asks_whose_it_is(studio):
    studio.drop(studio.page.locator("#stage"), {"fire.png": picture_bytes(Image.new("RGB", (900, 900), RED))})
    studio.button("Only 'Spark'")
    expect(studio.page.locator("#layers")).to_contain_text("own picture")
    assert studio.text("cards.csv").splitlines()[1:3] == ["Spark;1;Burn.;3;art/fire.png", CARDS.split("\r\n")[2] + ";"]


def test_the_strip_shows_the_side_in_hand_and_takes_a_picture_for_one_of_its_cards(studio):
    studio.page.locator("#strip img[src]").first.wait_for()
    edit = GAME.replace("front: face", "front: face, back: rear") + "  rear: [{type: fill, color: gray}]\n"
    (studio.folder / "components.yaml").write_text(edit)
    studio.page.locator("#sides").get_by_text("Back").click()
    looks = "new Set([...document.querySelectorAll('#strip img')].map((each) => each.src)).size"
    studio.page.wait_for_function(f"() => {looks} === 1")
    back = picture_bytes(Image.new("RGB", (600, 800), RED))
    studio.drop(studio.page.get_by_role("option", name="Moss"), {"back.png": back})
    studio.page.wait_for_function(f"() => {looks} === 2")
    assert [line.endswith("art/back.png") for line in studio.text("cards.csv").splitlines()[1:]] == [False, True, False]


def test_a_note_goes_when_its_change_is_undone_or_another_is_made(studio):
    message, font = studio.page.locator("#message"), BUILT_IN_FONTS["comic"].styles[False, False].path.read_bytes()
    for next_change in (lambda: studio.press("Control+z"), lambda: studio.type_in("Title", "Other")):
        studio.drop(studio.page.locator("#stage"), {"own.ttf": font})
        expect(message).to_be_visible()
        studio.settle()
        next_change()
        assert message.is_hidden()


def test_a_workbooks_values_cant_be_typed_in_the_inspector(open_studio, tmp_path):
    cards = workbook(["Name", "Cost", "Rules"], ["Spark", "1", "Burn."])
    write_game(tmp_path, edited("cards.csv", "cards.xlsx"), cards_xlsx=cards)
    studio = open_studio()
    expect(studio.field("Copies of this")).not_to_be_editable()
    studio.click(8, 8)
    expect(studio.field("This item's name")).not_to_be_editable()
    expect(studio.field("This item")).to_contain_text("A workbook is read-only")
    studio.press("Enter")
    expect(studio.page.locator("#inspector textarea:focus")).to_have_value("{{ name }}")


def test_escape_closes_the_list_of_problems(studio):
    studio.page.locator("#mood").click()
    studio.press("Escape")
    expect(studio.page.locator("#report")).to_be_hidden()


def test_a_language_that_is_added_by_name_can_be_printed(studio):
    studio.tab("Translate")
    studio.page.locator("#translate .primary").click()
    studio.page.keyboard.type("German\n")
    expect(studio.page.locator("#translate select")).to_have_value("de", timeout=30_000)
    studio.button("Print")
    expect(studio.page.locator("#printing").get_by_label("Language", exact=True)).to_contain_text("German")


def test_the_top_bar_fits_a_narrow_window(studio):
    studio.page.set_viewport_size({"width": 720, "height": 700})
    controls = studio.page.locator("#bar :is(label, button):visible").all()
    boxes = [Box(*control.bounding_box().values()).grown(-0.5) for control in controls]
    assert not any(one.overlaps(other) for one, other in combinations(boxes, 2))
    assert all(Box(0, 0, 720, 100).contains(box) for box in boxes)


def test_links_are_only_ever_to_the_sheets_that_are_shown(studio):
    page, dialog = studio.page, studio.page.locator("#printing")
    studio.button("Print")
    studio.button("Make the PDFs")
    dialog.get_by_label("Paper", exact=True).select_option("a4")
    expect(page.locator("#message")).to_contain_text("Something changed", timeout=60_000)
    expect(page.locator("#outcome")).to_be_hidden()

    studio.button("Make the PDFs")
    link = page.locator("#outcome").get_by_role("link", name=re.compile("cards.pdf"))
    link.wait_for(timeout=60_000)
    assert (
        page.request.get(link.evaluate("(a) => a.href")).body()
        == (studio.folder / "output/demo/cards.pdf").read_bytes()
    )
    dialog.get_by_label("Only changes", exact=True).check()
    expect(page.locator("#count strong")).to_have_text("Nothing to print")
    expect(page.locator("#make")).to_be_disabled()
    expect(page.locator("#outcome")).to_be_hidden()

    dialog.get_by_label("What to make").select_option("release")
    dialog.get_by_label("Version", exact=True).fill("1.0")
    dialog.get_by_label("Version", exact=True).press("Enter")
    assert "version: 1.0" in studio.text()


def test_the_count_for_an_online_table_leaves_out_the_box(open_studio, tmp_path):
    boxed = edited(
        "layouts:", "  tuck: {kind: box, holds: deck, front: lid}\nlayouts:\n  lid: [{type: fill, color: red}]"
    )
    write_game(tmp_path, boxed, cards_csv=CARDS.encode())
    studio = open_studio()
    studio.button("Print")
    for job, count in (("tts", 6), ("png", 7), ("vtt", 6)):
        studio.page.get_by_label("What to make").select_option(f"export {job}")
        expect(studio.page.locator("#count strong")).to_have_text(f"{count} pieces")


def test_typing_goes_into_a_text_that_was_just_added(studio):
    studio.button("Add text")
    studio.page.keyboard.type("Ahoy there")
    studio.press("Tab")
    assert "text: Ahoy there," in studio.text()


def test_a_rulebook_becomes_a_booklet(studio):
    studio.tab("Rules")
    studio.button("Start a rulebook")
    studio.button("Set up the pages")
    studio.page.get_by_role("switch", name="Booklet").check()
    studio.page.get_by_role("textbox", name="Text size").fill("10,5")
    studio.button("Save")
    expect(studio.page.locator("#rules .gallery")).to_contain_text("rules.pdf")
    assert "rules:\n  file: rules.md\n  booklet: true\n  text_size: 10.5\n" in studio.text()


def test_a_renamed_deck_stays_in_its_box(studio):
    studio.button("Add a component")
    studio.page.locator("dialog[open]").get_by_label("Kind").select_option("box")
    studio.button("Add")
    studio.page.locator("#components button").first.click()
    studio.settle()
    studio.button("Rename the component")
    studio.page.locator("dialog[open]").get_by_label("Name").fill("spells")
    studio.button("Rename")
    expect(studio.page.locator("#components .name").first).to_have_text("spells")
    assert "holds: [spells]" in studio.text()


def test_none_is_offered_only_where_a_key_can_be_left_out(open_studio, tmp_path):
    game = edited("{type: rect, box: [10, 20, 20, 10], fill: red}", "{type: use, layout: plain}") + "  plain: []\n"
    write_game(tmp_path, game, cards_csv=CARDS.encode())
    studio = open_studio()
    expect(studio.field("Back").locator("option")).to_have_text(["None", "face", "plain"])
    studio.page.locator("#layers [data-type=use]").click()
    expect(studio.field("Layout").locator("option")).to_have_text(["face", "plain"])


def test_a_game_that_cannot_be_read_is_not_said_to_lack_a_rulebook_or_languages(open_studio, tmp_path):
    write_game(tmp_path, GAME + "rules: rules.md\nstyles: 3\n", cards_csv=CARDS.encode(), rules_md="# Rules\n")
    studio = open_studio()
    for tab in ("Rules", "Translate"):
        studio.tab(tab)
        expect(studio.page.locator("main:visible h2:visible")).to_have_text("The game can't be read")
        expect(studio.page.locator("main:visible button:visible")).to_have_count(0)
    save_by_rename(tmp_path / "components.yaml", GAME)
    expect(studio.page.locator("main:visible h2:visible")).to_have_text("This game is in one language")


def test_typing_carries_on_in_the_rulebook_after_a_picture_is_dropped(studio):
    studio.tab("Rules")
    studio.button("Start a rulebook")
    editor = studio.page.get_by_label("The book's text")
    editor.press("Control+Home")
    editor.press("End")
    studio.drop(editor, {"board.png": picture_bytes(Image.new("RGB", (90, 90), RED))})
    expect(editor).to_have_value(re.compile("board.png"))
    expect(editor).to_be_focused()
    studio.page.keyboard.type(" rules")
    assert editor.input_value().startswith("# {{ game.title }} rules\n\n![](art/board.png)\n")


def test_a_picture_that_cannot_be_read_is_named_and_the_others_are_taken(studio):
    studio.tab("Data")
    photos = {"Spark.png": picture_bytes(Image.new("RGB", (900, 900), RED)), "IMG_1.HEIC": b"ftypheic"}
    studio.drop(studio.cell("Spark"), photos)
    expect(studio.page.locator("#message")).to_contain_text("IMG_1.HEIC can't be added")
    expect(studio.page.locator("#message")).to_contain_text("save it as a JPEG")
    assert "Spark.png" in studio.text("cards.csv")


def test_a_lone_card_stays_where_it_is_when_its_deck_has_been_drawn(open_studio, tmp_path):
    write_game(tmp_path, GAME, cards_csv=b"Name,Cost,Rules\nSpark,1,Burn.\n")
    studio, held, deck = open_studio(), [], re.compile(r"/state\?")
    studio.page.locator("#strip figure").wait_for(state="attached")
    studio.page.route(deck, lambda route: held.append(route))
    with studio.page.expect_request(deck):
        studio.page.reload(wait_until="commit")
    studio.node(RECT).wait_for()
    before = studio.point(8, 8)
    held[0].continue_()
    studio.page.locator("#strip figure").wait_for(state="attached")
    assert studio.point(8, 8) == before
