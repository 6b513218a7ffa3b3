"""The `icons` and `icon_sets` keys, and the `icon:NAME` that stands in place of a picture's file."""

from pathlib import Path
from typing import Any

from printgen.base import limits
from printgen.base.files import Files
from printgen.base.frozen import frozen
from printgen.base.problems import LimitFault, Location, Problem, located, quoted, reporting
from printgen.spec.schema import IconSetSpec
from printgen.spec.sections import Section
from printgen.spec.validation import validate
from printgen.spec.values import Map, Seq, as_text, long_form

ICON_PREFIX = "icon:"


@frozen
class IconSetSource:
    """A folder of pictures or an Iconify JSON file, not yet read."""

    path: Path
    credit: str
    location: Location


def icon_name(source: str) -> str | None:
    """The NAME of `icon:NAME`, or None for the name of a file."""
    if source[: len(ICON_PREFIX)].lower() != ICON_PREFIX:
        return None
    return source[len(ICON_PREFIX) :].strip()


def read_icons(section: Section, files: Files, problems: list[Problem]) -> dict[str, Path | str]:
    icons: dict[str, Path | str] = {}
    for name, (value, location) in section.items():
        with reporting(problems, location, f"icon {quoted(name)}"):
            picture = as_text(value)
            icons[name] = icon_name(picture) or files.find(picture, location.file)
        if len(problems) > limits.PROBLEMS:
            break
    return icons


def read_icon_sets(game: Map, files: Files, problems: list[Problem]) -> tuple[IconSetSource, ...]:
    icon_sets = []
    for entry, location in list_icon_sets(game):
        with reporting(problems, location, "`icon_sets`"):
            icon_sets.append(read_icon_set(entry, location, files))
    return tuple(icon_sets)


def list_icon_sets(game: Map) -> list[tuple[Any, Location]]:
    """Each entry of the game's `icon_sets`, which may be one entry in place of a list."""
    entries = game.get("icon_sets")
    if not entries:
        return []
    if not isinstance(entries, Seq):
        return [(entries, game.at("icon_sets"))]
    if len(entries) > limits.ICON_SETS:
        raise LimitFault(f"`icon_sets` is over the limit of {limits.ICON_SETS}", location=game.at("icon_sets"))
    return [(entry, entries.at(index)) for index, entry in enumerate(entries)]


def read_icon_set(entry: Any, location: Location, files: Files) -> IconSetSource:
    spec = validate(IconSetSpec, long_form(entry, "path", location), location, "icon set")
    with located(location):
        path = files.find(spec.path, location.file, or_folder=True)
    return IconSetSource(path, spec.credit, location)
