"""Preflight stops for a piece that is plainly wrong, lets designs overlap on purpose, and says each cause once."""

import pytest
from PIL import Image

from printgen.draw.layout.preflight.safe_zone import check_safe_zone
from printgen.pipeline.drawing import draw
from printgen.pipeline.request import read_request
from tests.support import one_card, picture_bytes, problems_of, write_game


def text(keys="", box="[5, 5, 50, 10]", words="'{{ name }}'"):
    return f"{{type: text, text: {words}, box: {box}, size: 16, {keys}}}"


def image(name, keys="fit: stretch"):
    return f"{{type: image, src: {name}.png, {keys}}}"


def group(keys, *children):
    return f"{{type: group, {keys}, children: [{', '.join(children)}]}}"


def frame():
    picture = Image.new("RGBA", (600, 800), "navy")
    picture.paste((0, 0, 0, 0), (30, 30, 570, 770))
    return picture


FILES = {
    "black_png": picture_bytes(Image.new("L", (600, 800))),
    "frame_png": picture_bytes(frame()),
    "dot_svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>',
    "wide_png": picture_bytes(Image.new("L", (800, 800))),
}
NAME, WHITE_NAME, NAVY = text(), text("color: white"), "{type: fill, color: navy}"
BANNER = "{type: rect, box: [3, 3, %s, 14], fill: navy, radius: 2}"

DOT = "{type: image, src: dot.svg, box: [5, 30, 9, 9], %s}"
FADE = "{type: fill, color: {colors: [white, white, navy, navy], stops: [0, 0.4, 0.6, 1], %s}}"
HUGE = "{type: text, text: '7', size: 150, align: center, color: '%s'}"
BADGE = "{type: ellipse, box: [14, 2, 12, 12], fill: gold}"
PANEL = "{type: rect, box: [3, 28, 20, 20], fill: navy, %s}"
QR = "{type: qr, text: 'https://example.com', box: [10, 10, 33, 33], %s}"


def check(folder, *elements, options=None, **game):
    return problems_of(folder, one_card(*elements, **game), FILES, **(options or {}))


WRONG = [
    ("cut off by its group's clip", [group("clip: true, box: [0, 0, 12, 30]", NAME)]),
    ("cut off by its group's clip", [group("clip: ellipse", NAME)]),
    (
        "cut off by its group's clip",
        [group("clip: true, box: [0, 0, 12, 30]", group("clip: true, box: [0, 0, 60, 30]", NAME))],
    ),
    ("runs past the cut", [text(box="[50, 5, 50, 10]")]),
    ("runs past the cut", [text(box="[5, 100, 50, 10]")]),
    ("hidden by the image at", [NAME, image("black")]),
    ("hidden by the fill", [NAME, NAVY]),
    ("hidden by the ellipse", [NAME, "{type: ellipse, box: [14, 2, 12, 12], fill: gold}"]),
    ("hidden by the line", [NAME, "{type: line, points: [[0, 7], [60, 7]], stroke_width: 9}"]),
    ("colour of the fill", ["{type: fill, color: '#111'}", NAME]),
    ("colour of the bare paper", [WHITE_NAME]),
    ("colour of the bare paper", [BANNER % 8, WHITE_NAME]),
    ("colour of the bare paper", [image("frame"), WHITE_NAME]),
    ("colour of the image", [image("black"), NAME]),
    ("colour of the rect", [NAVY, "{type: rect, fill: white, opacity: 0.97}", WHITE_NAME]),
    ("colour of the fill", [FADE % "angle: 90", WHITE_NAME]),
    ("colour of the fill", [FADE % "angle: 270", text("color: navy")]),
    ("colour of the fill", [FADE % "radial: true", text("color: navy")]),
    ("colour of the rect", [NAVY, "{type: rect, fill: {colors: [white, white, '#fff0']}}", WHITE_NAME]),
    ("colour of the bare paper", [HUGE % "#fff"]),
    ("hidden by the rect", [NAME, "{type: rect, box: [3, 7.6, 50, 20], fill: navy}"]),
    ("runs into the text", [NAME, text(box="[5, 6, 50, 10]", words="Flavour")]),
    ("runs into the text", [text(box="[5, 6, 50, 10]", words="Moss"), text(box="[5, 6, 50, 10]", words="3")]),
    ("'dot.svg' has the colour of the fill", ["{type: fill, color: black}", DOT % ""]),
    ("'dot.svg' has the colour of the bare paper", [DOT % "color: white"]),
    ("'black.png' is hidden by the fill", [image("black"), NAVY]),
    ("'dot.svg' is hidden by the rect", [DOT % "", PANEL % ""]),
    ("'dot.svg' is hidden by the rect", [group("when: '{{ name }}'", DOT % "", PANEL % "")]),
    ("QR code is hidden by the rect", [QR % "", "{type: rect, box: [0, 0, 16, 16], fill: navy}"]),
    ("QR code is hidden by the image", [QR % "", image("black", "box: [20, 20, 30, 40]")]),
    ("QR code won't scan on the fill", [NAVY, QR % "fill: none"]),
    ("wholly outside the piece", [image("black", "box: [100, 0, 20, 20]")]),
    (
        "wholly outside its group's clip",
        [group("clip: true, box: [0, 0, 20, 20]", image("black", "box: [30, 0, 9, 9]"))],
    ),
    ("leaves bare paper", [image("wide", "bleed: 3")]),
]


