"""The column that says how many copies each row makes."""

import re
from collections.abc import Iterator, Sequence, Set
from functools import lru_cache

from printgen.base.problems import Fault, Location, Problem, quoted, suggest
from printgen.spec.expressions import unbroken
from printgen.spec.records import Headings, Record
from printgen.spec.slips import is_slip
from printgen.spec.tables.header import COUNT_COLUMNS, column_name
from printgen.spec.values import Figure, Map

# 3.000 and 3,000 are three in one country and three thousand in the next.
_WHOLE = re.compile(r"\+?(\d{1,15})(?:[.,](?!000$)0*)?")
_OTHER_WORDS = frozenset(
    {"amount", "amt", "qnt", "qte", "qté", "qtd", "qtde", "cnt", "how_many", "in_deck", "number_of_cards"}
    | {"of_cards", "no_of_cards", "num_cards", "cards_in_deck", "number_in_deck", "per_deck", "to_print"}
    | {"anzahl", "menge", "stück", "aantal", "antal", "cantidad", "copias", "copie", "exemplaires", "quantité"}
    | {"quantità", "quantidade", "ilość", "liczba", "количество", "кол_во", "枚数", "数量"}
)


def find_count_column(names: Sequence[str], stated: str, header: Location) -> str | None:
    if stated := column_name(stated):
        if stated not in (*names, "none"):
            raise Fault(f"`count_column`: unknown column {quoted(stated)}", suggest(stated, filter(None, names)))
        return stated if stated in names else None
    found = [name for name in names if name in COUNT_COLUMNS]
    if len(found) > 1:
        raise Fault(
            f"the columns {quoted(found[0])} and {quoted(found[1])} could both set the number of copies",
            f"say which, as in items: {{file: {header.file.name}, count_column: {found[0]}}}",
            header,
        )
    return found[0] if found else None


def likely_count_column(headings: Headings, rows: Sequence[Map], wanted: Set[str] = frozenset()) -> str | None:
    """A column of whole numbers that nothing reads, under a misspelt or foreign word for copies."""
    for name in headings.columns:
        if name in wanted or not means_copies(name):
            continue
        filled = [row[name] for row in rows if row[name]]
        if filled and all(map(_WHOLE.fullmatch, filled)):
            return name
    return None


def check_for_count_column(headings: Headings, rows: Sequence[Map], wanted: Set[str]) -> Iterator[Problem]:
    if name := likely_count_column(headings, rows, wanted):
        meant = (_like_a_count_column(name, 0.6) or "qty").title()
        message = f"nothing reads the column {quoted(headings.columns[name].heading)}, so it doesn't set the copies"
        hint = f"did you mean {quoted(meant)}? Rename it, or choose with count_column: {name} or count_column: none"
        yield Problem.error(headings.location, message, hint)


def means_copies(name: str) -> bool:
    if name in _OTHER_WORDS or set(name.split("_")).intersection(COUNT_COLUMNS):
        return True
    return bool(_like_a_count_column(name, 0.85)) or any(is_slip(name, word, shortest=3) for word in COUNT_COLUMNS)


def _like_a_count_column(name: str, likeness: float) -> str:
    # Most headings share too few letters with any, and difflib is slow to import.
    if all(2 * sum(map(word.__contains__, name)) < likeness * len(name + word) for word in COUNT_COLUMNS):
        return ""
    from difflib import get_close_matches

    return next(iter(get_close_matches(name, COUNT_COLUMNS, n=1, cutoff=likeness)), "")


def read_counts(rows: Sequence[Record], column: str, problems: list[Problem]) -> list[int | None]:
    """None for a blank, and 0 for a count that is reported as wrong."""
    counts: list[int | None] = []
    for row in rows:
        try:
            counts.append(_count(unbroken(row[column])))
        except Fault as fault:
            counts.append(0)
            subject = "" if fault.location else row.cell_name(column)
            problems.append(fault.at(row.location, subject))
    return counts


def is_a_count(cell: str) -> bool:
    try:
        _count(cell)
    except Fault:
        return False
    return True


@lru_cache(maxsize=256, typed=True)
def _count(text: str) -> int | None:
    if isinstance(text, Figure) and text.number >= 0 and text.number == int(text.number):
        return int(text.number)
    if text and not (match := _WHOLE.fullmatch(text)):
        raise Fault(f"the count {quoted(text)} isn't a whole number", "write it as 3; 0 leaves the row out")
    return int(match[1]) if text and match else None
