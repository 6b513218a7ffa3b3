"""Lists of elements, checked and ready to be drawn for any item."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from printgen.base import limits
from printgen.base.frozen import frozen
from printgen.base.problems import Fault, GameError, Location, Problem, quoted, suggest
from printgen.spec.elements import ELEMENTS, Element, Group, Repeat, Use
from printgen.spec.expressions import Dynamic
from printgen.spec.keys import Vocabulary
from printgen.spec.validation import validate
from printgen.spec.values import Map, Seq

_LISTS = ("children", "background", "overlay")
# A key, one that can't stand beside it, and what to do.
_CLASHES = (
    *(("box", key, "in a stack, leave `box` out") for key in ("width", "height", "grow", "align_self")),
    ("along", "grid", "remove one"),
    ("along", "step", "remove one"),
    ("points", "cells", "remove one"),
)
_TRACK_KEYS = ("size", "start", "reverse")
# What expressions call the size of an element's parent.
SIZE_NAMES = frozenset({"width", "height", "parent_width", "parent_height"})


@frozen(eq=False)
class Node:
    """An element whose `pending` keys await a scope. `when` comes first, as it guards the others."""

    element: Element
    source: Map
    pending: dict[str, Dynamic]
    names: tuple[str, ...]
    children: tuple["Node", ...] = ()
    background: tuple["Node", ...] = ()
    overlay: tuple["Node", ...] = ()

    @property
    def location(self) -> Location:
        return self.source.location

    @cached_property
    def reads_size(self) -> bool:
        """Whether it, or anything written inside it, reads its parent's size."""
        return any(name in SIZE_NAMES for node in walk((self,)) for name in node.names)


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
    lists = {
        key: read_layout(value[key], value.at(key), subject, known, problems)
        for key in _LISTS
        if key in model.model_fields and key in value
    }
    try:
        element = validate(model, value, location, subject, known)
    except GameError as error:
        problems += error.problems
        return None
    problems += _check_keys(element, value, subject)
    pending = {key: part for key, part in element if isinstance(part, Dynamic)}
    expressions = [*pending.values(), *_bound(element).values()]
    names = sorted({name for expression in expressions for name in expression.names})
    return Node(element, value, pending, tuple(names), **lists)


def _bound(element: Element) -> dict[str, Dynamic]:
    """The names that it gives to what it holds."""
    if isinstance(element, Group):
        return element.let
    return element.names if isinstance(element, Use) else {}


def _check_keys(element: Element, source: Map, subject: str) -> Iterator[Problem]:
    for first, key, hint in _CLASHES:
        if first in source and key in source:
            yield Problem.error(source.at(key), f"{subject}: an element takes `{first}` or `{key}`, not both", hint)
    if isinstance(element, Repeat) and "along" not in source:
        for key in filter(source.__contains__, _TRACK_KEYS):
            yield Problem.error(source.at(key), f"{subject}: `{key}` is for a track", "add along: edge, or remove it")


def _model_for(value: Any) -> type[Element]:
    if not isinstance(value, Map) or not isinstance(name := value.get("type"), str):
        raise Fault("an element needs a `type`", f"choose from {', '.join(ELEMENTS)}")
    if name.lower() not in ELEMENTS:
        raise Fault(f"unknown element type {quoted(name)}", suggest(name, ELEMENTS))
    return ELEMENTS[name.lower()]


def walk(layout: Layout) -> Iterator[Node]:
    for node in layout:
        yield node
        yield from walk(node.background)
        yield from walk(node.children)
        yield from walk(node.overlay)
