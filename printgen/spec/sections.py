"""A game's main document and its includes, merged into named sections."""

import os
from pathlib import Path
from typing import Any

from printgen.base import limits
from printgen.base.files import Files, read_bytes, size_of
from printgen.base.problems import Fault, GameError, LimitFault, Location, Problem, quoted, reporting
from printgen.spec.keys import read_one_or_more
from printgen.spec.schema import Part
from printgen.spec.validation import validate
from printgen.spec.values import Located, Map
from printgen.spec.yaml_reader import read_yaml

SECTIONS = ("data", "colors", "fonts", "icons", "styles", "keywords", "layouts", "components")
Section = dict[str, tuple[Any, Location]]


def read_documents(path: Path, problems: list[Problem]) -> list[Any]:
    return read_yaml(read_bytes(path, limits.TEXT_FILE_BYTES), Location(path, 1), problems)


def check_count(section: Section, limit: int, name: str) -> None:
    if len(section) > limit:
        _, location = list(section.values())[limit]
        raise LimitFault(f"`{name}` is over the limit of {limit:,}", location=location)


def gather_sections(main: Map, files: Files, problems: list[Problem]) -> dict[str, Section]:
    """Raises if an include can't be read: every name in it would be reported as unknown."""
    gatherer = _Gatherer(files, problems)
    gatherer.add(main, (os.path.realpath(main.location.file),))
    return gatherer.sections


class _Gatherer:
    """A `chain` is the real paths of the files that led to a document, ending with its own."""

    def __init__(self, files: Files, problems: list[Problem]) -> None:
        self.sections: dict[str, Section] = {name: {} for name in SECTIONS}
        self._files = files
        self._problems = problems
        # Of each file that has been included, by its real path.
        self._sizes: dict[str, int] = {}

    def add(self, document: Map, chain: tuple[str, ...]) -> None:
        for name, location in _includes(document):
            try:
                self._include(name, location, chain)
            except Fault as fault:
                raise GameError([fault.at(location)]) from None
        for section, entries in self.sections.items():
            _merge(section, document.get(section), entries, self._problems)

    def _include(self, name: str, location: Location, chain: tuple[str, ...]) -> None:
        path = self._files.find(name, location.file)
        real = os.path.realpath(path)
        if real in chain:
            raise Fault(f"{quoted(name)} ends up including itself", "remove this include")
        if real in self._sizes:
            return
        self._sizes[real] = size_of(path)
        if len(self._sizes) > limits.INCLUDED_FILES or sum(self._sizes.values()) > limits.TEXT_FILE_BYTES:
            megabytes = limits.TEXT_FILE_BYTES // limits.MEGABYTE
            raise LimitFault(f"includes are over the limit of {limits.INCLUDED_FILES} files or {megabytes} MB")
        for part in read_documents(path, self._problems):
            with reporting(self._problems, location):
                validate(Part, part, getattr(part, "location", Location(path, 1)))
            if isinstance(part, Map):
                self.add(part, (*chain, real))


def _includes(document: Map) -> list[tuple[str, Location]]:
    value = document.get("include") or []
    try:
        names = read_one_or_more(value)
    except Fault as fault:
        raise GameError([fault.at(document.at("include"), "`include`")]) from None
    return [
        (name, value.at(index) if isinstance(value, Located) else document.at("include"))
        for index, name in enumerate(names)
    ]


def _merge(section: str, new: Any, entries: Section, problems: list[Problem]) -> None:
    for name, value in new.items() if isinstance(new, Map) else ():
        if name in entries:
            message = f"{quoted(name)} is defined twice in `{section}`"
            problems.append(Problem.error(new.at(name), message, f"rename one; the other is at {entries[name][1]}"))
        else:
            entries[name] = value, new.at(name)
