"""Settling a value that the design doesn't know: it gets its own colour or picture, or another spelling."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from printgen.base.problems import Fault, quoted
from printgen.sources.table.colors import tint_of
from printgen.spec.colors import read_solid_color
from printgen.web.studio.editing.draft import Address
from printgen.web.studio.intents.base import Intent, Way
from printgen.web.studio.intents.cell_writing import write_values
from printgen.web.studio.intents.departures import minding_departures
from printgen.web.studio.intents.tints import spare_from_tints
from printgen.web.studio.scene import Scene
from printgen.web.studio.unlisted import Unlisted, unlisted_values


class _OnUnlisted(Intent):
    # Where its entry would be.
    entry: Annotated[Address, Field(min_length=1)]
    column: str

    def unlisted(self, scene: Scene) -> Unlisted:
        for each in unlisted_values(scene):
            if (each.entry, each.choice.column) == (self.entry, self.column):
                return each
        raise Fault(f"no {self.column} is {quoted(self.entry[-1])} any more", "reload the page")


class ListValue(_OnUnlisted):
    op: Literal["list-a-value"]
    # None keeps what it gets now.
    own: str | None = None

    def ways(self, scene: Scene) -> Iterator[Way]:
        unlisted, draft = self.unlisted(scene), scene.draft()
        usual = unlisted.choice.usual
        if self.own is None:
            draft.set(unlisted.entry, list(usual) if isinstance(usual, list) else usual or "")
        elif isinstance(usual, list):
            # A first design has a strong colour and a pale one.
            draft.set(unlisted.entry, [self.own, tint_of(read_solid_color(self.own, scene.game.colors).hex)])
        else:
            draft.set(unlisted.entry, self.own)
            spare_from_tints(draft, scene, unlisted.entry)
        yield Way(draft)


class RespellValue(_OnUnlisted):
    op: Literal["correct-a-value"]

    def ways(self, scene: Scene) -> Iterator[Way]:
        unlisted, draft = self.unlisted(scene), scene.draft()
        texts = dict.fromkeys(unlisted.items, unlisted.likely or unlisted.value)
        if not write_values(draft, scene, self.column, texts):
            raise Fault("these items can't be changed here", "edit them in the file that they come from")
        yield minding_departures(scene, Way(draft))
