"""Lists of elements, checked and ready to be drawn for any item."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from printgen import limits
from printgen.problems import Fault, GameError, Location, Problem, quoted, suggest
from printgen.spec.elements import ELEMENTS, Element, Group, Repeat, Use
from printgen.spec.expressions import Dynamic
from printgen.spec.keys import Vocabulary
from printgen.spec.validation import validate
from printgen.spec.values import Map, Seq


@dataclass(frozen=True, eq=False)
class Node:
    """An element whose `pending` keys await a scope. `when` comes first, as it guards the others."""

    element: Element
    source: Map
    pending: dict[str, Dynamic]
    names: tuple[str, ...]
    children: tuple["Node", ...]

    @cached_property
    def keeps_ink(self) -> bool:
        return self.element.low_ink == "keep" or any(child.keeps_ink for child in self.children)


Layout = tuple[Node, ...]


def read_layout(value: Any, location: Location, subject: str, known: Vocabulary, problems: list[Problem]) -> Layout:
    """Leaves out the elements that are wrong, so that the others can still be checked."""
    if not isinstance(value, Seq):
        hint = "start each element with a dash: - {type: fill, color: white}"
        problems.append(Problem.error(location, f"{subject}: expected a list of elements", hint))
        return ()
    nodes = (read_node(part, value.at(index), subject, known, problems) for index, part in enumerate(value))
    return tuple(node for node in nodes if node)


def read_node(value: Any, location: Location, subject: str, known: Vocabulary, problems: list[Problem]) -> Node | None:
    if len(problems) > limits.PROBLEMS:
        return None
    try:
        model = _model_for(value)
    except Fault as fault:
        problems.append(fault.at(location, subject))
        return None
    children: Layout = ()
    if model in (Group, Repeat) and "children" in value:
        children = read_layout(value["children"], value.at("children"), subject, known, problems)
    try:
        element = validate(model, value, location, subject, known)
    except GameError as error:
        problems += error.problems
        return None
    pending = {key: part for key, part in vars(element).items() if isinstance(part, Dynamic)}
    bound = element.let if isinstance(element, Group) else element.names if isinstance(element, Use) else {}
    names = frozenset().union(*(part.names for part in (*pending.values(), *bound.values())))
    return Node(element, value, pending, tuple(sorted(names)), children)


def _model_for(value: Any) -> type[Element]:
    if not isinstance(value, Map) or not isinstance(name := value.get("type"), str):
        raise Fault("an element needs a `type`", f"choose from {', '.join(ELEMENTS)}")
    if name.lower() not in ELEMENTS:
        raise Fault(f"unknown element type {quoted(name)}", suggest(name, ELEMENTS))
    return ELEMENTS[name.lower()]


def walk(layout: Layout) -> Iterator[Node]:
    for node in layout:
        yield node
        yield from walk(node.children)
