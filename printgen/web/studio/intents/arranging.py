"""Changing which list an element stands in, and where. Unless its order is meant to change, nothing looks different."""

import math
from collections.abc import Iterator, Sequence
from typing import Any, Literal

from printgen.base.geometry import Box, Point
from printgen.base.problems import Fault
from printgen.spec import elements as e
from printgen.spec.layouts import SIZE_NAMES
from printgen.web.studio.editing.draft import Address, Draft, index_of, neighbour, shifted
from printgen.web.studio.editing.yaml_spelling import Block
from printgen.web.studio.in_effect import WHOLE_BOX
from printgen.web.studio.intents import boxes
from printgen.web.studio.intents.adding import bounds_of_words
from printgen.web.studio.intents.base import Intent, OnElements, Place, Way, as_written
from printgen.web.studio.intents.boxes import Room
from printgen.web.studio.intents.locks import OnUnlocked
from printgen.web.studio.intents.stand_ins import sharing_a_place, with_stand_ins
from printgen.web.studio.panels import has_own_box, lies_on, stacked_on, stacked_texts, texts_on
from printgen.web.studio.promises import Promise, Trial, same_look, stays_visible
from printgen.web.studio.scene import Scene
from printgen.web.studio.spots import ELEMENT_LISTS, Spot, all_spots

# A copy lies this far from its original, so that both can be seen.
_COPY_OFFSET = (2.0, 2.0)
# In millimetres: between a text and its copy, and from there to the piece's edge.
_COPY_GAP, _COPY_MARGIN = 1, 3
# Each is drawn on every item.
_MOST_PLACES = 4
# In millimetres, around the texts of a panel that joins their stack.
_PANEL_PADDING = 1.5


class Delete(OnUnlocked):
    op: Literal["delete"]

    def ways_for(self, scene: Scene, addresses: list[Address]) -> Iterator[Way]:
        draft = scene.draft()
        for address in addresses:
            draft.remove(address)
        yield Way(draft, select=[])


class Duplicate(OnElements):
    """Words on other words would be an error once they differ, so a text's copy goes where there is room."""

    op: Literal["duplicate"]

    def ways(self, scene: Scene) -> Iterator[Way]:
        spots = [spot for spot in map(scene.find, self.outermost()) if spot and _has_place(spot)]
        for offset in _clear_offsets(scene, spots)[:_MOST_PLACES]:
            way = self._copied(scene, offset)
            way.promises = list(map(stays_visible, self.outermost(), reversed(way.select or ())))
            yield way
        yield self._copied(scene, _COPY_OFFSET)

    def _copied(self, scene: Scene, offset: Point) -> Way:
        draft = scene.draft()
        copies: list[Address] = []
        for address in self.outermost():
            copy = neighbour(address, 1)
            draft.duplicate(address)
            copies = [copy, *(shifted(each, copy, 1) for each in copies)]
            if (spot := scene.find(address)) and _has_place(spot):
                boxes.shift(draft, copy, spot, boxes.in_parent(spot, offset))
        return Way(draft, select=copies)


def _has_place(spot: Spot) -> bool:
    return isinstance(spot.placed.written.get("box", spot.placed.written.get("points")), list)


def _clear_offsets(scene: Scene, spots: list[Spot]) -> list[Point]:
    """Those that take them clear of all words, down or across, the nearest first. None unless they hold words."""
    if not any(isinstance(spot.placed.element, e.Text) for spot in all_spots(spots)):
        return []
    around = Box.around(corner for spot in spots for corner in spot.bounds.corners)
    face = Box(0, 0, *spots[0].placed.frame.trim.size).grown(-_COPY_MARGIN)
    room = Box.around([*face.corners, *around.corners]).grown(0.01)
    taken = [around, *sorted(bounds_of_words(scene))]
    offsets: list[Point] = []
    for each in taken:
        offsets += [(0, each.bottom + _COPY_GAP - around.y), (0, each.y - _COPY_GAP - around.bottom)]
        offsets += [(each.right + _COPY_GAP - around.x, 0), (each.x - _COPY_GAP - around.right, 0)]
    places = {(round(x, 1), round(y, 1)): around.moved(x, y) for x, y in offsets}
    clear = [by for by, box in places.items() if room.contains(box) and not any(map(box.overlaps, taken))]
    return sorted(clear, key=lambda by: math.hypot(*by))


