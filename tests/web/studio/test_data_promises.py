"""Only the items that are named change, and only in the columns that are named."""

import io

import openpyxl
import pytest
from PIL import Image

from printgen.base.problems import Fault
from printgen.draw.layout.place.image import fit_of
from printgen.draw.layout.tree import walk
from printgen.web.studio.editing.saving import Conflict
from printgen.web.studio.intents.base import Question
from printgen.web.studio.loop.pulling import Linking, Pulling, link_table, pull_tables
from tests.support import BLUE, GREEN, RED, picture_bytes
from tests.web.studio.designer import changed_looks, contents, errors_in
from tests.web.studio.studio import CARDS, GAME

BY_NAME = """\
game: demo
components:
  deck: {size: [60, 80], front: face, items: cards.csv}
layouts:
  face:
    - {type: image, src: "art/{{ name }}.png", box: [5, 20, 50, 40], fit: cover}
    - {type: text, text: "{{ name }}", box: [5, 5, 50, 10]}
"""
FRAMED = BY_NAME.replace(BY_NAME.splitlines()[5], "    - {type: rect, box: [5, 20, 50, 40], fill: yellow, radius: 2}")
LISTED = GAME.replace("items: cards.csv", "items: [{name: A, cost: 1, rules: x}, {name: B, cost: 2, rules: y}]")


def solid(color):
    return picture_bytes(Image.new("RGB", (900, 700), color))


def workbook(*rows):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(data)
    return data.getvalue()


@pytest.fixture
def by_name(design, tmp_path):
    (tmp_path / "art").mkdir()
    for name in ("Spark", "Moss", "Ash"):
        (tmp_path / f"art/{name}.png").write_bytes(solid(RED))
    return design(BY_NAME)


def give(studio, name, data, **keys):
    """The items that came to look different. None of them has any value changed."""
    before = studio.pieces()
    studio.do("add-pictures", dropped=[studio.drop(name, data)], **keys)
    after = studio.pieces()
    for key, piece in before.items():
        changed = [column for column, value in piece.item.values.items() if after[key].item.values[column] != value]
        assert set(changed) <= {"own_picture", "art"}
    assert errors_in(studio.folder) == []
    return changed_looks(before, after)


def test_a_revised_picture_replaces_the_old_one_and_renames_nothing(by_name):
    before = contents(by_name.folder)
    assert give(by_name, "Moss.png", solid(GREEN), item=2, column="name") == [("deck", 2)]
    after = before | {"art/Moss.png": solid(GREEN), "output/replaced/Moss.png": solid(RED)}
    assert contents(by_name.folder) == after
    by_name.act("undo")
    assert contents(by_name.folder) == before
    assert not (by_name.folder / "output").exists()


def test_a_picture_that_is_named_after_another_item_is_asked_about(by_name):
    with pytest.raises(Question) as asked:
        give(by_name, "Moss.png", solid(GREEN), item=1)
    assert [choice["label"] for choice in asked.value.details["choices"]] == ["Only 'Moss'", "Only 'Spark'"]


def test_several_pictures_go_to_the_items_that_they_are_named_after(by_name):
    before = by_name.pieces()
    dropped = [by_name.drop(name, solid(BLUE)) for name in ("ash.webp.png", "spark.png", "Ash.png")]
    assert "ash.webp.png" in by_name.do("add-pictures", dropped=dropped, item=2)["note"]
    assert changed_looks(before, by_name.pieces()) == [("deck", 1), ("deck", 3)]
    assert by_name.text("cards.csv") == CARDS


@pytest.mark.parametrize("pattern", ["portrait_{name}.png", "{number:02} {name}.png", "card-{name}-v{number}.png"])
def test_numbers_and_words_that_all_the_files_have_do_not_hide_a_name(design, pattern):
    studio = design(FRAMED)
    moss, ash, other = (pattern.format(name=name, number=n) for n, name in enumerate(["moss", "ash", "old_spark"]))
    dropped = [studio.drop(name, solid(BLUE)) for name in (moss, ash, other)]
    with pytest.raises(Question, match=f"give {other} to 'Spark'"):
        studio.do("add-pictures", dropped=dropped)
    answer = studio.do("add-pictures", dropped=dropped, is_loose=False)
    assert other in answer["note"]
    pictures = [piece.item.values["own_picture"] for piece in studio.pieces().values()]
    assert list(dict.fromkeys(pictures)) == ["", f"art/{moss}", f"art/{ash}"]


