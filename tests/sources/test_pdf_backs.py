"""Telling fronts from backs with no option, as a person who leafs through the PDF would."""

import pytest

from printgen.sources.pdf import wording
from tests.sources.pdf_files import (
    LETTER,
    POKER,
    Maker,
    in_this_process,  # noqa: F401
    mirrored,
    read,
    sides,
    slots,
    survey_of,
)

SIX = slots(3, 2)
ALONE = [(0, 0, *POKER)]
NAMES = [f"{letter * 2}rk" for letter in "abcdefghijklmnopqrstuvwx"]


def write(maker, box, text, font="Helvetica", points=10, down=40):
    maker.canvas.setFillGray(0)
    maker.canvas.setFont(font, points)
    maker.canvas.drawString(*maker.place((box[0] + 8, box[1] + down, 0, 0))[:2], text)


def titled(maker, boxes, names, body="Draw a card."):
    for box, name in zip(boxes, names, strict=False):
        maker.canvas.rect(*maker.place(box))
        write(maker, box, name, "Helvetica-Bold", 14, down=12)
        write(maker, box, body)
    return maker


def answered(maker, boxes, names):
    for box, name in zip(boxes, names, strict=False):
        maker.canvas.rect(*maker.place(box))
        write(maker, box, name.upper(), "Times-Italic")
    return maker


def outcome(folder, maker):
    """The questions, and each piece as the pages of its sides."""
    reading = read(survey_of(folder, maker.data()))
    asked = [wording.sentence(reading, question) for question in wording.merged(reading.questions)]
    return asked, [(front[0], back and back[0]) for front, back in sides(reading)]


def test_full_pages_in_one_layout_are_all_fronts(tmp_path):
    maker = titled(titled(Maker(), SIX, NAMES).page(), SIX, NAMES[6:])
    assert outcome(tmp_path, maker) == ([], [(1, None)] * 6 + [(2, None)] * 6)


def test_two_kinds_of_type_that_take_turns_are_two_sides_even_past_a_blank_back(tmp_path):
    maker = Maker()
    for names in (NAMES, NAMES[6:]):
        answered(titled(maker, SIX, names).page(), SIX, names).page()
    titled(maker, SIX, NAMES[12:]).page().page()
    assert outcome(tmp_path, maker) == ([], [(1, 2)] * 6 + [(3, 4)] * 6 + [(5, None)] * 6)


def test_two_kinds_that_take_turns_with_a_page_left_over_are_a_question(tmp_path):
    maker = Maker()
    for names in (NAMES, NAMES[6:]):
        answered(titled(maker, SIX, names).page(), SIX, names).page()
    asked, _ = outcome(tmp_path, titled(maker, SIX, NAMES[12:]))
    assert asked == ["can't tell whether there are backs on pages 2, 4, or whose"]


def test_the_same_two_pages_for_each_player_are_not_paired_unasked(tmp_path):
    maker = Maker()
    for _ in range(2):
        answered(titled(maker, SIX, NAMES).page(), SIX, NAMES[6:]).page()
    asked, _ = outcome(tmp_path, maker)
    assert asked == ["can't tell whether there are backs on pages 2, 4, or whose"]


def test_single_cards_with_two_sides_in_one_layout_are_a_question(tmp_path):
    maker = Maker(POKER)
    for name in NAMES[:8]:
        titled(titled(maker, ALONE, [name], "By day.").page(), ALONE, [name], "By day and night.").page()
    for name in NAMES[8:16]:
        titled(titled(maker, ALONE, [name], "By day and night.").page(), ALONE, [name], "By day.").page()
    asked, _ = outcome(tmp_path, maker)
    assert asked == ["can't tell whether there are backs on pages 2, 4, 6, ..., 32, or whose"]


def test_backs_in_reverse_order_go_with_their_own_fronts(tmp_path):
    maker = Maker(POKER)
    for names, body in ((NAMES[:16], "Awake."), (NAMES[15::-1], "Asleep.")):
        for name in names:
            titled(maker, ALONE, [name], body).page()
    assert outcome(tmp_path, maker) == ([], [(page, 33 - page) for page in range(1, 17)])


def test_pages_of_copies_among_the_fronts_are_no_backs(tmp_path):
    maker = titled(Maker(), SIX, NAMES).page()
    answered(answered(maker, SIX, ["pass"] * 6).page(), SIX, ["pass"] * 6).page()
    titled(answered(maker, SIX[:2], ["pass"] * 2), SIX[2:], NAMES[6:]).page()
    asked, pieces = outcome(tmp_path, titled(maker, SIX[:1], NAMES[10:]))
    assert (asked, [back for _, back in pieces]) == ([], [None] * 25)


def test_one_back_beside_each_front_is_its_back(tmp_path):
    boxes = slots(4, 2, (44, 67))
    reading = read(survey_of(tmp_path, Maker().cards(boxes[::2]).backs(boxes[1::2]).data()))
    expected = [((1, pytest.approx(a)), (1, pytest.approx(b))) for a, b in zip(boxes[::2], boxes[1::2], strict=True)]
    assert (reading.questions, sides(reading)) == ((), expected)


