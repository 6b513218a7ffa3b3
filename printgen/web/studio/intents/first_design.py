"""The design that a bare table gets, as more components of a game that has names of its own."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from printgen.web.studio.editing.draft import Draft
from printgen.web.studio.editing.yaml_file import open_yaml
from printgen.web.studio.editing.yaml_spelling import Block
from printgen.web.studio.intents.wishes import Wish
from printgen.web.studio.scene import Scene

# Where the game has one of these names, its own meaning stands, so that the new cards match the others.
_SHARED_SECTIONS = ("colors", "icons")
_OWN_SECTIONS = ("data", "fonts", "styles", "layouts")
# The keys whose values name something, and the section that it is in.
_NAMING_KEYS = {"layout": "layouts", "front": "layouts", "back": "layouts", "style": "styles"}
_DATA = re.compile(r"(?<=\bdata\.)\w+")
_SPAN_STYLE = re.compile(r"(?<=\]\{)\w+(?=\})")
_WIDEST_ENTRY = 80

Names = Mapping[str, Mapping[str, str]]


def add_design(draft: Draft, scene: Scene, text: str, name: str, wish: Wish) -> str:
    """`text` is a whole game file. Gives the name of the first component that it adds."""
    name = wish.name or name
    game = open_yaml(text.encode(), Path(name)).get((0,))
    names = {section: _free_names(scene, section, game.get(section, {}), name) for section in _OWN_SECTIONS}
    for section in (*_SHARED_SECTIONS, *_OWN_SECTIONS):
        for old, value in game.get(section, {}).items():
            new = names.get(section, {}).get(old, old)
            if new not in scene.outline.sections[section]:
                written = _on_lines(value) if section == "data" else _renamed(value, names)
                draft.set(scene.new_address(section, new), written)
    added = []
    for old, keys in game["components"].items():
        added.append(scene.free_name("components", name if len(game["components"]) == 1 else old))
        component = wish.applied_to(_renamed(keys, names))
        draft.set(scene.new_address("components", added[-1]), Block(component, items=_on_lines(component["items"])))
    return added[0]


def _free_names(scene: Scene, section: str, entries: Mapping[str, Any], prefix: str) -> dict[str, str]:
    """An entry that the game has already, word for word, is shared. A deck's faces and data never are."""
    known = scene.outline.sections[section]
    names = {}
    for old, value in entries.items():
        is_own = section == "data" or old.endswith(("card", "front", "back"))
        if is_own or (old in known and known[old].value != value):
            wanted = re.sub(r"\W|^(?=\d)", "_", f"{prefix}_{old}")
            names[old] = scene.free_name(section, wanted, "_")
    return names


def _renamed(value: Any, names: Names, key: str = "") -> Any:
    def in_section(section: str) -> Callable[[re.Match[str]], str]:
        return lambda found: names[section].get(found[0], found[0])

    if isinstance(value, Mapping):
        return {each: _renamed(inner, names, each) for each, inner in value.items()}
    if isinstance(value, list):
        return [_renamed(each, names) for each in value]
    if key in _NAMING_KEYS:
        return names[_NAMING_KEYS[key]].get(value, value)
    return _SPAN_STYLE.sub(in_section("styles"), _DATA.sub(in_section("data"), value))


def _on_lines(value: Any) -> Any:
    """A long mapping gets a line for each key."""
    if isinstance(value, Mapping) and len(str(value)) > _WIDEST_ENTRY:
        return Block({key: _on_lines(each) for key, each in value.items()})
    return value
