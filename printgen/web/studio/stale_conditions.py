"""Conditions that name a value which no item has, as after a type has been given another name."""

import re
from collections.abc import Iterator

from printgen.base.problems import Problem, quoted
from printgen.spec.items.lookups import with_bare_columns
from printgen.web.studio.scene import Scene
from printgen.web.studio.spots import written_elements
from printgen.web.studio.unlisted import folded

# As the inspector writes "is" and "is not" for a word.
_CONDITION = re.compile(r"""\{\{ (?P<column>\w+) \| lower (?P<test>[=!]=) (['"])(?P<value>[^\\]+?)\3 \}\}""")


def stale_conditions(scene: Scene) -> Iterator[Problem]:
    """The studio can't tell a value that was renamed from a card that has changed its type, so it doesn't guess."""
    for layout in scene.outline.sections["layouts"].values():
        for address, element in written_elements(layout.value, layout.address):
            found = _CONDITION.fullmatch(with_bare_columns(str(element.get("when", ""))))
            if not found or found[3] in found["value"]:
                continue
            column, users = found["column"], scene.users_of(address)
            items = (item for user in users for item in (*user.items, *user.idle_items))
            cells = {folded(str(item.values[column])) for item in items if column in item.values}
            if cells and folded(found["value"]) not in cells:
                where = "none of them" if found["test"] == "==" else "all of them"
                lack = f"no item's {column.replace('_', ' ')} is {quoted(found['value'])}"
                message = f"{users[0].name}: {lack}, so an element that goes by that is on {where}"
                yield Problem.warning(element.at("when"), message, "choose another value under its Condition")
