"""What counts for a key that is left out, wherever that isn't its plain default. Each is spelt as it would be typed."""

from typing import Any

from printgen.base.colors import Color
from printgen.base.geometry import MM_PER_POINT, Box
from printgen.draw.layout.place.image import fit_of
from printgen.draw.layout.place.table import heading_color
from printgen.kinds import kind_of
from printgen.spec import Component, Game
from printgen.spec import elements as e
from printgen.spec.elements.text import Continuation, Styled
from printgen.spec.expressions import Dynamic
from printgen.spec.models import Key
from printgen.spec.quantities import Length
from printgen.web.studio.lengths import written
from printgen.web.studio.spots import Spot

# For what is worked out anew for each item or each print.
AUTOMATIC = "auto"
WHOLE_BOX = ["0", "0", "100%", "100%"]
# Defaults that the schema doesn't state.
_UNSTATED = {
    **dict.fromkeys(("width", "height", "shadow_offset", "arrow_size", "icon_size"), AUTOMATIC),
    **dict.fromkeys(("turn", "continue_on"), "none"),
}
# The depth of such a component is that key's value.
_DEPTH_KEYS = ("wings", "base_depth")


def element_values(spot: Spot, game: Game) -> dict[str, str]:
    element = spot.placed.element
    fields = element.model_fields
    values = {key: value for key, value in _UNSTATED.items() if key in fields}
    values |= _implied(element) | _styled(element, game)
    known = {key: value for key, value in values.items() if not isinstance(value, Dynamic)}
    return {key: _spelt(value, fields[key], game) for key, value in known.items() if key != "box"}


def _implied(element: e.Element) -> dict[str, Any]:
    """By its other keys."""
    if isinstance(element, e.Image):
        return {"fit": fit_of(e.Image(focus=element.focus))}
    if isinstance(element, e.Stroked) and "fill" not in element.model_fields_set:
        return {"stroke": "black"}
    if isinstance(element, e.Table):
        is_known = not any(isinstance(color, Dynamic) for color in (element.color, element.header_fill))
        heading = heading_color(element.with_values({"header_color": None})) if is_known else AUTOMATIC
        return {"align": AUTOMATIC, "valign": "middle", "padding": e.Table.padding, "header_color": heading}
    if isinstance(element, e.Text) and element.arc != "none":
        return {"align": "center"}
    if isinstance(element, e.Repeat):
        return {"size": AUTOMATIC, "start": "top" if element.along == "circle" else "top-left"}
    return {}


def _styled(element: e.Element, game: Game) -> dict[str, Any]:
    """By the styles that it has for this item, also where its own keys overrule them."""
    if not isinstance(element, Styled) or isinstance(element.style, Dynamic):
        return {}
    keys = {key: value for name in element.style for key, value in game.styles[name].keys.items()}
    return {key: getattr(element, key) if isinstance(value, Dynamic) else value for key, value in keys.items()}


def _spelt(value: Any, key: Key, game: Game) -> str:
    if isinstance(value, Color):
        return next((name for name, color in game.colors.items() if color == value), value.hex)
    if isinstance(value, Length):
        return _length(value, MM_PER_POINT if key.read and key.read.holds == "pt" else 1)
    if isinstance(value, Continuation):
        return value.side
    if isinstance(value, tuple):
        return f"[{', '.join(_spelt(each, key, game) for each in value)}]"
    if isinstance(value, float):
        return written(value)
    return str(value).lower() if value is None or isinstance(value, bool) else str(value)


def _length(length: Length, unit: float = 1) -> str:
    return f"{written(length.share * 100)}%" if length.share else written(length.millimetres / unit)


def box_of(spot: Spot) -> list[str]:
    """Of an element that no stack places. It may come from a style, or from a width and a height."""
    element = spot.placed.element
    if not isinstance(element, e.Boxed) or any(isinstance(each, Dynamic) for each in _placing(element)):
        return WHOLE_BOX
    if element.box:
        return list(map(_length, element.box))
    size = [_length(side) if side else "100%" for side in (element.width, element.height)]
    corner = (spot.box.x - spot.room.x, spot.box.y - spot.room.y) if element.cell else (0, 0)
    return [*map(written, corner), *size]


def _placing(element: e.Boxed) -> tuple[object, ...]:
    return element.box, element.width, element.height


def points_box(spot: Spot) -> Box | None:
    """Around the points of a line or a polygon, before it is turned about its middle. It is measured as a `box` is.

    None if they don't say where it lies: they differ by item, or follow a box, or a stack places it.
    """
    placed, box = spot.placed, spot.box
    element = placed.source.element
    if not isinstance(element, e.Line | e.Polygon) or spot.flows or element.turn:
        return None
    points = element.points
    if not points or not placed.source.pending.keys().isdisjoint(("points", "box")):
        return None
    if element.box and any(length.share for point in points for length in point):
        return None
    around = Box.around([(box.x + x.of(box.width), box.y + y.of(box.height)) for x, y in points])
    x, y = around.center if is_turned_by_item(spot) else placed.transform.point(around.center)
    return Box(x - spot.room.x, y - spot.room.y, 0, 0).centered(around.size)


def is_turned_by_item(spot: Spot) -> bool:
    """Then it is meant to turn about the middle of its box, as the marks of a dial do."""
    return not spot.placed.source.pending.keys().isdisjoint(("rotate", "flip"))


def component_values(component: Component) -> dict[str, str]:
    kind = kind_of(component)
    values = {"stock": kind.usual_stock.name, "file": kind.usual_file, "gap": AUTOMATIC, "bleed": AUTOMATIC}
    values |= {key: written(component.depth) for key in _DEPTH_KEYS if key in kind.model_fields}
    if "folds" in kind.model_fields:
        values["folds"] = "1 x 1"
    if kind.depends_on():
        values["size"] = " x ".join(map(written, kind.stated_size(component)))
    if (stand_in := kind.stand_in("back")) != "back":
        values["back"] = str(component.source[stand_in])
    return values
