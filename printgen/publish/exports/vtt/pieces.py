"""A component's pieces. All flat ones are the table's cards, since only those can pile up and be shuffled."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from printgen.base.geometry import Box, Point, Size
from printgen.draw.faces.marks import Face
from printgen.kinds import online_of
from printgen.kinds.base import Form, Online
from printgen.kinds.distinct import DistinctPiece, are_secret, shared_sides
from printgen.publish.exports.vtt.pictures import Pictures
from printgen.publish.exports.vtt.widgets import (
    BUTTON_HEIGHT,
    FACE_DOWN,
    FACE_UP,
    NARROWEST,
    SHADOW,
    SPACE,
    Routine,
    Widget,
    button,
    widget,
)
from printgen.spec import Component

# In millimetres.
_CARD_RADIUS = 3.0
# The pointer shows a piece up to this many pixels large, and at most so many times its size.
_ENLARGED, _MOST_ENLARGED = 520, 4


@dataclass(frozen=True)
class PieceSet:
    """`name` starts its widgets' ids. It isn't the component's, which could hold anything."""

    name: str
    component: Component
    pieces: Sequence[DistinctPiece]

    @property
    def count(self) -> int:
        return sum(distinct.count for distinct in self.pieces)

    @property
    def online(self) -> Online:
        return online_of(self.component)

    @property
    def is_board(self) -> bool:
        return self.online.form is Form.BOARD

    @property
    def is_dice(self) -> bool:
        return self.online.form is Form.DIE

    @property
    def is_cards(self) -> bool:
        return self.online.form is Form.CARD

    @cached_property
    def is_varied(self) -> bool:
        return "front" not in shared_sides(self.pieces)

    @cached_property
    def is_secret(self) -> bool:
        return are_secret(self.component, self.pieces)

    @cached_property
    def faces(self) -> list[tuple[Face, Face]]:
        """Each distinct piece's front and back."""
        return [distinct.both_sides for distinct in self.pieces]

    def pictured(self) -> list[Face]:
        """Every face that needs a picture."""
        if self.is_dice:
            return list(self.pieces[0].die_faces.values())
        return [face for pair in self.faces for face in pair]

    def size(self, scale: float) -> Size:
        width, height = self.component.size
        return round(width * scale, 2), round(height * scale, 2)

    def deck(self, scale: float, pictures: Pictures, parent: str | None = None) -> Widget:
        """It doesn't show, but says what each piece looks like."""
        width, height = self.size(scale)
        defaults = {"width": width, "height": height, **self._look(scale), **self._handling()}
        defaults["enlarge"] = round(max(1, min(_ENLARGED / max(width, height), _MOST_ENLARGED)), 2)
        picture = {"type": "image", "x": 0, "y": 0, "width": width, "height": height, "color": "transparent"}
        picture["css"] = "background-size: 100% 100%"
        templates = [{"objects": [picture | {"dynamicProperties": {"value": side}}]} for side in ("back", "front")]
        types = {
            str(number): {"back": pictures.address(back), "front": pictures.address(front)}
            for number, (front, back) in enumerate(self.faces, 1)
        }
        keys = {"cardDefaults": defaults, "faceTemplates": templates, "cardTypes": types}
        return {"type": "deck", "id": f"{self.name}-deck", "parent": parent, **keys}

    def heap(self, numbers: Sequence[int], scale: float, corner: Point, face: int, parent: str | None) -> list[Widget]:
        """Every copy of the distinct pieces with those numbers, from 1, with the first on top."""
        copies = [(number, copy) for number in numbers for copy in range(1, self.pieces[number - 1].count + 1)]
        cards = [
            {"type": "card", "id": f"{self.name}-{number}-{copy}", "deck": f"{self.name}-deck", "cardType": str(number)}
            | {"activeFace": face, "z": len(copies) - depth}
            for depth, (number, copy) in enumerate(copies)
        ]
        if len(cards) == 1:
            return [cards[0] | {"x": round(corner[0], 2), "y": round(corner[1], 2), "parent": parent}]
        name = f"{self.name}-pile-{numbers[0]}"
        pile = widget("pile", name, Box(*corner, *self.size(scale)), parent=parent, **self._pile_keys())
        return [pile, *(card | {"parent": name} for card in cards)]

    def board(self, name: str, distinct: DistinctPiece, box: Box, pictures: Pictures, turn_over: str) -> list[Widget]:
        """One with a back has a button to turn it over, as a stray click on it mustn't."""
        css = f"background-size: 100% 100%; filter: drop-shadow({SHADOW})"
        board = widget("basic", name, box, layer=self.online.layer, movable=False, clickable=False, css=css)
        faces = [{"image": pictures.address(face)} for face in distinct.sides.values()]
        if len(faces) == 1:
            return [board | faces[0]]
        corner = Box(box.x + SPACE, box.y + SPACE, NARROWEST, BUTTON_HEIGHT)
        flip: Routine = [{"func": "FLIP", "collection": [name]}]
        return [board | {"faces": faces}, button(f"{name}-turn", corner, turn_over, flip)]

    @property
    def accepted(self) -> dict[str, Any]:
        """For a holder: any piece of this size and kind, as an expansion's cards go into the main deck."""
        return {"type": "card", "sort": self._sort}

    @property
    def _sort(self) -> str:
        width, height = self.component.size
        return f"{self.component.kind} {width:g}x{height:g}"

    def _look(self, scale: float) -> dict[str, Any]:
        if self.component.shape != "rect":
            return {"css": f"filter: drop-shadow({SHADOW})"}
        return {"borderRadius": round(_CARD_RADIUS * scale) if self.is_cards else 1, "css": "outline: 1px solid #0005"}

    def _handling(self) -> dict[str, Any]:
        keys = {"sort": self._sort, "layer": self.online.layer, "onPileCreation": self._pile_keys()}
        if self.online.turns and self.component.shape != "circle":
            keys["clickRoutine"] = self._turning()
        return keys

    def _pile_keys(self) -> dict[str, Any]:
        """Only pieces for which these are the same make a pile."""
        keys = {"sort": self._sort, "layer": self.online.layer, "handleSize": 28, "handleOffset": 8}
        keys["handleCSS"] = "background: #f3e9cf; color: #12301f; font-weight: bold; box-shadow: " + SHADOW
        if self.online.form is Form.FIGURE:
            keys["pileSnapRange"] = 0
        return keys

    def _turning(self) -> Routine:
        """The table has no gesture for turning. So a click turns a tile, and turns it over after a whole turn."""
        this = {"collection": "thisButton"}
        flip = {"func": "FLIP", **this}
        turn: Routine = [{"func": "ROTATE", "angle": 60 if self.component.shape == "hex" else 90, **this}]
        if "back" in self.component.sides:
            turn.append({"func": "IF", "operand1": "${PROPERTY rotation}", "operand2": 0, "thenRoutine": [flip]})
        if not self.is_secret:
            return turn
        is_hidden = {"operand1": "${PROPERTY activeFace}", "operand2": FACE_DOWN}
        return [{"func": "IF", **is_hidden, "thenRoutine": [flip | {"face": FACE_UP}], "elseRoutine": turn}]
