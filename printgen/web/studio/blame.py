"""From a problem to the place in the studio where it can be mended."""

import re
from typing import Any, NamedTuple

from pydantic import BaseModel

from printgen.kinds import kind_of
from printgen.spec.items.lookups import picture_lookups
from printgen.web.studio.editing.draft import Address
from printgen.web.studio.editing.folder import GAME_FILES, suffix_of
from printgen.web.studio.extent import layouts_of, sample_of
from printgen.web.studio.grids import Grids
from printgen.web.studio.intents.lookups import formulas_of
from printgen.web.studio.intents.writing import book_files
from printgen.web.studio.scene import Focus, Scene
from printgen.web.studio.spots import all_spots, written_elements

_PLACE = re.compile(r"(.*?)(?::(\d+))?")
_IN_ELEMENT = re.compile(r"\(in the element at (.+):(\d+)\)")
_SEARCHED_ITEMS = 20


class _Piece(BaseModel):
    game: str
    section: str
    item: int


class Listed(BaseModel):
    """A problem, as the page has it."""

    place: str
    message: str
    piece: _Piece | None = None


class Destination(NamedTuple):
    focus: Focus
    selection: list[Address]


def destination_of(problem: Listed, start: Scene) -> Destination:
    """The element at fault on a piece that shows it, or else the row, the book or the component."""
    found = _IN_ELEMENT.search(problem.message) or _PLACE.fullmatch(problem.place)
    assert found
    file, line = found[1], int(found[2] or 0)
    if problem.piece:
        piece = problem.piece
        start = start.after(start.proof, game=piece.game, component=piece.section, item=piece.item, side="front")
    others = [start.after(start.proof, game=key) for key in start.proof.outlines if key != start.focus.game]
    for scene in [start] if problem.piece or not start.found_outline else [start, *others]:
        if scene.found_outline and (destination := _in_game(scene, file, line)):
            return destination
    return _at(start, [], tab="design")


def _at(scene: Scene, selection: list[Address], **focus: Any) -> Destination:
    return Destination(scene.focus.model_copy(update=focus), selection)


def _in_game(scene: Scene, file: str, line: int) -> Destination | None:
    sections = scene.outline.sections
    if suffix_of(file) not in GAME_FILES:
        if scene.found_game and file in (book.file for book in book_files(scene)):
            return _at(scene, [], tab="rules")
        return _row(scene, file, line)
    elements = [each for named in sections["layouts"].values() for each in written_elements(named.value, named.address)]
    if holding := [address for address, written in elements if _holds(address, written, file, line)]:
        return _element(scene, holding[-1])
    for named in sections["styles"].values():
        if _holds(named.address, named.value, file, line):
            return _at(scene, [named.address], tab="design")
    for name, named in sections["components"].items():
        formulas = formulas_of(scene.draft(), scene.after(scene.proof, component=name))
        lists = [sections["data"].get(lookup.name) for lookup in picture_lookups(formulas).values()]
        if any(each and _holds(each.address, each.value, file, line) for each in lists):
            return _at(scene, [], tab="data", component=name)
        if _holds(named.address, named.value, file, line):
            return _at(scene, [], tab="design", component=name)
    return None


def _holds(address: Address, written: Any, file: str, line: int) -> bool:
    span = getattr(written, "span", None)
    if span is None or address[0] != file:
        return False
    # A mapping of several lines ends where the next thing begins.
    last = span.end_line - (span.end_column <= span.column and span.end_line > span.line)
    return bool(span.line <= line <= last)


def _row(scene: Scene, file: str, line: int) -> Destination | None:
    names = sorted(scene.outline.sections["components"], key=lambda name: name != scene.focus.component)
    for name in names:
        for grid in Grids(scene, name).all:
            if file in (grid.file, grid.title):
                item = grid.items[grid.lines.index(line)] if line in grid.lines else 0
                return _at(scene, [], tab="data", component=name, item=item)
    return None


def _element(scene: Scene, address: Address) -> Destination:
    """One that can't be read is never drawn, so any face that is drawn from its layout will do."""
    components = sorted(scene.game.components.values(), key=lambda each: each.name != scene.focus.component)
    for component in components if scene.found_game else ():
        if address[3] not in layouts_of(scene.outline, [component]):
            continue
        items = sample_of(component, _SEARCHED_ITEMS)
        for item in [scene.item, *items] if component is scene.found_component and items else items:
            for side in kind_of(component).trims(component):
                spots = all_spots(scene.proof.spots(scene.game, component, item, side))
                is_own = component.sides.get(side) and component.sides[side].source["layout"] == address[3]
                if is_own or any(spot.address[:4] == address[:4] for spot in spots):
                    return _at(scene, [address], tab="design", component=component.name, item=item.number, side=side)
    return _at(scene, [address], tab="design")
