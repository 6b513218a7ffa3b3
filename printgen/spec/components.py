"""The `components:` section."""

from collections.abc import Mapping, Set
from typing import Any

from printgen.base import limits
from printgen.base.files import Files
from printgen.base.problems import Fault, LimitFault, Location, Problem, located, quoted, reporting
from printgen.spec.game import Component
from printgen.spec.items import read_items
from printgen.spec.keys import Vocabulary, read_mapping
from printgen.spec.kinds import Kinds
from printgen.spec.layouts import Node, read_node
from printgen.spec.quantities import read_choice
from printgen.spec.sections import Section
from printgen.spec.validation import validate
from printgen.spec.values import Map, as_text

# What designers also call the kinds.
_OTHER_WORDS = {"pad": "page", "sheet": "page", "token": "counter", "chit": "counter", "mat": "board", "map": "board"}


def read_components(
    section: Section,
    kinds: Kinds,
    known: Vocabulary,
    files: Files,
    wanted: Set[str],
    data: Map,
    problems: list[Problem],
) -> dict[str, Component]:
    """Those that could be read. `wanted` holds the names that the game's layouts read."""
    if len(section) > limits.COMPONENTS:
        raise LimitFault(f"the game is over the limit of {limits.COMPONENTS} components")
    components: dict[str, Component] = {}
    spellings: dict[str, str] = {}
    for name, (value, location) in section.items():
        with reporting(problems, location, name):
            component = _read_component(name, value, location, kinds, known, files, wanted, data, problems)
            components[name] = component
            if spellings.setdefault(component.file.casefold(), component.file) != component.file:
                hint = "some systems can't tell them apart: spell them alike"
                raise Fault(f"the file {quoted(component.file)} differs from another in letter case only", hint)
        if sum(part.count for part in components.values()) > limits.PIECES:
            break
    _complete(components, section.keys(), problems)
    return {name: components[name] for name in section if name in components}


def _complete(components: dict[str, Component], declared: Set[str], problems: list[Problem]) -> None:
    """Gives each what follows from the others, and takes out any for which that fails."""
    for component in _in_order_of_need(components):
        name = component.name
        del components[name]
        unread = declared - components.keys() - {name}
        # What couldn't be read has been reported already.
        if unread.isdisjoint(component.spec.depends_on()):
            with reporting(problems, component.location, name):
                components[name] = component.spec.completed(component, components)


def _read_component(
    name: str,
    value: Any,
    location: Location,
    kinds: Kinds,
    known: Vocabulary,
    files: Files,
    wanted: Set[str],
    data: Map,
    problems: list[Problem],
) -> Component:
    source = read_mapping(value)
    kind = _read_kind(source, kinds)
    sides = _read_sides(name, kinds[kind].named_sides(source), known, problems)
    spec = validate(kinds[kind], source, location, name)
    wanted = wanted | {used for side in sides.values() for used in side.names}
    items_at = source.at("items") if "items" in source else location
    with located(items_at):
        items, idle = read_items(name, spec, items_at, files, wanted, data, problems)
    with located(source.at("radius")):
        outline = spec.outline()
    size, depth = spec.dimensions()
    file = spec.file or spec.usual_file
    return Component(name, kind, size, outline, depth, file, items, sides, spec, source, location, idle)


def _read_kind(source: Map, kinds: Kinds) -> str:
    try:
        return read_choice(source.get("kind", "card"), list(kinds))
    except Fault as fault:
        meant = _OTHER_WORDS.get(as_text(source["kind"]).strip().lower().removesuffix("s"))
        hint = f"did you mean {quoted(meant)}?" if meant else fault.hint
        raise Fault(f"`kind`: {fault.message}", hint, source.at("kind")) from None


def _in_order_of_need(components: Mapping[str, Component]) -> list[Component]:
    """Each comes after those that it depends on."""
    ordered: list[Component] = []
    seen: set[str] = set()

    def visit(name: str) -> None:
        if name in components and name not in seen:
            seen.add(name)
            for needed in components[name].spec.depends_on():
                visit(needed)
            ordered.append(components[name])

    for name in components:
        visit(name)
    return ordered


def read_use(holder: Map, key: str, subject: str, known: Vocabulary, problems: list[Problem]) -> Node | None:
    """An element that draws the layout which that key names."""
    use = Map.of([("type", "use"), ("layout", holder[key])], holder.at(key))
    return read_node(use, use.location, subject, known, problems)


def _read_sides(name: str, named: Mapping[str, Map], known: Vocabulary, problems: list[Problem]) -> dict[str, Node]:
    sides = {}
    for side, holder in named.items():
        layout = holder[side]
        if side != "front" and layout in ("", "~", "null", "none") and layout not in known.layouts:
            continue
        if node := read_use(holder, side, f"{name} {side}", known, problems):
            sides[side] = node
    return sides
