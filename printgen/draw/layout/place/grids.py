"""The cells of a repeat."""

import math

from printgen.base.geometry import Box, Size
from printgen.base.problems import Fault
from printgen.draw.layout.frame import Cells, shared_cells
from printgen.draw.layout.place.tracks import track
from printgen.draw.layout.resolve import grid_shape, repeat_scopes
from printgen.draw.layout.scope import Reads, Scope
from printgen.spec import elements as e
from printgen.spec.layouts import Node

# A regular hexagon's width across its flats, over that across its points.
_FLATS = math.sqrt(3) / 2
_ANGLE: Reads = (("angle", frozenset()),)


def repeat_passes(source: Node, repeat: e.Repeat, scope: Scope, box: Box) -> tuple[list[Scope], Cells]:
    """The names that each pass sees, and the box that it gets."""
    scopes = repeat_scopes(source, repeat, scope)
    if not repeat.along:
        columns = grid_shape(repeat, len(scopes))[0] if repeat.columns or repeat.rows else 0
        return scopes, shared_cells(tuple(repeat_cells(repeat, len(scopes), box)), columns)
    stops = track(repeat, len(scopes), box)
    if repeat.name != "angle":
        scopes = [inner.adding({"angle": stop.angle}, _ANGLE) for inner, stop in zip(scopes, stops, strict=True)]
    return scopes, shared_cells(tuple(stop.box for stop in stops), 0)


def repeat_cells(repeat: e.Repeat, total: int, box: Box) -> list[Box]:
    if repeat.along:
        return [stop.box for stop in track(repeat, total, box)]
    gap = repeat.gap[0].of(box.width), repeat.gap[1].of(box.height)
    step = repeat.step[0].of(box.width), repeat.step[1].of(box.height)
    is_grid = bool(repeat.columns or repeat.rows)
    columns, rows = grid_shape(repeat, total) if is_grid else (1, 1)
    places = [divmod(index, columns) if is_grid else (0, 0) for index in range(total)]
    if repeat.grid == "hex":
        cells = _hex_cells(places, columns, rows, box.size, gap[0])
    elif repeat.grid == "hex-flat":
        turned = [(column, row) for row, column in places]
        cells = [cell.transposed() for cell in _hex_cells(turned, rows, columns, box.size[::-1], gap[1])]
    else:
        cells = _square_cells(places, columns, rows, box.size, gap)
    return [
        Box(box.x + (cell.x + index * step[0]), box.y + (cell.y + index * step[1]), *cell.size)
        for index, cell in enumerate(cells)
    ]


def _square_cells(places: list[tuple[int, int]], columns: int, rows: int, room: Size, gap: Size) -> list[Box]:
    width = (room[0] + gap[0]) / columns - gap[0]
    height = (room[1] + gap[1]) / rows - gap[1]
    _require_room(min(width, height))
    return [Box(column * (width + gap[0]), row * (height + gap[1]), width, height) for row, column in places]


def _hex_cells(places: list[tuple[int, int]], columns: int, rows: int, room: Size, gap: float) -> list[Box]:
    """The largest regular hexagons that fit, point up, with odd rows moved right.

    A cell is the square around a hexagon's circle, so that a polygon of six sides fills it exactly.
    """
    # In distances between neighbours' centres.
    across = columns - 1 + (0.5 if rows > 1 else 0)
    down = (rows - 1) * _FLATS
    flats = min((room[0] - across * gap) / (across + 1), (room[1] - down * gap) / (down + 1 / _FLATS))
    _require_room(flats)
    pitch, side = flats + gap, flats / _FLATS
    left = (room[0] - across * pitch - side) / 2
    top = (room[1] - down * pitch - side) / 2
    return [
        Box(left + (column + row % 2 / 2) * pitch, top + row * _FLATS * pitch, side, side) for row, column in places
    ]


def _require_room(length: float) -> None:
    if length < 0:
        raise Fault("`gap` leaves no room for the cells", "make it smaller, or the box larger")
