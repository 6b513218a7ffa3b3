"""The column that names each item's own picture, in a table or in a list that stands in for one."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from printgen.spec import Item
from printgen.web.studio.editing.draft import Address, Draft
from printgen.web.studio.extent import layouts_of
from printgen.web.studio.grids import Grids
from printgen.web.studio.intents import expressions
from printgen.web.studio.intents.cell_writing import write_values
from printgen.web.studio.intents.lookups import formulas_of
from printgen.web.studio.intents.picture import Picture
from printgen.web.studio.intents.picture_lists import PictureList, look_up_pictures
from printgen.web.studio.pixels import is_cut_out, is_drawn_cut_out
from printgen.web.studio.scene import Scene
from printgen.web.studio.spots import all_spots, written_elements

_CUT_OUTS = "cut_outs"


def may_gain_a_column(scene: Scene) -> bool:
    """The next pull would take a new column away again."""
    return not any(spec.address for spec in scene.tables)


def _is_figure(picture: Picture) -> bool:
    return is_cut_out(picture.data) or is_drawn_cut_out(picture.name, picture.data)


class OwnColumn:
    def __init__(self, scene: Scene, name: str, may_be_added: bool, rival: str = "") -> None:
        """`rival` is the table's column that names the picture which an item's own takes the place of."""
        self._rival = rival
        self._scene, self.name, self._may_be_added = scene, name, may_be_added
        self._grids = Grids(scene, scene.focus.component)
        # The column of the table that has been written in, if any.
        self.written = ""

    def reading(self, address: Address) -> str:
        """Plainly, so that a table which loses the column stops the build, unless a book may use the layout."""
        scene = self._scene
        inside = (spot for spot in all_spots(scene.spots) if spot.address[:4] == address[:4])
        if scene.game.books and not any(spot.placed.columns for spot in inside):
            return f"item.get({expressions.quote(self.name)})"
        return expressions.column_value(self.name)

    def give(self, draft: Draft, dealt: Mapping[Item, Picture], folder: str, holder: Address) -> bool:
        """Saves the pictures in that folder, and names them for the layout that `holder` is in."""
        paths = {item: picture.saved(draft, folder, holder) for item, picture in dealt.items()}
        self.keep_whole(draft, self.name, paths, dealt)
        self.share(draft, holder)
        return self.write(draft, self.name, paths)

    def share(self, draft: Draft, holder: Address) -> None:
        """Other components that are drawn with that layout get a blank for it, until they have pictures too."""
        scene = self._scene
        for user in scene.users_of(holder):
            defaults = (*scene.outline.sections["components"][user.name].address, "defaults")
            if user is not scene.component and any(self.name not in item.values for item in user.items):
                draft.set((*defaults, self.name), "")
        own = (*scene.named_component.address, "defaults")
        if draft.get((*own, self.name)) == "":
            draft.remove(own if len(draft.mapping(own)) == 1 else (*own, self.name))

    def keep_whole(self, draft: Draft, column: str, cells: Mapping[Item, str], dealt: Mapping[Item, Picture]) -> None:
        """An element that crops that column's pictures to fill a frame spares the cut-outs, which `data` lists."""
        cut_outs = [cell for item, cell in cells.items() if _is_figure(dealt[item])]
        is_listed = f"item.get({expressions.quote(column)}) in data.{_CUT_OUTS}"
        sparing = expressions.braced(f"'contain' if {is_listed} else 'cover'")
        listed = self._scene.data_address(_CUT_OUTS)
        known = draft.get(listed) or []
        if others := set(known) & set(cells.values()) - set(cut_outs):
            draft.set(listed, [cell for cell in known if cell not in others])
        for address, keys in self._images_reading(draft, column) if cut_outs else ():
            if keys.get("fit", "cover" if "focus" in keys else "contain") in ("cover", sparing):
                draft.set((*address, "fit"), sparing)
                draft.set(listed, list(dict.fromkeys([*(draft.get(listed) or ()), *cut_outs])))

    def _images_reading(self, draft: Draft, column: str) -> Iterator[tuple[Address, Mapping[str, Any]]]:
        outline = self._scene.outline
        for name in sorted(layouts_of(outline, [self._scene.component])):
            layout = outline.sections["layouts"][name].address
            for address, keys in written_elements(draft.get(layout), layout):
                terms = expressions.pieces(str(keys.get("src", "")))[1::2]
                if column in re.findall(r"\w+", " ".join(terms)):
                    yield address, keys

    def write(self, draft: Draft, column: str, texts: Mapping[Item, str]) -> bool:
        """Into the table or, for items that are read-only here, into a list that a formula looks them up in."""
        scene = self._scene
        is_editable = all(map(self._grids.row_of, scene.component.items))
        for pictures in PictureList.all_of(draft, scene) if is_editable and self._may_be_added else ():
            if pictures.column == column and not pictures.tells_apart(texts):
                pictures.move_into_tables()
        formulas = formulas_of(draft, scene)
        is_in_table = any(column in grid.names for grid in self._grids.all if grid.origin)
        has_room = column not in formulas and (is_in_table or self._may_be_added)
        if has_room and is_editable:
            self.written = column
            return write_values(draft, scene, column, texts)
        return column == self.name and look_up_pictures(draft, scene, column, texts, self._rival)