class Arrange(Intent):
    """Puts an element ahead of another, after it, or into it."""

    op: Literal["reorder"]
    elements: tuple[Place, Place]
    place: Literal["ahead", "after", "into"]

    def ways(self, scene: Scene) -> Iterator[Way]:
        yield with_stand_ins(scene, self.elements[0], self._way(scene))

    def _way(self, scene: Scene) -> Way:
        (address, target), draft = self.elements, scene.draft()
        ahead_of = draft.end_of(_list_inside(scene, target)) if self.place == "into" else self._beside(draft)
        if ahead_of[:-1] == address[:-1]:
            return Way(draft, select=[draft.move(address, ahead_of)])
        spot, beside = scene.spot(address), scene.spot(target)
        room = Room.inside(beside) if self.place == "into" else Room.around(beside)
        is_stack = _is_flow(scene, ahead_of[:-1])
        if not (spot.flows and is_stack):
            boxes.rehome(draft, address, spot, room, needs_box=is_stack)
        boxes.leave_holders(draft, address, spot, ahead_of[:-1])
        return Way(draft, [same_look], [draft.move(address, ahead_of)])

    def _beside(self, draft: Draft) -> Address:
        """Art and its stand-in count as one, so a step past the other is a step past what comes next."""
        address, target = self.elements
        together = sharing_a_place(draft, target)
        if address in together and address != target:
            beyond = neighbour(together[-1], 1) if self.place == "after" else neighbour(together[0], -1)
            if 0 <= index_of(beyond) < index_of(draft.end_of(target[:-1])):
                together = sharing_a_place(draft, beyond)
        return neighbour(together[-1], 1) if self.place == "after" else together[0]


def _list_inside(scene: Scene, address: Address) -> Address:
    element = scene.spot(address).placed.element
    if not isinstance(element, e.Use):
        return (*address, "children")
    layouts = scene.outline.sections["layouts"]
    if element.layout not in layouts:
        raise Fault("the layout that it uses differs from item to item", "go to a piece that shows it")
    return layouts[element.layout].address


def _is_flow(scene: Scene, listed: Address) -> bool:
    """Whether a stack places those of that list that have no box."""
    holder = scene.find(listed[:-1]) if listed[-1] == "children" else None
    if holder and isinstance(holder.placed.element, e.Repeat):
        return any(child.flows for child in holder.children)
    return bool(holder and isinstance(holder.placed.element, e.Stack))


class Group(OnElements):
    op: Literal["group"]

    def ways(self, scene: Scene) -> Iterator[Way]:
        addresses = self.outermost()
        listed = addresses[0][:-1]
        if any(address[:-1] != listed for address in addresses):
            raise Fault("those elements are in different groups", "drag them together in the layer list first")
        spots = [scene.spot(address) for address in addresses]
        for place in (neighbour(addresses[0], 1), addresses[-1]):
            for draft, keys in _containers(scene, spots):
                yield Way(draft, [same_look], [gather(draft, addresses, place, keys)])


def _containers(scene: Scene, spots: Sequence[Spot]) -> Iterator[tuple[Draft, dict[str, Any]]]:
    """The keys of each container that might hold them, with a draft in which they are measured in it."""
    first = spots[0]
    if flowing := [spot for spot in spots if spot.flows]:
        # In a stack, only another stack keeps them one after the other.
        keys = boxes.flow_of(flowing[0].stack)
        grow = sum(spot.placed.element.grow for spot in flowing if isinstance(spot.placed.element.grow, int | float))
        yield scene.draft(), {"type": "stack", **keys, **({"grow": as_written(grow)} if grow else {})}
        return
    if all(map(_has_fixed_place, spots)):
        around = Box.around(corner for spot in spots for corner in _own_bounds(spot).corners)
        draft = scene.draft()
        for spot in spots:
            boxes.rehome(draft, spot.address, spot, Room(around, first.parent_to_face))
        yield draft, {"type": "group", "box": as_written(around.moved(-first.room.x, -first.room.y))}
    # This fills its parent, so percentages and `width` mean what they did.
    whole = {"box": WHOLE_BOX} if _is_flow(scene, first.address[:-1]) else {}
    yield scene.draft(), {"type": "group", **whole}


