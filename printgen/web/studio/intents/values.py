"""Changing the values of keys, as the inspector does."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import chain, count
from typing import Any, Literal

from PIL import ImageColor

from printgen.base.colors import Color, Gradient
from printgen.base.problems import Fault, quoted
from printgen.spec import Item
from printgen.spec import elements as e
from printgen.spec.elements.text import StyleSpec
from printgen.spec.values import as_number, is_true
from printgen.web.studio.editing.draft import Address, Draft
from printgen.web.studio.editing.yaml_spelling import Block
from printgen.web.studio.forms import side_routes
from printgen.web.studio.grids import heading_for
from printgen.web.studio.in_effect import AUTOMATIC, WHOLE_BOX
from printgen.web.studio.intents import expressions
from printgen.web.studio.intents.base import Intent, Name, OnElements, Place, Question, Value, Way
from printgen.web.studio.intents.boxes import give_box
from printgen.web.studio.intents.cell_writing import write_values
from printgen.web.studio.intents.meanings import meanings, meanings_for, millimetres
from printgen.web.studio.intents.needed_columns import NeededColumns, columns_read_by
from printgen.web.studio.intents.picture_lists import PictureList
from printgen.web.studio.intents.placing import Resize
from printgen.web.studio.intents.points import prepare_turning
from printgen.web.studio.intents.scaling import SIZE_KEYS, resizing
from printgen.web.studio.intents.stand_ins import with_stand_ins
from printgen.web.studio.intents.tints import spare_from_tints
from printgen.web.studio.intents.value_lists import colors_to_share
from printgen.web.studio.intents.varying import Varying, varying_at
from printgen.web.studio.promises import Promise, Trial, same_look, stays_visible
from printgen.web.studio.scene import Scene
from printgen.web.studio.spots import ELEMENT_LISTS, Spot
from printgen.web.studio.true_lengths import scales_on

# Changing these may hide an element on purpose.
_CONTENT_KEYS = ("when", "text", "src", "opacity", "layout", "count", "over", "rows")
# What is typed for these is words, whatever brackets it holds.
_PROSE_KEYS = ("text", "title", "d")
_LOOKS = set(StyleSpec.model_fields) - set(e.Boxed.model_fields) - {"continue_on"}
# A box or a repeat takes one of these keys or the other.
_RIVALS = {"holds": "size", "size": "holds", "over": "count", "count": "over"}
_CLEARED = {
    "holds": "“Holds” is cleared, so it keeps this size however your components change.",
    "size": "“Size” is cleared, so it fits what it holds.",
    "over": "“For each of” is cleared, so it repeats that many times.",
    "count": "“Count” is cleared, so it repeats for each of those.",
}
# What the inspector shows for a key that is left out. Typed, these leave it out, unless they are a value of it.
_LEFT_OUT = (AUTOMATIC, "none")
_SECTIONS_WITH_DEFAULTS = ("layouts", "styles", "components")
_HIDDEN = re.compile(r"false and \((.*)\)", re.DOTALL)
_MOST_VALUES = 60


def _like_the_last(values: list[Any], at: Address, scene: Scene) -> list[Any]:
    """What only an expression reads, as under `data`, has no type but that of the value which it replaces."""
    last, colors = str(scene.draft().get(at)), scene.outline.sections["colors"]
    texts = [value for value in values if isinstance(value, str)]
    is_among_colors = at[2] == "data" and str(at[3]).startswith("colors")
    if is_among_colors or last in colors or last.startswith("#"):
        return [text for text in texts if text in colors or text.startswith("#")] or values
    if as_number(last) is not None:
        return [text for text in texts if as_number(text) is not None] or values
    return values


def element_of(address: Address) -> Address | None:
    """The innermost element that the address leads into."""
    if address[2] != "layouts" or len(address) < 5:
        return None
    depth = 5
    while len(address) > depth + 1 and address[depth] in ELEMENT_LISTS:
        depth += 2
    return address[:depth]


class SetValue(Intent):
    op: Literal["set"]
    asks_at_once = True
    at: Place
    # None removes the key.
    value: Value = None
    # For a component's size: whether its design goes along. None asks, if it matters.
    scales: bool | None = None
    # For a colour or a picture that differs by item: which of them get this one. Blank asks.
    whose: Literal["", "pointed", "alike", "all"] = ""
    # For a side's layout: whether columns that it reads, and that the component lacks, are added.
    adds_columns: bool = False

    @property
    def label(self) -> str:
        key = next(step for step in reversed(self.at) if isinstance(step, str))
        return f"change {key.replace('_', ' ')}"

    def ways(self, scene: Scene) -> Iterator[Way]:
        element = element_of(self.at)
        if lender := self._lender(scene):
            yield from self._borrowing(scene, lender)
            return
        yield from (with_stand_ins(scene, element, way) if element else way for way in self._ways(scene))

    def _lender(self, scene: Scene) -> Scene | None:
        """The side of another component that has the layout which this gives to a side of the one in hand."""
        is_own_key = self.at[2:4] == ("components", scene.focus.component)
        if not (is_own_key and isinstance(self.value, str) and scene.found_component and scene.found_component.items):
            return None
        if self.at[4:] not in side_routes(scene.component.kind).values():
            return None
        for name, other in scene.game.components.items():
            for side in side_routes(other.kind) if other.items and name != scene.focus.component else ():
                shown = scene.after(scene.proof, component=name, side=side)
                if shown.focus.side == side and shown.spots and shown.spots[0].address[3] == self.value:
                    return shown
        return None

    def _borrowing(self, scene: Scene, lender: Scene) -> Iterator[Way]:
        spots = chain(lender.spots_on(lender.item), *(spots for _, spots in lender.survey))
        needed = NeededColumns(scene, lender.item, columns_read_by(spots))
        likeness = f"as on {quoted(lender.item.name)}"
        drafts = chain(needed.blank(), needed.filled_in(likeness)) if self.adds_columns else [(scene.draft(), "")]
        for draft, note in drafts:
            self._write(draft, self.value)
            if not (self.adds_columns or self.despite):
                needed.ask_if_missed(draft, "that design")
            yield Way(draft, note=note)

    def _ways(self, scene: Scene) -> Iterator[Way]:
        element = element_of(self.at)
        key = self.at[len(element)] if element and len(self.at) > len(element) else self.at[-1]
        promises: list[Promise] = [stays_visible(element)] if element and key not in _CONTENT_KEYS else []
        values = list(meanings(self.value, key in _PROSE_KEYS))
        if key not in _PROSE_KEYS:
            values = [*_like_the_last(values, self.at, scene), *meanings_for(str(key), self.value)]
            if self.at[2] in _SECTIONS_WITH_DEFAULTS and str(self.value).strip().lower() in _LEFT_OUT:
                values.append(None)
        holder = element or self.at[:4]
        if self.at[2] in ("layouts", "styles") and (scale := scales_on(scene).get(holder)) and self.at != holder:
            values = [scale.to_write(self.at[len(holder) :], value) for value in values]
        if element and isinstance(self.value, str) and "{{" in self.value:
            values.append(expressions.with_blanks_for(self.value, scene.partial_columns))
        if self.at[2] == "components" and len(self.at) == 5 and key in SIZE_KEYS:
            drafts = [scene.draft() for _ in values]
            for draft, value in zip(drafts, values, strict=True):
                self._write(draft, value)
            for way in resizing(scene, str(self.at[3]), drafts, self.scales):
                yield replace(way, note=self._note_on_rival(scene))
            return
        if element and (varying := self._varying(scene, element, str(key))):
            if not self.whose:
                raise varying.question(scene, str(self.value))
            yield from (Way(self._for_some(scene, varying, value), promises) for value in values if value is not None)
            return
        spot = scene.find(element) if element and key in ("box", "rotate", "flip") else None
        for value in values:
            if element and key == "box" and (resize := _as_resizing(spot, self.at[-1], value)):
                yield from resize.ways_for(scene, [element])
                return
            draft = scene.draft()
            if element and key == "box" and isinstance(self.at[-1], int):
                give_box(draft, element, spot)
                value = WHOLE_BOX[self.at[-1] % 4] if value is None else value
            elif spot and key != "box" and value is not None:
                prepare_turning(draft, spot)
            self._write(draft, value)
            if element and self.at == (*element, "style"):
                draft.remove_keys(element, _looks_set_by(scene, value))
            if key == "fit" and element and value in ("contain", "stretch"):
                # It says where to crop, and would be left as a warning.
                draft.remove((*element, "focus"))
            spare_from_tints(draft, scene, self.at)
            yield Way(draft, promises, note=self._note_on_rival(scene))

    def _varying(self, scene: Scene, element: Address, key: str) -> Varying | None:
        """If this value would make the items alike, and that may not be meant."""
        is_plain = isinstance(self.value, str) and self.value and "{{" not in self.value
        if not is_plain or self.whose == "all" or not scene.drawn:
            return None
        return varying_at(scene, element, key, scene.draft().get(self.at))

    def _for_some(self, scene: Scene, varying: Varying, value: Any) -> Draft:
        draft = scene.draft()
        if self.whose == "alike" and varying.lookup:
            draft.set(varying.entry, value)
        elif not (varying.column and write_values(draft, scene, varying.column, {scene.item: str(value)})):
            raise Fault("that no longer goes by a column", "choose it again")
        spare_from_tints(draft, scene, self.at)
        return draft

    @property
    def _rival(self) -> Address | None:
        """The key that has to go for this one."""
        is_own_key = (self.at[2] == "components" and len(self.at) == 5) or element_of(self.at) == self.at[:-1]
        rival = _RIVALS.get(str(self.at[-1])) if is_own_key and self.value is not None else None
        return (*self.at[:-1], rival) if rival else None

    def _note_on_rival(self, scene: Scene) -> str:
        return _CLEARED[str(self._rival[-1])] if self._rival and scene.draft().get(self._rival) else ""

    def _write(self, draft: Draft, value: Any) -> None:
        if value is not None:
            # A colour that is added to `recolor` starts as itself, so its name was typed too.
            is_own_name = self.at[-2] == "recolor" and self.at[-1] == self.value and draft.get(self.at) is None
            draft.set((*self.at[:-1], value) if is_own_name and isinstance(value, str) else self.at, value)
            if self._rival:
                draft.remove(self._rival)
            return
        draft.remove(self.at)
        holder = self.at[:-1]
        # Such as `panels` or `with`, which is now empty.
        if len(holder) > 4 and isinstance(holder[-1], str) and draft.get(holder) in ({}, ""):
            draft.remove(holder)


def _looks_set_by(scene: Scene, name: Any) -> set[str]:
    """By that style, and those that it builds on. A text's own values for them would overrule it."""
    styles = dict(scene.outline.sections["styles"])
    keys: set[str] = set()
    names = [name]
    while names:
        style = styles.pop(str(names.pop()), None)
        if style and isinstance(style.value, Mapping):
            keys.update(style.value)
            bases = style.value.get("style", [])
            names += bases if isinstance(bases, list) else [bases]
    return (keys & _LOOKS) - {"style"}


