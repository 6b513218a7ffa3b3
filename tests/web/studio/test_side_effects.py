"""An edit loses nothing, and changes nothing that it doesn't name, without a true word."""

import pytest

import printgen
from printgen.web.studio.intents.base import Question
from printgen.web.studio.wording import in_studio_words, reworded
from tests.web.studio.designer import changed_looks, errors_in

GAME = """\
game: demo
components:
  deck: {size: [60, 80], front: face, items: cards.csv}
  twin: {size: [60, 80], front: face, items: [{name: Elm, cost: 5}]}
  spells: {size: [60, 80], front: plain, items: {file: cards.csv, where: {type: spell}}}
  words: {size: [60, 80], front: blank, items: [{word: One}, {word: Two}]}
layouts:
  face:
    - {type: text, text: "{{ name }}", box: [5, 5, 50, 10]}
    - {type: text, text: "Cost {{ cost }}", box: [5, 20, 50, 10]}
    - {type: rect, box: [5, 40, 50, 10], fill: red}
  plain:
    - {type: text, text: "The {{ name }}", box: [5, 5, 50, 10]}
  blank:
    - {type: text, text: "{{ word }}", box: [5, 60, 50, 10]}
"""
CARDS = b"Name,Cost,Type\nAsh,1,tree\nHex,2,spell\n"


@pytest.fixture
def studio(design):
    return design(GAME, cards_csv=CARDS)


def test_a_component_that_shares_the_design_is_named_if_its_look_changes(studio):
    assert studio.do("group", elements=[studio.at("Cost {{"), studio.at("fill: red")])["note"] == ""
    view = studio.do("delete", elements=[studio.at("fill: red")])
    assert view["note"] == "This changes twin too, as the design is shared."


def test_one_that_shares_the_table_is_named_if_it_shows_the_cell(studio):
    assert studio.do("change-cells", **studio.origin, cells=[[0, 0, "Oak"], [1, 1, "3"]])["note"] == ""
    view = studio.do("change-cells", **studio.origin, cells=[[1, 0, "Jinx"]])
    assert view["note"] == "This changes spells too, as the table is shared."


def test_one_that_shares_a_list_of_colours_is_named_if_it_has_the_value(design):
    studio = design(GAME.replace("cost: 5}", "cost: 5, type: bush}"), cards_csv=CARDS)
    studio.do("vary-by-a-column", at=[*studio.at("fill: red"), "fill"], column="type")
    copied = {"elements": [studio.at("type: rect")], "source": studio.view["focus"]}
    colors = [*studio.at("type: rect")[:2], "data", "colors_by_type"]
    studio.look(component="spells")
    studio.do("paste-elements", **copied)
    view = studio.do("set", at=[*colors, "spell"], value="blue")
    assert view["note"] == "This changes deck too, as the list is shared."
    studio.look(component="deck")
    assert studio.do("set", at=[*colors, "tree"], value="green")["note"] == ""


def test_a_box_that_shrinks_is_named(design):
    boxed = GAME.replace("layouts:", "  box: {kind: box, holds: [deck, twin], front: lid}\nlayouts:\n  lid: []")
    studio = design(boxed, cards_csv=b"Name,Cost,Type,Qty\nHex,2,spell,60\n")
    assert studio.do("delete-a-component")["note"] == "This changes box too, as a box fits what it holds."


def test_a_piece_that_is_resized_from_another_s_page_is_not_called_a_box(studio):
    view = studio.do("set", at=["components.yaml", 0, "components", "words", "size"], value="90 x 120", scales=True)
    assert view["focus"]["component"] == "deck"
    assert "90 x 120" in studio.text()
    assert view["note"] == ""


def test_a_removed_column_still_shows_on_another_table_s_pieces(studio):
    before = studio.pieces()
    studio.do("remove-a-column", **studio.origin, column=1, despite=True)
    assert changed_looks(before, studio.pieces()) == [("deck", 1), ("deck", 2)]


def test_translations_follow_a_renamed_column(studio):
    table = studio.folder / "lang" / "de.csv"
    table.parent.mkdir()
    table.write_bytes(b"source,translation\n{{ word }}!,x\nThe {{ name }},Der {{ name }}\n")
    components = studio.folder / "components.yaml"
    components.write_text("".join(line for line in GAME.splitlines(True) if "twin" not in line))
    studio.do("rename-a-column", **studio.origin, column=0, heading="Title")
    assert table.read_bytes() == b"source,translation\n{{ word }}!,x\nThe {{ title }},Der {{ title }}\n"


