"""Every worksheet, column and row of a bare table prints, is known as something else, or is asked about."""

import io
import shlex

import pytest
from openpyxl.drawing.image import Image as Picture
from PIL import Image

import printgen
from printgen.sources import SourceOptions
from printgen.sources.table import read_table, write_table
from printgen.spec.loader import files_for
from tests.sources.test_table import build, words_on, write
from tests.spec.table_files import xlsx
from tests.support import BLUE, GREEN, RED, near, picture_bytes, run

CARDS = ["Name", "Cost", "Rules"], ["Ant", 1, "Draw a card."], ["Bee", 2, "Gain 2 honey."], ["Moth", 3, "Swap hands."]


def hiding(rows="", columns=""):
    def change(book):
        for row in rows:
            book.active.row_dimensions[int(row)].hidden = True
        for column in columns:
            book.active.column_dimensions[column].hidden = True

    return change


def counts(path, **options):
    (game,) = printgen.load(path, **options)
    return {item.name: item.count for deck in game.components.values() for item in deck.items}


def draw(folder, size=(500, 700), **colors):
    for name, color in colors.items():
        write(folder, picture_bytes(Image.new("RGB", size, color)), f"{name}.png")


@pytest.mark.parametrize(
    ("table", "asked", "expected"),
    [
        ("Name,Amount\nAnt,2\nBee,3\n", "number of copies", {"Ant": 2, "Bee": 3}),
        ("Ant,Draw a card.,4\nBee,Gain 2 honey.,1\n", "number of copies", {"Ant": 4, "Bee": 1}),
        ("Name,Qty,Count\nAnt,2,5\n", "number of copies", {"Ant": 2}),
        ("Name,Qty\nAnt,2\nBee,3\nTotal,9\n", "like a total", {"Ant": 2, "Bee": 3}),
        ("Name,Cost,Rules\nINSECTS,,\nAnt,1,Run.\nBee,2,\n", "heading of a section", {"Ant": 1, "Bee": 1}),
        ("Name,Qty\nAnt,a few\n", "whole number", {"Ant": 1}),
        ("Name,Art\nAnt,ant.png\n", "can't find 1 picture", {"Ant": 1}),
        ("Name,Cost\nAnt,#REF!\nBee,#REF!\n", "holds the error", {"Ant": 1, "Bee": 1}),
        ("Name\nCafé\n".encode("cp1252"), "isn't UTF-8", {"Café": 1}),
        (xlsx(*CARDS, change=hiding(rows="3")), "worksheet 'Cards', row 3 is hidden", {"Ant": 1, "Moth": 1}),
        (xlsx(*CARDS[:2], **{"Cards (2)": CARDS}), "'Cards (2)'", {"Ant": 1}),
        ("Name,Cost,,Token,Sum\nA,1,,Bug,4\nB,1,,Bird,2\nC,2\nD,2\n", "another table", dict.fromkeys("ABCD", 1)),
    ],
    ids=range(12),
)
def test_a_question_names_an_option_that_answers_it(tmp_path, table, asked, expected):
    path = write(tmp_path, table, "cards.xlsx" if table[:2] == b"PK" else "cards.csv")
    (problem,) = printgen.check(path)
    assert (problem.severity, asked in problem.message) == ("error", True)
    flag, value = shlex.split(problem.hint[problem.hint.index(" --") :].partition(";")[0])[:2]
    answer = {flag[2:].replace("-", "_"): value}
    assert counts(path, **answer) == expected
    assert printgen.check(path, **answer) == []


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ("Name,# of cards\nAnt,2\nBee,3\n", {"Ant": 2, "Bee": 3}),
        ("Name,Qty\nAnt,2\nBee,3\nTotal,5\n", {"Ant": 2, "Bee": 3}),
        ("Titel,ID,Flies\nAnt,1,FALSE\nBee,2,TRUE\n,3,FALSE\n,4,\n", {"Ant": 1, "Bee": 1}),
        ("Name,#\nAnt,1\nBee,2\n", {"Ant": 1, "Bee": 1}),
        ("Name,Cost,Rules\nAnt,,\nBee,2,Sting.\n", {"Ant": 1, "Bee": 1}),
        ("Name,Cost,,\nAnt,1,,too weak?\n,,,ask Sam\n", {"Ant": 1}),
    ],
)
def test_what_is_beyond_doubt_needs_no_option(tmp_path, table, expected):
    assert counts(write(tmp_path, table)) == expected
    assert printgen.check(tmp_path / "cards.csv") == []


