"""printgen's advice in the studio's terms. Elsewhere it names flags, commands and YAML, where the page has controls."""

import re
from collections.abc import Iterable
from functools import cache

from printgen.kinds.reading import game_file_schema
from printgen.spec.game import OWN_COLUMN
from printgen.spec.items.lookups import FORGETTING, SETTLING
from printgen.spec.keys import Json
from printgen.spec.quantities import PAGE_SIZES, PIECE_SIZES
from printgen.web.studio.labels import choice_labels, key_label

# What the print dialog calls the options whose own names wouldn't do.
LABELS = {
    "only": "Print",
    "changed": "Only changes",
    "lang": "Language",
    "preset": "Made for",
    "pdf_backs": "PDF backs",
    "dpi": "DPI",
    "max_dpi": "Max DPI",
    "base_url": "Web address",
}
CHOICE_NAMES = {
    "tgc": "The Game Crafter",
    "mpc": "MakePlayingCards",
    "dtc": "DriveThruCards",
    "svg": "SVG",
    "dxf": "DXF",
}

_INSERT_ICON = (
    "put an icon in with the star under “This item”, or for every piece with “Insert an icon…” in the menu beside Text;"
    " or type one as :icon:crown:"
)
_REWORDED = [
    (f"{SETTLING}|{FORGETTING}", "the Data tab lets you give the picture to another row, or forget it"),
    (r"(?:[;,]? or [^;,.]*)?(?<!\w)--(?:out|set|root|strict)\b[^;,]*", ""),
    (r"(?:run |start (?:it|one) with: )printgen translate \S+?(?=,|$)", "use the Translate tab"),
    (r"write \S+; to keep it as it is, copy it there", "choose that language in the Rules tab"),
    (r'add version: "1.0" to the game file', "fill in “Version”, such as 1.0"),
    (r"(?:give it|set) `?preflight: false`?(?: on it)?", "select it, and turn off “Preflight” under More"),
    (r"find one with: printgen icons WORD", "choose one with the Icon button"),
    (r"without --preset", "with --preset set to “No one in particular”"),
    (r"run printgen build\b", "make the PDFs"),
    (r"(?:the pictures of )?printgen export png", "“A picture of each face”"),
    (r"[^;.]*\bprintgen (?:new|calibrate|printer|check|preview|build|export|diff|pull)\b[^;.]*[;.]?", ""),
]
# Advice about parts of the game file that have no field, but that pointing can mend in another way.
_POINTED = [
    (r"under `fonts:`", "with + beside Fonts"),
    (r"add it to `icons:`, or write :icon:NAME: for a ready-made one", _INSERT_ICON),
    (r"add it to `icons:`, and write :name:", _INSERT_ICON),
    (r"use a name from `colors:`, a CSS name or .*", "pick one from the swatch, or type one such as tomato or #ff8800"),
    (r"if it starts with #, put it in quotes; for no colour, write", "pick one from the swatch; for no colour, type"),
    (r"add `when:`", "set “Show” so that it is left off then"),
    (r'save it as "CSV UTF-8", or name its encoding.*|^remove `encoding`$', "choose “Convert it” in the Data tab"),
    (r"beside `file`, say unused_rows: skip .*", "fill that in, or delete the row"),
    (r"say unused_rows: skip to leave it out, or .*", "delete the row if it is a total; an item needs another name"),
    (r"say which, as in items: \{[^{}]*count_column: .*", "rename or remove the one that shouldn't"),
    (r"Rename it, or choose with count_column: .*", "Rename it so, or to something unlike it if it isn't for copies"),
    (r", or say ignore_columns: \w+", " if you need it"),
    (r"If not, (?:give that table ignore_columns: .*|write `\w+` there too.*)", "If not, rename it to something else"),
    (r", or give `headings`; if these are the headings, .*", " to the table"),
    (r"write holds: cards, or size: .*", "fill in “Holds”, such as cards, or “Size”, such as 65 x 90 x 20"),
    (r"; to repeat the faces, defaults: .*", ""),
    (r"(?<=the picture another )`color`|(?<=tint the picture with )`color`", "“Tint”"),
    (r"write \{colors: .*", "give it a colour at each end"),
    (r"write points: \[\[0, 0\], \[10, 5\]\]", "set “Coordinates” to [[0, 0], [10, 5]]"),
    (r"each item is a face, and its `count` repeats it", "each row in the Data tab is a face, once for each copy"),
]
_KEY = re.compile(r"`(\w+)`")
# As in "write fit: cover" and "as in size: 9".
_SETTING = re.compile(r"\b(write it as|write|add|set|use|as in|with|give the text) (\w+): (?=[^\s{])([a-z-]*)")
_UNKNOWN_COLUMN = "unknown column or name "
# Where no column is like it, the advice lists all that an expression may read.
_NO_LIKE_COLUMN = re.compile(r"choose from .*|did you mean '(?:game|item|data|components)'\?")
_LOST_COLUMN = "the table has no column “Own picture”, so drop each picture on its row"
_FLAG = re.compile(r"(?<![\w-])--([a-z][a-z-]*[a-z])(?: (tgc|mpc|dtc)\b)?")


