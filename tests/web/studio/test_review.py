"""Correcting how a source was read, and the game that comes of it."""

import pytest
from PIL import Image
from pydantic import ValidationError

import printgen
from printgen.base.problems import Fault
from printgen.publish.scaffold import create_from_conversion
from printgen.web.studio.review import open_review
from tests.sources.pdf_files import Maker, color_of, in_this_process, mirrored, sides, slots  # noqa: F401
from tests.support import build_game, near, picture_bytes

FOUR = slots(2, 2, shift=-12)
AREA = (*FOUR[0][:2], 127, 177.8)


def reviewed(folder, name, data):
    (folder / name).write_bytes(data)
    return open_review([folder / name])


def do(review, op, **values):
    review.correct({"op": op, **values})


def answer(review, label):
    (question, *_) = review.view()["questions"]
    review.correct(next(each["correction"] for each in question["answers"] if each["label"].startswith(label)))


def asked(review):
    """Nothing that it says names an option."""
    questions = review.view()["questions"]
    assert not any("--" in question["text"] + question["advice"] for question in questions)
    return [question["text"] for question in questions]


def made(review, folder):
    create_from_conversion(folder, review.source, review.settled(), review.files)
    return printgen.load(folder)[0].components


def pages_of_cards(folder, count):
    maker = Maker()
    for page in range(count):
        maker.cards(FOUR, first=1 + 4 * page).marks(FOUR).page()
    return reviewed(folder, "demo.pdf", maker.data())


def boxes(review, page=0):
    return [tuple(round(edge, 2) for edge in cut.box) for cut in review.reading.pages[page].cuts]


def rounded(all_boxes):
    return sorted(tuple(round(edge, 2) for edge in box) for box in all_boxes)


def test_a_grid_that_is_drawn_copied_and_paired_prints_each_back_behind_its_front(tmp_path):
    maker = Maker().cards(FOUR).page().cards(mirrored(FOUR), first=11).page()
    review = reviewed(tmp_path, "demo.pdf", maker.data())
    do(review, "pair-up", pages=[0, 1], rule="none")
    for page in (0, 1):
        do(review, "remove", page=page, cuts=list(range(len(boxes(review, page)))))
    assert "there are no cuts on pages 1-2" in asked(review)
    with pytest.raises(Fault, match="still a question"):
        review.settled()

    do(review, "draw", page=0, box=AREA)
    do(review, "divide", page=0, cuts=[0], area=AREA, columns=2, rows=2)
    do(review, "role", pages=[1], role="backs")
    do(review, "copy-cuts", page=0, pages=[0, 1])
    assert sorted(boxes(review, 1)) == rounded(mirrored(FOUR))
    assert asked(review) == ["some backs on page 2 lie behind no front"]
    do(review, "backs", pages=[0], back_page=1)
    assert review.view()["summary"] == ["4 cards, 63.5 × 88.9 mm, with backs"]

    built = build_game(tmp_path, review.settled().text)
    for number in range(4):
        assert near(built.color_at(30, 50, number), color_of(1 + number))
        assert near(built.color_at(30, 50, number, "back"), color_of(11 + number))


@pytest.mark.parametrize(
    ("rule", "pairs"),
    [
        ("even", {(1, 2), (3, 4)}),
        ("odd", {(2, 1), (4, 3)}),
        ("after", {(1, 3), (2, 4)}),
        ("last", {(1, 4), (2, 4), (3, 4)}),
        ("first", {(2, 1), (3, 1), (4, 1)}),
    ],
)
def test_pages_are_paired_by_a_rule_whatever_they_were(tmp_path, rule, pairs):
    review = pages_of_cards(tmp_path, 4)
    do(review, "pair-up", pages=[0, 1, 2, 3], rule="even", flip="down")
    do(review, "pair-up", pages=[0, 1, 2, 3], rule=rule, flip="same")
    assert {(front[0], back[0]) for front, back in sides(review.reading)} == pairs
    assert all(front[1] == pytest.approx(back[1], abs=0.01) for front, back in sides(review.reading))
    assert asked(review) == []


def test_a_grid_over_some_cuts_leaves_the_others_as_they_were(tmp_path):
    review = pages_of_cards(tmp_path, 2)
    do(review, "restyle", page=1, cuts=[0], back=[0, 3])
    do(review, "restyle", page=0, cuts=[2], is_on=False)
    do(review, "divide", page=0, cuts=[0], area=FOUR[0], columns=1, rows=2)
    cuts = review.reading.pages[0].cuts
    assert [tuple(cut.box) for cut in cuts if not cut.is_on] == [pytest.approx(FOUR[2], abs=0.01)]
    _, number = review.reading.pages[1].cuts[0].back
    assert (len(cuts), tuple(cuts[number].box)) == (5, pytest.approx(FOUR[3], abs=0.01))


