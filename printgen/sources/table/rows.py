"""The rows of a bare table that have next to nothing to show."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from printgen.sources.table.contents import Column
from printgen.sources.table.places import LONGEST_FIELD
from printgen.spec.tables.unused import is_blank

_MARKED_AS_A_HEADING = re.compile(r"[-=#*\[]{2}|//|#\s*[^\W\d]|.*:$")
# What a formula makes of blank cells.
_RESIDUE = re.compile(r"[-–0.,:/%$\s{}\[\]()]*")
_LEAST_DETAILS = 2
# Rows: in a section on average, and in a table that has habits.
_LEAST_RUN, _LEAST_FOR_HABITS = 3, 8


class Sparse(NamedTuple):
    """Rows are indexes into the columns' cells."""

    # With only an ID, a number of copies, or what formulas make of nothing.
    empty: list[int]
    # With only a first cell, where one of them at least looks like the heading of a section.
    lone: list[int]
    # Those of them that neither their places nor a sign, such as # or ==, show to be one.
    doubtful: list[int]
    # Each other row has something in one of these.
    telling: list[Column]


def find_sparse(roles: Mapping[Column, str]) -> Sparse:
    shown = [column for column, role in roles.items() if role not in ("none", "id", "copies")]
    copies = next((column for column, role in roles.items() if role == "copies"), None)
    if not shown:
        return Sparse([], [], [], [])
    title = next((column for column in shown if roles[column] == "title"), None)
    # A slot for a card to come may have its rarity, its set or a tick already.
    has_rules = "rules" in roles.values()
    presets = [column for column in shown if has_rules and roles[column] == "detail" and _is_a_preset(column)]
    presets += (column for column in shown if roles[column] == "tag" and column.share_filled == 1)
    unused = _with_only_residue(title, [column for column in shown if column not in presets]) if title else []
    width = len(shown)
    shown = [column for column in shown if all(is_blank(column.cells[row]) for row in unused)]
    empty = _blank_in(shown)
    if len(shown) == 1 and any(shown[0].cells[row] for row in empty):
        # A lone column of tick boxes says something with an unticked one.
        return Sparse([], [], [], [])
    first, *details = shown
    telling = [*details, copies] if copies else details
    lone = sorted(set(_blank_in(telling)) - set(empty)) if details and len(telling) >= _LEAST_DETAILS else []
    if _part_the_rows(lone, first):
        doubtful = []
    elif any(_looks_like_a_heading(row, first, copies, lone) for row in lone):
        doubtful = [row for row in lone if not _MARKED_AS_A_HEADING.match(first.cells[row])]
    else:
        lone = doubtful = []
    if unused:
        # Formulas are filled down many rows, so one alone may be a card.
        is_alone = len(unused) == 1 and len(shown) < width
        doubtful = sorted({*doubtful, *empty}.difference(() if is_alone else unused))
    return Sparse(empty, lone, doubtful, _covering(telling if lone else shown) if empty or lone else [])


def _with_only_residue(title: Column, shown: Sequence[Column]) -> list[int]:
    """Rows with no title, into which formulas were filled down. Where numbers have no titles either, 0 is a card."""
    untitled = _blank_in([title])
    rows = [row for row in untitled if all(_is_residue(column.cells[row]) for column in shown)]
    return rows if 2 * len(rows) > len(untitled) else []


def _is_a_preset(column: Column) -> bool:
    return (
        column.share_filled > 0.9 and 2 * len(column.distinct) <= len(column.cells) and column.longest <= LONGEST_FIELD
    )


def _is_residue(cell: str) -> bool:
    return is_blank(cell) or bool(_RESIDUE.fullmatch(cell))


def _part_the_rows(lone: Sequence[int], column: Column) -> bool:
    """Whether there is one at the very top, and each stands over a run of cards."""
    runs = [end - start - 1 for start, end in pairwise([*lone, len(column.cells)])]
    return len(lone) > 1 and lone[0] == 0 and min(runs) > 0 and sum(runs) >= _LEAST_RUN * len(lone)


def _blank_in(columns: Sequence[Column]) -> list[int]:
    rows: Sequence[int] = range(len(columns[0].cells))
    for column in columns:
        rows = [row for row in rows if is_blank(column.cells[row])]
    return list(rows)


def _looks_like_a_heading(row: int, column: Column, copies: Column | None, lone: Sequence[int]) -> bool:
    cell = column.cells[row]
    is_loud = cell.isupper() and 2 * sum(map(str.isupper, column.filled)) < len(column.filled)
    lacks_copies = copies and len(copies.filled) >= len(copies.cells) - len(lone)
    # At the top, or after a blank line, and over a card.
    starts_a_run = (row == 0 or column.lines[row] > column.lines[row - 1] + 1) and row + 1 not in lone
    stands_apart = starts_a_run and row + 1 < len(column.cells) and len(column.cells) >= _LEAST_FOR_HABITS
    return bool(stands_apart or is_loud or lacks_copies or _MARKED_AS_A_HEADING.match(cell))


def _covering(columns: Sequence[Column]) -> list[Column]:
    """The fewest that have something in every row which any of them has."""
    rows = {column: {row for row, cell in enumerate(column.cells) if not is_blank(cell)} for column in columns}
    left, chosen = set[int]().union(*rows.values()), []
    while left:
        chosen.append(max(columns, key=lambda column: len(rows[column] & left)))
        left -= rows[chosen[-1]]
    return chosen
