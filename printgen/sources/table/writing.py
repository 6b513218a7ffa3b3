"""Small pieces of a game file, in which users' text stays text."""

import re
from collections.abc import Iterable, Iterator, Sequence

from printgen.sources.conversion import yaml_text
from printgen.sources.table.contents import Column, can_be_named
from printgen.sources.table.signs import as_entities, own_signs
from printgen.sources.table.vocabulary import spaced


def indented(lines: Iterable[str], spaces: int) -> Iterator[str]:
    return (" " * spaces + line for line in lines)


def reference(column: Column) -> str:
    """How an expression reads the column."""
    if can_be_named(column.name):
        return column.name
    return f"item[{_in_expression(column.name)}]"


def as_printed(source: str, cells: Sequence[str]) -> str:
    """An expression that gives one of those cells, with its own signs kept from being read as markup."""
    for sign in own_signs(cells):
        source += f" | replace({_in_expression(sign)}, '{as_entities(sign)}')"
    return source


def _in_expression(text: str) -> str:
    return "'" + text.replace("\\", "\\\\").replace("'", "\\x27").replace("%", "\\x25") + "'"


def expression(source: str) -> str:
    return yaml_text(f"{{{{ {source} }}}}")


def value(column: Column, filters: str = "") -> str:
    return expression(as_printed(reference(column), column.filled) + filters)


def literal(text: str) -> str:
    """Users' words in a layout, where braces would start an expression, and an asterisk may pair with a cell's."""
    text = re.sub(r"\*|\]\{", lambda sign: as_entities(sign[0]), text)
    return yaml_text(re.sub(r"\{(?=[{%])", "{ ", " ".join(text.split())))


def label(heading: str) -> str:
    words = spaced(heading).strip(" :") or heading
    return literal(words[:1].upper() + words[1:])


def use(layout: str, column: Column, more: str = "") -> str:
    names = f"{{label: {label(column.heading)}, value: {value(column)}}}"
    return f"- {{type: use, layout: {layout}, {more}with: {names}}}"


def text(style: str, column: Column, more: str = "") -> str:
    return f"- {{type: text, style: {style}, text: {value(column)}{more}}}"


def stack(comment: str, keys: list[str], children: Iterable[str]) -> Iterator[str]:
    """Nothing, if it would have no children."""
    if children := list(children):
        yield f"- type: stack   # {comment}" if comment else "- type: stack"
        yield from indented([*keys, "children:"], 2)
        yield from indented(children, 4)
