"""What the home screen opens, where it writes, and who gets in."""

import json
import os
import threading
from types import SimpleNamespace
from urllib.parse import quote, urlsplit

import pytest
from PIL import Image

from printgen.base import limits
from printgen.pipeline.printer import printer_file, saved_printer
from printgen.web import serving
from printgen.web.home.places import new_game_file
from printgen.web.home.running import Running
from printgen.web.home.studios import Studios
from tests.support import one_card, run, write_game
from tests.web.preview.previewing import ask
from tests.web.studio.studio import get, post


def answer(response):
    assert response.status == 200, response.body
    return json.loads(response.body)


def server_at(url):
    return SimpleNamespace(url=url, port=urlsplit(url).port)


def drop(home, *paths):
    answer(post(home, "hand-over", {"paths": list(map(str, paths))}))
    return post(home, "open-dropped", {})


def test_every_route_needs_the_secret_and_the_pages_own_origin(home, games):
    routes = [(route.method, route.rule.lstrip("/")) for route in home.get_app().routes]
    assert ("POST", "quit") in routes
    for method, route in routes:
        origin = f"http://127.0.0.1:{home.port}"
        assert ask(home, f"/{route}", method, b"{}", Origin=origin).status == 403, route
        assert ask(home, f"/{'0' * 32}/{route}", method, b"{}", Origin=origin).status == 403, route
        if method == "POST":
            assert post(home, route, {}, Origin="http://localhost:1").status == 403, route
            assert post(home, route, {}, Origin=None).status == 403, route
    assert get(home, "state", Host="printgen.test").status == 403
    assert not games.parent.exists()


@pytest.mark.parametrize(
    ("name", "folder"),
    [
        ("Zoë's Zoo", "Zoë's Zoo"),
        ("Star Wars: who?  Me!", "Star Wars who Me!"),
        ("../../up", "up"),
        ("C:\\Windows", "C Windows"),
        ("con", "My con"),
        ("Aux.csv", "My Aux.csv"),
        ("Conquest...", "Conquest"),
        ("\0 ..", "My game"),
        ("x" * 300, "x" * 48),
    ],
)
def test_a_new_folder_has_a_name_that_every_system_allows(games, name, folder):
    assert new_game_file(name).parent == games / folder


def test_a_new_game_never_takes_an_earlier_ones_folder(home, games):
    for _ in range(2):
        studio = server_at(answer(post(home, "new", {"name": "Zoo"})))
        answer(post(studio, "start", {"template": "starter"}))
    assert sorted(path.name for path in games.iterdir()) == ["Zoo", "Zoo 2"]
    assert [game["name"] for game in answer(get(home, "state"))["recent"]] == ["Zoo 2", "Zoo"]


def test_a_game_that_is_never_started_leaves_nothing(home, games):
    answer(post(home, "new", {"name": "Zoo"}))
    assert answer(get(home, "state"))["recent"] == []
    assert not games.parent.exists()


def test_a_game_opens_where_it_lies_and_only_once_and_leads_back_home(home, tmp_path):
    file = write_game(tmp_path / "demo", one_card("{type: fill, color: red}"))
    address = answer(drop(home, file.parent))
    assert answer(drop(home, file)) == answer(post(home, "open", {"path": str(file)})) == address
    assert answer(get(server_at(address), "setup"))["home"] == home.url
    assert answer(post(home, "open-dropped", {})) is None
    assert len(answer(get(home, "state"))["recent"]) == 1
    file.unlink()
    assert answer(get(home, "state"))["recent"] == []


def test_loose_pictures_are_copied_without_their_neighbours(home, games, tmp_path):
    (tmp_path / "photos").mkdir()
    for name in ("cat.png", "dog.PNG", "private.png"):
        Image.new("RGB", (63, 88)).save(tmp_path / "photos" / name)
    studio = server_at(answer(drop(home, tmp_path / "photos/cat.png", tmp_path / "photos/dog.PNG")))
    review = answer(post(studio, "start", {"named": True}))
    assert not games.parent.exists()
    answer(post(studio, "review/finish", {"key": review["key"], "revision": review["revision"]}))
    assert [path.name for path in sorted(games.glob("My pictures/*.[pP][nN][gG]"))] == ["cat.png", "dog.PNG"]


def test_games_that_are_made_side_by_side_or_are_away_for_a_time_stay_recent(home, games):
    studios = [server_at(answer(post(home, "new", {"name": name}))) for name in ("Ant", "Bee")]
    for studio in studios:
        answer(post(studio, "start", {"template": "starter"}))
    (games / "Ant").rename(games / "unplugged")
    answer(post(home, "new", {"name": "Cat"}))
    (games / "unplugged").rename(games / "Ant")
    assert [game["name"] for game in answer(get(home, "state"))["recent"]] == ["Bee", "Ant"]


@pytest.mark.parametrize("name", ["../up.png", "/top.png", "a/../../up.csv", "run.exe", "game.yaml", "\0.png", ""])
def test_a_delivery_takes_only_sources_and_keeps_them_in_its_folder(home, name):
    key = answer(post(home, "delivery", {"name": "../Zoo"}))
    refusal = post(home, f"delivery/{key}/file?name={quote(name)}", b"")
    assert "can't make a game of" in json.loads(refusal.body)["message"]


def test_a_delivery_has_limits(home, monkeypatch):
    monkeypatch.setattr(limits, "DROPPED_FILES", 1)
    route = f"delivery/{answer(post(home, 'delivery', {'name': ''}))}/file?name="
    assert post(home, f"{route}a.csv", b"", **{"Content-Length": str(limits.TABLE_BYTES + 1)}).status == 413
    answer(post(home, route + quote("Screenshot at 10.00\u202fAM.png"), b""))
    assert post(home, f"{route}b.png", b"").status == 413


