"""Where a line may break: where Unicode allows, except inside the sums and signs of game text."""

import re
from collections.abc import Sequence
from itertools import accumulate, pairwise

from unicode_segmentation_rs import line_break_units

# Stands for an icon in the text.
ICON = "\ufffc"
_CURRENCY = "$¢£¤¥\u20a0-\u20c0"
# With the skin tone, or the second half of a flag, that may follow it.
_EMOJI = "[\U0001f000-\U0001faff]{1,2}"
# These two are slow to compile, so that is left until they are needed.
_SIGN = rf"""(?x)
    [-+−–‒±＋－]
    (?<! \w. ) (?<! [-–]. )  # At the start of a word, and not a dash typed as two hyphens.
    [{_CURRENCY}]? \(? (?: [\w\u2190-\u2bff] | {_EMOJI} )
"""
# As in 2🔥, 🔥2 and 🔥×2.
_COUNTED_EMOJI = f"[0-9]{_EMOJI}|{_EMOJI}\ufe0f?×?[0-9]"
# The middle of +1/+1, and the start of --flag.
_SLASH_OR_FLAG = re.compile(r"/[+\-−X*]|(?<!\S)--(?=\w)")


def break_units(text: str) -> Sequence[str]:
    """The text in the pieces that stay whole on a line, each with its spaces and any line break after it."""
    masked = _masked(text)
    units: Sequence[str] = line_break_units(masked)
    if masked == text:
        return units
    ends = accumulate(map(len, units), initial=0)
    return [text[start:end] for start, end in pairwise(ends)]


def _masked(text: str) -> str:
    """The text with letters in place of whatever must stay together."""
    # As a letter, an icon stays with the number before it and the comma after.
    text = text.replace(ICON, "x")
    if "/" in text or "--" in text:
        text = _SLASH_OR_FLAG.sub(_letters, text)
    if not text.isascii():
        return re.sub(_COUNTED_EMOJI, _letters, re.sub(_SIGN, _letters, text))
    if "-" in text or "+" in text:
        return re.sub(_SIGN, _letters, text)
    return text


def _letters(match: re.Match[str]) -> str:
    return "x" * len(match[0])