def _as_resizing(spot: Spot | None, index: str | int, value: Any) -> Resize | None:
    """The width or height of a container or a path takes what it holds along, as a handle does."""
    if not (spot and isinstance(index, int) and index in (2, 3) and isinstance(value, str)):
        return None
    if not isinstance(spot.placed.element, e.Container | e.Path):
        return None
    with suppress(Fault):
        length = millimetres(value, spot.room.size[index - 2])
        width, height = (length - spot.box[side] if side == index else 0 for side in (2, 3))
        return Resize(op="resize", elements=[spot.address], by=(0, 0, width, height)) if length > 0 else None
    return None


class KeepSettings(Intent):
    op: Literal["keep-the-print-settings"]
    settings: dict[str, Value]

    def ways(self, scene: Scene) -> Iterator[Way]:
        draft = scene.draft()
        for key, value in self.settings.items():
            draft.set((*scene.outline.address, "print", key), value)
        yield Way(draft)


class AddColor(Intent):
    """And uses it at `at`, if that is given."""

    op: Literal["add-a-colour"]
    name: Name
    color: str
    at: Place | None = None

    def ways(self, scene: Scene) -> Iterator[Way]:
        """A name such as red may be in use for the common colour, and would take over whatever has that."""
        for wanted in (self.name, f"own-{self.name}"):
            name, draft = scene.free_name("colors", wanted), scene.draft()
            draft.set(scene.new_address("colors", name), self.color)
            if name.lower() in ImageColor.colormap and _changes_looks(scene, draft):
                continue
            if self.at:
                draft.set(self.at, name)
            note = f"The design has the usual {self.name} already, so this one is called {name}."
            yield Way(draft, note="" if wanted == self.name else note)
            return


