import gc
import threading
import time
import webbrowser
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import pytest

from printgen.web.preview import painting as painting_module
from printgen.web.preview import server as server_module
from printgen.web.preview import watch
from printgen.web.serving import Server
from tests.support import BLUE, GREEN, RED, run, write_game
from tests.web.preview.previewing import CARDS, FILES, GAME, ask, middle_color, previewing, save_by_rename, state_of


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(watch, "_CLOCK_TICK", 0)
    with previewing(write_game(tmp_path, GAME, **FILES)) as running:
        yield running


def picture_paths(state):
    entries = state["games"][0]["sections"][0]["entries"]
    return [f"/pictures/{entry['pictures'][0]['look']}-48.png" for entry in entries]


def test_it_listens_on_loopback_and_answers_only_to_its_own_names(server):
    assert server.socket.getsockname()[0] == "127.0.0.1"
    assert ask(server, "/", Host=f"localhost:{server.port}").status == 200
    for host in (f"example.com:{server.port}", "127.0.0.1.example.com", f"localhost:{server.port + 1}", ""):
        for target in ("/", "/state"):
            response = ask(server, target, Host=host)
            assert response.status == 403 and b"Fire" not in response.body


def test_it_serves_its_own_routes_and_no_file_of_the_game(server):
    page = ask(server, "/?view=sheets")
    assert page.getheader("Content-Type") == "text/html"
    assert "default-src 'self'" in page.getheader("Content-Security-Policy")
    picture = picture_paths(state_of(server))[0]
    wrong = ["/components.yaml", "/cards.csv", "/../server.py", "/pictures/../cards.csv", "/pictures/abc-48.png"]
    wrong += [picture.replace("-48", "-0"), picture.replace("-48", "-99999"), "/state?ink=red", "/state?view=all"]
    assert {ask(server, target).status for target in wrong} == {404}
    assert ask(server, "/state", "POST").status == 405


def test_pictures_asked_for_together_are_right_and_may_be_kept(server):
    with ThreadPoolExecutor(6) as pool:
        responses = list(pool.map(lambda path: ask(server, path), picture_paths(state_of(server)) * 6))
    assert [middle_color(response.body) for response in responses] == [BLUE, RED, GREEN] * 6
    assert "immutable" in responses[0].getheader("Cache-Control")


def test_a_request_waits_for_the_next_save_without_holding_up_others(server, tmp_path):
    state = state_of(server)
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(ask, server, f"/changed?after={state['version']}")
        assert ask(server, picture_paths(state)[0]).status == 200
        assert not waiting.done()
        save_by_rename(tmp_path / "cards.csv", CARDS.replace("Fire", "Flame"))
        assert waiting.result().body == b"true"
        assert state_of(server)["games"][0]["sections"][0]["entries"][1]["caption"] == "Flame"


def test_a_wait_that_runs_out_answers_false(server, monkeypatch):
    monkeypatch.setattr(server_module, "LONGEST_WAIT", 0)
    assert ask(server, f"/changed?after={state_of(server)['version']}").body == b"false"


def status_after_closing(server, path):
    statuses = []
    environ = {"REQUEST_METHOD": "GET", "PATH_INFO": path, "HTTP_HOST": "localhost", "SERVER_PORT": "80"}
    server.get_app()(environ, lambda status, *_: statuses.append(status))
    return statuses[0]


def test_closing_waits_for_the_picture_in_hand_and_starts_no_other(tmp_path, monkeypatch):
    painting, order, real = threading.Event(), [], painting_module.photograph

    def paint_slowly(shots):
        painting.set()
        time.sleep(0.2)
        order.append("painted")
        return real(shots)

    monkeypatch.setattr(painting_module, "photograph", paint_slowly)
    with ThreadPoolExecutor(1) as pool:
        with previewing(write_game(tmp_path, GAME, **FILES)) as server:
            path = picture_paths(state_of(server))[0]
            pool.submit(ask, server, path)
            assert painting.wait(30)
        order.append("closed")
    assert order == ["painted", "closed"]
    assert status_after_closing(server, path) == "503 Service Unavailable"


@pytest.fixture
def usual_collector():
    thresholds = gc.get_threshold()
    yield
    gc.set_threshold(*thresholds)


def test_the_command_opens_the_browser_on_a_broken_file_and_stops_on_ctrl_c(tmp_path, monkeypatch, usual_collector):
    seen, finished = {}, threading.Event()

    def browse(url):
        seen.update(url=url, state=state_of(urlsplit(url)))
        finished.set()

    def serve_once(server):
        server.handle_request()
        finished.wait(30)
        raise KeyboardInterrupt

    monkeypatch.setattr(webbrowser, "open", browse)
    monkeypatch.setattr(Server, "serve_forever", serve_once)
    result = run("preview", write_game(tmp_path, "game: ["), "--port", 0)
    assert (result.exit_code, result.stderr) == (0, "")
    assert seen["url"].startswith("http://127.0.0.1:") and seen["url"] in result.stdout
    assert [problem["severity"] for problem in seen["state"]["problems"]] == ["error"]


def test_a_busy_port_gets_a_clear_message(server, usual_collector):
    result = run("preview", "--port", server.port)
    assert result.exit_code == 1 and f"port {server.port} is already in use" in result.stderr