def test_cuts_that_are_moved_through_art_are_asked_about_until_that_is_undone(tmp_path):
    review = pages_of_cards(tmp_path, 1)
    do(review, "move", page=0, cuts=[0, 1, 2, 3], area=(AREA[0] + 16, *AREA[1:]))
    assert boxes(review)[3] == rounded([(FOUR[3][0] + 16, *FOUR[3][1:])])[0]
    assert asked(review) == ["the cuts go through a picture, a frame or a line on page 1"]
    review.undo()
    assert (sorted(boxes(review)), asked(review)) == (rounded(FOUR), [])
    review.redo()
    answer(review, "These cuts are right")
    assert asked(review) == []


def test_what_the_cuts_leave_out_gets_cuts_like_theirs(tmp_path):
    review = pages_of_cards(tmp_path, 2)
    for page in (0, 1):
        do(review, "remove", page=page, cuts=[0, 3])
    assert asked(review) == ["the cuts leave out something that looks like a piece on pages 1-2"]
    answer(review, "Cut those too")
    assert (sorted(boxes(review)), sorted(boxes(review, 1)), asked(review)) == (rounded(FOUR), rounded(FOUR), [])


@pytest.mark.parametrize("turn", [0, 90])
@pytest.mark.parametrize(
    ("x", "y", "lost"), [(70, -4, (30, 2)), (-4, 90, (2, 50)), (170, 210, (50, 40)), (170, 210, (20, 72))]
)
def test_a_piece_that_runs_off_its_page_keeps_its_art_in_place(tmp_path, x, y, lost, turn):
    box = (x, y, 63.5, 88.9)
    maker = Maker()
    maker.fill(box, (0, 0, 0), grown=8)
    review = reviewed(tmp_path, "demo.pdf", maker.cards([box]).page().data())
    do(review, "remove", page=0, cuts=list(range(len(boxes(review)))))
    do(review, "draw", page=0, box=box)
    do(review, "restyle", page=0, cuts=[0], turn=turn)
    face = build_game(tmp_path, review.conversion().text).face()
    face = face.rotate(turn, expand=True)
    colors = [face.getpixel((round(4 * across), round(4 * down))) for across, down in (lost, (5.6, 5.6), (9.4, 9.4))]
    assert all(near(color, (255, 255, 255)) for color in colors)
    assert near(face.getpixel((4 * 11, 4 * 11 + 8)), color_of(1))
    assert face.convert("L").crop((4, 60, 250, 350)).getextrema()[0] > 20


def test_a_long_deck_with_a_column_off_the_page_is_still_short_and_has_bleed(tmp_path):
    grid, maker = slots(3, 3, shift=20), Maker()
    for _ in range(5):
        maker.cards(grid).page()
    review = reviewed(tmp_path, "demo.pdf", maker.data())
    area = (*grid[0][:2], 3 * 63.5, 3 * 88.9)
    do(review, "pair-up", pages=[0, 1, 2, 3, 4], rule="none")
    do(review, "divide", page=0, cuts=list(range(len(boxes(review)))), area=area, columns=3, rows=3)
    do(review, "copy-cuts", page=0, pages=[1, 2, 3, 4])
    text = review.conversion().text
    built = build_game(tmp_path, text)
    assert ("combine:" in text, len(built.pieces)) == (True, 45)
    assert near(built.color_at(50, 50, 2), color_of(3)) and near(built.color_at(60, 50, 2), (255, 255, 255))
    assert near(built.face(0, bleed=1).getpixel((1, 200)), color_of(1))


def test_moved_cuts_print_in_reading_order_and_keep_their_backs(tmp_path):
    review = pages_of_cards(tmp_path, 2)
    do(review, "remove", page=0, cuts=[0])
    do(review, "restyle", page=1, cuts=[0], back=[0, 2])
    do(review, "move", page=0, cuts=[2], area=FOUR[0])
    assert boxes(review) == [rounded([box])[0] for box in FOUR[:3]]
    assert review.reading.pages[1].cuts[0].back == (0, 0)


def test_pieces_of_several_pages_are_left_out_or_given_a_back_at_once(tmp_path):
    review = pages_of_cards(tmp_path, 2)
    do(review, "pieces", places=[[0, 1], [1, 0]], is_on=False)
    do(review, "pieces", places=[[0, 3], [1, 1]], back=[1, 3])
    decks = [[[side["place"] for side in pair] for pair in deck["pairs"]] for deck in review.view()["decks"]]
    assert decks == [[[(0, 0)], [(0, 2)], [(1, 2)]], [[(0, 3), (1, 3)], [(1, 1), (1, 3)]]]


