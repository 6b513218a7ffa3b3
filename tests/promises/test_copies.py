"""Games that earlier releases started still build, and look as they did. Never edit the archives.

Each holds what that release's `new` wrote. Release 1.1's also holds the manifests of its builds, and its starter has
a variant and a translation.
"""

import json
import shutil
import sys
import tarfile
from pathlib import Path

import pytest

import printgen
from tests.support import run

RELEASES = ("1", "1.1")
SHIPPED = ("slam-or-jam", "turbo-slam")
OTHERS = ("starter", "hex-map", "spell-cards", "standard-pack", "trading-card")
CONVERTED = ("from-pictures", "from-table", "from-pdf")


@pytest.fixture(scope="module")
def copies(tmp_path_factory):
    folder = tmp_path_factory.mktemp("copies")
    for release in RELEASES:
        with tarfile.open(Path(__file__).with_name(f"release-{release}-copies.tar.xz")) as archive:
            archive.extractall(folder / release, filter="data")
    return folder


@pytest.mark.slow
@pytest.mark.parametrize("release", RELEASES)
@pytest.mark.parametrize("game", SHIPPED)
def test_a_shipped_game_builds_every_piece_and_its_referee(copies, tmp_path, release, game):
    (loaded,) = printgen.load(copies / release / game)
    result = printgen.build(copies / release / game, tmp_path)
    assert sum(file.pieces for file in result.files) >= sum(each.count for each in loaded.components.values())
    assert f'"id": "{game}"' in result.referee.read_text(encoding="utf-8")


@pytest.mark.parametrize("release", RELEASES)
@pytest.mark.parametrize("game", SHIPPED)
def test_the_bots_play_a_shipped_game_to_its_end(copies, release, game):
    assert "Winner: " in run("playtest", copies / release / game, "--runs", 1).stdout


@pytest.mark.parametrize(
    ("game", "edition"),
    [*((game, {}) for game in (*SHIPPED, *OTHERS, *CONVERTED)), ("starter", {"variant": "night", "lang": "de"})],
)
def test_a_stored_manifest_finds_nothing_changed(copies, tmp_path, game, edition):
    if game == "slam-or-jam" and sys.platform != "linux":
        pytest.skip("its manifest is from Linux, and systems differ in the last digit of its dead ends' arcs")
    folder = shutil.copytree(copies / "1.1" / game, tmp_path / game)
    result = printgen.build(folder, folder / "output", changed=True, **edition)
    assert (result.files, result.problems) == ((), ())
    assert any("nothing to print" in note for note in result.notes)


def test_a_stored_manifest_finds_the_one_card_that_changed(copies, tmp_path):
    folder = shutil.copytree(copies / "1.1/from-table", tmp_path / "spells")
    table = folder / "spells.csv"
    table.write_bytes(table.read_bytes().replace(b"Heal two", b"Heal three"))
    printgen.build(folder, folder / "output", changed=True)
    reprint = json.loads((folder / "output/spells/reprint/manifest.json").read_bytes())
    assert [piece["values"]["name"] for piece in reprint["pieces"]] == ["Mend", "Mend"]
    assert [piece["values"]["name"] for piece in reprint["remove"]] == ["Mend", "Mend"]


def test_a_new_manifest_keeps_every_key_of_a_stored_one(copies, tmp_path):
    folder = copies / "1.1/hex-map"
    (stored,) = folder.glob("output/*/manifest.json")
    printgen.build(folder, tmp_path, margin=5)
    old, new = (json.loads(path.read_bytes()) for path in (stored, tmp_path / stored.parent.name / stored.name))
    assert old.keys() <= new.keys()
    assert old["print"].items() <= new["print"].items()
    for before, now in zip(old["pieces"], new["pieces"], strict=True):
        assert before.keys() <= now.keys()
        assert all(before[key] == now[key] for key in ("component", "item", "copy", "hash"))
