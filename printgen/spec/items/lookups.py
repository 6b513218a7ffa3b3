"""Lists under `data` in which a formula looks up something for each item, such as its emblem or its own picture."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from printgen.base.problems import Problem, quoted
from printgen.spec.tables.grid import MOST_PROBLEMS
from printgen.spec.values import Map

Row = Mapping[str, Any]
# How the name of a list starts, if it holds pictures that the studio gave to items whose table can't keep them.
PICTURE_LIST = "pictures_of_"
JOINT = " ~ ' ' ~ "
# As in data.emblems.get(name, ...), data.colors.get(type | lower, ...) and data.art.get(rank ~ ' ' ~ suit, ...).
_LOOKING_UP = re.compile(rf"\bdata\.(\w+)\.get\((\w+(?:{JOINT}\w+)*)( \| lower)?,")


class Lookup(NamedTuple):
    name: str
    # Their values make the key.
    columns: Sequence[str]
    is_lower_case: bool = False

    @classmethod
    def read_by(cls, formula: Any) -> Iterator["Lookup"]:
        for name, key, lower in _LOOKING_UP.findall(str(formula)):
            yield cls(name, key.split(JOINT), bool(lower))

    def key_of(self, row: Row) -> str:
        key = " ".join(str(row.get(column, "")) for column in self.columns)
        return key.lower() if self.is_lower_case else key


def lost_pictures(component: str, rows: Sequence[Row], formulas: Row, data: Map) -> Iterator[Problem]:
    """An item that is renamed in its spreadsheet no longer finds the picture that it was given."""
    lookups = (lookup for formula in formulas.values() for lookup in Lookup.read_by(formula))
    lookup = next((lookup for lookup in lookups if lookup.name.startswith(PICTURE_LIST)), None)
    pictures = data.get(lookup.name) if lookup else None
    if lookup is None or not isinstance(pictures, Map):
        return
    shown = {str(pictures.get(lookup.key_of(row))) for row in rows}
    lost = [key for key, path in pictures.items() if path and str(path) not in shown]
    for key in lost[:MOST_PROBLEMS]:
        message = (
            f"{component}: {quoted(str(pictures[key]))} is the picture of {quoted(key)}, but no row has that name now"
        )
        hint = "if it was renamed, give it the picture again. If it is gone, clear this entry"
        yield Problem.warning(pictures.at(key), message, hint)
