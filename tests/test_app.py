"""The app as a person meets it: started with no terminal, and used from a browser.

PRINTGEN_APP names a zip that `run.py package` made. A Windows one runs under Wine on other systems. With none, the
app's program runs from the checkout.
"""

import io
import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import closing
from http.client import HTTPConnection
from importlib.metadata import version
from pathlib import Path
from urllib.parse import urlsplit

import openpyxl
import pdfplumber
import pytest
from PIL import Image

import printgen
from printgen.base.bundle import PACKAGE, SHIPPED_GAMES
from printgen.cli import COMMANDS
from printgen.cli.export import command as export_command
from printgen.web.serving import LOOPBACK, Server
from tests.browser import LAPTOP, browser  # noqa: F401
from tests.support import one_card, write_game

ROOT = Path(__file__).resolve().parent.parent
ZIP = os.environ.get("PRINTGEN_APP", "")
IS_FOR_WINDOWS = "-windows-" in Path(ZIP).name
IS_UNDER_WINE = IS_FOR_WINDOWS and os.name != "nt"
PATIENCE_SECONDS = 300 if ZIP else 100
# In this order, in one folder. With no game file there, a command takes the shipped games.
COMMAND_LINES = [
    "new mine",
    "new whole --from whole-box",
    "check whole",
    "build mine --set version=1",
    "diff mine --since 1 --set version=2",
    "stats mine",
    "odds cards mine --draw 2 --where name=Shortcut",
    "translate de mine",
    "release whole --papers a4 --inks color",
    "new pulled --from {table}",
    "pull pulled",
    "calibrate",
    "printer",
    "icons sword",
    "schema",
    "playtest --runs 2",
]
SERVERS = {"preview": "/state", "referee": "/"}

needs_a_zip = pytest.mark.skipif(not ZIP, reason="PRINTGEN_APP names no zip")


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("Zoë's apps ")
    if IS_FOR_WINDOWS:
        shutil.unpack_archive(ZIP, folder)
    elif ZIP:
        # Python's own would lose links, and the mark of a program.
        subprocess.run(["unzip", "-q", ZIP, "-d", folder], check=True)
    return folder / "printgen"


class App:
    """On a computer with no Python, whose browser only notes the addresses that it is given."""

    def __init__(self, unpacked, folder):
        self.unpacked, self.folder, self.started = unpacked, folder, []
        self.visits = folder / "visits"
        self.visits.touch()
        noter = folder / "programs" / "xdg-open"
        noter.parent.mkdir()
        noter.write_text(f'#!/bin/sh\necho "$1" >> "{self.visits}"\n')
        noter.chmod(0o755)
        self.environment = os.environ | {"PATH": str(noter.parent)}
        if IS_UNDER_WINE:
            # Wine's own scripts need it, and Windows programs don't see it.
            self.environment["PATH"] += os.pathsep + os.environ["PATH"]
        else:
            own = {"HOME": folder, "XDG_CONFIG_HOME": folder / "settings", "XDG_DOCUMENTS_DIR": folder / "Documents"}
            self.environment |= {name: str(path) for name, path in (own | {"BROWSER": noter}).items()}

    def command(self, windows_name, arguments):
        if IS_UNDER_WINE:
            arguments = [f"Z:{each}".replace("/", "\\") if isinstance(each, Path) else each for each in arguments]
            return [shutil.which("wine"), self.unpacked / windows_name, *arguments]
        if not ZIP:
            return [sys.executable, ROOT / "packaging/command_line.py", *arguments]
        names = {"win32": windows_name, "darwin": "printgen.app/Contents/MacOS/printgen"}
        return [self.unpacked / names.get(sys.platform, "printgen"), *arguments]

    def run(self, *arguments):
        options = {"cwd": self.folder, "env": self.environment, "stdin": subprocess.DEVNULL, "capture_output": True}
        finished = subprocess.run(self.command("printgen.exe", arguments), **options)
        assert finished.returncode == 0, finished.stderr.decode(errors="replace")
        return finished.stdout.decode(errors="replace")

    def double_click(self, *dropped):
        return self.start("printgen studio.exe", dropped)

    def start(self, windows_name, arguments):
        """Gives the address that the browser is sent to."""
        before = self.visits.read_text()
        silent = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.DEVNULL)
        command = self.command(windows_name, arguments)
        self.started.append(subprocess.Popen(command, cwd=self.folder, env=self.environment, **silent))
        wait_until(lambda: self.visits.read_text() != before)
        return self.visits.read_text().split()[-1]


