"""An item's values, and where each of them was written."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from printgen.base.frozen import frozen
from printgen.base.problems import Location, nearest, quoted
from printgen.spec.values import Map


class Origin(NamedTuple):
    """A line of a game file, or a table's cell: then `line` is its row, and `column` counts from 0."""

    file: Path
    line: int
    column: int | None = None
    sheet: str = ""


class Column(NamedTuple):
    position: int
    # As it was typed.
    heading: str


@frozen(eq=False)
class Headings:
    """What the rows of one table share. `columns` are by the names that layouts read."""

    location: Location
    sheet: str
    columns: Mapping[str, Column]
    count_column: str | None = None
    # Whether some heading is a name that the game reads.
    are_known: bool = True
    # What the game says of rows with nothing to show: print, skip or nothing.
    unused_rows: str = ""

    def row_name(self, number: int) -> str:
        """For a message. Its location names only the file."""
        return f"worksheet {quoted(self.sheet)}, row {number}" if self.sheet else f"row {number}"

    def explain_unknown(self, name: str, names: Iterable[str]) -> str:
        """What in the table may be to blame for a name that isn't among `names`. Blank if nothing seems to be."""
        match = nearest(name, names)
        if match and match in self.columns:
            heading = quoted(self.columns[match].heading)
            return f"did you mean {quoted(match)}? If not, correct the heading {heading} at {self.location}"
        if self.are_known:
            return ""
        found = quoted(", ".join(column.heading for column in self.columns.values()))
        return f"the table seems to lack headings: {self.location} has {found}, and the game reads none of them"


class Record(Map):
    """An item's values. Those of a table's row have `headings`."""

    headings: Headings | None = None
    # The column that stands in for a name, if the first won't do.
    named_by: str = ""
    # The columns that tell it from others of the same name.
    told_by: Sequence[str] = ()
    # For the values that weren't written in the row or entry itself.
    # The class's own is shared, and stays empty.
    origins: dict[str, Origin] = {}  # noqa: RUF012

    def cell_name(self, column: str) -> str:
        assert self.headings
        return f"{self.headings.row_name(self.location.line)}, column {quoted(column)}"

    def add(self, key: str, value: Any, origin: Origin) -> None:
        self[key] = value
        if self.origins:
            self.origins[key] = origin
        else:
            self.origins = {key: origin}
        self.forget_derived()

    def forget_derived(self) -> None:
        """Call it after a change: expressions keep what they have made of the values."""
        self.cells = self.measured = None

    def origin(self, key: str) -> Origin | None:
        """None for a value that nobody wrote, such as the blank for a key that only other items have."""
        if key in self.origins:
            return self.origins[key]
        if self.headings and key in self.headings.columns:
            return Origin(*self.location, self.headings.columns[key].position, self.headings.sheet)
        if self.lines and key in self.lines:
            return Origin(*self.at(key))
        return None
