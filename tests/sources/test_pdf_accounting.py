"""Nothing on a page is dropped unasked, backs may come before their fronts, and the advice that is given works."""

import pytest
from PIL import Image, ImageDraw
from reportlab.lib.utils import ImageReader

from printgen.base.problems import Fault
from printgen.sources.pdf import audit
from tests.sources.pdf_files import (
    LETTER,
    PROSE,
    Maker,
    color_of,
    in_this_process,  # noqa: F401
    mirrored,
    read,
    sides,
    slots,
    survey_of,
)

SIX = slots(3, 2)
WIDE = slots(2, 4, (85, 61), gap=3)
GREEN, RED = (0, 60, 0), (120, 0, 0)


def ruled_cards(maker, boxes, first=1, has_text=True):
    """As a browser draws a border: a side at a time."""
    for number, (x, y, width, height) in enumerate(boxes, first):
        for side in ((x, y, width, 0), (x, y + height, width, 0), (x, y, 0, height), (x + width, y, 0, height)):
            maker.line(*side)
        maker.picture((x + 2, y + 2, 29, 29), color_of(number))
        for row in range(5 if has_text else 0):
            maker.text(x + 34, y + 8 + 6 * row, f"Trait {number * 7 + row} of card {number}")
    return maker


def pages_of(reading):
    return [(front[0], back and back[0]) for front, back in sides(reading)]


@pytest.mark.parametrize("has_text", [True, False])
@pytest.mark.parametrize("count", [3, 5, 7])
def test_ruled_frames_on_a_part_filled_page_are_not_their_neighbours_cut_marks(tmp_path, count, has_text):
    maker = ruled_cards(ruled_cards(Maker(), WIDE, 1, has_text).page(), WIDE[:count], 9, has_text)
    reading = read(survey_of(tmp_path, maker.data()), pdf_backs="none")
    assert not reading.questions
    assert [front[1] for front, _ in sides(reading)] == [pytest.approx(box, abs=0.3) for box in WIDE + WIDE[:count]]


def test_text_among_the_pieces_that_no_cut_takes_is_a_question(tmp_path):
    boxes = slots(2, 2, gap=40)
    maker = Maker().cards(boxes).marks(boxes)
    maker.text(40, LETTER[1] / 2, PROSE[:80])
    surveys = survey_of(tmp_path, maker.data())
    (question,) = read(surveys).questions
    assert question.message == audit.LEAVES_TEXT
    again = read(surveys, size="x".join(map(str, question.size)))
    assert not again.questions and len(sides(again)) == 4


def test_prose_all_round_the_pieces_is_not_dropped(tmp_path):
    maker = Maker().cards(SIX).marks(SIX)
    for y in (15, 21, 27, 250, 256, 262):
        maker.text(15, y, PROSE)
    assert [each.message for each in read(survey_of(tmp_path, maker.data())).questions] == [audit.LEAVES_TEXT]


def test_a_heading_and_a_footer_in_the_cards_own_type_are_labels(tmp_path):
    maker = Maker().cards(SIX).marks(SIX)
    for y in (15, 262):
        maker.text(15, y, PROSE)
    assert not read(survey_of(tmp_path, maker.data())).questions


def test_an_outline_of_short_strokes_is_not_taken_for_cut_marks(tmp_path):
    maker = Maker().cards(slots(2, 3)[2:4], style="frame")
    left, top = slots(2, 3)[0][:2]
    for tooth in range(10):
        for y in (top + 2, top + 80):
            x = left + 12 * tooth
            for stroke in ((x, y, 6, 0), (x + 6, y, 0, 3), (x + 6, y + 3, 6, 0), (x + 12, y, 0, 3)):
                maker.line(*stroke)
    assert [each.topic for each in read(survey_of(tmp_path, maker.data())).questions] == ["cuts"]


def backs_first(folder):
    """Two decks, which meet on the third sheet."""
    maker = Maker()
    for sheet, greens in enumerate((6, 6, 4, 1)):
        maker.backs(mirrored(SIX[:greens]), GREEN).backs(mirrored(SIX[greens:]), RED).marks(SIX).page()
        maker.cards(SIX, 1 + 6 * sheet).marks(SIX).page()
    return survey_of(folder, maker.data())


@pytest.mark.parametrize("options", [{}, {"pdf_backs": "odd"}, {"pdf_backs": "1,3,5,7"}])
def test_backs_may_come_before_their_fronts(tmp_path, options):
    reading = read(backs_first(tmp_path), **options)
    assert not reading.questions
    assert pages_of(reading) == [(page, page - 1) for page in (2, 4, 6, 8) for _ in SIX]