@pytest.fixture
def app(unpacked, tmp_path):
    app = App(unpacked, tmp_path)
    yield app
    for process in app.started:
        process.kill()


@pytest.fixture
def table_address():
    def table(environment, respond):
        respond("200 OK", [("Content-Type", "text/csv")])
        return [b"name\nSpark\n"]

    server = Server(table, LOOPBACK, 0)
    server.start()
    yield f"{server.url}cards.csv"
    server.stop()


def wait_until(is_so):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def pdf_at(link):
    address = link.evaluate("link => link.href")
    return pdfplumber.open(io.BytesIO(link.page.request.get(address).body()))


def answers(page, address):
    from playwright.sync_api import Error

    try:
        return page.request.get(address).ok
    except Error:
        return False


def comparable(path):
    """A fingerprint holds every digit of a clip, and another system's sines differ in the last."""
    data = path.read_bytes()
    return re.sub(rb'"hash": "\w+"', b"", data) if IS_UNDER_WINE and path.name == "manifest.json" else data


def write_spreadsheet(path):
    book = openpyxl.Workbook()
    for row in [("Name", "Text", "Copies"), ("Éclair", "Draw a card.", 3), ("Moss", "Grow.", 2)]:
        book.active.append(row)
    path.parent.mkdir()
    book.save(path)
    return path


def test_from_a_double_click_to_a_game_and_from_a_dropped_spreadsheet_to_a_deck(app, browser):  # noqa: F811
    page = browser.new_page(**LAPTOP)
    page.set_default_timeout(PATIENCE_SECONDS * 1000)
    home = app.double_click()
    page.goto(home)
    try:
        page.get_by_role("button", name="Print Turbo Slam").click()
        page.get_by_role("button", name="Make the PDFs").click()
        assert page.get_by_role("dialog").get_by_role("link").first.inner_text().startswith("guide.pdf")
        with pdf_at(page.get_by_role("link", name="cards.pdf")) as cards:
            assert len(cards.pages) == 16
            assert "Turbo!" in cards.pages[0].extract_text()

        table = write_spreadsheet(app.folder / "Downloads" / "Zoë's cards.xlsx")
        assert app.double_click(table) == home
        page.goto(home)
        page.get_by_role("button", name="Make the game").click()
        page.locator("#stage img[src]").wait_for()
        page.get_by_role("button", name="Print", exact=True).click()
        page.get_by_role("button", name="Make the PDFs").click()
        with pdf_at(page.get_by_role("link", name="cards.pdf")) as cards:
            words = [word["text"] for word in cards.pages[0].extract_words()]
        assert (words.count("Éclair"), words.count("Moss")) == (3, 2)
        assert list(table.parent.iterdir()) == [table]

        page.keyboard.press("Escape")
        page.get_by_role("link", name="Home").click()
        assert page.locator("#recent strong").first.inner_text().startswith("Zoë's cards")
    finally:
        page.goto(home)
        page.get_by_role("button", name="Quit").click()
    page.get_by_text("printgen has quit").wait_for()
    wait_until(lambda: not answers(page, home))
    assert [process.wait(PATIENCE_SECONDS) for process in app.started] == [0, 0]


@pytest.mark.slow
@pytest.mark.skipif(bool(ZIP), reason="a zip's minutes can't be shortened")
def test_with_no_terminal_and_no_page_it_quits_by_itself(app):
    hurried = "from printgen.web import serving; serving._MINUTE = 0.01; from printgen.cli.app import main; main()"
    subprocess.run([sys.executable, "-c", hurried, "--no-terminal"], env=app.environment, timeout=60, check=True)
    assert not list(app.folder.rglob("home.address"))


