"""Edits of cells that would part an item from its picture, or make one that has none yet."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from printgen.base import limits
from printgen.base.files import read_bytes
from printgen.base.problems import quoted
from printgen.sources.conversion import listed
from printgen.spec import Item
from printgen.spec import elements as e
from printgen.spec.game import NAME_COLUMNS, is_own_column
from printgen.spec.icon_sets import ICON_PREFIX
from printgen.web.studio.editing.draft import Address, Draft
from printgen.web.studio.editing.folder import PICTURES
from printgen.web.studio.editing.tracking import successors
from printgen.web.studio.intents.awaiting import (
    await_cell,
    has_list,
    pictures_by_cell,
    pictures_without_cell,
    start_awaiting,
)
from printgen.web.studio.intents.base import Way
from printgen.web.studio.intents.cell_writing import write_values
from printgen.web.studio.intents.frames import sounds_like_pictures
from printgen.web.studio.intents.giving import Giving, called
from printgen.web.studio.intents.lookups import formulas_of
from printgen.web.studio.intents.picture import Picture
from printgen.web.studio.promises import Trial
from printgen.web.studio.scene import Scene
from printgen.web.studio.spots import Spot


def keeping_pictures(scene: Scene, way: Way) -> Iterator[Way]:
    """That way, and then one in which a renamed item keeps its picture and a new one waits for its own."""
    way = replace(_following_names(scene, way), promises=[*way.promises, _none_displaced])
    yield way
    after = scene.after(scene.proof.changed(way.draft), **way.focus)
    if not (scene.found_component and after.found_component):
        return
    draft, waiting = _copy_of(way.draft), []
    earlier = {item.location: item for item in scene.found_component.items}
    kept: dict[Address, tuple[Spot, dict[Item, Picture]]] = {}
    for item in after.found_component.items:
        was = earlier.get(item.location)
        for spot, column in pictures_by_cell(after, item) if not was or was.name != item.name else ():
            if not (spot.placed.fault and _is_title(after, item, column)):
                continue
            if picture := was and _shown_at(scene, was, spot):
                kept.setdefault(spot.address, (spot, {}))[1][item] = picture
            else:
                start_awaiting(draft, after, spot.address, column, item.name)
                waiting.append(called(item))
        for spot, columns in pictures_without_cell(after, item) if not was or was.values != item.values else ():
            if all(map(sounds_like_pictures, columns)):
                await_cell(draft, spot.address, columns)
                waiting.append(called(item))
    for item, spot, shown in _displaced(scene, after):
        kept.setdefault(spot.address, (spot, {}))[1][item] = shown
    with after.proof.reading():
        notes = [way.note, *(_give(draft, after, spot, dealt) for spot, dealt in kept.values())]
    notes.append(waiting_note(waiting))
    yield replace(way, draft=draft, note=" ".join(filter(None, dict.fromkeys(notes))))


def await_pictures(draft: Draft, scene: Scene, items: Sequence[Item]) -> list[str]:
    """Those items of the scene, which are new, print without pictures until they get some. Gives their names."""
    waiting = []
    for item in items:
        for spot, column in pictures_by_cell(scene, item):
            if spot.placed.fault and _is_title(scene, item, column):
                start_awaiting(draft, scene, spot.address, column, item.name)
                waiting.append(called(item))
    return waiting


def waiting_note(names: Sequence[str]) -> str:
    return f"There is no picture yet for {listed(list(dict.fromkeys(names)))}. Drop one on its row." if names else ""


def _copy_of(draft: Draft) -> Draft:
    copy = Draft(draft.folder)
    for path, change in draft.changes().items():
        copy.write(path, change.after or b"")
    return copy


def _following_names(scene: Scene, way: Way) -> Way:
    """Rows that are pasted in another order lack the column that the studio added, so its cells go with the names."""
    after = scene.after(scene.proof.changed(way.draft), **way.focus)
    if not (scene.found_component and after.found_component) or after.focus.component != scene.focus.component:
        return way
    earlier = {item.location: item for item in scene.found_component.items}
    pairs = {item: earlier.get(item.location) for item in after.found_component.items}
    renamed = {item: was for item, was in pairs.items() if not was or was.name != item.name}
    former = {was.name: was for was in renamed.values() if was}
    moved = {item.name for item in renamed if item.name} & former.keys()
    columns = {column for name in moved for column in former[name].values if is_own_column(column)}
    origins = origins_of(list(former.values()), list(renamed)) if columns else {}
    draft = _copy_of(way.draft)
    for column in sorted(columns - formulas_of(draft, scene).keys()):
        if any(_cell(item, column) != _cell(was, column) for item, was in renamed.items()):
            continue
        cells = {item: _cell(origins.get(item), column) for item in renamed}
        changed = {item: cell for item, cell in cells.items() if cell != _cell(item, column)}
        with after.proof.reading():
            write_values(draft, after, column, changed)
    if draft.changes() == way.draft.changes():
        return way
    return replace(way, draft=draft, note=f"{way.note} Each picture has moved with its card's name.".strip())


def origins_of(former: Sequence[Item], items: Sequence[Item], but_for: Collection[str] = ()) -> dict[Item, Item]:
    """What each was: the one of its name or else, if it has been renamed too, the one with most of its cells."""

    def cells_of(item: Item) -> dict[str, str]:
        columns = (column for column in item.values if not is_own_column(column) and column not in but_for)
        return {column: cell for column in columns if (cell := _cell(item, column))}

    by_name, names = {was.name: was for was in former}, {item.name for item in items}
    departed = [was for was in former if was.name not in names]
    arrived = [item for item in items if item.name not in by_name]
    pairs = successors([*map(cells_of, departed)], [*map(cells_of, arrived)])
    origins = {item: by_name[item.name] for item in items if item.name and item.name in by_name}
    return origins | {arrived[now]: departed[then] for then, now in pairs}


def _cell(item: Item | None, column: str) -> str:
    return str(item.values.get(column, "")) if item else ""


def _none_displaced(trial: Trial) -> str:
    losers = [quoted(item.name) for item, _, _ in _displaced(trial.before, trial.after)]
    return f"{losers[0]} would lose its picture" if losers else ""


def _displaced(before: Scene, after: Scene) -> Iterator[tuple[Item, Spot, Picture]]:
    """The pictures that an item loses with no error, as its new name is another's or is listed as having none.

    Where many names change, whole rows were pasted, and each picture follows its name.
    """
    if not (before.found_component and after.found_component):
        return
    earlier = {item.location: item for item in before.component.items}
    pairs = [(earlier.get(item.location, item), item) for item in after.component.items]
    renamed = [(was, item) for was, item in pairs if item.name and was.name != item.name]
    if len(renamed) != 1:
        return
    was, item = renamed[0]
    names = [each.name for each in after.component.items]
    # A copy of a row leaves its picture with the original.
    takes_anothers = names.count(item.name) > 1 and was.name not in names
    drawn = {spot.address for spot in after.spots_on(item) if spot.is_drawn}
    for spot, column in pictures_by_cell(before, was):
        is_left_off = has_list(spot) and spot.address not in drawn
        if is_left_off or (takes_anothers and _is_title(before, was, column)):
            picture = _shown_at(before, was, spot)
            if picture and picture != _shown_at(after, item, spot):
                yield item, spot, picture


def _is_title(scene: Scene, item: Item, column: str) -> bool:
    """A tile's first cell may be its sort, such as a forest, whose picture mustn't stay when that changes."""
    texts = (spot.placed for spot in scene.spots_on(item) if isinstance(spot.placed.element, e.Text))
    is_shown = column in NAME_COLUMNS or any(column in text.columns for text in texts)
    return item.values[column] == item.name and is_shown


def _shown_at(scene: Scene, item: Item, spot: Spot) -> Picture | None:
    for each, _ in pictures_by_cell(scene, item):
        src = getattr(each.placed.element, "src", ICON_PREFIX)
        if each.address == spot.address and not (each.placed.fault or src.startswith(ICON_PREFIX)):
            name = scene.folder.name_from(src, str(each.address[0]))
            return Picture(name, read_bytes(scene.folder.find(name, PICTURES), limits.PICTURE_BYTES), is_saved=True)
    return None


def _give(draft: Draft, scene: Scene, spot: Spot, dealt: dict[Item, Picture]) -> str:
    """Gives a note that says how."""
    own = scene.after(scene.proof, item=next(iter(dealt)).number)
    # The table gains a column only if a list by name couldn't tell the rows apart.
    names = [item.name for item in scene.component.items]
    has_a_twin = any(names.count(item.name) > 1 for item in dealt)
    giving = Giving(own, spot, dealt, "", None, may_add_column=has_a_twin)
    giving.apply(draft, replaces=False, first=0)
    if not giving.own.written:
        return "The picture stays with its card."
    heading = giving.own.written.replace("_", " ").capitalize()
    return f"The picture stays with its card, so its file is now named under {quoted(heading)} in that row."
