"""The tables of a game file that name an address. They are found even if the game can't be read yet."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from printgen.base.files import Files, system_name
from printgen.base.problems import Fault, GameError, Location, Problem, located, quoted, require_sound
from printgen.publish.pulling.addresses import download_address
from printgen.spec.items.options import table_specs
from printgen.spec.sections import gather_sections, read_documents
from printgen.spec.tables import TABLE_SUFFIXES, TableSpec
from printgen.spec.values import Map


class Link(NamedTuple):
    # The table's real path, which needn't exist yet.
    path: Path
    # As the game file has it, and as it is fetched.
    address: str
    download: str
    spec: TableSpec
    location: Location


def links_in(game_file: Path, files: Files) -> list[Link]:
    """Each file once. Raises GameError."""
    problems: list[Problem] = []
    links: dict[Path, Link] = {}
    with GameError.for_faults(Location(game_file, 0)):
        for items in _item_blocks(game_file, files, problems):
            for link in _links_of(items, files):
                first = links.setdefault(link.path, link)
                if first.download != link.download:
                    message = f"{quoted(link.path.name)} has two addresses"
                    raise Fault(message, f"give each its own file; the other is at {first.location}", link.location)
    require_sound(problems)
    return list(links.values())


def _item_blocks(game_file: Path, files: Files, problems: list[Problem]) -> Iterator[Map]:
    for document in read_documents(game_file, problems):
        if not isinstance(document, Map):
            continue
        components = [value for value, _ in gather_sections(document, files, problems)["components"].values()]
        for variant in _values(document.get("variants")):
            components += _values(_part(variant, "components"))
        yield from (items for each in components if isinstance(items := _part(each, "items"), Map))


def _part(value: Any, key: str) -> Any:
    return value.get(key) if isinstance(value, Map) else None


def _values(value: Any) -> list[Any]:
    return list(value.values()) if isinstance(value, Map) else []


def _links_of(items: Map, files: Files) -> Iterator[Link]:
    for spec, location in table_specs(items):
        if spec.address:
            with located(location):
                path = _place_of(spec.file, location.file, files)
                yield Link(path, spec.address, download_address(spec.address, path.suffix), spec, location)


def _place_of(name: str, holder: Path, files: Files) -> Path:
    """A stranger's game file must not make us write anything but a table, or anywhere but in the game's folder."""
    if "\0" in name:
        raise Fault("the file name is unreadable", "name a file")
    path = Path(os.path.realpath(files.folder_of(holder) / system_name(name.replace("\\", "/"))))
    if not path.is_relative_to(files.root):
        raise Fault(f"{quoted(name)} is outside the game's folder", "move it inside, or give --root DIR")
    is_hidden = any(part.startswith(".") for part in path.relative_to(files.root).parts)
    if is_hidden or path.suffix.lower() not in set(TABLE_SUFFIXES) - {".txt"}:
        raise Fault(f"a table can't be fetched into {quoted(name)}", "name a file such as cards.csv or cards.xlsx")
    return path
