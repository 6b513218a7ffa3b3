"""Tables, pictures and icons that are dropped on a game that is under way."""

import io
import random

import pytest
from PIL import Image

import printgen
from printgen.base.files import Files
from printgen.base.geometry import Box
from printgen.draw.layout.tree import walk
from printgen.sources.options import SourceOptions
from printgen.sources.table import convert
from printgen.web.studio.intents.base import Question
from printgen.web.studio.scene import Focus
from printgen.web.studio.start import Starter, Wish
from tests.support import BLUE, GREEN, RED, picture_bytes
from tests.web.studio.designer import changed_looks, contents, errors_in
from tests.web.studio.test_data_promises import BY_NAME, FRAMED, give, shown_pictures, solid, workbook

SHIPS = [
    ["Title", "Type", "Power", "Image"],
    ["Tug", "Boat", "1", "Images/a.png"],
    ["Ark", "Ship", "4", "Images/b.png"],
]
FRENCH = "Name;Cost;Rules;Qty\r\nTempête;1;Défaussez.;3\r\n"


def as_csv(rows):
    return "".join(",".join(row) + "\n" for row in rows).encode()


def pictures_on(studio, component):
    pieces = (piece for piece in studio.pieces().values() if piece.component.name == component)
    return {piece.item.name: sources_on(piece.trees["front"]) for piece in pieces}


def choices_of(studio, op, **keys):
    with pytest.raises(Question) as asked:
        studio.do(op, **keys)
    return {choice["label"]: choice["adds"] for choice in asked.value.details["choices"]}


@pytest.fixture
def fleet(design, tmp_path):
    """A first design, of a table whose pictures have all been found in another place than it says."""
    (tmp_path / "ships.csv").write_bytes(as_csv(SHIPS))
    for name in ("a.png", "b.png"):
        (tmp_path / name).write_bytes(solid(RED))
    return design(convert(tmp_path / "ships.csv", SourceOptions(), Files(tmp_path)).text)


def test_a_deck_with_every_picture_takes_a_row_without_one(fleet):
    fleet.do("change-cells", **fleet.origin, cells=[[2, 0, "Raft"]])
    assert pictures_on(fleet, "cards") == {"Tug": ["a.png"], "Ark": ["b.png"], "Raft": []}
    fleet.do("add-pictures", dropped=[fleet.drop("c.png", solid(BLUE))], item=3)
    assert pictures_on(fleet, "cards")["Raft"] == ["art/c.png"]
    assert fleet.text("ships.csv").splitlines()[::3] == ["Title,Type,Power,Image", "Raft,,,art/c.png"]


@pytest.mark.parametrize("first", ["Raft", "Tug"])
@pytest.mark.parametrize("name", ["ships.csv", "ships.xlsx"])
def test_a_card_with_a_blank_picture_cell_gets_its_picture_in_place_of_the_stand_in(design, tmp_path, name, first):
    rows = [["Title", "Power", "Image"], ["Tug", "1", "a.png"], ["Raft", "2", ""]]
    (tmp_path / name).write_bytes(as_csv(rows) if name.endswith("csv") else workbook(*rows))
    (tmp_path / "a.png").write_bytes(solid(RED))
    studio = design(convert(tmp_path / name, SourceOptions(), Files(tmp_path)).text)
    for title in (first, "Raft"):
        dropped = [studio.drop(f"{title}.png", solid(BLUE))]
        studio.do("add-pictures", dropped=dropped, whose="named")
    raft = list(studio.pieces().values())[1]
    shown = [getattr(each.element, "src", "") for each in walk(raft.trees["front"].children) if each.is_shown]
    assert list(filter(None, shown)) == ["art/Raft.png"]


def test_an_update_that_leaves_a_given_picture_blank_asks_whether_to_keep_it(fleet):
    fleet.do("change-cells", **fleet.origin, cells=[[2, 0, "Raft"]])
    fleet.do("add-pictures", dropped=[fleet.drop("c.png", solid(BLUE))], item=3)
    dropped = fleet.drop("ships.csv", as_csv([SHIPS[0], ["Raft", "Boat", "2", ""], *SHIPS[1:]]))
    keep = choices_of(fleet, "add-a-table", dropped=dropped, how="update")["Keep the pictures"]
    fleet.do("add-a-table", dropped=dropped, how="update", **keep)
    assert fleet.text("ships.csv").splitlines()[1] == "Raft,Boat,2,art/c.png"


