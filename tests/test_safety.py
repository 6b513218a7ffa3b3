"""Game files that strangers made."""

import json
import struct
import zlib

import pytest
from PIL import Image

from tests.support import build_game, one_card, picture_bytes, problems_of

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


def huge_webp():
    data = bytearray(picture_bytes(Image.new("L", (1, 1)), "WEBP", lossless=True))
    data[21:25] = struct.pack("<I", 15_999 | 15_999 << 14)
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
        one_card("{type: repeat, count: 5000, children: [{type: repeat, count: 5000, children: [{type: rect}]}]}"),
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
    "stack nesting": (one_card("{type: stack, children: [" * 45 + "]}" * 45), {}),
    "stack children": (
        one_card(f"{{type: stack, children: [{{type: repeat, count: 5000, children: [{'{type: stack}, ' * 9}]}}]}}"),
        {},
    ),
    "combinations": (one_card(FILL, items="{combine: {a: 1..9999, b: 1..9999, c: 1..9999}}"), {}),
    "one range": (one_card(FILL, items="{combine: {a: 1..99999999999}}"), {}),
    "styles": (one_card(FILL, extra="styles: {" + ", ".join(f"s{n}: {{size: 9}}" for n in range(501)) + "}"), {}),
    "spans": (
        one_card("{type: text, text: '" + "[" * 999 + "a" + "]{b}" * 999 + "'}", extra="styles: {b: {bold: true}}"),
        {},
    ),
    "webp pixels": (one_card("{type: image, src: a.webp}"), {"a_webp": huge_webp()}),
    "icon aliases": (
        one_card("{type: image, src: 'icon:a0'}", extra="icon_sets: [set.json]"),
        {"set_json": json.dumps({"icons": {}, "aliases": {f"a{n}": {"parent": f"a{n + 1}"} for n in range(999)}})},
    ),
    "text": (one_card("{type: text, text: " + "a " * 20_000 + "}"), {}),
}


@pytest.mark.parametrize("name", PAST_A_LIMIT)
def test_input_past_a_limit_is_refused(tmp_path, name):
    (problem,) = problems_of(tmp_path, *PAST_A_LIMIT[name])
    assert problem.severity == "error"
    assert "limit" in problem.message
    assert problem.line >= 1
