"""Pictures that are dropped on a back. One of the piece's own shape is the whole back, in a layout of its own."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any

from printgen.spec import Item
from printgen.spec.game import OWN_COLUMN, is_own_column
from printgen.web.studio.editing.draft import Address
from printgen.web.studio.forms import side_routes
from printgen.web.studio.intents import expressions
from printgen.web.studio.intents.base import Question, Way, as_written
from printgen.web.studio.intents.components import add_layout
from printgen.web.studio.intents.filling import lie_on
from printgen.web.studio.intents.frames import picture_columns
from printgen.web.studio.intents.giving import same_items
from printgen.web.studio.intents.own_column import OwnColumn, may_gain_a_column
from printgen.web.studio.intents.picture import Picture, art_folder
from printgen.web.studio.pixels import is_cut_out
from printgen.web.studio.promises import Promise, Trial, others_same
from printgen.web.studio.scene import Scene

_COLUMN = f"{OWN_COLUMN}_as_back"
_BLEEDS = "bleeds_of_backs"
_OWN_OR_USUAL = re.compile(rf"'([^']+)' if {_COLUMN} else (.+)")


def side_of_column(scene: Scene, column: str) -> str:
    """A picture that is dropped on a row is for the front, unless it falls in a column of the back's pictures."""
    front, back = (scene.after(scene.proof, side=side) for side in ("front", "back"))
    # A folder of pictures has a column of that name even if its layout names the one back that they share.
    is_of_back = column in picture_columns(back) or (column == "back" and "back" in scene.component.sides)
    return "back" if is_of_back and column not in picture_columns(front) else "front"


def is_meant_as_whole(scene: Scene, pictures: Iterable[Picture]) -> bool:
    """Asks, if that would crop them hard or leave off what tells the backs apart."""
    have_the_shape = all(lie_on(scene, each).has_the_shape and not is_cut_out(each.data) for each in pictures)
    question, choices = "should the picture be the whole back?", {"The whole back": {"fills": True}}
    if have_the_shape and _differs_by_item(scene) and not _is_drawn_as_front(scene):
        hint = "what the back shows now differs from piece to piece, and would be left off"
        raise Question(question, hint).offering(choices | {"Keep the design": {"fills": False}})
    if not have_the_shape and _is_drawn_as_front(scene):
        hint = "the back has the front's layout, so whatever is added to it would be on the front too"
        raise Question(question, hint).offering(choices)
    return have_the_shape


def _is_drawn_as_front(scene: Scene) -> bool:
    front = scene.after(scene.proof, side="front")
    return bool(scene.spots and front.spots) and scene.layout == front.layout


def _differs_by_item(scene: Scene) -> bool:
    """Whether the back in hand shows something of its item's, besides a picture that was dropped on it."""
    columns = (column for spot in scene.spots_on(scene.item) if spot.placed.is_shown for column in spot.named_columns)
    return not all(map(is_own_column, columns))


def fronts_same(numbers: Collection[int]) -> Promise:
    def fronts(scene: Scene) -> list[str]:
        sides = (scene.after(scene.proof, item=number, side="front").drawn for number in numbers)
        return [side.face.fingerprint for side in sides if side]

    def check(trial: Trial) -> str:
        return "" if fronts(trial.before) == fronts(trial.after) else "it would change the front too"

    return check


def as_every_back(scene: Scene, picture: Picture) -> Iterator[Way]:
    """The old design stays in the game. So do the backs that single items were given."""
    draft, lie = scene.draft(), lie_on(scene, picture)
    image = _image(picture.saved(draft, art_folder(scene), _new_layout(scene)), lie.bleed or None, lie.needs_filling)
    name = add_layout(draft, scene, f"{scene.focus.component}-picture-back", [image])
    own, _ = _own_and_usual(scene)
    draft.set(_key(scene), _choice(own, expressions.quote(name)) if own else name)
    kept = "Backs that you gave to single pieces stay." if own else "The old design is among the choices for Back."
    yield Way(draft, select=[], note=f"{picture.name} is now the whole back. {kept}")


def as_own_backs(scene: Scene, dealt: Mapping[Item, Picture]) -> Iterator[Way]:
    draft, column = scene.draft(), OwnColumn(scene, _COLUMN, may_gain_a_column(scene))
    own, usual = _own_and_usual(scene)
    holder = scene.outline.sections["layouts"][own].address if own else _new_layout(scene)
    if not own:
        own = add_layout(draft, scene, str(holder[-1]), [_image(expressions.braced(_COLUMN))])
        draft.set(_key(scene), _choice(own, usual))
    for picture in dealt.values():
        lie, path = lie_on(scene, picture), picture.saved(draft, art_folder(scene), holder)
        if lie.needs_filling:
            draft.set((*holder, 0, "solid"), as_written(True))
        if lie.bleed:
            draft.set((*scene.data_address(_BLEEDS), path), as_written(lie.bleed))
            draft.set((*holder, 0, "bleed"), expressions.braced(f"data.{_BLEEDS}.get({_COLUMN}, 0)"))
    if column.give(draft, dealt, art_folder(scene), holder):
        numbers = [item.number for item in dealt]
        yield Way(draft, [same_items, others_same(scene.focus.component, numbers)], select=[])


def _image(src: str, bleed: float | None = None, is_solid: bool = False) -> Any:
    return as_written({"type": "image", "src": src, "fit": "cover", "bleed": bleed, "solid": is_solid or None})


def _new_layout(scene: Scene) -> Address:
    return scene.new_address("layouts", scene.free_name("layouts", f"{scene.focus.component}-own-back"))


def _key(scene: Scene) -> Address:
    """Where the component names its back's layout."""
    return (*scene.named_component.address, *side_routes(scene.component.kind)["back"])


def _choice(own: str, usual: str) -> str:
    return expressions.braced(f"{expressions.quote(own)} if {_COLUMN} else {usual}")


def _own_and_usual(scene: Scene) -> tuple[str, str]:
    """The layout of the items that have their own back, if any, and an expression for that of the others."""
    written = str(scene.draft().get(_key(scene)) or scene.layout[3])
    found = _OWN_OR_USUAL.fullmatch(expressions.sole(written) or "")
    if found and found[1] in scene.outline.sections["layouts"]:
        return found[1], found[2]
    return "", expressions.as_expression(written)