def _changes_looks(scene: Scene, draft: Draft) -> bool:
    return bool(same_look(Trial(scene, scene.after(scene.proof.changed(draft)), are_layouts_only=False)))


class MakeStyle(Intent):
    """Moves how a text looks into a style that others can share. What it says, and where, stays with it."""

    op: Literal["make-a-style"]
    may_be_forced = False
    at: Place
    name: Name

    def ways(self, scene: Scene) -> Iterator[Way]:
        draft, name = scene.draft(), scene.free_name("styles", self.name)
        element = draft.mapping(self.at)
        keys = {key: value for key, value in element.items() if key in _LOOKS}
        if "{{" in str(keys.get("style")):
            raise Fault("its style differs from item to item", "edit those styles")
        draft.set(scene.new_address("styles", name), keys)
        draft.set((*self.at, "style"), name)
        draft.remove_keys(self.at, keys.keys() - {"style"})
        yield Way(draft, [same_look])


class Hide(OnElements):
    """A hidden element doesn't print. It keeps any condition that it had, for when it is shown again."""

    op: Literal["hide"]
    hidden: bool

    @property
    def label(self) -> str:
        return "hide" if self.hidden else "show"

    def ways(self, scene: Scene) -> Iterator[Way]:
        draft = scene.draft()
        for address in self.outermost():
            key = (*address, "when")
            condition = expressions.sole(draft.get(key))
            kept = _HIDDEN.fullmatch(condition or "")
            if self.hidden and not kept:
                draft.set(key, expressions.braced(f"false and ({condition})") if condition else "false")
            elif not self.hidden and kept:
                draft.set(key, expressions.braced(kept[1]))
            elif not (self.hidden or condition or is_true(draft.get(key) or "true")):
                draft.remove(key)
        yield Way(draft)


