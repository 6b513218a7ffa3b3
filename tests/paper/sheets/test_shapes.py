"""Rounded corners, and outlines given as paths."""

import json
import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from printgen.base.problems import Fault
from printgen.draw.faces.drawn_contours import path_contour
from tests.publish.exports.games import export, listing
from tests.publish.exports.test_cut import length, strokes
from tests.support import BLUE, RED, WHITE, build_game, near, one_card, problems_of

FILL = "{type: fill, color: \"{{ 'red' if side == 'front' else 'blue' }}\"}"
# A tab at the top left, and a hole whose path runs the same way round as the edge.
DIVIDER = "M0 0 H20 V10 H60 V80 H0 Z M10 50 H30 V70 H10 Z"


def shaped(path=DIVIDER, *elements, keys="back: face, ", more=""):
    return one_card(FILL, *elements, keys=f"{keys}shape: {{path: '{path}'{more}}}, ")


def test_the_back_is_the_mirror_image(tmp_path):
    built = build_game(tmp_path, shaped(), marks="none", free_bleed=0)
    points = [(10, 5), (50, 5), (20, 60), (40, 60)]
    assert [built.color_at(*point) for point in points] == [RED, WHITE, WHITE, RED]
    assert [built.color_at(*point, side="back") for point in points] == [WHITE, BLUE, BLUE, WHITE]


def test_bleed_follows_the_outline_into_corners_and_holes(tmp_path):
    built = build_game(tmp_path, shaped())
    inked = [(22.5, 4), (40, 7.5), (12.5, 60)]
    bare = [(23.6, 4), (40, 6.4), (20, 60)]
    assert [built.color_at(*point) for point in inked + bare] == [RED] * 3 + [WHITE] * 3
    assert [built.color_at(60 - x, y, side="back") for x, y in inked + bare] == [BLUE] * 3 + [WHITE] * 3


def is_marked(face, x, y):
    return (
        face.crop((round(x * 10) - 2, round(y * 10) - 2, round(x * 10) + 3, round(y * 10) + 3)).getextrema()[0][0] < 90
    )


def test_the_outline_is_printed_on_the_front_and_of_a_rounded_piece_only_the_corners(tmp_path):
    face = build_game(tmp_path, shaped()).face(per_mm=10)
    assert all(is_marked(face, *point) for point in ((40, 10), (20, 5), (20, 50)))
    face = build_game(tmp_path, one_card(FILL, keys="radius: 10, ")).face(per_mm=10)
    on_arc = 10 - 10 / math.sqrt(2)
    assert is_marked(face, on_arc, on_arc) and is_marked(face, 60 - on_arc, 80 - on_arc)
    assert not is_marked(face, 30, 0.25)


@pytest.mark.parametrize(
    ("keys", "box", "warns"),
    [
        ("shape: {path: '" + DIVIDER + "'}", "[3, 3, 10, 5]", [False, True]),
        ("shape: {path: '" + DIVIDER + "'}", "[44, 3, 10, 5]", [True, False]),
        ("shape: {path: '" + DIVIDER + "'}", "[12, 56, 10, 5]", [True, False]),
        ("radius: 20", "[3, 3, 10, 5]", [True, True]),
        ("radius: 3", "[3, 3, 10, 5]", [False, False]),
    ],
)
def test_text_must_keep_clear_of_the_real_edge_on_each_side(tmp_path, keys, box, warns):
    found = []
    for side in ("front", "back"):
        text = f"{{type: text, text: Hi, box: {box}, when: \"{{{{ side == '{side}' }}}}\"}}"
        problems = problems_of(tmp_path, one_card(text, keys=f"back: face, {keys}, "))
        found.append(any("within 2 mm of the cut" in problem.message for problem in problems))
    assert found == warns


def test_view_scales_a_path_and_a_new_outline_is_a_new_piece(tmp_path):
    def fingerprint(text):
        return build_game(tmp_path, text).pieces[0]["hash"]

    triangle = fingerprint(shaped("M0 0 H60 L30 80 Z"))
    assert fingerprint(shaped("M0 0 H6 L3 4", more=", view: [6, 4]")) == triangle
    assert fingerprint(shaped("M0 0 H60 L31 80 Z")) != triangle
    assert len({fingerprint(one_card(FILL, keys=f"radius: {radius}, ")) for radius in (0, 3, 4)}) == 3


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("shape: {path: 'M0 0 H600 V800 Z'}", "outside the piece's 60 x 80 mm"),
        ("shape: {path: 'M0 0 H1 V1 Z'}", "covers only 1 x 1 mm"),
        ("shape: {path: 'M0 0'}", "covers only"),
        ("shape: {path: 'M0 0 H60'}", "encloses nothing"),
        ("shape: {path: 'M0 0 L60 80 V0 L0 80 Z'}", "crosses itself"),
        ("shape: {path: 'M0 0 H20 V80 H0 Z M30 0 H60 V80 H30 Z'}", "don't make one piece"),
        ("shape: {path: star}", "isn't path data"),
        ("shape: {path: 'M0 0" + " l.1 .1" * 500 + "'}", "over the limit of 500"),
        ("shape: {paht: 'M0 0'}", "did you mean 'path'"),
        ("shape: {view: [1, 1]}", "`path` is missing"),
        ("shape: M0 0 H60 V80 Z", "a key of its own"),
        ("shape: hex, radius: 2", "rounds only the corners of a rect"),
    ],
    ids=lambda value: value[:30],
)
def test_a_shape_that_cannot_be_cut_is_an_error_at_its_line(tmp_path, keys, words):
    (problem,) = problems_of(tmp_path, one_card(FILL, keys=f"{keys}, "))
    assert (problem.severity, problem.line) == ("error", 7)
    assert words in str(problem)


