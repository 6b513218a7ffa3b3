"""A colour for each type of card."""

import re
from collections.abc import Sequence
from itertools import cycle

from printgen.base.colors import WHITE, Color
from printgen.base.problems import Fault
from printgen.sources.table import vocabulary
from printgen.spec.colors import read_solid_color

# Each is dark enough for white letters. First come its names, and then the things that suggest it, without accents.
_PALETTE = {
    "#1f5f99": (
        "blue blau bleu azul azules blu blauw niebieski modry bla kek mavi синии голубои 青 蓝 藍 파랑 파란 🔵 🟦",
        "water sea ocean deepwater river ice frost defense defence shield sapphire wasser eau agua acqua woda voda "
        "vatten hielo gelo glace вода 水 물 espada",
    ),
    "#b3362b": (
        "red rot rouge rojo rosso vermelho rood czerwony cerveny röd piros красныи 赤 红 紅 빨강 빨간 🔴 🟥",
        "fire flame attack weapon enemy monster blood heart ♥ ruby brick lava cherry feuer feu fuego fogo fuoco vuur "
        "ogien ohen eld огонь 火 炎 불 ataque attaque angriff attacco atak атака 攻击 攻撃 copa coppe",
    ),
    "#2e7547": (
        "green grun gruen vert verde groen zielony zeleny gron zold зеленыи 緑 绿 綠 초록 녹 🟢 🟩",
        "nature forest wood plant grass marsh marshes swamp heal creature animal emerald jade wald natur naturaleza "
        "natureza natura planta plante bosque floresta foret природа лес 木 草 basto bastoni",
    ),
    "#6b3fa0": (
        "purple violet violett lila morado viola roxo purpura paars fioletowy fialovy фиолетовыи 紫 보라 🟣 🟪",
        "magic spell arcane sorcery curse psychic epic amethyst zauber sort hechizo magia magie feitico магия 魔法",
    ),
    "#96690a": (
        "yellow gold gelb jaune amarillo giallo amarelo geel gele zolty zluty gul sarga dorado dourado желтыи "
        "黄 黃 노랑 노란 🟡 🟨",
        "treasure coin money light sun holy desert legendary topaz wheat grain sand electric lightning schatz tresor "
        "tesoro oro ouro denari luz licht lumiere свет 光 金 雷",
    ),
    "#127478": ("teal cyan turquoise turkis turquesa", "air wind sky event aire luft viento vento воздух 風 风"),
    "#b8500f": (
        "orange naranja laranja arancione oranje pomaranczowy oranzovy оранжевыи 橙 주황 🟠 🟧",
        "action trap diamonds ♦ amber copper",
    ),
    "#a83270": ("pink magenta rosa roze rozowy ruzovy розовыи 粉 ピンク 분홍", "love"),
    "#74502f": (
        "brown braun marron marrom marrone brun bruin brazowy hnedy коричневыи 茶 棕 🟤 🟫",
        "earth land ground item tool equipment bronze clay erde tierra terra terre aarde ziemia земля 土 地",
    ),
    "#3b4a9e": ("indigo navy", "night"),
    "#5c6e1c": ("olive lime", "poison"),
    "#5b6570": (
        "gray grey white silver grau weiß weiss gris blanc blanche blanco bianco branco cinza grigio witte grijs bialy "
        "szary bily белыи серыи 白 灰 흰 하양 ⚪ ⬜",
        "stone metal neutral common basic starter diamond pearl steel iron ore snow colorless",
    ),
    "#2b2d33": (
        "black schwarz noir negro nero preto zwart czarny cerny svart fekete черныи 黒 黑 검정 검은 ⚫ ⬛",
        "dark shadow death spade club ♠ ♣ onyx obsidian coal oscuridad trevas тьма 闇 暗",
    ),
}
_NAMED = {word: code for code, (names, _) in _PALETTE.items() for word in names.split()}
_SUGGESTED = {word: code for code, (_, things) in _PALETTE.items() for word in things.split()}
# The endings that a colour's name takes, as in roja, rouges, czerwona, красная and 红色.
_ENDINGS = (
    ("(?<=...)(?:as?|os)$", "o"),
    ("(?<=....)[ae]$", "y"),
    ("(?<=....)(?:a|ie)$", "i"),
    ("(?:ая|ое|ые)$", "ыи"),
    ("(?:яя|ее|ие)$", "ии"),
    ("(?<=....)(?:e|es|s)$|[色색]$", ""),
    ("(?<=....)s$|(?<=^rot)e$", ""),
)
# For types whose meaning is unknown: first those that few games give a meaning to, each with the one that it is near.
_UNCLAIMED = (
    ("teal", "green"),
    ("brown", "yellow"),
    ("indigo", "blue"),
    ("pink", "red"),
    ("olive", "green"),
    ("gray", "black"),
    ("orange", "red"),
    ("purple", "indigo"),
)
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
    quiet = [_NAMED[name] for name, near in _UNCLAIMED if _NAMED[near] not in chosen.values()]
    spare = cycle([code for code in dict.fromkeys([*quiet, *_PALETTE]) if code not in chosen.values()] or _PALETTE)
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
        word = vocabulary.folded(name)
        code = _SUGGESTED.get(word) or _SUGGESTED.get(word.removesuffix("s"), "")
        if code and code not in chosen.values():
            chosen.setdefault(name, code)
    return chosen


def are_colors(names: Sequence[str]) -> bool:
    """Whether most are the plain names of colours, or suits."""
    plain = [name for name in names if _color_called(name)]
    return bool(vocabulary.suits_of(names)) or (len(plain) > 1 and 3 * len(plain) >= 2 * len(names))


def for_a_chip(code: str) -> tuple[str, str]:
    """Its fill and its letters. Beside black, a dark gray wouldn't pass for white."""
    return ("#dfe2e6", _NAMED["black"]) if code == _NAMED["white"] else (code, WHITE.hex)


def _color_called(word: str) -> str:
    bare = vocabulary.folded(word)
    forms = (word, bare, *(re.sub(ending, plain, bare) for ending, plain in _ENDINGS))
    return next((_NAMED[form] for form in forms if form in _NAMED), "")


def _named_by(name: str) -> str:
    """As by #ff0000, Red, Red Team and Crimson. Blank if it names no colour, or several."""
    codes = set(map(_color_called, (name, *re.findall(r"[^\W\d_]+", name)))) - {""}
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
