"""Sheets whose lines are not all for cutting: tables, boards, grids that run off the page, and discs in pictures."""

import io
import random
from dataclasses import replace

import pytest
from PIL import Image, ImageDraw
from reportlab.lib.utils import ImageReader

import printgen
from printgen.sources import pdf
from printgen.sources.pdf import wording
from printgen.sources.pdf.reading import Question
from tests.sources.pdf_files import (
    LETTER,
    Maker,
    asked,
    color_of,
    in_this_process,  # noqa: F401
    mirrored,
    read,
    sides,
    slots,
    survey_of,
)
from tests.support import POINTS, Built, render, run


def outcome(folder, maker, **options):
    """The questions, each page's role, and the sizes of the pieces."""
    reading = read(survey_of(folder, maker.data()), **options)
    return asked(reading), [page.role for page in reading.pages], [front[1][2:] for front, _ in sides(reading)]


def table(maker, corner, grid, cell, seed=0, drawn="lines"):
    cells = [(corner[0] + x * cell[0], corner[1] + y * cell[1], *cell) for y in range(grid[1]) for x in range(grid[0])]
    if drawn == "lines":
        maker.marks(cells, "table")
    for box, number in zip(cells, random.Random(seed).sample(range(1, 60), len(cells)), strict=True):
        if drawn == "boxes":
            maker.canvas.roundRect(*maker.place(box, -0.8), POINTS)
        maker.text(box[0] + cell[0] / 2 - 2, box[1] + cell[1] / 2, str(number))
    return cells


def as_a_picture(maker):
    file = io.BytesIO()
    render(maker.data(), per_mm=4).convert("RGB").save(file, "JPEG", quality=80)
    scan = Maker(maker.paper)
    scan.canvas.drawImage(ImageReader(file), *scan.place((0, 0, *maker.paper)))
    return scan


@pytest.mark.parametrize("drawn", ["lines", "boxes"])
def test_tables_that_stand_apart_stay_whole(tmp_path, drawn):
    maker = Maker()
    for seed, top in enumerate((20, 150)):
        table(maker, (15, top), (5, 5), (37, 23), seed, drawn)
    assert outcome(tmp_path, maker) == ([], ["whole"], [])


def test_tables_that_are_draws_from_one_stock_stay_whole_and_on_one_sheet_each(tmp_path):
    maker = Maker((210, 297))
    for seed in range(3):
        table(maker, (5, 8), (4, 4), (50, 70), seed)
        maker.page()
    (tmp_path / "demo.pdf").write_bytes(maker.data())
    built = Built(tmp_path / "out/demo", printgen.build(tmp_path / "demo.pdf", tmp_path / "out", paper="letter"))
    assert [piece["component"] for piece in built.pieces] == ["pages"] * 3


def test_a_deck_that_is_printed_again_and_again_is_no_draw(tmp_path):
    maker = Maker()
    for _ in range(3):
        table(maker, (15, 20), (4, 4), (45, 55))
        maker.page()
    assert outcome(tmp_path, maker) == ([], ["fronts"] * 3, [pytest.approx((45, 55))] * 48)


@pytest.mark.parametrize("headings", [["", "Office Bingo", "", ""], ["Mon", "Tue", "Wed", "Thu"]])
def test_a_table_with_a_name_or_with_headings_stays_whole_unless_its_cells_are_asked_for(tmp_path, headings):
    def drawn():
        maker = Maker()
        for (x, y, _, _), heading in zip(table(maker, (15, 40), (4, 4), (45, 48)), headings, strict=False):
            maker.text(x + 12, y - 3, heading)
        return maker

    assert outcome(tmp_path, drawn()) == ([], ["whole"], [])
    assert outcome(tmp_path, drawn(), size="45x48") == ([], ["fronts"], [pytest.approx((45, 48))] * 16)


def test_a_table_in_doubt_prints_whole_with_the_advised_grid(tmp_path):
    maker = Maker()
    table(maker, (12, 40), (5, 5), (38, 30))
    maker.text(12, 20, "Name:")
    surveys = survey_of(tmp_path, maker.data())
    assert "if each page is one piece, pass --grid 1x1" in read(surveys).questions[0].advice
    reading = read(surveys, grid="1x1")
    assert (reading.questions, [(page.role, page.may_shrink) for page in reading.pages]) == ((), [("whole", True)])


@pytest.mark.parametrize(("name", "role"), [("Board_A4.pdf", "whole"), ("board-tiles.pdf", "fronts")])
def test_the_spaces_in_a_file_that_is_named_a_board_are_not_cut_out(tmp_path, name, role):
    (tmp_path / name).write_bytes(Maker().cards(slots(4, 5, (40, 40), gap=3)).data())
    reading = read(pdf.survey({name: tmp_path / name}))
    assert (asked(reading), [page.role for page in reading.pages]) == ([], [role])


