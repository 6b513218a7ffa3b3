"""No edit makes a text or an icon much harder to make out unasked, and no readable one is asked about."""

import re

import pytest

from printgen.base.problems import Fault
from printgen.draw.layout.tree import walk
from printgen.web.studio.intents import legibility
from printgen.web.studio.intents.base import Question
from tests.web.studio.designer import changed_looks, contents, errors_in

GAME = """\
game: demo
colors: {ink: "#202040", paper: "#fff8e7"}
data:
  colors_by_kind: {fire: "#ffd0c0", water: "#c0e0ff"}
styles:
  rules: {color: ink, size: 8}
components:
  deck: {size: [60, 80], front: face, items: cards.csv}
  token: {kind: counter, size: 25, front: token}
layouts:
  face:
    - {type: fill, color: white}
    - {type: text, text: DRAFT, box: [5, 30, 50, 14], size: 30, color: "#dcdcdc"}
    - {type: rect, box: [3, 3, 54, 12], fill: "{{ data.colors_by_kind.get(kind | lower, 'white') }}"}
    - {type: text, text: "{{ name }}", box: [5, 5, 50, 8], size: 12, color: ink}
    - {type: rect, box: [3, 50, 54, 16], fill: "{{ tint }}"}
    - {type: text, text: "{{ rules }}", box: [5, 52, 50, 12], style: rules}
    - {type: rect, box: [3, 69, 30, 8], fill: ink}
    - {type: text, text: Core set, box: [5, 70, 26, 6], color: "#f0e0a0"}
    - {type: image, src: "icon:fire", box: [46, 18, 9, 9], color: ink}
    - {type: rect, box: [5, 18, 10, 8], fill: gold}
  token:
    - {type: fill, color: paper}
    - {type: text, text: Turn, box: [3, 8, 19, 8], align: center}
"""
CARDS = b"""\
Name,Kind,Tint,Rules
Spark,Fire,white,Burn.
Rain,Water,white,Every creature on the field gets wet and stays so until the turn ends.
Tide,Water,white,Rise.
"""
DARK = "#403060"
LIGHT_TOO = "Make the text light too"


@pytest.fixture
def studio(design):
    return design(GAME, cards_csv=CARDS)


def named(studio, *steps):
    return [*studio.at("DRAFT")[:2], *steps]


def setting(words, key, value):
    return lambda studio: ("set", {"at": [*studio.at(words), key], "value": value})


def naming(*steps):
    return lambda studio: ("set", {"at": named(studio, *steps[:-1]), "value": steps[-1]})


def acting(op, words, **keys):
    return lambda studio: (op, {"elements": [studio.at(words)], **keys})


def labels(asked):
    return [choice["label"] for choice in asked.value.details["choices"]]


def inks(studio, words):
    """The colour of the text that is written so, on each card."""
    pieces = [piece for piece in studio.pieces().values() if piece.component.name == "deck"]
    texts = ((piece, each) for piece in pieces for each in walk(piece.trees["front"].children))
    return {piece.item.name: each.element.color.hex for piece, each in texts if each.written.get("text") == words}


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (naming("data", "colors_by_kind", "water", DARK), "'Tide' hard to read on 'Tide' and up to 1 more"),
        (naming("colors", "paper", "#303030"), "'Turn' hard to read on token"),
        (naming("styles", "rules", "color", "#d8d8d8"), "'Burn.' hard to read|'Every creature"),
        (setting("type: fill, color: white", "color", DARK), "the icon 'fire' hard to see"),
        (setting("Core set", "opacity", "0.2"), "'Core set' hard to read"),
        (acting("delete", "fill: ink"), "'Core set' hard to read"),
        (acting("hide", "fill: ink", hidden=True), "'Core set' hard to read"),
        (acting("move", "fill: gold", by=[[40, 0]]), "the icon 'fire' hard to see"),
        (acting("move", "fill: ink", by=[[0, -14]]), "text is hidden"),
        (acting("resize", "fill: ink", by=[0, 0, -20, 0]), "'Core set' hard to read"),
    ],
)
def test_an_edit_that_drowns_something_on_any_piece_is_asked_about(studio, edit, words):
    op, keys = edit(studio)
    before = contents(studio.folder)
    with pytest.raises(Question, match=words):
        studio.do(op, **keys)
    assert contents(studio.folder) == before
    studio.do(op, despite=True, **keys)
    assert contents(studio.folder) != before


@pytest.mark.parametrize(
    "edit",
    [
        naming("styles", "rules", "color", "#999999"),
        naming("styles", "rules", "size", "5"),
        naming("styles", "rules", "font", "display"),
        naming("data", "colors_by_kind", "water", "#5dade2"),
        setting("fill: ink", "fill", "#2f6fb5"),
        setting("Core set", "opacity", "0"),
        setting("color: ink}", "color", "red"),
        acting("delete", "Core set"),
        acting("hide", "Core set", hidden=True),
        acting("move", "fill: gold", by=[[5, 15]]),
    ],
)
def test_a_readable_edit_is_saved_unasked(studio, edit):
    op, keys = edit(studio)
    studio.do(op, **keys)
    assert studio.text() != GAME


