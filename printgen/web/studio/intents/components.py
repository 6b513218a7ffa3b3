"""Adding to the box, and changing what a component is. All that is particular to a kind comes from its declaration."""

import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import count, product
from typing import Any, Literal

from printgen.base.geometry import Size
from printgen.base.problems import Fault, quoted
from printgen.draw.layout.preflight import SAFE_DISTANCE
from printgen.draw.layout.preflight.text import keeps_clear
from printgen.draw.text.blocks import TextBlock
from printgen.kinds import Kind, all_kinds, kind_of
from printgen.kinds.base import Form
from printgen.spec.game import Game, readable
from printgen.spec.validation import key_names
from printgen.web.studio.editing.draft import Address, Draft
from printgen.web.studio.editing.yaml_spelling import Block
from printgen.web.studio.forms import side_routes
from printgen.web.studio.intents import expressions
from printgen.web.studio.intents.base import Intent, Name, Way, as_written
from printgen.web.studio.intents.following import follow_component
from printgen.web.studio.intents.meanings import meanings
from printgen.web.studio.intents.sizing import enlarged, growth
from printgen.web.studio.intents.strips import is_strip, keys_along, span_of
from printgen.web.studio.promises import Promise, Trial
from printgen.web.studio.scene import Scene
from printgen.web.studio.spots import written_elements

PAPER, INK = "#fff8e7", "#2b2d42"
# The keys that make a piece's outline. They go together, as one may rule out another.
_OUTLINE_KEYS = ("size", "shape", "radius")
MIDDLE = ("18%", "30%", "64%", "40%")
# A card's title leaves room for its picture and its rules, and a board's keeps off the seams between its sheets.
_TITLE_BOXES = {Form.CARD: ("8%", "6%", "84%", "12%"), Form.BOARD: ("5%", "5%", "28%", "12%")}
# Its middle and its length, as shares of a spine's.
_STRIP_TITLE = (0.5, 0.4)
# In points, on a card.
_TITLE_SIZE = 18


def plain_layout(ground: str, text: str, color: str, box: Sequence[str]) -> Any:
    words = {"type": "text", "text": text, "box": box, "font": "display", "size": _TITLE_SIZE}
    look = {"min_size": 6, "color": color, "align": "center", "valign": "middle"}
    return as_written([{"type": "fill", "color": ground}, *([words | look] if text else [])])


def _title_box(kind: str, side: str) -> Sequence[str]:
    online = all_kinds()[kind].online
    if online is None or (online.form is Form.CARD and side != "front"):
        return MIDDLE
    return _TITLE_BOXES.get(online.form, MIDDLE)


def back_layouts(scene: Scene, kind: str) -> list[Any]:
    """With the game's title or, for a side too small for that, without."""
    ground = "ink" if "ink" in scene.outline.sections["colors"] else INK
    return [plain_layout(ground, text, "white", _title_box(kind, "back")) for text in ("{{ game.title }}", "")]


def add_layout(draft: Draft, scene: Scene, wanted: str, elements: Any) -> str:
    name = scene.free_name("layouts", wanted)
    draft.set(scene.new_address("layouts", name), elements)
    return name


def starting_keys(kind: str) -> Mapping[str, Any]:
    if kind not in all_kinds():
        raise Fault(f"there is no kind {quoted(kind)}", "reload the page")
    return all_kinds()[kind].starts_as


def is_mostly_single(kind: type[Kind]) -> bool:
    """Whether a new one is more likely one design than a list of items."""
    return kind.online is None or kind.online.form is Form.BOARD


def typed_sizes(typed: str) -> list[Any]:
    """As the YAML is best written: a name, one length, or a list."""
    sizes = list(meanings(typed.strip()))
    return sorted(sizes, key=lambda size: not isinstance(size, list)) if re.search(r"\d\s*[x×]", typed) else sizes


