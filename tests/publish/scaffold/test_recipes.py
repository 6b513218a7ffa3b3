import csv
import re

import pytest
from PIL import ImageStat

import printgen
from printgen.publish.scaffold import GAME_FILE, RECIPES
from printgen.publish.scaffold.templates import RECIPE_SUMMARIES
from tests.support import Built, near, run

SHEETS = {
    "trading-card": {"cards.pdf": 2},
    "spell-cards": {"cards.pdf": 1},
    "standard-pack": {"cards.pdf": 6, "box.pdf": 1},
    "hex-map": {"board.pdf": 1, "pieces.pdf": 1, "rules.pdf": 1},
    "whole-box": {"board.pdf": 2, "pieces.pdf": 1, "screens.pdf": 1, "stickers.pdf": 1, "box.pdf": 2},
}
# Where the paper makes a difference, or a file isn't for printing.
MORE_SHEETS = {
    ("whole-box", "letter"): {"pad.pdf": 2, "rules.pdf": 0, "rules-booklet.pdf": 1},
    ("whole-box", "a4"): {"pad.pdf": 1, "rules.pdf": 0, "rules-booklet.pdf": 1},
}
PANEL = (0xFB, 0xF3, 0xDF)


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    """Copies a recipe as a user would, and builds it strictly, once for each paper and ink."""
    known = {}

    def built(recipe, paper="letter", ink="color"):
        if (recipe, paper, ink) not in known:
            folder = tmp_path_factory.mktemp("recipe") / "mine"
            assert run("new", folder, "--from", recipe).exit_code == 0
            result = printgen.build(folder, folder / "out", strict=True, paper=paper, ink=ink)
            known[recipe, paper, ink] = Built(folder / "out/mine", result)
        return known[recipe, paper, ink]

    return built


def index_of(built, **values):
    return next(index for index, piece in enumerate(built.pieces) if values.items() <= piece["values"].items())


def test_every_recipe_is_offered():
    assert {folder.name for folder in RECIPES.iterdir()} == set(RECIPE_SUMMARIES) == set(SHEETS)


@pytest.mark.slow
@pytest.mark.parametrize("recipe", SHEETS)
@pytest.mark.parametrize(("paper", "ink"), [("letter", "color"), ("a4", "low")])
def test_a_recipe_builds_without_a_warning(build, recipe, paper, ink):
    files = build(recipe, paper, ink).result.files
    expected = {**SHEETS[recipe], **MORE_SHEETS.get((recipe, paper), {}), "guide.pdf": 1}
    assert {file.path.name: file.sheets for file in files} == expected


def test_the_whole_box_needs_no_arithmetic():
    text = "".join((RECIPES / "whole-box" / name).read_text(encoding="utf-8") for name in (GAME_FILE, "rules.md"))
    expressions = re.findall(r"{{.*?}}", text)
    assert len(expressions) > 30
    assert not re.search(r"[-+*/%]", "".join(expressions))


@pytest.mark.slow
def test_the_whole_box_releases_with_no_finding(tmp_path):
    assert run("new", tmp_path / "mine", "--from", "whole-box").exit_code == 0
    result = run("release", tmp_path / "mine", "--out", tmp_path / "out", "--strict", "--papers", "a4", "--inks", "low")
    assert (result.exit_code, result.stderr) == (0, "")


def test_a_trading_card_takes_under_30_lines_and_no_arithmetic():
    text = (RECIPES / "trading-card" / GAME_FILE).read_text(encoding="utf-8")
    layout = re.search(r"(?ms)^  card:\n.*?\n\n", text)[0].rstrip()
    assert len(layout.splitlines()) < 30
    assert max(map(len, layout.splitlines())) <= 120
    assert "type: use" not in layout
    assert not re.search(r"[-+*/%]", "".join(re.findall(r"{{.*?}}", layout)))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "words", "points", "art_height"),
    [("Cinder Fox", 5, (10, 10), (52, 58)), ("Kiln Phoenix", 70, (8.5, 9.75), (22, 26))],
)
def test_the_panel_fits_its_rules_and_the_art_takes_the_rest(build, name, words, points, art_height):
    built = build("trading-card")
    index = index_of(built, name=name)
    values = built.pieces[index]["values"]
    assert len(values["rules"].split()) == words

    face = built.face(index)
    is_panel = [near(face.getpixel((20, y)), PANEL, within=3) for y in range(face.height)]
    inside = 78 * 4
    top = max(y for y in range(inside) if not is_panel[y]) / 4
    bottom = is_panel.index(False, inside) / 4
    # Between the name's row and the type line.
    assert art_height[0] < top - 5.5 - 10 < art_height[1]
    assert bottom == pytest.approx(81.5, abs=0.5)

    rules = [letter for letter in built.letters(index) if top < letter["baseline"] < 78 and letter["text"] != " "]
    assert "".join(letter["text"] for letter in rules) == re.sub(r"\s|:ember:", "", values["rules"])
    assert all(points[0] <= letter["points"] <= points[1] for letter in rules)
    assert all(letter["x"] > 5.9 and letter["right"] < 57.6 for letter in rules)
    # No room is left over, above the words or below them.
    assert rules[0]["baseline"] - top < 5.5
    assert bottom - rules[-1]["baseline"] < 5.5
    assert "Swift" in "".join(letter["text"] for letter in rules if "Bold" in letter["font"])


@pytest.mark.slow
def test_the_long_spell_ends_on_its_back(build):
    built = build("spell-cards")
    index = index_of(built, name="The Long Winter")
    with (RECIPES / "spell-cards/spells.csv").open(encoding="utf-8") as file:
        text = next(row["Text"] for row in csv.DictReader(file) if row["Name"] == "The Long Winter")
    printed = " ".join(built.lines(index) + built.lines(index, "back"))
    assert set(re.findall(r"\w+", text)) - set(re.findall(r"\w+", printed)) == {"dice"}
    assert "Turn over" in built.lines(index)[-1]


@pytest.mark.slow
def test_each_card_of_the_pack_has_as_many_pips_as_its_rank(build):
    built = build("standard-pack")

    def ink(rank):
        face = built.face(index_of(built, suit="clubs", rank=str(rank)), per_mm=2)
        return 255 - ImageStat.Stat(face.crop((24, 18, 103, 160)).convert("L")).mean[0]

    one_pip = ink(2) / 2
    assert [round(ink(rank) / one_pip) for rank in range(3, 11)] == list(range(3, 11))


def test_a_trading_card_with_no_health_left_keeps_its_badges(build, tmp_path):
    folder = tmp_path / "mine"
    run("new", folder, "--from", "trading-card")
    (table,) = folder.glob("*.csv")
    table.write_bytes(table.read_bytes().replace(b"Beast,2,1,cinder-fox", b"Beast,2,0,cinder-fox"))
    changed = Built(folder / "out/mine", printgen.build(folder, folder / "out", paper="letter"))
    usual = build("trading-card")
    on_attack = [each.color_at(47, 83.5, index_of(each, name="Cinder Fox")) for each in (changed, usual)]
    assert near(*on_attack)