def _has_fixed_place(spot: Spot) -> bool:
    lengths = spot.placed.written.get("box", spot.placed.written.get("points"))
    is_fixed = isinstance(lengths, list) and "{{" not in str(lengths) and not boxes.follows_parent(lengths)
    return is_fixed and spot.is_drawn and SIZE_NAMES.isdisjoint(spot.placed.source.names)


def _own_bounds(spot: Spot) -> Box:
    return spot.box if "box" in spot.placed.written else spot.stroke_bounds or spot.box


def gather(draft: Draft, addresses: Sequence[Address], place: Address, keys: dict[str, Any]) -> Address:
    """Makes a container at that place, and moves those elements into it. They are listed from last to first."""
    draft.insert(place, Block({**keys, "children": []}))
    for address in [shifted(each, place, 1) for each in addresses]:
        place = draft.move(address, (*place, "children", 0))[:-2]
    return place


class Ungroup(Intent):
    op: Literal["ungroup"]
    at: Place

    def ways(self, scene: Scene) -> Iterator[Way]:
        draft, holder = scene.draft(), scene.spot(self.at)
        if not isinstance(holder.placed.element, e.Group | e.Stack):
            raise Fault("only a group or a stack can be ungrouped", "select one")
        keys = draft.mapping(self.at)
        needs_box = _is_flow(scene, self.at[:-1])
        place, freed = self.at, []
        for name in ELEMENT_LISTS:
            for index in range(len(keys.get(name) or ())):
                spot, address = scene.spot((*self.at, name, index)), (*place, name, 0)
                if not (spot.flows and holder.flows):
                    boxes.rehome(draft, address, spot, Room.around(holder), needs_box)
                boxes.inherit(draft, address, keys)
                freed.append(draft.move(address, place))
                place = neighbour(place, 1)
        draft.remove(place)
        yield Way(draft, [same_look], freed)


class FitPanel(OnElements):
    """Makes a shape the background of the texts on it, and as high as they are on each item."""

    op: Literal["fit-a-panel-to-its-text"]

    def ways(self, scene: Scene) -> Iterator[Way]:
        found = _panel_and_texts(scene, self.outermost()) or _panel_and_stacked(scene, self.outermost())
        if found is None:
            raise Fault("there is no panel with a text on it here", "select a shape, and the texts that lie on it")
        panel, texts = found
        if texts[0].flows:
            draft = scene.draft()
            yield Way(draft, select=[_fit_in_stack(draft, panel, texts)])
            return
        addresses = sorted((spot.address for spot in (panel, *texts)), key=index_of, reverse=True)
        for place in (neighbour(addresses[0], 1), addresses[-1]):
            draft = scene.draft()
            stack = _fit(draft, panel, texts, place)
            yield Way(draft, [_layers_look_alike(addresses, place)], [stack])


def _fit(draft: Draft, panel: Spot, texts: Sequence[Spot], place: Address) -> Address:
    """Moves them to that place in their list. Gives the stack that holds them."""
    box = panel.box
    words = Box.around(corner for text in texts for corner in text.box.corners)
    sides = max(min(words.x - box.x, box.right - words.right), 1)
    padding = [min(max(words.y - box.y, 1), sides), sides]
    is_low = box.center[1] > panel.room.center[1]
    outer = {"type": "stack", "box": draft.mapping(panel.address)["box"], "justify": "end" if is_low else None}
    inner = Block(as_written({"type": "stack", "padding": padding, "gap": 1, "background": [], "children": []}))
    for spot in (panel, *texts):
        draft.remove_keys(spot.address, ("box", "valign"))
    draft.insert(place, Block({**as_written(outer), "children": [inner]}))
    held = [shifted(spot.address, place, 1) for spot in (panel, *texts)]
    return _fill(draft, (*place, "children", 0), held[0], held[1:])