def test_pictures_that_come_with_a_table_and_match_no_row_are_not_dealt_out_unasked(fleet):
    dropped = [fleet.drop(name, solid(BLUE)) for name in ("scan1.png", "scan2.png")]
    assert list(choices_of(fleet, "add-pictures", dropped=dropped, whose="named")) == ["In order, starting at 'Tug'"]


def test_a_revised_picture_on_another_row_is_offered_to_its_own(fleet):
    choices = choices_of(fleet, "add-pictures", dropped=[fleet.drop("b.png", solid(GREEN))], item=1)
    assert list(choices) == ["Only 'Ark'", "Only 'Tug'"]
    assert give(fleet, "b.png", solid(GREEN), item=1, **choices["Only 'Ark'"]) == [("cards", 2)]
    assert (fleet.folder / "b.png").read_bytes() == solid(GREEN)


@pytest.mark.parametrize("name", ["ports.csv", "ports.xlsx"])
def test_a_second_table_gets_a_first_design_and_then_its_pictures(fleet, name):
    rows = [["Title", "Type", "Depth", "Image"], ["Hull", "Dock", "9", "Images/x.png"], ["Rye", "Bay", "2", "y.png"]]
    table = as_csv(rows) if name.endswith("csv") else workbook(*rows)
    before = fleet.pieces()
    dropped = fleet.drop(name, table)
    assert next(iter(choices_of(fleet, "add-a-table", dropped=dropped).values())) == {"how": "new"}
    fleet.do("add-a-table", dropped=dropped, how="new")
    fleet.do("add-pictures", dropped=[fleet.drop("y.png", solid(BLUE)), fleet.drop("x.png", solid(GREEN))])
    assert pictures_on(fleet, "ports") == {"Hull": ["Images/x.png"], "Rye": ["y.png"]}
    assert (fleet.folder / name).read_bytes() == table
    assert changed_looks(before, {key: fleet.pieces()[key] for key in before}) == []
    assert errors_in(fleet.folder) == []


def test_a_dropped_table_in_another_encoding_is_asked_about(design):
    studio = design()
    dropped = studio.drop("cards.csv", FRENCH.encode("cp1252"))
    answer = choices_of(studio, "add-a-table", dropped=dropped)["Western European: Tempête Défaussez."]
    studio.do("add-a-table", dropped=dropped, how="update", **answer)
    assert [piece.item.name for piece in studio.pieces().values()] == ["Tempête"]


def test_a_table_that_was_saved_in_another_encoding_is_converted(design):
    studio = design()
    (studio.folder / "cards.csv").write_bytes(FRENCH.encode("cp1252"))
    studio.look(tab="data")
    answer, *_ = choices_of(studio, "convert-a-table", file="cards.csv").values()
    studio.do("convert-a-table", file="cards.csv", **answer)
    assert studio.text("cards.csv") == "\ufeff" + FRENCH
    assert contents(studio.folder)["output/replaced/cards.csv"] == FRENCH.encode("cp1252")


def test_a_picture_becomes_an_icon_that_texts_can_name(design):
    studio = design()
    assert ":big-hit:" in studio.do("add-an-icon", dropped=studio.drop("Big Hit.png", solid(RED)))["note"]
    assert "big-hit: icons/Big Hit.png" in studio.text()
    studio.do("change-cells", **studio.origin, cells=[[0, 2, "Deal :big-hit:"]])
    assert errors_in(studio.folder) == []


def test_a_picture_goes_into_the_rulebook_after_a_paragraph(design):
    studio = design()
    studio.look(tab="rules")
    studio.do("add-a-rulebook")
    studio.do("add-a-figure", file="rules.md", line=6, dropped=studio.drop("set up (2).png", solid(RED)))
    assert "each player.\n\n![](art/set%20up%20%282%29.png)\n\n## On your turn" in studio.text("rules.md")
    assert errors_in(studio.folder) == []


def test_a_new_table_takes_a_free_name(design):
    studio = design()
    before = studio.text("cards.csv")
    studio.do("add-a-component", name="cards", kind="card", size="poker", items="table")
    assert "items: cards-2.csv" in studio.text()
    assert studio.text("cards.csv") == before


