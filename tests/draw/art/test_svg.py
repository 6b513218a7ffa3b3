"""SVG prints as a browser draws it, or the feature is named. The right colours were read from Chromium."""

import io
import signal
import time
from pathlib import Path

import pypdf
import pytest
from PIL import Image

from printgen.base import limits
from printgen.base.problems import Fault, LimitFault
from printgen.draw.art.svg.fonts import Fonts
from printgen.draw.art.svg.reading import Part, read_svg
from tests.support import (
    BLACK,
    BLUE,
    GREEN,
    RED,
    WHITE,
    build_game,
    near,
    one_card,
    problems_of,
    render,
    start_python,
    write_game,
)

BAR = '<rect x="10" y="10" width="50" height="20" {}/>'
STOPS = '<stop stop-color="red"/><stop offset="1" stop-color="blue"/>'
SLOW = (
    '<filter id="f"><feMorphology operator="dilate" radius="{}"/></filter>'
    '<rect width="100" height="100" filter="url(#f)"/>'
)
TEAL, GOLD = (0, 128, 128), (255, 204, 0)


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>'


def no_link(link):
    raise Fault(f"can't find {link}")


def read(body, part_id=""):
    return read_svg("a.svg", svg(body).encode(), no_link, Fonts(lambda word: True), Part(part_id))


def findings(art):
    return art.losses + art.cautions


def color_at(art, x, y):
    """In hundredths of the picture."""
    image = render(art.data, per_mm=2)
    return image.getpixel((int(x * image.width / 100), int(y * image.height / 100)))


def printed(folder, body, keys="", **options):
    """One 50 mm square card, on which the picture lies over teal."""
    game = one_card("{type: fill, color: teal}", f"{{type: image, src: a.svg, {keys}}}", size="[50, 50]")
    return build_game(folder, game, {"a_svg": svg(body)}, **options)


@pytest.mark.parametrize(
    ("written", "color"),
    [
        ("color(display-p3 1 0 0)", RED),
        ("light-dark(lime, white)", GREEN),
        ("rgb(0 0 255 / 50%)", (127, 127, 255)),
        ("hsl(120deg 100% 50%)", GREEN),
        ("oklch(62.8% 0.2577 29.23)", RED),
        ("color-mix(in srgb, red 25%, blue)", (64, 0, 191)),
        ("#00f icc-color(press, 1, 1, 0, 0)", BLUE),
        ("var(--missing, RebeccaPurple)", (102, 51, 153)),
    ],
)
@pytest.mark.parametrize("place", ['fill="{}"', 'style="fill: {}"'])
def test_a_colour_in_any_notation(written, color, place):
    art = read(BAR.format(place.format(written)))
    assert near(color_at(art, 30, 20), color, 3)
    assert not findings(art)


@pytest.mark.parametrize(
    ("style", "inside", "outside"),
    [
        ("rotate: 20deg", (45, 42), (55, 12)),
        ("transform: rotate(20deg)", (45, 42), (55, 12)),
        ("transform: translate(10px, 50%) scale(.5)", (30, 60), (30, 20)),
        ("scale: .5; translate: 50px 0", (70, 10), (30, 20)),
        ("transform: rotate(.25turn); transform-box: fill-box; transform-origin: center", (35, 42), (15, 20)),
        ("transform: rotate(180deg); transform-origin: center", (70, 80), (30, 20)),
        ("y: 60px; width: 80px", (85, 70), (30, 20)),
    ],
)
def test_css_moves_and_sizes_a_shape(style, inside, outside):
    art = read(BAR.format(f'style="{style}"'))
    assert (color_at(art, *inside), color_at(art, *outside), findings(art)) == (BLACK, WHITE, ())