def test_a_front_and_its_back_in_one_outline_are_parted_and_folded(tmp_path):
    strips = slots(1, 3, (177.8, 63.5), gap=4)
    maker = Maker()
    for first in (1, 4):
        maker.cards([(x, y, 88.9, 63.5) for x, y, _, _ in strips], first)
        maker.backs([(x + 88.9, y, 88.9, 63.5) for x, y, _, _ in strips])
        for strip in strips:
            maker.canvas.rect(*maker.place(strip))
        maker.page()
    assert outcome(tmp_path, maker) == ([], [(1, 1)] * 3 + [(2, 2)] * 3)


def test_a_row_of_one_design_over_a_row_of_another_may_be_a_fold(tmp_path):
    upper = [(x, y - 8, width, height) for x, y, width, height in SIX[:3]]
    lower = [(x, LETTER[1] - y - height, width, height) for x, y, width, height in upper]
    asked, _ = outcome(tmp_path, Maker().backs(upper, (200, 30, 30)).backs(lower))
    assert asked == ["can't tell whether to fold page 1, with the backs on one half"]


def test_flash_cards_with_no_edges_are_cut_where_their_perforated_sheet_parts(tmp_path):
    boxes = slots(2, 5, (88.9, 50.8))
    maker = Maker()
    for count in (10, 3):
        for font, places in (("Helvetica-Bold", boxes), ("Times-Roman", mirrored(boxes))):
            maker.canvas.setFont(font, 12)
            for (x, y, width, height), name in zip(places[:count], NAMES[count:], strict=False):
                maker.canvas.drawCentredString(*maker.place((x + width / 2, y + height / 2, 0, 0))[:2], name)
            maker.page()
    reading = read(survey_of(tmp_path, maker.data()))
    assert not reading.questions
    assert [(front[1], back[1]) for front, back in sides(reading)[:10]] == [
        (pytest.approx(front), pytest.approx(back)) for front, back in zip(boxes, mirrored(boxes), strict=True)
    ]


def test_two_full_pages_in_one_rich_layout_that_each_name_their_side_are_a_question(tmp_path):
    maker = Maker()
    for names, side in ((NAMES, "Day"), (NAMES[6:], "Night")):
        for box in SIX:
            write(maker, box, side, "Times-Italic", down=70)
        titled(maker, SIX, names).page()
    assert outcome(tmp_path, maker)[0] == ["can't tell whether there are backs on page 2, or whose"]


def test_full_pages_in_one_layout_with_most_titles_behind_themselves_are_a_question(tmp_path):
    maker = titled(titled(Maker(), SIX, NAMES).page(), mirrored(SIX), [*NAMES[:4], *NAMES[6:]])
    assert outcome(tmp_path, maker)[0] == ["can't tell whether there are backs on page 2, or whose"]


@pytest.mark.parametrize(("back_names", "options"), [(NAMES, {}), (NAMES[6:], {"pdf_backs": "even"})])
def test_ruled_dividers_keep_their_tabs_and_get_their_frameless_backs(tmp_path, back_names, options):
    dividers = slots(2, 3, (91, 68))
    maker = Maker()
    for number, (x, y, width, height) in enumerate(dividers):
        # The tabs of a row meet in its middle.
        tab, rest = (x, x + 35) if number % 2 else (x + 56, x)
        inner, outer = (x, x + width) if number % 2 else (x + width, x)
        lines = [(tab, y, 35, 0), (rest, y + 9, 56, 0), (x, y + height, width, 0), (max(tab, rest), y, 0, 9)]
        for line in (*lines, (inner, y, 0, height), (outer, y + 9, 0, height - 9)):
            maker.line(*line)
        maker.picture((tab + 0.3, y + 0.4, 34.3, 8.6), (230, 220, 180))
        maker.text(tab + 5, y + 6, NAMES[number])
        maker.text(x + 5, y + 20, "Draw a card.")
    maker.page()
    for number, (x, y, _, _) in enumerate(mirrored(dividers)):
        tab = x + 57.5 if number % 2 else x + 1.5
        maker.picture((tab, y + 0.4, 34.3, 8.6), (230, 220, 180))
        maker.text(tab + 5, y + 6, back_names[number])
        maker.text(x + 5, y + 20, "You may draw one more card from your deck.")
    reading = read(survey_of(tmp_path, maker.data()), **options)
    pairs = zip(dividers, mirrored(dividers), strict=True)
    expected = [((1, pytest.approx(front, abs=0.1)), (2, pytest.approx(back, abs=0.1))) for front, back in pairs]
    assert (reading.questions, sides(reading)) == ((), expected)


def test_a_plain_card_of_its_own_color_beside_each_sheets_one_card_is_its_back(tmp_path):
    front, back = slots(2, 1, gap=2)
    maker = Maker()
    for number, name in enumerate(NAMES[:4]):
        titled(maker, [front], [name])
        for down in range(46, 80, 5):
            write(maker, front, "Say what may go wrong.", down=down)
        maker.fill(back, (60 * number, 120, 200 - 60 * number))
        maker.fill((back[0] + 45, back[1] + 70, 5, 5), (255, 255, 255))
        maker.page()
    assert outcome(tmp_path, maker) == ([], [(page, page) for page in range(1, 5)])


def test_a_word_that_two_cards_a_page_share_by_chance_is_no_sign_of_backs(tmp_path):
    two = slots(2, 1)
    maker = titled(titled(Maker(), two, ["Orc Elf", "Imp Ent"]).page(), two, ["Orc Imp", "Elf Ent"])
    assert outcome(tmp_path, maker) == ([], [(1, None)] * 2 + [(2, None)] * 2)
