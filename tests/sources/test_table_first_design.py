"""A bare table's first design shows what matters on each card, and leaves out what only fills its cells."""

import shutil

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

import printgen
from printgen.publish.scaffold import create_from_source
from printgen.sources import SourceOptions
from printgen.sources.table import fonts
from printgen.sources.table.colors import colors_for
from tests.sources.test_table import build, words_on, write
from tests.sources.test_table_accounting import counts
from tests.sources.test_table_evidence import ANIMALS, read, rows
from tests.spec.table_files import xlsx
from tests.support import Built

GEMS = "Color,Level,Points,Price Red,Price Blue,Price Green,Power\n" + (
    "Red,1,4,0,7,0,none\nBlue,1,0,2,0,0,none\nRed,2,1,0,0,3,again\nBlue,2,0,0,0,3,none\n"
)


def test_a_card_of_prices_shows_its_points_and_only_the_prices_that_it_has(tmp_path):
    built = build(tmp_path, GEMS)
    assert words_on(built) == "Red4POINTS1LEVEL7PRICEBLUE"
    assert words_on(built, 2) == "Red1POINTSPower:again2LEVEL3PRICEGREEN"


def test_the_large_number_is_not_that_of_a_suit(tmp_path):
    assert words_on(build(tmp_path, "Suit Num,Card Num\n1,7\n2,7\n")) == "7CARDNUM1SUITNUM"


def test_a_blank_large_number_has_no_label(tmp_path):
    assert words_on(build(tmp_path, "Color,Points,Level\nRed,,1\nBlue,2,1\n")) == "Red1LEVEL"


def test_a_zero_among_a_few_numbers_prints(tmp_path):
    built = build(tmp_path, "Name,Attack,Defense,Magic\nAnt,0,0,0\nBee,1,0,2\n")
    assert words_on(built) == "Ant0ATTACK0DEFENSE0MAGIC"


def test_fillers_print_nothing_but_a_card_may_be_called_none(tmp_path):
    built = build(tmp_path, "Name,Speed,Home\nNone,-,N/A\nBee,2,Hive\n")
    assert words_on(built) == "None"


def test_a_programs_names_print_as_words(tmp_path):
    built = build(tmp_path, "Name,Color,Rules\nFIRE_ANT,4,Run.\nBEE,5,Fly.\n")
    assert words_on(built) == "FIREANTColor4Run."


@pytest.mark.parametrize(
    ("table", "roles"),
    [
        ("Name,Est. Worth,Ratio,Weight\n" + rows("{name},{n}.5,0.{n}3333333,{n}.5"), "title none none number"),
        ("id,name,effect,description\n" + rows("the_first_{name},{name},do_{name},Run away."), "id title detail rules"),
        ("card_name,card_manacost,card_flavortext\n" + rows("{name},{n},It is a {name}."), "title cost flavor"),
        ("Name,Kind,Tint,Prefab\n" + rows('{name},Bug,"(R={n},G=0,B=0)",units/{name}'), "title type none none"),
        ("Name,Occurrences,Max Copies\n" + rows("{name},2,3"), "title copies number"),
        ("Name,N,E,S,W\n" + rows("{name},2,3,1,{n}"), "title number number number number"),
        ("Spell ID,Name,Power\n" + rows("S{n},{name},2"), "id title number"),
        (rows("{name},{n}00000000,Far"), "title number detail"),
        (
            "".join(f"Rank {n % 13} of all,Move {n % 13} steps along the outer track.\n" for n in range(52)),
            "title rules",
        ),
        ("牌名,类型,卡牌效果\n" + rows("火焰{name},法术,对一个敌人造成{n}点伤害，然后抽一张牌。"), "title type rules"),
        ("North,South\n" + "Road,City\nCity,Road\nRoad,Road\n" * 2, "detail detail"),
        ("Tier,Needs,Worth\n" + rows("1,WWW{name},{n}").upper(), "number detail number"),
        ("Name,Short\n" + "".join(f"Ant of hill {n},c{n}\n" for n in range(20)), "title id"),
        ("Ref No,Kind,Set,Worth\n" + "".join(f"{n},Gem,1,2\n" for n in range(1, 20)), "id type number number"),
        ("Name,Top,Foot\n" + rows("{name},#11223{n},#445566"), "title color none"),
        ("Name,Model,Fuel Efficiency\n" + rows("{name},Sky-Hopper-{name},{n}.5"), "title detail number"),
    ],
    ids=range(16),
)
def test_columns_get_their_roles_unasked(tmp_path, table, roles):
    reading = read(tmp_path, table)
    assert (reading.questions, [column.role for column in reading.worksheets[0].columns]) == ([], roles.split())


