"""What was written for release 1, and stored by it, goes on working. Never edit the files in release-1/."""

import json
import shutil
from pathlib import Path

import pytest

import printgen

STORED = Path(__file__).with_name("release-1")
GAME_FILE = STORED / "components.yaml"
SETTINGS = {
    "paper": "a4",
    "margin": 6,
    "bleed": "1mm",
    "gap": 1,
    "backs": "short-edge",
    "back_offset": (0.5, -0.5),
    "marks": "lines",
    "ink": "gray",
}


@pytest.mark.parametrize("ink", ["color", "low"])
def test_its_manifests_find_nothing_changed_in_its_games(tmp_path, ink):
    out = shutil.copytree(STORED / f"built-{ink}", tmp_path / "out")
    result = printgen.build(GAME_FILE, out, changed=True, ink=ink)
    assert result.files == ()
    assert sum("nothing to print" in note for note in result.notes) == 2


def test_a_manifest_keeps_every_key_and_every_piece(tmp_path):
    printgen.build(GAME_FILE, tmp_path, game="sampler", strict=True, margin=5)
    old, new = (json.loads((out / "sampler/manifest.json").read_bytes()) for out in (STORED / "built-color", tmp_path))
    assert new["format"] == 1
    assert set(old) <= set(new)
    assert old["print"].items() <= new["print"].items()
    for before, now in zip(old["pieces"], new["pieces"], strict=True):
        assert set(before) <= set(now)
        assert set(before["front"]) <= set(now["front"])
        assert all(before[key] == now[key] for key in ("component", "item", "copy", "hash"))
        assert now["values"].items() <= before["values"].items()


def test_a_program_that_uses_its_whole_python_api(tmp_path):
    starter, sampler = printgen.load(STORED, root=STORED.parent)
    assert isinstance(sampler, printgen.Game)
    assert (starter.id, starter.title, sampler.data["lands"]) == ("my-game", "Gem Trail", ["forest", "sea", "peak"])
    gems = starter.components["gems"]
    assert (gems.name, gems.kind, gems.size, gems.count) == ("gems", "counter", (20, 20), 20)
    assert [(item.number, item.count, item.values["value"]) for item in gems.items] == [(1, 15, "1"), (2, 5, "3")]

    options = {"game": "my-game", "only": ["gems"], "root": STORED, "strict": True, **SETTINGS}
    assert printgen.check(str(GAME_FILE), **options) == []
    steps = []
    result = printgen.build(
        GAME_FILE, out=tmp_path, changed=False, progress=lambda *step: steps.append(step), **options
    )
    assert isinstance(result, printgen.BuildResult)
    assert (result.problems, result.referee, type(result.notes)) == ((), None, tuple)
    file = result.files[0]
    assert (file.game, file.path) == ("my-game", tmp_path / "my-game/reprint/pieces.pdf")
    assert (file.pieces, file.pages, file.sheets, file.printing) == (20, 1, 1, "one-sided")
    assert steps[-1][0] == steps[-1][1]

    (problem,) = printgen.check(GAME_FILE, paper="postcard")
    assert (problem.severity, problem.file, problem.line) == ("error", None, 0)
    assert str(problem) == f"printgen: error: {problem.message}; {problem.hint}"
    (tmp_path / "broken.yaml").write_text("game: broken\ncomponents: {a: {size: poker, front: lost}}\n")
    with pytest.raises(printgen.GameError) as raised:
        printgen.load(tmp_path / "broken.yaml")
    (problem,) = raised.value.problems
    assert isinstance(problem, printgen.Problem)
    assert (problem.file, problem.line) == (tmp_path / "broken.yaml", 2)
