"""The lines, shapes and words that a page draws, from PDFium. Lengths are millimetres from its top left."""

import ctypes
import math
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import Any, Literal, NamedTuple

import pypdfium2.raw as pdfium

from printgen.base import paths
from printgen.base.geometry import MM_PER_POINT, Box, Point, Size, Transform
from printgen.sources.pdf.outlines import traced_cut
from printgen.sources.pdf.reading import Cut

# Nothing smaller is taken for a piece.
SMALLEST_PIECE = 7.0
# A filled bar as thin as this is a line, and a line may stray this far from the axis.
_THICKEST_LINE, _STRAY = 1.1, 0.05
_SHORTEST_LINE = 0.7
# With its gap.
_LONGEST_DASH, _FEWEST_DASHES = 6.0, 6
# How far a drawn outline may stray from a true circle, hexagon or rounded corner.
_OUT_OF_TRUE = 0.35
_MOST_POINTS = 4_000
_MOST_POINTS_OF_A_PIECE = 400
_CHORDS = 4
_LONGEST_FONT_NAME = 128
_WORD = re.compile(r"[^\s\0-\x1f\ufffe]+")


class Line(NamedTuple):
    """Parallel to an axis: at `place` on the other one, from `start` to `end`."""

    place: float
    start: float
    end: float
    is_upright: bool
    # It is a side of a closed outline, and so no cut mark.
    is_edge: bool
    is_dashed: bool = False

    @property
    def box(self) -> Box:
        upright = Box(self.place, self.start, 0, self.end - self.start)
        return upright if self.is_upright else upright.transposed()


class Panel(NamedTuple):
    """A closed shape that might be a piece."""

    cut: Cut
    # A `frame` has an outline. A `blank` is white, with none.
    kind: Literal["frame", "fill", "blank", "picture"]
    is_filled: bool = True
    # The width of its outline, if that is too thick for a line.
    border: float = 0.0

    @property
    def box(self) -> Box:
        return self.cut.box


class Word(NamedTuple):
    text: str
    box: Box
    # The clockwise turn that stands it upright.
    turn: int
    # Its font and size, such as "Lato-Bold 7". Only for telling one kind of text from another.
    style: str


class Drawing(NamedTuple):
    lines: list[Line]
    panels: list[Panel]
    words: list[Word]


def drawing_of(page: Any, size: Size) -> Drawing:
    to_page = Transform(MM_PER_POINT, 0, 0, -MM_PER_POINT, 0, size[1])
    walk = _Walk()
    for index in range(pdfium.FPDFPage_CountObjects(page)):
        walk.visit(pdfium.FPDFPage_GetObject(page, index), to_page, Cut(Box(0, 0, *size)))
    text = page.get_textpage()
    words = list(walk.words(text.raw, to_page))
    return Drawing(list(_with_dashes_joined(set(walk.lines))), list(dict.fromkeys(walk.panels)), words)


