"""The first step: expressions, `when`, `let`, `use` and the values of a `repeat`. It knows no lengths but its parent's.

It goes one level at a time, as placing asks, since an expression can read the `width` that placing gives.
"""

import math
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from printgen.base import limits
from printgen.base.memo import Memo
from printgen.base.problems import Fault, LimitFault, Location
from printgen.draw.layout.scope import Scope
from printgen.draw.layout.translated import translated
from printgen.spec import Game
from printgen.spec import elements as e
from printgen.spec.budget import spend
from printgen.spec.elements.repeat import edge_cells
from printgen.spec.expressions import UnknownName
from printgen.spec.layouts import Layout, Node, walk
from printgen.spec.translations import Phrase
from printgen.spec.values import as_number


@dataclass(eq=False, repr=False, slots=True)
class Resolved:
    """An element with its expressions worked out. One that isn't shown is left as it was read."""

    node: Node
    columns: frozenset[str]
    element: e.Element
    is_shown: bool = True
    fault: Fault | None = None
    phrases: tuple[Phrase, ...] = ()
    _hidden: "Resolved | None" = None

    @property
    def location(self) -> Location:
        return self.node.location

    @property
    def hidden(self) -> "Resolved":
        """Always the same one, so that its nodes are shared."""
        if self._hidden is None:
            self._hidden = replace(self, is_shown=False)
        return self._hidden

    def failed(self, fault: Fault) -> "Resolved":
        return replace(self, is_shown=False, fault=fault.with_traceback(None))


class _Nesting:
    """A class, as it is entered for every list of elements, and `contextmanager` takes several times as long."""

    def __init__(self) -> None:
        self.depth = 0

    def __enter__(self) -> None:
        if self.depth > limits.LAYOUT_DEPTH:
            raise LimitFault(f"layouts nest past the limit of {limits.LAYOUT_DEPTH}", "does one use itself?")
        self.depth += 1

    def __exit__(self, *_: object) -> None:
        self.depth -= 1


class Resolver:
    """Gives the same Resolved wherever the names that an element reads have the same values."""

    def __init__(self, game: Game, hides_for_low_ink: bool) -> None:
        self._layouts = game.layouts
        self._translation = game.translation
        self._hides_for_low_ink = hides_for_low_ink
        self._known: dict[Hashable, Resolved] = {}
        self._nesting = _Nesting()
        self._game_names = game.names
        self._names_within = Memo(self._find_names_within)

    def entering(self, layout: Layout) -> _Nesting:
        """Counts a list of elements, and how deep it lies, against the limits."""
        spend(len(layout) or 1)
        return self._nesting

    def resolve(self, node: Node, scope: Scope) -> Resolved:
        """Raises only a LimitFault."""
        key: Hashable = node
        if node.names:
            values = [*map(scope.values.get, node.names)]
            # With their types, as 1 and true are equal but print differently.
            key = node, scope.origins, *values, *map(type, values)
        resolved = self._known.get(key)
        if resolved is None:
            resolved = self._known[key] = self._resolve(node, scope)
        return resolved

    def key_of_all(self, holder: Resolved, scope: Scope) -> Hashable:
        """Equal wherever the holder, and all that it holds, would resolve alike."""
        values = [*map(scope.values.get, self._names_within[holder.node])]
        return holder, scope.origins, self._nesting.depth, *values, *map(type, values)

    def _find_names_within(self, holder: Node) -> tuple[str, ...]:
        """Those that it may read, also by way of its children and of the layouts that they use."""
        names: set[str] = set()
        for node in walk_with_used((holder,), self._layouts):
            names.update(node.names)
            if isinstance(node.element, e.Use) and "layout" in node.pending:
                names |= self._game_names
        return tuple(names)

    def _resolve(self, node: Node, scope: Scope) -> Resolved:
        columns = scope.origins.columns_behind(node.names)
        try:
            element = _evaluated(node, scope.values)
            phrases: tuple[Phrase, ...] = ()
            if element and self._translation:
                element, phrases = translated(node, element, scope.values, self._translation)
        except LimitFault as fault:
            raise fault.placed(node.location) from None
        except Fault as fault:
            return Resolved(node, columns, node.element, is_shown=False, fault=fault.with_traceback(None))
        if element is None or (self._hides_for_low_ink and element.low_ink == "hide"):
            return Resolved(node, columns, node.element, is_shown=False)
        return Resolved(node, columns, element, phrases=phrases)

    def inside(self, resolved: Resolved, scope: Scope) -> tuple[Layout, Scope]:
        """What a container holds, and the names that those elements see."""
        element = resolved.element
        if isinstance(element, e.Use):
            values = {name: value.evaluate(scope.values) for name, value in element.names.items()}
            reads = tuple((name, value.names) for name, value in element.names.items())
            return self._layouts[element.layout], scope.adding(values, reads)
        if isinstance(element, e.Group):
            for name, value in element.let.items():
                scope = scope.adding({name: value.evaluate(scope.values)}, ((name, value.names),))
        return resolved.node.children, scope


