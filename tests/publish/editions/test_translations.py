import csv
import io
from pathlib import Path

import pdfplumber
import pytest

import printgen
from tests.support import RED, Built, run, write_game

GAME = """
game: demo
title: Tools
icons: {coin: coin.svg, tool: coin.svg}
styles: {harm: {bold: true}}
keywords: {Poison: harm}
layouts:
  face:
    - {type: rect, box: [5, 60, 10, 10], fill: red, when: "{{ type == 'tool' }}"}
    - {type: text, text: "{{ name | upper }}", box: [5, 5, 50, 7]}
    - {type: text, text: "Costs {{ cost }} :coin: :{{ type }}:", box: [5, 15, 50, 7]}
    - {type: text, text: "*{{ type }}*", box: [5, 25, 50, 7]}
    - {type: text, text: "{{ rules }}", box: [5, 35, 50, 7]}
    - {type: text, text: Cheap, box: [5, 45, 50, 7], when: "{{ ink == 'low' }}"}
components:
  deck: {size: [60, 80], front: face, items: cards.csv}
variants:
  more: {components: {deck: {items: [{name: Axe, type: tool, cost: 1, rules: ""}]}}}
"""
FILES = {
    "cards_csv": "name,type,cost,rules\nSaw,tool,2,+1 Poison :coin:\n",
    "coin_svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>',
}
COST = "Costs {{ cost }} :coin: :{{ type }}:"
GERMAN = {
    "Tools": "Werkzeuge",
    "keyword: Poison": "Gift, Gifte",
    "Saw": "Säge",
    COST: ":{{type}}: Kostet {{ cost }} :coin:",
    "tool": "Werkzeug",
    "'+1 Poison :coin:": "'+1 Gift :coin:",
    "Cheap": "Billig",
    "Axe": "Axt",
    "Deck": "Stapel",
}


def rows_of(game, delimiter=","):
    text = (game.parent / "lang/de.csv").read_text(encoding="utf-8-sig")
    return list(csv.reader(io.StringIO(text), delimiter=delimiter))


