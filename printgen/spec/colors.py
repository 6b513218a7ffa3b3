"""Reading colours and gradients as a game file writes them."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from PIL import ImageColor

from printgen.base.colors import Color, Gradient, Paint
from printgen.base.problems import Fault, nearest, quoted, suggest
from printgen.spec.quantities import read_flag, read_fraction, read_list, read_number
from printgen.spec.values import as_text

GRADIENT_KEYS = ("colors", "stops", "angle", "radial")


def read_color(value: Any, palette: Mapping[str, Color]) -> Color | None:
    name = as_text(value).strip()
    if name in palette:
        return palette[name]
    if name.lower() in ("none", "transparent"):
        return None
    if not name:
        raise Fault("the colour is blank", "if it starts with #, put it in quotes; for no colour, write none")
    # Before the CSS names: a cell that says `Red` means the game's own `red`.
    if not name.startswith("#"):
        folded = name.casefold()
        for own, color in palette.items():
            if own.casefold() == folded:
                return color
    try:
        return _css_color(name)
    except ValueError:
        match = nearest(name, [*palette, *ImageColor.colormap])
        hint = f"did you mean {quoted(match)}?" if match else 'use a name from `colors:`, a CSS name or "#rrggbb"'
        raise Fault(f"unknown colour {quoted(name)}", hint) from None


@lru_cache(maxsize=1024)
def _css_color(name: str) -> Color:
    return Color(*(min(part, 255) / 255 for part in ImageColor.getrgb(name)))


def in_alias_order(definitions: Mapping[str, Any]) -> list[str]:
    """The names, each after the one that it is defined as. So `danger: red` finds the game's own `red`."""
    by_case = {name.casefold(): name for name in reversed(list(definitions))}
    ordered: dict[str, None] = {}
    for start in definitions:
        chain: dict[str, None] = {}
        name: str | None = start
        while name is not None and name not in ordered and name not in chain:
            chain[name] = None
            meant = str(definitions[name]).strip()
            name = meant if meant in definitions else by_case.get(meant.casefold())
        # In a ring of names, the first to be read takes the CSS colour.
        ordered |= chain if name in chain and name == start else dict.fromkeys(reversed(chain))
    return list(ordered)


def read_solid_color(value: Any, palette: Mapping[str, Color]) -> Color:
    if (color := read_color(value, palette)) is None:
        raise Fault("a colour is needed here, not none", 'for a clear one, write "#ffffff00"')
    return color


def read_paint(value: Any, palette: Mapping[str, Color]) -> Paint:
    if not isinstance(value, dict):
        return read_color(value, palette)
    for key in value:
        if key not in GRADIENT_KEYS:
            raise Fault(f"unknown gradient key {quoted(key)}", suggest(key, GRADIENT_KEYS))
    colors = tuple(read_solid_color(color, palette) for color in read_list(value.get("colors", [])))
    if len(colors) < 2:
        raise Fault("a gradient needs two or more `colors`", "write {colors: [gold, tomato], angle: 90}")
    even = [index / (len(colors) - 1) for index in range(len(colors))]
    stops = tuple(map(read_fraction, read_list(value.get("stops", even), len(colors))))
    if list(stops) != sorted(stops):
        raise Fault("a gradient's stops must rise", "list them from 0 to 1")
    return Gradient(colors, stops, read_number(value.get("angle", 90)), read_flag(value.get("radial", False)))
