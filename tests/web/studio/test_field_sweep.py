"""Each field shows what is in effect, does what it says, and is offered only where it can do anything."""

import pytest

from printgen.spec.elements import ELEMENTS
from printgen.spec.elements.text import TextKeys
from printgen.web.studio.intents.meanings import meanings
from tests.web.studio.designer import changed_looks
from tests.web.studio.sweep import faults_in

GAME = """\
game: demo
icons: {dot: dot.svg}
styles:
  plain: {color: blue}
  loud: {italic: true, color: red, valign: bottom, shadow: gold, shadow_offset: [1, 0.5], box: [3, 3, 30, 30]}
components:
  deck: {size: [40, 40], front: face, items: [{look: loud}]}
  pawns: {size: [9, 12], front: pawn, back: other, items: [{n: 1}, {n: 2}]}
  others: {size: [9, 9], front: other}
layouts:
  pawn: [{type: fill, color: green}, {type: rect, box: [1, 1, "{{ n * 3 }}", 4], fill: blue}]
  other: [{type: ellipse, box: [1, 1, 5, 7], fill: red}]
  used: [{type: rect, box: [-2, 1, 19, 7], fill: blue}]
  face:
    - {type: fill, color: ivory}
"""
DOT = b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 4">
<rect width="3" height="4"/><circle id="dot" cx="7" cy="1" r="1"/></svg>"""
WORDS = '"- *One* :dot: two of four and six more words\\nand on"'
BAR = "{type: rect, width: 9, height: 5, fill: blue}"
SAMPLES = {
    "fill": "color: pink",
    "rect": "stroke_width: 1",
    "ellipse": "fill: blue",
    "line": "points: [[2, 3], [14, 9]], stroke_width: 1",
    "polygon": "sides: 5, fill: blue",
    "path": "d: M0 0 L9 3 L2 8, stroke_width: 1",
    "text": f"text: {WORDS}, size: 6",
    "table": f"rows: [[A, B], [{WORDS}, 2], [c, 4]], size: 4",
    "image": "src: dot.svg",
    "qr": "text: a",
    "stack": f"children: [{BAR}, {BAR}]",
    "group": "children: [{type: rect, box: [-2, -2, 19, 9], fill: blue}]",
    "repeat": f"count: 3, columns: 2, children: [{BAR}]",
    "use": "layout: used",
    "piece": "component: pawns",
}
# What a sample can't show: its content is smaller than its box, or the key takes the place of one that it has.
SKIPPED = {
    "line": ["turn"],
    "polygon": ["points"],
    "text": ["box"],
    "table": TextKeys.model_fields.keys() - {"box", "align", "valign"},
    "image": ["align"],
    "stack": ["box"],
    "use": ["box"],
}
BOX = "box: [4, 5, 30, 26]"
STACK = "{type: stack, box: [2, 2, 36, 36], children: [ELEMENT]}"
GRID = "{type: repeat, columns: 1, rows: 2, children: [], overlay: [ELEMENT]}"


def game_with(element, around="ELEMENT"):
    """The element stands on a line of its own, before the word "swept"."""
    return GAME + "    - " + around.replace("ELEMENT", f"\n      {{{element}}} # swept\n      ") + "\n"


@pytest.fixture
def showing(design):
    def showing(element, around="ELEMENT"):
        return design(game_with(element, around), dot_svg=DOT, bar_svg=DOT.replace(b'"3"', b'"5"'))

    return showing


@pytest.mark.parametrize("kind", ELEMENTS)
def test_the_fields_of_each_type(showing, kind):
    studio = showing(f"type: {kind}, {SAMPLES[kind]}" + ("" if kind == "fill" else f", {BOX}"))
    assert faults_in(studio, "# swept", SKIPPED.get(kind, ())) == []


@pytest.mark.parametrize(
    ("element", "around", "skipping"),
    [
        ("type: rect, fill: red, stroke: blue, dash: [2, 1], width: 20, height: 9", STACK, ()),
        ("type: ellipse, fill: red, cell: 0, width: 20, height: 9", GRID, ()),
        (
            "type: line, points: [[4, 4], [24, 9]], stroke_width: 2, rotate: 20, arrow: end",
            "ELEMENT",
            ["turn", "width", "height"],
        ),
        (f'type: text, {SAMPLES["text"]}, style: "{{{{ look }}}}"', "ELEMENT", ()),
    ],
    ids=["in a stack", "in a cell", "turned points", "styled by a column"],
)
def test_the_fields_that_depend_on_what_is_around(showing, element, around, skipping):
    assert faults_in(showing(element, around), "# swept", skipping) == []


def test_a_line_turns_about_its_own_middle_and_still_shows_where_it_lies(showing):
    studio = showing("type: line, points: [[4, 8], [14, 8]]")
    at = studio.at("# swept")
    studio.do("set", at=[*at, "rotate"], value="90°")
    studio.do("place-its-points", at=at, side=2, value="12")
    assert studio.standing(at)["box"] == ["4", "8", "12", "0"]
    turned = studio.pieces()
    assert changed_looks(turned, showing("type: line, points: [[10, 2], [10, 14]]").pieces()) == []


@pytest.mark.parametrize(
    ("keys", "key", "shown"),
    [
        ("kind: box, holds: others", "size", "10.5 x 10.5 x 6"),
        ("kind: screen, size: [80, 40]", "wings", "30"),
        ("kind: standee, size: [20, 40]", "base_depth", "18"),
        ("kind: standee, size: [20, 40]", "back", "face"),
        ("kind: page, size: a6", "stock", "paper"),
        ("kind: tile, size: 40", "file", "pieces"),
    ],
)
def test_a_component_shows_what_counts_for_a_key_that_is_left_out(design, keys, key, shown):
    studio = design(GAME.replace("deck: {size: [40, 40]", f"deck: {{{keys}"), dot_svg=DOT)
    studio.look(component="deck")
    at, before = ["components.yaml", 0, "components", "deck"], studio.pieces()
    assert studio.standing(at)["inEffect"][key] == shown
    studio.do("set", at=[*at, key], value=shown)
    assert changed_looks(before, studio.pieces()) == []


@pytest.mark.parametrize(
    ("typed", "meant"), [('2 1/2"', "2.5in"), ("1/8 in", "0.125in"), ("2,2", ["2", "2"]), ('2" x 3"', ["2in", "3in"])]
)
def test_lengths_as_people_type_them(typed, meant):
    assert meant in meanings(typed)
