"""Pictures that are dropped or chosen, and whose they are."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Literal

from printgen.base import limits
from printgen.base.files import read_bytes
from printgen.base.geometry import Point
from printgen.base.problems import Fault
from printgen.sources.conversion import listed
from printgen.spec import Item
from printgen.spec import elements as e
from printgen.spec.game import is_own_column
from printgen.web.studio.editing.draft import Address
from printgen.web.studio.editing.folder import PICTURES, suffix_of
from printgen.web.studio.intents import backs
from printgen.web.studio.intents.adding import image_template, placements
from printgen.web.studio.intents.alike import alike_at
from printgen.web.studio.intents.base import Intent, Place, Question, Way, in_file_order
from printgen.web.studio.intents.captions import lone_name, put_over_name
from printgen.web.studio.intents.filling import filling
from printgen.web.studio.intents.frames import (
    art_spot,
    bounds_of_art,
    emblem_on,
    is_icon,
    is_waiting,
    picture_columns,
    place_without_frame,
)
from printgen.web.studio.intents.giving import KEPT_NOTE, Giving, called, same_items, ways_of
from printgen.web.studio.intents.judging import choose_way
from printgen.web.studio.intents.matching import by_name, dealt_in_order, is_after, loosely_named, owners_of
from printgen.web.studio.intents.picture import Picture, art_folder
from printgen.web.studio.intents.picture_lists import PictureList
from printgen.web.studio.intents.revising import older_versions, others_showing
from printgen.web.studio.intents.tints import spare_from_tints
from printgen.web.studio.intents.value_pictures import for_column, value_pictures
from printgen.web.studio.promises import clear_of_words, is_visible, others_same, stays_visible
from printgen.web.studio.scene import Scene
from printgen.web.studio.spots import Spot

_IDLE_NOTE = "A row with no copies keeps its picture, and shows it once it has some."
# In shares of a card's shorter side.
_BADGE_SIZES = ((0.18, 0.18),)


class GivePictures(Intent):
    op: Literal["add-pictures"]
    asks_at_once = True
    # The keys of dropped files, or the name of one in the game's folder.
    dropped: tuple[str, ...] = ()
    name: str = ""
    # What was pointed at: an element, a point of the face, or an item's cell in the grid.
    at: Place | None = None
    point: Point | None = None
    item: int = 0
    column: str = ""
    # Blank until it has been asked. With "value", `at` is a value to set to its path.
    whose: Literal["", "pointed", "named", "alike", "all", "value", "by-value"] = ""
    # With "by-value", the column whose values they are named for. `at` is then their element, or None for a new one.
    by: str = ""
    # Whether a file goes to an item whose name it has among other words. None until it has been asked.
    is_loose: bool | None = None
    # Whether a revised picture is for all else that shows the old one, too. None until it has been asked.
    everywhere: bool | None = None
    # Whether it is the whole of a back. None leaves that to its shape.
    fills: bool | None = None
    # Whether an item keeps the picture that it has. None asks, for a picture that wasn't put on any place.
    beside: bool | None = False

    def ways(self, scene: Scene) -> Iterator[Way]:
        if idle := self._idle_meant(scene):
            # An item with no copies isn't drawn, so the way is found and judged as if it had one.
            if way := choose_way(self, scene.after(scene.proof.waking(scene.focus.component, idle))):
                is_theirs = self.item in idle or self.whose in ("", "named")
                note = f"{_IDLE_NOTE} {way.note}".strip() if is_theirs else way.note
                yield Way(way.draft, select=way.select, focus=way.focus, note=note)
            return
        side = backs.side_of_column(scene, self.column) if scene.focus.tab == "data" else scene.focus.side
        for way in self._ways_on(scene.after(scene.proof, side=side)):
            yield replace(way, focus={"side": side})

    def _idle_meant(self, scene: Scene) -> list[int]:
        """The numbers of the items with no copies that were pointed at, or that a picture is named after."""
        component = scene.found_component
        if not (component and component.idle_items) or self.whose == "value":
            return []
        idle, pictures = component.idle_items, self._pictures(scene)
        # A row that prints comes first, as an old version of it may have been kept with no copies.
        strays = [each for each in pictures if not any(is_after(item, each) for item in component.items)]
        return [
            item.number for item in idle if item.number == self.item or any(is_after(item, each) for each in strays)
        ]

    def _ways_on(self, scene: Scene) -> Iterator[Way]:
        pictures = self._pictures(scene)
        if self.whose == "value" and self.at:
            draft = scene.draft()
            draft.set(self.at, pictures[0].saved(draft, art_folder(scene), self.at))
            spare_from_tints(draft, scene, self.at)
            yield Way(draft, [same_items])
            return
        if self.whose == "by-value":
            values = for_column(scene, pictures, self.by)
            yield from [values.on(self.at)] if self.at else values.as_new(self._as_new_element)
            return
        if not self.whose:
            self._offer_by_value(scene, pictures)
        is_open = not self.whose or (self.whose == "named" and not self._named(scene, pictures))
        whose = self._whose(scene, pictures) if is_open or "items" not in scene.component.source else self.whose
        dealt, note = {scene.item: pictures[0]}, ""
        if whose == "all":
            ways = self._for_all(scene, pictures)
        elif whose == "alike":
            yield from self._for_alike(scene, pictures[0])
            return
        else:
            named = self._named(scene, pictures) if whose == "named" else {}
            dealt = named or dealt_in_order(scene, pictures, self.item or scene.focus.item)
            unused = [picture.name for picture in pictures if picture not in dealt.values()]
            note = f"No piece got {listed(unused)}. Drop a picture on the row that it is for." if unused else ""
            ways = self._for_some(scene, dealt)
        for way in ways:
            way.note = note or way.note
            if scene.focus.side == "back" and not self.everywhere:
                way.promises = [*way.promises, backs.fronts_same([item.number for item in dealt])]
            yield way

    def _named(self, scene: Scene, pictures: Sequence[Picture]) -> dict[Item, Picture]:
        """Asks about any that are only likely."""
        likely = {} if self.is_loose is False else loosely_named(scene, pictures)
        if likely and self.is_loose is None:
            pairs = listed([f"{picture.name} to {called(item)}" for item, picture in likely.items()], most=8)
            choices = {"Yes": {"is_loose": True}, "No": {"is_loose": False}}
            raise Question(f"give {pairs}?", "the names aren't quite the same").offering(choices)
        return by_name(scene, pictures) | likely

    def _offer_by_value(self, scene: Scene, pictures: Sequence[Picture]) -> None:
        """Not for files that are the items' own, by their cells or as new versions of their art."""
        if len(pictures) < 2 or any(owners_of(scene, picture) for picture in pictures):
            return
        found = [each for each in value_pictures(scene, pictures) if not self._revises_art(scene, each.dealt)]
        if not found:
            return
        choices = {label: adds for each in found for label, adds in each.choices(self.at, self.point).items()}
        if by_name(scene, pictures):
            choices["As the cards' own pictures"] = {"whose": "named"}
        else:
            choices[f"In order, starting at {called(self._pointed(scene))}"] = {"whose": "pointed"}
        names = listed([picture.name for picture in pictures])
        raise Question(f"where do {names} go?", "they are named for a column's values").offering(choices)

    def _revises_art(self, scene: Scene, dealt: Mapping[Item, Picture]) -> bool:
        item, picture = next(iter(dealt.items()))
        art = art_spot(scene, item, self.at, self.point, self.column)
        older = older_versions(scene, scene.spots_on(item), picture)
        return bool(art and any(spot.trail == art.trail for spot in older))

    def _pointed(self, scene: Scene) -> Item:
        return next((item for item in scene.component.items if item.number == self.item), scene.item)

    def _for_some(self, scene: Scene, dealt: Mapping[Item, Picture]) -> Iterator[Way]:
        # A table that names the backs' pictures itself goes on doing so.
        if all(map(is_own_column, picture_columns(scene))) and self._is_whole_back(scene, dealt):
            yield from backs.as_own_backs(scene, dealt)
        older = {item: set(older_versions(scene, scene.spots_on(item), dealt[item]).values()) for item in dealt}
        spared = self._spared(scene, set().union(*older.values()), dealt)
        dealt = {item: picture._replace(may_replace=not older[item] & spared) for item, picture in dealt.items()}
        for is_new in (True,) if self.beside else (False, True):
            yield from ways_of(scene, self._givings(scene, dealt, is_new), dealt, bool(self.everywhere))

    def _for_alike(self, scene: Scene, picture: Picture) -> Iterator[Way]:
        alike = alike_at(scene, self.at, self.point)
        if alike is None:
            raise Fault("that picture no longer goes by a column", "drop it again")
        if alike.entry is None:
            on_it = self.model_copy(update={"at": alike.spot.address})
            yield from on_it._for_some(scene, dict.fromkeys(alike.items, picture))
            return
        draft, numbers = scene.draft(), [item.number for item in alike.items]
        draft.set(alike.entry, picture.saved(draft, art_folder(scene), alike.spot.address))
        spare_from_tints(draft, scene, alike.entry)
        # Other components that read the list are meant to follow it.
        is_shared = len(scene.users_of(alike.spot.address)) > 1
        promises = [same_items] if is_shared else [same_items, others_same(scene.focus.component, numbers)]
        yield Way(draft, promises)

    def _is_whole_back(self, scene: Scene, dealt: Mapping[Item, Picture]) -> bool:
        """Never if it is for a selected element, or a revision of a picture that is there."""
        if scene.focus.side != "back" or self.at:
            return False
        if any(older_versions(scene, scene.spots_on(item), picture) for item, picture in dealt.items()):
            return False
        return backs.is_meant_as_whole(scene, dealt.values()) if self.fills is None else self.fills

    def _spared(self, scene: Scene, files: Collection[str], meant: Collection[Item]) -> set[str]:
        """Those of the files that stay as they are for whatever else shows them. Asks, if anything does."""
        others = {} if self.everywhere else others_showing(scene, files, meant)
        shared = set().union(*others.values())
        if others and self.everywhere is None:
            choices = {"Replace it everywhere": {"everywhere": True}, "Only here": {"everywhere": False}}
            hint = f"it is also shown by {listed(list(others))}"
            raise Question(f"replace {listed(sorted(shared))} everywhere?", hint).offering(choices)
        return shared

    def _givings(self, scene: Scene, dealt: Mapping[Item, Picture], is_new: bool) -> list[Giving]:
        """Items of several sorts may have their pictures in several layouts. The last in the file comes first.

        `is_new` leaves whatever pictures they have alone.
        """
        places: dict[Address, tuple[Scene, Spot | None]] = {}
        shares: dict[Address, dict[Item, Picture]] = {}
        for item, picture in dealt.items():
            own = scene.after(scene.proof, item=item.number)
            spot = None if is_new else art_spot(scene, item, self.at, self.point, self.column)
            spot = spot or (None if is_new else emblem_on(own, self.point))
            chain = (*reversed(spot.above), spot) if spot else ()
            place = tuple(step for each in chain for step in each.address) or own.layout
            place = (*place, is_waiting(own, spot))
            places.setdefault(place, (own, spot))
            shares.setdefault(place, {})[item] = picture
        in_order = sorted(places, key=in_file_order, reverse=True)
        return [Giving(*places[place], shares[place], self.column, self.point) for place in in_order]

    def _pictures(self, scene: Scene) -> list[Picture]:
        if self.name:
            data = read_bytes(scene.folder.find(self.name, PICTURES), limits.PICTURE_BYTES)
            return [Picture(self.name, data, is_saved=True)]
        files = [file for file in map(scene.dropped.get, self.dropped) if suffix_of(file.name) in PICTURES]
        if not files:
            raise Fault("that isn't a picture", f"use {', '.join(PICTURES)}")
        return [Picture(file.base_name, file.data) for file in files]

    def _whose(self, scene: Scene, pictures: Sequence[Picture]) -> str:
        """Raises a Question where that is open."""
        if "items" not in scene.component.source:
            return "all"
        owners = owners_of(scene, pictures[0])
        if len(scene.component.items) == 1 and not (self.item or owners):
            return "all"
        pointed = self._pointed(scene)
        if len(pictures) > 1:
            if self._named(scene, pictures):
                return "named"
            in_order = {f"In order, starting at {called(pointed)}": {"whose": "pointed"}}
            raise Question("none of these pictures is named after an item. Which get them?").offering(in_order)
        common = list(self._common_versions(scene, pictures[0]).values())
        if older_versions(scene, scene.spots_on(pointed), pictures[0]) and not common:
            return "pointed"
        choices = self._only(scene, pointed, "pointed")
        named = list(by_name(scene, pictures, by_title_only=True))
        if len(named) == 1 and named[0] is not pointed:
            choices = self._only(scene, named[0], "named") | choices
        elif len(owners) > 1:
            choices = {f"The {len(owners)} that have a picture of that name": {"whose": "named"}, **choices}
        if not self.item and (alike := alike_at(scene, self.at, self.point)):
            choices[alike.label] = {"whose": "alike"}
        if common:
            choices = {f"Every one, in place of {common[0]}": {"whose": "all"}, **choices}
        elif not self.item:
            every: dict[str, dict[str, object]] = {"Every one": {"whose": "all"}}
            # Backs are mostly alike.
            choices = every | choices if scene.focus.side == "back" and not (named or owners) else choices | every
        if len(choices) == 1:
            return "pointed"
        raise Question(f"which gets {PurePosixPath(pictures[0].name).name}?").offering(choices)

    def _only(self, scene: Scene, item: Item, whose: str) -> dict[str, dict[str, object]]:
        """The choices that give it to that item alone."""
        only = f"Only {called(item)}"
        alone: dict[str, object] = {"whose": whose, "everywhere": False}
        spot = art_spot(scene, item, self.at, self.point, self.column) if self.beside is None else None
        if not (spot and spot.placed.is_shown) or is_waiting(scene.after(scene.proof, item=item.number), spot):
            return {only: alone}
        return {
            f"{only}, in place of its picture": alone,
            f"{only}, as a further picture": alone | {"beside": True},
        }

    def _for_all(self, scene: Scene, pictures: Sequence[Picture]) -> Iterator[Way]:
        if len(pictures) > 1:
            raise Fault("this piece takes one picture at a time", "drop them one by one, or give it a list of items")
        selected = scene.find(self.at) if self.at else None
        picture, folder = pictures[0], art_folder(scene)
        if selected and isinstance(selected.placed.element, e.Image):
            yield _in_place_of(scene, selected, picture)
            return
        if self._is_whole_back(scene, {scene.item: picture}):
            yield from backs.as_every_back(scene, picture)
            return
        if older := self._common_versions(scene, picture):
            draft, spared = scene.draft(), self._spared(scene, set(older.values()), scene.component.items)
            for spot, file in older.items():
                if file not in spared:
                    draft.replace_file(file, picture.data)
                elif "src" in spot.placed.source.pending:
                    raise Fault(f"{file} can only be replaced everywhere", "or give the new picture another name")
                else:
                    draft.set((*spot.address, "src"), picture.saved(draft, folder, spot.address))
            yield Way(draft, [same_items], note="" if spared else KEPT_NOTE)
            return
        yield from filling(scene, picture)
        if scene.focus.side == "back" and (emblem := emblem_on(scene, self.point)):
            yield _in_place_of(scene, emblem, picture)
        yield from self._placed(scene, picture)

    def _as_new_element(self, scene: Scene, picture: Picture) -> Iterator[Way]:
        """One for each value of a column is a badge where there is art already, which it would otherwise cover."""
        yield from filling(scene, picture)
        yield from self._placed(scene, picture, is_badge=bool(bounds_of_art(scene)))

    def _placed(self, scene: Scene, picture: Picture, is_badge: bool = False) -> Iterator[Way]:
        folder = art_folder(scene)
        if name := lone_name(scene):
            draft = scene.draft()
            address = put_over_name(draft, name, {"type": "image", "src": picture.saved(draft, folder, scene.layout)})
            yield Way(draft, [is_visible(address)], [address])
        template = image_template(picture.saved(scene.draft(), folder, scene.layout))
        if is_badge:
            template = template._replace(sizes=_BADGE_SIZES)
        for way in placements(scene, template, None if self.point else self.at, self.point):
            picture.saved(way.draft, folder, scene.layout)
            way.promises = [*way.promises, *map(clear_of_words, way.select or ())]
            yield way
        under_words, box = place_without_frame(scene, self.point)
        for address in (under_words, scene.draft().end_of(scene.layout)):
            draft = scene.draft()
            draft.insert(address, {"type": "image", "src": picture.saved(draft, folder, scene.layout), "box": box})
            yield Way(draft, [is_visible(address)], [address], cautions=[clear_of_words(address)])

    def _common_versions(self, scene: Scene, picture: Picture) -> dict[Spot, str]:
        """Where the face in hand shows an older version of it, other than as its item's own picture."""
        older = older_versions(scene, scene.spots_on(scene.item), picture)
        own = art_spot(scene, scene.item, None, self.point, self.column) if older else None
        return {spot: file for spot, file in older.items() if not (own and own.trail == spot.trail)}