def test_an_empty_slot_comes_on_when_it_is_moved_over_a_piece(tmp_path):
    review = pages_of_cards(tmp_path, 1)
    do(review, "remove", page=0, cuts=[0, 1, 2, 3])
    do(review, "draw", page=0, box=(185, 5, 20, 20))
    assert review.reading.pages[0].pieces == []
    do(review, "move", page=0, cuts=[0], area=FOUR[0])
    assert len(review.reading.pages[0].pieces) == 1


def test_fronts_and_backs_that_do_not_meet_can_be_left_so(tmp_path):
    review = pages_of_cards(tmp_path, 2)
    do(review, "pair-up", pages=[0, 1], rule="even", flip="same")
    do(review, "remove", page=0, cuts=[0])
    do(review, "remove", page=1, cuts=[3])
    for label in ("These cuts", "Print those with no back", "Leave them out"):
        answer(review, label)
    assert asked(review) == []
    assert [bool(back) for _, back in sides(review.reading)] == [True, True, False]


def test_a_part_filled_sheet_that_is_turned_the_wrong_way_is_asked_about(tmp_path):
    maker = Maker().cards(FOUR[:3]).page().cards(FOUR[:3], first=11).page()
    review = reviewed(tmp_path, "demo.pdf", maker.data())
    do(review, "pair-up", pages=[0, 1], rule="none")
    do(review, "divide", page=0, cuts=list(range(len(boxes(review)))), area=AREA, columns=2, rows=2)
    do(review, "copy-cuts", page=0, pages=[1])
    do(review, "pair-up", pages=[0, 1], rule="even", flip="across")
    assert asked(review)[0].endswith("so the sheet may turn another way")
    do(review, "pair-up", pages=[0, 1], rule="even", flip="same")
    assert (asked(review), review.view()["summary"]) == ([], ["3 cards, 63.5 × 88.9 mm, with backs"])


def test_a_page_is_folded_left_out_or_printed_uncut(tmp_path):
    review = pages_of_cards(tmp_path, 3)
    do(review, "role", pages=[0], role="fold", flip="down", is_swapped=True)
    do(review, "role", pages=[1], role="off")
    do(review, "role", pages=[2], role="whole")
    assert review.view()["summary"] == ["2 cards, 63.5 × 88.9 mm, with backs", "Printed uncut from page 3"]
    assert all(front[1][1] > back[1][1] for front, back in sides(review.reading))
    at_true_size = review.settled().text
    do(review, "uncut", page=2, may_shrink=True)
    assert review.settled().text != at_true_size


@pytest.mark.parametrize(
    "correction",
    [
        {"op": "move", "page": 0, "cuts": [0], "area": [900, 0, 60, 80]},
        {"op": "move", "page": 0, "cuts": [0], "area": [9, 9, -60, 80]},
        {"op": "move", "page": 0, "cuts": [9], "area": [9, 9, 60, 80]},
        {"op": "divide", "page": 0, "area": [9, 9, 60, 80], "columns": 300, "rows": 300},
        {"op": "draw", "page": 7, "box": [9, 9, 60, 80]},
        {"op": "draw", "page": 0, "box": [9, 9, "NaN", 80]},
        {"op": "restyle", "page": 0, "cuts": [0], "back": [0, 0]},
        {"op": "restyle", "page": 0, "cuts": [0], "back": [5, 0]},
        {"op": "restyle", "page": 0, "cuts": [0], "bleed": -1},
        {"op": "pair-up", "pages": [0, 1, 2], "rule": "even"},
        {"op": "confirm", "question": 4},
        {"op": "scale", "size": [0, 0]},
    ],
)
def test_a_correction_that_makes_no_sense_changes_nothing(tmp_path, correction):
    review = pages_of_cards(tmp_path, 3)
    before = review.view()
    with pytest.raises((Fault, ValidationError)):
        review.correct(correction)
    assert review.view() == before


def pictures(folder, **sizes):
    for number, (name, size) in enumerate(sizes.items()):
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / f"{name}.png").write_bytes(picture_bytes(Image.new("RGB", size, color_of(number))))
    return open_review([folder])


