"""A bare table, printed with no game file."""

import csv
import io
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

import printgen
from printgen.sources import convert
from printgen.sources.table import emblems, fonts
from printgen.spec.fonts import BUILT_IN_FONTS
from printgen.spec.loader import files_for
from tests.spec.table_files import xlsx
from tests.support import GREEN, Built, near, picture_bytes

CARDS = """\
ID,Name,Type,Cost,Attack,Rules Text,Flavor,Rarity,Flying,Slot 1 Place,Slot 1 Kind,Slot 2 Place,Slot 2 Kind,Qty
A1,Moss Troll,Creature,4,0,Heal one.,It grows on you.,Common,,deck,light,hold,heavy,2
A2,Fireball,Spell,X,,Deal four.,,Rare,x,,,,,1
"""
SENTENCE = "Each opponent discards a card, and then you draw one card for each of them. "


def write(folder, table, name="cards.csv"):
    (folder / name).write_bytes(table if isinstance(table, bytes) else table.encode())
    return folder / name


def build(folder, table, name="cards.csv", **options):
    result = printgen.build(write(folder, table, name), folder / "out", backs="separate", **options)
    return Built(folder / "out" / "cards", result)


def words_on(built, index=0, side="front"):
    return "".join(letter["text"] for letter in built.letters(index, side)).replace(" ", "")


def places(folder, table):
    path = write(folder, table)
    lines = (re.fullmatch(r"  (.+?)  +(.+)", note) for note in convert(path, files_for(path)).notes)
    return {line[1]: line[2] for line in lines if line}


def test_every_filled_cell_prints(tmp_path):
    built = build(tmp_path, CARDS, strict=True)
    assert [piece["copy"] for piece in built.pieces] == [1, 2, 1]
    assert words_on(built, 0) == (
        "MossTroll CREATURE 4COST Healone. Rarity:Common SLOTPLACEKIND 1decklight 2holdheavy Itgrowsonyou. 0ATTACK IDA1"
    ).replace(" ", "")
    assert words_on(built, 2) == "FireballSPELLXCOSTDealfour.Rarity:RareFLYINGIDA2"
    assert not near(built.color_at(30, 2, 0), built.color_at(30, 2, 2), 40)
    assert built.face(0, "back").reduce(4).getextrema() == built.face(2, "back").reduce(4).getextrema()
    assert "  rules     Rules Text" in built.result.notes


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        (
            "A;B;C;D;Anzahl\nFuchs;Tier;3;Ziehe zwei Karten und wirf eine ab.;2\nEule;Tier;d6;;1\nAxt;Ding;1;;1\n",
            {"copies": "Anzahl", "title": "A", "type": "B", "rules": "D", "number": "C"},
        ),
        ("Question,Answer\nWho painted it?,Nobody\n", {"rules": "Question", "back": "Answer"}),
        ("Suit,Rank\nRed,1\nRed,2\n", {"type": "Suit", "number": "Rank"}),
        ("Name,Amount,Shade\nLoan,500,#ff8800\n", {"title": "Name", "color": "Shade", "number": "Amount"}),
        (
            "My game\n\nTitle,Description,Ability,Icon\nAxe,It is sharp.,Chop a tree.,big-axe\n",
            {"title": "Title", "caption": "Icon", "rules": "Ability", "flavor": "Description"},
        ),
    ],
)
def test_columns_are_known_by_heading_or_content(tmp_path, table, expected):
    assert places(tmp_path, table) == expected


@pytest.mark.parametrize(
    "table", ["Apple\nPear\nPlum\n", "Apple,red\nPear,red\nPlum,blue\n", "Word\nApple\nPear\nPlum\n"]
)
def test_a_table_with_no_headings_loses_no_card(tmp_path, table):
    (game,) = printgen.load(write(tmp_path, table))
    assert [item.name for item in game.components["cards"].items] == ["Apple", "Pear", "Plum"]


@pytest.mark.parametrize(
    ("table", "names"),
    [
        ("Name,Sort,Gain\nFox,Beast,Food\nAttack,Action,Power\n", ["Fox", "Attack"]),
        ("Kortti,Laji\nFox,Beast\nAttack,Spell\n", ["Fox", "Attack"]),
        ("Fox\nAttack\nOwl\n", ["Fox", "Attack", "Owl"]),
        ("Saved,Monday\nName,Cost\nFox,2\n", ["Fox"]),
    ],
)
def test_a_card_is_not_taken_for_the_headings(tmp_path, table, names):
    (game,) = printgen.load(write(tmp_path, table))
    assert [item.name for item in game.components["cards"].items] == names


def test_headings_and_cells_stay_text(tmp_path):
    table = 'Item,Data,2nd,if,It\'s {{ x }},Notes,Notes\n"a: #1, b",one,{{ y }},two,three,four,five\n'
    printed = words_on(build(tmp_path, table, strict=True))
    assert printed == "a:#1,bData:one2nd:{{y}}If:twoIt's{{x}}:threeNotes:fourNotes:five"


