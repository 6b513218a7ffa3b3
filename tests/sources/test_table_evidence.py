"""What a person sees at once in a bare table needs no question, and what they would doubt is asked about."""

import pytest
from PIL import Image

import printgen
from printgen.sources import SourceOptions
from printgen.sources.conversion import as_typed
from printgen.sources.table import read_table
from printgen.sources.table.colors import colors_for
from printgen.spec.loader import files_for
from tests.sources.test_table import build, words_on, write
from tests.sources.test_table_accounting import CARDS, counts, draw
from tests.spec.table_files import xlsx
from tests.support import GREEN, picture_bytes

ANIMALS = ["ant", "bee", "cat", "dog", "eel", "fox", "gnu", "hen"]


def rows(pattern):
    return "".join(pattern.format(name=name, n=number) + "\n" for number, name in enumerate(ANIMALS, 1))


def read(tmp_path, table):
    path = write(tmp_path, table, "cards.xlsx" if table[:2] == b"PK" else "cards.csv")
    return read_table(path, SourceOptions.read({}), files_for(path))


@pytest.mark.parametrize(
    ("table", "roles"),
    [
        ("cardName,cardCost,flavorText\n" + rows("{name},{n},It is a {name}."), "title cost flavor"),
        ("label,item-count\n" + rows("{name},2"), "title copies"),
        ("Name,Player Count\n" + rows("{name},{n}"), "title number"),
        ("Name,Rules,Art\n" + rows("{name},Run.,https://example.com/{name}.png"), "title rules none"),
        ("Name,Text,Effect\n" + rows('{name},Run away.,"{{""run"": {n}}}"'), "title rules none"),
        ("Icone,Texte\n" + rows("big-{name},Dessine un {name}."), "caption rules"),
        ("Question,Choice 1\n" + rows("Who is {n}?,{name}"), "rules detail"),
        ("Name,Color\n" + rows("{name},f5853{n}"), "title color"),
        ("Words,,Values,\nName,Rules,Cost,Anzahl\n" + rows("{name},Run.,{n},2"), "title rules cost copies"),
        ("French,English\n" + rows("le {name},the {name}"), "title back"),
        ("Name,Cost,,Kind,Sum\nA,1,,Bug,4\nB,1,,Bird,2\nC,2\nD,2\n", "title cost none none"),
        (rows("{name},{n}0,{n}00,3,{n}"), "title number number number number"),
        ("Name,Power,Text Width,title_color\n" + rows("{name},{n},0.9,#ffffff"), "title number none none"),
        ("".join(f"Plain,{n},{n % 5},{n % 7}00\n" for n in range(1, 20)), "title id number number"),
        ("Name,Exit\n" + rows("{name},>") + "imp,>x2\njay,>x2\n", "title detail"),
    ],
    ids=range(15),
)
def test_columns_get_their_roles_unasked(tmp_path, table, roles):
    reading = read(tmp_path, table)
    assert (reading.questions, [column.role for column in reading.worksheets[0].columns]) == ([], roles.split())


@pytest.mark.parametrize(
    ("table", "header_row"),
    [
        (rows("{name},Plain,Action"), 0),
        ("Spanish,\n" + rows("{name},{name}s"), 1),
        ("Mazo,Nombre del Perfil,Habilidad Especial\n" + rows("Perfil,{name},{n}") + "Mazo,Fin,0\n", 1),
    ],
    ids=range(3),
)
def test_a_card_is_not_taken_for_the_headings(tmp_path, table, header_row):
    reading = read(tmp_path, table)
    assert (reading.questions, reading.worksheets[0].header_row) == ([], header_row)


def test_a_first_row_like_all_the_others_is_asked_about(tmp_path):
    path = write(tmp_path, rows("{name},{name}s"))
    (problem,) = printgen.check(path)
    assert "--header-row 0" in problem.hint
    assert list(counts(path, header_row=0)) == ANIMALS


