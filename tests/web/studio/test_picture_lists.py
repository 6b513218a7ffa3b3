"""A card keeps the picture that it was given, whatever becomes of its table, or else the build stops."""

from itertools import product

import pytest

import printgen
from printgen.base.problems import Fault
from printgen.draw.layout.tree import walk
from printgen.sources import convert
from printgen.web.studio.intents.base import Question
from printgen.web.studio.scene import Focus
from tests.support import BLUE, GREEN
from tests.web.studio.designer import errors_in
from tests.web.studio.test_data_promises import BY_NAME, FRAMED, solid, workbook
from tests.web.studio.test_dropped_files import choices_of, pictures_on

HEADINGS = ["ID", "Name", "Cost", "Qty"]
SPARK, MOSS, ASH = ["Spark", 1, 1], ["Moss", 2, 1], ["Ash", 3, 1]


def save_rows(folder, *rows):
    numbered = ([number, *row] for number, row in enumerate(rows, 1))
    (folder / "cards.xlsx").write_bytes(workbook(HEADINGS, *numbered))


def give(studio, item, name, color=GREEN):
    studio.do("add-pictures", dropped=[studio.drop(name, solid(color))], item=item, whose="pointed")


def pictures(studio):
    return [(piece.item.name, piece.item.values["own_picture"]) for piece in studio.pieces().values()]


@pytest.fixture
def in_workbook(design, tmp_path):
    save_rows(tmp_path, SPARK, MOSS, ASH)
    studio = design(FRAMED.replace("cards.csv", "cards.xlsx"))
    give(studio, 2, "green.png")
    return studio


@pytest.fixture
def updated(design):
    """Its pictures went into a list when a new version of its table was dropped."""
    studio = design(FRAMED, cards_csv=b"Name,Qty\nSpark,1\nMoss,1\nAsh,1\n")
    give(studio, 2, "green.png")
    update(studio, "Name,Qty\nSpark,1\nMoss,1\nAsh,2\n")
    return studio


def update(studio, text, **keys):
    return studio.do("add-a-table", dropped=studio.drop("cards.csv", text.encode()), how="update", **keys)


@pytest.mark.parametrize("name", ["Old moss", "Spark"])
def test_a_rename_stops_the_build_until_the_picture_is_given_on(in_workbook, tmp_path, name):
    save_rows(tmp_path, SPARK, [name, 2, 1], ASH)
    assert errors_in(tmp_path) == [
        f"deck: 'art/green.png' is the picture of 'Moss', but that row has gone, and '{name}' is new"
    ]
    (problem,) = in_workbook.session.state("pieces", {})["problems"]
    view = in_workbook.act("look", problem=problem)
    (lost,) = view["lostPictures"]
    assert [2, f"{name} (row 3)"] in lost["heirs"][:2]
    in_workbook.do("settle-a-picture", column=lost["column"], key=lost["key"], heir=2)
    assert pictures(in_workbook) == [("Spark", ""), (name, "art/green.png"), ("Ash", "")]
    assert not printgen.check(tmp_path)


def test_a_deleted_row_stops_nobody_and_its_picture_can_be_forgotten(in_workbook, tmp_path):
    save_rows(tmp_path, SPARK, ASH)
    assert [problem.severity for problem in printgen.check(tmp_path)] == ["warning"]
    in_workbook.look()
    in_workbook.do("settle-a-picture", column="own_picture", key="Moss")
    assert not printgen.check(tmp_path)


def test_pictures_stay_with_rows_that_move_and_are_renumbered(in_workbook, tmp_path):
    save_rows(tmp_path, MOSS, ["Fern", 4, 1], SPARK)
    assert pictures(in_workbook) == [("Moss", "art/green.png"), ("Fern", ""), ("Spark", "")]


def test_a_picture_that_two_rows_share_is_missed_by_the_one_that_is_renamed(in_workbook, tmp_path):
    give(in_workbook, 1, "green.png")
    save_rows(tmp_path, SPARK, ["Fern", 2, 1], ASH)
    assert len(errors_in(tmp_path)) == 1


