"""A text that is too long for its card, and goes on over the back or further cards.

The front's layout is placed again for each part. How many words a part takes is found by trying, so this works
however the text gets its room: from a box, or from stacks that share it with other elements.
"""

import re
from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from printgen.base import limits
from printgen.base.problems import Fault, LimitFault
from printgen.draw.layout.assets import Assets
from printgen.draw.layout.frame import Trim
from printgen.draw.layout.place.text import shape_text
from printgen.draw.layout.scope import Names
from printgen.draw.layout.tree import Placed, PlacedCard, PlacedFace, walk
from printgen.draw.text.runs import Word
from printgen.spec import elements as e
from printgen.spec.elements.text import PASSAGE, Passage

# Places the layout of a side, on a trim, with some more names.
PlaceSide = Callable[[str, Trim, Names], PlacedFace]
# So that a last part isn't just a word or two, the one before it may end at a sentence some words earlier.
_SHORTEST_LAST_PART, _MOST_WORDS_MOVED = 6, 40
# A paragraph of which fewer words fit starts in the next part.
_SHORTEST_OPENING = 10
_SENTENCE_END = re.compile(r"[.!?。][\"'”’)]*\s*$|\n")


def place_cards(place: PlaceSide, trims: Mapping[str, Trim], assets: Assets) -> list[PlacedCard]:
    """One card, unless a text on its front has `continue_on` and doesn't fit."""
    whole = {side: place(side, trim, {}) for side, trim in trims.items()}
    text = _continuing_text(whole["front"])
    if text is None or not _troubles(whole["front"]):
        return [PlacedCard(whole)]
    try:
        shaped = shape_text(text.element, assets, text.frame.box.height)
    except LimitFault:
        raise
    except Fault:
        # The whole card carries that fault too.
        return [PlacedCard(whole)]
    if shaped is None:
        return [PlacedCard(whole)]
    cards = _Divider(place, trims, text, shaped.words).cards(_troubles(whole["front"]))
    return cards or [PlacedCard(whole)]


class _Divider:
    def __init__(
        self, place: PlaceSide, trims: Mapping[str, Trim], text: Placed[e.Text, Any], words: Sequence[Word]
    ) -> None:
        assert text.element.continue_on
        self._place = place
        self._trims = trims
        self._text = text.element.text
        self._location = text.written.at("continue_on")
        self._uses_back = text.element.continue_on.side == "back"
        self._words = words

    def cards(self, troubles_when_whole: int) -> list[PlacedCard]:
        """Empty if dividing the text doesn't help."""
        if _troubles(self._part(1, 2, 0, self._least_end(0))) >= troubles_when_whole:
            return []
        # A layout may print `parts`, and that may change what fits.
        total = 2
        while len(ends := self._ends(total)) > total:
            total = len(ends)
        total = len(ends)
        starts = [0, *ends[:-1]]
        parts = [self._part(index + 1, total, starts[index], ends[index]) for index in range(total)]

        cards = []
        step = 2 if self._uses_back else 1
        for index in range(0, total, step):
            trees = {"front": parts[index]}
            continues_on_back = self._uses_back and index + 1 < total
            if continues_on_back:
                trees["back"] = parts[index + 1]
            elif "back" in self._trims:
                trees["back"] = self._place("back", self._trims["back"], {"part": index + 1, "parts": total})
            cards.append(PlacedCard(trees, continues_on_back))
        return cards

    def _ends(self, total: int) -> list[int]:
        """How many words have been set by the end of each part."""
        ends: list[int] = []
        start = 0
        while start < len(self._words):
            if len(ends) == limits.PARTS_PER_ITEM:
                message = f"a text continues past the limit of {limits.PARTS_PER_ITEM} parts"
                raise LimitFault(message, "shorten it, or give it more room", self._location)
            number = len(ends) + 1
            start = self._end(number, max(total, number), start)
            ends.append(start)
        return ends

    def _end(self, number: int, total: int, start: int) -> int:
        """Takes all the rest if not even one word fits, so that the fault is reported once."""
        count = len(self._words)
        least = self._least_end(start)
        shortest = self._part(number, total, start, least)
        text = _continuing_text(shortest)
        if text is None or text.element.text != self._text:
            message = f"the text of {shortest.subject.name} continues, but part {number} doesn't show it"
            raise Fault(message, "let a text with the same `text` and `continue_on` show in every part", self._location)
        tolerated = _troubles(shortest)

        def is_too_long(end: int) -> bool:
            return _troubles(self._part(number, total, start, end)) > tolerated

        if not is_too_long(count):
            return count
        end = least + bisect_left(range(least + 1, count), True, key=is_too_long)
        return self._tidied(end, least)

    def _least_end(self, start: int) -> int:
        """After the first real word: not an empty line, nor a bullet."""
        for index in range(start, len(self._words)):
            if self._words[index].runs and self._words[index].hang is None:
                return index + 1
        return len(self._words)

    def _tidied(self, end: int, least: int) -> int:
        if len(self._words) - end < _SHORTEST_LAST_PART:
            # No further back than half of the part.
            earliest = max(end - _MOST_WORDS_MOVED, (least + end) // 2, least - 1)
            for earlier in range(min(end, len(self._words) - _SHORTEST_LAST_PART), earliest, -1):
                if _SENTENCE_END.search(self._words[earlier - 1].text):
                    return earlier
        earliest = max(end - _SHORTEST_OPENING, (least + end) // 2)
        for earlier in range(end, earliest, -1):
            if self._words[earlier - 1].ends_line:
                return earlier
        if self._words[end - 1].hang is not None:
            return end - 1
        return end

    def _part(self, number: int, total: int, start: int, end: int) -> PlacedFace:
        trim = self._trims["front"]
        if self._uses_back and number % 2 == 0:
            trim = self._trims.get("back", trim)
        return self._place("front", trim, {"part": number, "parts": total, PASSAGE: Passage(self._text, start, end)})


def _continuing_text(tree: PlacedFace) -> Placed[e.Text, Any] | None:
    for placed in walk(tree.children):
        element = placed.element
        # One with a fault isn't shown, but its expressions have been worked out unless the fault lay in them.
        is_meant = placed.is_shown or (placed.fault and element is not placed.source.element)
        if is_meant and isinstance(element, e.Text) and element.continue_on and element.text:
            return placed
    return None


def _troubles(tree: PlacedFace) -> int:
    """How many elements have a fault, or have been crowded out."""
    return sum(1 for placed in walk(tree.children) if placed.fault or placed.is_starved)
