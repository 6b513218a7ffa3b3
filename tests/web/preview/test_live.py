import io
import os

import pytest
from PIL import Image, ImageChops, ImageStat

import printgen
from printgen.base.problems import Fault
from printgen.draw.art import pictures
from printgen.spec.fonts import BUILT_IN_FONTS
from printgen.web.preview import live as live_module
from printgen.web.preview import painting, watch
from printgen.web.preview.live import LiveGame
from tests.support import BLUE, GREEN, RED, build_game, one_card, picture_bytes, render, write_game
from tests.web.preview.previewing import CARDS, FILES, GAME, LAYOUTS, middle_color, save_by_rename

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}</svg>'


@pytest.fixture(autouse=True)
def trust_the_clock(monkeypatch):
    """Files that a test has just written would otherwise be read a second time, to be sure."""
    monkeypatch.setattr(watch, "_CLOCK_TICK", 0)


def open_preview(folder, text=GAME, files=FILES):
    return LiveGame(write_game(folder, text, **files), None)


def entries(state):
    return [entry for game in state["games"] for section in game["sections"] for entry in section["entries"]]


def fingerprints(state):
    return [picture["look"] for entry in entries(state) for picture in entry["pictures"]]


def colors(live, ink=""):
    return [middle_color(live.picture(fingerprint, 20)) for fingerprint in fingerprints(live.state(ink, "pieces"))]


def solid(color):
    return picture_bytes(Image.new("RGB", (600, 800), color))


def test_pieces_are_listed_with_counts_and_a_shared_back_once(tmp_path):
    live = open_preview(tmp_path)
    state = live.state("", "pieces")
    assert (state["showing"], state["problems"]) == ("current", [])
    assert [(entry["caption"], entry["count"]) for entry in entries(state)] == [
        ("Every back", 0),
        ("Fire", 3),
        ("Moss", 1),
    ]
    assert colors(live) == [BLUE, RED, GREEN]
    assert not live.wait(state["version"], 0)


def test_backs_that_differ_stand_beside_their_fronts(tmp_path):
    live = open_preview(tmp_path, GAME.replace("back: back", "back: front"))
    sides = [[picture["key"] for picture in entry["pictures"]] for entry in entries(live.state("", "pieces"))]
    assert sides == [["front", "back"]] * 2


def test_sheets_are_the_pages_that_a_build_prints(tmp_path):
    text = GAME + "rules: rules.md\nprint: {paper: a4, bleed: 2}\n"
    built = build_game(tmp_path, text, FILES | {"rules_md": "# Rules\n\nDraw a card.\n"})
    live = LiveGame(tmp_path / "components.yaml", None)
    pages = [("cards.pdf", 1), ("cards.pdf", 2), ("rules.pdf", 1)]
    *shown_pages, _guide = fingerprints(live.state("", "sheets"))
    for fingerprint, (file, page) in zip(shown_pages, pages, strict=True):
        shown = Image.open(io.BytesIO(live.picture(fingerprint, 127)))
        # Just under 5 pixels to a millimetre, as the size is rounded up and the page stretched to it.
        printed = render(built.folder / file, page, 4.9999)
        assert shown.size == printed.size == (1050, 1485)
        assert max(ImageStat.Stat(ImageChops.difference(shown, printed)).mean) < 1


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("components.yaml", GAME.replace("60", "61")),
        ("layouts.yaml", LAYOUTS.replace("blue", "navy")),
        ("cards.csv", CARDS.replace("Fire", "Fir3")),
    ],
)
@pytest.mark.parametrize("save", [save_by_rename, lambda path, text: path.write_text(text)])
def test_saving_any_file_of_the_game_is_noticed(tmp_path, name, content, save):
    live = open_preview(tmp_path)
    before = live.state("", "pieces")
    save(tmp_path / name, content)
    assert live.wait(before["version"], 0)
    assert fingerprints(live.state("", "pieces")) != fingerprints(before)


def test_other_files_are_ignored(tmp_path):
    live = open_preview(tmp_path)
    version = live.state("", "pieces")["version"]
    printgen.build(tmp_path / "components.yaml", tmp_path / "output")
    assert not live.wait(version, 0)