@pytest.mark.parametrize(("words", "elements"), WRONG)
def test_a_wrong_piece_stops_unless_it_is_meant(tmp_path, words, elements):
    (problem,) = check(tmp_path, *elements)
    assert problem.severity == "error"
    assert words in problem.message
    assert "Spark" in problem.message
    assert "preflight: false" in problem.hint
    assert check(tmp_path, group("preflight: false", *elements)) == []


@pytest.mark.parametrize(
    "elements",
    [
        [NAME, image("frame")],
        [NAME, "{type: rect, fill: navy, opacity: 0.4}"],
        [NAME, "{type: rect, box: [2, 2, 56, 76], stroke_width: 2}"],
        [NAME, "{type: line, points: [[0, 7], [60, 7]], stroke_width: 1}"],
        [NAME, "{type: ellipse, box: [40, 2, 12, 12], fill: gold}"],
        [NAME, group("clip: true, box: [0, 40, 60, 40]", NAVY)],
        [BANNER % 30, WHITE_NAME],
        [image("black"), WHITE_NAME],
        [image("black", "fit: stretch, color: gold"), NAME],
        [text("color: white, outline: black, outline_width: 0.3")],
        [text("color: white, shadow: black")],
        [text("color: white, highlight: navy")],
        [NAVY, text("color: navy", "[5.3, 5.3, 50, 10]"), WHITE_NAME],
        ["{type: line, points: [[0, 7], [60, 7]], stroke_width: 9}", WHITE_NAME],
        ["{type: text, text: ●, size: 90, box: [5, 5, 40, 40]}", text("color: white", "[14, 16, 9, 9]", "'3'")],
        [text("opacity: 0.2", "[50, 5, 50, 10]")],
        [
            group(
                "clip: true",
                f"{{type: repeat, count: 9, step: [12, 0], children: [{image('black', 'box: [0, 0, 9, 9]')}]}}",
            )
        ],
        [FADE % "angle: 270", WHITE_NAME],
        [FADE % "radial: true", WHITE_NAME],
        ["{type: rect, fill: {colors: [black, '#0000']}}", WHITE_NAME],
        [HUGE % "#f0f0f0", NAME],
        [text("color: '#ccc'"), BADGE],
        [text("color: '#ccc'", words="Flavour"), NAME],
        [f"{{type: repeat, count: 5, step: [0, 12], children: [{text(words='Spark')}]}}", BADGE],
        [NAME, text(box="[5, 10.5, 50, 10]", words="Flavour")],
        [NAME, "{type: text, text: BANNED, size: 30, color: red, box: [5, 3, 50, 16]}"],
        ["{type: fill, color: '#222'}", DOT % ""],
        [DOT % "color: white", text(box="[7, 31, 9, 9]", words="'3'")],
        [image("black"), "{type: fill, color: '#00008080'}"],
        [image("black"), "{type: fill, color: navy, when: '{{ name }}'}"],
        [image("black"), group("when: '{{ name }}'", NAVY)],
        [DOT % "", PANEL % "when: '{{ name }}'"],
        [DOT % "", PANEL % "low_ink: hide"],
        [DOT % "", PANEL % "opacity: 0.5"],
        [DOT % "", "{type: rect, box: [8, 28, 20, 20], fill: navy}"],
        [f"{{type: repeat, count: 4, step: [12, 0], children: [{DOT % ''}]}}", PANEL % ""],
        [QR % "", "{type: ellipse, box: [23, 23, 7, 7], fill: red}"],
        [NAVY, QR % ""],
        ["{type: fill, color: wheat}", QR % "fill: none"],
        [NAVY, image("wide", "bleed: 3")],
        [image("wide", "fit: contain")],
    ],
)
def test_what_overlaps_on_purpose_has_no_finding(tmp_path, elements):
    assert check(tmp_path, *elements) == []


