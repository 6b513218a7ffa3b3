"""The zip, opened as a family would."""

import io
import re
import zipfile

import pdfplumber
import pytest
from PIL import Image

from printgen import GameError
from printgen.base.bundle import FONTS
from printgen.publish.jobs import JOBS
from printgen.publish.release import kits, release
from tests.support import POINTS, RED, picture_bytes, run, write_game

GAME = """\
game: demo
title: Demo
version: "1.0"
layouts:
  plain:
    - {type: fill, color: red}
    - {type: text, text: Spark, box: [5, 5, 30, 8]}
components:
  deck: {size: poker, front: plain, back: plain, count: 5}
  coins: {kind: counter, size: [45, 20], front: plain}
"""
WHOLE = (
    GAME
    + """\
  seals: {size: 20, front: seal, file: karten}
rules: rules.md
credits: Art by Ann
referee: {tab: slam-unit}
print: {paper: a3, backs: separate, marks: silhouette, back_offset: [2, 0]}
translations: {de: de.csv, fr: fr.csv}
"""
).replace("layouts:\n", "layouts:\n  seal: [{type: image, src: 'icon:fire'}]\n")
FILES = {
    "rules_md": "# Rules\n",
    "rules.de_md": "# Regeln\n",
    "de_csv": "source,translation\nSpark,Funke\nDemo,Probe\nDeck,Stapel\nCoins,Münzen\nSeals,Siegel\nArt by Ann,Ann\n",
    "fr_csv": "source,translation\nSpark,\n",
}
ONE_KIT = {"papers": "a4", "inks": "color"}


