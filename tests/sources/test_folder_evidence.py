"""What a person sees at once in a folder of pictures needs no question, and what they would doubt is asked about."""

import io
import re
from itertools import product

import pytest
from PIL import Image, ImageDraw

import printgen
from printgen.sources import SourceOptions
from printgen.sources.folder import read_folder, write_folder
from printgen.spec.loader import files_for
from tests.sources.test_folder import POKER, build, card, folder_of, shade, sheet
from tests.support import BLUE, GREEN, RED, WHITE, near, picture_bytes

SMALL, SMALL_BACK, SQUARE = card((100, 140)), card((100, 140), BLUE), card((200, 200))
PACK = {f"{rank}{suit}.png": SMALL for rank, suit in product([7, 8, 9, 10, "K", "A"], "CDHS")}
SPELLED_PACK = {f"{rank}Of{suit}.png": SMALL for rank, suit in product(["Two", "Six", "Nine", "Ten", "Ace"], "CDHS")}
NUMBERED = {f"card_{number}.png": SMALL for number in range(1, 10)}
WORDS = {f"{name}.png": SMALL for name in ("Ant", "Bee", "Cat", "Dog", "Eel", "Fox", "Gnu", "Hen")}


def drawn(shape, place, color=GREEN, size=(200, 200)):
    """On a see-through ground."""
    image = Image.new("RGBA", size)
    getattr(ImageDraw.Draw(image), shape)(place, fill=color)
    return picture_bytes(image)


def read(tmp_path, files, name="scans"):
    folder = folder_of(tmp_path, files).rename(tmp_path / name)
    return read_folder(folder, SourceOptions.read({}), files_for(folder))


@pytest.mark.parametrize(
    ("fronts", "others", "back"),
    [
        (WORDS, ["dos.png"], "dos.png"),
        (NUMBERED, ["reverse.png"], "reverse.png"),
        (NUMBERED, ["forest_back.png"], "forest_back.png"),
        (WORDS, ["back_blue.png"], "back_blue.png"),
        (WORDS, ["card_back.png", "card_back_with_logo.png"], "card_back.png"),
        (WORDS | {"card.png": SMALL}, ["card-back.png"], "card-back.png"),
        (WORDS, ["back.png", "back_red.png", "back_blue.png", "back2.png"], "back.png"),
        (SPELLED_PACK, ["blue_back.png", "red_back.png"], "blue_back.png"),
        (WORDS | {"Backpack.png": SMALL}, ["Backofcard.png"], "Backofcard.png"),
        (NUMBERED, ["cover.png"], "cover.png"),
        (PACK, ["cover.png"], "cover.png"),
        (PACK, ["blue_back.png", "red_back.png"], "blue_back.png"),
    ],
)
def test_a_decks_back_is_known_among_the_names_beside_it(tmp_path, fronts, others, back):
    reading = read(tmp_path, fronts | dict.fromkeys(others, SMALL_BACK))
    assert not reading.questions
    assert {front.file: front.back for front in reading.fronts} == dict.fromkeys(fronts, back)


@pytest.mark.parametrize(
    ("files", "asked"),
    [
        ({"uno.png": SMALL, "dos.png": SMALL, "tres.png": SMALL}, "a card, or the back"),
        (NUMBERED | {"skip.png": SMALL, "reverse.png": SMALL}, "a card, or the back"),
        (PACK | {"b1fv.png": SMALL_BACK}, "a card, or the back"),
        (NUMBERED | {"back1.png": SMALL_BACK, "back2.png": SMALL_BACK}, "of one card, or of all"),
        (WORDS | {"back_red.png": SMALL_BACK, "back_blue.png": SMALL_BACK}, "no front has its name"),
        (WORDS | {"art/hill.png": SMALL}, "working file"),
        (WORDS | {"back.png": SMALL_BACK, "red ant.png": SMALL, "back_red.png": SMALL_BACK}, "no front has its name"),
        (WORDS | {f"{number}.png": SQUARE for number in range(8)}, "how large"),
        ({"tiles/hut.png": SQUARE, "tiles/town.png": card((400, 400))}, "how large"),
        ({"tiles/hut.png": SQUARE, "tiles/ghost.png": drawn("ellipse", (60, 90, 140, 110), WHITE)}, "print blank"),
        ({f"sheet_{number}.png": card((1000, 1400)) for number in range(5)}, "its name"),
        (WORDS | {"back_castle.png": SMALL_BACK}, "a card, or the back"),
        (WORDS | {"board.png": card((700, 500))}, "how large"),
        (NUMBERED | {"tras.png": SMALL_BACK}, "a card, or the back"),
        (dict.fromkeys(NUMBERED, SQUARE) | {"a.png": SMALL, "b.png": SMALL, "back.png": SMALL}, "hasn't the shape"),
        ({f"{n}.png": SMALL for n in range(19)} | {f"noble{n}.png": SQUARE for n in range(5)}, "how large"),
        (WORDS | {"forest.png": card((1510, 2110))}, "its size beside"),
        (WORDS | {"trophy.png": SQUARE}, "how large"),
        (dict.fromkeys(["a.png", "b.png", "c.png"], SQUARE), "how large"),
        ({"forest.png": card((2250, 3150))}, "its many pixels"),
        (WORDS | {"more.png": sheet(4, 3, 12)}, "same cards as the single"),
    ],
    ids=range(21),
)
def test_what_is_in_doubt_is_asked(tmp_path, files, asked):
    assert {asked in question.message for question in read(tmp_path, files).questions} == {True}


