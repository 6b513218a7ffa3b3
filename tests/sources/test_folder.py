"""A folder of pictures as a game."""

import io
import random
import re

import pytest
from PIL import Image, ImageDraw
from reportlab.pdfgen.canvas import Canvas

import printgen
from printgen.base.geometry import MM_PER_POINT
from printgen.sources import SourceOptions
from printgen.sources.folder import read_folder, write_folder
from printgen.spec.loader import files_for
from tests.support import BLUE, GREEN, RED, WHITE, Built, near, picture_bytes, run
from tests.web.studio.designer import pieces_in

POKER = [63.5, 88.9]


def card(size=(500, 700), color=GREEN, bleed=0, **options):
    """One colour inside the trim, and red outside it."""
    image = Image.new("RGB", size, RED)
    image.paste(color, (bleed, bleed, size[0] - bleed, size[1] - bleed))
    return picture_bytes(image, **options)


PLAIN, BACK = card(), card(color=BLUE)


def folder_of(tmp_path, files):
    folder = tmp_path / "My Deck"
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def build(tmp_path, files, **options):
    result = printgen.build(folder_of(tmp_path, files), tmp_path / "out", **options)
    return Built(tmp_path / "out/my-deck", result)


def size_of(piece):
    return sorted(round(side, 2) for side in piece["front"]["box"][2:])


def pdf_card(page, trim=None):
    """Green, with a red edge outside any TrimBox. Lengths are millimetres."""
    width, height = (side / MM_PER_POINT for side in page)
    margin = (trim or 0) / MM_PER_POINT
    canvas = Canvas(None, (width, height), trimBox=(margin, margin, width - margin, height - margin))
    for color, inset in (("red", 0), ("lime", margin)):
        canvas.setFillColor(color)
        canvas.rect(inset, inset, width - 2 * inset, height - 2 * inset, stroke=0, fill=1)
    return canvas.getpdfdata()


def test_names_give_the_order_the_copies_and_the_backs(tmp_path):
    litter = dict.fromkeys([".DS_Store", "Thumbs.db", "._2.png", "notes.txt"], b"x")
    built = build(tmp_path, {"10.png": PLAIN, "2 x2.PNG": PLAIN, "Back.png": BACK, "10-back.png": PLAIN, **litter})
    assert [built.color_at(9, 9, index, "back") for index in range(3)] == [BLUE, BLUE, GREEN]
    assert [size_of(piece) for piece in built.pieces] == [POKER] * 3
    summary, left_out = built.result.notes
    assert "3 cards of poker size" in summary
    assert left_out.endswith(": 'notes.txt'.")
    assert not built.result.problems


@pytest.mark.parametrize(
    ("size", "bleed"), [((825, 1125), 37), ((822, 1122), 36), ((816, 1110), 36), ((550, 750), 25), ((1122, 822), 36)]
)
def test_a_pictures_own_bleed_is_recognised_and_kept(tmp_path, size, bleed):
    built = build(tmp_path, {"a.png": card(size, bleed=bleed)}, bleed=3, marks="none")
    face = built.face(per_mm=10, bleed=3)
    across, down = face.width // 2, face.height // 2
    assert [face.getpixel((x, down)) for x in (2, 26, 33, face.width - 34, face.width - 27)] == [
        RED,
        RED,
        GREEN,
        GREEN,
        RED,
    ]
    assert [face.getpixel((across, y)) for y in (27, 33)] == [RED, GREEN]


def test_bleed_is_made_for_a_card_with_transparent_corners(tmp_path):
    picture = Image.new("RGBA", (745, 1040))
    ImageDraw.Draw(picture).rounded_rectangle((0, 0, 744, 1039), 36, GREEN)
    built = build(tmp_path, {"a.png": picture_bytes(picture)}, bleed=3, marks="none")
    assert all(near(color, GREEN) for _, color in built.face(bleed=2.5).getcolors())


def test_a_landscape_back_has_its_top_behind_its_fronts(tmp_path):
    picture = Image.new("RGB", (700, 500), GREEN)
    picture.paste(BLUE, (0, 0, 700, 100))
    built = build(tmp_path, dict.fromkeys(["a.webp", "back.webp"], picture_bytes(picture, "WEBP", lossless=True)))
    assert [built.color_at(x, 44) for x in (3, 60)] == [GREEN, BLUE]
    assert [built.color_at(x, 44, side="back") for x in (3, 60)] == [BLUE, GREEN]


