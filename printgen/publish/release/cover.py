"""A game's title with its own pieces: the cover for a shop's page, and the banner at the head of the first page."""

from collections.abc import Iterator, Sequence

from PIL import Image, ImageOps

from printgen.base.colors import BLACK, WHITE, Color, Gradient
from printgen.base.geometry import Box, Size, Transform
from printgen.base.paths import rect_path, transformed
from printgen.draw.faces.marks import Face, Group, Mark, Shape, Stroke
from printgen.draw.text.markup import Span
from printgen.kinds import Piece
from printgen.kinds.base import Form
from printgen.paper.booklets.typography import Typographer, joined, moved
from printgen.paper.pdf.pixels import Shot, photograph, png_bytes
from printgen.pipeline.cover import COVER_PIXELS, COVER_SIZE, draw_cover
from printgen.pipeline.drawing import DrawnGame
from printgen.publish.showcase import backdrops, picture_of, scenes
from printgen.publish.showcase.bodies import card_outline
from printgen.publish.showcase.samples import hand_from, lots_of, of_form
from printgen.spec.settings import PrintSettings

COVER = "cover.png"
_TITLE_BOX = Box(12, 6, 165, 25)
# For whichever of them a game has, where each goes, in shares of the cover's sides. They aren't to one scale.
_FRAMES = {
    ("board", "box", "fan"): (Box(0.13, 0.22, 0.78, 0.6), Box(0.04, 0.45, 0.3, 0.5), Box(0.42, 0.57, 0.55, 0.39)),
    ("board", "box"): (Box(0.25, 0.24, 0.72, 0.64), Box(0.04, 0.4, 0.36, 0.54)),
    ("board", "fan"): (Box(0.04, 0.22, 0.78, 0.62), Box(0.38, 0.54, 0.59, 0.42)),
    ("box", "fan"): (Box(0.04, 0.27, 0.34, 0.63), Box(0.39, 0.3, 0.58, 0.6)),
}
_WHOLE_FRAME = Box(0.05, 0.24, 0.9, 0.7)
_MOST_IN_FAN = 5
_FAN_STEP_DEGREES = 11.0
# These are in heights of one piece, from its middle: the room for it, and how far below it the fan turns.
_SLOT = Box(-0.4, -0.5, 0.8, 1)
_FAN_RADIUS = 2.5
_SHADOW = Color(0, 0, 0, 0.3)
_EDGE_SHADE = 0.62
_TITLE_POINTS = (64, 54, 46, 38, 32, 26, 20, 15, 10)
_LONGEST_TITLE = 120
_SUBTITLE_POINTS = 11


def cover_picture(drawn: DrawnGame) -> bytes:
    """The game's own `cover`, or else its title over its board, its box and a hand of its cards."""
    if own := draw_cover(drawn.game, drawn.assets).face:
        return png_bytes(_photograph(own))
    drawn = drawn.like(PrintSettings.read({"ink": "color"}))
    color = backdrops.color_behind(drawn.pieces)
    backdrop = backdrops.lit(color, COVER_PIXELS)
    title = _photograph(Face(COVER_SIZE, (_title(drawn, _TITLE_BOX, "center", BLACK),)))
    letters = WHITE if color.luminance < 0.5 else color.darkened(0.2)
    backdrop.paste(letters.hex, mask=ImageOps.invert(title.convert("L")))
    return png_bytes(picture_of(_framed_scenes(drawn), COVER_PIXELS, backdrop))


def _photograph(face: Face) -> Image.Image:
    return next(photograph([Shot(face, face.trim, COVER_PIXELS)]))


def _framed_scenes(drawn: DrawnGame) -> Iterator[tuple[scenes.Scene, Box]]:
    parts = {
        "board": scenes.board_scene(drawn),
        "box": scenes.box_scene(drawn),
        "fan": scenes.fan_scene(drawn, _MOST_IN_FAN),
    }
    found = {name: scene for name, scene in parts.items() if scene}
    if found:
        yield from zip(found.values(), _FRAMES.get(tuple(found), [_WHOLE_FRAME]), strict=True)
    elif drawn.pieces:
        yield scenes.table_scene(drawn, shape=1.6), _WHOLE_FRAME


def banner(drawn: DrawnGame, size: Size, subtitle: str) -> tuple[Mark, ...]:
    """In marks and not pixels, as it is printed."""
    whole = Box(0, 0, *size)
    inner = whole.grown(-6)
    title = inner._replace(width=inner.width * 0.42)
    fan = Box(title.right + 2, inner.y, inner.width - title.width, inner.height)
    accent = _typographer(drawn, 0).accent._replace(a=1)
    letters = WHITE if accent.luminance * _EDGE_SHADE < 0.45 else BLACK
    return _ground(accent, whole), _title(drawn, title, "start", letters, subtitle), *_fan(drawn.pieces, fan)


def _typographer(drawn: DrawnGame, points: float) -> Typographer:
    return Typographer.for_notes(drawn.game, drawn.assets.setter, "color", points)


def _ground(accent: Color, box: Box) -> Mark:
    shade = accent.darkened(_EDGE_SHADE)
    return Shape(rect_path(box, 3), Gradient((shade, accent), (0, 1), 90, radial=False))


def _title(drawn: DrawnGame, box: Box, align: str, color: Color, subtitle: str = "") -> Mark:
    """As large as fits the box."""
    small = _typographer(drawn, _SUBTITLE_POINTS)
    below = small.lines([Span(subtitle)], box.width, small.style(align=align, bold=True), color) if subtitle else []
    spans = [Span(drawn.title[:_LONGEST_TITLE])]
    for points in _TITLE_POINTS:
        large = _typographer(drawn, points)
        style = large.style(align=align, font=large.heading_font)._replace(line_height=1.1)
        text = joined([*large.lines(spans, box.width, style, color), *below])
        longest_word = max((word.width for word in large.words(spans, style)), default=0) * style.size
        if text.height <= box.height and longest_word <= box.width:
            break
    return moved(text, box.x, box.centered((box.width, text.height)).y)


def _fan(pieces: Sequence[Piece], box: Box) -> list[Mark]:
    lots = lots_of(pieces)
    faces = hand_from(of_form(lots, Form.CARD) or lots, _MOST_IN_FAN)
    if not faces:
        return []
    places = []
    for index, face in enumerate(faces):
        turn = Transform.turn((index - (len(faces) - 1) / 2) * _FAN_STEP_DEGREES, (0, _FAN_RADIUS))
        places.append(Transform.onto(face.size, _SLOT.fitted(face.size)).then(turn))
    corners = [place.point(corner) for face, place in zip(faces, places, strict=True) for corner in face.trim.corners]
    bounds = Box.around(corners)
    into_box = Transform.move(-bounds.x, -bounds.y).then(Transform.onto(bounds.size, box.fitted(bounds.size)))
    return [_laid(face, place.then(into_box)) for face, place in zip(faces, places, strict=True)]


def _laid(face: Face, place: Transform) -> Mark:
    """Cut out, with a white edge and a shadow."""
    outline = card_outline(face)
    shadow = Shape(transformed(outline, place.then(Transform.move(0.5, 0.9))), _SHADOW)
    cut_out = Group((Shape(outline, WHITE), face), place, outline)
    return Group((shadow, cut_out, Shape(transformed(outline, place), None, Stroke(WHITE, 0.5))))
