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
from printgen.web.studio.translating import TEXT_PLACE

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
    worksheet: str = ""
    # If only a translation has it.
    lang: str = ""


class Destination(NamedTuple):
    focus: Focus
    selection: list[Address]


def destination_of(problem: Listed, start: Scene) -> Destination:
    """The element at fault on a piece that shows it, or else the row, the book or the component."""
    if problem.lang:
        return _in_translation(problem, start)
    found = _IN_ELEMENT.search(problem.message) or _PLACE.fullmatch(problem.place)
    assert found
    file, line = found[1], int(found[2] or 0)
    if problem.piece:
        piece = problem.piece
        start = start.after(start.proof, game=piece.game, component=piece.section, item=piece.item, side="front")
        if found.re is _PLACE and row_label(problem, start):
            return _at(start, [], tab="data", item=piece.item or _item_at(start, piece.section, line))
    others = [start.after(start.proof, game=key) for key in start.proof.outlines if key != start.focus.game]
    for scene in [start] if problem.piece or not start.found_outline else [start, *others]:
        if scene.found_outline and (destination := _in_game(scene, file, line, problem.worksheet)):
            return destination
    return _at(start, [], tab="design")


def row_label(problem: Listed, scene: Scene) -> str:
    """What the grid calls its row, if it stands at an item of a list in the game file."""
    file, _, line = problem.place.rpartition(":")
    if not (problem.piece and suffix_of(file) in GAME_FILES):
        return ""
    scene = scene.after(scene.proof, game=problem.piece.game, component=problem.piece.section)
    listed = Grids(scene, scene.focus.component).written_list if scene.found_component else None
    if not (listed and listed.file == file):
        return ""
    rows = [row for row, each in enumerate(listed.lines) if str(each) == line]
    # Several may stand on one line.
    own = [row for row in rows if listed.items[row] == problem.piece.item]
    return f"{scene.focus.component}, row {listed.numbers[(own or rows)[0]]}" if rows else ""


def _in_translation(problem: Listed, start: Scene) -> Destination:
    """The book, or a piece that shows the first of the texts."""
    if "isn't translated" in problem.message:
        return _at(start, [], tab="rules", lang=problem.lang)
    first = TEXT_PLACE.search(problem.message)
    in_original = Listed(place=first[1], message="") if first else problem.model_copy(update={"lang": ""})
    focus, _ = destination_of(in_original, start)
    return Destination(focus.model_copy(update={"tab": "translate", "lang": problem.lang}), [])


def _at(scene: Scene, selection: list[Address], **focus: Any) -> Destination:
    return Destination(scene.focus.model_copy(update=focus), selection)


def _in_game(scene: Scene, file: str, line: int, worksheet: str) -> Destination | None:
    sections = scene.outline.sections
    if suffix_of(file) not in GAME_FILES:
        if scene.found_game and file in (book.file for book in book_files(scene)):
            return _at(scene, [], tab="rules")
        return _row(scene, file, line, worksheet)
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
            return _at(scene, [], tab="design", component=name, item=_item_at(scene, name, line))
    return None


def _item_at(scene: Scene, name: str, line: int) -> int:
    """That of the component's written list, or else the one in hand."""
    listed = Grids(scene, name).written_list
    return listed.items[listed.lines.index(line)] if listed and line in listed.lines else scene.focus.item


def _holds(address: Address, written: Any, file: str, line: int) -> bool:
    span = getattr(written, "span", None)
    if span is None or address[0] != file:
        return False
    # A mapping of several lines ends where the next thing begins.
    last = span.end_line - (span.end_column <= span.column and span.end_line > span.line)
    return bool(span.line <= line <= last)


def _row(scene: Scene, file: str, line: int, worksheet: str) -> Destination | None:
    names = sorted(scene.outline.sections["components"], key=lambda name: name != scene.focus.component)
    for name in names:
        for grid in Grids(scene, name).all:
            if file in (grid.file, grid.title) and worksheet in ("", grid.worksheet):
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