def test_a_font_and_a_picture_inside_an_svg_are_followed(tmp_path):
    fonts = [BUILT_IN_FONTS[name].styles[False, False].path.read_bytes() for name in ("body", "comic")]
    elements = "{type: image, src: art.svg}", "{type: text, text: Hi, font: own, box: [5, 5, 20, 10]}"
    files = {"art_svg": SVG.format('<image href="in.png" width="9" height="9"/>'), "in_png": solid(RED)}
    live = open_preview(tmp_path, one_card(*elements, extra="fonts: {own: own.ttf}"), files | {"own_ttf": fonts[0]})
    assert colors(live) == [RED]
    save_by_rename(tmp_path / "in.png", solid(GREEN))
    assert colors(live) == [GREEN]
    before = fingerprints(live.state("", "pieces"))
    save_by_rename(tmp_path / "own.ttf", fonts[1])
    assert fingerprints(live.state("", "pieces")) != before


def test_only_pictures_that_changed_are_read_again(tmp_path, monkeypatch):
    read, real = [], pictures.read_raster
    monkeypatch.setattr(pictures, "read_raster", lambda name, data: read.append(name) or real(name, data))
    text = one_card('{type: image, src: "{{ art }}"}', items="[{art: a.png}, {art: b.png}]")
    live = open_preview(tmp_path, text, {"a_png": solid(RED), "b_png": solid(BLUE)})
    assert colors(live) == [RED, BLUE]

    # A copy that keeps its date, as from a backup.
    status = (tmp_path / "b.png").stat()
    save_by_rename(tmp_path / "b.png", solid(GREEN))
    os.utime(tmp_path / "b.png", ns=(status.st_atime_ns, status.st_mtime_ns))
    assert colors(live) == [RED, GREEN]
    assert sorted(read) == ["a.png", "b.png", "b.png"]

    save_by_rename(tmp_path / "components.yaml", "game: [")
    live.state("", "pieces")
    save_by_rename(tmp_path / "a.png", solid(BLUE))
    save_by_rename(tmp_path / "components.yaml", text)
    assert colors(live) == [BLUE, GREEN]
    assert read[3:] == ["a.png"]


def test_a_missing_picture_is_awaited_even_in_a_missing_folder(tmp_path):
    live = open_preview(tmp_path, one_card("{type: fill, color: red}", "{type: image, src: art/new/a.png}"), {})
    state = live.state("", "pieces")
    assert (state["showing"], colors(live)) == ("partial", [RED])
    assert "can't find the file" in state["problems"][0]["message"]
    (tmp_path / "art" / "new").mkdir(parents=True)
    (tmp_path / "art" / "new" / "a.png").write_bytes(solid(GREEN))
    assert live.wait(state["version"], 0)
    assert colors(live) == [GREEN]


@pytest.mark.parametrize("content", ["", "game: [", b"\xff\xfe\x00", GAME.replace("front: front", "front: frnt"), None])
def test_the_last_good_drawing_stays_beside_the_problems(tmp_path, content):
    live, file = open_preview(tmp_path), tmp_path / "components.yaml"
    good = live.state("", "pieces")
    file.unlink() if content is None else save_by_rename(file, content)
    broken = live.state("", "pieces")
    assert (broken["showing"], broken["games"]) == ("last-good", good["games"])
    assert [problem["message"] for problem in broken["problems"]] == [one.message for one in printgen.check(file)]
    assert colors(live) == colors(live, "gray") == [BLUE, RED, GREEN]
    assert [live.state("gray", "pieces")[key] for key in ("ink", "inks")] == ["", [""]]
    assert [section["key"] for section in live.state("", "sheets")["games"][0]["sections"]] == [
        "cards.pdf",
        "guide.pdf",
    ]
    save_by_rename(file, GAME)
    assert live.state("", "pieces")["showing"] == "current"


def test_warnings_do_not_hold_back_the_picture(tmp_path):
    live = open_preview(tmp_path)
    live.state("", "pieces")
    save_by_rename(tmp_path / "layouts.yaml", LAYOUTS.replace("size: 8", "size: 4").replace("blue", "red"))
    (problem,) = live.state("", "pieces")["problems"]
    assert (problem["severity"], problem["place"]) == ("warning", f"{tmp_path / 'layouts.yaml'}:4")
    assert colors(live) == [RED, RED, GREEN]


