"""Turning texts and icons light or dark along with their ground, where a change of that alone would drown them."""

import re
from collections.abc import Collection, Sequence
from itertools import count
from typing import Any

from printgen.draw.layout.tree import walk
from printgen.spec import Item
from printgen.spec.icon_sets import ICON_PREFIX
from printgen.spec.items.lookups import Lookup
from printgen.spec.layouts import Node
from printgen.web.studio.coats import Coat
from printgen.web.studio.editing.draft import Address, Draft
from printgen.web.studio.editing.yaml_spelling import Block
from printgen.web.studio.intents import expressions
from printgen.web.studio.intents.legibility import Change, Legibility, Loss, pieces_of
from printgen.web.studio.intents.lookups import formulas_of
from printgen.web.studio.scene import Scene
from printgen.web.studio.unlisted import what_it_gives

# Of the values of a column.
_MOST_LISTED = 60


def turn_inks(draft: Draft, seen: Legibility) -> str:
    """Adds that to the draft which was seen. Gives the label of the button for it, or nothing if it can't be done."""
    losses = list(filter(_may_be_turned, seen.losses))
    is_on_dark = 2 * sum(loss.is_on_dark for loss in losses) >= len(losses)
    lost = {loss.change.paints for loss in losses if loss.is_on_dark == is_on_dark}
    by_element: dict[Node, list[Change]] = {}
    for change in seen.changes:
        if change.paints in lost:
            by_element.setdefault(change.new.placed.source, []).append(change)
    ink = "white" if is_on_dark else "black"
    turned = [changes[0].new for changes in by_element.values() if _turn(draft, seen, changes, ink)]
    if not turned:
        return ""
    what = "text" if any(sign.is_text for sign in turned) else "icon"
    return f"Make the {what} {'light' if is_on_dark else 'dark'} too"


def _may_be_turned(loss: Loss) -> bool:
    """Not a colour that has just been chosen, and not a picture that has colours of its own."""
    old, new = loss.change.old, loss.change.new
    if loss.change.trees[1] not in loss.change.piece.trees.values():
        # A draft of a face that has a fault, whose elements can't be told among those of the others.
        return False
    has_one_color = new.is_text or new.says.startswith(ICON_PREFIX) or new.placed.element.color
    return bool(has_one_color) and old.placed.element.color == new.placed.element.color


def _turn(draft: Draft, seen: Legibility, changes: Sequence[Change], ink: str) -> bool:
    """Those are one element's. It keeps its colour wherever else it is drawn."""
    scene, sign = seen.trial.after, changes[0].new
    # A game that is laid on sheets is read anew, so its elements are known only by where they are written.
    addresses = scene.proof.addresses_in(scene.game).items()
    address = next((address for node, address in addresses if node.source.span == sign.placed.span), None)
    # The parts of a table share its source, and have no colour of their own to set.
    if address is None or sign.placed.written.get("type") != sign.placed.element.type:
        return False
    at = (*address, "color")
    lost, spared = [change.piece.item for change in changes], _spared(seen, changes)
    columns = _columns_of_grounds(changes)
    if not (spared or columns):
        draft.set(at, ink)
        return True
    for column in (*_columns_behind(draft, scene, columns), *columns, *sorted(sign.placed.columns)):
        values = {_value(item, column) for item in lost}
        is_known = all(isinstance(item.values.get(column), str) for item in (*lost, *spared))
        if is_known and len(values) <= _MOST_LISTED and not any(_value(item, column) in values for item in spared):
            _turn_for(draft, scene, at, column, values, ink, _usual(draft.get(at), sign, scene))
            return True
    return False


def _spared(seen: Legibility, changes: Sequence[Change]) -> list[Item]:
    """The items on which that element isn't lost, or not everywhere."""
    source = changes[0].new.placed.source
    lost = {(change.trees[1], change.new.placed) for change in changes}
    return [
        piece.item
        for piece in pieces_of(seen.trial, seen.trial.after)
        for tree in piece.trees.values()
        for placed in walk(tree.children)
        if placed.source is source and placed.is_shown and placed.element.type == changes[0].new.placed.element.type
        if (tree, placed) not in lost and (not changes[0].new.is_text or placed.element.text.strip())
    ]


def _columns_of_grounds(changes: Sequence[Change]) -> list[str]:
    """Those that choose whatever has come under it."""
    columns: set[str] = set()
    for was, now in (change.met for change in changes):
        paints = {coat.paint for coat, _ in was}
        columns.update(*(coat.placed.columns for coat, _ in now if coat.paint not in paints))
    return sorted(columns)


def _columns_behind(draft: Draft, scene: Scene, columns: Sequence[str]) -> list[str]:
    """Those by which these are looked up. A list by the category outlasts a change of the category's colour."""
    formulas = formulas_of(draft, scene) if scene.found_component else {}
    lookups = (lookup for column in columns for lookup in Lookup.read_by(formulas.get(column)))
    return [column for lookup in lookups if what_it_gives(lookup.name) == "colour" for column in lookup.columns]


def _value(item: Item, column: str) -> str:
    return str(item.values.get(column)).lower()


def _usual(written: Any, sign: Coat, scene: Scene) -> str:
    """A colour that comes from a style is called by its name, if it has one."""
    if isinstance(written, str):
        return written
    color = sign.placed.element.color
    names = (name for name, each in scene.game.colors.items() if each == color)
    return next(names, color.hex) if color else "none"


def _turn_for(
    draft: Draft, scene: Scene, at: Address, column: str, values: Collection[str], ink: str, usual: str
) -> None:
    """As a colour for each value, which the inspector can then show and change. A formula of its own is kept."""
    reading = f"{expressions.column_value(column)} | lower"
    if name := _own_list(scene, usual, column):
        for value in sorted(values):
            draft.set((*scene.data_address(name), value), ink)
        return
    items = (item for user in scene.users_of(at) for item in user.items if column in item.values)
    every = [value for value in dict.fromkeys(_value(item, column) for item in items) if value]
    if "{{" in usual or "" in values or len(every) > _MOST_LISTED:
        listed = ", ".join(map(expressions.quote, sorted(values)))
        otherwise = expressions.as_expression(usual)
        draft.set(at, expressions.braced(f"{expressions.quote(ink)} if ({reading}) in [{listed}] else {otherwise}"))
        return
    wanted = re.sub(r"\W", "", f"colors_by_{column}")
    names = (f"{wanted}_{number}" if number > 1 else wanted for number in count(1))
    name = next(name for name in names if draft.get(scene.data_address(name)) is None)
    draft.set(scene.data_address(name), Block({value: ink if value in values else usual for value in every}))
    draft.set(at, expressions.braced(f"data.{name}.get({reading}, {expressions.quote(usual)})"))


def _own_list(scene: Scene, written: str, column: str) -> str:
    """The name of the list that gives the element a colour for each value of that column, if nothing else reads it."""
    for lookup in Lookup.read_by(written):
        is_whole = re.fullmatch(rf"data\.{lookup.name}\.get\([^()]*\)", expressions.sole(written) or "")
        sections = (scene.outline.sections[name].values() for name in ("components", "styles", "layouts"))
        readers = re.findall(rf"\bdata\.{lookup.name}\b", str([each.value for named in sections for each in named]))
        if is_whole and lookup.is_lower_case and list(lookup.columns) == [column] and len(readers) == 1:
            return lookup.name
    return ""
