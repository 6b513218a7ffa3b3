"""Which texts lie on which shapes, so that a panel can be fitted to its text."""

from collections.abc import Iterable, Sequence

from printgen.base.geometry import Box
from printgen.spec import elements as e
from printgen.web.studio.editing.draft import index_of
from printgen.web.studio.spots import Spot

_SHAPES = e.Rect | e.Ellipse | e.Image


def has_own_box(spot: Spot) -> bool:
    return "box" in spot.placed.written


def lies_on(text: Spot, panel: Spot) -> bool:
    is_above = text.address[:-1] == panel.address[:-1] and index_of(text.address) > index_of(panel.address)
    return is_above and panel.box.contains(Box(*text.box.center, 0, 0))


def texts_on(panel: Spot, neighbours: Sequence[Spot]) -> list[Spot]:
    if not _may_be_panel(panel):
        return []
    texts = (spot for spot in neighbours if has_own_box(spot) and isinstance(spot.placed.element, e.Text))
    return [text for text in texts if lies_on(text, panel)]


def _may_be_panel(spot: Spot) -> bool:
    return has_own_box(spot) and isinstance(spot.placed.element, _SHAPES)


def stacked_texts(face: Iterable[Spot]) -> list[Spot]:
    """Those that a stack places. A shared layout of nothing but text counts as one."""
    return [spot for spot in face if spot.flows and spot.is_drawn and _is_words(spot) and _is_written_once(spot)]


def _is_words(spot: Spot) -> bool:
    parts = spot.children if isinstance(spot.placed.element, e.Use) else [spot]
    return bool(parts) and all(isinstance(part.placed.element, e.Text) for part in parts)


def _is_written_once(spot: Spot) -> bool:
    return not any(isinstance(holder.placed.element, e.Repeat) for holder in spot.written_inside)


def stacked_on(panel: Spot, texts: Iterable[Spot]) -> list[Spot]:
    """Of `stacked_texts`, those on a shape of their own layout, if they follow one another in one stack."""
    if not (_may_be_panel(panel) and _is_written_once(panel)) or panel.address[-2] == "background":
        return []
    bounds, layout = panel.bounds, panel.address[:4]
    found = [text for text in texts if text.address[:4] == layout and bounds.contains(Box(*text.bounds.center, 0, 0))]
    line = [spot for spot in found[0].stack.children if spot.flows and spot.is_drawn] if found else []
    start = line.index(found[0]) if found else 0
    return found if line[start : start + len(found)] == found else []
