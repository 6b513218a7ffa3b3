"""A dropped picture that has the name of a file in the game, and all else that shows that file."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from urllib.parse import unquote

from printgen.base import limits
from printgen.base.files import read_bytes
from printgen.base.problems import Fault
from printgen.spec import Item
from printgen.spec import elements as e
from printgen.spec.icon_sets import ICON_PREFIX
from printgen.web.studio.editing.folder import BOOKS
from printgen.web.studio.extent import sample_of
from printgen.web.studio.forms import side_routes
from printgen.web.studio.intents.picture import Picture, is_named
from printgen.web.studio.intents.writing import book_files
from printgen.web.studio.scene import Scene
from printgen.web.studio.spots import Spot


def files_shown(scene: Scene, spots: Iterable[Spot]) -> Iterator[tuple[Spot, str]]:
    """The pictures among those, each with its file in the game's folder."""
    for spot in spots:
        element = spot.placed.element
        if spot.placed.is_shown and isinstance(element, e.Image) and not element.src.startswith(ICON_PREFIX):
            # One outside the folder is never replaced.
            with suppress(Fault):
                yield spot, scene.folder.name_from(element.src, str(spot.address[0]))


def older_versions(scene: Scene, spots: Iterable[Spot], picture: Picture) -> dict[Spot, str]:
    """Of `files_shown`, those that the picture would replace."""
    shown = () if picture.is_saved else files_shown(scene, spots)
    return {spot: file for spot, file in shown if is_named(file, picture)}


def others_showing(scene: Scene, files: Collection[str], but: Collection[Item]) -> dict[str, set[str]]:
    """The items, sides, components and books that show any of those files, each with the ones that it shows."""
    if not files:
        return {}
    found: dict[str, set[str]] = {}
    for name, file in (*_on_items(scene, but), *_in_components(scene), *_in_books(scene, files)):
        if file in files:
            found.setdefault(name, set()).add(file)
    return found


def _on_items(scene: Scene, but: Collection[Item]) -> Iterator[tuple[str, str]]:
    for item in sample_of(scene.component):
        if item not in but:
            yield from ((scene.component.describe(item), file) for _, file in files_shown(scene, scene.spots_on(item)))


def _in_components(scene: Scene) -> Iterator[tuple[str, str]]:
    for name, component in scene.game.components.items():
        is_in_hand = name == scene.focus.component
        for side in side_routes(component.kind) if component.items else ():
            other = scene.after(scene.proof, component=name, side=side)
            is_other = other.focus.side == side and not (is_in_hand and side == scene.focus.side)
            called = f"the {side}" if is_in_hand else name
            for item in sample_of(component) if is_other and other.drawn else ():
                yield from ((called, file) for _, file in files_shown(other, other.spots_on(item)))


def _in_books(scene: Scene, files: Collection[str]) -> Iterator[tuple[str, str]]:
    for book in book_files(scene):
        path = scene.folder.find(book.file, BOOKS)
        text = unquote(read_bytes(path, limits.TEXT_FILE_BYTES).decode(errors="replace")) if path.is_file() else ""
        yield from ((book.file, file) for file in files if scene.folder.path_from(file, book.file) in text)
