"""Reprints leave the right pieces in the box, and none is lost."""

import json
import shutil

import pdfplumber
import pytest

import printgen
from tests.support import Built, build_game, one_card, run

NAMED = "{type: text, text: '{{ name }}', box: [5, 5, 50, 9]}"
BOX = "  box: {kind: box, holds: deck, front: face, defaults: {name: %s}}\n"


def deck(names, extra="", count=1):
    items = ", ".join(f"{{name: {name}, count: {count}}}" for name in names.split())
    return one_card(NAMED, items=f"[{items}]", keys="back: face, ", extra=extra)


def reprint(folder, game, files=None, **options):
    built = build_game(folder, game, files, **(options or {"changed": True}))
    return Built(built.folder / "reprint", built.result)


def swaps(built):
    return tuple(" ".join(each["values"]["name"] for each in built.manifest[key]) for key in ("pieces", "remove"))


def test_each_starts_from_what_the_last_left_in_the_box(tmp_path):
    build_game(tmp_path, deck("Fox Owl"))
    steps = [swaps(reprint(tmp_path, deck(names))) for names in ("Cat Owl", "Cat Elk", "Elk Cat", "Fox Owl")]
    assert steps == [("Cat", "Fox"), ("Elk", "Owl"), ("", ""), ("Fox Owl", "Cat Elk")]


def test_a_full_build_starts_afresh(tmp_path):
    build_game(tmp_path, deck("Fox Owl"))
    reprint(tmp_path, deck("Cat Owl"))
    build_game(tmp_path, deck("Fox Owl"))
    assert swaps(reprint(tmp_path, deck("Cat Owl"))) == ("Cat", "Fox")


def test_the_last_is_kept_when_the_next_is_made(tmp_path):
    folder = build_game(tmp_path, deck("Fox Owl")).folder
    for names in ("Cat Owl", "Cat Elk", "Cat Elk", "Cat Elk"):
        last = reprint(tmp_path, deck(names))
    kept = sorted((folder / "earlier-reprints").iterdir())
    assert [Built(each).lines() for each in kept] == [["Cat"], ["Elk"]]
    assert not (last.folder / "cards.pdf").exists()


def test_a_piece_reprinted_by_name_counts_as_in_the_box(tmp_path):
    build_game(tmp_path, deck("Fox Owl"))
    larger = deck("Fox Owl").replace("box: [5", "size: 14, box: [5")
    assert swaps(reprint(tmp_path, larger, only="Fox")) == ("Fox", "Fox")
    assert swaps(reprint(tmp_path, larger)) == ("Owl", "Owl")
    assert swaps(reprint(tmp_path, larger, only="Fox")) == ("Fox", "")


@pytest.mark.parametrize("options", [{"only": "Cat"}, {"changed": True}])
def test_it_keeps_the_settings_of_its_build(tmp_path, options):
    full = build_game(tmp_path, deck("Fox Owl"), paper="a4", back_offset="2,1", ink="gray").manifest
    built = reprint(tmp_path, deck("Cat Owl"), **options)
    assert built.manifest["print"] == full["print"]
    assert len(built.pieces) == 1


def test_the_last_can_be_made_again_on_other_paper(tmp_path):
    build_game(tmp_path, deck("Fox Owl"))
    reprint(tmp_path, deck("Cat Owl"))
    again = reprint(tmp_path, deck("Cat Owl"), changed=True, paper="a4")
    assert (swaps(again), again.manifest["print"]["paper"]) == (("Cat", "Fox"), [210, 297])
    assert swaps(reprint(tmp_path, deck("Cat Owl"))) == ("", "")


def test_cut_files_keep_the_settings_of_the_build(tmp_path):
    folder = build_game(tmp_path, deck("Fox"), paper="a4").folder
    assert run("export", "cut", tmp_path, "--out", tmp_path / "out").stderr == ""
    assert "297mm" in next((folder / "cut").glob("*.svg")).read_text()


def test_rules_are_reprinted_when_they_change_but_not_for_a_new_version(tmp_path):
    def game(goal, version):
        return deck("Fox", f"rules: rules.md\ndata: {{goal: {goal}}}\nversion: {version}\n")

    build_game(tmp_path, game(10, 1), {"rules_md": "# Rules\n\nThe first to {{ data.goal }} wins.\n"})
    assert reprint(tmp_path, game(10, 2)).result.files == ()
    folder = reprint(tmp_path, game(15, 2)).folder
    with pdfplumber.open(folder / "rules.pdf") as rules, pdfplumber.open(folder / "guide.pdf") as guide:
        assert "15 wins" in rules.pages[0].extract_text()
        assert "rules.pdf" in guide.pages[0].extract_text()
    assert reprint(tmp_path, game(15, 2)).result.files == ()


def test_rules_are_not_reprinted_when_the_paper_is_taken_from_the_full_build(tmp_path):
    game = deck("Fox", "rules: rules.md\n")
    build_game(tmp_path, game, {"rules_md": "# Rules\n\nThe first to 10 wins.\n"}, paper="a4")
    assert reprint(tmp_path, game).result.files == ()


@pytest.mark.parametrize(("count", "title", "is_reprinted"), [(39, "Box", False), (41, "Box", True), (39, "Tin", True)])
def test_a_box_is_reprinted_only_if_it_is_too_small_or_its_art_changed(tmp_path, count, title, is_reprinted):
    build_game(tmp_path, deck("Fox", count=40) + BOX % "Box")
    folder = reprint(tmp_path, deck("Fox", count=count) + BOX % title).folder
    assert (folder / "box.pdf").exists() == is_reprinted


def test_a_box_that_was_kept_still_counts_at_its_own_size(tmp_path):
    build_game(tmp_path, deck("Fox", count=40) + BOX % "Box")
    reprint(tmp_path, deck("Fox", count=30) + BOX % "Box")
    assert not (reprint(tmp_path, deck("Fox", count=40) + BOX % "Box").folder / "box.pdf").exists()


def test_the_history_outlives_the_folder_that_is_sent_on(tmp_path):
    shutil.rmtree(build_game(tmp_path, deck("Fox Owl")).folder)
    assert swaps(reprint(tmp_path, deck("Cat Owl"))) == ("Cat", "Fox")


def test_the_history_stays_small(tmp_path):
    for number in range(9):
        build_game(tmp_path, deck(f"Fox{number}"))
    folder = tmp_path / "out/.printgen/demo"
    index = json.loads((folder / "history.json").read_bytes())
    assert (index["format"], [build["number"] for build in index["builds"]]) == (1, [5, 6, 7, 8, 9])
    assert len(list(folder.iterdir())) == 11


def test_a_text_that_would_end_on_an_unprinted_back_stops_the_build(tmp_path):
    text = "{type: text, text: '%s', box: [4, 25, 50, 20], size: 12, continue_on: back}" % ("Run far. " * 14)
    with pytest.raises(printgen.GameError, match="continues on the back"):
        build_game(tmp_path, one_card(text, keys="back: face, "), backs="none")
