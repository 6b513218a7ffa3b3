"""What the inspector calls elements, keys and choices, where the game file's own words wouldn't do.

A label has room for about 13 letters. Any other key is called by its own name.
"""

TYPE_NAMES = {"rect": "rectangle", "fill": "background", "image": "picture", "qr": "QR code", "use": "shared layout"}

_KEYS = {
    "align_columns": "Columns",
    "align_self": "Own align",
    "along": "Track",
    "arc": "Curve",
    "as": "Value's name",
    "cap": "Line ends",
    "cell": "Grid cell",
    "cells": "Grid cells",
    "clip": "Crop to",
    "d": "Path",
    "dash": "Dashes",
    "defaults": "Usual values",
    "expect": "Expected total",
    "file": "PDF name",
    "game": "Name",
    "grow": "Room share",
    "hanging_indent": "Indent",
    "header": "Headings",
    "header_color": "Heading text",
    "header_fill": "Heading fill",
    "id": "SVG part",
    "in_place": "Part in place",
    "inner": "Inner radius",
    "join": "Corners",
    "justify": "Spread",
    "let": "Named values",
    "letter_spacing": "Tracking",
    "line_break": "Break sign",
    "markup": "Formatting",
    "min_size": "Shrink to",
    "over": "For each of",
    "overlap": "Glue tabs",
    "paragraph_gap": "Para. spacing",
    "points": "Coordinates",
    "radius": "Corner radius",
    "recolor": "Swap colours",
    "same_size": "Shrink alike",
    "shadow_offset": "Shadow shift",
    "solid": "Fill corners",
    "src": "Picture",
    "strike": "Strike out",
    "turn": "Quarter turn",
    "valign": "Vertical",
    "view": "Design size",
    "when": "Show",
    "where": "Matching",
    "with": "Named values",
}
_KEYS_OF_TYPES = {
    ("image", "color"): "Tint",
    ("image", "bleed"): "Own bleed",
    ("repeat", "size"): "Track width",
    ("qr", "text"): "Contents",
}
_CHOICES = {
    "cap": {"butt": "Flat"},
    "join": {"miter": "Sharp", "bevel": "Cut off"},
    "fit": {"contain": "Show all", "cover": "Fill and crop"},
    "shape": {"rect": "Rectangle", "hex": "Hexagon"},
    "grid": {"hex": "Hexagons, point up", "hex-flat": "Hexagons, flat top"},
    "continue_on": {"back": "The back", "card": "A further card"},
}
# What choosing none of a key's choices amounts to.
_NO_CHOICE = {"align_self": "As the stack's", "along": "None", "grid": "Plain"}


def key_label(owner: str, key: str) -> str:
    """`owner` is a type of element or a kind of component."""
    own = key.replace("_", " ").replace("color", "colour").capitalize()
    return _KEYS_OF_TYPES.get((owner, key)) or _KEYS.get(key, own)


def no_choice_label(key: str) -> str | None:
    return _NO_CHOICE.get(key)


def choice_labels(key: str) -> dict[str, str]:
    return _CHOICES.get(key, {})
