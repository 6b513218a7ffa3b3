"""printgen's advice in the studio's terms. Elsewhere it names flags and commands, which the page doesn't have."""

import re
from collections.abc import Iterable

from printgen.spec.game import OWN_COLUMN
from printgen.spec.items.lookups import FORGETTING, SETTLING
from printgen.spec.keys import Json
from printgen.spec.quantities import PAGE_SIZES, PIECE_SIZES

# What the print dialog calls the options whose own names wouldn't do.
LABELS = {
    "only": "Print",
    "changed": "Only changes",
    "lang": "Language",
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

_REWORDED = [
    (f"{SETTLING}|{FORGETTING}", "the Data tab lets you give the picture to another row, or forget it"),
    (r"(?:[;,]? or [^;,.]*)?(?<!\w)--(?:out|set|root|strict)\b[^;,]*", ""),
    (r"(?:run |start (?:it|one) with: )printgen translate \S+?(?=,|$)", "use the Translate tab"),
    (r"write \S+; to keep it as it is, copy it there", "choose that language in the Rules tab"),
    (r'add version: "1.0" to the game file', "fill in “Version”, such as 1.0"),
    (r"(?:give it|set) `?preflight: false`?(?: on it)?", "select it, and turn off “Preflight” under More"),
    (r"find one with: printgen icons WORD", "choose one with the Icon button"),
    (r"run printgen build\b", "make the PDFs"),
    (r"(?:the pictures of )?printgen export png", "“A picture of each face”"),
    (r"[^;.]*\bprintgen (?:new|calibrate|printer|check|preview|build|export|diff|pull)\b[^;.]*[;.]?", ""),
]
_LOST_COLUMN = "the table was saved without its column “Own picture”, so drop the pictures on their rows again"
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
    for pattern, replacement in _REWORDED:
        text = re.sub(pattern, replacement, text)
    text = _FLAG.sub(lambda flag: CHOICE_NAMES.get(flag[2]) or f"“{label_of(flag[1].replace('-', '_'))}”", text)
    return re.sub(r"\b(?:pass|give|use) “", "set “", text).strip(" ;,")


def reworded_notes(notes: Iterable[str]) -> list[str]:
    """One that only names a command is left out."""
    return list(filter(None, map(in_studio_words, notes)))


def reworded(problem: Json) -> Json:
    hint = _LOST_COLUMN if f"unknown column or name '{OWN_COLUMN}" in problem["message"] else problem["hint"]
    return problem | {"message": in_studio_words(problem["message"]), "hint": in_studio_words(hint)}