def walk_with_used(layout: Layout, layouts: Mapping[str, Layout]) -> Iterator[Node]:
    """Every node of the layout, and once each of the layouts that it uses by a fixed name."""
    waiting = [layout]
    used: set[str] = set()
    while waiting:
        for node in walk(waiting.pop()):
            yield node
            element = node.element
            if isinstance(element, e.Use) and "layout" not in node.pending and element.layout not in used:
                used.add(element.layout)
                waiting.append(layouts[element.layout])


def _evaluated(node: Node, values: Mapping[str, Any]) -> e.Element | None:
    """None if its `when` is false."""
    element, results = node.element, {}
    for key, pending in node.pending.items():
        try:
            results[key] = pending.evaluate(values)
        except UnknownName as fault:
            raise fault.placed(node.source.at(key)) from None
        except Fault as fault:
            if fault.location:
                raise
            raise type(fault)(f"`{key}`: {fault.message}", fault.hint) from None
        if key == "when" and not results[key]:
            return None
    if results:
        element = element.with_values(results)
    return element if element.when else None


def repeat_scopes(source: Node, repeat: e.Repeat, scope: Scope) -> list[Scope]:
    """The names that each pass sees."""
    values = _repeat_values(repeat)
    if len(values) > limits.REPEATS:
        raise LimitFault(f"a repeat of {len(values):,} is over the limit of {limits.REPEATS:,}")
    columns = grid_shape(repeat, len(values))[0] if repeat.grid else 0
    counters = ("index", "row", "column") if repeat.grid else ("index",)
    reads = (*((name, frozenset[str]()) for name in counters), (repeat.name, frozenset(source.names)))
    scopes = []
    for index, each in enumerate(values):
        names: dict[str, Any] = {"index": index}
        if columns:
            names["row"], names["column"] = divmod(index, columns)
        scopes.append(scope.adding(names | {repeat.name: each}, reads))
    return scopes


def grid_shape(repeat: e.Repeat, total: int) -> tuple[int, int]:
    """Its columns and rows."""
    if not (repeat.columns or repeat.rows):
        raise Fault("a `grid` needs `columns` or `rows`", "write columns: 5")
    if not total:
        return 1, 1
    columns = repeat.columns or math.ceil(total / repeat.rows)
    rows = repeat.rows or math.ceil(total / columns)
    if total > columns * rows:
        raise Fault(f"{total} values don't go into a grid of {columns} x {rows}", "add rows, or leave `rows` out")
    return columns, rows


def _repeat_values(repeat: e.Repeat) -> Sequence[Any]:
    if repeat.over is None:
        if repeat.count is not None:
            return range(1, repeat.count + 1)
        if repeat.columns and repeat.rows and repeat.along:
            return range(1, edge_cells(repeat.columns, repeat.rows) + 1)
        if repeat.columns and repeat.rows:
            return range(1, repeat.columns * repeat.rows + 1)
        raise Fault("a repeat needs `over`, `count`, or both `columns` and `rows`", "write count: 3")
    if repeat.count is not None:
        raise Fault("a repeat takes `over` or `count`, not both", "remove one")
    if as_number(repeat.over) is not None:
        raise Fault("`over` is a number, not a list", "to repeat that many times, use `count`")
    if isinstance(repeat.over, str) and ("," in repeat.over or " " in repeat.over):
        raise Fault("`over` is text, so it would repeat for each letter", "make a list of it with .split(', ')")
    return list(repeat.over)
