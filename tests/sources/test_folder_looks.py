"""What only the look of a folder's pictures can tell: a back with no name, tokens, a stale dpi and a border's tones."""

import io
from itertools import product

import pytest
from PIL import Image, ImageDraw

from printgen.sources import SourceOptions
from printgen.sources.folder import read_folder
from printgen.spec.loader import files_for
from tests.sources.test_folder import build, card, folder_of
from tests.support import BLUE, GREEN, RED, WHITE, near, picture_bytes

SIZE = (100, 140)


def face(number, ground=WHITE, size=SIZE):
    """With an index in two corners, so that it is the same upside down."""
    image = Image.new("RGB", size, ground)
    ImageDraw.Draw(image).rectangle((6, 6, 26, 30 + number), "black")
    image.paste(image.crop((0, 0, 30, 70)).rotate(180), (size[0] - 30, size[1] - 70))
    return picture_bytes(image)


def lattice(color=BLUE):
    image = Image.new("RGB", SIZE, color)
    for x, y in product(range(3, 100, 10), range(3, 140, 10)):
        image.paste(WHITE, (x, y, x + 4, y + 4))
    return picture_bytes(image)


def stating(dpi, size):
    file = io.BytesIO()
    Image.new("RGB", size, GREEN).save(file, "PNG", dpi=(dpi, dpi))
    return file.getvalue()


def read(tmp_path, files, name="scans", **options):
    folder = folder_of(tmp_path, files).rename(tmp_path / name)
    return read_folder(folder, SourceOptions.read(options), files_for(folder))


def asked(reading):
    return [file for files in reading.questions.values() for file in files]


DECK = {f"{number}.png": face(number) for number in range(1, 21)}
NAMED = {f"{name}.png": face(len(name)) for name in ("Ant", "Bear", "Camel", "Donkey", "Eel", "Fox", "Gnu", "Hen")}


@pytest.mark.parametrize(("fronts", "back"), [(DECK, "0.png"), (DECK, "21.png"), (DECK, "zz.png"), (NAMED, "b1.png")])
def test_a_back_whose_name_says_nothing_is_known_by_its_look(tmp_path, fronts, back):
    reading = read(tmp_path, fronts | {back: lattice()})
    assert not reading.questions
    assert {front.file: front.back for front in reading.fronts} == dict.fromkeys(fronts, back)


@pytest.mark.parametrize(
    ("fronts", "others"),
    [
        (DECK, {"21.png": face(3, RED)}),
        (DECK, {"0.png": face(3, size=(110, 140))}),
        (DECK, {"21.png": lattice(), "22.png": lattice(RED)}),
        ({f"{number}.png": face(number) for number in range(1, 33)}, {"33.png": face(3, (238, 238, 238))}),
        (DECK, {"9.png": lattice()}),
        (NAMED, {"Maze.png": lattice()}),
    ],
)
def test_a_picture_that_may_be_a_back_or_a_special_card_is_asked_about(tmp_path, fronts, others):
    reading = read(tmp_path, fronts | others)
    assert asked(reading) == list(others)
    assert not any(front.back for front in reading.fronts)


@pytest.mark.parametrize(
    ("files", "options"),
    [
        (DECK | {"21.png": face(3, RED), "22.png": face(4, RED)}, {}),
        (DECK | {"joker.png": lattice()}, {}),
        (DECK | {"1.png": picture_bytes(Image.open(io.BytesIO(face(1))).resize((150, 210)))}, {}),
        (NAMED | {"Wild Hunt.png": face(3, RED)}, {}),
        (DECK | {"0.png": lattice()}, {"picture": ["front=0.png"]}),
        ({f"{number}.png": lattice(BLUE if number else RED) for number in range(12)}, {"picture": ["front=0.png"]}),
    ],
)
def test_jokers_and_special_cards_stay_cards(tmp_path, files, options):
    reading = read(tmp_path, files, **options)
    assert not reading.questions
    assert {front.file: front.back for front in reading.fronts} == dict.fromkeys(files, "")


