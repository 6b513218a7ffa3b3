"""Bad input: located, named, with a hint, and all at once."""

import pytest

import printgen
from tests.support import build_game, one_card, problems_of, write_game

FILL = "{type: fill, color: red}"
GOOD = one_card(FILL)


@pytest.mark.parametrize(
    ("game", "line", "words"),
    [
        (one_card("{type: fill, color: red"), 4, "broken YAML"),
        (one_card("{type: fill, color: #ff0000}"), 4, "put it in quotes"),
        (one_card("type: fill\n      color: #ff0000"), 5, "put it in quotes"),
        (one_card("{type: text, text: {{ name }}, box: [5, 5, 50, 9]}"), 4, "put it in quotes"),
        (one_card("type: text\n      text: {{ name }} costs"), 5, "put it in quotes"),
        (one_card(FILL, items="[{ name: Draw, then discard }]"), 7, "holds a comma"),
        (one_card("{type: fill, color: red, color: blue}"), 4, "'color' is defined twice"),
        (one_card("{type: fill, colr: red}"), 4, "unknown key 'colr'; did you mean 'color'?"),
        pytest.param(
            one_card(FILL, extra=f"colors: {dict.fromkeys(range(5001), 'red')}"), 5, "limit of 5,000", id="colours"
        ),
        (one_card("{type: rectangle}"), 4, "did you mean 'rect'?"),
        (one_card("{type: fill, color: tomatoe}"), 4, "did you mean 'tomato'?"),
        (one_card("{type: text, text: a, font: dispaly}"), 4, "did you mean 'display'?"),
        (
            one_card("{type: text, text: '{{ nmae }}'}"),
            4,
            "deck 'Spark': unknown column or name 'nmae'; did you mean 'name'?",
        ),
        (one_card("{type: image, src: component.yaml}"), 4, "did you mean 'components.yaml'?"),
        (one_card("{type: use, layout: fase}"), 4, "did you mean 'face'?"),
        (one_card("{type: rect, box: [1, 2, 3]}"), 4, "expected 4 values"),
        (one_card("{type: rect, box: [1, 2, -3, 4]}"), 4, "negative"),
        (one_card("{type: rect, when: cost > 0}"), 4, "a condition goes in braces"),
        (one_card("{type: rect, when: '{{ name }} > 0'}"), 4, "always true"),
        (one_card("{type: repeat, over: 'fire, ice', children: []}"), 4, "split"),
        (one_card(FILL, keys="defaults: {count: x}, "), 7, "`count`: expected a whole number"),
        (one_card("{type: path, d: M0 0 L}"), 4, "path"),
        (one_card("{type: fill, color: '{{ c }}'}", items="[{c: bleu}]"), 7, "did you mean 'blue'?"),
        (one_card("{type: fill, color: !!python/name:os.system red}"), 4, "tags"),
        (one_card(FILL, size="pokr"), 7, "did you mean 'poker'?"),
        (one_card(FILL, size="[2.5, 3.5]"), 7, "bare numbers are millimetres"),
        (one_card(FILL, items="[{count: 1.5}]"), 7, "whole number"),
        (one_card(FILL, keys="back: nope, "), 7, "unknown layout 'nope'"),
        (one_card(FILL, keys="file: ../x, "), 7, "can't name a file"),
        (one_card(FILL, keys="file: guide.pdf, "), 7, "its own files"),
        (one_card(FILL, extra="print: {bleed: -1}"), 5, "`bleed`: '-1' is negative"),
        (one_card(FILL, extra="print: {margin: 120}"), 5, "margin of 120 mm leaves no room"),
        (one_card(FILL, extra="rules: {file: a.md, accent: '{{ x }}'}"), 5, "unknown colour"),
        (one_card(FILL, extra="format: 2"), 5, "newer printgen"),
        (one_card(FILL, extra="include: [components.yaml]"), 5, "including itself"),
        (GOOD.replace("game: demo", "game: ../demo"), 1, "can't name a file"),
        (GOOD.replace("game: demo\n", ""), 1, "`game` is missing"),
        (f"{GOOD}---\n{GOOD}", 9, "defined twice"),
        (GOOD.replace("game: ", "game:\u00a0"), 1, "no-break space"),
        (f"```yaml\n{GOOD}```", 1, "remove the ```"),
        ("", 1, "holds no game"),
        ("- a\n", 1, "mapping"),
    ],
)
def test_a_mistake_gives_one_located_error(tmp_path, game, line, words):
    (problem,) = problems_of(tmp_path, game)
    assert str(problem).startswith(f"{tmp_path / 'components.yaml'}:{line}: error: ")
    assert words in str(problem)


