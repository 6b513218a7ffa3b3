"""Pieces as a person counts them: each kind once, with how many there are."""

from collections.abc import Iterable
from dataclasses import dataclass

from printgen.faces.pieces import Piece
from printgen.faces.primitives import Face
from printgen.spec import Component, Item


@dataclass(frozen=True)
class Lot:
    """The copies of one item that look alike. `sides` may hold a front, a back and a base."""

    item: Item
    # The first of those copies.
    copy: int
    count: int
    sides: dict[str, Face]


def gather_lots(pieces: Iterable[Piece]) -> dict[Component, list[Lot]]:
    alike: dict[tuple[Item, str], list[Piece]] = {}
    for piece in pieces:
        alike.setdefault((piece.item, piece.look), []).append(piece)
    lots: dict[Component, list[Lot]] = {}
    for first, *others in alike.values():
        lot = Lot(first.item, first.copy, 1 + len(others), _sides(first))
        lots.setdefault(first.component, []).append(lot)
    return lots


def _sides(piece: Piece) -> dict[str, Face]:
    if piece.component.kind == "standee":
        drawn = {"back", *piece.component.sides}
        return {side: face for side, face in piece.panels.items() if side in drawn}
    return {"front": piece.front} | ({"back": piece.back} if piece.back else {})


def shared_sides(lots: Iterable[Lot]) -> set[str]:
    """The sides that look the same on every one of the lots."""
    looks: dict[str, set[str]] = {}
    for lot in lots:
        for side, face in lot.sides.items():
            looks.setdefault(side, set()).add(face.look)
    return {side for side, found in looks.items() if len(found) == 1}