def test_pictures_that_are_named_after_nothing_are_dealt_in_order_only_when_asked_for(by_name):
    before = by_name.pieces()
    dropped = [by_name.drop(name, solid(BLUE)) for name in ("scan1.png", "scan2.png")]
    with pytest.raises(Question) as asked:
        by_name.do("add-pictures", dropped=dropped, item=2)
    (choice,) = asked.value.details["choices"]
    assert choice["label"] == "In order, starting at 'Moss'"
    by_name.do("add-pictures", dropped=dropped, item=2, **choice["adds"])
    assert changed_looks(before, by_name.pieces()) == [("deck", 2), ("deck", 3)]


def test_on_the_card_it_asks_whether_it_is_for_this_one_or_all(by_name):
    with pytest.raises(Question) as asked:
        give(by_name, "new.png", solid(GREEN), point=[30, 40])
    assert [choice["adds"]["whose"] for choice in asked.value.details["choices"]] == ["pointed", "all"]
    assert len(give(by_name, "new.png", solid(GREEN), point=[30, 40], whose="all")) == 3


@pytest.mark.parametrize(
    "template",
    [
        "starter",
        "trading-card",
        "spell-cards",
        "standard-pack",
        "hex-map",
        pytest.param("slam-or-jam", marks=pytest.mark.slow),
        pytest.param("turbo-slam", marks=pytest.mark.slow),
    ],
)
def test_one_piece_of_any_game_takes_a_png_and_then_another(design, template):
    studio = design(template)
    before = contents(studio.folder)
    for component in studio.view["games"][0]["sections"]["components"]:
        if len(studio.view["piece"]["numbers"]) == 1:
            studio.look(component=component["name"])
    first, *_, last = studio.view["piece"]["numbers"]
    component = studio.view["focus"]["component"]
    gifts = [("a.png", GREEN, last), ("b.png", BLUE, first)]
    for name, color, item in gifts:
        keys = {"item": item, "column": "test"}
        # One letter or icon fills these pieces, so a picture can only lie on that.
        crowded = {("turbo-slam", first): "read", ("hex-map", first): "see", ("hex-map", last): "see"}
        if verb := crowded.get((template, item)):
            with pytest.raises(Question, match=f"hard to {verb}"):
                give(studio, name, solid(color), **keys)
            keys["despite"] = True
        changed = give(studio, name, solid(color), **keys)
        assert [number for each, number in changed if each == component] == [item]
    for _ in gifts:
        studio.act("undo")
    assert contents(studio.folder) == before


def test_items_of_several_sorts_each_get_their_picture_in_their_own_layout(design, tmp_path):
    other = '  other:\n    - {type: image, src: "art/{{ name }}.png", box: [5, 5, 50, 30]}\n'
    (tmp_path / "art").mkdir()
    for name in ("Spark", "Moss", "Ash"):
        (tmp_path / f"art/{name}.png").write_bytes(solid(RED))
    studio = design(BY_NAME.replace("front: face", "front: \"{{ 'face' if cost == 1 else 'other' }}\"") + other)
    before = studio.pieces()
    studio.do("add-pictures", dropped=[studio.drop(name, solid(BLUE)) for name in ("moss.webp", "ash.webp")])
    assert changed_looks(before, studio.pieces()) == [("deck", 2), ("deck", 3)]
    assert studio.text().count("own_picture") == 2


def test_each_face_of_a_die_is_listed_and_can_take_a_picture(design):
    studio = design()
    studio.do("add-a-component", name="wind", kind="die", size="20", items="list")
    sections = studio.session.state("pieces", {})["games"][0]["sections"]
    assert [[entry["item"] for entry in section["members"]] for section in sections] == [[], [1, 2, 3, 4, 5, 6]]
    studio.do("change-cells", **studio.origin, cells=[[2, 0, ""]])
    studio.do("add-pictures", dropped=[studio.drop("sun.png", solid(RED))], item=3)
    assert [row[1] for row in studio.view["grids"][0]["rows"]] == ["", "", "art/sun.png", "", "", ""]


