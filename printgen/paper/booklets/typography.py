"""Headings, paragraphs, lists and call-outs, as strips."""

from collections.abc import Sequence
from dataclasses import replace

from printgen.base.colors import BLACK, WHITE, Color
from printgen.base.frozen import frozen
from printgen.base.geometry import MM_PER_POINT, Box, Transform
from printgen.base.paths import Path, ellipse_path, rect_path
from printgen.base.problems import Fault, quoted
from printgen.base.wording import Field, Wording
from printgen.draw.faces import linework
from printgen.draw.faces.ink import shape_colors, washed
from printgen.draw.faces.lettering import TextPaint, lettering
from printgen.draw.faces.marks import Face, Group, Mark, Shape
from printgen.draw.text.blocks import place_rows
from printgen.draw.text.lines import Row, TextStyle, block_height, break_lines, spaced_baselines
from printgen.draw.text.markup import Span, parse_markup
from printgen.draw.text.pens import FontChoice, Pen
from printgen.draw.text.runs import Word
from printgen.draw.text.typesetter import Typesetter
from printgen.paper.booklets.book import Book, PageGrid, Strip, feed_for
from printgen.paper.booklets.flow import Spot, bookmarks, paginate
from printgen.spec import Game
from printgen.spec.books import RulesSpec
from printgen.spec.budget import CHARACTERS_PER_ELEMENT, spend

Spans = Sequence[Span]
LIST_INDENT, CALL_OUT_PADDING = 5.5, 2.5
PARAGRAPH_SPACE, BLOCK_SPACE = 1.7, 3.0
POINTS = 9.5
_LINE_HEIGHT = 1.25
_LINES_KEPT_WHOLE = 4
_TALLEST_CALL_OUT = 100.0
_PAGE_NUMBER_WIDTH = 25.0
_NARROWEST_FOR_LARGE_TITLE = 110.0
# How far a line may shrink for a word that is wider than its column.
_SMALLEST_LINE = 5.5 * MM_PER_POINT