def test_long_text_gets_a_larger_card_or_names_its_row(tmp_path):
    table = f'Name,Text\nShort,Draw.\nLong,"{SENTENCE * 20}"\n'
    built = build(tmp_path, table, strict=True)
    assert words_on(built, 1).count("opponent") == 20
    assert "The cards are tarot size, to hold the text in row 3." in built.result.notes
    (problem,) = printgen.check(tmp_path / "cards.csv", size="mini")
    assert (problem.file.name, problem.line, "a larger --size" in problem.hint) == ("cards.csv", 3, True)
    assert printgen.build(tmp_path / "cards.csv", tmp_path / "draft", size="mini", draft=True).files


def test_pictures_are_found_below_the_table(tmp_path):
    (tmp_path / "art").mkdir()
    write(tmp_path, picture_bytes(Image.new("RGB", (900, 800), GREEN)), "art/fox.png")
    write(tmp_path, picture_bytes(Image.new("RGB", (900, 800), GREEN), "JPEG"), "OWL.jpg")
    built = build(tmp_path, "Name,Image,Cost\nFox,fox,1\nOwl,owl,1\nHare,,1\n", strict=True)
    assert [near(built.color_at(30, 40, index), GREEN) for index in range(3)] == [True, True, False]
    (problem,) = printgen.check(write(tmp_path, "Name,Image\nFox,fox\nBat,bat\n"))
    assert (problem.severity, problem.line, problem.message) == ("error", 3, "can't find 1 picture in 'Image': 'bat'")
    assert printgen.build(tmp_path / "cards.csv", tmp_path / "draft", draft=True).files


@pytest.mark.parametrize(("others", "is_used"), [((), True), (("Holiday.png", "Invoice.png"), False)])
def test_the_first_picture_for_a_title_is_used_unless_it_may_be_chance(tmp_path, others, is_used):
    for name in ("Fox.png", *others):
        write(tmp_path, picture_bytes(Image.new("RGB", (900, 800), GREEN)), name)
    built = build(tmp_path, "Name,Cost,Rules\nFox,1,Run.\nOwl,2,Fly.\nHare,1,Hop.\n")
    assert near(built.color_at(30, 40), GREEN) == is_used


def test_worksheets_make_decks_by_their_headings(tmp_path):
    sheets = {"Night": [["Name", "Cost"], ["Bat", 1]], "Events": [["Title", "Qty"], ["Storm", 2]], "Notes": [["Hi"]]}
    path = write(tmp_path, xlsx(["Name", "Cost"], ["Axe", 2], **sheets), "cards.xlsx")
    (game,) = printgen.load(path)
    assert {name: deck.count for name, deck in game.components.items()} == {"cards": 2, "events": 2}
    assert (
        "The worksheet 'Notes' is left out as notes; --sheet chooses those to print."
        in convert(path, files_for(path)).notes
    )
    assert printgen.check(path) == []


def test_a_script_that_no_font_has_asks_for_one_beside_the_table(tmp_path, monkeypatch):
    monkeypatch.setattr(fonts, "_FONT_FOLDERS", ())
    write(tmp_path, BUILT_IN_FONTS["comic"].styles[False, False].path.read_bytes(), "other.ttf")
    (problem,) = printgen.check(write(tmp_path, "Name\nFire\n火\n"))
    assert (problem.line, "U+706B" in problem.message, "beside the table" in problem.hint) == (3, True, True)


@pytest.mark.parametrize("heading", ["Height", "Parent height", "Width", "Value", "Label", "Tint", "Game"])
def test_a_heading_that_the_design_uses_leaves_the_place_for_art_alone(tmp_path, heading):
    built = build(tmp_path, f"Name,Weight,{heading}\nXyz,1,9\nXzy,2,99\nZyx,3,\n", strict=True)
    assert "99" in words_on(built, 1)
    panels = [built.color_at(7, 35, index) for index in range(3)]
    assert not any(near(panel, (255, 255, 255), 8) for panel in panels)


def test_every_emblem_is_a_built_in_icon():
    assert [name for name in (*emblems._WORDS, emblems.USUAL) if not emblems.is_built_in(name)] == []
    assert [emblems.emblem_for(name) for name in ("Ghost Ship", "Ring of Fire", "Xyz")] == ["ship", "ring", None]


WORDS = st.sampled_from(
    ["Name", "Type", "item", "Icon", "Back", "Cost", "x", "no", "3", "", "{{ a }}", "{% if", "a'b\\", '"', "#", "other"]
)


@settings(max_examples=15)
@given(st.lists(st.tuples(WORDS, WORDS, WORDS), min_size=2, max_size=4))
def test_any_table_prints_or_is_refused_at_the_table(tmp_path_factory, rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    path = write(tmp_path_factory.mktemp("table"), text.getvalue())
    for problem in printgen.check(path):
        assert problem.file == path
        assert problem.severity == "warning" or re.search(
            "no rows under|is empty|more cells|another table", problem.message
        )
