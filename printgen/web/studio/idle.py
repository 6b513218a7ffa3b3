"""The keys that can have no effect where they stand, each with the reason. The inspector leaves those out.

An element is judged before its expressions are worked out, since a key that one item doesn't need, another may.
"""

from collections.abc import Iterator
from pathlib import PurePosixPath

from printgen.base.colors import Gradient
from printgen.kinds import kind_of
from printgen.spec import Component
from printgen.spec import elements as e
from printgen.spec.elements.text import Styled
from printgen.spec.expressions import Dynamic
from printgen.spec.icon_sets import ICON_PREFIX
from printgen.web.studio.in_effect import points_box
from printgen.web.studio.spots import Spot

# Whether it holds, the keys that are then idle, and why.
_Rules = Iterator[tuple[object, str, str]]


def idle_in_element(spot: Spot, component: Component) -> dict[str, str]:
    element = spot.placed.source.element
    rules = [*_placing(element, spot)] if isinstance(element, e.Boxed) else []
    if isinstance(element, e.Stroked):
        rules += _shape(element)
    if isinstance(element, Styled):
        rules += _lettering(element, component)
    if isinstance(element, e.Table):
        rules += _table(element)
    if isinstance(element, e.Image):
        rules += _picture(element)
    if isinstance(element, e.Repeat):
        rules += _repeat(element, spot)
    if isinstance(element, e.Piece):
        rules.append((not element.shadow, "shadow_offset", "it has no shadow"))
    if isinstance(element, e.Group):
        has_corners = isinstance(element.clip, Dynamic) or element.clip in ("", "rect")
        rules.append((not has_corners, "radius", "it is cropped to another shape"))
    return {key: why for holds, keys, why in rules if holds for key in keys.split() if key in element.model_fields}


def _placing(element: e.Boxed, spot: Spot) -> _Rules:
    is_sized = spot.flows or (not element.box and (element.width or element.height))
    may_shrink = isinstance(element, Styled | e.Container | e.Stack | e.Repeat)
    yield not spot.flows, "grow align_self", "no stack places it"
    yield not is_sized, "width height", "X, Y, W and H place it"
    yield spot.address[-2] != "overlay" and not spot.holder.frame.cells, "cell cells", "it lies over no grid"
    yield not may_shrink, "same_size", "it holds no text"
    yield points_box(spot), "turn", "its points place it"


def _shape(shape: e.Stroked) -> _Rules:
    is_plain = not (shape.dash or isinstance(getattr(shape, "fill", None), Gradient | Dynamic))
    is_round = isinstance(shape, e.Ellipse) or (isinstance(shape, e.Rect) and _is_rounded(shape))
    points = getattr(shape, "points", ())
    yield isinstance(shape, e.Rect | e.Ellipse) and is_plain, "flip turn", "it looks the same that way round"
    yield not (isinstance(shape, e.Arrowed) or shape.dash), "cap", "its line has no ends"
    yield is_round or (not isinstance(points, Dynamic) and len(points) == 2), "join", "its line has no corners"
    yield getattr(shape, "arrow", "") == "none", "arrow_size", "it has no arrow"
    is_unstroked = not shape.stroke and shape.model_fields_set & {"fill", "stroke"}
    yield is_unstroked, "stroke_width dash cap join arrow arrow_size", "it has no stroke"


def _is_rounded(rect: e.Rect) -> bool:
    return not isinstance(rect.radius, Dynamic) and any(rect.radius)


def _lettering(text: Styled, component: Component) -> _Rules:
    yield not text.outline, "outline_width", "it has no outline"
    yield not text.shadow, "shadow_offset", "it has no shadow"
    yield not (isinstance(text.min_size, Dynamic) or any(text.min_size)), "same_size", "it doesn't shrink"
    yield not component.spec.continues_text, "continue_on", "only a card's text can go on"


def _table(table: e.Table) -> _Rules:
    yield True, "arc continue_on", "it is a table"
    yield not table.header, "header_fill header_color", "it has no headings"
    yield table.lines == "none", "stroke stroke_width", "it has no lines"
    yield table.align_columns, "align", "each column has its own"


def _picture(image: e.Image) -> _Rules:
    is_focused = image.focus and not isinstance(image.focus, Dynamic)
    fit = image.fit if "fit" in image.model_fields_set else "cover"
    yield fit == "stretch", "align valign", "it is stretched to its box"
    yield fit == "cover" and is_focused, "align valign", "its focus places it"
    yield fit in ("stretch", "contain"), "focus", "it isn't cropped to its box"
    yield not image.id, "in_place", "all of the picture is drawn"
    if isinstance(image.src, str):
        suffix = ".svg" if image.src.startswith(ICON_PREFIX) else PurePosixPath(image.src).suffix.lower()
        yield suffix != ".svg", "recolor id in_place", "the picture isn't an SVG"
        yield suffix != ".pdf", "page", "the picture isn't a PDF"


def _repeat(repeat: e.Repeat, spot: Spot) -> _Rules:
    is_grid = repeat.columns or repeat.rows or repeat.grid
    has_cells = is_grid or repeat.along or "step" in repeat.model_fields_set
    yield not repeat.along, "size start reverse", "it is no track"
    yield repeat.along and not isinstance(repeat.along, Dynamic), "step grid", "it is a track"
    yield not (is_grid or repeat.along), "gap", "it has no columns, rows or track"
    yield spot.flows and not has_cells, "width height grow align_self rotate turn flip", "the stack places each copy"


def idle_in_component(component: Component) -> dict[str, str]:
    kind = kind_of(component)
    rules = [
        (component.outline.shape not in ("rect", "rounded"), "radius", "it has no corners"),
        (not kind.takes_bleed, "bleed", "it is cut along its printed outline"),
        ("dice" in kind.model_fields, "count", "“Dice” says how many there are"),
        (not kind.depends_on(), "card_thickness tile_thickness", "its size is given"),
    ]
    return {key: why for holds, keys, why in rules if holds for key in keys.split()}