def test_the_answer_that_a_row_is_a_card_makes_no_card_of_the_title_above_it(tmp_path):
    path = write(tmp_path, "Animals of the farm,\n" + rows("{name},{name}s"))
    (problem,) = printgen.check(path)
    assert "--header-row 1 if it is a card" in problem.hint
    assert list(counts(path, header_row=1)) == ANIMALS


def test_a_second_table_that_starts_with_another_heading_stops(tmp_path):
    (problem,) = printgen.check(write(tmp_path, "Name,Cost,Rules\nAnt,1,Run.\nTitle,Type,Flavor\nSaw,Tool,Sharp.\n"))
    assert (problem.line, "another table" in problem.message) == (3, True)


@pytest.mark.parametrize("table", ["Wild,,\n{0}Tame,,\n{0}", "{0}# More,,\n{0}"])
def test_the_headings_of_sections_are_no_cards(tmp_path, table):
    path = write(tmp_path, "Name,Rules,Qty\n" + table.format(rows("{name},Run.,1")))
    (game,) = printgen.load(path)
    assert game.components["cards"].count == 2 * len(ANIMALS)


def test_headings_take_the_word_that_spans_them(tmp_path):
    data = xlsx([None, "Gives", None, "Needs"], ["Name", "Wood", "Ore", "Wood", "Ore"], ["Mill", 1, 2, 3, 4])
    headings = [column.heading for column in read(tmp_path, data).worksheets[0].columns]
    assert headings == ["Name", "Gives Wood", "Gives Ore", "Needs Wood", "Needs Ore"]


def test_old_versions_and_lists_for_looking_up_are_left_out(tmp_path):
    colors = ["Red", "Blue", "Green"]
    cards = [
        ["Name", "Color", "Rules"],
        *([name, color, "Run."] for name, color in zip(ANIMALS, colors * 3, strict=False)),
    ]
    others = {"Colors": [["Color", "Sign"], *([color, "Sun"] for color in colors)], "Old Cards": CARDS}
    reading = read(tmp_path, xlsx(*cards, **others))
    assert (reading.questions, [sheet.role for sheet in reading.worksheets]) == ([], ["cards", "none", "none"])


def test_a_quiz_keeps_its_history(tmp_path):
    quiz = {name: [["Question", "Answer"], [f"What is {name}?", "A subject"]] for name in ("Science", "History")}
    assert [sheet.role for sheet in read(tmp_path, xlsx(**quiz)).worksheets] == ["cards", "cards"]


def test_a_picture_is_found_though_its_path_starts_elsewhere(tmp_path):
    draw(tmp_path, (1200, 800), ant=GREEN)
    assert printgen.check(write(tmp_path, "Name,Rules,Art\nAnt,Run.,res://images/ant.eps\n")) == []


def test_pictures_above_the_table_need_the_root_that_is_advised(tmp_path):
    draw(tmp_path, (1200, 800), ant=GREEN)
    (tmp_path / "data").mkdir()
    path = write(tmp_path / "data", "Name,Rules,Art\nAnt,Run.,../ant.png\n")
    (problem,) = printgen.check(path)
    assert f"--root {as_typed(tmp_path)}" in problem.hint
    assert printgen.check(path, root=tmp_path) == []
    (tmp_path / "ant.png").unlink()
    assert "--root" not in printgen.check(path, root=tmp_path)[0].hint


def test_finished_fronts_that_were_shrunk_for_a_screen_are_still_cards(tmp_path):
    write(tmp_path, picture_bytes(Image.new("RGB", (150, 210), GREEN), dpi=(300, 300)), "ant.png")
    (game,) = printgen.load(write(tmp_path, "Front\nant.png\n"))
    assert game.components["cards"].size == (63.5, 88.9)


def test_two_headings_again_after_a_column_with_none_are_asked_about(tmp_path):
    (question,) = read(tmp_path, "Name,Cost,Text,,Cost,Text\n" + rows("{name},1,Run.,*,2,Fly.")).questions
    assert "another table" in question.message