@pytest.mark.parametrize(
    "sheet",
    [
        ":root { --ink: red } rect { fill: var(--ink) }",
        "g > :nth-child(1):not(circle) { fill: red }",
        "@media screen { rect { fill: red } } @media (prefers-color-scheme: dark) { rect { fill: white } }",
        "rect { fill: red !important } #bar { fill: blue }",
        "g { color: red } rect { FILL: currentcolor }",
    ],
)
def test_a_style_sheet_is_followed(sheet):
    art = read(f"<style>{sheet}</style><g>" + BAR.format('id="bar"') + "</g>")
    assert (color_at(art, 30, 20), findings(art)) == (RED, ())


def test_each_use_gives_its_own_variables():
    uses = '<use href="#s" style="--c: red"/><use href="#s" y="50" style="--c: blue"/><use href="#s" y="25"/>'
    art = read('<symbol id="s">' + BAR.format('fill="var(--c, lime)"') + f"</symbol>{uses}")
    assert [color_at(art, 30, y) for y in (20, 45, 70)] == [RED, GREEN, BLUE]


@pytest.mark.parametrize(
    ("gradient", "places", "blueness"),
    [
        ('<linearGradient id="g" x2=".25" spreadMethod="reflect">', (5, 30, 55, 95), (0.2, 0.8, 0.2, 0.2)),
        ('<linearGradient id="g" x1=".5" x2=".75" spreadMethod="repeat">', (5, 30, 70, 95), (0.2, 0.2, 0.8, 0.8)),
        ('<radialGradient id="g" r=".2" spreadMethod="reflect">', (54, 74, 94), (0.2, 0.8, 0.2)),
        ('<radialGradient id="g" r=".2" spreadMethod="repeat">', (54, 74, 86), (0.2, 0.2, 0.8)),
        ('<radialGradient id="g" fr=".25">', (70, 80, 95), (0, 0.2, 0.8)),
        ('<linearGradient id="h" gradientTransform="scale(.5)"/><linearGradient id="g" href="#h">', (25, 60), (0.5, 1)),
    ],
)
def test_gradients_repeat_and_reflect_with_no_postscript(gradient, places, blueness):
    kind = gradient[1:].split()[0]
    art = read(f'{gradient}{STOPS}</{kind}><rect width="100" height="100" fill="url(#g)"/>')
    assert [color_at(art, x, 50)[2] / 255 for x in places] == pytest.approx(blueness, abs=0.06)
    assert b"/FunctionType 4" not in art.data
    assert not findings(art)


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (BAR.format('fill="rgb(from red b g r)"'), "colour 'rgb(from red b g r)'"),
        (BAR.format('style="clip-path: circle(30%)"'), "clip-path 'circle(30%)'"),
        (BAR.format('style="stroke-width: calc(1px + 2px)"'), "stroke-width 'calc("),
        (BAR.format('stroke="red" vector-effect="non-scaling-stroke"'), "vector-effect"),
        (BAR.format('style="transform: perspective(9px)"'), "transform 'perspective(9px)'"),
        (BAR.format('pathLength="9" stroke-dasharray="1 2"'), "pathLength"),
        (BAR.format('fill="url(other.svg#g)"'), "fill from another file"),
        ('<circle r="9"><set attributeName="r" to="20"/></circle>', "animation"),
        ("<style>@import 'more.css';</style>", "@import"),
    ],
)
def test_what_is_lost_is_named_only_where_it_shows(body, words):
    art = read(body)
    (named,) = art.cautions if words == "animation" else art.losses
    assert words in named.message
    if "@import" not in body:
        assert not findings(read(f'<g display="none">{body}</g>'))


def test_a_link_matters_only_if_its_picture_shows(tmp_path):
    image = '<image href="file:///sketches/troll.png" width="100" height="100"/>'
    disc = '<circle cx="50" cy="50" r="30" fill="red"/>'
    built = printed(tmp_path, f'<style>.off {{ display: none }}</style><g class="off">{image}</g>{disc}')
    assert (built.color_at(25, 25), list(built.result.problems)) == (RED, [])
    with pytest.raises(Fault, match="is a place on one computer"):
        read(image)


