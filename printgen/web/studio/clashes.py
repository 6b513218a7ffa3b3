"""Words that a change would bring up against an icon or other words, on pieces that the user isn't looking at.

A build reports only letters that are plainly lost, since an overlap may be meant. One that nobody saw was not.
"""

from collections.abc import Callable, Iterator

from printgen.base.geometry import Box
from printgen.draw.layout.place.image import PlacedArt
from printgen.draw.layout.preflight.letters import line_boxes
from printgen.draw.layout.tree import PlacedFace, walk
from printgen.kinds import Piece
from printgen.spec import elements as e
from printgen.web.studio.promises import Trial

# Millimetres. A larger picture may be a frame or a ground.
LARGEST_ICON = 25
# The share of an icon's width and height that its figure is sure to fill.
_CORE = 0.7
# The share of a line's height that its letters are sure to fill.
_LETTERS = 0.5

_Count = Callable[[PlacedFace], int]


def unseen_clash(trial: Trial) -> str:
    """What is wrong, if some piece gains more clashes than the face in hand does."""
    if spoilt := _spoilt(trial, _count_icons_on_words):
        return f"a picture would touch the words of {spoilt}"
    if spoilt := _spoilt(trial, _count_words_on_words):
        return f"one text would run into another on {spoilt}"
    return ""


def _spoilt(trial: Trial, count: _Count) -> str:
    focus = trial.after.focus
    in_hand = focus.component, focus.item, focus.side
    gains = list(_gains(trial, count))
    seen = max((gain for piece, side, gain in gains if _face_of(piece, side) == in_hand), default=0)
    spoilt = {piece.component.describe(piece.item): None for piece, _, gain in gains if gain > seen}
    if not spoilt:
        return ""
    first, *others = spoilt
    return f"{first} and {len(others):,} more" if others else first


def _face_of(piece: Piece, side: str) -> tuple[str, int, str]:
    return piece.component.name, piece.item.number, side


def _gains(trial: Trial, count: _Count) -> Iterator[tuple[Piece, str, int]]:
    """For each face that would have more clashes, how many more."""
    before, after = trial.pieces(trial.before), trial.pieces(trial.after)
    for identity, new in after.items():
        old = before.get(identity)
        if old is None or new.copy > 1:
            continue
        for side, tree in new.trees.items():
            clashes = count(tree)
            if clashes and side in old.trees and (gain := clashes - count(old.trees[side])) > 0:
                yield new, side, gain


def _count_icons_on_words(tree: PlacedFace) -> int:
    shown = (placed for placed in walk(tree.children) if placed.is_shown)
    pictures = [each.frame.to_face.box(each.content.window) for each in shown if isinstance(each.content, PlacedArt)]
    icons = [box for box in pictures if max(box.size) <= LARGEST_ICON]
    if not icons:
        return 0
    return sum(any(_clash(icon, line) for line in lines) for lines in _lines_of_texts(tree) for icon in icons)


def _count_words_on_words(tree: PlacedFace) -> int:
    numbered = ((line, number) for number, lines in enumerate(_lines_of_texts(tree)) for line in lines)
    cores = [(line.centered((line.width, line.height * _LETTERS)), number) for line, number in numbered]
    pairs = set()
    level: list[tuple[Box, int]] = []
    # From the top down, so that a board's many labels aren't each compared with all the others.
    for core, number in sorted(cores, key=lambda each: each[0].y):
        level = [(box, other) for box, other in level if box.bottom > core.y]
        pairs |= {frozenset((number, other)) for box, other in level if other != number and box.overlaps(core)}
        level.append((core, number))
    return len(pairs)


def _lines_of_texts(tree: PlacedFace) -> Iterator[list[Box]]:
    shown = (placed for placed in walk(tree.children) if placed.is_shown and placed.content)
    texts = (placed for placed in shown if isinstance(placed.element, e.Text) and placed.frame.preflight)
    # The box of a text on an arc holds all that it runs around.
    return (line_boxes(placed) for placed in texts if not placed.content.bend)


def _clash(icon: Box, line: Box) -> bool:
    """Words that stand on an icon, as a number does on a coin, belong there."""
    core = icon.centered((icon.width * _CORE, icon.height * _CORE))
    return core.overlaps(line) and not core.contains(Box(*line.center, 0, 0))
