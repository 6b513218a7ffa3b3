"""The game as one set of files makes it, saved or not. It is read at once, and drawn as far as it is asked about."""

import os
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from printgen.base.files import as_if_saved
from printgen.base.problems import Fault, GameError, Problem
from printgen.draw.art.pictures import Art
from printgen.draw.faces.marks import Face
from printgen.draw.layout.assets import Assets, built_in_setter
from printgen.draw.layout.paint.painter import FacePainter
from printgen.draw.layout.place.placer import Placer
from printgen.draw.layout.tree import PlacedFace, walk
from printgen.kinds import Piece, kind_of
from printgen.kinds.pieces import draw_pieces
from printgen.pipeline.building import plan
from printgen.pipeline.drawing import DrawnGame, Reuse, no_report, read_games
from printgen.pipeline.request import Request, Selection
from printgen.spec import Component, Game, Item
from printgen.web.studio.editing.draft import Draft
from printgen.web.studio.editing.folder import TEXT_FILES, GameFolder
from printgen.web.studio.outline import GameOutline, Outline
from printgen.web.studio.spots import Addresses, Spot, find_addresses, spots_of


class DrawnSide(NamedTuple):
    tree: PlacedFace
    face: Face
    spots: list[Spot]


class Drawing(NamedTuple):
    pieces: Sequence[Piece]
    # Those of reading too.
    problems: Sequence[Problem]


class Part(NamedTuple):
    """Of a game."""

    # The numbers of the items, by component.
    items: Mapping[str, Collection[int]]
    has_books: bool


# What to draw. None is the whole game, laid on sheets.
Extent = Part | None


