"""The guide, read by someone who was sent the game's folder and nothing else."""

import json
from collections import Counter

import pdfplumber
import pytest
import segno

from tests.support import POINTS, build_game, problems_of, render

GAME = """\
game: demo
title: "*Demo* {game}"
credits: ["Art: **Ann**"]
layouts: {plain: [{type: fill, color: red}]}
components:
  spell_cards: {size: poker, front: plain, back: plain}
  gold-coins: {kind: counter, size: 20, shape: circle, front: plain}
  cardBox: {kind: box, holds: spell_cards, front: plain}
"""
REFEREE = "referee: {tab: slam-unit}\n"
URL = "https://example.org/demo/referee.html#demo"


def guide_text(built):
    with pdfplumber.open(built.folder / "guide.pdf") as pdf:
        return " ".join(word["text"] for word in pdf.pages[0].extract_words(use_text_flow=True))


def test_the_guide_lists_tools_steps_readable_names_and_credits(tmp_path):
    text = guide_text(build_game(tmp_path, GAME))
    expected = ["Making *Demo* {game}", "A glue stick", "odd pages", "1 × Spell cards", "1 × Gold coins", "Card box"]
    assert [words for words in [*expected, "their outlines", "Credits Art: **Ann**"] if words not in text] == []
    assert [words for words in ("Sticky tape", "referee", "gold-coins") if words in text] == []


def test_the_guide_says_how_much_ink_each_file_takes(tmp_path):
    text = guide_text(build_game(tmp_path, GAME.replace("back: plain}", "back: plain, count: 9}")))
    # Red is two inks of three, and nine cards with their bleed cover nine tenths of the page.
    assert "cards.pdf Card stock, 200 to 300 g/m² 1 Two-sided, flip on long edge 60%" in text


@pytest.mark.parametrize("marks", ["none", "silhouette"])
def test_without_marks_the_guide_does_not_speak_of_outlines(tmp_path, marks):
    text = guide_text(build_game(tmp_path, GAME, marks=marks, backs="none"))
    assert "outline" not in text.lower()
    assert "by hand" not in text


def test_the_folder_has_the_referee_for_as_long_as_the_game_does(tmp_path):
    built = build_game(tmp_path, GAME + REFEREE)
    copy = built.folder / "referee.html"
    assert copy.read_bytes() == built.result.referee.read_bytes()
    assert "referee.html is in this folder" in guide_text(built)
    build_game(tmp_path, GAME + REFEREE, only="gold-coins")
    assert copy.exists() and not (built.folder / "reprint" / "referee.html").exists()
    build_game(tmp_path, GAME)
    assert not copy.exists()


def test_a_page_that_the_user_put_beside_a_release_1_manifest_is_kept(tmp_path):
    built = build_game(tmp_path, GAME)
    manifest = {"format": 1, "game": "demo", "referee": True, "files": [], "pieces": []}
    (built.folder / "manifest.json").write_text(json.dumps(manifest))
    (built.folder / "referee.html").write_text("mine")
    build_game(tmp_path, GAME)
    assert (built.folder / "referee.html").read_text() == "mine"


def test_a_hosted_copy_is_printed_as_a_qr_code_and_in_words(tmp_path):
    built = build_game(tmp_path, GAME + f"referee: {{tab: slam-unit, url: '{URL}'}}\n", ink="low")
    assert URL in guide_text(built)
    expected = [list(row) for row in segno.make_qr(URL, error="m").matrix]
    with pdfplumber.open(built.folder / "guide.pdf") as pdf:
        rects = pdf.pages[0].rects
    # Dark modules that are neighbours in a row make one bar.
    height, _ = Counter(round(rect["height"], 2) for rect in rects).most_common(1)[0]
    bars = [rect for rect in rects if rect["height"] == pytest.approx(height, abs=0.02)]
    left, top = (min(rect[edge] for rect in bars) / POINTS for edge in ("x0", "top"))
    side = height / POINTS
    page = render(built.folder / "guide.pdf", per_mm=6).convert("L")

    def is_dark(column, row):
        return page.getpixel((6 * (left + (column + 0.5) * side), 6 * (top + (row + 0.5) * side))) < 60

    places = range(len(expected))
    assert [[is_dark(column, row) for column in places] for row in places] == expected


@pytest.mark.parametrize("url", ["example.org", "https://a b", "javascript:go()", "[a]", "https://a.org/" + "x" * 200])
def test_a_bad_address_is_an_error_at_its_line(tmp_path, url):
    (problem,) = problems_of(tmp_path, GAME + f"referee:\n  tab: slam-unit\n  url: {url}\n")
    assert (problem.line, "whole web address" in str(problem)) == (11, True)


def test_an_optional_component_is_marked_and_its_sheets_arent_needed(tmp_path):
    spare = "  spare: {kind: die, size: 20, count: 6, front: plain, optional: true}\n"
    text = guide_text(build_game(tmp_path, GAME + spare))
    assert text.count("(optional)") == 2
    assert "dice.pdf (optional)" in text and "Spare, 20 mm (optional)" in text.replace(" ,", ",")
    assert "3 sheets of size Letter" in text