def test_a_table_is_added_as_its_review_corrected_it_and_one_undo_takes_it_back(design):
    studio = design()
    before = contents(studio.folder)
    starter = Starter(studio.session.folder, studio.session.dropped, ())
    files = {"ships.csv": as_csv(SHIPS), "a.png": solid(RED), "b.png": solid(BLUE)}
    starter.start(Wish(dropped=[studio.drop(*file) for file in files.items()], sources=["ships.csv"], adds=True))
    starter.review.correct({"op": "sheets", "sheets": [""], "size": [70, 120]})
    starter.finish(starter.review)
    studio.do("add-a-reviewed-table")
    assert pictures_on(studio, "ships") == {"Tug": ["art/a.png"], "Ark": ["art/b.png"]}
    assert studio.view["canvas"]["size"] == (70, 120)
    studio.act("undo")
    assert contents(studio.folder) == before


BARE = [["Tug", "Boat", "1", "2", "a.png"], ["Ark", "Ship", "4", "7", "b.png"], ["Cog", "Ship", "3", "5", "a.png"]]
# A first design needs that name for itself, and so gives the column another.
CLASHING = [["Title", "Type", "Tint", "Crew", "Image"], *BARE]


def first_design(design, folder, rows):
    """Its pictures are far from the shape of their place, and so lie in a frame."""
    (folder / "ships.csv").write_bytes(as_csv(rows))
    for name in ("a.png", "b.png"):
        Image.new("RGB", (300, 480), RED).save(folder / name)
    studio = design(convert(folder / "ships.csv", SourceOptions(), Files(folder)).text)
    assert "headings:" in studio.text()
    return studio


def headings_in(studio):
    return [column["heading"] for column in studio.look(tab="data")["grids"][0]["columns"]]


@pytest.mark.parametrize("rows", [BARE, CLASHING])
def test_columns_that_the_game_file_names_can_be_changed(design, tmp_path, rows):
    studio = first_design(design, tmp_path, rows)
    files, looks = contents(tmp_path), studio.pieces()
    studio.do("rename-a-column", **studio.origin, column=2, heading="Beam (m)")
    assert headings_in(studio)[2] == "Beam (m)"
    assert studio.text("ships.csv").encode() == as_csv(rows)
    studio.do("move-a-column", **studio.origin, column=2, step=1)
    assert "headings:" not in studio.text()
    assert studio.text("ships.csv").splitlines()[1] == "Tug,Boat,2,1,a.png"
    assert headings_in(studio)[3] == "Beam (m)"
    assert not changed_looks(looks, studio.pieces())
    studio.act("undo")
    studio.do("add-a-column", **studio.origin, heading="Notes")
    assert headings_in(studio)[5] == "Notes"
    assert not changed_looks(looks, studio.pieces())
    studio.act("undo")
    studio.do("remove-a-column", **studio.origin, column=3, despite=True)
    assert studio.text("ships.csv").splitlines()[1] == "Tug,Boat,1,a.png"
    assert not errors_in(tmp_path)
    studio.act("undo")
    studio.act("undo")
    assert contents(tmp_path) == files


def test_only_the_headings_of_the_table_in_hand_follow_a_column(design):
    game = """\
game: two
components:
  boats: {size: [60, 80], front: face, items: {file: ships.csv, headings: [name, crew]}}
  twins: {size: [60, 80], front: face, items: {file: [{file: ships.csv, headings: [name, crew]}]}}
  carts: {size: [60, 80], front: face, items: {file: carts.csv, headings: [name, crew]}}
layouts:
  face:
    - {type: text, text: "{{ name }}"}
"""
    studio = design(game, ships_csv=b"Tug,2\n", carts_csv=b"Dray,1\n")
    studio.do("rename-a-column", **studio.origin, column=1, heading="hands")
    assert studio.text() == game.replace("crew", "hands", 2)


def test_a_new_row_fills_a_frame_that_is_hidden_while_it_has_no_picture(design, tmp_path):
    studio = first_design(design, tmp_path, BARE)
    studio.do("change-cells", **studio.origin, cells=[[3, 0, "Raft"]])
    game = studio.text()
    studio.do("add-pictures", dropped=[studio.drop("c.png", solid(BLUE))], item=4)
    assert studio.text("ships.csv").splitlines()[3] == "Raft,,,,art/c.png"
    assert studio.text() == game