def test_squares_that_run_on_off_the_page_leave_no_stumps(tmp_path):
    maker = Maker((210, 297))
    for number, box in enumerate(slots(7, 9, (39, 39), paper=(210, 297))):
        maker.fill(box, (0, 0, 0))
        maker.fill(box, (255, 255, 255), grown=-3)
        if 0 < box[0] < 170 and 0 < box[1] < 258:
            maker.fill(box, color_of(number), grown=-12)
    assert outcome(tmp_path, maker) == ([], ["fronts"], [pytest.approx((39, 39))] * 35)


def test_half_a_card_with_words_of_its_own_is_not_dropped(tmp_path):
    boxes = [(x, y + 45, width, height) for x, y, width, height in slots(3, 3, (60, 85), gap=3)]
    questions, _, sizes = outcome(tmp_path, Maker().cards(boxes, style="frame"))
    assert questions or len(sizes) == 9


def test_rows_of_a_picture_that_the_page_grazes_keep_their_size(tmp_path):
    maker = Maker()
    maker.canvas.setLineWidth(POINTS)
    for box in slots(5, 3, (38, 93), gap=4):
        maker.canvas.rect(*maker.place(box))
        maker.fill(box, (0, 150, 90), grown=-9)
    assert outcome(tmp_path, as_a_picture(maker)) == ([], ["fronts"], [pytest.approx((39, 94), abs=0.7)] * 15)


@pytest.mark.parametrize(("margin", "gap", "is_scanned"), [(12, 4, False), (0, 4, True), (0, 0, True)])
def test_discs_in_pictures_are_round(tmp_path, margin, gap, is_scanned):
    picture = Image.new("RGB", (400, 400), "white")
    ImageDraw.Draw(picture).ellipse((margin, margin, 399 - margin, 399 - margin), outline="black", width=3)
    ImageDraw.Draw(picture).rectangle((150, 150, 250, 250), "red")
    maker = Maker()
    for box in slots(2, 3, (80, 80), gap):
        maker.canvas.drawImage(ImageReader(picture), *maker.place(box))
    reading = read(survey_of(tmp_path, (as_a_picture(maker) if is_scanned else maker).data()))
    found = [(cut.shape, cut.box.width) for cut in reading.pages[0].pieces]
    assert (asked(reading), found) == ([], [("circle", pytest.approx(80 - 0.4 * margin, abs=1.5))] * 6)


def test_discs_whose_bleeds_overlap_are_cut_where_they_would_touch(tmp_path):
    maker = Maker()
    for number, (x, y, _, _) in enumerate(slots(4, 4, (30, 30))):
        maker.canvas.setFillColorRGB(*(part / 255 for part in color_of(number)))
        maker.canvas.circle(*maker.place((x + 15, y + 15, 0, 0))[:2], 17 * POINTS, stroke=0, fill=1)
    assert outcome(tmp_path, maker) == ([], ["fronts"], [pytest.approx((30, 30), abs=0.1)] * 16)


def test_discs_too_large_for_a_punch_touch(tmp_path):
    game = "game: discs\nlayouts: {face: [{type: fill, color: red}]}\ncomponents:\n"
    (tmp_path / "components.yaml").write_text(
        game + "  discs: {kind: tile, shape: circle, size: 67, front: face, count: 9}\n"
    )
    built = Built(tmp_path / "out/discs", printgen.build(tmp_path, tmp_path / "out", paper="letter"))
    assert len({piece["front"]["page"] for piece in built.pieces}) == 1


def test_two_cards_on_a_page_that_could_be_one_are_two(tmp_path):
    maker = Maker((177.8, 127)).cards(slots(2, 1, paper=(177.8, 127)), style="picture")
    assert outcome(tmp_path, maker) == ([], ["fronts"], [pytest.approx((63.5, 88.9))] * 2)


@pytest.mark.parametrize("spoilt", [1, 9])
def test_text_over_a_marked_cut_is_a_question(tmp_path, spoilt):
    boxes = slots()
    maker = Maker().cards(boxes).marks(boxes)
    for x, y, _, _ in boxes[:spoilt]:
        maker.text(x + 48, y + 60, "Incomprehensible")
    (tmp_path / "demo.pdf").write_bytes(maker.data())
    result = run("build", tmp_path / "demo.pdf", "--out", tmp_path / "out")
    assert result.exit_code == 1
    assert "the cuts go through text" in result.stderr


def words(seed, syllables):
    dice = random.Random(seed)
    return ["".join(dice.choices(syllables.split(), k=3)) for _ in range(18)]


