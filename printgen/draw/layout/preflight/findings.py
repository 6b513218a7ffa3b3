"""The problems of placed trees. A node that faces share is looked at once."""

from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from printgen.base.colors import Color
from printgen.base.frozen import frozen
from printgen.base.memo import Memo
from printgen.base.problems import Fault, Problem
from printgen.draw.art.pictures import Art
from printgen.draw.layout.assets import Assets
from printgen.draw.layout.place.image import PlacedArt
from printgen.draw.layout.preflight import Finding
from printgen.draw.layout.preflight.causes import Causes
from printgen.draw.layout.preflight.effort import Effort
from printgen.draw.layout.preflight.image import blame_picture, check_art, check_image
from printgen.draw.layout.preflight.judge import Judge
from printgen.draw.layout.preflight.layers import Layer, Stock, layers_of
from printgen.draw.layout.preflight.letters import Lettering, TextBox
from printgen.draw.layout.preflight.surroundings import OPEN, Surroundings
from printgen.draw.layout.preflight.text import check_text
from printgen.draw.layout.tree import AnyPlaced, PlacedFace, Subject, walk
from printgen.draw.text.blocks import TextBlock
from printgen.spec import elements as e

_STARVED = Finding.unless_meant(
    Fault("its stack leaves this element no room", "give it a `width` or `height`, which `grow` then adds to")
)


class _Found(NamedTuple):
    finding: Finding
    placed: AnyPlaced
    # Whether it is the same for every element that shows a file.
    is_in_file: bool = False


@frozen(eq=False, slots=True)
class _Reading:
    """What can be told of some nodes without the rest of their face."""

    layers: Sequence[Layer]
    found: Sequence[_Found]
    has_fault: bool = False


def preflight(
    trees: Iterable[PlacedFace], assets: Assets, into_pieces: bool = True, ink: str = "color"
) -> list[Problem]:
    """`into_pieces` also checks the faces that `piece` elements show."""
    findings = Findings(assets, into_pieces, ink)
    for tree in trees:
        findings.read(tree.children, tree.subject)
    return findings.problems()


class Findings:
    def __init__(self, assets: Assets, into_pieces: bool = True, ink: str = "color") -> None:
        self._assets, self._into_pieces = assets, into_pieces
        self._causes = Causes()
        self._effort = Effort()
        self._judge = Judge(ink)
        self._stocks = Memo(Stock)
        self._text_boxes: dict[Hashable, TextBox] = {}
        self._readings: dict[Surroundings, dict[AnyPlaced, _Reading]] = Memo(lambda around: {})
        self._faces: dict[Hashable, Sequence[_Found]] = {}
        self._pictured: set[PlacedFace] = set()
        self._waiting: list[PlacedFace] = []

    def read(self, nodes: tuple[AnyPlaced, ...], subject: Subject, ground: Color | None = None) -> None:
        """The nodes of one face. `ground` is the colour that they are painted on, if that is known."""
        self._causes.start_face(nodes[0].source if nodes else None)
        found = self._faces.get((nodes, ground))
        if found is None:
            with self._effort:
                found = self._faces[nodes, ground] = self._on_face(nodes, ground)
        for finding, placed, is_in_file in found:
            self._causes.add(finding, placed, subject, is_in_file)
        while self._waiting:
            tree = self._waiting.pop(0)
            self.read(tree.children, tree.subject)

    def problems(self) -> list[Problem]:
        return self._causes.problems()

    def _on_face(self, nodes: Sequence[AnyPlaced], ground: Color | None) -> Sequence[_Found]:
        reading = self._read_level(nodes, OPEN)
        # With an element missing or astray, what the others look like says nothing.
        if reading.has_fault:
            return reading.found
        judged = self._judge.findings((self._stocks[ground], *reading.layers))
        return (*reading.found, *[_Found(finding, layer.placed) for layer, finding in judged])

    def _read_level(self, nodes: Iterable[AnyPlaced], around: Surroundings) -> _Reading:
        known = self._readings[around]
        layers: list[Layer] = []
        found: list[_Found] = []
        has_fault = False
        for placed in nodes:
            reading = known.get(placed)
            if reading is None:
                reading = known[placed] = self._read_node(placed, around)
            if placed.is_starved and placed.frame.preflight:
                found.append(_Found(_STARVED, placed))
            layers += reading.layers
            found += reading.found
            has_fault |= reading.has_fault
        return _Reading(layers, found or (), has_fault)

    def _read_node(self, placed: AnyPlaced, around: Surroundings) -> _Reading:
        if placed.fault:
            found = [self._error(part, part.fault) for part in walk([placed]) if part.fault]
            # What it holds isn't checked, since those findings would only follow from this fault.
            return _Reading((), [*found, *self._read_leaf(placed, around).found], has_fault=True)
        if placed.children:
            return self._read_level(placed.children, around.inside(placed))
        return self._read_leaf(placed, around)

    def _read_leaf(self, placed: AnyPlaced, around: Surroundings) -> _Reading:
        content = placed.content
        if content is None:
            return _Reading((), ())
        if isinstance(content, TextBlock):
            return self._read_text(placed, around)
        layers = tuple(layers_of(placed, around))
        if isinstance(content, PlacedArt) and placed.frame.preflight:
            return _Reading(layers, _found_in(placed, check_image(layers[0]), [content.art]))
        if isinstance(content, PlacedFace) and self._into_pieces and content not in self._pictured:
            self._pictured.add(content)
            self._waiting.append(content)
        return _Reading(layers, ())

    def _read_text(self, placed: AnyPlaced, around: Surroundings) -> _Reading:
        key = TextBox.key(placed, around)
        box = self._text_boxes.get(key)
        if box is None:
            box = self._text_boxes[key] = TextBox(placed, around)
        text = Lettering(placed, box)
        if not placed.frame.preflight:
            return _Reading((text,), ())
        findings, icons = check_text(text, self._assets), placed.content.icons
        if not (findings or icons):
            return _Reading((text,), ())
        return _Reading((text,), _found_in(placed, findings, [icon.art for icon in icons]))

    def _error(self, placed: AnyPlaced, fault: Fault) -> _Found:
        if isinstance(placed.element, e.Stack):
            fault = blame_picture(placed, fault)
        return _Found(Finding("error", fault), placed, self._assets.is_in_file(fault))


def _found_in(placed: AnyPlaced, findings: Iterable[Finding], pictures: Iterable[Art]) -> list[_Found]:
    """Its own findings, and then those of the files that it shows."""
    found = [_Found(finding, placed) for finding in findings]
    for art in pictures:
        found += (_Found(finding, placed, is_in_file=True) for finding in check_art(art))
    return found
