"""Pictures that have a piece's own proportions, and so fill it."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from printgen.sources.folder.edges import has_rounded_corners
from printgen.sources.folder.measures import measure
from printgen.sources.folder.sizes import lie_of, misfit
from printgen.web.studio import pixels
from printgen.web.studio.in_effect import WHOLE_BOX
from printgen.web.studio.intents.base import Way, as_written
from printgen.web.studio.intents.frames import places_for_whole
from printgen.web.studio.intents.picture import Picture, art_folder
from printgen.web.studio.promises import is_visible
from printgen.web.studio.scene import Scene

# The share by which a raster's proportions may differ from the piece's. What is over is cropped.
_MOST_MISFIT = 0.25


class Lie(NamedTuple):
    has_the_shape: bool = False
    has_it_exactly: bool = False
    bleed: float = 0
    needs_filling: bool = False


def filling(scene: Scene, picture: Picture) -> Iterator[Way]:
    """The ways to add it as a frame or a ground. A figure is neither, whatever its proportions."""
    lie, has_window = lie_on(scene, picture), pixels.has_window(picture.data)
    if (
        not lie.has_it_exactly
        or (pixels.is_cut_out(picture.data) and not has_window)
        or _is_square_figure(scene, picture)
    ):
        return
    for address in places_for_whole(scene, has_window):
        draft = scene.draft()
        src = picture.saved(draft, art_folder(scene), address)
        image = {"type": "image", "src": src, "box": WHOLE_BOX, "fit": "cover", "bleed": lie.bleed or None}
        draft.insert(address, as_written(image))
        note = f"{picture.name} fills the piece. Lock its layer to click on what lies under it."
        yield Way(draft, [is_visible(address)], [address], note=note)


def _is_square_figure(scene: Scene, picture: Picture) -> bool:
    """Most drawn figures are square, so that shape doesn't say that one was made for the piece."""
    trim = scene.drawn.tree.trim if scene.drawn else None
    if trim is None or not math.isclose(*trim.size, rel_tol=0.05):
        return False
    return pixels.is_drawn_figure(picture.name, picture.data, is_for_a_disc=trim.shape == "circle")


def lie_on(scene: Scene, picture: Picture) -> Lie:
    """As a folder of pictures is read, so that a bleed which the picture has lies outside the cut."""
    draft, holder = scene.draft(), scene.outline.address
    name = scene.folder.name_from(picture.saved(draft, art_folder(scene), holder), str(holder[0]))
    path = scene.folder.root / name
    size = scene.drawn.face.size if scene.drawn else scene.component.size
    with scene.proof.changed(draft).reading():
        measured = measure(path)
        if measured is None:
            return Lie()
        lie = lie_of(measured, size, None)
        is_exact = lie.fits and not lie.is_turned
        # A drawing is as likely an emblem, unless it has just that shape.
        is_near = not measured.is_vector and misfit(measured.size, size) <= _MOST_MISFIT
        needs_filling = measured.may_be_clear or has_rounded_corners(path)
    return Lie(is_exact or is_near, is_exact, lie.bleed if is_exact else 0, needs_filling)