def test_a_first_picture_goes_neither_into_a_texts_panel_nor_over_the_title(design):
    panel = "{type: rect, box: [5, 50, 50, 25], fill: yellow}\n"
    panel += '    - {type: text, text: "{{ rules }}", box: [7, 52, 46, 21]}'
    studio = design(
        BY_NAME.replace('{type: image, src: "art/{{ name }}.png", box: [5, 20, 50, 40], fit: cover}', panel)
    )
    assert give(studio, "x.png", solid(GREEN), item=1) == [("deck", 1)]
    assert studio.node("own_picture")["box"] == [6, 16, 48, 32]
    text = studio.text()
    assert give(studio, "y.png", solid(BLUE), item=2) == [("deck", 2)]
    assert studio.text() == text


def test_own_pictures_share_one_frame(design):
    studio = design(FRAMED)
    assert give(studio, "x.png", solid(GREEN), item=1) == [("deck", 1)]
    text = studio.text()
    assert give(studio, "y.png", solid(BLUE), item=2) == [("deck", 2)]
    assert studio.text() == text


def shown_pictures(studio):
    found = {}
    for piece in studio.pieces().values():
        shown = [placed.element for placed in walk(piece.trees["front"].children) if placed.is_shown]
        found[piece.item.name] = [(element.src, fit_of(element)) for element in shown if hasattr(element, "src")]
    return found


@pytest.mark.parametrize("name", ["cards.csv", "cards.xlsx"])
def test_own_pictures_outlast_an_updated_table_and_a_new_name(design, name):
    studio = design(FRAMED)
    give(studio, "y.png", solid(BLUE), item=2)
    table = b"Name,Qty\nFern,1\nMoss,2\n" if name.endswith("csv") else workbook(["Name"], ["Fern"], ["Moss"])
    studio.do("add-a-table", dropped=studio.drop(name, table), how="update", keeps_columns=False)
    assert shown_pictures(studio) == {"Fern": [], "Moss": [("art/y.png", "cover")]}
    if name.endswith("csv"):
        studio.do("change-cells", **studio.origin, cells=[[1, 0, "Lichen"]])
        assert shown_pictures(studio) == {"Fern": [], "Lichen": [("art/y.png", "cover")]}


@pytest.mark.parametrize("is_linked_by_hand", [False, True])
def test_own_pictures_outlast_a_later_link_and_its_pull(design, monkeypatch, is_linked_by_hand):
    studio, address = design(FRAMED), "https://example.com/cards.csv"
    give(studio, "y.png", solid(BLUE), item=2)
    if is_linked_by_hand:
        linked = studio.text().replace("items: cards.csv", f"items: {{file: cards.csv, from: '{address}'}}")
        (studio.folder / "components.yaml").write_text(linked)
    else:
        link_table(studio.session, Linking(focus={}, table=0, address=address))
        assert studio.text("cards.csv") == CARDS
    monkeypatch.setattr("printgen.publish.pulling.tables.fetch", lambda _: b"Name,Qty\nFern,1\nMoss,2\n")
    pull_tables(studio.session, Pulling(focus={}, addresses=[address], replaces_edits=True))
    assert shown_pictures(studio) == {"Fern": [], "Moss": [("art/y.png", "cover")]}


def test_a_renamed_item_keeps_what_is_looked_up_by_its_name(design):
    items = "items: {file: cards.csv, compute: {emblem: \"{{ data.emblems.get(name, 'star') }}\"}}"
    studio = design(GAME.replace("items: cards.csv", items) + "data: {emblems: {Spark: fire, Moss: herb}}\n")
    studio.do("change-cells", **studio.origin, cells=[[0, 0, "Blaze, the"], [2, 0, "Moss"]])
    assert [piece.item.values["emblem"] for piece in studio.pieces().values()] == ["fire", "herb", "herb"]
    assert 'emblems: {"Blaze, the": fire, Moss: herb}' in studio.text()


@pytest.mark.parametrize("order", [1, -1])
def test_a_cut_out_is_shown_whole_in_a_frame_that_a_photograph_fills(design, order):
    studio = design(FRAMED)
    figure = Image.new("RGBA", (400, 1200))
    figure.paste("red", (100, 0, 300, 1200))
    for name, data, item in [("tall.png", picture_bytes(figure), 1), ("photo.png", solid(BLUE), 2)][::order]:
        assert give(studio, name, data, item=item) == [("deck", item)]
    expected = {"Spark": [("art/tall.png", "contain")], "Moss": [("art/photo.png", "cover")], "Ash": []}
    assert shown_pictures(studio) == expected