@pytest.mark.parametrize("rows", [BARE, CLASHING])
def test_a_table_is_given_the_headings_of_the_one_whose_design_it_takes(design, tmp_path, rows):
    studio = first_design(design, tmp_path, rows)
    studio.do("add-a-table", dropped=studio.drop("ships (1).csv", as_csv(rows)), how="alike")
    assert pictures_on(studio, studio.view["focus"]["component"]) == pictures_on(studio, "cards")
    assert len(studio.pieces()) == 6


TOKENS = """
game: tokens
components:
  tokens: {kind: counter, shape: circle, size: 25, front: token, items: [{name: One}, {name: Start}]}
layouts:
  token:
    - {type: text, text: "{{ name }}", box: [18%, 30%, 64%, 40%], size: 14, align: center, valign: middle}
"""


def test_a_first_picture_keeps_clear_of_the_words(design):
    studio = design(TOKENS)
    studio.do("add-pictures", dropped=[studio.drop("flag.png", solid(BLUE))], item=2)
    studio.look(item=2)
    picture, name = (Box(*studio.node(words)["box"]) for words in ("type: image", "type: text"))
    assert picture.height > 10
    assert picture.bottom <= name.y + 0.01


def started_from(design, files):
    studio = design()
    (studio.folder / "components.yaml").unlink()
    starter = Starter(studio.session.folder, studio.session.dropped, ())
    starter.start(Wish(dropped=[studio.drop(*file) for file in files.items()]))
    return starter.review


def test_headings_that_are_typed_in_the_review_name_the_columns(design):
    review = started_from(design, {"ships.csv": as_csv(row[:4] for row in BARE)})
    for letter, heading in zip("ACD", ["Ship", "Beam (m)", "Count"], strict=True):
        review.correct({"op": "column", "sheet": "", "letter": letter, "role": "title" if letter == "A" else "number"})
        review.correct({"op": "heading", "sheet": "", "letter": letter, "heading": heading})
    assert "headings: [ship, column_b, beam_m, column_d]" in review.settled().text


def test_pictures_that_start_a_game_go_into_art(design):
    review = started_from(design, {"tug.png": solid(RED), "ark.png": solid(BLUE)})
    assert sorted(name for name in contents(review.source) if name.endswith(".png")) == ["art/ark.png", "art/tug.png"]
    assert "pictures: art" in review.settled().text


SHARED_ART = """\
game: zoo
components:
  cards: {kind: card, size: poker, front: card, items: [{name: Cow, picture: cow.png}, {name: Hen, picture: hen.png}]}
  token: {kind: counter, size: 20, front: token}
  figure: {kind: card, size: [25, 40], front: figure}
layouts:
  card: [{type: image, src: "{{ picture }}", fit: cover}]
  token: [{type: image, src: cow.png, fit: cover}]
  figure: [{type: text, text: Keeper, box: [3, 15, 19, 10], size: 14, align: center, valign: middle}]
"""
TWO_FIGURES = """\
game: zoo
components:
  figures: {kind: card, size: [25, 40], front: figure, items: [{name: Vet}, {name: Keeper}]}
layouts:
  figure: [{type: text, text: "{{ name }}", box: [3, 12, 19, 16], size: 14, align: center, valign: middle}]
"""


def large_picture(seed):
    """Too large to be kept in memory, so that painting it reads its file again."""
    file = io.BytesIO()
    Image.frombytes("RGB", (250, 250), random.Random(seed).randbytes(3 * 250 * 250)).save(file, "PNG")
    return file.getvalue()


@pytest.fixture
def zoo(design, tmp_path):
    (tmp_path / "cow.png").write_bytes(large_picture(1))
    (tmp_path / "hen.png").write_bytes(solid(RED))
    return design(SHARED_ART)


def test_a_card_takes_a_revision_of_a_large_picture_that_another_piece_shows_too(zoo):
    before = zoo.pieces()
    zoo.do("add-pictures", dropped=[zoo.drop("cow.png", large_picture(2))], item=1, everywhere=False)
    assert changed_looks(before, zoo.pieces()) == [("cards", 1)]
    (shown,) = pictures_on(zoo, "cards")["Cow"]
    assert (zoo.folder / shown).read_bytes() == large_picture(2)


