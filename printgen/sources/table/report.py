"""What a build says of a deck: where its columns went, and which of its cells can't print."""

import os
from collections.abc import Iterator, Sequence
from itertools import takewhile
from pathlib import Path

from printgen.base.problems import Location, Problem, counted, quoted
from printgen.sources.conversion import as_typed, listed
from printgen.sources.options import COLUMN_ROLES
from printgen.sources.table.contents import Column
from printgen.sources.table.design import Design
from printgen.sources.table.numbers import color_coded, mostly_zero
from printgen.spec.tables.counts import is_a_count
from printgen.spec.values import BrokenCell


def describe(designs: Sequence[Design], path: Path) -> Iterator[str]:
    """Decks that share a worksheet share its notes."""
    said: set[str] = set()
    if lists := [quoted(design.deck.columns[0]) for design in designs if design.deck.is_a_list]:
        yield f"A deck by itself, with a card for each cell: {', '.join(lists)}; --column ROLE=HEADING changes that."
    for design in designs:
        if not design.deck.is_a_list:
            yield from _roles(design, path)
        yield from (note for note in design.deck.notes if note not in said)
        said.update(design.deck.notes)


def _roles(design: Design, path: Path) -> Iterator[str]:
    deck = design.deck
    sheets = f" ({', '.join(deck.sheets)})" if any(deck.sheets) else ""
    yield f"The columns of {path.name}{sheets} have these roles; --column ROLE=HEADING changes one:"
    for role in COLUMN_ROLES:
        if names := [str(column) for column in deck.roles if deck.roles[column] == role]:
            yield f"  {role:<8}  {', '.join(names)}"
    stats = design.places.stats
    hidden = {*mostly_zero(stats), *color_coded(stats)} if not deck.is_of_counters else set()
    if names := [quoted(column) for column in stats if column in hidden and "0" in column.distinct]:
        yield f"A 0 means none, and doesn't print, in {listed(names)}."


def unprintable_cells(design: Design, path: Path, root: Path) -> Iterator[Problem]:
    """One error for each column that has any."""
    deck = design.deck
    where = f" of {listed(list(map(quoted, deck.sheets)))}" if any(deck.sheets) else ""
    for sheet, line in deck.later_headings[:1]:
        message = f"row {line}{f' of {quoted(sheet)}' if sheet else ''} looks like the headings of another table"
        hint = "give each table a file or a worksheet of its own; or give --unused-rows print if this row is a card"
        yield Problem.error(Location(path, line), message, hint)
    pictures = {each.column: each for each in design.places.all_pictures if deck.roles[each.column] != "title"}
    for column, role in deck.roles.items():
        if broken := [cell for cell in column.filled if isinstance(cell, BrokenCell)]:
            fault = broken[0].fault
            more = f", and {counted(len(broken) - 1, 'more cell')} there can't print" if broken[1:] else ""
            hint = f"{fault.hint}, or leave the column out with {column_option('none', column)}"
            yield Problem.error(fault.location, fault.message + more, hint)
        elif column in pictures and (names := pictures[column].missing):
            what = f"{counted(len(names), 'picture')} in {quoted(column)}{where}"
            message = f"can't find {what}: {listed(list(map(quoted, names)))}"
            hint = (
                f"put them beside the table or below it, or leave the column out with {column_option('none', column)}"
            )
            above = os.path.normpath(path.parent.joinpath(*takewhile("..".__eq__, names[0].split("/"))))
            if names[0].startswith("../") and not Path(os.path.realpath(above)).is_relative_to(root):
                hint = f"they lie outside the table's folder, so allow that with --root {as_typed(above)}; or {hint}"
            yield Problem.error(_place(names[0], column, path), message, hint)
        elif role == "copies" and (wrong := [cell for cell in column.filled if not is_a_count(cell)]):
            message = f"{quoted(wrong[0])} in {quoted(column)}{where} isn't a whole number of copies"
            hint = f"write it as 3; if the column is no count, print it with {column_option('detail', column)}"
            yield Problem.error(_place(wrong[0], column, path), message, hint)
        elif role == "front" and not all(column.cells):
            message = f"this row has no picture in {quoted(column)}{where}, so its card would have no front"
            hint = f"name one, or have the cards designed with {column_option('picture', column)}"
            yield Problem.error(_place("", column, path), message, hint)


def column_option(role: str, column: Column) -> str:
    return f"--column {as_typed(f'{role}={column.heading or column.letter}')}"


def _place(cell: str, column: Column, path: Path) -> Location:
    return Location(path, column.lines[column.cells.index(cell)])
