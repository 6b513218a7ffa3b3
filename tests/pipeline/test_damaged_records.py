"""printgen's own records may have been edited or damaged. None ends in a traceback."""

import json
import shutil
from random import Random

import pytest

from tests.support import run, write_game

GAME = """\
game: demo
version: "1"
layouts:
  face: [{type: text, text: "{{ name }}", box: [5, 5, 50, 30]}]
  plain: [{type: fill, color: red}]
components:
  deck: {size: poker, front: face, items: [{name: Fire, count: 2}, {name: Ice}]}
  box: {kind: box, holds: [deck], front: plain}
"""
JUNK = [None, True, -1, 1e308, "", "../x", "\0", "\udcff", [[]], {"a": {}}, [1e9] * 3, [0] * 4]
COMMANDS = [("build",), ("build", "--changed"), ("build", "--since", "1"), ("diff", "--since", "1")]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("built")
    assert run("build", write_game(folder, GAME), "--out", folder / "out").exit_code == 0
    write_game(folder, GAME.replace("Fire, count: 2", "Flame").replace('"1"', '"2"'))
    return folder


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


def outcome(folder, command):
    return run(*command, folder, "--out", folder / "out")


@pytest.mark.parametrize("seed", range(24))
def test_a_record_with_wrong_values_gives_a_result_or_a_message(built, tmp_path, seed):
    random = Random(seed)
    folder = shutil.copytree(built, tmp_path / "game")
    path = random.choice(sorted(folder.glob("out/**/*.json")))
    record = json.loads(path.read_bytes())
    for holder, key in random.sample(list(places(record)), 5):
        holder[key] = random.choice(JUNK)
    path.write_text(json.dumps(record))
    result = outcome(folder, random.choice(COMMANDS))
    assert result.exit_code == 0 or "error: " in result.stderr


@pytest.mark.parametrize("command", COMMANDS[1:])
def test_pieces_with_unreadable_keys_are_taken_to_have_changed(built, tmp_path, command):
    folder = shutil.copytree(built, tmp_path / "game")
    path = folder / "out/.printgen/demo/1-manifest.json"
    record = json.loads(path.read_bytes())
    for piece in record["pieces"]:
        piece |= {"component": [[]], "item": [], "copy": {}}
        piece["front"]["box"][0] = 1e308
    path.write_text(json.dumps(record))
    result = outcome(folder, command)
    assert result.exit_code == 0
    assert "Flame" in result.stdout or "cards.pdf" in result.stdout


def test_a_ledger_that_names_no_possible_source_protects_the_folder(built, tmp_path):
    folder = shutil.copytree(built, tmp_path / "game")
    path = folder / "out/.printgen/files.json"
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"sources": {"demo": "\0"}}))
    assert "another game of the same name" in outcome(folder, ["build"]).stderr
