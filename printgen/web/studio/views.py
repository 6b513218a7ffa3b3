"""What the page is told of the game, for the tab that it shows."""

import os
from collections.abc import Callable
from contextlib import suppress

from printgen.base import limits
from printgen.base.files import read_bytes
from printgen.base.problems import Fault, GameError
from printgen.draw.faces.marks import Face
from printgen.kinds import kind_of
from printgen.spec import Component
from printgen.spec.keys import Json
from printgen.spec.translation_tables import languages_of
from printgen.web.studio.canvas import describe_canvas, longest_items, text_columns
from printgen.web.studio.editing.folder import BOOKS
from printgen.web.studio.forms import settings_in_effect, side_routes
from printgen.web.studio.grids import Grids, heading_for
from printgen.web.studio.intents.components import decks_of
from printgen.web.studio.intents.picture_lists import PictureList
from printgen.web.studio.intents.writing import book_files
from printgen.web.studio.scene import Scene
from printgen.web.studio.translating import describe_phrases
from printgen.web.studio.unused_values import unused_values

# Of a column, to choose from.
_MOST_CHOICES = 60


class View:
    """`json` is for the page. `contents` holds the bytes of the files that it shows, by name."""

    def __init__(self, scene: Scene, offer: Callable[[Face], None]) -> None:
        """`offer` is given each face that the page will ask for a picture of."""
        self._scene, self._offer = scene, offer
        proof = scene.proof
        self.contents = dict(proof.outline.contents)
        # Files that it read, besides those of the scene's proof.
        self.others = set(proof.files.used)
        self.json: Json = {
            "file": proof.request.path.name,
            "exists": os.path.lexists(proof.request.path),
            "games": [game.as_json() for game in proof.outline.games],
            "unreadable": next((fault.message for fault in proof.outline.faults), ""),
            "focus": scene.focus.model_dump(),
        }
        if game := scene.found_game:
            self.json["colors"] = {name: color.hex for name, color in game.colors.items()}
            self.json["decks"] = decks_of(game)
            self.json["fonts"] = list(game.fonts)
            self.json["languages"] = list(languages_of(game.source))
            self.json["unusedValues"] = unused_values(game, scene.outline)
            # The print dialog says what is wrong with a saved printer.
            with suppress(GameError):
                self.json["settings"] = settings_in_effect(proof.request.settings_for(game))
        if scene.found_component and scene.found_component.items:
            self._add_piece(scene)
        if scene.found_outline and (add_tab := _TABS.get(scene.focus.tab)):
            add_tab(self)

    def _add_piece(self, scene: Scene) -> None:
        component, item = scene.component, scene.item
        values = {name: value for name, value in item.values.items() if isinstance(value, str)}
        sides = sorted(kind_of(component).trims(component), key=lambda side: side != "front")
        has_items = "items" in component.source
        self.json["piece"] = {
            "name": item.full_name,
            "values": values,
            "headings": {name: heading_for(item, name) for name in values},
            "choices": {name: _choices(component, name) for name in values},
            "numbers": [each.number for each in component.items],
            "sides": sides,
            "missingSides": [side for side in side_routes(component.kind) if side not in sides],
            "copies": component.count,
            "leftOut": Grids(scene, scene.focus.component).left_out() if has_items else [],
            "ownCopies": item.count if has_items else None,
            "whyReadOnly": Grids(scene, scene.focus.component).why_read_only(item) if has_items else "",
        }
        try:
            self.json["piece"]["layout"] = scene.layout
        except Fault:
            self.json["piece"]["layout"] = None
        if scene.drawn:
            self._offer(scene.drawn.face)
            self.json["canvas"] = describe_canvas(scene.drawn, scene)
            self.json["piece"]["longest"] = longest_items(component, text_columns(scene.drawn.tree) or values)

    def _add_data(self) -> None:
        scene = self._scene
        if scene.focus.component:
            grids = Grids(scene, scene.focus.component)
            self.json["grids"] = [grid.as_json() for grid in grids.all]
            lists = PictureList.all_of(scene.draft(), scene)
            self.json["lostPictures"] = [lost for pictures in lists for lost in pictures.describe_lost()]
            self.contents |= grids.contents

    def _add_books(self) -> None:
        scene = self._scene
        self.json["books"] = books = []
        for name, lang, file in book_files(scene) if scene.found_game else ():
            book = {"name": name, "lang": lang, "file": file, "text": "", "fault": "", "isUnstarted": False}
            try:
                path = scene.folder.find(file, BOOKS)
                self.others.add(path)
                book["isUnstarted"] = bool(lang) and not path.exists()
                self.contents[file] = read_bytes(path, limits.TEXT_FILE_BYTES)
                book["text"] = self.contents[file].decode("utf-8-sig").replace("\r\n", "\n")
            except Fault as fault:
                book["fault"] = fault.message
            except UnicodeError:
                book["fault"] = f"{file} isn't UTF-8 text"
            books.append(book)

    def _add_translation(self) -> None:
        """The piece in that language takes the place of the original."""
        scene, languages = self._scene, self.json.get("languages")
        if not languages:
            return
        code = scene.focus.lang if scene.focus.lang in languages else languages[0]
        translated = scene.after(scene.proof.in_language(code), lang=code)
        self.json["focus"] = scene.focus.model_dump() | {"lang": code}
        translation = translated.found_game and translated.found_game.translation
        if translated.drawn and translation:
            self._add_piece(translated)
            self.json["phrases"] = describe_phrases(translated, translated.drawn.tree)
        self.others |= translated.proof.files.used


# What each tab needs besides the piece in hand.
_TABS: dict[str, Callable[[View], None]] = {
    "data": View._add_data,
    "rules": View._add_books,
    "translate": View._add_translation,
}


def _choices(component: Component, column: str) -> list[str]:
    cells = dict.fromkeys(str(cell) for item in component.items if isinstance(cell := item.values.get(column), str))
    return [cell for cell in cells if cell][:_MOST_CHOICES]