@pytest.mark.parametrize("point", [(1, 1), (24, 39), (4, 13), (12, 20)])
def test_a_dropped_picture_lies_wholly_on_the_piece_and_on_no_words(zoo, point):
    zoo.look(component="figure")
    zoo.do("add-pictures", dropped=[zoo.drop("logo.png", solid(BLUE))], point=point)
    with zoo.session.scene(Focus(**zoo.view["focus"])) as scene:
        (picture,) = (spot.bounds for spot in scene.spots if spot.placed.written["type"] == "image")
    assert Box(0, 0, 25, 40).contains(picture)
    assert not picture.overlaps(Box(6, 19, 13, 2))


def test_a_picture_that_steps_aside_for_words_spares_the_picture_of_another_item(design):
    studio = design(TWO_FIGURES)
    studio.do("add-pictures", dropped=[studio.drop("dog.png", solid(RED))], item=2)
    studio.look(item=1)
    studio.do("add-pictures", dropped=[studio.drop("logo.png", solid(BLUE))], point=(12, 20), whose="all")
    with studio.session.scene(Focus(**studio.view["focus"] | {"item": 2})) as scene:
        one, other = (spot.bounds for spot in scene.spots if spot.placed.written["type"] == "image")
    assert not one.overlaps(other)


NIGHT = (30, 30, 60)


def drop(studio, name, data, **keys):
    return studio.do("add-pictures", dropped=[studio.drop(name, data)], **keys)


def figure():
    picture = Image.new("RGBA", (900, 1200))
    picture.paste("red", (300, 0, 600, 1200))
    return picture_bytes(picture)


@pytest.mark.parametrize("keys", [{"item": 1}, {"whose": "all", "point": (12, 12)}])
def test_a_picture_asks_before_it_goes_under_words_that_fill_a_counter(design, keys):
    studio = design(
        TOKENS.replace("[18%, 30%, 64%, 40%], size: 14", "[0, 0, 25, 25], size: 64")
        .replace("One", "'8'")
        .replace("Start", "'9'")
    )
    with pytest.raises(Question, match=r"lie on a text|hard to read"):
        drop(studio, "night.png", solid(NIGHT), **keys)
    drop(studio, "night.png", solid(NIGHT), despite=True, **keys)
    assert pictures_on(studio, "tokens")["8"] == ["art/night.png"]


@pytest.mark.parametrize("keys", [{"item": 1}, {"whose": "all", "point": (12, 12)}])
def test_a_picture_finds_room_beside_the_letters_of_a_text_whose_box_takes_the_whole_face(design, keys):
    studio = design(TOKENS.replace("[18%, 30%, 64%, 40%]", "[0, 0, 25, 25]"))
    drop(studio, "night.png", solid(NIGHT), **keys)
    assert not box_of(studio, "type: image").overlaps(Box(0, 10.5, 25, 4))


SUITED = """
game: suited
components:
  deck: {size: [60, 80], front: face, items: [{name: One}, {name: Two}]}
layouts:
  face:
    - {type: text, text: "{{ name }}", box: [5, 4, 50, 10]}
    - {type: image, src: "icon:fire", box: [23, 19, 14, 20], color: black}
"""


def test_a_first_picture_keeps_clear_of_an_icon(design):
    studio = design(SUITED)
    drop(studio, "night.png", solid(NIGHT), item=1, point=(10, 33))
    assert not box_of(studio, "fit: cover").overlaps(box_of(studio, "icon:fire"))


def test_a_picture_with_no_other_room_goes_under_an_icon_and_asks_if_that_drowns_it(design):
    studio = design(SUITED + "    - {type: text, text: A B C, box: [25, 44, 9, 32], size: 24}\n")
    with pytest.raises(Question, match="would make the icon 'fire' hard to see"):
        drop(studio, "night.png", solid(NIGHT), item=1, point=(10, 30))
    drop(studio, "day.png", solid((200, 230, 255)), item=1, point=(10, 30))
    assert box_of(studio, "fit: cover").overlaps(box_of(studio, "icon:fire"))
    assert studio.text().index("fit: cover") < studio.text().index("icon:fire")