def test_suits_and_initials_have_their_colours():
    red, green, blue, black, white = colors_for(["red", "green", "blue", "black", "white"]).values()
    assert list(colors_for(["hearts", "spades", "diamonds", "clubs"]).values()) == [red, black, red, black]
    assert list(colors_for(list("wubrg")).values()) == [white, blue, black, red, green]
    assert list(colors_for(list("wkbrg")).values()) == [white, black, blue, red, green]


def test_slots_that_have_only_a_rarity_are_no_cards(tmp_path):
    table = "Name,Type,Rarity,Rules\nAnt,Bug,C,Run.\nHen,Bird,R,Peck.\n,,C,\n,,C,\n,,R,\n"
    assert counts(write(tmp_path, table)) == {"Ant": 1, "Hen": 1}


def test_counts_of_the_cards_and_a_matrix_of_weights_are_left_out_unasked(tmp_path):
    deck = [["Name", "Type", "Rules"], *([name, ("Bug", "Beast")[n > 2], "Run."] for n, name in enumerate(ANIMALS))]
    tally = [["Type", "Count"], ["Bug", 3], ["Beast", 5]]
    weights = [
        [None, "North", "South", "East"],
        *([name, 2, 3, 1, n / 4, n / 8, 1, 1, 2] for n, name in enumerate("XYZ")),
    ]
    reading = read(tmp_path, xlsx(*deck, **{"Deck Mix": tally, "Sides": weights}))
    assert (reading.questions, [sheet.role for sheet in reading.worksheets]) == ([], ["cards", "none", "none"])


def test_a_second_deck_of_the_same_types_is_not_taken_for_their_counts(tmp_path):
    deck = [["Name", "Type", "Rules"], *([name, ("Bug", "Beast")[n > 2], "Run."] for n, name in enumerate(ANIMALS))]
    reading = read(tmp_path, xlsx(*deck, **{"Goal Cards": [["Type", "Qty"], ["Bug", 2], ["Beast", 2]]}))
    assert [sheet.role for sheet in reading.worksheets] == ["cards", "cards"]


def test_the_back_follows_the_games_title(tmp_path):
    create_from_source(tmp_path, write(tmp_path, "Name,Rules\nAnt,Run.\n"), SourceOptions.read({}))
    game = tmp_path / "components.yaml"
    game.write_text(game.read_text(encoding="utf-8").replace("title: Cards", "title: Ant Wars"), encoding="utf-8")
    built = Built(tmp_path / "out" / "cards", printgen.build(game, tmp_path / "out", backs="separate"))
    assert words_on(built, side="back") == "AntWars"


def install_font(folder, name, embedding=0, weight=400):
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    pen.lineTo((0, 700))
    pen.lineTo((700, 0))
    pen.closePath()
    glyphs = dict.fromkeys((".notdef", "fire"), pen.glyph())
    font = FontBuilder(1000)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord("火"): "fire"})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (800, 0)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": name, "styleName": "Regular"})
    font.setupOS2(fsType=embedding, usWeightClass=weight)
    font.setupPost()
    font.save(folder / f"{name}-{weight}.ttf")


