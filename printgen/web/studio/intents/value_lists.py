"""The lists under `data` that give a colour or a picture for each value of a column."""

import re
from collections.abc import Iterator

from printgen.spec.items.lookups import Lookup
from printgen.web.studio.editing.draft import Address, Draft
from printgen.web.studio.editing.written_items import texts_in
from printgen.web.studio.intents import expressions
from printgen.web.studio.scene import Scene
from printgen.web.studio.unlisted import OTHER, list_title, what_it_gives


def colors_to_share(scene: Scene, column: str, but_for: str) -> dict[str, str]:
    """The formulas that give the colours which the game has for that column, by what the user would call them.

    `but_for` is a formula whose own lists are left out.
    """
    own = {lookup.name for lookup in Lookup.read_by(but_for)}
    found = {}
    for lookup in _lookups(scene, scene.draft()):
        listed = scene.outline.sections["data"].get(lookup.name)
        is_for_it = list(lookup.columns) == [column] and what_it_gives(lookup.name) == "colour"
        if not (is_for_it and listed and isinstance(listed.value, dict)) or lookup.name in own:
            continue
        start = f"data.{lookup.name}.get({expressions.column_value(column)}{' | lower' * lookup.is_lower_case}"
        title = list_title(lookup)
        if lookup.fallback is not None:
            found[f"Use “{title}”"] = f"{start}, {expressions.quote(lookup.fallback)})"
        elif isinstance(listed.value.get(OTHER), list):
            # A first design has a strong colour and a pale one.
            pair = f"{start}, data.{lookup.name}.{OTHER})"
            found |= {f"Use “{title}”": f"{pair}[0]", f"Use “{title}”, pale": f"{pair}[1]"}
    return found


def follow_column_in_lists(draft: Draft, scene: Scene, old: str, new: str) -> None:
    """A list that is named after a column takes its new name, once nothing reads it by the old one."""
    lookups = list(_lookups(scene, draft))
    for name, listed in scene.outline.sections["data"].items():
        found = re.fullmatch(rf"(colors|pictures)_by_{re.escape(old)}(_\d+)?", name)
        if not found or {tuple(each.columns) for each in lookups if each.name == name} != {(new,)}:
            continue
        renamed = scene.free_name("data", f"{found[1]}_by_{new}{found[2] or ''}", "_")
        draft.keep(draft.yaml(listed.address).rename(listed.address[1:], renamed))
        for at, text in list(_design_texts(scene, draft)):
            if (changed := re.sub(rf"\bdata\.{name}\b", f"data.{renamed}", text)) != text:
                draft.set(at, changed)


def _lookups(scene: Scene, draft: Draft) -> Iterator[Lookup]:
    return (lookup for _, text in _design_texts(scene, draft) for lookup in Lookup.read_by(text))


def _design_texts(scene: Scene, draft: Draft) -> Iterator[tuple[Address, str]]:
    for section in ("components", "styles", "layouts"):
        for named in scene.outline.sections[section].values():
            yield from texts_in(draft.get(named.address), named.address)