def unzipped(result):
    with zipfile.ZipFile(result.archives[0].path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def released(folder, text=GAME, files=None, progress=lambda *step: None, **options):
    path = write_game(folder, text, **(files or {}))
    return release(*JOBS["release"].read([path], {"out": folder / "out", **options}), progress)


def text_of(data):
    with pdfplumber.open(io.BytesIO(data)) as pdf:
        return " ".join(word["text"] for page in pdf.pages for word in page.extract_words(use_text_flow=True))


def in_folder(files, folder):
    return sorted(name.removeprefix(f"{folder}/") for name in files if name.startswith(f"{folder}/"))


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    return released(tmp_path_factory.mktemp("whole"), WHOLE, FILES, strict=True)


@pytest.mark.slow
def test_each_language_paper_and_ink_has_a_folder_and_no_file_stands_twice(whole):
    files = unzipped(whole)
    assert whole.archives[0].path.parts[-2:] == ("demo", "demo-1.0.zip")
    assert [name for name in files if "/" not in name] == [
        "START HERE - English.pdf",
        "ZUERST LESEN - Deutsch.pdf",
        "cover.png",
        "referee.html",
    ]
    assert {name.rpartition("/")[0] for name in files if name.count("/") == 2} == {
        *(f"English/{paper} {ink}" for paper in ("Letter", "A4") for ink in ("colour", "low ink")),
        *(f"Deutsch/{paper} {ink}" for paper in ("Letter", "A4") for ink in ("Farbe", "tintensparend")),
    }
    assert in_folder(files, "Deutsch/A4 Farbe") == [
        "Bastelanleitung (beidseitig).pdf",
        "Bastelanleitung (zum Falten).pdf",
        "Karten (beidseitig).pdf",
        "Karten (zum Falten).pdf",
        "Karten 2.pdf",
        "Spielregeln.pdf",
        "Spielteile.pdf",
    ]
    assert len(set(files.values())) == len(files)
    assert whole.notes == ["Demo: 'fr' is left out, as none of its texts is translated."]
    assert Image.open(io.BytesIO(files["cover.png"])).convert("RGB").getpixel((630, 750)) == RED


@pytest.mark.slow
def test_the_first_page_and_the_guides_name_the_files_that_are_there(whole):
    files = unzipped(whole)
    start = text_of(files["ZUERST LESEN - Deutsch.pdf"])
    names = [*in_folder(files, "Deutsch/A4 Farbe"), "Deutsch › Letter tintensparend", "referee.html", "Licences"]
    assert [name for name in names if name not in start] == []
    guide = text_of(files["English/A4 colour/Guide (fold).pdf"])
    assert re.findall(r"\w+(?: \([\w-]+\))?\.pdf", guide) == [
        "Cards (fold).pdf",
        "Pieces.pdf",
        "Karten.pdf",
        "Rules.pdf",
    ]
    assert "referee.html is in the main folder" in guide


@pytest.mark.slow
def test_sheets_are_on_their_folders_paper_and_not_set_up_for_the_designers_printer(whole):
    cards = unzipped(whole)["Deutsch/A4 Farbe/Karten (beidseitig).pdf"]
    assert "v1.0 · Probe · Karten (beidseitig).pdf · Bogen 1 von 1, Rückseite" in text_of(cards)
    with pdfplumber.open(io.BytesIO(cards)) as pdf:
        front, back = ([char["x0"] / POINTS for char in page.chars if char["text"] == "F"] for page in pdf.pages)
        assert pdf.pages[0].width / POINTS == pytest.approx(210, abs=0.01)
    # Three cards across the middle of the sheet lie in the same places on both sides.
    assert {round(x, 2) for x in front} == {round(x, 2) for x in back}


@pytest.mark.slow
def test_licences_are_those_of_what_is_printed_and_of_the_referee(whole):
    files = unzipped(whole)
    owners = [name.removesuffix(" licence.txt") for name in in_folder(files, "Licences") if name != "Credits.txt"]
    assert owners == ["Bungee", "Fira Sans", "Noto Emoji", "SCOWL", "Zilla Slab", "printgen"]
    assert files["Licences/Fira Sans licence.txt"] == (FONTS / "fira-sans/OFL.txt").read_bytes()
    assert "Art by Ann" in files["Licences/Credits.txt"].decode()


@pytest.mark.slow
def test_the_same_game_gives_the_same_bytes_from_one_drawing_for_each_ink(tmp_path, monkeypatch):
    first = released(tmp_path / "a").archives[0].path
    inks, steps, draw = [], [], kits.draw_pieces
    monkeypatch.setattr(kits, "draw_pieces", lambda *given: inks.append(given[3]) or draw(*given))
    monkeypatch.setenv("PRINTGEN_BACK_OFFSET", "3,3")
    second = released(tmp_path / "b", progress=lambda done, total: steps.append(done / total)).archives[0].path
    assert first.read_bytes() == second.read_bytes()
    assert inks == ["color", "low"]
    assert steps == sorted(steps) and steps[-1] == 1
    assert [path for path in (tmp_path / "b/out").glob("[!.]*/**/*") if path.is_file()] == [second]


def test_a_game_with_no_backs_and_no_colour_has_one_set_of_files(tmp_path):
    plain = GAME.replace("back: plain, ", "").replace("    - {type: fill, color: red}\n", "")
    files = unzipped(released(tmp_path, plain, papers="a4"))
    assert [name for name in files if name.endswith(".pdf")] == [
        "START HERE.pdf",
        *(f"A4 colour/{name}.pdf" for name in ("Guide", "Cards", "Pieces")),
    ]
    assert "Fold" not in text_of(files["START HERE.pdf"])


def test_a_piece_too_large_to_fold_comes_two_sided_with_a_warning(tmp_path):
    result = released(tmp_path, GAME + "  mat: {size: 180, front: plain, back: plain, file: mat}\n", **ONE_KIT)
    (problem,) = result.problems
    assert (problem.line, "mat.pdf two-sided only" in problem.hint) == (11, True)
    assert "Mat.pdf Card stock, 200 to 300 g/m² 1 Two-sided" in text_of(unzipped(result)["A4 colour/Guide (fold).pdf"])


@pytest.mark.parametrize(
    ("addition", "message", "hint"),
    [
        ("  mat: {size: [100, 280], front: plain}\n", "on Letter: mat: the piece is 100 x 280 mm", "--papers A4"),
        ("translations: {de: long.csv}\n", "in de: deck", "--languages en"),
    ],
)
def test_what_cannot_be_built_is_named_with_a_way_round_and_nothing_is_written(tmp_path, addition, message, hint):
    with pytest.raises(GameError) as raised:
        released(tmp_path, GAME + addition, {"long_csv": f"source,translation\nSpark,{'Funke ' * 20}\n"})
    errors = [problem for problem in raised.value.problems if problem.severity == "error"]
    assert errors[0].message.startswith(message)
    assert errors[-1].hint.endswith(hint)
    assert not (tmp_path / "out").exists()


def test_a_font_of_ones_own_needs_its_own_licence(tmp_path):
    text = GAME.replace("text: Spark", "text: Spark, font: own") + "fonts: {own: own.ttf, spare: spare.ttf}\n"
    files = {
        "own_ttf": (FONTS / "bangers/Bangers-Regular.ttf").read_bytes(),
        "spare_ttf": (FONTS / "bungee/Bungee-Regular.ttf").read_bytes(),
        "LICENSE_txt": "The game's own licence",
    }
    (problem,) = released(tmp_path, text, files, **ONE_KIT).problems
    assert (problem.line, problem.hint.rpartition(" as ")[2]) == (11, "Bangers LICENSE.txt")
    result = released(tmp_path, text, files | {"Bangers LICENSE_txt": "Share it"}, strict=True, **ONE_KIT)
    assert unzipped(result)["Licences/Bangers licence.txt"] == b"Share it"


def test_the_command_takes_a_source_and_asks_for_a_version(tmp_path):
    (tmp_path / "art").mkdir()
    (tmp_path / "art/a.png").write_bytes(picture_bytes(Image.new("RGB", (500, 700), "red")))
    call = ["release", tmp_path / "art", "--out", tmp_path, "--size", "mini", "--papers", "a4", "--inks", "Colour"]
    refusal = run(*call)
    assert (refusal.exit_code, "--set version=1.0" in refusal.stderr) == (1, True)
    assert "art-2-rc-1.zip" in run(*call, "--set", "version=2: rc/1?").stdout
    assert (tmp_path / "art/art-2-rc-1.zip").is_file()


def test_a_variant_has_a_zip_of_its_own(tmp_path):
    result = released(tmp_path, GAME + "variants: {bare: {components: {deck: none}}}\n", variant="bare", **ONE_KIT)
    assert result.archives[0].path == tmp_path / "out/demo-bare/demo-bare-1.0.zip"
    assert in_folder(unzipped(result), "A4 colour") == ["Guide.pdf", "Pieces.pdf"]


@pytest.mark.parametrize(("flag", "value"), [("--papers", "a4,big"), ("--inks", "gray"), ("--languages", "fr")])
def test_a_wrong_choice_is_a_wrong_call(tmp_path, flag, value):
    result = run("release", write_game(tmp_path, GAME), flag, value)
    assert (result.exit_code, result.stderr.startswith(f"printgen: error: {flag}: ")) == (2, True)