def test_notes_and_figures_neither_print_nor_block_the_cards(tmp_path):
    others = {
        "To do": [["Task", "Who"], ["Buy sleeves", "me"]],
        "Playtests": [["Name", "Won"], ["Ant", "#N/A"]],
        "Read me": [["Made by", "Sam"], ["Saved on", "Monday"]],
        "Sheet4": [["Mean", "Most"], [1.5, 3]],
    }
    path = write(tmp_path, xlsx(*CARDS, **others), "cards.xlsx")
    assert list(counts(path)) == ["Ant", "Bee", "Moth"]
    assert list(counts(path, sheet=["to do"])) == ["Buy sleeves"]


def test_a_hidden_column_reaches_no_file(tmp_path):
    rows = ["Fee", "Name", "2nd"], ["SECRET", "Ant", "x1"]
    built = build(tmp_path, xlsx(*rows, change=hiding(columns="A")), "cards.xlsx", strict=True)
    assert words_on(built) == "Antx12ND"
    assert not [path for path in (tmp_path / "out").rglob("*.json") if b"SECRET" in path.read_bytes()]


def test_a_heading_stays_text_in_the_option_that_is_advised(tmp_path):
    (problem,) = printgen.check(write(tmp_path, 'Name,Art $(x) "y"\nAnt,ant.png\n'))
    assert problem.hint.endswith("""--column 'none=Art $(x) "y"'""")


def test_twin_headings_print_beside_a_deck_that_has_one_of_them(tmp_path):
    data = xlsx(["Name", "K", "k"], ["Ant", 1, 2], More=[["Name", "K"], ["Bat", 3]])
    assert words_on(build(tmp_path, data, "cards.xlsx", strict=True)) == "Ant1K2K"


def test_hidden_copies_still_count(tmp_path):
    assert counts(write(tmp_path, xlsx(["Name", "Qty"], ["Ant", 3], change=hiding(columns="B")), "a.xlsx")) == {
        "Ant": 3
    }


def test_worksheets_with_the_same_headings_are_one_deck_whatever_their_cells(tmp_path):
    path = write(
        tmp_path, xlsx(["Name", "Time"], ["Ant", 1], Night=[["Name", "Time"], ["Bat", "Until dawn"]]), "a.xlsx"
    )
    (game,) = printgen.load(path)
    assert [deck.count for deck in game.components.values()] == [2]


def test_a_column_with_no_heading_prints(tmp_path):
    assert words_on(build(tmp_path, "Name,Rules,\nFox,Run,swift\nOwl,Fly,wise\n", strict=True)) == "FoxRunswift"


def test_the_most_varied_pictures_are_the_art_and_the_others_icons(tmp_path):
    draw(tmp_path, (600, 600), ant=GREEN, bee=BLUE, insect=RED)
    built = build(tmp_path, "Icon,Name,Portrait\ninsect.png,Ant,ant.png\ninsect.png,Bee,bee.png\n", strict=True)
    assert [built.color_at(30, 42, index) for index in range(2)] == [GREEN, BLUE]
    assert (built.color_at(8, 80), words_on(built)) == (RED, "Ant")


def test_finished_fronts_and_backs_fill_their_cards(tmp_path):
    draw(tmp_path, (825, 1425), ant=GREEN, reverse=BLUE)
    built = build(tmp_path, "Qty,Front,Back\n2,ant.png,reverse.png\n", strict=True)
    assert [piece["front"]["box"][2:] for piece in built.pieces] == [[69.85, 120.65]] * 2
    assert [built.color_at(1, 1, side=side) for side in ("front", "back")] == [GREEN, BLUE]


