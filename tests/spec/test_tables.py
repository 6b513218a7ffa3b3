import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printgen.base import limits
from tests.spec.table_files import problem, read, values
from tests.support import build_game, one_card, problems_of

PLAIN = "name,rules_text\nCafé,Draw 2\nBolt,Deal 3\n"
ROWS = [{"name": "Café", "rules_text": "Draw 2"}, {"name": "Bolt", "rules_text": "Deal 3"}]
SAVED_AS = {
    "plain": PLAIN,
    "byte-order mark": "\ufeff" + PLAIN,
    "semicolons": PLAIN.replace(",", ";"),
    "tabs": PLAIN.replace(",", "\t"),
    "bars": PLAIN.replace(",", "|"),
    "Excel's directive": "sep=;\n" + PLAIN.replace(",", ";"),
    "Windows line ends": PLAIN.replace("\n", "\r\n"),
    "old Mac line ends": PLAIN.replace("\n", "\r"),
    "no last line end": PLAIN.rstrip(),
    "title": "My spells\n" + PLAIN,
    "padded title": "My spells,\n,\n" + PLAIN,
    "title with commas": "Spells, third draft, May\n" + PLAIN.replace(",", ";"),
    "title as wide as the table": "Saved,Monday\n" + PLAIN,
    "blank rows": "\n\n" + PLAIN.replace("\n", "\n,\n \n"),
    "trailing separators": PLAIN.replace("\n", ",\n"),
    "trailing separators under the headings": "name,rules_text\nCafé,Draw 2,\nBolt,Deal 3,\n",
    "empty first column": ",name,rules_text\n,Café,Draw 2\n,Bolt,Deal 3\n",
    "headings for people": PLAIN.replace("name,rules_text", " NAME , Rules  Text:"),
    "padded cells": PLAIN.replace(",", " ,\u00a0 "),
    "padded quotes": 'name,rules_text\n "Café" , "Draw 2" \nBolt,Deal 3\n',
    "decomposed accents": PLAIN.replace("é", "e\u0301"),
    "repeated headings": PLAIN.replace("Bolt", "name,rules_text\nBolt"),
    "code fence": f"```csv\n{PLAIN}```\n",
    "a million empty rows": PLAIN + ",\n" * 1_048_000,
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_reads_tables_as_people_save_them(tmp_path, form):
    assert values(tmp_path, SAVED_AS[form]) == ROWS


@pytest.mark.parametrize("form", ["plain", "semicolons", "tabs", "title", "padded title", "blank rows"])
def test_finds_the_headings_when_no_layout_reads_them(tmp_path, form):
    assert values(tmp_path, SAVED_AS[form], text="Hello") == ROWS


def test_a_cell_that_looks_like_a_heading_stays_a_cell(tmp_path):
    assert values(tmp_path, "name\nName\nx;y\nz;w\n") == [{"name": "Name"}, {"name": "x;y"}, {"name": "z;w"}]


def test_header_row_and_separator_can_be_stated(tmp_path):
    assert values(tmp_path, "name,x\nname,y\na,b\n", keys="header_row: 2") == [{"name": "a", "y": "b"}]
    assert values(tmp_path, "name\nyes, no\n", keys="separator: semicolon") == [{"name": "yes, no"}]
    assert "row 9 of the table is blank" in problem(tmp_path, PLAIN, keys="header_row: 9")


@pytest.mark.parametrize("keys", ["", ", headings: [name, cost]"])
@pytest.mark.parametrize("headings", ["Name,Cost", "Karte,Preis"])
@pytest.mark.parametrize(("above", "stated"), [("", 2), ("", 3), ("Draft\n", 3), ("Draft\n", 4), ("\n", 3), ("\n", 4)])
def test_under_a_title_of_two_lines_header_row_counts_rows_or_lines(tmp_path, above, stated, headings, keys):
    table = f'"My\nspells"\n{above}{headings}\nOak,1\nElm,2\n'
    rows = values(tmp_path, table, text="Hello", keys=f"header_row: {stated}{keys}")
    assert [list(row.values()) for row in rows] == [["Oak", "1"], ["Elm", "2"]]


@pytest.mark.parametrize(("above", "stated"), [("sep=;\n", 2), ('"My\nspells"\n', 3)])
def test_a_header_row_that_counts_lines_loses_no_item(tmp_path, above, stated):
    rows = values(tmp_path, f"{above}Word\nOak\nElm\n", keys=f"header_row: {stated}, headings: [name]")
    assert rows == [{"name": "Oak"}, {"name": "Elm"}]


def test_headings_keep_every_script(tmp_path):
    (row,) = values(tmp_path, "Name,Cost ($),Owner's Note,#,Größe,नाम,名前\n1,2,3,4,5,6,7\n")
    assert list(row) == ["name", "cost", "owners_note", "#", "größe", "नाम", "名前"]


def test_values_stay_as_typed(tmp_path):
    cells = ["007", "2.50", "NO", "1:30", "=1+1", "{{ x }}", "#ff0000", "#1!", '6" nail']
    assert [row["name"] for row in values(tmp_path, "\n".join(["name", *cells]))] == cells


def test_speech_in_an_unquoted_file_keeps_its_quotes(tmp_path):
    rows = values(tmp_path, 'name\ttext\nPirate\t"Ahoy," he said\n', "tsv")
    assert rows == [{"name": "Pirate", "text": '"Ahoy," he said'}]


def test_a_row_has_the_number_that_a_spreadsheet_shows(tmp_path):
    items, _ = read(tmp_path, 'Title\r\nname,text\r\n\r\nA,"one\r\ntwo"\r\nB\r\n')
    assert [(item.location.line, item.values["text"]) for item in items] == [(4, "one\ntwo"), (5, "")]
    assert items[0].location.file == tmp_path / "cards.csv"


@pytest.mark.parametrize("heading", ["count", "Qty", "QUANTITY", "copies"])
def test_a_count_column_sets_copies(tmp_path, heading):
    items, problems = read(tmp_path, f'name,{heading}\nA,3.0\nB,\nC,0\nD, 2 \nE,"4,0"\n')
    assert [(item.name, item.count) for item in items] == [("A", 3), ("B", 1), ("D", 2), ("E", 4)]
    assert (heading.lower() in items[0].values) == (heading != "count")
    assert problems == []


@pytest.mark.parametrize("count", ["2.5", "-1", "two", "2x", "1.000", "1e3", "#REF!"])
def test_a_wrong_count_names_its_row_and_column(tmp_path, count):
    message = problem(tmp_path, f"name,qty\nA,1\nB,{count}\n")
    assert message.startswith("cards.csv:3: error: row 3, column 'qty'")
    assert count in message


def test_two_count_columns_need_a_choice(tmp_path):
    table = "name,qty,copies\nA,2,3\n"
    assert "count_column: qty" in problem(tmp_path, table)
    assert read(tmp_path, table, keys="count_column: Copies")[0][0].count == 3
    assert read(tmp_path, table, keys="count_column: none")[0][0].count == 1
    assert "did you mean 'copies'?" in problem(tmp_path, table, keys="count_column: copys")


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        (
            "cost,Name,name \n1,A,B\n",
            ":1: error: deck: row 1: the heading 'name' stands twice, in columns B and C",
        ),
        ("name,text\nA,x\nB,Draw, then discard\n", ":3: error: row 3 has more cells than there are headings"),
        ("name\nHello, world\n", ":2: error: row 2 has more cells"),
        ("name,text,note\nA,x,\nB,Draw, then discard,\nC,y,\n", ":3: error: row 3 has more separators"),
        ("name,,text\nA,x,y\n", ":2: warning: column B has no heading, so 'x' is left out"),
        ('name,text\nA,"open\nB,x\n', ":2: error: deck: row 2 has a quote that isn't closed"),
        ('name,text\nA,"open\nB,"x"\n', ":2: error: deck: row 2 has a quote that isn't closed"),
        ("name,qty\nA,1\nB,2\nC,3\nTotal,7\n", ":5: error: row 5 may be a total or an item"),
        ("name,cost\nA,1\nB,2\nTotal War,3\n", ":4: error: row 4 may be a total or an item"),
        ("name\nA\0\n", ":2: error: deck: 'cards.csv' has a NUL byte"),
    ],
)
def test_what_could_print_wrong_is_reported_at_its_row(tmp_path, table, expected):
    assert problem(tmp_path, table).startswith("cards.csv" + expected)


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ("", "is empty"),
        ("name,cost\n", "has no rows under its headings"),
        ("name\n" + "a\n" * (limits.PIECES + 1), "limit of 50,000 rows"),
        ("name\n" + "," * limits.TABLE_CELLS + "a\n", "limit of 1,000,000 cells"),
        (",".join(f"c{n}" for n in range(1001)) + "\na\n", "limit of 1,000 columns"),
        ("name\n" + "a" * 200_000, "limit of 131,072 characters"),
        ("name\na" + "\u0301\u0323" * 100, "100 accents"),
    ],
    ids=range(7),
)
def test_empty_and_huge_tables_are_refused(tmp_path, table, expected):
    assert expected in problem(tmp_path, table)


