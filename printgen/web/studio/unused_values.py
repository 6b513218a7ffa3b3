"""Entries of a list such as a colour for each suit, whose value no item has any more."""

import re

from printgen.spec import Game
from printgen.spec.items.lookups import PICTURE_LIST, Lookup
from printgen.web.studio.editing.written_items import texts_in
from printgen.web.studio.outline import GameOutline
from printgen.web.studio.unlisted import OTHER


def unused_values(game: Game, outline: GameOutline) -> dict[str, list[str]]:
    """By the name of each list under `data`. Any component may read a list, and a row with no copies still counts."""
    written = [named.value for section in outline.sections.values() for named in section.values()]
    formulas = "\n".join(text for _, text in texts_in(written, ()) if "{{" in text)
    rows = [item.values for each in game.components.values() for item in (*each.items, *each.idle_items)]
    lookups, found = list(Lookup.read_by(formulas)), {}
    for name, listed in outline.sections["data"].items():
        own = [lookup for lookup in lookups if lookup.name == name]
        # The Data tab settles the items' own pictures.
        if not own or not isinstance(listed.value, dict) or name.startswith(PICTURE_LIST):
            continue
        is_read_otherwise = len(re.findall(rf"\bdata\.{name}\b", formulas)) > len(own)
        if is_read_otherwise or not all(any(each.columns[0] in row for row in rows) for each in own):
            continue
        used = {OTHER, *(lookup.key_of(row) for lookup in own for row in rows)}
        found[name] = [key for key in listed.value if key not in used]
    return found
