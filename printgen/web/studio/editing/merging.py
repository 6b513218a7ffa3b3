"""Making a change to a text file that somebody else has changed in other lines."""

from difflib import SequenceMatcher
from itertools import takewhile
from typing import NamedTuple


class _Hunk(NamedTuple):
    """Puts `lines` in place of those from `start` up to `end`."""

    start: int
    end: int
    lines: list[bytes]


def merged(base: bytes, ours: bytes, theirs: bytes) -> bytes | None:
    """With both sides' changes to `base`, or None if they meet."""
    lines = base.splitlines(keepends=True)
    own, others = _hunks(lines, ours), _hunks(lines, theirs)
    own = [hunk for hunk in own if hunk not in others]
    if any(_meet(first, second) for first in own for second in others):
        return None
    lines = _applied(lines, [*own, *others])
    if not all(map(_is_ended, lines[:-1])):
        # One side added to a last line that the other left without its line end.
        return None
    return b"".join(lines)


def overruling(base: bytes, ours: bytes, theirs: bytes) -> bytes:
    """With all of our changes, and those of theirs that meet none."""
    lines = base.splitlines(keepends=True)
    own = _hunks(lines, ours)
    others = [hunk for hunk in _hunks(lines, theirs) if not any(_meet(hunk, each) for each in own)]
    *rest, last = _applied(lines, [*own, *others]) or [b""]
    line_end = b"\r\n" if b"\r\n" in ours else b"\n"
    return b"".join(line if _is_ended(line) else line + line_end for line in rest) + last


def _applied(lines: list[bytes], hunks: list[_Hunk]) -> list[bytes]:
    lines = list(lines)
    for hunk in sorted(hunks, reverse=True):
        lines[hunk.start : hunk.end] = hunk.lines
    return lines


def _is_ended(line: bytes) -> bool:
    return line.endswith((b"\n", b"\r"))


def _hunks(lines: list[bytes], changed: bytes) -> list[_Hunk]:
    new = changed.splitlines(keepends=True)
    # Comparing many lines that are alike is slow, so what both begin and end with is left out.
    head = _shared(lines, new)
    tail = _shared(lines[head:][::-1], new[head:][::-1])
    old, new = lines[head : len(lines) - tail], new[head : len(new) - tail]
    steps = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    differing = [step[1:] for step in steps if step[0] != "equal"]
    return [_Hunk(head + start, head + end, new[first:last]) for start, end, first, last in differing]


def _shared(some: list[bytes], others: list[bytes]) -> int:
    """How many lines both start with."""
    pairs = zip(some, others, strict=False)
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))


def _meet(first: _Hunk, second: _Hunk) -> bool:
    """Lines that both add in one place do, as nothing says which come first."""
    if first.start == first.end == second.start == second.end:
        return True
    return first.start < second.end and second.start < first.end