@pytest.mark.parametrize(
    ("encoding", "line", "named"),
    [("cp1252", 2, "windows-1252"), ("utf-16", 1, "utf-16"), ("utf-16-le", 2, "utf-16")],
)
def test_other_encodings_must_be_named(tmp_path, encoding, line, named):
    message = problem(tmp_path, PLAIN.encode(encoding))
    assert message.startswith(f"cards.csv:{line}: error")
    assert f"encoding: {named}" in message
    assert values(tmp_path, PLAIN.encode(encoding), keys=f"encoding: {named}") == ROWS


def test_an_encoding_that_is_wrong_is_refused(tmp_path):
    assert "would be garbled" in problem(tmp_path, PLAIN, keys="encoding: windows-1252")
    for name in ("klingon", "rot13", "punycode"):
        assert "unknown encoding" in problem(tmp_path, PLAIN, keys=f"encoding: {name}")


@pytest.mark.parametrize("suffix", ["xls", "numbers", "json"])
def test_other_formats_say_what_to_save_as(tmp_path, suffix):
    assert "save it as CSV, xlsx or ods" in problem(tmp_path, PLAIN, suffix)


TYPES = "name,Card Type,cost,qty\nA,Spell,1,1\nB,item,2.0,1\nC,spell,10,1\nD,trap,,1\nNote,,,see above\n"