def test_backs_come_first_even_where_each_deck_has_one_page_of_them(tmp_path):
    maker = Maker()
    for sheet, color in enumerate((GREEN, RED, (0, 0, 120))):
        maker.backs(SIX, color).marks(SIX).page().cards(SIX, 1 + 6 * sheet).marks(SIX).page()
    reading = read(survey_of(tmp_path, maker.data()))
    assert not reading.questions
    assert pages_of(reading) == [(page, page - 1) for page in (2, 4, 6) for _ in SIX]


@pytest.mark.parametrize("option", ["odd", "1,3,5,7"])
def test_backs_at_both_ends_are_refused_where_they_differ(tmp_path, option):
    with pytest.raises(Fault, match=r"backs (are )?on page [17]"):
        read(backs_first(tmp_path)[:7], pdf_backs=option)


@pytest.mark.parametrize("options", [{}, {"pdf_backs": "3,4,5"}])
def test_a_spare_page_of_backs_is_no_page_of_fronts(tmp_path, options):
    maker = Maker().cards(SIX).marks(SIX).page().cards(SIX, 7).marks(SIX).page()
    for _ in range(3):
        maker.backs(SIX).marks(SIX).page()
    reading = read(survey_of(tmp_path, maker.data()), **options)
    assert not reading.questions
    assert pages_of(reading) == [(1, 3)] * 6 + [(2, 3)] * 6


def scanned_sheet(maker, has_seams):
    """Cards that touch. Without seams, the art of each runs on to the next."""
    image = Image.new("RGB", (round(LETTER[0] * 4), round(LETTER[1] * 4)), "white")
    draw = ImageDraw.Draw(image)
    for number, (x, y, width, height) in enumerate((4 * side for side in box) for box in slots(3, 2, (65, 110))):
        draw.rectangle((x, y, x + width, y + height), (225, 225, 225), "black" if has_seams else None, 2)
        top = y + (0 if has_seams or number < 3 else 190)
        draw.rectangle((x + 40, top + 10, x + width - 40, top + 60), color_of(number))
        for row in range(6):
            draw.text((x + 40, top + 80 + 20 * row), PROSE[row : row + 36], "black")
        for row in range(0 if has_seams or not number % 3 else 12):
            draw.line((x - 8, top + 80 + 8 * row, x + 8, top + 80 + 8 * row), "black", 2)
    maker.canvas.drawImage(ImageReader(image), *maker.place((0, 0, *LETTER)))
    return maker.page()


def test_a_scanned_sheet_with_no_seams_is_cut_as_the_one_before(tmp_path):
    maker = scanned_sheet(scanned_sheet(Maker(), True), False)
    reading = read(survey_of(tmp_path, maker.data()), pdf_backs="none")
    assert not reading.questions
    assert pages_of(reading) == [(1, None)] * 6 + [(2, None)] * 6


def test_the_size_that_is_advised_keeps_unequal_halves_together(tmp_path):
    maker = Maker()
    for number, y in enumerate((10, 95, 180)):
        maker.canvas.rect(*maker.place((30, y, 53, 80)))
        maker.text(35, y + 10, f"Hero {number}")
        maker.picture((83, y, 57, 80), (255, 255, 255))
        maker.fill((88, y + 5, 47, 70), color_of(number))
    surveys = survey_of(tmp_path, maker.data())
    (question,) = read(surveys).questions
    assert "--size 110x80" in question.advice
    reading = read(surveys, size="110x80")
    assert not reading.questions
    assert [front[1] for front, _ in sides(reading)] == [
        pytest.approx((30, y, 110, 80), abs=0.1) for y in (10, 95, 180)
    ]


def test_pages_of_two_sizes_are_not_taken_for_two_sides(tmp_path):
    maker = Maker()
    for number in (1, 2, 1, 2):
        maker.paper = (95.5, 201.8) if number == 1 else (90.4, 198.5)
        maker.canvas.setPageSize(maker.place((0, 0, *maker.paper))[2:])
        tile = Image.new("RGB", (90, 200), "white")
        ImageDraw.Draw(tile).polygon([(0, 0), (90, 60 * number), (20, 200)], color_of(3 * number))
        maker.canvas.drawImage(ImageReader(tile), *maker.place((0, 0, *maker.paper)))
        maker.page()
    surveys = survey_of(tmp_path, maker.data())
    assert {question.topic for question in read(surveys, grid="1x1").questions} == {"backs"}
    assert pages_of(read(surveys, grid="1x1", pdf_backs="none")) == [(page, None) for page in (1, 2, 3, 4)]
