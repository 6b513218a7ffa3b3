"""Inside a `view`, lengths are written in its units. The inspector shows and takes them as they are on the piece."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from printgen.base.geometry import MM_PER_POINT, Size
from printgen.base.problems import Fault
from printgen.spec import elements as e
from printgen.spec.keys import Json
from printgen.spec.quantities import read_length
from printgen.web.studio.editing.draft import Address
from printgen.web.studio.forms import all_forms
from printgen.web.studio.lengths import written
from printgen.web.studio.scene import Scene
from printgen.web.studio.spots import Spot, all_spots, written_elements

# The schema gives these no unit.
_LISTS_OF_LENGTHS = ("box", "points", "dash", "shadow_offset", "step")
# These are measured outside an element's own `view`.
_PLACING = ("box", "width", "height")
# More are written than shown, so that what was typed comes back.
_SHOWN_DECIMALS, _WRITTEN_DECIMALS = 2, 4


@dataclass(frozen=True)
class Scale:
    """How the lengths of one element or style come out on the piece."""

    keys: Mapping[str, Any]
    # Of its box, and of what is in that.
    outer: float
    inner: float
    # In millimetres on the piece: what its box is measured in, and the strips beside a view of other proportions.
    room: Size = (0, 0)
    margins: Size = (0, 0)

    @property
    def fields(self) -> list[Json]:
        """Those of its form that hold lengths."""
        forms = all_forms()
        form = forms["element"].get(str(self.keys.get("type")).lower(), forms["style"])
        return [each for each in form["fields"] if each["unit"] in ("mm", "pt") or each["key"] in _LISTS_OF_LENGTHS]

    @cached_property
    def units(self) -> dict[str, str]:
        """Of a bare number, by key."""
        return {field["key"]: field["unit"] or "mm" for field in self.fields}

    @property
    def is_plain(self) -> bool:
        return math.isclose(self.outer, 1) and math.isclose(self.inner, 1) and not any(self.margins)

    def shown(self, key: str, value: Any) -> Any:
        return self._converted((key,), value, is_typed=False)

    def to_write(self, route: Address, typed: Any) -> Any:
        """`route` is a key, and any indexes into its list."""
        return self._converted(route, typed, is_typed=True)

    def _converted(self, route: Address, value: Any, is_typed: bool) -> Any:
        """An expression, or anything else that is no length, stays as it is."""
        key, index = str(route[0]), route[-1]
        if self.is_plain or key not in self.units:
            return value
        if isinstance(value, list):
            return [self._converted((*route, place), each, is_typed) for place, each in enumerate(value)]
        try:
            length = read_length(value, self.units[key])
        except Fault:
            return value
        is_in_room = key == "box" or (key == "points" and "box" not in self.keys)
        margin, room, start = 0.0, 0.0, 0.0
        if is_in_room and isinstance(index, int):
            margin, room = self.margins[index % 2], self.room[index % 2]
            start = margin if index < 2 else 0
        if str(value).strip().endswith("%") and not margin:
            return value
        factor = self.outer if key in _PLACING else self.inner
        unit = MM_PER_POINT if self.units[key] == "pt" else 1
        if is_typed:
            return written((length.of(room + 2 * margin) - start) / factor / unit, _WRITTEN_DECIMALS)
        return written((start + length.millimetres * factor + length.share * room) / unit, _SHOWN_DECIMALS)


def scales_on(scene: Scene) -> dict[Address, Scale]:
    """Of the elements and styles on the face in hand. One that is drawn at several sizes goes by the first."""
    found: dict[Address, Scale] = {}
    for spot in sorted(all_spots(scene.spots), key=lambda spot: not spot.is_drawn):
        if spot.address not in found:
            for address, scale in _scales_from(spot, scene):
                found.setdefault(address, scale)
    return found


def _scales_from(spot: Spot, scene: Scene) -> Iterator[tuple[Address, Scale]]:
    """Its own, those of its styles, and those of whatever it would hold if this item showed it."""
    keys, styles = spot.placed.written, scene.outline.sections["styles"]
    outer, inner = spot.parent_to_face.magnification, spot.placed.frame.to_face.magnification
    room = spot.room.width * outer, spot.room.height * outer
    yield spot.address, Scale(keys, outer, inner, room, _margins(spot, room))
    names = getattr(spot.placed.element, "style", ())
    for name in names if isinstance(names, tuple | list) else ():
        if name in styles:
            yield styles[name].address, Scale(styles[name].value, outer, inner)
    if not spot.placed.is_shown:
        for address, held in list(written_elements([keys], ()))[1:]:
            yield (*spot.address, *address[1:]), Scale(held, inner, inner)


def _margins(spot: Spot, room: Size) -> Size:
    """A view lies in the middle of its box. Places count from that box's corner, as they would without it."""
    whole, held = room, spot
    while (holder := held.parent) and isinstance(holder.placed.element, e.Group | e.Use) and not held.flows:
        if held.room != holder.placed.frame.box:
            break
        is_placed = holder.flows or any(key in holder.placed.written for key in _PLACING)
        box, factor = holder.box if is_placed else holder.room, holder.parent_to_face.magnification
        whole = box.width * factor, box.height * factor
        if box != holder.room:
            break
        held = holder
    across, down = (max(round((outside - inside) / 2, 4), 0) for outside, inside in zip(whole, room, strict=True))
    return across, down