@pytest.mark.parametrize(("ink", "count"), [("color", 0), ("gray", 1), ("low", 0)])
def test_colours_are_judged_in_the_ink(tmp_path, ink, count):
    assert len(check(tmp_path, "{type: fill, color: green}", text("color: red"), options={"ink": ink})) == count


@pytest.mark.parametrize(
    ("element", "words"),
    [
        (text(box="[1, 5, 50, 10]"), "within 2 mm of the cut"),
        ("{type: text, text: Tiny, size: 5, box: [5, 5, 20, 9]}", "under 6 pt"),
        (image("black", "fit: cover, crop: [0, 0, 60, 80]"), "dpi"),
    ],
)
def test_advice_is_a_warning(tmp_path, element, words):
    (problem,) = check(tmp_path, element)
    assert (problem.severity, words in problem.message) == ("warning", True)


def items(values):
    return "".join(f"\n    {'[' if index == 0 else ','}{{name: {value}}}" for index, value in enumerate(values)) + "]"


def test_a_fault_of_most_pieces_is_one_error_at_its_element(tmp_path):
    (problem,) = check(tmp_path, image("'{{ name }}'").replace("'.png", ".png'"), items=items("abcdefgh"))
    assert problem.line == 4
    assert "and 5 more" in problem.message


def test_faults_of_a_few_pieces_are_each_at_their_row(tmp_path):
    names = ["black"] * 20 + list("abcd")
    problems = check(tmp_path, image("'{{ name }}'").replace("'.png", ".png'"), items=items(names))
    assert len({problem.line for problem in problems}) == len(problems) == 4


def test_a_picture_that_overfills_a_stack_is_named_and_nothing_that_follows_from_it(tmp_path):
    pip = group("width: 30", image("black", "fit: contain"), text(box="[0, 0, 100%, 40%]"))
    (problem,) = check(tmp_path, f"{{type: stack, direction: row, box: [5, 70, 50, 9], children: [{pip}]}}")
    assert "'black.png' alone takes 30.0 x 40.0 mm" in problem.message


@pytest.mark.parametrize(("distance", "count"), [(2.0, 0), (3.175, 1)])
def test_a_services_safe_zone(tmp_path, distance, count):
    game = one_card(text(box="[2.1, 20, 50, 10]"), items="[{name: Fox}, {name: Elk}]")
    (drawn,) = draw(read_request(write_game(tmp_path, game), {})).drawn
    problems = check_safe_zone((tree for piece in drawn.pieces for tree in piece.trees.values()), distance, "A shop")
    assert [("Fox" in each.message, "Elk" in each.message) for each in problems] == [(True, True)] * count


def test_the_last_of_thousands_of_texts_is_checked(tmp_path):
    cell = "{type: rect, fill: white}, {type: text, text: '{{ index }}', size: 6, align: center, valign: middle}"
    grid = f"{{type: repeat, columns: 30, rows: 60, box: [5, 5, 180, 180], children: [{cell}]}}"
    blot = "{type: rect, box: [179, 182, 6, 3], fill: navy}"
    (problem,) = check(tmp_path, grid, blot, size="[190, 190]")
    assert "text is hidden by the rect" in problem.message


def test_a_layout_that_items_share_is_reported_for_each_of_them(tmp_path):
    shared = group("opacity: 0.9", text("color: white", words="Fixed"))
    (problem,) = check(tmp_path, shared, items="[{name: Spark}, {name: Frost}]")
    assert "Spark" in problem.message
    assert "Frost" in problem.message


def test_a_pile_that_would_take_too_long_to_check_is_refused_unless_it_is_meant(tmp_path):
    pile = "{type: repeat, count: 3000, children: [{type: text, text: '{{ index % 9 }}', box: [5, 5, 50, 50]}]}"
    (problem,) = check(tmp_path, pile)
    assert problem.severity == "error"
    assert "too much lies on or under this element" in problem.message
    assert check(tmp_path, group("preflight: false", pile)) == []


def test_a_name_between_colons_stops_a_game_that_has_only_icon_sets(tmp_path):
    (tmp_path / "set").mkdir()
    (tmp_path / "set/sword.svg").write_text(FILES["dot_svg"])
    (problem,) = check(tmp_path, text(words="'Pay :sword:'"), extra="icon_sets: [set]")
    assert problem.severity == "error"
    assert ":icon:NAME:" in problem.hint
