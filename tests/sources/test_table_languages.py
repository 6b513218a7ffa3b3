"""A bare table is read alike in any language, and as a program may have written it."""

import pytest

from printgen.sources.table.colors import colors_for
from printgen.sources.table.counting import meaning_of
from printgen.spec.literals import readable
from tests.sources.test_table import build, words_on, write
from tests.sources.test_table_accounting import counts
from tests.sources.test_table_evidence import ANIMALS, read, rows
from tests.spec.table_files import xlsx

HEADINGS = (
    "card_amount|NumCards|numcards|# in deck|no. of copies|Amount|Repeticiones|Nº de cartas|Cantidad|Cópias|"
    "Qtd. no baralho|Nb d'exemplaires|Quantite|Nombre|Kartenanzahl|Anzahl im Deck|Numero di copie|Aantal kaarten|"
    "Ilość w talii|Liczba kart|Кол-во карт|Количество в колоде|Antal kort|Počet kusů|"
    "卡牌数量|张数|デッキ枚数|카드 수량|Quanity|numberOfCopies|ncards|How many?|Q.tà"
)
COPIES = [2, 1, 3, 1, 2, 2, 4, 1]


def with_copies(heading, numbers=COPIES):
    return f"Name,{heading},Power\n" + "".join(f"{name},{n},5\n" for name, n in zip(ANIMALS, numbers, strict=True))


def roles(reading):
    return " ".join(column.role for column in reading.worksheets[0].columns)


@pytest.mark.parametrize("heading", HEADINGS.split("|"))
def test_copies_are_known_by_the_words_of_their_heading(tmp_path, heading):
    numbers = [2, 1, 1, 1, 2, 1, 4, 1]
    reading = read(tmp_path, with_copies(heading, numbers))
    assert (roles(reading), reading.questions) == ("title copies number", [])


@pytest.mark.parametrize(
    "heading", ["color_num", "Dice Count", "damage_amount", "Cantidad_Coste", "Anzahl Spieler", "Max Copies", "Deck"]
)
def test_what_is_counted_on_the_card_is_no_copies(heading):
    assert meaning_of(heading) == ""


@pytest.mark.parametrize(
    "table",
    [
        with_copies("Repetitions", [10, 20, 15, 10, 12, 30, 10, 20]),
        with_copies("Starter Copies"),
        with_copies("Cards"),
        with_copies("Token Count"),
        with_copies("Qty 4 players"),
        with_copies("Starting Deck"),
        with_copies("Anzahl", [2, 1, 3, 1, 2, 2, 100, 1]),
        "Name,Effect,Amount\n" + rows("{name},heal,2"),
    ],
    ids=range(8),
)
def test_what_may_be_copies_is_asked_about(tmp_path, table):
    (question,) = read(tmp_path, table).questions
    assert "number of copies" in question.message


def test_a_number_that_runs_through_each_suit_is_a_rank(tmp_path):
    table = "Nome,Letra,Numero\n" + "".join(f"{name},{'AB'[n // 4]},{n % 4 + 1}\n" for n, name in enumerate(ANIMALS))
    reading = read(tmp_path, table)
    assert (roles(reading), reading.questions) == ("title type number", [])


def test_words_over_numbers_are_headings_in_any_language(tmp_path):
    reading = read(tmp_path, "Eläin,Voima,Nopeus,1\n" + rows("{name},{n},3,0"))
    assert (reading.worksheets[0].header_row, reading.questions) == (1, [])


def test_old_rows_far_to_the_right_are_left_out(tmp_path):
    gap = "," * 12
    path = write(tmp_path, f"Nombre,Repeticiones{gap}yak,7,2\n" + rows("{name},2" + gap + "old {name},{n},3"))
    assert counts(path) == dict.fromkeys(ANIMALS, 2)
    assert roles(read(tmp_path, path.read_text())) == "title copies none none none"