def test_a_shape_that_says_no_size_is_a_question(tmp_path):
    files = dict.fromkeys(["a.png", "b.png"], card((640, 640), bleed=20))
    (problem,) = printgen.check(folder_of(tmp_path, files))
    assert all(words in str(problem) for words in ("a.png", "b.png", "--size"))
    built = build(tmp_path, files, size="poker")
    assert "prints whole, with paper beside it" in str(*built.result.problems)
    assert [built.color_at(30, y) for y in (11, 14, 44)] == [WHITE, RED, GREEN]
    built = build(tmp_path, files, size="60x60", art_bleed=2, marks="none")
    assert (built.result.problems, size_of(built.pieces[0]), built.color_at(0.5, 30)) == ((), [60, 60], GREEN)


@pytest.mark.parametrize(
    ("name", "data", "size"),
    [
        ("a.png", card((900, 1500), bleed=37), [69.85, 120.65]),
        ("a.png", card((600, 600), dpi=(300, 300)), [50.8, 50.8]),
        ("a.png", card(dpi=(300, 300)), POKER),
        ("a.svg", b'<svg width="44mm" height="67mm"><rect width="100%" height="100%" fill="lime"/></svg>', [44, 67]),
        ("a.pdf", pdf_card((63, 88)), [63, 88]),
        ("a.pdf", pdf_card((56, 76), trim=3), [50, 70]),
        ("a.pdf", pdf_card((83.5, 108.9), trim=10), POKER),
    ],
    ids=["tarot", "dpi", "stale dpi", "svg", "pdf", "pdf with bleed", "pdf with marks"],
)
def test_a_size_that_the_pictures_state_is_taken(tmp_path, name, data, size):
    built = build(tmp_path, {name: data})
    assert (built.result.problems, size_of(built.pieces[0])) == ((), size)
    assert [built.color_at(0.5, 20), built.color_at(20, 0.5)] == [GREEN, GREEN]


def test_folders_are_decks_with_their_own_backs(tmp_path):
    files = {"back.png": BACK, "Big Events/a.png": PLAIN, "{{ loot }}/a.png": PLAIN, "{{ loot }}/card back.png": PLAIN}
    built = build(tmp_path, files)
    backs = {piece["component"]: built.color_at(9, 9, index, "back") for index, piece in enumerate(built.pieces)}
    assert backs == {"big-events": BLUE, "loot": GREEN}


@pytest.mark.parametrize(
    "names",
    [
        ["fronts/card_01.png", "fronts/card_02.png", "backs/back 1.png", "backs/back 2.png"],
        ["Ace front.png", "Back to the Wall.png", "AceBack.png", "cardback.png"],
    ],
)
def test_backs_as_people_file_them(tmp_path, names):
    built = build(tmp_path, dict(zip(names, [PLAIN, PLAIN, BACK, PLAIN], strict=True)))
    assert [built.color_at(9, 9, index, "back") for index in range(len(built.pieces))] == [BLUE, GREEN]
    assert not built.result.problems


def test_building_inside_the_folder_twice_gives_the_same(tmp_path, monkeypatch):
    monkeypatch.chdir(folder_of(tmp_path, {"a.png": PLAIN}))
    first, second = run("build", "."), run("build", ".")
    assert (second.exit_code, second.output) == (0, first.output)


def test_new_writes_a_game_that_gives_the_same_sheets(tmp_path):
    built = build(tmp_path, {"a x2.png": PLAIN, "b.png": card((750, 550), bleed=25), "back.png": BACK})
    assert run("new", tmp_path / "game", "--from", tmp_path / "My Deck").exit_code == 0
    assert "items: {pictures:" in (tmp_path / "game/components.yaml").read_text()
    printgen.build(tmp_path / "game", tmp_path / "again", set=["version="])
    assert (tmp_path / "again/my-deck/cards.pdf").read_bytes() == (built.folder / "cards.pdf").read_bytes()


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"cards.csv": b"name\na"}, "to print 'cards.csv', name it"),
        ({"back.png": BACK}, "named as backs"),
        ({"a.png": PLAIN[:200]}, "'a.png' is damaged"),
        ({"a.png": PLAIN, "back.png": BACK, "card back.png": PLAIN}, "both the same back"),
    ],
)
def test_a_folder_that_cannot_print_gets_one_error(tmp_path, files, words):
    (problem,) = printgen.check(folder_of(tmp_path, files))
    assert problem.severity == "error"
    assert words in str(problem)


def answered(tmp_path, files, asked):
    """Builds with the first option that the one question names."""
    (problem,) = printgen.check(folder_of(tmp_path, files))
    assert (problem.severity, asked in problem.message) == ("error", True)
    flag, value = re.findall(r'--(\w+) ("[^"]*"|[^\s,;]+)', problem.hint)[0]
    return build(tmp_path, files, **{flag: value.strip('"')})


