"""Taking a design along when its piece is given another size."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from math import isclose
from typing import Any

from printgen.base.geometry import Size
from printgen.kinds import kind_of
from printgen.spec import Component
from printgen.web.studio.editing.draft import Address, Draft
from printgen.web.studio.forms import side_routes
from printgen.web.studio.in_effect import WHOLE_BOX
from printgen.web.studio.intents.arranging import gather
from printgen.web.studio.intents.base import Question, Way, as_written
from printgen.web.studio.intents.boxes import follows_parent
from printgen.web.studio.promises import other_components_same
from printgen.web.studio.scene import Scene

SIZE_KEYS = ("size", "landscape")
# As between two makers' poker cards, which one design suits.
_SLIGHT_SHARE = 0.02
_CHOICES = {"Scale the design": {"scales": True}, "Leave it as it is": {"scales": False}}


def resizing(scene: Scene, name: str, drafts: Sequence[Draft], scales: bool | None) -> Iterator[Way]:
    """Each draft gives that component a size that may be meant. `scales` is the user's answer, if any."""
    old = scene.found_game.components if scene.found_game else {}
    for draft in drafts if name in old and scales is not False else ():
        game = scene.after(scene.proof.changed(draft)).found_game
        if not (game and name in game.components):
            continue
        new = game.components
        # A box that fits the component changes its size too.
        followers = [each for each in old if each != name and each in new and _sizes(old[each]) != _sizes(new[each])]
        layouts: dict[Address, Size] = {}
        for each in (*followers, name):
            layouts |= _outgrown_layouts(scene, old[each], new[each])
        if not layouts:
            break
        if scales is None:
            hint = "it was laid out for the old size, and would otherwise stay in the top left corner"
            raise Question("should the design be scaled too?", hint).offering(_CHOICES)
        for address, size in layouts.items():
            _put_in_view(draft, scene, address, size)
        yield Way(draft, [other_components_same([*followers, name])], select=[])
        return
    yield from map(Way, drafts)


def _sizes(component: Component) -> list[Size]:
    return [trim.size for trim in kind_of(component).trims(component).values()]


def _outgrown_layouts(scene: Scene, old: Component, new: Component) -> dict[Address, Size]:
    """Those that wouldn't follow their side to its new size, each with the size that it has."""
    layouts, trims = scene.outline.sections["layouts"], kind_of(new).trims(new)
    found = {}
    for side, trim in kind_of(old).trims(old).items():
        name: Any = old.source
        for step in side_routes(old.kind).get(side, ()):
            name = name.get(step) if isinstance(name, Mapping) else None
        if not (isinstance(name, str) and name in layouts and side in trims):
            continue
        is_alike = all(isclose(*pair, rel_tol=_SLIGHT_SHARE) for pair in zip(trim.size, trims[side].size, strict=True))
        if not is_alike and any(_is_fixed(element, scene) for element in layouts[name].value):
            found[layouts[name].address] = trim.size
    return found


def _is_fixed(element: Any, scene: Scene, within: tuple[str, ...] = ()) -> bool:
    """Whether it stays where it is, and as large, whatever the size of the piece. `within` are the layouts used."""
    if not isinstance(element, Mapping):
        return False
    if place := element.get("box") or element.get("points"):
        return not follows_parent(place)
    if "view" in element:
        return False
    kind, name = str(element.get("type")).lower(), str(element.get("layout"))
    if kind == "use" and name not in within and (used := scene.outline.sections["layouts"].get(name)):
        return any(_is_fixed(each, scene, (*within, name)) for each in used.value)
    children = element.get("children") if kind == "group" else None
    return "d" in element or any(_is_fixed(child, scene, within) for child in children or ())


def _is_scaled(element: Any, scene: Scene) -> bool:
    """What covers the whole side still does. A band that is 100% wide must stay behind its title."""
    place = isinstance(element, Mapping) and (element.get("box") or element.get("points"))
    return place != WHOLE_BOX if place else _is_fixed(element, scene)


def _put_in_view(draft: Draft, scene: Scene, layout: Address, size: Size) -> None:
    """Each run of elements goes into a group that scales it, so that the order of drawing stays."""
    elements = draft.get(layout)
    backwards = reversed(range(len(elements)))
    for is_scaled, indexes in groupby(backwards, key=lambda index: _is_scaled(elements[index], scene)):
        if is_scaled:
            run = [(*layout, index) for index in indexes]
            gather(draft, run, run[-1], {"type": "group", "view": as_written(size)})