class _Walk:
    def __init__(self) -> None:
        self.lines: list[Line] = []
        self.panels: list[Panel] = []
        # By the text object's address: a placed page can hold much text that is cropped away.
        self._text_windows: dict[bytes, Box] = {}
        self._text_styles: dict[bytes, str] = {}
        # By the address of a clip's first point, which all that it clips share.
        self._clips: dict[tuple[bytes, Transform], Cut | None] = {}

    def visit(self, drawn: Any, to_page: Transform, window: Cut) -> None:
        """`window` is what the clips around it leave of the page."""
        kind = pdfium.FPDFPageObj_GetType(drawn)
        if not (clipped := self._clipped(drawn, to_page, window)):
            return
        if kind == pdfium.FPDF_PAGEOBJ_TEXT:
            self._text_windows[bytes(drawn)] = clipped.box
            return
        bounds = to_page.box(_bounds(drawn))
        if not bounds.grown(_STRAY).overlaps(clipped.box):
            return
        if kind == pdfium.FPDF_PAGEOBJ_FORM:
            inside = _matrix(drawn).then(to_page)
            for index in range(pdfium.FPDFFormObj_CountObjects(drawn)):
                self.visit(pdfium.FPDFFormObj_GetObject(drawn, index), inside, clipped)
        elif kind == pdfium.FPDF_PAGEOBJ_PATH:
            self._visit_path(drawn, bounds, to_page, clipped)
        else:
            self._add_panel(Panel(Cut(bounds), "picture"), clipped)

    def words(self, text: Any, to_page: Transform) -> Iterator[Word]:
        """Only the first and last letter of each are measured, which is most of the speed of a survey."""
        codes = (pdfium.FPDFText_GetUnicode(text, index) for index in range(pdfium.FPDFText_CountChars(text)))
        characters = "".join([chr(code) if code < 0xD800 or 0xE000 <= code < 0x110000 else "?" for code in codes])
        for match in _WORD.finditer(characters):
            first, last = match.start(), match.end() - 1
            address = bytes(pdfium.FPDFText_GetTextObject(text, first))
            if not (window := self._text_windows.get(address)):
                continue
            if address not in self._text_styles:
                self._text_styles[address] = _style(text, first)
            turn = -90 * round(pdfium.FPDFText_GetCharAngle(text, first) / (math.pi / 2)) % 360
            box = _letters_box(text, first, last, to_page)
            parts = [(match[0], box)]
            if max(box.size) > 2.5 * len(match[0]) * min(box.size) or min(box.size) > 12:
                # Letters far apart may have no space between them.
                parts = [(characters[at], _letters_box(text, at, at, to_page)) for at in range(first, last + 1)]
            for letters, box in parts:
                if shown := box.shared_with(window):
                    yield Word(letters, shown, turn, self._text_styles[address])

    def _clipped(self, drawn: Any, to_page: Transform, window: Cut) -> Cut | None:
        clip = pdfium.FPDFPageObj_GetClipPath(drawn)
        for path in range(pdfium.FPDFClipPath_CountPaths(clip) if clip else 0):
            key = bytes(pdfium.FPDFClipPath_GetPathSegment(clip, path, 0)), to_page
            if key not in self._clips:
                self._clips[key] = _clip_outline(clip, path, to_page)
            if outline := self._clips[key]:
                if not (shared := _shared(outline, window)):
                    return None
                window = shared
        return window

    def _visit_path(self, path: Any, bounds: Box, to_page: Transform, window: Cut) -> None:
        count = pdfium.FPDFPath_CountSegments(path)
        is_small_figure = max(bounds.size) < SMALLEST_PIECE and count > 10
        if count > _MOST_POINTS or is_small_figure:
            return
        fill_mode, stroke_mode = ctypes.c_int(), ctypes.c_int()
        pdfium.FPDFPath_GetDrawMode(path, fill_mode, stroke_mode)
        is_filled, is_stroked = bool(fill_mode.value), bool(stroke_mode.value)
        is_dashed = is_stroked and pdfium.FPDFPageObj_GetDashCount(path) > 0
        to_page = _matrix(path).then(to_page)
        segments = [pdfium.FPDFPath_GetPathSegment(path, index) for index in range(count)]
        for steps in _subpaths(segments, to_page):
            box = paths.bounds(steps)
            if min(box.size) <= _THICKEST_LINE and max(box.size) > 3 * min(box.size):
                self._add_line(_middle_line(box), window.box, False, is_dashed)
                continue
            is_closed = is_filled or math.dist(steps[0][1][0], steps[-1][1][-1]) < _OUT_OF_TRUE
            if is_closed and min(box.size) >= SMALLEST_PIECE and (cut := _traced(steps)):
                if is_stroked:
                    self._add_panel(Panel(cut, "frame", is_filled, _border(path, to_page)), window)
                else:
                    self._add_panel(Panel(cut, "blank" if _is_white(path) else "fill"), window)
            for (_, before), (operator, points) in pairwise(steps) if is_stroked else ():
                if operator == "l":
                    self._add_line((before[-1], points[0]), window.box, is_closed, is_dashed)

    def _add_panel(self, panel: Panel, window: Cut) -> None:
        cut = _shared(panel.cut, window)
        if cut and min(cut.box.size) >= SMALLEST_PIECE:
            box = Box(*(round(length, 3) for length in cut.box))
            self.panels.append(panel._replace(cut=replace(cut, box=box)))

    def _add_line(self, ends: tuple[Point, Point], window: Box, is_edge: bool, is_dashed: bool) -> None:
        box = Box.around(ends)
        if min(box.size) > _STRAY:
            return
        is_upright = box.height > box.width
        if not is_upright:
            box, window = box.transposed(), window.transposed()
        start, end = max(box.y, window.y), min(box.bottom, window.bottom)
        shows = window.x - _THICKEST_LINE / 2 <= box.x <= window.right + _THICKEST_LINE / 2
        if shows and end - start >= _SHORTEST_LINE:
            place = round(box.center[0], 3)
            self.lines.append(Line(place, round(start, 3), round(end, 3), is_upright, is_edge, is_dashed))


def _with_dashes_joined(lines: set[Line]) -> Iterator[Line]:
    """Browsers draw each dash by itself, and a dash looks like a cut mark."""
    runs: list[list[Line]] = []
    for line in sorted(lines, key=lambda line: (line.is_upright, line.place, line)):
        last = runs[-1][-1] if runs else None
        is_in_line = last and (last.is_upright, last.place) == (line.is_upright, line.place)
        if last and is_in_line and max(line.end - last.end, line.end - line.start) <= _LONGEST_DASH:
            runs[-1].append(line)
        else:
            runs.append([line])
    for run in runs:
        if len(run) >= _FEWEST_DASHES:
            yield run[0]._replace(end=max(line.end for line in run), is_dashed=True)
        else:
            yield from run


