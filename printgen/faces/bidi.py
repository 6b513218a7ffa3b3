"""Text that runs right to left, or both ways."""

import re
from itertools import accumulate, groupby

from printgen.faces.runs import Run

RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)


def embedding_levels(paragraph: str) -> tuple[list[int], bool]:
    """Each character's level, and whether the paragraph as a whole runs right to left."""
    from bidi import get_base_level, get_display

    # The library shows levels only in its debug view, where there is one for each byte of UTF-8.
    view = get_display(paragraph, debug=True)
    by_byte = re.findall(r"\d+", view[view.rindex("\n    levels: [") : view.rindex("\n    paragraphs: [")])
    starts = accumulate((len(char.encode()) for char in paragraph[:-1]), initial=0)
    return [int(by_byte[start]) for start in starts], get_base_level(paragraph) == 1


def visual_order(runs: list[Run]) -> list[Run]:
    """Rule L2 of the bidi algorithm, for one line."""
    for level in range(max((run.level for run in runs), default=0), 0, -1):
        stretches = groupby(runs, lambda run, level=level: run.level >= level)  # type: ignore[misc]
        runs = [run for turned, group in stretches for run in (list(group)[::-1] if turned else group)]
    return runs
