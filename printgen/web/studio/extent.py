"""Which pieces a change can touch, and so which must be drawn before it is saved."""

import json
import re
from collections.abc import Collection, Iterable, Iterator
from typing import Any

from printgen.spec import Component, Item
from printgen.web.studio.outline import GameOutline
from printgen.web.studio.proof import Extent, Part, Proof
from printgen.web.studio.spots import written_elements

# Of a component with more, those are drawn that change, that have the longest values, and a spread of the rest.
MOST_ITEMS = 300
_WORD = re.compile(r"[\w-]+")


def extent_of(before: Proof, after: Proof, game_id: str, in_hand: tuple[str, int], are_layouts_only: bool) -> Extent:
    """`in_hand` is the component and the item that the page shows."""
    if not all(game_id in proof.games and game_id in proof.outlines for proof in (before, after)):
        return None
    old, new = before.games[game_id].components, after.games[game_id].components
    if not are_layouts_only and all(len(component.items) <= MOST_ITEMS for component in new.values()):
        return None
    names, has_books = _drawn_from_changes(before, after, game_id) if are_layouts_only else (list(new), True)
    items = {}
    for name in sorted({*names, in_hand[0]} & new.keys()):
        items[name] = {item.number for item in sample_of(new[name])} | _changed_items(old.get(name), new[name])
        if name == in_hand[0]:
            items[name].add(in_hand[1])
    return Part(items, has_books)


def sample_of(component: Component, most: int = MOST_ITEMS) -> list[Item]:
    items = component.items
    if len(items) <= most:
        return list(items)
    chosen = set(items[:: len(items) // most + 1])
    for column in items[0].values:
        lengths = {item: len(str(item.values.get(column, ""))) for item in items}
        chosen |= {max(lengths, key=lengths.__getitem__), min(lengths, key=lengths.__getitem__)}
    return sorted(chosen, key=lambda item: item.number)


def layouts_of(outline: GameOutline, components: Iterable[Component]) -> set[str]:
    """The names of the layouts that those may be drawn with."""
    return {name for component in components for name in _layouts_of_one(outline, component)}


def _layouts_of_one(outline: GameOutline, component: Component) -> set[str]:
    """Any mention counts only if a layout's name is worked out. Otherwise "54 cards" would name a layout."""
    layouts = outline.sections["layouts"]
    found: set[str] = set()
    waiting = [str(side.source["layout"]) for side in component.sides.values()]
    while waiting:
        name = waiting.pop()
        if "{{" in name:
            return names_read_by(outline, [component]) & layouts.keys()
        if name in layouts and name not in found:
            found.add(name)
            elements = written_elements(layouts[name].value, layouts[name].address)
            waiting += (str(element["layout"]) for _, element in elements if "layout" in element)
    return found


def names_read_by(outline: GameOutline, components: Iterable[Component]) -> set[str]:
    """The layouts and the entries of `data` that those may read."""
    written = [[component.source, [item.values for item in component.items]] for component in components]
    return _reached(outline, _words(written))


def changed_in(section: str, before: GameOutline, after: GameOutline) -> set[str]:
    old, new = before.sections[section], after.sections[section]
    return {name for name in new if name not in old or new[name].value != old[name].value}


def _drawn_from_changes(before: Proof, after: Proof, game_id: str) -> tuple[list[str], bool]:
    """The components that a changed layout may be part of, and whether it may be part of a book too."""
    outline = after.outlines[game_id]
    changed = changed_in("layouts", before.outlines[game_id], outline)
    reached = {name: layouts_of(outline, [each]) for name, each in after.games[game_id].components.items()}
    figures = set(outline.sections["layouts"]).difference(*reached.values())
    names = [name for name, layouts in reached.items() if layouts & changed]
    return names, bool(changed & _reached(outline, figures))


def _reached(outline: GameOutline, words: Collection[str]) -> set[str]:
    """A layout's name may travel through `with`, a column or `data`, so any mention of it counts."""
    layouts = outline.sections["layouts"]
    data = outline.sections["data"]
    found: set[str] = set()
    waiting = list(words)
    while waiting:
        word = waiting.pop()
        if word in found or not (word in layouts or word in data):
            continue
        found.add(word)
        written = [section[word].value for section in (layouts, data) if word in section]
        waiting += _words(written)
        for pattern in _name_patterns(written):
            waiting += filter(pattern.fullmatch, layouts)
    return found


def _words(value: Any) -> set[str]:
    return set(_WORD.findall(json.dumps(value, ensure_ascii=False, default=str)))


def _name_patterns(value: Any) -> Iterator[re.Pattern[str]]:
    """For each `layout` that is put together, as "{{ suit }}-pips" is."""
    if isinstance(value, dict):
        parts = re.split(r"\{\{.*?\}\}", str(value.get("layout", "")))
        if len(parts) > 1 and any(parts):
            yield re.compile(".*".join(map(re.escape, parts[:1] + parts[-1:])))
        value = list(value.values())
    for each in value if isinstance(value, list) else ():
        yield from _name_patterns(each)


def _changed_items(old: Component | None, new: Component) -> set[int]:
    if len(new.items) <= MOST_ITEMS:
        return set()
    known = {repr(item.values) for item in old.items} if old else set()
    numbers = [item.number for item in new.items if repr(item.values) not in known]
    return set(numbers[:MOST_ITEMS])
