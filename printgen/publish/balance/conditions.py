"""Which items count as a match: comparisons as people type them, or any expression."""

import operator
import re
from collections.abc import Sequence
from typing import NamedTuple

from printgen.base.problems import Fault, quoted, suggest
from printgen.publish.balance.make_up import in_order, number_of, value_of
from printgen.spec import Game, Item
from printgen.spec.items.formulas import evaluate_for, find_key
from printgen.spec.tables.header import column_name
from printgen.spec.values import as_number, is_true

_COMPARISON = re.compile(
    r"""(?P<heading>(?!-)[^=<>!'"(){}|*~+]+) (?P<sign>[=!<>]=|[=<>]) \s*
        (?: (?P<quote>['"]) (?P<text>(?:(?!(?P=quote)).)*) (?P=quote) | (?P<bare>[^=<>"{}]*) )""",
    re.VERBOSE,
)
_ORDERS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_LONE_EQUALS = re.compile(r"^[^(]*(?<![=<>!])=(?!=)")
_QUOTED = re.compile(r"""'[^']*'|"[^"]*\"""")


class _Comparison(NamedTuple):
    column: str
    sign: str
    value: str
    is_quoted: bool


def matching_items(game: Game, items: Sequence[Item], condition: str) -> list[Item]:
    """`condition` is comparisons joined by `and` and `or`, or an expression with or without its braces."""
    text = condition.strip()
    choices = [[_read(part, items) for part in _split(choice, "and")] for choice in _split(text, "or")]
    if any(None in choice for choice in choices):
        return _matching_expression(game, items, text)
    kept: set[Item] = set()
    for choice in choices:
        kept |= set(items).intersection(*(_meeting(comparison, items) for comparison in choice if comparison))
    return [item for item in items if item in kept]


def _split(text: str, word: str) -> list[str]:
    """Only where another comparison follows, so that name=Salt and Pepper stays whole."""
    return re.split(rf"\s{word}\s(?=(?:(?!\s(?:and|or)\s)[^=<>])*[=<>])", text, flags=re.IGNORECASE)


def _read(text: str, items: Sequence[Item]) -> _Comparison | None:
    """None for what only an expression can say, such as `cost > power`."""
    found = _COMPARISON.fullmatch(text.strip())
    if not found:
        return None
    row, heading, sign = items[0].values, found["heading"].strip(), found["sign"]
    if sign != "=" and heading not in row and column_name(heading) not in row:
        return None
    column = find_key(heading, row, "the condition")
    value = (found["text"] if found["quote"] else found["bare"]).strip()
    comparison = _Comparison(column, sign, value, bool(found["quote"]))
    if sign in _ORDERS:
        return comparison if as_number(value) is not None else None
    if sign == "=" or comparison.is_quoted or as_number(value) is not None:
        return comparison
    cells = {in_order(value_of(item, column)) for item in items}
    names_values = all(in_order(each) in cells for each in _wanted(comparison, items))
    is_misspelt = value.isalpha() and value.lower() not in ("true", "false", "none")
    return comparison if value not in row and (names_values or is_misspelt) else None


def _wanted(comparison: _Comparison, items: Sequence[Item]) -> list[str]:
    """Commas stand between values, unless the whole is one."""
    value = comparison.value
    if comparison.is_quoted or any(in_order(value_of(item, comparison.column)) == in_order(value) for item in items):
        return [value]
    return [part.strip() for part in value.split(",")]


def _meeting(comparison: _Comparison, items: Sequence[Item]) -> list[Item]:
    """A cost of X is neither larger nor smaller than a number. A word that no item has is most likely misspelt."""
    column, sign = comparison.column, comparison.sign
    if sign in _ORDERS and (bound := as_number(comparison.value)) is not None:
        numbers = {item: number for item in items if (number := number_of(item, column)) is not None}
        if not numbers:
            raise Fault(f"no item has a number as its {column}", "compare words with = or !=")
        return [item for item, number in numbers.items() if _ORDERS[sign](number, bound)]
    cells = {item: value_of(item, column) for item in items}
    held, wanted = set(map(in_order, cells.values())), _wanted(comparison, items)
    for value in wanted:
        if in_order(value) not in held and not comparison.is_quoted and as_number(value) is None:
            raise Fault(f"no item has {quoted(value)} as its {column}", suggest(value, dict.fromkeys(cells.values())))
    keys = set(map(in_order, wanted))
    return [item for item, cell in cells.items() if (in_order(cell) in keys) != (sign == "!=")]


def _matching_expression(game: Game, items: Sequence[Item], text: str) -> list[Item]:
    if _LONE_EQUALS.search(_QUOTED.sub("", text)):
        hint = "write type=spell and cost>2; in an expression, write type == 'Spell'"
        raise Fault(f"can't read the condition {quoted(text)}", hint)
    formula = text if text.startswith("{{") else f"{{{{ {text} }}}}"
    scope = {"data": game.data}
    try:
        results = {item: evaluate_for(item.values, formula, scope, "the condition", game.location) for item in items}
    except Fault as fault:
        # It was typed, and stands in no file.
        raise type(fault)(fault.message.removesuffix(f" (in the condition at {game.location})"), fault.hint) from None
    return [item for item in items if is_true(results[item])]
