"""A colour for each type of card."""

import re
from collections.abc import Sequence
from itertools import cycle

from printgen.base.colors import WHITE, Color
from printgen.base.problems import Fault
from printgen.sources.table import vocabulary
from printgen.spec.colors import read_solid_color

# Each is dark enough for white letters. First come its names, and then the things that suggest it.
_PALETTE = {
    "#1f5f99": (
        "blue blau bleu bleue azul blu blauw niebieski синий 青 蓝 🔵 🟦",
        "water sea ocean deepwater river ice frost defense defence shield wasser eau agua sapphire",
    ),
    "#b3362b": (
        "red rot rouge rojo roja rosso vermelho rood czerwony красный 赤 红 🔴 🟥",
        "fire flame attack weapon enemy monster blood heart ♥ feuer feu fuego ruby brick lava cherry",
    ),
    "#2e7547": (
        "green grün vert verte verde groen zielony зелёный зеленый 緑 绿 🟢 🟩",
        "nature forest wood plant grass marsh marshes swamp heal creature animal wald emerald jade",
    ),
    "#6b3fa0": (
        "purple violet lila morado viola roxo 紫",
        "magic spell arcane sorcery curse psychic epic zauber sort hechizo amethyst",
    ),
    "#96690a": (
        "yellow gold gelb jaune amarillo giallo amarelo geel żółty жёлтый желтый 黄 🟡 🟨",
        "treasure coin money light sun holy desert legendary schatz trésor topaz wheat grain sand electric lightning",
    ),
    "#127478": ("teal cyan turquoise", "air wind sky event"),
    "#b8500f": ("orange naranja", "action trap diamonds ♦ amber copper"),
    "#a83270": ("pink magenta rosa", "love"),
    "#74502f": ("brown braun marron marrón", "earth land ground item tool equipment erde bronze clay"),
    "#3b4a9e": ("indigo navy", "night"),
    "#5c6e1c": ("olive lime", "poison"),
    "#5b6570": (
        "gray grey white silver grau weiß weiss gris blanc blanche blanco bianco branco biały белый 白",
        "stone metal neutral common basic starter diamond pearl steel iron ore snow colorless",
    ),
    "#2b2d33": (
        "black schwarz noir noire negro nero preto zwart czarny чёрный черный 黒 黑",
        "dark shadow death spade club ♠ ♣ onyx obsidian coal",
    ),
}
_NAMED = {word: code for code, (names, _) in _PALETTE.items() for word in names.split()}
_SUGGESTED = {word: code for code, (_, things) in _PALETTE.items() for word in things.split()}
_INITIALS = {name[0]: name for name in ("red", "green", "blue", "yellow", "white", "purple", "orange")}
_INITIALS |= {"k": "black", "u": "blue"}
_LEAST_INITIALS = 4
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
    chosen = colors_meant(types) | dict.fromkeys(set(types).intersection(vocabulary.NOTHING), NEUTRAL)
    spare = cycle([code for code in _PALETTE if code not in chosen.values()] or _PALETTE)
    return {name: chosen.get(name) or next(spare) for name in types}


def colors_meant(names: Sequence[str]) -> dict[str, str]:
    """Of those that name or suggest one. Some do so only together, as suits and the initials of colours do."""
    if suits := vocabulary.suits_of(names):
        return {name: _NAMED["red" if suit in ("heart", "diamond") else "black"] for name, suit in suits.items()}
    chosen = {name: code for name in names if (code := _named_by(name))}
    letters = {name for name in names if len(name) == 1}
    if len(letters & _INITIALS.keys()) >= max(_LEAST_INITIALS, len(letters) - 1):
        # Where U is blue, B is black.
        initials = _INITIALS | ({"b": "black"} if "u" in letters else {})
        chosen |= {letter: _NAMED[initials[letter]] for letter in letters if letter in initials}
    for name in names:
        code = _SUGGESTED.get(name) or _SUGGESTED.get(name.removesuffix("s"), "")
        if code and code not in chosen.values():
            chosen.setdefault(name, code)
    return chosen


def are_colors(names: Sequence[str]) -> bool:
    """Whether most are the plain names of colours, or suits."""
    plain = [name for name in names if name in _NAMED]
    return bool(vocabulary.suits_of(names)) or (len(plain) > 1 and 3 * len(plain) >= 2 * len(names))


def for_a_chip(code: str) -> tuple[str, str]:
    """Its fill and its letters. Beside black, a dark gray wouldn't pass for white."""
    return ("#dfe2e6", _NAMED["black"]) if code == _NAMED["white"] else (code, WHITE.hex)


def _named_by(name: str) -> str:
    """As by #ff0000, Red, Red Team and Crimson. Blank if it names no colour, or several."""
    codes = {_NAMED[word] for word in (name, *re.findall(r"[^\W\d_]+", name)) if word in _NAMED}
    if len(codes) == 1:
        return codes.pop()
    is_stated = name not in _SUGGESTED and is_color(as_code(name))
    return _darkened(read_solid_color(as_code(name), {})).hex if is_stated else ""


def color_of_deck(index: int) -> str:
    return list(_PALETTE)[index % len(_PALETTE)]


def tint_of(code: str) -> str:
    """A pale ground. It is solid, as anything see-through slows printers."""
    color = read_solid_color(code, {})
    return Color(*(paper + (ink - paper) * _TINT_SHARE for ink, paper in zip(color[:3], WHITE[:3], strict=True))).hex


def _darkened(color: Color) -> Color:
    return color.darkened(_LIGHTEST / max(color.luminance, _LIGHTEST))
