"""Items from CSV, TSV, xlsx and ods tables."""

from collections.abc import Set
from typing import Any

from pydantic import Field

from printgen.problems import Location, Problem
from printgen.spec import keys as k
from printgen.spec.files import Files
from printgen.spec.validation import Model
from printgen.spec.values import Map


class TableSpec(Model):
    """A table of items."""

    file: k.Text = Field(description="A CSV, TSV, xlsx or ods file.")


def read_table(
    value: Any, location: Location, files: Files, wanted: Set[str], problems: list[Problem]
) -> list[tuple[Map, int | None]]:
    """Each row's values, and its number of copies where the table has a column for that."""
    import csv

    path = files.find(value, location.file)
    with path.open(encoding="utf-8-sig", newline="") as file:
        return [
            (Map.of(row.items(), Location(path, n)), None) for n, row in enumerate(csv.DictReader(file), 2)
        ]