def pages_of_words(tmp_path, second):
    boxes, maker = slots(3, 6, (60, 40)), Maker()
    for page, syllables in enumerate(["th ing er st ow ck", second] * 3):
        for box, word in zip(boxes, words(page, syllables), strict=True):
            maker.canvas.rect(*maker.place(box))
            maker.text(box[0] + 20, box[1] + 20, word)
        maker.page()
    return read(survey_of(tmp_path, maker.data()))


def test_pages_of_single_words_in_two_languages_are_two_sides(tmp_path):
    reading = pages_of_words(tmp_path, "za ri llo ue ci do")
    assert (asked(reading), [back[0] for _, back in sides(reading)[::18]]) == ([], [2, 4, 6])


def test_pages_of_single_words_in_one_language_may_be_opposites_and_are_a_question(tmp_path):
    reading = pages_of_words(tmp_path, "th ing er st ow ck")
    assert [question.topic for question in reading.questions] == ["backs"]


def test_single_cards_whose_numbers_count_on_are_all_fronts(tmp_path):
    maker = Maker((63.5, 88.9))
    for rank in range(2, 10):
        maker.text(8, 12, str(rank))
        maker.page()
    assert outcome(tmp_path, maker)[:2] == ([], ["fronts"] * 8)


def test_frameless_cards_that_fill_the_page_but_for_a_margin_need_no_question(tmp_path):
    boxes, maker = slots(4, 6, (48, 42)), Maker(LETTER)
    for page in range(3):
        for (x, y, width, height), word in zip(boxes, words(page, "on an en") * 2, strict=False):
            maker.canvas.drawCentredString(*maker.place((x + width / 2, y + height / 2 + 1, 0, 0))[:2], word)
        maker.page()
    assert outcome(tmp_path, maker) == ([], ["fronts"] * 3, [pytest.approx((48, 42), abs=0.2)] * 72)


def parted_by_inner_lines(margin):
    """Eight cards that fill the page, each with a picture and a bar."""
    width, height = LETTER[::-1]
    maker = Maker((width, height))
    ends = [(width * step / 4, margin, width * step / 4, height - margin) for step in (1, 2, 3)]
    for line in [*ends, (margin, height / 2, width - margin, height / 2)] if margin else ():
        maker.canvas.line(*(length * POINTS for length in line))
    for number, (x, y, _, _) in enumerate(slots(4, 2, (width / 4, height / 2), paper=(width, height))):
        maker.fill((x + 18, y + 13, 33, 33), color_of(number))
        maker.fill((x + 18, y + 85, 33, 8), color_of(number))
    return maker


@pytest.mark.parametrize("options", [{}, {"grid": (4, 2)}])
def test_lines_that_stop_at_the_margin_part_the_whole_page(tmp_path, options):
    cards = [pytest.approx((69.85, 107.95), abs=0.1)] * 8
    assert outcome(tmp_path, parted_by_inner_lines(13), **options) == ([], ["fronts"], cards)


def test_a_grid_is_not_met_by_two_shapes_in_each_of_its_places(tmp_path):
    assert len(outcome(tmp_path, parted_by_inner_lines(0), grid=(4, 2))[2]) == 8


def test_the_pages_to_go_on_with_leave_out_both_sides_of_a_sheet_in_doubt(tmp_path):
    boxes, maker = slots(3, 2), Maker()
    for sheet in range(3):
        maker.cards(boxes, 6 * sheet + 1).marks(boxes)
        maker.page().backs(mirrored(boxes)).page()
    reading = read(survey_of(tmp_path, maker.data()))
    question = Question("cuts", (2,), "the cuts on {pages} are wrong")
    reading = replace(reading, questions=(question,))
    assert "--pages 1-2,5-6;" in wording.hint(reading, question, [tmp_path])


def test_a_caption_at_the_edge_of_a_board_is_not_mirrored_into_its_bleed(tmp_path):
    maker = Maker().cards(slots(3, 2)).page()
    maker.picture((30, 40, 150, 190), color_of(9))
    (tmp_path / "demo.pdf").write_bytes(maker.data())
    (game,) = printgen.load(tmp_path / "demo.pdf")
    assert float(game.components["board"].items[0].values["bleed"]) == 3


def test_pictures_that_are_clipped_to_an_outline_keep_it(tmp_path):
    maker = Maker()
    for x, y, width, height in slots(2, 2, (60, 60), gap=5):
        maker.canvas.saveState()
        outline = maker.canvas.beginPath()
        for step, corner in enumerate([(x, y), (x + width, y), (x + width / 2, y + height)]):
            (outline.lineTo if step else outline.moveTo)(*maker.place((*corner, 0, 0))[:2])
        maker.canvas.clipPath(outline, stroke=0)
        maker.picture((x, y, width, height), color_of(3))
        maker.canvas.restoreState()
    reading = read(survey_of(tmp_path, maker.data()))
    assert [(cut.shape, bool(cut.path)) for cut in reading.pages[0].pieces] == [("path", True)] * 4
