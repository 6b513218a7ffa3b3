"""Nobody else gets in, and nothing is lost."""

import io
import json
import os
import random
import re
import shutil
import subprocess
import sys
from urllib.parse import quote, urlsplit

import pytest
from pypdf import PdfReader

import printgen
from printgen.base import limits
from printgen.base.bundle import BUNDLE, SHIPPED_GAMES
from printgen.base.journal import finish_interrupted
from printgen.web.studio.editing import saving
from tests.support import write_game
from tests.web.preview.previewing import ask
from tests.web.studio.studio import CARDS, GAME, get, post, running_studio

TITLE_SIZE = ["components.yaml", 0, "layouts", "face", 1, "size"]


@pytest.fixture
def folder(tmp_path):
    return write_game(tmp_path / "game", GAME, cards_csv=CARDS.encode()).parent


@pytest.fixture
def server(folder):
    with running_studio(folder) as one:
        yield one


def act(server, action, **keys):
    return post(server, "act", {"action": action, **keys})


def revisions(server):
    return json.loads(act(server, "look").body)["revisions"]


def set_value(server, at, value, seen=None):
    return act(server, "edit", seen=seen or revisions(server), intent={"op": "set", "at": at, "value": value})


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_it_listens_on_loopback_at_an_address_of_its_own(server, folder):
    assert server.server_address[0] == "127.0.0.1"
    with running_studio(folder) as other:
        assert len(urlsplit(other.url).path) > 20
        assert ask(server, urlsplit(other.url).path).status == 403
    assert get(server, "").status == 200
    assert [ask(server, target).status for target in ("/", "/setup", "/wrong/setup")] == [403] * 3


@pytest.mark.parametrize(
    "headers",
    [{"Origin": None}, {"Origin": "null"}, {"Origin": "http://localhost:1"}, {"Host": "example.com"}],
    ids=str,
)
def test_another_page_changes_nothing_even_with_the_secret(server, folder, headers):
    before = contents(folder)
    edit = {"op": "set", "at": TITLE_SIZE, "value": 20}
    body = {"action": "edit", "seen": revisions(server), "intent": edit}
    assert post(server, "act", body, **headers).status == 403
    assert post(server, "upload?name=a.png", b"x", **headers).status == 403
    assert contents(folder) == before


def test_another_page_reads_nothing(server):
    assert get(server, "setup", Origin="http://localhost:1").status == 403
    assert get(server, "setup", Host="example.com").status == 403


@pytest.mark.parametrize(
    "name",
    ["../a.png", "{outside}/a.png", "link/a.png", "a.py", "a.html", ".git/a.png", "components.yaml", "a\0.png", ""],
)
def test_an_upload_stays_in_the_folder_and_is_a_kind_that_games_use(server, folder, tmp_path, name):
    (folder / "link").symlink_to(tmp_path)
    before = {*tmp_path.iterdir(), *folder.iterdir()}
    assert post(server, f"upload?name={quote(name.format(outside=tmp_path))}", b"x").status == 422
    assert {*tmp_path.iterdir(), *folder.iterdir()} == before


def test_an_upload_stays_out_of_the_folder_until_a_change_takes_it_in(server, folder):
    before = contents(folder)
    assert post(server, "upload?name=art/a.png", b"1").status == 200
    assert contents(folder) == before


@pytest.mark.parametrize(("route", "limit"), [("upload?name=a.svg", limits.SVG_BYTES), ("act", limits.EDIT_BYTES)])
def test_too_much_is_refused_before_it_is_sent(server, route, limit):
    assert post(server, route, b"", **{"Content-Length": str(limit + 1)}).status == 413


def test_files_outside_the_folder_are_neither_edited_nor_shown(server, tmp_path):
    (tmp_path / "other.yaml").write_text("a: 1\n")
    (tmp_path / "other.png").write_bytes(b"private")
    assert set_value(server, ["../other.yaml", 0, "a"], 2).status == 422
    assert (tmp_path / "other.yaml").read_text() == "a: 1\n"
    assert get(server, "picture?name=../other.png").status == 422
    assert get(server, "made/../../other.png").status == 404


def test_a_picture_of_the_games_cannot_run_a_script(server, folder):
    (folder / "a.svg").write_text("<svg><script>1</script></svg>")
    assert get(server, "picture?name=a.svg").getheader("Content-Security-Policy").startswith("sandbox;")


def test_a_job_cannot_be_sent_elsewhere(server, folder, tmp_path):
    job = {"name": "build", "values": {"out": str(tmp_path / "elsewhere"), "paper": "a4"}}
    made = json.loads(post(server, "job", job).body)
    assert "demo/cards.pdf" in [file["name"] for file in made["files"]]
    assert json.loads((folder / "output/demo/manifest.json").read_bytes())["print"]["paper"] == [210, 297]
    assert not (tmp_path / "elsewhere").exists()
    assert post(server, "job", {"name": "new"}).status == 422


