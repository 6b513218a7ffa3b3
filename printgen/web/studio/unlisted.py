"""Values in a table that the design doesn't know. Their pieces build, but pass for another kind."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from printgen.base.problems import Fault, Problem, counted, nearest, quoted
from printgen.spec import Component, Game, Item
from printgen.spec.colors import read_color
from printgen.spec.items.lookups import PICTURE_LIST, Lookup, with_bare_columns
from printgen.spec.keys import Json
from printgen.web.studio.editing.draft import Address
from printgen.web.studio.editing.written_items import texts_in
from printgen.web.studio.extent import layouts_of
from printgen.web.studio.scene import Scene

# By how the studio and a first design name them, the lists that are meant to hold every value.
_LISTS = {"colour": r"colors_by_\w+|(\w+_)?colors", "picture": r"pictures_by_\w+", "icon": r"(\w+_)?emblems"}
# The entry of a first design's colours that any other value takes.
OTHER = "other"
_WORDS = re.compile(r"'([^']*)'")
# As in type == 'trick' and type | lower in ['plant', 'fruit'].
_COMPARING = re.compile(r"(?<![\w.|])(?<!\| )(\w+)( \| lower)? (?:[=!]=|(?:not )?in) ('[^']*'|\[[^]]*\])")
_COLOR_KEYS = ("color", "fill", "stroke")
_SOLE_COLUMN = re.compile(r"\{\{ *(\w+) *\}\}")
# Past this share of different values, a column names its items, and a new name is nothing to remark on.
_MOSTLY_DIFFERENT = 0.8
_MOST_NOTICES = 12


class _Choice(NamedTuple):
    """Where the design goes by the value of a column."""

    column: str
    known: Collection[str]
    is_lower_case: bool = False
    # If it is meant to know every value: what it gives each, the list that holds those, and what any other gets.
    gives: str = ""
    at: Address = ()
    usual: Any = None
    title: str = ""

    def key_of(self, value: str) -> str:
        return value.lower() if self.is_lower_case else value


class Unlisted(NamedTuple):
    component: Component
    choice: _Choice
    value: str
    items: Sequence[Item]
    # How the value that was most likely meant is spelt, if there is one.
    likely: str
    # Whether another list lacks the same value, so that the message must say which this is.
    has_twin: bool = False

    @property
    def entry(self) -> Address:
        """Where its own colour or picture would be written."""
        return (*self.choice.at, self.choice.key_of(self.value))

    @property
    def message(self) -> str:
        first, others = quoted(self.items[0].name), len(self.items) - 1
        whose = f"{first} and {counted(others, 'other')}" if others else first
        column, value = self.choice.column.replace("_", " "), quoted(self.value)
        # An item that is called by this very value can't be told by it.
        is_its_name = self.items[0].name == self.value
        subject = f"the {column} {value}" if is_its_name else f"the {column} of {whose} is {value}, which"
        if self.is_misspelt:
            verb = "isn't taken" if is_its_name else "the design doesn't take"
            return f"{subject} {verb} for {quoted(self.likely)}"
        where = f" in “{self.choice.title}”" if self.has_twin and self.choice.title else ""
        return f"{subject} has no {self.choice.gives} of its own{where}"

    @property
    def is_misspelt(self) -> bool:
        return folded(self.likely) == folded(self.value)

    @property
    def problem(self) -> Problem | None:
        """None for the name of a colour, which stops the build."""
        if self.choice.gives and self.choice.usual is None:
            return None
        hint = "it can be settled at the foot of the Design and Data tabs"
        return Problem.warning(self.items[0].location, f"{self.component.name}: {self.message}", hint)

    def as_json(self, game: Game) -> Json:
        return {
            "game": game.id,
            "component": self.component.name,
            "column": self.choice.column,
            "value": self.value,
            "items": [item.number for item in self.items],
            "message": self.message,
            "likely": self.likely,
            "gives": "" if self.is_misspelt else self.choice.gives,
            "at": self.entry,
            "hasUsual": self.choice.usual is not None,
        }


def folded(text: str) -> str:
    """The same for words that differ only in letter case and spaces."""
    return " ".join(text.casefold().split())


def what_it_gives(list_name: str) -> str:
    """Blank unless the list is meant to hold every value."""
    return next((what for what, names in _LISTS.items() if re.fullmatch(names, list_name)), "")


def list_title(lookup: Lookup) -> str:
    """As the inspector heads it."""
    name = lookup.name if lookup.is_by_value else f"{lookup.name}_by_{'_and_'.join(lookup.columns)}"
    return name.replace("_", " ").replace("colors", "colours").capitalize()


def unlisted_values(scene: Scene) -> list[Unlisted]:
    """Of the component in hand."""
    found = _unlisted_values(scene)
    messages = Counter(each.message for each in found)
    return [each._replace(has_twin=messages[each.message] > 1) for each in found]


def _unlisted_values(scene: Scene) -> list[Unlisted]:
    component = scene.found_component
    if component is None:
        return []
    found: dict[tuple[str, str, Address], Unlisted] = {}
    for choice in _choices(scene, component):
        holders = _items_by_value(component, choice.column)
        # The table's own spellings are preferred to the design's.
        spellings = {folded(each): each for each in (*choice.known, *holders) if choice.key_of(each) in choice.known}
        for value in (each for each in holders if choice.key_of(each) not in choice.known):
            likely = spellings.get(folded(value), "")
            if likely or choice.gives:
                key = choice.column, choice.key_of(value), () if likely else choice.at
                items = [*(found[key].items if key in found else ()), *holders[value]]
                likely = likely or nearest(value, spellings.values()) or ""
                found[key] = Unlisted(component, choice, value, list(dict.fromkeys(items)), likely)
            if len(found) == _MOST_NOTICES:
                return list(found.values())
    return list(found.values())


def _items_by_value(component: Component, column: str) -> dict[str, list[Item]]:
    holders: dict[str, list[Item]] = {}
    for item in component.items:
        if isinstance(value := item.values.get(column), str) and value.strip():
            holders.setdefault(value, []).append(item)
    return holders


def _choices(scene: Scene, component: Component) -> Iterator[_Choice]:
    sections = scene.outline.sections
    layouts = [sections["layouts"][name].value for name in sorted(layouts_of(scene.outline, [component]))]
    design = [component.source, layouts, [style.value for style in sections["styles"].values()]]
    formulas = [(at[-1], with_bare_columns(text)) for at, text in texts_in(design, ()) if "{{" in text]
    colors = [text for key, text in formulas if key in _COLOR_KEYS]
    everything = "\n".join(text for _, text in formulas)
    for lookup in {lookup.name: lookup for lookup in Lookup.read_by(everything)}.values():
        yield from _in_list(scene, component, lookup)
    yield from _compared(everything)
    for column in dict.fromkeys(found[1] for text in colors if (found := _SOLE_COLUMN.fullmatch(text))):
        known = [value for value in _items_by_value(component, column) if _is_color(value, scene.game)]
        yield _Choice(column, set(known), gives="colour", at=scene.new_address("colors", "")[:-1])


def _in_list(scene: Scene, component: Component, lookup: Lookup) -> Iterator[_Choice]:
    listed = scene.outline.sections["data"].get(lookup.name)
    if not (listed and isinstance(listed.value, dict)) or len(lookup.columns) > 1:
        return
    if lookup.name.startswith(PICTURE_LIST):
        return
    column, entries = lookup.columns[0], listed.value
    gives = what_it_gives(lookup.name)
    usual = entries.get(OTHER) if lookup.fallback is None else lookup.fallback
    if usual is None or (gives == "icon" and _is_naming(component, column)):
        gives = ""
    yield _Choice(column, entries.keys(), lookup.is_lower_case, gives, listed.address, usual, list_title(lookup))


def _is_naming(component: Component, column: str) -> bool:
    holders = _items_by_value(component, column)
    are_names = all(item.name == value for value, items in holders.items() for item in items)
    return are_names or len(holders) > _MOSTLY_DIFFERENT * sum(map(len, holders.values()))


def _compared(formulas: str) -> Iterator[_Choice]:
    words: dict[tuple[str, bool], list[str]] = {}
    for column, lower, others in _COMPARING.findall(formulas.replace('"', "'")):
        words.setdefault((column, bool(lower)), []).extend(_WORDS.findall(others))
    for (column, is_lower_case), known in words.items():
        yield _Choice(column, known, is_lower_case)


def _is_color(value: str, game: Game) -> bool:
    try:
        read_color(value, game.colors)
    except Fault:
        return False
    return True
