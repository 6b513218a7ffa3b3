"""crop, focus, bleed, color and solid."""

import pytest
from PIL import Image, ImageDraw

from printgen.draw.art.raster_corners import made_solid
from tests.support import BLACK, BLUE, GREEN, RED, WHITE, build_game, near, one_card, picture_bytes, problems_of

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 80">%s</svg>'


def stripes():
    """Red, green and blue, side by side, each 300 pixels square."""
    image = Image.new("RGB", (3, 1))
    image.putdata([RED, GREEN, BLUE])
    return image.resize((900, 300), Image.NEAREST)


def shown(folder, picture, keys, *under, format="PNG", **options):
    game = one_card(*under, f"{{type: image, src: a.pic, preflight: false, {keys}}}")
    return build_game(folder, game, {"a_pic": picture_bytes(picture, format)}, **options)


@pytest.mark.parametrize("crop", ["[300, 0, 600, 300]", "[33.34%, 0, 66.67%, 100%]", "'300px, 0, 600 px, 100%'"])
def test_crop_is_fitted_as_if_it_were_the_whole_picture(tmp_path, crop):
    built = shown(tmp_path, stripes(), f"crop: {crop}, box: [10, 10, 40, 40]")
    points = (8, 30), (11, 18), (11, 22), (29, 38), (31, 38), (49, 42)
    assert [built.color_at(*point) for point in points] == [WHITE, WHITE, GREEN, GREEN, BLUE, WHITE]


@pytest.mark.parametrize(
    ("focus", "colors"), [("[300, 150]", [RED, GREEN]), ("[100%, 0]", [BLUE, BLUE]), ("'', fit: cover", [GREEN, GREEN])]
)
def test_focus_is_kept_as_near_the_middle_as_leaves_no_gap(tmp_path, focus, colors):
    built = shown(tmp_path, stripes(), f"focus: {focus}, box: [10, 10, 40, 40]")
    assert [built.color_at(11, 11), built.color_at(49, 49)] == colors


def with_red_bleed():
    """A green card of 60 x 80 mm, with 3 mm around it."""
    image = Image.new("RGB", (660, 860), RED)
    image.paste(GREEN, (30, 30, 630, 830))
    return image


def test_a_pictures_own_bleed_lies_outside_the_trim(tmp_path):
    face = shown(tmp_path, with_red_bleed(), "bleed: 3", bleed=5, marks="none").face(bleed=5)
    assert [face.getpixel((x, 100)) for x in (1, 18, 22, 258, 262, 278)] == [RED, RED, GREEN, GREEN, RED, RED]


def test_a_pictures_own_bleed_is_hidden_inside_the_piece(tmp_path):
    built = shown(tmp_path, with_red_bleed(), "bleed: 1.5, box: [10, 10, 30, 40]")
    assert [built.color_at(x, 30) for x in (9.5, 10.5, 39.5, 40.5)] == [WHITE, GREEN, GREEN, WHITE]


@pytest.mark.parametrize("ink", [BLACK, WHITE])
def test_an_icon_of_one_colour_takes_the_tint(tmp_path, ink):
    icon = Image.new("RGBA", (60, 80))
    icon.paste(ink, (0, 0, 30, 80))
    built = shown(tmp_path, icon, "color: red", "{type: fill, color: blue}")
    assert [built.color_at(10, 40), built.color_at(50, 40)] == [RED, BLUE]


def test_a_tint_keeps_light_and_shade(tmp_path):
    built = shown(tmp_path, Image.linear_gradient("L"), "color: red, fit: stretch", format="WEBP")
    assert all(map(near, [built.color_at(30, y) for y in (1, 40, 79)], [RED, (255, 128, 128), WHITE]))


@pytest.mark.parametrize(("paper", "format"), [((0, 0, 0, 0), "PNG"), (WHITE, "JPEG"), (BLACK, "PNG"), (None, "SVG")])
def test_solid_fills_rounded_corners_and_their_bleed(tmp_path, paper, format):
    if paper:
        card = Image.new("RGBA" if len(paper) == 4 else "RGB", (600, 800), paper)
        ImageDraw.Draw(card).rounded_rectangle((0, 0, 599, 799), 32, (40, 120, 200))
        files = {"a_pic": picture_bytes(card, format)}
    else:
        files = {"a_svg": SVG % '<rect width="60" height="80" rx="3.2" fill="#2878c8"/>'}
    game = one_card(f"{{type: image, src: {'a.pic' if paper else 'a.svg'}, solid: true}}")
    built = build_game(tmp_path, game, files, bleed=3, marks="none")
    assert all(near(color, (40, 120, 200), 25) for _, color in built.face(bleed=2.5).getcolors(10_000))
    assert b"/SMask" not in (built.folder / "cards.pdf").read_bytes()


@pytest.mark.parametrize("paper", [(0, 0, 0, 0), (*WHITE, 255)])
def test_solid_keeps_a_thin_outline_whole(paper):
    card = Image.new("RGBA", (200, 280), paper)
    ImageDraw.Draw(card).rounded_rectangle((0, 0, 199, 279), 14, (240, 200, 120), outline=BLACK)
    solid = made_solid(card)
    outline = [(x, y) for x in range(200) for y in range(280) if card.getpixel((x, y)) == (*BLACK, 255)]
    assert {solid.getpixel(place) for place in outline} == {BLACK}
    assert solid.getpixel((0, 0)) == (240, 200, 120)


def test_solid_leaves_a_white_border_alone(tmp_path):
    card = Image.new("RGB", (600, 800), WHITE)
    ImageDraw.Draw(card).rounded_rectangle((8, 8, 591, 791), 32, BLUE)
    assert shown(tmp_path, card, "solid: true").color_at(1, 1) == WHITE


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("src: a.png, crop: [0, 0, 901, 400]", "it has 900 x 300 pixels"),
        ("src: a.png, crop: [0, 0, 0.5, 0.5]", "write 50%"),
        ("src: a.png, crop: [0, 0, 0, 10]", "leaves nothing"),
        ("src: a.png, crop: [100%, 0, 0.1%, 10]", "next to nothing"),
        ("src: a.png, crop: [1, 2, 3]", "expected 4 values"),
        ("src: a.png, focus: [5mm, 0]", "in pixels"),
        ("src: a.png, focus: [120%, 0]", "reaches outside"),
        ("src: a.png, focus: [10%, 0], fit: contain, preflight: true, box: [5, 5, 40, 40]", "does nothing"),
        ("src: a.png, bleed: 36", "not pixels"),
        ("src: a.png, bleed: 5, box: [9, 9, 2, 2]", "leaves nothing"),
        ("src: a.svg, crop: [0, 0, 20, 20]", "in percent"),
    ],
)
def test_mistakes_are_located(tmp_path, keys, words):
    files = {"a_png": picture_bytes(stripes()), "a_svg": SVG % '<circle r="9"/>'}
    (problem,) = problems_of(tmp_path, one_card(f"{{type: image, {keys}}}"), files)
    assert problem.line == 4
    assert words in str(problem)


def test_recolor_to_none_shows_what_lies_under(tmp_path):
    art = SVG % '<rect width="60" height="80" fill="white"/><circle cx="30" cy="40" r="9" fill="red"/>'
    game = one_card("{type: fill, color: blue}", "{type: image, src: a.svg, recolor: {white: none, red: white}}")
    built = build_game(tmp_path, game, {"a_svg": art})
    assert [built.color_at(5, 5), built.color_at(30, 40)] == [BLUE, WHITE]
