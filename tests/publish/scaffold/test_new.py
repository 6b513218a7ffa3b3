import errno
import json
import re
from pathlib import Path

import pytest

import printgen
from printgen.base.bundle import SHIPPED_GAMES
from printgen.kinds.reading import load_games
from tests.support import Built, run


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.parametrize("options", [{}, {"paper": "a4", "ink": "low", "bleed": 3}])
def test_the_starter_builds_without_a_warning(tmp_path, options):
    assert run("new", tmp_path / "demo").exit_code == 0
    printgen.build(tmp_path / "demo/components.yaml", tmp_path / "out", strict=True, **options)
    built = Built(tmp_path / "out/demo")
    assert {piece["component"] for piece in built.pieces} == {"cards", "gems", "board"}
    assert built.pieces[0]["values"]["name"] == "Deer Track"


@pytest.mark.parametrize(
    ("folder", "game"),
    [("Sea Dogs 2!", "sea-dogs-2"), ("игры/Море", "море"), ("007", "007"), ("+++", "my-game")],
)
def test_the_game_is_named_after_its_folder(tmp_path, folder, game):
    run("new", tmp_path / folder)
    assert printgen.load(tmp_path / folder / "components.yaml")[0].id == game


@pytest.mark.parametrize("source", ["slam-or-jam", "turbo-slam"])
def test_a_shipped_game_is_copied_alone_with_its_comments(tmp_path, source):
    assert run("new", tmp_path, "--from", source).exit_code == 0
    text = (tmp_path / "components.yaml").read_text(encoding="utf-8").partition("\n")[2]
    assert text in SHIPPED_GAMES.read_text(encoding="utf-8")
    assert re.findall(r"(?m)^game: (.*)", text) == [source]
    assert [path.name for path in (tmp_path / "seeds").iterdir()] == [source]
    assert printgen.check(tmp_path / "components.yaml") == []


def test_each_yaml_file_finds_the_schema(tmp_path):
    run("new", tmp_path, "--from", "turbo-slam")
    files, schema = list(tmp_path.rglob("*.yaml")), json.loads(run("schema").stdout)
    assert len(files) > 1
    for path in files:
        link = re.match(r"# yaml-language-server: \$schema=(.*)", path.read_text(encoding="utf-8"))[1]
        assert json.loads((path.parent / link).read_bytes()) == schema


def test_other_files_may_be_in_the_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.csv").write_text("name\n")
    result = run("new", ".")
    assert (result.exit_code, Path("mine.csv").read_text()) == (0, "name\n")
    assert "cd " not in result.stdout


@pytest.mark.parametrize("name", ["components.yaml", "cards.csv", "art/sea.svg", "printgen.schema.json", "art"])
def test_nothing_is_overwritten_or_half_written(tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine")
    before = contents(tmp_path)
    result = run("new", tmp_path)
    assert (result.exit_code, contents(tmp_path)) == (1, before)
    assert name in result.stderr
    assert "nothing was written" in result.stderr


def test_a_link_to_nowhere_is_not_followed(tmp_path):
    (tmp_path / "cards.csv").symlink_to(tmp_path / "elsewhere.csv")
    assert run("new", tmp_path).exit_code == 1
    assert not (tmp_path / "elsewhere.csv").exists()


def test_a_full_disk_leaves_nothing_behind(tmp_path, monkeypatch):
    def open_until_full(path, mode="r", *arguments, real=Path.open, **options):
        if mode == "xb" and path.suffix == ".json":
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(path, mode, *arguments, **options)

    monkeypatch.setattr(Path, "open", open_until_full)
    result = run("new", tmp_path / "games/demo")
    assert (result.exit_code, contents(tmp_path)) == (1, {})
    assert "No space left on device" in result.stderr


def test_an_unknown_game_is_a_wrong_call(tmp_path):
    result = run("new", tmp_path, "--from", "chess")
    assert (result.exit_code, contents(tmp_path)) == (2, {})
    assert "turbo-slam" in result.stderr


def test_a_game_from_a_table_has_a_version_and_is_not_told_to_make_itself(tmp_path):
    (tmp_path / "cards.csv").write_text("Name,Text\nOak,Stands.\n")
    result = run("new", tmp_path / "game", "--from", tmp_path / "cards.csv")
    assert (result.exit_code, "printgen new" in result.stdout) == (0, False)
    assert [game.version for game in load_games(tmp_path / "game/components.yaml")] == ["0.1"]


def test_the_starter_prints_on_the_regions_paper(tmp_path):
    run("new", tmp_path)
    (game,) = load_games(tmp_path / "components.yaml")
    assert "paper" not in game.settings.given
