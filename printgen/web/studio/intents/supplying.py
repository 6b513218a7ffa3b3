"""Pictures that are dropped with a table, and that its rows would otherwise be found to lack."""

from collections.abc import Sequence

from printgen.spec import Item
from printgen.web.studio.editing.draft import Address, Draft
from printgen.web.studio.forms import side_routes
from printgen.web.studio.intents.awaiting import pictures_by_cell
from printgen.web.studio.intents.base import Way, in_file_order
from printgen.web.studio.intents.giving import Giving
from printgen.web.studio.intents.matching import by_name
from printgen.web.studio.intents.picture import Picture, is_named
from printgen.web.studio.scene import Scene
from printgen.web.studio.spots import Spot


def supplied(scene: Scene, way: Way, pictures: Sequence[Picture]) -> Way:
    """The way, whose draft has gained those of the pictures that are missing in it."""
    game = scene.after(scene.proof.changed(way.draft)).found_game if pictures else None
    for name, component in game.components.items() if game else ():
        for side in side_routes(component.kind) if component.items else ():
            after = scene.after(scene.proof.changed(way.draft), component=name, side=side)
            if after.focus.side == side and after.drawn:
                _supply(way.draft, after, pictures)
    return way


def _supply(draft: Draft, scene: Scene, pictures: Sequence[Picture]) -> None:
    named = by_name(scene, pictures) if scene.focus.side == "front" else {}
    lacking: dict[Address, tuple[Spot, dict[Item, Picture]]] = {}
    for item in scene.component.items:
        missing = [spot for spot, _ in pictures_by_cell(scene, item) if spot.placed.fault]
        for spot in missing:
            asked_for = next((each for each in pictures if is_named(spot.placed.element.src, each)), None)
            # One that only has the card's name could be for either of two places.
            if picture := asked_for or (named.get(item) if len(missing) == 1 else None):
                lacking.setdefault(spot.address, (spot, {}))[1][item] = picture
    with scene.proof.reading():
        # The last in the file comes first, as an element may be added after it.
        for spot, dealt in (lacking[address] for address in sorted(lacking, key=in_file_order, reverse=True)):
            own = scene.after(scene.proof, item=next(iter(dealt)).number)
            Giving(own, spot, dealt, "", None).apply(draft, replaces=True, first=0)
