"""A game with the lines of a `--variant` and the values of `--set` put into it."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from printgen.base.files import Files
from printgen.base.problems import Fault, Location, Problem, quoted, suggest
from printgen.spec.editions import Edition, Setting, variants_of
from printgen.spec.keys import read_one_or_more
from printgen.spec.schema import GameFile
from printgen.spec.sections import SECTIONS, Section, gather_sections
from printgen.spec.slips import is_slip
from printgen.spec.values import Map, Seq
from printgen.spec.yaml_reader import read_yaml

# They say what the game is, and which editions it has.
_FIXED_KEYS = ("game", "format", "variants")
# Nothing would refuse a misspelt name in these: it would be added, and never read.
_FREE_SECTIONS = ("data", "colors", "fonts", "icons", "styles", "layouts")
# Each name that a variant adds is compared with each that the game has.
_MOST_ADDED_COMPARED, _MOST_KNOWN_COMPARED = 200, 2_000
_REMOVED = ("", "~", "null", "none")


def overridden(
    source: Map, edition: Edition, files: Files, problems: list[Problem]
) -> tuple[Map, dict[str, Section], list[Problem]]:
    """A game's main document and sections with the variant and settings in them, and those that it has no place for."""
    misses = []
    lines = Map()
    if edition.variant in variants_of(source):
        lines = _variant_lines(source, edition.variant)
    elif edition.variant:
        hint = suggest(edition.variant, variants_of(source))
        misses.append(Problem.error(None, f"--variant: there is no {quoted(edition.variant)}", hint))
    game = _with_includes(source, lines, files, problems)
    problems += _slips_in(game, lines, edition.variant)
    game = _without_removed(_merged(game, lines), lines)
    for setting in edition.settings:
        try:
            game = _with_setting(game, setting)
        except Fault as fault:
            misses.append(Problem.error(None, f"--set: {fault.message}", fault.hint))
    return game, {name: _section_of(game[name]) for name in SECTIONS}, misses


def _with_includes(source: Map, lines: Map, files: Files, problems: list[Problem]) -> Map:
    """As one document. What a variant includes is added to what the game does."""
    game = _copy(source)
    if lines.get("include"):
        names = Seq(name for holder in (source, lines) for name in read_one_or_more(holder.get("include") or []))
        names.location = lines.at("include")
        game["include"] = names
    for name, section in gather_sections(game, files, problems).items():
        game[name] = Map.of(((key, value) for key, (value, _) in section.items()), source.at(name))
        game[name].places = {key: location for key, (_, location) in section.items()}
    return game


def _section_of(entries: Any) -> Section:
    return {key: (value, entries.at(key)) for key, value in entries.items()} if isinstance(entries, Map) else {}


def _variant_lines(source: Map, name: str) -> Map:
    """Raises if they aren't keys of a game."""
    variants = variants_of(source)
    lines = variants[name] or Map()
    if not isinstance(lines, Map):
        hint = f"write the keys that differ, as in {name}: {{colors: {{paper: black}}}}"
        raise Fault(f"variant {quoted(name)}: expected keys with values", hint, variants.at(name))
    allowed = [key for key in GameFile.model_fields if key not in _FIXED_KEYS]
    wrong = [key for key in lines if key not in allowed]
    if wrong:
        message = f"variant {quoted(name)}: it can't set {quoted(wrong[0])}"
        raise Fault(message, suggest(wrong[0], allowed), lines.at(wrong[0]))
    return lines


def _merged(base: Any, over: Any) -> Any:
    """Mappings are merged key by key. Anything else is replaced. Each value keeps the place where it was written."""
    if not (isinstance(base, Map) and isinstance(over, Map)):
        return over
    result = _copy(base)
    for key, value in over.items():
        is_nested = isinstance(base.get(key), Map) and isinstance(value, Map)
        _put(result, key, _merged(base.get(key), value), base.at(key) if is_nested else over.at(key))
    return result


def _without_removed(game: Map, lines: Map) -> Map:
    """A variant leaves a component out by setting it to none."""
    components = lines.get("components")
    if not isinstance(components, Map):
        return game
    result = _copy(game)
    result["components"] = kept = _copy(game["components"])
    for name, value in components.items():
        if isinstance(value, str) and value.lower() in _REMOVED:
            del kept[name]
    return result