@pytest.mark.parametrize(
    ("body", "digest"),
    [
        (BAR.format('fill="#f00"'), "8d7139e36773717a03526c58"),
        ("<style>.a { fill: red }</style>" + BAR.format('class="a" style="stroke: blue"'), "600cab301f3457f878b40f72"),
        (
            f'<linearGradient id="g" x2=".2" spreadMethod="repeat">{STOPS}</linearGradient>'
            + BAR.format('fill="url(#g)"'),
            "aa4c2a474e697d2d5ce2e7a5",
        ),
    ],
    ids=["plain", "styled", "repeating"],
)
def test_a_picture_that_release_1_drew_rightly_keeps_its_digest(body, digest):
    assert read(body).digest == digest


def test_a_picture_that_release_1_drew_wrongly_gets_a_new_digest():
    assert read(BAR.format('fill="rgb(0 0 255 / 50%)"')).digest != "7e9aa10b3522ff3b949e9501"


@pytest.mark.parametrize("clear", ["none", "'#ffffff00'"])
def test_recolor_to_clear_shows_what_lies_under(tmp_path, clear):
    body = '<rect width="100" height="100"/><circle cx="50" cy="50" r="30" fill="#fc0"/>'
    built = printed(tmp_path, body, f"recolor: {{'#000': {clear}}}")
    assert (built.color_at(3, 3), built.color_at(25, 25)) == (TEAL, GOLD)


def test_recolor_to_half_clear_beside_other_swaps(tmp_path):
    body = '<rect width="50" height="100" fill="red"/><rect x="50" width="50" height="100" fill="blue"/>'
    built = printed(tmp_path, body, "recolor: {red: '#0000ff80', blue: lime}")
    assert near(built.color_at(10, 25), (0, 64, 192), 3)
    assert built.color_at(40, 25) == GREEN


@pytest.mark.parametrize(
    ("left", "right", "tinted"),
    [("black", "black", [RED, RED]), ("white", "white", [RED, RED]), ("black", "white", [RED, WHITE])],
)
def test_a_tint(tmp_path, left, right, tinted):
    body = f'<rect width="50" height="80" fill="{left}"/><rect x="50" width="50" height="80" fill="{right}"/>'
    built = printed(tmp_path, body, "color: red")
    assert [built.color_at(*point) for point in ((10, 10), (40, 10), (25, 46))] == [*tinted, TEAL]


SPRITES = """<linearGradient id="g"><stop stop-color="lime"/></linearGradient>
<symbol id="flag" viewBox="0 0 20 10"><rect width="10" height="10" fill="blue"/></symbol>
<rect width="100" height="100" fill="red"/>
<g fill="url(#g)" transform="scale(2)" style="display: none">
  <rect id="off-page" x="70" y="5" width="10" height="28" stroke="black" stroke-width="2"/>
</g>"""


def test_one_part_by_its_id():
    part = read(SPRITES, "off-page")
    assert part.size[1] / part.size[0] == pytest.approx(30 / 12, rel=0.01)
    assert (color_at(part, 50, 50), color_at(part, 3, 50)) == (GREEN, BLACK)
    symbol = read(SPRITES, "flag")
    assert (symbol.size, color_at(symbol, 25, 50), color_at(symbol, 75, 50)) == ((500, 250), BLUE, WHITE)
    assert len({part.digest, symbol.digest, read(SPRITES).digest}) == 3


def test_an_unknown_part_is_an_error_at_its_line(tmp_path):
    (problem,) = problems_of(tmp_path, one_card("{type: image, src: a.svg, id: flog}"), {"a_svg": svg(SPRITES)})
    assert (problem.line, problem.hint) == (4, "did you mean 'flag'?")


