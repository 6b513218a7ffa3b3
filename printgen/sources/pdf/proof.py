"""A picture of every page with its cuts and its open questions, to look at before printing."""

import io
import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache

from PIL import Image, ImageDraw, ImageFont

from printgen.base.geometry import Box, Point
from printgen.sources.pdf import outlines
from printgen.sources.pdf.pairing import Pair
from printgen.sources.pdf.reading import Cut, Page, PdfReading
from printgen.sources.pdf.surveying import Survey
from printgen.spec.fonts import BUILT_IN_FONTS

_FRONT, _BACK, _UNCUT, _ASKED = "#e6007e", "#0077e6", "#00963c", "#ff7a00"
_LEFT_OUT, _GROUND, _CAPTION = "#777777", "#e4e4e4", "#222222"
_KEY = "Pink: a front. Blue: the back of that number. Green: prints uncut. Orange: in question. Faded: left out."
_ROLES = {"fronts": "", "backs": "backs", "fold": "folded", "whole": "uncut", "off": "left out"}
# Pixels.
_GAP, _CAPTION_HEIGHT = 20, 30
_LARGEST_PAGE, _SMALLEST_PAGE, _USUAL_WIDTH, _NARROWEST = 700, 160, 2400, 920
_SMALLEST_NUMBERED = 12
# Millimetres.
_BLUR = 3
_FADED = [150 + level * 105 // 255 for level in range(256)] * 3

# For each cut of a page, its colour and the numbers of its pieces.
_Labels = Mapping[int, tuple[str, list[int]]]


def proof_picture(reading: PdfReading, surveys: Sequence[Survey], pairs: Sequence[Pair]) -> bytes:
    """A PNG file. Pieces are numbered in the order of `pairs`."""
    labels: dict[int, dict[int, tuple[str, list[int]]]] = defaultdict(dict)
    for number, each in enumerate(pairs, 1):
        for side, color in ((each.front, _FRONT), (each.back, _BACK)):
            if side:
                labels[side.place[0]].setdefault(side.place[1], (color, []))[1].append(number)
    pages = reading.pages
    # An even number, so that backs stand beside their fronts.
    columns = min(len(pages), 2 * math.ceil(math.sqrt(len(pages) * 1.5) / 2))
    longer_side = min(max(_USUAL_WIDTH // columns, _SMALLEST_PAGE), _LARGEST_PAGE)
    scale = longer_side / max(max(page.size) for page in pages)
    width, height = (round(scale * max(page.size[axis] for page in pages)) for axis in (0, 1))
    across, down = width + _GAP, height + _CAPTION_HEIGHT + _GAP
    top = _GAP + _CAPTION_HEIGHT
    size = max(_GAP + columns * across, _NARROWEST), top + math.ceil(len(pages) / columns) * down
    proof = Image.new("RGB", size, _GROUND)
    draw = ImageDraw.Draw(proof)
    draw.text((_GAP, _GAP), _KEY, _CAPTION, _font(17))
    has_several_files = len({page.file for page in pages}) > 1
    for index, page in enumerate(pages):
        x, y = _GAP + index % columns * across, top + index // columns * down
        name = f"{page.file[-24:]}, page {page.number}" if has_several_files else f"Page {page.number}"
        caption = ": ".join(filter(None, [name, _ROLES[page.role]]))
        draw.text((x, y + 6), caption, _CAPTION, _font(min(17, longer_side // 14)))
        asked = [question for question in reading.questions if index in question.pages]
        spots = [spot for question in asked if question.pages[0] == index for spot in question.spots]
        picture = _marked(page, surveys[index], scale, labels[index], spots)
        if asked:
            _mark_question(picture, spots, scale)
        proof.paste(picture, (x, y + _CAPTION_HEIGHT))
    file = io.BytesIO()
    proof.save(file, "PNG", compress_level=1)
    return file.getvalue()


def _marked(page: Page, survey: Survey, scale: float, labels: _Labels, spots: Sequence[Box]) -> Image.Image:
    """`spots` are in question."""
    size = max(round(page.size[0] * scale), 1), max(round(page.size[1] * scale), 1)
    picture = survey.pixels.thumbnail(size)
    shown = {number: _corners(cut, scale) for number, cut in enumerate(page.cuts) if number in labels}
    carried = _corners(Cut(page.carried), scale) if page.carried and page.role != "off" else []
    veil = Image.new("L", size, 255)
    for corners in filter(None, [*shown.values(), carried, *(_corners(Cut(spot), scale) for spot in spots)]):
        ImageDraw.Draw(veil).polygon(corners, 0)
    # The proof lies with the sheets, which people pass on, and a margin may name the buyer.
    left_out = picture.reduce(math.ceil(_BLUR * scale)).resize(size, Image.Resampling.BILINEAR)
    picture.paste(left_out.point(_FADED), mask=veil)
    draw = ImageDraw.Draw(picture)
    is_large = max(size) > _SMALLEST_PAGE
    line = 3 if max(size) > 2 * _SMALLEST_PAGE else 1
    if carried:
        draw.line([*carried, carried[0]], _UNCUT, line)
    for number, cut in enumerate(page.cuts if page.role not in ("whole", "off") else ()):
        if number not in labels:
            first, second, third, fourth = _corners(Cut(cut.box), scale)
            draw.line([first, second, fourth, third, first, fourth, second, third], _LEFT_OUT)
    for number, corners in shown.items():
        draw.line([*corners, corners[0]], labels[number][0], line)
    # On the smallest pages, each side's first number has to do.
    for number, (color, numbers) in list(labels.items())[: None if is_large else 1]:
        _number(draw, Box.around(shown[number]), f"{numbers[0]}" + "+" * (len(numbers) > 1), color)
    return picture


def _number(draw: ImageDraw.ImageDraw, box: Box, label: str, color: str) -> None:
    if min(box.size) < _SMALLEST_NUMBERED:
        return
    pixels = round(max(min(18, box.height / 4, box.width / 3), 8))
    draw.rectangle((box.x, box.y, box.x + 0.62 * pixels * len(label) + 5, box.y + 1.3 * pixels), color)
    draw.text((box.x + 3, box.y), label, "white", _font(pixels))


def _mark_question(picture: Image.Image, spots: Sequence[Box], scale: float) -> None:
    draw = ImageDraw.Draw(picture)
    draw.rectangle((0, 0, picture.width - 1, picture.height - 1), outline=_ASKED, width=5)
    for spot in spots:
        (left, top), _, (right, bottom), _ = _corners(Cut(spot.grown(1)), scale)
        draw.rectangle((left, top, right, bottom), outline=_ASKED, width=3)


def _corners(cut: Cut, scale: float) -> list[Point]:
    return [(x * scale, y * scale) for x, y in outlines.polygon(cut)]


@lru_cache
def _font(pixels: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(
        BUILT_IN_FONTS["body"].styles[True, False].path, pixels, layout_engine=ImageFont.Layout.BASIC
    )
