"""Dice. A die's items are its faces, so each is drawn as a piece of its own, and they are then joined."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Any, ClassVar

from printgen.base import paths
from printgen.base.colors import Color
from printgen.base.geometry import Size, Transform
from printgen.base.problems import Fault, LimitFault, counted
from printgen.draw.faces.marks import Face, Group
from printgen.draw.layout.frame import Trim
from printgen.kinds.base import Faces, Form, Kind, Making, Online, Piece, Section, Sides, Stowed, Thicknesses
from printgen.kinds.nets import solids
from printgen.kinds.nets.die import unfolded
from printgen.kinds.sections import in_rows, together
from printgen.spec import Component, Item
from printgen.spec import keys as k
from printgen.spec.kinds import Outline
from printgen.spec.models import Field
from printgen.spec.quantities import read_distance
from printgen.spec.records import Record
from printgen.spec.stock import CARD
from printgen.spec.values import Seq

_SHORTEST_EDGE, _LONGEST_EDGE = 5.0, 200.0
# How much longer a blank die's edge is than its stickers'.
_STICKER_RIM = 3.0
_STICKERS_IN_A_ROW = 6


def _read_edge(value: Any) -> float:
    if isinstance(value, list):
        raise Fault("a die's size is one length, that of an edge", "write it as size: 18")
    edge = read_distance(value)
    if edge < _SHORTEST_EDGE:
        raise Fault(f"an edge is under {_SHORTEST_EDGE:g} mm", "bare numbers are millimetres; write 0.75in")
    if edge > _LONGEST_EDGE:
        raise LimitFault(f"an edge is over the limit of {_LONGEST_EDGE:g} mm")
    return edge


class Die(Kind):
    """A die to fold and glue, or stickers for a blank one. Its items are its faces: 4, 6, 8, 10, 12 or 20 in all."""

    usual_file = "dice"
    usual_stock = CARD
    side_keys = ("front",)
    continues_text = False
    starts_as: ClassVar = {"size": "20", "items": [{"name": number} for number in "123456"]}
    online = Online(Form.DIE, layer=5)
    is_folded = True
    is_sleeved = False
    may_fill_sheet = False
    is_packaging = False

    size: Annotated[float, k.Read(_read_edge, k.LENGTH, holds="mm")] = Field(
        description="The length of a face's edge, or of its long edge if the die has 10 faces."
    )
    dice: k.Whole = Field(1, description="How many such dice there are.")

    @property
    def takes_bleed(self) -> bool:  # type: ignore[override]
        """A net is cut along its printed outline."""
        return self._is_stickers

    @property
    def _is_stickers(self) -> bool:
        return self.own_stock.material == "sticker"

    def dimensions(self) -> tuple[Size, float]:
        """A cube's, until the faces have been counted."""
        return (self.size, self.size), 0.0

    def outline(self) -> Outline:
        return Outline("rect")

    def piece_count(self, items: Sequence[Item]) -> int:
        return self.dice

    def completed(self, component: Component, others: Mapping[str, Component]) -> Component:
        """With the shape of its faces. Their box is centred on the face, so that a centred layout looks so."""
        self._check_faces(component)
        if _face_count(component) == 6:
            return component
        corners = solids.flat_corners(_face_count(component), self.size)
        size = 2 * max(abs(x) for x, _ in corners), 2 * max(abs(y) for _, y in corners)
        steps = (f"{x + size[0] / 2:.5f} {y + size[1] / 2:.5f}" for x, y in corners)
        path = k.DrawnPath(f"M{' L'.join(steps)} Z", view=size)
        return replace(component, size=size, outline=Outline("path", path=path))

    def _check_faces(self, component: Component) -> None:
        if self.count != 1 and len(component.items) > 1:
            hint = f"for several dice, write dice: {self.count}; to repeat the faces, defaults: {{count: {self.count}}}"
            raise Fault("a die's `count` would repeat each of its faces", hint, component.source.at("count"))
        if _face_count(component) not in solids.FACE_COUNTS:
            message = f"its items make {counted(_face_count(component), 'face')}, and a die has 4, 6, 8, 10, 12 or 20"
            hint = "each item is a face, and its `count` repeats it"
            raise Fault(message, hint, component.source.at("items"))

    def trims(self, component: Component) -> dict[str, Trim]:
        return {"front": Trim.of(component)}

    def assemble(self, component: Component, faces: Faces, palette: Mapping[str, Color], ink: str) -> Sides:
        """One face, with no room around its outline."""
        return Sides(_cropped(faces["front"]), None, {})

    def joined(self, component: Component, drawn: Iterable[Piece]) -> Iterator[Piece]:
        faces = {f"face {number}": face for number, face in enumerate(drawn, 1)}
        panels = {name: face.front for name, face in faces.items()}
        pictures = list(panels.values())
        if self._is_stickers:
            front = together(in_rows(pictures, _STICKERS_IN_A_ROW))
        else:
            front = unfolded(pictures, solids.printed_corners(len(pictures), self.size))
        item = self._whole_item(component, [face.item for face in faces.values()])
        trees = {name: face.trees["front"] for name, face in faces.items()}
        for copy in range(1, self.dice + 1):
            yield Piece(component, item, copy, front, panels={"front": pictures[0], **panels}, trees=trees)

    def _whole_item(self, component: Component, faces: Sequence[Item]) -> Item:
        """Each of its values is a list, by face."""
        columns = ((key, Seq(face.values.get(key, "") for face in faces)) for key in faces[0].values)
        return Item(1, self.dice, Record.of(columns, component.location), component.location)

    def items_on(self, piece: Piece) -> Sequence[Item]:
        return piece.component.items

    def sections(self, piece: Piece) -> list[Section]:
        if not self._is_stickers:
            return []
        return in_rows(list(_faces(piece).values()), _STICKERS_IN_A_ROW)

    def visible_sides(self, piece: Piece) -> dict[str, Face]:
        return {"front": piece.front, **_faces(piece)}

    def stated_size(self, component: Component) -> tuple[float, ...]:
        return (self.size,)

    def stowed(self, component: Component, thicknesses: Thicknesses) -> Stowed:
        edge = self.size + _STICKER_RIM if self._is_stickers else self.size
        width, length, height = solids.extent(_face_count(component), edge)
        return Stowed((width, length), height)

    def making(self, component: Component) -> Making:
        reading = ("make.die.four",) if _face_count(component) == 4 else ()
        if self._is_stickers:
            return Making(tools=("tool.blank-dice",), steps=("make.die.stickers", *reading))
        return Making(tools=("tool.scorer", "tool.glue"), steps=("make.die", *reading))


def _faces(piece: Piece) -> dict[str, Face]:
    return {name: piece.panels[name] for name in piece.trees}


def _cropped(face: Face) -> Face:
    if not face.contour:
        return face
    bounds = paths.bounds(face.outline)
    move = Transform.move(-bounds.x, -bounds.y)
    return Face(bounds.size, (Group(face.marks, move),), face.shape, contour=face.contour.transformed(move))


def _face_count(component: Component) -> int:
    return sum(item.count for item in component.items)


KIND = Die
