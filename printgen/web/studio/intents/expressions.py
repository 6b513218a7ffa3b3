"""Writing and rewriting {{ expressions }}."""

import keyword
import re
from collections.abc import Iterable, Mapping
from typing import Any

from printgen.spec.expressions import EXPRESSION
from printgen.spec.values import is_true

# A key of the item in quotes, any other text in quotes, or a name with what stands before it.
_TOKEN = re.compile(
    r"""(?P<item>\bitem(?:\[|\.get\()\s*)(?P<quote>['"])(?P<key>.*?)(?P=quote)|'[^']*'|"[^"]*"|"""
    r"(?P<lead>\bitem\.|[.|]\s*|\bis\s+(?:not\s+)?)?\b(?P<name>[^\W\d]\w*)(?P<call>\s*(?:\(|=(?!=)))?"
)
_CONSTANTS = ("true", "false", "none")


def quote(text: str) -> str:
    mark = '"' if "'" in text else "'"
    return mark + text.replace("\\", "\\\\").replace(mark, f"\\x{ord(mark):02x}") + mark


def column_value(column: str) -> str:
    """How an expression reads a column."""
    is_name = column.isidentifier() and not keyword.iskeyword(column) and column not in _CONSTANTS
    return column if is_name else f"item[{quote(column)}]"


def braced(expression: str) -> str:
    return f"{{{{ {expression} }}}}"


def binding(column: str) -> str:
    return braced(column_value(column))


def sole(value: Any) -> str | None:
    """The expression, if the value is one and nothing else."""
    found = EXPRESSION.match(value.strip()) if isinstance(value, str) else None
    return found[1].strip() if found and found.end() == len(value.strip()) else None


def pieces(template: str) -> list[str]:
    """Text and expressions in turn, starting and ending with text."""
    return [part.strip() if index % 2 else part for index, part in enumerate(EXPRESSION.split(template))]


def as_expression(template: str) -> str:
    """One expression for the text that a template gives."""
    terms = []
    for index, part in enumerate(pieces(template)):
        if index % 2:
            terms.append(part if part.isidentifier() else f"({part})")
        elif part:
            terms.append(quote(part))
    return " ~ ".join(terms) or "''"


def both(first: str, second: str) -> str:
    """A `when` that holds where both of those do."""
    conditions = [sole(first), sole(second)]
    if conditions[0] is None:
        return second if is_true(first) else first
    if conditions[1] is None:
        return first if is_true(second) else second
    return braced(" and ".join(f"({condition})" for condition in conditions))


def with_column_renamed(template: str, old: str, new: str) -> str:
    return _with_readings(template, {old: column_value(new)}, {old: new})


def with_component_renamed(template: str, old: str, new: str) -> str:
    name = re.escape(old)
    reading = re.compile(rf"""(?<![\w.])components(?:\.{name}\b|\[(['"]){name}\1\])""")
    renamed = f"components.{new}" if column_value(new) == new else f"components[{quote(new)}]"
    return EXPRESSION.sub(lambda found: reading.sub(renamed, found[0]), template)


def with_blanks_for(template: str, columns: Iterable[str]) -> str:
    """Reads those columns as blank, in an item that lacks them."""
    return _with_readings(template, {column: f"item.get({quote(column)}, '')" for column in columns}, {})


def _with_readings(template: str, names: Mapping[str, str], keys: Mapping[str, str]) -> str:
    """`names` replace the names of columns, and `keys` those that stand in quotes after `item`."""

    def token(found: re.Match[str]) -> str:
        if found["key"] in keys:
            return found["item"] + quote(keys[found["key"]])
        if found["name"] not in names or found["call"] or found["lead"] not in (None, "item."):
            return found[0]
        return names[found["name"]]

    return EXPRESSION.sub(lambda found: "{{" + _TOKEN.sub(token, found[1]) + "}}", template)