def test_a_workbooks_own_pictures_print_and_go_with_it_to_a_new_game(tmp_path):
    art = Picture(io.BytesIO(picture_bytes(Image.new("RGB", (900, 800), GREEN))))
    data = xlsx(["Name", "Cost", "Art"], ["Ant", 1], change=lambda book: book.active.add_image(art, "C2"))
    assert near(build(tmp_path, data, "cards.xlsx", strict=True).color_at(30, 40), GREEN)
    assert run("new", tmp_path / "game", "--from", tmp_path / "cards.xlsx").exit_code == 0
    assert printgen.check(tmp_path / "game") == []


def test_counters_are_small_and_one_sided(tmp_path):
    table = xlsx(**{"Counters": [["Side", "Unit", "Attack", "Move"], ["Red", "INF", 2, 5], ["Red", "CAV", 0, 8]]})
    built = build(tmp_path, table, "cards.xlsx", strict=True)
    assert [(piece["front"]["box"][2:], piece["back"]) for piece in built.pieces] == [([19, 19], None)] * 2
    assert built.lines(1) == ["Red", "CAV", "0-8"]


def test_icons_in_cells_are_built_in_or_beside_the_table(tmp_path):
    draw(tmp_path, (99, 99), mana=BLUE)
    built = build(tmp_path, "Name,Rules\nFox,Pay :coin::mana: at 12:30:00.\n", strict=True)
    assert words_on(built) == "FoxPayat12:30:00."


def test_a_reading_can_be_corrected(tmp_path):
    path = write(tmp_path, "Name,Amount,Nick\nAnt,2,Andy\nBee,3,Bea\n")
    files = files_for(path)
    reading = read_table(path, SourceOptions.read({}), files)
    assert len(reading.questions) == 1
    sheet = reading.worksheet("").with_role("B", "copies").with_role("C", "title").corrected(size=(50, 70))
    assert [column.role for column in sheet.columns] == ["detail", "copies", "title"]
    conversion = write_table(reading.replacing(sheet), path, files)
    assert not conversion.problems
    (game,) = printgen.load(write(tmp_path, conversion.text, "components.yaml"))
    assert (game.components["cards"].count, game.components["cards"].size) == (5, (50, 70))


def test_advice_about_one_worksheets_columns_leaves_the_others_alone(tmp_path):
    beside = (
        ["Name", "Cost", None, "Token", "Sum"],
        ["A", 1, None, "Bug", 4],
        ["B", 1, None, "Bird", 2],
        ["C", 2],
        ["D", 2],
    )
    tools = ["Name", "Cost", "Type", "Rules", "Qty"], ["Saw", 1, "Tool", "Cut a log in two.", 3]
    path = write(tmp_path, xlsx(*beside, Tools=tools), "cards.xlsx")
    (problem,) = printgen.check(path)
    assert "--column none=Cards.D:E " in problem.hint
    assert counts(path, column="none=Cards.D:E") == dict.fromkeys("ABCD", 1) | {"Saw": 3}


def test_advice_that_names_a_key_says_how_to_get_a_game_file(tmp_path):
    path = write(tmp_path, "Name,Rules\nAnt,Pay 2 :fire: and :zorp:\n", "cards.csv")
    (problem,) = printgen.check(path)
    assert "`printgen new my-game --from " in problem.hint


def test_a_french_cost_is_no_misspelt_count(tmp_path):
    assert counts(write(tmp_path, "nom;cout\nJardin;4\nAtelier;3\n", "cards.csv")) == {"Jardin": 1, "Atelier": 1}


def test_a_worksheet_that_lies_mostly_above_its_headings_is_asked_about(tmp_path):
    scraps = [
        *([name] for name in ("Tom", "Sam", "Ray", "Sid", "Hal", "Wil", "Ann")),
        ["Name", "Type"],
        ["Hay", "Farm"],
    ]
    (problem,) = printgen.check(write(tmp_path, xlsx(*CARDS, Players=scraps), "cards.xlsx"))
    assert "may hold cards, or something else: 'Players'" in problem.message
