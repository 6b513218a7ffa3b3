"""A colour or a picture that differs from item to item, and whose a plain one is that is chosen for it."""

from typing import Any, NamedTuple

from printgen.base.colors import Color, Gradient
from printgen.base.problems import quoted
from printgen.spec.items.lookups import Lookup, picture_lookups
from printgen.web.studio.editing.draft import Address
from printgen.web.studio.grids import Grids
from printgen.web.studio.intents import expressions
from printgen.web.studio.intents.alike import label_for_alike
from printgen.web.studio.intents.base import Question
from printgen.web.studio.intents.giving import called
from printgen.web.studio.intents.lookups import formulas_of
from printgen.web.studio.scene import Scene


class Varying(NamedTuple):
    # The column that does nothing but give the item in hand its own. Blank if there is none.
    column: str
    # The list under `data` that gives one for each value of a column, and the item's entry in it.
    lookup: Lookup | None
    entry: Address

    def question(self, scene: Scene, chosen: str) -> Question:
        choices = {}
        if self.column:
            choices[f"Only {called(scene.item)}"] = {"whose": "pointed"}
        if self.lookup:
            choices[label_for_alike(scene.item, self.lookup.columns[0])] = {"whose": "alike"}
        choices["Every one"] = {"whose": "all"}
        return Question(f"which gets {quoted(chosen)}?", "this setting can differ from one to the next").offering(
            choices
        )


def varying_at(scene: Scene, element: Address, key: str, written: Any) -> Varying | None:
    """`written` is that key's value, or a part of it. None if the items have nothing of their own there."""
    if not (isinstance(written, str) and "{{" in written):
        return None
    shown = [getattr(spot.placed.element, key, None) for spot in scene.everywhere(element)]
    if key != "src" and not any(isinstance(each, Color | Gradient) for each in shown):
        return None
    formula = expressions.sole(written) or ""
    column = formula if _is_only_for(scene, formula, element) else ""
    for lookup in Lookup.read_by(formula):
        entry = (*scene.data_address(lookup.name), lookup.key_of(scene.item.values))
        is_whole = formula.startswith(f"data.{lookup.name}.get(") and formula.endswith(")")
        if is_whole and lookup.is_by_value and len(lookup.columns) == 1 and entry[-1]:
            return Varying(column, lookup, entry)
    for name, lookup in picture_lookups(formulas_of(scene.draft(), scene)).items():
        if formula.startswith(f"item.get({expressions.quote(name)}) or ") and len(lookup.columns) == 1:
            return Varying("", lookup, (*scene.data_address(lookup.name), lookup.key_of(scene.item.values)))
    return Varying(column, None, ()) if column or any(each != shown[0] for each in shown) else None


def _is_only_for(scene: Scene, column: str, element: Address) -> bool:
    row = Grids(scene, scene.focus.component).row_of(scene.item)
    formulas = formulas_of(scene.draft(), scene)
    if not row or column not in scene.item.values or column in formulas:
        return False
    readers = (spot for spot in scene.spots_on(scene.item) if column in spot.placed.source.names)
    return all(spot.address == element for spot in readers if not spot.children)