class Proof:
    def __init__(
        self,
        request: Request,
        folder: GameFolder,
        pictures: dict[Path, Art],
        unsaved: Mapping[Path, bytes] = {},
        wakes: Collection[tuple[str, int]] = (),
    ) -> None:
        """`pictures` have been read already. Those that are read now join them, unless some picture is `unsaved`.

        `wakes` names items that have no copies, by component and number, which it takes to have one.
        """
        self.request, self.folder, self.files = request, folder, request.files()
        self._unsaved, self._wakes = unsaved, wakes
        self._pictures = pictures if _are_texts(unsaved) else _without(pictures, unsaved)
        self._placers: dict[tuple[Game, bool], Placer] = {}
        self._assets: dict[Game, Assets] = {}
        self._addresses: dict[Game, Addresses] = {}
        self._drawings: dict[str, Drawing] = {}
        self._last_changed: Proof | None = None
        with self.reading():
            # The outline comes first: if a file is saved in between, its revision is the older one.
            self.outline = Outline(request.path, self.files, folder)
            games, self.problems, _ = read_games(request, self.files)
        self.games = {game.id: _waking(game, wakes) if wakes else game for game in games}

    def changed(self, draft: Draft) -> "Proof":
        unsaved = {path: change.after or b"" for path, change in draft.changes().items()}
        # A drag is shown first and judged next, from the same files.
        if self._last_changed is None or self._last_changed._unsaved != unsaved:
            self._last_changed = Proof(self.request, self.folder, self._pictures, unsaved, self._wakes)
        return self._last_changed

    def waking(self, component: str, numbers: Collection[int]) -> "Proof":
        """As if those items, which have no copies, had one."""
        return Proof(self.request, self.folder, self._pictures, self._unsaved, {(component, each) for each in numbers})

    def in_language(self, code: str) -> "Proof":
        edition = replace(self.request.edition, lang=code, needs_table=False)
        return Proof(replace(self.request, edition=edition), self.folder, self._pictures, self._unsaved)

    @contextmanager
    def reading(self) -> Iterator[None]:
        """For anything that may read one of its files, as painting a picture does."""
        with as_if_saved(self._unsaved):
            yield

    @cached_property
    def outlines(self) -> dict[str, GameOutline]:
        return {game.key: game for game in reversed(self.outline.games)}

    def side(self, game: Game, component: Component, item: Item, side: str) -> DrawnSide:
        """As it will print or, if it has a fault and so can't, as a draft with placeholders."""
        tree = self._tree(game, component, item, side)
        return DrawnSide(tree, self.paint(game, tree), spots_of(tree, self.addresses_in(game)))

    def spots(self, game: Game, component: Component, item: Item, side: str) -> list[Spot]:
        return spots_of(self._tree(game, component, item, side), self.addresses_in(game))

    def paint(self, game: Game, tree: PlacedFace) -> Face:
        with self.reading():
            return FacePainter(game.settings.ink, built_in_setter() if _has_fault(tree) else None).face(tree)

    def drawing(self, game_id: str, extent: Extent) -> Drawing:
        key = repr((game_id, extent))
        if key not in self._drawings:
            with self.reading():
                self._drawings[key] = self._draw(game_id, extent)
        return self._drawings[key]

    def _draw(self, game_id: str, extent: Extent) -> Drawing:
        game = self.games.get(game_id)
        if game is None:
            return Drawing([], self.problems)
        if extent is None:
            return self._whole(game)
        chosen = {name: numbers for name, numbers in extent.items.items() if name in game.components}
        components = [_only(game.components[name], numbers) for name, numbers in chosen.items()]
        assets = self._assets_of(game)
        try:
            pieces, problems = draw_pieces(game, components, assets, game.settings.ink, no_report)
        except Fault as fault:
            pieces, problems = [], [fault.at(game.location)]
        if extent.has_books:
            problems += DrawnGame(game, game.settings, pieces, assets, game.id).books.problems
        return Drawing(pieces, [*self.problems, *problems])

    def _whole(self, game: Game) -> Drawing:
        request = replace(self.request, selection=Selection.read({"game": game.id}))
        try:
            planned = plan(request, no_report, Reuse(self.files, self._pictures))
        except GameError as error:
            return Drawing([], error.problems)
        return Drawing([piece for printout in planned.printouts for piece in printout.pieces], planned.problems)

    def _tree(self, game: Game, component: Component, item: Item, side: str) -> PlacedFace:
        trim = kind_of(component).trims(component)[side]
        with self.reading():
            tree = self._placer(game, False).side(component, item, side, trim)
            return self._placer(game, True).side(component, item, side, trim) if _has_fault(tree) else tree

    def _placer(self, game: Game, is_draft: bool) -> Placer:
        if (game, is_draft) not in self._placers:
            self._placers[game, is_draft] = Placer(game, self._assets_of(game), game.settings.ink, is_draft=is_draft)
        return self._placers[game, is_draft]

    def _assets_of(self, game: Game) -> Assets:
        if game not in self._assets:
            self._assets[game] = Assets(game, self._pictures)
        return self._assets[game]

    def addresses_in(self, game: Game) -> Addresses:
        if game not in self._addresses:
            self._addresses[game] = find_addresses(game, self.outlines[game.id]) if game.id in self.outlines else {}
        return self._addresses[game]


def _waking(game: Game, wakes: Collection[tuple[str, int]]) -> Game:
    components = dict(game.components)
    for name, component in game.components.items():
        if woken := [replace(item, count=1) for item in component.idle_items if (name, item.number) in wakes]:
            items = sorted((*component.items, *woken), key=lambda item: item.number)
            spec = component.spec.with_values({"expect": None})
            components[name] = replace(component, items=tuple(items), idle_items=(), spec=spec)
    return replace(game, components=components)


def _are_texts(paths: Collection[Path]) -> bool:
    return all(path.suffix.lower() in TEXT_FILES for path in paths)


def _without(pictures: Mapping[Path, Art], changed: Collection[Path]) -> dict[Path, Art]:
    return {path: art for path, art in pictures.items() if Path(os.path.realpath(path)) not in changed}


def _has_fault(tree: PlacedFace) -> bool:
    return any(placed.fault for placed in walk(tree.children))


def _only(component: Component, numbers: Collection[int]) -> Component:
    items = tuple(item for item in component.items if item.number in numbers)
    if len(items) == len(component.items):
        return component
    # What it `expect`s is a number of all of its items.
    return replace(component, items=items, spec=component.spec.with_values({"expect": None}))
