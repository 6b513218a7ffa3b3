"""Adding, renaming, moving and removing a table's columns."""

import re
from collections.abc import Iterator
from typing import Literal

from printgen.base.problems import Fault, quoted
from printgen.spec.tables.header import COUNT_COLUMNS, column_name
from printgen.web.studio.editing.draft import Address, Draft
from printgen.web.studio.editing.folder import GAME_FILES
from printgen.web.studio.editing.written_items import texts_in
from printgen.web.studio.extent import layouts_of
from printgen.web.studio.grids import Editable, Grids
from printgen.web.studio.intents import expressions
from printgen.web.studio.intents.base import Question, Way
from printgen.web.studio.intents.cells import Index, OnGrid, holding, own_heading
from printgen.web.studio.intents.following import follow_column
from printgen.web.studio.intents.lookups import add_formula, formulas_of, long_form
from printgen.web.studio.intents.value_lists import follow_column_in_lists
from printgen.web.studio.promises import Trial, new_errors, same_look
from printgen.web.studio.scene import Scene
from printgen.web.studio.spots import written_elements

# The columns by which messages and lists call an item.
_NAMING = ("name", "title")


class AddColumn(OnGrid):
    op: Literal["add-a-column"]
    heading: str

    def ways(self, scene: Scene) -> Iterator[Way]:
        table = self.open(scene).table
        if _is_worked_out(scene, column_name(self.heading)) and column_name(self.heading) not in table.names:
            raise Fault(f"the design works out its own {quoted(self.heading)} for each item", "choose another heading")
        yield Way(holding(scene, table.add_column(own_heading(table, self.heading))), select=[])


def _is_worked_out(scene: Scene, column: str) -> bool:
    """Whether a formula would take the place of whatever was typed in that column."""
    formula = formulas_of(scene.draft(), scene).get(column)
    terms = " ".join(expressions.pieces(str(formula))[1::2])
    return formula is not None and not re.search(rf"(?<![\w.]){re.escape(column)}\b", terms)


class RemoveColumn(OnGrid):
    op: Literal["remove-a-column"]
    column: Index

    def ways(self, scene: Scene) -> Iterator[Way]:
        """What shows the column goes with it, if the user agrees."""
        grid = self.open(scene)
        column = grid.column(self.column)
        table, name = grid.table.remove_column(column), grid.table.names[column]
        heading = quoted(grid.table.headings[column])
        plain, unshown, blank = (holding(scene, table) for _ in range(3))
        readers = _readers(scene, table)
        for address in reversed(_showing(scene, name, readers)):
            unshown.remove(address)
        for component in readers:
            blank.set((*component, "defaults", name), "")
        if not self.despite and all(_adds_errors(scene, draft) for draft in (plain, unshown, blank)):
            question = Question(f"the pieces can't be printed without {heading}", "change what reads it first")
            raise question.offering({"Do it anyway": {"despite": True}})

        def is_unused(trial: Trial) -> str:
            if not same_look(trial):
                return ""
            if _sets_copies(scene, name):
                return f"{heading} says how many copies are printed, so there would be one of each"
            return f"the design uses {heading}, so the pieces would lose what it gives them"

        yield Way(plain, [is_unused], [])
        yield Way(unshown, [is_unused], [], note=f"What showed {heading} was removed with it.")
        yield Way(blank, [is_unused], [], note=f"Whatever read {heading} now takes it as blank.")


def _adds_errors(scene: Scene, draft: Draft) -> bool:
    return bool(new_errors(Trial(scene, scene.after(scene.proof.changed(draft)), are_layouts_only=False)))


def _sets_copies(scene: Scene, column: str) -> bool:
    stated = scene.draft().mapping((*scene.named_component.address, "items")).get("count_column")
    return column == column_name(stated) if stated else column in COUNT_COLUMNS


def _showing(scene: Scene, column: str, readers: list[Address]) -> list[Address]:
    """The texts, pictures and uses of other layouts that show that column and no other.

    None is in a layout that draws another table's items too, as those still have the column.
    """
    layouts, names = scene.outline.sections["layouts"], [address[-1] for address in readers]
    others = [each for name, each in scene.game.components.items() if name not in names]
    found = []
    for name in sorted(layouts_of(scene.outline, [scene.component]) - layouts_of(scene.outline, others)):
        for address, element in written_elements(layouts[name].value, layouts[name].address):
            shown = [element.get(key) for key in ("text", "src", "with")]
            terms = [term for _, text in texts_in(shown, address) for term in expressions.pieces(text)[1::2]]
            if terms and all(term.split("|")[0].strip() == column for term in terms):
                found.append(address)
    return found


