import pdfplumber
import pytest

import printgen
from tests.support import BLACK, RED, WHITE, Built, run, write_game

GAME = """
game: demo
version: "1.2"
include: parts/more.yaml
data: {hand: 5}
colors: {paper: white}
layouts:
  face:
    - {type: fill, color: paper}
    - {type: text, text: "{{ name }} {{ data.hand }}", box: [5, 5, 50, 9], color: gray}
variants:
  night:
    title: By Night
    colors: {paper: black}
    components: {pack: {items: night.csv}, spare: none}
  big: {include: big.yaml, data: {hand: 7}}
  slip: {colors: {papre: red}}
  wrong: {colours: {paper: red}}
"""
MORE = """
components:
  pack: {size: [60, 80], front: face, items: day.csv}
  spare: {size: [60, 80], front: face, items: [{name: "Spare, red"}]}
"""


@pytest.fixture
def game(tmp_path):
    write_game(tmp_path / "parts", "", more_yaml=MORE, day_csv="name,qty\nSun,2\nLark,1\n")
    big = "components: {extra: {size: [60, 80], front: face, items: [{name: Giant}]}}"
    return write_game(tmp_path, GAME, night_csv="name\nOwl\n", big_yaml=big)


def build(game, *options, folder="demo"):
    result = run("build", game, "--out", game.parent / "out", *options)
    assert (result.exit_code, result.stderr) == (0, "")
    return Built(game.parent / "out" / folder)


def texts(built):
    return [built.lines(index)[0] for index in range(len(built.pieces))]


def test_a_variant_is_merged_over_the_game_and_its_includes_into_a_folder_of_its_own(game):
    day, night = build(game), build(game, "--variant", "night", folder="demo-night")
    assert (texts(day), day.color_at(30, 60)) == (["Sun 5", "Sun 5", "Lark 5", "Spare, red 5"], WHITE)
    assert (texts(night), night.color_at(30, 60), night.manifest["title"]) == (["Owl 5"], BLACK, "By Night")


def test_an_expansion_adds_its_own_files(game):
    assert sorted(texts(build(game, "--variant", "big", folder="demo-big")))[:2] == ["Giant 7", "Lark 7"]


def test_set_changes_one_value(game):
    settings = ["hand=6", "colors.paper=#f00", "components.spare.items=[{name: Joker}]", "layouts.face.2.size=12"]
    built = build(game, *(part for setting in settings for part in ("--set", setting)))
    assert (texts(built)[-1], built.color_at(30, 60), built.letters()[0]["points"]) == ("Joker 6", RED, 12)
    (loaded,) = printgen.load(game, variant="night", set={"data.hand": 3})
    assert (loaded.data["hand"], loaded.title) == ("3", "By Night")


@pytest.mark.parametrize(
    ("options", "status", "message"),
    [
        ("--variant nigt", 2, "--variant: there is no 'nigt'; did you mean 'night'?"),
        ("--variant ../up", 2, "can't name a file or folder"),
        ("--variant slip", 1, "components.yaml:16: error: variant 'slip': the game has no 'papre' in `colors`"),
        ("--variant wrong", 1, "components.yaml:17: error: variant 'wrong': it can't set 'colours'"),
        ("--set hand", 2, "expected KEY=VALUE"),
        ("--set data.hnd=1", 2, "data has no key 'hnd'; did you mean 'hand'?"),
        ("--set game=other", 2, "can't set 'game'"),
        ("--set layouts.face.3.size=1", 2, "is a list of 2"),
        ("--set components.pack.cont=2", 1, "unknown key 'cont'; did you mean 'count'?"),
        ("--set colors.paper=[", 2, "broken YAML"),
        ("--set data.hand={a,a}", 2, "--set: the key 'a' is defined twice"),
        ("--set colors.paper=mauve2", 1, "unknown colour 'mauve2'"),
        ("--only pack:Lrak", 2, "pack has no item 'Lrak'; did you mean 'Lark'?"),
        ("--only pack:Lark --changed", 2, "--only can't name them"),
    ],
)
def test_mistakes_are_named(game, options, status, message):
    result = run("build", game, "--out", game.parent / "out", *options.split())
    assert result.exit_code == status
    assert message in result.stderr


def test_the_version_prints_on_each_sheet_and_changes_no_piece(game):
    with pdfplumber.open(build(game).folder / "cards.pdf") as pdf:
        assert all("v1.2" in "".join(char["text"] for char in page.chars) for page in pdf.pages)
    game.write_text(game.read_text().replace('"1.2"', '"1.3"'))
    assert printgen.build(game, game.parent / "out", changed=True).files == ()


@pytest.mark.parametrize(
    ("only", "expected"),
    [
        ("pack:lark", ["Lark 5"]),
        ("pack:1", ["Sun 5", "Sun 5"]),
        ("Spare, red", ["Spare, red 5"]),
        ("Lark,spare", ["Lark 5", "Spare, red 5"]),
    ],
)
def test_only_can_name_single_items(game, only, expected):
    assert texts(build(game, "--only", only, folder="demo/reprint")) == expected


def test_an_export_follows_the_variant(game):
    assert run("export", "png", game, "--variant", "night", "--dpi", 20, "--out", game.parent / "out").exit_code == 0
    assert "Owl" in (game.parent / "out/demo-night/png/quantities.csv").read_text(encoding="utf-8-sig")
