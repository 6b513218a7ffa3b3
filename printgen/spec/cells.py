"""How users' values behave inside an expression: they print as typed, and compute as numbers."""

import math
import operator
import re
from collections.abc import Callable
from typing import Any

from jinja2 import StrictUndefined, Undefined

from printgen.base import limits
from printgen.base.problems import Fault, LimitFault, quoted
from printgen.spec.expressions import bounded, result_too_large, unbroken
from printgen.spec.values import BrokenCell, Figure, Located, Map, Seq, as_number, as_text, is_true

_THOUSANDS_OR_DECIMALS = re.compile(r"[+-]?[1-9][0-9]{0,2},[0-9]{3}")


def number(value: Any) -> int | float:
    if (result := as_number(value)) is not None:
        return result
    if isinstance(value, Undefined):
        value._fail_with_undefined_error()
    if isinstance(value, str) and _THOUSANDS_OR_DECIMALS.fullmatch(value):
        either = f"{value.replace(',', '')} or {value.replace(',', '.')}"
        raise Fault(f"can't compute with {quoted(value)}, which could be {either}", "write it as one of those")
    shown = "a blank" if value == "" else quoted(value)
    raise Fault(f"can't compute with {shown}, which isn't a number", "correct the value, or join text with ~")


def tidy(value: int | float) -> int | float:
    """Keeps results finite and small, 6 / 2 a plain 3, and 0.1 + 0.2 equal to 0.3."""
    if not isinstance(value, (int, float)) or not abs(value) <= limits.NUMBER:
        raise LimitFault("a number is over the limit of 15 digits, or isn't real")
    if type(value) is int:
        return value
    if math.isclose(value, round(value, 9), rel_tol=1e-14, abs_tol=1e-14):
        value = round(value, 9)
    return int(value) if value == int(value) else value


def _are_words(*values: str) -> bool:
    """A figure such as $2 is compared as text with what isn't a number."""
    if any(as_number(value) is None for value in values):
        return all(as_number(value) is None or isinstance(value, Figure) for value in values)
    return False


def _ordering(compare: Callable[[Any, Any], bool]) -> Callable[["Cell", Any], bool]:
    def method(self: "Cell", other: Any) -> bool:
        if isinstance(other, str) and _are_words(self, other):
            return compare(str(self), str(other))
        return "" not in (self.strip(), other) and compare(number(self), number(other))

    return method


class Cell(str):
    __slots__ = ()
    __hash__ = str.__hash__
    __lt__, __le__ = _ordering(operator.lt), _ordering(operator.le)
    __gt__, __ge__ = _ordering(operator.gt), _ordering(operator.ge)

    def __bool__(self) -> bool:
        return is_true(self)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, StrictUndefined):
            # Such as the Spell of `type == Spell`, which would be unequal to every cell.
            other._fail_with_undefined_error()
        if isinstance(other, bool):
            return bool(self) == other
        if isinstance(other, Cell | int | float) and (value := as_number(self)) is not None:
            return value == as_number(other)
        return isinstance(other, str) and str.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def lower(self) -> "Cell":
        # Jinja lowers text before it compares, and 10 must still come after 9.
        return Cell(str.lower(self))


class _FigureCell(Cell, Figure):
    __hash__ = str.__hash__

    def lower(self) -> Cell:
        return self


class Keyed(dict[Any, Any]):
    """A mapping in which 11 and the cell `11` are the same key."""

    def own_key(self, key: Any) -> Any:
        """None if it has no such key."""
        for spelling in (as_text(key), as_number(key)):
            if spelling is not None and super().__contains__(spelling):
                return spelling
        return None

    def __contains__(self, key: object) -> bool:
        return self.own_key(key) is not None


class _Data:
    """A list or mapping from a game file. It has no repr, so that a filter can't blow it up into text."""

    source: Located

    def __repr__(self) -> str:
        raise Fault("a list or mapping can't be printed whole", "pick a key, or use | join(', ')")


class _DataList(_Data, list[Any]):
    pass


class _DataMap(_Data, Keyed):
    pass


def to_cells(value: Any) -> Any:
    if isinstance(value, str):
        if isinstance(value, Figure):
            return _FigureCell.of(value, value.number)
        return value if isinstance(value, BrokenCell) else Cell(value)
    if not isinstance(value, Map | Seq):
        return value
    if value.cells is None:
        if isinstance(value, Seq):
            value.cells = _DataList(map(to_cells, value))
        else:
            value.cells = _DataMap((key, to_cells(part)) for key, part in value.items())
        value.cells.source = value
    return value.cells


def from_cells(result: Any) -> Any:
    """An expression's result as plain values, refused if it is too large."""
    if type(result) is bool:
        return result
    room = limits.RESULT_SIZE

    def convert(value: Any) -> Any:
        nonlocal room
        room -= len(value) + 1 if isinstance(value, str) else 1
        if room < 0:
            raise result_too_large()
        if isinstance(value, StrictUndefined):
            value._fail_with_undefined_error()
        if isinstance(value, Figure):
            return Figure.of(value, value.number)
        if isinstance(value, str):
            return str(unbroken(value))
        if isinstance(value, _Data):
            return value.source
        if isinstance(value, list | tuple):
            return bounded(Seq(map(convert, value)))
        if isinstance(value, dict):
            return bounded(Map((str(key), convert(part)) for key, part in value.items()))
        if value is None or isinstance(value, Undefined):
            return ""
        if isinstance(value, int | float):
            return value if isinstance(value, bool) else tidy(value)
        raise Fault("this expression gives a function, not a value", "call it, with ( )")

    return convert(result)
