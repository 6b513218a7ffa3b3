"""Cells that mean more than their text: spreadsheet errors, and numbers that are spelt another way."""

import re
from collections.abc import Sequence
from itertools import chain

from printgen.base.problems import Fault
from printgen.spec.records import Record
from printgen.spec.tables.grid import Unprintable, error_value
from printgen.spec.values import BrokenCell, Figure, Map, as_number

# These patterns are slow to compile, and few tables need them.
# A CSV file has error values in its author's language.
_ERROR_VALUE = (
    r"#(N/[ABD]|NV|Н/Д)|Err:5\d\d|#[¡¿]?(REF|DIV/0|NAME|NULL|NUM|VALUE|SPILL|CALC|FIELD|ERROR|BLOCKED|BUSY"
    r"|BEZUG|WERT|ZAHL|VALEUR|NOM|NOMBRE|NUL|VALORE?|NOME|RIF|NÚM|VERW|WAARDE|NAAM|ССЫЛКА|ЗНАЧ|ИМЯ|ДЕЛ/0)[!?]"
)
_SCIENTIFIC = r"[+-]?[0-9]{1,3}(?:[.,][0-9]{1,15})?[Ee][+-][0-9]{2}"
# By the decimal sign. The other sign, or a no-break space, may part the thousands.
_WRITTEN_WITH = {
    sign: (
        rf"[+-]?(?:[0-9]{{1,15}}|[1-9][0-9]{{0,2}}(?:[{other}\u00a0\u202f][0-9]{{3}}){{1,4}})(?:[{sign}][0-9]{{1,15}})?"
    )
    for sign, other in (",.", ".,")
}
_LIST_OF_NUMBERS = r"[0-9]+(?:,[0-9]+){2,}"
_SIGN_OF_AN_ERROR = re.compile(r"#[^\n]{1,9}[!?/]|#NV|Err:")
_SIGN_OF_A_FIGURE = re.compile(r"[0-9][,\u00a0\u202f][0-9]|[Ee][+-][0-9]")


def mark_broken_cells(rows: Sequence[Record]) -> None:
    # Few tables have any, and looking at all the cells at once is far quicker.
    cells = list(chain.from_iterable(map(dict.values, rows)))
    text = "\n".join(cells)
    if Unprintable in set(map(type, cells)) or (_SIGN_OF_AN_ERROR.search(text) and re.search(_ERROR_VALUE, text)):
        for row in rows:
            for name, cell in row.items():
                if isinstance(cell, Unprintable) or re.fullmatch(_ERROR_VALUE, cell):
                    row[name] = _broken(cell, name, row)


def _broken(text: str, column: str, row: Record) -> BrokenCell:
    cause = text if isinstance(text, Unprintable) else error_value(text)
    cell = BrokenCell(text)
    cell.fault = Fault(f"{row.cell_name(column)} {cause.reason}", cause.hint, row.location)
    return cell


def mark_figures(rows: Sequence[Map]) -> None:
    """Lets `2,5`, `1 200` and `1.2E+03` compute. They still print as they were typed."""
    for name in rows[0]:
        cells = [row[name] for row in rows]
        if not _SIGN_OF_A_FIGURE.search("\n".join(cells)):
            continue
        decimal_sign = _decimal_sign(cells)
        for row, cell in zip(rows, cells, strict=True):
            number = _number_in(cell, decimal_sign) if type(cell) is str else None
            if number is not None and number != as_number(cell):
                row[name] = Figure.of(cell, number)


def _decimal_sign(column: Sequence[str]) -> str:
    """The one that the column shows, "either" if it has both, or blank.

    1,200 is twelve hundred in one country, and just over one in the next.
    """
    if any(re.fullmatch(_LIST_OF_NUMBERS, cell) and not re.fullmatch(_WRITTEN_WITH["."], cell) for cell in column):
        return ""
    shown = set()
    for cell in column:
        signs = [sign for sign, pattern in _WRITTEN_WITH.items() if re.fullmatch(pattern, cell)]
        if len(signs) == 1:
            shown.add(signs[0])
    if len(shown) == 1:
        return shown.pop()
    return "either" if shown else ""


def _number_in(cell: str, decimal_sign: str) -> float | None:
    if re.fullmatch(_SCIENTIFIC, cell):
        return float(cell.replace(",", "."))
    readings = {}
    for sign, pattern in _WRITTEN_WITH.items():
        if re.fullmatch(pattern, cell):
            whole, _, decimals = cell.partition(sign)
            readings[sign] = float(re.sub(r"[^0-9+-]", "", whole) + "." + decimals)
    if decimal_sign in readings:
        return readings[decimal_sign]
    numbers = set(readings.values())
    is_settled = len(numbers) == 1 and (decimal_sign or len(readings) == 2)
    return numbers.pop() if is_settled else None
