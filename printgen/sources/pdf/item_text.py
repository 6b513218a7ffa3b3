"""A long deck's items in a few lines: the cuts that its pages share, and the pages that have them."""

from collections.abc import Sequence
from itertools import groupby, pairwise

# An item's keys, and their values as YAML.
Values = dict[str, str]

# A line for each piece is the easiest to edit, so it stays until this many would be saved.
_WORTH_SAVING = 24


def flow(values: Values) -> str:
    return "{" + ", ".join(f"{key}: {value}" for key, value in values.items()) + "}"


def by_pages(items: Sequence[Values], numbers: Sequence[int], noun: str) -> list[str]:
    """The lines of an `items` that makes these same items, or none if that wouldn't be much shorter."""
    computed = {"name": f"page {{{{ page }}}}, {noun} {{{{ cut.number }}}}"}
    steps = {int(item["back_page"]) - int(item["page"]) for item in items if "back_page" in item}
    if len(steps) == 1:
        (step,) = steps
        computed["back_page"] = f"{{{{ page {'-' if step < 0 else '+'} {abs(step)} }}}}"
    own_keys = [key for key in items[0] if key != "page" and key not in computed]
    computed |= {key: f"{{{{ cut.{key} }}}}" for key in own_keys}

    pages = []
    for page, on_it in groupby(zip(items, numbers, strict=True), lambda numbered: numbered[0]["page"]):
        cuts = [{"number": str(number)} | {key: item[key] for key in own_keys} for item, number in on_it]
        pages.append((int(page), cuts))
    lines = ["combine:"]
    for cuts, alike in groupby(pages, lambda each: each[1]):
        lines += [f"  - page: {_as_range([page for page, _ in alike])}", "    cut:"]
        lines += [f"      - {flow(cut)}" for cut in cuts]
    lines += ["compute:", *(f'  {key}: "{value}"' for key, value in computed.items())]
    return lines if len(lines) + _WORTH_SAVING <= len(items) else []


def _as_range(pages: Sequence[int]) -> str:
    steps = {second - first for first, second in pairwise(pages)}
    if len(pages) < 4 or len(steps) > 1 or min(steps) < 1:
        return str(list(pages))
    step = steps.pop()
    return f"{pages[0]}..{pages[-1]}" + (f" by {step}" if step > 1 else "")
