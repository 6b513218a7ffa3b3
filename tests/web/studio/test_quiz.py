"""A table that starts with its categories, and has no column of names."""

import pytest
from playwright.sync_api import expect

from printgen.pipeline.selection import _items_named
from printgen.web.studio.intents.base import Question
from tests.support import GREEN, write_game
from tests.web.studio.test_data_promises import solid
from tests.web.studio.test_dropped_files import choices_of

GAME = """\
game: quiz
components:
  deck:
    size: [60, 80]
    front: face
    items:
      file: cards.csv
      compute: {accent: "{{ data.colors.get(category | lower, 'navy') }}"}
data:
  colors: {maths: navy, plants: darkgreen}
layouts:
  face:
    - {type: rect, box: [0, 0, 60, 20], fill: "{{ accent }}"}
    - {type: text, box: [5, 5, 35, 10], size: 14, color: white, text: "{{ category }}"}
    - {type: image, box: [40, 60, 12, 12], src: "icon:crown"}
    - {type: text, box: [5, 25, 50, 30], text: "{{ question }} {{ level }} {{ answer }}"}
"""
TABLE = b"""\
Category,Level,Question,Answer
Maths,1,Two and two?,4
Maths,2,Half of six?,3
Maths,3,A dozen?,12
Plants,4,The tallest tree?,Redwood
Plants,5,What stings?,Nettle
Plants,6,What has acorns?,Oak
"""


@pytest.fixture
def quiz(design):
    return design(GAME, cards_csv=TABLE)


def names(studio):
    return [piece.item.name for piece in studio.pieces().values()]


def test_the_cards_are_called_by_their_questions_and_still_answer_to_their_categories(quiz):
    assert names(quiz)[2:4] == ["A dozen?", "The tallest tree?"]
    deck = next(iter(quiz.pieces().values())).component
    assert [item.number for _, item in _items_named("deck:plants", [deck])] == [4, 5, 6]
    assert [item.number for _, item in _items_named("deck:A dozen?", [deck])] == [3]


@pytest.mark.parametrize("cell", ["{}", "art/{}.png", "#00000{}", "Same"])
def test_numbers_files_colours_and_repeated_words_are_no_names(design, cell):
    rows = "".join(f"Maths,1,{cell.format(number)},4\n" for number in range(6))
    assert names(design(GAME, cards_csv=f"Category,Level,Question,Answer\n{rows}".encode())) == ["Maths"] * 6


def test_each_category_gets_its_own_icon(quiz):
    at = [*quiz.at("type: image"), "src"]
    quiz.do("vary-by-a-column", at=at, column="category")
    with pytest.raises(Question, match="which gets"):
        quiz.do("set", at=at, value="icon:abacus")
    quiz.do("set", at=at, value="icon:abacus", whose="alike")
    assert 'pictures_by_category:\n    maths: "icon:abacus"\n    plants: "icon:crown"\n' in quiz.text()


def test_an_icon_for_one_name_leaves_the_others_even_while_all_are_alike(quiz):
    at = [*quiz.at("type: image"), "src"]
    quiz.do("vary-by-a-column", at=at, column="question")
    with pytest.raises(Question, match="which gets"):
        quiz.do("set", at=at, value="icon:abacus")
    quiz.do("set", at=at, value="icon:abacus", whose="alike")
    shown = [piece.item.values["picture_1"] for piece in quiz.pieces().values()]
    assert shown == ["icon:abacus", *["icon:crown"] * 5]


def test_a_picture_for_one_card_is_offered_by_its_question(quiz):
    quiz.look(item=4)
    choices = choices_of(quiz, "add-pictures", dropped=[quiz.drop("green.png", solid(GREEN))])
    assert "Only 'The tallest tree?'" in choices


def test_a_text_that_turns_dark_goes_by_the_category_and_not_by_its_colour(quiz):
    at = [*quiz.at("type: image")[:2], "data", "colors", "maths"]
    quiz.do("set", at=at, value="#ffe080", turns_inks=True)
    assert "colors_by_category:\n    maths: black\n    plants: white\n" in quiz.text()


@pytest.fixture
def quiz_page(open_studio, tmp_path):
    write_game(tmp_path, GAME, cards_csv=TABLE)
    studio = open_studio()
    studio.node(GAME[: GAME.index("type: image")].count("\n") + 1).wait_for()
    return studio


def test_a_list_of_colours_has_swatches_for_those_that_are_named(quiz_page):
    row = quiz_page.page.locator(".lookup > div", has_text="plants")
    expect(row.get_by_role("button")).to_have_count(1)


def test_an_icon_for_each_name_is_listed_however_many_columns_there_are(quiz_page):
    studio = quiz_page
    studio.click(46, 66)
    studio.button("Bind picture to a column")
    studio.page.get_by_role("menuitem", name="for each value of").click()
    studio.page.get_by_role("menuitem", name="Question").click()
    studio.type_in("A dozen?", "icon:abacus")
    assert '"icon:abacus"' in next(line for line in studio.text().splitlines() if "A dozen?" in line)


def test_a_question_that_an_update_leaves_with_no_copies_is_not_taken_for_renamed(design):
    table = TABLE.replace(b"\n", b",1\n").replace(b"Answer,1", b"Answer,Qty")
    studio = design(GAME, cards_csv=table)
    newer = table.replace(b"Oak,1", b"Oak,0") + b"Plants,6,What did Nelson's ships need?,Oak,1\n"
    answer = studio.do("add-a-table", dropped=studio.drop("cards.csv", newer), how="update")
    assert "'What has acorns?' to" not in str(answer)
    assert names(studio)[-1] == "What did Nelson's ships need?"
