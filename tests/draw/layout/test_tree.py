import pytest

from printgen.base import limits
from printgen.draw.layout import workload
from tests.draw.layout.trees import draw, nodes
from tests.support import one_card

GAME = """\
game: demo
layouts:
  face:
    - {type: rect, box: [1, 2, 3, 4]}
    - type: use
      layout: label
      box: [10, 20, 40, 10]
      view: [80, 20]
      with: {words: "{{ name }} of {{ land }}"}
  label:
    -   {type: text, text: "{{ words }}", box: [2, 2, 70, 16], size: 20}
components:
  deck: {size: [60, 80], front: face, items: [{name: A, land: X, cost: 1}, {name: B, land: X, cost: 1}]}
"""


def test_a_node_knows_its_box_its_yaml_and_its_columns(tmp_path):
    (piece, _), _ = draw(tmp_path, GAME)
    rect, use, text = nodes(piece)
    assert (rect.span[1:], rect.columns) == ((4, 6, 4, 37), set())
    assert use.span[1:3] == (5, 6)
    assert (text.span.file.name, *text.span[1:3]) == ("components.yaml", 11, 8)
    assert (text.bounds, text.columns) == ((11, 21, 35, 8), {"name", "land"})


def test_items_share_the_nodes_that_read_nothing_of_theirs(tmp_path):
    pieces, _ = draw(tmp_path, GAME)
    assert [a is b for a, b in zip(*map(nodes, pieces), strict=True)] == [True, False, False]


SHOWN = '[{type: text, text: "{{ width }} {{ index }}", box: [5, 5, 50, 20]}]'


@pytest.mark.parametrize(
    ("element", "expected"),
    [
        ("{type: use, layout: other, with: {width: 7, index: 1}}", "7 1"),
        (f"{{type: group, let: {{width: 7, index: 1}}, children: {SHOWN}}}", "7 1"),
        (f"{{type: repeat, over: [7], as: width, children: {SHOWN}}}", "7 0"),
        (f"{{type: repeat, over: [7], as: index, children: {SHOWN}}}", "60 7"),
    ],
)
def test_a_name_that_a_layout_gives_hides_a_built_in_one(tmp_path, element, expected):
    (piece,), problems = draw(tmp_path, one_card(element, extra=f"\n  other: {SHOWN}\n#"))
    assert problems == []
    assert [text.element.text for text in nodes(piece, "text")] == [expected]


def test_a_text_in_a_view_is_described_as_it_prints(tmp_path):
    text = "{type: text, text: Grand Keeper of the Reed Beds, box: [40, 40, 200, 50], size: 90, wrap: false}"
    _, (problem,) = draw(tmp_path, one_card(f"{{type: group, view: [600, 800], children: [{text}]}}"))
    assert "at 9 pt" in problem.message
    assert "is 44.9 mm wide and the box 20.0 mm" in problem.message


def test_pieces_that_would_differ_in_too_many_elements_are_refused_after_the_first_few(tmp_path):
    dot = "{type: ellipse, box: ['{{ each / 100 }}', '{{ copy / 20 }}', 5, 5]}"
    game = one_card(f"{{type: repeat, count: 4000, children: [{dot}]}}", items="[{count: 600}]")
    pieces, (problem,) = draw(tmp_path, game)
    assert f"limit of {limits.UNSHARED_ELEMENTS:,} elements" in problem.message
    assert len(pieces) < 10


def test_a_large_deck_that_shares_one_size_is_not_taken_for_a_larger_one(tmp_path, monkeypatch):
    monkeypatch.setattr(workload, "_ENOUGH_TO_JUDGE", 50)
    monkeypatch.setattr(limits, "UNSHARED_ELEMENTS", 500)
    text = "{type: text, text: '{{ a }}', box: [5, 5, 50, 9], same_size: true}"
    pieces, problems = draw(tmp_path, one_card(text, items=[{"a": number} for number in range(100)]))
    assert (len(pieces), problems) == (100, [])


def test_items_share_a_group_as_far_as_all_that_it_reads_agrees(tmp_path):
    label = "{type: text, text: '{{ land }}', box: [5, 5, 50, 9]}"
    items = "[{name: A, land: X}, {name: B, land: X}, {name: C, land: Y}]"
    game = one_card("{type: group, children: [{type: use, layout: '{{ \"label\" }}'}]}", items=items)
    for text in (game, game.replace("'{{ \"label\" }}'", "label")):
        pieces, _ = draw(tmp_path, text.replace("layouts:\n", f"layouts:\n  label: [{label}]\n"))
        first, second, third = (nodes(piece, "group")[0] for piece in pieces)
        assert first is second
        assert third is not first
        assert [nodes(piece, "text")[0].element.text for piece in pieces] == ["X", "X", "Y"]


@pytest.mark.parametrize(
    "element",
    [
        "{type: table, rows: '{{ range(100) }}', size: 1, box: [5, 5, 50, '{{ 60 + number }}']}",
        "{type: qr, text: '{{ number }}" + "x" * 200 + "', box: [5, 5, 50, 50]}",
        "{type: path, d: '" + "M0 0 L9 9 " * 100 + "L{{ number }} 5', arrow: end}",
    ],
    ids=["table", "qr", "arrows"],
)
def test_an_element_that_is_much_work_to_make_counts_as_many(tmp_path, monkeypatch, element):
    monkeypatch.setattr(limits, "UNSHARED_ELEMENTS", 250)
    for items, is_refused in (("[{}, {}]", False), ("[{}, {}, {}]", True)):
        _, problems = draw(tmp_path, one_card(element, items=items))
        assert any("differ from piece to piece" in problem.message for problem in problems) == is_refused