def test_a_table_far_to_the_right_is_asked_about(tmp_path):
    gap = "," * 12
    (question,) = read(tmp_path, f"Name,Cost{gap}Lair,Depth\n" + rows("{name},2" + gap + "{name} hill,{n}")).questions
    assert "another table" in question.message


def test_lists_of_one_length_under_unknown_headings_are_asked_about(tmp_path):
    (question,) = read(tmp_path, "Tiere,Orte\n" + rows("wild {name},{name} hill")).questions
    assert "a deck of its own" in question.message


def test_a_worksheet_of_samples_and_their_mean_is_asked_about(tmp_path):
    summary = [["Mean", 4.5], ["Median", 4], ["Variance", 6]]
    body = [[name, n, (n - 4) / 7, None, *(summary[n] if n < 3 else ())] for n, name in enumerate(ANIMALS)]
    (question,) = read(tmp_path, xlsx(["Cards", "Sums", "SS", None, "Size", "All"], *body)).questions
    assert "something else" in question.message


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ('["Fast", "Red"]', "Fast, Red"),
        ("['Fast', \"Ant's\"]", "Fast, Ant's"),
        ('{"wood": 2, "ironOre": 1.50, "rare": true}', "wood 2, iron ore 1.50, rare yes"),
        ('[{"draw": 2, "to": ["you", "me"]}, {"heal": 1}]', "draw 2, to (you, me); heal 1"),
        ('["Run.", "Hide."]', "Run. Hide."),
        ("[]", ""),
        ("[Attack] 2", "[Attack] 2"),
        ("{R}{G}", "{R}{G}"),
        ("[1] or [2]", "[1] or [2]"),
        ('["\\ud800"]', '["\\ud800"]'),
        ("[" * 2000 + "]" * 2000, "[" * 2000 + "]" * 2000),
    ],
    ids=range(11),
)
def test_a_programs_list_is_set_as_text(cell, text):
    assert readable(cell) == text


def test_lists_and_amounts_print_without_their_brackets(tmp_path):
    table = 'Name,Rules,Tags,Needs\nAnt,Run.,"[\'Fast\', \'Red\']","{""wood"": 2}"\nBee,Fly.,[],{}\n'
    built = build(tmp_path, table)
    assert [words_on(built, index) for index in (0, 1)] == ["AntRun.Tags:Fast,RedNeeds:wood2", "BeeFly."]


@pytest.mark.parametrize(
    "names",
    [
        "kier karo pik trefl",
        "copas ouros espadas paus",
        "черви бубны пики трефы",
        "hjärter ruter spader klöver",
        "czerwona rouges negras schwarze",
        "красная 红色 чёрная 黒",
    ],
)
def test_suits_and_colours_are_known_in_other_languages(names):
    red, black = colors_for(["red", "black"]).values()
    assert list(colors_for(names.split()).values()) == [red, red, black, black]


def test_types_of_unknown_meaning_get_no_primary_colour():
    primary = colors_for(["red", "green", "blue", "yellow", "black"]).values()
    given = set(colors_for(["fa", "sol", "la", "ti", "do", "re"]).values())
    assert (len(given), given & set(primary)) == (6, set())


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ("Name,Effect Text,Effect Code\n" + rows("{name},Draw {n} cards.,me.draw({n});"), "title rules none"),
        ("Name,Effect Code\n" + rows("{name},me.draw({n});"), "title detail"),
        ("Name,isFlying,Legs\nAnt,0,1\nBee,1,0\n", "title tag number"),
        ("Name,Rare\nAnt,✓\nBee,✗\n", "title tag"),
        ("Name,Top,Foot\nAnt,#112233,#445566\nBee,,#665544\n", "title none color"),
        ("title_de,text_de,Cost\n" + rows("Ameise,Ziehe {n} Karten und lege eine davon ab.,1"), "title rules cost"),
    ],
    ids=range(6),
)
def test_what_a_program_reads_gets_its_role(tmp_path, table, expected):
    assert roles(read(tmp_path, table)) == expected
