"""PDFs with more than one deck of plain cards in them, and printgen's own."""

from dataclasses import replace

import pypdf
import pytest
from PIL import ImageChops, ImageStat

import printgen
from printgen.base.geometry import Box
from printgen.base.problems import GameError, LimitFault
from printgen.sources import pdf
from printgen.sources.pdf import corrections, surveying
from printgen.sources.pdf.audit import CROSSES_ART, LEAVES_ART, holding_several
from printgen.sources.pdf.cuts import BY_LINES, Guess
from printgen.sources.pdf.pairing import pair
from tests.sources.pdf_files import (
    LETTER,
    POKER,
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

pytestmark = pytest.mark.slow

SIX = slots(3, 2)
OWN_GAME = """\
game: own
layouts:
  face:
    - {type: fill, color: "{{ color if side == 'front' else '#334455' }}"}
    - {type: rect, box: [35%, 25%, 10%, 20%], fill: "{{ 'white' if side == 'front' else color }}"}
components:
  cards: {size: poker, radius: 3, front: face, back: face, items: [{color: red, count: 8}, {color: blue, count: 3}]}
  wide: {size: [80, 40], front: face, items: [{color: green, count: 2}]}
  coins: {kind: counter, shape: circle, size: 20, front: face, back: face, items: [{color: orange}, {color: purple}]}
  lands: {kind: tile, shape: hex, size: 40, front: face, back: face, items: [{color: teal, count: 3}]}
  tabs: {size: [50, 70], shape: {path: M0 0H25V10H50V70H0Z}, front: face, back: face, items: [{color: brown, count: 9}]}
"""


def build(folder, data, **options):
    (folder / "demo.pdf").write_bytes(data)
    return Built(folder / "out/demo", printgen.build(folder / "demo.pdf", folder / "out", **options))


def components(folder, data, **options):
    (folder / "demo.pdf").write_bytes(data)
    (game,) = printgen.load(folder / "demo.pdf", **options)
    return [(part.kind, part.shape, part.size, len(part.items)) for part in game.components.values()]


def faces(built):
    """Each piece's size, and the middles of its sides."""
    found = []
    for index, piece in enumerate(built.pieces):
        both = [built.face(index, side, per_mm=3) for side in ("front", "back") if piece[side]]
        middles = [face.resize((20, 20)).crop((6, 5, 14, 15)) for face in both]
        found.append(
            (
                (sorted(round(side) for side in piece["front"]["box"][2:]), len(both), middles[0].getpixel((6, 8))),
                middles,
            )
        )
    return sorted(found, key=lambda each: each[0])


@pytest.mark.parametrize("backs", ["long-edge", "short-edge", "fold", "separate", "none"])
def test_our_own_sheets_come_back_as_the_same_pieces(tmp_path, backs):
    (tmp_path / "components.yaml").write_text(OWN_GAME)
    first = Built(tmp_path / "first/own", printgen.build(tmp_path, tmp_path / "first", backs=backs))
    sheets = sorted(path for path in first.folder.glob("*.pdf") if path.stem != "guide")
    result = printgen.build(sheets, tmp_path / "again", paper="a4")
    again = Built(next((tmp_path / "again").glob("[!.]*")), result)
    before, after = faces(first), faces(again)
    assert [key for key, _ in after] == [key for key, _ in before]
    for (_, old), (_, new) in zip(before, after, strict=True):
        assert all(max(ImageStat.Stat(ImageChops.difference(*both)).mean) < 15 for both in zip(old, new, strict=True))
    (game,) = printgen.load(sheets)
    assert sorted(part.shape for part in game.components.values()) == ["circle", "hex", "path", "rect", "rounded"]


def test_a_statement_is_not_believed_once_its_page_was_resized(tmp_path):
    built = build(tmp_path, Maker().cards(SIX).data())
    writer = pypdf.PdfWriter(clone_from=built.folder / "cards.pdf")
    writer.pages[0].scale_by(0.9)
    writer.write(tmp_path / "smaller.pdf")
    reading = read(pdf.survey({"smaller.pdf": tmp_path / "smaller.pdf"}))
    assert [sorted(front[1][2:]) for front, _ in sides(reading)] == [pytest.approx([57.15, 80.01], abs=0.1)] * 6


def test_mixed_sizes_and_shapes_keep_their_outlines(tmp_path):
    maker = Maker().cards([(12, 15, *POKER), (80, 15, *POKER)], style="frame")
    maker.cards([(12, 150 + 16 * row, 150, 12) for row in range(2)])
    for index in range(3):
        x = 20 + 40 * index
        maker.canvas.circle(*maker.place((x, 125, 0, 0))[:2], 5 * POINTS, fill=1)
        triangle = maker.canvas.beginPath()
        for step, corner in enumerate([(x, 230), (x + 30, 230), (x + 15, 200)]):
            (triangle.lineTo if step else triangle.moveTo)(*maker.place((*corner, 0, 0))[:2])
        maker.canvas.drawPath(triangle, stroke=0, fill=1)
    assert components(tmp_path, maker.data()) == [
        ("card", "rounded", POKER, 2),
        ("counter", "circle", (10, 10), 3),
        ("counter", "rect", (150, 12), 2),
        ("counter", "path", (30, 30), 3),
    ]


def test_a_card_on_its_side_is_stood_up_with_its_back(tmp_path):
    def turned(data):
        writer = pypdf.PdfWriter(clone_from=tmp_path / data)
        writer.pages[0].rotate(90)
        writer.pages[1].rotate(270)
        writer.write(tmp_path / data)
        return (tmp_path / data).read_bytes()

    (tmp_path / "a.pdf").write_bytes(Maker().cards(SIX).page().backs(SIX).data())
    built = build(tmp_path, turned("a.pdf"))
    assert [built.color_at(7.5, 7.5, 0, side) for side in ("front", "back")] == [(255, 255, 255)] * 2
    assert built.color_at(50, 80, 0, "back") == (0, 0, 0)


def test_rules_and_a_board_are_carried_over_at_their_true_size(tmp_path):
    maker = Maker().rules().page().cards(SIX).page()
    maker.picture((20, 30, 170, 220), color_of(9))
    built = build(tmp_path, maker.data(), paper="a4")
    board, rules = built.pieces[6:]
    assert sorted(board["parts"][0]["box"][2:]) == pytest.approx([172, 222], abs=0.5)

    def inked_size(data, page=1):
        left, top, right, bottom = ImageChops.invert(render(data, page, per_mm=2)).getbbox()
        return right - left, bottom - top

    face = built.face(7, per_mm=2)
    left, top, right, bottom = ImageChops.invert(face.crop((4, 4, face.width - 4, face.height - 4))).getbbox()
    assert (right - left, bottom - top) == pytest.approx(inked_size((tmp_path / "demo.pdf").read_bytes()), abs=2)
    assert rules["component"] == "pages"


def test_columns_called_width_and_height_leave_the_pages_alone(tmp_path):
    (tmp_path / "demo.pdf").write_bytes(Maker().rules().page().cards(SIX).data())
    assert run("new", tmp_path / "own", "--from", tmp_path / "demo.pdf").exit_code == 0
    plain = printgen.build(tmp_path / "own", tmp_path / "plain")
    file = tmp_path / "own/components.yaml"
    file.write_text(file.read_text().replace("defaults: {", "defaults: {width: 9, height: 9, "))
    measured = printgen.build(tmp_path / "own", tmp_path / "measured")
    assert Built(tmp_path / "measured/demo", measured).face(6) == Built(tmp_path / "plain/demo", plain).face(6)


def test_a_box_s_net_is_not_cut_into_its_panels(tmp_path):
    panels = [(20, 80, 65, 90), (85, 80, 18, 90), (103, 80, 65, 90), (168, 80, 18, 90), (20, 62, 65, 18)]
    maker = Maker().cards(SIX).page().cards(panels, first=10)
    assert [kind for kind, *_ in components(tmp_path, maker.data())] == ["card", "board"]


def test_lines_drawn_on_the_cards_are_not_taken_for_marks(tmp_path):
    boxes = slots(2, 5, (88.9, 50.8))
    maker = Maker().marks(boxes, "table")
    for x, y, _, _ in boxes:
        maker.line(x + 42, y + 12, 0, 10)
        for step in range(5):
            maker.line(x + 19, y + 20 + 2.6 * step, 50, 0)
    assert [front[1] for front, _ in sides(read(survey_of(tmp_path, maker.data())))] == list(map(pytest.approx, boxes))


def test_a_row_that_the_marks_miss_is_not_lost(tmp_path):
    nine = slots()
    maker = Maker().marks(nine[:6])
    for number, (x, y, _, _) in enumerate(nine):
        maker.text(x + 20, y + 45, f"Word {number}")
    reading = read(survey_of(tmp_path, maker.data()))
    assert asked(reading) == ["the cuts leave out something that looks like a piece on page 1"]


def test_each_page_of_backs_serves_the_cards_before_it(tmp_path):
    maker = Maker().cards(SIX).page().cards(SIX[:2], 7).page().backs(SIX).page()
    maker.cards(SIX, 9).page().backs(SIX, (90, 0, 0))
    surveys = survey_of(tmp_path, maker.data())
    for options in ({}, {"pdf_backs": "3,5"}):
        assert [back[0] for _, back in sides(read(surveys, **options))] == [3] * 8 + [5] * 6


def test_one_pattern_over_a_whole_page_is_backs(tmp_path):
    maker = Maker().cards(SIX).page()
    maker.fill((0, 0, *LETTER), (20, 60, 90))
    assert [back for _, back in sides(read(survey_of(tmp_path, maker.data())))] == [
        (2, pytest.approx(box)) for box in mirrored(SIX)
    ]


def test_pages_are_taken_in_the_order_given(tmp_path):
    maker = Maker().cards(SIX).page().cards(SIX, 7).page().cards(SIX, 13)
    reading = read(survey_of(tmp_path, maker.data(), [(3, 3), (1, 1), (2, 2), (1, 1)]), pdf_backs="even")
    assert [(front[0], back[0]) for front, back in sides(reading)[::6]] == [(3, 1), (2, 1)]


def test_several_pdfs_are_one_game_and_one_may_hold_the_backs(tmp_path):
    (tmp_path / "deck").mkdir()
    (tmp_path / "deck/Backs.pdf").write_bytes(Maker().cards(mirrored(SIX[:4]), first=21).data())
    (tmp_path / "deck/Heroes #1.pdf").write_bytes(Maker().cards(SIX[:4]).data())
    built = Built(tmp_path / "out/deck", printgen.build(tmp_path / "deck", tmp_path / "out"))
    assert [built.color_at(30, 44, index, "back") for index in range(4)] == [color_of(n) for n in range(21, 25)]


def test_a_question_writes_the_proof_and_no_sheets_and_names_the_studio(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "my cards.pdf").write_bytes(Maker().cards(slots()).data())
    result = run("build", "my cards.pdf", "--grid", "2x3", "--size", "poker")
    assert result.exit_code == 1
    assert 'page 1; check --grid and --size; or set it right in `printgen studio "my cards.pdf"`' in result.stderr
    assert [path.name for path in (tmp_path / "output/my-cards").iterdir()] == ["proof.png"]


@pytest.mark.parametrize("option", ["after", "9", "last"])
def test_backs_that_are_not_there_are_an_error(tmp_path, option):
    with pytest.raises(GameError, match="--pdf-backs"):
        build(tmp_path, Maker().cards(SIX).data(), pdf_backs=option)


def test_too_many_files_are_refused_before_any_is_opened(tmp_path):
    with pytest.raises(LimitFault, match="over the limit of 100"):
        pdf.survey({f"{number}.pdf": tmp_path / "absent.pdf" for number in range(surveying.MOST_FILES + 1)})


def test_frames_inside_another_pages_marks_are_cut_at_the_marked_size(tmp_path):
    inner = [(x + 3, y + 3, width - 6, height - 6) for x, y, width, height in SIX[:2]]
    maker = Maker().cards(SIX).marks(SIX).page().cards(inner, 7)
    assert components(tmp_path, maker.data()) == [("card", "rect", POKER, 8)]


def test_a_bingo_card_is_not_cut_into_its_squares_unasked(tmp_path):
    cells = slots(5, 5, (38, 30))
    maker = Maker().marks(cells, "table")
    for number, (x, y, _, _) in enumerate(cells):
        maker.text(x + 15, y + 15, str(number))
    assert asked(read(survey_of(tmp_path, maker.data()))) == ["can't be sure where the pieces on page 1 end"]


def test_a_blank_index_card_keeps_its_size(tmp_path):
    maker = Maker((127, 76.2))
    maker.text(50, 40, "Word")
    assert components(tmp_path, maker.data()) == [("card", "rect", (127, 76.2), 1)]


BUILT_GAME = """\
game: own
layouts:
  face:
    - {type: fill, color: "{{ 'teal' if side == 'front' else 'orange' }}"}
    - {type: rect, box: [35%, 25%, 10%, 20%], fill: white}
components:
  heroes: {kind: standee, size: [25, 40], front: face, count: 3}
  dice: {kind: die, size: 18, front: face, items: [{count: 6}]}
  map: {kind: board, size: [300, 200], front: face}
  box: {kind: box, size: [65, 90, 20], front: face}
"""


def test_our_own_standees_dice_boxes_and_board_parts_come_back_flat(tmp_path):
    def cuts(folder):
        sheets = sorted(path for path in folder.glob("*.pdf") if path.stem != "guide")
        surveys = pdf.survey({path.name: path for path in sheets})
        reading = read(surveys)
        found = []
        for page, survey in zip(reading.pages, surveys, strict=True):
            for cut in page.pieces:
                glance = survey.pixels.look(cut.box).glance
                found.append((*sorted(cut.box.size), sum(glance) / len(glance)))
        return sheets, reading.questions, sorted(found)

    (tmp_path / "components.yaml").write_text(BUILT_GAME)
    printgen.build(tmp_path, tmp_path / "first")
    sheets, questions, before = cuts(tmp_path / "first/own")
    assert not questions
    assert len(before) >= 3 + 1 + 2 + 1
    printgen.build(sheets, tmp_path / "again")
    _, _, after = cuts(next((tmp_path / "again").glob("[!.]*")))
    assert [each[:2] for each in after] == [pytest.approx(each[:2], abs=0.1) for each in before]
    assert [each[2] for each in after] == pytest.approx([each[2] for each in before], abs=12)


def with_words(maker, boxes, words):
    for box, word in zip(boxes, words, strict=True):
        maker.canvas.rect(*maker.place(box))
        maker.text(box[0] + 20, box[1] + 40, word)
    return maker.page()


def test_two_full_pages_that_may_be_two_sides_are_a_question(tmp_path):
    maker = with_words(Maker(), SIX, ["cat", "dog", "bird", "fish", "cow", "horse"])
    surveys = survey_of(tmp_path, with_words(maker, SIX, ["ave", "perro", "gato", "caballo", "vaca", "pez"]).data())
    assert asked(read(surveys)) == ["can't tell whether there are backs on page 2, or whose"]
    assert [len(sides(read(surveys, pdf_backs=answer))) for answer in ("even", "none")] == [6, 12]


@pytest.mark.parametrize(("shift", "first"), [(0, "horse"), (8, "ant")])
def test_full_pages_that_run_on_or_would_miss_each_other_are_fronts(tmp_path, shift, first):
    boxes = [Box(*box).moved(shift, shift) for box in slots(3, 2)]
    maker = with_words(Maker(), boxes, ["cat", "dog", "bird", "fish", "cow", "horse"])
    reading = read(survey_of(tmp_path, with_words(maker, boxes, [first, "elk", "fox", "hen", "owl", "rat"]).data()))
    assert (asked(reading), len(sides(reading))) == ([], 12)


def test_backs_in_the_quarters_of_a_page_are_cut_behind_their_marked_fronts(tmp_path):
    boxes = slots(2, 2, (70, 120), gap=12)
    maker = Maker().cards(boxes).marks(boxes).page()
    for box in mirrored(boxes):
        maker.picture(box, (0, 0, 60), grown=3)
    maker.line(LETTER[0] / 2, 0, 0, LETTER[1])
    maker.line(0, LETTER[1] / 2, LETTER[0], 0)
    found = sides(read(survey_of(tmp_path, maker.data()), pdf_backs="even"))
    assert [back[1] for _, back in found] == [pytest.approx(box, abs=0.1) for box in mirrored(boxes)]


def test_several_small_cards_in_the_place_of_a_large_one_are_never_one_card(tmp_path):
    small, (*large, place) = slots(3, 3, (47, 67), gap=3), slots(2, 2, (97, 131), gap=3)
    maker = Maker().cards(small, style="frame").page().cards(large)
    for x, y, width, height in large:
        maker.canvas.rect(*maker.place((x, y, width, height)))
    inner = [(place[0] + 50 * column, place[1] + 64 * row, 47, 67) for row in (0, 1) for column in (0, 1)]
    guess = Guess.of(map(Box._make, [*large, place]), BY_LINES)
    page = survey_of(tmp_path, maker.cards(inner, style="frame").data())[1]
    assert holding_several(page, guess, [(47, 67)]) == [Box(*place)]
    assert holding_several(page, guess, [POKER]) == []


def test_each_file_of_backs_goes_with_the_fronts_of_its_name(tmp_path):
    files = {
        "event-back.pdf": Maker().backs(SIX),
        "event-front.pdf": Maker().cards(SIX).page().cards(SIX[:2], 7),
        "tool backs.pdf": Maker().backs(SIX, (200, 0, 0)),
        "tool.pdf": Maker().cards(SIX, 9),
    }
    for name, maker in files.items():
        (tmp_path / name).write_bytes(maker.data())
    reading = read(pdf.survey({name: tmp_path / name for name in files}))
    backs = [reading.pages[back.place[0]].file for _, back in pair(reading).pairs]
    assert (asked(reading), backs) == ([], ["event-back.pdf"] * 8 + ["tool backs.pdf"] * 6)


def test_a_round_cut_that_is_dragged_off_its_token_is_a_question(tmp_path):
    maker = Maker()
    for x in (40, 80, 120):
        maker.canvas.circle(*maker.place((x, 60, 0, 0))[:2], 8 * POINTS, fill=1)
    surveys = survey_of(tmp_path, maker.data())
    reading = read(surveys)
    cut = reading.pages[0].cuts[0]
    moved = corrections.with_cut(reading, 0, 0, replace(cut, box=cut.box.moved(4, 0)))
    assert asked(corrections.reviewed(moved, surveys)) == [CROSSES_ART.format(pages="page 1")]


def test_a_card_of_only_words_beside_the_ruled_ones_is_not_lost(tmp_path):
    maker = Maker().marks([SIX[0], SIX[3]], "table")
    for step, (x, y, _, _) in enumerate([SIX[0], SIX[3], SIX[1]]):
        maker.text(x + 5 + 9 * step, y + 20 + 9 * step, "Capital")
        maker.canvas.setFont("Times-Bold", 16)
        maker.canvas.drawString(*maker.place((x + 5, y + 50 + 9 * step, 0, 0))[:2], "Country")
    assert asked(read(survey_of(tmp_path, maker.data()))) == [LEAVES_ART.format(pages="page 1")]


def test_marks_for_lining_up_in_the_corners_of_a_sheet_are_no_pieces(tmp_path):
    maker = Maker().cards(SIX).marks(SIX)
    for x, y in ((10, 10), (205, 10), (10, 269)):
        maker.line(x - 5, y, 10, 0)
        maker.line(x, y - 5, 0, 10)
    assert components(tmp_path, maker.data()) == [("card", "rect", POKER, 6)]


def test_a_cover_and_rules_with_figures_print_uncut(tmp_path):
    maker = Maker()
    maker.picture((60, 30, 90, 40), color_of(1))
    maker.text(90, 85, "presents")
    maker.picture((50, 100, 110, 100), color_of(2))
    maker.page().rules()
    maker.cards([(20 + 18 * column, 120, 15, 15) for column in range(8)], style="picture").page()
    reading = read(survey_of(tmp_path, maker.cards(SIX).data()))
    assert (asked(reading), [page.role for page in reading.pages]) == ([], ["whole", "whole", "fronts"])


@pytest.mark.parametrize(("size", "shape"), [(POKER, "circle"), (POKER, "hex"), ((60, 60), "circle")])
def test_a_shape_that_would_slice_a_card_is_a_question(tmp_path, size, shape):
    surveys = survey_of(tmp_path, Maker().cards(slots(3, 2, size)).data())
    reading = read(surveys)
    shaped = corrections.with_cut(reading, 0, 0, replace(reading.pages[0].cuts[0], shape=shape))
    assert asked(corrections.reviewed(shaped, surveys)) == [CROSSES_ART.format(pages="page 1")]


def test_a_long_deck_is_a_short_game_file_with_the_same_pieces(tmp_path):
    maker = Maker()
    for sheet in range(10):
        boxes = SIX if sheet < 9 else SIX[:2]
        maker.cards(boxes, 6 * sheet + 1).page().backs(mirrored(boxes)).page()
    built = build(tmp_path, maker.data())
    assert [built.color_at(30, 44, index) for index in (0, 7, 55)] == [color_of(number) for number in (1, 8, 56)]
    assert run("new", tmp_path / "own", "--from", tmp_path / "demo.pdf").exit_code == 0
    assert len((tmp_path / "own/components.yaml").read_text().splitlines()) < 56
    (game,) = printgen.load(tmp_path / "own")
    items = [item.values for item in game.components["cards"].items]
    assert [(item["name"], int(item["back_page"])) for item in items[5:7]] == [
        ("page 1, card 6", 2),
        ("page 3, card 1", 4),
    ]
    assert len(items) == 56