@needs_a_zip
def test_it_builds_both_games_as_the_checkout_does(app, tmp_path):
    app.run("build")
    printgen.build(SHIPPED_GAMES, tmp_path / "checkout")
    packaged, checkout = (
        {path.relative_to(folder): comparable(path) for path in folder.glob("[!.]*/**/*.*")}
        for folder in (tmp_path / "output", tmp_path / "checkout")
    )
    assert {Path("turbo-slam/cards.pdf"), Path("slam-or-jam/cards.pdf")} <= packaged.keys()
    assert [path for path in packaged | checkout if packaged.get(path) != checkout.get(path)] == []


@needs_a_zip
def test_it_holds_every_data_file(unpacked):
    names = {path.as_posix().rpartition("/printgen/")[2] for path in unpacked.rglob("*")}
    wanted = {path.relative_to(PACKAGE).as_posix() for path in PACKAGE.rglob("[!.]*.*")}
    assert "web/home/page/index.html" in wanted
    assert [name for name in wanted - names if not name.endswith((".py", ".pyc"))] == []


@needs_a_zip
def test_it_does_work_in_a_process_of_its_own(app, tmp_path):
    blurred = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">
      <filter id="soft"><feGaussianBlur stdDeviation="1"/></filter>
      <circle cx="5" cy="5" r="3" fill="red" filter="url(#soft)"/><text y="9" font-size="2">Hi</text></svg>"""
    write_game(tmp_path, one_card("{type: image, src: art.svg, box: [10, 10, 40, 40]}"), art_svg=blurred)
    app.run("build")
    assert (tmp_path / "output/demo/cards.pdf").is_file()


@needs_a_zip
def test_it_reads_each_kind_of_source(app, tmp_path):
    (tmp_path / "pictures").mkdir()
    for suffix, color in {"png": "red", "jpg": "green", "webp": "blue"}.items():
        Image.new("RGB", (750, 1050), color).save(tmp_path / f"pictures/{color}.{suffix}")
    write_spreadsheet(tmp_path / "tables/book.xlsx")
    (tmp_path / "tables/words.csv").write_text("name,text\nOne,**Bold** Ω ♥\n", encoding="utf-8")
    for source in ("pictures", "tables/book.xlsx", "tables/words.csv"):
        app.run("build", source)
    app.run("build", "output/book/cards.pdf", "--out", "again", "--ink", "low")
    assert len(list(tmp_path.glob("output/*/cards.pdf"))) == 3
    assert len(list(tmp_path.glob("again/*/cards.pdf"))) == 1


@needs_a_zip
def test_every_command_runs(app, tmp_path, table_address):
    """Much is imported only when it is first needed, so only running a command shows that the app has it all."""
    lines = [*COMMAND_LINES, *(f"export {name} mine" for name in export_command.list_commands(None))]
    assert {line.split()[0] for line in lines} | {"studio", *SERVERS} == set(COMMANDS)
    assert version("printgen") in app.run("--version")
    for line in lines:
        app.run(*line.format(table=table_address).split())
    assert list(tmp_path.glob("output/mine/**/*.vtt"))


@needs_a_zip
@pytest.mark.parametrize(("command", "route"), SERVERS.items())
def test_its_other_servers_answer(app, command, route):
    address = app.start("printgen.exe", [command, "--port", "0"])
    with closing(HTTPConnection(urlsplit(address).netloc, timeout=PATIENCE_SECONDS)) as connection:
        connection.request("GET", route)
        assert b"Turbo Slam" in connection.getresponse().read()


@needs_a_zip
def test_it_holds_the_licences(unpacked):
    licences = {path.name.lower(): path.read_bytes() for path in (unpacked / "licences").iterdir()}
    for name in ("printgen", "python", "pyinstaller", "typst", "pypdfium2", "reportlab", "pillow", "bottle"):
        assert name in " ".join(licences)
    (of_typst,) = (text for name, text in licences.items() if name.startswith("typst"))
    for notice in (b"Libertinus Project Authors", b"Bitstream Vera Fonts Copyright", b"\naho-corasick "):
        assert notice in of_typst
    assert not list(unpacked.rglob("*readline*"))
