"""CSS's colours, in the old notation that the converter knows. It would print any other one black."""

import re
from functools import lru_cache
from typing import Any

import tinycss2
from PIL import ImageColor

COLOR_PROPERTIES = frozenset(
    ["fill", "stroke", "color", "stop-color", "flood-color", "lighting-color", "background-color"]
)
_NUMBER = r"\s*[-+]?[\d.]+%?\s*"
_OLD_NOTATION = re.compile(
    r"#(?:[0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})"
    rf"|(?:rgb|hsl)\({_NUMBER},{_NUMBER},{_NUMBER}\)"
    rf"|(?:rgb|hsl)a\({_NUMBER},{_NUMBER},{_NUMBER},\s*[\d.]+\s*\)"
)
_KEYWORDS = {
    "none": "none",
    "inherit": "inherit",
    "unset": "inherit",
    "transparent": "transparent",
    "currentcolor": "currentColor",
    "context-fill": "context-fill",
    "context-stroke": "context-stroke",
    "rebeccapurple": "#663399",
    "canvas": "white",
    "canvastext": "black",
    "window": "white",
    "windowtext": "black",
}
_SERVER = re.compile(r"(url\([^)]*\))\s*(.*)", re.DOTALL)
# Inkscape follows a colour with its value in a printer's profile.
_PROFILED = re.compile(r"\s(?:icc-color|device-cmyk)\(.*", re.DOTALL)


@lru_cache(maxsize=4096)
def plain_color(value: str) -> str | None:
    """None for one that can't be read."""
    value = _PROFILED.sub("", value.strip()).strip()
    if server := _SERVER.fullmatch(value):
        return f"{server[1]} {plain_color(server[2]) or ''}".strip()
    if value.lower() in _KEYWORDS:
        return _KEYWORDS[value.lower()]
    if value.lower() in ImageColor.colormap or _OLD_NOTATION.fullmatch(value):
        return value
    if not value:
        return None
    try:
        color = _read(tinycss2.parse_one_component_value(value, skip_comments=True))
    except (ValueError, ArithmeticError, RecursionError):
        return None
    # Browsers, too, clip what a screen can't show.
    written: str = color.convert("srgb").to_string(hex=True, fit="clip")
    return written


def _read(token: Any) -> Any:
    from coloraide import Color

    if token.type == "error":
        raise ValueError("not one value")
    if token.type == "function" and token.lower_name == "light-dark":
        # Paper is light.
        (light,), _ = split_arguments(token)
        return _read(light)
    if token.type == "function" and token.lower_name == "color-mix":
        return _mixed(*split_arguments(token))
    return Color(token.serialize())


def _mixed(*arguments: list[Any]) -> Any:
    method, first, second = arguments
    _, space, *hue = (token.serialize().lower() for token in method)
    shares = [next((token.value for token in part if token.type == "percentage"), None) for part in (first, second)]
    first_share, second_share = shares
    if first_share is None:
        first_share = 50 if second_share is None else 100 - second_share
    if second_share is None:
        second_share = 100 - first_share
    total = first_share + second_share
    (start,), (end,) = ([token for token in part if token.type != "percentage"] for part in (first, second))
    space = {"xyz": "xyz-d65"}.get(space, space)
    mixed = _read(start).mix(_read(end), second_share / total, space=space, hue=next(iter(hue), "shorter"))
    return mixed.set("alpha", mixed.alpha() * min(total, 100) / 100)


def split_arguments(function: Any) -> list[list[Any]]:
    """The tokens between its commas, without spaces."""
    arguments: list[list[Any]] = [[]]
    for token in function.arguments:
        if token == ",":
            arguments.append([])
        elif token.type not in ("whitespace", "comment"):
            arguments[-1].append(token)
    return arguments
