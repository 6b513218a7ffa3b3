"""Which row of a bare table holds its headings, where no layout says what they should be."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from printgen.sources.table import vocabulary
from printgen.sources.table.counting import names_copies
from printgen.spec.tables.grid import HEAD_ROWS, Row
from printgen.spec.tables.header import COUNT_COLUMNS, evidence, find_header, signs_of_an_item
from printgen.spec.tables.parts import find_parts, is_a_title
from printgen.spec.values import as_number

KNOWN = vocabulary.KNOWN.union(COUNT_COLUMNS)
# No card is called one of these.
_PLAINEST = frozenset({"name", "title", "card_name", "text", "type", *COUNT_COLUMNS})
_NO_NUMBER = frozenset({*vocabulary.BLANKS, *vocabulary.NOTHING})
_MOST_TITLE_ROWS = 3
# In words: of a usual heading, of one that spans others, and of one with a note in it.
_LONGEST_HEADING, _LONGEST_GROUP, _LONGEST_NOTE = 4, 2, 9
# With fewer rows, the cells have no habits for a heading to stand out from.
_LEAST_FOR_HABITS = 6
# Empty columns that no table has within it.
_WIDE_GAP = 6


class HeadingRow(NamedTuple):
    # 0 where there are no headings.
    number: int
    is_sure: bool = True
    is_stated: bool = False


def find_headings(rows: Sequence[Row]) -> HeadingRow:
    """Cards are called Attack and Spell too, so an early row is preferred, and one like those below it is none."""
    rows = _near_part(rows)
    first_full = find_header(rows, frozenset(), 0)
    # Where most rows are still to be filled in, a remark is as full as they are.
    named = (row for row in rows[:HEAD_ROWS] if evidence(row, _PLAINEST) and evidence(row, KNOWN) > 1)
    if is_a_title(rows[first_full]) and (plain := next(named, None)):
        return HeadingRow(plain.number)
    row, body = rows[first_full], rows[first_full + 1 : first_full + HEAD_ROWS]
    known, signs = evidence(row, KNOWN), signs_of_an_item(row, body)
    signs += any(len(cell.split()) > _LONGEST_NOTE for cell in row.cells)
    is_a_card = first_full == 0 and signs > max(1, known - 1) and not evidence(row, _PLAINEST)
    if known and not is_a_card:
        return HeadingRow(row.number)
    if _words_over_numbers(row, body) > signs:
        return HeadingRow(row.number)
    if max(len(each.cells) for each in rows) == 1:
        return HeadingRow(0)
    # A title may fill as many cells as the headings do.
    if later := next(filter(_is_plainly_headings, rows[: first_full + _MOST_TITLE_ROWS + 1]), None):
        return HeadingRow(later.number)
    if not signs and 2 * sum(map(vocabulary.names_a_list, row.cells)) > len(row.cells) - row.cells.count(""):
        return HeadingRow(row.number)
    worded = sum(map(_has_a_known_word, row.cells))
    if worded > signs and (worded > 1 or not signs) and not is_a_card:
        return HeadingRow(row.number)
    stands_out = len(body) < _LEAST_FOR_HABITS or _stands_out(row, body)
    if not first_full:
        if signs > worded or _is_a_usual_row(row, body):
            return HeadingRow(0)
        return HeadingRow(row.number, stands_out and not signs)
    # The row above may name only some of the columns.
    above = rows[first_full - 1]
    labels = list(filter(None, above.cells))
    is_over_figures = signs > len(row.cells) / 2 and len(labels) > 2 and not any(map(as_number, labels))
    if is_over_figures or ((signs or not stands_out) and evidence(above, KNOWN)):
        return HeadingRow(above.number)
    return HeadingRow(row.number, stands_out and not signs)


def near_width(filled: Sequence[int]) -> int:
    """How many columns lie before the first wide gap. `filled` are the places of those that hold something."""
    gaps = (before for before, after in pairwise(filled[1:]) if after - before > _WIDE_GAP)
    return next(gaps, max(filled, default=0)) + 1


def _near_part(rows: Sequence[Row]) -> Sequence[Row]:
    """What lies far to the right says nothing about the table's headings."""
    filled = sorted({index for row in rows[:HEAD_ROWS] for index, cell in enumerate(row.cells) if cell})
    width = near_width(filled)
    if width > max(filled, default=0):
        return rows
    return [row._replace(cells=row.cells[:width]) for row in rows if any(row.cells[:width])]


def _words_over_numbers(row: Row, body: Sequence[Row]) -> int:
    """How many columns of numbers have a word at the top, as they do in any language. A card may have X or None."""
    found = 0
    for index, heading in enumerate(row.cells):
        cells = [other.cells[index] for other in body if index < len(other.cells) and other.cells[index]]
        is_a_word = sum(map(str.isalpha, heading)) > 1 and heading.lower() not in _NO_NUMBER
        starts_below = bool(body) and any(body[0].cells[index : index + 1])
        are_numbers = len(cells) > max(2, len(body) / 2) and all(as_number(cell) is not None for cell in cells)
        found += is_a_word and starts_below and are_numbers
    return found


