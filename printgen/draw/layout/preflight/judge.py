"""What is wrong with the elements of a face for what lies under them and over them.

Faces whose layers have the same likenesses share one list of doubts, and only those are looked into.
"""

from collections.abc import Hashable, Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple

from printgen.base.memo import Memo
from printgen.draw.layout.preflight import Finding
from printgen.draw.layout.preflight.image import (
    check_bands,
    check_icon,
    icon_color,
    pictures_painted_over,
    short_sides,
)
from printgen.draw.layout.preflight.layers import Layer
from printgen.draw.layout.preflight.legibility import check_legibility, is_at_risk
from printgen.draw.layout.preflight.letters import Lettering, TextBox
from printgen.draw.layout.preflight.neighbours import Neighbours
from printgen.spec import elements as e

# Thousands of elements that all lie on one another would take their number squared.
_MOST_PAIRS = 2_000_000
_LIKENESS = attrgetter("likeness")

Layers = tuple[Layer, ...]


class _Doubt(NamedTuple):
    """A layer that may be wrong and those that decide it, by their places among the face's."""

    place: int
    below: Sequence[int]
    above: Sequence[int]


class _Survey(NamedTuple):
    """What likenesses alone can tell."""

    painted_over: list[tuple[Layer, Finding]]
    doubts: list[_Doubt]


class Judge:
    def __init__(self, ink: str) -> None:
        self._ink = ink
        self._surveys = Memo(self._survey)
        self._verdicts: dict[Hashable, Finding | None] = {}

    def findings(self, layers: Layers) -> Iterator[tuple[Layer, Finding]]:
        """`layers` are all those of a face, from its stock up."""
        painted_over, doubts = self._surveys[tuple(map(_LIKENESS, layers))]
        yield from painted_over
        for place, below, above in doubts:
            key = layers[place], _at(below, layers), _at(above, layers)
            if key not in self._verdicts:
                self._verdicts[key] = self._verdict(*key)
            if finding := self._verdicts[key]:
                yield layers[place], finding

    def _survey(self, likenesses: Layers) -> _Survey:
        return _Survey(list(pictures_painted_over(likenesses)), list(self._doubts(likenesses)))

    def _doubts(self, layers: Layers) -> Iterator[_Doubt]:
        neighbours = Neighbours(layers)
        for place, layer in enumerate(layers[1:], 1):
            if neighbours.tries > _MOST_PAIRS:
                return
            if isinstance(layer, TextBox) and layer.is_checked:
                below, above = neighbours.of(place)
                if is_at_risk(layer, _at(below, layers), _at(above, layers), self._ink):
                    yield _Doubt(place, below, above)
            elif isinstance(layer.placed.element, e.Image) and layer.placed.frame.preflight:
                if short_sides(layer.placed):
                    neighbours.tries += len(layers)
                    yield _Doubt(place, range(len(layers)), ())
                # Low ink darkens light icons.
                elif self._ink != "low" and icon_color(layer):
                    yield _Doubt(place, *neighbours.of(place))

    def _verdict(self, layer: Layer, below: Layers, above: Layers) -> Finding | None:
        if isinstance(layer, Lettering):
            fault = check_legibility(layer, below, above, self._ink)
            return Finding.unless_meant(fault) if fault else None
        if short_sides(layer.placed):
            return check_bands(layer, below)
        return check_icon(layer, below, above, self._ink)


def _at(places: Sequence[int], layers: Layers) -> Layers:
    return tuple(map(layers.__getitem__, places))
