"""One worksheet may hold several decks: as lists, side by side, or one below another."""

import pytest

import printgen
from printgen.base.problems import GameError
from printgen.spec.tables import TableSpec
from printgen.spec.validation import validate
from printgen.spec.values import Map
from printgen.web.studio.editing.table_file import TableFile
from printgen.web.studio.review.table import TableReview
from tests.sources.test_table import write
from tests.sources.test_table_evidence import read
from tests.spec.table_files import xlsx

STACKED = "Heroes,,\nName,Power,Qty\nAda,1,2\nBo,2,1\n,,\nTraps,,\nName,Effect,\nPit,Fall in.,\nNet,Miss a turn.,\n"
UNEVEN = "Sea,Land\nCod,Fox\nEel,Elk\nRay,Yak\nCrab,\nSeal,\n"


def cells(text):
    return [line.split(",") for line in text.splitlines()]


def sizes(path, **options):
    (game,) = printgen.load(path, **options)
    return {name: sum(item.count for item in deck.items) for name, deck in game.components.items()}


@pytest.mark.parametrize(
    ("table", "decks"),
    [
        ("Truth,Dare\nWho?,Hop.\nWhy?,Sing.\nWhen?,Spin.\n", {"truth": 3, "dare": 3}),
        ("Animals,Jobs\nCod,Vet\nEel,Cook\nRay,Spy\nCrab,\nSeal,\n", {"animals": 5, "jobs": 3}),
        ("Sea,Land\nCod,Fox\nEel,Elk\nRay,Yak\n,Hen\n,Cow\n", {"sea": 3, "land": 5}),
        ("Name,Effect\nCod,Swim.\nEel,Slip.\nRay,Glide.\nCrab,\nSeal,\n", {"cards": 5}),
        ("Word,Clue 1,Clue 2\nCod,fish,chips\nEel,long,jelly\nRay,flat,sun\nCrab,claw,\nSeal,bark,\n", {"cards": 5}),
        ("Name,Cost,,Name,Text,Qty\nAda,1,,Pit,Fall in.,4\nBo,2,,Net,Wait.,1\nCy,3,,,,\n", {"deck_1": 3, "deck_2": 5}),
        ("Name,,Cost,,Effect\nAda,,1,,Run.\nBo,,2,,Hide.\nCy,,,,\nDi,,,,\n", {"cards": 4}),
        ("Question,Answer\nOne?,Cod\nTwo?,Eel\nThree?,Ray\nFour?,\nFive?,\n", {"cards": 5}),
        ("Animals,Jobs\nCod,Vet\nEel,Cook\nRay,Spy\n", {"animals": 3, "jobs": 3}),
        (STACKED, {"heroes": 3, "traps": 2}),
        ("Start,Name,Cost\nY,Ada,1\nN,Bo,2\nY,,\nN,,\n", {"cards": 2}),
        (",Name,Cost\n,Ada,1\n,Bo,2\n,,\n2,,\n", {"cards": 2}),
        ("#,Name\n" + "".join(f"{2 if name < 'c' else 4},{name * 3}\n" for name in "abcdefgh"), {"cards": 28}),
    ],
    ids=range(13),
)
def test_decks_are_told_apart_unasked(tmp_path, table, decks):
    assert sizes(write(tmp_path, table)) == decks


def test_lists_that_are_each_in_order_are_decks(tmp_path):
    table = "Mood,Prop\n" + "".join(f"{chr(97 + row)}ish,{chr(100 + row)}oon\n" for row in range(16))
    assert sizes(write(tmp_path, table)) == {"mood": 16, "prop": 16}


def test_columns_that_may_be_lists_are_asked_about(tmp_path):
    path = write(tmp_path, UNEVEN)
    with pytest.raises(GameError, match="may be a deck of its own"):
        printgen.load(path, header_row=1)
    assert sizes(path, header_row=1, column=["deck=A:B"]) == {"sea": 5, "land": 3}
    assert sizes(path, header_row=1, column=["title=A"]) == {"cards": 5}


def test_the_review_parts_the_lists_and_shows_them_all(tmp_path):
    review = TableReview(write(tmp_path, "Person,Place\nAda,Rome\nBo,Oslo\nCy,Lima\n"))
    (asked,) = review.questions()
    review.reading = review.corrected(asked.answers["Each column is a deck"])
    assert (review.questions(), review.detail("", 5)["count"], len(review.contents()["summary"])) == ([], 6, 2)


def test_a_table_below_another_can_be_chosen_and_reviewed(tmp_path):
    path = write(tmp_path, xlsx(*cells(STACKED)), "cards.xlsx")
    assert sizes(path, sheet=["Cards: Traps"]) == {"cards": 2}
    assert TableReview(path).detail("Cards: Traps", 0)["count"] == 2


def test_a_row_added_to_one_part_leaves_the_next_whole(tmp_path):
    path = write(tmp_path, STACKED)
    table = TableFile(path.read_bytes(), path, validate(TableSpec, Map(file=path.name, part=1)), {"name"})
    changed = table.write({(2, 0): "Cy", (3, 0): "Di"})
    assert changed.data.decode() == STACKED.replace("\n,,\n", "\nCy,,\nDi,,\n")


def test_a_table_that_lies_mostly_above_its_headings_is_asked_about(tmp_path):
    above = "".join(f"Ant {number},{number}\n" for number in range(9))
    (question,) = read(tmp_path, f"{above}Name,Text\nPit,Fall in.\nNet,Wait.\n").questions[:1]
    assert "--header-row" in question.hint


def test_a_worksheet_that_only_lists_the_titles_is_left_out(tmp_path):
    names = ["Ada", "Bo", "Cy"]
    deck = [["Name", "Text"], *([name, f"{name} runs a very long way."] for name in names)]
    reading = read(tmp_path, xlsx(*deck, SavedDeck=[[name, 2] for name in names]))
    assert (reading.questions, [sheet.role for sheet in reading.worksheets]) == ([], ["cards", "none"])


@pytest.mark.parametrize(
    ("table", "roles"),
    [
        ("Name,x,y,scale\nAda,3,4,1.5\nBo,2,1,0.8\n", "title none none none"),
        ("Name,x,y\nAda,3,4\nBo,2,1\n", "title number number"),
        ("Name,Cost\nAda,two wood and one stone and one glass\nBo,one ore\n", "title detail"),
        (
            "Name,Text,,Keyword,Meaning\nA,Fly.,,Fly,Skip a wall\nB,Dig.,,Dig,Go under\nC,Fly.\nD,Dig.\n",
            "title rules none none",
        ),
    ],
    ids=range(4),
)
def test_columns_get_their_roles_unasked(tmp_path, table, roles):
    reading = read(tmp_path, table)
    assert (reading.questions, [column.role for column in reading.worksheets[0].columns]) == ([], roles.split())
