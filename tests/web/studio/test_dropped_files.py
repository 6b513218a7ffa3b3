"""Tables, pictures and icons that are dropped on a game that is under way."""

import pytest

from printgen.base.files import Files
from printgen.draw.layout.tree import walk
from printgen.sources.options import SourceOptions
from printgen.sources.table import convert
from printgen.web.studio.intents.base import Question
from printgen.web.studio.start import Starter, Wish
from tests.support import BLUE, GREEN, RED
from tests.web.studio.designer import changed_looks, contents, errors_in
from tests.web.studio.test_data_promises import give, solid, workbook

SHIPS = [
    ["Title", "Type", "Power", "Image"],
    ["Tug", "Boat", "1", "Images/a.png"],
    ["Ark", "Ship", "4", "Images/b.png"],
]
FRENCH = "Name;Cost;Rules;Qty\r\nTempête;1;Défaussez.;3\r\n"


def as_csv(rows):
    return "".join(",".join(row) + "\n" for row in rows).encode()


def pictures_on(studio, component):
    shown = {}
    for piece in studio.pieces().values():
        if piece.component.name == component:
            nodes = [each for each in walk(piece.trees["front"].children) if each.is_shown]
            sources = (getattr(each.element, "src", "icon:") for each in nodes)
            shown[piece.item.name] = [src for src in sources if not src.startswith("icon:")]
    return shown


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
