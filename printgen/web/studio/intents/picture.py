"""A picture that is on its way into the game."""

from pathlib import PurePosixPath
from typing import NamedTuple

from printgen.web.studio.editing.draft import Address, Draft
from printgen.web.studio.scene import Scene


class Picture(NamedTuple):
    name: str
    data: bytes
    # Whether it is in the game's folder already, under that name.
    is_saved: bool = False
    # Whether it may take the place of a file that has its name.
    may_replace: bool = True

    def saved(self, draft: Draft, folder: str, holder: Address) -> str:
        """Gives its path, as the file at that address must spell it."""
        name = self.name
        if not self.is_saved:
            name = draft.add_file(draft.folder.name_from(f"{folder}/{self.name}", str(holder[0])), self.data)
        return draft.folder.path_from(name, str(holder[0]))


def art_folder(scene: Scene) -> str:
    """Not one of which every picture becomes an item."""
    sources = (each.source.get("items") for each in scene.game.components.values())
    is_taken = any(isinstance(items, dict) and "art" in str(items.get("pictures", "")) for items in sources)
    return "own-pictures" if is_taken else "art"


def is_named(path: object, picture: Picture) -> bool:
    """Whether the path ends in the picture's name."""
    return isinstance(path, str) and PurePosixPath(path.replace("\\", "/")).name.lower() == picture.name.lower()
