"""Pictures that are named for a column's values, as fire.png and water.png are for the Element."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import PurePosixPath
from typing import NamedTuple

from printgen.base.geometry import Box, Point
from printgen.base.problems import Fault, quoted
from printgen.sources.conversion import listed
from printgen.spec import Item
from printgen.spec import elements as e
from printgen.spec.items.lookups import PICTURES_BY_VALUE, Lookup
from printgen.web.studio.editing.draft import Address, Draft
from printgen.web.studio.editing.dropped import unaccented
from printgen.web.studio.editing.folder import suffix_of
from printgen.web.studio.editing.yaml_spelling import Block
from printgen.web.studio.grids import heading_for
from printgen.web.studio.intents import expressions
from printgen.web.studio.intents.base import Way
from printgen.web.studio.intents.frames import Naming
from printgen.web.studio.intents.giving import KEPT_NOTE, same_items
from printgen.web.studio.intents.matching import shared_words, words_of
from printgen.web.studio.intents.picture import Picture, art_folder
from printgen.web.studio.intents.revising import older_versions
from printgen.web.studio.intents.tints import spare_from_tints
from printgen.web.studio.scene import Scene
from printgen.web.studio.spots import Spot


class ValuePictures(NamedTuple):
    # With one of the items in hand.
    scene: Scene
    column: str
    dealt: Mapping[Item, Picture]
    unused: Sequence[Picture]

    def choices(self, at: Address | None, point: Point | None) -> dict[str, dict[str, object]]:
        """The elements that go by the column already come first, then the one that was pointed at."""
        each = f"One for each {heading_for(self.scene.item, self.column)}"
        images = [spot for spot in self._spots(self.scene.item) if spot.placed.is_shown]
        under = [spot for spot in images if point and spot.bounds.contains(Box(*point, 0, 0))]
        pointed = [spot for spot in images if spot.address == at] or under[-1:]
        places: dict[str, Address | None] = {}
        for spot in (*filter(self._goes_by_it, self._spots(self.scene.item)), *pointed):
            if spot.address not in places.values():
                shown = PurePosixPath(str(spot.placed.element.src)).name or "the picture"
                places.setdefault(f"{each}, in place of {shown}", spot.address)
        places[f"{each}, as a new layer"] = None
        return {label: {"whose": "by-value", "by": self.column, "at": place} for label, place in places.items()}

    def on(self, address: Address) -> Way:
        draft, spot = self.scene.draft(), self.scene.spot(address)
        if files := self._files_revised(address):
            for file, picture in files.items():
                draft.replace_file(file, picture.data)
            return self._finished(Way(draft, note=KEPT_NOTE))
        if lookup := self._list_of(spot):
            for item, picture in self.dealt.items():
                entry = (*self.scene.data_address(lookup.name), lookup.key_of(item.values))
                draft.set(entry, picture.saved(draft, art_folder(self.scene), address))
        else:
            usual = expressions.as_expression(draft.get((*address, "src")))
            draft.set((*address, "src"), expressions.braced(self._listed(draft, address, usual)))
        if any(suffix_of(picture.name) != ".svg" for picture in self.dealt.values()):
            draft.remove_keys(address, ("recolor", "id", "page"))
        spare_from_tints(draft, self.scene, (*address, "src"))
        return self._finished(Way(draft))

    def as_new(self, adding: Callable[[Scene, Picture], Iterable[Way]]) -> Iterator[Way]:
        """`adding` gives the ways to add one picture for all, each of which selects its element."""
        for way in adding(self.scene, self.dealt[self.scene.item]):
            for address in way.select or ():
                reading = self._listed(way.draft, address, "''")
                way.draft.set((*address, "src"), expressions.braced(reading))
                way.draft.set((*address, "when"), expressions.braced(f"{reading} != ''"))
            yield self._finished(way)

    def _spots(self, item: Item) -> list[Spot]:
        return [spot for spot in self.scene.spots_on(item) if isinstance(spot.placed.element, e.Image)]

    def _goes_by_it(self, spot: Spot) -> bool:
        naming = Naming.of(spot)
        return bool(self._list_of(spot) or (naming and naming.column == self.column))

    def _list_of(self, spot: Spot) -> Lookup | None:
        lookups = Lookup.read_by(spot.placed.written.get("src", ""))
        return next(
            (each for each in lookups if each.is_of_pictures_by_value and [*each.columns] == [self.column]), None
        )

    def _files_revised(self, address: Address) -> dict[str, Picture]:
        """If the element shows a file of each picture's name already."""
        files: dict[str, Picture] = {}
        for picture, item in {picture: item for item, picture in self.dealt.items()}.items():
            spots = (spot for spot in self._spots(item) if spot.address == address)
            older = older_versions(self.scene, spots, picture)
            if not older:
                return {}
            files |= dict.fromkeys(older.values(), picture)
        return files

    def _listed(self, draft: Draft, address: Address, usual: str) -> str:
        """Writes a new list, and gives the expression that reads it. `usual` is for the values that it lacks."""
        name = self.scene.free_name("data", re.sub(r"\W", "", PICTURES_BY_VALUE + self.column), "_")
        by_value = {str(item.values[self.column]).lower(): picture for item, picture in self.dealt.items()}
        paths = {value: picture.saved(draft, art_folder(self.scene), address) for value, picture in by_value.items()}
        draft.set(self.scene.new_address("data", name), Block(paths))
        return f"data.{name}.get({expressions.column_value(self.column)} | lower, {usual})"

    def _finished(self, way: Way) -> Way:
        names = listed([picture.name for picture in self.unused]) if self.unused else ""
        left = f"No {quoted(heading_for(self.scene.item, self.column))} is named like {names}." if names else ""
        return replace(way, promises=[*way.promises, same_items], note=f"{way.note} {left}".strip())


def value_pictures(scene: Scene, pictures: Sequence[Picture]) -> list[ValuePictures]:
    """For each column whose values most of them are named for. Words that all the files have don't matter."""
    common, items = shared_words(pictures), scene.component.items
    cores = {unaccented("".join(word for word in words_of(each) if word not in common)): each for each in pictures}
    stems = {unaccented(PurePosixPath(each.name).stem): each for each in pictures}
    found = []
    for column in scene.item.values:
        # The 1 of cost_1.png is a value, but that of scan1.png only counts the files.
        by_stem = {core: each for core, each in cores.items() if not core.isdigit() or column in common} | stems
        cells = {item: cell for item in items if isinstance(cell := item.values.get(column), str) and cell != item.name}
        dealt = {item: by_stem[stem] for item, cell in cells.items() if (stem := unaccented(cell)) and stem in by_stem}
        unused = [picture for picture in pictures if picture not in dealt.values()]
        if 2 * len(unused) < len(pictures):
            first = scene.item if scene.item in dealt else next(iter(dealt))
            found.append(ValuePictures(scene.after(scene.proof, item=first.number), column, dealt, unused))
    return found


def for_column(scene: Scene, pictures: Sequence[Picture], column: str) -> ValuePictures:
    for each in value_pictures(scene, pictures):
        if each.column == column:
            return each
    raise Fault(f"those pictures are no longer named for the values of {quoted(column)}", "drop them again")
