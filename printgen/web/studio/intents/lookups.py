"""Writing the lists under `data` in which a formula looks up something for each item."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import zip_longest
from typing import Any

from printgen.base.problems import Fault, GameError, quoted
from printgen.spec.items.lookups import PICTURE_LIST, Lookup, Row, picture_lookups
from printgen.web.studio.editing.draft import Address, Draft
from printgen.web.studio.editing.tracking import successors
from printgen.web.studio.editing.yaml_spelling import Block
from printgen.web.studio.extent import layouts_of
from printgen.web.studio.scene import Scene


def long_form(draft: Draft, component: Address) -> Address:
    """Makes the component's `items` a mapping, which can take options. Gives its address."""
    at = (*component, "items")
    items = draft.get(at)
    if not isinstance(items, dict):
        draft.set(at, Block(list=items) if isinstance(items, list) else {"file": items})
    return at


def options_of(draft: Draft, component: Address, table: int) -> Address:
    """The mapping whose keys hold for that one of the component's tables alone."""
    items = long_form(draft, component)
    files = draft.get((*items, "file"))
    if not isinstance(files, list):
        return items
    if not isinstance(files[table], dict):
        draft.set((*items, "file", table), {"file": files[table]})
    return (*items, "file", table)


def add_formula(draft: Draft, component: Address, column: str, formula: str, comes_first: bool = False) -> None:
    at = (*long_form(draft, component), "compute")
    others = list(draft.mapping(at)) if comes_first else []
    draft.keep(draft.yaml(at).set((*at[1:], column), formula, others))


def formulas_of(draft: Draft, scene: Scene) -> dict[str, Any]:
    """Those of the component in hand, by the column that each gives."""
    return draft.mapping((*scene.named_component.address, "items", "compute"))


def with_same_tables(scene: Scene) -> list[Address]:
    """The component in hand, and any that takes its items from just the same tables. They share lists of pictures."""
    own, found = scene.named_component.address, []
    for name, each in scene.outline.sections["components"].items():
        with suppress(Fault, GameError):
            is_in_same_file = each.address != own and each.address[0] == own[0]
            if is_in_same_file and scene.tables and scene.after(scene.proof, component=name).tables == scene.tables:
                found.append(each.address)
    return [own, *found]


def follow_renames(
    draft: Draft, scene: Scene, before: Sequence[Row], after: Sequence[Row], pairs: Sequence[tuple[int, int]] = ()
) -> None:
    """An entry follows a row whose key has changed. It is copied if another row or component may still want it.

    `pairs` says where those rows were and where they are, if that is known.
    """
    components, alike = scene.outline.sections["components"], with_same_tables(scene)
    others = str([each.value for each in components.values() if each.address not in alike])
    by_value = _lookups_by_value(scene)
    for lookup in (*Lookup.read_by(list(formulas_of(draft, scene).values())), *by_value):
        at = scene.data_address(lookup.name)
        is_shared = lookup in by_value or re.search(rf"data\.{lookup.name}\b", others)
        is_for_pictures = lookup.name.startswith(PICTURE_LIST)
        old_keys, new_keys = ([lookup.key_of(row) for row in rows] for rows in (before, after))
        gone = set(old_keys) - set(new_keys)
        for then, now in pairs or _same_rows(lookup, before, after):
            old, new, row = old_keys[then], new_keys[now], after[now]
            # A picture stays with a copy that is given its own name, and with its row while the name is blank.
            entries = draft.mapping(at) if old in gone or (is_for_pictures and old != new) else {}
            has_its_own = is_for_pictures and entries.get(old) and entries[old] != entries.get(new)
            if has_its_own and new.strip() and new_keys.count(new) > 1:
                name = row.get(lookup.columns[0], new)
                message = f"another row is called {quoted(name)}, and the two would get one picture"
                raise Fault(message, "choose another name, or rename that row first")
            if old not in entries or new in entries or not (row if is_for_pictures else new.strip()):
                continue
            if is_shared or old not in gone:
                draft.set((*at, new), entries[old])
            else:
                draft.keep(draft.yaml(at).rename((*at[1:], old), new))


def _same_rows(lookup: Lookup, before: Sequence[Row], after: Sequence[Row]) -> Iterator[tuple[int, int]]:
    """Where a row that may have a new key was, and where it is.

    Once a key has moved to another row, as when a sorted table is pasted, a row's place no longer says which it is.
    """
    old_keys, new_keys = ([lookup.key_of(row) for row in rows] for rows in (before, after))
    changes = [(old, new) for old, new in zip_longest(old_keys, new_keys, fillvalue="") if old != new]
    moved = {old for old, _ in changes} & {new for _, new in changes}
    if not moved - {"", lookup.key_of({})}:
        yield from ((index, index) for index in range(len(before)))
        return
    gone, fresh = set(old_keys) - set(new_keys), set(new_keys) - set(old_keys)
    departed = [index for index, key in enumerate(old_keys) if key in gone]
    arrived = [index for index, key in enumerate(new_keys) if key in fresh]
    for then, now in successors([before[index] for index in departed], [after[index] for index in arrived]):
        yield departed[then], arrived[now]


def _lookups_by_value(scene: Scene) -> list[Lookup]:
    """Those in the component's layouts that give a colour or a picture for each value of a column."""
    layouts = scene.outline.sections["layouts"]
    names = layouts_of(scene.outline, [scene.found_component]) if scene.found_component else ()
    written = [layouts[name].value for name in sorted(names)]
    return [lookup for lookup in Lookup.read_by(written) if lookup.is_by_value]


def follow_rows(draft: Draft, scene: Scene, before: Sequence[Row], after: Sequence[Row]) -> None:
    """Lists of pictures learn which rows came and went here, so that none is taken for one that was renamed."""
    for lookup in picture_lookups(formulas_of(draft, scene)).values():
        old_keys, new_keys = (Counter(map(lookup.key_of, filter(None, rows))) for rows in (before, after))
        at = scene.data_address(lookup.roll)
        if old_keys != new_keys and isinstance(roll := draft.get(at), list):
            draft.set(at, list((Counter(roll) - (old_keys - new_keys) + (new_keys - old_keys)).elements()))


def rename_in_rolls(draft: Draft, scene: Scene, renamed: Sequence[tuple[Row, Row]]) -> None:
    """Lists of pictures learn what each of those rows has become, so that it isn't taken for a new one."""
    for lookup in picture_lookups(formulas_of(draft, scene)).values():
        keys = {lookup.key_of(was): lookup.key_of(row) for was, row in renamed}
        at = scene.data_address(lookup.roll)
        if isinstance(roll := draft.get(at), list):
            draft.set(at, [keys.get(key, key) for key in roll])


def forget_pictures(draft: Draft, scene: Scene, before: Sequence[Row], after: Sequence[Row]) -> None:
    """Of rows that were deleted here."""
    for lookup in picture_lookups(formulas_of(draft, scene)).values():
        at = scene.data_address(lookup.name)
        gone = set(map(lookup.key_of, before)) - set(map(lookup.key_of, after))
        draft.remove_keys(at, [key for key in draft.mapping(at) if key in gone])