def test_a_macs_screenshot_can_be_dropped(design):
    assert give(design(FRAMED), "Screenshot at 10.00\u202fAM.png", solid(BLUE), item=2) == [("deck", 2)]


def test_copies_are_saved_as_a_bare_number(design):
    studio = design(LISTED)
    studio.do("change-an-item", item=1, column="count", text="12", shown={"name": "A"})
    assert "count: 12}" in studio.text()


def test_a_stand_in_icon_gives_way_to_a_picture_with_a_clear_ground(design):
    behind = '[{type: rect, fill: white}, {type: image, src: "icon:sparkles", color: red, box: [5, 5, 30, 30]}]'
    frame = f"{{type: stack, box: [5, 20, 50, 40], background: {behind}}}"
    studio = design(BY_NAME.replace(BY_NAME.splitlines()[5].removeprefix("    - "), frame))
    clear = picture_bytes(Image.new("RGBA", (900, 700), (0, 0, 255, 100)))
    # Anywhere on the card means its frame.
    assert give(studio, "x.png", clear, item=1, point=[30, 75]) == [("deck", 1)]
    first, *_ = studio.pieces().values()
    shown = [placed.element for placed in walk(first.trees["front"].children) if placed.is_shown]
    assert [element.src for element in shown if hasattr(element, "src")] == ["art/x.png"]


def test_own_pictures_stay_out_of_a_table_that_is_pulled(design):
    studio = design(GAME.replace("items: cards.csv", "items: {file: cards.csv, from: 'https://example.com/cards.csv'}"))
    assert give(studio, "x.png", solid(GREEN), item=2) == [("deck", 2)]
    assert give(studio, "y.png", solid(BLUE), item=1) == [("deck", 1)]
    assert studio.text("cards.csv") == CARDS


def test_items_keep_their_names_when_that_column_is_renamed(design):
    studio = design()
    studio.do("move-a-column", **studio.origin, column=0, step=1)
    assert studio.do("rename-a-column", **studio.origin, column=1, heading="Card")["piece"]["name"] == "Spark"


def test_a_workbooks_item_takes_a_picture_and_the_workbook_stays(design):
    book = workbook(["Name", "Cost", "Rules"], ["Spark", 1, "a"], ["Moss", 2, "b"])
    studio = design(GAME.replace("cards.csv", "book.xlsx"), book_xlsx=book)
    assert give(studio, "x.png", solid(GREEN), item=2) == [("deck", 2)]
    assert give(studio, "y.png", solid(BLUE), item=1) == [("deck", 1)]
    assert (studio.folder / "book.xlsx").read_bytes() == book


def test_a_game_that_is_its_folder_of_pictures_gains_no_item(design, tmp_path):
    (tmp_path / "art").mkdir()
    for name in "ab":
        (tmp_path / f"art/{name}.png").write_bytes(solid(RED))
    studio = design(BY_NAME.replace("cards.csv", "{pictures: art}").replace("art/{{ name }}.png", "{{ picture }}"))
    assert give(studio, "new.png", solid(GREEN), item=2) == [("deck", 2)]


def test_a_cleared_row_keeps_its_place(design):
    studio = design()
    view = studio.do("change-cells", **studio.origin, cells=[[1, column, ""] for column in range(4)])
    assert [row[0] for row in view["grids"][0]["rows"]] == ["Spark", "", "Ash"]
    assert view["grids"][0]["lines"] == [2, 3, 4]
    studio.do("change-cells", **studio.origin, cells=[[1, 0, "Fern"], [1, 1, "2"]])
    assert studio.text("cards.csv").splitlines()[2:] == ["Fern;2;;", "Ash;1;Rest.;2"]


def test_a_cleared_last_row_is_used_again(design):
    studio = design()
    studio.do("change-cells", **studio.origin, cells=[[2, column, ""] for column in range(4)])
    studio.do("change-cells", **studio.origin, cells=[[2, 0, "Ash"], [2, 1, "1"], [2, 2, "Rest."], [2, 3, "2"]])
    assert studio.text("cards.csv") == CARDS


