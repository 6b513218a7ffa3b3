"""What is wrong with the elements of a face for what lies under them and over them.

Faces whose layers have the same likenesses share one list of doubts, and only those are looked into.
"""

from collections.abc import Hashable, Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple

from printgen.draw.layout.preflight import Finding
from printgen.draw.layout.preflight.effort import GLANCES_PER_STEP, TOO_CROWDED, Exhausted, exert
from printgen.draw.layout.preflight.image import (
    check_bands,
    check_icon,
    check_painted_over,
    icon_color,
    short_sides,
)
from printgen.draw.layout.preflight.layers import Layer
from printgen.draw.layout.preflight.legibility import check_legibility, is_at_risk
from printgen.draw.layout.preflight.letters import Lettering, TextBox
from printgen.draw.layout.preflight.neighbours import Neighbours
from printgen.draw.layout.preflight.qr import check_qr
from printgen.spec import elements as e

_LIKENESS = attrgetter("likeness")

Layers = tuple[Layer, ...]


class _Doubt(NamedTuple):
    """A layer that may be wrong and those that decide it, by their places among the face's."""

    place: int
    below: Sequence[int]
    above: Sequence[int]


class Judge:
    def __init__(self, ink: str) -> None:
        self._ink = ink
        self._doubts: dict[Layers, list[_Doubt]] = {}
        self._verdicts: dict[Hashable, Finding | None] = {}

    def findings(self, layers: Layers) -> Iterator[tuple[Layer, Finding]]:
        """`layers` are all those of a face, from its stock up."""
        likenesses = tuple(map(_LIKENESS, layers))
        doubts = self._doubts.get(likenesses)
        if doubts is None:
            doubts = self._doubts[likenesses] = list(self._find_doubts(likenesses))
        for place, below, above in doubts:
            try:
                finding = self._verdict_once(layers[place], _at(below, layers), _at(above, layers))
            except Exhausted:
                yield layers[place], TOO_CROWDED
                return
            if finding:
                yield layers[place], finding

    def _find_doubts(self, likenesses: Layers) -> Iterator[_Doubt]:
        neighbours = Neighbours(likenesses)
        for place, layer in enumerate(likenesses[1:], 1):
            if not _is_judged(layer):
                continue
            try:
                below, above = neighbours.all_but(place) if _stops_short(layer) else neighbours.of(place)
                if self._is_in_doubt(layer, _at(below, likenesses), _at(above, likenesses)):
                    yield _Doubt(place, below, above)
            except Exhausted:
                # Looking into it is refused in turn, and that is reported.
                yield _Doubt(place, (), ())
                return

    def _is_in_doubt(self, layer: Layer, below: Layers, above: Layers) -> bool:
        exert(len(below) + len(above))
        if isinstance(layer, TextBox):
            return is_at_risk(layer, below, above, self._ink)
        if isinstance(layer.placed.element, e.Qr) or check_painted_over(layer, above) or _stops_short(layer):
            return True
        # Low ink darkens light icons.
        return self._ink != "low" and icon_color(layer) is not None

    def _verdict_once(self, layer: Layer, below: Layers, above: Layers) -> Finding | None:
        key, neighbours = (layer, below, above), len(below) + len(above)
        exert(neighbours // GLANCES_PER_STEP)
        if key not in self._verdicts:
            exert(neighbours)
            self._verdicts[key] = self._verdict(*key)
        return self._verdicts[key]

    def _verdict(self, layer: Layer, below: Layers, above: Layers) -> Finding | None:
        if isinstance(layer, Lettering):
            fault = check_legibility(layer, below, above, self._ink)
            return Finding.unless_meant(fault) if fault else None
        if isinstance(layer.placed.element, e.Qr):
            return check_qr(layer, below, above, self._ink)
        if painted_over := check_painted_over(layer, above):
            return painted_over
        if _stops_short(layer):
            return check_bands(layer, (*below, layer, *above))
        return check_icon(layer, below, above, self._ink)


def _is_judged(layer: Layer) -> bool:
    if isinstance(layer, TextBox):
        return layer.is_checked
    return isinstance(layer.placed.element, (e.Image, e.Qr)) and layer.placed.frame.preflight


def _stops_short(layer: Layer) -> bool:
    """Whether it is a picture that doesn't reach the cut, so that what lies beside it matters too."""
    return isinstance(layer.placed.element, e.Image) and bool(short_sides(layer.placed))


def _at(places: Sequence[int], layers: Layers) -> Layers:
    return tuple(map(layers.__getitem__, places))
