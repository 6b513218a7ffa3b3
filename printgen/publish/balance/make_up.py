"""What a component is made of: counts, means and spreads. Every figure is weighted by copies."""

import math
import re
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from printgen.spec import Component, Item
from printgen.spec.game import EMBLEM_COLUMN, is_own_column
from printgen.spec.values import as_number, flattened

# A column with more distinct values than this is prose or names, and has no tally.
MOST_VALUES = 24
_MOSTLY_DIFFERENT = 0.8
# In characters.
_PROSE = 30
_BLANKS = ("", "-", "–", "—")
_COLOR_CODE = re.compile(r"#[0-9a-f]{6}(?:[0-9a-f]{2})?", re.IGNORECASE)
_DECIMAL_COMMA = re.compile(r"(?![+-]?[1-9]\d{0,2},\d{3}$)[+-]?\d+,\d+")
# In standard deviations of the distances from the line.
_FAR = 2.0


class Spread(NamedTuple):
    """Of the pieces whose value is a number. `deviation` is the population's standard deviation."""

    pieces: int
    mean: float
    deviation: float
    least: float
    median: float
    most: float


class Column(NamedTuple):
    name: str
    # The number of pieces with each value, in order. None if there are too many values.
    tally: dict[str, int] | None
    # None unless most of its values are numbers.
    spread: Spread | None


class Group(NamedTuple):
    """The pieces that share a value in one column or two."""

    values: tuple[str, ...]
    pieces: int
    spreads: dict[str, Spread]


class Point(NamedTuple):
    item: Item
    x: float
    y: float
    # How far it lies above the line.
    excess: float
    is_far: bool


class Trend(NamedTuple):
    """The straight line that fits best, by least squares."""

    slope: float
    intercept: float
    points: list[Point]


def printed_items(component: Component) -> list[Item]:
    return [item for item in component.items if item.count]


def value_of(item: Item, column: str) -> str:
    return str(flattened(item.values.get(column, ""))).strip()


def columns_of(items: Sequence[Item]) -> list[Column]:
    """Those that have a tally or a spread. One of names, prose or colour codes has neither."""
    columns = []
    for name in _column_names(items):
        if all(is_color_code(value_of(item, name)) for item in items):
            continue
        spread = _spread(items, name) if _is_numeric(items, name) else None
        tally = _tally(items, name)
        is_naming = spread is None and (len(tally) > _MOSTLY_DIFFERENT * len(items) or max(map(len, tally)) > _PROSE)
        shown_tally = None if is_naming or len(tally) > MOST_VALUES else tally
        if spread or (shown_tally and any(tally)):
            columns.append(Column(name, shown_tally, spread))
    return columns


def groups_of(items: Sequence[Item], by: Sequence[str]) -> list[Group]:
    numeric = [name for name in _column_names(items) if name not in by and _is_numeric(items, name)]
    groups = []
    for values, some in members_by(items, by).items():
        spreads = {name: spread for name in numeric if (spread := _spread(some, name))}
        groups.append(Group(values, sum(item.count for item in some), spreads))
    return groups


def members_by(items: Sequence[Item], by: Sequence[str]) -> dict[tuple[str, ...], list[Item]]:
    """The items that share each set of values in those columns, in order."""
    members: dict[tuple[str, ...], list[Item]] = {}
    spellings = [_spellings(items, column) for column in by]
    for item in items:
        values = tuple(spelt[value_of(item, column)] for column, spelt in zip(by, spellings, strict=True))
        members.setdefault(values, []).append(item)
    return {values: members[values] for values in sorted(members, key=lambda each: list(map(in_order, each)))}


def trend_of(items: Sequence[Item], x_column: str, y_column: str) -> Trend | None:
    """None unless some item has a number in both columns."""
    pairs = [(item, number_of(item, x_column), number_of(item, y_column)) for item in items]
    known = [(item, x, y) for item, x, y in pairs if x is not None and y is not None]
    if not known:
        return None
    mean_x = _mean((x, item.count) for item, x, _ in known)
    mean_y = _mean((y, item.count) for item, _, y in known)
    variance = _mean(((x - mean_x) ** 2, item.count) for item, x, _ in known)
    covariance = _mean(((x - mean_x) * (y - mean_y), item.count) for item, x, y in known)
    slope = covariance / variance if variance else 0.0
    intercept = mean_y - slope * mean_x
    excesses = {item: round(y - intercept - slope * x, 9) for item, x, y in known}
    usual = math.sqrt(_mean((excess**2, item.count) for item, excess in excesses.items()))
    points = [Point(item, x, y, excesses[item], abs(excesses[item]) > _FAR * usual) for item, x, y in known]
    return Trend(slope, intercept, points)


def is_color_code(value: str) -> bool:
    return bool(_COLOR_CODE.fullmatch(value))


def in_order(value: str) -> tuple[int, float, str]:
    """Numbers by size, then words, then the blank."""
    if (number := _amount(value)) is not None:
        return 0, number, ""
    return (1 if value else 2), 0, value.casefold()


def _amount(value: object) -> float | None:
    """Also one with a decimal comma, unless that could be a mark of thousands."""
    number = as_number(value)
    if number is None and isinstance(value, str) and _DECIMAL_COMMA.fullmatch(value.strip()):
        return as_number(value.replace(",", "."))
    return number


def _column_names(items: Sequence[Item]) -> list[str]:
    """Apart from the one that gives the copies, by which the others are weighted, and the art that a design adds."""
    if not items:
        return []
    headings = items[0].values.headings
    copies = ("count", headings.count_column if headings else None)
    stand_ins = [EMBLEM_COLUMN] if headings and EMBLEM_COLUMN not in headings.columns else []
    return [name for name in items[0].values if name not in (*copies, *stand_ins) and not is_own_column(name)]


def _spellings(items: Iterable[Item], column: str) -> dict[str, str]:
    """For each value, the first spelling of it: `where` too takes Spell and spell for one."""
    first: dict[tuple[int, float, str], str] = {}
    values = (value_of(item, column) for item in items)
    return {value: first.setdefault(in_order(value), value) for value in values}


def _tally(items: Sequence[Item], column: str) -> dict[str, int]:
    return {value: sum(item.count for item in some) for (value,), some in members_by(items, [column]).items()}


def number_of(item: Item, column: str) -> float | None:
    number = _amount(item.values.get(column))
    # Past this, a square would overflow, and no game means it as an amount.
    return float(number) if number is not None and abs(number) < 1e100 else None


def _is_numeric(items: Sequence[Item], column: str) -> bool:
    filled = [item for item in items if value_of(item, column) not in _BLANKS]
    return 2 * sum(number_of(item, column) is not None for item in filled) > len(filled)


def _mean(weighted: Iterable[tuple[float, int]]) -> float:
    pairs = list(weighted)
    return math.fsum(value * weight for value, weight in pairs) / sum(weight for _, weight in pairs)


def _spread(items: Sequence[Item], column: str) -> Spread | None:
    weighted = sorted((number, item.count) for item in items if (number := number_of(item, column)) is not None)
    if not weighted:
        return None
    mean = _mean(weighted)
    deviation = math.sqrt(_mean(((number - mean) ** 2, weight) for number, weight in weighted))
    running = list(accumulate(weight for _, weight in weighted))
    count = running[-1]

    def nth(place: int) -> float:
        return next(number for (number, _), so_far in zip(weighted, running, strict=True) if so_far > place)

    median = (nth((count - 1) // 2) + nth(count // 2)) / 2
    return Spread(count, mean, deviation, weighted[0][0], median, weighted[-1][0])