def test_a_slow_filter_gets_fewer_pixels_and_a_slower_one_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "SVG_FILTER_STEPS", 10_000_000)
    art = read(SLOW.format(1))
    (image,) = pypdf.PdfReader(io.BytesIO(art.data)).pages[0].images
    assert 240 < Image.open(io.BytesIO(image.data)).width < 500
    assert "slow filter" in art.cautions[0].message
    with pytest.raises(LimitFault, match="filters are over the limit"):
        read(SLOW.format(30))


def test_a_conversion_that_runs_on_is_ended(monkeypatch):
    monkeypatch.setattr(limits, "READING_SECONDS", 0.01)
    with pytest.raises(LimitFault, match="takes more than the limit"):
        read(SLOW.format(1))


@pytest.mark.skipif(not Path("/proc/self/task").is_dir(), reason="finds the child process through /proc")
def test_ctrl_c_ends_a_conversion(tmp_path):
    game = write_game(tmp_path, one_card("{type: image, src: a.svg}"), a_svg=svg(SLOW.format(3)))
    code = "from printgen import cli; from printgen.base import limits; limits.SVG_FILTER_STEPS = 1e15; cli.main()"
    with start_python(code, "check", game) as process:
        children = Path(f"/proc/{process.pid}/task/{process.pid}/children")
        while process.poll() is None and not children.read_text():
            time.sleep(0.05)
        time.sleep(0.2)
        child = children.read_text().strip()
        process.send_signal(signal.SIGINT)
        assert process.wait(20) == 130
    state = Path(f"/proc/{child}/stat")
    assert not state.exists() or state.read_text().split()[2] in "ZX"


def test_variables_that_multiply_are_refused():
    doubling = "".join(f"--v{step + 1}: var(--v{step}) var(--v{step});" for step in range(40))
    with pytest.raises(LimitFault, match="CSS variable is over the limit"):
        read(BAR.format(f'style="--v0: red; {doubling} fill: var(--v40)"'))


@pytest.mark.parametrize(
    "body",
    [
        "<style>a g g g g g g g g rect {fill: red}</style>" + "<g>" * 40 + "<rect/>" + "</g>" * 40,
        "<style>a ~ rect ~ rect ~ rect {fill: red}</style>" + "<rect/>" * 200,
        "<style>g:has(g:has(g:has(a))) {fill: red}</style>" + "<g>" * 60 + "</g>" * 60,
        "<style>rect:nth-of-type(2n) {fill: red}</style>" + "<rect/>" * 1000,
        "<style>" + "rect:not(.a) {fill: red}" * 200 + "</style>" + "<rect/>" * 200,
        "<style>rect {" + "a: b;" * 200 + "}</style>" + "<rect/>" * 200,
        '<g style="--v0: ;' + "".join(f"--v{40 - n}: var(--v{39 - n})var(--v{39 - n});" for n in range(40)) + '"/>',
    ],
    ids=["descendants", "siblings", "has", "nth", "rules", "declarations", "empty variables"],
)
def test_styles_that_ask_for_endless_work_are_refused(monkeypatch, body):
    monkeypatch.setattr(limits, "SVG_STYLE_STEPS", 20_000)
    with pytest.raises(LimitFault, match="styles takes more than the limit of 20,000 steps"):
        read(body)


def test_a_selector_finds_a_sibling_from_far_back():
    drawing = read("<style>a ~ circle {fill: red}</style><a/>" + "<g/>" * 1500 + '<circle r="9"/>')
    assert "fill:red" in drawing.source


def test_a_number_of_thousands_of_digits_is_a_fault():
    with pytest.raises(Fault, match="styles can't be read"):
        read(BAR.format(f'style="opacity: {"1" * 5000}"'))


def test_a_light_at_some_height_is_no_loss_and_zoom_is():
    light = '<filter id="f"><feDiffuseLighting><fePointLight z="9"/></feDiffuseLighting></filter>'
    assert read(light + BAR.format('filter="url(#f)"')).losses == ()
    assert "zoom" in read(BAR.format('style="zoom: 2"')).losses[0].message
