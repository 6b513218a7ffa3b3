"""What a reprint says to do to the box, as lists for the page. A terminal gets a line for each piece."""

import re
from collections.abc import Iterable

from printgen.spec.game import readable
from printgen.spec.keys import Json

_CHANGE = re.compile(r".*?: (take out of|add to) the box: (\d+) x (.*)", re.DOTALL)
_PIECE = re.compile(r"([^\s,]+)(?: '(.*)'| item (\d+)|(, all the old ones))?", re.DOTALL)


def box_changes(notes: Iterable[str]) -> tuple[list[Json], list[str]]:
    """Gives the lists, and the notes that are about something else."""
    lists: dict[str, list[str]] = {}
    others = []
    for note in notes:
        if not (change := _CHANGE.fullmatch(note)):
            others.append(note)
        elif change[1] == "add to":
            lists.setdefault("Add these to the box", []).append(f"{change[2]} × {change[3]}")
        else:
            heading, line = _leaving(change[2], change[3])
            lists.setdefault(heading, []).append(line)
    return [{"heading": heading, "lines": lines} for heading, lines in lists.items()], others


def _leaving(count: str, what: str) -> tuple[str, str]:
    """Named pieces are listed under their component."""
    piece = _PIECE.fullmatch(what)
    component, name, number, is_all = piece.groups() if piece else (what, None, None, None)
    if name or number:
        return f"Take these out of {readable(component)}", f"{count} × {name or f'number {number}'}"
    line = f"All {count} old pieces of {readable(component)}" if is_all else f"{count} × {readable(component)}"
    return "Take these out of the box", line
