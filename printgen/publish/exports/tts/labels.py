"""A piece's name and the words on it, which Tabletop Simulator shows in its tooltip and finds in a search."""

from collections.abc import Iterable, Iterator

from printgen.draw.layout.place.text import with_line_breaks
from printgen.draw.layout.tree import AnyPlaced
from printgen.kinds.distinct import DistinctPiece
from printgen.pipeline.drawing import DrawnGame
from printgen.publish.exports.tts.objects import label
from printgen.spec import Component
from printgen.spec import elements as e
from printgen.spec.icon_sets import ICON_PREFIX


class Labels:
    def __init__(self, drawn: DrawnGame) -> None:
        self._game, self._setter = drawn.game, drawn.assets.setter

    def name(self, component: Component, distinct: DistinctPiece) -> str:
        """An item with no name or title goes by another value, but only if that prints: it could be a note."""
        item = distinct.item
        name = self._game.translated(item.name)
        is_named = item.name in (item.values.get("name"), item.values.get("title"))
        if name and (is_named or label(name) in self.description(distinct)):
            return name
        return self._game.translated(component.name)

    def description(self, distinct: DistinctPiece, side: str = "front") -> str:
        """A side's lines, in the order of painting. One that stands twice, as a corner's index does, comes once."""
        lines = (label(line) for text in self._texts(distinct.trees[side].children) for line in text.splitlines())
        return "\n".join(dict.fromkeys(filter(None, lines)))

    def _texts(self, nodes: Iterable[AnyPlaced]) -> Iterator[str]:
        for placed in nodes:
            if not (placed.is_shown and placed.element.opacity):
                continue
            if isinstance(placed.element, e.Text):
                text = with_line_breaks(placed.element)
                yield self._without_markup(text) if placed.element.markup else text
            yield from self._texts(placed.children)

    def _without_markup(self, text: str) -> str:
        """An icon is given by its name."""
        spans = self._setter.spans(text)
        return "".join(f"({span.text.removeprefix(ICON_PREFIX)})" if span.is_icon else span.text for span in spans)