def _slips_in(game: Map, lines: Map, name: str) -> Iterator[Problem]:
    """Names that a variant adds, but that look like ones that it meant to change."""
    for section in (*_FREE_SECTIONS, "components"):
        added = _added_keys(game.get(section), lines.get(section), is_deep=section == "data")
        for known, given, key in islice(added, _MOST_ADDED_COMPARED):
            others = (other for other in islice(known, _MOST_KNOWN_COMPARED) if other not in given)
            meant = next((other for other in others if is_slip(key.lower(), other.lower())), "")
            if section == "components":
                is_slipped = isinstance(given[key], str)
            else:
                is_slipped = bool(meant) and not _mentions([game, lines], key)
            if is_slipped:
                message = f"variant {quoted(name)}: the game has no {quoted(key)} in `{section}`"
                hint = f"did you mean {quoted(meant)}? If not, give the game one too" if meant else suggest(key, known)
                yield Problem.error(given.at(key), message, hint)


def _added_keys(known: Any, given: Any, is_deep: bool) -> Iterator[tuple[Map, Map, str]]:
    """Each key that only `given` has, after the two mappings that it lies in and is missing from."""
    if isinstance(known, Map) and isinstance(given, Map):
        for key in given:
            if key not in known:
                yield known, given, key
            elif is_deep:
                yield from _added_keys(known[key], given[key], is_deep)


def _mentions(value: Any, name: str) -> bool:
    """Whether some text in it, other than a key, has that name as a word."""
    if isinstance(value, str):
        return name in value and bool(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", value))
    parts = value.values() if isinstance(value, Map) else value
    return any(_mentions(part, name) for part in parts)


def _with_setting(game: Map, setting: Setting) -> Map:
    """Raises a Fault if the game has no such key."""
    path = setting.path
    data = game.get("data")
    if path[0] not in GameFile.model_fields:
        if not (isinstance(data, Map) and path[0] in data):
            names = [*GameFile.model_fields, *(data if isinstance(data, Map) else ())]
            raise Fault(f"there is no key {quoted(path[0])}", suggest(path[0], names))
        path = ("data", *path)
    if path[0] in (*_FIXED_KEYS, "include"):
        raise Fault(f"it can't set {quoted(path[0])}", "change that in the game file")
    # No line of the file holds it.
    location = Location(game.location.file, 0)
    value: Any = setting.value
    if value.lstrip()[:1] in ("[", "{") and not value.lstrip().startswith("{{"):
        value = _read_collection(value, location)
    result: Map = _replaced(game, path, 0, value, location)
    return result


def _read_collection(text: str, location: Location) -> Any:
    problems: list[Problem] = []
    value, *others = read_yaml(text, location, problems)
    if problems:
        raise Fault(problems[0].message, problems[0].hint)
    if others:
        raise Fault(f"expected one list or mapping, found {quoted(text)}")
    return value


def _replaced(holder: Any, path: tuple[str, ...], depth: int, value: Any, location: Location) -> Any:
    if depth == len(path):
        return value
    step, above = path[depth], ".".join(path[:depth])
    if isinstance(holder, Seq):
        if not (step.isascii() and step.isdigit() and 1 <= int(step) <= len(holder)):
            raise Fault(f"{above} is a list of {len(holder)}", f"name an entry by its number, as in {above}.1")
        entries = Seq(holder)
        entries.location, entries.lines = holder.location, holder.lines
        entries[int(step) - 1] = _replaced(holder[int(step) - 1], path, depth + 1, value, location)
        return entries
    if not isinstance(holder, Map):
        raise Fault(f"{above} has no keys", f"set {above} itself")
    is_last = depth == len(path) - 1
    is_free = path[0] == "data" or (depth == 1 and path[0] in (*_FREE_SECTIONS, "components"))
    if step not in holder and (is_free or (depth and not is_last)):
        raise Fault(f"{above} has no key {quoted(step)}", suggest(step, holder))
    result = _copy(holder)
    inner = _replaced(holder.get(step) or Map.of((), location), path, depth + 1, value, location)
    _put(result, step, inner, location if is_last else holder.at(step))
    return result


def _copy(mapping: Map) -> Map:
    copy = Map.of(mapping.items(), mapping.location)
    copy.lines, copy.reach, copy.places = mapping.lines, mapping.reach, dict(mapping.places or {})
    return copy


def _put(mapping: Map, key: str, value: Any, location: Location) -> None:
    """Into what `_copy` gave."""
    assert mapping.places is not None
    mapping[key] = value
    mapping.places[key] = location