def test_settling_one_rename_leaves_the_other_in_doubt(in_workbook, tmp_path):
    give(in_workbook, 1, "blue.png", BLUE)
    save_rows(tmp_path, ["Flame", 1, 1], ["Fern", 2, 1], ASH)
    in_workbook.look()
    give(in_workbook, 2, "green.png")
    (error,) = errors_in(tmp_path)
    assert "'Spark', but that row has gone, and 'Flame' is new" in error


def test_rows_of_one_name_can_have_different_pictures(in_workbook, tmp_path):
    save_rows(tmp_path, MOSS, ["Moss", 5, 1])
    in_workbook.look()
    give(in_workbook, 2, "blue.png", BLUE)
    save_rows(tmp_path, SPARK, ["Moss", 5, 1], MOSS)
    assert pictures(in_workbook) == [("Spark", ""), ("Moss", "art/blue.png"), ("Moss", "art/green.png")]


def test_a_new_version_that_renames_a_row_asks_first_and_then_whose_the_picture_is(updated):
    renamed = "Name,Qty\nSpark,1\nFern,1\nAsh,2\n"
    with pytest.raises(Question, match="the picture of 'Moss'"):
        update(updated, renamed)
    view = update(updated, renamed, despite=True)
    assert view["focus"]["tab"] == "data"
    assert [lost["key"] for lost in view["lostPictures"]] == ["Moss"]


def test_a_row_with_no_copies_keeps_its_picture_through_a_new_version(design):
    studio = design(FRAMED, cards_csv=b"Name,Qty\nSpark,1\nMoss,1\n")
    give(studio, 2, "green.png")
    studio.do("change-cells", **studio.origin, cells=[[1, 1, "0"]])
    update(studio, "Name,Qty\nSpark,1\nMoss,1\n")
    assert pictures(studio) == [("Spark", ""), ("Moss", "art/green.png")]


def test_the_list_follows_what_is_done_to_rows_in_the_studio(updated):
    origin = updated.origin
    updated.do("duplicate-rows", **origin, rows=[1])
    for row, name in [(2, "Fern"), (1, ""), (1, "Lichen"), (4, "New")]:
        updated.do("change-cells", **origin, cells=[[row, 0, name]], despite=not name)
    assert pictures(updated)[1:3] == [("Lichen", "art/green.png"), ("Fern", "art/green.png")]
    updated.do("delete-rows", **origin, rows=[1])
    assert not printgen.check(updated.folder)


@pytest.mark.parametrize("has_list", [False, True])
def test_a_deck_with_the_same_design_has_pictures_of_its_own(design, has_list):
    studio = design(FRAMED, cards_csv=b"Name,Qty\nSpark,1\nMoss,1\n")
    give(studio, 2, "green.png")
    if has_list:
        update(studio, "Name,Qty\nMoss,1\nSpark,1\n")
    studio.do("add-a-table", dropped=studio.drop("more.csv", b"Name,Qty\nFern,1\nElm,1\n"), how="alike")
    give(studio, 1, "blue.png", BLUE)
    assert dict(pictures(studio)) == {"Spark": "", "Moss": "art/green.png", "Fern": "art/blue.png", "Elm": ""}
    assert not printgen.check(studio.folder)


@pytest.fixture
def named_files(design, tmp_path):
    (tmp_path / "art").mkdir()
    for name in ("Spark", "Moss"):
        (tmp_path / f"art/{name}.png").write_bytes(solid(GREEN))
    return design(BY_NAME, cards_csv=b"Name\nSpark\nMoss\n")