def test_the_text_can_turn_light_on_just_the_values_that_turn_dark(studio):
    before, at = studio.pieces(), named(studio, "data", "colors_by_kind")
    with pytest.raises(Question) as asked:
        studio.do("set", at=[*at, "water"], value=DARK)
    assert labels(asked) == [LIGHT_TOO, "Do it anyway"]
    studio.do("set", at=[*at, "water"], value=DARK, turns_inks=True)
    assert inks(studio, "{{ name }}") == {"Spark": "#202040", "Rain": "#ffffff", "Tide": "#ffffff"}
    assert changed_looks(before, studio.pieces()) == [("deck", 2), ("deck", 3)]
    studio.do("set", at=[*at, "fire"], value=DARK, turns_inks=True)
    with pytest.raises(Question) as asked:
        studio.do("set", at=[*at, "water"], value="#ffe080")
    assert labels(asked) == ["Make the text dark too", "Do it anyway"]
    studio.do("set", at=[*at, "water"], value="#ffe080", turns_inks=True)
    assert inks(studio, "{{ name }}") == {"Spark": "#ffffff", "Rain": "#000000", "Tide": "#000000"}
    assert "colors_by_kind_3" not in studio.text()
    for _ in range(3):
        studio.act("undo")
    assert studio.text() == GAME


def test_a_ground_of_the_text_s_very_colour_has_the_same_remedy(studio):
    keys = {"at": [*studio.at("{{ tint }}"), "fill"], "value": "ink", "whose": "all"}
    with pytest.raises(Question, match="has the colour of") as asked:
        studio.do("set", **keys)
    assert labels(asked) == [LIGHT_TOO, "Do it anyway"]
    studio.do("set", turns_inks=True, **keys)
    assert "style: rules, color: white}" in studio.text()
    assert errors_in(studio.folder) == []


def test_a_cell_that_picks_a_dark_colour_turns_only_its_own_text(studio):
    keys = {"at": [*studio.at("{{ tint }}"), "fill"], "value": DARK, "whose": "pointed"}
    with pytest.raises(Question, match=r"'Burn\.' hard to read on 'Spark'$"):
        studio.do("set", **keys)
    studio.do("set", turns_inks=True, **keys)
    assert inks(studio, "{{ rules }}") == {"Spark": "#ffffff", "Rain": "#202040", "Tide": "#202040"}


@pytest.mark.parametrize(
    "edit", [naming("styles", "rules", "color", "#d8d8d8"), acting("move", "fill: gold", by=[[40, 0]])]
)
def test_no_other_colour_is_offered_where_it_would_not_help_or_has_just_been_chosen(studio, edit):
    op, keys = edit(studio)
    with pytest.raises(Question) as asked:
        studio.do(op, **keys)
    assert labels(asked) == ["Do it anyway"]


def test_an_error_elsewhere_does_not_stop_the_check(design):
    studio = design(GAME.replace("text: Turn", "text: '{{ nothing }}'"), cards_csv=CARDS)
    with pytest.raises(Question, match="hard to read"):
        studio.do("set", at=named(studio, "data", "colors_by_kind", "water"), value=DARK)


def test_one_odd_card_of_many_is_found_with_little_painting(design, monkeypatch):
    rows = [f"Card {number},Fire,{'paper' if number == 157 else 'white'},Burn." for number in range(200)]
    game = GAME.replace("color: ink, size: 8", 'color: "#606060", size: 8').replace("#fff8e7", "#d0d0d0")
    studio = design(game, cards_csv="\n".join(["Name,Kind,Tint,Rules", *rows]).encode())
    painted, standings = [], legibility.standings
    monkeypatch.setattr(legibility, "standings", lambda *given: painted.append(given) or standings(*given))
    with pytest.raises(Question, match=r"on 'Card 157'$"):
        studio.do("set", at=named(studio, "styles", "rules", "color"), value="#a0a0a0")
    assert len(painted) <= 4
    painted.clear()
    studio.do("move", elements=[studio.at("fill: gold")], by=[[5, 0]])
    assert painted == []


def test_longer_words_may_go_on_over_a_ground_that_they_already_stood_on(design):
    words = "    - {type: text, text: Turn,"
    studio = design(
        GAME.replace(words, "    - {type: rect, box: [12, 8, 13, 8], fill: blue}\n" + words), cards_csv=CARDS
    )
    studio.look(component="token")
    studio.do("set", at=[*studio.at("text: Turn"), "text"], value="Next player")
    assert "text: Next player" in studio.text()


def test_a_line_drawing_that_comes_behind_words_is_asked_about(design):
    emblem = '    - {type: image, src: "icon:sparkles", box: [15, 20, 26, 26], color: "#74502f"}\n'
    words = '    - {type: text, text: "{{ rules }}"'
    studio = design(GAME.replace(words, emblem + words), cards_csv=CARDS)
    studio.look(item=2)
    with pytest.raises(Question, match="hard to read"):
        studio.do("move", elements=[studio.at("icon:sparkles")], by=[[0, 22]])


def test_so_is_a_name_whose_feet_leave_its_bar(design):
    game = GAME.replace("[5, 5, 50, 8], size: 12, color: ink", "[5, 6.5, 50, 12], size: 12, color: white")
    game = game.replace("#ffd0c0", DARK).replace("#c0e0ff", DARK)
    studio = design(game, cards_csv=CARDS)
    with pytest.raises(Question, match="hard to read"):
        studio.do("change-cells", **studio.origin, cells=[[0, 0, "Ancient three-toed sloth of the summer woods"]])


def test_a_refusal_says_one_thing_once(studio):
    with pytest.raises(Question) as asked:
        studio.do("move", elements=[studio.at("fill: ink")], by=[[0, -18]])
    assert re.fullmatch(r"on 'Spark'.*, text is hidden by the rectangle", asked.value.message)
    assert asked.value.hint == ""


def test_a_blank_row_is_refused_by_its_headings(design):
    studio = design(GAME, cards_csv=b"Id,Name,Kind,Tint,Rules,Own picture\n1,Spark,Fire,white,Burn.,\n")
    with pytest.raises(Fault) as refused:
        studio.do("change-cells", **studio.origin, cells=[[1, 0, "2"]])
    assert refused.value.message.endswith("with nothing under 'Name', 'Kind', 'Tint' or 'Rules'")