def translated(folder, texts=GERMAN, text=GAME, **files):
    game = write_game(folder, text, **FILES, **files)
    (folder / "lang").mkdir(exist_ok=True)
    with (folder / "lang/de.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("source", "translation"), *texts.items()])
    return game


def test_translate_lists_every_text_that_prints_with_where_it_is(tmp_path):
    game = write_game(tmp_path, GAME, **FILES)
    result = run("translate", "de", game)
    assert (result.exit_code, "9 texts, 9 to translate" in result.stdout) == (0, True)
    headings, *rows = rows_of(game)
    assert headings == ["source", "translation", "where"]
    places = {source: where for source, _, where in rows}
    assert places.keys() == GERMAN.keys()
    assert (places["Saw"], places[COST]) == ("cards.csv:2 name", "components.yaml:10")
    assert sorted(path.name for path in (tmp_path / "lang").iterdir()) == ["de.csv"]


def test_texts_print_translated_and_logic_sees_the_source(tmp_path):
    printgen.build(translated(tmp_path), tmp_path / "out", lang="DE", strict=True)
    built = Built(tmp_path / "out/demo-de")
    assert [line.strip() for line in built.lines()] == ["SÄGE", "Kostet 2", "Werkzeug", "+1 Gift"]
    assert built.color_at(10, 65) == RED
    fonts = {letter["text"]: letter["font"] for letter in built.letters()}
    assert (fonts["G"], fonts["W"]) == ("FiraSans-Bold", "FiraSans-Italic")
    assert not (tmp_path / "out/demo").exists()


@pytest.mark.parametrize("title", ["Our German", "Our German,\nchecked, twice"])
def test_an_update_keeps_translations_notes_and_the_separator_and_marks_what_has_gone(tmp_path, title):
    game = translated(tmp_path)
    table = f'"{title}";;\nNotes;Source;Translation\nask;Saw;Säge\n;Rope;Seil\n;Nail;\n;tool;=Werkzeug\n'
    (tmp_path / "lang/de.csv").write_text(table, encoding="utf-8")
    assert run("translate", "de", game).exit_code == 0
    rows = rows_of(game, ";")
    assert rows[:4] == [
        [title, "", ""],
        ["Notes", "Source", "Translation", "where"],
        ["ask", "Saw", "Säge", "cards.csv:2 name"],
        ["", "Rope", "Seil", "no longer used"],
    ]
    assert rows[4][:3] == ["", "tool", "'=Werkzeug"]
    assert run("translate", "de", game).exit_code == 0
    assert rows_of(game, ";") == rows


def test_a_translators_own_where_column_is_kept(tmp_path):
    game = translated(tmp_path)
    (tmp_path / "lang/de.csv").write_text("source,translation,Where\nSaw,Säge,keep it short\n", encoding="utf-8")
    for _ in range(2):
        assert run("translate", "de", game).exit_code == 0
        assert rows_of(game)[:2] == [
            ["source", "translation", "Where", "where used"],
            ["Saw", "Säge", "keep it short", "cards.csv:2 name"],
        ]


@pytest.mark.parametrize("link", [Path.symlink_to, Path.hardlink_to])
def test_a_linked_table_stays_linked(tmp_path, link):
    game = translated(tmp_path, {"Saw": "Säge"})
    table, shared = tmp_path / "lang/de.csv", tmp_path / "shared.csv"
    table.rename(shared)
    link(table, shared)
    assert run("translate", "de", game).exit_code == 0
    assert table.samefile(shared)
    assert "Cheap" in shared.read_text(encoding="utf-8")


def test_a_table_is_read_and_updated_in_its_own_encoding(tmp_path):
    game = write_game(tmp_path, GAME + "translations: {de: {file: de.csv, encoding: windows-1252}}\n", **FILES)
    (tmp_path / "de.csv").write_text("source;translation\nSaw;Säge\n", encoding="cp1252")
    assert "8 to translate" in run("translate", "de", game).stdout
    assert '"Saw";"Säge"' in (tmp_path / "de.csv").read_text(encoding="cp1252")


def test_a_game_that_cannot_be_read_leaves_the_table_alone(tmp_path):
    game = translated(tmp_path, text=GAME.replace("cards.csv", "lost.csv"))
    before = rows_of(game)
    assert run("translate", "de", game).exit_code == 1
    assert rows_of(game) == before


@pytest.mark.parametrize(
    ("changes", "severity", "place", "message"),
    [
        ({"Saw": ""}, "error", "de.csv:1", "1 text would print untranslated into de: 'Saw'"),
        ({"'+1 Poison :coin:": "Gift"}, "error", "de.csv:7", "has lost the icon :coin:"),
        ({COST: "Kostet :coin: :{{ type }}:"}, "error", "de.csv:5", "has lost the expression {{ cost }}"),
        ({COST: COST + " {{ name }}"}, "error", "de.csv:5", "reads 'name'"),
        ({COST: COST + " {{ 1 +"}, "error", "de.csv:5", "is broken"),
        ({"tool": "{{ name }}"}, "error", "de.csv:6", "would print as it stands"),
        ({"tool": "Werkzeug " * 9}, "error", "cards.csv:2", "doesn't fit its box"),
        ({" Saw": "Bandsäge"}, "error", "de.csv:11", "is translated twice"),
    ],
)
def test_mistakes_are_named_where_they_can_be_mended(tmp_path, changes, severity, place, message):
    game = translated(tmp_path, GERMAN | changes)
    assert printgen.check(game) == []
    (problem,) = printgen.check(game, lang="de")
    assert (problem.severity, f"{problem.file.name}:{problem.line}") == (severity, place)
    assert message in problem.message


@pytest.mark.parametrize(("lang", "message"), [("fr", "printgen translate fr"), ("../x", "isn't a language's code")])
def test_a_language_that_the_game_lacks_is_refused(tmp_path, lang, message):
    result = run("build", translated(tmp_path), "--lang", lang, "--out", tmp_path / "out")
    assert (result.exit_code, message in result.stderr) == (2, True)


def test_a_table_cannot_be_started_outside_the_games_folder(tmp_path):
    game = write_game(tmp_path / "game", GAME + "translations: {de: ../de.csv}\n", **FILES)
    assert "outside the game's folder" in run("translate", "de", game).stderr
    assert not (tmp_path / "de.csv").exists()


def test_the_rulebook_comes_from_its_own_file_with_the_games_values_translated(tmp_path):
    game = translated(tmp_path, text=GAME + "rules: rules.md\n", rules_md="# Rules\n")
    (problem,) = printgen.check(game, lang="de")
    assert (problem.severity, problem.hint.partition(";")[0]) == ("error", "write rules.de.md")
    rules = "# Regeln\n\nNimm die {{ components.deck.items[0].name }} :{{ components.deck.items[0].type }}:.\n"
    (tmp_path / "rules.de.md").write_text(rules, encoding="utf-8")
    printgen.build(game, tmp_path / "out", lang="de", strict=True)
    with pdfplumber.open(tmp_path / "out/demo-de/rules.pdf") as pdf:
        assert pdf.pages[0].extract_text().splitlines()[:2] == ["Regeln", "Nimm die Säge ."]


def test_the_starter_builds_in_a_second_language(tmp_path):
    run("new", tmp_path / "game")
    game = tmp_path / "game/components.yaml"
    run("translate", "fr", game)
    table = tmp_path / "game/lang/fr.csv"
    headings, *rows = csv.reader(io.StringIO(table.read_text(encoding="utf-8-sig")))
    french = {"Deer Track": "Piste du cerf", "Gain 1 :gem:.": "Gagnez 1 :gem:."}
    with table.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([headings, *((source, french.get(source, source), at) for source, _, at in rows)])
    printgen.build(game, tmp_path / "out", lang="fr", strict=True)
    lines = Built(tmp_path / "out/game-fr").lines()
    assert "Piste du cerf" in lines
    assert any(line.startswith("Gagnez 1") for line in lines)


def test_a_translation_is_hyphenated_by_its_own_language(tmp_path):
    text = GAME.replace("box: [5, 25, 50, 7]", "box: [5, 25, 10, 9], hyphenate: en-US")
    printgen.build(translated(tmp_path, GERMAN | {"tool": "Bäckerei"}, text), tmp_path / "out", lang="de")
    assert Built(tmp_path / "out/demo-de").lines()[2:4] == ["Bäcke-", "rei"]
