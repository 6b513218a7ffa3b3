"""Small pieces of a game file, in which users' text stays text."""

import re
from collections.abc import Iterable, Iterator, Sequence

from printgen.sources.conversion import yaml_text
from printgen.sources.table.contents import Column, can_be_named
from printgen.sources.table.signs import as_entities, own_signs
from printgen.sources.table.vocabulary import spaced
from printgen.spec.literals import parsed

_CONSTANT = re.compile(r"[^\W_]+(?:_[^\W_]+)*")


def indented(lines: Iterable[str], spaces: int) -> Iterator[str]:
    return (" " * spaces + line for line in lines)


def reference(column: Column) -> str:
    """How an expression reads the column."""
    if can_be_named(column.name):
        return column.name
    return f"item[{_in_expression(column.name)}]"


def as_printed(source: str, cells: Sequence[str]) -> str:
    """An expression that gives one of those cells, with its own signs kept from being read as markup."""
    if _hold_literals(cells):
        source += " | readable"
    for sign in own_signs(cells):
        source += f" | replace({_in_expression(sign)}, '{as_entities(sign)}')"
    return source


def _hold_literals(cells: Sequence[str]) -> bool:
    """Where no cell has more than [2] or {}, those may be the game's own signs."""
    literals = [cell for cell in cells if parsed(cell) is not None]
    return any(cell == "[]" or re.search("""["',]""", cell) for cell in literals) or set(cells) == {"{}"}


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


def as_a_name(column: Column, filters: str = "") -> str:
    """A program writes FIRE_BOLT."""
    are_constants = all(_CONSTANT.fullmatch(cell) for cell in column.filled) and "_" in "".join(column.filled)
    return value(column, " | replace('_', ' ')" * are_constants + filters)


def after_its_heading(column: Column) -> str:
    """Nothing, for a blank cell."""
    cell = reference(column)
    heading = _in_expression(" ".join(spaced(column.heading).capitalize().split()) + " ")
    return expression(f"{as_printed(heading, [column.heading])} ~ {cell} if {cell} != ''")


def unless(column: Column, but_zero: bool = False) -> str:
    """The key that leaves an element out where its cell only says that there is nothing. Blank if none does."""
    cells = [*column.fillers, *["0"] * (but_zero and "0" in column.distinct)]
    condition = f"{reference(column)} | lower not in [{', '.join(map(_in_expression, cells))}]"
    return f", when: {expression(condition)}" if cells else ""


def use(layout: str, column: Column, more: str = "", more_names: str = "", but_zero: bool = False) -> str:
    names = f"{{label: {label(column.heading)}, value: {value(column)}{more_names}}}"
    return f"- {{type: use, layout: {layout}, {more}with: {names}{unless(column, but_zero)}}}"


def text(style: str, column: Column, more: str = "") -> str:
    return f"- {{type: text, style: {style}, text: {value(column)}{more}}}"


def stack(comment: str, keys: list[str], children: Iterable[str]) -> Iterator[str]:
    """Nothing, if it would have no children."""
    if children := list(children):
        yield f"- type: stack   # {comment}" if comment else "- type: stack"
        yield from indented([*keys, "children:"], 2)
        yield from indented(children, 4)