@pytest.mark.parametrize(
    ("where", "names"),
    [
        ("{Card Type: spell}", "AC"),
        ("{card_type: [item, trap]}", "BD"),
        ("{card_type: spell, cost: 10}", "C"),
        ("{cost: 2}", "B"),
        ('"{{ cost > 1 }}"', "BC"),
        ("\"{{ card_type and item['cost'] != 1 }}\"", "BCD"),
    ],
)
def test_where_keeps_some_rows(tmp_path, where, names):
    assert "".join(row["name"] for row in values(tmp_path, TYPES, keys=f"where: {where}")) == names


@pytest.mark.parametrize(
    ("where", "expected"),
    [
        ("{card_typ: spell}", "did you mean 'card_type'?"),
        ("{card_type: spel}", "error: deck: `where`: no row has 'spel'"),
        ("{card_type: [item, trapp]}", "error: `where`: no row has 'trapp'"),
        ("{card_type: [item, dungeon]}", "warning: `where`: no row has 'dungeon'"),
        ('"{{ cots > 1 }}"', "did you mean 'cost'?"),
        ('"{{ cost > 99 }}"', "keeps none of the rows"),
        ('"{{ name * 2 }}"', "cards.csv:2: error: deck: can't compute with 'A'"),
        ("cost > 1", "or one condition"),
        ('"{{ cost }} > 1"', "or one condition"),
    ],
)
def test_a_wrong_where_is_reported(tmp_path, where, expected):
    assert expected in problem(tmp_path, TYPES, keys=f"where: {where}")


@pytest.mark.parametrize("error", ["#REF!", "#DIV/0!", "#N/A", "#NAME?", "Err:502", "#BEZUG!", "#¡VALOR!"])
def test_an_error_value_is_an_error_only_when_printed(tmp_path, error):
    files = {"cards_csv": f"name,cost\nA,1\nB,{error}\n"}
    game = one_card('{type: text, box: [5, 5, 50, 20], text: "{{ name }}"}', items="cards.csv")
    assert build_game(tmp_path, game, files).lines(1) == ["B"]
    (found,) = problems_of(tmp_path, game.replace("{{ name }}", "{{ cost }}"), files)
    assert (found.severity, found.file.name, found.line) == ("error", "cards.csv", 3)
    assert f"row 3, column 'cost' holds the error {error}" in found.message


CELLS = st.text('ab ,;\t|"\n', max_size=6).map(str.strip)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.tuples(CELLS, CELLS).filter(any), min_size=1, max_size=5), st.sampled_from(",;\t"))
def test_whatever_a_csv_writer_saves_comes_back(tmp_path_factory, rows, separator):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([("name", "text"), *rows])
    found = values(tmp_path_factory.mktemp("table"), text.getvalue(), text="{{ name }}{{ text }}")
    assert [tuple(row.values()) for row in found] == rows
