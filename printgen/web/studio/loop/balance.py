"""What the Balance tab charts. Every bar names its items, so that the page can ask about those that are pointed at."""

import math
from collections.abc import Iterator, Sequence

from pydantic import BaseModel, Field

from printgen.base.problems import Fault
from printgen.publish.balance.conditions import matching_items
from printgen.publish.balance.make_up import (
    MOST_VALUES,
    Column,
    columns_of,
    in_order,
    members_by,
    number_of,
    trend_of,
    value_of,
)
from printgen.publish.balance.odds import Pool, odds_of_items, pools_of
from printgen.spec import Game, Item
from printgen.spec.game import readable
from printgen.spec.keys import Json
from printgen.spec.tables.header import COUNT_COLUMNS
from printgen.web.studio.grids import heading_for

_MOST_BINS = 12
Bars = dict[str, list[Item]]


class OfPool(BaseModel):
    game: str = ""
    pool: str


class OfDraw(OfPool):
    draw: int = Field(ge=1)
    # An item matches if it is among these, unless they are None, and meets any condition.
    items: list[int] | None = None
    condition: str = ""


class OfTrend(OfPool):
    x: str
    y: str


def describe_make_up(game: Game, asked: OfPool) -> Json:
    pool = _pool(game, asked)
    return {
        "isDie": pool.is_die,
        "dice": pool.dice,
        "supplies": [supply.name for supply in game.supplies if supply.die],
        "items": [{"number": item.number, "name": item.full_name, "count": item.count} for item in pool.items],
        "charts": [_chart(pool.items, column) for column in _charted(pool.items)],
    }


def describe_odds(game: Game, asked: OfDraw) -> Json:
    pool = _pool(game, asked)
    wanted = matching_items(game, pool.items, asked.condition) if asked.condition.strip() else pool.items
    if asked.items is not None:
        pointed_at = set(asked.items)
        wanted = [item for item in wanted if item.number in pointed_at]
    odds = odds_of_items(pool, asked.draw, wanted)
    return {
        "items": [item.number for item in wanted],
        "matching": odds.matching,
        "total": odds.total,
        "mean": odds.mean,
        "exactly": odds.exactly,
        "atLeast": odds.at_least,
    }


def describe_trend(game: Game, asked: OfTrend) -> Json:
    trend = trend_of(_pool(game, asked).items, asked.x, asked.y)
    if trend is None:
        raise Fault("no item has a number in both of those columns", "choose others")
    points = [point._asdict() | {"item": point.item.number} for point in trend.points]
    return {"slope": trend.slope, "intercept": trend.intercept, "points": points}


def _pool(game: Game, asked: OfPool) -> Pool:
    pool = pools_of(game).get(asked.pool)
    items = [item for item in pool.items if item.count] if pool else []
    if not (pool and items):
        raise Fault("there are no pieces to count", "add some, or mend the component's errors")
    return pool._replace(items=items)


def _charted(items: Sequence[Item]) -> list[Column]:
    """A few items, such as a die's faces, are worth a chart even if they all differ."""
    columns = columns_of(items)
    if not columns and len(items) <= MOST_VALUES:
        return [Column(name, None, None) for name in list(items[0].values)[:1]]
    return sorted(columns, key=lambda column: not _is_telling(items, column))


def _is_telling(items: Sequence[Item], column: Column) -> bool:
    """Not if it is worked out, holds copies, is the same for all, or counts up as an ID does."""
    headings = items[0].values.headings
    if column.name in COUNT_COLUMNS or (headings and column.name not in headings.columns):
        return False
    values = [value_of(item, column.name) for item in items]
    is_numbering = all(map(str.isdigit, values)) and values == sorted(set(values), key=in_order)
    return len(set(values)) > 1 and not is_numbering


def _chart(items: Sequence[Item], column: Column) -> Json:
    bars = _scale(items, column) if column.spread else _by_value(items, column.name)
    return {
        "column": column.name,
        "heading": _heading(items[0], column.name),
        "isTelling": _is_telling(items, column),
        "spread": column.spread and column.spread._asdict(),
        "bars": [{"label": label, "items": [item.number for item in some]} for label, some in bars.items()],
    }


def _heading(item: Item, column: str) -> str:
    """One that was typed as layouts read it, such as max_hp, is put into words."""
    heading = heading_for(item, column)
    return readable(heading) if heading == column else heading


def _by_value(items: Sequence[Item], column: str) -> Bars:
    return {value: some for (value,), some in members_by(items, [column]).items()}


def _scale(items: Sequence[Item], column: Column) -> Bars:
    """Numbers in even steps, so that a gap in a cost curve shows. Other values follow."""
    numbers = {item: number for item in items if (number := number_of(item, column.name)) is not None}
    least, most = min(numbers.values()), max(numbers.values())
    are_whole = all(number.is_integer() for number in numbers.values())
    if column.tally and not (are_whole and most - least < MOST_VALUES):
        return _by_value(items, column.name)
    step = 1 if are_whole and most - least < MOST_VALUES else _round_step((most - least) / _MOST_BINS)
    step = max(step, 1) if are_whole else step

    def bin_of(number: float) -> int:
        return math.floor(round(number / step, 9))

    bins: dict[int, list[Item]] = {index: [] for index in range(bin_of(least), bin_of(most) + 1)}
    for item, number in numbers.items():
        bins[bin_of(number)].append(item)
    labels = _labels(list(bins), step, are_whole)
    others = _by_value([item for item in items if item not in numbers], column.name)
    if len(others) > _MOST_BINS:
        others = {"other": [item for some in others.values() for item in some]}
    return dict(zip(labels, bins.values(), strict=True)) | others


def _round_step(least: float) -> float:
    """One, two or five times a power of ten."""
    power = 10.0 ** math.floor(math.log10(least or 1))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)


def _labels(bins: Sequence[int], step: float, are_whole: bool) -> Iterator[str]:
    for index in bins:
        first = index * step
        last = first + step - 1 if are_whole else first + step
        yield f"{first:.12g}" if first == last else f"{first:.12g}–{last:.12g}"
