"""Which rasters a component's items will show, before they are drawn. It is a guess, and only ever saves time."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from printgen.base import limits
from printgen.base.problems import Fault
from printgen.draw.layout.resolve import walk_with_used
from printgen.draw.layout.scope import game_scope, item_scope
from printgen.spec import Component, Game
from printgen.spec import elements as e
from printgen.spec.budget import budgeted
from printgen.spec.layouts import Node

_RASTERS = (".png", ".jpg", ".jpeg", ".webp", ".tif", ".tiff", ".avif")


def likely_rasters(game: Game, component: Component, ink: str) -> Iterator[Path]:
    """Those that an image names by an item's own values."""
    # A guess mustn't count as one of the game's files.
    files = replace(game.files, used=set())
    scope = game_scope(game, ink)
    images = [(side, node) for side, root in component.sides.items() for node in _images(root, game)]
    tried = set()
    for item in component.items:
        for side, node in images:
            source = node.pending["src"]
            key = node, *map(repr, map(item.values.get, source.names))
            if key in tried:
                continue
            tried.add(key)
            try:
                with budgeted("one face", limits.ELEMENTS_PER_FACE):
                    name = source.evaluate(item_scope(scope, item, side, 1).values)
                if isinstance(name, str) and name.lower().endswith(_RASTERS):
                    yield files.find(name, node.location.file)
            except Fault:
                # It reads a name that isn't the item's, or drawing will report it.
                images = [each for each in images if each != (side, node)]


def _images(side: Node, game: Game) -> Iterator[Node]:
    """Those whose `src` is an expression."""
    for node in walk_with_used((side,), game.layouts):
        if isinstance(node.element, e.Image) and "src" in node.pending:
            yield node