def test_where_files_are_named_after_cards_a_rename_keeps_its_picture_and_a_new_card_waits(named_files):
    named_files.do("change-cells", **named_files.origin, cells=[[0, 0, "Flame"], [2, 0, "Fern"]])
    shown = {"Flame": ["art/Spark.png"], "Moss": ["art/Moss.png"], "Fern": []}
    assert pictures_on(named_files, "deck") == shown
    give(named_files, 3, "blue.png", BLUE)
    assert pictures_on(named_files, "deck") == shown | {"Fern": ["art/blue.png"]}


def rename(studio, row, name):
    studio.do("change-cells", **studio.origin, cells=[[row, 0, name]])


def test_a_card_keeps_its_picture_through_another_cards_name(named_files):
    rename(named_files, 0, "Moss")
    rename(named_files, 0, "Flame")
    assert pictures_on(named_files, "deck") == {"Flame": ["art/Spark.png"], "Moss": ["art/Moss.png"]}


def test_a_rename_changes_no_other_cell(named_files, tmp_path):
    rename(named_files, 0, "Flame")
    assert (tmp_path / "cards.csv").read_bytes() == b"Name\nFlame\nMoss\n"


def test_a_listed_picture_never_goes_to_the_card_whose_name_is_taken(named_files):
    rename(named_files, 0, "Flame")
    with pytest.raises(Fault, match="another row is called 'Moss'"):
        rename(named_files, 0, "Moss")
    rename(named_files, 0, "Ash")
    assert pictures_on(named_files, "deck") == {"Ash": ["art/Spark.png"], "Moss": ["art/Moss.png"]}


def test_pictures_follow_names_that_change_places(named_files):
    named_files.do("change-cells", **named_files.origin, cells=[[0, 0, "Moss"], [1, 0, "Spark"]])
    assert pictures_on(named_files, "deck") == {"Spark": ["art/Spark.png"], "Moss": ["art/Moss.png"]}


WITH_A_STAND_IN = """
game: sample
components:
  deck: {size: [60, 80], front: face, items: cards.csv}
data:
  files_name: {Spark: art/Spark.png}
  missing_name: [Moss, Fern]
layouts:
  face:
    - {type: text, text: "{{ name }}", box: [5, 5, 50, 10]}
    - type: group
      when: "{{ name not in data.missing_name }}"
      children:
        - {type: image, src: "{{ data.files_name.get(name, name) }}", box: [5, 20, 50, 40],
           when: "{{ name not in data.missing_name }}"}
    - {type: rect, box: [5, 20, 50, 40], fill: gray, when: "{{ not (name not in data.missing_name) }}"}
"""


@pytest.fixture
def partly_drawn(design, tmp_path):
    (tmp_path / "art").mkdir()
    (tmp_path / "art/Spark.png").write_bytes(solid(GREEN))
    return design(WITH_A_STAND_IN, cards_csv=b"Name\nSpark\nMoss\nFern\n")


def test_pictures_that_come_one_by_one_all_go_in_the_same_element(partly_drawn):
    give(partly_drawn, 2, "green.png")
    give(partly_drawn, 3, "blue.png", BLUE)
    shown = {"Spark": ["art/Spark.png"], "Moss": ["art/green.png"], "Fern": ["art/blue.png"]}
    assert pictures_on(partly_drawn, "deck") == shown
    assert partly_drawn.text().count("type: image") == 1


@pytest.mark.parametrize(("row", "picture"), [(0, "art/Spark.png"), (1, "art/blue.png")])
def test_a_card_keeps_its_picture_under_a_name_that_once_had_none(partly_drawn, row, picture):
    rename(partly_drawn, 1, "Old Moss")
    give(partly_drawn, 2, "blue.png", BLUE)
    rename(partly_drawn, row, "Moss")
    assert pictures_on(partly_drawn, "deck")["Moss"] == [picture]


def test_a_row_that_was_added_elsewhere_can_be_left_without_its_file(named_files, tmp_path):
    (tmp_path / "cards.csv").write_text("Name\nSpark\nMoss\nFern\n")
    named_files.look()
    named_files.do("leave-out-missing-pictures", items=[3])
    assert pictures_on(named_files, "deck") == {"Spark": ["art/Spark.png"], "Moss": ["art/Moss.png"], "Fern": []}