def _fit_in_stack(draft: Draft, panel: Spot, texts: Sequence[Spot]) -> Address:
    """The panel takes their place in their stack. Any between them that this item doesn't show go into it too."""
    place, count = texts[0].address, index_of(texts[-1].address) - index_of(texts[0].address) + 1
    addresses = [neighbour(place, step) for step in range(count)]
    addresses = [address for address in addresses if "box" not in draft.mapping(address)]
    flow = boxes.flow_of(texts[0].stack) if len(addresses) > 1 else {}
    keys = {"type": "stack", **flow, "padding": as_written(_PANEL_PADDING), "background": [], "children": []}
    grow = next(filter(None, (draft.mapping(address).get("grow") for address in addresses)), None)
    for address in addresses:
        draft.remove_keys(address, ("grow",))
    draft.remove_keys(panel.address, ("box",))
    boxes.leave_holders(draft, panel.address, panel, place[:-1])
    # Room to spare goes to a stack around the panel, which would otherwise be higher than its texts.
    draft.insert(place, Block(type="stack", grow=grow, children=[Block(keys)]) if grow else Block(keys))
    held = [shifted(address, place, 1) for address in (panel.address, *addresses)]
    return _fill(draft, (*place, "children", 0) if grow else place, held[0], held[1:])


def _fill(draft: Draft, stack: Address, panel: Address, texts: Sequence[Address]) -> Address:
    """Moves them into that stack, and gives where it then is."""
    homes = [(panel, "background"), *((text, "children") for text in texts)]
    while homes:
        address, name = homes.pop(0)
        stack = draft.move(address, draft.end_of((*stack, name)))[:-2]
        homes = [(shifted(each, neighbour(address, 1), -1), key) for each, key in homes]
    return stack


def _layers_look_alike(addresses: Sequence[Address], place: Address) -> Promise:
    """Bringing them together there, past any layers between them, doesn't by itself change how an item looks."""

    def check(trial: Trial) -> str:
        if index_of(addresses[0]) - index_of(addresses[-1]) < len(addresses):
            return ""
        before, draft = trial.before, trial.before.draft()
        gather(draft, addresses, place, {"type": "group", "box": WHOLE_BOX})
        is_changed = same_look(Trial(before, before.after(before.proof.changed(draft)), are_layouts_only=True))
        return "a layer between the panel and its text would be covered" if is_changed else ""

    return check


def _panel_and_texts(scene: Scene, addresses: Sequence[Address]) -> tuple[Spot, list[Spot]] | None:
    """From whichever of them are selected. The texts run from top to bottom."""
    listed = addresses[0][:-1]
    count = len(scene.draft().get(listed))
    found = (scene.find((*listed, index)) for index in range(count))
    neighbours = [spot for spot in found if spot and has_own_box(spot)]
    chosen = [spot for spot in neighbours if spot.address in addresses]
    texts = [spot for spot in chosen if isinstance(spot.placed.element, e.Text)]
    panels = [spot for spot in chosen if isinstance(spot.placed.element, e.Rect | e.Ellipse | e.Image)]
    if not panels:
        under = [spot for spot in neighbours if isinstance(spot.placed.element, e.Rect)]
        panels = [spot for spot in under if texts and all(lies_on(text, spot) for text in texts)][-1:]
    if len(panels) == 1 and not texts:
        texts = texts_on(panels[0], neighbours)
    if len(panels) != 1 or not texts:
        return None
    return panels[0], sorted(texts, key=lambda text: text.box.y)


def _panel_and_stacked(scene: Scene, addresses: Sequence[Address]) -> tuple[Spot, list[Spot]] | None:
    """As `_panel_and_texts`, for texts that a stack places. A picture or an ellipse must be selected itself."""
    face = [spot for spot in all_spots(scene.spots) if spot.is_drawn]
    stacked = stacked_texts(face)
    for panel in reversed(face):
        texts = stacked_on(panel, stacked)
        may_be_meant = panel.address in addresses or isinstance(panel.placed.element, e.Rect)
        if texts and may_be_meant and {spot.address for spot in (panel, *texts)} >= set(addresses):
            return panel, texts
    return None