def test_a_picture_for_one_counter_takes_the_place_of_the_figure_that_it_falls_on(design):
    studio = design("starter")
    studio.look(component="gems")
    drop(studio, "coin.png", solid(BLUE), whose="pointed", point=(10, 8))
    assert pictures_on(studio, "gems") == {"1": ["art/coin.png"], "3": ["art/gem.svg"]}


def box_of(studio, words):
    return Box(*studio.node(words)["box"])


def test_a_picture_for_all_finds_room_on_a_card_that_has_a_ground_of_its_own(design):
    studio = design("starter")
    drop(studio, "logo.png", solid(BLUE), whose="all", point=(30, 40))
    assert box_of(studio, "logo.png").bottom <= 46
    assert errors_in(studio.folder) == []


def test_a_picture_that_would_drown_the_title_on_it_is_asked_about_and_goes_nowhere_else(design, tmp_path):
    (tmp_path / "art").mkdir()
    (tmp_path / "art/Spark.png").write_bytes(solid((255, 240, 200)))
    studio = design(BY_NAME.replace("[5, 20, 50, 40]", "[0, 0, 60, 80]"), cards_csv=b"Name\nSpark\n")
    drop(studio, "day.png", solid((200, 230, 255)), item=1)
    with pytest.raises(Question, match="would make 'Spark' hard to read"):
        drop(studio, "night.png", solid(NIGHT), item=1)
    drop(studio, "night.png", solid(NIGHT), item=1, despite=True)
    assert pictures_on(studio, "deck") == {"Spark": ["art/night.png"]}


@pytest.mark.parametrize("choice", ["Replace it everywhere", "Only here"])
def test_a_revision_of_a_picture_that_the_rulebook_shows_asks_whether_that_changes_too(design, tmp_path, choice):
    (tmp_path / "art").mkdir()
    (tmp_path / "art/Old oak.png").write_bytes(solid(RED))
    rules = b"# Rules\n\n![](art/Old%20oak.png)\n"
    studio = design(BY_NAME + "rules: rules.md\n", cards_csv=b"Name\nOld oak\n", rules_md=rules)
    keys = {"dropped": [studio.drop("Old oak.png", solid(BLUE))], "item": 1}
    studio.do("add-pictures", **keys, **choices_of(studio, "add-pictures", **keys)[choice])
    (shown,) = pictures_on(studio, "deck")["Old oak"]
    assert (tmp_path / shown).read_bytes() == solid(BLUE)
    assert (tmp_path / "art/Old oak.png").read_bytes() == solid(RED if choice == "Only here" else BLUE)


def test_a_slight_revision_is_asked_about_where_another_card_shows_the_file(design, tmp_path):
    (tmp_path / "art").mkdir()
    (tmp_path / "art/Spark.png").write_bytes(solid(RED))
    studio = design(BY_NAME, cards_csv=b"Name,Cost\nSpark,1\nSpark,2\n")
    with pytest.raises(Question, match=r"replace art/Spark\.png everywhere"):
        drop(studio, "Spark.png", solid((250, 0, 0)), item=1)
    drop(studio, "Spark.png", solid((250, 0, 0)), item=1, everywhere=False)
    assert (tmp_path / "art/Spark.png").read_bytes() == solid(RED)


@pytest.mark.parametrize(("everywhere", "changed"), [(True, [("cards", 1), ("token", 1)]), (False, [("token", 1)])])
def test_a_revision_of_a_picture_that_a_layout_names_takes_its_place(zoo, everywhere, changed):
    zoo.look(component="token")
    drop(zoo, "cow.png", solid(BLUE), point=(10, 10), everywhere=everywhere)
    shown = [
        (key[:2], pictures) for key, piece in zoo.pieces().items() if (pictures := sources_on(piece.trees["front"]))
    ]
    assert [key for key, (src,) in shown if (zoo.folder / src).read_bytes() == solid(BLUE)] == changed


def sources_on(tree):
    sources = (getattr(each.element, "src", "icon:") for each in walk(tree.children) if each.is_shown)
    return [src for src in sources if not src.startswith("icon:")]


