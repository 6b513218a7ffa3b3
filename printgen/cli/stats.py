"""`printgen stats`"""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import click

from printgen.base.problems import CallError, Fault, counted, printable, quoted, suggest
from printgen.cli import common
from printgen.cli.columns import aligned
from printgen.cli.flags import flags
from printgen.pipeline.drawing import sound_games
from printgen.pipeline.request import READING_OPTIONS, read_request
from printgen.publish.balance.make_up import Column, Group, Spread, columns_of, groups_of, in_order, printed_items
from printgen.spec import Component, Game
from printgen.spec.items.formulas import find_key

_JSON_FORMAT = 1
_BLANK = "(blank)"
_LONGEST_VALUE = 30


@click.command("stats")
@common.files_argument
@click.option("--by", metavar="COLUMN", multiple=True, help="Split by this column. Give two for a table of both.")
@flags(READING_OPTIONS)
@common.json_option
def command(files: tuple[Path, ...], by: tuple[str, ...], as_json: bool, **values: Any) -> None:
    """Show what each component is made of: counts, means and spreads, weighted by copies."""
    headings = list(dict.fromkeys(name.strip() for entry in by for name in entry.split(",")))
    if len(headings) > 2:
        raise click.UsageError("--by takes one column or two")
    games = sound_games(read_request(common.find_game_files(files), values))
    chosen = _having(games, headings)
    if as_json:
        described = [_as_data(game, component, columns) for game, component, columns in chosen]
        click.echo(json.dumps({"format": _JSON_FORMAT, "components": described}, indent=2))
        return
    for game, component, columns in chosen:
        name = f"{game.id}: {component.name}" if len(games) > 1 else component.name
        items = counted(len(printed_items(component)), "item")
        click.secho(printable(f"{name}: {counted(component.count, 'piece')}, {items}"), bold=True)
        for line in _lines(component, columns):
            click.echo(printable(f"  {line}"))


def _having(games: Sequence[Game], headings: Sequence[str]) -> list[tuple[Game, Component, list[str]]]:
    """The components that have those columns, and their own names for them."""
    chosen = []
    known: dict[str, None] = {}
    for game in games:
        for component in game.components.values():
            values = component.items[0].values if component.items else {}
            known |= dict.fromkeys(values)
            try:
                chosen.append((game, component, [find_key(heading, values, "--by") for heading in headings]))
            except Fault:
                continue
    if headings and not chosen:
        message = f"--by: no component has {' and '.join(map(quoted, headings))}"
        unknown = next((heading for heading in headings if heading not in known), "")
        raise CallError.at(None, message, suggest(unknown, known) if unknown else "name one of them")
    return chosen


def _as_data(game: Game, component: Component, by: Sequence[str]) -> dict[str, Any]:
    items = printed_items(component)
    columns = {
        column.name: {"counts": column.tally, **(column.spread._asdict() if column.spread else {})}
        for column in columns_of(items)
    }
    data = {"game": game.id, "component": component.name, "pieces": component.count, "items": len(items)}
    groups = [_group_data(group, by) for group in groups_of(items, by)] if by else []
    return {**data, "columns": columns, "groups": groups}


def _group_data(group: Group, by: Sequence[str]) -> dict[str, Any]:
    spreads = {name: spread._asdict() for name, spread in group.spreads.items()}
    return {"values": dict(zip(by, group.values, strict=True)), "pieces": group.pieces, "columns": spreads}


def _lines(component: Component, by: Sequence[str]) -> Iterator[str]:
    items = printed_items(component)
    if not by:
        for column in columns_of(items):
            yield from _column_lines(column)
    elif len(by) == 1:
        yield from aligned(_by_one(groups_of(items, by), by[0]))
    else:
        yield from aligned(_by_two(groups_of(items, by), by))


def _column_lines(column: Column) -> Iterator[str]:
    if spread := column.spread:
        extent = f"from {_figure(spread.least)} to {_figure(spread.most)}"
        yield f"{column.name}: mean {_mean(spread)}, median {_figure(spread.median)}, {extent}"
    if column.tally:
        tally = ", ".join(f"{_short(value)} ({count:,})" for value, count in column.tally.items())
        yield f"  {tally}" if column.spread else f"{column.name}: {tally}"


def _by_one(groups: Sequence[Group], column: str) -> Iterator[list[str]]:
    numeric = list(dict.fromkeys(name for group in groups for name in group.spreads))
    total = sum(group.pieces for group in groups)
    yield [column, "pieces", "share", *numeric]
    for group in groups:
        means = [_mean(group.spreads[name]) if name in group.spreads else "-" for name in numeric]
        yield [_short(group.values[0]), f"{group.pieces:,}", f"{group.pieces / total:.0%}", *means]


def _by_two(groups: Sequence[Group], by: Sequence[str]) -> Iterator[list[str]]:
    counts = {group.values: group.pieces for group in groups}
    rows, columns = (sorted({values[side] for values in counts}, key=in_order) for side in (0, 1))
    yield [f"{by[0]} \\ {by[1]}", *map(_short, columns), "all"]
    for row in rows:
        cells = [counts.get((row, column), 0) for column in columns]
        yield [_short(row), *(f"{cell:,}" if cell else "-" for cell in cells), f"{sum(cells):,}"]
    totals = [sum(counts.get((row, column), 0) for row in rows) for column in columns]
    yield ["all", *(f"{total:,}" for total in totals), f"{sum(totals):,}"]


def _mean(spread: Spread) -> str:
    return f"{_figure(spread.mean)} ± {_figure(spread.deviation)}"


def _figure(number: float) -> str:
    return f"{round(number, 2) + 0.0:,.2f}".rstrip("0").rstrip(".")


def _short(value: str) -> str:
    return (value if len(value) <= _LONGEST_VALUE else value[: _LONGEST_VALUE - 1] + "…") or _BLANK