def test_what_an_editor_saved_meanwhile_is_never_overwritten(server, folder):
    file, seen = folder / "components.yaml", revisions(server)
    file.write_text(GAME.replace("    - {type: fill, color: white}\n", "") + "# Mine.\n")
    theirs = file.read_text()
    assert set_value(server, TITLE_SIZE, 14, seen).status == 200
    assert file.read_text() == theirs.replace("size: 12", "size: 14")

    file.write_text(file.read_text().replace("fill: red", "fill: navy"))
    assert act(server, "undo").status == 200
    assert file.read_text() == theirs.replace("fill: red", "fill: navy")
    assert act(server, "redo").status == 200

    file.write_text(theirs := file.read_text().replace("size: 14", "size: 13"))
    assert act(server, "undo").status == 409
    assert set_value(server, TITLE_SIZE, 16, {"components.yaml": "unknown"}).status == 409
    assert file.read_text() == theirs


def test_a_change_that_is_killed_halfway_is_finished_by_the_next_command(folder):
    code = """if True:
        import os, sys
        from pathlib import Path
        from printgen.web.studio.editing import saving
        root, put = Path(sys.argv[1]), saving.put
        saving.put = lambda *arguments: (put(*arguments), os._exit(1))
        files = [root / "components.yaml", root / "cards.csv"]
        saving.save(root, {file: saving.Change(file.read_bytes(), file.read_bytes() + b"\\n") for file in files})
    """
    expected = {path: data + b"\n" for path, data in contents(folder).items()}
    assert subprocess.run([sys.executable, "-c", code, folder]).returncode == 1
    assert (folder / "cards.csv").read_bytes() == CARDS.encode()
    assert printgen.check(folder) == []
    assert contents(folder) == expected
    assert len(list(folder.iterdir())) == 2


def test_a_change_that_another_command_finishes_first_counts_as_saved(folder, monkeypatch):
    put = saving.put
    monkeypatch.setattr(saving, "put", lambda *arguments: (finish_interrupted(folder), put(*arguments)))
    expected = {path: data + b"\n" for path, data in contents(folder).items()}
    files = [folder / "components.yaml", folder / "cards.csv"]
    saving.save(folder, {file: saving.Change(file.read_bytes(), file.read_bytes() + b"\n") for file in files})
    assert contents(folder) == expected


def test_the_greeting_gives_nothing_away_and_the_next_run_has_another_address(folder, tmp_path):
    key_file = tmp_path / "own/studio.key"
    with running_studio(folder, key_file=key_file) as first:
        port, path, key = first.port, urlsplit(first.url).path, json.loads(get(first, "key").body)
        greeting = ask(first, "/hello?challenge=1").body.decode()
        assert key not in greeting and path.strip("/") not in greeting
        assert ask(first, "/key").status == ask(first, "/hello", Origin="http://localhost:1").status == 403
    with running_studio(folder, port, key_file) as second:
        assert ask(second, path).status == 403
        assert json.loads(get(second, "key").body) == key
    with running_studio(tmp_path, port, key_file) as other_game:
        assert json.loads(get(other_game, "key").body) != key
    assert os.name == "nt" or key_file.stat().st_mode & 0o077 == 0


def test_each_job_keeps_its_own_files(server):
    jobs = [
        json.loads(post(server, "job", {"name": "build", "values": {"paper": paper}}).body) for paper in ("a4", "a3")
    ]
    a4, a3 = (get(server, f"made/{job['key']}/demo/cards.pdf").body for job in jobs)
    widths = [PdfReader(io.BytesIO(data)).pages[0].mediabox for data in (a4, a3)]
    assert [round(min(box.width, box.height)) for box in widths] == [595, 842]


def test_separate_backs_take_no_sheets_of_their_own(server, folder):
    (folder / "components.yaml").write_text(GAME.replace("front: face", "front: face, back: face"))
    sections = json.loads(get(server, "state?view=sheets&backs=separate").body)["games"][0]["sections"]
    assert [section["key"] for section in sections if not section["takesPaper"]] == ["cards-backs.pdf"]


def test_nothing_that_the_page_is_told_names_a_flag_or_a_command(server):
    told = [get(server, route).body.decode() for route in ("setup", "state?view=sheets&changed=true&lang=de")]
    told += [
        post(server, "job", {"name": name, "values": {"changed": "true"}}).body.decode()
        for name in ("build", "release")
    ]
    assert re.findall(r"--[a-z]+|printgen (?:build|translate|export|new)", " ".join(told)) == []


def test_a_save_that_fails_changes_no_file(server, folder, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    before = contents(folder)
    monkeypatch.setattr(os, "fsync", full)
    assert "No space left" in json.loads(set_value(server, TITLE_SIZE, 14).body)["message"]
    assert contents(folder) == before


@pytest.mark.slow
def test_undo_and_redo_restore_the_shipped_files_byte_for_byte(tmp_path):
    shutil.copytree(BUNDLE / "seeds", tmp_path / "seeds")
    shutil.copy(SHIPPED_GAMES, tmp_path)
    chance = random.Random(15)
    with running_studio(tmp_path) as server:
        view = json.loads(act(server, "look").body)
        layouts = [layout["address"] for game in view["games"] for layout in game["sections"]["layouts"]]
        states = [contents(tmp_path)]
        for layout in chance.sample(layouts, 3):
            intent = {"op": chance.choice(["duplicate", "delete"]), "elements": [[*layout, 0]], "despite": True}
            assert act(server, "edit", seen=revisions(server), intent=intent).status == 200
            assert contents(tmp_path) != states[-1]
            states.append(contents(tmp_path))
        for action, expected in (("undo", states[-2::-1]), ("redo", states[1:])):
            for state in expected:
                act(server, action)
                assert contents(tmp_path) == state