def test_mistakes_of_every_stage_come_at_once(tmp_path):
    game = one_card(
        "{type: fill, colr: red}",
        "{type: image, src: gone.png}",
        "{type: text, text: '{{ nmae }}'}",
        "{type: text, text: Far too long, box: [5, 5, 5, 5]}",
        extra="titel: x",
        size="[400, 400]",
    )
    assert sorted(problem.line for problem in problems_of(tmp_path, game)) == [4, 5, 6, 7, 8, 10]


def test_one_mistake_on_many_pieces_is_reported_once(tmp_path):
    items = "[" + ", ".join(f"{{name: N{number}}}" for number in range(50)) + "]"
    (problem,) = problems_of(tmp_path, one_card("{type: text, text: '{{ x }}'}", items=items))
    assert problem.message.startswith("deck 'N0', 'N1', 'N2' and 47 more: ")


def test_includes_merge_and_a_name_may_be_defined_once(tmp_path):
    (tmp_path / "parts").mkdir()
    (tmp_path / "parts/more.yaml").write_text("include: ../last.yaml\ncolors: {ink: paint}\n")
    game = one_card("{type: fill, color: ink}", extra="include: [parts/more.yaml, last.yaml]")
    assert build_game(tmp_path, game, {"last_yaml": "colors: {paint: '#00f'}"}).color_at(9, 9) == (0, 0, 255)
    (problem,) = problems_of(tmp_path, game, {"last_yaml": "colors: {paint: red}\nlayouts: {face: []}"})
    assert "'face' is defined twice" in problem.message
    assert "last.yaml:2" in problem.hint


def test_anchors_and_merges(tmp_path):
    (game,) = printgen.load(write_game(tmp_path, one_card(FILL, items="[&a {x: 1, y: 2}, {<<: *a, y: 3}]")))
    assert [item.values for item in game.components["deck"].items] == [
        {"x": "1", "y": "2"},
        {"x": "1", "y": "3"},
    ]


def test_strict_makes_advice_fail(tmp_path):
    game = one_card("{type: text, text: Tiny, size: 5, box: [5, 5, 40, 9]}")
    (problem,) = build_game(tmp_path, game).result.problems
    assert problem.severity == "warning"
    with pytest.raises(printgen.GameError) as raised:
        build_game(tmp_path, game, strict=True)
    assert raised.value.problems == [problem]


def test_a_message_is_one_line_without_control_codes(tmp_path):
    (problem,) = problems_of(tmp_path, one_card('{type: fill, color: "a\\nb\\e[2J"}'))
    assert "a\\nb\\x1b[2J" in str(problem)


@pytest.mark.parametrize(
    ("items", "words"),
    [
        ("[{color: red}, {color: red, qty: 3}]", "'qty'; did you mean 'count'?"),
        ("[{color: red, cuont: 3}]", "'cuont'; did you mean 'count'?"),
        ("[{color: red}, {colour: blue}]", "'colour'; did you mean 'color'?"),
        ("[{color: red, name: Agent #7\n    }]", "read as a comment"),
    ],
)
def test_a_slip_that_would_print_the_wrong_thing_stops(tmp_path, items, words):
    (problem,) = problems_of(tmp_path, one_card("{type: fill, color: '{{ color or \"red\" }}'}", items=items))
    assert (problem.severity, words in str(problem)) == ("error", True)


def test_a_broken_component_causes_no_false_errors_elsewhere(tmp_path):
    game = one_card(FILL, size="pokr", extra="rules: rules.md")
    (problem,) = problems_of(tmp_path, game, {"rules_md": "{{ components.deck.items[0].name }}"})
    assert "pokr" in problem.message


def test_another_name_for_count_among_the_defaults_warns(tmp_path):
    write_game(tmp_path, one_card(FILL, keys="defaults: {qty: 3}, "))
    (problem,) = printgen.check(tmp_path)
    assert "'qty'; did you mean 'count'?" in str(problem)


@pytest.mark.parametrize("number", [float("nan"), float("inf"), 10**400], ids=["nan", "infinite", "huge"])
@pytest.mark.parametrize("option", ["max_dpi", "margin"])
def test_a_python_number_that_is_not_finite_is_refused(tmp_path, option, number):
    with pytest.raises(printgen.GameError, match="expected a"):
        printgen.build(write_game(tmp_path, GOOD), tmp_path / "out", **{option: number})