def test_a_cell_that_would_break_its_card_is_asked_about(design):
    studio = design()
    with pytest.raises(Question, match="two"):
        studio.do("change-cells", **studio.origin, cells=[[0, 1, "two"]])
    studio.do("change-cells", **studio.origin, cells=[[0, 1, "two"]], despite=True)
    (fault,) = studio.session.state("pieces", {})["faults"]
    assert (fault["item"], fault["columns"]) == (1, ["cost"])
    # The error is no longer new.
    studio.do("change-cells", **studio.origin, cells=[[0, 0, "Flare"]])


def test_pasted_headings_say_where_the_cells_go(design):
    studio = design()
    block = [["Cost", "name", "Flavor"], ["4", "Fern", "Green."], ["2", "Reed", ""]]
    studio.do("paste", **studio.origin, rows=[3, 4, 5], column=0, block=block)
    lines = studio.text("cards.csv").splitlines()
    assert [lines[0], *lines[4:]] == ["Name;Cost;Rules;Qty;Flavor", "Fern;4;;;Green.", "Reed;2;;;"]


def test_one_heading_in_its_place_is_enough_and_a_card_may_be_named_as_another(design):
    studio = design()
    studio.do("paste", **studio.origin, rows=[0, 1], column=0, block=[["Name", "Land"], ["Fern", "wood"]])
    studio.do("paste", **studio.origin, rows=[1, 2], column=0, block=[["Rules", "1"], ["Cost", "2"]])
    assert [line.split(";")[0] for line in studio.text("cards.csv").splitlines()] == ["Name", "Fern", "Rules", "Cost"]
    assert studio.text("cards.csv").splitlines()[1] == "Fern;1;Burn.;3;wood"


def test_typing_finds_its_row_after_an_outside_save(design):
    studio = design()
    origin = studio.origin
    head, *rows = CARDS.splitlines(keepends=True)
    (studio.folder / "cards.csv").write_bytes("".join([head, "New;1;;1\r\n", *reversed(rows)]).encode())
    studio.do("change-cells", **origin, cells=[[0, 2, "Blaze."], [3, 0, "Last"], [3, 1, "1"]])
    assert studio.text("cards.csv").splitlines()[-2:] == ["Spark;1;Blaze.;3", "Last;1;;"]
    (studio.folder / "cards.csv").write_bytes((head + rows[1]).encode())
    with pytest.raises(Conflict):
        studio.do("delete-rows", **origin, rows=[0])


@pytest.mark.parametrize("content", [None, CARDS.replace("Ash", "Café").encode("windows-1252")])
def test_a_table_that_cannot_be_read_says_why_and_keeps_its_link(design, content):
    studio = design()
    table = studio.folder / "cards.csv"
    table.write_bytes(content) if content else table.rename(studio.folder / "other.csv")
    (grid,) = studio.look(tab="data")["grids"]
    assert "cards.csv" in grid["fault"]["message"]
    with pytest.raises(Fault):
        studio.do("start-a-list")
    assert studio.text() == GAME


@pytest.mark.parametrize("template", ["starter", pytest.param("trading-card", marks=pytest.mark.slow)])
def test_every_column_can_be_renamed_and_moved_and_no_piece_changes(design, template):
    studio = design(template)
    before = studio.pieces()
    for column in range(len(studio.look(tab="data")["grids"][0]["columns"])):
        view = studio.do("rename-a-column", **studio.origin, column=column, heading=f"New {column}")
        assert (view["grids"][0]["columns"][column]["name"], view["note"]) == (f"new_{column}", "")
    view = studio.do("move-a-column", **studio.origin, column=0, step=1)
    assert [column["name"] for column in view["grids"][0]["columns"][:2]] == ["new_1", "new_0"]
    assert changed_looks(before, studio.pieces()) == []


def test_a_column_of_a_list_is_renamed_in_place(design):
    studio = design(LISTED)
    studio.do("rename-a-column", **studio.origin, column=1, heading="Price")
    assert studio.text() == LISTED.replace("cost", "price")


def test_a_layout_that_another_table_shares_keeps_the_old_name(design):
    text = GAME.replace("\nlayouts:", "  more: {size: [60, 80], front: face, items: more.csv}\nlayouts:")
    studio = design(text, more_csv=CARDS)
    before = studio.pieces()
    assert "still read it as cost" in studio.do("rename-a-column", **studio.origin, column=1, heading="Price")["note"]
    assert changed_looks(before, studio.pieces()) == []


