import json

import pytest

from printgen.publish.exports import png
from printgen.publish.exports.folder import RECORD
from tests.publish.exports.games import deck, export, game, listing
from tests.support import run

ONE_DECK = game(deck(name="first", size=20))
TWO_DECKS = game(deck(name="first", size=20), deck("[{color: lime}]", "second", 20, "file: extra"))


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


@pytest.mark.parametrize("kind", ["png", "tts", "cut"])
def test_an_export_removes_its_own_stale_files_and_no_others(tmp_path, kind):
    fresh = listing(export(tmp_path / "fresh", kind, ONE_DECK).folder)
    folder = export(tmp_path, kind, TWO_DECKS).folder
    assert set(listing(folder)) > set(fresh)
    (folder / "mine.png").write_text("mine")
    export(tmp_path, kind, ONE_DECK)
    assert listing(folder) == sorted([*fresh, "mine.png"])


def test_builds_and_exports_leave_each_other_alone_and_repeat_exactly(tmp_path):
    def write_everything():
        for kind in ("png", "tts", "cut"):
            export(tmp_path, kind, TWO_DECKS)
        run("build", tmp_path, "--out", tmp_path / "out")
        return contents(tmp_path / "out")

    first = write_everything()
    assert {file.suffix for file in first} == {".png", ".csv", ".json", ".svg", ".pdf"}
    assert write_everything() == first


@pytest.mark.parametrize(
    "record", [json.dumps({"files": ["../keep.png", "notes.txt"]}), '{"files": [1]}', "[]", "{", "null"]
)
def test_an_edited_record_removes_nothing(tmp_path, record):
    folder = export(tmp_path, "png", TWO_DECKS).folder
    kept = [folder.parent / "keep.png", folder / "notes.txt"]
    for file in kept:
        file.write_text("mine")
    (folder / RECORD).write_text(record)
    assert export(tmp_path, "png", TWO_DECKS).exit_code == 0
    assert [file.read_text() for file in kept] == ["mine", "mine"]


@pytest.mark.parametrize("kind", ["png", "tts", "cut"])
def test_a_broken_game_leaves_the_last_export_whole(tmp_path, kind):
    before = contents(export(tmp_path, kind, TWO_DECKS).folder)
    result = export(tmp_path, kind, TWO_DECKS.replace("lime", "lyme"))
    assert result.exit_code == 1 and "did you mean 'lime'?" in result.stderr
    assert contents(result.folder) == before


def test_an_interruption_leaves_the_last_export_whole(tmp_path, monkeypatch):
    export(tmp_path, "png", TWO_DECKS)
    before = contents(tmp_path / "out")
    pictures = iter([b"the first picture"])

    def interrupt_the_second(*arguments):
        for picture in pictures:
            return picture
        raise KeyboardInterrupt

    monkeypatch.setattr(png, "png_bytes", interrupt_the_second)
    assert export(tmp_path, "png", TWO_DECKS).exit_code == 130
    assert contents(tmp_path / "out") == before


def test_a_folder_that_cannot_be_made_is_one_message(tmp_path):
    (tmp_path / "out").write_text("a file")
    result = export(tmp_path, "cut", TWO_DECKS)
    assert result.exit_code == 1
    assert len(result.stderr.splitlines()) == 1 and "can't write" in result.stderr


def test_an_export_s_help_gives_its_own_default_bleed():
    helps = {name: " ".join(run("export", name, "--help").stdout.split()) for name in ("png", "pdfx")}
    assert "Default: 3.175." in helps["pdfx"]
    assert "Default: 3.175." not in helps["png"]