def is_like_its_rows(first: Sequence[str], columns: Sequence[Sequence[str]]) -> bool:
    """Whether it has no known heading, and a number over each column of numbers."""
    tops = [top for top, cells in zip(first, columns, strict=True) if top and all(map(str.isdecimal, cells))]
    is_known = any(vocabulary.term_of(top) in KNOWN for top in first)
    return bool(tops) and all(map(str.isdecimal, tops)) and not is_known


def _is_plainly_headings(row: Row) -> bool:
    filled = len(row.cells) - row.cells.count("")
    return bool(evidence(row, _PLAINEST)) and 2 * evidence(row, KNOWN) >= max(3, filled)


def _has_a_known_word(cell: str) -> bool:
    words = vocabulary.term_of(cell).split("_")
    return len(words) <= _LONGEST_HEADING and not KNOWN.isdisjoint(words)


def _is_a_usual_row(row: Row, body: Sequence[Row]) -> bool:
    """Whether one of its cells is in a good many of the rows below."""
    uses = Counter(place for other in body for place in enumerate(other.cells))
    return any(cell and uses[index, cell] > max(2, len(body) / 4) for index, cell in enumerate(row.cells))


def _stands_out(header: Row, body: Sequence[Row]) -> bool:
    """Whether some heading is unlike all the cells under it."""
    for index, heading in enumerate(header.cells):
        cells = [row.cells[index] for row in body if index < len(row.cells) and row.cells[index]]
        if not heading or not cells:
            continue
        is_over_few = 3 * len(set(cells)) <= len(cells)
        is_over_longer = 2.5 * len(heading) * len(cells) < sum(map(len, cells))
        if is_over_few or is_over_longer or _look_of(heading) not in map(_look_of, cells):
            return True
    return False


def _look_of(cell: str) -> tuple[bool, ...]:
    return (
        as_number(cell) is None,
        cell.isupper(),
        cell[0].isupper(),
        cell.isascii(),
        bool(re.search(r"\.\w{3}$", cell)),
    )


def is_a_note(row: Row, body: Sequence[Row]) -> bool:
    """Whether it is a sentence that stands apart above the table, and that its own commas have cut into cells."""
    phrases = sum(len(cell.split()) > _LONGEST_HEADING for cell in row.cells)
    stands_apart = bool(body) and body[0].number > row.number + 1
    return phrases > 1 and stands_apart and not evidence(row, _PLAINEST)


def later_headings(header: Row, body: Sequence[Row]) -> list[int]:
    """The rows that seem to start another table, below the first."""
    firsts = {cell for cell in header.cells if len(cell) > 1 and as_number(cell) is None}
    found = []
    for row in body:
        shared = len(firsts.intersection(row.cells))
        may_be = shared > 1 or (len(row.cells) > 1 and not _PLAINEST.isdisjoint(map(str.lower, row.cells)))
        if may_be and row.cells != header.cells and (_is_plainly_headings(row) or _repeats_in_place(row, header)):
            found.append(row.number)
    return found


def stacked_tables(rows: Sequence[Row]) -> dict[str, list[Row]]:
    """The rows of each by its title, if there are plainly several."""
    parts = find_parts(rows) if rows else []
    starts = [next((row for row in part if not is_a_title(row)), part[-1]) for part in parts]
    if len(parts) < 2 or any(row is part[-1] for row, part in zip(starts, parts, strict=True)):
        return {}
    # A row that only begins as the headings do may be a card.
    header = starts[0]
    others = [row for row in starts if row.cells != header.cells]
    if not others or len(later_headings(header, others)) < len(others) or not _is_over(header, parts[0]):
        return {}
    tables: dict[str, list[Row]] = {}
    for number, part in enumerate(parts, 1):
        title = "".join(part[0].cells).strip(" :") if is_a_title(part[0]) else ""
        is_fit = title and title not in tables and len(title.split()) <= _LONGEST_HEADING and ":" not in title
        tables[title if is_fit else f"Table {number}"] = part
    return tables


def _is_over(header: Row, rows: Sequence[Row]) -> bool:
    return find_headings(rows).number == header.number


def _repeats_in_place(row: Row, header: Row) -> bool:
    same = sum(bool(cell) and cell == heading for cell, heading in zip(row.cells, header.cells, strict=False))
    return same > 1 and row.cells[0] == header.cells[0] and all(as_number(cell) is None for cell in row.cells)


def with_groups(header: Row, above: Row | None) -> list[str]:
    """The headings, each after the word that spans it in the row above, as in Required Metal."""
    headings = list(header.cells)
    if not above or above.number != header.number - 1:
        return headings
    starts = [index for index, cell in enumerate(above.cells) if cell]
    spans = list(pairwise([*starts, len(headings)]))
    are_groups = len(spans) > 1 and all(
        end - start > 1
        and len(above.cells[start].split()) <= _LONGEST_GROUP
        and not re.search(r"\d", above.cells[start])
        for start, end in spans
    )
    for start, end in spans if are_groups else ():
        for index in range(start, end):
            if headings[index] and not _stands_alone(headings[index], header):
                headings[index] = f"{above.cells[start]} {headings[index]}"
    return headings


def _stands_alone(heading: str, header: Row) -> bool:
    """One that has a role keeps it."""
    term = vocabulary.term_of(heading)
    has_a_role = (term in KNOWN and term not in vocabulary.OTHERS) or names_copies(heading)
    return has_a_role and header.cells.count(heading) == 1