def test_a_numbered_copy_of_the_back_is_no_card(tmp_path):
    reading = read(tmp_path, DECK | {"21.png": lattice(), "back.png": lattice()})
    assert {front.file: front.back for front in reading.fronts} == dict.fromkeys(DECK, "back.png")


def test_a_main_back_is_for_the_cards_that_have_none_of_their_kind(tmp_path):
    goals = {"goal_1.png": face(1), "goal_2.png": face(2)}
    reading = read(tmp_path, NAMED | goals | {"goal_back.png": lattice(RED), "main_back.png": lattice()})
    assert not reading.questions
    backs = dict.fromkeys(NAMED, "main_back.png") | dict.fromkeys(goals, "goal_back.png")
    assert {front.file: front.back for front in reading.fronts} == backs


PAWNS = {"blue.png": card((40, 40), BLUE), "red.png": card((40, 42), RED)}


def test_pawns_beside_a_numbered_deck_are_asked_about(tmp_path):
    reading = read(tmp_path, DECK | PAWNS | {"button.png": card((40, 40)), "dot.png": card((4, 4))})
    assert asked(reading) == list(PAWNS)
    assert "--picture 20x20=blue.png --picture 20x20=red.png" in next(iter(reading.questions)).hint


def test_pawns_print_at_the_size_that_is_advised(tmp_path):
    reading = read(tmp_path, DECK | PAWNS, picture=["20x20=blue.png", "20x20=red.png"])
    assert not reading.questions
    assert [front.size for front in reading.fronts if front.file in PAWNS] == [(20, 20)] * 2


@pytest.mark.parametrize(
    ("name", "dpi", "pixels", "size"),
    [
        ("set", 180, (600, 800), None),
        ("set", 150, (600, 800), None),
        ("cards", 180, (600, 800), (63.5, 84.7)),
        ("cards", 300, (1024, 1536), (59.3, 88.9)),
        ("set", 240, (756, 1134), (80, 120)),
        ("set", 300, (924, 1400), (78.2, 118.5)),
        ("set", 300, (1200, 1800), (101.6, 152.4)),
    ],
)
def test_a_dpi_that_makes_a_large_piece_of_no_round_size_is_doubted(tmp_path, name, dpi, pixels, size):
    reading = read(tmp_path, dict.fromkeys(("a.png", "b.png", "c.png"), stating(dpi, pixels)), name)
    if size:
        assert not reading.questions
        assert {front.size for front in reading.fronts} == {size}
    else:
        assert [f"its {dpi} dpi" in question.message for question in reading.questions] == [True]


def two_tones(size, is_turned=False):
    image = Image.new("RGB", size, BLUE)
    image.paste(RED, (0, 0, size[0], size[1] * 2 // 5))
    return picture_bytes(image.rotate(90, expand=True) if is_turned else image)


@pytest.mark.parametrize(
    ("size", "places"),
    [((440, 700), [(1, 32), (62, 32), (1, 39), (62, 39)]), ((500, 630), [(9, 1), (55, 1), (9, 88), (55, 88)])],
)
def test_a_widened_border_carries_on_each_tone(tmp_path, size, places):
    files = {"a.png": two_tones(size), "b.png": card((450, 700))} | {f"c{n}.png": card((500, 700)) for n in range(5)}
    built = build(tmp_path, files)
    assert all(map(near, [built.color_at(x, y) for x, y in places], [RED, RED, BLUE, BLUE]))


def test_a_turned_backs_border_turns_with_it(tmp_path):
    built = build(tmp_path, {"a.png": card(), "back.png": two_tones((440, 700), is_turned=True)})
    for y in (10, 50, 57, 80):
        assert near(built.color_at(1, y, side="back"), built.color_at(32, y, side="back"))