def test_pictures_get_their_role_deck_size_and_copies(tmp_path):
    card = (750, 1050)
    review = pictures(tmp_path, ace=card, two=card, crest=card, advert=card, coin=(300, 300))
    assert asked(review)[0].startswith("coin.png: nothing says how large this is")
    do(review, "say", files=["coin.png"], copies=6, deck="money", shape="circle")
    assert len(asked(review)) == 1
    do(review, "resize", files=["coin.png"], side=0, length=20)
    do(review, "say", files=["advert.png"], role="none")
    do(review, "say", files=["crest.png"], role="back")
    summary = ["2 cards, 63.5 × 88.9 mm, with backs", "money: 6 round counters, 20 mm, no backs"]
    assert review.view()["summary"] == summary
    assert len(review.detail("ace.png", 0)["sides"]) == 2
    components = made(review, tmp_path)
    assert {name: (each.count, each.size) for name, each in components.items()} == {
        "cards": (2, (63.5, 88.9)),
        "money": (6, (20, 20)),
    }


@pytest.mark.parametrize(
    ("chosen", "main", "extra"),
    [("extra/crest", "back", "extra/crest"), ("crest", "crest", "back")],
)
def test_a_new_back_takes_the_place_of_the_one_that_its_deck_shares(tmp_path, chosen, main, extra):
    names = ["ace", "two", "back", "extra/fox", "extra/owl", chosen]
    review = pictures(tmp_path, **dict.fromkeys(names, (750, 1050)))
    do(review, "say", files=[f"{chosen}.png"], role="back")
    assert [front.back for front in review.reading.fronts] == [f"{main}.png"] * 2 + [f"{extra}.png"] * 2


def test_a_picture_is_divided_into_cards_and_made_whole_again(tmp_path):
    sheet = Image.merge("RGB", [Image.effect_noise((750, 700), 60)] * 3)
    (tmp_path / "all.png").write_bytes(picture_bytes(sheet))
    review = open_review([tmp_path])
    do(review, "divide", files=["all.png"], columns=3, rows=2)
    assert review.view()["summary"] == ["6 cards, 63.5 × 88.9 mm, no backs"]
    assert review.detail("all.png", 5)["count"] == 6
    do(review, "divide", files=["all.png"], columns=1, rows=1)
    assert review.view()["summary"][0].startswith("1 card,")


def test_a_column_s_role_answers_its_question_and_redraws_the_card(tmp_path):
    review = reviewed(tmp_path, "cards.csv", b"Name,Amount,Rules\nSpark,3,Burn a card.\nMoss,2,Grow a little.\n")
    assert asked(review) == ["'Amount' may be each row's number of copies, or a number to print"]
    answer(review, "It is the copies")
    before = review.detail("", 0)
    do(review, "column", sheet="", letter="C", role="none")
    assert review.detail("", 0)["sides"][0] != before["sides"][0]
    assert made(review, tmp_path / "game")["cards"].count == 5


def test_another_table_is_left_out_by_pointing_and_hides_no_other_question(tmp_path):
    review = reviewed(tmp_path, "cards.csv", b"Name,Amount,,Event,Text\nA,2,,Rain,Wait.\nB,3,,Sun,Run.\nC,1\nD,1\n")
    answer(review, "It is the copies")
    answer(review, "Leave them out")
    assert [column.role for column in review.reading.worksheets[0].columns] == ["title", "copies", "none", "none"]
    assert made(review, tmp_path / "game")["cards"].count == 7


def test_an_encoding_is_chosen_by_how_the_words_look(tmp_path):
    review = reviewed(tmp_path, "cards.csv", "Name,Rules\nЁж,Спит всю зиму.\nУж,Ползёт.\n".encode("cp1251"))
    assert review.view()["summary"] == []
    answer(review, "Ёж Спит")
    assert [item.name for item in made(review, tmp_path)["cards"].items] == ["Ёж", "Уж"]


def test_a_column_is_given_the_heading_that_prints_with_it(tmp_path):
    review = reviewed(tmp_path, "demo.csv", b"Spark,3,1\nMoss,2,4\nFern,5,2\n")
    do(review, "column", sheet="", letter="B", role="number")
    do(review, "column", sheet="", letter="C", role="number")
    do(review, "heading", sheet="", letter="B", heading='Might: "{{ 1 }}"')
    built = build_game(tmp_path, review.settled().text)
    assert 'might:"{{1}}"' in "".join(built.lines()).lower().replace(" ", "")


def test_a_letter_that_no_font_has_is_settled_by_its_column(tmp_path, monkeypatch):
    monkeypatch.setattr("printgen.sources.table.fonts._installed_files", lambda: ())
    table = "Name,Rules,Lore\nSpark,Burn a card.,It sings \U0001d120.\nMoss,Grow a little.,It waits.\n"
    review = reviewed(tmp_path, "cards.csv", table.encode())
    answer(review, "Leave the column out")
    assert (asked(review), review.reading.worksheets[0].columns[2].role) == ([], "none")