@pytest.mark.parametrize(
    ("fronts", "extras"),
    [
        (PACK, {"trophy.png": SQUARE, "table.jpg": card((300, 160), format="JPEG")}),
        (WORDS, {"background.png": SQUARE, "pip.png": card((20, 28)), "layout.psd": b"x"}),
        (WORDS, {f"sm/{name}": card((75, 105)) for name in WORDS}),
        (WORDS, {"Ant_small.png": card((75, 105))}),
        (WORDS, {"art/ant.png": SQUARE}),
        (WORDS, {"won.png": drawn("ellipse", (5, 5, 90, 30), size=(180, 50))}),
        ({f"{number}.png": SMALL for number in range(19)}, {"win.png": SQUARE}),
        ({f"tile{number}.png": SQUARE for number in range(9)}, {"blue.png": card((25, 25))}),
        (WORDS, {"blank.png": picture_bytes(Image.new("RGBA", (100, 140)))}),
    ],
    ids=range(9),
)
def test_what_lies_beside_a_deck_is_left_out(tmp_path, fronts, extras):
    reading = read(tmp_path, fronts | extras)
    assert (not reading.questions, {front.file for front in reading.fronts}) == (True, set(fronts))


def test_a_sheet_of_the_single_cards_is_left_out(tmp_path):
    whole = sheet(4, 3, 12)
    image = Image.open(io.BytesIO(whole))
    corners = [(number % 4 * 300, number // 4 * 420) for number in range(12)]
    singles = {f"{x} {y}.png": picture_bytes(image.crop((x, y, x + 300, y + 420))) for x, y in corners}
    reading = read(tmp_path, singles | {"online.png": whole})
    assert (not reading.questions, {front.file for front in reading.fronts}) == (True, set(singles))


@pytest.mark.parametrize(
    ("name", "pixels", "size"),
    [
        ("cards", [(200, 200)] * 3, (63.5, 63.5)),
        ("tokens", [(200, 200)] * 3, (25.4, 25.4)),
        ("tiles", [(200, 200)] * 3, (50.8, 50.8)),
        ("tiles", [(512, 512), (512, 512), (1000, 1000)], (50.8, 50.8)),
        ("tiles", [(156, 152), (156, 153), (156, 152), (156, 149)], (50.8, 50.8)),
        ("images", [(250 + n, 253) for n in range(6)], (50.8, 50.8)),
        ("cards", [(100, 140)] * 4 + [(120, 120), (110, 125)], tuple(POKER)),
        ("dominoes", [(100, 200)] * 8, (25.4, 50.8)),
        ("scans", [(124, 256)] * 5 + [(122, 248), (134, 258), (120, 246)], (43.1, 88.9)),
    ],
)
def test_a_deck_of_an_unusual_shape_has_one_size(tmp_path, name, pixels, size):
    reading = read(tmp_path, {f"{number}.png": card(each) for number, each in enumerate(pixels)}, name)
    assert (not reading.questions, {front.size for front in reading.fronts}) == (True, {size})


def test_tokens_have_the_dpi_of_the_cards_beside_them(tmp_path):
    reading = read(tmp_path, {"cards/a.png": card((750, 1050)), "tokens/a.png": card((240, 240))})
    assert [list(front.size) for front in reading.fronts] == [POKER, [20.3, 20.3]]


def test_a_back_within_a_clear_margin_fills_its_card(tmp_path):
    back = Image.new("RGBA", (900, 900))
    back.paste(BLUE, (200, 100, 700, 800))
    built = build(tmp_path, {"a.png": card(), "back.png": picture_bytes(back)}, strict=True)
    assert [built.color_at(x, y, side="back") for x, y in ((1, 1), (62, 88))] == [BLUE, BLUE]


def test_a_back_of_a_slightly_other_shape_has_its_border_widened(tmp_path):
    built = build(tmp_path, {"a.png": card(), "back.png": card((500, 800), BLUE, bleed=30)}, strict=True)
    assert [built.color_at(x, y, side="back") for x, y in ((1, 44), (32, 1), (32, 44))] == [RED, RED, BLUE]


@pytest.mark.parametrize("margin", [0, 25])
def test_rounded_corners_or_a_clear_rim_show_that_there_is_no_bleed(tmp_path, margin):
    image = Image.new("RGBA", (440, 600))
    ImageDraw.Draw(image).rounded_rectangle((margin, margin, 439 - margin, 599 - margin), 30, GREEN)
    if margin:
        ImageDraw.Draw(image).ellipse((2, 2, 90, 90), BLUE)
    folder = folder_of(tmp_path, {"a.png": picture_bytes(image)})
    files = files_for(folder)
    assert "no bleed" in write_folder(read_folder(folder, SourceOptions.read({}), files), folder, files).notes[0]


def test_another_programs_output_folder_is_read(tmp_path):
    built = build(tmp_path, {"output/a.png": card(color=shade(3))})
    assert near(built.color_at(30, 40), shade(3))


def test_a_dpi_that_only_a_few_of_a_deck_state_is_ignored(tmp_path):
    files = dict.fromkeys(WORDS, card((300, 455))) | {"Owl.png": card((302, 455), dpi=(260, 260))}
    assert len({front.size for front in read(tmp_path, files).fronts}) == 1


def test_a_sheet_beside_tokens_is_not_taken_for_a_picture_of_them(tmp_path):
    tokens = dict.fromkeys(["gold.png", "wood.png"], card((240, 240), dpi=(300, 300)))
    reading = read(tmp_path, tokens | {"sheet.png": sheet(4, 3, 12)})
    assert {front.file: len(front.cells) for front in reading.fronts} == {"gold.png": 0, "wood.png": 0, "sheet.png": 12}


@pytest.mark.parametrize("dpi", [170, 300])
def test_square_cards_are_neither_shrunk_by_a_stray_dpi_nor_turned(tmp_path, dpi):
    files = {f"card_{n}.png": card((300 + 3 * n, 306)) for n in range(5)}
    files |= {f"card_{n}.png": card((168 + n, 175), dpi=(dpi, dpi)) for n in range(5, 9)}
    reading = read(tmp_path, files)
    assert (reading.questions, {front.size for front in reading.fronts}) == ({}, {(63.5, 63.5)})
    assert "turned" not in write_folder(reading, tmp_path / "scans", files_for(tmp_path / "scans")).notes[0]


@pytest.mark.parametrize(
    "files",
    [
        {"city.png": card((512, 512)), "farm.png": card((512, 512)), "oasis.png": card((900, 900))},
        WORDS | {"cup.png": SQUARE, "medal.png": card((300, 300))},
    ],
    ids=["all", "some"],
)
def test_one_answer_sizes_all_the_pictures_of_a_shape(tmp_path, files):
    folder = folder_of(tmp_path, files).rename(tmp_path / "scans")
    (problem,) = printgen.check(folder)
    size = next(iter(re.findall(r"--size (\w+)", problem.hint)), None)
    answered = printgen.check(folder, size=size, picture=re.findall(r"--picture (\S+)", problem.hint))
    assert [each for each in answered if each.severity == "error"] == []


def test_a_picture_that_is_just_so_many_backs_large_is_asked_about(tmp_path):
    (question,) = read(tmp_path, {"forest.png": card((1200, 1680)), "back.png": card((400, 560))}).questions
    assert "sheet of several cards" in question.message


def test_a_squatter_card_with_a_pattern_is_no_sheet_if_it_has_no_more_pixels_than_the_others(tmp_path):
    files = {f"{number}.png": card((360, 540)) for number in range(6)} | {"7.png": sheet(2, 2, 4, cell=(180, 240))}
    reading = read(tmp_path, files)
    assert (reading.questions, [front.cells for front in reading.fronts]) == ({}, [()] * 7)


def test_each_folders_only_back_is_for_its_deck(tmp_path):
    files = WORDS | {"back.png": SMALL_BACK, "whot/BACK_DEFAULT.png": SMALL_BACK, "whot/a.png": SMALL}
    reading = read(tmp_path, files)
    assert not reading.questions
    assert {front.deck: front.back for front in reading.fronts} == {"": "back.png", "whot": "whot/BACK_DEFAULT.png"}


@pytest.mark.parametrize(
    ("picture", "shape", "size"),
    [
        (drawn("ellipse", (100, 20, 259, 179), size=(360, 200)), "circle", (25.4, 25.4)),
        (drawn("polygon", [(0, 100), (50, 14), (149, 14), (199, 100), (149, 186), (50, 186)]), "hex", (29.3, 25.4)),
        (drawn("rectangle", (20, 20, 179, 179)), "rect", (25.4, 25.4)),
    ],
    ids=range(3),
)
def test_a_token_within_a_clear_margin_is_cut_along_its_outline(tmp_path, picture, shape, size):
    (front,) = read(tmp_path, {"a.png": picture}, "tokens").fronts
    assert (front.question, front.shape, front.size) == (None, shape, pytest.approx(size, abs=0.2))
    assert front.cells[0][3] < 0.9


@pytest.mark.parametrize("ball", [(0, 0, 199, 199), (30, 30, 169, 169)])
def test_a_round_drawing_among_see_through_squares_is_a_square_card_too(tmp_path, ball):
    files = dict.fromkeys(WORDS, drawn("polygon", [(20, 180), (100, 20), (180, 180)]))
    reading = read(tmp_path, files | {"A ball.png": drawn("ellipse", ball)}, "cards")
    assert {(front.shape, front.size, front.cells) for front in reading.fronts} == {("rect", (63.5, 63.5), ())}


def test_many_small_pictures_with_a_pattern_are_no_sheets(tmp_path):
    reading = read(tmp_path, {f"{number}.png": sheet(3, 3, 9, cell=(100, 140)) for number in range(9)})
    assert (reading.questions, {front.cells for front in reading.fronts}) == ({}, {()})


def test_a_print_services_square_keeps_its_bleed(tmp_path):
    built = build(tmp_path, {"a.png": card((822, 822), bleed=36, dpi=(300, 300))})
    assert [built.color_at(x, 30) for x in (0.5, 63)] == [GREEN, GREEN]


def test_one_front_for_many_backs_is_the_side_that_they_share(tmp_path):
    reading = read(tmp_path, {"front.png": SMALL_BACK, "backs/1.png": SMALL, "backs/2.png": SMALL})
    assert [(front.file, front.back, front.question) for front in reading.fronts] == [
        (f"backs/{number}.png", "front.png", None) for number in (1, 2)
    ]


def test_a_board_of_a_cards_shape_keeps_its_size_and_a_card_may_be_a_map(tmp_path):
    reading = read(tmp_path, WORDS | {"board.png": card((2100, 1500), dpi=(150, 150)), "Treasure Map.png": SMALL})
    large = {front.file: front.size for front in reading.fronts if list(front.size) != POKER}
    assert (reading.questions, large) == ({}, {"board.png": (355.6, 254)})


def test_a_figure_is_a_token_whatever_its_pictures_shape_but_a_card_is_a_card(tmp_path):
    pawn = drawn("polygon", [(0, 139), (50, 0), (99, 139)], size=(100, 140))
    reading = read(tmp_path, {"pawn.png": pawn, "soldier.png": card()}, "tokens")
    assert [list(front.size) for front in reading.fronts] == [[25.4, 35.6], POKER]


def test_scans_that_were_cropped_one_by_one_are_one_deck(tmp_path):
    files = {f"{n}.png": card((345 + n, 495 + 4 * n), dpi=(150, 150)) for n in range(8)}
    assert len({front.size for front in read(tmp_path, files).fronts}) == 1


@pytest.mark.parametrize("dpi", [72, 150])
def test_a_large_picture_of_a_token_is_neither_huge_nor_cropped(tmp_path, dpi):
    built = build(tmp_path, {"tokens/a.png": card((750, 750), bleed=50, dpi=(dpi, dpi))})
    assert [built.color_at(x, 12) for x in (1, 12, 24.4)] == [RED, GREEN, RED]


def test_a_sheet_of_a_whole_pack_is_cut(tmp_path):
    (front,) = read(tmp_path, {"cards.png": sheet(13, 4, 52, cell=(150, 210))}).fronts
    assert (front.question, len(front.cells)) == (None, 52)


def test_naming_one_of_several_backs_leaves_the_others_out(tmp_path):
    folder = folder_of(tmp_path, WORDS | {f"backs/{name}.png": SMALL_BACK for name in ("moon", "star", "sun")})
    reading = read_folder(folder, SourceOptions.read({"picture": ["back=backs/moon.png"]}), files_for(folder))
    assert (reading.questions, {front.back for front in reading.fronts}) == ({}, {"backs/moon.png"})


@pytest.mark.parametrize("first_back", [0, 1])
def test_a_picture_that_comes_again_after_every_card_is_its_back(tmp_path, first_back):
    files = {f"{n}.png": SMALL_BACK if n % 2 == first_back else card((100, 140), (25 * n, 0, 0)) for n in range(10)}
    pairs = {f"{n + 1 - first_back}.png": f"{n + first_back}.png" for n in range(0, 10, 2)}
    assert {front.file: front.back for front in read(tmp_path, files).fronts} == pairs
