"""The region's paper, the saved printer, and which of several settings wins."""

import json
import plistlib
import sys
import zipfile

import pytest

import printgen
from printgen.base import region
from printgen.pipeline.printer import printer_file
from tests.support import SETTINGS_FOLDERS, build_game, one_card, run, write_game

GAME = one_card("{type: text, text: Hi, box: [5, 5, 50, 9]}", keys="back: face, ")
A4, LETTER, LEGAL, A3 = [210, 297], [215.9, 279.4], [215.9, 355.6], [297, 420]


@pytest.fixture(autouse=True)
def own_settings(tmp_path, monkeypatch):
    for name in SETTINGS_FOLDERS:
        monkeypatch.setenv(name, str(tmp_path / "settings"))


def paper_of(built):
    return pytest.approx(built.manifest["print"]["paper"])


@pytest.mark.parametrize(
    ("locale", "paper"),
    [
        ("de_DE.UTF-8", "a4"),
        ("en_GB", "a4"),
        ("zh-Hant_TW", "a4"),
        ("en_US@rg=dezzzz", "a4"),
        ("es_MX.UTF-8", "letter"),
        ("fr_CA@euro", "letter"),
        ("C.UTF-8", "letter"),
        ("POSIX", "letter"),
    ],
)
def test_the_paper_of_a_locale(monkeypatch, locale, paper):
    monkeypatch.setenv("LC_PAPER", locale)
    assert region.usual_paper() == paper


def test_a_mac_goes_by_its_region_and_not_by_its_language(tmp_path, monkeypatch):
    preferences = tmp_path / "Library/Preferences/.GlobalPreferences.plist"
    preferences.parent.mkdir(parents=True)
    preferences.write_bytes(plistlib.dumps({"AppleLocale": "en_DE"}, fmt=plistlib.FMT_BINARY))
    monkeypatch.setattr(region.Path, "home", lambda: tmp_path)
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.delenv("LC_PAPER")
    monkeypatch.setenv("LANG", "en_US.UTF-8")
    assert region.usual_paper() == "a4"


def test_the_command_names_the_paper(tmp_path):
    result = run("build", write_game(tmp_path, GAME), "--out", tmp_path / "out", env={"LC_PAPER": "de_DE"})
    assert "cards.pdf       1       1  A4" in result.stdout


def test_which_setting_wins(tmp_path, monkeypatch):
    monkeypatch.setenv("LC_PAPER", "de_DE")
    assert paper_of(build_game(tmp_path, GAME)) == A4
    game = GAME + "print: {paper: legal}\n"
    assert paper_of(build_game(tmp_path, game)) == LEGAL
    run("printer", "--paper", "letter")
    assert paper_of(build_game(tmp_path, game)) == LETTER
    run("printer", "--paper", "a3")
    assert build_game(tmp_path, game, only="deck").result.files[0].paper == "Letter"
    monkeypatch.setenv("PRINTGEN_PAPER", "a4")
    assert build_game(tmp_path, game, only="deck").result.files[0].paper == "A4"
    assert paper_of(build_game(tmp_path, game, paper="a3")) == A3


def test_settings_add_up_until_they_are_forgotten(tmp_path):
    run("printer", "--backs", "short-edge", "--margin", "8")
    shown = run("printer", "--back-offset", "1,-0.5").stdout
    assert "1 mm right, -0.5 mm down" in shown
    saved = {"backs": "short-edge", "back_offset": [1, -0.5], "margin": 8}
    assert json.loads(printer_file().read_bytes()) == {"format": 1, **saved}
    assert saved.items() <= build_game(tmp_path, GAME).manifest["print"].items()
    run("printer", "--forget")
    assert build_game(tmp_path, GAME).manifest["print"]["backs"] == "long-edge"


@pytest.mark.parametrize("flags", [["--paper", "postcard"], ["--margin", "6in"]])
def test_a_wrong_setting_is_not_saved(flags):
    assert run("printer", *flags).exit_code == 2
    assert not printer_file().exists()


@pytest.mark.parametrize(
    ("text", "words"), [("{", "--forget"), ('{"format": 1, "paper": "big"}', "--forget"), ('{"format": 2}', "newer")]
)
def test_a_damaged_file_stops_a_build(tmp_path, text, words):
    printer_file().parent.mkdir(parents=True)
    printer_file().write_text(text)
    with pytest.raises(printgen.GameError, match=words):
        build_game(tmp_path, GAME)
    assert run("printer", "--forget").exit_code == 0


def test_a_release_never_uses_it(tmp_path):
    def released(out):
        run("release", write_game(tmp_path, GAME + "version: 1\n"), "--papers", "a4", "--out", tmp_path / out)
        with zipfile.ZipFile(tmp_path / out / "demo/demo-1.zip") as archive:
            return {entry.filename: entry.CRC for entry in archive.infolist()}

    before = released("first")
    run("printer", "--backs", "short-edge", "--margin", "12", "--back-offset", "2,2")
    assert released("second") == before


def test_a_margin_that_leaves_a_reprint_no_room_is_blamed_on_the_build_that_it_follows(tmp_path):
    build_game(tmp_path, GAME, paper="a3", margin=102)
    with pytest.raises(printgen.GameError, match="the earlier build: a margin of 102 mm"):
        build_game(tmp_path, GAME, paper="a4", only="deck")