class AddComponent(Intent):
    op: Literal["add-a-component"]
    name: Name
    kind: str
    # Blank for the kind's usual one or, if it holds others, the one that fits the decks.
    size: str
    items: Literal["list", "table", "none"]
    has_back: bool = False

    @property
    def label(self) -> str:
        return f"add {self.name}"

    def ways(self, scene: Scene) -> Iterator[Way]:
        name, keys = scene.free_name("components", self.name), starting_keys(self.kind)
        at = scene.new_address("components", name)
        rows = keys.get("items") or [{"name": "First"}]
        has_items = self.items != "none" or "items" in keys
        bears_title = name == self.kind or _is_holder(self.kind)
        usual_text = "{{ game.title }}" if bears_title else readable(name)
        texts = [expressions.binding("name") if has_items else usual_text, ""]
        box = _title_box(self.kind, "front")
        is_sized = bool(self.size.strip())
        held = [] if is_sized else self._held(scene)
        sizes = typed_sizes(self.size) if is_sized else [keys["size"]]
        for size, text, back in product(sizes, texts, back_layouts(scene, self.kind)):
            draft = scene.draft()
            component = Block(kind=self.kind, **{**keys, "size": size})
            component.pop("items", None)
            if held:
                del component["size"]
                component["holds"] = held
            component["front"] = add_layout(draft, scene, name, plain_layout(PAPER, text, INK, box))
            if self.has_back and side_routes(self.kind).get("back") == ("back",):
                component["back"] = add_layout(draft, scene, f"{name}-back", back)
            if self.items == "table":
                component["items"] = _free_table_name(scene, name, str(at[0]))
                draft.create(scene.folder.name_from(component["items"], str(at[0])), _table_of(rows))
            elif has_items:
                component["items"] = rows
            draft.set(at, component)
            _suit_titles(draft, scene, name, [component[side] for side in ("front", "back") if side in component])
            note = f"It is as large as it must be to hold {', '.join(held)}." if held else ""
            yield Way(draft, select=[], focus={"component": name, "item": 0, "side": "front"}, note=note)

    def _held(self, scene: Scene) -> list[str]:
        """The game's decks, if the new component can take its size from what it holds."""
        if scene.found_game is None or not _is_holder(self.kind):
            return []
        return decks_of(scene.game)


def _title_size(face: Size) -> Any:
    return as_written(enlarged({"size": _TITLE_SIZE}, growth(face)))


def _suit_titles(draft: Draft, scene: Scene, name: str, layouts: Sequence[str]) -> None:
    """To the size of the new component, which is known only once the game has read it."""
    game = scene.after(scene.proof.changed(draft)).found_game
    if not (game and name in game.components):
        return
    for layout in layouts:
        title = (*scene.new_address("layouts", layout), 1)
        if draft.get(title):
            draft.set((*title, "size"), _title_size(game.components[name].size)["size"])


def _is_holder(kind: str) -> bool:
    return "holds" in all_kinds()[kind].model_fields


def decks_of(game: Game) -> list[str]:
    return [name for name, each in game.components.items() if kind_of(each).makes_a_deck]


def _free_table_name(scene: Scene, name: str, holder: str) -> str:
    """A component that is deleted leaves its table behind."""
    names = (f"{name}.csv" if number == 1 else f"{name}-{number}.csv" for number in count(1))
    return next(each for each in names if not (scene.folder.root / scene.folder.name_from(each, holder)).exists())