def backs_of(built):
    return [built.color_at(9, 9, index, "back") if piece["back"] else None for index, piece in enumerate(built.pieces)]


def test_every_format_of_picture_is_a_card(tmp_path):
    formats = {
        "tif": "TIFF",
        "gif": "GIF",
        "bmp": "BMP",
        "avif": "AVIF",
        "jfif": "JPEG",
        "jp2": "JPEG2000",
        "tga": "TGA",
    }
    built = build(tmp_path, {f"{ending}.{ending}": card(format=kind) for ending, kind in formats.items()})
    assert [near(built.color_at(30, 40, index), GREEN) for index in range(len(built.pieces))] == [True] * 7


@pytest.mark.parametrize(
    ("files", "asked", "backs"),
    [
        ({"b.heic": b"x"}, "can't read this kind", [None]),
        ({"b-back.png": BACK}, "no front has its name", [BLUE]),
        ({"a.jpg": card(color=BLUE, format="JPEG")}, "looks different", [None, None]),
        ({"reverse.png": BACK}, "a card, or the back", [BLUE]),
        ({"coin.png": card((400, 400))}, "how large", [None, None]),
        ({"poster.png": card((1275, 1650), dpi=(150, 150))}, "so no card", None),
    ],
)
def test_a_question_names_an_option_that_answers_it(tmp_path, files, asked, backs):
    built = answered(tmp_path, {"a.png": PLAIN} | files, asked)
    assert backs is None or backs_of(built) == backs


@pytest.mark.parametrize(
    ("fronts", "blue", "red", "expected"),
    [
        (["Eule", "Fuchs"], "Rückseite", "Fuchs_verso", [BLUE, RED]),
        (["event_1", "event_2", "tool_1", "tool_2"], "event-back", "back tools", [BLUE, BLUE, RED, RED]),
        (["front/ant", "front/moth"], "back/plain", "double_sided/moth", [BLUE, RED]),
        (["Main/a", "Main/b", "Rooms/a", "Rooms/b"], "Backs/01 main", "Backs/02 room", [BLUE, BLUE, RED, RED]),
    ],
)
def test_backs_by_language_kind_and_folder(tmp_path, fronts, blue, red, expected):
    files = {f"{name}.png": PLAIN for name in fronts} | {f"{blue}.png": BACK, f"{red}.png": card(color=RED)}
    assert backs_of(build(tmp_path, files)) == expected


def test_what_is_no_card_is_known_and_named(tmp_path):
    cards = {"tool_1.png": PLAIN, "tool_2.png": PLAIN, "Pandora's Box.png": PLAIN}
    extras = {
        "tool_1.jpg": card(format="JPEG"),
        "tool_2.psd": b"x",
        "tuck box.png": card((900, 700)),
        "tools_sheet.png": card((1500, 1400)),
        "rules.pdf": pdf_card((210, 297)),
    }
    built = build(tmp_path, cards | extras, strict=True)
    assert len(built.pieces) == 3
    assert all(f"'{name}'" in " ".join(built.result.notes[1:]) for name in extras)


def test_a_rulebook_beside_folders_of_pictures_is_not_cut_up(tmp_path):
    assert len(build(tmp_path, {"rules.pdf": pdf_card((210, 297)), "fronts/a.png": PLAIN}).pieces) == 1


def test_scans_that_differ_by_a_few_pixels_are_one_deck_with_one_bleed(tmp_path):
    sizes = [(535, 755), (535, 755), (552, 753), (525, 755)]
    built = build(tmp_path, {f"{number}.png": card(size) for number, size in enumerate(sizes)}, strict=True)
    assert built.result.notes[0].startswith("Read as 4 cards of poker size (63.5 x 88.9 mm); no backs; no bleed in the")


def test_tokens_keep_their_own_sizes_and_outlines_and_not_the_cards_back(tmp_path):
    coin = Image.new("RGBA", (240, 240))
    ImageDraw.Draw(coin).ellipse((0, 0, 239, 239), GREEN)
    files = {
        "a.png": card((697, 1016)),
        "back.png": card((697, 1016), BLUE),
        "coin x2.png": picture_bytes(coin, dpi=(300, 300)),
        "tile.png": card((600, 600), dpi=(300, 300)),
    }
    built = build(tmp_path, files, strict=True)
    found = sorted((size_of(piece), bool(piece["back"])) for piece in built.pieces)
    assert found == [([20.3, 20.3], False), ([20.3, 20.3], False), ([50.8, 50.8], False), ([59, 86], True)]
    (game,) = printgen.load(tmp_path / "My Deck")
    assert game.components["counters"].shape == "circle"


