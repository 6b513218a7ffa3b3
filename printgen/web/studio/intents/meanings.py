"""What people mean by what they type: 12,5 and 45°, light green, 40 x 30 cm."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from printgen.base.problems import Fault
from printgen.spec.quantities import read_length
from printgen.spec.values import as_number
from printgen.web.studio.editing.written_items import read_value
from printgen.web.studio.lengths import written

_DECIMAL_COMMA = re.compile(r"(?<=\d),(?=\d)")
_HEX = re.compile(r"(?:[0-9a-f]{3}){1,2}|[0-9a-f]{8}", re.IGNORECASE)
# As in "light green".
_TWO_WORDS = re.compile(r"[a-z]+ [a-z]+", re.IGNORECASE)
_BETWEEN_LENGTHS = re.compile(r"\s*[xX×;]\s*|,\s+|\s+(?=[-\d.])")
_SIDES_WITH_UNIT = re.compile(r".+[x×][\s\d.]+(cm|in|pt|%)", re.IGNORECASE)
_DEGREES = re.compile(r"\s*(?:°|º|deg(?:rees?)?)$", re.IGNORECASE)
_INCHES = re.compile(r'(?<=\d)\s*(?:"|”|″|inch(?:es)?)', re.IGNORECASE)
# As in "2 1/2 in".
_FRACTION = re.compile(r"(?:(\d{1,4}) )?(\d{1,4})/([1-9]\d{0,3}) ?([a-z]*)")
_PAIR = re.compile(r"\d+,\d+")
_PERCENTAGE = re.compile(r"\s*(\d+(?:[.,]\d+)?)\s*%\s*")
_BETWEEN_WORDS = re.compile(r"\s*[,;]\s*")


def meanings(typed: Any, is_prose: bool = False) -> Iterator[Any]:
    """What may be meant by a value, the likeliest first. The first that the game can use is taken."""
    if not isinstance(typed, str):
        yield typed
        yield from _meanings_within(typed)
        return
    text = typed.strip()
    if not is_prose and re.fullmatch(r"\[.*\]|\{[^{].*\}", text, re.DOTALL):
        with suppress(Fault):
            yield read_value(text)
    yield typed
    if text.count("{{") > text.count("}}"):
        yield text.rstrip("} ") + " }}"
    if is_prose:
        return
    pointed = _INCHES.sub("in", _DECIMAL_COMMA.sub(".", text))
    yield _DEGREES.sub("", pointed)
    if _HEX.fullmatch(text):
        yield f"#{text}"
    if _TWO_WORDS.fullmatch(text):
        yield text.replace(" ", "").lower()
    if re.match(r"[-\d.]", text) and len(lengths := _BETWEEN_LENGTHS.split(pointed)) > 1:
        yield _with_last_unit(lengths, pointed)
    if fraction := _FRACTION.fullmatch(pointed):
        whole, above, below, unit = fraction.groups("")
        yield written(int(whole or 0) + int(above) / int(below), 4) + unit
    if _PAIR.fullmatch(text):
        yield text.split(",")


def _with_last_unit(lengths: list[str], typed: str) -> list[str]:
    """In "40 x 30 cm" it counts for both sides. In a list, a bare number would be millimetres."""
    found = _SIDES_WITH_UNIT.fullmatch(typed)
    if not found:
        return lengths
    sides = (each.replace(" ", "").lower() for each in lengths)
    return [side if as_number(side) is None else side + found[1].lower() for side in sides]


def _meanings_within(typed: Any) -> Iterator[Any]:
    """Of one part at a time, as of a gradient's last colour: the others were saved before."""
    parts = typed.items() if isinstance(typed, dict) else enumerate(typed if isinstance(typed, list) else ())
    for step, part in parts:
        for meant in meanings(part):
            if meant != part:
                changed = typed.copy()
                changed[step] = meant
                yield changed


def meanings_for(key: str, typed: Any) -> Iterator[Any]:
    """Further ones, that only some keys have."""
    if not isinstance(typed, str):
        return
    text = _DECIMAL_COMMA.sub(".", typed.strip())
    if key == "holds":
        yield re.findall(r"[\w-]+", typed)
    if key in ("over", "align_columns") and "{{" not in text:
        yield _BETWEEN_WORDS.split(typed.strip())
    if key == "dash":
        yield [text]
    if key == "line_height" and (percent := _PERCENTAGE.fullmatch(text)):
        yield written(float(percent[1]) / 100)
    if key in ("opacity", "inner") and (as_number(text) or 0) >= 2:
        yield f"{text}%"


def millimetres(typed: str, whole: float) -> float:
    """A percentage is of `whole`."""
    for meant in meanings(typed):
        with suppress(Fault):
            return read_length(meant).of(whole)
    return read_length(typed).of(whole)