class ByValue(Intent):
    """Gives a key a value for each of a column's, in a list under `data`. Each starts as what it is now.

    If the game has colours for that column already, the user is offered those.
    """

    op: Literal["vary-by-a-column"]
    at: Place
    column: str
    # The label of the colours that it shares. Blank for a list of its own, and None until it has been asked.
    shares: str | None = None

    def ways(self, scene: Scene) -> Iterator[Way]:
        draft = scene.draft()
        known = {} if self.at[-1] == "src" else colors_to_share(scene, self.column, str(draft.get(self.at)))
        if known and self.shares is None:
            question = Question(
                f"use the colours that {quoted(heading_for(scene.item, self.column))} already has?",
                "if you change one later, it changes wherever it is used",
            )
            choices = {label: {"shares": label} for label in known}
            raise question.offering(choices | {"Start a new list": {"shares": ""}})
        if self.shares in known:
            draft.set(self.at, expressions.braced(known[self.shares]))
            yield Way(draft)
        else:
            yield from self._with_own_list(scene)

    def _with_own_list(self, scene: Scene) -> Iterator[Way]:
        element, key = self.at[:-1], str(self.at[-1])
        draft = scene.draft()
        current = draft.get(self.at)
        is_fixed = isinstance(current, str) and "{{" not in current
        cells = {item: item.values.get(self.column) for item in scene.component.items}
        filled = {item: cell for item, cell in cells.items() if isinstance(cell, str) and cell}
        are_own_pictures = key == "src" and all(cell == item.name for item, cell in cells.items())
        # Plant and plant are one value, as they are in the charts.
        ignores_case = not are_own_pictures and any(as_number(cell) is None for cell in filled.values())
        firsts: dict[str, Item] = {}
        for item, cell in filled.items():
            firsts.setdefault(cell.lower() if ignores_case else str(cell), item)
        if not 0 < len(firsts) <= _MOST_VALUES:
            raise Fault(f"{self.column} has no values, or more than {_MOST_VALUES}", "choose another column")
        usual = current if is_fixed else _in_effect(scene.spot(element).placed.element, key)
        entries = Block()
        for cell, item in firsts.items():
            drawn = [] if is_fixed else [spot for spot in scene.spots_on(item) if spot.address == element]
            entries[cell] = (drawn and _in_effect(drawn[0].placed.element, key)) or usual
        if are_own_pictures:
            column = self._listed_by_name(draft, scene, entries)
            draft.set(
                self.at, expressions.braced(f"item.get({expressions.quote(column)}) or {expressions.quote(usual)}")
            )
            yield Way(draft)
            return
        subject = "pictures" if key == "src" else "colors"
        name = scene.free_name("data", re.sub(r"\W", "", f"{subject}_by_{self.column}"), "_")
        draft.set(scene.new_address("data", name), entries)
        reading = expressions.column_value(self.column) + (" | lower" if ignores_case else "")
        lookup = f"data.{name}.get({reading}, {expressions.quote(usual)})"
        draft.set(self.at, expressions.braced(lookup))
        is_gradient = isinstance(getattr(scene.spot(element).placed.element, key, None), Gradient)
        yield Way(draft, note="Each value gets a plain colour, in place of the gradient." if is_gradient else "")

    def _listed_by_name(self, draft: Draft, scene: Scene, paths: Mapping[str, str]) -> str:
        """In a list of the items' own pictures, which notices a row that is renamed elsewhere. Gives its column."""
        names = (f"picture_{number}" for number in count(1))
        column = next(name for name in names if name not in scene.item.values)
        pictures = PictureList.start(draft, scene, column, [self.column])
        pictures.write([(item.values, paths.get(item.name, "")) for item in scene.component.items])
        return column


def _in_effect(element: e.Element, key: str) -> str:
    """A colour or a picture, as it would be written."""
    value = getattr(element, key, None)
    if isinstance(value, Gradient):
        value = value.colors[0]
    if isinstance(value, Color):
        return value.hex
    return value if isinstance(value, str) else ("" if key == "src" else "black")
