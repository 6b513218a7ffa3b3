"""An item's art, and what stands in for it on the items that have none. They are neighbours, and share one place."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from printgen.spec.game import is_own_column
from printgen.web.studio.editing.draft import Address, Draft, index_of, neighbour
from printgen.web.studio.intents.base import Way
from printgen.web.studio.intents.boxes import FLOW_KEYS
from printgen.web.studio.intents.frames import is_placeholder
from printgen.web.studio.promises import Promise, Trial
from printgen.web.studio.scene import Scene
from printgen.web.studio.spots import written_elements

_PLACE_KEYS = ("box", "rotate", *FLOW_KEYS)
_OPERATORS = {"not", "and", "or", "in", "item", "get", "data"}


def sharing_a_place(draft: Draft, address: Address) -> list[Address]:
    """That element and its stand-in, or the art that it stands in for, in the order of their list."""
    entries = draft.get(address[:-1])
    if not (isinstance(entries, list) and isinstance(address[-1], int) and address[-1] < len(entries)):
        return [address]

    def joins_the_next(index: int) -> bool:
        one, other = entries[index : index + 2]
        return _stands_in(one, other) or _stands_in(other, one)

    first = last = index_of(address)
    while first and joins_the_next(first - 1):
        first -= 1
    while last + 1 < len(entries) and joins_the_next(last):
        last += 1
    return [(*address[:-1], index) for index in range(first, last + 1)]


def _stands_in(one: Any, art: Any) -> bool:
    if not (isinstance(one, Mapping) and isinstance(art, Mapping)) or one.get("box") != art.get("box"):
        return False
    own, others = (set(re.findall(r"\w+", str(each.get("when", "")))) for each in (one, art))
    shared = (own & others) - _OPERATORS
    is_art = any(each.get("type") == "image" for _, each in written_elements([art], ()))
    return is_art and "not" in own and any(is_placeholder(one) or is_own_column(word) for word in shared)


def with_stand_ins(scene: Scene, address: Address, way: Way) -> Way:
    """That way of placing an element, with those that shared its place following it."""
    before = scene.draft()
    together = sharing_a_place(before, address)
    if len(together) == 1 or (way.select is not None and len(way.select) != 1):
        return way
    draft, at = way.draft.copy(), way.select[0] if way.select else address
    old, new = before.mapping(address), draft.mapping(at)
    changed = {key: new.get(key) for key in _PLACE_KEYS if new.get(key) != old.get(key)}
    earlier = [each for each in together if index_of(each) < index_of(address)]
    for each in (*earlier, *reversed(together[len(earlier) + 1 :])):
        found = next(_written_as(draft, before.mapping(each), address[:4], at), None)
        if found is None:
            continue
        if new.get("box"):
            draft.remove_keys(found, FLOW_KEYS)
        for key, value in changed.items():
            if value is None:
                draft.remove((*found, key))
            else:
                draft.set((*found, key), value)
        if way.select:
            moved = draft.move(found, at if each in earlier else neighbour(at, 1))
            at = neighbour(moved, 1 if each in earlier else -1)
    promises = [partial(_kept_alone, promise, way.draft) for promise in way.promises]
    return replace(way, draft=draft, promises=promises, select=way.select and [at])


def _written_as(draft: Draft, keys: Mapping[str, Any], layout: Address, but: Address) -> Iterator[Address]:
    return (at for at, each in written_elements(draft.get(layout), layout) if each == keys and at != but)


def _kept_alone(promise: Promise, draft: Draft, trial: Trial) -> str:
    """A promise names the element by the address that it had before the others followed."""
    return promise(replace(trial, after=trial.before.after(trial.before.proof.changed(draft))))