def test_another_row_of_headings_gives_other_cards(tmp_path):
    review = reviewed(tmp_path, "cards.csv", b"Name,Rules\nSpark,Burn a card.\nMoss,Grow a little.\n")
    do(review, "headings", sheet="", row=0)
    assert made(review, tmp_path)["cards"].count == 3


def test_a_cell_that_cannot_print_is_settled_by_its_column_or_by_mending_it(tmp_path):
    review = reviewed(tmp_path, "cards.csv", b"Name,Count,Rules\nSpark,some,Burn a card.\nMoss,2,Grow a little.\n")
    assert "isn't a whole number" in asked(review)[0]
    answer(review, "Print it as a detail")
    assert asked(review) == []
    review.undo()
    assert len(asked(review)) == 1
    (tmp_path / "cards.csv").write_bytes(b"Name,Count,Rules\nSpark,4,Burn a card.\nMoss,2,Grow a little.\n")
    answer(review, "I have mended it")
    assert made(review, tmp_path)["cards"].count == 6


def workbook(folder, rows_by_name, hidden=()):
    import openpyxl

    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in rows_by_name.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        if rows:
            sheet.append(["Name", "Rules"])
        for row in range(rows):
            sheet.append([f"{name} {row}", "Draw a card, and then discard one."])
    book.save(folder / "game.xlsx")
    return open_review([folder / "game.xlsx"])


def test_each_doubtful_worksheet_is_a_question(tmp_path):
    review = workbook(tmp_path, {"Spells": 2, "Spells (draft)": 3})
    assert asked(review) == ["is the worksheet “Spells (draft)” a deck?"]
    assert review.detail("Spells (draft)", 0)["count"] == 3
    answer(review, "Leave it out")
    do(review, "sheets", sheets=["Spells"], size=[44, 67])
    (cards,) = made(review, tmp_path).values()
    assert (cards.count, cards.size) == (2, (44, 67))


@pytest.mark.parametrize(("hidden", "rows"), [(["Secret"], 2), (["Spells", "Secret"], 0)])
def test_a_hidden_worksheet_is_listed_and_prints_only_when_it_is_asked_for(tmp_path, hidden, rows):
    review = workbook(tmp_path, {"Blank": 0, "Spells": 2, "Secret": 3}, hidden)
    assert (review.view()["worksheets"][-1]["name"], "Secret 0" in str(review.view())) == ("Secret", False)
    assert len(review.view()["summary"]) == bool(rows)
    do(review, "sheets", sheets=["Secret"], role="cards")
    assert sum(each.count for each in made(review, tmp_path).values()) == rows + 3


def test_all_the_doubtful_worksheets_are_left_out_at_once(tmp_path):
    review = workbook(tmp_path, {"Spells": 2, "Spells (draft)": 3, "Spells (copy)": 4})
    answer(review, "Leave out all 2")
    assert made(review, tmp_path)["cards"].count == 2


@pytest.mark.parametrize(
    ("opened", "correction"),
    [
        (lambda folder: pages_of_cards(folder, 2), {"op": "restyle", "page": 0, "cuts": [0], "back": [1, 2]}),
        (lambda folder: pictures(folder, ace=(750, 1050)), {"op": "say", "files": ["ace.png"], "size": [44, 62]}),
        (
            lambda folder: reviewed(folder, "cards.csv", "Name,Rules\nЁж,Спит всю зиму.\n".encode("cp1251")),
            {"op": "encoding", "encoding": "cp1251"},
        ),
    ],
)
def test_corrections_outlast_the_studio_until_they_are_undone_or_given_up(tmp_path, opened, correction):
    review = opened(tmp_path)
    first = review.reading
    review.correct(correction)
    later = open_review([review.source])
    assert (later.view()["isResumed"], later.settled().text) == (True, review.settled().text)
    later.undo()
    assert open_review([review.source]).reading == first
    later.redo()
    later.forget()
    assert open_review([review.source]).reading == first


def test_corrections_are_not_laid_over_a_source_that_has_changed(tmp_path):
    review = reviewed(tmp_path, "cards.csv", b"Name,Notes,Rules\nSpark,Too good.,Burn a card.\n")
    do(review, "column", sheet="", letter="B", role="none")
    review = reviewed(tmp_path, "cards.csv", b"Name,Rules,Notes\nSpark,Burn a card.,Too good.\n")
    assert (review.view()["isResumed"], review.reading.worksheets[0].columns[1].role) == (False, "rules")