def test_a_problem_names_its_piece_even_among_namesakes(tmp_path):
    live = open_preview(tmp_path, files=FILES | {"cards_csv": CARDS + "Moss,rde,1\nAsh,red,1\n"})
    (problem,) = live.state("", "pieces")["problems"]
    assert problem["piece"] == {"game": "demo", "section": "deck", "item": 3}


def test_each_ink_follows_the_files(tmp_path):
    live = open_preview(tmp_path)
    assert (colors(live, "gray")[1], colors(live)[1]) == ((76, 76, 76), RED)
    save_by_rename(tmp_path / "cards.csv", CARDS.replace("red", "white"))
    assert colors(live)[1] == colors(live, "gray")[1] == (255, 255, 255)


@pytest.mark.parametrize("first_time", [True, False])
def test_a_save_during_drawing_is_not_lost(tmp_path, monkeypatch, first_time):
    monkeypatch.setattr(watch, "_CLOCK_TICK", 2_000_000_000 * first_time)
    live, real = open_preview(tmp_path), live_module.plan

    def save_meanwhile(*arguments, **options):
        planned = real(*arguments, **options)
        save_by_rename(tmp_path / "cards.csv", CARDS.replace("red", "lime"))
        return planned

    if not first_time:
        live.state("", "pieces")
        save_by_rename(tmp_path / "components.yaml", GAME)
    with monkeypatch.context() as patch:
        patch.setattr(live_module, "plan", save_meanwhile)
        version = live.state("", "pieces")["version"]
    assert live.wait(version, 0)
    assert colors(live) == [BLUE, GREEN, GREEN]


def failing(error):
    def fail(*arguments, **options):
        raise error

    return fail


def test_a_fault_in_printgen_is_shown_as_a_problem(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(live_module, "plan", failing(KeyError("oops")))
    (problem,) = open_preview(tmp_path).state("", "pieces")["problems"]
    assert "KeyError('oops')" in problem["message"] and "Traceback" in capsys.readouterr().err


def test_a_picture_that_cannot_be_painted_says_why_once(tmp_path, monkeypatch):
    live = open_preview(tmp_path)
    state = live.state("", "pieces")
    monkeypatch.setattr(painting, "photograph", failing(Fault("the font is damaged")))
    assert [live.picture(fingerprint, 20) for fingerprint in fingerprints(state)] == [None] * 3
    assert live.wait(state["version"], 0)
    assert [problem["message"] for problem in live.state("", "pieces")["problems"]] == ["the font is damaged"]


def test_a_picture_has_a_bounded_size(tmp_path):
    text = "game: demo\nlayouts: {a: []}\ncomponents: {map: {kind: board, size: [1994, 94], front: a}}\n"
    live = open_preview(tmp_path, text, {})
    (fingerprint,) = fingerprints(live.state("", "pieces"))
    assert Image.open(io.BytesIO(live.picture(fingerprint, 9999))).size == (4096, 205)


TWO_PARTS = GAME + "  others: {size: [60, 80], front: back, items: [{n: 1}, {n: 2}, {n: 3}]}\n"


def test_a_glance_gives_the_sections_that_the_whole_drawing_will(tmp_path):
    live = open_preview(tmp_path, TWO_PARTS)
    live.state("", "pieces")
    save_by_rename(tmp_path / "cards.csv", CARDS.replace("red", "lime"))
    (deck,) = live.glance("", "demo", ["deck"])
    assert middle_color(live.picture(deck["entries"][1]["pictures"][0]["look"], 20)) == GREEN
    assert deck == live.state("", "pieces")["games"][0]["sections"][0]


@pytest.mark.parametrize(
    ("cards", "components"),
    [
        (CARDS.replace("red", "nonsense"), ["deck"]),
        (CARDS.replace("red", "lime"), ["deck", "others"]),
        (CARDS.replace("red", "lime"), ["deck", "gone"]),
    ],
)
def test_a_glance_leaves_errors_and_most_of_a_game_to_the_whole_drawing(tmp_path, cards, components):
    live = open_preview(tmp_path, TWO_PARTS)
    live.state("", "pieces")
    save_by_rename(tmp_path / "cards.csv", cards)
    assert live.glance("", "demo", components) == []