def test_a_folder_of_several_tables_says_so(home, tmp_path):
    for name in ("a.csv", "b.csv"):
        (tmp_path / name).write_bytes(b"name\nSpark\n")
    assert "holds several files" in json.loads(drop(home, tmp_path).body)["message"]


def test_it_ends_by_itself_only_once_no_page_calls(home, monkeypatch):
    studio = server_at(answer(post(home, "new", {"name": "Zoo"})))
    ended, calls = threading.Event(), [False, False, True, False, False, True, False, False, False, False]

    def pass_a_minute(seconds):
        if calls.pop(0):
            answer(get(studio, "start"))

    with monkeypatch.context() as patch:
        patch.setattr(serving, "time", SimpleNamespace(sleep=pass_a_minute))
        patch.setattr(home, "shutdown", ended.set)
        home.end_when_unused(3)
        assert ended.wait(60)
    assert calls == [False]


@pytest.mark.parametrize(
    ("names", "dropped", "source", "folder"),
    [
        (["sheet.pdf", "more.pdf"], ["sheet.pdf", "more.pdf"], ["sheet.pdf", "more.pdf"], "sheet"),
        (["cards.csv", "cat.png"], ["cat.png", "cards.csv"], ["cards.csv"], "cards"),
        (["Zoo/cards.csv", "Zoo/read me.txt"], ["Zoo"], ["Zoo/cards.csv"], "Zoo"),
        (["Zoo/cards.csv", "Zoo/art/cat.png"], ["Zoo"], ["Zoo/cards.csv"], "Zoo"),
        (["Zoo/cards.csv", "Zoo/dog.png"], ["Zoo"], ["Zoo"], "Zoo"),
    ],
)
def test_what_is_dropped_is_the_source_of_a_new_game(
    home, games, tmp_path, monkeypatch, names, dropped, source, folder
):
    for name in names:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(b"name,picture\nTom,cat.png\n")
    monkeypatch.setattr(Studios, "open", lambda _, file, source: [str(file), *map(str, source)])
    expected = [games / folder / "components.yaml", *(tmp_path / name for name in source)]
    assert answer(drop(home, *(tmp_path / name for name in dropped))) == list(map(str, expected))


@pytest.mark.parametrize(
    ("names", "message"),
    [(["letter.docx"], "can't make a game of 'letter.docx'"), (["a.csv", "b.csv"], "one game of all those")],
)
def test_a_drop_that_makes_no_game_says_why(home, tmp_path, names, message):
    for name in names:
        (tmp_path / name).write_bytes(b"name\nSpark\n")
    assert message in json.loads(drop(home, *(tmp_path / name for name in names)).body)["message"]


def test_a_folder_lists_its_games_and_its_other_folders(home, games):
    write_game(games / "Zoo", "game: zoo", layouts_yaml="layouts: {}")
    (games / "art").mkdir()
    (games / ".hidden").mkdir()
    listing = answer(get(home, "folder"))
    assert [[entry["name"] for entry in listing[key]] for key in ("games", "folders")] == [["Zoo"], ["art"]]
    assert answer(get(home, f"folder?path={quote(str(games / 'Zoo'))}"))["games"] == listing["games"]
    assert "can't look in" in json.loads(get(home, f"folder?path={quote(str(games / 'none'))}").body)["message"]


def test_only_a_shipped_game_is_made(home, games):
    for route in ("make", "show-folder", "referee"):
        assert post(home, route, {"game": "../elsewhere"}).status == 422
    assert not games.parent.exists()


def test_the_printer_is_saved_as_the_command_saves_it(home):
    run("printer", "--margin", "4", "--paper", "a4", "--backs", "short-edge", "--back-offset", "1.5,-0.5")
    by_command = printer_file().read_bytes()
    run("printer", "--forget", "--margin", "4")
    answer(post(home, "printer", {"paper": "a4", "backs": "short-edge", "back_offset": "1.5,-0.5"}))
    assert printer_file().read_bytes() == by_command
    across, down = answer(get(home, "printer"))["readings"]
    assert (across[0], across[-1], down[0], down[-1]) == (-4.5, 7.5, -6.5, 5.5)


def test_the_test_sheet_is_that_of_the_command(home, tmp_path):
    run("printer", "--back-offset", "3,-2")
    run("calibrate", "--paper", "a4", "--out", tmp_path)
    assert get(home, "calibration.pdf?paper=a4").body == (tmp_path / "calibration.pdf").read_bytes()


def test_a_damaged_printer_stays_until_another_is_saved(home):
    printer_file().parent.mkdir(parents=True)
    printer_file().write_text("{")
    assert answer(get(home, "printer"))["isDamaged"]
    assert post(home, "printer", {"paper": "a4", "backs": "sideways"}).status == 422
    assert printer_file().read_text() == "{"
    answer(post(home, "printer", {"paper": "a4", "backs": "fold"}))
    assert saved_printer().backs == "fold"


def test_a_second_start_hands_its_files_to_the_first(home, tmp_path):
    file = write_game(tmp_path / "demo", one_card("{type: fill, color: red}"))
    settings = tmp_path / "settings"
    first = Running(settings)
    with first.join([]) as nobody:
        assert nobody is None
        first.announce(home.url)
        if os.name != "nt":
            assert {path.stat().st_mode & 0o777 for path in settings.glob("home.*")} == {0o600}
        with Running(settings).join([file]) as address:
            assert address == home.url
    assert answer(post(home, "open-dropped", {})) == answer(post(home, "open", {"path": str(file)}))


def test_the_address_of_one_that_was_killed_is_not_used(home, tmp_path):
    (tmp_path / "home.address").write_text(f"{home.url}\n")
    with Running(tmp_path).join([]) as address:
        assert address is None