def test_a_table_that_is_saved_without_its_pictures_column_stops_the_build(design, tmp_path):
    studio = design(FRAMED + "rules: rules.md\n", cards_csv=b"Name\nSpark\nMoss\n", rules_md=b"# Rules\n")
    give(studio, 2, "green.png")
    game = studio.text()
    (tmp_path / "cards.csv").write_text("Name\nSpark\nMoss\n")
    assert "own_picture" in errors_in(tmp_path)[0]
    studio.look()
    give(studio, 2, "green.png")
    assert (errors_in(tmp_path), studio.text()) == ([], game)


def test_a_picture_for_each_value_of_a_column_follows_a_rename(named_files):
    named_files.do("vary-by-a-column", at=[*named_files.at("type: image"), "src"], column="name")
    named_files.do("change-cells", **named_files.origin, cells=[[1, 0, "Fern"]])
    assert pictures_on(named_files, "deck") == {"Spark": ["art/Spark.png"], "Fern": ["art/Moss.png"]}


def test_a_picture_for_each_name_stops_the_build_when_a_row_is_renamed_elsewhere(named_files, tmp_path):
    named_files.do("vary-by-a-column", at=[*named_files.at("type: image"), "src"], column="name")
    assert "picture_1" in named_files.node("type: image")["columns"]
    (tmp_path / "cards.csv").write_bytes(b"Name\nSpark\nFern\n")
    assert errors_in(tmp_path) == [
        "deck: 'art/Moss.png' is the picture of 'Moss', but that row has gone, and 'Fern' is new"
    ]


def test_decks_that_share_a_layout_each_miss_their_own_pictures_column(design, tmp_path):
    table = b"Name\nSpark\nMoss\n"
    game = FRAMED.replace("layouts:", "  more: {size: [60, 80], front: face, items: more.csv}\nlayouts:")
    studio = design(game, cards_csv=table, more_csv=table)
    for component in ("deck", "more"):
        studio.look(component=component)
        give(studio, 2, "green.png")
    assert errors_in(tmp_path) == []
    for name in ("cards.csv", "more.csv"):
        saved = (tmp_path / name).read_bytes()
        (tmp_path / name).write_bytes(table)
        assert "own_picture" in errors_in(tmp_path)[0]
        (tmp_path / name).write_bytes(saved)


def test_a_rename_says_so_when_it_has_to_write_the_pictures_cell(named_files):
    give(named_files, 2, "blue.png", BLUE)
    note = named_files.do("change-cells", **named_files.origin, cells=[[0, 0, "Flame"]])["note"]
    assert "its file is now named under 'Own picture' in that row" in note
    assert named_files.text("cards.csv") == "Name,Own picture\nFlame,art/Spark.png\nMoss,art/blue.png\n"


def test_own_pictures_follow_rows_that_are_pasted_in_another_order(design):
    studio = design(FRAMED, cards_csv=b"Name,Cost\nSpark,1\nMoss,2\n")
    give(studio, 1, "blue.png", BLUE)
    give(studio, 2, "green.png")
    studio.do("paste", **studio.origin, rows=[0, 1, 2], column=0, block=[["Ash", "3"], ["Spark", "1"], ["Moss", "2"]])
    assert pictures(studio) == [("Ash", ""), ("Spark", "art/blue.png"), ("Moss", "art/green.png")]


@pytest.mark.parametrize(
    "names", [["Fern", "Spark", "Moss", "Ash"], ["Spark", "Fern", "Moss", "Ash"], ["Moss", "Ash", "Spark"]]
)
def test_a_row_that_is_pasted_where_another_was_doesnt_take_its_listed_picture(updated, names):
    block = [[name, "1"] for name in names]
    updated.do("paste", **updated.origin, rows=list(range(len(block))), column=0, block=block)
    assert pictures(updated) == [(name, "art/green.png" if name == "Moss" else "") for name in names]
    assert not printgen.check(updated.folder)


