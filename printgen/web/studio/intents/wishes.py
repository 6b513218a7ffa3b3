"""What had been filled in under "Add a component" when files were dropped on it."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from pydantic import BaseModel

from printgen.base.geometry import Size
from printgen.base.problems import CallError, Fault, quoted
from printgen.kinds import all_kinds
from printgen.sources.options import SourceOptions
from printgen.spec.validation import key_names
from printgen.web.studio.intents.base import Name
from printgen.web.studio.intents.components import starting_keys, typed_sizes


class Wish(BaseModel):
    """Whatever was left as it stood is blank, and the files decide it."""

    name: Name | None = None
    kind: str = ""
    size: str = ""

    def size_for(self, guessed_kind: str = "") -> Size | None:
        """A size that was guessed for one kind doesn't suit another, which gets its usual one."""
        if self.size.strip():
            sizes = typed_sizes(self.size)
        elif self.kind and guessed_kind != self.kind:
            sizes = [starting_keys(self.kind)["size"]]
        else:
            return None
        for size in sizes:
            with suppress(CallError):
                return SourceOptions.read({"size": size}).size
        if not self.size.strip():
            raise Fault(f"a {self.kind} can't be made of dropped files", "add it first, and drop them on its sides")
        raise Fault(f"{quoted(self.size)} isn't the size of a piece", "write poker, 63 x 88 or 2.5 x 3.5 in")

    def applied_to(self, component: Mapping[str, Any]) -> Mapping[str, Any]:
        if not self.kind:
            return component
        keys = {**component, "kind": self.kind}
        # A die takes only one length.
        if isinstance(keys.get("size"), list) and len(set(keys["size"])) == 1:
            keys["size"] = keys["size"][0]
        if "back" in keys and "back" not in key_names(all_kinds()[self.kind]):
            raise Fault(f"a {self.kind} has no back, and those files give it one", "choose another kind")
        return {key: value for key, value in keys.items() if key in key_names(all_kinds()[self.kind])}
