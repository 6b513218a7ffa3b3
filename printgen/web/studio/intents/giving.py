"""Showing a picture on some items and no others, whatever the layout and wherever the items come from."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import product
from typing import Any

from printgen.base.geometry import Point
from printgen.base.problems import Fault, quoted
from printgen.spec import Item
from printgen.spec import elements as e
from printgen.spec.game import OWN_COLUMN, is_own_column
from printgen.spec.tables.header import column_name
from printgen.web.studio.editing.draft import REPLACED, Address, Draft, neighbour
from printgen.web.studio.editing.folder import suffix_of
from printgen.web.studio.grids import Grids
from printgen.web.studio.intents import expressions
from printgen.web.studio.intents.awaiting import also_await, awaits_cell, stop_awaiting
from printgen.web.studio.intents.base import Way
from printgen.web.studio.intents.boxes import FLOW_KEYS
from printgen.web.studio.intents.captions import lone_name, put_over_name
from printgen.web.studio.intents.frames import (
    Naming,
    empty_frame,
    is_waiting,
    list_of_files,
    place_without_frame,
    placeholder_on,
    sounds_like_pictures,
    stand_ins,
)
from printgen.web.studio.intents.own_column import OwnColumn, may_gain_a_column
from printgen.web.studio.intents.picture import Picture, art_folder, is_named
from printgen.web.studio.promises import Promise, Trial, others_same
from printgen.web.studio.scene import Scene
from printgen.web.studio.spots import Spot, all_spots, written_elements

KEPT_NOTE = f"The picture that it replaced is kept in {REPLACED}."
_METHODS = 4
_DRAWINGS = (".svg", ".pdf")
# Cropping a portrait about its middle would cut off the head.
_WHERE_A_FACE_IS = ["50%", "38%"]
# In millimetres, of a picture that takes what room a text leaves.
_LEAST_HEIGHT = "8"
_MISSING = re.compile(r"(?:^|_)missing_")
# What only an SVG or a PDF can take, or what was chosen for another picture.
_PARTICULAR_KEYS = ("recolor", "id", "page", "crop", "color", "bleed")


def called(item: Item) -> str:
    return quoted(item.full_name) if item.name else "this one"


def same_items(trial: Trial) -> str:
    names = [[item.name for item in scene.component.items] for scene in (trial.before, trial.after)]
    is_same = len(names[0]) == len(names[1]) and all(old in (new, "") for old, new in zip(*names, strict=True))
    return "" if is_same else "it would rename an item, or add one"


def ways_of(scene: Scene, givings: Sequence["Giving"], dealt: Mapping[Item, Picture], is_shared: bool) -> Iterator[Way]:
    """If `is_shared`, whatever else shows a file that is replaced is meant to change too."""
    numbers = [item.number for item in dealt]
    only_those = [] if is_shared else [others_same(scene.focus.component, numbers)]
    for replaces, first in product((True, False), range(_METHODS)):
        draft = scene.draft()
        if all(giving.apply(draft, replaces, first) for giving in givings):
            names = [scene.folder.name_of(path) for path in draft.changes()]
            has_replaced = any(name.startswith(REPLACED) for name in names)
            promises: list[Promise] = [same_items, partial(_all_shown, draft, dealt), *only_those]
            select = () if _has_other_elements(scene, draft) else None
            note = KEPT_NOTE if has_replaced else ""
            yield Way(draft, promises, select, note=note)


def _are_drawings(dealt: Mapping[Item, Picture]) -> bool:
    return all(suffix_of(picture.name) in _DRAWINGS for picture in dealt.values())


def _has_other_elements(scene: Scene, draft: Draft) -> bool:
    def count(written: Any, address: Address) -> int:
        return sum(1 for _ in written_elements(written, address))

    layouts = scene.outline.sections["layouts"].values()
    return any(count(each.value, each.address) != count(draft.get(each.address), each.address) for each in layouts)


def _all_shown(draft: Draft, dealt: Mapping[Item, Picture], trial: Trial) -> str:
    after, folder = trial.after, draft.folder
    items = {item.number: item for item in after.component.items}
    for item, picture in dealt.items():
        shown = [spot for spot in after.spots_on(items[item.number]) if spot.placed.is_shown]
        images = [spot for spot in shown if isinstance(spot.placed.element, e.Image)]
        names = {folder.name_from(spot.placed.element.src, str(spot.address[0])) for spot in images}
        if not any(draft.holds(folder.root / name, picture.data) for name in names):
            return f"{called(item)} wouldn't show {picture.name}"
    return ""


class Giving:
    """The ways to show those pictures on those items, at a spot that has a picture now, or else at a new one."""

    def __init__(
        self,
        scene: Scene,
        spot: Spot | None,
        dealt: Mapping[Item, Picture],
        column: str,
        point: Point | None,
        may_add_column: bool = True,
    ) -> None:
        self._may_add_column = may_add_column and may_gain_a_column(scene)
        self._scene, self._dealt, self._spot, self._point = scene, dealt, spot, point
        self._naming = spot and Naming.of(spot)
        self._column = self._own_column(column)
        self._rival = self._rival_column()
        self.own = OwnColumn(scene, self._column, self._may_add_column, self._rival)

    def apply(self, draft: Draft, replaces: bool, first: int) -> bool:
        """By the first method that suits, from that one on. Gives whether any did."""
        left = self._supplying(draft, self._replacing(draft)) if replaces else self._dealt
        methods = (self._in_its_column, self._by_exception, self._over_its_name, self._in_new_element)
        spot = self._spot
        if spot and is_waiting(self._scene, spot) and not (left and stop_awaiting(draft, self._scene, spot, left)):
            # Something else stands in its place on these items, and would stay beside a new element there.
            elsewhere = Giving(self._scene, None, self._dealt, self._column, self._point, self._may_add_column)
            second = self._by_exception if awaits_cell(spot) else elsewhere._in_its_column
            methods = (self._in_its_column, second, elsewhere._over_its_name, elsewhere._in_new_element)
        return not left or any(method(draft, left, art_folder(self._scene)) for method in methods[first:])

    def _replacing(self, draft: Draft) -> dict[Item, Picture]:
        """A picture that has the name of the one that an item shows now is a revision of it. Gives the others."""
        left = dict(self._dealt)
        for item, picture in self._dealt.items():
            for spot in self._scene.spots_on(item) if picture.may_replace and not picture.is_saved else ():
                src = getattr(spot.placed.element, "src", "")
                is_same_spot = self._spot is not None and spot.trail == self._spot.trail
                if is_same_spot and is_named(src, picture) and self._revise(draft, item, spot, picture):
                    del left[item]
        return left

    def _revise(self, draft: Draft, item: Item, spot: Spot, picture: Picture) -> bool:
        """Gives whether it could. A cell may name a place that the studio can't write to, as on another computer."""
        src = spot.placed.element.src
        name = draft.folder.name_from(src, str(spot.address[0]))
        if draft.folder.may_hold(name):
            draft.replace_file(name, picture.data)
            if item.values.get(self._column) == src:
                self.own.keep_whole(draft, self._column, {item: src}, self._dealt)
            return True
        listed = list_of_files(spot)
        if not (listed and src in item.values.values()):
            return False
        # The cell stays as it is, so the table's next version finds the picture too.
        path = picture.saved(draft, art_folder(self._scene), spot.address)
        draft.set((*self._scene.data_address(listed), src), path)
        return True

    def _supplying(self, draft: Draft, dealt: Mapping[Item, Picture]) -> dict[Item, Picture]:
        """A picture that a first design lists as missing is saved where its cell says. Gives the others."""
        left = dict(dealt)
        data = self._scene.outline.sections["data"]
        lists = [each for name, each in data.items() if _MISSING.search(name) and isinstance(each.value, list)]
        for listed, (item, picture) in product(lists, dealt.items()):
            awaited = (cell for cell in listed.value if cell in item.values.values())
            if cell := next((cell for cell in awaited if is_named(cell, picture)), ""):
                with suppress(Fault):
                    draft.add_file(draft.folder.name_from(cell, str(listed.address[0])), picture.data)
                    draft.set(listed.address, [each for each in draft.get(listed.address) if each != cell])
                    left.pop(item, None)
        return left

    def _in_its_column(self, draft: Draft, dealt: Mapping[Item, Picture], folder: str) -> bool:
        """Where a column does nothing but name the picture."""
        spot, naming = self._spot, self._naming
        if not (spot and naming and self._is_for_pictures(naming)):
            # An element that waits for an item's own picture isn't drawn until it has one.
            is_awaited = is_own_column(self._column) and self._column in {*self._scene.item.values, *self._scene.names}
            return is_awaited and self.own.give(draft, dealt, folder, spot.address if spot else self._scene.layout)
        folder = naming.before.rstrip("/") if naming.before.endswith("/") else folder
        # Tried on another draft first, so that nothing is left in this one if it doesn't suit.
        for each in (self._scene.draft(), draft):
            cells = {
                item: naming.cell_for(picture.saved(each, folder, spot.address)) for item, picture in dealt.items()
            }
            texts = {item: cell for item, cell in cells.items() if cell}
            if len(texts) < len(cells) or not self.own.write(each, naming.column, texts):
                return False
        self.own.keep_whole(draft, naming.column, texts, dealt)
        if naming.column == self._column:
            self.own.share(draft, spot.address)
        return True

    def _by_exception(self, draft: Draft, dealt: Mapping[Item, Picture], folder: str) -> bool:
        """The element shows an item's own picture if it has one, and otherwise what it did."""
        spot = self._spot
        if spot is None or self._is_borrowed(spot) or set(_PARTICULAR_KEYS) & set(spot.placed.written):
            return False
        usual = expressions.as_expression(draft.get((*spot.address, "src")))
        draft.set((*spot.address, "src"), expressions.braced(f"{self.own.reading(spot.address)} or {usual}"))
        also_await(draft, spot.address, self.own.reading(spot.address))
        return self.own.give(draft, dealt, folder, spot.address)

    def _over_its_name(self, draft: Draft, dealt: Mapping[Item, Picture], folder: str) -> bool:
        name = None if self._spot else lone_name(self._scene)
        if name is None:
            return False
        own = expressions.braced(self.own.reading(name.address))
        fit = {"fit": "contain"} if _are_drawings(dealt) else {"fit": "cover", "focus": _WHERE_A_FACE_IS}
        address = put_over_name(draft, name, {"type": "image", "src": own, **fit, "when": own})
        return self.own.give(draft, dealt, folder, address)

    def _in_new_element(self, draft: Draft, dealt: Mapping[Item, Picture], folder: str) -> bool:
        """It stands in for the picture that is there, or takes a placeholder's room, or fills an empty frame."""
        if self._spot:
            address = self._in_place_of(draft, self._outside_borrowed(self._spot))
        elif placeholder := placeholder_on(self._scene):
            address = self._in_room_of(draft, placeholder)
        elif frame := empty_frame(self._scene, self._point):
            address = self._in_frame(draft, self._outside_borrowed(frame))
        else:
            address, box = place_without_frame(self._scene, self._point)
            are_drawings = _are_drawings(dealt)
            self._insert(draft, address, {"box": box}, "contain" if are_drawings else "cover", self._lacks_rival())
            if not are_drawings:
                draft.set((*address, "focus"), _WHERE_A_FACE_IS)
        return self.own.give(draft, dealt, folder, address)

    def _in_place_of(self, draft: Draft, spot: Spot) -> Address:
        address, keys = neighbour(spot.address, 1), draft.mapping(spot.address)
        fit = keys.get("fit", "cover" if "focus" in keys else "contain")
        self._insert(draft, address, {key: keys[key] for key in keys if key != "radius"}, fit)
        self._give_way(draft, spot.address)
        return address

    def _in_room_of(self, draft: Draft, placeholder: Spot) -> Address:
        address, keys = neighbour(placeholder.address, 1), draft.mapping(placeholder.address)
        parts = (spot.placed.written for spot in all_spots([placeholder]))
        corners = next(({"radius": part["radius"]} for part in parts if "radius" in part), {})
        least = {"height": _LEAST_HEIGHT} if placeholder.flows else {}
        self._insert(draft, address, {**least, **corners, **keys}, "cover", keys.get("when", "true"))
        self._give_way(draft, placeholder.address)
        return address

    def _in_frame(self, draft: Draft, frame: Spot) -> Address:
        address = neighbour(frame.address, 1)
        if frame.address[-2] == "background":
            address = draft.end_of(frame.address[:-1])
            # A picture with a clear ground wouldn't cover them.
            for icon in stand_ins(frame):
                self._give_way(draft, icon.address)
        self._insert(draft, address, draft.mapping(frame.address), "cover", self._lacks_rival())
        return address

    def _lacks_rival(self) -> str:
        """A `when`. An item whose cell names a picture has a place for its own already."""
        is_apart = self._rival not in ("", self._column)
        return expressions.braced(f"not {expressions.column_value(self._rival)}") if is_apart else "true"

    def _insert(self, draft: Draft, address: Address, like: Mapping[str, Any], fit: str, when: str = "true") -> None:
        """An element for the items' own pictures, with the place and the corners that `like` gives."""
        own = expressions.braced(self.own.reading(address))
        place = {key: like[key] for key in ("box", *FLOW_KEYS, "rotate", "radius") if key in like}
        image, when = {"type": "image", "src": own}, expressions.both(when, own)
        if "radius" in place:
            draft.insert(address, {"type": "group", **place, "when": when, "children": [{**image, "fit": fit}]})
        else:
            draft.insert(address, {**image, **place, "fit": fit, "when": when})

    def _give_way(self, draft: Draft, address: Address) -> None:
        """The element is left off the items that have their own picture."""
        usual = str(draft.mapping(address).get("when", "true"))
        draft.set((*address, "when"), expressions.both(usual, expressions.braced(f"not {self.own.reading(address)}")))

    def _outside_borrowed(self, spot: Spot) -> Spot:
        while spot.parent and self._is_borrowed(spot):
            spot = spot.parent
        return spot

    def _is_borrowed(self, spot: Spot) -> bool:
        """Whether it stands in a layout that draws any picture, or is drawn more than once on the face."""
        if spot.parent is None:
            return False
        neighbours = [each.placed.element for each in spot.parent.children]
        if isinstance(spot.parent.placed.element, e.Use) and all(isinstance(each, e.Image) for each in neighbours):
            return True
        faces = [self._scene.spots_on(item) for item in self._dealt]
        return any(sum(each.address == spot.address for each in face) > 1 for face in faces)

    def _is_for_pictures(self, naming: Naming) -> bool:
        column = naming.column
        if column not in self._scene.item.values or not naming.is_only(column):
            return False
        spots = [spot for item in self._dealt for spot in self._scene.spots_on(item)]
        readers = [spot for spot in spots if column in spot.placed.source.names and spot.is_drawn and not spot.children]
        return all(isinstance(spot.placed.element, e.Image) for spot in readers)

    def _rival_column(self) -> str:
        """The table's own column for the picture that is there, or for the one that those items lack."""
        scene, naming = self._scene, self._naming
        if naming and naming.is_only(naming.column) and not is_own_column(naming.column):
            return naming.column
        read = (name for name in scene.item.values if name in scene.names and not is_own_column(name))
        filled = {name for item in self._dealt for name, cell in item.values.items() if cell}
        blank = [name for name in read if sounds_like_pictures(name) and name not in filled]
        return blank[0] if len(blank) == 1 and scene.focus.side == "front" else ""

    def _own_column(self, pointed: str) -> str:
        """The blank column that they were dropped on, or one that is headed as if for them, or else a new one."""
        scene, side = self._scene, self._scene.focus.side
        grids = Grids(scene, scene.focus.component).all
        headed = [name for grid in grids if grid.origin for name in grid.names if sounds_like_pictures(name)]
        is_usual = side == "front" and self._may_add_column and OWN_COLUMN not in scene.item.values
        for column in (pointed, *(headed if is_usual else ())):
            is_blank = all(item.values.get(column) == "" for item in scene.component.items)
            if is_blank and column not in scene.game.names:
                return column
        return OWN_COLUMN if side == "front" else f"{OWN_COLUMN}_{column_name(side)}"