def label_of(option: str) -> str:
    return LABELS.get(option) or option.replace("_", " ").capitalize()


def names_of(choices: Iterable[str]) -> dict[str, str]:
    """For those of the choices whose own names wouldn't do. A size's has its millimetres."""
    names = dict(CHOICE_NAMES)
    for size, (width, height) in (PAGE_SIZES | PIECE_SIZES).items():
        name = size.replace("-", " ").capitalize().replace(" us", " US")
        names[size] = f"{name}, {round(width, 1):g} × {round(height, 1):g} mm"
    return {choice: names[choice] for choice in choices if choice in names}


def in_studio_words(text: str) -> str:
    for pattern, replacement in (*_REWORDED, *_POINTED):
        text = re.sub(pattern, replacement, text)
    text = _KEY.sub(lambda key: _field_named(key[1]) or key[0], _SETTING.sub(_as_typed, text))
    text = _FLAG.sub(lambda flag: CHOICE_NAMES.get(flag[2]) or f"“{label_of(flag[1].replace('-', '_'))}”", text)
    text = re.sub(r"\b(?:pass|give|use) “", "set “", text)
    # In &colon; the last mark is part of what to type.
    return text.lstrip(" ;,") if re.search(r"&\w+;$", text) else text.strip(" ;,")


def reworded_notes(notes: Iterable[str]) -> list[str]:
    """One that only names a command is left out."""
    return list(filter(None, map(in_studio_words, notes)))


def _as_typed(setting: re.Match[str]) -> str:
    verb, field = setting[1], _field_named(setting[2])
    if not field:
        return setting[0]
    lead = {"as in": "such as", "with": f"with {field} set to"}.get(verb, f"set {field} to")
    choice = choice_labels(setting[2]).get(setting[3])
    return f"{lead} “{choice}”" if choice else f"{lead} {setting[3]}"


def _field_named(key: str) -> str:
    """Blank if the inspector has no field for that key."""
    # Of the keys that have a label for one type, messages speak of a picture's bleed.
    owner = "image" if key == "bleed" else ""
    return f"“{key_label(owner, key)}”" if key in _keys_with_fields() else ""


@cache
def _keys_with_fields() -> set[str]:
    definitions = game_file_schema()["definitions"]
    cases = (case["then"] for name in ("element", "component") for case in definitions[name]["allOf"])
    keys = {key for form in (*cases, definitions["rules"]) for key in form["properties"]}
    return (keys | {"version"}) - {"type", "items", "file", "where", "children", "overlay"}


def reworded(problem: Json) -> Json:
    hint = problem["hint"]
    if f"{_UNKNOWN_COLUMN}'{OWN_COLUMN}" in problem["message"]:
        hint = _LOST_COLUMN
    elif _UNKNOWN_COLUMN in problem["message"] and _NO_LIKE_COLUMN.fullmatch(hint):
        hint = "add that column in the Data tab, or choose another in the menu beside the field"
    return problem | {"message": in_studio_words(problem["message"]), "hint": in_studio_words(hint)}
