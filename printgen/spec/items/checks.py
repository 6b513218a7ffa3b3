"""Items that would print wrongly with no error."""

from collections.abc import Iterable, Iterator, Sequence, Set

from printgen.base.problems import Problem, nearest, quoted
from printgen.spec.records import Headings, Record
from printgen.spec.slips import is_slip
from printgen.spec.tables.header import COUNT_COLUMNS
from printgen.spec.tables.unused import is_blank
from printgen.spec.values import Map

_KEYS_COMPARED = 100
_HEADINGS_NAMED = 4
_TITLES = frozenset({"name", "title"})
_IDS = frozenset({"id", "card_id"})
_SERIALS = _IDS | {"no", "nr", "number", "card_number", "code", "index"}


def check_spellings(name: str, rows: list[Record], defaults: Map, wanted: Set[str]) -> list[Problem]:
    """The keys and headings that nothing reads, and that are like one which something does."""
    tables = list(dict.fromkeys(row.headings for row in rows if row.headings))
    listed = [row for row in rows if row.lines is not None]
    columns = [column for table in tables for column in table.columns]
    keys = {key for row in listed for key in row}
    return [
        *_lacking_columns(name, tables, wanted, {*keys, *defaults}),
        *_stray_keys(name, listed, wanted, [*columns, *defaults]),
        *_stray_keys(name, [defaults], wanted, [*columns, *keys]),
    ]


def _stray_keys(name: str, items: Sequence[Map], wanted: Set[str], elsewhere: Iterable[str]) -> Iterator[Problem]:
    """A misspelt key would leave a blank, or one copy. `elsewhere` are the keys of tables and defaults."""
    first_with = {key: item for item in reversed(items) for key in item}
    read = [key for key in (*first_with, *elsewhere) if key in wanted][:_KEYS_COMPARED]
    for key in [key for key in first_with if key not in wanted and key != "count"][:_KEYS_COMPARED]:
        item = first_with[key]
        for meant in (other for other in (*read, "count") if other not in item):
            if is_slip(key.lower(), meant.lower()) or (meant == "count" and key.lower() in COUNT_COLUMNS):
                hint = f"did you mean {quoted(meant)}? If not, write `{meant}` there too, even if it is blank"
                yield Problem.error(item.at(key), f"{name}: nothing reads the key {quoted(key)}", hint)
                break


def _lacking_columns(
    name: str, tables: Sequence[Headings], wanted: Set[str], elsewhere: Iterable[str]
) -> Iterator[Problem]:
    """A table may spell a heading in its own way, and would be blank under the name that the game reads."""
    in_tables = {column for table in tables for column in table.columns if column in wanted}
    read = in_tables | {key for key in elsewhere if key in wanted}
    for table in tables:
        unread = [column for column in table.columns if column not in wanted and column != table.count_column]
        for column in sorted(read.difference(table.columns))[:_KEYS_COMPARED]:
            match = nearest(column, unread[:_KEYS_COMPARED])
            if match and (column in in_tables or is_slip(match, column)):
                sheet = f" of {quoted(table.sheet)}" if table.sheet else ""
                message = f"{name}: nothing reads the column {quoted(table.columns[match].heading)}{sheet}"
                hint = f"did you mean {quoted(column)}? If not, give that table ignore_columns: {match}"
                yield Problem.error(table.location, message, hint)


def placeholder_rows(name: str, rows: Sequence[Record], wanted: Set[str], problems: list[Problem]) -> set[Record]:
    """Those to leave out, of the rows that are numbered ahead of use and have nothing to show yet."""
    by_table: dict[Headings, list[Record]] = {}
    for row in rows:
        if row.headings and row.headings.unused_rows != "print":
            by_table.setdefault(row.headings, []).append(row)
    skipped: set[Record] = set()
    for headings, table in by_table.items():
        read = _columns_shown(headings, wanted)
        blank = [row for row in table if all(is_blank(row.get(column, "")) for column in read)]
        if not blank or len(blank) == len(table):
            continue
        # A lone column of tick boxes says something with an unticked one.
        if len(read) == 1 and any(row[column] for row in blank for column in read):
            continue
        if headings.unused_rows == "skip":
            skipped.update(blank)
        else:
            problems.append(_would_be_blank(name, headings, blank, read))
    return skipped


def _columns_shown(headings: Headings, wanted: Set[str]) -> set[str]:
    # A layout that reads `item` may show any column.
    read = {column for column in headings.columns if column in wanted or "item" in wanted}
    read.discard(headings.count_column or "")
    # Without a title, a number may be all that a card is meant to show.
    return read - (_SERIALS if read & _TITLES else _IDS)


def _would_be_blank(name: str, headings: Headings, rows: Sequence[Record], read: Set[str]) -> Problem:
    subject = headings.row_name(rows[0].location.line)
    if len(rows) > 1:
        subject += f" and {len(rows) - 1:,} more"
    typed = [quoted(column.heading.strip()) for key, column in headings.columns.items() if key in read]
    if len(typed) > _HEADINGS_NAMED:
        typed[_HEADINGS_NAMED - 1 :] = ["any other column that is printed"]
    under = " or ".join(filter(None, [", ".join(typed[:-1]), *typed[-1:]]))
    message = f"{name}: {subject} would print blank, with nothing under {under}"
    hint = "beside `file`, say unused_rows: skip to leave such rows out, or unused_rows: print for spare blanks"
    return Problem.error(rows[0].location, message, hint)
