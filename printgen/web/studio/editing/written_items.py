"""A list of items in a game file, edited as a table is."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any

from printgen.base.problems import Fault, Problem, quoted
from printgen.spec.tables.header import column_name
from printgen.spec.values import NOWHERE, Map, Seq
from printgen.spec.yaml_reader import read_yaml
from printgen.web.studio.editing import yaml_spelling as spelling
from printgen.web.studio.editing.yaml_file import Route, Snippet, YamlFile

_INITIALS = re.compile(r"[b-df-hj-np-tv-xz]{2}|id|ap|ac")


class WrittenItems:
    """Each change gives a new WrittenItems."""

    def __init__(self, file: YamlFile, route: Route) -> None:
        self._file, self._route = file, route
        self.path, self.data = file.path, file.data
        self._entries = file.get(route)
        if not isinstance(self._entries, list):
            raise Fault("those items are no longer a list", "reload the page")
        self.names = keys_of(self._entries)
        self.headings = list(map(heading_of, self.names))

    def values(self) -> list[list[str]]:
        return cells_of(self._entries, self.names)

    def write(self, cells: Mapping[tuple[int, int], str]) -> "WrittenItems":
        """By row and column. Rows past the last are added."""
        file = self._file
        added: dict[int, dict[str, str]] = {}
        for (row, column), typed in sorted(cells.items()):
            # As a table's cells are read.
            text = typed.strip()
            if row < len(self._entries):
                file = _with_cell(file, [*self._route, row, self.names[column]], text)
            elif text:
                added.setdefault(row, {})[self.names[column]] = text
        self._check_others(file, cells)
        if added:
            file = file.insert(self._route, len(self._entries), *map(Snippet.of, added.values()))
        return self._with(file)

    def remove_rows(self, indexes: Collection[int]) -> "WrittenItems":
        file = self._file
        for index in sorted(set(indexes), reverse=True):
            file = file.remove([*self._route, index])
        return self._with(file)

    def duplicate_rows(self, indexes: Collection[int]) -> "WrittenItems":
        copies = [self._file.copy([*self._route, index]) for index in sorted(set(indexes))]
        return self._with(self._file.insert(self._route, max(indexes) + 1, *copies))

    def add_column(self, heading: str, row: int | None = None) -> "WrittenItems":
        """One item gets the key, blank, so that there is a column to type in. In the fullest, it comes last."""
        name = self._free(heading)
        if not self._entries:
            return self._with(self._file.insert(self._route, 0, Snippet.of({name: ""})))
        fullest = max(range(len(self._entries)), key=lambda index: len(self._entries[index]))
        return self._with(self._file.set([*self._route, fullest if row is None else row, name], ""))

    def rename_column(self, column: int, heading: str) -> "WrittenItems":
        old, file = self.names[column], self._file
        new = old if column_name(heading) == old else self._free(heading)
        for index in range(len(self._entries)):
            file = file.rename([*self._route, index, old], new)
        return self._with(file)

    def remove_column(self, column: int) -> "WrittenItems":
        file = self._file
        for index in range(len(self._entries)):
            file = file.remove([*self._route, index, self.names[column]])
        return self._with(file)

    def swap_columns(self, column: int) -> "WrittenItems":
        """With the next one."""
        file = self._file
        for index in range(len(self._entries)):
            file = file.swap([*self._route, index], *self.names[column : column + 2])
        return self._with(file)

    def _free(self, heading: str) -> str:
        name = column_name(heading)
        if not name or name in self.names:
            raise Fault(f"there is a column {quoted(name)} already, or it is blank", "choose another heading")
        return name

    def _check_others(self, file: YamlFile, cells: Collection[tuple[int, int]]) -> None:
        """Items that share a value by an anchor would change with it."""
        now = cells_of(file.get(self._route), self.names)
        for row, texts in enumerate(self.values()):
            for column, text in enumerate(texts):
                if (row, column) not in cells and now[row][column] != text:
                    message = f"other items share that {self.names[column]} by an anchor, and would change too"
                    raise Fault(message, "make this change in a text editor")

    def _with(self, file: YamlFile) -> "WrittenItems":
        return WrittenItems(file, self._route)


def _with_cell(file: YamlFile, route: Route, text: str) -> YamlFile:
    old = file.get(route)
    if text == cell_text(old or ""):
        return file
    if isinstance(old, Map | Seq) and text.startswith(("[", "{")):
        return file.set(route, read_value(text))
    return file.set(route, text)


def keys_of(entries: Iterable[Any]) -> list[str]:
    """In the order of the fullest entry, which a change to another one doesn't disturb."""
    mappings = sorted((entry for entry in entries if isinstance(entry, dict)), key=len, reverse=True)
    return list({key: None for entry in mappings for key in entry})


def heading_of(key: str) -> str:
    """Rules text for rules_text, and HP for hp. A key has to be in lower case for layouts to read it so."""
    words = " ".join(word.upper() if _INITIALS.fullmatch(word) else word for word in key.split("_"))
    return words[:1].upper() + words[1:]


def cells_of(entries: Iterable[Any], names: Sequence[str]) -> list[list[str]]:
    rows = [entry if isinstance(entry, dict) else {} for entry in entries]
    return [[cell_text(row.get(name, "")) for name in names] for row in rows]


def cell_text(value: Any) -> str:
    return spelling.inline(value) if isinstance(value, Map | Seq) else str(value)


def texts_in(value: Any, route: tuple[str | int, ...]) -> Iterator[tuple[tuple[str | int, ...], str]]:
    """Each with where it is, given where the whole is."""
    if isinstance(value, str):
        yield route, value
    elif isinstance(value, dict | list):
        for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from texts_in(inner, (*route, step))


def read_value(text: str) -> Any:
    """A list or a mapping that was typed in brackets."""
    problems: list[Problem] = []
    documents = read_yaml(text, NOWHERE, problems)
    if problems:
        raise Fault(problems[0].message, problems[0].hint)
    return documents[0] if documents else ""
