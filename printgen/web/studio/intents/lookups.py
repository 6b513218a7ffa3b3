"""Writing the lists under `data` in which a formula looks up something for each item."""

import re
from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import Any

from printgen.spec import Item
from printgen.spec.game import OWN_COLUMN
from printgen.spec.items.lookups import JOINT, PICTURE_LIST, Lookup, Row
from printgen.web.studio.editing.draft import Address, Draft
from printgen.web.studio.editing.yaml_spelling import Block
from printgen.web.studio.intents import expressions
from printgen.web.studio.scene import Scene

# Pairs are sought only among this many columns.
_PAIRED_COLUMNS = 8


def long_form(draft: Draft, component: Address) -> Address:
    """Makes the component's `items` a mapping, which can take options. Gives its address."""
    at = (*component, "items")
    items = draft.get(at)
    if not isinstance(items, dict):
        draft.set(at, Block(list=items) if isinstance(items, list) else {"file": items})
    return at


def add_formula(draft: Draft, component: Address, column: str, formula: str, comes_first: bool = False) -> None:
    at = (*long_form(draft, component), "compute")
    others = list(draft.mapping(at)) if comes_first else []
    draft.keep(draft.yaml(at).set((*at[1:], column), formula, others))


def formulas_of(draft: Draft, scene: Scene) -> dict[str, Any]:
    """Those of the component in hand, by the column that each gives."""
    return draft.mapping((*scene.named_component.address, "items", "compute"))


def look_up_pictures(
    draft: Draft, scene: Scene, column: str, paths: Mapping[Item, str], known_by: Sequence[str]
) -> bool:
    """Gives those items a value in that column, and leaves their table alone.

    They are found by some of the columns in `known_by`. False if some other formula gives that column.
    """
    formulas = formulas_of(draft, scene)
    if column in formulas:
        lookup = next(Lookup.read_by(formulas[column]), None)
        if lookup is None:
            return False
    else:
        name = PICTURE_LIST + re.sub(r"\W", "_", scene.focus.component)
        lookup = Lookup(name, _telling_columns(scene.component.items, known_by))
        formula = f"data.{name}.get({JOINT.join(lookup.columns)}, '')"
        add_formula(draft, scene.named_component.address, column, expressions.braced(formula), comes_first=True)
    at = scene.data_address(lookup.name)
    entries = Block({lookup.key_of(item.values): path for item, path in paths.items()})
    if draft.get(at) is None:
        draft.set(at, entries)
    for key, path in entries.items():
        draft.set((*at, key), path)
    return True


def keep_own_pictures(draft: Draft, scene: Scene, columns: Sequence[str]) -> bool:
    """For a table that gives way to one with those columns. The studio added the pictures', so a spreadsheet lacks it.

    Gives whether the pictures had to be moved into a list.
    """
    items = scene.found_component.items if scene.found_component else ()
    if not items or OWN_COLUMN in columns or OWN_COLUMN in formulas_of(draft, scene):
        return False
    shared = [name for name in columns if name in items[0].values]
    if not shared or OWN_COLUMN not in items[0].values:
        return False
    paths = {item: str(item.values[OWN_COLUMN]) for item in items if item.values.get(OWN_COLUMN)}
    return look_up_pictures(draft, scene, OWN_COLUMN, paths, shared)


def follow_renames(draft: Draft, scene: Scene, before: Sequence[Row], after: Sequence[Row]) -> None:
    """An entry follows a row whose key has changed, unless another row or component may still want it."""
    components = scene.outline.sections["components"]
    others = str([each.value for name, each in components.items() if name != scene.focus.component])
    for formula in formulas_of(draft, scene).values():
        for lookup in Lookup.read_by(formula):
            at = scene.data_address(lookup.name)
            old_keys, new_keys = ([lookup.key_of(row) for row in rows] for rows in (before, after))
            gone = set(old_keys) - set(new_keys)
            for old, new in zip(old_keys, new_keys, strict=False):
                entries = draft.mapping(at) if old in gone else {}
                if old not in entries or new in entries or not new.strip():
                    continue
                if f"data.{lookup.name}" in others:
                    draft.set((*at, new), entries[old])
                else:
                    draft.keep(draft.yaml(at).rename((*at[1:], old), new))


def _telling_columns(items: Sequence[Item], among: Sequence[str]) -> list[str]:
    """The fewest that tell each item from the others, or else all of them."""
    names = [name for name in among if expressions.column_value(name) == name]
    names = [name for name in names if all(isinstance(item.values.get(name), str) for item in items)]
    names.sort(key=lambda name: name not in ("id", "name", "title"))
    for columns in (*combinations(names, 1), *combinations(names[:_PAIRED_COLUMNS], 2)):
        if len({tuple(item.values[name] for name in columns) for item in items}) == len(items):
            return list(columns)
    return names