@pytest.mark.parametrize(
    ("last", "picture"), [(["Old moss", "2", "green"], "art/green.png"), (["Fern", "4", "tall"], "")]
)
@pytest.mark.parametrize("is_listed", [True, False])
def test_among_rows_that_move_a_renamed_one_is_known_by_its_other_cells(design, last, picture, is_listed):
    table = "Name,Cost,Rules\nSpark,1,hot\nAsh,3,grey\nMoss,2,green\n"
    studio = design(FRAMED, cards_csv=table.encode())
    give(studio, 3, "green.png")
    if is_listed:
        update(studio, table.replace("hot", "warm"))
    block = [["Ash", "3", "grey"], ["Spark", "1", "warm"], last]
    studio.do("paste", **studio.origin, rows=[0, 1, 2], column=0, block=block)
    assert pictures(studio) == [("Ash", ""), ("Spark", ""), (last[0], picture)]


def test_names_that_change_places_take_their_pictures_however_each_was_given(named_files):
    give(named_files, 2, "blue.png", BLUE)
    named_files.do("change-cells", **named_files.origin, cells=[[0, 0, "Moss"], [1, 0, "Spark"]])
    assert pictures_on(named_files, "deck") == {"Spark": ["art/Spark.png"], "Moss": ["art/blue.png"]}


@pytest.fixture
def art_column(design, tmp_path):
    (tmp_path / "art").mkdir()
    (tmp_path / "art/fire.png").write_bytes(solid(GREEN))
    return design(BY_NAME.replace("art/{{ name }}", "art/{{ art }}"), cards_csv=b"Name,Art\nSpark,fire\n")


@pytest.mark.parametrize("file", ["blue.png", "blue.webp"])
def test_a_new_row_with_a_blank_picture_cell_prints_without_one_until_it_is_given_one(art_column, file):
    cells = [[1, 0, "Moss"], [2, 0, "Fern"]]
    assert "no picture yet for 'Moss'" in art_column.do("change-cells", **art_column.origin, cells=cells)["note"]
    give(art_column, 2, file, BLUE)
    assert pictures_on(art_column, "deck") == {"Spark": ["art/fire.png"], "Moss": [f"art/{file}"], "Fern": []}
    assert art_column.text().count("type: image") == 1
    art_column.do("change-cells", **art_column.origin, cells=[[2, 1, "fire"]])
    assert pictures_on(art_column, "deck")["Fern"] == ["art/fire.png"]


def test_a_picture_cell_that_was_left_blank_elsewhere_is_explained_and_can_stay_so(art_column, tmp_path):
    (tmp_path / "cards.csv").write_text("Name,Art\nSpark,fire\nMoss,\n")
    (error,) = errors_in(tmp_path)
    assert error.startswith("deck 'Moss': its 'art' is blank, and that chooses its picture")
    art_column.look()
    art_column.do("leave-out-missing-pictures", items=[2])
    assert pictures_on(art_column, "deck") == {"Spark": ["art/fire.png"], "Moss": []}


@pytest.mark.parametrize("table", ["cards.csv", "cards.xlsx"])
def test_one_of_several_cards_with_a_blank_picture_cell_gets_its_picture_in_the_usual_place(design, tmp_path, table):
    (tmp_path / "cards.xlsx").write_bytes(workbook(["Name", "Air", "Art"], ["Moss", "", ""], ["Fern", "", ""]))
    game = BY_NAME.replace("art/{{ name }}", "art/{{ art }}").replace("cards.csv", table)
    studio = design(game, cards_csv=b"Name,Air,Art\nMoss,,\nFern,,\n")
    give(studio, 1, "blue.webp", BLUE)
    assert studio.text().count("type: image") == 1
    (error,) = errors_in(tmp_path)
    assert error.startswith("deck 'Fern': its 'art' is blank, and that chooses its picture")


