"""The columns that a design needs when it comes to a component from another."""

from collections.abc import Iterable, Iterator, Set

from printgen.base.problems import quoted
from printgen.sources.conversion import listed
from printgen.spec import Item
from printgen.spec.tables.header import COUNT_COLUMNS
from printgen.web.studio.editing.draft import Draft
from printgen.web.studio.grids import heading_for
from printgen.web.studio.intents.base import Question, as_written
from printgen.web.studio.intents.cell_writing import write_values
from printgen.web.studio.promises import Trial, new_errors
from printgen.web.studio.scene import Scene
from printgen.web.studio.spots import Spot


def columns_read_by(spots: Iterable[Spot]) -> set[str]:
    return {column for spot in spots for column in spot.named_columns}


class NeededColumns:
    """Of those that are `read`, the ones which the `lender` has and the item in hand lacks."""

    def __init__(self, scene: Scene, lender: Item, read: Set[str]) -> None:
        self._scene = scene
        lacking = read - scene.item.values.keys()
        self._values = {column: value for column, value in lender.values.items() if column in lacking}
        self._headings = {column: heading_for(lender, column) for column in self._values}
        self._in_words = listed([quoted(heading) for heading in self._headings.values()])

    def ask_if_missed(self, draft: Draft, reader: str) -> None:
        """Offers to add them, if that draft has errors without them."""
        scene = self._scene
        if self._values and new_errors(Trial(scene, scene.after(scene.proof.changed(draft)), are_layouts_only=True)):
            columns = f"{'columns' if len(self._values) > 1 else 'column'} {self._in_words}"
            question = Question(f"{reader} reads the {columns}, which {scene.focus.component} lacks")
            raise question.offering({"Add what it lacks": {"adds_columns": True}})

    def blank(self) -> Iterator[tuple[Draft, str]]:
        if draft := self._as_cells([self._scene.item], dict.fromkeys(self._values, "")):
            yield draft, f"The Data tab now has {self._in_words}, for you to fill in."

    def filled_in(self, likeness: str) -> Iterator[tuple[Draft, str]]:
        """The item in hand gets the lender's values, so that the design shows. The others do if they can't be blank."""
        scene = self._scene
        texts = {column: value for column, value in self._values.items() if isinstance(value, str)}
        for items, whose in (([scene.item], "this piece"), (scene.component.items, "every piece")):
            if texts == self._values and (draft := self._as_cells(items, texts)):
                yield draft, f"The Data tab now has {self._in_words}, filled in for {whose} {likeness}."
        draft = scene.draft()
        for column, value in self._values.items():
            draft.set((*scene.named_component.address, "defaults", column), as_written(value))
        yield draft, f"Every piece has {self._in_words} {likeness}."

    def _as_cells(self, items: Iterable[Item], texts: dict[str, str]) -> Draft | None:
        # A column of copies would multiply the pieces.
        if any(column in COUNT_COLUMNS for column in texts):
            return None
        draft = self._scene.draft()
        for column, text in texts.items():
            if not write_values(draft, self._scene, column, dict.fromkeys(items, text), self._headings[column]):
                return None
        return draft