def shade(number):
    return 40 + number % 6 * 35, 40 + number // 6 * 30, 120


def sheet(columns, rows, count, margin=0, gap=0, cell=(300, 420)):
    width, height = cell
    size = (2 * margin + columns * (width + gap) - gap, 2 * margin + rows * (height + gap) - gap)
    image = Image.new("RGB", size, WHITE)
    pen = ImageDraw.Draw(image)
    for number in range(count):
        x, y = margin + number % columns * (width + gap), margin + number // columns * (height + gap)
        pen.rectangle((x, y, x + width - 1, y + height - 1), shade(number))
        pen.rectangle((x + 40, y + 50, x + width - 40, y + height // 2), WHITE, "black", 4)
        pen.text((x + 60, y + 80), f"Card {number}", "black", font_size=30)
    return picture_bytes(image, compress_level=1)


def test_a_sheet_gives_its_cards_with_their_own_backs(tmp_path):
    built = build(tmp_path, dict.fromkeys(["deck.png", "deck-back.png"], sheet(4, 3, 10)))
    assert [size_of(piece) for piece in built.pieces] == [POKER] * 10
    for number in (0, 5, 9):
        colors = [built.color_at(x, 86, number, side) for x in (2, 61) for side in ("front", "back")]
        assert all(near(color, shade(number)) for color in colors)


@pytest.mark.parametrize("seed", range(5))
def test_a_random_sheet_is_read_rightly_or_asked_about(tmp_path, seed):
    chance = random.Random(seed)
    columns, rows = chance.randint(3, 7), chance.randint(3, 5)
    count = chance.randint(columns + 3, columns * rows)
    margin, gap = chance.choice([(0, 0), (90, 0), (70, 30)])
    folder = folder_of(tmp_path, {"deck.png": sheet(columns, rows, count, margin, gap)})
    (picture,) = read_folder(folder, SourceOptions.read({}), files_for(folder)).pictures
    if not picture.question:
        with Image.open(folder / "deck.png") as image:
            found = [(x * image.width, y * image.height) for x, y, _, _ in picture.cells]
        places = [(margin + n % columns * (300 + gap), margin + n // columns * (420 + gap)) for n in range(count)]
        assert found == [pytest.approx(place, abs=4) for place in places]


def test_an_online_tables_hidden_face_is_no_card(tmp_path):
    image = Image.open(io.BytesIO(sheet(10, 7, 23, cell=(200, 280))))
    image.paste(image.crop((0, 0, 200, 280)), (1800, 1680))
    (game,) = printgen.load(folder_of(tmp_path, {"deck.png": picture_bytes(image, compress_level=1)}))
    assert game.components["cards"].count == 23


def words_alone(columns, rows, count, cell=(300, 420)):
    image = Image.new("RGB", (columns * cell[0], rows * cell[1]), WHITE)
    for number in range(count):
        middle = (number % columns + 0.5) * cell[0], (number // columns + 0.3 + number % 3 / 6) * cell[1]
        ImageDraw.Draw(image).text(middle, "word"[: 2 + number % 3], "black", anchor="mm", font_size=cell[0] // 5)
    return picture_bytes(image, compress_level=1)


@pytest.mark.parametrize(
    ("draw", "grid", "count", "cell"),
    [
        (sheet, (3, 3), 9, (150, 210)),
        (sheet, (4, 4), 12, (100, 140)),
        (sheet, (2, 1), 2, (750, 1050)),
        (sheet, (2, 2), 3, (750, 1050)),
        (sheet, (2, 2), 2, (400, 560)),
        (sheet, (10, 7), 2, (200, 280)),
        (words_alone, (3, 3), 8, (400, 560)),
        (words_alone, (2, 2), 4, (250, 350)),
    ],
)
def test_a_small_sparse_or_frameless_sheet_is_never_one_card(tmp_path, draw, grid, count, cell):
    folder = folder_of(tmp_path, {"a.png": draw(*grid, count, cell=cell)})
    (picture,) = read_folder(folder, SourceOptions.read({}), files_for(folder)).pictures
    assert len(picture.cells) == count
    assert picture.cells[0][2:] == pytest.approx((1 / grid[0], 1 / grid[1]), abs=0.01)


def test_cells_on_their_sides_may_each_be_two_cards(tmp_path):
    (problem,) = printgen.check(folder_of(tmp_path, {"a.png": sheet(16, 4, 64, cell=(160, 240))}))
    assert problem.severity == "error"


def test_cards_that_their_dpi_makes_tiny_are_asked_about_unless_they_are_called_cards(tmp_path):
    files = {f"{number}.png": card((103, 150), dpi=(200, 200)) for number in range(3)}
    (problem,) = printgen.check(folder_of(tmp_path, files).rename(tmp_path / "scans"))
    assert "how large" in problem.message
    assert {tuple(size_of(piece)) for piece in build(tmp_path, files).pieces} == {(59, 86)}


def test_a_lone_picture_that_is_named_as_a_sheet_is_asked_about(tmp_path):
    (problem,) = printgen.check(folder_of(tmp_path, {"forest 3x3.png": PLAIN}))
    assert "by its name, this may be a sheet" in problem.message
    assert len(build(tmp_path, {}, picture="front=forest 3x3.png").pieces) == 1


def test_cards_with_four_pips_or_two_panels_are_no_sheets(tmp_path):
    files = {"1.png": words_alone(2, 2, 4), "2.png": words_alone(1, 2, 2, (600, 420))}
    files |= {f"{number}.png": words_alone(1, 1, 1, (600, 840)) for number in (3, 4)}
    assert len(build(tmp_path, files).pieces) == 4


def test_backs_whose_names_match_no_front_pair_in_order_only_when_told(tmp_path):
    files = {"ant.png": PLAIN, "moth.png": PLAIN, "backs/scan1.png": BACK, "backs/scan2.png": card(color=RED)}
    assert backs_of(answered(tmp_path, files, "no name says which go together")) == [BLUE, RED]


def test_pictures_that_were_cropped_one_by_one_are_one_deck(tmp_path):
    sizes = [(604, 809), (613, 811), (599, 820), (610, 815)]
    built = build(tmp_path, {f"{number}.png": card(size) for number, size in enumerate(sizes)}, strict=True)
    assert len({tuple(size_of(piece)) for piece in built.pieces}) == 1
    assert "no bleed in the pictures" in built.result.notes[0]


@pytest.mark.parametrize(
    ("art", "shape"),
    [
        ('<circle cx="10" cy="10" r="10" fill="gold"/>', "circle"),
        ('<circle cx="10" cy="10" r="9.8" fill="none" stroke="black" stroke-width="0.4"/>', "circle"),
        ('<rect width="20" height="20"/><circle cx="10" cy="10" r="10" fill="gold"/>', "rect"),
    ],
)
def test_a_drawn_token_is_cut_in_its_own_shape(tmp_path, art, shape):
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="20mm" height="20mm" viewBox="0 0 20 20">{art}</svg>'
    (game,) = printgen.load(folder_of(tmp_path, {"coin.svg": svg.encode()}))
    assert game.components["counters"].shape == shape


def test_a_grid_that_cannot_be_seen_can_be_given(tmp_path):
    built = build(tmp_path, {"pair.png": sheet(2, 1, 2, cell=(500, 700))}, grid="2x1")
    assert [near(built.color_at(30, 80, index), shade(index)) for index in range(len(built.pieces))] == [True, True]


def test_a_reading_can_be_corrected(tmp_path):
    folder = folder_of(tmp_path, {"a.png": PLAIN, "b.png": BACK, "coin.png": card((400, 400))})
    files = files_for(folder)
    reading = read_folder(folder, SourceOptions.read({}), files)
    assert list(reading.questions.values()) == [["coin.png"]]
    reading = reading.corrected(["b.png"], role="back").corrected(["coin.png"], size=(20, 20), copies=3, back="")
    conversion = write_folder(reading, folder, files)
    assert not conversion.problems
    (folder / "components.yaml").write_text(conversion.text)
    printgen.build(folder, tmp_path / "out", strict=True)
    pieces = Built(tmp_path / "out/my-deck").pieces
    assert [(size_of(piece), bool(piece["back"])) for piece in pieces] == [(POKER, True), *[([20, 20], False)] * 3]


def test_a_back_that_one_card_is_given_later_is_printed(tmp_path):
    folder = folder_of(tmp_path, {"a.png": PLAIN, "b.png": PLAIN, "back.png": BACK})
    files = files_for(folder)
    conversion = write_folder(read_folder(folder, SourceOptions(), files), folder, files)
    (folder / "components.yaml").write_text(conversion.text)
    (folder / "b-back.png").write_bytes(PLAIN)
    first, second = pieces_in(folder).values()
    assert first.back.fingerprint != second.back.fingerprint
