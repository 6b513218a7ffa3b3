"""A colour for each type of card."""

import re
from collections.abc import Sequence
from itertools import cycle

from printgen.base.colors import WHITE, Color
from printgen.base.problems import Fault
from printgen.spec.colors import read_solid_color

# Each is dark enough for white letters, and has the words that call for it.
_PALETTE = {
    "#1f5f99": "blue water sea ocean deepwater river ice frost defense defence shield blau wasser bleu eau azul agua",
    "#b3362b": "red fire flame attack weapon enemy monster blood hearts ♥ rot feuer rouge feu rojo fuego",
    "#2e7547": "green nature forest wood plant marsh marshes swamp heal creature animal grün wald vert verde",
    "#6b3fa0": "purple violet magic spell arcane sorcery curse psychic epic lila zauber sort hechizo",
    "#96690a": "yellow gold treasure coin money light sun holy desert legendary gelb schatz jaune trésor amarillo",
    "#127478": "teal cyan air wind sky event",
    "#b8500f": "orange action trap diamonds ♦",
    "#a83270": "pink magenta love",
    "#74502f": "brown earth land ground item tool equipment braun erde",
    "#3b4a9e": "indigo navy night",
    "#5c6e1c": "olive lime poison",
    "#5b6570": "gray grey white silver stone metal neutral common basic starter grau weiß gris blanc blanco",
    "#2b2d33": "black dark shadow death spades clubs ♠ ♣ schwarz noir negro",
}
_MEANT = {word: code for code, words in _PALETTE.items() for word in words.split()}
NEUTRAL = "#34495e"
_TINT_SHARE = 0.13
# Of the colour's own luminance, for white letters to be read on it.
_LIGHTEST = 0.45


def is_color(text: str) -> bool:
    try:
        return read_solid_color(text, {}).a == 1
    except Fault:
        return False


def as_code(text: str) -> str:
    """Programs often leave out the # of a colour."""
    return f"#{text}" if re.fullmatch("[0-9a-f]{6}", text) else text


def colors_for(types: Sequence[str]) -> dict[str, str]:
    """A type gets the colour that it names or suggests. The others share out the rest."""
    chosen: dict[str, str] = {}
    for name in types:
        if as_code(name).startswith(("#", "rgb")) and is_color(as_code(name)):
            chosen[name] = _darkened(read_solid_color(as_code(name), {})).hex
        elif (code := _MEANT.get(name) or _MEANT.get(name.removesuffix("s"))) and code not in chosen.values():
            chosen[name] = code
    spare = cycle([code for code in _PALETTE if code not in chosen.values()] or _PALETTE)
    return {name: chosen.get(name) or next(spare) for name in types}


def color_of_deck(index: int) -> str:
    return list(_PALETTE)[index % len(_PALETTE)]


def tint_of(code: str) -> str:
    """A pale ground. It is solid, as anything see-through slows printers."""
    color = read_solid_color(code, {})
    return Color(*(paper + (ink - paper) * _TINT_SHARE for ink, paper in zip(color[:3], WHITE[:3], strict=True))).hex


def _darkened(color: Color) -> Color:
    return color.darkened(_LIGHTEST / max(color.luminance, _LIGHTEST))
