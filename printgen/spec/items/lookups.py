"""Lists under `data` in which a formula looks up something for each item, such as its emblem or its own picture."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from printgen.base.problems import Problem, nearest, quoted
from printgen.spec.tables.grid import MOST_PROBLEMS
from printgen.spec.values import Map

Row = Mapping[str, Any]
# How the name of a list starts, if it holds pictures that the studio gave to items whose table can't keep them.
PICTURE_LIST = "pictures_of_"
# And if it holds one for each value of a column.
PICTURES_BY_VALUE = "pictures_by_"
SETTLING = "if it was renamed, change the name in this entry, and if not, delete the entry"
FORGETTING = "if it is gone for good, delete this entry"
JOINT = " ~ ' ' ~ "
# As in data.emblems.get(name, ...), data.colors.get(type | lower, ...) and data.art.get(rank ~ ' ' ~ suit, ...).
_LOOKING_UP = re.compile(rf"\bdata\.(\w+)\.get\((\w+(?:{JOINT}\w+)*)( \| lower)?,(?: ('[^']*')\))?")
# How a column is read whose name, such as class, means something else in an expression.
_QUOTED_COLUMN = re.compile(r"""\bitem\[\\?['"](\w+)\\?['"]\]""")


class Lookup(NamedTuple):
    name: str
    # Their values make the key.
    columns: Sequence[str]
    is_lower_case: bool = False
    # What a key gets that the list lacks, if that is plain text.
    fallback: str | None = None

    @classmethod
    def read_by(cls, formula: Any) -> Iterator["Lookup"]:
        for name, key, lower, fallback in _LOOKING_UP.findall(with_bare_columns(str(formula))):
            yield cls(name, key.split(JOINT), bool(lower), fallback[1:-1] if fallback else None)

    @property
    def roll(self) -> str:
        """The name, under `data`, of the keys that the rows had when a list of pictures was last written."""
        return f"{self.name}_rows"

    @property
    def is_by_value(self) -> bool:
        """Whether it is named as the studio names a colour or a picture for each value of a column."""
        return "_by_" in self.name

    @property
    def is_of_pictures_by_value(self) -> bool:
        return self.name.startswith(PICTURES_BY_VALUE)

    def key_of(self, row: Row) -> str:
        key = " ".join(str(row.get(column, "")) for column in self.columns)
        return key.lower() if self.is_lower_case else key


def with_bare_columns(formula: str) -> str:
    """To be searched, and never run."""
    return _QUOTED_COLUMN.sub(r"\1", formula)


def picture_lookups(formulas: Row) -> dict[str, Lookup]:
    """By the column that each gives."""
    read = ((column, lookup) for column, formula in formulas.items() for lookup in Lookup.read_by(formula))
    return {column: lookup for column, lookup in read if lookup.name.startswith(PICTURE_LIST)}


class Strays(NamedTuple):
    """How a table has drifted from its list of pictures. A row that was renamed leaves a key in both."""

    # Of pictures that no row has.
    lost: list[str]
    # Of printed rows that the list has never seen, or has seen fewer of.
    newcomers: list[str]

    @classmethod
    def of(cls, lookup: Lookup, paths: Row, roll: Any, rows: Sequence[Row], printed: Sequence[Row]) -> "Strays":
        present = set(map(lookup.key_of, rows))
        known = Counter(map(str, roll if isinstance(roll, list) else ())) | Counter(paths.keys())
        unknown = Counter(map(lookup.key_of, printed)) - known
        return cls([key for key, path in paths.items() if path and key not in present], list(unknown.elements()))


def lost_pictures(
    component: str, rows: Sequence[Row], printed: Sequence[Row], formulas: Row, data: Map
) -> Iterator[Problem]:
    """A row that has gone stops the build only if another has come, which may be the same one under a new name."""
    for lookup in picture_lookups(formulas).values():
        paths = data.get(lookup.name)
        if not isinstance(paths, Map):
            continue
        lost, newcomers = Strays.of(lookup, paths, data.get(lookup.roll), rows, printed)
        for key in lost[:MOST_PROBLEMS]:
            message = f"{component}: {quoted(paths[key])} is the picture of {quoted(key)}, but that row has gone"
            if newcomers:
                likeliest = nearest(key, newcomers) or newcomers[0]
                yield Problem.error(paths.at(key), f"{message}, and {quoted(likeliest)} is new", SETTLING)
            else:
                yield Problem.warning(paths.at(key), message, FORGETTING)