@pytest.mark.parametrize("cell", ["", "lost"])
def test_an_error_that_is_left_on_fewer_cards_is_no_new_error(design, tmp_path, cell):
    names = ["Ash", "Elm", "Fir", "Oak", "Yew"]
    rows = "".join(f"{name},{cell and cell + name}\n" for name in names)
    studio = design(BY_NAME.replace("art/{{ name }}", "art/{{ art }}"), cards_csv=f"Name,Art\n{rows}".encode())
    studio.do("add-pictures", dropped=[studio.drop(f"{name}.webp", solid(BLUE)) for name in names[:4]])
    assert studio.text().count("type: image") == 1
    (error,) = errors_in(tmp_path)
    assert error.startswith("deck 'Yew': ")


def test_a_question_about_a_table_names_each_kind_of_error_that_it_would_bring(design):
    studio = design("trading-card")
    table = b"Name,Qty,Element,Cost,Type,Attack,Health,Art,Rules,Flavor\nOwl,1,,3,Bird,1,1,,Fly.,\n"
    keys = {"dropped": studio.drop("cards.csv", table), "how": "update"}
    with pytest.raises(Question) as asked:
        studio.do("add-a-table", **keys)
    told = f"{asked.value.message} {asked.value.hint}"
    assert all(words in told for words in ("the colour is blank", "'icons/3.svg'", "its 'art' is blank")), told


def test_a_file_without_the_accents_is_for_a_card_that_has_no_better(design):
    studio = design(FRAMED, cards_csv="Name\nCérès\nCôte\nCote\n".encode())
    dropped = [studio.drop(name, solid(GREEN)) for name in ("Côte.png", "cote.png", "Ceres.png", "Mars.png")]
    view = studio.do("add-pictures", dropped=dropped)
    assert pictures(studio) == [("Cérès", "art/Ceres.png"), ("Côte", "art/Côte.png"), ("Cote", "art/cote.png")]
    assert view["note"].startswith("No piece got Mars.png.")


@pytest.mark.parametrize(
    ("name", "first"),
    [("cards v2", "update"), ("Cards - Copy (2)", "update"), ("cards(1)", "update"), ("cards 2", "new")],
)
def test_a_table_that_is_named_as_a_version_is_first_offered_as_an_update(updated, name, first):
    choices = choices_of(updated, "add-a-table", dropped=updated.drop(f"{name}.csv", b"Name,Qty\nSpark,2\n"))
    assert next(iter(choices.values())) == {"how": first}


def test_a_copy_of_a_row_gets_a_picture_of_its_own(updated, tmp_path):
    updated.do("change-cells", **updated.origin, cells=[(1, 1, "0")])
    give(updated, 1, "green.png")
    updated.do("duplicate-rows", **updated.origin, rows=[0])
    give(updated, 2, "blue.png", BLUE)
    updated.do("change-cells", **updated.origin, cells=[(2, 1, "1")])
    green = "art/green.png"
    assert pictures(updated) == [("Spark", green), ("Spark", "art/blue.png"), ("Moss", green), ("Ash", "")]
    assert not printgen.check(tmp_path)


def test_twins_in_a_workbook_never_share_a_picture_unasked(design, tmp_path):
    (tmp_path / "cards.xlsx").write_bytes(workbook(HEADINGS[1:], SPARK, SPARK))
    studio = design(FRAMED.replace("cards.csv", "cards.xlsx"))
    with pytest.raises(Question, match="would change the look"):
        give(studio, 2, "green.png")


