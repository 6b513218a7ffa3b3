"""Game files that strangers made."""

import random
import re
import struct
import zlib

import pytest
from PIL import Image

import printgen
from printgen.bundle import FONTS
from tests.support import build_game, one_card, picture_bytes, problems_of, write_game

FILL = "{type: fill, color: red}"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">%s</svg>'


@pytest.mark.parametrize(
    "game",
    [
        one_card("{type: image, src: PATH.png}"),
        one_card(FILL, extra="include: PATH.yaml"),
        one_card(FILL, extra="fonts: {a: PATH.ttf}"),
        one_card(FILL, extra="icons: {a: PATH.png}"),
        one_card(FILL, extra="rules: PATH.md"),
        one_card(FILL, items="PATH.csv"),
    ],
    ids=["image", "include", "font", "icon", "rules", "table"],
)
@pytest.mark.parametrize("way", ["relative", "absolute", "link"])
def test_nothing_outside_the_root_is_read(tmp_path, game, way):
    (tmp_path / "game").mkdir()
    if way == "link":
        (tmp_path / "game/link").symlink_to(tmp_path)
    path = {"relative": "../secret", "absolute": str(tmp_path / "secret"), "link": "link/secret"}[way]
    (problem,) = problems_of(tmp_path / "game", game.replace("PATH", path))
    assert "outside the game's folder" in problem.message
    assert "--root" in problem.hint


def test_root_widens_what_may_be_read(tmp_path):
    (tmp_path / "shared.yaml").write_text("colors: {ink: blue}")
    game = one_card("{type: fill, color: ink}", extra="include: ../shared.yaml")
    assert build_game(tmp_path / "game", game, root=tmp_path).color_at(9, 9) == (0, 0, 255)


def huge_png():
    data = bytearray(picture_bytes(Image.new("1", (8, 8))))
    data[16:24] = struct.pack(">II", 9000, 9000)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    return bytes(data)


def doubling(first, step, times=30):
    return first + "".join(step.format(new=level + 1, old=level) for level in range(times))


def with_layouts(layouts):
    return one_card("{type: use, layout: l30}").replace("layouts:\n", f"layouts:\n{layouts}")


PAST_A_LIMIT = {
    "file size": (one_card(FILL) + "#" * 4_000_001, {}),
    "nesting": (one_card(FILL, extra="data: {a: " + "[" * 50_000 + "]" * 50_000 + "}"), {}),
    "aliases": (
        one_card(FILL, extra=doubling("data:\n  a0: &a0 [x]\n", "  a{new}: &a{new} [*a{old}, *a{old}]\n")),
        {},
    ),
    "aliased nesting": (
        one_card(FILL, extra=doubling("data:\n  a0: &a0 x\n", "  a{new}: &a{new} [*a{old}]\n", 99)),
        {},
    ),
    "includes": (
        one_card(FILL, extra="include: p0.yaml"),
        {f"p{number}_yaml": f"include: p{number + 1}.yaml" for number in range(102)},
    ),
    "recursion": (one_card("{type: use, layout: face}", "{type: use, layout: face}"), {}),
    "piece of itself": (one_card("{type: piece, component: deck}"), {}),
    "doubling layouts": (
        with_layouts(
            doubling("  l0: []\n", "  l{new}: [{{type: use, layout: l{old}}}, {{type: use, layout: l{old}}}]\n")
        ),
        {},
    ),
    "repeat": (one_card("{type: repeat, count: 999999999, children: []}"), {}),
    "nested repeats": (
        one_card("{type: repeat, count: 5000, children: [{type: repeat, count: 5000, children: []}]}"),
        {},
    ),
    "doubling text": (
        one_card(
            "{type: group, children: [], let: {" + doubling("a0: xx", ", a{new}: '{{{{ a{old} ~ a{old} }}}}'") + "}}"
        ),
        {},
    ),
    "doubling lists": (
        one_card(
            "{type: group, children: [], let: {"
            + doubling("a0: xx", ", a{new}: ['{{{{ a{old} }}}}', '{{{{ a{old} }}}}']")
            + "}}"
        ),
        {},
    ),
    "long paths": (one_card("{type: repeat, count: 5000, children: [{type: path, d: M0 0" + "l1 1" * 5000 + "}]}"), {}),
    "long sums": (
        one_card("{type: repeat, count: 5000, children: [{type: rect, rotate: '{{ range(9000 + index) | sum }}'}]}"),
        {},
    ),
    "many heavy copies": (
        one_card("{type: repeat, count: 5000, children: [{type: rect, when: '{{ not copy }}'}]}", keys="count: 2000, "),
        {},
    ),
    "sparse keys": (one_card(FILL, items="[" + ", ".join(f"{{k{number}: 1}}" for number in range(2000)) + "]"), {}),
    "boards": (one_card(FILL, size="[2000, 2000]", keys="count: 5000, ").replace("card", "board"), {}),
    "components": (one_card(FILL) + "".join(f"  c{n}: {{size: 9, front: face}}\n" for n in range(500)), {}),
    "svg noise": (one_card("{type: image, src: a.svg}"), {"a_svg": SVG % '<feTurbulence numOctaves="2000"/>'}),
    "pieces": (one_card(FILL, items="[{count: 50001}]"), {}),
    "pixels": (one_card("{type: image, src: a.png}"), {"a_png": huge_png()}),
    "svg references": (
        one_card("{type: image, src: a.svg}"),
        {"a_svg": SVG % doubling('<g id="a0"/>', '<g id="a{new}"><use href="#a{old}"/><use href="#a{old}"/></g>')},
    ),
    "svg nesting": (one_card("{type: image, src: a.svg}"), {"a_svg": SVG % ("<g>" * 5000 + "</g>" * 5000)}),
    "board": (one_card(FILL, size="[9000, 300]").replace("card", "board"), {}),
    "text": (one_card("{type: text, text: " + "a " * 20_000 + "}"), {}),
}


