"""printgen's advice in the studio's terms. Elsewhere it names flags and commands, which the page doesn't have."""

import re

from printgen.spec.game import OWN_COLUMN
from printgen.spec.items.lookups import FORGETTING, SETTLING
from printgen.spec.keys import Json

# What the print dialog calls the options whose own names wouldn't do.
LABELS = {"only": "Print", "changed": "Only changes", "lang": "Language", "pdf_backs": "PDF backs", "dpi": "DPI"}
CHOICE_NAMES = {"tgc": "The Game Crafter", "mpc": "MakePlayingCards", "dtc": "DriveThruCards"}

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


def in_studio_words(text: str) -> str:
    for pattern, replacement in _REWORDED:
        text = re.sub(pattern, replacement, text)
    text = _FLAG.sub(lambda flag: CHOICE_NAMES.get(flag[2]) or f"“{label_of(flag[1].replace('-', '_'))}”", text)
    return re.sub(r"\b(?:pass|give|use) “", "set “", text).strip(" ;,")


def reworded(problem: Json) -> Json:
    hint = _LOST_COLUMN if f"unknown column or name '{OWN_COLUMN}" in problem["message"] else problem["hint"]
    return problem | {"message": in_studio_words(problem["message"]), "hint": in_studio_words(hint)}