@pytest.mark.parametrize("compute", ["{%s}", "\n        %s"])
def test_a_column_that_a_formula_reads_can_be_renamed_under_a_shared_design(design, compute):
    items = "\n    items:\n      file: cards.csv\n      compute: " + compute % "double: '{{ cost * 2 }}'"
    deck = f"  other: {{size: [60, 80], front: face, items: [{{name: A, cost: 1}}]}}\n  deck:\n    size: poker{items}"
    game = FRAMED.replace(FRAMED.splitlines()[2], f"{deck}\n    front: face").replace("{{ name }}", "{{ cost }}")
    studio = design(game, cards_csv=b"Name,Cost\nSpark,2\n")
    studio.look(component="deck")
    studio.do("rename-a-column", **studio.origin, column=1, heading="Price")
    assert studio.pieces()["deck", 1, 1].item.values["double"] == "4"


def test_a_workbooks_blank_column_can_still_be_filled_in_there(design, tmp_path):
    (tmp_path / "cards.xlsx").write_bytes(workbook(["Name", "Art"], ["Spark"], ["Moss"]))
    studio = design(FRAMED.replace("cards.csv", "cards.xlsx"))
    studio.do("add-pictures", dropped=[studio.drop("green.png", solid(GREEN))], item=2, column="art", whose="pointed")
    (tmp_path / "art/blue.png").write_bytes(solid(BLUE))
    (tmp_path / "cards.xlsx").write_bytes(workbook(["Name", "Art"], ["Spark", "art/blue.png"], ["Moss"]))
    assert pictures_on(studio, "deck") == {"Spark": ["art/blue.png"], "Moss": ["art/green.png"]}


def test_a_card_that_an_update_brings_waits_for_its_picture(named_files, tmp_path):
    before = pictures_on(named_files, "deck")
    view = update(named_files, named_files.text("cards.csv") + "Fern\n")
    assert "There is no picture yet for 'Fern'" in view["note"]
    assert (pictures_on(named_files, "deck"), errors_in(tmp_path)) == (before | {"Fern": []}, [])


def test_no_column_is_added_whose_cells_a_formula_would_replace(updated):
    with pytest.raises(Fault, match="works out its own 'Own picture'"):
        updated.do("add-a-column", **updated.origin, heading="Own picture")


SPELLS = "Name,Cost,Rules,Qty\nSpark,1,Burn.,1\nMoss,2,Grow.,1\n"


@pytest.mark.parametrize("is_listed", [False, True])
def test_a_card_that_a_new_version_only_renames_keeps_its_picture(design, is_listed):
    studio = design(FRAMED, cards_csv=SPELLS.encode())
    give(studio, 2, "green.png")
    if is_listed:
        update(studio, SPELLS)
    revised = "Name,Cost,Rules,Qty\nAsh,3,Rest.,1\nFern,2,Grow.,1\nSpark,1,Burn.,1\n"
    with pytest.raises(Question, match="rename 'Moss' to 'Fern'"):
        update(studio, revised)
    view = update(studio, revised, is_renamed=True)
    assert pictures(studio) == [("Ash", ""), ("Fern", "art/green.png"), ("Spark", "")]
    assert "It renames 'Moss' to 'Fern'." in view["note"]
    assert not printgen.check(studio.folder)


@pytest.mark.parametrize("is_listed", [False, True])
def test_a_new_card_that_is_said_to_be_another_starts_without_a_picture(design, is_listed):
    studio = design(FRAMED, cards_csv=SPELLS.encode())
    give(studio, 2, "green.png")
    if is_listed:
        update(studio, SPELLS)
    view = update(studio, SPELLS.replace("Moss", "Fern"), is_renamed=False)
    assert "lacks 'Moss'" in view["note"]
    assert ("Fern", "") in pictures(studio)
    assert not printgen.check(studio.folder)


def test_a_new_card_doesnt_get_the_picture_of_one_with_as_many_copies(design):
    table = "Name,Qty\nSpark,1\nMoss,2\n"
    studio = design(FRAMED, cards_csv=table.encode())
    give(studio, 2, "green.png")
    view = update(studio, table.replace("Moss", "Fern"), despite=True)
    assert "lacks 'Moss'" in view["note"]
    assert ["'Fern' is new" in error for error in errors_in(studio.folder)] == [True]