def test_an_installed_font_serves_a_bare_table_and_is_copied_into_its_game(tmp_path, monkeypatch):
    installed, tables = tmp_path / "installed", tmp_path / "tables"
    installed.mkdir()
    tables.mkdir()
    install_font(installed, "Barred", embedding=2)
    install_font(installed, "Unfettered")
    install_font(installed, "Unfettered", weight=700)
    write(installed, b"no font", "Broken.ttf")
    monkeypatch.setattr(fonts, "_FONT_FOLDERS", (str(installed),))
    assert words_on(build(tables, "Name\nFire\n火\n"), 1) == "火"
    for folder in (tmp_path / "game", tables):
        create_from_source(folder, tables / "cards.csv", SourceOptions.read({}))
        assert sorted(path.stem for path in folder.glob("*.ttf")) == ["Unfettered-400", "Unfettered-700"]
    shutil.rmtree(installed)
    assert printgen.check(tmp_path / "game") == []


def test_a_comma_in_a_sentence_stops_a_file_that_has_no_headings(tmp_path):
    table = rows("Feed the {name} today.,0,{n},2,50") + "You won a bet, so take it.,0,1,2,20\n"
    (problem,) = printgen.check(write(tmp_path, table))
    assert (problem.line, "shifted" in problem.message) == (9, True)
    assert printgen.check(write(tmp_path, table.replace("You won a bet, so take it.", '"You won, so take it."'))) == []


def test_a_rank_is_set_as_large_as_a_number(tmp_path):
    built = build(tmp_path, "Card,Suit\nK,Hearts\n10,Clubs\n")
    assert [letter["points"] for letter in built.letters(0) if letter["text"] == "K"] == [72]


def test_a_dozen_numbers_run_on_as_text(tmp_path):
    headings = ",".join(f"Skill {letter}" for letter in "ABCDEFGHIJKL")
    assert "SkillA:1SkillB:1" in words_on(build(tmp_path, f"Name,{headings}\nAnt{',1' * 12}\n"))


def test_a_card_has_the_colour_that_it_names_whatever_its_type(tmp_path):
    (game,) = printgen.load(write(tmp_path, "Name,Type,Color\nSkip,Action,Green\nTurn,Action,Red\nOne,Number,Red\n"))
    named = colors_for(["green", "red"])
    accents = [item.values["accent"] for item in game.components["cards"].items]
    assert accents == [named["green"], named["red"], named["red"]]


def test_lines_that_a_spreadsheet_saved_whole_in_quotes_are_parted(tmp_path):
    table = '"Name,Rules,Qty"\n"Ant,""Run, then hide."",2"\n"Bee,Fly.,3"\n'
    assert counts(write(tmp_path, table)) == {"Ant": 2, "Bee": 3}
    phrases = '"Phrase"\n"Ready,steady,go"\n"Red,white,blue"\n'
    assert list(counts(write(tmp_path, phrases))) == ["Ready,steady,go", "Red,white,blue"]


def test_a_question_is_set_large_above_its_hint(tmp_path):
    built = build(tmp_path, "Question,Hint\nWhy?,Think of all that the ant has carried today.\n")
    assert built.letters(0)[0]["points"] == 16


DECK = [["Name", "Cost", "Rules"], *([name, 1, f"Flying. Drain 2, then feed the {name}."] for name in ANIMALS)]


@pytest.mark.parametrize(
    ("name", "sheet", "known_as"),
    [
        ("Keywords", [["Keyword", "Text"], ["Flying", "It can't be blocked."], ["Drain X", "Take X."]], "a glossary"),
        ("Rules", [["Step", "Text"], ["Setup", "Deal five cards to each player."]], "notes"),
        ("Sheet2", [["Row Labels", "Count of Name"], ["Cheap", 5], ["Dear", 3]], "statistics"),
        ("Worth", [["Name", "Score"], *([name, 1.5] for name in ANIMALS)], "statistics"),
        ("Rules", [DECK[0], ["Draw Two", 1, "Everyone draws two."]], ""),
        ("Keywords", [["Keyword", "Qty"], ["Flying", 4], ["Drain", 4]], ""),
    ],
    ids=range(6),
)
def test_a_worksheet_about_the_cards_is_known_for_what_it_is(tmp_path, name, sheet, known_as):
    assert read(tmp_path, xlsx(*DECK, **{name: sheet})).worksheet(name).known_as == known_as