def test_a_book_follows_a_renamed_component(design):
    rules = "# Rules\n\nThe deck has {{ components.deck.count }}.\n\n```pieces\nshow: [{component: deck}]\n```\n"
    studio = design(GAME + "rules: rules.md\n", cards_csv=CARDS, rules_md=rules.encode())
    studio.do("rename-a-component", name="big-deck")
    renamed = rules.replace("components.deck", "components['big-deck']").replace(": deck", ": big-deck")
    assert studio.text("rules.md") == renamed
    assert errors_in(studio.folder) == []


def test_keep_mine_keeps_what_another_program_wrote_elsewhere(design):
    studio = design(GAME + "rules: rules.md\n", cards_csv=CARDS, rules_md=b"# Rules\n\nold\n\nend\n")
    studio.look(tab="rules")
    (studio.folder / "rules.md").write_bytes(b"# Rules\n\ntheirs\n\nend\n\nA chapter\n")
    studio.do("write", file="rules.md", text="# Rules\n\nmine\n\nend\n", despite=True)
    assert studio.text("rules.md") == "# Rules\n\nmine\n\nend\n\nA chapter\n"


def test_a_letter_that_a_table_s_encoding_lacks_makes_it_utf_8_for_all_that_read_it(design):
    game = GAME.replace("items: cards.csv", "items: {file: cards.csv}")
    coded = game.replace("file: cards.csv", "file: cards.csv, encoding: windows-1252")
    studio = design(coded, cards_csv=CARDS.replace(b"Hex", b"F\xe9e"))
    studio.do("change-cells", **studio.origin, cells=[[0, 0, "Łódź"]])
    assert studio.text("cards.csv") == "\ufeffName,Cost,Type\nŁódź,1,tree\nFée,2,spell\n"
    assert studio.text() == game


def test_a_new_colour_takes_over_nothing_by_its_name(studio):
    before = studio.pieces()
    assert "own-red" in studio.do("add-a-colour", name="red", color="#3a73e8")["note"]
    assert studio.do("add-a-colour", name="teal", color="#3a73e8")["note"] == ""
    assert changed_looks(before, studio.pieces()) == []


def test_a_gradient_that_varies_starts_as_its_first_colour_and_says_so(design):
    studio = design(GAME.replace("fill: red", 'fill: {colors: ["#ffd700", red]}'), cards_csv=CARDS)
    view = studio.do("vary-by-a-column", at=[*studio.at("#ffd700"), "fill"], column="name")
    assert view["note"].startswith("Each value gets a plain colour")
    assert 'ash: "#ffd700"' in studio.text()


def test_a_new_kind_says_when_the_size_goes(design):
    studio = design("game: demo\ncomponents:\n  map: {kind: board, size: [400, 300], front: a}\nlayouts:\n  a: []\n")
    assert studio.do("change-the-kind", kind="card")["note"] == "Its size didn't suit a card, so it has the usual one."


def test_a_paste_names_every_lacking_column_and_adds_them(studio):
    copied = {"elements": [studio.at('"{{ name }}"'), studio.at("Cost {{")], "source": studio.view["focus"]}
    studio.look(component="words")
    with pytest.raises(Question, match="reads the columns 'Name', 'Cost', which words lacks"):
        studio.do("paste-elements", **copied)
    studio.do("paste-elements", **copied, adds_columns=True)
    assert "[{word: One, name: Ash, cost: 1}, {word: Two}]" in studio.text()
    assert errors_in(studio.folder) == []


@pytest.mark.parametrize(
    ("advice", "pointed"),
    [
        ("let it shrink with `min_size`", "let it shrink with “Shrink to”"),
        ("write fit: cover, or give `bleed`", "set “Fit” to “Fill and crop”, or set “Own bleed”"),
        ("sizes are in points, as in size: 9", "sizes are in points, such as 9"),
        ("`combine` takes keys", "`combine` takes keys"),
    ],
)
def test_keys_that_have_a_field_are_called_by_its_label(advice, pointed):
    assert in_studio_words(advice) == pointed


@pytest.mark.parametrize(
    ("cards", "advice"),
    [
        (b"Name,Cost,Type\nCaf\xe9,1,spell\n", "choose “Convert it” in the Data tab"),
        (b"Name,Cost,Type,Note\nAsh,1,spell,\n,,,soon\n", "fill that in, or delete the row"),
        (b"Name,Cost,Type,Qty,Copies\nAsh,1,spell,1,1\n", "rename or remove the one that shouldn't"),
        (b"Cost,Type\n1,spell\n", "add that column in the Data tab, or choose another in the menu beside the field"),
        ("Name,Cost,Type\n龍,1,spell\n".encode(), "add a font that has it with + beside Fonts, or use an icon"),
    ],
)
def test_advice_about_a_table_can_be_followed_by_pointing(design, cards, advice):
    studio = design(GAME, cards_csv=cards)
    problems = printgen.check(studio.folder)
    assert advice in [reworded({"message": each.message, "hint": each.hint})["hint"] for each in problems]