class SettlePicture(Intent):
    """A picture whose row has gone is given to the item numbered `heir`, or else forgotten."""

    op: Literal["settle-a-picture"]
    column: str
    key: str
    heir: int = 0

    def ways(self, scene: Scene) -> Iterator[Way]:
        draft = scene.draft()
        for pictures in PictureList.all_of(draft, scene):
            if pictures.column == self.column and self.key in pictures.strays.lost:
                heirs = [item for item in scene.component.items if item.number == self.heir]
                pictures.write([(item.values, pictures.paths[self.key]) for item in heirs], [self.key])
                yield Way(draft, focus={"item": self.heir} if heirs else {})


class AddIcon(Intent):
    """A picture becomes one of the game's icons, which a text shows by its name."""

    op: Literal["add-an-icon"]
    dropped: str

    def ways(self, scene: Scene) -> Iterator[Way]:
        file, draft = scene.dropped.get(self.dropped), scene.draft()
        name = scene.free_name("icons", file.slug if file.slug[:1].isalpha() else f"icon-{file.slug}")
        at = scene.new_address("icons", name)
        draft.set(at, Picture(file.base_name, file.data).saved(draft, "icons", at))
        yield Way(draft, note=f"Write :{name}: in any text to show it there.")


def _in_place_of(scene: Scene, image: Spot, picture: Picture) -> Way:
    draft = scene.draft()
    if is_icon(image):
        # That would turn the picture into a silhouette.
        draft.remove((*image.address, "color"))
    draft.set((*image.address, "src"), picture.saved(draft, art_folder(scene), image.address))
    if suffix_of(picture.name) != ".svg":
        draft.remove_keys(image.address, ("recolor", "id", "page"))
    spare_from_tints(draft, scene, (*image.address, "src"))
    return Way(draft, [stays_visible(image.address)])
