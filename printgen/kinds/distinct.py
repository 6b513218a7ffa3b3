"""Pieces as a person counts them: each different one once, with how many there are."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from printgen.base.frozen import frozen
from printgen.draw.faces.marks import Face
from printgen.draw.layout.tree import PlacedFace
from printgen.kinds import Piece, kind_of, online_of
from printgen.kinds.base import Form
from printgen.spec import Component, Item


@frozen
class DistinctPiece:
    """The copies of one item that look alike. `sides` are those that its kind shows."""

    item: Item
    # The first of those copies.
    copy: int
    count: int
    sides: dict[str, Face]
    trees: Mapping[str, PlacedFace]
    # Which of the item's cards, where a long text takes several.
    card: int = 1

    @property
    def both_sides(self) -> tuple[Face, Face]:
        """Its front and its back, which is blank if it has none."""
        front = self.sides["front"]
        return front, self.sides.get("back") or replace(front, marks=())

    @property
    def die_faces(self) -> dict[str, Face]:
        """Of a die, in the order of their numbers."""
        return {side: self.sides[side] for side in self.trees}


def distinct_pieces(pieces: Iterable[Piece]) -> dict[Component, list[DistinctPiece]]:
    alike: dict[tuple[Item, str], list[Piece]] = {}
    for piece in pieces:
        alike.setdefault((piece.item, piece.fingerprint), []).append(piece)
    by_component: dict[Component, list[DistinctPiece]] = {}
    for first, *others in alike.values():
        sides = kind_of(first.component).visible_sides(first)
        distinct = DistinctPiece(first.item, first.copy, 1 + len(others), sides, first.trees, first.card)
        by_component.setdefault(first.component, []).append(distinct)
    return by_component


def shared_sides(pieces: Collection[DistinctPiece]) -> set[str]:
    """The sides that look the same on every one of the pieces."""
    fingerprints: dict[str, list[str]] = {}
    for distinct in pieces:
        for side, face in distinct.sides.items():
            fingerprints.setdefault(side, []).append(face.fingerprint)
    return {side for side, found in fingerprints.items() if len(found) == len(pieces) and len(set(found)) == 1}


def are_secret(component: Component, pieces: Collection[DistinctPiece]) -> bool:
    """Whether lying face down on a table hides which piece is which."""
    if online_of(component).form not in (Form.CARD, Form.TILE) or "back" not in component.sides:
        return False
    backs = {distinct.sides["back"].fingerprint for distinct in pieces}
    return "front" not in shared_sides(pieces) and len(backs) < len(pieces)
