"""`same_size`: items that shrink their texts alike, so that a deck looks even."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from contextlib import contextmanager

from printgen.draw.layout.resolve import Resolved
from printgen.draw.layout.tree import AnyPlaced, PlacedFace, walk
from printgen.spec import Game, layouts
from printgen.spec import elements as e
from printgen.spec.layouts import Node

# By the element that has `same_size`, and its value.
Shrinks = Mapping[tuple[Node, str], float]


class SharedShrinks:
    """Those of the face that is being placed."""

    def __init__(self) -> None:
        self._current: Shrinks = {}
        # Equal wherever the shrinks are.
        self.key: Hashable = ()

    def of(self, resolved: Resolved) -> float:
        """The least that the element's texts shrink."""
        if not (self._current and resolved.is_shown and isinstance(resolved.element, e.Boxed)):
            return 0.0
        return self._current.get((resolved.node, resolved.element.same_size), 0.0)

    @contextmanager
    def using(self, shrinks: Shrinks) -> Iterator[None]:
        outer = self._current, self.key
        self._current, self.key = shrinks, tuple(shrinks.items())
        try:
            yield
        finally:
            self._current, self.key = outer


def shares_sizes(game: Game) -> bool:
    nodes = (node for layout in game.layouts.values() for node in layouts.walk(layout))
    return any(isinstance(node.element, e.Boxed) and node.element.same_size for node in nodes)


def most_shrunk(trees: Iterable[PlacedFace]) -> Shrinks:
    """From faces that were each placed by themselves."""
    shrinks: dict[tuple[Node, str], float] = {}
    for tree in trees:
        for placed in walk(tree.children):
            if placed.is_shown and isinstance(placed.element, e.Boxed) and placed.element.same_size:
                key = placed.source, placed.element.same_size
                # One piece that a draft has squeezed doesn't squeeze the rest.
                shrinks[key] = max(shrinks.get(key, 0.0), min(_shrink_of(placed), 1.0))
    return shrinks


def _shrink_of(placed: AnyPlaced) -> float:
    if isinstance(placed.element, e.Stack):
        # Not that of a child which shrank further by itself, such as a long title.
        return max((child.frame.shrink for child in placed.children), default=0.0)
    if not isinstance(placed.element, e.Text):
        return max(map(_shrink_of, placed.children), default=0.0)
    if placed.content is None:
        return 0.0
    height = placed.frame.box.height
    size, min_size = placed.element.size.of(height), placed.element.min_size.of(height)
    if not 0 < min_size < size:
        return 0.0
    return float(size - placed.content.size) / (size - min_size)
