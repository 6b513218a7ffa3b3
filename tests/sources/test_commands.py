"""Every command takes a source in place of a game file."""

from pathlib import Path

import pytest
from PIL import Image

import printgen
from printgen.cli.sources import mention_sources
from printgen.sources.options import SourceOptions
from tests.support import Built, one_card, picture_bytes, run, write_game

TABLE = "Name,Art,Qty\nFox,fox.png,2\n"


@pytest.fixture(autouse=True)
def in_a_folder_with_a_table(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("my deck.csv").write_text(TABLE)
    Path("art").mkdir()
    Path("art/fox.png").write_bytes(picture_bytes(Image.new("RGB", (900, 800), "orange")))


def test_new_writes_the_game_that_gives_the_same_sheets():
    built = run("build", "my deck.csv", "--size", "mini", "--out", "bare")
    assert (built.exit_code, built.stderr) == (0, "")
    assert 'printgen new my-deck --from "my deck.csv"' in built.stdout
    assert run("new", "own", "--from", "my deck.csv", "--size", "mini").exit_code == 0
    printgen.build("own", "again", strict=True, set=["version="])
    assert Path("again/my-deck/cards.pdf").read_bytes() == Path("bare/my-deck/cards.pdf").read_bytes()
    assert sorted(Built(Path("bare/my-deck")).pieces[0]["front"]["box"][2:]) == [44.45, 63.5]


def test_new_may_write_beside_the_source():
    assert run("new", ".", "--from", "my deck.csv").exit_code == 0
    assert (Path("my deck.csv").read_text(), printgen.check("components.yaml")) == (TABLE, [])


def test_an_export_takes_a_source_and_says_what_it_assumed():
    result = run("export", "png", "my deck.csv", "--size", "2x3in", "--dpi", "20")
    assert "picture   Art" in result.stdout
    assert {Image.open(path).size for path in Path("output/my-deck/png").glob("*.png")} == {(40, 60)}


def test_problems_point_at_the_row():
    Path("my deck.csv").write_text(TABLE + "Owl,fox.png,two\n")
    assert run("check", "my deck.csv").stderr.startswith("my deck.csv:3: error: 'two' in 'Qty'")
    Path("my deck.csv").write_text(TABLE)
    Path("art/fox.png").write_text("broken")
    (line,) = run("check", "my deck.csv").stderr.splitlines()
    assert line.startswith("my deck.csv:2: error: cards 'Fox': 'fox.png' is damaged")
    assert "element" not in line


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["my deck.csv", "--grid", "3x3"], "--grid is for a folder of pictures or a PDF, and this is a table"),
        (["my deck.csv", "--size", "pokr"], "did you mean 'poker'?"),
        (["my deck.csv", "--size", "2x2"], "--size: '2x2' isn't the size of a piece"),
        (["components.yaml", "--size", "mini"], "and this is a game file"),
        (["a.pdf", "--pages", "7-2"], "--pages: can't read the pages '7-2'"),
    ],
)
def test_an_option_that_does_not_fit_is_a_wrong_call(arguments, message):
    result = run("build", *arguments)
    assert (result.exit_code, message in result.stderr) == (2, True)


def test_options_are_read_as_people_type_them():
    options = SourceOptions.read({"grid": "4 X 2", "pages": "2-7, 9,11-", "art_bleed": "0.125in"})
    assert (options.grid, options.pages, options.art_bleed) == ((4, 2), ((2, 7), (9, 9), (11, None)), 3.175)


def test_a_game_file_may_end_in_txt(tmp_path):
    write_game(tmp_path, one_card("{type: fill, color: red}")).rename("game.txt")
    assert printgen.load("game.txt")[0].id == "demo"


def test_a_bare_build_mentions_the_files_that_are_there(capsys):
    Path("card.png").touch()
    mention_sources(Path())
    lines = capsys.readouterr().err.splitlines()
    assert "To print the pictures in this folder as cards: printgen build ." in lines
    assert 'To print the cards in my deck.csv: printgen build "my deck.csv"' in lines


def test_games_that_share_a_table_are_named_in_its_problems(tmp_path):
    game = one_card('{type: text, box: [4, 4, 40, 9], text: "{{ name }}"}', items="my deck.csv")
    small = game.replace("demo", "demo-mini").replace("40, 9", "2, 9")
    (problem,) = printgen.check(write_game(tmp_path, f"{game}---\n{small}"))
    assert (problem.file.name, problem.message.partition(":")[0]) == ("my deck.csv", "demo-mini")