class MoveColumn(OnGrid):
    op: Literal["move-a-column"]
    may_be_forced = False
    column: Index
    step: Literal[-1, 1]

    def ways(self, scene: Scene) -> Iterator[Way]:
        grid = self.open(scene)
        left = grid.column(self.column) + min(self.step, 0)
        if 0 <= left < len(grid.table.names) - 1:
            yield Way(holding(scene, grid.table.swap_columns(left)), [same_look], [])


class RenameColumn(OnGrid):
    """The layouts follow. Where they can't, as when another table shares them, the old name stays as a formula."""

    op: Literal["rename-a-column"]
    may_be_forced = False
    column: Index
    heading: str
    # The user has agreed that it will.
    sets_copies: bool = False

    def ways(self, scene: Scene) -> Iterator[Way]:
        grid = self.open(scene)
        column = grid.column(self.column)
        old, heading = grid.table.names[column], self.heading
        if self.table is None and old != "count":
            heading = own_heading(grid.table, heading)
        table, new = grid.table.rename_column(column, heading), column_name(heading.strip())
        readers = _readers(scene, table) if self.table is not None else [scene.named_component.address]
        if old == new or not old:
            yield Way(holding(scene, table), [same_look], [])
            return
        if self.table is None and old == "count":
            raise Fault("in a list, the column that sets copies must be called count", "rename another")
        draft = self._counting(scene, table, readers, old, new)
        _rename_everywhere(draft, scene, readers, old, new)
        follow_column_in_lists(draft, scene, old, new)
        follow_column(draft, scene, old, new)
        if self.table is not None and old in _NAMING and new not in _NAMING:
            for component in readers:
                add_formula(draft, component, old, expressions.binding(new), comes_first=True)
        starts_counting = self._starts_counting(scene, grid.table, new)
        if starts_counting and not self.sets_copies:
            hint = f"a column called {quoted(self.heading)} says how many copies of each piece are printed"
            raise Question("should it set the copies?", hint).offering({"Set the copies": {"sets_copies": True}})
        yield Way(draft, [] if starts_counting else [same_look], [])
        draft = self._counting(scene, table, readers, old, new)
        for component in readers:
            add_formula(draft, component, old, expressions.binding(new), comes_first=True)
        yield Way(draft, [same_look], [], note=f"The layouts still read it as {old}, by way of a formula.")

    def _starts_counting(self, scene: Scene, table: Editable, new: str) -> bool:
        """Whether a column of that name would set the copies, where none does now."""
        if self.table is None:
            return new == "count"
        is_stated = "count_column" in scene.draft().mapping((*scene.named_component.address, "items"))
        return new in COUNT_COLUMNS and not is_stated and set(table.names).isdisjoint(COUNT_COLUMNS)

    def _counting(self, scene: Scene, table: Editable, readers: list[Address], old: str, new: str) -> Draft:
        """With the renamed table, in which the same column still sets copies."""
        draft = holding(scene, table)
        for component in readers if self.table is not None else ():
            stated = column_name(str(draft.mapping((*component, "items")).get("count_column", "")))
            if stated == old or (not stated and old in COUNT_COLUMNS and new not in COUNT_COLUMNS):
                draft.set((*long_form(draft, component), "count_column"), new)
        return draft


def _readers(scene: Scene, table: Editable) -> list[Address]:
    """The components whose items come from that file."""
    file = scene.folder.name_of(table.path)
    if table.path.suffix.lower() in GAME_FILES:
        return [scene.named_component.address]
    components = scene.outline.sections["components"]
    return [each.address for name, each in components.items() if any(g.file == file for g in Grids(scene, name).all)]


def _rename_everywhere(draft: Draft, scene: Scene, readers: list[Address], old: str, new: str) -> None:
    sections = scene.outline.sections
    components = [
        scene.game.components[str(address[-1])] for address in readers if address[-1] in scene.game.components
    ]
    layouts = [sections["layouts"][name].address for name in sorted(layouts_of(scene.outline, components))]
    for address in (*layouts, *(style.address for style in sections["styles"].values()), *readers):
        for at, text in list(texts_in(draft.get(address), address)):
            draft.set(at, expressions.with_column_renamed(text, old, new))
    for component in readers:
        for holder in ((*component, "defaults"), (*component, "items", "where")):
            if old in draft.mapping(holder):
                draft.keep(draft.yaml(holder).rename((*holder[1:], old), new))
        for listed in ((*component, "items", "sort"), (*component, "items", "ignore_columns")):
            for at, text in list(texts_in(draft.get(listed), listed)):
                if column_name(text.lstrip("-")) == old:
                    draft.set(at, "-" * text.startswith("-") + new)