def test_a_picture_for_one_cards_back_leaves_its_front_alone_and_outlasts_an_update(design):
    backed = FRAMED.replace("front: face", "front: face, back: rear") + "  rear: [{type: fill, color: gray}]\n"
    studio = design(backed, cards_csv=b"Name\nSpark\nMoss\n")
    drop(studio, "front.png", solid(RED), item=2)
    studio.look(side="back")
    drop(studio, "back.png", solid(BLUE), item=2)
    studio.do("add-a-table", dropped=studio.drop("cards.csv", b"Name\nMoss\nSpark\n"), how="update")
    moss, spark = ([sources_on(tree) for tree in piece.trees.values()] for piece in studio.pieces().values())
    assert (moss, spark) == ([["art/front.png"], ["art/back.png"]], [[], []])


@pytest.mark.parametrize(
    "rows",
    [
        [["Name", "Cost", "Rules"], ["Tug", "1", "Go far."], ["Ark", "2", "Stay where you are. " * 30]],
        [["Name", "Rules", "Art"], ["Tug", "Go far.", "a boat in a storm"], ["Ark", "Stay.", "a huge wooden thing"]],
        [["Name", "Value"], ["Tug", "1"], ["Ark", "2"]],
    ],
)
@pytest.mark.parametrize("name", ["ships.csv", "ships.xlsx"])
def test_pictures_that_follow_a_bare_table_take_the_place_of_its_placeholder(design, name, rows):
    studio = design()
    studio.do("add-a-table", dropped=studio.drop(name, as_csv(rows) if "csv" in name else workbook(*rows)), how="new")
    drop(studio, "ark.png", solid(NIGHT), item=2)
    drop(studio, "tug.png", figure(), item=1)
    assert pictures_on(studio, "ships") == {"Tug": ["art/tug.png"], "Ark": ["art/ark.png"]}
    for piece in list(studio.pieces().values())[-2:]:
        shown = (each for each in walk(piece.trees["front"].children) if each.is_shown)
        assert "placeholder" not in [each.written.get("layout") for each in shown]


def test_pictures_go_into_a_blank_column_that_is_headed_for_them(design):
    studio = design()
    table = b"Name,Rules,Image\nTug,Go far.,\nArk,Stay.,\n"
    studio.do("add-a-table", dropped=studio.drop("ships.csv", table), how="new")
    drop(studio, "ark.png", solid(BLUE), item=2)
    studio.look(item=1)
    studio.do("add-a-table", dropped=studio.drop("ships.csv", table), how="update", keeps_pictures=True)
    drop(studio, "tug.png", solid(RED), item=1)
    assert studio.text("ships.csv") == "Name,Rules,Image\nTug,Go far.,art/tug.png\nArk,Stay.,art/ark.png\n"


def test_a_cut_out_on_a_trading_card_leaves_no_problem(design):
    studio = design("trading-card")
    drop(studio, "fox.png", figure(), item=1)
    assert not printgen.check(studio.folder)


@pytest.mark.parametrize(("ground", "fit"), [("", "contain"), ('<rect width="6" height="9" fill="tan"/>', "cover")])
def test_an_svg_is_shown_whole_if_it_is_a_cut_out(design, ground, fit):
    studio = design(FRAMED)
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 6 9">{ground}<path d="M3 0L5 9H1Z" fill="red"/></svg>'
    drop(studio, "fox.svg", svg.encode(), item=1)
    assert shown_pictures(studio)["Spark"] == [("art/fox.svg", fit)]


def test_a_revision_is_shown_whole_only_while_it_is_a_cut_out(design):
    studio = design(FRAMED)
    for data, fit in [(solid(RED), "cover"), (figure(), "contain"), (solid(BLUE), "cover")]:
        drop(studio, "fox.png", data, item=1)
        assert shown_pictures(studio)["Spark"] == [("art/fox.png", fit)]


def test_only_this_card_is_not_followed_by_a_question_about_all_the_others(design, tmp_path):
    (tmp_path / "crest.png").write_bytes(solid(RED))
    studio = design(BY_NAME.replace("art/{{ name }}.png", "crest.png"), cards_csv=b"Name\nOak\nElm\n")
    keys = {"dropped": [studio.drop("crest.png", solid(BLUE))], "point": (30, 40)}
    before = studio.pieces()
    studio.do("add-pictures", **keys, **choices_of(studio, "add-pictures", **keys)["Only 'Oak'"])
    assert changed_looks(before, studio.pieces()) == [("deck", 1)]
