"""What a build does to the output folder."""

import errno
import json
from pathlib import Path

import pdfplumber
import pytest

import printgen
from tests.support import Built, build_game, one_card

NAMED = "{type: text, text: '{{ name }}', box: [5, 5, 50, 9]}"
GAME = one_card(NAMED, items="[{name: A, count: 2}, {name: B}]", keys="back: face, ")


def snapshot(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and ".printgen" not in path.parts)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_the_manifest(tmp_path):
    manifest = build_game(
        tmp_path, one_card(NAMED, items="[{name: A, count: 9}]", size="poker", keys="back: face, ")
    ).manifest
    assert (manifest["format"], manifest["game"]) == (1, "demo")
    assert manifest["files"] == [
        {"file": "cards.pdf", "pages": 2, "sheets": 1},
        {"file": "guide.pdf", "pages": 1, "sheets": 1},
    ]
    first = manifest["pieces"][0]
    assert first.pop("hash") == manifest["pieces"][8]["hash"]
    assert first == {
        "component": "deck",
        "item": 1,
        "copy": 1,
        "values": {"name": "A"},
        "front": {"file": "cards.pdf", "page": 1, "box": [12.7, 6.35, 63.5, 88.9], "rotation": 0},
        "back": {"file": "cards.pdf", "page": 2, "box": [139.7, 6.35, 63.5, 88.9], "rotation": 0},
    }


def test_a_build_removes_its_own_stale_files_and_no_others(tmp_path):
    folder = build_game(tmp_path, GAME).folder
    (folder / "mine.pdf").write_text("mine")
    (tmp_path / "out/other.pdf").write_text("other")
    manifest = json.loads((folder / "manifest.json").read_text())
    manifest["files"] += [{"file": "../other.pdf"}, {"file": str(tmp_path / "components.yaml")}]
    (folder / "manifest.json").write_text(json.dumps(manifest))
    build_game(tmp_path, GAME, backs="separate")
    assert set(snapshot(tmp_path)) == {
        *(
            f"out/demo/{name}"
            for name in ("cards-fronts.pdf", "cards-backs.pdf", "guide.pdf", "manifest.json", "mine.pdf")
        ),
        *("out/other.pdf", "components.yaml"),
    }


@pytest.mark.parametrize("text", ["", "[]", '{"game": "demo", "files": 3}', "\x00"])
def test_a_damaged_manifest_does_not_stop_a_build(tmp_path, text):
    (build_game(tmp_path, GAME).folder / "manifest.json").write_text(text)
    assert len(build_game(tmp_path, GAME).pieces) == 3


@pytest.mark.parametrize(
    ("method", "error", "words"),
    [
        ("write_bytes", OSError(errno.ENOSPC, "No space left on device"), "free some space"),
        ("write_bytes", OSError(errno.EROFS, "Read-only file system"), "Read-only"),
        ("replace", PermissionError(errno.EACCES, "Access is denied"), "Access is denied.*viewer"),
        ("write_bytes", KeyboardInterrupt(), None),
        ("replace", KeyboardInterrupt(), None),
    ],
)
def test_a_failure_half_way_leaves_the_earlier_output_whole(tmp_path, monkeypatch, method, error, words):
    build_game(tmp_path, GAME)
    before, real, calls = snapshot(tmp_path / "out"), getattr(Path, method), []

    def second_call_fails(*arguments):
        calls.append(arguments)
        if len(calls) == 2:
            raise error
        return real(*arguments)

    monkeypatch.setattr(Path, method, second_call_fails)
    with pytest.raises(printgen.GameError if words else KeyboardInterrupt, match=words):
        build_game(tmp_path, GAME.replace("name: B", "name: C"), backs="fold")
    assert snapshot(tmp_path / "out") == before


def test_an_error_in_one_game_leaves_every_game_as_it_was(tmp_path):
    build_game(tmp_path, GAME)
    before = snapshot(tmp_path / "out")
    with pytest.raises(printgen.GameError):
        build_game(tmp_path, GAME.replace("name: B", "name: C") + "---\ngame: other\ncomponents: {a: {}}")
    assert snapshot(tmp_path / "out") == before


def test_a_link_out_of_the_output_folder_is_not_followed(tmp_path):
    for name in ("out", "elsewhere"):
        (tmp_path / name).mkdir()
    (tmp_path / "out/demo").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(printgen.GameError, match="leads out of the output folder"):
        build_game(tmp_path, GAME)
    assert not snapshot(tmp_path / "elsewhere")


def reprint(tmp_path, game, **options):
    full = snapshot(tmp_path / "out")
    built = build_game(tmp_path, game, **options)
    after = snapshot(tmp_path / "out")
    assert all(after[name] == data for name, data in full.items() if "reprint" not in name)
    return Built(built.folder / "reprint", built.result)


def test_changed_prints_what_looks_different_and_lists_what_to_take_out(tmp_path):
    build_game(tmp_path, GAME)
    built = reprint(
        tmp_path,
        one_card(NAMED, items="[{name: C}, {name: A, unprinted: x, count: 3}]", keys="back: face, "),
        changed=True,
    )
    assert [built.lines(index) for index in range(len(built.pieces))] == [["C"], ["A"]]
    assert [entry["values"] for entry in built.manifest["remove"]] == [{"name": "B"}]
    assert built.result.notes == ("demo: take out of the box: 1 x deck 'B'",)
    with pdfplumber.open(built.folder / "guide.pdf") as pdf:
        assert "1 × Deck: B" in pdf.pages[0].extract_text()
    build_game(tmp_path, GAME)
    built = reprint(tmp_path, GAME, changed=True, paper="a4", bleed=2)
    assert set(snapshot(built.folder)) == {"manifest.json"}
    assert "built with --paper letter" in built.result.notes[0]
    assert "nothing to print" in built.result.notes[1]


def test_changed_sees_a_picture_edited_under_the_same_name(tmp_path):
    game = one_card("{type: image, src: '{{ art }}'}", items="[{art: a.svg}, {art: b.svg}]")
    art = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="%d"/></svg>'
    build_game(tmp_path, game, {"a_svg": art % 3, "b_svg": art % 4})
    assert [piece["item"] for piece in reprint(tmp_path, game, files={"b_svg": art % 5}, changed=True).pieces] == [2]


def test_changed_needs_a_full_build(tmp_path):
    with pytest.raises(printgen.GameError, match="no full build of demo"):
        build_game(tmp_path, GAME, changed=True)


def test_only(tmp_path):
    game = GAME + "  coins: {kind: counter, size: [60, 30], front: face, items: [{name: X}]}\n"
    build_game(tmp_path, game)
    built = reprint(tmp_path, game, only="coins")
    assert set(snapshot(built.folder)) == {"pieces.pdf", "guide.pdf", "manifest.json"}
    assert built.lines() == ["X"]
    assert "reprint is older than this build" in build_game(tmp_path, game).result.notes[0]


def test_changed_ignores_backs_that_are_not_printed(tmp_path):
    build_game(tmp_path, GAME, backs="none")
    assert reprint(tmp_path, GAME.replace("back: face, ", ""), changed=True, backs="none").pieces == []
    assert len(reprint(tmp_path, GAME, changed=True, backs="long-edge").pieces) == 3
