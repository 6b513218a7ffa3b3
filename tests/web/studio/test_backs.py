"""Pictures that are dropped on a back."""

import pytest
from PIL import Image

import printgen
from printgen.web.studio import pixels
from printgen.web.studio.intents.base import Question
from tests.support import picture_bytes
from tests.web.studio.test_data_promises import FRAMED, solid, workbook
from tests.web.studio.test_dropped_files import choices_of, drop, sources_on

PINK, LIME = (255, 0, 200), (120, 255, 0)
CARD, WITH_BLEED, WIDE = (750, 1050), (825, 1125), (900, 600)
BEASTS = [["Name", "Type", "Rules"], ["Wolf", "Beast", "Bite."], ["Stoat", "Beast", "Run."], ["Mage", "Human", "Zap."]]
BACKED = FRAMED.replace("front: face", "front: face, back: rear")


def picture(size, color=PINK):
    return picture_bytes(Image.new("RGB", size, color))


def deck_of(studio):
    return [piece for key, piece in studio.pieces().items() if key[0] == studio.view["focus"]["component"]]


def shares(studio, color=PINK):
    """How much of each of the first three backs has that colour."""
    backs = pixels.pictures_of([piece.back for piece in deck_of(studio)[:3]])
    counts = [{each: count for count, each in back.getcolors(1 << 24)} for back in backs]
    return [round(each.get(color, 0) / sum(each.values()), 2) for each in counts]


def fronts(studio):
    return [piece.front.fingerprint for piece in deck_of(studio)]


@pytest.fixture
def on_back(design):
    def on_back(game):
        studio = design() if game == "table" else design(game)
        if game == "table":
            studio.do("add-a-table", dropped=studio.drop("beasts.xlsx", workbook(*BEASTS)), how="new")
        studio.look(side="back")
        return studio

    return on_back


@pytest.mark.parametrize("whose", ["all", "pointed"])
@pytest.mark.parametrize(("size", "least"), [(CARD, 0.99), (WIDE, 0.04)])
@pytest.mark.parametrize("game", ["table", "starter", "trading-card"])
def test_it_shows_on_the_backs_that_were_meant_and_on_no_front(on_back, game, size, least, whose):
    studio = on_back(game)
    before = fronts(studio)
    drop(studio, "back.png", picture(size), point=(31, 40), whose=whose)
    first, *others = shares(studio)
    assert first >= least
    assert others == [first if whose == "all" else 0] * 2
    assert fronts(studio) == before
    assert not printgen.check(studio.folder)


def test_one_cards_back_and_the_others_are_replaced_apart(on_back):
    studio = on_back("table")
    drop(studio, "one.png", picture(CARD), item=2)
    drop(studio, "all.png", picture(CARD, LIME), whose="all")
    assert (shares(studio), shares(studio, LIME)) == ([0, 1, 0], [1, 0, 1])
    drop(studio, "two.png", picture(CARD), item=3)
    drop(studio, "one.png", picture(CARD, LIME), item=2)
    assert shares(studio) == [0, 0, 1]
    drop(studio, "logo.png", picture(WIDE), item=1)
    assert [sources_on(piece.trees["back"]) for piece in deck_of(studio)] == [
        ["art/all.png", "art/logo.png"],
        ["art/one.png"],
        ["art/two.png"],
    ]


@pytest.mark.parametrize("keys", [{"whose": "all"}, {"item": 1}])
def test_the_bleed_that_a_back_comes_with_is_cut_off(on_back, keys):
    studio, bled = on_back("starter"), Image.new("RGB", WITH_BLEED, LIME)
    bled.paste(PINK, (35, 35, 790, 1090))
    drop(studio, "back.png", picture_bytes(bled), **keys)
    assert shares(studio)[0] == 1


def test_a_picture_isnt_hidden_by_the_ground_of_a_stack(design):
    rear = "  rear: [{type: stack, background: [{type: rect, fill: gray}], children: [{type: text, text: Game}]}]\n"
    studio = design(BACKED + rear)
    studio.look(side="back")
    drop(studio, "logo.png", picture(WIDE), item=1)
    assert shares(studio)[0] > 0.25


def test_a_frame_that_the_back_shares_with_the_front_stays_empty_there(design):
    studio = design(BACKED + "  rear: [{type: use, layout: face}]\n")
    studio.look(side="back")
    before = fronts(studio)
    drop(studio, "logo.png", picture(WIDE), item=1)
    assert shares(studio)[0] > 0.1
    assert fronts(studio) == before


def test_it_asks_before_it_leaves_off_what_tells_backs_apart(on_back):
    studio = on_back("spell-cards")
    keys = {"dropped": [studio.drop("back.png", picture(CARD))], "item": 1}
    choices = choices_of(studio, "add-pictures", **keys)
    studio.do("add-pictures", **keys, **choices["Keep the design"])
    assert 0.1 < shares(studio)[0] < 0.5
    studio.act("undo")
    studio.do("add-pictures", **keys, **choices["The whole back"])
    assert shares(studio) == [1, 0, 0]


def test_a_back_that_has_the_fronts_layout_gets_one_of_its_own(design):
    studio = design(FRAMED.replace("front: face", "front: face, back: face"))
    studio.look(side="back")
    before = fronts(studio)
    with pytest.raises(Question, match="the whole back"):
        drop(studio, "logo.png", picture(WIDE), whose="all")
    drop(studio, "logo.png", picture(WIDE), whose="all", fills=True)
    assert shares(studio) == [1, 1, 1]
    assert fronts(studio) == before


@pytest.mark.parametrize("name", ["new.png", "wolf.png"])
def test_a_back_that_shows_the_fronts_picture_changes_alone(design, tmp_path, name):
    (tmp_path / "wolf.png").write_bytes(picture(CARD, LIME))
    layouts = "".join(f"  {name}: [{{type: image, src: '{{{{ art }}}}'}}]\n" for name in ("face", "rear"))
    studio = design(BACKED.partition("  face:")[0] + layouts, cards_csv=b"Name,Art\nWolf,wolf.png\n")
    studio.look(side="back")
    before = fronts(studio)
    drop(studio, name, picture(CARD), item=1, everywhere=False)
    assert shares(studio)[0] > 0.9
    assert fronts(studio) == before


def test_in_the_table_the_column_says_which_side_it_is_for(on_back):
    studio = on_back("starter")
    drop(studio, "one.png", picture(CARD), item=1)
    studio.look(tab="data")
    drop(studio, "front.png", picture(CARD), item=2, column="name")
    drop(studio, "back.png", picture(CARD), item=2, column="own_picture_as_back")
    assert [sources_on(tree) for tree in deck_of(studio)[1].trees.values()] == [["art/front.png"], ["art/back.png"]]


@pytest.mark.parametrize(("src", "is_listed"), [("back.png", False), ("'{{ back }}'", True)])
def test_a_folder_of_pictures_has_a_back_column_only_if_that_is_read(design, src, is_listed):
    game = "game: demo\ncomponents:\n  deck: {size: [60, 80], front: face, back: rear, items: {pictures: '*.png'}}\n"
    layouts = f"layouts:\n  face: [{{type: image, src: '{{{{ picture }}}}'}}]\n  rear: [{{type: image, src: {src}}}]\n"
    studio = design(game + layouts, ash_png=solid("red"), back_png=solid("blue"))
    (grid,) = studio.look(tab="data")["grids"]
    assert ("back" in [column["name"] for column in grid["columns"]]) == is_listed