@pytest.mark.parametrize(
    "cells",
    [
        ["ww>$**B+$**YT", "TT>**bb"],
        ["*W*", "*", "W**"],
        ["Pay [2]{R} now", "[x]{title}"],
        [r"fire\nature", r"ice\water"],
        ["Gain 2 <p> now", "Pay <b><s>2"],
        ["- 2 health", "- draw a card"],
        ["attack:sword:2", "a_b_ __c__"],
        ["Add 50%next turn", "None"],
    ],
    ids=range(8),
)
@pytest.mark.parametrize("heading", ["Rules", "Makes"])
def test_a_games_own_signs_print_as_typed(tmp_path, heading, cells):
    built = build(tmp_path, f"Name,Cost,{heading}\n" + "".join(f"Ant,1,{cell}\n" for cell in cells))
    for index, cell in enumerate(cells):
        assert cell.replace(" ", "") in words_on(built, index)


def test_emphasis_around_words_is_still_markup(tmp_path):
    built = build(tmp_path, "Name,Rules\nAnt,**Dig.** Kill all *Bee*s. **Then *run* off.**\nBee,Deal ATK*2.\n")
    assert "Dig.KillallBees.Thenrunoff." in words_on(built)
    assert "ATK*2" in words_on(built, 1)


def test_a_second_face_has_all_its_columns_on_the_back(tmp_path):
    built = build(tmp_path, "Front Name,Front Output,Back Name,Back Output\nMill,41,Works,52\n")
    assert "52" not in words_on(built)
    assert words_on(built, side="back") == "WorksBackOutput:52"


@pytest.mark.parametrize("residue", ["{}", "0", "-"])
def test_rows_with_only_what_formulas_make_of_nothing_are_no_cards(tmp_path, residue):
    table = "ID,Name,Cost,Rules\n1,Ant,2,Run.\n2,Bee,0,\n" + "".join(f"{n},,{residue},\n" for n in range(3, 9))
    assert counts(write(tmp_path, table)) == {"Ant": 1, "Bee": 1}


def test_a_zero_among_untitled_numbers_is_a_card(tmp_path):
    assert len(counts(write(tmp_path, "Name,Value\nSkip,20\n,0\n,1\n,2\n"))) == 4


def test_only_the_newest_version_is_advised(tmp_path):
    versions = {f"Cards v{number}": [["Name", "Rules"], [f"Ant {number}", "Run."]] for number in (1, 10, 2)}
    (question,) = read(tmp_path, xlsx(**versions)).questions
    assert question.hint.endswith(f"as in --sheet {as_typed('Cards v10')}")


def test_rates_and_blocks_of_sums_are_left_out_unasked(tmp_path):
    deck = [["Name", "Wood", "Ore", "Qty"], ["Mill", 1, 2, 3]]
    rates = [["Resource", "Worth"], ["Wood", 1.3], ["Ore", 2]]
    sums = [["Step", "Gain", None, "Way", "Gain"], *([n, n, None, "Draw", n] for n in (1, 2)), [3, 3], [4, 4]]
    reading = read(tmp_path, xlsx(*deck, Worth=rates, Ladders=sums))
    assert (reading.questions, [sheet.role for sheet in reading.worksheets]) == ([], ["cards", "none", "none"])


def test_a_type_gets_the_colour_that_it_names_or_is_known_by():
    plain = colors_for(["blue", "red", "green", "black", "white"])
    assert list(colors_for(["sapphire", "ruby", "emerald", "onyx", "diamond"]).values()) == list(plain.values())
    assert colors_for(["fire", "red team"])["red team"] == plain["red"]


def test_one_untitled_zero_is_asked_about(tmp_path):
    (question,) = read(tmp_path, "Name,Value\nSkip,20\nWild,50\n,0\n").questions
    assert "--unused-rows print" in question.hint


def test_a_sentence_above_a_table_with_no_headings_labels_nothing(tmp_path):
    note = "Each line has these parts: a name, a kind, and then for every beast: speed, luck\n\n"
    path = write(tmp_path, note + rows("{name},beast,{n}"))
    assert list(counts(path)) == ANIMALS
    assert "everybeast" not in words_on(build(tmp_path, path.read_text())).lower()
