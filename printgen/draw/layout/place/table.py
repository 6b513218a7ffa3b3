"""A table, placed as the rectangles, lines and texts that it is made of, which are then like any others."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import Any

from printgen.base import paths
from printgen.base.colors import BLACK, WHITE, Color
from printgen.base.geometry import Box, Segment
from printgen.base.problems import Fault
from printgen.draw.faces.linework import segments_path
from printgen.draw.layout.assets import Assets
from printgen.draw.layout.place.measured import Shrinking, Wording
from printgen.draw.layout.place.stack import SLACK, further_shrink, too_full
from printgen.draw.layout.place.text import place_text, shape_text
from printgen.draw.layout.tree import AnyPlaced, Placed, cost_of
from printgen.draw.text.columns import column_widths
from printgen.spec import elements as e
from printgen.spec.elements.text import TextKeys
from printgen.spec.quantities import Length

_TEXT_KEYS = TextKeys.model_fields.keys() - e.Boxed.model_fields.keys()
# What a blank cell keeps for writing in: millimetres across, and the height of this text.
_BLANK_WIDTH, _BLANK_TEXT = 6.0, "0"
_DARK = 0.55


class MeasuredTable(Shrinking):
    element: e.Table

    def __init__(self, table: e.Table, assets: Assets, least_shrink: float = 0.0) -> None:
        super().__init__(table, least_shrink)
        _require_plain_texts(table)
        top, right, bottom, left = table.padding
        self._cell_padding = left + right, top + bottom
        aligns = _alignments(table)
        # None where a cell is blank.
        self.cells = [
            [
                _measured(_cell(table, text, align, is_heading=table.header and index == 0), assets)
                for text, align in zip(row, aligns, strict=True)
            ]
            for index, row in enumerate(table.rows)
        ]
        self._blank = _measured(_cell(table, _BLANK_TEXT, "left", is_heading=False), assets)

    def _measure_widths(self, shrink: float) -> tuple[float, float]:
        least, most = self._column_needs(shrink)
        return sum(least), sum(most)

    def _measure_height(self, width: float, shrink: float) -> float:
        return sum(self.row_heights(self.column_widths(width, shrink), shrink))

    def column_widths(self, width: float, shrink: float) -> list[float]:
        return column_widths(*self._column_needs(shrink), width)

    def row_heights(self, widths: Sequence[float], shrink: float) -> list[float]:
        across, down = self._cell_padding
        least = self._blank.content_height(_BLANK_WIDTH, shrink) if self._blank else 0.0
        heights = []
        for row in self.cells:
            filled = [
                cell.content_height(width - across, shrink) for cell, width in zip(row, widths, strict=True) if cell
            ]
            heights.append(max(filled, default=least) + down)
        return heights

    def missing(self, box: Box, shrink: float) -> tuple[float, float]:
        """The width and the height that the box lacks."""
        return self.content_widths(shrink)[0] - box.width, self.content_height(box.width, shrink) - box.height

    def _column_needs(self, shrink: float) -> tuple[list[float], list[float]]:
        """The least width of each, and the width that it would like."""
        least, most = [], []
        for column in zip(*self.cells, strict=True):
            needs = [cell.content_widths(shrink) if cell else (0.0, _BLANK_WIDTH) for cell in column]
            least.append(max(narrow for narrow, _ in needs) + self._cell_padding[0])
            most.append(max(wide for _, wide in needs) + self._cell_padding[0])
        return least, most


def place_table(placed: Placed[e.Table, None], assets: Assets) -> None:
    """It fills its box. Where that is too small, all its texts shrink together."""
    table, box = placed.element, placed.frame.box
    if not table.rows:
        return
    placed.bulk = cell_count(table)
    measured = MeasuredTable(table, assets)

    def fits(shrink: float) -> bool:
        return max(measured.missing(box, shrink)) <= SLACK

    shrink = placed.frame.shrink
    if not fits(shrink):
        shrink = further_shrink(shrink, fits)
    if not fits(shrink):
        raise too_full("table", measured.missing(box, shrink), placed.frame.to_face.magnification)

    widths = measured.column_widths(box.width, shrink)
    heights = measured.row_heights(widths, shrink)
    spare = (box.height - sum(heights)) / len(heights)
    lefts = list(accumulate(widths, initial=box.x))
    tops = list(accumulate((height + spare for height in heights), initial=box.y))
    texts = _texts(placed, measured, lefts, tops, shrink, assets)
    placed.children = (*_grounds(placed, tops), *_lines(placed, lefts, tops), *texts)
    placed.cost = cost_of(placed.children)


def cell_count(table: e.Table) -> int:
    return sum(map(len, table.rows))


def _require_plain_texts(table: e.Table) -> None:
    if table.size.share or table.min_size.share:
        raise Fault("a table's `size` can't be in percent", "give it in points")
    if table.continue_on or table.arc != "none":
        raise Fault("a table can't take `continue_on` or `arc`", "remove it, also from the table's style")


def _alignments(table: e.Table) -> Sequence[str]:
    columns = list(zip(*table.rows, strict=True))
    if table.align_columns:
        if len(table.align_columns) != len(columns):
            raise Fault(
                f"`align_columns` has {len(table.align_columns)} values for {len(columns)} columns", "give one for each"
            )
        return table.align_columns
    if table.align != "start":
        return [table.align] * len(columns)
    return ["center" if all(map(_is_figure, column[table.header :])) else "start" for column in columns]


def _is_figure(text: str) -> bool:
    """A number, or something as short that stands for one: 3+, 2–4, ×2, X."""
    return len(text) < 3 or (len(text) < 9 and sum(map(str.isalpha, text)) < 2)


def _cell(table: e.Table, text: str, align: str, is_heading: bool) -> e.Text:
    keys: dict[str, Any] = {"valign": "middle"}
    keys |= {key: getattr(table, key) for key in _TEXT_KEYS & table.model_fields_set}
    keys |= {"type": "text", "text": text, "align": align}
    if is_heading:
        keys |= {"bold": True, "color": heading_color(table)}
    return e.Text(**keys)


def heading_color(table: e.Table) -> Color | None:
    if table.header_color or not table.header_fill:
        return table.header_color or table.color
    if table.header_fill.luminance < _DARK:
        return WHITE
    return table.color if table.color and table.color.luminance < _DARK else BLACK


def _measured(cell: e.Text, assets: Assets) -> Wording | None:
    shaped = shape_text(cell, assets, 0.0)
    return Wording(cell, shaped, 0.0) if shaped else None


def _part(table: AnyPlaced, element: e.Element, box: Box, content: Any = None) -> AnyPlaced:
    return Placed(table.source, table.columns, element, table.frame.with_box(box), content)


def _grounds(placed: Placed[e.Table, None], tops: Sequence[float]) -> Iterator[AnyPlaced]:
    table, box = placed.element, placed.frame.box
    rows = [Box(box.x, top, box.width, bottom - top) for top, bottom in pairwise(tops)]
    grounds = [(box, table.fill)]
    grounds += [(row, table.header_fill) for row in rows[: table.header]]
    grounds += [(row, table.stripe) for row in rows[table.header + 1 :: 2]]
    for area, color in grounds:
        if color:
            yield _part(placed, e.Rect(type="rect", fill=color), area, paths.rect_path(area))


def _lines(placed: Placed[e.Table, None], lefts: Sequence[float], tops: Sequence[float]) -> Iterator[AnyPlaced]:
    table, box = placed.element, placed.frame.box
    if table.lines == "none":
        return
    segments: list[Segment] = [((box.x, y), (box.right, y)) for y in tops[1:-1]]
    frame: paths.Path = ()
    if table.lines == "all":
        segments += [((x, box.y), (x, box.bottom)) for x in lefts[1:-1]]
        frame = paths.rect_path(box)
    if path := frame + segments_path(segments):
        line = e.Path(type="path", d="", stroke=table.stroke, stroke_width=Length(table.stroke_width))
        yield _part(placed, line, box, path)


def _texts(
    placed: AnyPlaced,
    table: MeasuredTable,
    lefts: Sequence[float],
    tops: Sequence[float],
    shrink: float,
    assets: Assets,
) -> Iterator[AnyPlaced]:
    top, right, bottom, left = table.element.padding
    for row, cells in enumerate(table.cells):
        for column, cell in enumerate(cells):
            if cell:
                corners = (lefts[column] + left, tops[row] + top), (lefts[column + 1] - right, tops[row + 1] - bottom)
                text = _part(placed, cell.element, Box.around(corners))
                text.frame = text.frame._replace(shrink=shrink)
                place_text(text, assets, cell.text)
                yield text
