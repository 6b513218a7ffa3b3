"""Which texts lie on which shapes, so that a panel can be fitted to its text."""

from collections.abc import Sequence

from printgen.base.geometry import Box
from printgen.spec import elements as e
from printgen.web.studio.editing.draft import index_of
from printgen.web.studio.spots import Spot


def has_own_box(spot: Spot) -> bool:
    return "box" in spot.placed.written


def lies_on(text: Spot, panel: Spot) -> bool:
    is_above = text.address[:-1] == panel.address[:-1] and index_of(text.address) > index_of(panel.address)
    return is_above and panel.box.contains(Box(*text.box.center, 0, 0))


def texts_on(panel: Spot, neighbours: Sequence[Spot]) -> list[Spot]:
    if not (has_own_box(panel) and isinstance(panel.placed.element, e.Rect | e.Ellipse | e.Image)):
        return []
    texts = (spot for spot in neighbours if has_own_box(spot) and isinstance(spot.placed.element, e.Text))
    return [text for text in texts if lies_on(text, panel)]