@settings(max_examples=150)
@given(
    st.lists(
        st.sampled_from(
            [
                "M",
                "L",
                "H",
                "V",
                "C",
                "Q",
                "A",
                "S",
                "T",
                "Z",
                "z",
                "m",
                "l",
                "0",
                "0",
                "1",
                "1",
                "9",
                "30",
                "60",
                "80",
                "-1",
                "1e9",
                ".",
            ]
        ),
        max_size=24,
    )
)
def test_any_path_gives_an_outline_or_a_fault(words):
    try:
        contour = path_contour("M0 0 H60 V80 " + " ".join(words), None, (60, 80), True)
    except Fault:
        return
    assert contour.path[0][0] == "m" and contour.path[-1][0] == "h"
    assert contour.grown(3)


def test_pictures_are_transparent_outside_the_outline(tmp_path):
    folder = export(tmp_path, "png", shaped(), "--dpi", 127).folder
    front, back = (Image.open(folder / name) for side in ("front", "back") for name in listing(folder) if side in name)
    points = [(50, 25), (250, 25), (100, 300), (200, 300)]
    assert [front.getpixel(point)[3] for point in points] == [255, 0, 0, 255]
    assert [back.getpixel(point)[3] for point in points] == [0, 255, 255, 0]
    rounded = one_card(FILL, size="poker", keys="radius: 3, ")
    (picture,) = map(Image.open, export(tmp_path, "png", rounded).folder.glob("*.png"))
    assert [picture.getpixel(point)[3] for point in ((3, 3), (20, 20))] == [0, 255]
    (picture,) = map(Image.open, export(tmp_path, "png", rounded, "--preset", "tgc").folder.glob("*.png"))
    assert picture.size == (825, 1125) and near(picture.getpixel((2, 2)), RED)


def test_a_cutter_cuts_the_hole_first_and_rounded_neighbours_edges_once(tmp_path):
    hole, edge = strokes(export(tmp_path, "cut", shaped()).folder / "cards-1.svg", "cuts")
    assert [length([hole]), length([edge])] == pytest.approx([80, 280])
    cuts = strokes(export(tmp_path, "cut", one_card(FILL, keys="radius: 5, count: 2, ")).folder / "cards-1.svg", "cuts")
    assert length(cuts) == pytest.approx(2 * (2 * 50 + 2 * 70 + 10 * math.pi) - 70, abs=0.1)


def test_on_the_online_table_it_is_a_model_with_both_faces(tmp_path):
    folder = export(tmp_path, "tts", shaped()).folder
    (state,) = json.loads((folder / "demo.json").read_text())["ObjectStates"]
    mesh, picture = (folder / state["CustomMesh"][key].rpartition("/")[2] for key in ("MeshURL", "DiffuseURL"))
    rows = [line.split() for line in mesh.read_text().splitlines()]
    tables = [[list(map(float, row[1:])) for row in rows if row[0] == kind] for kind in ("v", "vt", "vn")]
    texture, areas = Image.open(picture), {RED: 0, BLUE: 0}
    for row in (row for row in rows if row[0] == "f"):
        corners = [[table[int(n) - 1] for table, n in zip(tables, word.split("/"), strict=True)] for word in row[1:]]
        (a, b, c), uvs, (normal, _, _) = zip(*corners, strict=True)
        u, v = ([end - start for start, end in zip(a, other, strict=True)] for other in (b, c))
        cross = [u[i - 2] * v[i - 1] - u[i - 1] * v[i - 2] for i in range(3)]
        area = sum(x * y for x, y in zip(cross, normal, strict=True)) / 2
        assert area >= 0
        if normal[1]:
            across, up = (sum(parts) / 3 for parts in zip(*uvs, strict=True))
            color = texture.getpixel((int(across * texture.width), int((1 - up) * texture.height)))
            assert color == (RED if normal[1] > 0 else BLUE)
            areas[color] += area / (3.06 / 88.9) ** 2
    assert list(areas.values()) == pytest.approx([60 * 70 + 20 * 10 - 20 * 20] * 2, rel=0.001)