def test_removing_a_column_that_is_shown_is_asked_about_and_breaks_nothing(design):
    studio = design()
    with pytest.raises(Question, match="the design uses 'Rules'"):
        studio.do("remove-a-column", **studio.origin, column=2)
    studio.do("remove-a-column", **studio.origin, column=2, despite=True)
    assert studio.text("cards.csv").splitlines()[:2] == ["Name;Cost;Qty", "Spark;1;3"]
    assert "rules" not in studio.text()
    assert errors_in(studio.folder) == []


def test_a_removed_column_takes_along_the_use_that_shows_it(design):
    use = '{type: use, layout: stat, box: [5, 20, 50, 10], with: {label: Cost, value: "{{ cost }}"}}'
    game = BY_NAME.replace(BY_NAME.splitlines()[5].removeprefix("    - "), use)
    studio = design(game + '  stat: [{type: text, text: "{{ label }} {{ value }}"}]\n')
    studio.do("remove-a-column", **studio.origin, column=1, despite=True)
    assert "cost" not in studio.text().lower()
    assert errors_in(studio.folder) == []


def test_an_updated_table_updates_its_deck(design):
    studio = design()
    newer = CARDS + "Fern;2;Wait.;1\r\n"
    dropped = studio.drop("cards (1).csv", newer.encode())
    with pytest.raises(Question):
        studio.do("add-a-table", dropped=dropped)
    studio.do("add-a-table", dropped=dropped, how="update")
    assert (studio.text(), studio.text("cards.csv")) == (GAME, newer)


@pytest.mark.parametrize("name", ["Quests.csv", "Quests.xlsx"])
def test_another_table_gives_cards_that_show_its_data(design, name):
    rows = [["Title", "Reward", "Task"], ["Lost cat", "0", "Find the cat, and bring it home."]]
    data = (
        workbook(*rows)
        if name.endswith("xlsx")
        else b'Title,Reward,Task\nLost cat,0,"Find the cat, and bring it home."'
    )
    studio = design()
    assert studio.do("add-a-table", dropped=studio.drop(name, data), how="new")["focus"]["component"] == "quests"
    assert {column for node in studio.nodes() for column in node["columns"]} >= {"title", "reward", "task"}
    assert errors_in(studio.folder) == []


def test_a_rulebook_is_written_around_an_outside_edit(design):
    studio = design()
    studio.look(tab="rules")
    (book,) = studio.do("add-a-rulebook")["books"]
    (studio.folder / "rules.md").write_text(book["text"].replace("Shuffle", "Mix"), newline="\n")
    studio.do("write", file="rules.md", text=book["text"] + "\nMost points.\n")
    assert studio.text("rules.md") == book["text"].replace("Shuffle", "Mix") + "\nMost points.\n"
    assert [section["key"] for section in studio.session.state("books", {})["games"][0]["sections"]] == ["rules.pdf"]


def test_a_rulebook_is_translated_from_a_copy(design):
    studio = design()
    studio.look(tab="rules")
    studio.do("add-a-rulebook")
    own, german = studio.do("add-a-language", lang="de")["books"]
    assert (own["isUnstarted"], german["isUnstarted"]) == (False, True)
    assert studio.do("translate-a-book", name="rules", lang="de")["books"][1]["text"] == own["text"]
    studio.do("write", file=german["file"], text="# Regeln\n")
    assert (studio.text("rules.md"), studio.text("rules.de.md")) == (own["text"], "# Regeln\n")


def test_a_text_is_translated_beside_its_card(design):
    studio = design()
    studio.look(tab="translate")
    view = studio.do("add-a-language", lang="de")
    phrases = [(phrase["source"], phrase["isOnFace"]) for phrase in view["phrases"]]
    assert phrases == [("Spark", True), ("Burn.", True), ("Deck", False)]
    translated = studio.do("translate", lang="de", source="Spark", text="=Funke")
    assert translated["phrases"][0]["text"] == "=Funke"
    assert translated["canvas"]["picture"] != view["canvas"]["picture"]
    assert "'=Funke" in studio.text("lang/de.csv")
    with pytest.raises(Question, match="fit"):
        studio.do("translate", lang="de", source="Spark", text="Funke " * 60)