@frozen
class Typographer:
    setter: Typesetter
    ink: str
    accent: Color
    font: str = "body"
    heading_font: str = "display"
    points: float = POINTS
    # Prints ? for what no font has, in place of raising.
    lenient: bool = False

    @classmethod
    def for_notes(cls, game: Game, setter: Typesetter, ink: str, points: float) -> "Typographer":
        """For printgen's own pages about a game, in the fonts and colour of its rulebook."""
        theme = game.rules or RulesSpec(file="")
        return cls(setter, ink, theme.accent or BLACK, theme.font, theme.heading_font, points, lenient=True)

    def style(self, scale: float = 1, align: str = "start", font: str = "", bold: bool = False) -> TextStyle:
        choice = FontChoice(font or self.font, bold, lenient=self.lenient)
        return TextStyle(choice, self.points * scale * MM_PER_POINT, align=align, line_height=_LINE_HEIGHT)

    def patch(self, path: Path, color: Color, outlined: bool = False) -> Shape:
        return Shape(path, *shape_colors(color, None, self.ink, outlined))

    def lines(self, spans: Spans, width: float, style: TextStyle, color: Color = BLACK) -> list[Strip]:
        """A strip for each line. No first or last line is left alone in a column."""
        spend(1 + sum(len(span.text) for span in spans) // CHARACTERS_PER_ELEMENT)
        rows = break_lines(self.words(spans, style), width / style.size)
        strips = []
        for index, row in enumerate(rows):
            keep = index < len(rows) - 1 and (len(rows) <= _LINES_KEPT_WHOLE or index in (0, len(rows) - 2))
            strips.append(replace(self._line(row, width, style, color), keep_with_next=keep))
        if strips:
            strips[0] = replace(strips[0], texts=(plain(spans),))
        return strips

    def words(self, spans: Spans, style: TextStyle) -> list[Word]:
        return self.setter.styled_words(spans, Pen(style.choice), style.size)

    def _line(self, row: Row, width: float, style: TextStyle, color: Color) -> Strip:
        cap_height = self.setter.cap_height(style.choice)
        height = style.size * style.line_height
        if row.width * style.size > width:
            style = style._replace(size=width / row.width)
            if style.size < _SMALLEST_LINE and not self.lenient:
                word = "".join(word.text for word in row.words)
                raise Fault(f"{quoted(word)} is too long for its column", "break it with a space")
        ink_height = block_height(1, cap_height, 0)
        baselines: list[float] = []
        if any(word.changes_spacing for word in row.words):
            baselines, needed = spaced_baselines([row], style, cap_height)
            height += max(needed - ink_height, 0) * style.size
            ink_height = needed
        box = Box(0, 0, width, height).centered((width, style.size * ink_height))
        block = place_rows([row], style, cap_height, box, baselines)
        return Strip(height, tuple(lettering(block, TextPaint(color, ink=self.ink))))

    def paragraph(self, spans: Spans, width: float) -> list[Strip]:
        return spaced(self.lines(spans, width, self.style()), PARAGRAPH_SPACE)

    def caption(self, spans: Spans, width: float) -> Strip:
        return joined(self.lines(spans, width, self.style(0.9, "center"), linework.DARK_GRAY))

    def heading(self, level: int, spans: Spans, width: float) -> Strip:
        title = plain([span for span in spans if not span.is_icon])
        if level == 1:
            color = WHITE if self.accent.luminance < 0.6 else BLACK
            scale = 3 if width >= _NARROWEST_FOR_LARGE_TITLE else 2
            text = joined(self.lines(spans, width - 10, self.style(scale, font=self.heading_font), color))
            band = self.patch(rect_path(Box(0, 0, width, text.height + 5), 2), self.accent, outlined=True)
            marks: tuple[Mark, ...] = band, moved(text, 5, 2.5)
            return Strip(text.height + 5, marks, 5, keep_with_next=True, wide=True, bookmark=title, texts=text.texts)
        if level == 2:
            text = joined(self.lines(spans, width, self.style(1.55, font=self.heading_font)))
            rule = self.patch(rect_path(Box(0, text.height, width, 0.6)), self.accent)
            marks = (*text.marks, rule)
            return Strip(text.height + 0.6, marks, 4.5, keep_with_next=True, bookmark=title, texts=text.texts)
        text = joined(self.lines(spans, width, self.style(1.1, bold=True)))
        return replace(text, space_before=BLOCK_SPACE, keep_with_next=True)

    def list_item(self, marker: int | str, body: list[Strip], first: bool) -> list[Strip]:
        """`marker` is a number, "dot" or "box". The body is laid out LIST_INDENT narrower."""
        line = Box(0, 0, LIST_INDENT - 1.5, self.points * MM_PER_POINT * _LINE_HEIGHT)
        if marker == "dot":
            marks: tuple[Mark, ...] = (self.patch(ellipse_path(line.centered((1.5, 1.5))), self.accent, True),)
        elif marker == "box":
            marks = (linework.frame(line.centered((line.height * 0.7, line.height * 0.7))),)
        else:
            marks = joined(self.lines([Span(f"{marker}.")], line.width, self.style(align="right", bold=True))).marks
        strips = [
            replace(strip, marks=(moved(strip, LIST_INDENT, 0),), heading=None)
            for strip in body or [Strip(line.height)]
        ]
        space = PARAGRAPH_SPACE if first else PARAGRAPH_SPACE / 2
        return [replace(strips[0], marks=(*marks, *strips[0].marks), space_before=space), *strips[1:]]

    def listed(self, marker: str, entries: Sequence[Spans], width: float) -> list[Strip]:
        """`marker` is "number", "dot" or "box"."""
        strips = []
        for number, entry in enumerate(entries, 1):
            body = self.paragraph(entry, width - LIST_INDENT)
            strips += self.list_item(number if marker == "number" else marker, body, number == 1)
        return strips

    def call_out(self, body: list[Strip], width: float) -> list[Strip]:
        """The body is laid out two CALL_OUT_PADDINGs narrower."""
        whole = joined(body)
        strips = []
        for part in [whole] if whole.height < _TALLEST_CALL_OUT else body:
            above, below = (part.space_before, 0.0) if part is not whole else (CALL_OUT_PADDING - 0.5,) * 2
            box = Box(0, 0, width, part.height + above + below)
            ground = self.patch(rect_path(box), washed(self.accent, 0.12))
            bar = self.patch(rect_path(box._replace(width=0.9)), self.accent, outlined=True)
            marks = ground, bar, moved(part, CALL_OUT_PADDING + 0.5, above)
            strips.append(Strip(box.height, marks, texts=part.texts))
        return spaced(strips, BLOCK_SPACE)

    def bound(self, strips: Sequence[Strip], grid: PageGrid, title: str, wording: Wording) -> Book:
        """A book of plain pages."""
        flowed = paginate(strips, grid)
        pages = []
        for number, spots in enumerate(flowed, 1):
            foot = self.foot(grid, title, wording.say("page", number=number, pages=len(flowed)))
            pages.append(Face(grid.paper, (page_marks(spots, grid, foot),)))
        return Book(pages, bookmarks(flowed), feed_for(pages))

    def foot(self, grid: PageGrid, title: str, page: str) -> list[Mark]:
        box = grid.footer
        title_box = box._replace(width=box.width - _PAGE_NUMBER_WIDTH)
        marks = linework.label(self.setter, title, title_box, 8, "left", linework.DARK_GRAY)
        return marks + linework.label(self.setter, page, box, 8, "right", linework.DARK_GRAY)


def page_marks(spots: Sequence[Spot], grid: PageGrid, foot: Sequence[Mark] = ()) -> Group:
    return Group((*(spot.mark for spot in spots), *foot), Transform.scale(grid.scale, grid.scale))


def plain(spans: Spans) -> str:
    return "".join(f":{span.text}:" if span.is_icon else span.text for span in spans)


def said(wording: Wording, key: str, **fields: Field) -> list[Span]:
    """Fields go in after the markup is read, so that a star in a name stays a star."""
    spans = parse_markup(wording.sentence(key, fields), ())
    return [span._replace(text=wording.filled(span.text, fields)) for span in spans]


def moved(strip: Strip, dx: float, dy: float) -> Mark:
    return Group(strip.marks, Transform.move(dx, dy))


def joined(strips: Sequence[Strip]) -> Strip:
    marks, y = [], 0.0
    for index, strip in enumerate(strips):
        if index:
            y += strip.space_before
        marks.append(moved(strip, 0, y))
        y += strip.height
    return Strip(y, tuple(marks), texts=tuple(text for strip in strips for text in strip.texts))


def spaced(strips: list[Strip], space: float) -> list[Strip]:
    return [replace(strips[0], space_before=space), *strips[1:]] if strips else []