@pytest.mark.parametrize("name", PAST_A_LIMIT)
def test_input_past_a_limit_is_refused(tmp_path, name):
    (problem,) = problems_of(tmp_path, *PAST_A_LIMIT[name])
    assert problem.severity == "error"
    assert "limit" in problem.message
    assert problem.line >= 1


VALID = """
game: demo
title: Demo
print: {paper: a4, margin: 6, bleed: 1, backs: long-edge, back_offset: [1, 0]}
rules: {file: rules.md, accent: ink, columns: 2}
data: {sizes: [1, 2], hand: 5}
colors: {ink: "#123"}
fonts: {other: {regular: font.ttf, fallback: [body]}}
icons: {dot: dot.svg}
layouts:
  face:
    - {type: fill, color: {colors: [ink, white], stops: [0, 1], angle: 45}}
    - {type: rect, box: [4, 4, 50%, 9], fill: "{{ color }}", stroke: ink, dash: [1, 2], radius: 2, rotate: 3}
    - {type: text, text: "**{{ name }}** :dot: {{ cost * 2 }}", box: [5, 9, 30, 20], size: 9, min_size: 7, font: other}
    - {type: image, src: dot.svg, box: [5, 30, 9, 9], fit: cover, when: "{{ cost > 0 }}", recolor: {black: red}}
    - {type: repeat, over: "{{ data.sizes }}", columns: 2, gap: 1, children: [{type: use, layout: mark, with: {n: 5}}]}
  mark:
    - {type: group, view: [10, 10], clip: true, opacity: 0.5, children: [{type: polygon, sides: "{{ n }}", inner: 0.5}]}
    - {type: path, d: M0 0 L5 5 Z, view: [5, 5]}
    - {type: line, points: [[0, 0], [5, 5]], stroke_width: 1}
  lid: [{type: piece, component: cards, item: 1, radius: 2, outline: ink}]
components:
  cards: {kind: card, size: poker, front: face, back: face, items: cards.csv, expect: 3}
  hero: {kind: standee, size: [40, 45], base_depth: 9, front: face, items: [{name: A, cost: 1, color: red, count: 2}]}
  land: {kind: board, size: [300, 200], overlap: 8, front: lid}
  box: {kind: box, holds: [cards], card_thickness: 0.3, color: ink, front: lid, panels: {top: lid}}
"""
FILES = {
    "cards_csv": "name,cost,color,qty\nSpark,1,tomato,2\nFrost,0,teal,1\n",
    "dot_svg": SVG % '<circle cx="4" cy="4" r="4" fill="black"/>',
    "rules_md": """# Demo

Deal *{{ data.hand }}* cards :dot:.

1. One
   - Two

> Three

| a | b |
|---|--:|
| 1 | 2 |

```table
over: "{{ components.cards.items }}"
columns: {Name: "{{ name }}"}
row_height: 8
```

```pieces
show: [{component: cards, where: {name: Frost}, label: A card}]
height: 30
```

```figure
size: [120, 30]
children: [{type: use, layout: lid}]
```
""",
}
ODD_VALUES = [
    *[
        "",
        "0",
        "-1",
        "0.0001",
        "1e9",
        "9999",
        "99999999999999",
        "nan",
        "100%",
        "0%",
        "none",
        "~",
        "é龍",
        "[]",
        "{}",
    ],
    *[
        "[0, 0]",
        "[[1]]",
        "{a: b}",
        "'{{ data }}'",
        "'{{ [] }}'",
        "'{{ 1 / 0 }}'",
        "'{{ width }}'",
        "'{{'",
        "*x",
        '"\\0"',
    ],
    *["face", "cards", "box", "dot.svg", "cards.csv", ".", '"', ",", "\n", "\t", ":", "true"],
]


def mutated(text, rng):
    pattern = rng.choice([r"[\w.%#-]+", r"(?<=: )(?:\[[^][]*\]|\{[^{}]*\}|\"[^\"]*\"|[\w.%-]+)", r"\d+", r".*\n"])
    match = rng.choice(list(re.finditer(pattern, text)) or [re.match("", text)])
    return text[: match.start()] + rng.choice(ODD_VALUES) + text[match.end() :]


def mutant(folder, seed):
    rng = random.Random(seed)
    texts = {"game": VALID, **FILES}
    for _ in range(rng.choice([1, 1, 2])):
        name = rng.choice(["game"] * 5 + list(FILES))
        texts[name] = mutated(texts[name], rng)
    return write_game(folder, texts.pop("game"), font_ttf=FONT, **texts)


FONT = (FONTS / "bangers/Bangers-Regular.ttf").read_bytes()


def test_the_game_that_is_mutated_builds(tmp_path):
    assert not build_game(tmp_path, VALID, FILES | {"font_ttf": FONT}).result.problems


@pytest.mark.parametrize("batch", range(8))
def test_a_mutated_game_builds_or_gives_located_problems(tmp_path, batch):
    for seed in range(batch * 40, batch * 40 + 40):
        try:
            assert printgen.build(mutant(tmp_path, seed), tmp_path / "out").files
        except printgen.GameError as error:
            assert error.problems, seed
            assert all(problem.file.is_file() and problem.line >= 1 for problem in error.problems), seed