def _table_of(rows: list[dict[str, str]]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow([*(key.capitalize() for key in rows[0]), "Qty"])
    writer.writerows([*row.values(), ""] for row in rows)
    return text.getvalue().encode()


class RemoveComponent(Intent):
    """Its layouts and any file of its items stay, and the boxes that held it let go of it."""

    op: Literal["delete-a-component"]
    may_be_unreadable = True

    def ways(self, scene: Scene) -> Iterator[Way]:
        draft = scene.draft()
        for name, each in scene.outline.sections["components"].items():
            _let_go(draft, scene, name, each.address)
        draft.remove(scene.named_component.address)
        yield Way(draft, select=[])


def _let_go(draft: Draft, scene: Scene, name: str, box: Address) -> None:
    """Of the component in hand. A box that held nothing else keeps the size that it has."""
    held = draft.get((*box, "holds"))
    names = list(held) if isinstance(held, list) else [held]
    if scene.focus.component not in names:
        return
    if len(names) > 1:
        draft.remove((*box, "holds", names.index(scene.focus.component)))
    elif scene.found_game and name in scene.game.components:
        sized = scene.game.components[name]
        draft.set((*box, "size"), as_written([*sized.size, sized.depth]))
        draft.remove((*box, "holds"))


class RenameComponent(Intent):
    """The boxes that hold it, and the elements and books that show it, follow."""

    op: Literal["rename-a-component"]
    name: Name

    def ways(self, scene: Scene) -> Iterator[Way]:
        draft, old, at = scene.draft(), scene.focus.component, scene.named_component.address
        if self.name != old and self.name in scene.outline.sections["components"]:
            raise Fault(f"there is a component named {quoted(self.name)} already", "choose another name")
        for address in _places_of_component_names(scene, draft):
            if draft.get(address) == old:
                draft.set(address, self.name)
        follow_component(draft, scene, old, self.name)
        draft.keep(draft.yaml(at).rename(at[1:], self.name))
        yield Way(draft, select=[], focus={"component": self.name})


def _places_of_component_names(scene: Scene, draft: Draft) -> Iterator[Address]:
    sections = scene.outline.sections
    for layout in sections["layouts"].values():
        yield from ((*address, "component") for address, _ in written_elements(layout.value, layout.address))
    for component in sections["components"].values():
        holds = (*component.address, "holds")
        held = draft.get(holds)
        yield from [(*holds, index) for index in range(len(held))] if isinstance(held, list) else [holds]


class AddSide(Intent):
    """Gives a new layout to a side that has none, such as a back or a panel of a box."""

    op: Literal["add-a-side"]
    side: str

    @property
    def label(self) -> str:
        return f"design the {self.side}"

    def ways(self, scene: Scene) -> Iterator[Way]:
        routes, component = side_routes(scene.component.kind), scene.named_component.address
        if self.side not in routes:
            raise Fault(f"it can't have a side {quoted(self.side)}", "reload the page")

        def designed(elements: Any, *promises: Promise, note: str = "") -> Way:
            draft = scene.draft()
            name = add_layout(draft, scene, f"{scene.focus.component}-{self.side}", elements)
            draft.set((*component, *routes[self.side]), name)
            return Way(draft, promises, [], {"side": self.side}, note)

        (ground, title), bare = back_layouts(scene, scene.component.kind)
        drawn = scene.after(scene.proof.changed(designed(bare).draft), side=self.side).drawn
        title |= _title_size(drawn.face.size) if drawn else {}
        if drawn and is_strip(size := drawn.face.size):
            title |= as_written(keys_along(size, span_of(size, *_STRIP_TITLE)))
        yield designed([ground, title], _keeps_clear_of_edges)
        yield designed(bare, note="It is too small for the title to keep clear of its edges, so it starts plain.")


def _keeps_clear_of_edges(trial: Trial) -> str:
    """All of the texts on the side in hand."""
    texts = (spot.placed for spot in trial.after.spots if isinstance(spot.placed.content, TextBlock))
    return "" if all(keeps_clear(text, SAFE_DISTANCE) for text in texts) else "its text would be too near the edge"


class ChangeKind(Intent):
    """Keeps what the new kind can use, and its size if that suits."""

    op: Literal["change-the-kind"]
    # It has the kind's usual size, so what is wrong with it isn't the size.
    telling_way = -1
    kind: str

    def ways(self, scene: Scene) -> Iterator[Way]:
        at, keys = scene.named_component.address, starting_keys(self.kind)
        old = scene.draft().mapping(at)
        taken = key_names(all_kinds()[self.kind])
        usual = {key: value for key, value in keys.items() if key != "items" or "items" not in old}
        outlines = [{"size": old["size"]}] if "size" in old else []
        if scene.found_component:
            outlines.append({"size": as_written(scene.found_component.size)})
            outlines.append({"size": [*as_written(scene.found_component.size), *keys["size"][2:3]]})
        kept = {key: old[key] for key in _OUTLINE_KEYS if key in old and key in taken}
        # A design that reaches into the corners would be cut by a round piece.
        with_corners = {key: value for key, value in usual.items() if key != "shape"}
        for outline in (kept, *outlines, usual, with_corners):
            draft = scene.draft()
            moved = self._move_sides(draft, scene)
            dropped = [key for key in old if key not in taken or (key in _OUTLINE_KEYS and key not in outline)]
            draft.remove_keys(at, dropped)
            for key, value in {"kind": self.kind, **outline}.items():
                draft.set((*at, key), value)
            lost = [key for key in dropped if key not in outline and not _has_moved(key, old[key], moved)]
            unknown = ", ".join(key for key in lost if key not in taken)
            unsuited = [key for key in lost if key in taken]
            if outline in (usual, with_corners):
                unsuited += [key for key in outline if key in old and as_written(outline[key]) != old[key]]
            notes = [
                unknown and f"A {self.kind} has no {unknown}, so that was left out.",
                f"Its {', '.join(unsuited)} didn't suit a {self.kind}, so it has the usual one." if unsuited else "",
            ]
            yield Way(draft, select=[], focus={"side": "front"}, note=" ".join(filter(None, notes)))

    def _move_sides(self, draft: Draft, scene: Scene) -> set[str]:
        """One kind's `back` may be among another's panels. Gives the sides that have moved."""
        at = scene.named_component.address
        routes, moved = side_routes(self.kind), set()
        for side, route in side_routes(scene.found_component.kind).items() if scene.found_component else ():
            if (layout := draft.get((*at, *route))) and routes.get(side, route) != route:
                draft.set((*at, *routes[side]), layout)
                moved.add(side)
        return moved


def _has_moved(key: str, value: Any, sides: set[str]) -> bool:
    """Whether it is one of those sides, or holds nothing else."""
    return key in sides or (isinstance(value, Mapping) and value.keys() <= sides)