def _shared(cut: Cut, window: Cut) -> Cut | None:
    """What shows of a shape through a clip, as near as one shape can say."""
    fills_window = cut.box.grown(_OUT_OF_TRUE).contains(window.box)
    if fills_window and cut.shape == "rect" and not cut.radius and (window.radius or window.shape != "rect"):
        return window
    if window.box.grown(_STRAY).contains(cut.box):
        return cut
    if fills_window:
        return window
    box = cut.box.shared_with(window.box)
    return box and Cut(box)


def _subpaths(segments: list[Any], to_page: Transform) -> list[paths.Path]:
    """A closed one ends with a line to its start."""
    parts: list[list[paths.Step]] = []
    handles: list[Point] = []
    x, y = ctypes.c_float(), ctypes.c_float()
    for segment in segments:
        pdfium.FPDFPathSegment_GetPoint(segment, x, y)
        point = to_page.point((x.value, y.value))
        kind = pdfium.FPDFPathSegment_GetType(segment)
        if kind == pdfium.FPDF_SEGMENT_MOVETO or not parts:
            parts.append([("m", (point,))])
        elif kind == pdfium.FPDF_SEGMENT_LINETO:
            parts[-1].append(("l", (point,)))
        elif len(handles) < 2:
            handles.append(point)
        else:
            parts[-1].append(("c", (*handles, point)))
            handles = []
        if pdfium.FPDFPathSegment_GetClose(segment):
            parts[-1].append(("l", parts[-1][0][1]))
    return [tuple(steps) for steps in parts if len(steps) > 1]


def _traced(steps: paths.Path) -> Cut | None:
    if len(steps) > _MOST_POINTS_OF_A_PIECE:
        return None
    (points,) = paths.flattened(steps, _CHORDS)
    box = Box.around(points)
    if set(points) == set(box.corners):
        return Cut(box)
    if min(box.size) < SMALLEST_PIECE:
        return None
    return traced_cut(points, max(_OUT_OF_TRUE, min(box.size) / 60))


def _clip_outline(clip: Any, path: int, to_page: Transform) -> Cut | None:
    count = pdfium.FPDFClipPath_CountPathSegments(clip, path)
    if not 0 < count <= _MOST_POINTS:
        return None
    segments = [pdfium.FPDFClipPath_GetPathSegment(clip, path, index) for index in range(count)]
    parts = _subpaths(segments, to_page)
    if len(parts) == 1 and (cut := _traced(parts[0])):
        return cut
    return Cut(paths.bounds(sum(parts, ()))) if parts else None


def _letters_box(text: Any, first: int, last: int, to_page: Transform) -> Box:
    left, right, bottom, top = ctypes.c_double(), ctypes.c_double(), ctypes.c_double(), ctypes.c_double()
    pdfium.FPDFText_GetCharBox(text, first, left, right, bottom, top)
    xs, ys = [left.value, right.value], [bottom.value, top.value]
    pdfium.FPDFText_GetCharBox(text, last, left, right, bottom, top)
    xs += left.value, right.value
    ys += bottom.value, top.value
    x, y = to_page.point((min(xs), max(ys)))
    return Box(x, y, (max(xs) - min(xs)) * MM_PER_POINT, (max(ys) - min(ys)) * MM_PER_POINT)


def _style(text: Any, index: int) -> str:
    name, matrix = ctypes.create_string_buffer(_LONGEST_FONT_NAME), pdfium.FS_MATRIX()
    pdfium.FPDFText_GetFontInfo(text, index, name, len(name), None)
    pdfium.FPDFText_GetMatrix(text, index, matrix)
    points = pdfium.FPDFText_GetFontSize(text, index) * math.hypot(matrix.c, matrix.d)
    # A subset's name starts with letters of its own, and a plus.
    return f"{name.value.decode('latin-1').rpartition('+')[2]} {points:.0f}"


def _middle_line(bar: Box) -> tuple[Point, Point]:
    x, y = bar.center
    if bar.height > bar.width:
        return (x, bar.y), (x, bar.bottom)
    return (bar.x, y), (bar.right, y)


def _is_white(path: Any) -> bool:
    red, green, blue, alpha = (ctypes.c_uint() for _ in range(4))
    pdfium.FPDFPageObj_GetFillColor(path, red, green, blue, alpha)
    return min(red.value, green.value, blue.value) >= 252 or alpha.value == 0


def _border(path: Any, to_page: Transform) -> float:
    width = ctypes.c_float()
    pdfium.FPDFPageObj_GetStrokeWidth(path, width)
    millimetres = width.value * to_page.magnification
    return round(millimetres, 3) if millimetres > _THICKEST_LINE else 0


def _bounds(drawn: Any) -> Box:
    left, bottom, right, top = ctypes.c_float(), ctypes.c_float(), ctypes.c_float(), ctypes.c_float()
    pdfium.FPDFPageObj_GetBounds(drawn, left, bottom, right, top)
    return Box(left.value, bottom.value, right.value - left.value, top.value - bottom.value)


def _matrix(drawn: Any) -> Transform:
    matrix = pdfium.FS_MATRIX()
    pdfium.FPDFPageObj_GetMatrix(drawn, matrix)
    return Transform(matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f)