def test_a_card_with_no_copies_isnt_taken_for_one_that_is_renamed(design):
    studio = design(FRAMED, cards_csv=SPELLS.encode())
    give(studio, 2, "green.png")
    update(studio, SPELLS.replace("Grow.,1", "Grow.,0") + "Fern,2,Grow.,1\n")
    assert pictures(studio) == [("Spark", ""), ("Fern", "")]


@pytest.mark.parametrize(("row", "emblem"), [("Fern,2,Grow.", "herb"), ("Fern,2,Rest.", "star")])
def test_an_emblem_follows_a_new_name_only_if_most_of_the_tables_own_cells_stay(design, row, emblem):
    formulas = """{emblem: "{{ data.emblems.get(name, 'star') }}", a: "{{ cost }}", b: "{{ cost }}"}"""
    game = FRAMED.replace("cards.csv", f"{{file: cards.csv, compute: {formulas}}}") + "data: {emblems: {Moss: herb}}\n"
    studio = design(game, cards_csv=b"Name,Cost,Rules\nSpark,1,Burn.\nMoss,2,Grow.\n")
    view = update(studio, f"Name,Cost,Rules\n{row}\nSpark,1,Burn.\n", is_renamed=True)
    assert [piece.item.values["emblem"] for piece in studio.pieces().values()] == [emblem, "star"]
    assert ("lacks 'Moss'" in view["note"]) == (emblem == "star")


BY_CELL = BY_NAME.replace('"art/{{ name }}.png"', '"{{ art }}", when: "{{ art }}"')
PAINTINGS = {f"{name}_png": solid(name) for name in ("red", "tan", "navy")}


def files_shown(studio):
    placed = (each for piece in studio.pieces().values() for each in walk(piece.trees["front"].children))
    sources = (each.element.src for each in placed if each.is_shown and each.element.type == "image")
    return [src for src in sources if not src.startswith("icon:")]


@pytest.mark.parametrize(
    ("first", "other", "is_first_design"),
    [*product(("red.png", ""), ["tan.png"], (False, True)), ("", "", False)],
)
def test_the_later_of_a_workbooks_cell_and_a_given_picture_is_shown(design, tmp_path, first, other, is_first_design):
    def save(cell):
        (tmp_path / "cards.xlsx").write_bytes(workbook(["Name", "Art"], ["Spark", cell], ["Moss", other]))

    save(first)
    studio = design(BY_CELL.replace("cards.csv", "cards.xlsx"), **PAINTINGS)
    if is_first_design:
        with studio.session.scene(Focus()) as scene:
            design_of = convert(tmp_path / "cards.xlsx", scene.proof.request.files())
        (tmp_path / "components.yaml").write_text(design_of.text)
        studio.look()
    give(studio, 1, "green.png")
    assert files_shown(studio)[0] == "art/green.png"
    save("navy.png")
    assert files_shown(studio)[0] == "navy.png"
    studio.look()
    give(studio, 2, "blue.png", BLUE)
    assert files_shown(studio) == ["navy.png", "art/blue.png"]
    give(studio, 1, "gold.png", "gold")
    assert files_shown(studio) == ["art/gold.png", "art/blue.png"]
    assert not printgen.check(tmp_path)


@pytest.mark.parametrize(("label", "shown"), [("Keep the pictures", "art/green.png"), ("Use the new ones", "red.png")])
def test_an_update_asks_before_it_changes_a_cards_picture(design, label, shown):
    table = b"Name,Art\nSpark,red.png\nMoss,tan.png\n"
    studio = design(BY_CELL, cards_csv=table, **PAINTINGS)
    give(studio, 1, "green.png")
    keys = {"dropped": studio.drop("cards.csv", table), "how": "update"}
    studio.do("add-a-table", **keys, **choices_of(studio, "add-a-table", **keys)[label])
    assert files_shown(studio) == [shown, "tan.png"]
